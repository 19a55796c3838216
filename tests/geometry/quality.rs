//! Refined meshes, measured afresh.

use std::f64::consts::TAU;

use tessellab::geometry::predicates::orient;
use tessellab::geometry::{
    MAX_POINTS, Point, angles, ascending, corners, delaunay, outline_of, ring_sides, sides,
};
use tessellab::random::Random;
use tessellab::{Error, Quality, QualityMesh, refine, refine_polygon};

use crate::mesh_checks::sorted;
use crate::samples::{area_of, area_within, assert_close, floats, naming, near_ties, points, small_integers};

/// None of these inputs needs nearly so many points, so a mesh that has them has run away.
const RUNAWAY: usize = 50_000;

fn points_of(mesh: &QualityMesh) -> Vec<Point> {
    mesh.points.iter().copied().map(Point::from).collect()
}

fn is_on(point: Point, [a, b]: [Point; 2]) -> bool {
    point.distance(point.nearest_on(a, b)) < 1e-10
}

fn segments_of(rings: &[Vec<Point>]) -> Vec<[Point; 2]> {
    rings.iter().flat_map(|ring| ring_sides(ring)).collect()
}

/// The mesh tiles the given area, keeps the given points in their places, and has each segment as a chain of edges.
fn assert_sound(mesh: &QualityMesh, given: &[Point], segments: &[[Point; 2]], area: f64) {
    let points = points_of(mesh);
    assert!(points.len() < RUNAWAY, "{} points", points.len());
    assert_eq!(&points[..given.len()], given);
    for [a, b, c] in mesh.triangles.iter().map(|&triangle| corners(&points, triangle)) {
        assert!(orient(a, b, c) > 0.0, "{:?} is not counter-clockwise", [a, b, c]);
    }
    assert_close(area_of(&points, &mesh.triangles), area, "area");

    let all_sides = sorted(mesh.triangles.iter().flat_map(|&triangle| sides(triangle)));
    assert!(all_sides.windows(2).all(|pair| pair[0] != pair[1]), "two triangles overlap");
    let pieces = sorted(mesh.edges.iter().copied().map(ascending));
    for side in outline_of(&mesh.triangles) {
        assert!(pieces.binary_search(&ascending(side)).is_ok(), "a gap at {side:?}");
    }
    for &[a, b] in pieces.iter().filter(|_| !mesh.triangles.is_empty()) {
        let is_a_side = all_sides.binary_search(&[a, b]).is_ok() || all_sides.binary_search(&[b, a]).is_ok();
        assert!(is_a_side, "no triangle has the edge from {a} to {b}");
    }
    for &segment in segments {
        let lines = pieces.iter().map(|&piece| corners(&points, piece));
        let along = lines.filter(|&[a, b]| is_on(a, segment) && is_on(b, segment));
        let covered: f64 = along.map(|[a, b]| a.distance(b)).sum();
        assert!(
            (covered - segment[0].distance(segment[1])).abs() < 1e-8,
            "{covered} of {segment:?} is covered"
        );
    }
}

/// The pairs of segments that meet at a sharp corner.
fn wedges(segments: &[[Point; 2]]) -> Vec<[[Point; 2]; 2]> {
    let rays: Vec<[Point; 2]> = segments.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
    let mut wedges = Vec::new();
    for &first in &rays {
        for &second in rays.iter().filter(|second| second[0] == first[0] && second[1] != first[1]) {
            if angles([first[0], first[1], second[1]])[0] < 60.5 {
                wedges.push([first, second]);
            }
        }
    }
    wedges
}

