//! Running sums along each row of a photo, from which a cell's weight is had without visiting its pixels.
//!
//! The weight between two places of a row is the difference of the sums there. So each side of a cell adds or
//! subtracts the sums where it crosses the rows, as in the shoelace formula.

use super::{Options, Photo};
use crate::geometry::{Point, ring_sides};
use crate::random::Random;

/// The darkness of black.
const BLACK: f64 = 255.0;
/// A cell in the darkest parts is crossed by at least this many scan lines, so small photos have several to a row.
const LINES_PER_CELL: f64 = 5.0;
const MAX_LINES_PER_ROW: f64 = 256.0;
/// The rows of a band are stored column by column, so that the sums round a cell are near each other in memory.
const BAND: usize = 16;
/// Steps of this size round a circle of length 1 spread out as evenly as any can.
const GOLDEN_RATIO: f64 = 0.618_033_988_749_895;

/// Sums over the pixels of a row that lie left of some column.
#[derive(Clone, Copy, Default)]
struct Sums {
    ink: u32,
    weight: u32,
    /// The sum of each weight times the x of its pixel's middle.
    moment: f64,
}

pub(super) struct RowSums {
    size: [usize; 2],
    /// Each row has one more than it has pixels. [`RowSums::place`] gives their order.
    sums: Vec<Sums>,
    /// How densely sites are wanted at each darkness.
    densities: [u32; 256],
    /// The sum of the densities in each row and all below it.
    density_below: Vec<f64>,
    lines_per_row: usize,
}

/// A place where a cell's side crosses a scan line.
pub(super) struct Crossing {
    at: Point,
    pixel: [u32; 2],
    /// 1 on the cell's right, and −1 on its left.
    sign: f64,
    /// The sums left of the pixel, and those with it.
    sums: [Sums; 2],
}

/// What a cell holds.
pub(super) struct Content {
    /// The area of as much black.
    pub ink: f64,
    /// The weighted centroid, unless all of it is white.
    pub centroid: Option<Point>,
}

/// From 0 for white to 255 for black, by the luma of Rec. 709.
fn darkness([red, green, blue]: [u8; 3]) -> u32 {
    255 - ((54 * u32::from(red) + 183 * u32::from(green) + 19 * u32::from(blue) + 128) >> 8)
}

impl RowSums {
    pub fn new(photo: &Photo, options: &Options) -> Self {
        let [width, height] = photo.size();
        let paper = options.paper.clamp(0.0, 1.0);
        let densities =
            std::array::from_fn(|dark| (BLACK * paper + dark as f64 * (1.0 - paper)).round() as u32);
        let mut sums = vec![Sums::default(); (width + 1) * height.next_multiple_of(BAND)];
        let mut density_below = Vec::with_capacity(height);
        let mut total = 0u64;
        for row in 0..height {
            let mut sum = Sums::default();
            for (column, &pixel) in photo.row(row).iter().enumerate() {
                let ink = darkness(pixel);
                let density: u32 = densities[ink as usize];
                total += u64::from(density);
                sum.ink += ink;
                sum.weight += density * density;
                sum.moment += f64::from(density * density) * (column as f64 + 0.5);
                sums[Self::place(width, column + 1, row)] = sum;
            }
            density_below.push(total as f64);
        }
        let smallest_cell = (total as f64 / BLACK / options.count.max(1) as f64).sqrt();
        let lines_per_row = (LINES_PER_CELL / smallest_cell).ceil().clamp(1.0, MAX_LINES_PER_ROW) as usize;
        Self { size: [width, height], sums, densities, density_below, lines_per_row }
    }

    fn place(width: usize, column: usize, row: usize) -> usize {
        (row / BAND * (width + 1) + column) * BAND + row % BAND
    }

    /// The sums left of a pixel, and those with it.
    fn around(&self, column: usize, row: usize) -> [Sums; 2] {
        let place = Self::place(self.size[0], column, row);
        [self.sums[place], self.sums[place + BAND]]
    }

