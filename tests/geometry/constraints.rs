//! Constraints that cross many triangles, and the events of inserting one.

use std::collections::BTreeSet;

use tessellab::geometry::constrained::Event;
use tessellab::geometry::predicates::orient;
use tessellab::geometry::{Point, Triangle, ascending, lowest_first, sides};
use tessellab::random::Random;
use tessellab::{Error, Mesh, VertexId};

use crate::mesh_checks::{Snapshot, assert_sound, cross, number, position, sorted};
use crate::samples::{mixed, naming, points, slanted_slots};

/// A cavity with more vertices than this on one side is filled in another way.
const LONG_SIDE: usize = 32;

fn triangles_of(mesh: &Mesh) -> BTreeSet<Triangle> {
    mesh.triangles().map(|triangle| lowest_first(triangle.corners().map(number))).collect()
}

fn point_of(mesh: &Mesh, index: u32) -> Point {
    position(mesh, mesh.vertex(index as usize).unwrap())
}

/// Adds a constraint, checks the mesh and the events, and returns the triangles that were in its way.
fn constrain(mesh: &mut Mesh, [from, to]: [VertexId; 2]) -> Result<Vec<Triangle>, Error> {
    let line = [from, to].map(|end| position(mesh, end));
    let mut replayed = triangles_of(mesh);
    let is_crossed = |triangle: &Triangle| {
        sides(triangle.map(|corner| point_of(mesh, corner))).into_iter().any(|side| cross(line, side))
    };
    let in_the_way: Vec<Triangle> = replayed.iter().copied().filter(is_crossed).collect();

    let mut events: Vec<Event> = Vec::new();
    if let Err(error) = mesh.add_constraint_with(from, to, &mut events) {
        assert!(events.is_empty(), "{error}, yet it reported {events:?}");
        return Err(error);
    }
    assert_sound(mesh);

    let mut crossed = Vec::new();
    let mut reached = number(from);
    for event in events {
        match event {
            Event::Crossed(triangle) => {
                assert!(replayed.remove(&lowest_first(triangle)), "{event:?}");
                crossed.push(lowest_first(triangle));
            }
            Event::Made(triangle) => assert!(replayed.insert(lowest_first(triangle)), "{event:?}"),
            Event::Fixed([start, end]) => {
                assert_eq!(start, reached);
                assert_eq!(orient(line[0], line[1], point_of(mesh, end)), 0.0);
                assert!(mesh.constraints().any(|ends| ends.map(number) == ascending([start, end])));
                reached = end;
            }
            other => panic!("{other:?}"),
        }
    }
    assert_eq!(reached, number(to));
    assert_eq!(sorted(crossed), in_the_way);
    assert_eq!(replayed, triangles_of(mesh), "the events do not give the result");
    Ok(in_the_way)
}

#[test]
fn the_events_of_a_constraint_name_the_triangles_in_its_way_and_give_the_result() {
    for (seed, points) in (0..).zip(mixed(60)).filter(|(_, points)| !points.is_empty()) {
        let mut random = Random::new(seed, "constraints");
        let mut mesh = Mesh::from_points(&points).unwrap();
        for _ in 0..6 {
            let ends = [0; 2].map(|_| mesh.vertex(random.below(points.len() as u32) as usize).unwrap());
            let result = naming((("seed", seed), &points, ends), || constrain(&mut mesh, ends));
            assert!(matches!(result, Ok(_) | Err(Error::CrossesConstraint(_))), "seed {seed}: {result:?}");
        }
    }
}

/// Adds and removes a constraint along the x axis, between the first two points. If its cavity has a long side, it
/// returns the number of edges that dangle into the cavity.
fn open_and_close(mesh: &mut Mesh) -> Option<usize> {
    let before = Snapshot::of(mesh);
    let [from, to] = [0, 1].map(|end| mesh.vertex(end).unwrap());
    let crossed = constrain(mesh, [from, to]).unwrap();
    assert_eq!(mesh.remove_constraint(from, to), Ok(true));
    assert_eq!(Snapshot::of(mesh), before, "removing the constraint did not undo it");

    let is_above = |vertex: u32| point_of(mesh, vertex).y > 0.0;
    let all_sides = crossed.iter().flat_map(|&triangle| sides(triangle));
    let upper_rim: BTreeSet<[u32; 2]> = all_sides.filter(|&[a, b]| is_above(a) && is_above(b)).collect();
    let dangling = upper_rim.iter().filter(|&&[a, b]| a < b && upper_rim.contains(&[b, a])).count();
    (upper_rim.len() > LONG_SIDE).then_some(dangling)
}

