//! Exact triangulations, Voronoi diagrams and cellular textures, which can be watched step by step.
//!
//! With default features off, the crate is the algorithms alone: [`geometry`], [`generate`], [`noise`] and
//! [`random`].
//! Each module below imports only from those listed before it.

mod decimal;
pub mod random;
mod sorting;

pub mod geometry;

pub mod noise;

pub mod generate;

#[cfg(feature = "tools")]
pub mod scene;

#[cfg(feature = "tools")]
pub mod words;

#[cfg(feature = "tools")]
pub mod formats;

#[cfg(feature = "tools")]
mod kit;

#[cfg(feature = "tools")]
pub mod tools;

#[cfg(feature = "tools")]
mod course;

// The worker and the GPU module need only its messages, and the native tests have no page to use the rest.
#[cfg(any(feature = "browser", all(feature = "tools", test)))]
#[cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]
mod session;

// The studio and the GPU module each use their own half of it.
#[cfg(any(feature = "studio", feature = "web-gpu", all(feature = "cli", test)))]
#[allow(dead_code, unused_imports)]
mod shader_lab;

#[cfg(feature = "tools")]
pub mod jobs;

#[cfg(feature = "render")]
pub mod gpu;

#[cfg(feature = "cli")]
pub mod cli;

#[cfg(feature = "web")]
pub mod ui;
