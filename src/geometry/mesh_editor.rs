//! Local changes to a finished mesh, such as flipping an edge and splitting a triangle.

use super::mesh::{Edge, Mesh};
use super::predicates::{encircles, orient};
use super::{INFINITY, Point, corners};

/// A mesh with its points, in which an edge can be found by its ends.
#[derive(Clone)]
pub(crate) struct MeshEditor {
    pub points: Vec<Point>,
    pub mesh: Mesh,
    /// For each vertex of the mesh, an edge that leaves it.
    outgoing: Vec<Option<Edge>>,
    /// For each half-edge, a number that stays with its edge. A marked edge is never flipped.
    pub marks: Vec<u32>,
}

/// The mark of an edge that is free to change.
pub const UNMARKED: u32 = 0;

impl MeshEditor {
    pub fn new(points: Vec<Point>, mesh: Mesh) -> Self {
        let marks = vec![UNMARKED; 3 * mesh.triangle_count()];
        Self { outgoing: mesh.outgoing_edges(points.len()), marks, points, mesh }
    }

    #[inline]
    pub fn point(&self, vertex: u32) -> Point {
        self.points[vertex as usize]
    }

    pub fn add_point(&mut self, point: Point) -> u32 {
        self.points.push(point);
        self.outgoing.push(None);
        self.points.len() as u32 - 1
    }

    /// Takes back a point that never became a vertex.
    pub fn drop_last_point(&mut self) {
        self.points.pop();
        self.outgoing.pop();
    }

    #[inline]
    pub fn is_marked(&self, edge: Edge) -> bool {
        self.marks[edge.index()] != UNMARKED
    }

    /// Marks both halves of an edge.
    #[inline]
    pub fn set_mark(&mut self, edge: Edge, mark: u32) {
        self.marks[edge.index()] = mark;
        self.marks[self.mesh.twin(edge).index()] = mark;
    }

    /// Joins two half-edges into an edge that has no mark.
    #[inline]
    pub fn join(&mut self, a: Edge, b: Edge) {
        self.mesh.join(a, b);
        self.marks[a.index()] = UNMARKED;
        self.marks[b.index()] = UNMARKED;
    }

    /// Adds a triangle, not yet joined to any other, and returns its first side.
    #[inline]
    pub fn add_triangle(&mut self, corners: [u32; 3]) -> Edge {
        self.marks.extend([UNMARKED; 3]);
        self.mesh.add(corners)
    }

    /// Drops a triangle that no other is joined to. The last one takes its place.
    pub fn drop_triangle(&mut self, triangle: u32) {
        let last = self.mesh.triangle_count() as u32 - 1;
        if triangle != last {
            let outer = Edge::all_of(last).map(|side| self.mesh.twin(side));
            let sides = self.mesh.replace(triangle, self.mesh.corners(Edge::first_of(last)));
            self.attach(sides, outer);
        }
        self.mesh.pop();
        self.marks.truncate(3 * last as usize);
    }

    /// An edge that leaves a vertex, if any does.
    #[inline]
    pub fn outgoing(&self, vertex: u32) -> Option<Edge> {
        self.outgoing.get(vertex as usize).copied().flatten()
    }

    #[inline]
    pub fn set_outgoing(&mut self, vertex: u32, edge: Option<Edge>) {
        if let Some(outgoing) = self.outgoing.get_mut(vertex as usize) {
            *outgoing = edge;
        }
    }

    /// The edges that leave a vertex, counter-clockwise.
    #[inline]
    pub fn around(&self, vertex: u32) -> impl Iterator<Item = Edge> {
        let first = self.outgoing(vertex);
        let next =
            move |edge: &Edge| Some(self.mesh.twin(edge.previous())).filter(|&next| Some(next) != first);
        std::iter::successors(first, next)
    }

    /// The edge from one vertex to another. The search goes round both at once, so it is quick unless both
    /// have many edges.
    pub fn find_edge(&self, [from, to]: [u32; 2]) -> Option<Edge> {
        self.around(from).zip(self.around(to)).find_map(|(out, back)| {
            if self.mesh.target(out) == to {
                Some(out)
            } else if self.mesh.target(back) == from {
                Some(self.mesh.twin(back))
            } else {
                None
            }
        })
    }

