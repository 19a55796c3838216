//! Quality meshing by Delaunay refinement (Ruppert, 1995).
//!
//! The input's edges are *segments*, and a vertex *encroaches* on one if it is inside the circle that has the segment
//! as its diameter. An encroached segment is split in the middle. Once there is none, a *poor* triangle, one that is
//! too thin or too large, is removed by adding its circumcentre. If that centre would encroach, the segment is split
//! instead. This is sure to end for angles up to 20.7°, and in practice does up to about 33°.
//!
//! No vertex can mend a sharp corner of the input, and splitting near one could go on for ever. So segments that
//! leave such a corner are split on concentric circles round it, and a thin triangle across it is left as it is
//! (Shewchuk, 2002; Miller, Pav and Walkington, 2003).
//!
//! Triangles outside the region are kept only so that the mesh stays closed. Their shape is never looked at.

mod queue;
mod region;

use queue::PoorTriangles;
pub(crate) use region::Outline;

use super::constrained::{Cdt, TooManyCrossings};
use super::mesh::Edge;
use super::predicates::orient;
use super::{Bounds, Circle, MAX_POINTS, MIN_COORDINATE, Point, Sink, Triangle, corners};

/// The largest bound on angles, in degrees, that refinement can be relied on to reach.
pub(crate) const MAX_ANGLE: f64 = 33.0;
/// An edge is not made shorter than this part of the largest coordinate, below which rounding would rule.
const RESOLUTION: f64 = 1e-12;

/// What the algorithm does. It begins by reporting each triangle as `Made` and each segment as `Segment`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Segment([u32; 2]),
    /// This triangle is to go, by adding this centre.
    Poor(Triangle, Point),
    /// This segment is split, because of a vertex or a centre at this point.
    Encroached([u32; 2], Point),
    Added(u32),
    Removed(Triangle),
    Made(Triangle),
}

pub(crate) struct Refinement {
    /// The given points, then those where edges cross, and then the new ones.
    pub points: Vec<Point>,
    pub triangles: Vec<Triangle>,
    /// The pieces of the input's edges and of the outline.
    pub segments: Vec<[u32; 2]>,
}

/// The mesh would have more than [`MAX_POINTS`].
pub(crate) struct TooManyPoints;

impl From<TooManyCrossings> for TooManyPoints {
    fn from(_: TooManyCrossings) -> Self {
        Self
    }
}

/// A mesh with no angle under `angle` degrees and no area over `area`, except at sharp corners of the input.
pub(crate) fn refine(
    points: &[Point],
    edges: &[[u32; 2]],
    outline: Outline,
    [angle, area]: [f64; 2],
    steps: &mut impl Sink<Event>,
) -> Result<Refinement, TooManyPoints> {
    let (cdt, inside) = region::triangulated(points, edges, outline)?;
    let mut refiner = Refiner::new(cdt, inside, angle, area);
    refiner.survey(steps)?;
    loop {
        if refiner.cdt.editor.points.len() > MAX_POINTS {
            return Err(TooManyPoints);
        } else if let Some((segment, intruder)) = refiner.encroached.pop() {
            refiner.split_segment(segment, intruder, steps);
        } else if let Some(shortest) = refiner.poor.pop(&refiner.cdt.editor.mesh) {
            refiner.split_triangle(shortest, steps);
        } else {
            return Ok(refiner.finish());
        }
    }
}

struct Refiner {
    cdt: Cdt,
    /// Whether each triangle is in the region.
    inside: Vec<bool>,
    /// Whether two segments meet at less than a right angle at each vertex of the input.
    is_sharp: Vec<bool>,
    /// For each vertex that splits a segment of the input, that segment.
    hosts: Vec<Option<[u32; 2]>>,
    /// Segments to be split, each with the point that encroaches on it.
    encroached: Vec<([u32; 2], Point)>,
    poor: PoorTriangles,
    least_sine_squared: f64,
    most_area: f64,
    least_length_squared: f64,
}

/// Whether a point is inside the circle on a segment. From there, the segment spans more than a right angle.
fn encroaches(point: Point, [a, b]: [Point; 2]) -> bool {
    (a - point).dot(b - point) < 0.0
}

impl Refiner {
    fn new(mut cdt: Cdt, inside: Vec<bool>, angle: f64, area: f64) -> Self {
        cdt.constraints_mut().for_each(|segment| segment.source = segment.ends);
        let magnitude = Bounds::around(cdt.editor.points.iter().copied()).map_or(0.0, Bounds::magnitude);
        // The margin keeps an angle that is measured in another way from rounding to just under the bound.
        let sine = libm::sin(angle.to_radians()) * (1.0 + 1e-9);
        let least_length = (RESOLUTION * magnitude).max(1e3 * MIN_COORDINATE);
        Self {
            is_sharp: region::sharp_corners(&cdt),
            hosts: vec![None; cdt.editor.points.len()],
            cdt,
            inside,
            encroached: Vec::new(),
            poor: PoorTriangles::default(),
            least_sine_squared: sine * sine,
            most_area: area,
            least_length_squared: least_length * least_length,
        }
    }

