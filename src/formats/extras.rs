//! What comes from the user's files beside the geometry. [`Input`] is public and can take no new field.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Columns, Input, SavedIsland, SavedLevel};

/// How many files a tool can take beside its input.
pub(crate) const MAX_SECOND_FILES: usize = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Extras {
    /// The geometry of each of the tool's second files.
    pub seconds: [Option<Input>; MAX_SECOND_FILES],
    /// The other columns of the input's points.
    pub columns: Option<Columns>,
    /// What no link can hold.
    pub packed: Option<Packed>,
}

/// All that a state has from files.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Files {
    pub own: Option<Input>,
    pub extras: Extras,
}

/// A [`Content`] as bytes. The page only passes it on, and so needs none of its code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Packed(pub Arc<[u8]>);

/// A file that is not points or a polygon.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Content {
    Photo(SavedPhoto),
    Grid(HeightGrid),
    Mesh(SavedMesh),
    Level(SavedLevel),
    Island(SavedIsland),
}

/// An upright picture on white, which may have been reduced.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SavedPhoto {
    pub size: [usize; 2],
    /// Top row first.
    pub pixels: Vec<[u8; 3]>,
    /// The size that it had in its file.
    pub full_size: [usize; 2],
}

/// Heights at the points of a square grid.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct HeightGrid {
    pub size: [usize; 2],
    /// Bottom row first. One that is not known is NaN.
    pub heights: Vec<f64>,
    /// Where the first is.
    pub origin: [f64; 2],
    /// How far apart the columns are, and the rows.
    pub spacing: [f64; 2],
}

/// Triangles in space.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct SavedMesh {
    pub vertices: Vec<[f64; 3]>,
    pub triangles: Vec<[u32; 3]>,
    /// For each vertex, its place in an image from the top left, or none at all.
    pub uvs: Vec<[f32; 2]>,
    /// For each vertex, its normal, or none at all. One of no length stands for that of each face.
    pub normals: Vec<[f32; 3]>,
}

impl Packed {
    #[cfg(feature = "files")]
    pub fn of(content: &Content) -> Self {
        Self(postcard::to_allocvec(content).expect("a content holds nothing that postcard refuses").into())
    }
}

impl Extras {
    pub fn content(&self) -> Option<Content> {
        postcard::from_bytes(&self.packed.as_ref()?.0).ok()
    }
}
