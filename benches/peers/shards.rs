//! Breaking a mesh that is not convex, from its vertices and triangles to the shards. There is no peer.

use std::f64::consts::TAU;

use tessellab::generate::shatter::Solid;

use crate::report;
use crate::timing::{call, race};

/// The quadrilaterals round the ring, and round its tube.
const AROUND: [u32; 2] = [100, 50];

/// A ring with a lumpy tube, of 10,000 triangles.
fn lumpy_ring() -> (Vec<[f64; 3]>, Vec<[u32; 3]>) {
    let [long, short] = AROUND;
    let index = |i: u32, j: u32| i % long * short + j % short;
    let mut vertices = Vec::new();
    let mut triangles = Vec::new();
    for (i, j) in (0..long).flat_map(|i| (0..short).map(move |j| (i, j))) {
        let (u, v) = (TAU * f64::from(i) / f64::from(long), TAU * f64::from(j) / f64::from(short));
        let tube = 1.0 + 0.25 * (7.0 * u).sin() * (3.0 * v).cos();
        let out = 3.0 + tube * v.cos();
        vertices.push([out * u.cos(), out * u.sin(), tube * v.sin()]);
        let [a, b, c, d] = [index(i, j), index(i + 1, j), index(i + 1, j + 1), index(i, j + 1)];
        triangles.extend([[a, b, c], [a, c, d]]);
    }
    (vertices, triangles)
}

fn volume(vertices: &[[f64; 3]], triangles: &[[u32; 3]]) -> f64 {
    let sixfold = |triangle: &[u32; 3]| {
        let [a, b, c] = triangle.map(|corner| vertices[corner as usize]);
        let term = |k: usize| a[k] * (b[(k + 1) % 3] * c[(k + 2) % 3] - b[(k + 2) % 3] * c[(k + 1) % 3]);
        term(0) + term(1) + term(2)
    };
    triangles.iter().map(sixfold).sum::<f64>() / 6.0
}

pub fn of_a_ring() {
    let (vertices, triangles) = lumpy_ring();
    for (spread, strength) in [("spread evenly", 0.0), ("round an impact", 0.7)] {
        let shatter = || {
            let solid = Solid::new(&vertices, &triangles).unwrap();
            solid.shatter(&solid.sites([4.0, 0.0, 0.0], strength, 200, 1))
        };
        let shards = shatter();
        let total: f64 = shards.iter().map(|shard| volume(&shard.vertices, &shard.triangles)).sum();
        assert!(shards.len() >= 200 && (total / volume(&vertices, &triangles) - 1.0).abs() < 1e-9);
        let [seconds] = race([call(shatter)]);
        let work = format!("A lumpy ring of 10,000 triangles, 200 sites {spread}, {} shards", shards.len());
        report::limited(&work, seconds, 1.0);
    }
}