/// The ends of a line along the x axis, and many points on both sides of it.
fn strip(seed: u64, is_on_grid: bool) -> Vec<Point> {
    let mut random = Random::new(seed, "strip");
    let mut all = points([(-1, 0), (151, 0)]);
    for _ in 0..200 {
        let x = random.between(0.0, 150.0);
        // Squaring brings some very close to the line, where an edge may dangle.
        let height = 8.0 * random.unit().powi(2) + 1e-3;
        let side = if random.below(2) == 0 { 1.0 } else { -1.0 };
        all.push(if is_on_grid {
            Point::new(x.floor(), side * height.ceil())
        } else {
            Point::new(x, side * height)
        });
    }
    all
}

#[test]
fn long_cavities_are_filled_round_dangling_edges() {
    let mut dangling = 0;
    for seed in 0..80 {
        let points = strip(seed, seed < 40);
        dangling += naming((("seed", seed), &points), || {
            let mut mesh = Mesh::from_points(&points).unwrap();
            // In half of the meshes, any edge that dangles is a constraint, and must stay one.
            let is_aside =
                |ends: &[VertexId; 2]| position(&mesh, ends[0]).y * position(&mesh, ends[1]).y > 0.0;
            let aside: Vec<[VertexId; 2]> = mesh.edges().map(|edge| edge.ends()).filter(is_aside).collect();
            for [from, to] in aside.into_iter().filter(|_| seed % 4 < 2) {
                mesh.add_constraint(from, to).unwrap();
            }
            open_and_close(&mut mesh).unwrap_or(0)
        });
    }
    assert!(dangling > 0, "no long cavity had a dangling edge");
}

#[test]
fn long_cavities_in_general_position_agree_with_spade() {
    for seed in 100..110 {
        naming(("seed", seed), || {
            let found = Snapshot::of(&Mesh::with_constraints(strip(seed, false), [[0, 1]]).unwrap());
            assert_eq!(found.triangles, found.triangles_by_spade());
        });
    }
}

#[test]
fn one_edge_passes_between_two_convex_rows() {
    for half in [3, 15, 16, 17, 40, 120] {
        for bulges_inwards in [true, false] {
            // The rows are stretched, so that the Delaunay edges run from one to the other.
            let step = 8 * half;
            let mut rows: Vec<[i32; 2]> = vec![[-step * (half + 1), 0], [step * (half + 1), 0]];
            for k in -half..=half {
                let height = 1 + if bulges_inwards { k * k } else { half * half - k * k };
                rows.extend([[step * k, height], [step * k, -height]]);
            }
            let long =
                naming((half, bulges_inwards), || open_and_close(&mut Mesh::from_points(&rows).unwrap()));
            assert!(long.is_some() || half < 40, "{half} {bulges_inwards}: the cavity was short");
        }
    }
}

#[test]
fn slanted_slots_get_the_same_triangles_in_any_order() {
    for count in [1, 2, 7, 24, 63, 127] {
        let points = slanted_slots(count).concat();
        let edges: Vec<[usize; 2]> = (0..points.len()).map(|k| [k, k / 4 * 4 + (k + 1) % 4]).collect();
        naming(("slots", count), || {
            let loaded = Mesh::with_constraints(&points, edges.iter().copied()).unwrap();
            assert_sound(&loaded);
            let expected = Snapshot::of(&loaded);
            assert_eq!(
                expected.constraints,
                sorted(edges.iter().map(|ends| ascending(ends.map(|end| end as u32))))
            );

            let mut edited = Mesh::from_points(&points).unwrap();
            for ends in &edges {
                let [from, to] = ends.map(|end| edited.vertex(end).unwrap());
                edited.add_constraint(from, to).unwrap();
            }
            assert_eq!(Snapshot::of(&edited), expected);
        });
    }
}
