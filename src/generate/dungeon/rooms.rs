//! Placing rooms on a map.

use rustc_hash::FxHashMap;

use super::Room;
use crate::random::Random;

/// The tiles between a room and the map's edge, and the least between two rooms: a wall, a lane and a wall.
pub(super) const GAP: u32 = 3;
/// Placing rooms gives up after this many tries for each room that is wanted.
const TRIES_PER_ROOM: usize = 100;
/// No room has a shorter side, so that a flight of stairs fits in any.
const SHORTEST_SIDE: u32 = 4;
/// A map whose size is left open starts with this many tiles for each room of the usual size.
const AREA_PER_ROOM: f64 = 185.0;
/// The tiles that such a room covers on average, with its gap.
const USUAL_FOOTPRINT: f64 = 90.0;
/// The map gets this many tiles more, for the gap along its edge.
const AREA_FOR_EDGE: f64 = 150.0;
/// A map's width divided by its height, if both are left open.
const ASPECT_RATIO: f64 = 1.5;

/// The sizes of rooms, and the space between them.
#[derive(Clone, Copy)]
pub(super) struct Sizes {
    shortest: u32,
    widest: u32,
    tallest: u32,
    pub gap: u32,
}

/// The fields of [`Dungeon`](super::Dungeon) that have the same names.
pub(super) struct Layout {
    pub tries: Vec<(Room, Option<u32>)>,
    pub rooms: Vec<Room>,
}

impl Sizes {
    /// The sizes on a grid whose squares are `scale` tiles wide, for rooms of up to some width in tiles.
    pub fn new(widest: u32, scale: u32, gap: u32) -> Self {
        let least = SHORTEST_SIDE.div_ceil(scale);
        let widest = ((widest + scale / 2) / scale).max(least);
        let part = |tenths: u32| ((widest * tenths + 5) / 10).max(least);
        Self { shortest: part(4), widest, tallest: part(8), gap }
    }

    /// A given size, with each side of 0 replaced by one that leaves space for the rooms.
    pub fn map_size(self, given: [u32; 2], rooms: usize, area_factor: f64) -> [u32; 2] {
        let [across, down] = [self.widest, self.tallest]
            .map(|most| f64::from(self.shortest + most) / 2.0 + f64::from(self.gap));
        let area =
            area_factor * (AREA_PER_ROOM * (across * down / USUAL_FOOTPRINT) * rooms as f64 + AREA_FOR_EDGE);
        let smallest = self.widest + 2 * GAP;
        let size = match given.map(f64::from) {
            [0.0, 0.0] => [(area * ASPECT_RATIO).sqrt(), (area / ASPECT_RATIO).sqrt()],
            [0.0, height] => [area / height.max(smallest.into()), height],
            [width, 0.0] => [width, area / width.max(smallest.into())],
            size => size,
        };
        size.map(|side| (side as u32).max(smallest))
    }

    /// Rejection sampling: draws random rooms, and keeps each that is clear of those kept before it.
    pub fn place_rooms(
        self,
        wanted: usize,
        size: [u32; 2],
        mut first: Option<Room>,
        random: &mut Random,
    ) -> Layout {
        let mut tries = Vec::new();
        let mut rooms: Vec<Room> = Vec::new();
        // The rooms whose corner is in each block. Rooms that are too close have theirs in neighbouring blocks.
        let mut blocks: FxHashMap<[u32; 2], Vec<u32>> = FxHashMap::default();
        while rooms.len() < wanted && tries.len() < TRIES_PER_ROOM * wanted {
            let room = first.take().unwrap_or_else(|| self.random_room(size, random));
            let [column, row] =
                [room.x / (self.widest + self.gap) + 1, room.y / (self.tallest + self.gap) + 1];
            let near = (row - 1..row + 2).flat_map(|y| (column - 1..column + 2).map(move |x| [x, y]));
            let others = near.filter_map(|block| blocks.get(&block)).flatten().copied();
            let obstacle = others.filter(|&other| self.are_too_close(room, rooms[other as usize])).min();
            tries.push((room, obstacle));
            if obstacle.is_none() {
                blocks.entry([column, row]).or_default().push(rooms.len() as u32);
                rooms.push(room);
            }
        }
        Layout { tries, rooms }
    }

    fn random_room(self, [columns, rows]: [u32; 2], random: &mut Random) -> Room {
        let mut from_to = |least: u32, most: u32| least + random.below(most - least + 1);
        let width = from_to(self.shortest, self.widest);
        let height = from_to(self.shortest, self.tallest);
        let x = from_to(GAP, columns - width - GAP);
        let y = from_to(GAP, rows - height - GAP);
        Room { x, y, width, height }
    }

    fn are_too_close(self, a: Room, b: Room) -> bool {
        a.x < b.x + b.width + self.gap
            && b.x < a.x + a.width + self.gap
            && a.y < b.y + b.height + self.gap
            && b.y < a.y + a.height + self.gap
    }
}
