//! What can be asked of a mesh without changing it.

use rustc_hash::FxHashSet;

use super::{EdgeHandle, Hints, Location, Mesh, TriangleHandle, VertexId};
use crate::geometry::constrained::Place;
use crate::geometry::predicates::{between, compare_distances, orient};
use crate::geometry::{INFINITY, Point, corners};
use crate::library::position::checked_point;
use crate::library::{Error, Position};

impl Mesh {
    /// The number of vertices.
    pub fn vertex_count(&self) -> usize {
        self.vertex_count
    }

    /// The vertex with an index, unless it has been removed. For a point that was loaded at the position of an
    /// earlier one, it is that one.
    pub fn vertex(&self, index: usize) -> Option<VertexId> {
        let vertex = VertexId(self.cdt.vertex_of(index.try_into().ok()?));
        self.position(vertex).map(|_| vertex)
    }

    /// Where a vertex is, unless it has been removed.
    #[inline]
    pub fn position(&self, vertex: VertexId) -> Option<[f64; 2]> {
        self.cdt.editor.points.get(vertex.index()).filter(|point| !point.x.is_nan()).map(Point::xy)
    }

    /// The vertices, in order of index.
    pub fn vertices(&self) -> impl Iterator<Item = VertexId> {
        (0..self.cdt.editor.points.len() as u32)
            .map(VertexId)
            .filter(|&vertex| self.position(vertex).is_some())
    }

