use super::Error;
use super::position::{as_arrays, checked_bounds};
use crate::geometry::{Ignore, MAX_COORDINATE, Region, poisson};

/// The misses after which a point retires, as Bridson has it.
const TRIES: u32 = 30;

/// Random points all over the box `[xmin, ymin, xmax, ymax]`, no two closer than `radius`: a Poisson disk sample.
/// A seed gives the same points on every machine. [`geometry::poisson`](poisson) also samples polygons and tiles.
///
/// ```
/// let trees = tessellab::sample([0.0, 0.0, 800.0, 600.0], 46.0, 7)?;
/// assert!((120..180).contains(&trees.len()));
/// # Ok::<(), tessellab::Error>(())
/// ```
pub fn sample(bounds: [f64; 4], radius: f64, seed: u64) -> Result<Vec<[f64; 2]>, Error> {
    if !(radius > 0.0 && radius <= MAX_COORDINATE) {
        return Err(Error::BadArgument { name: "radius", expected: "positive, and at most 1e60" });
    }
    let options = poisson::Options { radius, tries: TRIES, tile: false, maximal: false };
    match poisson::sample(&Region::of_box(checked_bounds(bounds)?), options, seed, &mut Ignore) {
        Ok(points) => Ok(as_arrays(points)),
        Err(poisson::Refusal::TooManyPoints) => Err(Error::BadArgument {
            name: "radius",
            expected: "large enough to give at most two million points",
        }),
        Err(refusal) => Err(refusal.into()),
    }
}
