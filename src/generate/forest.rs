//! A forest: layers of Poisson disk samples, from the largest plants to the smallest.

use crate::geometry::nearest::Tree;
use crate::geometry::poisson::{self, Refusal};
use crate::geometry::voronoi::Metric;
use crate::geometry::{MAX_POINTS, Point, Region};
use crate::random::Random;

/// About how many points dart throwing leaves in a square whose side is the radius.
pub const DENSITY: f64 = 0.6;

/// How one kind of plant keeps its distance.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Layer {
    /// The least distance between two plants of this layer.
    pub radius: f64,
    /// The least distance from the plants of each earlier layer.
    pub gaps: Vec<f64>,
}

/// The plants of each layer. A layer fills the room that the earlier ones have left.
pub fn grow(region: &Region, layers: &[Layer], seed: u64) -> Result<Vec<Vec<Point>>, Refusal> {
    let expected_plants = |layer: &Layer| DENSITY * region.area() / (layer.radius * layer.radius);
    if layers.iter().map(expected_plants).sum::<f64>() > MAX_POINTS as f64 {
        return Err(Refusal::TooManyPoints);
    }
    let mut plants = Vec::new();
    // Each finished layer gets a search tree, which quickly finds the plant that is nearest to a dart.
    let mut earlier: Vec<Tree> = Vec::new();
    for (number, layer) in layers.iter().enumerate() {
        let is_free = |at| {
            earlier
                .iter()
                .zip(&layer.gaps)
                .all(|(others, &gap)| others.nearest(at, Metric::Euclidean, gap).is_none())
        };
        let mut random = Random::new(seed, &format!("layer {number}"));
        let points = poisson::darts(region, layer.radius, &mut random, is_free)?;
        earlier.push(Tree::new(&points));
        plants.push(points);
    }
    Ok(plants)
}
