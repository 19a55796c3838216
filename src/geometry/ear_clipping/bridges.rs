//! Turning a polygon with holes into one ring, by joining each hole to the outline with a *bridge*.

use super::{Event, rightmost};
use crate::geometry::predicates::{between, have_opposite_signs, orient};
use crate::geometry::{Bounds, Point, Sink, corners};
use crate::sorting::Sorting;

/// A vertex at which a bridge might end: its squared distance from the hole, and its position in the outline.
/// Comparing two of these puts the nearer first.
type Candidate = (f64, usize);

/// Joins the holes to the outline from right to left, so that no later hole is in a bridge's way.
pub(super) fn bridge_holes(points: &[Point], rings: &[Vec<u32>], steps: &mut impl Sink<Event>) -> Vec<u32> {
    let mut oriented_rings = rings.iter().enumerate().map(|(index, ring)| oriented(points, ring, index == 0));
    let mut outline = oriented_rings.next().unwrap_or_default();
    let mut holes: Vec<Vec<u32>> = oriented_rings.collect();
    holes.order_by(|a, b| points[b[0] as usize].cmp_xy(points[a[0] as usize]));
    for hole in holes {
        let from = hole[0];
        let position = bridge_end(points, &outline, points[from as usize]);
        let to = outline[position];
        steps.report(|| Event::Bridged([from, to]));
        // The outline now crosses the bridge, goes round the hole and comes back.
        outline.splice(position + 1..position + 1, hole.into_iter().chain([from, to]));
    }
    outline
}

/// A copy of a ring that starts at its rightmost vertex and runs in the given direction.
fn oriented(points: &[Point], ring: &[u32], counter_clockwise: bool) -> Vec<u32> {
    let mut ring = ring.to_vec();
    let start = rightmost(points, &ring).unwrap_or(0);
    ring.rotate_left(start);
    let [a, b, c] = corners(points, [ring[ring.len() - 1], ring[0], ring[1]]);
    if (orient(a, b, c) > 0.0) != counter_clockwise {
        ring[1..].reverse();
    }
    ring
}

/// The position in the outline of the nearest vertex on the right that a hole's rightmost point can see.
fn bridge_end(points: &[Point], outline: &[u32], from: Point) -> usize {
    // The nearest candidate is nearly always visible, so searching again for each is quicker than sorting.
    // No distance is negative, so the first search leaves nothing out.
    let mut tried: Candidate = (-1.0, 0);
    loop {
        tried = next_candidate(points, outline, from, tried)
            .expect("a point inside a ring sees a vertex on its right");
        let (_, position) = tried;
        if is_visible(points, outline, from, points[outline[position] as usize]) {
            return position;
        }
    }
}

/// The nearest vertex, after the one last `tried`, that is on the right of `from` and opens towards it.
fn next_candidate(points: &[Point], outline: &[u32], from: Point, tried: Candidate) -> Option<Candidate> {
    let count = outline.len();
    let at = |k: usize| points[outline[k] as usize];
    let mut nearest: Option<Candidate> = None;
    for k in 0..count {
        let to = at(k);
        let candidate = (from.distance_squared(to), k);
        if nearest.is_none_or(|nearest| candidate < nearest)
            && candidate > tried
            && from.cmp_xy(to).is_lt()
            && is_in_cone([at((k + count - 1) % count), to, at((k + 1) % count)], from)
        {
            nearest = Some(candidate);
        }
    }
    nearest
}

/// Whether a point is within the interior angle at a corner. The end of an earlier bridge is in the outline
/// twice, and this picks the right copy.
fn is_in_cone([before, corner, after]: [Point; 3], point: Point) -> bool {
    let left_of_incoming = orient(before, corner, point) > 0.0;
    let left_of_outgoing = orient(corner, after, point) > 0.0;
    let is_convex = orient(before, corner, after) > 0.0;
    if is_convex { left_of_incoming && left_of_outgoing } else { left_of_incoming || left_of_outgoing }
}

/// Whether no side of the outline comes between two points.
fn is_visible(points: &[Point], outline: &[u32], from: Point, to: Point) -> bool {
    let span = Bounds::of_segment(from, to);
    let mut a = points[outline[outline.len() - 1] as usize];
    for &vertex in outline {
        let b = points[vertex as usize];
        if span.meets(Bounds::of_segment(a, b)) && obstructs([a, b], from, to) {
            return false;
        }
        a = b;
    }
    true
}

/// Whether the side ab crosses the segment between two points, or starts on it. Its other end is tested as
/// the start of the next side.
fn obstructs([a, b]: [Point; 2], from: Point, to: Point) -> bool {
    let side_of_a = orient(from, to, a);
    if side_of_a == 0.0 {
        return between(from, a, to);
    }
    have_opposite_signs(side_of_a, orient(from, to, b))
        && have_opposite_signs(orient(a, b, from), orient(a, b, to))
}
