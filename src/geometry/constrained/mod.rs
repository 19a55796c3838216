//! Constrained Delaunay triangulation: given edges, the *constraints*, must be in the result, and the
//! empty-circle rule holds everywhere else.
//!
//! It starts from the Delaunay triangulation. To insert a constraint, the triangles in its way are removed, and the
//! cavity on each side of it is filled anew, in expected time proportional to their number. Constraints go in at
//! random, so that few triangles are made only to be removed again (Agarwal, Arge and Yi, 2005).
//!
//! A constraint is split into *subsegments* at every vertex that lies on it. Where two constraints cross,
//! both are split at a new vertex, rounded to the nearest point that floating point has.
//!
//! The same mesh fills polygons, is refined, and is what [`Mesh`](crate::Mesh) edits.

mod cavity;
mod intersections;
mod segments;
mod vertices;

pub use segments::Event;
pub(crate) use segments::Subsegment;
pub(crate) use vertices::{Cavity, Place};

use super::mesh::Edge;
use super::mesh_editor::{MeshEditor, UNMARKED};
use super::{Duplicate, Ignore, Point, Triangulation, delaunay};
use crate::random::Random;
use crate::sorting::Sorting;

/// A triangulation that contains some given edges.
#[derive(Clone, Debug)]
pub struct Constrained {
    /// The given points, and after them those where edges cross.
    pub points: Vec<Point>,
    /// The triangles.
    pub triangulation: Triangulation,
    /// The constraints: the given edges, split at the vertices on them, each from its lower index, sorted.
    pub kept: Vec<[u32; 2]>,
}

/// The crossings would take the number of points past [`MAX_POINTS`](super::MAX_POINTS).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyCrossings;

/// The constrained Delaunay triangulation of some points and of edges between them.
///
/// # Panics
///
/// If an edge names a point that does not exist. [`Mesh::with_constraints`](crate::Mesh::with_constraints) returns
/// an error instead.
pub fn triangulate(points: &[Point], edges: &[[u32; 2]]) -> Result<Constrained, TooManyCrossings> {
    let cdt = Cdt::with_constraints(points, edges, None)?;
    let mut kept: Vec<[u32; 2]> = cdt.constraints().map(|constraint| constraint.ends).collect();
    kept.order();
    let MeshEditor { points, mesh, .. } = cdt.editor;
    let triangulation = Triangulation::new(mesh, cdt.duplicates, points.len());
    Ok(Constrained { points, triangulation, kept })
}

/// Says which subsegments stay, once those that overlap have been merged.
pub(crate) type Filter = fn(&Subsegment) -> bool;

/// A constrained Delaunay triangulation that can be edited. A constraint's edge is marked with its place in
/// `subsegments`, counted from 1.
#[derive(Clone)]
pub(crate) struct Cdt {
    pub editor: MeshEditor,
    /// The vertex at which two constraints were first found to cross.
    pub first_crossing: Option<u32>,
    /// A vertex from which two given edges run along each other.
    pub first_overlap: Option<u32>,
    pub duplicates: Vec<Duplicate>,
    subsegments: Vec<Option<Subsegment>>,
    /// The marks that are no longer in use.
    free_marks: Vec<u32>,
    /// Buffers that outlast an edit, so that the next allocates nothing.
    pub cavity: Cavity,
    random: Random,
}

impl Cdt {
    /// The Delaunay triangulation, with no constraints.
    pub fn new(points: &[Point]) -> Self {
        let start = delaunay::triangulate(points);
        Self {
            duplicates: start.duplicates().to_vec(),
            editor: MeshEditor::new(points.to_vec(), start.mesh),
            first_crossing: None,
            first_overlap: None,
            subsegments: Vec::new(),
            free_marks: Vec::new(),
            cavity: Cavity::default(),
            random: Random::new(0, "constraints"),
        }
    }

