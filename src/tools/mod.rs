//! The tools: a folder for each, the catalogue that lists them, and the codec of links to them.
//!
//! A [`State`] is all that a link says about one tool, and an [`Outcome`] is its run.

mod catalogue;
pub mod link;

mod check;
mod delaunay;
mod dungeon;
mod ear_clipping;
mod edge_flips;
mod forest;
mod fortune;
mod fracture;
#[cfg(test)]
#[path = "../../examples/hull/mod.rs"]
mod hull;
mod island;
mod lloyd;
mod mistakes;
mod navmesh;
mod poisson;
mod proofs;
mod raster_voronoi;
mod refine;
mod shatter;
mod stipple;
mod terrain;
mod texture;
mod voronoi;

#[cfg(any(feature = "browser", test))]
pub(crate) use catalogue::at_its_best;
pub use catalogue::{FIRST_LESSON, FRONT_PICTURE, TOOLS, find};

pub use crate::kit::{
    Action, Backdrop, Button, Change, Effect, Error, Frame, Frame as Look, Handle, Kind, LOG_PAGE, Names,
};
pub use crate::kit::{
    Narration, Note, Outcome, Preset, Progress, Question, Run, Scene, Screen, Setting, Stages, State,
};
pub use crate::kit::{Status, Step, Takes, Timeline, Tool};
