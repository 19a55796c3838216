//! The union of rings, by their winding number.
//!
//! The rings' sides become the constraints of a triangulation. A flood fill from outside then counts how
//! often the rings wind round each triangle. Given vertices keep their coordinates to the bit.

use super::constrained::{Cdt, TooManyCrossings};
use super::mesh::Edge;
use super::{INFINITY, Point, Triangle, ring_ranges, ring_sides};

/// What some rings cover.
#[cfg(feature = "files")]
pub(crate) struct Union {
    /// Its boundary, with the inside on the left.
    pub rings: Vec<Vec<Point>>,
    /// The part of its area that is covered more than once, from 0 to 1.
    pub overlap: f64,
}

/// The union of counter-clockwise outlines, less their clockwise holes. It is `None` if the rings are already
/// its boundary: none crosses another or runs along it, and nothing is covered twice.
#[cfg(feature = "files")]
pub(crate) fn unite(points: &[Point], ring_starts: &[u32]) -> Result<Option<Union>, TooManyCrossings> {
    use super::{corners, predicates::orient, rings_of};

    let cdt = triangulate(points, ring_starts)?;
    let points = &cdt.editor.points;
    let mut covered = Vec::new();
    let mut area = 0.0;
    let mut area_covered_twice = 0.0;
    for (triangle, winding) in (0..).zip(winding_numbers(&cdt)) {
        let Some(winding @ 1..) = winding else { continue };
        let triangle = cdt.editor.mesh.corners(Edge::first_of(triangle));
        let [a, b, c] = corners(points, triangle);
        covered.push(triangle);
        area += orient(a, b, c);
        if winding > 1 {
            area_covered_twice += orient(a, b, c);
        }
    }
    if cdt.first_overlap.is_none() && cdt.first_crossing.is_none() && area_covered_twice == 0.0 {
        return Ok(None);
    }
    let positions = |ring: Vec<u32>| ring.into_iter().map(|vertex| points[vertex as usize]).collect();
    let rings = rings_of(points, &covered).into_iter().map(positions).collect();
    Ok(Some(Union { rings, overlap: area_covered_twice / area }))
}

/// The triangles that some rings wind round counter-clockwise more often than clockwise, and the points that these
/// are between.
pub(crate) fn covered(rings: &[Vec<Point>]) -> Result<(Vec<Point>, Vec<Triangle>), TooManyCrossings> {
    let cdt = triangulate(&rings.concat(), &super::ring::ring_starts(rings))?;
    let inside = (0..).zip(winding_numbers(&cdt)).filter(|(_, winding)| *winding > Some(0));
    let triangles = inside.map(|(triangle, _)| cdt.editor.mesh.corners(Edge::first_of(triangle))).collect();
    Ok((cdt.editor.points, triangles))
}

fn triangulate(points: &[Point], ring_starts: &[u32]) -> Result<Cdt, TooManyCrossings> {
    let mut sides = Vec::with_capacity(points.len());
    for range in ring_ranges(ring_starts, points.len()) {
        sides.extend(ring_sides(&Vec::from_iter(range.start as u32..range.end as u32)));
    }
    Cdt::with_constraints(points, &sides, Some(|part| part.winding != 0))
}

/// How often the constraints wind round each triangle. It is `None` if the flood fill does not reach it.
fn winding_numbers(cdt: &Cdt) -> Vec<Option<i32>> {
    let mesh = &cdt.editor.mesh;
    let mut windings = vec![None; mesh.triangle_count()];
    let outside = mesh.edges().find(|&edge| mesh.origin(edge) == INFINITY);
    let mut reached = Vec::from_iter(outside.map(|edge| (edge, 0)));
    while let Some((edge, winding)) = reached.pop() {
        if windings[edge.triangle() as usize].is_some() {
            continue;
        }
        windings[edge.triangle() as usize] = Some(winding);
        for side in [edge, edge.next(), edge.previous()] {
            // A triangle is on the left of its sides, so crossing one leaves the rings that run its way.
            let ends = mesh.ends(side);
            let rings_exited = cdt.constraint(side).map_or(0, |subsegment| subsegment.winding_along(ends));
            reached.push((mesh.twin(side), winding - rings_exited));
        }
    }
    windings
}
