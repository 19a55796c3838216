//! The questions that every decision comes down to, answered exactly.
//!
//! Each determinant is first worked out in floating point. When it is larger than the worst rounding
//! error (the bounds are from Shewchuk, "Adaptive Precision Floating-Point Arithmetic and Fast Robust
//! Geometric Predicates", 1997) its sign is right. Otherwise double-double arithmetic or the `robust` crate
//! settles it.

use std::cmp::Ordering;

use super::tally::{Predicate, count};
use super::{Point, double_double, exact};

/// The largest relative error of one floating-point operation. The error bounds below are relative too.
const UNIT_ROUNDOFF: f64 = f64::EPSILON / 2.0;
const ORIENT_ERROR: f64 = (3.0 + 16.0 * UNIT_ROUNDOFF) * UNIT_ROUNDOFF;
const IN_CIRCLE_ERROR: f64 = (10.0 + 96.0 * UNIT_ROUNDOFF) * UNIT_ROUNDOFF;
const DISTANCE_ERROR: f64 = 8.0 * UNIT_ROUNDOFF;
/// With squared distances under this, the in-circle determinant and its terms are under 2⁵².
const SMALL_SQUARE: f64 = (1 << 25) as f64;

/// Twice the signed area of abc: positive for a left turn, negative for a right turn and zero on a line.
/// The sign is exact.
#[cfg_attr(not(feature = "web"), inline(always))]
pub fn orient(a: Point, b: Point, c: Point) -> f64 {
    count(Predicate::Orient);
    let left = (a.x - c.x) * (b.y - c.y);
    let right = (a.y - c.y) * (b.x - c.x);
    let determinant = left - right;
    if determinant.abs() >= ORIENT_ERROR * (left + right).abs() { determinant } else { exact_orient(a, b, c) }
}

/// Positive when `d` is inside the circle of the counter-clockwise triangle abc, negative outside and
/// zero on it. The sign is exact.
#[cfg_attr(not(feature = "web"), inline(always))]
pub fn in_circle(a: Point, b: Point, c: Point, d: Point) -> f64 {
    estimate_in_circle([Lifted::of(a - d), Lifted::of(b - d), Lifted::of(c - d)])
        .unwrap_or_else(|| exact_in_circle(a, b, c, d))
}

/// A corner's offset from the point that is tested, and the square of that offset's length. This is the
/// *lifting map* onto a paraboloid, and one row of the in-circle determinant.
#[derive(Clone, Copy)]
pub(super) struct Lifted(pub Point, f64);

impl Lifted {
    #[inline(always)]
    pub fn of(offset: Point) -> Self {
        Self(offset, offset.dot(offset))
    }
}

/// The value of [`in_circle`], if floating point is sure of its sign.
#[cfg_attr(not(feature = "web"), inline(always))]
pub(super) fn estimate_in_circle([Lifted(u, uu), Lifted(v, vv), Lifted(w, ww)]: [Lifted; 3]) -> Option<f64> {
    count(Predicate::InCircle);
    let determinant = uu * v.cross(w) + vv * w.cross(u) + ww * u.cross(v);
    // The terms' magnitudes add up to at most uu·|v||w| + vv·|w||u| + ww·|u||v|. That is at most `size`,
    // which is quicker to work out. The factor 1.01 covers the rounding of `size` itself.
    let size = uu * vv + ww * (uu + vv);
    (determinant.abs() > 1.01 * IN_CIRCLE_ERROR * size).then_some(determinant)
}

/// Whether the fourth point counts as inside the circle of the first three, which are counter-clockwise.
///
/// Four points on one circle are settled by their input indices: the point with the highest index is
/// treated as lying just outside the circle of the other three (a *symbolic perturbation*). Every algorithm
/// shares this rule, so all reach the same triangulation, in whatever order they work.
#[cfg_attr(not(feature = "web"), inline(always))]
pub fn encircles(points: [Point; 4], indices: impl FnOnce() -> [u32; 4]) -> bool {
    let [a, b, c, d] = points;
    let determinant = in_circle(a, b, c, d);
    if determinant != 0.0 { determinant > 0.0 } else { tie_is_inside(points, indices()) }
}

