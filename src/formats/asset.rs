//! What a run hands to the writers, apart from its JSON result and its picture.

use super::{Part, Record};
use crate::geometry::Point;

/// The shape of a feature.
#[derive(Clone, Debug, PartialEq)]
pub enum Geometry {
    /// One position.
    Point(Point),
    /// An open chain.
    Line(Vec<Point>),
    /// Separate counter-clockwise rings, each followed by any clockwise holes.
    Areas(Vec<Vec<Point>>),
}

/// Something placed on a map of tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    /// Its name.
    pub name: String,
    /// Its column, row, width and height, in tiles.
    pub area: [u32; 4],
}

/// A map of square tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct TileMap {
    /// The columns and the rows.
    pub size: [u32; 2],
    /// Each tile's kind, row by row from the top.
    pub tiles: Vec<u8>,
    /// The name of each kind, and whether it stops a walker.
    pub kinds: &'static [(&'static str, bool)],
    /// The pixels along a tile's side.
    pub tile_size: u32,
    /// The kinds side by side, as RGB bytes.
    pub tileset: Vec<u8>,
    /// Each layer's name, its objects' class, and its objects.
    pub layers: Vec<(&'static str, &'static str, Vec<Object>)>,
}

/// The content of a file, in no particular format.
#[derive(Clone, Debug, PartialEq)]
pub enum Asset {
    /// Shapes, each with its properties. Those that are all points also make a table.
    Features(Vec<(Geometry, Record)>),
    /// Meshes.
    Model(Vec<Part>),
    /// A map of tiles.
    Tiles(TileMap),
    /// A square of heights: the length of its side, and its values row by row from the top.
    Heights(u32, Vec<u16>),
}
