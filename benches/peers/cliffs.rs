//! Families of input that once took quadratic or cubic time. Each is run once, against a limit.

use std::f64::consts::TAU;

use tessellab::Mesh;
use tessellab::generate::navmesh;
use tessellab::geometry::{Ignore, Point, fortune, polygon};

use crate::inputs;
use crate::polygons::assert_filled;
use crate::report;
use crate::timing::once;

const COUNT: usize = 100_000;

pub fn slanted_slots() {
    let rings = inputs::slanted_slots(8_000);
    let (points, starts) = inputs::flattened(&rings);
    let expected = points.len() + 2 * starts.len() - 2;

    let (filled, seconds) = once(|| polygon::fill(&points, &starts).unwrap());
    assert_eq!(filled.flaw, None);
    assert_eq!(filled.triangles.len(), expected);
    assert_filled(&rings, &points, &filled.triangles);
    report::cliff("Slanted slots, 8,000 vertices, by constraints in `geometry::polygon::fill`", seconds);

    let (triangles, seconds) = once(|| tessellab::fill_polygon(&rings).unwrap());
    assert_eq!(triangles.len(), expected);
    assert_filled(&rings, &points, &triangles);
    report::cliff("Slanted slots, 8,000 vertices, by `fill_polygon`", seconds);
}

pub fn convex_rows() {
    for (way, bend) in [("towards", 1.0), ("away from", -1.0)] {
        let points = inputs::convex_rows(COUNT, bend);
        let (mesh, seconds) = once(|| Mesh::with_constraints(&points, [[0, 1]]).unwrap());
        let [left, right] = [0, 1].map(|index| mesh.vertex(index).unwrap());
        assert!(mesh.edge(left, right).is_some_and(|edge| edge.is_constraint()));
        assert_eq!(mesh.triangles().count(), tessellab::triangulate(&points).unwrap().triangles.len());
        report::cliff(
            &format!("One edge between two convex rows that bulge {way} it, 100,000 points"),
            seconds,
        );
    }
}

pub fn fortune_on_a_circle() {
    let sites = inputs::circle(COUNT);
    let (swept, seconds) = once(|| fortune::sweep(&sites, &mut Ignore));
    assert_eq!(swept.unsorted_triangles().count(), COUNT - 2);
    report::cliff("Fortune's sweep, 100,000 points on a circle", seconds);
}

/// Here the strips of the margin lie thickly on each other.
pub fn margins() {
    let ring = |count: usize, radii: [f64; 2]| {
        Vec::from_iter((0..count).map(|k| Point::from_angle(TAU * k as f64 / count as f64) * radii[k % 2]))
    };
    // What is left of either is nearly a disc: the agent's radius less than the nearest that the walls come.
    for (name, ring, radius, left) in [
        ("a 1,000-gon of radius 400 by 399", ring(1000, [400.0; 2]), 399.0, 1.0),
        ("a thin star of 5,000 vertices, of radii 100 and 400, by 5", ring(5000, [400.0, 100.0]), 5.0, 95.0),
        ("the same star by 50", ring(5000, [400.0, 100.0]), 50.0, 50.0),
    ] {
        let shape = polygon::fill(&ring, &[]).unwrap();
        let (floors, seconds) = once(|| navmesh::shrink(&shape, radius));
        assert_eq!(floors.len(), 1);
        assert!(floors[0].concat().iter().all(|p| (p.distance(Point::default()) / left - 1.0).abs() < 0.1));
        report::cliff(&format!("Shrinking {name}"), seconds);
    }
}
