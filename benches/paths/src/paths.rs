//! Shortest paths beside the `polyanya` crate. Both prepare the same triangles beforehand, and each query goes from two
//! points to a list of corners. The peer works in `f32`, so every coordinate is one that it can hold.

use std::f64::consts::TAU;

use glam::Vec2;
use tessellab::generate::navmesh::{self, Cutting, Navmesh, Pathfinder};
use tessellab::geometry::Point;
use tessellab::random::Random;

use crate::report::{self, grouped};
use crate::timing::{call, race};

const TARGET: f64 = 1.2;
/// Lengths agree if they are within this fraction of each other.
const TOLERANCE: f64 = 1e-4;

pub fn among_pillars() {
    compare("100 pillars", &pillars(10), 1000, 10.0);
    compare("2,500 pillars", &pillars(50), 100, 50.0);
    compare("2,500 pillars, to goals nearby", &pillars(50), 1000, 3.0);
}

pub fn through_a_maze() {
    compare("a maze of 40² cells", &maze(40), 300, 40.0);
}

fn rounded(point: Point) -> Point {
    Point::new(f64::from(point.x as f32), f64::from(point.y as f32))
}

fn for_peer(point: Point) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32)
}

fn rectangle(min: Point, max: Point) -> Vec<Point> {
    vec![min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
}

/// A square room with a pillar of three to six sides in each unit square.
fn pillars(side: u32) -> Vec<Vec<Point>> {
    let mut random = Random::new(1, "pillars");
    let mut rings = vec![rectangle(Point::new(0.0, 0.0), Point::new(side.into(), side.into()))];
    for cell in 0..side * side {
        let [x, y] = [cell % side, cell / side].map(|along| f64::from(along) + random.between(0.35, 0.65));
        let (corners, radius, turn) = (3 + random.below(4), random.between(0.1, 0.3), random.unit());
        let angles = (0..corners).map(|corner| TAU * (turn + f64::from(corner) / f64::from(corners)));
        rings.push(angles.map(|angle| Point::new(x, y) + Point::from_angle(angle) * radius).collect());
    }
    rings
}

/// A square room in which a wall leaves each inner point of the grid, in a random direction.
fn maze(side: u32) -> Vec<Vec<Point>> {
    let mut random = Random::new(1, "maze");
    let mut rings = vec![rectangle(Point::new(0.0, 0.0), Point::new(side.into(), side.into()))];
    let half = Point::new(0.125, 0.125);
    for (x, y) in (1..side).flat_map(|x| (1..side).map(move |y| (x, y))) {
        let post = Point::new(x.into(), y.into());
        let step = Point::from(if random.below(2) == 0 { [1.0, 0.0] } else { [0.0, 1.0] });
        let min = if random.below(2) == 0 { post } else { post - step };
        rings.push(rectangle(min - half, min + step + half));
    }
    rings
}

/// Times paths to goals that are at most `reach` from their starts along each axis.
fn compare(name: &str, rings: &[Vec<Point>], count: usize, reach: f64) {
    let rings: Vec<Vec<Point>> =
        rings.iter().map(|ring| ring.iter().copied().map(rounded).collect()).collect();
    let floors = navmesh::shrink(&navmesh::room(&rings).unwrap(), 0.0);
    let ours = Pathfinder::new(Navmesh::of(&floors, Cutting::Delaunay).unwrap());
    let triangles = ours.mesh().triangles.len();

    let side = rings[0][2].x;
    let mut random = Random::new(1, "queries");
    let pairs = std::iter::repeat_with(|| {
        let from = Point::new(random.unit(), random.unit()) * side;
        [from, from + Point::new(random.between(-reach, reach), random.between(-reach, reach))].map(rounded)
    });
    let queries: Vec<[Point; 2]> =
        pairs.filter(|&[from, to]| ours.path(from, to).is_ok()).take(count).collect();

    let same = peer_mesh(ours.mesh());
    // The peer can also merge triangles into larger polygons. That is another mesh, so the target is not about it.
    let mut merged = peer_mesh(ours.mesh());
    while merged.merge_polygons() {}
    merged.bake();

    let ask = |mesh: &polyanya::Mesh| {
        Vec::from_iter(queries.iter().map(|&[from, to]| mesh.path(for_peer(from), for_peer(to))))
    };
    let ask_ours = || Vec::from_iter(queries.iter().map(|&[from, to]| ours.path(from, to).unwrap()));
    let times = race([call(ask_ours), call(|| ask(&same)), call(|| ask(&merged))]);
    let [our_time, same_time, merged_time] = times.map(|seconds| seconds / count as f64);

    let work = format!("A path in {name}, {} triangles", grouped(triangles));
    for (peer, mesh, time, target) in
        [("`polyanya`", &same, same_time, Some(TARGET)), ("`polyanya`, merged", &merged, merged_time, None)]
    {
        let peer = match disagreements(&ask_ours(), &ask(mesh)) {
            0 => peer.to_string(),
            faults => format!("{peer} ({faults} of {count} too long or not found)"),
        };
        report::ratio(&work, our_time, (&peer, time), target);
    }
}

fn peer_mesh(mesh: &Navmesh) -> polyanya::Mesh {
    let trimesh = polyanya::Trimesh {
        vertices: mesh.points.iter().copied().map(for_peer).collect(),
        triangles: mesh.triangles.iter().map(|triangle| triangle.map(|corner| corner as usize)).collect(),
    };
    let mut mesh = polyanya::Mesh::try_from(trimesh).unwrap();
    mesh.bake();
    mesh
}

/// How many of the peer's paths are missing or longer than ours. None may be shorter.
fn disagreements(ours: &[Vec<Point>], theirs: &[Option<polyanya::Path>]) -> usize {
    let disagrees = |(ours, theirs): &(&Vec<Point>, &Option<polyanya::Path>)| {
        let length: f64 = ours.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
        let ratio = theirs.as_ref().map_or(f64::INFINITY, |path| f64::from(path.length) / length);
        assert!(ratio > 1.0 - TOLERANCE, "{theirs:?} is shorter than {ours:?}");
        ratio > 1.0 + TOLERANCE
    };
    ours.iter().zip(theirs).filter(disagrees).count()
}
