//! The order in which points are inserted.
//!
//! The spatial order is a biased randomised insertion order (Amenta, Choi and Rote, 2003): rounds of
//! growing size keep the cavities small, and a Hilbert curve within each round keeps the walks short.
//!
//! Every order depends on positions alone and then on the index, so the first of any duplicate points
//! always comes first.

use super::{Bounds, Point};
use crate::sorting::Sorting;

/// An order of insertion. It changes the time taken and the steps, never the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// As given, which is the order to watch.
    Input,
    /// Along a space-filling curve, which is the fast order.
    Spatial,
    /// At random, from a seed.
    Shuffled(u64),
}

/// The Hilbert curve runs through a grid whose cells are numbered with this many bits along each axis.
const CURVE_BITS: u32 = 12;
/// The first round of insertion has at most about this many points.
const FIRST_ROUND: usize = 16;
/// If one cell of the curve has more points than this, they are sorted again along a curve of their own.
const CROWDED: usize = 12;
/// With fewer entries than this, a comparison sort is used instead of the radix sort.
const MIN_RADIX_SORT: usize = 1024;
/// The radix sort takes ten bits at a time, so a digit has this many values.
const RADIX: usize = 1 << 10;

impl Order {
    /// The indices of the points, in this order.
    pub(super) fn arrange(self, points: &[Point]) -> Vec<u32> {
        let mut indices: Vec<u32> = (0..points.len() as u32).collect();
        match self {
            Self::Input => {}
            Self::Shuffled(seed) => {
                // The shift cuts the hash down to the 30 bits that a key may have.
                sort_by_key(&mut indices, |index| hash_position(points[index as usize], seed) >> 2);
            }
            Self::Spatial => {
                let last_round = (points.len() / FIRST_ROUND).max(1).ilog2().div_ceil(3);
                // One hash in eight has three leading zeros or more, one in 64 has six, and so on. Each round is
                // therefore about eight times the one before, which measures a tenth faster than doubling.
                let round = |p: Point| last_round.saturating_sub(hash_position(p, 0).leading_zeros() / 3);
                sort_along_curve(points, &mut indices, &round);
            }
        }
        indices
    }
}

/// The indices of some points in the order of a Hilbert curve, so that each is near the one before.
pub(crate) fn along_curve(points: &[Point]) -> Vec<u32> {
    let mut indices: Vec<u32> = (0..points.len() as u32).collect();
    sort_along_curve(points, &mut indices, &|_| 0);
    indices
}

/// Sorts points by their round, and within a round along the Hilbert curve.
fn sort_along_curve(points: &[Point], indices: &mut [u32], round: &impl Fn(Point) -> u32) {
    let bounds = Bounds::around(indices.iter().map(|&index| points[index as usize]));
    let Some(bounds) = bounds.filter(|bounds| bounds.extent() > 0.0) else { return };
    let scale = f64::from((1 << CURVE_BITS) - 1) / bounds.extent();
    let keyed = sort_by_key(indices, |index| {
        let p = points[index as usize];
        let cell = (p - bounds.min) * scale;
        round(p) << (2 * CURVE_BITS) | hilbert_index(cell.x as u32, cell.y as u32)
    });
    let mut start = 0;
    for cell in keyed.chunk_by(|a, b| a >> 32 == b >> 32) {
        if cell.len() > CROWDED && cell.len() < indices.len() {
            sort_along_curve(points, &mut indices[start..start + cell.len()], round);
        }
        start += cell.len();
    }
}

/// Sorts indices, which must come in ascending order, by a 30-bit key. Equal keys stay in order of index.
/// Returns the sorted entries, each packed as `key << 32 | index`.
fn sort_by_key(indices: &mut [u32], key: impl Fn(u32) -> u32) -> Vec<u64> {
    let mut keyed: Vec<u64> =
        indices.iter().map(|&index| u64::from(key(index)) << 32 | u64::from(index)).collect();
    if keyed.len() < MIN_RADIX_SORT {
        keyed.order();
    } else {
        radix_sort(&mut keyed);
    }
    for (index, entry) in indices.iter_mut().zip(&keyed) {
        *index = *entry as u32;
    }
    keyed
}

/// A stable sort by the 30-bit key in the upper half of each entry, least significant digit first.
fn radix_sort(entries: &mut Vec<u64>) {
    let mut sorted = vec![0; entries.len()];
    for shift in [32, 42, 52] {
        let digit = |entry: u64| (entry >> shift) as usize % RADIX;
        let mut offsets = [0u32; RADIX];
        for &entry in entries.iter() {
            offsets[digit(entry)] += 1;
        }
        // A running total turns each digit's count into the position where its entries start.
        let mut total = 0;
        for offset in &mut offsets {
            total += std::mem::replace(offset, total);
        }
        for &entry in entries.iter() {
            let offset = &mut offsets[digit(entry)];
            sorted[*offset as usize] = entry;
            *offset += 1;
        }
        std::mem::swap(entries, &mut sorted);
    }
}

/// A hash of a position. Adding 0 makes −0 and 0 the same.
#[inline]
fn hash_position(p: Point, seed: u64) -> u32 {
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mix(mix(mix((p.x + 0.0).to_bits() ^ seed) ^ (p.y + 0.0).to_bits())) >> 32) as u32
}

/// How far along the Hilbert curve a cell lies. Each look-up in the table descends three levels of the curve.
#[inline]
fn hilbert_index(x: u32, y: u32) -> u32 {
    let mut index = 0;
    let mut state: u32 = 0;
    for shift in [9, 6, 3, 0] {
        let entry = u32::from(HILBERT_LEVELS[(state << 6 | (x >> shift & 7) << 3 | y >> shift & 7) as usize]);
        index = index << 6 | entry & 63;
        state = entry >> 6;
    }
    index
}

/// The Hilbert curve as a state machine. The state says how the curve is turned within a square: bit 0 swaps
/// the axes, and bit 1 reverses both.
///
/// The table is indexed by the state, three bits of x and three bits of y. An entry holds the next state,
/// followed by six more bits of the distance along the curve.
const HILBERT_LEVELS: [u8; 256] = {
    let mut table = [0; 256];
    let mut entry = 0;
    while entry < 256 {
        let mut state = entry >> 6;
        let mut index = 0;
        let mut level = 3;
        while level > 0 {
            level -= 1;
            let x = (entry >> (3 + level) ^ state >> 1) & 1;
            let y = (entry >> level ^ state >> 1) & 1;
            let (x, y) = if state & 1 == 1 { (y, x) } else { (x, y) };
            index = index << 2 | (3 * x) ^ y;
            if y == 0 {
                state ^= 1 | x << 1;
            }
        }
        table[entry] = (state << 6 | index) as u8;
        entry += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_curve_moves_one_cell_at_a_time() {
        let mut cells: Vec<(u32, u32)> = (0..128 * 128).map(|cell| (cell % 128, cell / 128)).collect();
        cells.sort_by_key(|&(x, y)| hilbert_index(x, y));
        assert!(
            cells.windows(2).all(|pair| pair[0].0.abs_diff(pair[1].0) + pair[0].1.abs_diff(pair[1].1) == 1)
        );
    }
}
