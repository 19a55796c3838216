//! A display list, and the one painter that draws it on a canvas or in an SVG file.

mod camera;
#[cfg(feature = "browser")]
mod canvas;
#[cfg(any(feature = "files", feature = "studio"))]
#[cfg_attr(feature = "studio", allow(dead_code))]
mod caption;
mod facets;
mod haze;
mod labels;
mod paint;
mod palette;
mod raster;
#[cfg(any(feature = "files", feature = "web"))]
mod sample;
mod shape;
mod solid;
mod style;
mod surface;

pub use camera::Camera;
#[cfg(feature = "browser")]
pub use canvas::Canvas;
#[cfg(any(feature = "files", feature = "studio"))]
pub(crate) use caption::Caption;
pub(crate) use facets::Facets;
pub use haze::Haze;
pub use paint::paint;
pub use palette::{Colour, Role, TINTS, Theme};
pub(crate) use raster::Raster;
pub use shape::{Label, Layer, Marker, Scene, Shape};
pub(crate) use solid::{Orbit, Raised, Solid};
pub use style::{Style, Swatch};
pub use surface::{FONT, Ink, PathCommand, Pen, Surface, path_data};

// The name under which this type was first released.
pub use surface::PathCommand as Piece;

/// The smoothstep curve. It turns a fraction of an animation's time into a fraction of its movement, which
/// starts and ends gently.
pub fn ease(time: f64) -> f64 {
    let time = time.clamp(0.0, 1.0);
    time * time * (3.0 - 2.0 * time)
}
