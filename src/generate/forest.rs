//! A forest: layers of Poisson disk samples, from the largest plants to the smallest.

use super::island::{Biome, Island};
use crate::geometry::nearest::Tree;
use crate::geometry::poisson::{self, Refusal};
use crate::geometry::voronoi::Metric;
use crate::geometry::{Bounds, BoxTree, MAX_POINTS, Point, Region};
use crate::random::Random;

/// About how many points dart throwing leaves in a square whose side is the radius.
pub const DENSITY: f64 = 0.6;

/// Plants keep this far from the middle of a river or a road, in an island's units.
const VERGE: f64 = 4.0;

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
    grow_where(region, layers, seed, |_| true)
}

/// The same, only at the places that `is_allowed`, such as those of an island's [`Soil`].
pub fn grow_where(
    region: &Region,
    layers: &[Layer],
    seed: u64,
    is_allowed: impl Fn(Point) -> bool,
) -> Result<Vec<Vec<Point>>, Refusal> {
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
                && is_allowed(at)
        };
        let mut random = Random::new(seed, &format!("layer {number}"));
        let points = poisson::darts(region, layer.radius, &mut random, is_free)?;
        earlier.push(Tree::new(&points));
        plants.push(points);
    }
    Ok(plants)
}

/// Where plants can stand on an island: off water, sand, rock and snow, and away from rivers and roads.
///
/// ```
/// use tessellab::generate::{forest, island};
///
/// let island = island::generate(3, &island::Options { cells: 1_000, ..Default::default() });
/// let soil = forest::Soil::of(&island);
/// let map = tessellab::geometry::Region::of_box(island::BOUNDS);
/// let trees = forest::grow_where(&map, &[forest::Layer { radius: 20.0, gaps: vec![] }], 1, |at| soil.allows(at))?;
///
/// assert!(trees[0].len() > 100 && trees[0].iter().all(|&tree| island.is_land(soil.cell_at(tree).unwrap())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Soil {
    sites: Tree,
    is_fertile: Vec<bool>,
    ways: Vec<[Point; 2]>,
    way_tree: BoxTree,
}

impl Soil {
    /// The soil of an island.
    pub fn of(island: &Island) -> Self {
        Self::new(&island.points, &island.biome, island.rivers.iter().chain(&island.villages.roads))
    }

    /// Each way is the cells of a river or a road.
    pub(crate) fn new<'a>(
        sites: &[Point],
        biomes: &[Biome],
        ways: impl Iterator<Item = &'a Vec<u32>>,
    ) -> Self {
        let is_barren = |biome: &Biome| {
            matches!(biome, Biome::Sea | Biome::Lake | Biome::Beach | Biome::Rock | Biome::Snow)
        };
        let mut is_fertile: Vec<bool> = biomes.iter().map(|biome| !is_barren(biome)).collect();
        let mut reaches: Vec<[u32; 2]> =
            ways.flat_map(|way| way.windows(2).map(|pair| [pair[0], pair[1]])).collect();
        reaches.sort_unstable();
        reaches.dedup();
        reaches.as_flattened().iter().for_each(|&cell| is_fertile[cell as usize] = false);
        let ways: Vec<[Point; 2]> =
            reaches.iter().map(|ends| ends.map(|cell| sites[cell as usize])).collect();
        Self { sites: Tree::new(sites), is_fertile, way_tree: BoxTree::of_shapes(ways.iter().copied()), ways }
    }

    /// The cell that a place is in.
    pub fn cell_at(&self, at: Point) -> Option<usize> {
        self.sites.nearest(at, Metric::Euclidean, f64::INFINITY).map(|(_, cell)| cell as usize)
    }

    /// Whether a plant can stand at a place.
    pub fn allows(&self, at: Point) -> bool {
        let is_near = |way: u32| {
            at.nearest_on(self.ways[way as usize][0], self.ways[way as usize][1]).distance(at) < VERGE
        };
        self.cell_at(at).is_some_and(|cell| self.is_fertile[cell])
            && self.way_tree.find(Bounds { min: at, max: at }.grown(VERGE), is_near).is_none()
    }
}
