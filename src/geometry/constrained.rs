//! Constrained Delaunay triangulation: given edges are kept, and the empty-circle rule holds elsewhere.
//!
//! It starts from the Delaunay triangulation. To put an edge in, the edges in its way are flipped until
//! none crosses it, and the rule is then restored around it (Sloan, 1993). An edge that crosses `k`
//! others costs O(k²) at worst; on real data the whole takes little longer than the first triangulation.
//!
//! An edge is split at every vertex that lies on it. Where two edges cross, both are split at a new
//! vertex, the nearest that floating point has. That bends them a little, which may cause further
//! crossings; but a new vertex is always within the boxes of both pieces, so the splitting ends.
//! Bent edges that run together would weave through each other at every last bit, so one that passes
//! within rounding of the other's end is led through that end instead.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::crossings::cross_too_often;
use super::editor::Editor;
use super::mesh::Edge;
use super::predicates::{between, orient};
use super::{
    Bounds, INFINITY, MAX_POINTS, Point, Repeat, Triangulation, ascending, corners, delaunay, exact,
};
use crate::random::Random;
use crate::sorting::Sorting;

/// A triangulation that keeps some edges.
#[derive(Clone, Debug)]
pub struct Constrained {
    /// The given points, and after them those where edges cross.
    pub points: Vec<Point>,
    /// The triangles.
    pub triangulation: Triangulation,
    /// The pieces of the given edges, each from its lower index, sorted.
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
    builder.keep_all(builder.cut_at_vertices(edges)?)?;
    let mut kept: Vec<[u32; 2]> = builder.kept.into_keys().collect();
    kept.order();
    let Editor { points, mesh, .. } = builder.editor;
    Ok(Constrained { triangulation: Triangulation::new(mesh, builder.repeats, points.len()), points, kept })
}

/// Part of one given edge, or of several that run together.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub ends: [u32; 2],
    /// The ends of the first given edge that it is part of.
    pub source: [u32; 2],
    /// How many given edges run along it.
    pub count: u32,
    /// How many of them run from its first end to its second, less those that run back.
    pub winding: i32,
}

impl Piece {
    /// The winding, counted in the direction of these, which are the piece's ends in either order.
    pub fn winding_along(self, ends: [u32; 2]) -> i32 {
        if ends == self.ends { self.winding } else { -self.winding }
    }

    /// The same piece from its lower index to its higher.
    fn ascending(self) -> Self {
        let ends = ascending(self.ends);
        Self { ends, winding: self.winding_along(ends), ..self }
    }

    /// Takes in a piece with the same ends.
    fn merge(&mut self, other: Self) {
        self.count += other.count;
        self.winding += other.winding;
    }
}

pub(super) struct Builder {
    pub editor: Editor,
    pub repeats: Vec<Repeat>,
    /// By their ends, in ascending order.
    pub kept: FxHashMap<[u32; 2], Piece>,
    /// The vertex at which two edges were first found to cross.
    pub first_crossing: Option<u32>,
    waiting: Vec<Piece>,
    random: Random,
}

impl Builder {
    pub fn new(points: &[Point]) -> Self {
        let start = delaunay::triangulate(points);
        let repeats = start.repeats().to_vec();
        let editor = Editor::new(points.to_vec(), start.mesh);
        Self {
            editor,
            repeats,
            kept: FxHashMap::default(),
            first_crossing: None,
            waiting: Vec::new(),
            random: Random::new(0, "walk"),
        }
    }

    /// The first point at the same position.
    pub fn first_of(&self, vertex: u32) -> u32 {
        let place = self.repeats.binary_search_by_key(&vertex, |repeat| repeat.point);
        place.map_or(vertex, |place| self.repeats[place].first)
    }

    /// Splits edges at the vertices on them and merges those that run together, before any is bent.
    pub fn cut_at_vertices(&self, edges: &[[u32; 2]]) -> Result<Vec<Piece>, TooManyCrossings> {
        if cross_too_often(edges.len(), &|edge| corners(&self.editor.points, edges[edge])) {
            return Err(TooManyCrossings);
        }
        let mut pieces = Vec::with_capacity(edges.len());
        for &source in edges {
            let [mut from, to] = source.map(|end| self.first_of(end));
            while from != to {
                let reached = self.trace([from, to], |_| true);
                pieces.push(Piece { ends: [from, reached], source, count: 1, winding: 1 }.ascending());
                from = reached;
            }
        }
        pieces.order_by_key(|piece| u64::from(piece.ends[0]) << 32 | u64::from(piece.ends[1]));
        pieces.dedup_by(|later, first| {
            let same = later.ends == first.ends;
            if same {
                first.merge(*later);
            }
            same
        });
        Ok(pieces)
    }

    pub fn keep_all(&mut self, pieces: Vec<Piece>) -> Result<(), TooManyCrossings> {
        self.kept.reserve(pieces.len());
        for piece in pieces {
            self.waiting.push(piece);
            while let Some(piece) = self.waiting.pop() {
                self.keep(piece);
                if self.editor.points.len() > MAX_POINTS {
                    return Err(TooManyCrossings);
                }
            }
        }
        Ok(())
    }

    /// Puts a piece in as far as the first vertex on it, or splits it at the first kept edge in its way.
    fn keep(&mut self, piece: Piece) {
        let ([from, to], mut crossed, mut obstacle) = (piece.ends, VecDeque::new(), None);
        if from == to {
            return;
        }
        let reached = self.trace(piece.ends, |edge| {
            let ends = self.editor.mesh.ends(edge);
            crossed.push_back(ends);
            obstacle = self.kept.get(&ascending(ends)).map(|&other| (edge, other));
            obstacle.is_none()
        });
        if let Some((edge, other)) = obstacle {
            return self.split_both(piece, other, edge);
        }
        let part = Piece { ends: [from, reached], ..piece }.ascending();
        self.kept.entry(part.ends).and_modify(|earlier| earlier.merge(part)).or_insert(part);
        self.waiting.extend((reached != to).then_some(Piece { ends: [reached, to], ..piece }));
        self.clear_the_way(part.ends, crossed);
    }

