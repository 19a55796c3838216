//! The algorithms against independent truths: brute force, exact checkers, a peer and worked examples.

mod bad_input;
mod constraints;
mod corpus;
mod delaunay;
mod entry_points;
mod filling;
mod generators;
mod mesh;
mod mesh_checks;
mod poisson;
mod polygons;
mod quality;
mod samples;
#[cfg(feature = "serde")]
mod serialising;
mod voronoi;
