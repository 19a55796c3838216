//! Cellular noise, also known as Worley noise: the settings of a texture, their uniforms and shader, and a
//! CPU version of the shader's hash and distances, against which the shader is tested.
//!
//! ```
//! use tessellab::noise::{Feature, Lattice, Norm};
//!
//! let nearby = Lattice::new(42, 0.0).nearby([3.25, -1.5, 0.0], Norm::Euclidean);
//! assert!(nearby.feature(Feature::F1, 0.0) <= nearby.feature(Feature::F2, 0.0));
//! ```

mod distances;
mod fast;
mod lattice;
mod look;
mod ramp;
pub mod raster;
pub mod shader;
mod specialise;
mod texture;
mod uniforms;

pub use distances::{Feature, Nearby, Norm};
pub(crate) use fast::nearest_two;
pub use lattice::{LOOP_SECONDS, Lattice};
pub(crate) use look::{Channel, Finish, Form, Look};
pub use ramp::{MAX_STOPS, Ramp, Stop, parse_colour};
pub use texture::{Map, Material, Pattern, Preview, Profile, Shape, Texture};
pub use uniforms::Uniforms;