/// No triangle is too large, and one that is too thin has a side that spans a sharp corner of the segments.
fn assert_meets(mesh: &QualityMesh, quality: Quality, segments: &[[Point; 2]]) {
    let points = points_of(mesh);
    let wedges = wedges(segments);
    let spans_wedge =
        |[a, b]: [Point; 2]| wedges.iter().any(|&[first, second]| is_on(a, first) && is_on(b, second));
    for shape in mesh.triangles.iter().map(|&triangle| corners(&points, triangle)) {
        let area = orient(shape[0], shape[1], shape[2]) / 2.0;
        assert!(
            quality.area.is_none_or(|most| area <= most * (1.0 + 1e-9)),
            "{shape:?} has an area of {area}"
        );
        let is_thin = angles(shape).into_iter().any(|angle| angle < quality.angle);
        assert!(
            !is_thin || sides(shape).into_iter().any(spans_wedge),
            "{shape:?} has angles {:?}",
            angles(shape)
        );
    }
}

fn assert_polygon_is_refined(rings: &[Vec<Point>], quality: Quality) {
    let mesh = refine_polygon(rings, quality).unwrap();
    let segments = segments_of(rings);
    assert_sound(&mesh, &rings.concat(), &segments, area_within(rings));
    assert_meets(&mesh, quality, &segments);
    assert_eq!(outline_of(&mesh.triangles).len(), mesh.edges.len());
}

fn checked_refine(points: &[Point], edges: &[[usize; 2]], quality: Quality) -> QualityMesh {
    let mesh = refine(points, edges.iter().copied(), quality).unwrap();
    let segments: Vec<[Point; 2]> = edges.iter().map(|ends| ends.map(|end| points[end])).collect();
    assert_sound(&mesh, points, &segments, area_of(points, &delaunay::triangulate(points).triangles()));
    mesh
}

/// An uneven outline round the origin, which may have a square hole there.
fn blob(seed: u64) -> Vec<Vec<Point>> {
    let mut random = Random::new(seed, "blob");
    let count = 5 + random.below(8);
    let corner = |k: u32| {
        let turns = (f64::from(k) + random.between(0.0, 0.5)) / f64::from(count);
        Point::from_angle(TAU * turns) * random.between(3.0, 6.0)
    };
    let mut rings: Vec<Vec<Point>> = vec![(0..count).map(corner).collect()];
    if random.below(3) > 0 {
        let arm = Point::from_angle(random.unit()) * random.between(0.05, 1.5);
        rings.push(vec![arm, arm.left(), -arm, -arm.left()]);
    }
    rings
}

#[test]
fn polygons_with_no_sharp_corner_meet_every_bound() {
    let mut tried = 0;
    for seed in 0..100 {
        let rings = blob(seed);
        if !wedges(&segments_of(&rings)).is_empty() {
            continue;
        }
        tried += 1;
        for angle in [0.0, 20.0, 28.0, 33.0] {
            for quality in [Quality::angle(angle), Quality::angle(angle).and_area(0.4)] {
                naming((("seed", seed), quality, &rings), || assert_polygon_is_refined(&rings, quality));
            }
        }
    }
    assert!(tried > 20, "only {tried} had no sharp corner");
}

#[test]
fn points_in_a_square_meet_every_bound() {
    for seed in 0..20 {
        let all = [points([(-1, -1), (7, -1), (7, 7), (-1, 7)]), floats(seed, 2 * seed as usize)].concat();
        for quality in [Quality::default(), Quality::angle(30.0).and_area(0.2), Quality::angle(33.0)] {
            naming((("seed", seed), quality, &all), || {
                assert_meets(&checked_refine(&all, &[], quality), quality, &[])
            });
        }
    }
}

#[test]
fn a_mesh_that_is_good_already_gets_no_new_points() {
    let grid: Vec<[i32; 2]> = (0..16).map(|k| [k % 4, k / 4]).collect();
    let mesh = refine(&grid, [], Quality::angle(33.0).and_area(0.5)).unwrap();
    assert_eq!((mesh.points.len(), mesh.triangles.len(), mesh.edges.len()), (16, 18, 12));
}