    fn triangles(&self) -> impl Iterator<Item = Triangle> {
        self.cdt
            .editor
            .mesh
            .all_triangles()
            .zip(&self.inside)
            .filter_map(|(corners, inside)| inside.then_some(corners))
    }

    /// Inspects every triangle. An area that cannot be reached is refused at once.
    fn survey(&mut self, steps: &mut impl Sink<Event>) -> Result<(), TooManyPoints> {
        let shapes = self.triangles().map(|triangle| corners(&self.cdt.editor.points, triangle));
        let area: f64 = shapes.map(|[a, b, c]| orient(a, b, c) / 2.0).sum();
        // A mesh has at most two triangles for each point.
        if area / self.most_area > 2.0 * MAX_POINTS as f64 {
            return Err(TooManyPoints);
        }
        self.cdt.constraints().for_each(|segment| steps.report(|| Event::Segment(segment.ends)));
        (0..self.inside.len() as u32).for_each(|triangle| self.inspect(triangle, steps));
        Ok(())
    }

    /// Queues a new triangle if it is poor. If angles matter, it also queues any segment among its sides that its far
    /// corner encroaches on.
    #[inline]
    fn inspect(&mut self, triangle: u32, steps: &mut impl Sink<Event>) {
        if !self.inside[triangle as usize] {
            return;
        }
        let editor = &self.cdt.editor;
        let sides = Edge::all_of(triangle);
        let vertices = editor.mesh.corners(sides[0]);
        steps.report(|| Event::Made(vertices));
        let [a, b, c] = corners(&editor.points, vertices);
        let [ab, bc, ca] = [a.distance_squared(b), b.distance_squared(c), c.distance_squared(a)];
        let least = ab.min(bc).min(ca);
        let doubled_area = (b - a).cross(c - a);
        // A triangle that is only as high as rounding could never be mended.
        if doubled_area * doubled_area < self.least_length_squared * ab.max(bc).max(ca) {
            return;
        }
        for (side, [from, to, apex]) in sides.into_iter().zip([[a, b, c], [b, c, a], [c, a, b]]) {
            if self.least_sine_squared > 0.0 && editor.is_marked(side) && encroaches(apex, [from, to]) {
                self.encroached.push((editor.mesh.ends(side), apex));
            }
        }
        // The smallest angle is between the two longer sides, and its sine is the doubled area over their lengths.
        let is_thin =
            doubled_area * doubled_area < self.least_sine_squared * (ab * bc).max(bc * ca).max(ca * ab);
        let is_large = doubled_area > 2.0 * self.most_area;
        if is_thin || is_large {
            let shortest = sides[if least == ab { 0 } else { 1 + usize::from(least != bc) }];
            if is_large || (least > self.least_length_squared && !self.spans_sharp_corner(shortest)) {
                self.poor.push(shortest, editor.mesh.corners(shortest), least);
            }
        }
    }

    /// Whether an edge joins two segments that meet at under 60°, at equal distances from where they meet.
    fn spans_sharp_corner(&self, edge: Edge) -> bool {
        let ends = self.cdt.editor.mesh.ends(edge);
        let [Some(first), Some(second)] = ends.map(|end| self.hosts[end as usize]) else { return false };
        first.into_iter().filter(|corner| first != second && second.contains(corner)).any(|corner| {
            let [corner, p, q] = corners(&self.cdt.editor.points, [corner, ends[0], ends[1]]);
            let [to_p, to_q] = [p, q].map(|end| corner.distance_squared(end));
            (to_p - to_q).abs() < 0.002 * to_p && p.distance_squared(q) < to_p
        })
    }

    /// Adds the circumcentre of a side's triangle, or else splits the segments that it would encroach on.
    fn split_triangle(&mut self, shortest: Edge, steps: &mut impl Sink<Event>) {
        let triangle = self.cdt.editor.mesh.corners(shortest);
        let shape = corners(&self.cdt.editor.points, triangle);
        let centre = Circle::centre_of(shape).flushed();
        steps.report(|| Event::Poor(triangle, centre));
        let in_the_way = match self.walk(shortest, centre) {
            Err(segment) => vec![self.cdt.editor.mesh.ends(segment)],
            Ok(edge) => {
                let vertex = self.cdt.editor.add_point(centre);
                self.cdt.cavity.clear();
                self.cdt.dig(&[edge, edge.next(), edge.previous()], vertex);
                let editor = &self.cdt.editor;
                let is_encroached = |&&(outer, ends): &&(Edge, [u32; 2])| {
                    editor.is_marked(outer) && encroaches(centre, corners(&editor.points, ends))
                };
                let segments: Vec<_> =
                    self.cdt.cavity.rim.iter().filter(is_encroached).map(|side| side.1).collect();
                if segments.is_empty() && self.sees_rim(centre, 0) {
                    self.report_cavity(vertex, steps);
                    self.cdt.fill_with_fan(vertex);
                    return self.adopt_fan(None, |_| true, steps);
                }
                self.cdt.editor.drop_last_point();
                segments
            }
        };
        // The triangle gets another turn only if something has changed, or this would never end.
        if in_the_way.into_iter().fold(false, |any, segment| self.split_segment(segment, centre, steps) | any)
        {
            self.poor.push(shortest, triangle, shape[0].distance_squared(shape[1]));
        }
    }

