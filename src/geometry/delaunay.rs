//! Delaunay triangulation by the algorithm of Bowyer and Watson (both 1981).
//!
//! Points are added one at a time. The triangles whose circles hold the new point are *bad*; together
//! they form a cavity that the point can see all of, and a fan of triangles from the point refills it.
//!
//! Textbooks start inside a giant triangle, and for any fixed size some inputs lose hull edges. Here one vertex
//! lies at [`INFINITY`] instead: the "circle" of a triangle that reaches it is the half-plane beyond its
//! hull edge.
//!
//! The cost is O(n log n) expected in [`Order::Spatial`] and O(n²) at worst in [`Order::Input`].
//! Of duplicate points the first is used. Collinear points give a chain of edges and no triangle.
//! Cocircular points are settled by [`encircles`].

use std::hint::select_unpredictable;

use super::mesh::{Edge, Mesh};
use super::predicates::{Lifted, between, encircles, estimate_in_circle, orient};
use super::{Duplicate, INFINITY, Ignore, Order, Point, Sink, Triangle, Triangulation};
use crate::sorting::Sorting;

/// What the algorithm does, in input indices. A triangle's corner may be [`INFINITY`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// This point's turn has come.
    Arrived(u32),
    /// The point stands where this earlier one does, so nothing changes.
    Repeats(u32),
    /// All points so far are on one line, which this point joins.
    Lined,
    /// The triangle's circle holds the point, so the triangle goes.
    Bad(Triangle),
    /// The triangle's circle does not hold the point, so the triangle stays.
    Good(Triangle),
    /// A triangle of the new fan, with the point as its last corner.
    Made(Triangle),
}

/// The Delaunay triangulation of the points.
///
/// # Panics
///
/// It may panic if a coordinate is not finite. [`crate::triangulate`] returns an error instead.
pub fn triangulate(points: &[Point]) -> Triangulation {
    triangulate_with(points, Order::Spatial, &mut Ignore)
}

/// The Delaunay triangulation, built in the given order and reporting each step.
pub fn triangulate_with(points: &[Point], order: Order, steps: &mut impl Sink<Event>) -> Triangulation {
    let mut builder = Builder::new(points, order).build(steps);
    builder.mesh.renumber(&builder.indices);
    Triangulation::new(builder.mesh, builder.duplicates, points.len())
}

/// The points in order of insertion, the input index of each, and their mesh in that numbering.
///
/// Points that are handed over are dropped before the mesh takes its memory.
pub(crate) fn in_insertion_order(points: impl AsRef<[Point]>) -> (Vec<Point>, Vec<u32>, Mesh) {
    let builder = Builder::new(points.as_ref(), Order::Spatial);
    drop(points);
    let Builder { points, indices, mesh, .. } = builder.build(&mut Ignore);
    (points, indices, mesh)
}

/// Vertices are numbered in order of insertion, which keeps neighbours close together in memory.
struct Builder {
    points: Vec<Point>,
    /// The input index of each vertex.
    indices: Vec<u32>,
    order: Order,
    mesh: Mesh,
    duplicates: Vec<Duplicate>,
    /// Where the next walk starts. It is a side of a recent triangle, and neither of its ends is at infinity.
    hint: Edge,
    /// The triangles of the cavity.
    bad: Vec<u32>,
    /// The half-edges just outside the cavity, counter-clockwise, each with the next vertex round the cavity.
    boundary: Vec<(Edge, u32)>,
    /// A stack of half-edges whose triangles have not been tested yet, each likewise with the next vertex.
    pending: Vec<(Edge, Corner)>,
}

/// A vertex with its offset from the point that is being added, which several circle tests can share.
#[derive(Clone, Copy)]
struct Corner {
    vertex: u32,
    lifted: Lifted,
}

impl Builder {
    fn build(mut self, steps: &mut impl Sink<Event>) -> Self {
        let collinear = self.start_with_line(steps);
        for vertex in collinear..self.points.len() as u32 {
            self.insert(vertex, steps);
        }
        self
    }

    fn new(points: &[Point], order: Order) -> Self {
        let indices = order.arrange(points);
        Self {
            points: indices.iter().map(|&index| points[index as usize]).collect(),
            indices,
            order,
            mesh: Mesh::default(),
            duplicates: Vec::new(),
            hint: Edge::first_of(0),
            bad: Vec::new(),
            boundary: Vec::new(),
            pending: Vec::new(),
        }
    }