#[test]
fn a_sharp_corner_leaves_thin_triangles_only_across_it() {
    for degrees in [59.0_f64, 45.0, 30.0, 15.0, 5.0, 1.0, 0.3] {
        for length in [10.0, 7.3] {
            let tip = Point::from_angle(degrees.to_radians()) * length;
            let rings = [vec![Point::default(), Point::new(10.0, 0.0), tip]];
            for quality in [Quality::default(), Quality::angle(30.0), Quality::angle(25.0).and_area(0.05)] {
                naming((degrees, quality, &rings), || assert_polygon_is_refined(&rings, quality));
            }
        }
    }
}

#[test]
fn a_fan_of_segments_leaves_thin_triangles_only_between_them() {
    for seed in 0..24 {
        let mut random = Random::new(seed, "fan");
        let spread = [0.5, 3.0, 12.0, 35.0][seed as usize % 4];
        let mut all = points([(0, 0), (-6, -6), (6, -6), (6, 6), (-6, 6)]);
        let mut degrees = random.between(0.0, 360.0);
        for _ in 0..2 + random.below(5) {
            degrees += spread * random.between(1.0, 1.5);
            all.push(Point::from_angle(degrees.to_radians()) * random.between(2.0, 5.0));
        }
        let edges: Vec<[usize; 2]> = (5..all.len()).map(|tip| [0, tip]).collect();
        let spokes: Vec<[Point; 2]> = all[5..].iter().map(|&tip| [all[0], tip]).collect();
        for quality in [Quality::default(), Quality::angle(30.0)] {
            naming((("seed", seed), quality, &all), || {
                assert_meets(&checked_refine(&all, &edges, quality), quality, &spokes);
            });
        }
    }
}

#[test]
fn edges_that_cross_overlap_or_join_duplicates_are_covered_by_their_pieces() {
    for seed in 0..120 {
        let mut random = Random::new(seed, "edges");
        for points in [small_integers(seed), floats(seed, seed as usize % 12)] {
            let count = if points.is_empty() { 0 } else { random.below(6) };
            let edges: Vec<[usize; 2]> =
                (0..count).map(|_| [0; 2].map(|_| random.below(points.len() as u32) as usize)).collect();
            naming((("seed", seed), &points, &edges), || {
                let mesh = checked_refine(&points, &edges, Quality::default().and_area(1.0));
                assert_meets(&mesh, Quality::angle(0.0).and_area(1.0), &[]);
            });
        }
    }
}

#[test]
fn the_slivers_along_a_turned_grid_draw_no_swarm_of_points() {
    for seed in 0..100 {
        let points = near_ties(seed);
        naming((("seed", seed), &points), || {
            let count = checked_refine(&points, &[], Quality::default()).points.len();
            assert!(count < 1000, "{count} points");
        });
    }
}

#[test]
fn collinear_points_give_their_edges_and_no_triangles() {
    let line = points([(0, 0), (3, 3), (1, 1), (3, 3)]);
    let mesh = checked_refine(&line, &[[0, 3]], Quality::default().and_area(0.01));
    assert!(mesh.triangles.is_empty());
    assert_eq!(mesh.points.len(), 4);
    assert_eq!(sorted(mesh.edges), [[0, 2], [1, 2]]);
}

#[test]
fn holes_that_touch_stay_empty() {
    let square = points([(0, 0), (8, 0), (8, 8), (0, 8)]);
    let rings = [square, points([(0, 4), (2, 2), (2, 6)]), points([(2, 4), (5, 3), (5, 5)])];
    let mesh = refine_polygon(&rings, Quality::default().and_area(0.5)).unwrap();
    assert_sound(&mesh, &rings.concat(), &segments_of(&rings), 57.0);
}

#[test]
fn an_area_that_needs_too_many_points_is_refused() {
    let square = [[0, 0], [10, 0], [10, 10], [0, 10]];
    for area in [1e-6, 1e-300, 5e-324] {
        let quality = Quality::default().and_area(area);
        assert_eq!(refine(square, [], quality), Err(Error::TooManyPoints(MAX_POINTS)), "{area}");
        assert_eq!(refine_polygon([square], quality), Err(Error::TooManyPoints(MAX_POINTS)), "{area}");
    }
}
