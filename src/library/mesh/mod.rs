//! The constrained Delaunay triangulation as a user edits it.

mod handles;
mod hints;
mod queries;

use std::sync::OnceLock;

pub use handles::{EdgeHandle, Location, TriangleHandle, VertexId};
use hints::Hints;

use super::position::{MAX_INPUT, checked_edges, checked_point, checked_points};
use super::{Error, Position};
use crate::geometry::constrained::{Cdt, Event, Place, Subsegment};
use crate::geometry::mesh::Edge;
use crate::geometry::mesh_editor::MeshEditor;
use crate::geometry::{INFINITY, Ignore, Point, Sink, delaunay};

/// The position of a vertex that is not in the mesh.
const GONE: Point = Point::new(f64::NAN, f64::NAN);

/// A constrained Delaunay triangulation that can be edited. Every decision is exact, and after any edits it has the
/// triangles of a fresh build. An edit that fails changes nothing.
///
/// ```
/// let mut mesh = tessellab::Mesh::from_points([[0, 0], [4, -1], [8, 0]])?;
/// let top = mesh.insert([4, 1])?;
/// let [left, right] = [0, 2].map(|index| mesh.vertex(index).unwrap());
/// assert!(mesh.edge(left, right).is_none());
///
/// mesh.add_constraint(left, right)?;
/// assert!(mesh.edge(left, right).is_some());
/// assert_eq!(mesh.nearest([5.0, 0.5])?, Some(top));
/// # Ok::<(), tessellab::Error>(())
/// ```
///
/// An edit or a query among evenly spread points takes about constant time. While all the vertices are on one line,
/// each edit builds the mesh again.
#[derive(Clone)]
pub struct Mesh {
    cdt: Cdt,
    vertex_count: usize,
    /// Made when it is first needed, and again once the mesh has changed too much.
    hints: OnceLock<Hints>,
}

impl Default for Mesh {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Mesh {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Mesh").field("vertex_count", &self.vertex_count).finish_non_exhaustive()
    }
}

impl Mesh {
    /// A mesh with no vertices.
    pub fn new() -> Self {
        Self::of(Cdt::new(&[]))
    }

    /// The mesh of some points, which is several times as fast as inserting them one by one. Each keeps its index.
    pub fn from_points(points: impl IntoIterator<Item: Position>) -> Result<Self, Error> {
        Ok(Self::of(Cdt::new(&checked_points(points)?)))
    }

    /// The same, with constraints between the points. Where two cross, both are split at a new vertex.
    ///
    /// ```
    /// let mesh = tessellab::Mesh::with_constraints([[0, 0], [2, 2], [2, 0], [0, 2]], [[0, 1], [2, 3]])?;
    /// assert_eq!(mesh.vertex(4).and_then(|crossing| mesh.position(crossing)), Some([1.0, 1.0]));
    /// assert_eq!(mesh.constraints().count(), 4);
    /// # Ok::<(), tessellab::Error>(())
    /// ```
    pub fn with_constraints(
        points: impl IntoIterator<Item: Position>,
        edges: impl IntoIterator<Item = [usize; 2]>,
    ) -> Result<Self, Error> {
        let points = checked_points(points)?;
        Ok(Self::of(Cdt::with_constraints(&points, &checked_edges(edges, points.len())?, None)?))
    }

    fn of(mut cdt: Cdt) -> Self {
        for duplicate in &cdt.duplicates {
            cdt.editor.points[duplicate.point as usize] = GONE;
        }
        Self { vertex_count: cdt.editor.points.len() - cdt.duplicates.len(), cdt, hints: OnceLock::new() }
    }

    /// Adds a vertex, or returns the one that is already there. A constraint that it lies on is split.
    pub fn insert(&mut self, position: impl Position) -> Result<VertexId, Error> {
        let point = checked_point(position)?;
        let place = self.place_of(point);
        if let Some(Place::Vertex(vertex)) = place {
            return Ok(VertexId(vertex));
        } else if self.cdt.editor.points.len() >= MAX_INPUT {
            return Err(Error::TooManyPoints(MAX_INPUT));
        }
        let vertex = self.cdt.editor.add_point(point);
        self.attach(vertex, place);
        Ok(VertexId(vertex))
    }

