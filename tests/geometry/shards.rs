//! Broken glass, and solids that are broken in three dimensions.

use std::f64::consts::{PI, TAU};

use tessellab::generate::fracture;
use tessellab::generate::shatter::{Shard, Solid, SolidError};
use tessellab::geometry::{Region, Triangle, polygon, sides};
use tessellab::random::Random;

use crate::generators::shape;
use crate::samples::{area_within, assert_close, naming, rectangle, seeds};

type Position = [f64; 3];
/// Triangles that share no vertices, as in an STL file.
type Soup = Vec<[Position; 3]>;

#[test]
fn glass_tiles_the_shape_with_roughly_as_many_shards_as_are_wanted() {
    let pane = polygon::fill(&rectangle(0.0, 0.0, 8.0, 6.0), &[]).unwrap();
    for seed in seeds(120) {
        let shape = if seed % 3 == 0 { pane.clone() } else { shape(seed) };
        let region = Region::of_polygon(&shape).unwrap();
        let mut random = Random::new(seed, "blow");
        let impact = if seed % 7 == 0 { shape.points[0] } else { region.anywhere(&mut random) };
        let count = [1, 20, 80, 300][random.below(4) as usize];
        let cracks = fracture::glass(region.bounds(), impact, random.unit(), count, seed);
        let shards = fracture::cut(&shape, &region, &cracks).unwrap();
        assert_close(shards.iter().map(|shard| area_within(&shard.rings)).sum(), region.area(), "the shards");
        if seed % 3 == 0 && count > 1 {
            assert!(
                (count / 2..count * 5 / 2).contains(&shards.len()),
                "seed {seed}: {} for {count} at {impact:?}",
                shards.len()
            );
        }
    }
}

fn minus(a: Position, b: Position) -> Position {
    [0, 1, 2].map(|axis| a[axis] - b[axis])
}

fn dot(a: Position, b: Position) -> f64 {
    (0..3).map(|axis| a[axis] * b[axis]).sum()
}

fn normal([a, b, c]: [Position; 3]) -> Position {
    let [u, v] = [minus(b, a), minus(c, a)];
    [(1, 2), (2, 0), (0, 1)].map(|(j, k)| u[j] * v[k] - u[k] * v[j])
}

fn area(triangle: [Position; 3]) -> f64 {
    dot(normal(triangle), normal(triangle)).sqrt() / 2.0
}

fn volume(soup: &Soup) -> f64 {
    soup.iter().map(|&triangle| dot(triangle[0], normal(triangle)) / 6.0).sum()
}

fn soup_of(shard: &Shard, triangles: &[Triangle]) -> Soup {
    triangles.iter().map(|triangle| triangle.map(|corner| shard.vertices[corner as usize])).collect()
}

fn solid_of(soup: &Soup) -> Result<Solid, SolidError> {
    Solid::new(
        soup.as_flattened(),
        &Vec::from_iter((0..soup.len() as u32).map(|k| [3 * k, 3 * k + 1, 3 * k + 2])),
    )
}

/// The faces of some unit cubes that do not lie against each other.
fn voxels(cubes: &[[i32; 3]]) -> Soup {
    let mut soup = Soup::new();
    for (cube, (axis, end)) in
        cubes.iter().flat_map(|&cube| (0..6).map(move |side| (cube, (side % 3, side as i32 / 3))))
    {
        let moved = |by: [i32; 3]| [0, 1, 2].map(|k| cube[k] + by[(k + 3 - axis) % 3]);
        if !cubes.contains(&moved([2 * end - 1, 0, 0])) {
            let [a, b, c, d] =
                [[0, 0], [1, 0], [1, 1], [0, 1]].map(|[u, v]| moved([end, u, v]).map(f64::from));
            soup.extend(if end == 1 { [[a, b, c], [a, c, d]] } else { [[a, c, b], [a, d, c]] });
        }
    }
    soup
}

/// A sheet of 12 by 12 squares, bent by a function of two fractions. Its seams close only up to rounding.
fn sheet(place: impl Fn(f64, f64) -> Position) -> Soup {
    let square = |k: u32| {
        let corner = |[u, v]: [u32; 2]| place(f64::from(k % 12 + u) / 12.0, f64::from(k / 12 + v) / 12.0);
        let [a, b, c, d] = [[0, 0], [1, 0], [1, 1], [0, 1]].map(corner);
        [[a, b, c], [a, c, d]]
    };
    (0..144).flat_map(square).collect()
}

fn spun(turn: f64, reach: f64, height: f64) -> Position {
    [reach * (TAU * turn).cos(), reach * (TAU * turn).sin(), height]
}

fn ball(radius: f64) -> Soup {
    sheet(|u, v| spun(u, radius * (PI * v).sin(), -radius * (PI * v).cos()))
}

