//! Weighted Lloyd relaxation beside the usual way to write it, which asks a k-d tree for each pixel's nearest dot.

use kiddo::{ImmutableKdTree, SquaredEuclidean};
use tessellab::generate::stipple::{self, Options, Photo};
use tessellab::geometry::Point;

use crate::report;
use crate::timing::{call, race};

const WIDTH: usize = 2000;
const HEIGHT: usize = 1500;
const DOTS: usize = 20_000;
const ITERATIONS: usize = 30;
/// The peer gives each pixel whole to one dot, and we divide it. Centroids may differ by so many pixels on average.
const TOLERANCE: f64 = 0.15;

/// Soft shapes with a fine grain, from near black to white. Rows count from the top.
fn grey(pixel: usize) -> u8 {
    let (x, y) = ((pixel % WIDTH) as f64, (pixel / WIDTH) as f64);
    let shapes = (x / 170.0 + 2.0 * (y / 310.0).sin()).sin() * (y / 130.0).cos();
    (140.0 + 120.0 * shapes + 12.0 * (x / 3.0).sin() * (y / 5.0).sin()) as u8
}

/// Moves each dot to the weighted centroid of the pixels that are nearest to it. White ones are not looked up.
fn by_lookups(dots: &[[f64; 2]], weights: &[f32]) -> Vec<Point> {
    let tree: ImmutableKdTree<f64, 2> = ImmutableKdTree::new_from_slice(dots).unwrap();
    let mut sums = vec![(Point::default(), 0.0); dots.len()];
    for (row, weights) in weights.chunks(WIDTH).enumerate() {
        for (column, &weight) in weights.iter().enumerate().filter(|(_, weight)| **weight > 0.0) {
            let at = [column as f64 + 0.5, (HEIGHT - row) as f64 - 0.5];
            let nearest = tree.query(&at).nearest_one::<SquaredEuclidean<f64>>().execute();
            let (moment, total) = &mut sums[nearest.item as usize];
            *moment = *moment + Point::from(at) * f64::from(weight);
            *total += f64::from(weight);
        }
    }
    let moved = |(&(moment, total), &dot): (&(Point, f64), &[f64; 2])| {
        if total > 0.0 { moment * total.recip() } else { Point::from(dot) }
    };
    sums.iter().zip(dots).map(moved).collect()
}

/// Ours has no call for one iteration, so that is the difference between 30 and none. Neither side's time then
/// includes weighing the pixels, and a second row charges all of our preparation to us.
pub fn iteration() {
    let greys: Vec<u8> = (0..WIDTH * HEIGHT).map(grey).collect();
    let photo = Photo::new([WIDTH, HEIGHT], greys.iter().map(|&grey| [grey; 3]).collect()).unwrap();
    let weights: Vec<f32> = greys.iter().map(|&grey| f32::from(255 - grey).powi(2)).collect();
    let after = |iterations: usize| {
        let mut options = Options::dots(DOTS);
        options.iterations = iterations;
        stipple::stipple(&photo, &options, 1).points
    };
    let start: Vec<[f64; 2]> = after(0).iter().map(|dot| [dot.x, dot.y]).collect();

    let apart: f64 = after(1).iter().zip(by_lookups(&start, &weights)).map(|(a, b)| a.distance(b)).sum();
    assert!(apart < TOLERANCE * DOTS as f64, "The dots are {} pixels apart on average", apart / DOTS as f64);

    let [none, all, theirs] =
        race([call(|| after(0)), call(|| after(ITERATIONS)), call(|| by_lookups(&start, &weights))]);
    let peer = ("`kiddo`, for each pixel", theirs);
    let work = "An iteration of stippling, 20,000 dots on 2,000×1,500";
    report::ratio(work, (all - none) / ITERATIONS as f64, peer, Some(10.0));
    report::ratio("The same, as a thirtieth of our whole call", all / ITERATIONS as f64, peer, None);
}
