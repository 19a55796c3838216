//! Poisson disk sampling by Bridson's algorithm (2007): random points, no two closer than a radius r.
//!
//! An *active* point throws candidates into the annulus from r to 2r round it. The first that keeps its
//! distance becomes a new active point; after a set number of misses, the point that threw them retires. A
//! [`Grid`] makes each test O(1), and the whole O(n). Parts of a polygon that no throw reaches get a start of
//! their own.
//!
//! Bridson's algorithm leaves gaps that would take another point. To close them, the region's triangles
//! are halved until each lies within r of one point or gives a new one. That finds every gap wider than a
//! billionth of r.

mod coverage_mask;
mod grid;

use coverage_mask::CoverageMask;
pub use grid::Grid;

use super::{MAX_POINTS, Point, Region, Sink};
use crate::random::Random;
use crate::sorting::Sorting;

/// The smallest gap that is looked for, as a fraction of the radius.
const SMALLEST_GAP: f64 = 1e-9;
/// Dart throwing makes this many throws for each square, one radius wide, of the region's area.
const DARTS_PER_SQUARE: u32 = 20;

/// How to sample.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Options {
    /// The least distance between points.
    pub radius: f64,
    /// The misses after which a point retires. Bridson takes 30.
    pub tries: u32,
    /// Whether distances wrap round the region's box, so that copies of it fit side by side.
    pub tile: bool,
    /// Whether to close the gaps.
    pub maximal: bool,
}

/// Why there is no sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The region's box has room for more than [`MAX_POINTS`].
    TooManyPoints,
    /// The radius is not positive, or is lost in the rounding of the coordinates.
    RadiusTooFine,
    /// A point would be too close to its own copy in the next tile.
    TileTooSmall,
}

/// What the algorithm does. Points are numbered in the order made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A point starts the sample, or a part of the region that has none.
    Started,
    /// This active point is picked to throw.
    Picked(u32),
    /// A candidate is outside the region.
    Outside(Point),
    /// A candidate is too close to this point.
    TooClose(Point, u32),
    /// A candidate becomes the next point.
    Accepted,
    /// The picked point has used up its tries, and is no longer active.
    Retired,
    /// The next point closes a gap.
    Filled,
}

/// Scatters points over a region.
///
/// ```
/// use tessellab::geometry::{Bounds, Ignore, Region, poisson};
///
/// let options = poisson::Options { radius: 46.0, tries: 30, tile: false, maximal: false };
/// let trees = poisson::sample(&Region::of_box(Bounds::new(0.0, 0.0, 800.0, 600.0)), options, 1, &mut Ignore).unwrap();
/// assert!(trees.len() > 120 && poisson::close_pairs(&trees, 46.0).is_empty());
/// ```
pub fn sample(
    region: &Region,
    options: Options,
    seed: u64,
    steps: &mut impl Sink<Event>,
) -> Result<Vec<Point>, Refusal> {
    let mut sampler = Sampler {
        region,
        options,
        grid: Grid::new(region.bounds(), options)?,
        mask: CoverageMask::new(region.bounds(), options.radius),
        random: Random::new(seed, "poisson"),
    };
    let first = region.anywhere(&mut sampler.random);
    // The middle of each triangle is tried as a start too, in case the region has parts that no throw
    // reaches.
    for start in [first].into_iter().chain(region.triangles().iter().map(|&triangle| centroid(triangle))) {
        if sampler.grid.too_close(start).is_none() && region.contains(start) {
            steps.report(|| Event::Started);
            sampler.grow_from(start, steps);
        }
    }
    if options.maximal {
        for &triangle in region.triangles() {
            sampler.close_gaps(triangle, steps);
        }
    }
    let points = sampler.grid.into_points();
    if points.len() > MAX_POINTS { Err(Refusal::TooManyPoints) } else { Ok(points) }
}

/// Scatters points by throwing darts at a region, and keeping those that land where it `is_free` and not
/// within the radius of another. Unlike growing from a point, that reaches every pocket between obstacles.
pub fn darts(
    region: &Region,
    radius: f64,
    random: &mut Random,
    is_free: impl Fn(Point) -> bool,
) -> Result<Vec<Point>, Refusal> {
    let options = Options { radius, tries: DARTS_PER_SQUARE, tile: false, maximal: false };
    let mut grid = Grid::new(region.bounds(), options)?;
    for _ in 0..(f64::from(options.tries) * region.area() / (radius * radius)).ceil() as u64 {
        let dart = region.anywhere(random);
        if grid.too_close(dart).is_none() && is_free(dart) {
            grid.add(dart);
        }
    }
    Ok(grid.into_points())
}

struct Sampler<'a> {
    region: &'a Region,
    options: Options,
    grid: Grid,
    mask: CoverageMask,
    random: Random,
}

