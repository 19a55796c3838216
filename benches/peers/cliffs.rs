//! Families of input that once took quadratic or cubic time. Each is run once, against a limit.

use tessellab::Mesh;
use tessellab::geometry::{Ignore, fortune, polygon};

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
