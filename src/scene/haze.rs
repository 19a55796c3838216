//! Drawing very many marks or lines as a picture of their density.

use super::Ink;
use crate::geometry::Point;

/// A pixel that has gathered this much ink is half opaque. More ink darkens it ever more slowly.
const HALF_OPAQUE: f32 = 0.6;

/// An accumulation buffer, which adds up how much ink falls on each pixel. It takes a million lines many
/// times faster than a canvas strokes them, and crowded places come out darker instead of solid.
pub struct Haze {
    width: usize,
    height: usize,
    pixel_ratio: f64,
    ink: Vec<f32>,
}

impl Haze {
    /// An empty buffer. Its size is in device pixels, and a CSS pixel is `pixel_ratio` of those wide.
    pub fn new(width: usize, height: usize, pixel_ratio: f64) -> Self {
        Self { width, height, pixel_ratio, ink: vec![0.0; width * height] }
    }

    /// Adds a line as a row of spots, about one for each pixel. Clip it to the picture first, because the
    /// time taken grows with its length.
    #[inline]
    pub fn line(&mut self, [a, b]: [Point; 2], width: f64) {
        let length = a.distance(b);
        let samples = (length * self.pixel_ratio) as u32 + 1;
        let share = f64::from(samples).recip();
        for sample in 0..samples {
            self.spot(a.towards(b, (f64::from(sample) + 0.5) * share), length * width * share);
        }
    }

    /// Adds an area of ink at a point, shared among the four nearest pixels (bilinear splatting).
    #[inline]
    pub fn spot(&mut self, at: Point, area: f64) {
        // A pixel's centre is half a pixel from its corner.
        let x = at.x * self.pixel_ratio - 0.5;
        let y = at.y * self.pixel_ratio - 0.5;
        let column = x as usize;
        let row = y as usize;
        if x < 0.0 || y < 0.0 || column + 1 >= self.width || row + 1 >= self.height {
            return;
        }
        let right = (x - column as f64) as f32;
        let below = (y - row as f64) as f32;
        let amount = (area * self.pixel_ratio * self.pixel_ratio) as f32;
        for (row, amount) in [(row, amount * (1.0 - below)), (row + 1, amount * below)] {
            self.ink[row * self.width + column] += amount * (1.0 - right);
            self.ink[row * self.width + column + 1] += amount * right;
        }
    }

    /// The picture as RGBA bytes.
    pub fn pixels(&self, ink: Ink) -> Vec<u8> {
        let [red, green, blue] = ink.colour.0;
        let opacity = 255.0 * ink.opacity as f32;
        let pixels = self
            .ink
            .iter()
            .map(|amount| [red, green, blue, (opacity * amount / (amount + HALF_OPAQUE)) as u8]);
        pixels.collect::<Vec<_>>().into_flattened()
    }
}
