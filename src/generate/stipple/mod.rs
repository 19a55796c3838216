//! Stippling by weighted Lloyd relaxation (Secord, 2002).
//!
//! Each dot moves to the centroid of its Voronoi cell, in which dark pixels weigh more. Dots settle at a density near
//! the square root of the weight, so the weight is the darkness squared. In the end each dot is given the area of the
//! ink in its cell, which keeps the tones wherever the dots have got to.
//!
//! ```
//! use tessellab::generate::stipple::{self, Options, Photo};
//!
//! // The left half is black, and the right half is white.
//! let photo = Photo::new([40, 20], (0..800).map(|k| [if k % 40 < 20 { 0 } else { 255 }; 3]).collect()).unwrap();
//! let dots = stipple::stipple(&photo, &Options::dots(100), 1);
//!
//! assert!(dots.points.iter().all(|dot| dot.x < 20.0));
//! let ink: f64 = dots.radii.iter().map(|radius| std::f64::consts::PI * radius * radius).sum();
//! assert!((ink - 400.0).abs() < 1e-6);
//! ```

mod photo;
mod sums;
mod tour;

pub use photo::Photo;
pub use tour::travelling_order;

use crate::geometry::voronoi::{self, Metric};
use crate::geometry::{Ignore, Point, Sink, along_curve};
use crate::random::Random;
use sums::RowSums;

/// What to make.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The number of dots.
    pub count: usize,
    /// How often they are moved.
    pub iterations: usize,
    /// How dark white paper counts as, from 0 to 1. Above 0 it gets sites too, as a mosaic needs.
    pub paper: f64,
}

impl Options {
    /// Some dots, after 30 iterations, with none on white.
    pub fn dots(count: usize) -> Self {
        Self { count, iterations: 30, paper: 0.0 }
    }
}

/// The dots of a picture, in pixels from its bottom left corner.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Dots {
    /// Their centres.
    pub points: Vec<Point>,
    /// The radius that gives each as much ink as its cell has in the photo.
    pub radii: Vec<f64>,
}

/// Stipples a photo. One that is all white gets no dots. The same seed gives the same dots on every machine.
pub fn stipple(photo: &Photo, options: &Options, seed: u64) -> Dots {
    stipple_with(photo, options, seed, &mut Ignore)
}

/// It reports the dots before each iteration, and after the last.
pub(crate) fn stipple_with(photo: &Photo, options: &Options, seed: u64, steps: &mut impl Sink<Dots>) -> Dots {
    let sums = RowSums::new(photo, options);
    let scattered = sums.scatter(options.count, &mut Random::new(seed, "dots"));
    // In this order one cell reads the sums next to those of the last, which suits the cache.
    let mut points: Vec<Point> =
        along_curve(&scattered).into_iter().map(|dot| scattered[dot as usize]).collect();
    let bounds = photo.bounds();
    let mut crossings = Vec::new();
    let mut iterations_left = options.iterations;
    loop {
        let diagram = voronoi::diagram(&points, bounds, Metric::Euclidean);
        let cells: Vec<_> = (0..points.len())
            .map(|dot| sums.over(diagram.cell(dot).next().unwrap_or_default(), &mut crossings))
            .collect();
        let radii = || cells.iter().map(|cell| (cell.ink / std::f64::consts::PI).sqrt()).collect();
        steps.report(|| Dots { points: points.clone(), radii: radii() });
        if iterations_left == 0 {
            return Dots { radii: radii(), points };
        }
        for (point, cell) in points.iter_mut().zip(cells) {
            *point = cell.centroid.map_or(*point, |centroid| bounds.clamp(centroid).flushed());
        }
        iterations_left -= 1;
    }
}
