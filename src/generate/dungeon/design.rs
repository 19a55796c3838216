//! Making a level: a tree on each floor, then the locks, and then the loops that these allow.

use super::corridors::Digging;
use super::floor::Draft;
use super::level::on_floor;
use super::locks::{PlannedLock, Puzzle, RoomTree};
use super::rooms::{GAP, Sizes};
use super::widening::widened;
use super::{Dungeon, Level, Lock, Options, Tile, TilePosition, Tiles};
use crate::random::Random;

/// Corridors that keep apart get one more lane between rooms, and the wall beside it.
const LANE: u32 = 2;
/// A map's area grows by this factor each time that the rooms do not fit.
const GROWTH: f64 = 1.2;

/// What a [`Level`] has beyond its [`Options`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Design {
    /// Whether corridors keep apart, so that each joins its own two rooms and no others. With locks they always do.
    pub apart: bool,
    /// How many locked doors are wanted.
    pub locks: usize,
    /// The number of floors, each with the rooms of the options, and at least two.
    pub floors: usize,
    /// The width of the widest room, in tiles. Sides are rounded to multiples of the corridors' width.
    pub room_size: u32,
    /// The width of corridors and doors, in tiles. A locked door is always one tile.
    pub corridor_width: u32,
}

impl Default for Design {
    fn default() -> Self {
        Self { apart: false, locks: 0, floors: 1, room_size: 10, corridor_width: 1 }
    }
}

impl Level {
    /// Makes a level. The same arguments always give the same one.
    pub fn generate(seed: u64, options: &Options, design: &Design) -> Self {
        let has_fixed_ends = design.floors > 1 || design.locks > 0;
        let mut drafts = draft_floors(seed, options, design, has_fixed_ends);
        let puzzle = if design.locks > 0 { plan_locks(&drafts, design.locks) } else { Puzzle::default() };

        let mut first_room = 0;
        for (floor, (draft, ends)) in drafts.iter_mut().enumerate() {
            let zone = |room: u32| puzzle.zones.get(first_room + room as usize);
            draft.add_loops(options.loops, &mut stream(seed, "loops", floor), |[a, b]| zone(a) == zone(b));
            first_room += draft.layout.rooms.len();
            if !has_fixed_ends {
                *ends = draft.ends(None);
            }
        }
        let finish = |(draft, ends): (Draft, _)| match design.corridor_width {
            0 | 1 => draft.finish(ends),
            scale => widened(draft.finish(ends), scale, options.size),
        };
        let mut level = Self { floors: drafts.into_iter().map(finish).collect(), locks: Vec::new() };
        level.locks = puzzle.locks.iter().filter_map(|lock| level.fit_lock(lock)).collect();
        level
    }

    fn floor_of_room(&self, room: usize) -> (usize, u32) {
        let floor = (0..self.floors.len()).rfind(|&floor| self.rooms_above(floor) <= room).unwrap_or(0);
        (floor, (room - self.rooms_above(floor)) as u32)
    }

    /// Locks the door of the room behind, and walls up the rest of a wide doorway.
    fn fit_lock(&mut self, lock: &PlannedLock) -> Option<Lock> {
        let [(_, before), (floor, behind)] = lock.between.map(|room| self.floor_of_room(room));
        let Dungeon { corridors, tiles, .. } = &mut self.floors[floor];
        let corridor =
            corridors.iter().find(|corridor| corridor.rooms == [before.min(behind), before.max(behind)])?;
        let mut doors = corridor.path.iter().copied().filter(|&tile| tiles[tile] == Tile::Door);
        let door = if behind < before { doors.next() } else { doors.next_back() }?;
        for direction in 0..4 {
            let mut beside = Tiles::beside(door)[direction];
            while tiles[beside] == Tile::Door {
                tiles[beside] = Tile::Solid;
                beside = Tiles::beside(beside)[direction];
            }
        }
        let (key_floor, room) = self.floor_of_room(lock.key_room);
        let Dungeon { rooms, start, exit, .. } = &self.floors[key_floor];
        let room = rooms[room as usize];
        let key =
            (1..room.width).map(|k| [room.x + k, room.y + 1]).find(|tile| tile != start && tile != exit)?;
        Some(Lock { door: on_floor(door, floor), key: on_floor(key, key_floor) })
    }
}

/// The first floor has the streams that a dungeon of one floor has.
fn stream(seed: u64, stage: &str, floor: usize) -> Random {
    Random::new(seed, &if floor == 0 { stage.to_owned() } else { format!("{stage} {floor}") })
}

/// Each floor with its tree, and its start and exit if those are to be fixed now. It begins again on a larger map if the
/// rooms do not fit, and with wider gaps if their corridors do not.
fn draft_floors(
    seed: u64,
    options: &Options,
    design: &Design,
    has_fixed_ends: bool,
) -> Vec<(Draft, [TilePosition; 2])> {
    let is_apart = design.apart || design.locks > 0;
    let digging = if is_apart { Digging::Apart } else { Digging::Freely(options.corridors) };
    let scale = design.corridor_width.max(1);
    let wanted = options.rooms.max(if design.floors > 1 { 2 } else { 1 });
    let given_size = options.size.map(|side| if side == 0 { 0 } else { (side / scale).max(1) });
    let mut sizes = Sizes::new(design.room_size, scale, if is_apart { GAP + LANE } else { GAP });
    let mut area_factor = 1.0;
    let mut drafts: Vec<(Draft, [TilePosition; 2])> = Vec::new();
    while drafts.len() < design.floors.max(1) {
        let size = sizes.map_size(given_size, options.rooms, area_factor);
        // The stairs arrive in a room like the one that they leave.
        let start = drafts.last().map(|(_, [_, exit])| *exit);
        let above = drafts
            .last()
            .and_then(|(draft, [_, exit])| draft.layout.rooms.iter().find(|room| room.holds(*exit)));
        let layout =
            sizes.place_rooms(wanted, size, above.copied(), &mut stream(seed, "rooms", drafts.len()));
        if layout.rooms.len() < wanted && options.size.contains(&0) {
            area_factor *= GROWTH;
            drafts.clear();
        } else if let Some(draft) = Draft::with_tree(layout, size, digging) {
            let ends = if has_fixed_ends { draft.ends(start) } else { Default::default() };
            drafts.push((draft, ends));
        } else {
            sizes.gap += LANE;
            drafts.clear();
        }
    }
    drafts
}

fn plan_locks(drafts: &[(Draft, [TilePosition; 2])], wanted: usize) -> Puzzle {
    let mut edges = Vec::new();
    let mut end_rooms: Vec<[usize; 2]> = Vec::new();
    let mut count = 0;
    for (draft, ends) in drafts {
        let rooms = &draft.layout.rooms;
        let [start, exit] =
            ends.map(|end| count + rooms.iter().position(|room| room.holds(end)).unwrap_or(0));
        edges.extend(
            draft.corridors.iter().map(|corridor| (corridor.rooms.map(|room| count + room as usize), true)),
        );
        edges.extend(end_rooms.last().map(|above| ([above[1], start], false)));
        end_rooms.push([start, exit]);
        count += rooms.len();
    }
    RoomTree::new(count, &edges, end_rooms[0][0]).puzzle(wanted, end_rooms[end_rooms.len() - 1][1])
}
