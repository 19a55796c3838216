//! The sites of cellular noise: a jittered grid. This is the CPU version of `shaders/hash.wgsl` and of the
//! sites in `shaders/cells.wgsl`, and must be changed together with them.

use std::f64::consts::TAU;

use crate::geometry::Point;

/// The sites are back where they began after this many seconds.
pub const LOOP_SECONDS: f64 = 8.0;

/// Each axis is multiplied by a large prime of its own, so that swapping coordinates changes the hash.
pub(super) const X_PRIME: u32 = 0x9e37_79b1;
pub(super) const Y_PRIME: u32 = 0x27d4_eb2f;
const Z_PRIME: u32 = 0x1656_67b1;
/// This is 2³² divided by the golden ratio. It is mixed into the seed because [`scramble`] leaves 0 as it is.
const GOLDEN_RATIO_BITS: u32 = 0x9e37_79b9;

/// An endless lattice with one site in each unit cell, at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    /// Whether it has three dimensions. If not, every z is ignored.
    pub solid: bool,
    /// How far the sites stray from their places in a regular grid, from 0 to 1.
    pub randomness: f64,
    /// Whether that grid's rows are shifted against each other, as in a honeycomb.
    pub stagger: bool,
    /// After how many cells it repeats along each axis, if it does.
    pub period: Option<[i32; 3]>,
    pub(super) seed: u32,
    /// The cosine and sine of the angle that the sites have travelled round their orbits.
    turn: Point,
}

impl Lattice {
    /// The flat, fully random lattice of a seed, `time` seconds into its loop.
    pub fn new(seed: u64, time: f64) -> Self {
        Self {
            solid: false,
            randomness: 1.0,
            stagger: false,
            period: None,
            seed: scrambled_seed(seed),
            turn: Point::from_angle(TAU * phase(time)),
        }
    }

    /// The 32 random bits of a cell.
    pub fn hash(&self, cell: [i32; 3]) -> u32 {
        let [x, y, z] = self.wrapped(cell).map(|coordinate| coordinate as u32);
        let layer = if self.solid { scramble(z.wrapping_mul(Z_PRIME) ^ self.seed) } else { self.seed };
        let row = scramble(y.wrapping_mul(Y_PRIME) ^ layer);
        scramble(x.wrapping_mul(X_PRIME) ^ row)
    }

    /// Where in a cell its site is, from 0 to 1 along each axis.
    pub fn site(&self, cell: [i32; 3]) -> [f64; 3] {
        let hash = self.hash(cell);
        let jittered = self.wander(hash);
        let jittered_z = if self.solid { self.wander(scramble(hash)).x } else { 0.5 };
        // Staggered rows lie a quarter of a cell to the left and to the right by turns.
        let shift = if self.stagger { 0.5 * f64::from(self.wrapped(cell)[1] & 1) - 0.25 } else { 0.0 };
        [(0.5 + shift, jittered.x), (0.5, jittered.y), (0.5, jittered_z)]
            .map(|(regular, random)| regular + (random - regular) * self.randomness)
    }

    /// The cell of the first period that this cell is a copy of.
    fn wrapped(&self, cell: [i32; 3]) -> [i32; 3] {
        self.period.map_or(cell, |period| std::array::from_fn(|axis| cell[axis].rem_euclid(period[axis])))
    }

    /// A random point of the unit square. It orbits its home on an ellipse that shrinks near the square's
    /// sides, so it never leaves.
    fn wander(&self, hash: u32) -> Point {
        // The two halves of the hash give the home.
        let [u, v] = [hash & 0xffff, hash >> 16].map(|bits| (f64::from(bits) + 0.5) / 65536.0);
        // Multiplying mixes the bits again. Two bytes then choose where the orbit starts, and one bit
        // chooses which way it goes.
        let mixed = hash.wrapping_mul(X_PRIME);
        let start = Point::from([mixed >> 24, mixed >> 16 & 0xff].map(|bits| f64::from(bits) - 127.5)).unit();
        let is_clockwise = mixed & 0x8000 != 0;
        let sine = if is_clockwise { -self.turn.y } else { self.turn.y };
        let orbit = start * self.turn.x + start.left() * sine;
        Point::new(u + u * (1.0 - u) * orbit.x, v + v * (1.0 - v) * orbit.y)
    }
}

/// Scrambling makes neighbouring seeds unrelated, where adding the seed would slide one pattern.
#[inline]
pub(super) fn scrambled_seed(seed: u64) -> u32 {
    scramble(seed as u32 ^ scramble((seed >> 32) as u32 ^ GOLDEN_RATIO_BITS))
}

/// The fraction of the loop that has passed, from −0.5 to 0.5.
pub(super) fn phase(time: f64) -> f64 {
    (time / LOOP_SECONDS + 0.5).rem_euclid(1.0) - 0.5
}

/// Splits a coordinate into its cell and the fraction within it. The cell wraps as the shader's integers do.
pub(super) fn cell_and_fraction(coordinate: f64) -> (i32, f64) {
    (coordinate.floor() as i64 as i32, coordinate - coordinate.floor())
}

/// The finaliser of MurmurHash3. Changing one bit of its input changes about half the bits of its output.
#[inline]
pub(super) fn scramble(bits: u32) -> u32 {
    let h = (bits ^ bits >> 16).wrapping_mul(0x85eb_ca6b);
    let h = (h ^ h >> 13).wrapping_mul(0xc2b2_ae35);
    h ^ h >> 16
}
