//! Convex decomposition by the method of Hertel and Mehlhorn (1983): start from a triangulation, and remove
//! each diagonal that leaves both its ends convex.

use rustc_hash::FxHashMap;

use crate::geometry::predicates::orient;
use crate::geometry::{Point, Triangle, corners, sides};

/// The pieces as linked lists. Each directed side maps to the vertex before it and the vertex after it.
type Links = FxHashMap<[u32; 2], [u32; 2]>;

/// Merges triangles into convex rings.
pub(super) fn convex_pieces(points: &[Point], triangles: &[Triangle]) -> Vec<Vec<u32>> {
    let mut links: Links = triangles
        .iter()
        .flat_map(|&[a, b, c]| [([a, b], [c, c]), ([b, c], [a, a]), ([c, a], [b, b])])
        .collect();
    let all_sides = || triangles.iter().flat_map(|&triangle| sides(triangle));
    for side in all_sides() {
        merge_if_convex(points, &mut links, side);
    }
    all_sides().map(|side| take_ring(&mut links, side)).filter(|ring| !ring.is_empty()).collect()
}

/// Merges the two pieces that share a side, if the result is convex. A side of the outline has only one.
fn merge_if_convex(points: &[Point], links: &mut Links, [a, b]: [u32; 2]) {
    let Some(&[before_a, after_b]) = links.get(&[a, b]) else { return };
    let Some(&[before_b, after_a]) = links.get(&[b, a]) else { return };
    let new_corners = [[before_a, a, after_a], [before_b, b, after_b]];
    let is_convex = |corner: [u32; 3]| {
        let [before, at, after] = corners(points, corner);
        orient(before, at, after) > 0.0
    };
    if new_corners.into_iter().all(is_convex) {
        for [before, at, after] in new_corners {
            links.entry([before, at]).and_modify(|ends| ends[1] = after);
            links.entry([at, after]).and_modify(|ends| ends[0] = before);
        }
        links.remove(&[a, b]);
        links.remove(&[b, a]);
    }
}

/// Removes the piece that has a side, and returns its vertices. There are none if the side is already gone.
fn take_ring(links: &mut Links, mut side: [u32; 2]) -> Vec<u32> {
    let mut ring = Vec::new();
    while let Some([_, after]) = links.remove(&side) {
        ring.push(side[1]);
        side = [side[1], after];
    }
    ring
}
