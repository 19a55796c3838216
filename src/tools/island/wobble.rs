//! Noisy borders, by domain warping: noise moves each point of the plane a little. The move depends only on the
//! point, so the two cells at a border still fit.

use crate::generate::island::{BOUNDS, GradientNoise};
use crate::geometry::{Point, ring_sides};

/// The noise has about this many hills across one cell.
const FREQUENCY: f64 = 1.1;
const OCTAVES: u32 = 2;
/// How far noise of value 1 moves a point, in widths of a cell.
const AMPLITUDE: f64 = 0.3;
/// A side as long as a cell is wide is cut into this many pieces, so that it can bend.
const PIECES_PER_CELL: f64 = 6.0;

pub struct Wobble {
    /// The noise that moves points to the east, and the noise that moves them to the north.
    noise: [GradientNoise; 2],
    /// The width of an average cell.
    spacing: f64,
    /// How strongly the plane is bent, from 0 to 1.
    amount: f64,
}

impl Wobble {
    pub fn new(seed: u64, cells: usize, amount: f64) -> Self {
        Self {
            noise: ["east", "north"].map(|stage| GradientNoise::new(seed, stage)),
            spacing: BOUNDS.extent() / (cells.max(1) as f64).sqrt(),
            amount,
        }
    }

    /// A ring, bent.
    pub fn ring(&self, ring: &[Point]) -> Vec<Point> {
        if self.amount == 0.0 {
            return ring.to_vec();
        }
        ring_sides(ring).flat_map(|side| self.side(side)).collect()
    }

    /// A straight line, bent into a chain of short ones.
    pub fn lines(&self, ends: [Point; 2]) -> Vec<[Point; 2]> {
        let points: Vec<Point> = self.side(ends).chain([self.point(ends[1])]).collect();
        points.windows(2).map(|pair| [pair[0], pair[1]]).collect()
    }

    /// The points along a bent side, without the last.
    fn side(&self, [from, to]: [Point; 2]) -> impl Iterator<Item = Point> {
        let is_bent = self.amount > 0.0;
        let pieces =
            if is_bent { (PIECES_PER_CELL * from.distance(to) / self.spacing).ceil().max(1.0) } else { 1.0 };
        (0..pieces as u32).map(move |k| self.point(from.towards(to, f64::from(k) / pieces)))
    }

    fn point(&self, at: Point) -> Point {
        if self.amount == 0.0 {
            return at;
        }
        // The bending fades out over the last cell before the map's edge, so that the edge stays straight.
        let to_edge = at.x.min(at.y).min(BOUNDS.max.x - at.x).min(BOUNDS.max.y - at.y);
        let fade = (to_edge / self.spacing).min(1.0);
        let in_noise = at * (FREQUENCY / self.spacing);
        let offset = Point::from(self.noise.map(|noise| noise.fractal(in_noise, OCTAVES)));
        at + offset * (AMPLITUDE * self.spacing * self.amount * fade)
    }
}
