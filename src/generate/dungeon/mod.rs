//! A dungeon by the TinyKeep method: rooms, the Delaunay triangulation of their centres, its minimum
//! spanning tree (Kruskal, 1956), a few edges put back as loops, and a corridor for each edge.
//!
//! ```
//! use tessellab::generate::dungeon::{self, Options};
//!
//! let level = dungeon::generate(7, &Options::default());
//! assert_eq!((level.rooms.len(), level.tree().count()), (14, 13));
//! ```

mod corridors;
mod diameter;
mod tiles;

use rustc_hash::FxHashMap;

pub use tiles::{Tile, TilePosition, Tiles};

// The name under which this type was first released.
pub use tiles::TilePosition as Place;

use super::UnionFind;
use crate::geometry::{Point, delaunay};
use crate::random::Random;

/// The tiles between two rooms, and between a room and the map's edge: a wall, a lane and a wall.
const GAP: u32 = 3;
/// The narrowest map, in which any one room fits.
pub const SMALLEST_MAP: u32 = 16;
/// Placing rooms gives up after this many tries for each room that is wanted.
const TRIES_PER_ROOM: usize = 100;
/// The shortest side of a room, in tiles.
const SHORTEST_SIDE: u32 = 4;
/// The greatest width of a room.
const WIDEST_ROOM: u32 = 10;
/// The greatest height of a room.
const TALLEST_ROOM: u32 = 8;
/// A map whose size is left open starts with this many tiles for each room.
const AREA_PER_ROOM: f64 = 185.0;
/// It gets this many tiles more, for the gap along its edge.
const AREA_FOR_EDGE: f64 = 150.0;
/// Its area grows by this factor each time that the rooms do not fit.
const GROWTH: f64 = 1.2;
/// A map's width divided by its height, if both are left open.
const ASPECT_RATIO: f64 = 1.5;

/// How a corridor finds its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Corridors {
    /// Across and then up or down, through whatever is in the way.
    LShaped,
    /// By A*, round other rooms.
    AStar,
}

/// What to make.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Options {
    /// How many rooms are wanted, at least one.
    pub rooms: usize,
    /// The map's width and height in tiles. A side of 0 is chosen to suit the rooms.
    pub size: [u32; 2],
    /// The fraction of the edges outside the tree that are put back, from 0 to 1.
    pub loops: f64,
    /// The kind of corridor.
    pub corridors: Corridors,
}

impl Default for Options {
    fn default() -> Self {
        Self { rooms: 14, size: [0; 2], loops: 0.15, corridors: Corridors::LShaped }
    }
}

/// A room's floor, in tiles from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Room {
    /// Its first column.
    pub x: u32,
    /// Its first row.
    pub y: u32,
    /// How many columns it has.
    pub width: u32,
    /// How many rows it has.
    pub height: u32,
}

impl Room {
    /// Its exact middle, with y down.
    pub fn centre(self) -> Point {
        Point::new(
            f64::from(self.x) + f64::from(self.width) / 2.0,
            f64::from(self.y) + f64::from(self.height) / 2.0,
        )
    }

    /// The tile that its corridors start from.
    pub fn middle_tile(self) -> TilePosition {
        [self.x + self.width / 2, self.y + self.height / 2]
    }

    /// Its tiles and those up to `margin` tiles outside it, row by row.
    pub fn tiles(self, margin: u32) -> impl Iterator<Item = TilePosition> {
        (self.y - margin..self.y + self.height + margin)
            .flat_map(move |y| (self.x - margin..self.x + self.width + margin).map(move |x| [x, y]))
    }

    /// Whether fewer than [`GAP`] tiles lie between two rooms.
    fn is_too_close_to(self, other: Self) -> bool {
        self.x < other.x + other.width + GAP
            && other.x < self.x + self.width + GAP
            && self.y < other.y + other.height + GAP
            && other.y < self.y + self.height + GAP
    }
}

/// A way between two rooms.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Corridor {
    /// The rooms, the lower index first.
    pub rooms: [u32; 2],
    /// Whether it closes a loop. If not, it is part of the tree.
    pub is_loop: bool,
    /// Its tiles, from the middle of one room to the middle of the other.
    pub path: Vec<TilePosition>,
    /// The first other room that it runs through.
    pub cuts: Option<u32>,
}

/// A level, and how it came about.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Dungeon {
    /// Each room that was tried, and the room that it was too close to if it was rejected.
    pub tries: Vec<(Room, Option<u32>)>,
    /// The rooms, which are fewer than were wanted if they did not fit.
    pub rooms: Vec<Room>,
    /// The Delaunay edges from the shortest to the longest, and whether each is in the tree.
    pub edges: Vec<([u32; 2], bool)>,
    /// The tree's corridors, and then the loops.
    pub corridors: Vec<Corridor>,
    /// The map.
    pub tiles: Tiles,
    /// Where the player starts. This and `exit` are the middles of the two rooms that are the longest walk
    /// apart. In a dungeon of one room, they are its opposite corners.
    pub start: TilePosition,
    /// Where the player leaves.
    pub exit: TilePosition,
}

impl Dungeon {
    /// The edges of the minimum spanning tree.
    pub fn tree(&self) -> impl Iterator<Item = [u32; 2]> {
        self.edges.iter().filter(|edge| edge.1).map(|edge| edge.0)
    }
}

