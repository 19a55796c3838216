//! Every entry point names what is wrong with its input, and none panics.

use std::fmt::Debug;

use tessellab::geometry::{MAX_COORDINATE, MIN_COORDINATE};
use tessellab::{
    Delaunay, Error, Location, Mesh, Quality, QualityMesh, cells, fill_polygon, refine, refine_polygon,
    relax, sample, triangulate, voronoi_noise,
};

use crate::mesh_checks::{Snapshot, assert_sound};
use crate::samples::naming;

const NOT_FINITE: [f64; 3] = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY];
const UNUSABLE: [f64; 8] =
    [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e300, -1.1e60, 9e-43, -1e-300, 5e-324];
const BOX: [f64; 4] = [0.0, 0.0, 8.0, 8.0];
const SQUARE: [[f64; 2]; 4] = [[0.0, 0.0], [8.0, 0.0], [8.0, 8.0], [0.0, 8.0]];
const NO_POINTS: [[f64; 2]; 0] = [];

#[track_caller]
fn assert_names<T: Debug>(result: Result<T, Error>, words: &str) {
    let text = result.expect_err(words).to_string();
    assert!(text.contains(words), "{text:?} does not say {words:?}");
}

fn bad_points() -> impl Iterator<Item = [f64; 2]> {
    UNUSABLE.into_iter().flat_map(|bad| [[bad, 1.0], [1.0, bad]])
}

#[test]
fn a_bad_point_in_a_list_is_named_by_its_index_and_coordinates() {
    for [x, y] in bad_points() {
        let list = [[2.0, 2.0], [4.0, 2.0], [x, y]];
        let words = format!("point 2: ({x:?}, {y:?})");
        assert_names(triangulate(list), &words);
        assert_names(cells(list, BOX), &words);
        assert_names(relax(list, BOX, 1), &words);
        assert_names(refine(list, [[0, 2]], Quality::default()), &words);
        assert_names(Mesh::from_points(list), &words);
        assert_names(Mesh::with_constraints(list, [[0, 2]]), &words);

        let rings = [SQUARE.to_vec(), list.to_vec()];
        let words = format!("point 6: ({x:?}, {y:?})");
        assert_names(fill_polygon(&rings), &words);
        assert_names(refine_polygon(&rings, Quality::default()), &words);
    }
}

#[test]
fn a_bad_point_is_named_and_leaves_a_mesh_as_it_was() {
    let mut mesh = Mesh::with_constraints(SQUARE, [[0, 2]]).unwrap();
    let before = Snapshot::of(&mesh);
    let corner = mesh.vertex(0).unwrap();
    for [x, y] in bad_points() {
        let words = format!("({x:?}, {y:?})");
        assert_names(mesh.insert([x, y]), &words);
        assert_names(mesh.move_vertex(corner, [x, y]), &words);
        assert_names(mesh.locate([x, y]), &words);
        assert_names(mesh.nearest([x, y]), &words);
        assert_names(Mesh::new().nearest([x, y]), &words);
        assert_eq!(Snapshot::of(&mesh), before, "{words}");
    }
}

#[test]
fn a_vertex_that_was_removed_or_is_of_another_mesh_is_named() {
    let mut mesh = Mesh::from_points(SQUARE).unwrap();
    let corner = mesh.vertex(0).unwrap();
    let removed = mesh.insert([1, 2]).unwrap();
    let foreign = mesh.clone().insert([2, 1]).unwrap();
    mesh.remove(removed).unwrap();
    for vertex in [removed, foreign] {
        let words = format!("vertex {} is not in the mesh", vertex.index());
        assert_names(mesh.remove(vertex), &words);
        assert_names(mesh.move_vertex(vertex, [3, 3]), &words);
        assert_names(mesh.add_constraint(corner, vertex), &words);
        assert_names(mesh.remove_constraint(vertex, corner), &words);
        assert!(mesh.position(vertex).is_none() && mesh.vertex(vertex.index()).is_none());
        assert!(mesh.edge(corner, vertex).is_none() && mesh.edge(vertex, corner).is_none());
        assert_eq!(mesh.neighbours(vertex).count() + mesh.edges_from(vertex).count(), 0);
    }
    assert_eq!(mesh.vertex(usize::MAX), None);
    assert_eq!(Snapshot::of(&mesh), Snapshot::of(&Mesh::from_points(SQUARE).unwrap()));
}

#[test]
fn an_edge_to_a_missing_point_is_named() {
    for point in [4, usize::MAX] {
        let words = format!("edge 1 names point {point}");
        assert_names(Mesh::with_constraints(SQUARE, [[0, 1], [2, point]]), &words);
        assert_names(refine(SQUARE, [[0, 1], [point, 2]], Quality::default()), &words);
    }
    assert_names(Mesh::with_constraints(NO_POINTS, [[0, 0]]), "edge 0 names point 0");
}

#[test]
fn bad_bounds_are_named() {
    let mut boxes = vec![[0.0; 4], [0.0, 0.0, 0.0, 8.0], [8.0, 0.0, 0.0, 8.0], [0.0, 8.0, 8.0, 0.0]];
    for bad in UNUSABLE {
        for place in 0..4 {
            let mut bounds = BOX;
            bounds[place] = bad;
            boxes.push(bounds);
        }
    }
    for bounds in boxes {
        naming(bounds, || {
            assert_names(cells(SQUARE, bounds), "bounds");
            assert_names(relax(SQUARE, bounds, 1), "bounds");
            assert_names(sample(bounds, 1.0, 0), "bounds");
        });
    }
}

