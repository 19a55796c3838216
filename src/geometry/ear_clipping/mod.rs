//! Triangulating a polygon by cutting off its ears (Meisters, 1975).
//!
//! An *ear* is a strictly convex corner whose triangle has no other vertex inside it or on its boundary.
//! A polygon always has two, so cutting them off one at a time ends in n − 2 triangles. Each hole is first
//! joined to the outline by a *bridge*, which the ring runs along in both directions.
//!
//! If a corner's triangle holds any vertex, it holds one that is not convex. So only those are tested, and
//! only within the triangle's range of x. A corner also remembers the vertex that blocked it, and tries that
//! first. The cost is O(n²) at worst. Every vertex is used, even one in the middle of a straight side.
//!
//! Clipping alone cannot tell a valid polygon from one that crosses itself. So [`triangulate`] checks
//! first, and leaves invalid, touching and very large polygons to [`polygon::fill`].

mod bridges;

use bridges::bridge_holes;

use super::constrained::TooManyCrossings;
use super::polygon::{self, Filled};
use super::predicates::orient;
use super::{Bounds, Ignore, Point, Sink, Triangle, lowest_first, sweep};
use crate::sorting::Sorting;

/// A polygon with more vertices than this is not clipped.
pub const MOST_VERTICES: usize = 2_000;
/// The list of corners that are not convex is pruned once more than one entry in this many is out of date.
const ENTRIES_PER_STALE: usize = 4;

/// Whether a corner is an ear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The outline turns right.
    Reflex,
    /// The outline runs straight on.
    Flat,
    /// The corner is convex, but its triangle holds this vertex.
    Blocked(u32),
    /// It is an ear, and is cut off.
    Ear,
    /// The triangle is all that is left.
    Last,
}

/// What the algorithm does, in input indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A vertex of a hole is joined to a vertex of the ring round it.
    Bridged([u32; 2]),
    /// The middle one of these three vertices is tested.
    Tested(Triangle, Verdict),
}

/// Triangulates any polygon, whose rings after the first start at the given indices.
pub fn triangulate(points: &[Point], ring_starts: &[u32]) -> Result<Filled, TooManyCrossings> {
    triangulate_with(points, ring_starts, &mut Ignore)
}

/// Triangulates any polygon. If it is clipped, each step is reported and the triangles are in the order cut.
pub fn triangulate_with(
    points: &[Point],
    ring_starts: &[u32],
    steps: &mut impl Sink<Event>,
) -> Result<Filled, TooManyCrossings> {
    // A sweep shows a polygon to be valid much sooner than a constrained triangulation. The page has no room for it.
    if !cfg!(feature = "web")
        && points.len() <= MOST_VERTICES
        && sweep::fill(points, ring_starts).is_some_and(|swept| !swept.touches)
    {
        let rings = polygon::rings(points, ring_starts);
        let triangles = clip(points, &rings, steps);
        return Ok(Filled { points: points.to_vec(), triangles, rings, flaw: None, touches: false });
    }
    let mut filled = polygon::fill(points, ring_starts)?;
    if suits(&filled) {
        filled.triangles = clip(points, &filled.rings, steps);
    }
    Ok(filled)
}

/// Whether ear clipping can take a polygon: it must be valid, not too large, and have no rings that touch.
pub fn suits(polygon: &Filled) -> bool {
    polygon.flaw.is_none() && !polygon.touches && polygon.points.len() <= MOST_VERTICES
}

/// Clips rings of point indices, the outline first, without checking them.
///
/// # Panics
///
/// It may panic if the rings cross or touch.
pub fn clip(points: &[Point], rings: &[Vec<u32>], steps: &mut impl Sink<Event>) -> Vec<Triangle> {
    let outline = bridge_holes(points, rings, steps);
    Ring::new(points, &outline).clip_ears(steps)
}

/// Whether a simple ring runs counter-clockwise. Its rightmost vertex is convex, so the turn there decides.
pub fn is_counter_clockwise(points: &[Point], ring: &[u32]) -> bool {
    let at = |k: usize| points[ring[k % ring.len()] as usize];
    rightmost(points, ring).is_some_and(|k| orient(at(k + ring.len() - 1), at(k), at(k + 1)) > 0.0)
}

/// The position in a ring of its rightmost vertex, or of the highest of several.
fn rightmost(points: &[Point], ring: &[u32]) -> Option<usize> {
    (0..ring.len()).max_by(|&a, &b| points[ring[a] as usize].cmp_xy(points[ring[b] as usize]))
}

/// A node of the ring's doubly linked list.
#[derive(Clone, Copy)]
struct Corner {
    point: Point,
    /// The point's input index. The ends of a bridge each have two corners.
    vertex: u32,
    previous: u32,
    next: u32,
    convex: bool,
    /// The corner that was last found in this one's triangle, or else this corner itself.
    blocker: u32,
}

/// What is left of the polygon, as one counter-clockwise ring.
struct Ring {
    corners: Vec<Corner>,
    /// The reflex and flat corners, from left to right. Cutting an ear never adds to them.
    non_convex: Vec<(Point, u32)>,
    /// How many corners in that list have become convex since it was last pruned.
    stale: usize,
}

