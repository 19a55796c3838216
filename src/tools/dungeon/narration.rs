//! What is said at each step of a level's making.

use super::steps::{Phase, Steps, room_numbers};
use super::text::{self, line};
use super::{Digging, making};
use crate::generate::dungeon::Dungeon;
use crate::kit::{Frame, Narration};
use crate::words::{Message, say};

impl Steps {
    pub fn narration(&self, frame: Frame) -> Narration {
        let Dungeon { rooms, edges, corridors, tiles, .. } = self.top_floor();
        match self.phases[frame.step] {
            Phase::Empty => {
                let [columns, rows] = tiles.size;
                say!(text::EMPTY, columns as usize, rows as usize, self.rooms_wanted).at_line(line::ROOM)
            }
            Phase::Try(index) => self.tell_of_try(index).at_line(line::ROOM),
            Phase::Delaunay => {
                say!(text::TRIANGULATED, self.pairs_of_rooms(), edges.len()).at_line(line::DELAUNAY)
            }
            Phase::Kruskal(index) => {
                let (edge, is_taken) = edges[index];
                let [a, b] = room_numbers(edge);
                let length = rooms[a - 1].centre().distance(rooms[b - 1].centre());
                if is_taken {
                    say!(text::TAKEN, a, b, length).at_line(line::TAKE)
                } else {
                    say!(text::SKIPPED, a, b, length).at_line(line::SKIP)
                }
            }
            Phase::Loop(index) => {
                let [a, b] = room_numbers(corridors[index].rooms);
                let tree_size = rooms.len() - 1;
                say!(text::LOOPED, a, b, corridors.len() - tree_size, edges.len() - tree_size)
                    .at_line(line::LOOP)
            }
            Phase::Dig(index) => self.tell_of_digging(index, making::digging(frame.state)).at_line(line::DIG),
            Phase::StartAndExit => {
                let [x, y] = self.top_floor().exit;
                say!(text::ENDS, self.from_start.at([x, y, 0]).unwrap_or(0) as usize).at_line(line::ENDS)
            }
            Phase::Floor(floor) => {
                say!(text::DESCENDED, floor as usize + 1, self.level.floors[floor as usize].rooms.len())
                    .at_line(line::FLOOR)
            }
            Phase::Lock(lock) => self.tell_of_lock(lock).at_line(line::LOCK),
            Phase::Flood(step) => {
                let reach = self.flood_reach(step);
                say!(text::FLOODED, reach as usize, self.tiles_within(reach), self.open_tiles().count())
                    .at_line(line::CHECK)
            }
            Phase::End => self.conclusion(frame).at_line(line::CHECK),
        }
    }

    /// How many tiles are within some distance of the start.
    fn tiles_within(&self, reach: u32) -> usize {
        self.from_start.all().filter(|&distance| distance <= reach).count()
    }

    fn tell_of_try(&self, index: usize) -> Message {
        let (room, obstacle) = self.top_floor().tries[index];
        let width = room.width as usize;
        let height = room.height as usize;
        match obstacle {
            Some(other) => say!(text::CROWDED, width, height, other as usize + 1),
            None => {
                let earlier_rooms = self.top_floor().rooms.iter().take_while(|&&other| other != room).count();
                say!(text::PLACED, width, height, earlier_rooms + 1)
            }
        }
    }

    fn tell_of_digging(&self, index: usize, kind: Digging) -> Message {
        let corridor = &self.top_floor().corridors[index];
        let [a, b] = room_numbers(corridor.rooms);
        let length = corridor.path.len() - 1;
        let dug = match kind {
            Digging::LShaped => say!(text::DUG_L, a, b, length),
            Digging::Apart => say!(text::DUG_APART, a, b, length),
            Digging::AStar => say!(text::DUG_A_STAR, a, b, length),
        };
        match corridor.cuts {
            Some(room) => dug.then(say!(text::CUTS, room as usize + 1)),
            None => dug,
        }
    }

    fn tell_of_lock(&self, lock: usize) -> Message {
        let reached = self.level.steps_from(self.level.start(), lock).all().count();
        say!(text::LOCKED, lock + 1, reached, self.open_tiles().count())
    }

    fn conclusion(&self, frame: Frame) -> Message {
        let level = &self.level;
        match self.walker(frame) {
            Some(walker) if walker == level.exit() => {
                say!(text::ARRIVED, self.distance_to_exit(&self.from_start))
            }
            Some(walker) => self.tell_of_walk(walker, frame),
            None => {
                let corridors: usize = level.floors.iter().map(|floor| floor.corridors.len()).sum();
                say!(
                    text::DONE,
                    self.roles.len(),
                    corridors,
                    self.tiles_within(u32::MAX),
                    self.open_tiles().count()
                )
            }
        }
    }
}
