//! Exact triangulations, Voronoi diagrams and cellular textures, which can be watched step by step.
//!
//! With default features off, the crate is the algorithms alone: [`geometry`], [`generate`], [`noise`] and
//! [`random`].
//! Each module below imports only from those listed before it.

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
pub mod tools;

#[cfg(feature = "tools")]
pub mod jobs;

#[cfg(feature = "render")]
pub mod gpu;

#[cfg(feature = "cli")]
pub mod cli;

#[cfg(feature = "web")]
pub mod ui;
