//! The algorithms against independent truths: brute force, exact checkers, a peer and worked examples.

mod bad_input;
mod constraints;
mod corpus;
mod delaunay;
mod districts;
mod entry_points;
mod filling;
mod generators;
mod levels;
mod mesh;
mod mesh_checks;
mod paths;
mod poisson;
mod polygons;
mod quality;
mod samples;
#[cfg(feature = "serde")]
mod serialising;
mod shards;
mod stipple;
mod terrain;
mod voronoi;
mod worlds;
