//! F1 and F2 of the plain, still lattice, fast enough for gameplay. Four cells of a row are measured side by side,
//! in loops that the compiler turns into vector instructions.

use super::lattice::{X_PRIME, Y_PRIME, scramble, scrambled_seed};

type Lanes = [f32; 4];

/// The two least squared distances that each lane has seen.
struct Search {
    cell: [i32; 2],
    inside: [f32; 2],
    seed: u32,
    first: Lanes,
    second: Lanes,
}

/// The distances from a position, in cells, to the two nearest sites of `Lattice::new(seed, 0.0)`.
#[inline]
pub(crate) fn nearest_two(x: f64, y: f64, seed: u64) -> [f32; 2] {
    let [(column, x), (row, y)] = [x, y].map(cell_and_fraction);
    let far = [f32::MAX; 4];
    let mut search =
        Search { cell: [column, row], inside: [x, y], seed: scrambled_seed(seed), first: far, second: far };
    // These four columns reach at least 1.5 cells to each side.
    let left = if x < 0.5 { -2 } else { -1 };
    for row in -1..=1 {
        search.visit(left, row);
    }
    let mut found = search.least_two();
    let to_next_row = 1.0 + y.min(1.0 - y);
    if found[1] > to_next_row * to_next_row {
        found = search.widened(left);
    }
    found.map(f32::sqrt)
}

/// `floor` is a library call on many processors, and a cast is not.
#[inline]
fn cell_and_fraction(coordinate: f64) -> (i32, f32) {
    let truncated = coordinate as i64;
    let cell = truncated - i64::from(truncated as f64 > coordinate);
    (cell as i32, (coordinate - cell as f64) as f32)
}

#[inline(always)]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline(always)]
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

impl Search {
    /// Measures the sites of four cells, from the one at an offset rightwards. See `Lattice::wander`.
    #[inline(always)]
    fn visit(&mut self, left: i32, row: i32) {
        let row_hash = scramble((self.cell[1].wrapping_add(row) as u32).wrapping_mul(Y_PRIME) ^ self.seed);
        let column_hash = (self.cell[0].wrapping_add(left) as u32).wrapping_mul(X_PRIME);
        let corner = [left as f32 - self.inside[0], row as f32 - self.inside[1]];
        for lane in 0..4 {
            let hash = scramble(column_hash.wrapping_add((lane as u32).wrapping_mul(X_PRIME)) ^ row_hash);
            let u = ((hash & 0xffff) as i32 as f32 + 0.5) / 65536.0;
            let v = ((hash >> 16) as i32 as f32 + 0.5) / 65536.0;
            let mixed = hash.wrapping_mul(X_PRIME);
            let start_x = (mixed >> 24) as i32 as f32 - 127.5;
            let start_y = (mixed >> 16 & 0xff) as i32 as f32 - 127.5;
            let to_unit = (start_x * start_x + start_y * start_y).sqrt().recip();
            let dx = corner[0] + lane as f32 + u + u * (1.0 - u) * start_x * to_unit;
            let dy = corner[1] + v + v * (1.0 - v) * start_y * to_unit;
            let squared = dx * dx + dy * dy;
            self.second[lane] = lesser(self.second[lane], greater(self.first[lane], squared));
            self.first[lane] = lesser(self.first[lane], squared);
        }
    }

    #[inline(always)]
    fn least_two(&self) -> [f32; 2] {
        let merged = |[a, b]: [f32; 2], [c, d]: [f32; 2]| [lesser(a, c), lesser(greater(a, c), lesser(b, d))];
        let lane = |lane: usize| [self.first[lane], self.second[lane]];
        merged(merged(lane(0), lane(2)), merged(lane(1), lane(3)))
    }

    /// Adds the nearer of the next two rows. If a site could still be missed, searches all within three cells.
    #[cold]
    fn widened(mut self, left: i32) -> [f32; 2] {
        self.visit(left, if self.inside[1] < 0.5 { -2 } else { 2 });
        if self.least_two()[1] > 1.5 * 1.5 {
            self.first = [f32::MAX; 4];
            self.second = self.first;
            (-3..=3).for_each(|row| [-3, 1].into_iter().for_each(|left| self.visit(left, row)));
        }
        self.least_two()
    }
}
