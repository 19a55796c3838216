//! The CPU version of the search in `shaders/cells.wgsl`. The shader skips cells that cannot matter. This
//! measures every site within four cells, so it can serve as the shader's reference.

use super::Lattice;
use super::lattice::{cell_and_fraction, scramble};

/// The four nearest sites are never more than this many cells away, in any norm.
const REACH: i32 = 4;
/// How far smooth F1 blends at a smoothness of 1, in cells.
const FULL_SOFTNESS: f64 = 0.15;
/// This is added to the softness, so that a smoothness of 0 causes no division by zero.
const LEAST_SOFTNESS: f64 = 1e-6;
/// Smooth F1 ignores a site that is this many softnesses further than the nearest, so the shader can stop.
const SOFTNESS_CUTOFF: f64 = 6.0;

/// How a distance is measured.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Norm {
    /// In a straight line.
    Euclidean,
    /// Along the axes.
    Manhattan,
    /// By the longest of its parts along the axes.
    Chebyshev,
    /// With this exponent, from 1 (Manhattan) through 2 (Euclidean) towards Chebyshev.
    Minkowski(f64),
}

impl Norm {
    /// The length of a vector.
    pub fn of(self, vector: [f64; 3]) -> f64 {
        let parts = vector.map(f64::abs).into_iter();
        match self {
            Self::Euclidean => parts.map(|part| part * part).sum::<f64>().sqrt(),
            Self::Manhattan => parts.sum(),
            Self::Chebyshev => parts.fold(0.0, f64::max),
            Self::Minkowski(power) => {
                libm::pow(parts.map(|part| libm::pow(part, power)).sum(), power.recip())
            }
        }
    }
}

/// What is measured at a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// The distance to the nearest site.
    F1,
    /// To the second nearest.
    F2,
    /// To the third.
    F3,
    /// To the fourth.
    F4,
    /// How much further the second site is than the first, which is 0 on a border.
    F2MinusF1,
    /// How much further the third is than the second.
    F3MinusF2,
    /// How much further the fourth is than the third.
    F4MinusF3,
    /// F1 with its creases rounded.
    SmoothF1,
    /// The distance to the cell's border: exact in the Euclidean norm, and half of F2 − F1 in the others.
    Edge,
    /// A random number from 0 to 1 that belongs to the nearest site.
    Cell,
}

impl Feature {
    /// How many of the nearest sites the first search must get right.
    pub fn sites_needed(self) -> usize {
        match self {
            Self::F1 | Self::SmoothF1 | Self::Edge | Self::Cell => 1,
            Self::F2 | Self::F2MinusF1 => 2,
            Self::F3 | Self::F3MinusF2 => 3,
            Self::F4 | Self::F4MinusF3 => 4,
        }
    }
}

/// The sites round a point.
#[derive(Clone, Debug)]
pub struct Nearby {
    /// The distance and the vector from the point to each site, the nearest first.
    pub sites: Vec<(f64, [f64; 3])>,
    /// The random bits of the nearest site's cell.
    hash: u32,
    norm: Norm,
}

impl Lattice {
    /// The sites round a position, which is in cells.
    pub fn nearby(&self, position: [f64; 3], norm: Norm) -> Nearby {
        let own = position.map(cell_and_fraction);
        let depth = if self.solid { REACH } else { 0 };
        let mut sites = Vec::new();
        let offsets = (-depth..=depth)
            .flat_map(|z| (-REACH..=REACH).flat_map(move |y| (-REACH..=REACH).map(move |x| [x, y, z])));
        for offset in offsets {
            let cell = std::array::from_fn(|axis| own[axis].0.wrapping_add(offset[axis]));
            let site = self.site(cell);
            let to_site = std::array::from_fn(|axis| {
                if axis < 2 || self.solid { f64::from(offset[axis]) + site[axis] - own[axis].1 } else { 0.0 }
            });
            sites.push((norm.of(to_site), to_site, cell));
        }
        sites.sort_by(|a, b| a.0.total_cmp(&b.0));
        Nearby {
            hash: self.hash(sites[0].2),
            sites: sites.into_iter().map(|site| (site.0, site.1)).collect(),
            norm,
        }
    }
}

impl Nearby {
    /// The value of a feature. `smoothness`, from 0 to 1, matters only to [`Feature::SmoothF1`].
    pub fn feature(&self, feature: Feature, smoothness: f64) -> f64 {
        let rank = feature.sites_needed() - 1;
        match feature {
            Feature::F1 | Feature::F2 | Feature::F3 | Feature::F4 => self.distance(rank),
            Feature::F2MinusF1 | Feature::F3MinusF2 | Feature::F4MinusF3 => {
                self.distance(rank) - self.distance(rank - 1)
            }
            Feature::SmoothF1 => self.smooth_minimum(smoothness),
            Feature::Edge if self.norm == Norm::Euclidean => self.distance_to_nearest_bisector(),
            Feature::Edge => (self.distance(1) - self.distance(0)) / 2.0,
            Feature::Cell => self.cell_value(),
        }
    }

    /// The distance to a site, where rank 0 is the nearest.
    fn distance(&self, rank: usize) -> f64 {
        self.sites[rank].0
    }

    /// The log-sum-exp smooth minimum of the distances. Each term is lowered so that it is 0 at the cut-off.
    fn smooth_minimum(&self, smoothness: f64) -> f64 {
        let f1 = self.distance(0);
        let softness = FULL_SOFTNESS * smoothness + LEAST_SOFTNESS;
        let tail = libm::exp(-SOFTNESS_CUTOFF);
        let others = self.sites[1..].iter();
        let weight: f64 = others.map(|site| (libm::exp((f1 - site.0) / softness) - tail).max(0.0)).sum();
        f1 - softness * libm::log(1.0 + weight / (1.0 - tail))
    }

    /// A Euclidean cell is bounded by the bisectors between its site and the others.
    fn distance_to_nearest_bisector(&self) -> f64 {
        let (f1, to_nearest) = self.sites[0];
        let to_bisector = |&(distance, to_site): &(f64, [f64; 3])| {
            let between_sites = self.norm.of(std::array::from_fn(|axis| to_site[axis] - to_nearest[axis]));
            (distance * distance - f1 * f1) / (2.0 * between_sites)
        };
        self.sites[1..].iter().map(to_bisector).fold(f64::INFINITY, f64::min)
    }

    /// A number from 0 to 1 for the nearest site. It has 24 bits, which the shader's `f32` holds exactly.
    fn cell_value(&self) -> f64 {
        f64::from(scramble(self.hash.wrapping_add(1)) >> 8) / f64::from(1_u32 << 24)
    }
}
