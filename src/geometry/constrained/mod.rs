//! Constrained Delaunay triangulation: given edges, the *constraints*, must be in the result, and the
//! empty-circle rule holds everywhere else.
//!
//! It starts from the Delaunay triangulation. To insert a constraint, the edges in its way are flipped until
//! none crosses it, and the rule is then restored around it (Sloan, 1993). A constraint that crosses `k`
//! edges costs O(k²) at worst; on real data the whole takes little longer than the first triangulation.
//!
//! A constraint is split into *subsegments* at every vertex that lies on it. Where two constraints cross,
//! both are split at a new vertex, rounded to the nearest point that floating point has.

mod intersections;

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::crossings::cross_too_often;
use super::mesh::Edge;
use super::mesh_editor::MeshEditor;
use super::predicates::{between, have_opposite_signs, orient};
use super::{Duplicate, INFINITY, MAX_POINTS, Point, Triangulation, ascending, corners, delaunay};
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

/// The crossings would take the number of points past [`MAX_POINTS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyCrossings;

/// The constrained Delaunay triangulation of some points and of edges between them.
///
/// # Panics
///
/// If an edge names a point that does not exist.
pub fn triangulate(points: &[Point], edges: &[[u32; 2]]) -> Result<Constrained, TooManyCrossings> {
    let mut builder = Builder::new(points);
    let subsegments = builder.split_at_vertices(edges)?;
    builder.insert_constraints(subsegments)?;
    Ok(builder.finish())
}

/// Part of one given edge, or of several that overlap there.
#[derive(Clone, Copy)]
pub(super) struct Subsegment {
    pub ends: [u32; 2],
    /// The ends of the first given edge that it is part of.
    pub source: [u32; 2],
    /// How many given edges run along it.
    pub count: u32,
    /// How many of them run from its first end to its second, less those that run back.
    pub winding: i32,
}

impl Subsegment {
    /// The winding counted in the direction of `ends`, which are this subsegment's ends in either order.
    pub fn winding_along(self, ends: [u32; 2]) -> i32 {
        if ends == self.ends { self.winding } else { -self.winding }
    }

    /// The same subsegment, from its lower index to its higher.
    fn ascending(self) -> Self {
        let ends = ascending(self.ends);
        Self { ends, winding: self.winding_along(ends), ..self }
    }

    /// Absorbs another subsegment with the same ends.
    fn merge(&mut self, other: Self) {
        self.count += other.count;
        self.winding += other.winding;
    }
}

/// A triangulation into which constraints are being inserted.
pub(super) struct Builder {
    pub editor: MeshEditor,
    /// The subsegments that are already edges of the mesh, by their ends in ascending order.
    pub constraints: FxHashMap<[u32; 2], Subsegment>,
    /// The vertex at which two constraints were first found to cross.
    pub first_crossing: Option<u32>,
    duplicates: Vec<Duplicate>,
    /// A stack of the subsegments that are still to be inserted.
    pending: Vec<Subsegment>,
    random: Random,
}

impl Builder {
    /// Starts from the Delaunay triangulation, with no constraints.
    pub fn new(points: &[Point]) -> Self {
        let start = delaunay::triangulate(points);
        let duplicates = start.duplicates().to_vec();
        Self {
            editor: MeshEditor::new(points.to_vec(), start.mesh),
            constraints: FxHashMap::default(),
            first_crossing: None,
            duplicates,
            pending: Vec::new(),
            random: Random::new(0, "walk"),
        }
    }

