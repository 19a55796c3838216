//! An island's shape and climate, and what the user has painted on it.

use super::{GradientNoise, Shape, USUAL};
use crate::geometry::{Point, Region};

/// The frequency of the noise that makes a dab's edge ragged, in hills per unit of length.
const RAGGED_FREQUENCY: f64 = 0.016;
/// How far that noise moves the edge, as a fraction of the radius.
const RAGGEDNESS: f64 = 0.45;

/// What an island has beyond its [`Options`](super::Options). Amounts are from 0 to 1.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct World {
    /// The kind of land.
    pub shape: Shape,
    /// The land, within [`BOUNDS`](super::BOUNDS), in place of the shape. Its holes are lakes.
    pub outline: Option<Region>,
    /// From desert to rainforest. More rain also makes more rivers.
    pub rain: f64,
    /// From arctic to tropical.
    pub warmth: f64,
    /// The share of the villages that must lie inland.
    pub inland: f64,
    /// Each covers those before it.
    pub dabs: Vec<Dab>,
}

impl Default for World {
    fn default() -> Self {
        Self {
            shape: Shape::Island,
            outline: None,
            rain: USUAL,
            warmth: USUAL,
            inland: 0.0,
            dabs: Vec::new(),
        }
    }
}

/// What a dab makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Brush {
    /// Water, which is a lake if the sea cannot reach it.
    Sea,
    /// Land. It also takes painted mountains away.
    Land,
    /// Land with a peak in the middle.
    Mountain,
}

/// One touch of a brush. A stroke is a row of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dab {
    brush: Brush,
    centre: Point,
    radius: f64,
}

impl Dab {
    /// A dab with a ragged edge, about `radius` from its centre.
    pub fn new(brush: Brush, centre: Point, radius: f64) -> Self {
        Self { brush, centre, radius }
    }
}

/// What the dabs have made of one cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Paint {
    /// Nothing, if none has touched it.
    pub is_land: Option<bool>,
    /// From 0 at the foot of a mountain to 1 at its top.
    pub mountain: f64,
}

impl World {
    pub(super) fn relief(&self) -> f64 {
        if self.outline.is_some() { 1.0 } else { self.shape.relief() }
    }

    pub(super) fn paint(&self, seed: u64, sites: &[Point]) -> Vec<Paint> {
        let noise = GradientNoise::new(seed, "brush");
        let paint = |&site: &Point| {
            let mut paint = Paint::default();
            let mut stretch = None;
            for dab in self
                .dabs
                .iter()
                .filter(|dab| dab.centre.distance_squared(site) < 4.0 * dab.radius * dab.radius)
            {
                let stretch = *stretch
                    .get_or_insert_with(|| 1.0 + RAGGEDNESS * noise.fractal(site * RAGGED_FREQUENCY, 3));
                let depth = 1.0 - stretch * dab.centre.distance(site) / dab.radius;
                if depth > 0.0 {
                    let mountain = if dab.brush == Brush::Mountain { paint.mountain.max(depth) } else { 0.0 };
                    paint = Paint { is_land: Some(dab.brush != Brush::Sea), mountain };
                }
            }
            paint
        };
        sites.iter().map(paint).collect()
    }
}
