//! Shortest paths against a visibility graph, and the floors that they are found on.

use std::f64::consts::TAU;

use tessellab::generate::navmesh::{self, Cutting, Floor, Navmesh, NoPath, Pathfinder};
use tessellab::geometry::predicates::orient;
use tessellab::geometry::{Bounds, Point, ring_sides, scatter};
use tessellab::random::Random;

use crate::samples::{
    area_of, area_within, assert_close, cross, distance_to, encloses, naming, rectangle, seeds,
};

fn walls_of(floors: &[Floor]) -> Vec<[Point; 2]> {
    floors.iter().flatten().flat_map(|ring| ring_sides(ring)).collect()
}

fn lies_on([a, b]: [Point; 2], at: Point) -> bool {
    Bounds::of_segment(a, b).contains(at) && orient(a, b, at) == 0.0
}

/// Whether a line from a plain vertex starts into the wall there.
fn starts_into_wall(walls: &[[Point; 2]], from: Point, to: Point) -> bool {
    let leaving = Vec::from_iter(walls.iter().filter(|&&wall| wall[1] != from && lies_on(wall, from)));
    let (&[&[_, after]], Some(&[before, _])) = (&leaving[..], walls.iter().find(|wall| wall[1] == from))
    else {
        return false;
    };
    let is_behind = [orient(before, from, to) < 0.0, orient(from, after, to) < 0.0];
    if orient(before, from, after) < 0.0 { is_behind == [true; 2] } else { is_behind != [false; 2] }
}

/// A line that brushes a vertex does not count, since the graph has it as two.
fn sees(walls: &[[Point; 2]], line @ [a, b]: [Point; 2]) -> bool {
    let blocks =
        |&wall: &[Point; 2]| cross(wall, line) || (!line.contains(&wall[0]) && lies_on(line, wall[0]));
    let is_along = |&wall: &[Point; 2]| lies_on(wall, a) && lies_on(wall, b);
    !walls.iter().any(blocks)
        && !starts_into_wall(walls, a, b)
        && !starts_into_wall(walls, b, a)
        && (walls.iter().any(is_along) || encloses(walls.iter().copied(), a.towards(b, 0.5)))
}

/// The shortest walks between some places, by Floyd–Warshall. None passes a vertex where obstacles touch.
fn shortest_walks(walls: &[[Point; 2]], places: &[Point]) -> Vec<Vec<f64>> {
    let is_single = |corner: &Point| walls.iter().filter(|&&wall| lies_on(wall, *corner)).count() == 2;
    let nodes =
        Vec::from_iter(places.iter().copied().chain(walls.iter().map(|wall| wall[0]).filter(is_single)));
    let direct = |a: Point, b: Point| if sees(walls, [a, b]) { a.distance(b) } else { f64::INFINITY };
    let mut walks: Vec<Vec<f64>> =
        nodes.iter().map(|&a| nodes.iter().map(|&b| direct(a, b)).collect()).collect();
    for via in places.len()..nodes.len() {
        let onwards = walks[via].clone();
        for row in &mut walks {
            let so_far = row[via];
            row.iter_mut().zip(&onwards).for_each(|(walk, rest)| *walk = walk.min(so_far + rest));
        }
    }
    walks
}

