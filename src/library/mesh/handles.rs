//! Typed handles. One to a vertex lasts through edits. One to an edge or a triangle borrows the mesh, so it cannot
//! outlast an edit.

use std::fmt;

use super::Mesh;
use crate::geometry::INFINITY;
use crate::geometry::mesh::Edge;

/// A vertex of a [`Mesh`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct VertexId(pub(super) u32);

impl VertexId {
    /// Its place among all the vertices that the mesh has ever been given, by which you can keep data of your own.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A directed edge of a [`Mesh`].
#[derive(Clone, Copy)]
pub struct EdgeHandle<'a> {
    pub(super) mesh: &'a Mesh,
    pub(super) edge: Edge,
}

impl<'a> EdgeHandle<'a> {
    /// Where it starts and ends.
    pub fn ends(self) -> [VertexId; 2] {
        self.mesh.cdt.editor.mesh.ends(self.edge).map(VertexId)
    }

    /// The same edge in the other direction.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { edge: self.mesh.cdt.editor.mesh.twin(self.edge), ..self }
    }

    /// The triangle on its left, unless that is outside the hull.
    pub fn left(self) -> Option<TriangleHandle<'a>> {
        let is_finite = self.mesh.cdt.editor.mesh.apex(self.edge) != INFINITY;
        is_finite.then_some(TriangleHandle { mesh: self.mesh, triangle: self.edge.triangle() })
    }

    /// Whether it is a constraint.
    pub fn is_constraint(self) -> bool {
        self.mesh.cdt.editor.is_marked(self.edge)
    }
}

/// A triangle of a [`Mesh`].
#[derive(Clone, Copy)]
pub struct TriangleHandle<'a> {
    pub(super) mesh: &'a Mesh,
    pub(super) triangle: u32,
}

impl<'a> TriangleHandle<'a> {
    /// A number that no other triangle has until the next edit. It is under twice the number of vertices.
    pub fn index(self) -> usize {
        self.triangle as usize
    }

    /// Its corners, counter-clockwise.
    pub fn corners(self) -> [VertexId; 3] {
        self.mesh.cdt.editor.mesh.corners(Edge::first_of(self.triangle)).map(VertexId)
    }

    /// Their positions.
    pub fn positions(self) -> [[f64; 2]; 3] {
        self.corners().map(|corner| bytemuck::cast(self.mesh.cdt.editor.point(corner.0)))
    }

    /// The side that starts at each corner.
    pub fn sides(self) -> [EdgeHandle<'a>; 3] {
        Edge::all_of(self.triangle).map(|edge| EdgeHandle { mesh: self.mesh, edge })
    }

    /// The triangle across each side, unless that side is on the hull.
    pub fn adjacent(self) -> [Option<Self>; 3] {
        self.sides().map(|side| side.reversed().left())
    }
}

/// Where a point is in a [`Mesh`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location<'a> {
    /// Exactly at a vertex.
    Vertex(VertexId),
    /// Exactly on an edge, between its ends.
    Edge(EdgeHandle<'a>),
    /// Strictly inside a triangle.
    Triangle(TriangleHandle<'a>),
    /// Outside the hull.
    Outside,
}

macro_rules! identified_by {
    ($($handle:ident: $field:ident, $shown:ident;)*) => {$(
        impl PartialEq for $handle<'_> {
            fn eq(&self, other: &Self) -> bool {
                std::ptr::eq(self.mesh, other.mesh) && self.$field == other.$field
            }
        }

        impl Eq for $handle<'_> {}

        impl fmt::Debug for $handle<'_> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_tuple(stringify!($handle)).field(&self.$shown().map(VertexId::index)).finish()
            }
        }
    )*};
}

identified_by! {
    EdgeHandle: edge, ends;
    TriangleHandle: triangle, corners;
}
