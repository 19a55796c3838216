//! The inputs, which are the same in every run.

use std::f64::consts::TAU;

use tessellab::geometry::{Bounds, Point};
use tessellab::random::Random;

pub const SQUARE: Bounds = Bounds::new(0.0, 0.0, 1000.0, 1000.0);

pub fn uniform(count: usize) -> Vec<Point> {
    scattered(count, "uniform")
}

/// Uniform points that have nothing to do with those of [`uniform`].
pub fn queries(count: usize) -> Vec<Point> {
    scattered(count, "queries")
}

fn scattered(count: usize, stream: &str) -> Vec<Point> {
    let mut random = Random::new(1, stream);
    (0..count).map(|_| Point::new(random.unit(), random.unit()) * SQUARE.extent()).collect()
}

/// Twenty Gaussian clusters, whose spreads run from a thirtieth to a ten-thousandth of the square.
pub fn clustered(count: usize) -> Vec<Point> {
    let centres = uniform(20);
    let mut random = Random::new(1, "clustered");
    let mut point = || {
        let cluster = random.below(20);
        let distance = 0.1 * 1.35f64.powi(cluster as i32) * (-2.0 * (1.0 - random.unit()).ln()).sqrt();
        centres[cluster as usize] + Point::from_angle(TAU * random.unit()) * distance
    };
    (0..count).map(|_| point()).collect()
}

pub fn grid(side: usize, spacing: f64) -> Vec<Point> {
    (0..side * side).map(|k| Point::new((k % side) as f64, (k / side) as f64) * spacing).collect()
}

pub fn circle(count: usize) -> Vec<Point> {
    (0..count).map(|k| Point::from_angle(TAU * k as f64 / count as f64) * 1000.0).collect()
}

/// A strip of twenty turns, half as wide as its pitch.
pub fn spiral(count: usize) -> Vec<Point> {
    let half = count / 2;
    let at = |k: usize, radius: f64| {
        let turns = 20.0 * k as f64 / half as f64;
        Point::from_angle(TAU * turns) * (radius + turns)
    };
    (0..half).map(|k| at(k, 1.5)).chain((0..half).rev().map(|k| at(k, 1.0))).collect()
}

/// Edges that zigzag from left to right through every fifth point of each of 100 level bands, and so never cross.
pub fn break_lines(points: &[Point]) -> Vec<[usize; 2]> {
    let band = |index: usize| (100.0 * points[index].y / SQUARE.extent()) as usize;
    let mut order: Vec<usize> = (0..points.len()).step_by(5).collect();
    order.sort_by(|&a, &b| band(a).cmp(&band(b)).then(points[a].cmp_xy(points[b])));
    order.windows(2).map(|pair| [pair[0], pair[1]]).filter(|&[a, b]| band(a) == band(b)).collect()
}

/// A wavy outline of 1,000 vertices, and a round hole of 200.
pub fn flower() -> Vec<Vec<Point>> {
    let ring = |count: usize, radius: f64, wave: f64| -> Vec<Point> {
        let angles = (0..count).map(|k| TAU * k as f64 / count as f64);
        angles
            .map(|angle| SQUARE.centre() + Point::from_angle(angle) * (radius + wave * (7.0 * angle).sin()))
            .collect()
    };
    vec![ring(1000, 400.0, 50.0), ring(200, 100.0, 0.0)]
}

/// A parallelogram with long, thin, parallel holes, each side of which crosses many Delaunay edges.
pub fn slanted_slots(vertices: usize) -> Vec<Vec<Point>> {
    let slots = vertices / 4 - 1;
    let parallelogram = |corner: Point, width: f64, height: f64| {
        let offsets = [[0.0, 0.0], [width, 0.0], [width + height, height], [height, height]];
        offsets.map(|offset| corner + Point::from(offset)).to_vec()
    };
    let length = 3.0 * slots as f64;
    let outline = parallelogram(Point::new(0.0, 0.0), length + 3.0, length + 3.0);
    let holes = (0..slots).map(|slot| parallelogram(Point::new(3.0 * slot as f64 + 3.0, 1.0), 1.0, length));
    std::iter::once(outline).chain(holes).collect()
}

/// Two points on the x axis, and then rows above and below the line between them. The rows are parabolas, which
/// bulge towards that line if `bend` is positive, and away from it if it is negative.
pub fn convex_rows(count: usize, bend: f64) -> Vec<Point> {
    let per_row = count / 2 - 1;
    let pair = |k: usize| {
        let x = 2.0 * k as f64 / (per_row - 1) as f64 - 1.0;
        let y = 0.02 + 0.01 * bend * x * x;
        [Point::new(x, y), Point::new(x, -y)]
    };
    [Point::new(-2.0, 0.0), Point::new(2.0, 0.0)].into_iter().chain((0..per_row).flat_map(pair)).collect()
}

/// The points of all the rings, and where each ring after the first starts.
pub fn flattened(rings: &[Vec<Point>]) -> (Vec<Point>, Vec<u32>) {
    let mut points = rings[0].clone();
    let mut starts = Vec::new();
    for hole in &rings[1..] {
        starts.push(points.len() as u32);
        points.extend_from_slice(hole);
    }
    (points, starts)
}

pub fn for_spade(points: &[Point]) -> Vec<spade::Point2<f64>> {
    points.iter().map(|p| spade::Point2::new(p.x, p.y)).collect()
}

pub fn for_delaunator(points: &[Point]) -> Vec<delaunator::Point> {
    points.iter().map(|p| delaunator::Point { x: p.x, y: p.y }).collect()
}
