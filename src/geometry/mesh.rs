//! The half-edge mesh: triangle `t` is the half-edges `3t`, `3t + 1` and `3t + 2`, counter-clockwise.
//!
//! Beyond each hull edge lies a *ghost triangle*, whose third corner is [`INFINITY`]. So every half-edge has
//! a twin, and the hull needs no code of its own.

use rustc_hash::FxHashMap;

use super::Triangle;
use crate::sorting::Sorting;

/// The vertex at infinity, which stands in for the giant triangle of the textbooks.
pub const INFINITY: u32 = u32::MAX;

/// The index of a half-edge: one side of one triangle, directed so that the triangle is on its left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub(crate) struct Edge(u32);

impl Edge {
    /// The first side of a triangle.
    #[inline(always)]
    pub fn first_of(triangle: u32) -> Self {
        Self(3 * triangle)
    }

    /// The sides of a triangle.
    #[inline(always)]
    pub fn all_of(triangle: u32) -> [Self; 3] {
        [Self(3 * triangle), Self(3 * triangle + 1), Self(3 * triangle + 2)]
    }

    #[inline(always)]
    pub fn triangle(self) -> u32 {
        self.0 / 3
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub fn next(self) -> Self {
        Self(if self.0 % 3 == 2 { self.0 - 2 } else { self.0 + 1 })
    }

    #[inline(always)]
    pub fn previous(self) -> Self {
        Self(if self.0.is_multiple_of(3) { self.0 + 2 } else { self.0 - 1 })
    }
}

/// A half-edge stores the corner opposite it, its *apex*. A walk that enters a triangle by one side already
/// knows that side's ends, so the apex is the only corner that it has to read.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct HalfEdge {
    apex: u32,
    twin: Edge,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Mesh {
    edges: Vec<HalfEdge>,
}

impl Mesh {
    /// The mesh of vertices in order along one line: ghost triangles on both sides, and no others.
    /// Memory is reserved for `capacity` vertices in all, at two triangles (six half-edges) for each.
    pub fn of_chain(chain: &[u32], capacity: usize) -> Self {
        let mut mesh = Self { edges: Vec::with_capacity(6 * capacity) };
        let mut last: Option<(Edge, Edge)> = None;
        for pair in chain.windows(2) {
            let left = mesh.add([pair[0], pair[1], INFINITY]);
            let right = mesh.add([pair[1], pair[0], INFINITY]);
            mesh.join(left, right);
            mesh.join(left.next(), right.previous());
            match last {
                Some((last_left, last_right)) => {
                    mesh.join(last_left.next(), left.previous());
                    mesh.join(last_right.previous(), right.next());
                }
                None => mesh.join(left.previous(), right.next()),
            }
            last = Some((left, right));
        }
        mesh
    }

    /// The mesh of triangles that cover a convex region.
    pub fn of_triangles(triangles: &[Triangle]) -> Self {
        let mut mesh = Self::default();
        let mut unjoined: FxHashMap<[u32; 2], Edge> = FxHashMap::default();
        let mut add = |corners: Triangle, unjoined: &mut FxHashMap<_, _>| {
            let first = mesh.add(corners);
            for side in [first, first.next(), first.previous()] {
                let [from, to] = mesh.ends(side);
                match unjoined.remove(&[to, from]) {
                    Some(twin) => mesh.join(side, twin),
                    None => {
                        unjoined.insert([from, to], side);
                    }
                }
            }
        };
        for &triangle in triangles {
            add(triangle, &mut unjoined);
        }
        // The sides that found no twin are the hull, and each gets a ghost triangle.
        let mut hull: Vec<[u32; 2]> = unjoined.keys().copied().collect();
        hull.order();
        for [from, to] in hull {
            add([to, from, INFINITY], &mut unjoined);
        }
        mesh
    }

    #[inline(always)]
    pub fn origin(&self, edge: Edge) -> u32 {
        self.apex(edge.next())
    }

    #[inline(always)]
    pub fn target(&self, edge: Edge) -> u32 {
        self.apex(edge.previous())
    }

    #[inline(always)]
    pub fn ends(&self, edge: Edge) -> [u32; 2] {
        [self.origin(edge), self.target(edge)]
    }

    /// The corner opposite a side.
    #[inline(always)]
    pub fn apex(&self, edge: Edge) -> u32 {
        self.edges[edge.index()].apex
    }

    #[inline(always)]
    pub fn twin(&self, edge: Edge) -> Edge {
        self.edges[edge.index()].twin
    }

    /// The corners of a side's triangle, from that side's origin.
    #[inline(always)]
    pub fn corners(&self, edge: Edge) -> Triangle {
        [self.origin(edge), self.target(edge), self.apex(edge)]
    }

    /// The corners of a side's triangle, and the far corner of the triangle across that side.
    #[inline]
    pub fn quad(&self, edge: Edge) -> [u32; 4] {
        [self.origin(edge), self.target(edge), self.apex(edge), self.apex(self.twin(edge))]
    }

    pub fn edges(&self) -> impl Iterator<Item = Edge> + use<> {
        (0..self.edges.len() as u32).map(Edge)
    }

    /// The edges that leave an edge's origin, counter-clockwise from that edge.
    #[inline]
    pub fn around(&self, first: Edge) -> impl Iterator<Item = Edge> {
        std::iter::successors(Some(first), move |edge| {
            Some(self.twin(edge.previous())).filter(|&next| next != first)
        })
    }