impl Sampler<'_> {
    /// Bridson's main loop: a random active point either places a new point or retires, until none is active.
    fn grow_from(&mut self, start: Point, steps: &mut impl Sink<Event>) {
        let mut active = vec![self.add(start)];
        while !active.is_empty() {
            let slot = self.random.below(active.len() as u32) as usize;
            let (index, centre) = active[slot];
            steps.report(|| Event::Picked(index));
            if let Some(point) = self.throw(centre, steps) {
                steps.report(|| Event::Accepted);
                active.push(self.add(point));
            } else {
                steps.report(|| Event::Retired);
                active.swap_remove(slot);
            }
        }
    }

    fn add(&mut self, point: Point) -> (u32, Point) {
        self.mask.add_disc(self.mask.position_of(point));
        (self.grid.add(point), point)
    }

    /// Throws until a candidate is good or the tries are used up.
    #[inline]
    fn throw(&mut self, centre: Point, steps: &mut impl Sink<Event>) -> Option<Point> {
        let position = self.mask.position_of(centre);
        // A local copy of the generator can stay in registers. It is written back at the end.
        let mut random = self.random.clone();
        let mut tries = 0;
        let mut good = None;
        while tries < self.options.tries {
            // Drawing from a square until the annulus is hit is uniform, and faster than sines.
            let bits = [random.bits(), random.bits()];
            let candidate = || self.grid.wrapped(centre + offset(bits) * self.options.radius);
            let in_annulus = is_in_annulus(bits);
            // `&` joins two unpredictable tests into one branch, which is seldom taken and so easy to
            // predict.
            if in_annulus & !self.mask.covers(position.displaced(bits)) && self.is_good(candidate()) {
                good = Some(candidate());
                break;
            }
            if in_annulus {
                steps.report(|| self.miss(candidate()));
            }
            tries += u32::from(in_annulus);
        }
        self.random = random;
        good
    }

    /// The full test, for the few candidates that the mask lets through. It is kept out of line so that the
    /// loop in `throw` stays small.
    #[inline(never)]
    fn is_good(&self, candidate: Point) -> bool {
        self.region.bounds().contains(candidate)
            && self.grid.too_close(candidate).is_none()
            && self.region.contains(candidate)
    }

    /// The event that says why a candidate failed.
    fn miss(&self, candidate: Point) -> Event {
        let other = self.region.bounds().contains(candidate).then(|| self.grid.too_close(candidate));
        other.flatten().map_or(Event::Outside(candidate), |other| Event::TooClose(candidate, other))
    }

    /// Adds a point at a triangle's middle if there is room. Unless one point's disc then covers the
    /// triangle, it is halved across its longest side, and the same is done to each half.
    fn close_gaps(&mut self, triangle: [Point; 3], steps: &mut impl Sink<Event>) {
        let smallest =
            (SMALLEST_GAP * self.options.radius).max(8.0 * f64::EPSILON * self.region.bounds().magnitude());
        let mut pending = vec![triangle];
        while let Some(mut triangle) = pending.pop() {
            let middle = self.region.bounds().clamp(centroid(triangle));
            if self.grid.too_close(middle).is_none() {
                steps.report(|| Event::Filled);
                self.grid.add(middle);
            }
            let side = |k: usize| triangle[k].distance(triangle[(k + 1) % 3]);
            let longest = (0..3).max_by(|&j, &k| side(j).total_cmp(&side(k))).unwrap_or(0);
            if side(longest) > smallest && !self.grid.covers(triangle, middle) {
                triangle.rotate_left(longest);
                let [a, b, c] = triangle;
                pending.extend([[a, a.towards(b, 0.5), c], [a.towards(b, 0.5), b, c]]);
            }
        }
    }
}

/// Random bits as a displacement in radii, from −2 to 2 along each axis.
#[inline(always)]
fn offset(bits: [u32; 2]) -> Point {
    Point::from(bits.map(|bits| f64::from(bits) / f64::from(1 << 30) - 2.0))
}

/// Whether the displacement that [`offset`] makes of these bits is from 1 up to 2 radii long. In these
/// integers 2³¹ stands for no displacement and a radius is 2³⁰, so its square is 2⁶⁰.
#[inline(always)]
fn is_in_annulus(bits: [u32; 2]) -> bool {
    let [x, y] = bits.map(|bits| (i64::from(bits) - (1 << 31)).pow(2) as u64);
    (1 << 60..4 << 60).contains(&(x + y))
}

fn centroid([a, b, c]: [Point; 3]) -> Point {
    a + ((b - a) + (c - a)) * (1.0 / 3.0)
}

/// The pairs of points that are closer than a radius, by a sweep from left to right.
pub fn close_pairs(points: &[Point], radius: f64) -> Vec<[u32; 2]> {
    let mut order: Vec<(u32, Point)> = (0..).zip(points.iter().copied()).collect();
    order.order_by(|a, b| a.1.cmp_xy(b.1));
    let pairs = order.iter().enumerate().flat_map(|(k, &(a, p))| {
        let ahead = order[k + 1..].iter().take_while(move |(_, q)| q.x - p.x < radius);
        ahead.filter(move |(_, q)| p.distance_squared(*q) < radius * radius).map(move |&(b, _)| [a, b])
    });
    pairs.collect()
}
