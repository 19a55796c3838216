//! The convex hull of points in space, by adding one at a time. A new point replaces the triangles that it can see by a
//! cone to their rim. Whether it sees a triangle is decided exactly.

use std::f64::consts::PI;

use crate::geometry::{Triangle, Vector, outline_of};

/// Physics engines take convex meshes of up to about 255 vertices.
const MAX_VERTICES: usize = 250;

/// Triangles that face outwards. Points that all lie in one plane give none.
pub(super) fn convex_hull(points: &[Vector]) -> Vec<Triangle> {
    let candidates = outermost(points);
    let sees = |triangle: &Triangle, point: u32| {
        let [a, b, c, d] = [triangle[0], triangle[1], triangle[2], point].map(|corner| {
            let [x, y, z] = points[corner as usize].0;
            robust::Coord3D { x, y, z }
        });
        robust::orient3d(a, b, c, d) < 0.0
    };
    let Some([a, b, c, d]) = large_tetrahedron(points, &candidates) else { return Vec::new() };
    let [b, c] = match (sees(&[a, b, c], d), sees(&[a, c, b], d)) {
        (false, false) => return Vec::new(),
        (true, _) => [c, b],
        _ => [b, c],
    };
    let mut hull = vec![[a, b, c], [b, a, d], [c, b, d], [a, c, d]];
    for point in candidates {
        let seen: Vec<Triangle> = hull.extract_if(.., |triangle| sees(triangle, point)).collect();
        hull.extend(outline_of(&seen).into_iter().map(|[from, to]| [from, to, point]));
    }
    hull
}

fn greatest(indices: impl Iterator<Item = u32>, measure: impl Fn(u32) -> f64) -> Option<u32> {
    indices.map(|index| (measure(index), index)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

/// All the points if they are few, or else the furthest in each of many directions, which lie on a Fibonacci spiral.
fn outermost(points: &[Vector]) -> Vec<u32> {
    let all = 0..points.len() as u32;
    if points.len() <= MAX_VERTICES {
        return all.collect();
    }
    let golden_angle = PI * (3.0 - 5f64.sqrt());
    let furthest = |k: usize| {
        let direction =
            Vector::on_sphere(golden_angle * k as f64, (2 * k + 1) as f64 / MAX_VERTICES as f64 - 1.0);
        greatest(all.clone(), |point| points[point as usize].dot(direction))
    };
    (0..MAX_VERTICES).filter_map(furthest).collect()
}

fn large_tetrahedron(points: &[Vector], candidates: &[u32]) -> Option<[u32; 4]> {
    let a = *candidates.first()?;
    let offset = |point: u32| points[point as usize] - points[a as usize];
    let all = || candidates.iter().copied();
    let b = greatest(all(), |point| offset(point).length())?;
    let c = greatest(all(), |point| offset(point).cross(offset(b)).length())?;
    let d = greatest(all(), |point| offset(point).dot(offset(b).cross(offset(c))).abs())?;
    Some([a, b, c, d])
}
