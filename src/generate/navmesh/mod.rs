//! A navigation mesh: the floor that an agent's centre may stand on, in triangles, and paths across it.
//!
//! ```
//! use tessellab::generate::navmesh::{self, Cutting, Navmesh, Pathfinder};
//! use tessellab::geometry::Point;
//!
//! let walls = [[0.0, 0.0], [30.0, 0.0], [30.0, 10.0], [0.0, 10.0]].map(Point::from);
//! let table = [[20.0, 5.0], [27.0, 5.0], [27.0, 8.0], [20.0, 8.0]].map(Point::from);
//! let floors = navmesh::shrink(&navmesh::room(&[walls.into(), table.into()])?, 0.0);
//! let pathfinder = Pathfinder::new(Navmesh::of(&floors, Cutting::Delaunay)?);
//!
//! let path = pathfinder.path(Point::new(7.5, 1.5), Point::new(26.5, 9.5))?;
//! assert_eq!(path[1], Point::new(20.0, 8.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod funnel;
mod path;
mod pathfinder;
mod polyanya;
mod released;
mod room;
mod shrink;

pub use funnel::Funnel;
pub use path::{NoPath, PathSearch};
pub use pathfinder::Pathfinder;
#[cfg(feature = "tools")]
pub(crate) use polyanya::Glance;
pub use room::{room, rooms};
pub use shrink::shrink;

// The names under which these types were first released.
pub use path::{NoPath as NoWay, PathSearch as Journey};

use crate::geometry::constrained::TooManyCrossings;
use crate::geometry::predicates::orient;
use crate::geometry::{Point, Triangle, adjacency, corners, ear_clipping, polygon, ring_starts, sides};

/// One connected piece of floor: its outline, and then its holes.
pub type Floor = Vec<Vec<Point>>;

/// How a floor is cut into triangles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Cutting {
    /// By constrained Delaunay triangulation.
    Delaunay,
    /// By ear clipping, where that can be used.
    Ears,
}

/// Triangles to walk on.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Navmesh {
    /// The vertices.
    pub points: Vec<Point>,
    /// The triangles, counter-clockwise.
    pub triangles: Vec<Triangle>,
    /// For each triangle abc, the triangles across ab, bc and ca. A side that is a wall has none.
    pub adjacency: Vec<[Option<u32>; 3]>,
}

impl Navmesh {
    /// Triangulates each floor, and gathers the triangles in one mesh.
    pub fn of(floors: &[Floor], cutting: Cutting) -> Result<Self, TooManyCrossings> {
        let mut mesh = Self::default();
        for rings in floors {
            let triangulate =
                if cutting == Cutting::Ears { ear_clipping::triangulate } else { polygon::fill };
            let filled = triangulate(&rings.concat(), &ring_starts(rings))?;
            let offset = mesh.points.len() as u32;
            mesh.triangles
                .extend(filled.triangles.iter().map(|triangle| triangle.map(|corner| corner + offset)));
            mesh.points.extend(filled.points);
        }
        mesh.adjacency = adjacency(&mesh.triangles);
        Ok(mesh)
    }

    /// The first triangle that contains a point, inside or on its border.
    pub fn locate(&self, point: Point) -> Option<u32> {
        let contains_point = |&triangle: &Triangle| {
            sides(corners(&self.points, triangle)).into_iter().all(|[a, b]| orient(a, b, point) >= 0.0)
        };
        self.triangles.iter().position(contains_point).map(|index| index as u32)
    }
}
