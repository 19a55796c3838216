//! The shader lab, without its DOM and its device.
//!
//! `ui/studio/shader_lab` shows a [`session::Lab`] and passes its [`Job`]s to `gpu/lab`, which answers each with
//! a [`Reply`].

#[cfg(any(feature = "studio", test))]
pub mod history;
mod interface;
#[cfg(any(feature = "studio", test))]
pub mod link;
mod message;
#[cfg(any(feature = "studio", test))]
pub mod page;
#[cfg(any(feature = "studio", test))]
pub mod session;
#[cfg(any(feature = "studio", test))]
pub mod stages;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "studio", test))]
pub mod watchdog;

pub use interface::{BAKE, BAKED_SIZE, Binding, Field, Interface, Quad, Resource, Role, Scalar};
pub use message::{Compiled, Diagnostic, Inputs, Job, Reply, Values};

/// Code of more bytes than this is kept, but not compiled.
pub const MAX_CODE: usize = 100_000;
