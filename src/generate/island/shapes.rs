//! The outlines that land can have. Each is a rough height that serves only to find the coast.

use std::f64::consts::TAU;

use super::{BOUNDS, GradientNoise};
use crate::geometry::{Point, scatter};
use crate::random::Random;

/// The distance from the map's centre to the middle of a side. Lengths here are in these, from the centre.
const MAP_RADIUS: f64 = 500.0;
/// The frequency of the noise that shapes the coast, in hills per unit of the map.
const COAST_FREQUENCY: f64 = 0.0034;
const COAST_OCTAVES: u32 = 6;
/// A height that is under water whatever the share of land.
const STRAIT: f64 = f64::NEG_INFINITY;
/// The radius of an atoll's reef.
const REEF_RADIUS: f64 = 0.62;

/// The kind of land.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// One round island.
    #[default]
    Island,
    /// Several islands with straits between them.
    Archipelago,
    /// A low ring round a lagoon.
    Atoll,
    /// A wide land with gulfs and peninsulas.
    Continent,
}

impl Shape {
    /// How much land it has, beside an island.
    pub(super) fn land_factor(self) -> f64 {
        match self {
            Self::Island => 1.0,
            Self::Archipelago => 0.8,
            Self::Atoll => 0.4,
            Self::Continent => 1.25,
        }
    }

    /// The elevation of its highest peak.
    pub(super) fn relief(self) -> f64 {
        match self {
            Self::Island | Self::Continent => 1.0,
            Self::Archipelago => 0.85,
            Self::Atoll => 0.14,
        }
    }

    pub(super) fn rough_heights(self, seed: u64, sites: &[Point]) -> Vec<f64> {
        let noise = GradientNoise::new(seed, "shape");
        let hills = |site: Point| 0.8 * noise.fractal(site * COAST_FREQUENCY, COAST_OCTAVES);
        // Domain warping: each place takes the height of one a little way off, which bends every regular form.
        let warp = ["warp east", "warp north"].map(|stage| GradientNoise::new(seed, stage));
        let warped = |site: Point, amount: f64| {
            centred(site) + Point::from(warp.map(|noise| noise.fractal(site * COAST_FREQUENCY, 3))) * amount
        };
        let mut random = Random::new(seed, "landforms");
        let heights = |height: &dyn Fn(Point) -> f64| sites.iter().map(|&site| height(site)).collect();
        match self {
            Self::Island => heights(&|site| {
                let from_centre = site.distance(BOUNDS.centre()) / MAP_RADIUS;
                hills(site) - 0.55 * from_centre * from_centre - 0.5 * (from_centre * from_centre).powi(3)
            }),
            Self::Archipelago => {
                let islands = spread_out(6 + random.below(5), &mut random);
                heights(&|site| 0.7 * hills(site) + inland(&islands, warped(site, 0.22)) - edge_falloff(site))
            }
            Self::Atoll => {
                let passes = Vec::from_iter(
                    (0..2 + random.below(3)).map(|_| Point::from_angle(random.between(0.0, TAU))),
                );
                heights(&|site| 0.6 * hills(site) + reef(&passes, warped(site, 0.25)) - edge_falloff(site))
            }
            Self::Continent => {
                let gulfs = [(); 3]
                    .map(|()| Point::from_angle(random.between(0.0, TAU)) * random.between(0.55, 0.85));
                heights(&|site| {
                    let at = warped(site, 0.6);
                    let gulf: f64 =
                        gulfs.iter().map(|gulf| libm::exp(-12.0 * gulf.distance_squared(at))).sum();
                    0.8 * hills(site) - 0.6 * gulf - 0.3 * at.dot(at) - edge_falloff(site)
                })
            }
        }
    }
}

fn centred(site: Point) -> Point {
    (site - BOUNDS.centre()) * MAP_RADIUS.recip()
}

/// It is nearly 0 over most of the map, and rises steeply at the sides and the corners.
fn edge_falloff(site: Point) -> f64 {
    let Point { x, y } = centred(site);
    let [x, y] = [x * x, y * y];
    let reach = x * x + y * y;
    1.3 * reach * reach
}

/// Mitchell's best candidate: each place is the one, of a few drawn, that is furthest from those before it.
fn spread_out(count: u32, random: &mut Random) -> Vec<Point> {
    let mut places: Vec<Point> = Vec::new();
    for _ in 0..count {
        let gap = |at: &Point| places.iter().map(|other| other.distance(*at)).fold(f64::INFINITY, f64::min);
        let candidates = [(); 4].map(|()| centred(scatter::anywhere(BOUNDS, random)) * 0.75);
        places.extend(candidates.into_iter().max_by(|a, b| gap(a).total_cmp(&gap(b))));
    }
    places
}

/// Each island has a Voronoi cell to itself, and the sea runs along the borders.
fn inland(islands: &[Point], at: Point) -> f64 {
    let distances = islands.iter().map(|island| island.distance(at));
    let [first, second] = distances
        .fold([f64::INFINITY; 2], |[first, second], next| [first.min(next), second.min(first.max(next))]);
    if second - first < 0.07 { STRAIT } else { 1.2 * (second - first).min(0.3) - 0.9 * first }
}

/// A ring, with a few passes through which the sea reaches the lagoon.
fn reef(passes: &[Point], at: Point) -> f64 {
    let is_in_pass = passes.iter().any(|pass| pass.dot(at) > 0.0 && pass.cross(at).abs() < 0.04);
    let off_ring = at.length() - REEF_RADIUS;
    if is_in_pass || at.length() < REEF_RADIUS / 3.0 { STRAIT } else { -22.0 * off_ring * off_ring }
}