    /// Adds one point and restores the empty-circle rule around it.
    #[inline]
    fn insert(&mut self, vertex: u32, steps: &mut impl Sink<Event>) {
        steps.report(|| Event::Arrived(self.index(vertex)));
        let point = self.point(vertex);
        let start = self.locate(point);
        let mut corners = self.mesh.corners(start).into_iter();
        if let Some(first) = corners.find(|&corner| corner != INFINITY && self.point(corner) == point) {
            return self.note_duplicate(vertex, first, steps);
        }
        let shortcut = self.collect_cavity(start, vertex, steps);
        self.fill_cavity(vertex, steps);
        self.hint = shortcut.unwrap_or(self.hint);
    }

    /// Walks towards a point, always crossing a side that has the point beyond it, and returns a side of
    /// the triangle that holds it. Outside the hull, that is a ghost triangle whose hull edge faces it.
    #[inline]
    fn locate(&self, point: Point) -> Edge {
        let mut entry = self.hint;
        let [mut a, mut b] = [self.mesh.origin(entry), self.mesh.target(entry)].map(|end| self.point(end));
        let side = orient(a, b, point);
        if side < 0.0 || (side == 0.0 && self.mesh.apex(entry) == INFINITY) {
            entry = self.mesh.twin(entry);
            (a, b) = (b, a);
        }
        // The walk enters each triangle by the side ab, and the point is never on the right of that side.
        loop {
            let apex = self.mesh.apex(entry);
            if apex == INFINITY {
                return entry;
            }
            let c = self.point(apex);
            if orient(b, c, point) < 0.0 {
                entry = self.mesh.twin(entry.next());
                a = c;
            } else if orient(c, a, point) < 0.0 {
                entry = self.mesh.twin(entry.previous());
                b = c;
            } else {
                return entry;
            }
        }
    }

    /// Spreads from the triangle that holds the point to every bad one. The cavity has no vertex inside,
    /// so its triangles form a tree: none is reached twice, and the boundary comes out in order.
    ///
    /// In the spatial order, it returns the side of the boundary that is on the way to the next point.
    #[inline]
    fn collect_cavity(&mut self, start: Edge, vertex: u32, steps: &mut impl Sink<Event>) -> Option<Edge> {
        steps.report(|| Event::Bad(self.input_triangle(start)));
        self.bad.clear();
        self.boundary.clear();
        self.bad.push(start.triangle());
        let points = &self.points[..];
        let mesh = &self.mesh;
        let point = self.point(vertex);
        let next = points.get(vertex as usize + 1).filter(|_| self.order == Order::Spatial);
        let onwards = next.map_or(Point::default(), |&next| next - point);
        let mut shortcut = start;
        let opposite = |side: Edge| {
            let vertex = mesh.apex(side);
            // The vertex at infinity gets NaN, which makes the estimate fail and leaves the test to `is_bad`.
            let nowhere = &Point::new(f64::NAN, f64::NAN);
            Corner { vertex, lifted: Lifted::of(*points.get(vertex as usize).unwrap_or(nowhere) - point) }
        };
        // The cavity's boundary runs from `from` to `to`, and `side` is the half-edge just outside it there.
        let mut side = mesh.twin(start);
        let mut from = opposite(start.next());
        let mut to = opposite(start.previous());
        self.pending
            .extend([(mesh.twin(start.previous()), from), (mesh.twin(start.next()), opposite(start))]);
        loop {
            let apex = opposite(side);
            let estimate = estimate_in_circle([to.lifted, from.lifted, apex.lifted]);
            if estimate.map_or_else(|| self.is_bad(side, vertex), |determinant| determinant > 0.0) {
                steps.report(|| Event::Bad(self.input_triangle(side)));
                self.bad.push(side.triangle());
                self.pending.push((mesh.twin(side.previous()), to));
                side = mesh.twin(side.next());
                to = apex;
            } else {
                steps.report(|| Event::Good(self.input_triangle(side)));
                self.boundary.push((side, to.vertex));
                let is_on_the_way =
                    (onwards.cross(from.lifted.0) <= 0.0) & (onwards.cross(to.lifted.0) > 0.0);
                shortcut = select_unpredictable(is_on_the_way, side, shortcut);
                let Some(next) = self.pending.pop() else { return (shortcut != start).then_some(shortcut) };
                from = to;
                (side, to) = next;
            }
        }
    }

