//! Dots from a photo, and the order in which a pen visits them.

use std::f64::consts::PI;

use tessellab::generate::stipple::{self, Dots, Options, Photo};
use tessellab::geometry::Point;

use crate::samples::{floats, mixed, rectangle, seeds};

fn grey_photo(size: [usize; 2], grey: impl Fn(usize, usize) -> u8) -> Photo {
    Photo::new(size, (0..size[0] * size[1]).map(|k| [grey(k % size[0], k / size[0]); 3]).collect()).unwrap()
}

fn ink(dots: &Dots, is_wanted: impl Fn(Point) -> bool) -> f64 {
    dots.points
        .iter()
        .zip(&dots.radii)
        .filter(|dot| is_wanted(*dot.0))
        .map(|(_, radius)| PI * radius * radius)
        .sum()
}

#[test]
fn on_a_grey_ramp_the_ink_and_the_number_of_dots_follow_the_darkness() {
    let across = grey_photo([256, 128], |x, _| 255 - x as u8);
    let upwards = grey_photo([128, 256], |_, y| y as u8);
    for seed in seeds(2) {
        let dots = stipple::stipple([&across, &upwards][seed as usize % 2], &Options::dots(2_000), seed);
        assert_eq!(dots.points.len(), 2_000);
        for band in 0..8 {
            let is_in_band = |at: Point| ([at.x, at.y][seed as usize % 2] / 32.0) as u32 == band;
            let darkness = (32.0 * f64::from(band) + 15.5) / 255.0;
            let inked = ink(&dots, is_in_band) / (32.0 * 128.0);
            let crowded = dots.points.iter().filter(|&&at| is_in_band(at)).count() as f64 / 500.0;
            assert!((inked - darkness).abs() < 0.04, "seed {seed}: ink {inked} for {darkness}");
            assert!((crowded - darkness).abs() < 0.06, "seed {seed}: dots {crowded} for {darkness}");
        }
    }
}

#[test]
fn white_gets_no_dots_unless_the_paper_counts() {
    let white = grey_photo([20, 10], |_, _| 255);
    let mut options = Options::dots(50);
    assert_eq!(stipple::stipple(&white, &options, 1), Dots::default());
    options.paper = 0.3;
    assert_eq!(stipple::stipple(&white, &options, 1).radii, [0.0; 50]);
}

#[test]
fn a_tiny_photo_takes_any_number_of_dots_and_a_seed_always_gives_the_same() {
    for size in [[1, 1], [1, 7], [9, 1], [3, 2]] {
        for count in [0, 1, 2, 400] {
            let photo = grey_photo(size, |x, y| if (x + y) % 2 == 0 { 0 } else { 255 });
            let mut options = Options::dots(count);
            options.iterations = 5;
            let dots = stipple::stipple(&photo, &options, 3);
            assert!(dots.points.len() == count && dots.points.iter().all(|&at| photo.bounds().contains(at)));
            let black = if count == 0 { 0 } else { (size[0] * size[1]).div_ceil(2) };
            assert!((ink(&dots, |_| true) - black as f64).abs() < 1e-6, "{size:?}, {count}");
            assert!(dots.radii.iter().all(|&radius| radius > 0.0), "{size:?}, {count}");
            assert_eq!(dots, stipple::stipple(&photo, &options, 3));
            assert!(count < 400 || dots != stipple::stipple(&photo, &options, 4));
        }
    }
    assert!(Photo::new([0, 0], vec![]).is_none() && Photo::new([2, 2], vec![[0; 3]; 3]).is_none());
}

#[test]
fn a_cell_has_the_median_colour_of_its_pixels() {
    let photo = grey_photo([4, 2], |x, y| (10 * x + 100 * y) as u8);
    assert_eq!(photo.median_colour(&rectangle(0.0, 0.0, 4.0, 2.0)), [100; 3]);
    assert_eq!(photo.median_colour(&rectangle(1.0, 1.0, 4.0, 2.0)), [20; 3]);
    assert_eq!(photo.median_colour(&rectangle(1.1, 0.1, 1.2, 0.2)), [110; 3]);
}

#[test]
fn the_travelling_order_visits_each_dot_once_by_a_short_way() {
    for dots in mixed(seeds(100).end) {
        let mut order = stipple::travelling_order(&dots);
        order.sort_unstable();
        assert!(order.into_iter().eq(0..dots.len() as u32), "{dots:?}");
    }
    let dots = floats(1, 5_000);
    let order = stipple::travelling_order(&dots);
    let length: f64 =
        order.windows(2).map(|pair| dots[pair[0] as usize].distance(dots[pair[1] as usize])).sum();
    // The shortest tour of n random points in an area A is near 0.7124 √(nA), by Beardwood, Halton and Hammersley.
    let ratio = length / (0.7124 * f64::sqrt(5_000.0 * 36.0));
    assert!(ratio < 1.2, "{ratio}");
}
