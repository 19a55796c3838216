//! The main picture: painting it, and what pointers do to it.

mod gestures;
mod stage;
mod viewport;

pub use stage::{Bitmap, Stage, Surroundings, paint_picture};
#[cfg(feature = "studio")]
pub use viewport::watch;
