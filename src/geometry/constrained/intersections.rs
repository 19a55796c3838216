//! What happens where two constraints cross: both are split at a new vertex, a *Steiner point*.
//!
//! The new vertex is rounded, which bends both constraints a little and may cause further crossings. But it
//! is always within the bounding boxes of both, so the splitting ends.
//!
//! Bent constraints that nearly coincide could weave through each other at every representable point. So one
//! that passes within rounding error of the other's end is *snapped* to that end instead.

use super::segments::Obstacle;
use super::{Cdt, Place, Subsegment, TooManyCrossings};
use crate::geometry::mesh::Edge;
use crate::geometry::predicates::orient;
use crate::geometry::{Bounds, Ignore, MAX_POINTS, Point, corners, exact};

/// The parts of a subsegment after and before a vertex, in the order in which they go on a stack.
fn halves(subsegment: Subsegment, vertex: u32) -> [Subsegment; 2] {
    let [from, to] = subsegment.ends;
    [[vertex, to], [from, vertex]].map(|ends| Subsegment { ends, ..subsegment })
}

impl Cdt {
    /// Makes a subsegment a chain of edges, and splits whatever crosses it.
    pub(super) fn insert_across_others(&mut self, subsegment: Subsegment) -> Result<(), TooManyCrossings> {
        let mut pending = vec![subsegment];
        while let Some(next) = pending.pop() {
            if let Err(Obstacle { edge, rest }) = self.insert_constraint(next, &mut Ignore) {
                self.resolve_crossing(rest, edge, &mut pending);
                if self.editor.points.len() > MAX_POINTS {
                    return Err(TooManyCrossings);
                }
            }
        }
        Ok(())
    }

    /// Splits a `new` subsegment, the constraint at an edge that it crosses, or both. The parts go on the stack,
    /// to be inserted afresh.
    fn resolve_crossing(&mut self, new: Subsegment, edge: Edge, pending: &mut Vec<Subsegment>) {
        let old = *self.constraint(edge).expect("only a constraint is an obstacle");
        if let Some(vertex) = self.snap_target(new, old) {
            return pending.extend(halves(new, vertex));
        }
        self.remove_constraint(edge);
        if let Some(vertex) = self.snap_target(old, new) {
            pending.push(new);
            return pending.extend(halves(old, vertex));
        }
        let point = self.intersection(new, old);
        // The edge may have flipped, but its triangle is still close by.
        let vertex = match self.locate(point, edge) {
            Place::Vertex(vertex) => vertex,
            place => {
                // A third constraint through the point is split when it is inserted again.
                if let Place::Edge(edge) = place {
                    pending.extend(self.release(edge));
                }
                let vertex = self.editor.add_point(point);
                self.insert_vertex(vertex, place);
                vertex
            }
        };
        self.first_crossing.get_or_insert(vertex);
        pending.extend(halves(new, vertex));
        pending.extend(halves(old, vertex));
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
}