    /// Whether the circle of a side's triangle holds a vertex, decided exactly.
    #[cold]
    fn is_bad(&self, side: Edge, vertex: u32) -> bool {
        match self.mesh.corners(side) {
            [a, b, INFINITY] | [b, INFINITY, a] | [INFINITY, a, b] => {
                // A ghost triangle's "circle" is the half-plane beyond its hull edge, and that edge itself.
                let a = self.point(a);
                let b = self.point(b);
                let point = self.point(vertex);
                let side = orient(a, b, point);
                side > 0.0 || (side == 0.0 && between(a, point, b))
            }
            [a, b, c] => encircles([self.point(a), self.point(b), self.point(c), self.point(vertex)], || {
                [a, b, c, vertex].map(|corner| self.index(corner))
            }),
        }
    }

    /// Joins the point to each side of the boundary. The fan has two more triangles than the cavity had, and
    /// takes over its slots.
    #[inline]
    fn fill_cavity(&mut self, vertex: u32, steps: &mut impl Sink<Event>) {
        let added = [(); 2].map(|()| self.mesh.add([vertex; 3]).triangle());
        self.bad.extend(added);
        // A spoke is an edge to the new vertex. The fan is a closed ring, so the first triangle is joined to
        // the spoke that the last one will have.
        let (_, mut from) = self.boundary[self.boundary.len() - 1];
        let [_, mut spoke, _] = Edge::all_of(added[1]);
        for (&slot, &(outer, to)) in self.bad.iter().zip(&self.boundary) {
            let [base, inward, outward] = self.mesh.replace(slot, [from, to, vertex]);
            self.mesh.join(base, outer);
            self.mesh.join(outward, spoke);
            steps.report(|| Event::Made([from, to, vertex].map(|corner| self.index(corner))));
            from = to;
            spoke = inward;
        }
        self.hint = if from == INFINITY { spoke.next() } else { spoke };
    }

    /// Takes the first points for as long as they are on one line, and returns how many it took.
    fn start_with_line(&mut self, steps: &mut impl Sink<Event>) -> u32 {
        let Some(&first) = self.points.first() else { return 0 };
        let second = self.points.iter().copied().find(|&p| p != first).unwrap_or(first);
        let count = self.points.iter().take_while(|&&p| orient(first, second, p) == 0.0).count() as u32;

        let mut chain: Vec<u32> = (0..count).collect();
        chain.order_by(|&a, &b| self.point(a).cmp_xy(self.point(b)));
        // For each vertex, this will hold the first one at the same position.
        let mut firsts: Vec<u32> = (0..count).collect();
        chain.dedup_by(|later, earlier| {
            let is_duplicate = self.point(*later) == self.point(*earlier);
            if is_duplicate {
                firsts[*later as usize] = *earlier;
            }
            is_duplicate
        });
        for (vertex, first) in (0..).zip(firsts) {
            steps.report(|| Event::Arrived(self.index(vertex)));
            if first == vertex {
                steps.report(|| Event::Lined);
            } else {
                self.note_duplicate(vertex, first, steps);
            }
        }
        self.mesh = Mesh::of_chain(&chain, self.points.len());
        count
    }

    fn note_duplicate(&mut self, vertex: u32, first: u32, steps: &mut impl Sink<Event>) {
        steps.report(|| Event::Repeats(self.index(first)));
        self.duplicates.push(Duplicate { point: self.index(vertex), first: self.index(first) });
    }

    #[inline(always)]
    fn point(&self, vertex: u32) -> Point {
        self.points[vertex as usize]
    }

    /// A vertex's index in the input, which is the number that events and results use.
    #[inline]
    fn index(&self, vertex: u32) -> u32 {
        self.indices.get(vertex as usize).copied().unwrap_or(INFINITY)
    }

    /// The corners of a side's triangle, as input indices.
    fn input_triangle(&self, side: Edge) -> Triangle {
        self.mesh.corners(side).map(|corner| self.index(corner))
    }
}