#[cold]
fn tie_is_inside([a, b, c, d]: [Point; 4], [i, j, k, l]: [u32; 4]) -> bool {
    // Pushing a corner outwards swells the circle on that corner's side of the opposite edge.
    match i.max(j).max(k).max(l) {
        highest if highest == i => orient(d, b, c) > 0.0,
        highest if highest == j => orient(a, d, c) > 0.0,
        highest if highest == k => orient(a, b, d) > 0.0,
        _ => false,
    }
}

/// Whether `p`, known to be on the line through `a` and `b`, lies strictly between them.
#[inline]
pub fn between(a: Point, p: Point, b: Point) -> bool {
    p != a && a.cmp_xy(p) == p.cmp_xy(b)
}

/// Whether one value is positive and the other negative. For two results of [`orient`], this means that the
/// points are strictly on opposite sides of the line.
#[inline]
pub(super) fn have_opposite_signs(a: f64, b: f64) -> bool {
    (a < 0.0 && b > 0.0) || (a > 0.0 && b < 0.0)
}

/// Compares the distances from `p` to `a` and to `b`.
#[inline]
pub fn compare_distances(p: Point, a: Point, b: Point) -> Ordering {
    let to_a = p.distance_squared(a);
    let to_b = p.distance_squared(b);
    if (to_a - to_b).abs() > DISTANCE_ERROR * (to_a + to_b) {
        return to_a.total_cmp(&to_b);
    }
    let ([p, a, b], _) = exact::to_integers([p, a, b]);
    let to_a = &a - &p;
    let to_b = &b - &p;
    to_a.dot(&to_a).cmp(&to_b.dot(&to_b))
}

#[cold]
#[inline(never)]
fn exact_orient(a: Point, b: Point, c: Point) -> f64 {
    count(Predicate::Exact);
    robust::orient2d(coord(a), coord(b), coord(c))
}

#[cold]
#[inline(never)]
fn exact_in_circle(a: Point, b: Point, c: Point, d: Point) -> f64 {
    // Most ties on a grid are the corners of an axis-aligned rectangle, which are always on one circle. The
    // ends of one diagonal are then those of the other with their y coordinates swapped.
    let swapped = |[p, q]: [Point; 2], [r, s]: [Point; 2]| {
        let first = Point::new(p.x, q.y);
        let second = Point::new(q.x, p.y);
        [r, s] == [first, second] || [r, s] == [second, first]
    };
    if swapped([a, b], [c, d]) || swapped([b, c], [a, d]) || swapped([c, a], [b, d]) {
        return 0.0;
    }
    count(Predicate::Exact);
    // The page has few points and no room for the faster stages.
    if cfg!(all(target_arch = "wasm32", feature = "web")) {
        return exact::in_circle([a, b, c, d]);
    }
    // Whole numbers that are close together leave nothing to be rounded.
    let is_whole = |value: f64| f64::from(value as i32) == value;
    let is_near = |p: Point| is_whole(p.x) && is_whole(p.y) && p.distance_squared(d) < SMALL_SQUARE;
    if [a, b, c, d].into_iter().all(is_near) {
        let [u, v, w] = [a - d, b - d, c - d];
        return u.dot(u) * v.cross(w) + v.dot(v) * w.cross(u) + w.dot(w) * u.cross(v);
    }
    // Only true ties get past this, and the ES module has no room for the faster way to confirm one.
    double_double::estimate_in_circle([a, b, c], d).unwrap_or_else(|| match cfg!(feature = "js") {
        true => exact::in_circle([a, b, c, d]),
        false => robust::incircle(coord(a), coord(b), coord(c), coord(d)),
    })
}

fn coord(p: Point) -> robust::Coord<f64> {
    robust::Coord { x: p.x, y: p.y }
}
