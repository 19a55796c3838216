//! F1 and F2 of the plain, still lattice, fast enough for gameplay. A block of twelve cells is measured side by side, in
//! a loop that the compiler turns into vector instructions.

use std::array::from_fn;

use super::lattice::{X_PRIME, Y_PRIME, scramble, scrambled_seed};

const COLUMNS: usize = 4;
const ROWS: usize = 3;
const CELLS: usize = ROWS * COLUMNS;
/// A sum with this has no bits left for a fraction, and has the whole part in its lowest ones.
const ROUNDER: f64 = (3u64 << 51) as f64;

/// A position in the lattice.
#[derive(Clone, Copy)]
struct Query {
    cell: [i32; 2],
    inside: [f32; 2],
    seed: u32,
}

/// The distances from a position, in cells, to the two nearest sites of `Lattice::new(seed, 0.0)`.
#[inline]
pub(crate) fn nearest_two(x: f64, y: f64, seed: u64) -> [f32; 2] {
    let [(column, x), (row, y)] = [x, y].map(cell_and_fraction);
    let query = Query { cell: [column, row], inside: [x, y], seed: scrambled_seed(seed) };
    // These four columns reach at least 1.5 cells to each side.
    let left = -1 - i32::from(x < 0.5);
    let mut found = query.search_block(left, -1);
    let to_next_row = 1.0 + lesser(y, 1.0 - y);
    if found[1] > to_next_row * to_next_row {
        found = query.search_widely();
    }
    found.map(f32::sqrt)
}

/// `floor` is a library call on many processors. A point on a cell's side may get either cell.
#[inline(always)]
fn cell_and_fraction(coordinate: f64) -> (i32, f32) {
    let rounded = (coordinate - 0.5) + ROUNDER;
    (rounded.to_bits() as i32, (coordinate - (rounded - ROUNDER)) as f32)
}

#[inline(always)]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline(always)]
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// The least two of two ascending pairs.
#[inline(always)]
fn merged([a, b]: [f32; 2], [c, d]: [f32; 2]) -> [f32; 2] {
    [lesser(a, c), lesser(greater(a, c), lesser(b, d))]
}

impl Query {
    /// The least two squared distances to the sites of the block whose lowest, leftmost cell is at some offset.
    /// `Lattice::wander` explains where a site is.
    #[inline(always)]
    fn search_block(self, left: i32, bottom: i32) -> [f32; 2] {
        let spread = |axis: usize, offset: i32, prime: u32| {
            (self.cell[axis].wrapping_add(offset) as u32).wrapping_mul(prime)
        };
        let columns: [u32; COLUMNS] = from_fn(|k| spread(0, left + k as i32, X_PRIME));
        let rows: [u32; ROWS] = from_fn(|k| scramble(spread(1, bottom + k as i32, Y_PRIME) ^ self.seed));
        let corner = [left as f32 - self.inside[0], bottom as f32 - self.inside[1]];
        let keys: [u32; CELLS] = from_fn(|k| columns[k % COLUMNS] ^ rows[k / COLUMNS]);
        let lefts: [f32; CELLS] = from_fn(|k| corner[0] + (k % COLUMNS) as f32);
        let bottoms: [f32; CELLS] = from_fn(|k| corner[1] + (k / COLUMNS) as f32);
        let mut squares = [0.0; CELLS];
        for k in 0..CELLS {
            let hash = scramble(keys[k]);
            let u = ((hash & 0xffff) as i32 as f32 + 0.5) / 65536.0;
            let v = ((hash >> 16) as i32 as f32 + 0.5) / 65536.0;
            let mixed = hash.wrapping_mul(X_PRIME);
            let start_x = (mixed >> 24) as i32 as f32 - 127.5;
            let start_y = (mixed >> 16 & 0xff) as i32 as f32 - 127.5;
            let to_unit = (start_x * start_x + start_y * start_y).sqrt().recip();
            let dx = lefts[k] + u + u * (1.0 - u) * start_x * to_unit;
            let dy = bottoms[k] + v + v * (1.0 - v) * start_y * to_unit;
            squares[k] = dx * dx + dy * dy;
        }
        let in_column = |column: usize| {
            let [a, b, c] = from_fn(|row| squares[row * COLUMNS + column]);
            merged([lesser(a, b), greater(a, b)], [c, f32::MAX])
        };
        merged(merged(in_column(0), in_column(2)), merged(in_column(1), in_column(3)))
    }

    /// Searches at least 2.5 cells to each side. A neighbour across a side is always nearer than that.
    #[cold]
    fn search_widely(self) -> [f32; 2] {
        let bottom = -2 - i32::from(self.inside[1] < 0.5);
        let corners = [[-4, bottom], [0, bottom], [-4, bottom + 3], [0, bottom + 3]];
        corners
            .into_iter()
            .fold([f32::MAX; 2], |least, [left, bottom]| merged(least, self.search_block(left, bottom)))
    }
}
