//! Seeded inputs for the property tests.

use std::fmt::Debug;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use tessellab::geometry::predicates::orient;
use tessellab::geometry::{Bounds, Moments, Point, Triangle, corners, scatter};
use tessellab::random::Random;

pub fn points<const N: usize>(pairs: [(i32, i32); N]) -> Vec<Point> {
    pairs.iter().map(|&(x, y)| Point::new(x.into(), y.into())).collect()
}

/// The first `count` seeds. For a longer search, `TESSELLAB_MORE_SEEDS` multiplies their number.
pub fn seeds(count: u64) -> Range<u64> {
    0..count * std::env::var("TESSELLAB_MORE_SEEDS").map_or(1, |factor| factor.parse().unwrap())
}

/// The counter-clockwise ring round a box.
pub fn rectangle(left: f64, bottom: f64, right: f64, top: f64) -> Vec<Point> {
    Bounds::new(left, bottom, right, top).corners().into()
}

/// Whether two segments cross at a point that is inside both.
pub fn cross([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    orient(a, b, c) * orient(a, b, d) < 0.0 && orient(c, d, a) * orient(c, d, b) < 0.0
}

/// The distance from a point to the nearest of some segments.
pub fn distance_to(segments: &[[Point; 2]], at: Point) -> f64 {
    segments.iter().map(|&[a, b]| at.distance(at.nearest_on(a, b))).fold(f64::INFINITY, f64::min)
}

/// Whether some sides enclose a point, by the even-odd rule.
pub fn encloses(sides: impl IntoIterator<Item = [Point; 2]>, at: Point) -> bool {
    let is_on_right =
        |&[a, b]: &[Point; 2]| (a.y <= at.y) != (b.y <= at.y) && (orient(a, b, at) > 0.0) == (a.y < b.y);
    sides.into_iter().filter(is_on_right).count() % 2 == 1
}

/// Points on a small grid, full of repeats and of collinear and cocircular sets.
pub fn small_integers(seed: u64) -> Vec<Point> {
    let mut random = Random::new(seed, "integers");
    let (count, width, height) = (random.below(30), 1 + random.below(7), 1 + random.below(7));
    (0..count).map(|_| Point::new(random.below(width).into(), random.below(height).into())).collect()
}

/// Points in general position in the box from (0, 0) to (6, 6).
pub fn floats(seed: u64, count: usize) -> Vec<Point> {
    let mut random = Random::new(seed, "floats");
    (0..count).map(|_| scatter::anywhere(Bounds::new(0.0, 0.0, 6.0, 6.0), &mut random)).collect()
}

/// A small grid, turned so that rounding leaves each tie almost, but not quite, a tie.
pub fn near_ties(seed: u64) -> Vec<Point> {
    let axis = Point::from_angle(Random::new(seed, "turn").between(0.0, 1.0));
    small_integers(seed).into_iter().map(|p| axis * p.x + axis.left() * p.y).collect()
}

/// `count` sets of each of the three kinds.
pub fn mixed(count: u64) -> impl Iterator<Item = Vec<Point>> {
    (0..count).flat_map(|seed| [small_integers(seed), floats(seed, seed as usize % 40), near_ties(seed)])
}

#[track_caller]
pub fn assert_close(found: f64, expected: f64, what: &str) {
    let allowed = (1e-9 * expected.abs()).max(1e-12);
    assert!((found - expected).abs() <= allowed, "{what}: {found} is not {expected}");
}

pub fn area_of(points: &[Point], triangles: &[Triangle]) -> f64 {
    triangles.iter().map(|&t| corners(points, t)).map(|[a, b, c]| orient(a, b, c) / 2.0).sum()
}

/// The area of an outline, less that of its holes.
pub fn area_within(rings: &[Vec<Point>]) -> f64 {
    let area = |ring: &Vec<Point>| Moments::of([ring.as_slice()], Point::default()).area.abs();
    area(&rings[0]) - rings[1..].iter().map(area).sum::<f64>()
}

/// A parallelogram with `count` long, slanted holes, whose sides cross many Delaunay edges.
pub fn slanted_slots(count: i32) -> Vec<Vec<Point>> {
    let rise = 3 * count;
    let outline = points([(0, 0), (rise + 3, 0), (2 * rise + 6, rise + 3), (rise + 3, rise + 3)]);
    let slot = |x: i32| points([(x, 1), (x + 1, 1), (x + 1 + rise, rise + 1), (x + rise, rise + 1)]);
    std::iter::once(outline).chain((0..count).map(|k| slot(3 * k + 3))).collect()
}

/// Runs a check, and shows its input if it fails. Unlike an assertion's message, that covers a panic in the library.
#[track_caller]
pub fn naming<T>(input: impl Debug, check: impl FnOnce() -> T) -> T {
    let Ok(result) = catch_unwind(AssertUnwindSafe(check)) else { panic!("the input was {input:?}") };
    result
}
