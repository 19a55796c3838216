//! Filling polygons. `fill_polygon` always validates, and `earcut` never does.

use std::hint::black_box;
use std::path::PathBuf;

use earcut::Earcut;
use serde_json::Value;
use tessellab::geometry::predicates::orient;
use tessellab::geometry::{Moments, Point, corners};

use crate::inputs;
use crate::report::{self, grouped};
use crate::timing::{call, race};

/// Its docs advise keeping one instance, and it writes into a buffer that can be kept too.
const REUSING: &str = "`earcut`, unchecked, reusing its buffers";

pub fn area_of_triangles(points: &[Point], triangles: &[[u32; 3]]) -> f64 {
    triangles.iter().map(|&t| corners(points, t)).map(|[a, b, c]| orient(a, b, c).abs() / 2.0).sum()
}

/// Panics unless the triangles have the area of the polygon.
pub fn assert_filled(rings: &[Vec<Point>], points: &[Point], triangles: &[[u32; 3]]) {
    let areas: Vec<f64> = rings.iter().map(|ring| Moments::of([&ring[..]], points[0]).area.abs()).collect();
    let expected = areas[0] - areas[1..].iter().sum::<f64>();
    let area = area_of_triangles(points, triangles);
    assert!((area - expected).abs() <= 1e-9 * expected, "{area} is not {expected}");
}

/// The seconds of ours, of `earcut` with buffers that it has used before, and of `earcut` with new ones.
fn times(rings: &[Vec<Point>]) -> [f64; 3] {
    let (points, starts) = inputs::flattened(rings);
    let arrays: &[[f64; 2]] = bytemuck::cast_slice(&points);
    let ours = || tessellab::fill_polygon(rings).unwrap();
    let afresh = || {
        let mut indices: Vec<u32> = Vec::new();
        Earcut::<f64>::new().earcut_slice(arrays, &starts[..], &mut indices);
        indices
    };
    let mut earcut = Earcut::<f64>::new();
    let mut indices: Vec<u32> = Vec::new();
    let reusing = || {
        earcut.earcut_slice(arrays, &starts[..], &mut indices);
        black_box(&indices);
    };
    // The numbers of triangles may differ, because `earcut` leaves out collinear vertices.
    assert_filled(rings, &points, &ours());
    assert_filled(rings, &points, afresh().as_chunks::<3>().0);
    race([call(ours), call(reusing), call(afresh)])
}

/// With `TESSELLAB_EACH_POLYGON` set, each polygon has a row of its own.
pub fn corpus() {
    let Some(folder) = std::env::var_os("TESSELLAB_CORPUS").map(|root| PathBuf::from(root).join("polygons"))
    else {
        return eprintln!("The corpus polygons were not timed: TESSELLAB_CORPUS is not set.");
    };
    let read =
        |name: &str| serde_json::from_slice::<Value>(&std::fs::read(folder.join(name)).unwrap()).unwrap();
    let mut all = Vec::new();
    for (name, _) in read("expected.json").as_object().unwrap().iter().filter(|file| file.1["valid"] == true)
    {
        let rings: Vec<Vec<[f64; 2]>> = serde_json::from_value(read(name)).unwrap();
        let rings: Vec<Vec<Point>> =
            rings.into_iter().map(|ring| ring.into_iter().map(Point::from).collect()).collect();
        let seconds = times(&rings);
        if std::env::var_os("TESSELLAB_EACH_POLYGON").is_some() {
            let work = format!("`{name}`, {} vertices", grouped(rings.iter().map(Vec::len).sum()));
            report::ratio(&work, seconds[0], (REUSING, seconds[1]), None);
        }
        all.push(seconds);
    }
    let mean = |k: usize| (all.iter().map(|times| times[k].ln()).sum::<f64>() / all.len() as f64).exp();
    let [ours, reusing, afresh] = [0, 1, 2].map(mean);
    let work = format!("{} valid polygons, geometric mean, checked", all.len());
    report::ratio(&work, ours, (REUSING, reusing), Some(0.5));
    report::ratio(
        "The same call, against the target for an unchecked fill",
        ours,
        (REUSING, reusing),
        Some(1.0),
    );
    report::ratio(&work, ours, ("`earcut`, unchecked, with new buffers", afresh), None);
}

pub fn spiral() {
    let [ours, theirs, _] = times(&[inputs::spiral(16_000)]);
    report::ratio("A spiral of 16,000 vertices, checked", ours, (REUSING, theirs), Some(10.0));
}
