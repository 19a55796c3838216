//! Shrinking a shape by an agent's radius, also known as inward polygon offsetting. An agent whose centre
//! stays on what is left never overlaps a wall, so a path search can treat it as a point.
//!
//! The margin along the walls is built here, so that it is the same on every platform and is never narrower
//! than asked. The `i_overlay` crate only subtracts it.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::single::SingleFloatOverlay;

use super::Floor;
use crate::geometry::polygon::Filled;
use crate::geometry::{Bounds, Point, rings_of};

/// The margin rounds a corner with straight pieces, each of which turns by at most this angle in radians.
const SHARPEST_TURN: f64 = 0.8;

/// The parts of a shape that are at least `radius` from its edges. Coordinates are rounded to about a
/// billionth of the shape's size.
pub fn shrink(shape: &Filled, radius: f64) -> Vec<Floor> {
    let bounds = Bounds::around(shape.points.iter().copied());
    let Some(bounds) = bounds.filter(|bounds| 2.0 * radius < bounds.extent()) else { return Vec::new() };
    // Working round the shape's centre keeps the digits of a shape that lies far from (0, 0).
    let origin = bounds.centre();
    let centred = |ring: Vec<u32>| {
        ring.into_iter().map(|vertex| shape.points[vertex as usize] - origin).collect::<Vec<_>>()
    };
    let rings: Vec<Vec<Point>> = rings_of(&shape.points, &shape.triangles).into_iter().map(centred).collect();
    let mut margins = Vec::new();
    if radius > 0.0 {
        for ring in &rings {
            add_margin(ring, radius, &mut margins);
        }
    }
    subtract(&rings, &margins, origin)
}

/// Takes the margins away from the rings, and moves what is left back to the shape's `origin`.
fn subtract(rings: &[Vec<Point>], margins: &[Vec<Point>], origin: Point) -> Vec<Floor> {
    let as_pairs = |rings: &[Vec<Point>]| {
        rings.iter().map(|ring| bytemuck::cast_slice::<_, [f64; 2]>(ring).to_vec()).collect::<Vec<_>>()
    };
    let moved_back =
        |ring: Vec<[f64; 2]>| ring.into_iter().map(|pair| Point::from(pair) + origin).collect::<Vec<_>>();
    let floors = as_pairs(rings).overlay(&as_pairs(margins), OverlayRule::Difference, FillRule::NonZero);
    floors.into_iter().map(|floor| floor.into_iter().map(moved_back).collect()).collect()
}

/// Adds the polygons that cover a ring's margin. The floor is on the ring's left, so there is a strip along
/// the left of each side, and a fan that fills the gap between two strips at each reflex corner.
fn add_margin(ring: &[Point], radius: f64, pieces: &mut Vec<Vec<Point>>) {
    let vertex = |k: usize| ring[k % ring.len()];
    let corner_after = |k: usize| [vertex(k), vertex(k + 1), vertex(k + 2)];
    let rims: Vec<Vec<Point>> = (0..ring.len()).map(|k| rim_round(corner_after(k), radius)).collect();
    for (k, rim) in rims.iter().enumerate() {
        let [previous, corner, next] = corner_after(k);
        let next_rim = &rims[(k + 1) % ring.len()];
        pieces.push(vec![corner, next, next_rim[0], rim[rim.len() - 1]]);
        let is_reflex = (corner - previous).cross(next - corner) < 0.0;
        if rim.len() > 1 && is_reflex {
            pieces.push([corner].into_iter().chain(rim.iter().rev().copied()).collect());
        }
    }
}

/// The margin's outer points at one corner: the ends of the two strips that meet there, and any between them.
fn rim_round([previous, corner, next]: [Point; 3], radius: f64) -> Vec<Point> {
    let incoming = (corner - previous).unit();
    let outgoing = (next - corner).unit();
    let right_turn = libm::atan2(outgoing.cross(incoming), outgoing.dot(incoming));
    if right_turn <= 0.0 {
        // At a convex corner the strips overlap, so there is no gap to fill.
        return vec![corner + incoming.left() * radius, corner + outgoing.left() * radius];
    }
    let count = (right_turn / SHARPEST_TURN).ceil();
    // The points lie outside the circle of the radius, so that the lines between them only touch it.
    let distance = radius / libm::cos(0.5 * right_turn / count);
    let point = |step: u32| {
        let direction = Point::from_angle((f64::from(step) + 0.5) * right_turn / count);
        corner + (incoming.left() * direction.x + incoming * direction.y) * distance
    };
    (0..count as u32).map(point).collect()
}
