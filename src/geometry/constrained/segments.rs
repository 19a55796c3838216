//! Following a constraint through the mesh, and making it a chain of edges.

use super::{Cdt, TooManyCrossings};
use crate::geometry::crossings::cross_too_often;
use crate::geometry::mesh::Edge;
use crate::geometry::predicates::{between, orient};
use crate::geometry::{INFINITY, Sink, Triangle, ascending, corners};
use crate::sorting::Sorting;

/// What inserting a constraint does, in vertex indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The constraint passes through this triangle, which goes.
    Crossed(Triangle),
    /// This triangle fills a part of the cavity.
    Made(Triangle),
    /// The edge between these vertices is now a constraint. One that meets a vertex becomes several edges.
    Fixed([u32; 2]),
}

/// Part of one given edge, or of several that overlap there.
#[derive(Clone, Copy)]
pub(crate) struct Subsegment {
    pub ends: [u32; 2],
    /// The ends of the first given edge that it is part of.
    pub source: [u32; 2],
    /// How many given edges run along it.
    pub count: u32,
    /// How many of them run from its first end to its second, less those that run back.
    pub winding: i32,
}

impl Subsegment {
    /// The whole of one given edge.
    pub fn new(ends: [u32; 2]) -> Self {
        Self { ends, source: ends, count: 1, winding: 1 }
    }

    /// The winding counted in the direction of `ends`, which are this subsegment's ends in either order.
    pub fn winding_along(self, ends: [u32; 2]) -> i32 {
        if ends == self.ends { self.winding } else { -self.winding }
    }

    /// The same subsegment, from its lower index to its higher.
    pub fn ascending(self) -> Self {
        let ends = ascending(self.ends);
        Self { ends, winding: self.winding_along(ends), ..self }
    }

    /// This and another subsegment with the same ends, as one.
    pub fn merged(self, other: Self) -> Self {
        Self {
            count: self.count.saturating_add(other.count),
            winding: self.winding.wrapping_add(other.winding),
            ..self
        }
    }
}

/// A constraint is in the way.
pub(crate) struct Obstacle {
    pub edge: Edge,
    /// The part of the new constraint that has not gone in.
    pub rest: Subsegment,
}

impl Cdt {
    /// Makes a subsegment a chain of edges, from vertex to vertex along it, as far as the first constraint in its way.
    pub fn insert_constraint(
        &mut self,
        mut rest: Subsegment,
        steps: &mut impl Sink<Event>,
    ) -> Result<(), Obstacle> {
        let mut crossed = Vec::new();
        while rest.ends[0] != rest.ends[1] {
            let [from, to] = rest.ends;
            crossed.clear();
            let reached = self.trace(rest.ends, |edge| {
                crossed.push(edge);
                !self.editor.is_marked(edge)
            });
            let edge = match crossed[..] {
                [.., edge] if reached == from => return Err(Obstacle { edge, rest }),
                [] => self.editor.find_edge([from, reached]).expect("nothing lies between them"),
                _ => self.open_way(&crossed, steps),
            };
            self.constrain(edge, Subsegment { ends: [from, reached], ..rest });
            steps.report(|| Event::Fixed([from, reached]));
            rest.ends = [reached, to];
        }
        Ok(())
    }

    /// The first constraint that the line between two vertices crosses.
    pub fn first_obstacle(&self, [mut from, to]: [u32; 2]) -> Option<Edge> {
        let mut obstacle = None;
        while from != to && obstacle.is_none() {
            from = self.trace([from, to], |edge| {
                obstacle = Some(edge).filter(|&edge| self.editor.is_marked(edge));
                obstacle.is_none()
            });
        }
        obstacle
    }

    /// Splits edges at the vertices on them, and merges the parts that overlap. This must come before any
    /// insertion, because a rounded crossing can bend an edge away from a vertex that was on it.
    pub(super) fn split_at_vertices(&self, edges: &[[u32; 2]]) -> Result<Vec<Subsegment>, TooManyCrossings> {
        if cross_too_often(edges.len(), &|edge| corners(&self.editor.points, edges[edge])) {
            return Err(TooManyCrossings);
        }
        let mut subsegments = Vec::with_capacity(edges.len());
        for &source in edges {
            let [mut from, to] = source.map(|end| self.vertex_of(end));
            while from != to {
                let reached = self.trace([from, to], |_| true);
                let part = Subsegment { ends: [from, reached], source, count: 1, winding: 1 };
                subsegments.push(part.ascending());
                from = reached;
            }
        }
        merge_overlaps(&mut subsegments);
        Ok(subsegments)
    }

    /// Walks along the straight line from one vertex to another, and calls `visit` with each edge that it
    /// crosses. Returns the first vertex on the line, or `from` if `visit` stops the walk by returning false.
    pub fn trace(&self, [from, to]: [u32; 2], mut visit: impl FnMut(Edge) -> bool) -> u32 {
        let editor = &self.editor;
        let mesh = &editor.mesh;
        if editor.find_edge([from, to]).is_some() {
            return to;
        }
        let start = editor.point(from);
        let end = editor.point(to);
        // NaN fails every comparison, so the vertex at infinity is neither on the line nor beside it.
        let side = |vertex: u32| {
            if vertex == INFINITY { f64::NAN } else { orient(start, end, editor.point(vertex)) }
        };
        let is_on_the_way = |vertex: u32| side(vertex) == 0.0 && between(start, editor.point(vertex), end);
        // The line leaves `from` either along an edge or through the triangle on an edge's left.
        let leads_there = |&edge: &Edge| {
            is_on_the_way(mesh.target(edge)) || (side(mesh.target(edge)) < 0.0 && side(mesh.apex(edge)) > 0.0)
        };
        let first = editor.around(from).find(leads_there).expect("the hull holds every edge");
        if is_on_the_way(mesh.target(first)) {
            return mesh.target(first);
        }
        // Each edge crossed runs from the right of the line to its left.
        let mut crossed = first.next();
        while visit(crossed) {
            let beyond = mesh.twin(crossed);
            match side(mesh.apex(beyond)) {
                0.0 => return mesh.apex(beyond),
                side if side > 0.0 => crossed = beyond.next(),
                _ => crossed = beyond.previous(),
            }
        }
        from
    }
}

/// Sorts subsegments by their ends, and merges those that have the same ends.
fn merge_overlaps(subsegments: &mut Vec<Subsegment>) {
    subsegments.order_by_key(|part| u64::from(part.ends[0]) << 32 | u64::from(part.ends[1]));
    subsegments.dedup_by(|later, first| {
        let same = later.ends == first.ends;
        if same {
            *first = first.merged(*later);
        }
        same
    });
}
