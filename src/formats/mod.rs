//! Readers and writers, over neutral data. The readers and writers themselves need the `files` feature.

mod asset;
mod columns;
mod crs;
mod data;
mod error;
mod extras;
mod file_kind;
mod format;
mod input;
mod model;
mod options;
mod product;
mod saved;

#[cfg(any(feature = "files", feature = "studio"))]
pub mod archive;
#[cfg(feature = "files")]
pub mod features;
#[cfg(feature = "files")]
pub mod gltf;
#[cfg(feature = "files")]
pub mod json;
#[cfg(feature = "files")]
pub mod obj;
#[cfg(feature = "files")]
pub mod png;
#[cfg(feature = "files")]
mod reading;
#[cfg(feature = "files")]
pub(crate) mod stl;
#[cfg(any(feature = "files", feature = "studio"))]
pub mod svg;
#[cfg(feature = "files")]
pub mod tmx;

pub use asset::{Asset, Geometry, Object, TileMap};
pub(crate) use columns::{Cell, Columns};
pub use crs::Crs;
pub use data::{Data, Record};
pub use error::{Problem, ReadError, ReadWarning, excerpt};
#[cfg(any(feature = "files", feature = "browser"))]
pub(crate) use extras::Packed;
pub(crate) use extras::{Content, Extras, Files, HeightGrid, SavedMesh, SavedPhoto};
pub(crate) use file_kind::FileKind;
pub use format::Format;
pub use input::{Input, coordinate};
pub use model::Part;
#[cfg(any(feature = "cli", feature = "worker", feature = "web"))]
pub(crate) use options::ShapePreview;
pub(crate) use options::{Preview, TablePreview};
pub use options::{ReadOptions, ShapeRole, Wanted};
pub(crate) use product::{Model, Node, Product, Samples, linear_colour};
#[cfg(feature = "cli")]
pub(crate) use reading::Remedy;
#[cfg(any(feature = "cli", feature = "worker"))]
pub(crate) use reading::import;
#[cfg(any(feature = "worker", all(feature = "files", test)))]
pub(crate) use reading::media::meant_as;
#[cfg(feature = "files")]
pub use reading::{
    Attribute, Dataset, Feature, FeaturePart, Fitted, Notice, PartKind, ReadFailure, read, read_columns,
};
pub(crate) use saved::{BIOME_NAMES, MAX_LOCKS, SavedIsland, SavedLevel};

/// The size of the largest file that is read, in bytes.
pub const MAX_FILE_BYTES: usize = 256 << 20;