    /// For each of `count` vertices, an edge that leaves it, or `None` if no triangle uses it.
    pub fn outgoing_edges(&self, count: usize) -> Vec<Option<Edge>> {
        let mut outgoing = vec![None; count];
        for edge in self.edges().filter(|&edge| self.apex(edge) != INFINITY) {
            outgoing[self.apex(edge) as usize] = Some(edge.previous());
        }
        outgoing
    }

    /// The vertices in use, in an order that suits the cache because most are near the one before. They are
    /// taken from the newest triangles first, since the last round of insertion made those in one pass.
    pub fn vertices_by_locality(&self, count: usize) -> Vec<u32> {
        let mut unseen = vec![true; count];
        let mut vertices = vec![0; count + 1];
        let mut found = 0;
        for side in self.edges.iter().rev() {
            // Every apex is written, but only a new one is counted. That leaves no branch to mispredict.
            vertices[found] = side.apex;
            found += usize::from(unseen.get_mut(side.apex as usize).is_some_and(std::mem::take));
        }
        vertices.truncate(found);
        vertices
    }

    /// The number of triangles, ghost triangles included.
    pub fn triangle_count(&self) -> usize {
        self.edges.len() / 3
    }

    /// The triangles, ghost triangles included, in the order in which they are stored.
    #[inline]
    pub fn all_triangles(&self) -> impl Iterator<Item = Triangle> {
        self.edges.chunks_exact(3).map(|sides| [sides[1].apex, sides[2].apex, sides[0].apex])
    }

    /// Adds a triangle, not yet joined to any other, and returns its first side.
    #[inline(always)]
    pub fn add(&mut self, [a, b, c]: Triangle) -> Edge {
        let first = Edge(self.edges.len() as u32);
        self.edges.extend_from_slice(&[c, a, b].map(|apex| HalfEdge { apex, twin: first }));
        first
    }

    /// Gives a triangle new corners and returns its three sides.
    #[inline(always)]
    pub fn replace(&mut self, triangle: u32, [a, b, c]: Triangle) -> [Edge; 3] {
        let sides = &mut self.edges[3 * triangle as usize..][..3];
        sides[0].apex = c;
        sides[1].apex = a;
        sides[2].apex = b;
        Edge::all_of(triangle)
    }

    /// Makes two half-edges each other's twin.
    #[inline(always)]
    pub fn join(&mut self, a: Edge, b: Edge) {
        self.edges[a.index()].twin = b;
        self.edges[b.index()].twin = a;
    }

    /// Whether all the vertices are on one line, so that there is no triangle but ghosts.
    pub fn is_flat(&self) -> bool {
        let is_between_ghosts = |side| self.apex(side) == INFINITY && self.apex(self.twin(side)) == INFINITY;
        self.edges.is_empty() || Edge::all_of(0).into_iter().any(is_between_ghosts)
    }

    /// Drops the last triangle, to which no other may be joined.
    pub fn pop(&mut self) {
        self.edges.truncate(self.edges.len() - 3);
    }

    /// The hull of a mesh that is not flat, as the finite side of each ghost triangle, counter-clockwise.
    pub fn hull_edges(&self) -> Vec<Edge> {
        let start = self.edges().find(|&edge| self.apex(edge) == INFINITY);
        let next =
            |edge: &Edge| Some(self.twin(edge.previous()).previous()).filter(|&next| Some(next) != start);
        std::iter::successors(start, next).collect()
    }

    /// The triangles, and the twin of each half-edge, of a mesh that is not flat, without the ghost triangles. Vertex `v`
    /// gets the number `numbers[v]`, and a side on the hull has the twin `u32::MAX`. The twins take over the
    /// mesh's own memory.
    pub fn into_arrays(mut self, numbers: &[u32]) -> (Vec<Triangle>, Vec<u32>) {
        let mut ghosts = self.hull_edges();
        for &edge in &ghosts {
            let inner = self.twin(edge);
            self.edges[inner.index()].twin = Edge(u32::MAX);
        }
        ghosts.order_by_key(|edge| std::cmp::Reverse(edge.0));
        for ghost in ghosts.into_iter().map(Edge::triangle) {
            let last = self.triangle_count() as u32 - 1;
            for (from, to) in
                Edge::all_of(last).into_iter().zip(Edge::all_of(ghost)).filter(|_| ghost != last)
            {
                self.edges[to.index()] = self.edges[from.index()];
                let twin = self.twin(to);
                self.edges.get_mut(twin.index()).into_iter().for_each(|other| other.twin = to);
            }
            self.pop();
        }
        let triangles =
            self.all_triangles().map(|corners| corners.map(|corner| numbers[corner as usize])).collect();
        let count = self.edges.len();
        let mut twins: Vec<u32> = bytemuck::allocation::cast_vec(self.edges);
        for edge in 0..count {
            twins[edge] = twins[2 * edge + 1];
        }
        twins.truncate(count);
        (triangles, twins)
    }

    /// Gives vertex `v` the number `numbers[v]`.
    pub fn renumber(&mut self, numbers: &[u32]) {
        for edge in &mut self.edges {
            edge.apex = numbers.get(edge.apex as usize).copied().unwrap_or(INFINITY);
        }
    }
}
