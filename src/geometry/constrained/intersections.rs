//! What happens where two constraints cross: both are split at a new vertex, a *Steiner point*.
//!
//! The new vertex is rounded, which bends both constraints a little and may cause further crossings. But it
//! is always within the bounding boxes of both, so the splitting ends.
//!
//! Bent constraints that nearly coincide could weave through each other at every representable point. So one
//! that passes within rounding error of the other's end is *snapped* to that end instead.

use super::{Builder, Subsegment};
use crate::geometry::mesh::Edge;
use crate::geometry::predicates::orient;
use crate::geometry::{Bounds, INFINITY, Point, ascending, corners, exact};

impl Builder {
    /// Splits a `new` subsegment, the `old` constraint that it crosses, or both. `edge` is the old one's edge
    /// in the mesh. The parts go on the stack, to be inserted afresh.
    pub(super) fn resolve_crossing(&mut self, new: Subsegment, old: Subsegment, edge: Edge) {
        if let Some(vertex) = self.snap_target(new, old) {
            self.push_halves(new, vertex);
        } else if let Some(vertex) = self.snap_target(old, new) {
            self.constraints.remove(&old.ends);
            self.legalise(vec![edge]);
            self.pending.push(new);
            self.push_halves(old, vertex);
        } else {
            let point = self.intersection(new, old);
            self.constraints.remove(&old.ends);
            let (vertex, mut suspects) = self.insert_vertex(point, edge);
            self.first_crossing.get_or_insert(vertex);
            // If the old edge is still in the mesh, it is no longer a constraint and may have to flip.
            suspects.extend(self.editor.find_edge(old.ends));
            self.legalise(suspects);
            self.push_halves(new, vertex);
            self.push_halves(old, vertex);
        }
    }

    /// Puts the two parts of a subsegment, before and after a vertex, on the stack.
    fn push_halves(&mut self, subsegment: Subsegment, vertex: u32) {
        let [from, to] = subsegment.ends;
        self.pending.push(Subsegment { ends: [vertex, to], ..subsegment });
        self.pending.push(Subsegment { ends: [from, vertex], ..subsegment });
    }

    /// An end of `other` that a subsegment passes within rounding error of. Before the first crossing nothing
    /// is bent, so nothing is snapped.
    fn snap_target(&self, subsegment: Subsegment, other: Subsegment) -> Option<u32> {
        let [a, b] = corners(&self.editor.points, subsegment.ends);
        let magnitude = Point::new(a.x.abs().max(b.x.abs()), a.y.abs().max(b.y.abs()));
        let span = Bounds::of_segment(a, b);
        // Rounding the coordinates of a point on the subsegment changes `orient` by no more than this.
        let rounding = 2.0 * f64::EPSILON * (magnitude.x * span.size().y + magnitude.y * span.size().x);
        let is_near = |&end: &u32| {
            span.contains(self.editor.point(end)) && orient(a, b, self.editor.point(end)).abs() <= rounding
        };
        self.first_crossing.and(other.ends.into_iter().find(is_near))
    }

    /// Where two subsegments cross, correctly rounded.
    fn intersection(&self, new: Subsegment, old: Subsegment) -> Point {
        let line = |ends: [u32; 2]| corners(&self.editor.points, ends);
        let spans = |ends, point| Bounds::of_segment(line(ends)[0], line(ends)[1]).contains(point);
        // The given edges are tried first. They are never bent, so three through one point meet at one
        // vertex.
        exact::crossing(line(new.source), line(old.source))
            .filter(|&point| spans(new.ends, point) && spans(old.ends, point))
            .or_else(|| exact::crossing(line(new.ends), line(old.ends)))
            .expect("pieces that cross are not parallel")
    }

    /// Returns the vertex at a point, which is added if there is none, and the edges that may now be illegal.
    fn insert_vertex(&mut self, point: Point, near: Edge) -> (u32, Vec<Edge>) {
        let edge = self.locate(point, near);
        for corner in self.editor.mesh.corners(edge) {
            if corner != INFINITY && self.editor.point(corner) == point {
                return (corner, Vec::new());
            }
        }
        let sides = [edge, edge.next(), edge.previous()];
        let side_through_point = sides.into_iter().find(|&side| self.side(side, point) == 0.0);
        let vertex = self.editor.add_point(point);
        let mut suspects = self.editor.split_triangle(side_through_point.unwrap_or(edge), vertex).to_vec();
        if side_through_point.is_some() {
            // The new triangle on that side has no area, and flipping the side removes it. If the side was a
            // constraint, it has to be inserted again.
            let ends = ascending(self.editor.mesh.ends(suspects[0]));
            if let Some(constraint) = self.constraints.remove(&ends) {
                self.pending.push(constraint);
            }
            suspects.extend(self.editor.flip(suspects[0]));
        }
        (vertex, suspects)
    }

    /// Walks to the triangle that holds a point. In a triangulation that is not Delaunay, a fixed rule for
    /// choosing the next side could go round in circles, so the choice is random (a *stochastic walk*).
    fn locate(&mut self, point: Point, mut edge: Edge) -> Edge {
        loop {
            let mut sides = [edge, edge.next(), edge.previous()];
            sides.rotate_left(self.random.below(3) as usize);
            match sides.into_iter().find(|&side| self.side(side, point) < 0.0) {
                Some(side) => edge = self.editor.mesh.twin(side),
                None => return edge,
            }
        }
    }

    /// Positive if a point is on the left of an edge. Every point is on the left of an edge to infinity.
    fn side(&self, edge: Edge, point: Point) -> f64 {
        match self.editor.mesh.ends(edge) {
            [INFINITY, _] | [_, INFINITY] => 1.0,
            [a, b] => orient(self.editor.point(a), self.editor.point(b), point),
        }
    }
}
