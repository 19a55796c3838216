//! The making of a level, step by step.

use super::text::{self, line};
use super::{CORRIDORS, HEIGHT, LOOPS, ROOMS, WIDTH};
use crate::generate::dungeon::{self, Corridors, Dungeon, Options, Tile, TilePosition};
use crate::geometry::{Bounds, Point};
use crate::kit::common::{self, figure};
use crate::kit::{Control, Frame, Narration, Note, Scene, Stages, State, Watchable};
use crate::words::{Message, say};

/// The flood fill that checks the level is shown in this many steps.
const FLOOD_STEPS: u32 = 6;
/// On a map of more columns or rows than these, the picture follows the walker in a window of half this size.
const MAX_WHOLE_MAP: [f64; 2] = [80.0, 54.0];

/// What a step shows. Phases compare in the order in which they happen.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Phase {
    Empty,
    /// The room at this index of [`Dungeon::tries`] is placed or rejected.
    Try(usize),
    Delaunay,
    /// The edge at this index is taken or skipped.
    Kruskal(usize),
    /// The corridor at this index is chosen as a loop.
    Loop(usize),
    /// The corridor at this index is dug.
    Dig(usize),
    StartAndExit,
    /// A step of the flood fill, from 1.
    Flood(u32),
    End,
}

pub struct Steps {
    pub level: Dungeon,
    /// One for each step.
    pub phases: Vec<Phase>,
    /// The length of the shortest walk from the start to each tile.
    from_start: Vec<Option<u32>>,
    rooms_wanted: usize,
    pub stages: Stages,
}

impl Steps {
    pub fn of(state: &State) -> Self {
        let options = Options {
            rooms: state.get(ROOMS),
            size: [state.get(WIDTH) as u32, state.get(HEIGHT) as u32],
            loops: state.get(LOOPS),
            corridors: state.get(CORRIDORS),
        };
        let level = dungeon::generate(state.seed(), &options);
        let stages = phases_by_stage(&level);
        Self {
            stages: Stages::of(stages.iter().map(Vec::len).filter(|&length| length > 0)),
            phases: stages.concat(),
            from_start: level.tiles.steps_from(level.start),
            rooms_wanted: options.rooms,
            level,
        }
    }

    /// Converts a point of the map, whose rows count downwards, to the plane, where y points up.
    pub fn in_plane(&self, on_map: Point) -> Point {
        Point::new(on_map.x, f64::from(self.level.tiles.size[1]) - on_map.y)
    }

    pub fn middle_of(&self, tile: TilePosition) -> Point {
        self.in_plane(Point::from(tile.map(|at| f64::from(at) + 0.5)))
    }

    pub fn centre_of(&self, room: u32) -> Point {
        self.in_plane(self.level.rooms[room as usize].centre())
    }

    pub fn open_tiles(&self) -> impl Iterator<Item = TilePosition> {
        self.level.tiles.places().filter(|&tile| self.level.tiles[tile] != Tile::Solid)
    }

    /// The length of the shortest walk from the start to a tile, if there is a walk.
    pub fn distance_from_start(&self, tile: TilePosition) -> Option<u32> {
        self.from_start[self.level.tiles.index(tile)]
    }

    /// How far from the start the flood has come at one of its steps.
    pub fn flood_reach(&self, step: u32) -> u32 {
        (self.from_start.iter().flatten().max().unwrap_or(&0) * step).div_ceil(FLOOD_STEPS)
    }

    /// How many rooms have been placed by a phase.
    pub fn rooms_placed(&self, phase: Phase) -> usize {
        let tries = self.level.tries.iter().enumerate();
        tries.filter(|&(index, (_, obstacle))| Phase::Try(index) <= phase && obstacle.is_none()).count()
    }

    /// The edges that the spanning tree has by a phase.
    pub fn tree_edges(&self, phase: Phase) -> Vec<[u32; 2]> {
        let mut tree = Vec::new();
        for (index, &(edge, is_taken)) in self.level.edges.iter().enumerate() {
            if is_taken && Phase::Kruskal(index) <= phase {
                tree.push(edge);
            }
        }
        tree
    }

    /// The edges that have been put back as loops by a phase.
    pub fn loop_edges(&self, phase: Phase) -> Vec<[u32; 2]> {
        let mut loops = Vec::new();
        for (index, corridor) in self.level.corridors.iter().enumerate() {
            if corridor.is_loop && Phase::Loop(index) <= phase {
                loops.push(corridor.rooms);
            }
        }
        loops
    }

    fn pairs_of_rooms(&self) -> usize {
        let rooms = self.level.rooms.len();
        rooms * (rooms - 1) / 2
    }

    /// How many tiles are within some distance of the start.
    fn tiles_within(&self, reach: u32) -> usize {
        self.from_start.iter().flatten().filter(|&&distance| distance <= reach).count()
    }

    /// The exit's entry in a list of distances to every tile.
    fn distance_to_exit(&self, distances: &[Option<u32>]) -> usize {
        distances[self.level.tiles.index(self.level.exit)].unwrap_or(0) as usize
    }