    /// Places whose density follows the darkness. They are a lattice bent to fit it, and so start without clumps.
    pub fn scatter(&self, count: usize, random: &mut Random) -> Vec<Point> {
        let total = self.density_below[self.size[1] - 1];
        let mut across = random.unit();
        // The sums of the densities along the row that was last used.
        let mut along_row = (usize::MAX, Vec::new());
        let mut place = |dot: usize| {
            let y = invert(&self.density_below, (dot as f64 + random.unit()) / count as f64);
            let row = (y as usize).min(self.size[1] - 1);
            if along_row.0 != row {
                let densities = (0..self.size[0])
                    .map(|column| self.around(column, row))
                    .map(|pair| self.densities[(pair[1].ink - pair[0].ink) as usize]);
                let running = densities.scan(0.0, |sum, density| {
                    *sum += f64::from(density);
                    Some(*sum)
                });
                along_row = (row, running.collect());
            }
            across = (across + GOLDEN_RATIO).fract();
            let jitter = random.unit() * 0.5 / (count as f64).sqrt();
            Point::new(invert(&along_row.1, (across + jitter).fract()), y).flushed()
        };
        (0..if total > 0.0 { count } else { 0 }).map(&mut place).collect()
    }

    /// Where a counter-clockwise ring crosses the scan lines.
    fn find_crossings(&self, ring: &[Point], crossings: &mut Vec<Crossing>) {
        let lines_per_row = self.lines_per_row as f64;
        let first_line_above =
            |y: f64| ((y * lines_per_row + 0.5) as u32).min((self.size[1] * self.lines_per_row) as u32);
        crossings.clear();
        for [from, to] in ring_sides(ring) {
            // A side that runs up is on the cell's right. Both cells at a side measure it from its lower end.
            let (sign, low, high) = if from.y < to.y { (1.0, from, to) } else { (-1.0, to, from) };
            let slant = (high.x - low.x) / (high.y - low.y);
            crossings.extend((first_line_above(low.y)..first_line_above(high.y)).map(|line| {
                let y = (f64::from(line) + 0.5) / lines_per_row;
                let x = low.x + slant * (y - low.y);
                let pixel = [(x as u32).min(self.size[0] as u32 - 1), y as u32];
                Crossing { at: Point::new(x, y), pixel, sign, sums: Default::default() }
            }));
        }
    }

    /// Sums over a counter-clockwise ring. `crossings` is only room to work in.
    pub fn over(&self, ring: &[Point], crossings: &mut Vec<Crossing>) -> Content {
        self.find_crossings(ring, crossings);
        // Most of these miss the cache. In a loop of their own, the processor waits for many at once.
        for Crossing { pixel: [column, row], sums, .. } in crossings.iter_mut() {
            *sums = self.around(*column as usize, *row as usize);
        }
        let lines_per_row = self.lines_per_row as f64;
        let mut ink = 0.0;
        let mut weight = 0.0;
        let mut moment = Point::default();
        for &Crossing { at: Point { x, y }, pixel: [column, _], sign, sums: [left, right] } in
            crossings.iter()
        {
            let part = x - f64::from(column);
            let own_weight = f64::from(right.weight - left.weight) * part;
            let weight_so_far = f64::from(left.weight) + own_weight;
            ink += sign * (f64::from(left.ink) + f64::from(right.ink - left.ink) * part);
            weight += sign * weight_so_far;
            moment =
                moment + Point::new(left.moment + own_weight * (x - part / 2.0), weight_so_far * y) * sign;
        }
        // Less than the weight of the palest pixel may be only what the subtractions have left over.
        Content {
            ink: f64::max(ink, 0.0) / BLACK / lines_per_row,
            centroid: (weight > 0.5).then(|| moment * weight.recip()),
        }
    }
}

/// Where a running sum, which is given at the end of each unit, reaches a fraction of its total.
fn invert(running: &[f64], fraction: f64) -> f64 {
    let wanted = fraction * running[running.len() - 1];
    let unit = running.partition_point(|&sum| sum <= wanted).min(running.len() - 1);
    let before = unit.checked_sub(1).map_or(0.0, |before| running[before]);
    unit as f64 + (wanted - before) / (running[unit] - before).max(1.0)
}
