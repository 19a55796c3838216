//! What a run hands to the writers, where [`Asset`](super::Asset) has no variant for it and can take none.

use super::{Geometry, Part, Record, TileMap};

#[cfg_attr(not(feature = "files"), allow(dead_code, reason = "only the writers read it"))]
pub(crate) enum Product {
    /// A file that is ready.
    Text(String),
    Json(Record),
    /// Points and their properties, as a table.
    Table(Vec<(Geometry, Record)>),
    Model(Model),
    /// One solid, with z up.
    Printable(Part),
    /// The floors of a level, from the top.
    Floors(Vec<TileMap>),
    /// An image's width and height, and its pixels row by row from the top.
    Image([usize; 2], Samples),
    /// Heights row by row from the top, with no header.
    RawHeights(Vec<u16>),
    /// Files by name, in a zip.
    Archive(Vec<(String, Product)>),
}

#[cfg_attr(not(feature = "files"), allow(dead_code, reason = "only the writers read it"))]
pub(crate) enum Samples {
    Grey(Vec<u8>),
    WideGrey(Vec<u16>),
    Colour(Vec<[u8; 3]>),
}

/// Objects of several materials, which may have colliders.
#[cfg_attr(not(feature = "files"), allow(dead_code, reason = "only the writers read it"))]
pub(crate) struct Model {
    /// Each material's name and its colour, `0xrrggbb`.
    pub materials: Vec<(&'static str, u32)>,
    pub nodes: Vec<Node>,
}

#[cfg_attr(not(feature = "files"), allow(dead_code, reason = "only the writers read it"))]
pub(crate) struct Node {
    pub name: String,
    pub pivot: [f64; 3],
    /// Each mesh, from the pivot, and the index of its material. The parts' own names and pivots do not count.
    pub surfaces: Vec<(Part, usize)>,
    /// Convex meshes, likewise.
    pub colliders: Vec<Part>,
}

/// A colour `0xrrggbb` as glTF wants it.
pub(crate) fn linear_colour(colour: u32) -> [f32; 3] {
    let [_, channels @ ..] = colour.to_be_bytes();
    let linear =
        |srgb: f64| if srgb < 0.04045 { srgb / 12.92 } else { libm::pow((srgb + 0.055) / 1.055, 2.4) };
    channels.map(|channel| linear(f64::from(channel) / 255.0) as f32)
}
