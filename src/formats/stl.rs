//! A mesh as binary STL.

use std::io::{self, Write};

use super::Part;
use crate::geometry::Vector;

pub fn write(part: &Part, mut out: impl Write) -> io::Result<()> {
    let facet = |triangle: &[u32; 3]| {
        let corners = triangle.map(|corner| part.positions[corner as usize]);
        let normal = Vector::normal_of(corners.map(|corner| Vector(corner.map(f64::from)))).unit();
        stl_io::Triangle {
            normal: stl_io::Normal::new(normal.0.map(|along| along as f32)),
            vertices: corners.map(stl_io::Vertex::new),
        }
    };
    stl_io::write_stl(&mut out, part.triangles.iter().map(facet))
}
