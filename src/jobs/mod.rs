//! Work that the page hands to the worker or the GPU module, and the messages that carry it.

#[cfg(any(feature = "cli", feature = "worker"))]
pub(crate) mod animation;
#[cfg(feature = "files")]
mod assets;
#[cfg(feature = "files")]
mod export;
#[cfg(any(feature = "worker", feature = "web-gpu"))]
mod memory;
#[cfg(feature = "browser")]
mod protocol;
#[cfg(any(feature = "worker", all(feature = "cli", test)))]
mod receiver;
#[cfg(feature = "browser")]
mod released;
#[cfg(feature = "worker")]
mod script;
#[cfg(feature = "worker")]
pub mod worker;

#[cfg(feature = "files")]
pub use export::{Saved, save, to_json, to_svg};
#[cfg(any(feature = "cli", feature = "worker"))]
pub(crate) use export::{draw_svg, save_as, save_product, wants_caption};
#[cfg(any(feature = "worker", feature = "web-gpu"))]
pub use memory::{Failure, Memory};
#[cfg(any(feature = "worker", feature = "web-gpu"))]
pub(crate) use memory::{file, response};
#[cfg(any(feature = "web", feature = "worker"))]
pub(crate) use protocol::pack_files;
#[cfg(feature = "browser")]
pub(crate) use protocol::unpack_files;
#[cfg(feature = "browser")]
pub use protocol::{BUILD, Parcel, pack_input, unpack_input};
#[cfg(any(feature = "worker", feature = "web-gpu"))]
pub use released::exported;
#[cfg(feature = "browser")]
pub use released::{Reply, Request};

#[cfg(feature = "browser")]
pub use crate::session::View;
