//! A quick way to tell that edges cross far too often, before any time goes into splitting them.

use rustc_hash::FxHashSet;

use super::{Bounds, MAX_POINTS, Point};

/// The search goes on while at least one pair in this many crosses at a new place.
const PAIRS_PER_CROSSING: usize = 200;
/// Each edge is tried against this many others before the search may give up.
const FIRST_ROUNDS: usize = 4;
/// Crossings are told apart on a grid with this many cells along the longer side of the edges' box.
const GRID: f64 = 1e9;

/// Whether some edges cross at more than [`MAX_POINTS`] places.
///
/// Pairs are tried in a scattered order, and the search ends as soon as crossings turn out to be rare. It
/// thus takes time in proportion to the edges and their crossings, and `false` means only that too few were
/// found.
pub(crate) fn cross_too_often(count: usize, edge: &dyn Fn(usize) -> [Point; 2]) -> bool {
    if count.saturating_mul(count) / 2 <= MAX_POINTS {
        return false;
    }
    let Some(bounds) = Bounds::around((0..count).flat_map(edge)) else { return false };
    let cells_per_unit = GRID / bounds.extent();
    // Many edges may pass through one place, which makes only one vertex.
    let mut places = FxHashSet::default();
    for (round, offset) in scattered_offsets(count / 2).enumerate() {
        if round >= FIRST_ROUNDS && round * count > PAIRS_PER_CROSSING * places.len() {
            return false;
        }
        // In each round, every edge is paired with the one that is `offset` further on in the list.
        let partners = (offset..count).chain(0..offset);
        for at in partners.enumerate().filter_map(|(one, other)| crossing(edge(one), edge(other))) {
            let cell = (at - bounds.min) * cells_per_unit;
            places.insert([cell.x as u32, cell.y as u32]);
        }
        if places.len() > MAX_POINTS {
            return true;
        }
    }
    false
}

/// The numbers from 1 to `last`, in the order of their reversed bits, which spreads them evenly from the
/// start.
fn scattered_offsets(last: usize) -> impl Iterator<Item = usize> {
    let unused_bits = last.leading_zeros();
    (1..=usize::MAX >> unused_bits)
        .map(move |number| number.reverse_bits() >> unused_bits)
        .filter(move |&offset| offset <= last)
}

/// Roughly where two edges cross, away from their ends.
fn crossing([a, b]: [Point; 2], [c, d]: [Point; 2]) -> Option<Point> {
    let [side_of_a, side_of_b] = [a, b].map(|end| (d - c).cross(end - c));
    let [side_of_c, side_of_d] = [c, d].map(|end| (b - a).cross(end - a));
    (side_of_a * side_of_b < 0.0 && side_of_c * side_of_d < 0.0)
        .then(|| a.towards(b, side_of_a / (side_of_a - side_of_b)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn a_scribble_crosses_too_often_but_edges_through_one_point_do_not() {
        let mut random = Random::new(1, "scribble");
        let corners: Vec<Point> = (0..=6_000).map(|_| Point::new(random.unit(), random.unit())).collect();
        assert!(cross_too_often(6_000, &|k| [corners[k], corners[k + 1]]));
        assert!(!cross_too_often(2_100, &|k| [corners[k], corners[k + 1]]));
        assert!(!cross_too_often(6_000, &|k| [corners[k], -corners[k]]));
    }
}
