//! Seeded points in a box.

use super::{Bounds, Point};
use crate::random::Random;

/// A lesson labels up to this many points one by one.
const LABELLED: usize = 64;
/// A labelled point is rounded finely enough to leave at least this many values across the box.
const STEPS_ACROSS: f64 = 200.0;
/// The gap between labelled points is worked out as if there were this many more, so that it starts small.
const EXTRA_POINTS: usize = 12;
/// The tries for each labelled point are limited, because a box may be too small to hold distinct
/// coordinates.
const MAX_TRIES: u32 = 50;
/// A star's vertex strays from its even spacing by up to this fraction of the angle between vertices.
const ANGLE_JITTER: f64 = 0.2;
/// A star's vertex is at least this fraction of the way from the middle of the box to the ellipse inside it.
const MIN_RADIUS: f64 = 0.2;

/// One uniformly random point.
#[inline]
pub fn anywhere(bounds: Bounds, random: &mut Random) -> Point {
    Point::new(random.between(bounds.min.x, bounds.max.x), random.between(bounds.min.y, bounds.max.y))
}

/// Random points for a lesson. The first 64 have short coordinates and keep a little apart, so that they
/// can be labelled and worked with by hand; the rest are uniform. A larger `count` only adds points.
pub fn for_lesson(seed: u64, count: usize, bounds: Bounds) -> Vec<Point> {
    let mut random = Random::new(seed, "points");
    let grain = bounds.size().x.min(bounds.size().y) / STEPS_ACROSS;
    let mut points: Vec<Point> = Vec::with_capacity(count);
    while points.len() < count.min(LABELLED) {
        // The gap is half the spacing of a square grid with as many points.
        let gap = 0.5 * (bounds.area() / (points.len() + EXTRA_POINTS) as f64).sqrt();
        let mut tries = (0..MAX_TRIES).map(|_| bounds.clamp(anywhere(bounds, &mut random).rounded(grain)));
        let apart = tries.find(|&p| points.iter().all(|&other| other.distance(p) >= gap));
        points.push(apart.unwrap_or_else(|| anywhere(bounds, &mut random)));
    }
    points.resize_with(count, || anywhere(bounds, &mut random));
    points
}

/// A random polygon for a lesson. Its vertices go once round the middle of the box, so it never crosses
/// itself.
pub fn star(seed: u64, count: usize, bounds: Bounds) -> Vec<Point> {
    let mut random = Random::new(seed, "polygon");
    let half = bounds.size() * 0.5;
    // The more vertices there are, the finer the rounding must be to keep them in order round the middle.
    let grain = half.y.min(half.x) / (3.0 * count as f64 + 50.0) / 4.0;
    let mut vertex = |k: usize| {
        let jitter = random.between(-ANGLE_JITTER, ANGLE_JITTER);
        let angle = std::f64::consts::TAU * (k as f64 + jitter) / count as f64;
        let offset = Point::from_angle(angle) * random.between(MIN_RADIUS, 1.0);
        (bounds.centre() + Point::new(offset.x * half.x, offset.y * half.y)).rounded(grain)
    };
    (0..count).map(&mut vertex).collect()
}