#[test]
fn a_bad_radius_is_named_and_a_tiny_one_meets_the_limit() {
    for radius in NOT_FINITE.into_iter().chain([0.0, -1.0, 1e300]) {
        naming(radius, || assert_names(sample(BOX, radius, 0), "radius"));
    }
    assert_names(sample([1e15, 1e15, 1e15 + 8.0, 1e15 + 8.0], 1.0, 0), "radius");
    for radius in [1e-6, 1e-300, 5e-324] {
        naming(radius, || assert_names(sample(BOX, radius, 0), "two million"));
    }
    assert_eq!(sample(BOX, MAX_COORDINATE, 0).unwrap().len(), 1);
}

#[test]
fn a_bad_angle_or_area_is_named() {
    let assert_refused = |quality: Quality, name: &str| {
        naming(quality, || {
            assert_names(refine(SQUARE, [], quality), name);
            assert_names(refine_polygon([SQUARE], quality), name);
        });
    };
    for angle in NOT_FINITE.into_iter().chain([-1.0, 33.001, 1e300]) {
        assert_refused(Quality::angle(angle), "angle");
    }
    for area in [f64::NAN, f64::NEG_INFINITY, 0.0, -1.0] {
        assert_refused(Quality::default().and_area(area), "area");
    }
    for area in [1e300, f64::INFINITY] {
        assert_eq!(refine_polygon([SQUARE], Quality::default().and_area(area)).unwrap().triangles.len(), 2);
    }
}

#[test]
fn noise_names_a_bad_point_or_scale_and_takes_tiny_ones() {
    for bad in NOT_FINITE {
        assert_names(voronoi_noise([bad, 1.0], 1.0, 0), &format!("({bad:?}, 1.0)"));
        assert_names(voronoi_noise([1.0, bad], 0.0, 0), &format!("(1.0, {bad:?})"));
        assert_names(voronoi_noise([0.0, 0.0], bad, 0), "scale");
    }
    assert_names(voronoi_noise([1e300, 0.0], 1.0, 0), "uv");
    assert_names(voronoi_noise([0.0, 1.0], -1e300, 0), "scale");
    let at_origin = voronoi_noise([0, 0], 1.0, 0).unwrap();
    assert_eq!(voronoi_noise([1e-300, 5e-324], 1.0, 0), Ok(at_origin));
    assert_eq!(voronoi_noise([3, 4], 0.0, 0), Ok(at_origin));
}

#[test]
fn no_points_give_empty_results() {
    assert_eq!(triangulate(NO_POINTS), Ok(Delaunay::default()));
    assert!(cells(NO_POINTS, BOX).unwrap().is_empty());
    assert!(cells(NO_POINTS, BOX).unwrap().neighbours().is_empty());
    assert!(relax(NO_POINTS, BOX, 3).unwrap().is_empty());
    assert_eq!(refine(NO_POINTS, [], Quality::default()), Ok(QualityMesh::default()));
    for count in 0..3 {
        let rings = vec![NO_POINTS; count];
        assert!(fill_polygon(&rings).unwrap().is_empty());
        assert_eq!(refine_polygon(&rings, Quality::default()), Ok(QualityMesh::default()));
    }
    for mesh in [Mesh::default(), Mesh::with_constraints(NO_POINTS, []).unwrap()] {
        assert_sound(&mesh);
        assert_eq!(mesh.vertex(0), None);
        assert_eq!(mesh.locate([0, 0]), Ok(Location::Outside));
        assert_eq!(mesh.nearest([0, 0]), Ok(None));
    }
}

#[test]
fn a_short_ring_is_named() {
    for length in 0..3 {
        let short = [[1.0, 1.0], [2.0, 1.0]][..length].to_vec();
        for (rings, words) in
            [([short.clone(), SQUARE.to_vec()], "ring 0"), ([SQUARE.to_vec(), short], "ring 1")]
        {
            naming(&rings, || {
                assert_names(fill_polygon(&rings), words);
                assert_names(refine_polygon(&rings, Quality::default()), words);
            });
        }
    }
}

#[test]
fn the_ends_of_the_range_of_coordinates_work_everywhere() {
    for size in [MIN_COORDINATE, 1e-30, 1e30, MAX_COORDINATE] {
        let notched = [[-size, -size], [size, -size], [size, size], [0.0, 0.0], [-size, size]];
        let bounds = [-size, -size, size, size];
        naming(size, || {
            assert_eq!(triangulate(notched).unwrap().triangles.len(), 4);
            assert_eq!(fill_polygon([notched]).unwrap().len(), 3);
            assert!(cells(notched, bounds).unwrap().iter().all(|cell| cell.len() >= 3));
            let relaxed = relax(notched, bounds, 2).unwrap();
            assert!(relaxed.iter().flatten().all(|value| value.abs() <= size));
            assert!(sample(bounds, size / 2.0, 0).unwrap().len() > 4);
            assert!(refine(notched, [[0, 2]], Quality::default()).unwrap().triangles.len() >= 4);
            assert!(refine_polygon([notched], Quality::default()).unwrap().triangles.len() >= 3);

            let mut mesh = Mesh::with_constraints(notched, [[0, 2]]).unwrap();
            let inserted = mesh.insert([size, 0.0]).unwrap();
            assert_eq!(mesh.nearest([size, 0.0]), Ok(Some(inserted)));
            assert_sound(&mesh);
        });
    }
}
