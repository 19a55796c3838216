//! The connected pieces of some triangles, and the rings round each.

use std::collections::BTreeMap;

use super::UnionFind;
use crate::geometry::constrained::Constrained;
use crate::geometry::predicates::orient;
use crate::geometry::{Point, Triangle, adjacency, ascending, corners, rings_of, sides, signed_area};

/// Groups the triangles that can reach each other without crossing a cut, in the order of each group's first.
pub(crate) fn pieces(triangles: &[Triangle], is_cut: impl Fn([u32; 2]) -> bool) -> Vec<Vec<Triangle>> {
    let mut connected = UnionFind::new(triangles.len());
    for (index, (&triangle, neighbours)) in (0..).zip(triangles.iter().zip(adjacency(triangles))) {
        for (side, across) in sides(triangle).into_iter().zip(neighbours) {
            if let Some(neighbour) = across
                && !is_cut(side)
            {
                connected.join([index, neighbour]);
            }
        }
    }
    let mut pieces = BTreeMap::<u32, Vec<Triangle>>::new();
    for (index, &triangle) in (0..).zip(triangles) {
        pieces.entry(connected.find(index)).or_default().push(triangle);
    }
    pieces.into_values().collect()
}

/// The pieces that a triangulation's constraints cut it into.
pub(super) fn between_constraints(mesh: &Constrained) -> Vec<Vec<Triangle>> {
    pieces(&mesh.triangulation.triangles(), |side| mesh.kept.binary_search(&ascending(side)).is_ok())
}

/// A point inside a piece. The centroid of its largest triangle is the least likely to be rounded across its outline.
pub(super) fn inner_point(points: &[Point], piece: &[Triangle]) -> Option<Point> {
    let triangles = piece.iter().map(|&triangle| corners(points, triangle));
    let [a, b, c] = triangles.max_by(|&[a, b, c], &[d, e, f]| orient(a, b, c).total_cmp(&orient(d, e, f)))?;
    Some(a + ((b - a) + (c - a)) * (1.0 / 3.0))
}

/// A piece's outline, counter-clockwise, and then its holes.
pub(crate) fn rings_round(points: &[Point], piece: &[Triangle]) -> Vec<Vec<Point>> {
    let positions = |ring: Vec<u32>| Vec::from_iter(ring.into_iter().map(|vertex| points[vertex as usize]));
    let mut rings: Vec<Vec<Point>> = rings_of(points, piece).into_iter().map(positions).collect();
    // Holes have negative areas, so this puts the outline first.
    rings.sort_by(|a, b| signed_area(b).total_cmp(&signed_area(a)));
    rings
}