    /// Removes a vertex, and the constraints that end at it. Its index is never used again.
    ///
    /// ```
    /// let mut mesh = tessellab::Mesh::from_points([[0, 0], [4, 0], [0, 4]])?;
    /// let inner = mesh.insert([1, 1])?;
    /// mesh.remove(inner)?;
    /// assert_eq!((mesh.triangles().count(), mesh.remove(inner)), (1, Err(tessellab::Error::NoSuchVertex(3))));
    /// # Ok::<(), tessellab::Error>(())
    /// ```
    pub fn remove(&mut self, vertex: VertexId) -> Result<(), Error> {
        self.detach(self.checked(vertex)?);
        Ok(())
    }

    /// Moves a vertex, and its constraints with it. It fails if another vertex is there, or if constraints would cross.
    ///
    /// ```
    /// let mut mesh = tessellab::Mesh::from_points([[0, 0], [4, 0], [0, 4]])?;
    /// let agent = mesh.insert([1, 1])?;
    /// mesh.move_vertex(agent, [5, 5])?;
    /// assert_eq!((mesh.position(agent), mesh.triangles().count()), (Some([5.0, 5.0]), 2));
    /// # Ok::<(), tessellab::Error>(())
    /// ```
    pub fn move_vertex(&mut self, vertex: VertexId, position: impl Position) -> Result<(), Error> {
        let vertex = self.checked(vertex)?;
        let point = checked_point(position)?;
        match self.place_of(point) {
            Some(Place::Vertex(other)) if other == vertex => return Ok(()),
            Some(Place::Vertex(other)) => return Err(Error::Occupied(other as usize)),
            _ => {}
        }
        let old_point = self.cdt.editor.point(vertex);
        let tied = self.constrained_neighbours(vertex);
        self.relocate(vertex, point);
        let obstacle = tied.iter().find_map(|&other| self.cdt.first_obstacle([vertex, other]));
        let result = obstacle.map_or(Ok(()), |edge| Err(self.crossing(edge)));
        if result.is_err() {
            // The vertex may have split a constraint, which goes with it.
            let split = self.constrained_neighbours(vertex);
            self.relocate(vertex, old_point);
            split.as_chunks().0.iter().for_each(|&ends| self.insert_uncrossed(ends, &mut Ignore));
        }
        tied.into_iter().for_each(|other| self.insert_uncrossed([vertex, other], &mut Ignore));
        result
    }

    /// Makes the line between two vertices an edge that stays, or a chain of them if it meets other vertices. It
    /// fails if the line crosses another constraint.
    pub fn add_constraint(&mut self, from: VertexId, to: VertexId) -> Result<(), Error> {
        self.add_constraint_with(from, to, &mut Ignore)
    }

    /// The same, reporting each step.
    ///
    /// ```
    /// use tessellab::geometry::constrained::Event;
    ///
    /// let mut mesh = tessellab::Mesh::from_points([[0, 0], [4, -1], [8, 0], [4, 1]])?;
    /// let mut steps = Vec::new();
    /// mesh.add_constraint_with(mesh.vertex(0).unwrap(), mesh.vertex(2).unwrap(), &mut steps)?;
    /// assert!(matches!(steps[..], [Event::Crossed(_), Event::Crossed(_), Event::Made(_), Event::Made(_), Event::Fixed([0, 2])]));
    /// # Ok::<(), tessellab::Error>(())
    /// ```
    pub fn add_constraint_with(
        &mut self,
        from: VertexId,
        to: VertexId,
        steps: &mut impl Sink<Event>,
    ) -> Result<(), Error> {
        let ends = [self.checked(from)?, self.checked(to)?];
        if let Some(edge) = self.cdt.first_obstacle(ends) {
            return Err(self.crossing(edge));
        }
        self.insert_uncrossed(ends, steps);
        Ok(())
    }