    pub fn with_constraints(
        points: &[Point],
        edges: &[[u32; 2]],
        filter: Option<Filter>,
    ) -> Result<Self, TooManyCrossings> {
        // The page has few points, and its download has no room for the faster way.
        if !cfg!(feature = "web") {
            let mut cdt = Self::new(points);
            if cdt.insert_at_random(edges) && (filter.is_none() || cdt.first_overlap.is_none()) {
                return Ok(cdt);
            }
        }
        // Rounded crossings depend on the order of insertion, so here it is a fixed one.
        let mut cdt = Self::new(points);
        let mut subsegments = cdt.split_at_vertices(edges)?;
        cdt.first_overlap = subsegments.iter().find(|part| part.count > 1).map(|part| part.ends[0]);
        subsegments.retain(|part| filter.is_none_or(|filter| filter(part)));
        subsegments.into_iter().try_for_each(|subsegment| cdt.insert_across_others(subsegment))?;
        Ok(cdt)
    }

    /// Inserts edges until two are found to cross, and returns whether all went in.
    fn insert_at_random(&mut self, edges: &[[u32; 2]]) -> bool {
        self.subsegments.reserve(edges.len());
        let mut missing = Vec::new();
        for &source in edges {
            let subsegment = Subsegment { source, ..Subsegment::new(source.map(|end| self.vertex_of(end))) };
            match self.editor.find_edge(subsegment.ends) {
                Some(edge) => self.constrain(edge, subsegment),
                None => missing.push(subsegment),
            }
        }
        while !missing.is_empty() {
            let next = missing.swap_remove(self.random.below(missing.len() as u32) as usize);
            if self.insert_constraint(self.led_by_simpler_end(next), &mut Ignore).is_err() {
                return false;
            }
        }
        true
    }

    /// The same subsegment, from the end that has fewer edges. Its way is looked for among those.
    fn led_by_simpler_end(&self, subsegment: Subsegment) -> Subsegment {
        let [from, to] = subsegment.ends;
        let fewer = self.editor.around(from).zip(self.editor.around(to)).count();
        let ends = if self.editor.around(from).nth(fewer).is_some() { [to, from] } else { [from, to] };
        Subsegment { ends, winding: subsegment.winding_along(ends), ..subsegment }
    }

    /// The constraint that an edge is, if it is one.
    #[inline]
    pub fn constraint(&self, edge: Edge) -> Option<&Subsegment> {
        self.subsegments[self.editor.marks[edge.index()].checked_sub(1)? as usize].as_ref()
    }

    pub fn constraints(&self) -> impl Iterator<Item = &Subsegment> {
        self.subsegments.iter().flatten()
    }

    pub fn constraints_mut(&mut self) -> impl Iterator<Item = &mut Subsegment> {
        self.subsegments.iter_mut().flatten()
    }

    pub fn has_constraints(&self) -> bool {
        self.subsegments.len() > self.free_marks.len()
    }

    /// Makes an edge of the mesh a constraint, or adds to the one that it is.
    pub fn constrain(&mut self, edge: Edge, subsegment: Subsegment) {
        let mut subsegment = subsegment.ascending();
        if let Some(earlier) = self.release(edge) {
            self.first_overlap.get_or_insert(earlier.ends[0]);
            subsegment = earlier.merged(subsegment);
        }
        let mark = self.free_marks.pop().unwrap_or_else(|| {
            self.subsegments.push(None);
            self.subsegments.len() as u32
        });
        self.subsegments[mark as usize - 1] = Some(subsegment);
        self.editor.set_mark(edge, mark);
    }

    /// Makes an edge no constraint, without flipping it, and returns the one that it was.
    pub fn release(&mut self, edge: Edge) -> Option<Subsegment> {
        let mark = self.editor.marks[edge.index()];
        let subsegment = self.subsegments[mark.checked_sub(1)? as usize].take();
        self.free_marks.push(mark);
        self.editor.set_mark(edge, UNMARKED);
        subsegment
    }

    /// Releases a constraint, and restores the empty-circle rule there.
    pub fn remove_constraint(&mut self, edge: Edge) {
        self.release(edge);
        self.editor.legalise(&mut vec![edge], |_| false);
    }

    /// The vertex that stands for an input point. For a duplicate, that is the first point at its position.
    pub fn vertex_of(&self, point: u32) -> u32 {
        let found = self.duplicates.binary_search_by_key(&point, |duplicate| duplicate.point);
        found.map_or(point, |index| self.duplicates[index].first)
    }
}