    fn tell_of_try(&self, index: usize) -> Message {
        let (room, obstacle) = self.level.tries[index];
        let width = room.width as usize;
        let height = room.height as usize;
        match obstacle {
            Some(other) => say!(text::CROWDED, width, height, other as usize + 1),
            None => {
                let earlier_rooms = self.level.rooms.iter().take_while(|&&other| other != room).count();
                say!(text::PLACED, width, height, earlier_rooms + 1)
            }
        }
    }

    fn tell_of_digging(&self, index: usize, kind: Corridors) -> Message {
        let corridor = &self.level.corridors[index];
        let [a, b] = room_numbers(corridor.rooms);
        let length = corridor.path.len() - 1;
        let dug = match kind {
            Corridors::LShaped => say!(text::DUG_L, a, b, length),
            Corridors::AStar => say!(text::DUG_A_STAR, a, b, length),
        };
        match corridor.cuts {
            Some(room) => dug.then(say!(text::CUTS, room as usize + 1)),
            None => dug,
        }
    }

    fn conclusion(&self, frame: Frame) -> Message {
        let level = &self.level;
        match self.walker(frame) {
            Some(walker) if walker == level.exit => {
                say!(text::ARRIVED, self.distance_to_exit(&self.from_start))
            }
            Some(walker) => say!(text::WALKING, self.distance_to_exit(&level.tiles.steps_from(walker))),
            None => {
                let reached = self.tiles_within(u32::MAX);
                say!(text::DONE, level.rooms.len(), level.corridors.len(), reached, self.open_tiles().count())
            }
        }
    }
}

/// The numbers that the picture gives the rooms of an edge, which count from 1.
pub fn room_numbers(edge: [u32; 2]) -> [usize; 2] {
    edge.map(|room| room as usize + 1)
}

/// The phases of each stage, some of which may be empty.
fn phases_by_stage(level: &Dungeon) -> [Vec<Phase>; 9] {
    // The rejections after the last room, and after the tree's last edge, are not worth watching.
    let tries = level.tries.iter().rposition(|(_, obstacle)| obstacle.is_none()).map_or(0, |last| last + 1);
    let edges = level.edges.iter().rposition(|&(_, is_taken)| is_taken).map_or(0, |last| last + 1);
    // The tree's corridors come first, and there is one fewer of them than of rooms.
    let first_loop = level.rooms.len() - 1;
    [
        vec![Phase::Empty],
        (0..tries).map(Phase::Try).collect(),
        vec![Phase::Delaunay],
        (0..edges).map(Phase::Kruskal).collect(),
        (first_loop..level.corridors.len()).map(Phase::Loop).collect(),
        (0..level.corridors.len()).map(Phase::Dig).collect(),
        vec![Phase::StartAndExit],
        (1..=FLOOD_STEPS).map(Phase::Flood).collect(),
        vec![Phase::End],
    ]
}

impl Watchable for Steps {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, frame: Frame) -> Bounds {
        let size = Point::from(self.level.tiles.size.map(f64::from));
        let largest = Point::from(MAX_WHOLE_MAP);
        match self.walker(frame) {
            Some(walker) if size.x > largest.x || size.y > largest.y => {
                let centre = self.middle_of(walker);
                let half_window = largest * 0.25;
                Bounds { min: centre - half_window, max: centre + half_window }
            }
            _ => Bounds { min: Point::default(), max: size },
        }
    }

    fn narrate(&self, frame: Frame) -> Narration {
        let Dungeon { rooms, edges, corridors, tiles, .. } = &self.level;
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
            Phase::Dig(index) => self.tell_of_digging(index, frame.state.get(CORRIDORS)).at_line(line::DIG),
            Phase::StartAndExit => {
                say!(text::ENDS, self.distance_to_exit(&self.from_start)).at_line(line::ENDS)
            }
            Phase::Flood(step) => {
                let reach = self.flood_reach(step);
                say!(text::FLOODED, reach as usize, self.tiles_within(reach), self.open_tiles().count())
                    .at_line(line::CHECK)
            }
            Phase::End => self.conclusion(frame).at_line(line::CHECK),
        }
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.picture(frame)
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        let phase = self.phases[frame.step];
        let placed = say!(common::PART_OF, self.rooms_placed(phase), self.rooms_wanted);
        let mut notes = vec![figure(text::ROOMS, placed)];
        if phase >= Phase::Delaunay {
            notes.extend([
                figure(text::PAIRS, self.pairs_of_rooms()),
                figure(text::DELAUNAY_EDGES, self.level.edges.len()),
                figure(text::TREE, self.tree_edges(phase).len()),
                figure(text::LOOPS, self.loop_edges(phase).len()),
            ]);
        }
        notes
    }

    fn controls(&self, frame: Frame) -> Vec<Control> {
        if self.phases[frame.step] == Phase::End { self.walking_controls(frame) } else { Vec::new() }
    }

    fn warnings(&self) -> Vec<Message> {
        let placed = self.level.rooms.len();
        if placed >= self.rooms_wanted {
            return Vec::new();
        }
        let [columns, rows] = self.level.tiles.size;
        vec![say!(text::DO_NOT_FIT, placed, self.rooms_wanted, columns as usize, rows as usize)]
    }
}
