//! Cellular noise beside `fastnoise-lite`, which searches only 3×3 cells and so can miss the second nearest site.

use std::hint::black_box;

use fastnoise_lite::{CellularDistanceFunction, CellularReturnType, FastNoiseLite, NoiseType};
use tessellab::geometry::Point;

use crate::inputs;
use crate::report;
use crate::timing::{call, race};

/// A cell is 16 units wide, which is 16 pixels of the picture.
const SCALE: f64 = 1.0 / 16.0;
const SEED: u64 = 42;

pub fn borders() {
    // A picture's next pixel is usually in the same cell, which helps the processor to predict branches.
    compare("a 512² picture", &inputs::grid(512, 1.0));
    compare("250,000 random places", &inputs::uniform(250_000));
}

fn compare(name: &str, points: &[Point]) {
    let places: Vec<[f32; 2]> = points.iter().map(|p| [p.x as f32, p.y as f32]).collect();
    let mut peer = FastNoiseLite::with_seed(SEED as i32);
    peer.set_frequency(Some(SCALE as f32));
    peer.set_noise_type(Some(NoiseType::Cellular));
    peer.set_cellular_distance_function(Some(CellularDistanceFunction::Euclidean));
    peer.set_cellular_return_type(Some(CellularReturnType::Distance2Sub));
    // The peer reads its settings at run time, so ours must not be compiled in.
    let (scale, seed) = black_box((SCALE, SEED));
    let ours = || -> Vec<f32> {
        let noises = places.iter().map(|place| tessellab::voronoi_noise(place, scale, seed).unwrap());
        noises.map(|noise| noise.f2 - noise.f1).collect()
    };
    // It subtracts 1 from the difference.
    let theirs = || -> Vec<f32> { places.iter().map(|&[x, y]| peer.get_noise_2d(x, y) + 1.0).collect() };
    // Their sites differ, so only the means can be alike.
    let means = [ours(), theirs()].map(|values| values.iter().sum::<f32>() / values.len() as f32);
    assert!((means[0] - means[1]).abs() < 0.1, "the means are {means:?}");
    let [ours, theirs] = race([call(ours), call(theirs)]);
    report::ratio(&format!("Exact F2 − F1, {name}"), ours, ("`fastnoise-lite`, inexact", theirs), Some(1.0));
}
