//! One call for each job, on ordinary point types. Each checks its input and then calls `geometry` or `noise`.

mod cells;
mod error;
mod mesh;
mod noise;
mod position;
mod quality;
mod sampling;
mod triangles;

pub use cells::{Cells, cells, relax};
pub use error::Error;
pub use mesh::{EdgeHandle, Location, Mesh, TriangleHandle, VertexId};
pub use noise::{Noise, voronoi_noise};
pub use position::Position;
pub use quality::{Quality, QualityMesh, refine, refine_polygon};
pub use sampling::sample;
pub use triangles::{Delaunay, fill_polygon, triangulate};