impl Ring {
    /// Goes round and round the ring, cutting off each ear that it meets, until one triangle is left.
    fn clip_ears(mut self, steps: &mut impl Sink<Event>) -> Vec<Triangle> {
        let mut triangles = Vec::with_capacity(self.corners.len());
        let mut corner = self.first_to_test();
        while triangles.len() + 3 < self.corners.len() {
            let is_ear = self.is_ear(corner);
            steps.report(|| Event::Tested(self.triangle(corner), self.verdict(corner)));
            if is_ear {
                triangles.push(self.triangle(corner));
                self.cut(corner);
            }
            corner = self.at(corner).next;
        }
        let last = lowest_first(self.triangle(corner));
        steps.report(|| Event::Tested(last, Verdict::Last));
        triangles.push(last);
        triangles
    }

    /// The lowest-numbered reflex corner, or else the lowest-numbered of all.
    fn first_to_test(&self) -> u32 {
        let rank = |&corner: &u32| {
            let is_not_reflex = self.at(corner).convex || self.turn(corner) == 0.0;
            (is_not_reflex, self.at(corner).vertex)
        };
        (0..self.corners.len() as u32).min_by_key(rank).unwrap_or(0)
    }

    #[inline]
    fn is_ear(&mut self, corner: u32) -> bool {
        if !self.at(corner).convex || self.blocks(self.at(corner).blocker, corner) {
            return false;
        }
        let blocker = self.blockers(corner).next();
        self.corners[corner as usize].blocker = blocker.unwrap_or(corner);
        blocker.is_none()
    }

    /// Why a corner is or is not an ear. It looks at every blocker, so it is used only for reporting.
    fn verdict(&self, corner: u32) -> Verdict {
        match self.turn(corner) {
            ..0.0 => Verdict::Reflex,
            0.0 => Verdict::Flat,
            _ => self
                .blockers(corner)
                .map(|other| self.at(other).vertex)
                .min()
                .map_or(Verdict::Ear, Verdict::Blocked),
        }
    }

    /// The corners that keep a corner from being an ear. The triangle's bounding box rules most out cheaply.
    #[inline]
    fn blockers(&self, corner: u32) -> impl Iterator<Item = u32> {
        let [a, b, c] = self.around(corner).map(|corner| corner.point);
        let span = Bounds::of_segment(a, b).including(c);
        let first = self.non_convex.partition_point(|other| other.0.x < span.min.x);
        let within_x = self.non_convex[first..].iter().take_while(move |other| other.0.x <= span.max.x);
        let within_box = within_x.filter(move |other| (span.min.y <= other.0.y) & (other.0.y <= span.max.y));
        within_box.map(|other| other.1).filter(move |&other| self.blocks(other, corner))
    }

    /// Whether `other` is not convex, and is inside a corner's triangle or on its boundary.
    #[inline(always)]
    fn blocks(&self, other: u32, corner: u32) -> bool {
        let [a, b, c] = self.around(corner);
        let Corner { point, vertex, convex, .. } = *self.at(other);
        // The ends of a bridge are in the ring twice, and must not block their own triangles.
        !convex
            && vertex != a.vertex
            && vertex != b.vertex
            && vertex != c.vertex
            && orient(c.point, a.point, point) >= 0.0
            && orient(a.point, b.point, point) >= 0.0
            && orient(b.point, c.point, point) >= 0.0
    }

    /// Unlinks an ear's corner, which may make its two neighbours convex.
    #[inline]
    fn cut(&mut self, corner: u32) {
        let Corner { previous, next, .. } = *self.at(corner);
        self.corners[previous as usize].next = next;
        self.corners[next as usize].previous = previous;
        for neighbour in [previous, next] {
            if !self.at(neighbour).convex && self.turn(neighbour) > 0.0 {
                self.corners[neighbour as usize].convex = true;
                self.stale += 1;
            }
        }
        if ENTRIES_PER_STALE * self.stale > self.non_convex.len() {
            self.non_convex.retain(|other| !self.corners[other.1 as usize].convex);
            self.stale = 0;
        }
    }

    #[inline(always)]
    fn at(&self, corner: u32) -> &Corner {
        &self.corners[corner as usize]
    }

    /// A corner between its two neighbours.
    #[inline(always)]
    fn around(&self, corner: u32) -> [&Corner; 3] {
        let middle = self.at(corner);
        [self.at(middle.previous), middle, self.at(middle.next)]
    }

    #[inline(always)]
    fn triangle(&self, corner: u32) -> Triangle {
        self.around(corner).map(|corner| corner.vertex)
    }

    /// Positive at a convex corner, negative at a reflex one and zero at a flat one.
    #[inline(always)]
    fn turn(&self, corner: u32) -> f64 {
        let [a, b, c] = self.around(corner);
        orient(a.point, b.point, c.point)
    }

    /// Links the vertices of a counter-clockwise outline, and lists the corners that are not convex.
    fn new(points: &[Point], outline: &[u32]) -> Self {
        let count = outline.len() as u32;
        let corner = |(&vertex, k): (&u32, u32)| Corner {
            point: points[vertex as usize],
            vertex,
            previous: if k == 0 { count - 1 } else { k - 1 },
            next: if k + 1 == count { 0 } else { k + 1 },
            convex: true,
            blocker: k,
        };
        let corners = outline.iter().zip(0..count).map(corner).collect();
        let mut ring = Self { corners, non_convex: Vec::with_capacity(outline.len()), stale: 0 };
        for k in 0..count {
            if ring.turn(k) <= 0.0 {
                ring.corners[k as usize].convex = false;
                ring.non_convex.push((ring.at(k).point, k));
            }
        }
        ring.non_convex.order_by(|a, b| a.0.x.total_cmp(&b.0.x));
        ring
    }
}