    /// Whether the two triangles at an edge form a strictly convex shape, whose other diagonal is inside it.
    pub fn can_flip(&self, edge: Edge) -> bool {
        let quad = self.mesh.quad(edge);
        !quad.contains(&INFINITY) && {
            let [a, b, c, d] = corners(&self.points, quad);
            orient(c, a, d) > 0.0 && orient(d, b, c) > 0.0
        }
    }

    /// Whether an edge breaks the empty-circle rule. A hull edge never does. An edge to infinity does where
    /// the hull is concave, so that flipping it fills the dent.
    pub fn is_illegal(&self, edge: Edge) -> bool {
        match self.mesh.quad(edge) {
            [.., INFINITY] | [.., INFINITY, _] => false,
            [INFINITY, a, b, far] | [b, INFINITY, a, far] => {
                orient(self.point(a), self.point(b), self.point(far)) > 0.0
            }
            quad => encircles(corners(&self.points, quad), || quad),
        }
    }

    /// Replaces the edge ab by cd, and returns the four sides round it.
    ///
    /// ```text
    ///     c             c
    ///    / \           /|\
    ///   a---b   to    a | b
    ///    \ /           \|/
    ///     d             d
    /// ```
    pub fn flip(&mut self, edge: Edge) -> [Edge; 4] {
        let twin = self.mesh.twin(edge);
        let [a, b, c, d] = self.mesh.quad(edge);
        let outer =
            [edge.previous(), twin.next(), twin.previous(), edge.next()].map(|side| self.mesh.twin(side));
        let [dc, ca, ad] = self.mesh.replace(edge.triangle(), [d, c, a]);
        let [cd, db, bc] = self.mesh.replace(twin.triangle(), [c, d, b]);
        self.join(dc, cd);
        self.attach([ca, ad, db, bc], outer)
    }

    /// Splits an edge's triangle into three at a vertex. Returns the old triangle's sides, that edge first.
    pub fn split_triangle(&mut self, edge: Edge, vertex: u32) -> [Edge; 3] {
        let [a, b, c] = self.mesh.corners(edge);
        let outer = [edge, edge.next(), edge.previous()].map(|side| self.mesh.twin(side));
        let [first, ..] = self.mesh.replace(edge.triangle(), [a, b, vertex]);
        let sides = [first, self.add_triangle([b, c, vertex]), self.add_triangle([c, a, vertex])];
        for k in 0..3 {
            self.join(sides[k].next(), sides[(k + 1) % 3].previous());
        }
        self.outgoing[vertex as usize] = Some(first.previous());
        self.attach(sides, outer)
    }

    /// Flips each illegal edge among the suspects, whereupon the four sides round it become suspects too
    /// (Lawson, 1977). An edge is left alone if it is marked, or if `is_fixed` is true of its ends.
    pub fn legalise(&mut self, suspects: &mut Vec<Edge>, is_fixed: impl Fn([u32; 2]) -> bool) {
        self.legalise_where(suspects, |mesh, edge| !is_fixed(mesh.ends(edge)));
    }

    /// The same, for the edges that `may_flip`.
    #[inline]
    pub fn legalise_where(&mut self, suspects: &mut Vec<Edge>, may_flip: impl Fn(&Mesh, Edge) -> bool) {
        while let Some(edge) = suspects.pop() {
            if may_flip(&self.mesh, edge) && !self.is_marked(edge) && self.is_illegal(edge) {
                suspects.extend(self.flip(edge));
            }
        }
    }

    /// Joins the sides of new triangles to their twins in the rest of the mesh, and returns the sides.
    #[inline]
    pub fn attach<const N: usize>(&mut self, sides: [Edge; N], outer: [Edge; N]) -> [Edge; N] {
        for (side, outer) in sides.into_iter().zip(outer) {
            self.mesh.join(side, outer);
            self.marks[side.index()] = self.marks[outer.index()];
            self.set_outgoing(self.mesh.origin(side), Some(side));
        }
        sides
    }
}
