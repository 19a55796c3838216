//! The textbook programs, with their usual mistakes to be switched on. Nothing else uses them.

use crate::geometry::predicates::{between, in_circle, orient};
use crate::geometry::{Duplicate, INFINITY, Point, Triangle, corners, sides};

/// A mistake can make the triangles multiply without end.
const MAX_TRIANGLES: usize = 1_000;
/// The textbook's super-triangle, which is meant to be far larger than any input.
const GIANT_TRIANGLE: [[f64; 2]; 3] = [[-1e5, -1e5], [1e5, -1e5], [0.0, 1e5]];

#[derive(Clone, Copy)]
pub struct Mistakes {
    /// Start inside [`GIANT_TRIANGLE`], in place of a vertex at infinity.
    pub giant_triangle: bool,
    /// Compare rounded distances from a rounded centre.
    pub rounded_circle: bool,
    /// Remove only the triangle that holds the point.
    pub containment: bool,
    /// Take AB and BA for different edges.
    pub ordered_pairs: bool,
}

pub fn bowyer_watson(given: &[Point], mistakes: Mistakes) -> Vec<Triangle> {
    let count = given.len() as u32;
    let duplicates = Duplicate::among(given);
    let mut waiting: Vec<u32> =
        (0..count).filter(|&point| duplicates.iter().all(|duplicate| duplicate.point != point)).collect();
    let mut points = given.to_vec();
    let mut triangles: Vec<Triangle> = if mistakes.giant_triangle {
        points.extend(GIANT_TRIANGLE.map(Point::from));
        vec![[count, count + 1, count + 2]]
    } else {
        let Some(first) = first_triangle(given, &waiting) else { return Vec::new() };
        waiting.retain(|point| !first.contains(point));
        // Outside each of its sides lies a ghost triangle, with a corner at infinity.
        sides(first).into_iter().map(|[a, b]| [b, a, INFINITY]).chain([first]).collect()
    };
    for point in waiting {
        let (bad, good): (Vec<Triangle>, Vec<Triangle>) = triangles
            .iter()
            .partition(|&&triangle| is_bad(&points, triangle, points[point as usize], mistakes));
        let edges: Vec<[u32; 2]> = bad.into_iter().flat_map(sides).collect();
        // An edge between two bad triangles is listed once in each direction, and is not on the rim.
        let rim = edges.iter().filter(|&&[a, b]| mistakes.ordered_pairs || !edges.contains(&[b, a]));
        triangles = good.into_iter().chain(rim.map(|&[a, b]| [a, b, point])).take(MAX_TRIANGLES).collect();
    }
    // This drops the ghosts, or the triangles that touch the giant triangle.
    triangles.retain(|triangle| triangle.iter().all(|&corner| corner < count));
    triangles
}

/// The counter-clockwise triangle of the first two candidates and the first that is off their line.
fn first_triangle(points: &[Point], candidates: &[u32]) -> Option<Triangle> {
    let &[a, b, ref others @ ..] = candidates else { return None };
    let turn = |c: u32| orient(points[a as usize], points[b as usize], points[c as usize]);
    let c = others.iter().copied().find(|&c| turn(c) != 0.0)?;
    Some(if turn(c) > 0.0 { [a, b, c] } else { [b, a, c] })
}

fn is_bad(points: &[Point], triangle: Triangle, p: Point, mistakes: Mistakes) -> bool {
    if let [a, b, INFINITY] | [b, INFINITY, a] | [INFINITY, a, b] = triangle {
        // A ghost is bad if the point is beyond its hull edge, or on it.
        let [a, b] = corners(points, [a, b]);
        return orient(a, b, p) > 0.0 || (orient(a, b, p) == 0.0 && between(a, p, b));
    }
    let [a, b, c] = corners(points, triangle);
    if mistakes.containment {
        contains([a, b, c], p)
    } else if mistakes.rounded_circle {
        let divisor = 2.0 * (a.x * (b.y - c.y) + b.x * (c.y - a.y) + c.x * (a.y - b.y));
        let centre = ((c - b) * a.dot(a) + (a - c) * b.dot(b) + (b - a) * c.dot(c)).left() * divisor.recip();
        centre.distance(p) < centre.distance(a)
    } else {
        in_circle(a, b, c, p) > 0.0
    }
}

/// Whether a point is in or on a counter-clockwise triangle.
fn contains(triangle: [Point; 3], p: Point) -> bool {
    sides(triangle).into_iter().all(|[from, to]| orient(from, to, p) >= 0.0)
}

/// Ear clipping that takes a left turn for convex without looking which way the ring runs.
pub fn clip_ears(points: &[Point]) -> Vec<Triangle> {
    let mut ring: Vec<u32> = (0..points.len() as u32).collect();
    let mut triangles = Vec::new();
    while ring.len() >= 3 {
        let triangle_from = |start: usize| [0, 1, 2].map(|step| ring[(start + step) % ring.len()]);
        let Some(start) = (0..ring.len()).find(|&start| is_ear(points, &ring, triangle_from(start))) else {
            break;
        };
        triangles.push(triangle_from(start));
        let tip = (start + 1) % ring.len();
        ring.remove(tip);
    }
    triangles
}

fn is_ear(points: &[Point], ring: &[u32], triangle: Triangle) -> bool {
    let [a, b, c] = corners(points, triangle);
    let blocks = |vertex: &u32| !triangle.contains(vertex) && contains([a, b, c], points[*vertex as usize]);
    orient(a, b, c) > 0.0 && !ring.iter().any(blocks)
}
