//! A short way through all the dots, for a pen or a cutter.
//!
//! A Hilbert curve gives a first tour, and 2-opt (Croes, 1958) shortens it: wherever joining two near dots and
//! reversing the stretch between them saves distance, that is done.

use crate::geometry::{Point, along_curve, delaunay};

/// A stretch of more dots than this is not reversed, which keeps the time in proportion to their number.
const LONGEST_REVERSAL: usize = 3_000;
const MAX_PASSES: usize = 8;

/// The indices of some points, in an order that visits each once with little travel.
pub fn travelling_order(points: &[Point]) -> Vec<u32> {
    let mut tour = along_curve(points);
    let mut places = vec![0; points.len()];
    for (place, &dot) in tour.iter().enumerate() {
        places[dot as usize] = place;
    }
    // Short tours use almost no other joins than Delaunay edges.
    let joins = delaunay::triangulate(points).edges();
    for _ in 0..MAX_PASSES {
        let mut has_improved = false;
        for &ends in &joins {
            let [a, b] = ends.map(|dot| places[dot as usize]);
            let [first, last] = [a.min(b), a.max(b)];
            // The two dots become neighbours if the stretch between them is reversed with either.
            for [start, end] in [[first + 1, last], [first, last - 1]] {
                let length = |from: usize, to: usize| {
                    let dots = tour.get(from).zip(tour.get(to));
                    dots.map_or(0.0, |(&from, &to)| points[from as usize].distance(points[to as usize]))
                };
                let before = start.wrapping_sub(1);
                let is_shorter = || {
                    length(before, end) + length(start, end + 1)
                        < length(before, start) + length(end, end + 1)
                };
                if start < end && end - start < LONGEST_REVERSAL && is_shorter() {
                    tour[start..=end].reverse();
                    (start..=end).for_each(|place| places[tour[place] as usize] = place);
                    has_improved = true;
                    break;
                }
            }
        }
        if !has_improved {
            break;
        }
    }
    tour
}