fn solids() -> [(&'static str, Soup); 7] {
    let bubble = |radius| ball(radius).into_iter().map(|[a, b, c]| [a, c, b]).collect::<Soup>();
    [
        ("cube", voxels(&[[0, 0, 0]])),
        ("L", voxels(&[[0, 0, 0], [1, 0, 0], [0, 1, 0]])),
        ("cubes that share an edge", voxels(&[[0, 0, 0], [1, 1, 0]])),
        ("torus", sheet(|u, v| spun(u, 1.5 + 0.5 * (TAU * v).cos(), 0.5 * (TAU * v).sin()))),
        ("ball", ball(2.0)),
        ("hollow ball", [ball(2.0), bubble(1.5)].concat()),
        ("ball with a bubble", [ball(2.0), bubble(0.25)].concat()),
    ]
}

fn assert_watertight(triangles: &[Triangle]) {
    let mut edges = Vec::from_iter(triangles.iter().flat_map(|&triangle| sides(triangle)));
    edges.sort_unstable();
    assert!(edges.windows(2).all(|pair| pair[0] != pair[1]), "an edge is there twice");
    assert!(edges.iter().all(|&[a, b]| a != b && edges.binary_search(&[b, a]).is_ok()), "an edge is open");
}

/// Returns the share of the surface that is still an outer face.
fn assert_sound(soup: &Soup, sites: &[Position], shards: &[Shard]) -> f64 {
    let mut outer_area = 0.0;
    for shard in shards {
        let own = soup_of(shard, &shard.triangles);
        assert_watertight(&shard.triangles);
        assert!(shard.volume > 1e-14, "a shard is dust");
        assert_close(shard.volume, volume(&own), "a shard");
        for ((&triangle, source), &facing) in own.iter().zip(&shard.sources).zip(&shard.normals) {
            assert!(
                dot(normal(triangle), facing) > 2.0 * area(triangle) - 1e-9,
                "a triangle of {source:?} is turned"
            );
            if let Some(source) = source.map(|source| soup[source as usize]) {
                assert!(triangle.iter().all(|&at| dot(minus(at, source[0]), normal(source)).abs() < 1e-9));
                outer_area += area(triangle);
            }
        }
        for &at in &shard.vertices {
            let distance = |site: &Position| dot(minus(at, *site), minus(at, *site));
            assert!(sites.iter().all(|site| distance(site) > distance(&sites[shard.site]) - 1e-9));
        }
        let collider = shard.collider();
        assert_watertight(&collider);
        let hull = soup_of(shard, &collider);
        assert!(volume(&hull) > 0.9 * shard.volume, "a collider is too small");
        let is_convex = |&face: &[Position; 3]| {
            hull.iter().all(|other| dot(minus(other[0], face[0]), normal(face)) < 1e-9)
        };
        assert!(hull.iter().all(is_convex), "a collider is not convex");
    }
    assert_close(shards.iter().map(|shard| shard.volume).sum(), volume(soup), "the volume");
    outer_area / soup.iter().copied().map(area).sum::<f64>()
}

#[test]
fn shards_are_watertight_and_add_up_to_the_solid() {
    for (name, soup) in solids() {
        let solid = solid_of(&soup).unwrap();
        for seed in seeds(5) {
            let sites = solid.sites(
                [0.9, 0.2, 0.4],
                (seed % 3) as f64 / 2.0,
                [1, 2, 5, 20, 50][seed as usize % 5],
                seed,
            );
            let shards = solid.shatter(&sites);
            naming((name, seed), || assert_close(assert_sound(&soup, &sites, &shards), 1.0, "the surface"));
            assert!(
                (0..sites.len()).all(|site| shards.iter().any(|shard| shard.site == site)),
                "{name}, {seed}"
            );
        }
    }
}

#[test]
fn cuts_may_pass_through_vertices_and_along_faces() {
    for seed in seeds(12) {
        let mut random = Random::new(seed, "lattice");
        let heap = Vec::from_iter(
            (0..27).map(|k| [k % 3 - 1, k / 3 % 3 - 1, k / 9 - 1]).filter(|_| random.below(3) > 0),
        );
        for (name, soup) in solids().into_iter().chain([("heap", voxels(&heap))]) {
            let step = [1.0, 0.5][seed as usize % 2];
            let count = 2 + random.below(25);
            let site =
                |_| [(); 3].map(|()| (f64::from(random.below(4)) - 1.5) * step + (seed % 3) as f64 / 2.0);
            let sites = Vec::from_iter((0..count).map(site));
            let outer = naming((name, seed), || {
                assert_sound(&soup, &sites, &solid_of(&soup).unwrap().shatter(&sites))
            });
            let may_face_both_ways = ["heap", "cubes that share an edge"].contains(&name);
            assert!(
                outer < 1.0 + 1e-9 && (outer > 1.0 - 1e-9 || may_face_both_ways),
                "{name}, {seed}: {outer}"
            );
        }
    }
}

#[test]
fn a_mesh_that_is_not_closed_is_refused_with_the_place() {
    for (name, mut soup) in solids() {
        let [a, b, c] = soup.remove(soup.len() / 4);
        let is_there = |ends: [Position; 2]| {
            ends.iter().all(|&end| [a, b, c].iter().any(|&at| dot(minus(at, end), minus(at, end)) < 1e-20))
        };
        assert!(matches!(solid_of(&soup), Err(SolidError::Hole(ends)) if is_there(ends)), "{name}");
        soup.push([a, c, b]);
        assert!(matches!(solid_of(&soup), Err(SolidError::Flipped(ends)) if is_there(ends)), "{name}");
    }
    let [a, b, c] = voxels(&[[0, 0, 0]])[0];
    assert_eq!(solid_of(&vec![[a, b, c], [a, c, b]]).err(), Some(SolidError::NoVolume));
    assert_eq!(solid_of(&vec![]).err(), Some(SolidError::NoVolume));
    assert_eq!(solid_of(&vec![[a, [f64::NAN; 3], c]]).err(), Some(SolidError::BadVertex(1)));
    assert_eq!(Solid::new(&[a, b, c], &[[0, 1, 3]]).err(), Some(SolidError::BadTriangle(0)));
    let inside_out =
        solid_of(&voxels(&[[0, 0, 0]]).into_iter().map(|[a, b, c]| [a, c, b]).collect()).unwrap();
    assert!(inside_out.was_inside_out() && (inside_out.volume() - 1.0).abs() < 1e-12);
}
