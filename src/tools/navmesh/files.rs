//! The mesh and the path as JSON, and the mesh as a model.

use super::pathfinding::Pathfinding;
use crate::formats::{Asset, Data, Format, Part, Record};
use crate::kit::{Exportable, State};

impl Exportable for Pathfinding {
    fn result(&self) -> Record {
        let neighbours = |across: &[Option<u32>; 3]| {
            Data::List(across.iter().map(|other| other.map_or(Data::Null, Data::from)).collect())
        };
        let mut record = vec![
            ("points", Data::Points(self.mesh.points[..].into())),
            ("triangles", Data::Triangles(self.mesh.triangles.clone())),
            ("adjacency", Data::List(self.mesh.adjacency.iter().map(neighbours).collect())),
            ("path", Data::Points(self.search.path[..].into())),
        ];
        record
            .extend(self.trips.as_ref().map(|trips| ("paths", Data::rings(trips.iter().map(Vec::as_slice)))));
        record
    }

    fn asset(&self, _: &State, _: Format) -> Option<Asset> {
        Some(Asset::Model(vec![Part::flat_mesh("navmesh", &self.mesh.points, &self.mesh.triangles)]))
    }
}
