//! A room's floor. Its obstacles are solid, however they overlap each other or the walls.

use rustc_hash::FxHashMap;

use crate::geometry::constrained::TooManyCrossings;
use crate::geometry::polygon::{self, Filled};
use crate::geometry::{Bounds, BoxTree, Point, ring_starts, rings_of, signed_area, union, winding_number};

/// What is inside the first ring and outside all the others.
pub fn room(rings: &[Vec<Point>]) -> Result<Filled, TooManyCrossings> {
    floor_of(rings, |ring| ring == 0)
}

/// The same for a plan of several rooms. A ring is an obstacle if it stands, in part, on the floor of larger ones.
pub fn rooms(rings: &[Vec<Point>]) -> Result<Filled, TooManyCrossings> {
    let sizes: Vec<f64> = rings.iter().map(|ring| signed_area(ring).abs()).collect();
    let mut by_size: Vec<usize> = (0..rings.len()).collect();
    by_size.sort_by(|&a, &b| sizes[b].total_cmp(&sizes[a]));
    let boxes = rings
        .iter()
        .map(|ring| Bounds::around(ring.iter().copied()).unwrap_or(Bounds::new(0.0, 0.0, 0.0, 0.0)));
    let tree = BoxTree::new(boxes);
    // This is 1 for a room, −1 for an obstacle, and 0 for a ring whose turn has not come.
    let mut signs = vec![0; rings.len()];
    for ring in by_size {
        let is_on_floor = |&corner: &Point| {
            let mut depth = 0;
            tree.visit(Bounds::of_segment(corner, corner), |other| {
                let other = other as usize;
                depth += if signs[other] == 0 {
                    0
                } else {
                    signs[other] * winding_number(&rings[other], corner).abs()
                };
            });
            depth > 0
        };
        signs[ring] = if rings[ring].iter().any(is_on_floor) { -1 } else { 1 };
    }
    floor_of(rings, |ring| signs[ring] > 0)
}

fn floor_of(rings: &[Vec<Point>], is_room: impl Fn(usize) -> bool) -> Result<Filled, TooManyCrossings> {
    let mut filled = polygon::fill(&rings.concat(), &ring_starts(rings))?;
    if filled.flaw.is_none() || rings.len() < 2 {
        return Ok(filled);
    }
    // Rooms wind counter-clockwise and obstacles clockwise, so the floor is where the winding number is positive.
    let mut wound: Vec<Vec<Point>> = Vec::new();
    for (index, ring) in rings.iter().enumerate() {
        // Filling a ring by itself untangles one that crosses itself.
        let alone = polygon::fill(ring, &[])?;
        for mut part in rings_of(&alone.points, &alone.triangles) {
            if !is_room(index) {
                part.reverse();
            }
            wound.push(part.into_iter().map(|vertex| alone.points[vertex as usize]).collect());
        }
    }
    let (points, triangles) = union::covered(&wound)?;
    // The given points keep their numbers, by which the rings and the flaw name them.
    let mut numbers: FxHashMap<_, u32> =
        filled.points.iter().enumerate().rev().map(|(index, point)| (point.bits(), index as u32)).collect();
    let mut number = |vertex: u32| {
        let point = points[vertex as usize];
        *numbers.entry(point.bits()).or_insert_with(|| {
            filled.points.push(point);
            filled.points.len() as u32 - 1
        })
    };
    let triangles = triangles.into_iter().map(|triangle| triangle.map(&mut number)).collect();
    Ok(Filled { triangles, ..filled })
}
