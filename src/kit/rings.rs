//! Edits of a polygon's whole rings.

use super::editing::{nearest_side, with_rings};
use super::{Change, State};
use crate::geometry::{Bounds, Point, ring_sides};

/// A moved corner is rounded to this part of its size, which takes the error of the addition off it.
const ROUNDING: f64 = 1e-13;

/// Whether a place is inside a ring, by the even-odd rule. A pointer needs no exact answer.
fn encloses(ring: &[Point], at: Point) -> bool {
    let crosses =
        |&[a, b]: &[Point; 2]| (a.y > at.y) != (b.y > at.y) && ((b - a).cross(at - a) > 0.0) == (b.y > a.y);
    ring_sides(ring).filter(crosses).count() % 2 == 1
}

impl State {
    /// The ring that has a side within reach of a place, or else the smallest that encloses it.
    pub(crate) fn ring_at(&self, at: Point, reach: f64) -> Option<usize> {
        let rings = self.input().rings();
        let size = |ring: usize| Bounds::around(rings[ring].iter().copied()).map_or(0.0, Bounds::area);
        let enclosing = (0..rings.len()).filter(|&ring| encloses(&rings[ring], at));
        let by_side = nearest_side(&rings, at, reach).map(|(ring, _)| ring);
        by_side.or_else(|| enclosing.min_by(|&a, &b| size(a).total_cmp(&size(b))))
    }

    /// A ring, and the holes and islands that it encloses.
    pub(crate) fn ring_and_those_within(&self, ring: usize) -> Vec<usize> {
        let input = self.input();
        let rings = input.rings();
        let is_only_outline = ring == 0 && !input.several_parts;
        let is_within = |other: &[Point]| {
            rings.get(ring).is_some_and(|outer| other.iter().all(|&corner| encloses(outer, corner)))
        };
        (0..rings.len())
            .filter(|&other| other == ring || is_only_outline || is_within(&rings[other]))
            .collect()
    }

    pub(crate) fn with_rings_moved(&self, moved: &[usize], shift: Point) -> Option<Change> {
        let mut rings = self.input().rings();
        for &ring in moved {
            for corner in rings.get_mut(ring)? {
                *corner = (*corner + shift).rounded(ROUNDING * (corner.length() + shift.length()));
            }
        }
        with_rings(self, &rings)
    }

    /// What a ring encloses goes with it, or a hole would turn into land.
    pub(crate) fn without_ring(&self, ring: usize) -> Option<Change> {
        let mut rings = self.input().rings();
        for removed in self.ring_and_those_within(ring).into_iter().rev() {
            rings.remove(removed);
        }
        with_rings(self, &rings)
    }
}
