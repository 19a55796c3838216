//! Exact Delaunay triangulations, Voronoi cells, quality meshes and cellular noise.
//!
//! ```
//! let bounds = [0.0, 0.0, 800.0, 600.0];
//! let villages = tessellab::sample(bounds, 120.0, 7)?;
//! let roads = tessellab::triangulate(&villages)?;
//! let borders = tessellab::cells(&villages, bounds)?;
//!
//! assert_eq!(roads.triangles.len(), 2 * villages.len() - roads.hull.len() - 2);
//! assert!(borders.iter().all(|cell| cell.len() >= 3));
//! # Ok::<(), tessellab::Error>(())
//! ```
//!
//! | Job | Call |
//! | --- | --- |
//! | Triangulate points | [`triangulate`] |
//! | Fill a polygon with holes | [`fill_polygon`] |
//! | Insert, move and remove points and constraints; find the nearest | [`Mesh`] |
//! | Make a mesh with no thin triangles | [`refine`], [`refine_polygon`] |
//! | Voronoi cells, and evening them out | [`cells`], [`relax`] |
//! | Scatter points at a distance | [`sample`] |
//! | Cellular noise | [`voronoi_noise`] |
//!
//! A point is anything that is a [`Position`]. Bad input gives an [`Error`] that names it. Decisions about the given
//! points are exact, and a seed gives the same result on every machine.
//!
//! [`geometry`] has the algorithms behind these calls, which can report each step, and [`generate`] has dungeons,
//! islands, shards and navmeshes.
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `serde` | `Serialize` and `Deserialize` for results and settings |
//! | `mint`, `glam` | [`Position`] for their points |
//! | `cli`, the default | The command line, with its readers, writers and GPU code. A library user turns it off |

// The examples of the manual are tested too.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct Manual;

mod decimal;
pub mod random;
mod sorting;

pub mod geometry;

pub mod noise;

pub mod generate;

mod library;
pub use library::*;

#[cfg(feature = "js")]
mod js;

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