/// Makes a dungeon. The same seed and options always give the same one.
pub fn generate(seed: u64, options: &Options) -> Dungeon {
    let Layout { size, tries, rooms } = lay_out_rooms(seed, options);
    let edges = kruskal(&rooms);
    let loops = choose_loops(&edges, options.loops, &mut Random::new(seed, "loops"));

    let mut digger = corridors::Digger::new(&rooms, size);
    let mut corridors = Vec::new();
    for &(edge, is_in_tree) in &edges {
        if is_in_tree {
            corridors.push(digger.dig(edge, false, options.corridors));
        }
    }
    for edge in loops {
        corridors.push(digger.dig(edge, true, options.corridors));
    }
    let tiles = digger.finish();

    let [start, exit] = diameter::furthest_apart(&rooms, &tiles);
    Dungeon { tries, rooms, edges, corridors, tiles, start, exit }
}

/// A map's size and its rooms. The two lists become the fields of [`Dungeon`] that have the same names.
struct Layout {
    size: [u32; 2],
    tries: Vec<(Room, Option<u32>)>,
    rooms: Vec<Room>,
}

/// Places the rooms. If they do not fit and the map's size is left open, it starts again on a larger map.
fn lay_out_rooms(seed: u64, options: &Options) -> Layout {
    let can_grow = options.size.contains(&0);
    let mut area_factor = 1.0;
    loop {
        let size = map_size(options, area_factor);
        let layout = place_rooms(options.rooms.max(1), size, &mut Random::new(seed, "rooms"));
        if layout.rooms.len() >= options.rooms || !can_grow {
            return layout;
        }
        area_factor *= GROWTH;
    }
}

/// The size in the options, with each side of 0 replaced by one that leaves space for the rooms.
fn map_size(options: &Options, area_factor: f64) -> [u32; 2] {
    let area = area_factor * (AREA_PER_ROOM * options.rooms as f64 + AREA_FOR_EDGE);
    let size = match options.size.map(f64::from) {
        [0.0, 0.0] => [(area * ASPECT_RATIO).sqrt(), (area / ASPECT_RATIO).sqrt()],
        [0.0, height] => [area / height.max(SMALLEST_MAP.into()), height],
        [width, 0.0] => [width, area / width.max(SMALLEST_MAP.into())],
        size => size,
    };
    size.map(|side| (side as u32).max(SMALLEST_MAP))
}

/// Rejection sampling: draws random rooms, and keeps each that is clear of those kept before it.
fn place_rooms(wanted: usize, size: [u32; 2], random: &mut Random) -> Layout {
    let mut tries = Vec::new();
    let mut rooms: Vec<Room> = Vec::new();
    // The rooms whose corner is in each block. Rooms that are too close have theirs in neighbouring blocks.
    let mut blocks: FxHashMap<[u32; 2], Vec<u32>> = FxHashMap::default();
    while rooms.len() < wanted && tries.len() < TRIES_PER_ROOM * wanted {
        let room = random_room(size, random);
        let [column, row] = [room.x / (WIDEST_ROOM + GAP) + 1, room.y / (TALLEST_ROOM + GAP) + 1];
        let near = (row - 1..row + 2).flat_map(|y| (column - 1..column + 2).map(move |x| [x, y]));
        let others = near.filter_map(|block| blocks.get(&block)).flatten().copied();
        let obstacle = others.filter(|&other| room.is_too_close_to(rooms[other as usize])).min();
        tries.push((room, obstacle));
        if obstacle.is_none() {
            blocks.entry([column, row]).or_default().push(rooms.len() as u32);
            rooms.push(room);
        }
    }
    Layout { size, tries, rooms }
}

fn random_room([columns, rows]: [u32; 2], random: &mut Random) -> Room {
    let mut from_to = |least: u32, most: u32| least + random.below(most - least + 1);
    let width = from_to(SHORTEST_SIDE, WIDEST_ROOM);
    let height = from_to(SHORTEST_SIDE, TALLEST_ROOM);
    let x = from_to(GAP, columns - width - GAP);
    let y = from_to(GAP, rows - height - GAP);
    Room { x, y, width, height }
}

/// Kruskal's algorithm: goes through the edges from the shortest to the longest, and marks each that joins
/// two groups of rooms that were apart. The marked edges are the minimum spanning tree.
///
/// The tree over all pairs of rooms uses only Delaunay edges, so no other pair is looked at.
fn kruskal(rooms: &[Room]) -> Vec<([u32; 2], bool)> {
    let centres: Vec<Point> = rooms.iter().map(|room| room.centre()).collect();
    let length_squared = |&[a, b]: &[u32; 2]| centres[a as usize].distance_squared(centres[b as usize]);
    let mut edges = delaunay::triangulate(&centres).edges();
    edges.sort_by(|a, b| length_squared(a).total_cmp(&length_squared(b)));
    let mut connected = UnionFind::new(rooms.len());
    edges.into_iter().map(|edge| (edge, connected.join(edge))).collect()
}

/// Picks a fraction of the edges outside the tree. Their order does not depend on the fraction, so raising
/// it keeps the loops that there were.
fn choose_loops(edges: &[([u32; 2], bool)], fraction: f64, random: &mut Random) -> Vec<[u32; 2]> {
    let mut spare: Vec<[u32; 2]> = edges.iter().filter(|edge| !edge.1).map(|edge| edge.0).collect();
    // This Fisher–Yates shuffle leaves the longest quarter at the end, because the long edges along the
    // hull make dull corridors.
    let shuffled = spare.len() * 3 / 4;
    for k in 0..shuffled {
        spare.swap(k, k + random.below((shuffled - k) as u32) as usize);
    }
    spare.truncate((fraction * spare.len() as f64).round() as usize);
    spare
}