    /// Walks from one vertex towards another, showing `visit` each edge crossed for as long as it agrees.
    /// Returns the first vertex on the way, or the start if it was stopped.
    fn trace(&self, [from, to]: [u32; 2], mut visit: impl FnMut(Edge) -> bool) -> u32 {
        let (editor, mesh) = (&self.editor, &self.editor.mesh);
        if editor.find([from, to]).is_some() {
            return to;
        }
        let (start, end) = (editor.point(from), editor.point(to));
        let side = |vertex: u32| {
            if vertex == INFINITY { f64::NAN } else { orient(start, end, editor.point(vertex)) }
        };
        let is_on_the_way = |vertex: u32| side(vertex) == 0.0 && between(start, editor.point(vertex), end);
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

    /// Flips the crossed edges out of the way. One of them can always be flipped.
    fn clear_the_way(&mut self, ends: [u32; 2], mut crossed: VecDeque<[u32; 2]>) {
        let ([start, end], mut moved) = (corners(&self.editor.points, ends), Vec::new());
        while let Some(pair) = crossed.pop_front() {
            let Some(edge) = self.editor.find(pair).filter(|&edge| self.editor.can_flip(edge)) else {
                crossed.push_back(pair);
                continue;
            };
            let [.., c, d] = self.editor.mesh.quad(edge);
            moved.extend(self.editor.flip(edge).into_iter().chain([Edge::first_of(edge.triangle())]));
            let [p, q] = [c, d].map(|corner| orient(start, end, self.editor.point(corner)));
            if (p < 0.0 && q > 0.0) || (p > 0.0 && q < 0.0) {
                crossed.push_back([c, d]);
            }
        }
        self.legalise(moved);
    }

    fn split_both(&mut self, piece: Piece, other: Piece, edge: Edge) {
        if let Some(vertex) = self.grazed_end(piece, other) {
            return self.wait_in_two(piece, vertex);
        } else if let Some(vertex) = self.grazed_end(other, piece) {
            self.kept.remove(&other.ends);
            self.legalise(vec![edge]);
            self.waiting.push(piece);
            return self.wait_in_two(other, vertex);
        }
        let line = |ends| corners(&self.editor.points, ends);
        let spans = |ends, point| Bounds::of_segment(line(ends)[0], line(ends)[1]).contains(point);
        // The given edges are straight, so three through one point all meet at one vertex.
        let point = exact::crossing(line(piece.source), line(other.source))
            .filter(|&point| spans(piece.ends, point) && spans(other.ends, point))
            .or_else(|| exact::crossing(line(piece.ends), line(other.ends)))
            .expect("pieces that cross are not parallel");
        self.kept.remove(&other.ends);
        let (vertex, mut suspects) = self.insert(point, edge);
        self.first_crossing.get_or_insert(vertex);
        suspects.extend(self.editor.find(other.ends));
        self.legalise(suspects);
        self.wait_in_two(piece, vertex);
        self.wait_in_two(other, vertex);
    }

    fn wait_in_two(&mut self, piece: Piece, vertex: u32) {
        let [from, to] = piece.ends;
        self.waiting.extend([[vertex, to], [from, vertex]].map(|ends| Piece { ends, ..piece }));
    }

    /// An end of `other` that a piece passes within rounding of, once any edge has been bent.
    fn grazed_end(&self, piece: Piece, other: Piece) -> Option<u32> {
        let [a, b] = corners(&self.editor.points, piece.ends);
        let (size, span) =
            (Point::new(a.x.abs().max(b.x.abs()), a.y.abs().max(b.y.abs())), Bounds::of_segment(a, b));
        let rounding = 2.0 * f64::EPSILON * (size.x * span.size().y + size.y * span.size().x);
        let grazed = |&end: &u32| {
            span.contains(self.editor.point(end)) && orient(a, b, self.editor.point(end)).abs() <= rounding
        };
        self.first_crossing.and(other.ends.into_iter().find(grazed))
    }

    /// The vertex at a point, which is added if there is none, and the edges that may have become illegal.
    fn insert(&mut self, point: Point, near: Edge) -> (u32, Vec<Edge>) {
        let edge = self.locate(point, near);
        let mut corners = self.editor.mesh.corners(edge).into_iter();
        if let Some(vertex) = corners.find(|&corner| corner != INFINITY && self.editor.point(corner) == point)
        {
            return (vertex, Vec::new());
        }
        let under =
            [edge, edge.next(), edge.previous()].into_iter().find(|&side| self.side(side, point) == 0.0);
        let vertex = self.editor.add_point(point);
        let mut suspects = self.editor.split(under.unwrap_or(edge), vertex).to_vec();
        if under.is_some() {
            // One of the three triangles has no area, and the flip removes it.
            self.waiting.extend(self.kept.remove(&ascending(self.editor.mesh.ends(suspects[0]))));
            suspects.extend(self.editor.flip(suspects[0]));
        }
        (vertex, suspects)
    }

    /// Walks to the triangle that holds a point. Outside a Delaunay triangulation a fixed rule for choosing
    /// the next side could go round in circles, so the choice is random.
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

    fn legalise(&mut self, suspects: Vec<Edge>) {
        self.editor.legalise(suspects, |ends| self.kept.contains_key(&ascending(ends)));
    }
}
