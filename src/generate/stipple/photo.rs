//! An image in memory.

use crate::geometry::{Bounds, Point, ring_sides};

/// Pixels of sRGB. As a part of the plane, each is a unit square, and the bottom left corner is (0, 0).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Photo {
    size: [usize; 2],
    pixels: Vec<[u8; 3]>,
}

impl Photo {
    /// The most pixels along a side. The sums along a row then fit in 32 bits.
    pub const MAX_SIDE: usize = 16_384;

    /// Takes a width and a height, each from 1 to [`MAX_SIDE`](Self::MAX_SIDE), and that many pixels, top row first.
    pub fn new(size: [usize; 2], pixels: Vec<[u8; 3]>) -> Option<Self> {
        let fits =
            size.iter().all(|side| (1..=Self::MAX_SIDE).contains(side)) && pixels.len() == size[0] * size[1];
        fits.then_some(Self { size, pixels })
    }

    /// Its width and height.
    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    /// The part of the plane that it covers.
    pub fn bounds(&self) -> Bounds {
        Bounds::new(0.0, 0.0, self.size[0] as f64, self.size[1] as f64)
    }

    /// The median of each channel over the pixels whose middles are in a convex ring, or else the pixel at its first corner.
    /// A mean would blur an edge that crosses the ring.
    pub fn median_colour(&self, ring: &[Point]) -> [u8; 3] {
        let Some(bounds) = Bounds::around(ring.iter().copied()) else { return [u8::MAX; 3] };
        let [width, height] = self.size;
        let nearest = |along: f64, end: usize| ((along + 0.5) as usize).min(end);
        let mut pixels = Vec::new();
        for row in nearest(bounds.min.y, height)..nearest(bounds.max.y, height) {
            let y = row as f64 + 0.5;
            let crossings = ring_sides(ring).filter(|[a, b]| (a.y < y) != (b.y < y));
            let xs = crossings.map(|[a, b]| nearest(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y), width));
            let (first, end) = xs.fold((width, 0), |(first, end), x| (first.min(x), end.max(x)));
            pixels.extend_from_slice(self.row(row).get(first..end).unwrap_or_default());
        }
        if pixels.is_empty() {
            return self.row((ring[0].y as usize).min(height - 1))[(ring[0].x as usize).min(width - 1)];
        }
        let middle = pixels.len() / 2;
        [0, 1, 2].map(|channel| pixels.select_nth_unstable_by_key(middle, |pixel| pixel[channel]).1[channel])
    }

    /// A row, counted from the bottom.
    pub(super) fn row(&self, row: usize) -> &[[u8; 3]] {
        &self.pixels[(self.size[1] - 1 - row) * self.size[0]..][..self.size[0]]
    }
}
