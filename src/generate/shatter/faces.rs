//! Cutting a flat face in space into triangles that have exactly its edges.

use crate::geometry::{Point, Triangle, Vector, outline_of, polygon, ring_sides, ring_starts};

/// Corners that are closer than this fraction of their coordinates' size may be in the wrong order, from rounding.
const COINCIDENT: f64 = 1e-11;

/// Chains directed edges into rings.
pub(super) fn rings_of(edges: &[[u32; 2]]) -> Vec<Vec<u32>> {
    let mut edges = edges.to_vec();
    edges.sort_unstable();
    let mut is_used = vec![false; edges.len()];
    let mut rings = Vec::new();
    for start in 0..edges.len() {
        let mut ring = Vec::new();
        let mut next = Some(start).filter(|&start| !is_used[start]);
        while let Some(edge) = next {
            let [from, to] = edges[edge];
            is_used[edge] = true;
            ring.push(from);
            let mut leaving = (edges.partition_point(|other| other[0] < to)..edges.len())
                .take_while(|&k| edges[k][0] == to);
            next = leaving.find(|&k| !is_used[k]).filter(|_| to != ring[0]);
        }
        rings.extend((!ring.is_empty()).then_some(ring));
    }
    rings
}

/// Triangles from a ring's first corner. They fill a convex ring. Over any other they overlap, but still close the mesh
/// and give the right volume.
pub(super) fn fan(ring: &[u32]) -> impl Iterator<Item = Triangle> {
    ring.windows(2).skip(1).map(|pair| [ring[0], pair[0], pair[1]])
}

/// Fills the rings of a face, whose outlines run counter-clockwise round its normal.
pub(crate) fn triangulate_face(vertices: &[Vector], rings: &[Vec<u32>], normal: Vector) -> Vec<Triangle> {
    let flat = |vertex: u32| vertices[vertex as usize].flattened(normal);
    if let Some(triangles) = filled(rings, flat) {
        return triangles;
    }
    let mut triangles = Vec::new();
    let mut clean = Vec::new();
    // The rings cross. Clipping off each corner that lies on the one before it, as an ear of no area, may mend that.
    for ring in rings {
        let coincide = |a: u32, b: u32| flat(a).distance(flat(b)) <= COINCIDENT * flat(a).length();
        let start = (0..ring.len())
            .find(|&k| !coincide(ring[k], ring[(k + ring.len() - 1) % ring.len()]))
            .unwrap_or(0);
        let mut kept = vec![ring[start]];
        for k in start + 1..start + ring.len() {
            let [last, corner, next] =
                [kept[kept.len() - 1], ring[k % ring.len()], ring[(k + 1) % ring.len()]];
            if coincide(last, corner) && next != last {
                triangles.push([last, corner, next])
            } else {
                kept.push(corner)
            }
        }
        clean.extend((kept.len() > 2).then_some(kept));
    }
    match filled(&clean, flat) {
        Some(inner) => triangles.extend(inner),
        None => triangles.extend(clean.iter().flat_map(|ring| fan(ring))),
    }
    triangles
}

/// The constrained Delaunay triangles, unless rounding has made the rings cross.
fn filled(rings: &[Vec<u32>], flat: impl Fn(u32) -> Point) -> Option<Vec<Triangle>> {
    let corners = rings.concat();
    let points: Vec<Point> = corners.iter().map(|&corner| flat(corner)).collect();
    let filled = polygon::fill(&points, &ring_starts(rings))
        .ok()
        .filter(|filled| filled.points.len() == points.len())?;
    let triangles: Vec<Triangle> =
        filled.triangles.iter().map(|triangle| triangle.map(|k| corners[k as usize])).collect();
    let mut edges: Vec<[u32; 2]> = rings.iter().flat_map(|ring| ring_sides(ring)).collect();
    edges.sort_unstable();
    (outline_of(&triangles) == edges).then_some(triangles)
}