fn length_of(path: &[Point]) -> f64 {
    path.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

fn assert_shortest(floors: &[Floor], wanted_places: &[Point]) {
    let walls = walls_of(floors);
    let is_on_floor =
        |&at: &Point| encloses(walls.iter().copied(), at) || walls.iter().any(|&wall| lies_on(wall, at));
    let (mut places, outside): (Vec<Point>, Vec<Point>) =
        wanted_places.iter().copied().partition(is_on_floor);
    places.extend(walls.iter().step_by(7).map(|wall| wall[0]));
    let walks = shortest_walks(&walls, &places);
    for cutting in [Cutting::Delaunay, Cutting::Ears] {
        let pathfinder = Pathfinder::new(Navmesh::of(floors, cutting).unwrap());
        for (&from, walks) in places.iter().zip(&walks) {
            for (&to, &shortest) in places.iter().zip(walks) {
                let found = pathfinder.path(from, to);
                let is_right = match &found {
                    Ok(path) => {
                        [path[0], path[path.len() - 1]] == [from, to]
                            && (length_of(path) - shortest).abs() < 1e-9
                    }
                    Err(error) => *error == NoPath::Unreachable && shortest.is_infinite(),
                };
                assert!(is_right, "{cutting:?}, {from:?} to {to:?}: {found:?} is not {shortest} long");
            }
        }
        for (&on, &off) in places.iter().zip(&outside) {
            assert_eq!(pathfinder.path(off, on), Err(NoPath::StartOff));
            assert_eq!(pathfinder.path(on, off), Err(NoPath::GoalOff));
        }
    }
}

/// A room of 20 by 10, with pillars that may overlap each other and the walls.
fn hall(random: &mut Random) -> Vec<Vec<Point>> {
    let mut rings = vec![rectangle(0.0, 0.0, 20.0, 10.0)];
    for _ in 0..random.below(12) {
        let centre = scatter::anywhere(Bounds::new(0.0, 0.0, 20.0, 10.0), random);
        let radius = random.between(0.3, 2.5);
        let turn = random.unit();
        let count = 3 + random.below(3);
        let corner = |k| centre + Point::from_angle(turn + TAU * f64::from(k) / f64::from(count)) * radius;
        rings.push((0..count).map(corner).collect());
    }
    rings
}

fn places_in_hall(count: usize, random: &mut Random) -> Vec<Point> {
    (0..count).map(|_| scatter::anywhere(Bounds::new(-1.0, -1.0, 21.0, 11.0), random)).collect()
}

#[test]
fn among_pillars_the_path_is_as_short_as_in_the_visibility_graph() {
    for seed in seeds(60) {
        let mut random = Random::new(seed, "hall");
        let room = navmesh::room(&hall(&mut random)).unwrap();
        let radius = if seed % 2 == 0 { 0.0 } else { random.between(0.05, 0.8) };
        naming(seed, || assert_shortest(&navmesh::shrink(&room, radius), &places_in_hall(12, &mut random)));
    }
}

#[test]
fn on_a_grid_full_of_ties_the_path_is_as_short_as_in_the_visibility_graph() {
    for seed in seeds(150) {
        let mut random = Random::new(seed, "grid");
        let [width, height] = [(); 2].map(|()| 2 + random.below(6));
        let mut rings = vec![rectangle(0.0, 0.0, width.into(), height.into())];
        let mut blocked = Vec::from_iter(
            (0..random.below(width * height / 2)).map(|_| [width, height].map(|side| random.below(side))),
        );
        rings.extend(
            blocked
                .iter()
                .map(|square| square.map(f64::from))
                .map(|[x, y]| rectangle(x, y, x + 1.0, y + 1.0)),
        );
        blocked.sort_unstable();
        blocked.dedup();
        let room = navmesh::room(&rings).unwrap();
        assert_eq!(
            area_of(&room.points, &room.triangles),
            f64::from(width * height) - blocked.len() as f64,
            "seed {seed}"
        );
        let place = |_| Point::from([width, height].map(|side| f64::from(random.below(2 * side + 1)) / 2.0));
        let places = Vec::from_iter((0..14).map(place));
        let radius = [0.0, 0.0, 0.0, 0.25, 0.5][seed as usize % 5];
        naming(seed, || assert_shortest(&navmesh::shrink(&room, radius), &places));
    }
}

#[test]
fn a_straight_line_past_a_pillar_is_found() {
    let room = navmesh::room(&[rectangle(0.0, 0.0, 20.0, 10.0), rectangle(9.0, 2.0, 10.0, 3.0)]).unwrap();
    let pathfinder = Pathfinder::new(Navmesh::of(&navmesh::shrink(&room, 0.0), Cutting::Delaunay).unwrap());
    let path = pathfinder.path(Point::new(8.0, 7.0), Point::new(9.0, 1.0)).unwrap();
    assert!(path.len() == 2 && (length_of(&path) - 6.0828).abs() < 1e-4);
}

#[test]
fn the_floor_is_inside_the_walls_and_outside_every_obstacle_and_snap_finds_its_nearest_point() {
    for seed in seeds(150) {
        let mut random = Random::new(seed, "hall");
        let rings = hall(&mut random);
        let room = navmesh::room(&rings).unwrap();
        let floors = navmesh::shrink(&room, 0.0);
        let walls = walls_of(&floors);
        assert!(walls.iter().all(|wall| room.points.contains(&wall[0])), "seed {seed}");
        let pathfinder = Pathfinder::new(Navmesh::of(&floors, Cutting::Delaunay).unwrap());
        for at in places_in_hall(40, &mut random) {
            let is_floor =
                rings.iter().enumerate().all(|(k, ring)| encloses(ring_sides(ring), at) == (k == 0));
            assert_eq!(pathfinder.mesh().locate(at).is_some(), is_floor, "seed {seed}");
            let snapped = pathfinder.snap(at).unwrap();
            let gap = if is_floor { 0.0 } else { distance_to(&walls, at) };
            assert!(pathfinder.path(snapped, snapped).is_ok(), "seed {seed}");
            assert!((snapped.distance(at) - gap).abs() < 1e-8, "seed {seed}: {at:?} went to {snapped:?}");
        }
    }
    assert_eq!(Pathfinder::new(Navmesh::default()).snap(Point::default()), None);
}

#[test]
fn a_plan_may_have_several_rooms_each_with_its_obstacles() {
    let rooms = [rectangle(0.0, 0.0, 10.0, 10.0), rectangle(20.0, 0.0, 30.0, 10.0)];
    let overlapping = [rectangle(1.0, 1.0, 4.0, 4.0), rectangle(3.0, 3.0, 5.0, 5.0)];
    let across_a_wall = rectangle(29.0, 4.0, 32.0, 6.0);
    let nested = [rectangle(21.0, 1.0, 25.0, 5.0), rectangle(22.0, 2.0, 23.0, 3.0)];
    let plan = navmesh::rooms(&[&overlapping[..], &rooms, &[across_a_wall]].concat()).unwrap();
    assert_close(area_of(&plan.points, &plan.triangles), 200.0 - 12.0 - 2.0, "the plan");
    let room = navmesh::room(&[&rooms[1..], &nested].concat()).unwrap();
    assert_close(area_of(&room.points, &room.triangles), 100.0 - 16.0, "the room");
}

/// Shrinks a room, and checks that no corner that is left is nearer to a wall than the radius.
fn shrunk(rings: &[Vec<Point>], radius: f64) -> Vec<Floor> {
    let floors = navmesh::shrink(&navmesh::room(rings).unwrap(), radius);
    let walls = walls_of(&[rings.to_vec()]);
    for &corner in floors.iter().flatten().flatten() {
        assert!(distance_to(&walls, corner) > radius - 1e-4, "{corner:?} is too near a wall");
    }
    floors
}

fn round_ring(count: u32, radius: impl Fn(u32) -> f64) -> Vec<Point> {
    (0..count).map(|k| Point::from_angle(TAU * f64::from(k) / f64::from(count)) * radius(k)).collect()
}

#[test]
fn a_margin_that_is_united_in_stages_keeps_the_radius_and_leaves_no_slivers() {
    for radius in [399.0, 5.0] {
        let floors = shrunk(&[round_ring(1000, |_| 400.0)], radius);
        let apothem = 400.0 * (TAU / 2000.0).cos() - radius;
        assert_eq!((floors.len(), floors[0].len()), (1, 1));
        assert!((area_within(&floors[0]) / (TAU / 2.0 * apothem * apothem) - 1.0).abs() < 1e-3);
    }

    let floors = shrunk(&[round_ring(5000, |k| if k % 2 == 0 { 400.0 } else { 100.0 })], 10.0);
    assert_eq!((floors.len(), floors[0].len()), (1, 1));
    assert!((area_within(&floors[0]) / (TAU / 2.0 * 90.0 * 90.0) - 1.0).abs() < 0.05);

    let pillar = |k: u32| {
        let centre = Point::new(f64::from(k % 15 + 1), f64::from(k / 15 + 1)) * 10.0;
        let arm = Point::from_angle(k.into()) * 2.0;
        vec![centre + arm, centre + arm.left(), centre - arm, centre - arm.left()]
    };
    let rings = Vec::from_iter([rectangle(0.0, 0.0, 160.0, 160.0)].into_iter().chain((0..225).map(pillar)));
    for radius in [0.01, 1.0, 2.5] {
        let floors = shrunk(&rings, radius);
        assert_eq!((floors.len(), floors[0].len()), (1, 226));
    }
}