    /// Splits edges at the vertices on them, and merges the parts that overlap. This must come before any
    /// insertion, because a rounded crossing can bend an edge away from a vertex that was on it.
    pub fn split_at_vertices(&self, edges: &[[u32; 2]]) -> Result<Vec<Subsegment>, TooManyCrossings> {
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

    /// Makes each subsegment an edge of the mesh, or a chain of edges if others cross it.
    pub fn insert_constraints(&mut self, subsegments: Vec<Subsegment>) -> Result<(), TooManyCrossings> {
        self.constraints.reserve(subsegments.len());
        for subsegment in subsegments {
            self.pending.push(subsegment);
            while let Some(next) = self.pending.pop() {
                self.insert_constraint(next);
                if self.editor.points.len() > MAX_POINTS {
                    return Err(TooManyCrossings);
                }
            }
        }
        Ok(())
    }

    fn finish(self) -> Constrained {
        let mut constraints: Vec<[u32; 2]> = self.constraints.into_keys().collect();
        constraints.order();
        let MeshEditor { points, mesh, .. } = self.editor;
        let triangulation = Triangulation::new(mesh, self.duplicates, points.len());
        Constrained { points, triangulation, kept: constraints }
    }

    /// Inserts a subsegment as far as the first vertex on it, or splits it at the first constraint in its
    /// way. Whatever remains goes back on the stack.
    fn insert_constraint(&mut self, subsegment: Subsegment) {
        let [from, to] = subsegment.ends;
        if from == to {
            return;
        }
        let mut crossed = VecDeque::new();
        let mut obstacle = None;
        let reached = self.trace(subsegment.ends, |edge| {
            let ends = self.editor.mesh.ends(edge);
            crossed.push_back(ends);
            obstacle = self.constraints.get(&ascending(ends)).map(|&other| (edge, other));
            obstacle.is_none()
        });
        if let Some((edge, other)) = obstacle {
            return self.resolve_crossing(subsegment, other, edge);
        }
        if reached != to {
            self.pending.push(Subsegment { ends: [reached, to], ..subsegment });
        }
        let part = Subsegment { ends: [from, reached], ..subsegment }.ascending();
        self.constraints.entry(part.ends).and_modify(|earlier| earlier.merge(part)).or_insert(part);
        let suspects = self.flip_crossed_edges(part.ends, crossed);
        self.legalise(suspects);
    }

    /// Walks along the straight line from one vertex to another, and calls `visit` with each edge that it
    /// crosses. Returns the first vertex on the line, or `from` if `visit` stops the walk by returning false.
    fn trace(&self, [from, to]: [u32; 2], mut visit: impl FnMut(Edge) -> bool) -> u32 {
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

    /// Flips edges until none crosses the line between `ends`, and returns those that may now be illegal.
    /// An edge that cannot be flipped yet goes to the back of the queue; there is always another that can.
    fn flip_crossed_edges(&mut self, ends: [u32; 2], mut crossed: VecDeque<[u32; 2]>) -> Vec<Edge> {
        let [start, end] = corners(&self.editor.points, ends);
        let mut suspects = Vec::new();
        while let Some(pair) = crossed.pop_front() {
            let Some(edge) = self.editor.find_edge(pair).filter(|&edge| self.editor.can_flip(edge)) else {
                crossed.push_back(pair);
                continue;
            };
            let [.., c, d] = self.editor.mesh.quad(edge);
            suspects.extend(self.editor.flip(edge));
            // The flip leaves the new diagonal, cd, as the first side of the edge's triangle.
            suspects.push(Edge::first_of(edge.triangle()));
            let [side_of_c, side_of_d] = [c, d].map(|corner| orient(start, end, self.editor.point(corner)));
            if have_opposite_signs(side_of_c, side_of_d) {
                crossed.push_back([c, d]);
            }
        }
        suspects
    }

    /// Restores the empty-circle rule around some edges, without flipping any constraint.
    fn legalise(&mut self, suspects: Vec<Edge>) {
        self.editor.legalise(suspects, |ends| self.constraints.contains_key(&ascending(ends)));
    }

    /// The vertex that stands for an input point. For a duplicate, that is the first point at its position.
    fn vertex_of(&self, point: u32) -> u32 {
        let found = self.duplicates.binary_search_by_key(&point, |duplicate| duplicate.point);
        found.map_or(point, |index| self.duplicates[index].first)
    }
}

/// Sorts subsegments by their ends, and merges those that have the same ends.
fn merge_overlaps(subsegments: &mut Vec<Subsegment>) {
    subsegments.order_by_key(|part| u64::from(part.ends[0]) << 32 | u64::from(part.ends[1]));
    subsegments.dedup_by(|later, first| {
        let same = later.ends == first.ends;
        if same {
            first.merge(*later);
        }
        same
    });
}
