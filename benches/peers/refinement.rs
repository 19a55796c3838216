//! Quality meshing beside `spade`, to the same angle and area, from the bare input.
//!
//! The two choose different vertices, so each row says how many they needed and what they reached. We end with arrays.
//! `spade` ends with its own mesh, and is not charged for listing it.

use std::collections::HashSet;
use std::mem::take;

use spade::{AngleLimit, Point2, RefinementParameters, RefinementResult, Triangulation};
use tessellab::geometry::{MAX_POINTS, Point, corners, ring_ranges, ring_sides, smallest_angle};
use tessellab::{Quality, QualityMesh};

use crate::inputs::{self, SQUARE, for_spade};
use crate::mesh::{Constrained, TARGET};
use crate::polygons::{area_of_triangles, assert_filled};
use crate::report::{self, grouped};
use crate::timing::{call, call_on_copy, race};

const ANGLE: f64 = 25.0;

/// Points, and the edges between them.
type Input = (Vec<Point2<f64>>, Vec<[usize; 2]>);

pub fn of_a_polygon() {
    let rings = inputs::flower();
    let (points, starts) = inputs::flattened(&rings);
    let mut sides: Vec<[usize; 2]> = Vec::new();
    for range in ring_ranges(&starts, points.len()) {
        let ring: Vec<usize> = range.collect();
        sides.extend(ring_sides(&ring));
    }
    let quality = Quality::angle(ANGLE).and_area(4.0);
    let ours = || tessellab::refine_polygon(&rings, quality).unwrap();
    compare("a polygon of 1,200 vertices, area 4", &rings, quality, ours, (for_spade(&points), sides));
}

pub fn of_points() {
    let rings = [SQUARE.corners().to_vec()];
    let points = [inputs::uniform(30_000), SQUARE.corners().to_vec()].concat();
    let quality = Quality::angle(ANGLE);
    let ours = || tessellab::refine(&points, std::iter::empty(), quality).unwrap();
    compare("30,000 points in a square", &rings, quality, ours, (for_spade(&points), Vec::new()));
}

/// The edges, if there are any, are the rings of a polygon.
fn by_spade((points, edges): Input, quality: Quality) -> (Constrained, RefinementResult) {
    // By default it stops at ten times the given vertices, finished or not.
    let mut parameters = RefinementParameters::<f64>::new()
        .with_angle_limit(AngleLimit::from_deg(quality.angle))
        .with_max_additional_vertices(MAX_POINTS)
        .exclude_outer_faces(!edges.is_empty());
    if let Some(area) = quality.area {
        parameters = parameters.with_max_allowed_area(area);
    }
    let mut mesh = Constrained::bulk_load_cdt(points, edges).unwrap();
    let result = mesh.refine(parameters);
    (mesh, result)
}

fn compare(name: &str, rings: &[Vec<Point>], quality: Quality, ours: impl Fn() -> QualityMesh, input: Input) {
    let mesh = ours();
    let points: Vec<Point> = mesh.points.iter().copied().map(Point::from).collect();
    let work = format!("Refining {name}, to {ANGLE}° ({})", summary(rings, &points, &mesh.triangles));

    let (mesh, result) = by_spade(input.clone(), quality);
    assert!(result.refinement_complete);
    let outside: HashSet<usize> = result.excluded_faces.iter().map(|face| face.index()).collect();
    let inside = mesh.inner_faces().filter(|face| !outside.contains(&face.index()));
    let triangles: Vec<[u32; 3]> =
        inside.map(|face| face.vertices().map(|corner| corner.index() as u32)).collect();
    let points: Vec<Point> =
        mesh.vertices().map(|vertex| vertex.position()).map(|p| Point::new(p.x, p.y)).collect();
    let peer = format!("`spade` ({})", summary(rings, &points, &triangles));

    let [ours, theirs] = race([call(ours), call_on_copy(&input, |copy| by_spade(take(copy), quality))]);
    report::ratio(&work, ours, (peer.as_str(), theirs), TARGET);
}

/// Checks that a mesh fills the rings, and says how large and how good it is.
fn summary(rings: &[Vec<Point>], points: &[Point], triangles: &[[u32; 3]]) -> String {
    assert_filled(rings, points, triangles);
    let angle = triangles.iter().map(|&t| smallest_angle(corners(points, t))).fold(f64::INFINITY, f64::min);
    let area = triangles.iter().map(|&t| area_of_triangles(points, &[t])).fold(0.0, f64::max);
    format!("{} vertices, angles from {angle:.1}°, areas to {area:.1}", grouped(points.len()))
}
