//! Edges at which a solid touches itself, as two voxels on a diagonal do. Four or more triangles meet at one, which
//! mesh tools and physics engines take for a fault.

use super::shard::Facet;
use crate::geometry::{Vector, sides};

/// Leaves one pair of triangles on each such edge. Each other pair is split at a vertex of its own, so nothing moves.
pub(super) fn part_pinched_edges(vertices: &mut Vec<Vector>, facets: &mut Vec<Facet>) {
    let mut edges = Vec::from_iter(facets.iter().flat_map(|facet| sides(facet.0)).filter(|[a, b]| a < b));
    edges.sort_unstable();
    for run in edges.chunk_by(|a, b| a == b).filter(|run| run.len() > 1) {
        let ends = run[0];
        let [from, to] = ends.map(|end| vertices[end as usize]);
        for (number, wedge) in wedges_round(ends, (to - from).unit(), facets).into_iter().enumerate().skip(1)
        {
            let middle = vertices.len() as u32;
            vertices.push(from.towards(to, (number as f64 + 1.0).recip()));
            for index in wedge {
                let (triangle, source, normal) = facets[index];
                let [first, second] = ends.map(|end| triangle.map(|at| if at == end { middle } else { at }));
                facets[index].0 = first;
                facets.push((second, source, normal));
            }
        }
    }
}

/// The facets at an edge, in pairs that have solid between them.
fn wedges_round([from, to]: [u32; 2], direction: Vector, facets: &[Facet]) -> Vec<[usize; 2]> {
    // Each has whether it runs along the edge forwards, and the direction in which it leaves the edge.
    let mut fins: Vec<(usize, bool, Vector)> = Vec::new();
    for (index, &(triangle, _, normal)) in facets.iter().enumerate() {
        for (side, sign) in [([from, to], 1.0), ([to, from], -1.0)] {
            if sides(triangle).contains(&side) {
                fins.push((index, sign > 0.0, Vector(normal).cross(direction) * sign));
            }
        }
    }
    let zero = fins[0].2;
    let angle = |fin: Vector| libm::atan2(zero.cross(fin).dot(direction), zero.dot(fin));
    fins.sort_by(|a, b| angle(a.2).total_cmp(&angle(b.2)));
    // Counter-clockwise round the edge, the solid begins at a facet that runs backwards and ends at the next.
    let first = fins.iter().position(|fin| !fin.1).unwrap_or(0);
    fins.rotate_left(first);
    let running = |is_forwards: bool| fins.iter().filter(move |fin| fin.1 == is_forwards).map(|fin| fin.0);
    running(false).zip(running(true)).map(<[usize; 2]>::from).collect()
}
