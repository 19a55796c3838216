//! A dungeon by the TinyKeep method: rooms, the Delaunay triangulation of their centres, its minimum
//! spanning tree (Kruskal, 1956), a few edges put back as loops, and a corridor for each edge.
//!
//! ```
//! use tessellab::generate::dungeon::{self, Options};
//!
//! let level = dungeon::generate(7, &Options::default());
//! assert_eq!((level.rooms.len(), level.tree().count()), (14, 13));
//! ```
//!
//! [`Level`] adds corridors that keep apart, locks with their keys, and more floors.

mod corridors;
mod design;
mod diameter;
mod floor;
mod level;
mod locks;
mod rooms;
mod tiles;
mod widening;

pub use design::Design;
pub use level::{Level, Lock, RoomRole, Spot, Walks};
pub use tiles::{Tile, TilePosition, Tiles};

// The name under which this type was first released.
pub use tiles::TilePosition as Place;

use crate::geometry::Point;

/// The narrowest map, in which any one room of the usual size fits.
pub const SMALLEST_MAP: u32 = 16;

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

    fn holds(self, [x, y]: TilePosition) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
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
    /// The room whose floor a tile is.
    pub fn room_at(&self, tile: TilePosition) -> Option<usize> {
        self.rooms.iter().position(|room| room.holds(tile))
    }

    /// The edges of the minimum spanning tree.
    pub fn tree(&self) -> impl Iterator<Item = [u32; 2]> {
        self.edges.iter().filter(|edge| edge.1).map(|edge| edge.0)
    }
}

/// Makes a dungeon of one floor, with no locks. The same seed and options always give the same one.
pub fn generate(seed: u64, options: &Options) -> Dungeon {
    Level::generate(seed, options, &Design::default()).floors.swap_remove(0)
}
