//! Triangle meshes in space, with y up.

use crate::geometry::{Bounds, Point, Triangle, Vector};

/// A mesh that lies more than this many times its own size from the origin would lose too many digits as `f32`.
/// Its positions are then measured from a pivot at its corner.
const MAX_OFFSET: f64 = 100.0;

/// One mesh, as an engine would move it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Part {
    /// Its name.
    pub name: String,
    /// Where its own origin is.
    pub pivot: [f64; 3],
    /// Each vertex, from the pivot.
    pub positions: Vec<[f32; 3]>,
    /// Each vertex's normal, or none at all.
    pub normals: Vec<[f32; 3]>,
    /// Each vertex's direction of rising u and its handedness, or none at all.
    pub tangents: Vec<[f32; 4]>,
    /// Each vertex's place in an image, from the top left, or none at all.
    pub uvs: Vec<[f32; 2]>,
    /// Each vertex's linear colour, or none at all.
    pub colours: Vec<[f32; 3]>,
    /// Its triangles, counter-clockwise from outside.
    pub triangles: Vec<[u32; 3]>,
}

impl Part {
    /// Adds a flat convex face that shares no vertex, so that it is shaded flat. `uv` gives a corner's place in an image.
    pub(crate) fn add_face(&mut self, corners: &[[f64; 3]], uv: impl Fn([f64; 3]) -> [f64; 2]) {
        let first = self.positions.len() as u32;
        let normal = Vector::normal_of([0, 1, 2].map(|k| Vector(corners[k]))).unit();
        for &corner in corners {
            self.positions.push(corner.map(|along| along as f32));
            self.normals.push(normal.0.map(|along| along as f32));
            self.uvs.push(uv(corner).map(|along| along as f32));
        }
        self.triangles.extend((first + 2..self.positions.len() as u32).map(|last| [first, last - 1, last]));
    }

    /// A mesh of the plane, lying level with north along −z. Counter-clockwise triangles face up.
    pub(crate) fn flat_mesh(name: &str, points: &[Point], triangles: &[Triangle]) -> Self {
        let origin = match Bounds::around(points.iter().copied()) {
            Some(bounds) if bounds.magnitude() > MAX_OFFSET * bounds.extent() => bounds.min,
            _ => Point::default(),
        };
        let position =
            |point: &Point| [point.x - origin.x, 0.0, origin.y - point.y].map(|along| along as f32);
        Self {
            name: name.into(),
            // Subtracting from 0 gives 0 where negating would give −0.
            pivot: [origin.x, 0.0, 0.0 - origin.y],
            positions: points.iter().map(position).collect(),
            normals: vec![[0.0, 1.0, 0.0]; points.len()],
            triangles: triangles.to_vec(),
            ..Self::default()
        }
    }
}
