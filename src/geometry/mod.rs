//! Points, exact predicates, the half-edge mesh, checkers and the algorithms.
//!
//! Coordinates are `f64` with y up. Decisions about input points are exact; constructed points, such as
//! circumcentres, are rounded. Exactness holds for coordinates that are 0 or between [`MIN_COORDINATE`]
//! and [`MAX_COORDINATE`] in magnitude.
//!
//! ```
//! use tessellab::geometry::{Point, delaunay};
//!
//! let points = [(0.0, 2.0), (4.0, 0.0), (8.0, 2.0), (4.0, 4.0)].map(|(x, y)| Point::new(x, y));
//! assert_eq!(delaunay::triangulate(&points).triangles(), [[0, 1, 3], [1, 2, 3]]);
//! ```

mod bounds;
mod box_tree;
pub mod check;
mod circle;
pub mod clip;
pub mod constrained;
pub(crate) mod crossings;
pub mod delaunay;
mod double_double;
pub mod ear_clipping;
mod exact;
#[cfg(feature = "tools")]
pub(crate) mod findings;
pub mod flips;
pub mod fortune;
pub mod lloyd;
pub(crate) mod mesh;
pub(crate) mod mesh_editor;
pub mod nearest;
mod order;
mod point;
pub mod poisson;
pub mod polygon;
pub mod predicates;
pub(crate) mod refine;
mod region;
mod released;
mod ring;
pub mod scatter;
mod sink;
pub(crate) mod sweep;
mod tally;
mod triangle;
mod triangulation;
pub(crate) mod union;
mod vector;
pub mod voronoi;

pub use bounds::Bounds;
pub(crate) use box_tree::BoxTree;
pub use circle::Circle;
pub use mesh::INFINITY;
pub use order::Order;
pub(crate) use order::along_curve;
pub use point::Point;
pub use region::Region;
pub use ring::{Moments, adjacency, outline_of, ring_ranges, ring_sides, rings_of};
pub(crate) use ring::{ring_starts, signed_area, winding_number};
pub use sink::{Ignore, Sink, Watch};
pub use triangle::{Triangle, angles, ascending, corners, lowest_first, sides, smallest_angle};
/// The earlier name of [`Duplicate`].
pub use triangulation::Duplicate as Repeat;
pub use triangulation::{Duplicate, Triangulation};
pub(crate) use vector::Vector;

/// The largest magnitude of a coordinate for which the predicates cannot overflow.
pub const MAX_COORDINATE: f64 = 1e60;
/// The smallest magnitude of a coordinate, other than 0, for which the predicates cannot underflow.
pub const MIN_COORDINATE: f64 = 1e-42;
/// The most points or vertices that a run takes or makes.
pub const MAX_POINTS: usize = 2_000_000;
