//! The mesh and the path as JSON, and the mesh as a model.

use super::pathfinding::Pathfinding;
use crate::formats::{Asset, Data, Format, Part, Record};
use crate::geometry::{Bounds, Point};
use crate::kit::{Exportable, State};

/// A mesh that lies more than this many times its own size from the origin would lose too many digits as `f32`.
/// Its positions are then measured from a pivot at its corner.
const MAX_OFFSET: f64 = 100.0;

impl Exportable for Pathfinding {
    fn result(&self) -> Record {
        let neighbours = |across: &[Option<u32>; 3]| {
            Data::List(across.iter().map(|other| other.map_or(Data::Null, Data::from)).collect())
        };
        vec![
            ("points", Data::Points(self.mesh.points[..].into())),
            ("triangles", Data::Triangles(self.mesh.triangles.clone())),
            ("adjacency", Data::List(self.mesh.adjacency.iter().map(neighbours).collect())),
            ("path", Data::Points(self.search.path[..].into())),
        ]
    }

    /// The mesh lies level, with north along −z.
    fn asset(&self, _: &State, _: Format) -> Option<Asset> {
        let points = &self.mesh.points;
        let origin = match Bounds::around(points.iter().copied()) {
            Some(bounds) if bounds.magnitude() > MAX_OFFSET * bounds.extent() => bounds.min,
            _ => Point::default(),
        };
        let position =
            |point: &Point| [point.x - origin.x, 0.0, origin.y - point.y].map(|along| along as f32);
        Some(Asset::Model(vec![Part {
            name: "navmesh".into(),
            // Subtracting from 0 gives 0 where negating would give −0.
            pivot: [origin.x, 0.0, 0.0 - origin.y],
            positions: points.iter().map(position).collect(),
            normals: vec![[0.0, 1.0, 0.0]; points.len()],
            triangles: self.mesh.triangles.clone(),
            ..Part::default()
        }]))
    }
}