    /// Walks to the triangle that holds a point, or to the segment that hides it.
    fn walk(&self, start: Edge, point: Point) -> Result<Edge, Edge> {
        let editor = &self.cdt.editor;
        let mut edge = start;
        loop {
            let is_beyond = |&side: &Edge| {
                let [a, b] = corners(&editor.points, editor.mesh.ends(side));
                orient(a, b, point) < 0.0
            };
            // The centre is never beyond the shortest side, nor behind a side that the walk has crossed.
            match [edge.next(), edge.previous()].into_iter().find(is_beyond) {
                None => return Ok(edge),
                Some(side) if editor.is_marked(side) => return Err(side),
                Some(side) => edge = editor.mesh.twin(side),
            }
        }
    }

    /// Returns whether the segment was still there, and could be split.
    fn split_segment(&mut self, ends: [u32; 2], intruder: Point, steps: &mut impl Sink<Event>) -> bool {
        let Some(edge) = self.cdt.editor.find_edge(ends) else { return false };
        let Some(host) = self.cdt.constraint(edge).map(|segment| segment.source) else { return false };
        let Some(point) = self.splitting_point(ends) else { return false };
        let vertex = self.cdt.editor.add_point(point);
        self.cdt.cavity.clear();
        let halves = [edge, self.cdt.editor.mesh.twin(edge)];
        let is_inside = halves.map(|half| self.inside[half.triangle() as usize]);
        let mut first_half = 0;
        for (half, is_inside) in halves.into_iter().zip(is_inside) {
            let sides = [half.next(), half.previous()];
            first_half = self.cdt.cavity.rim.len();
            if is_inside {
                self.cdt.dig(&sides, vertex);
            } else {
                let mesh = &self.cdt.editor.mesh;
                self.cdt.cavity.triangles.push(half.triangle());
                self.cdt.cavity.rim.extend(sides.map(|side| (mesh.twin(side), mesh.ends(side))));
            }
            if is_inside && !self.sees_rim(point, first_half) {
                self.cdt.editor.drop_last_point();
                return false;
            }
        }
        steps.report(|| Event::Encroached(ends, intruder));
        self.report_cavity(vertex, steps);
        self.cdt.split_with_fan(edge, vertex, first_half);
        self.adopt_fan(Some(host), |place| is_inside[usize::from(place >= first_half)], steps);
        true
    }

    /// The middle of a segment. Next to a sharp corner, it is the nearest power of two from that corner.
    fn splitting_point(&self, ends: [u32; 2]) -> Option<Point> {
        let [a, b] = corners(&self.cdt.editor.points, ends);
        let length = a.distance(b);
        let on_shell = || libm::exp2(libm::floor(libm::log2(length / 1.5))) / length;
        let point = match ends.map(|end| self.is_sharp.get(end as usize) == Some(&true)) {
            [true, false] => a.towards(b, on_shell()),
            [false, true] => b.towards(a, on_shell()),
            _ => (a + b) * 0.5,
        };
        (length * length > self.least_length_squared).then(|| point.flushed())
    }

    /// Whether a point is strictly inside the cavity's sides, from some place on. Rounding can put it outside.
    fn sees_rim(&self, point: Point, start: usize) -> bool {
        let sides = self.cdt.cavity.rim[start..].iter();
        sides.map(|side| corners(&self.cdt.editor.points, side.1)).all(|[a, b]| orient(a, b, point) > 0.0)
    }

    fn report_cavity(&self, vertex: u32, steps: &mut impl Sink<Event>) {
        steps.report(|| Event::Added(vertex));
        for &triangle in self.cdt.cavity.triangles.iter().filter(|&&triangle| self.inside[triangle as usize])
        {
            steps.report(|| Event::Removed(self.cdt.editor.mesh.corners(Edge::first_of(triangle))));
        }
    }

    /// Takes note of a new vertex and its triangles. `is_inside` is asked about each place in the fan.
    fn adopt_fan(
        &mut self,
        host: Option<[u32; 2]>,
        is_inside: impl Fn(usize) -> bool,
        steps: &mut impl Sink<Event>,
    ) {
        self.hosts.push(host);
        self.inside.extend([false; 2]);
        for place in 0..self.cdt.cavity.triangles.len() {
            let triangle = self.cdt.cavity.triangles[place];
            self.inside[triangle as usize] = is_inside(place);
            self.inspect(triangle, steps);
        }
    }

    fn finish(self) -> Refinement {
        let segments = self.cdt.constraints().map(|segment| segment.ends).collect();
        Refinement { triangles: self.triangles().collect(), segments, points: self.cdt.editor.points }
    }
}
