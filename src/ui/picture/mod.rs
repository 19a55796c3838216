//! The main picture: painting it, and what pointers do to it.

mod gestures;
mod overlay;
mod stage;
mod viewport;

pub use overlay::Overlay;
pub use stage::{Bitmap, Stage, Surroundings, paint_picture};
