//! A coverage mask: a coarse bitmap of the places that are already too close to a point. Most candidates land
//! on one, and are rejected by reading one bit instead of measuring distances.

use crate::geometry::{Bounds, Point};

/// The sampling radius is this many pixels long.
const RADIUS_PIXELS: usize = 8;
/// Positions are fixed-point numbers of pixels, with this many bits after the point.
const FRACTION_BITS: u32 = 16;
/// Each pixel is cut into this many subpixels along each axis. A disc's shape depends on which holds its
/// centre.
const SUBPIXELS: usize = 4;
/// A disc is at most this many pixels across.
const DISC_PIXELS: usize = 2 * RADIUS_PIXELS + 1;
/// The mask reaches this many radii beyond the bounds, because a candidate may land up to two radii outside.
const MARGIN_RADII: f64 = 2.25;
/// A pixel is covered only if its squared distance, in radii, is below this. The margin under 1 is far more
/// than the rounding of any coordinate that the grid accepts.
const COVERED_SQUARED: f64 = 0.998;

/// A position in the mask, in fixed-point pixels.
#[derive(Clone, Copy)]
pub(super) struct MaskPosition([u64; 2]);

impl MaskPosition {
    /// The position moved by a random offset. The range of each `u32` stands for −2 to 2 radii along one
    /// axis.
    #[inline(always)]
    pub fn displaced(self, bits: [u32; 2]) -> Self {
        let reach = (2 * RADIUS_PIXELS as u64) << FRACTION_BITS;
        let moved = |axis: usize| self.0[axis] - reach + ((u64::from(bits[axis]) * 2 * reach) >> 32);
        Self([moved(0), moved(1)])
    }

    #[inline(always)]
    fn pixel(self) -> [usize; 2] {
        [(self.0[0] >> FRACTION_BITS) as usize, (self.0[1] >> FRACTION_BITS) as usize]
    }
}

/// One bit for each pixel, set once the whole pixel is within the radius of a point.
pub(super) struct CoverageMask {
    origin: Point,
    /// Multiplying a distance in the plane by this gives it in fixed-point pixels.
    scale: f64,
    row_bytes: usize,
    bits: Vec<u8>,
}

impl CoverageMask {
    pub fn new(bounds: Bounds, radius: f64) -> Self {
        let reach = bounds.grown(MARGIN_RADII * radius);
        let pixels = reach.size() * (RADIUS_PIXELS as f64 / radius);
        // Four spare bytes let `add_disc` write a whole `u32` at the end of a row.
        let row_bytes = pixels.x as usize / 8 + 4;
        let bits = vec![0; row_bytes * (pixels.y as usize + 1)];
        Self { origin: reach.min, scale: (RADIUS_PIXELS << FRACTION_BITS) as f64 / radius, row_bytes, bits }
    }

    /// The position of a point that is inside the bounds.
    #[inline]
    pub fn position_of(&self, point: Point) -> MaskPosition {
        let offset = (point - self.origin) * self.scale;
        MaskPosition([offset.x as i64 as u64, offset.y as i64 as u64])
    }

    /// Whether a position is surely within the radius of some point. If not, it may still be.
    #[inline(always)]
    pub fn covers(&self, position: MaskPosition) -> bool {
        let [column, row] = position.pixel();
        self.bits[row * self.row_bytes + column / 8] >> (column % 8) & 1 == 1
    }

    /// Sets the pixels that are wholly inside the disc round a point.
    #[inline]
    pub fn add_disc(&mut self, position: MaskPosition) {
        let [left, bottom] = position.pixel().map(|centre| centre - RADIUS_PIXELS);
        let [across, up] =
            position.0.map(|along| ((along * SUBPIXELS as u64) >> FRACTION_BITS) as usize % SUBPIXELS);
        for (row, pixels) in (bottom..).zip(DISCS[up][across]) {
            if let Some(word) = self.bits[row * self.row_bytes + left / 8..].first_chunk_mut() {
                *word = (u32::from_le_bytes(*word) | pixels << (left % 8)).to_le_bytes();
            }
        }
    }
}

/// The bitmap of a disc, as one `u32` for each row, for each subpixel that its centre may be in (first up,
/// then across). A bit is set if the whole pixel is within the radius, wherever in the subpixel the centre
/// is.
const DISCS: [[[u32; DISC_PIXELS]; SUBPIXELS]; SUBPIXELS] = {
    /// The greatest distance along one axis from a subpixel of the middle pixel to a pixel, in radii.
    const fn farthest(subpixel: usize, pixel: usize) -> f64 {
        let apart =
            (pixel as f64 + 0.5) - (RADIUS_PIXELS as f64 + (subpixel as f64 + 0.5) / SUBPIXELS as f64);
        (apart.abs() + 0.5 + 0.5 / SUBPIXELS as f64) / RADIUS_PIXELS as f64
    }
    let mut discs = [[[0; DISC_PIXELS]; SUBPIXELS]; SUBPIXELS];
    let mut entry = 0;
    while entry < SUBPIXELS * SUBPIXELS * DISC_PIXELS * DISC_PIXELS {
        let subpixel = entry / (DISC_PIXELS * DISC_PIXELS);
        let row = entry / DISC_PIXELS % DISC_PIXELS;
        let column = entry % DISC_PIXELS;
        let x = farthest(subpixel % SUBPIXELS, column);
        let y = farthest(subpixel / SUBPIXELS, row);
        if x * x + y * y < COVERED_SQUARED {
            discs[subpixel / SUBPIXELS][subpixel % SUBPIXELS][row] |= 1 << column;
        }
        entry += 1;
    }
    discs
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn the_mask_covers_most_of_a_disc_and_nothing_outside_it() {
        let mut random = Random::new(1, "shade");
        let radius = 0.7;
        for _ in 0..300 {
            let centre = Point::new(random.between(5e6, 5e6 + 2.0), random.between(-1.0, 1.0));
            let mut mask = CoverageMask::new(Bounds::new(5e6, -1.0, 5e6 + 2.0, 1.0), radius);
            mask.add_disc(mask.position_of(centre));
            for _ in 0..300 {
                let bits = [random.bits(), random.bits()];
                let radii = Point::from(bits.map(|bits| f64::from(bits) / f64::from(1 << 30) - 2.0)).length();
                let covered = mask.covers(mask.position_of(centre).displaced(bits));
                assert!(if covered { radii < 1.0 } else { radii > 0.77 }, "{radii} radii from {centre:?}");
            }
        }
    }
}
