use super::{Error, Position};
use crate::noise::nearest_two;

/// Beyond this many cells from the origin, an `f64` has too few digits left for the place within a cell.
const FURTHEST: f64 = 1e12;

/// The distances from a point to its two nearest sites, in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Noise {
    /// To the nearest.
    pub f1: f32,
    /// To the second nearest. `f2 - f1` is 0 on the border between two cells.
    pub f2: f32,
}

/// Cellular noise at `uv * scale`, in a lattice that has one site in each unit cell. The sites are those of the
/// `texture` tool at the same seed, and the nearest two are always found, which a 3×3 search does not do.
///
/// ```
/// let noise = tessellab::voronoi_noise([0.25, 0.5], 8.0, 42)?;
/// let is_in_a_crack = noise.f2 - noise.f1 < 0.05;
/// assert!(noise.f1 <= noise.f2 && !is_in_a_crack);
/// # Ok::<(), tessellab::Error>(())
/// ```
#[inline]
pub fn voronoi_noise(uv: impl Position, scale: f64, seed: u64) -> Result<Noise, Error> {
    let position = uv.xy();
    let [x, y] = position.map(|along| along * scale);
    if x.abs() <= FURTHEST && y.abs() <= FURTHEST {
        let [f1, f2] = nearest_two(x, y, seed);
        Ok(Noise { f1, f2 })
    } else if position.iter().all(|along| along.is_finite()) {
        Err(Error::BadArgument { name: "uv times scale", expected: "finite, and at most 1e12 in size" })
    } else {
        Err(Error::BadPoint { index: None, position })
    }
}