    /// Frees the constraints along the line between two vertices, and returns whether there were any. A crossing
    /// that [`Mesh::with_constraints`] has rounded is off that line, so free the pieces on each side of it.
    ///
    /// ```
    /// let mut mesh = tessellab::Mesh::with_constraints([[0, 0], [4, -1], [8, 0], [4, 1]], [[0, 2]])?;
    /// let [left, right] = [0, 2].map(|index| mesh.vertex(index).unwrap());
    /// assert!(mesh.remove_constraint(left, right)? && mesh.edge(left, right).is_none());
    /// # Ok::<(), tessellab::Error>(())
    /// ```
    pub fn remove_constraint(&mut self, from: VertexId, to: VertexId) -> Result<bool, Error> {
        let [mut from, to] = [self.checked(from)?, self.checked(to)?];
        let mut has_removed = false;
        while from != to {
            let reached = self.cdt.trace([from, to], |_| true);
            if let Some(edge) =
                self.cdt.editor.find_edge([from, reached]).filter(|&edge| self.cdt.editor.is_marked(edge))
            {
                self.cdt.remove_constraint(edge);
                has_removed = true;
            }
            from = reached;
        }
        Ok(has_removed)
    }

    fn checked(&self, vertex: VertexId) -> Result<u32, Error> {
        self.position(vertex).map(|_| vertex.0).ok_or(Error::NoSuchVertex(vertex.index()))
    }

    fn crossing(&self, obstacle: Edge) -> Error {
        Error::CrossesConstraint(self.cdt.editor.mesh.ends(obstacle).map(|end| end as usize))
    }

    fn constrained_neighbours(&self, vertex: u32) -> Vec<u32> {
        let editor = &self.cdt.editor;
        editor
            .around(vertex)
            .filter(|&edge| editor.is_marked(edge))
            .map(|edge| editor.mesh.target(edge))
            .collect()
    }

    /// Inserts a constraint that is known to cross no other.
    fn insert_uncrossed(&mut self, ends: [u32; 2], steps: &mut impl Sink<Event>) {
        let result = self.cdt.insert_constraint(Subsegment::new(ends), steps);
        debug_assert!(result.is_ok());
    }

    fn relocate(&mut self, vertex: u32, point: Point) {
        self.detach(vertex);
        let place = self.place_of(point);
        self.cdt.editor.points[vertex as usize] = point;
        self.attach(vertex, place);
    }

    /// Joins a vertex, which has its position, to the mesh. It has no place if the mesh is flat.
    fn attach(&mut self, vertex: u32, place: Option<Place>) {
        self.vertex_count += 1;
        match place.filter(|_| !self.cdt.editor.mesh.is_flat()) {
            Some(place) => self.cdt.insert_vertex(vertex, place),
            None => self.rebuild(),
        }
        self.update_hints(self.cdt.editor.point(vertex), vertex);
    }

    fn detach(&mut self, vertex: u32) {
        self.vertex_count -= 1;
        let editor = &self.cdt.editor;
        let point = editor.point(vertex);
        let neighbour =
            editor.around(vertex).map(|edge| editor.mesh.target(edge)).find(|&other| other != INFINITY);
        let is_flat = editor.mesh.is_flat();
        if !is_flat {
            self.cdt.remove_vertex(vertex);
        }
        self.cdt.editor.points[vertex as usize] = GONE;
        if is_flat {
            self.rebuild();
        }
        self.update_hints(point, neighbour.unwrap_or(vertex));
    }

    fn update_hints(&mut self, point: Point, vertex: u32) {
        if self.hints.get_mut().is_some_and(|hints| !hints.update(point, vertex)) {
            self.hints.take();
        }
    }

    /// Builds the mesh again from the vertices that have a position. Local edits need a triangle to work with.
    fn rebuild(&mut self) {
        let vertices: Vec<u32> = self.vertices().map(|vertex| vertex.0).collect();
        let remains = |ends: &[u32; 2]| ends.iter().all(|&end| self.position(VertexId(end)).is_some());
        let constraints: Vec<_> =
            self.cdt.constraints().map(|constraint| constraint.ends).filter(remains).collect();
        let points: Vec<Point> = vertices.iter().map(|&vertex| self.cdt.editor.point(vertex)).collect();
        let mut mesh = delaunay::triangulate(&points).mesh;
        mesh.renumber(&vertices);
        let mut cdt = Cdt::new(&[]);
        cdt.editor = MeshEditor::new(std::mem::take(&mut self.cdt.editor.points), mesh);
        cdt.duplicates = std::mem::take(&mut self.cdt.duplicates);
        self.cdt = cdt;
        constraints.into_iter().for_each(|ends| self.insert_uncrossed(ends, &mut Ignore));
    }
}