    /// The triangles, in no particular order.
    pub fn triangles(&self) -> impl Iterator<Item = TriangleHandle<'_>> {
        let finite = (0..)
            .zip(self.cdt.editor.mesh.all_triangles())
            .filter(|(_, corners)| !corners.contains(&INFINITY));
        finite.map(|(triangle, _)| TriangleHandle { mesh: self, triangle })
    }

    /// Each edge once, from its lower index.
    pub fn edges(&self) -> impl Iterator<Item = EdgeHandle<'_>> {
        let all = self.cdt.editor.mesh.edges().map(|edge| EdgeHandle { mesh: self, edge });
        all.filter(|edge| matches!(edge.ends(), [from, to] if from < to && to.0 != INFINITY))
    }

    /// The ends of each constrained edge, from its lower index.
    pub fn constraints(&self) -> impl Iterator<Item = [VertexId; 2]> {
        self.cdt.constraints().map(|constraint| constraint.ends.map(VertexId))
    }

    /// The edge from one vertex to another, if there is one.
    pub fn edge(&self, from: VertexId, to: VertexId) -> Option<EdgeHandle<'_>> {
        self.cdt.editor.find_edge([from.0, to.0]).map(|edge| EdgeHandle { mesh: self, edge })
    }

    /// The edges that leave a vertex, counter-clockwise.
    pub fn edges_from(&self, vertex: VertexId) -> impl Iterator<Item = EdgeHandle<'_>> {
        let all = self.cdt.editor.around(vertex.0).map(|edge| EdgeHandle { mesh: self, edge });
        all.filter(|edge| edge.ends()[1].0 != INFINITY)
    }

    /// The vertices that share an edge with one, counter-clockwise.
    #[inline]
    pub fn neighbours(&self, vertex: VertexId) -> impl Iterator<Item = VertexId> {
        let editor = &self.cdt.editor;
        editor
            .around(vertex.0)
            .map(|edge| editor.mesh.target(edge))
            .filter(|&other| other != INFINITY)
            .map(VertexId)
    }

    /// The vertex, the edge or the triangle at a point.
    ///
    /// ```
    /// use tessellab::{Location, Mesh};
    ///
    /// let mesh = Mesh::from_points([[0, 0], [4, 0], [0, 4], [5, 5]])?;
    /// let Location::Triangle(triangle) = mesh.locate([1, 1])? else { panic!("it is inside") };
    /// assert_eq!(triangle.adjacent().iter().flatten().count(), 1);
    /// assert_eq!(mesh.locate([9, 0])?, Location::Outside);
    /// # Ok::<(), tessellab::Error>(())
    /// ```
    pub fn locate(&self, position: impl Position) -> Result<Location<'_>, Error> {
        Ok(match self.place_of(checked_point(position)?) {
            Some(Place::Vertex(vertex)) => Location::Vertex(VertexId(vertex)),
            Some(Place::Edge(edge)) => Location::Edge(EdgeHandle { mesh: self, edge }),
            Some(Place::Triangle(edge)) => {
                Location::Triangle(TriangleHandle { mesh: self, triangle: edge.triangle() })
            }
            Some(Place::Outside(_)) | None => Location::Outside,
        })
    }

    /// A vertex that no other is nearer to a point than, whatever constraints lie between. An empty mesh has none.
    pub fn nearest(&self, position: impl Position) -> Result<Option<VertexId>, Error> {
        let point = checked_point(position)?;
        let found = self.hint(point).map(|start| self.descend(start, point));
        let is_sure = !self.cdt.has_constraints() || self.cdt.editor.mesh.is_flat();
        Ok(found.map(|found| VertexId(if is_sure { found } else { self.search_circle(found, point) })))
    }

    fn hint(&self, point: Point) -> Option<u32> {
        let hints = self.hints.get_or_init(|| Hints::new(&self.cdt.editor.points, self.vertex_count));
        let near = hints.near(point).find(|&vertex| self.position(VertexId(vertex)).is_some());
        near.or_else(|| Some(self.vertices().next()?.0))
    }

    /// Where a point is. It is nowhere if the mesh is flat and the point is off it.
    pub(super) fn place_of(&self, point: Point) -> Option<Place> {
        let editor = &self.cdt.editor;
        let start = self.hint(point)?;
        if !editor.mesh.is_flat() {
            return Some(self.cdt.locate(point, editor.outgoing(start)?));
        }
        let nearest = self.descend(start, point);
        let holds_point = |edge: &EdgeHandle| {
            let [a, b] = corners(&editor.points, editor.mesh.ends(edge.edge));
            orient(a, b, point) == 0.0 && between(a, point, b)
        };
        match editor.point(nearest) == point {
            true => Some(Place::Vertex(nearest)),
            false => self.edges_from(VertexId(nearest)).find(holds_point).map(|edge| Place::Edge(edge.edge)),
        }
    }

    fn is_nearer(&self, vertex: u32, than: u32, point: Point) -> bool {
        compare_distances(point, self.cdt.editor.point(vertex), self.cdt.editor.point(than)).is_lt()
    }

    /// Moves on to a nearer neighbour for as long as there is one. In a Delaunay triangulation that ends at the nearest.
    fn descend(&self, mut vertex: u32, point: Point) -> u32 {
        while let Some(next) =
            self.neighbours(VertexId(vertex)).find(|other| self.is_nearer(other.0, vertex, point))
        {
            vertex = next.0;
        }
        vertex
    }

    /// A constraint can hide a nearer vertex. Any such is in the circle round the point through the best so far, so
    /// the search spreads over the triangles that meet that circle.
    fn search_circle(&self, mut best: u32, point: Point) -> u32 {
        let editor = &self.cdt.editor;
        let mut seen = FxHashSet::default();
        let mut open: Vec<_> = editor.around(best).collect();
        while let Some(edge) = open.pop() {
            let triangle = editor.mesh.corners(edge);
            if triangle.contains(&INFINITY) || !seen.insert(edge.triangle()) {
                continue;
            }
            for side in [edge, edge.next(), edge.previous()] {
                let ends = editor.mesh.ends(side);
                if self.is_nearer(ends[0], best, point) {
                    best = ends[0];
                    // Starting again from here keeps the search connected as the circle shrinks.
                    open.extend(editor.around(best));
                }
                let [a, b] = corners(&editor.points, ends);
                // The slack covers the rounding of these distances.
                let slack = 1e-12 * (point.length() + a.length() + b.length());
                if point.distance(point.nearest_on(a, b)) <= point.distance(editor.point(best)) + slack {
                    open.push(editor.mesh.twin(side));
                }
            }
        }
        best
    }
}
