//! Shrinking a shape by an agent's radius, also known as inward polygon offsetting. An agent whose centre
//! stays on what is left never overlaps a wall, so a path search can treat it as a point.
//!
//! The margin along the walls is built here, so that it is the same on every platform and is never narrower
//! than asked. The `i_overlay` crate only unites and subtracts it.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::float::single::SingleFloatOverlay;

use super::Floor;
use crate::generate::pieces::{pieces, rings_round};
use crate::geometry::polygon::Filled;
use crate::geometry::{Bounds, Point, rings_of};

/// The margin rounds a corner with straight pieces, each of which turns by at most this angle in radians.
const SHARPEST_TURN: f64 = 0.8;

/// A shape with more sides than this has its margin united in stages.
const MAX_SIDES_AT_ONCE: usize = 500;
/// The first stage unites this many neighbouring pieces at a time, and each later one this many of those unions.
const PIECES_AT_ONCE: usize = 8;

/// Polygons with holes, as `i_overlay` takes and gives them.
type Shapes = Vec<Vec<Vec<[f64; 2]>>>;

/// The parts of a shape that are at least `radius` from its edges. Coordinates are rounded to about a
/// billionth of the shape's size, unless the radius is 0.
pub fn shrink(shape: &Filled, radius: f64) -> Vec<Floor> {
    if radius <= 0.0 {
        return pieces(&shape.triangles, |_| false)
            .iter()
            .map(|piece| rings_round(&shape.points, piece))
            .collect();
    }
    let bounds = Bounds::around(shape.points.iter().copied());
    let Some(bounds) = bounds.filter(|bounds| 2.0 * radius < bounds.extent()) else { return Vec::new() };
    // Working round the shape's centre keeps the digits of a shape that lies far from (0, 0).
    let origin = bounds.centre();
    let centred = |ring: Vec<u32>| {
        ring.into_iter().map(|vertex| shape.points[vertex as usize] - origin).collect::<Vec<_>>()
    };
    let rings: Vec<Vec<Point>> = rings_of(&shape.points, &shape.triangles).into_iter().map(centred).collect();
    let margin = if rings.iter().map(Vec::len).sum::<usize>() <= MAX_SIDES_AT_ONCE {
        as_pairs(&Vec::from_iter(rings.iter().flat_map(|ring| margin_of(ring, radius, 0.0))))
    } else {
        united_margin(&rings, radius).concat()
    };
    let moved_back =
        |ring: Vec<[f64; 2]>| ring.into_iter().map(|pair| Point::from(pair) + origin).collect::<Vec<_>>();
    let floors = as_pairs(&rings).overlay(&margin, OverlayRule::Difference, FillRule::NonZero);
    floors.into_iter().map(|floor| floor.into_iter().map(moved_back).collect()).collect()
}

fn as_pairs(rings: &[Vec<Point>]) -> Vec<Vec<[f64; 2]>> {
    rings.iter().map(|ring| bytemuck::cast_slice(ring).to_vec()).collect()
}

/// The union of all the margin's pieces. Where they lie thickly on each other, every pair crosses. Uniting neighbours
/// first throws away the sides that are buried before they can cross any more.
///
/// Each stage rounds, which could open a hairline along a wall or between two groups. So the strips reach a little
/// way into the wall and past its corners, and each group shares a piece with the next.
fn united_margin(rings: &[Vec<Point>], radius: f64) -> Shapes {
    let mut unions: Vec<Shapes> = Vec::new();
    for ring in rings {
        let pieces = as_pairs(&margin_of(ring, radius, radius / 16.0));
        for start in (0..pieces.len()).step_by(PIECES_AT_ONCE) {
            let group = (start..=pieces.len().min(start + PIECES_AT_ONCE)).map(|k| &pieces[k % pieces.len()]);
            unions.push(Vec::from_iter(group.cloned()).simplify_shape(FillRule::NonZero));
        }
    }
    while unions.len() > 1 {
        let unite = |group: &[Shapes]| group.concat().simplify_shape(FillRule::NonZero);
        unions = unions.chunks(PIECES_AT_ONCE).map(unite).collect();
    }
    unions.concat()
}

/// The polygons that cover a ring's margin. The floor is on the ring's left, so there is a strip along the left of
/// each side, and a fan that fills the gap between two strips at each reflex corner. A strip also reaches some
/// `depth` to the right, and there as far past each end.
fn margin_of(ring: &[Point], radius: f64, depth: f64) -> Vec<Vec<Point>> {
    let vertex = |k: usize| ring[k % ring.len()];
    let corner_after = |k: usize| [vertex(k), vertex(k + 1), vertex(k + 2)];
    let rims: Vec<Vec<Point>> = (0..ring.len()).map(|k| rim_round(corner_after(k), radius)).collect();
    let mut pieces = Vec::new();
    for (k, rim) in rims.iter().enumerate() {
        let [previous, corner, next] = corner_after(k);
        let is_reflex = (corner - previous).cross(next - corner) < 0.0;
        if rim.len() > 1 && is_reflex {
            pieces.push([corner].into_iter().chain(rim.iter().rev().copied()).collect());
        }
        let along = (next - corner).unit() * depth;
        let [start, end] = [corner - along - along.left(), next + along - along.left()];
        pieces.push(vec![start, end, rims[(k + 1) % ring.len()][0], rim[rim.len() - 1]]);
    }
    pieces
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
