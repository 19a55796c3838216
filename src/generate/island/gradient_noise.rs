//! Smooth random hills, from which the island takes its outline, its mountains and its weather.

use crate::geometry::Point;
use crate::noise::Lattice;
use crate::random::fnv1a;

/// Every octave is zero at (0, 0), so each is shifted this much further to keep their grids from lining up.
const OCTAVE_SHIFT: Point = Point::new(17.3, 5.7);
/// The middle of a byte's range. Subtracting it gives a number that is as often negative as positive.
const MIDDLE_BYTE: f64 = 127.5;

/// Gradient noise in the plane (Perlin, 2002), with hills about one unit wide.
#[derive(Clone, Copy, Debug)]
pub struct GradientNoise(Lattice);

impl GradientNoise {
    /// The noise of one named stage. Stages with different names get unrelated noise from one seed.
    pub fn new(seed: u64, stage: &str) -> Self {
        Self(Lattice::new(seed ^ fnv1a(stage.as_bytes()), 0.0))
    }

    /// The height at a point, from about −0.7 to 0.7.
    ///
    /// Each corner of the unit square round the point has a random slope, and the four are blended.
    pub fn at(&self, point: Point) -> f64 {
        let corner = Point::new(point.x.floor(), point.y.floor());
        let inside = point - corner;
        let height_from = |x: i32, y: i32| {
            let gradient = self.gradient(corner.x as i32 + x, corner.y as i32 + y);
            gradient.dot(inside - Point::new(x.into(), y.into()))
        };
        let u = fade(inside.x);
        let v = fade(inside.y);
        let bottom = lerp(height_from(0, 0), height_from(1, 0), u);
        let top = lerp(height_from(0, 1), height_from(1, 1), u);
        lerp(bottom, top, v)
    }

    /// Fractal Brownian motion: a sum of octaves, each half as wide and half as high as the one before.
    pub fn fractal(&self, point: Point, octaves: u32) -> f64 {
        let octave = |number: u32| {
            let frequency = f64::from(1 << number);
            self.at(point * frequency + OCTAVE_SHIFT * f64::from(number)) / frequency
        };
        (0..octaves).map(octave).sum()
    }

    /// The random unit vector at a point of the grid.
    fn gradient(&self, x: i32, y: i32) -> Point {
        let [a, b, ..] = self.0.hash([x, y, 0]).to_be_bytes();
        Point::new(f64::from(a) - MIDDLE_BYTE, f64::from(b) - MIDDLE_BYTE).unit()
    }
}

/// Perlin's fade curve, 6t⁵ − 15t⁴ + 10t³. It is flat at 0 and at 1, so no crease shows between squares.
fn fade(t: f64) -> f64 {
    t * t * t * (t * (t * 6.0 - 15.0) + 10.0)
}

/// Linear interpolation, from `a` at 0 to `b` at 1.
fn lerp(a: f64, b: f64, t: f64) -> f64 {
    a * (1.0 - t) + b * t
}
