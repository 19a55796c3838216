//! An island of Voronoi cells, after Amit Patel's polygonal maps (2010).
//!
//! Rivers run from site to site, along Delaunay edges, where Patel's follow the cells' borders. One graph
//! then carries heights, water and roads, and the terrain mesh has a valley exactly under each river.

mod coast;
mod gradient_noise;
mod lakes;
mod mountains;
mod shapes;
mod terrain;
mod villages;
mod world;

pub use gradient_noise::GradientNoise;
pub use shapes::Shape;
pub use villages::Villages;
pub use world::{Brush, Dab, World};

// The name under which this type was first released.
pub use gradient_noise::GradientNoise as Hills;

use super::graph::dijkstra;
use crate::geometry::voronoi::{self, Diagram, Metric};
use crate::geometry::{Bounds, Point, lloyd, scatter};
use crate::random::Random;

/// The square that an island lies in.
pub const BOUNDS: Bounds = Bounds::new(0.0, 0.0, 1000.0, 1000.0);
/// The elevation of the deepest sea. The shore is at 0 and the highest peak at 1.
pub const DEEPEST: f64 = -0.25;

/// The height of an elevation of 1 in the map's units, as the pictures and the meshes have it.
pub const PEAK: f64 = 110.0;

/// When the fewest rivers are wanted, a stream must carry this fraction of the island's rain to be one.
const HIGHEST_RIVER_THRESHOLD: f64 = 0.05;
/// When the most are wanted, that threshold is multiplied by this.
const RIVER_THRESHOLD_RANGE: f64 = 0.01;
/// A river always drains more cells than this, or on a coarse map every cell would have one.
const SMALLEST_CATCHMENT: f64 = 2.5;
/// Fresh water moistens the land up to this distance.
const MOISTURE_REACH: f64 = 120.0;
/// Within that reach, dryness grows by 1 over this distance.
const DRYING_DISTANCE: f64 = 90.0;
/// The frequency of the noise that stands for the weather, in hills per unit of length.
const WEATHER_FREQUENCY: f64 = 0.0035;
const WEATHER_OCTAVES: u32 = 4;
/// How much the weather adds to the dryness.
const WEATHER_WEIGHT: f64 = 1.6;
/// The rain and the warmth of a temperate island.
const USUAL: f64 = 0.5;
/// How much moisture a unit of rain adds.
const RAIN_WEIGHT: f64 = 1.3;
/// A unit of warmth is like lying this much lower.
const WARMTH_WEIGHT: f64 = 1.1;
/// A cell this close to the sea can be beach even if it does not touch it.
const BEACH_WIDTH: f64 = 9.0;

/// What to make. Amounts are from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Options {
    /// The number of cells.
    pub cells: usize,
    /// The iterations of Lloyd's relaxation.
    pub relax: usize,
    /// The fraction of the cells that are land.
    pub land: f64,
    /// How many streams count as rivers.
    pub rivers: f64,
    /// The most villages.
    pub villages: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { cells: 8_000, relax: 2, land: 0.45, rivers: 0.5, villages: 6 }
    }
}

/// What covers a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Biome {
    /// Water that reaches the map's edge.
    Sea,
    /// Any other water.
    Lake,
    /// Low land beside the sea.
    Beach,
    /// Low and dry.
    Desert,
    /// Low, and neither dry nor wet.
    Grassland,
    /// Low and wet.
    Forest,
    /// Low and very wet.
    Rainforest,
    /// High and dry.
    Shrubland,
    /// High and wet.
    Taiga,
    /// Very high.
    Rock,
    /// The highest.
    Snow,
}

/// An island, and how it came about. Each list has an entry for each cell, unless it says otherwise.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Island {
    /// The sites before each iteration of relaxing.
    pub rounds: Vec<Vec<Point>>,
    /// The sites.
    pub points: Vec<Point>,
    /// Their cells.
    pub diagram: Diagram,
    /// The cells that each borders on.
    pub neighbours: Vec<Vec<u32>>,
    /// Each cell's height, from [`DEEPEST`] to 1.
    pub elevation: Vec<f64>,
    /// The lower neighbour that water runs to. The sea has none.
    pub downhill: Vec<Option<u32>>,
    /// The fraction of the island's rain that passes through each cell.
    pub flow: Vec<f64>,
    /// Each river's cells, from its source to the first cell of the sea. Rivers that meet share the rest.
    pub rivers: Vec<Vec<u32>>,
    /// How wet each cell is, from 0, the driest, to 1.
    pub moisture: Vec<f64>,
    /// What covers each cell.
    pub biome: Vec<Biome>,
    /// The villages and their roads.
    pub villages: Villages,
}

/// Makes an island. The same seed and options always give the same one.
pub fn generate(seed: u64, options: &Options) -> Island {
    generate_world(seed, options, &World::default())
}

/// The same with another shape and climate, and with whatever has been painted on it.
///
/// ```
/// use tessellab::generate::island::{self, Brush, Dab, Options, Shape, World};
/// use tessellab::geometry::Point;
///
/// let mut world = World::default();
/// world.shape = Shape::Atoll;
/// world.dabs.push(Dab::new(Brush::Mountain, Point::new(500.0, 500.0), 80.0));
/// let atoll = island::generate_world(3, &Options { cells: 2_000, ..Options::default() }, &world);
///
/// assert!(atoll.elevation.iter().any(|&height| height > 0.6));
/// ```
pub fn generate_world(seed: u64, options: &Options, world: &World) -> Island {
    shape_world(Groundwork::new(seed, options, world), seed, options, world)
}

/// What no dab changes: the cells, and which of them would be land.
#[derive(Clone)]
pub(crate) struct Groundwork {
    island: Island,
    is_land: Vec<bool>,
}

impl Groundwork {
    pub fn new(seed: u64, options: &Options, world: &World) -> Self {
        let island = Island::flat(seed, options);
        Self { is_land: island.unpainted_land(seed, options.land, world), island }
    }
}

/// The rest of [`generate_world`].
pub(crate) fn shape_world(groundwork: Groundwork, seed: u64, options: &Options, world: &World) -> Island {
    let Groundwork { mut island, is_land } = groundwork;
    let paint = world.paint(seed, &island.points);
    island.separate_land_from_water(&is_land, &paint);
    island.raise_land(seed, world.relief());
    island.raise_mountains(seed, &paint);
    island.level_lakes();
    island.trace_rivers(options.rivers, world.rain);
    island.spread_moisture(seed, world.rain);
    island.choose_biomes(world.warmth);
    island.villages =
        Villages::settle(&island, options.villages, world.inland, &mut Random::new(seed, "villages"));
    island
}

impl Island {
    /// Whether a cell is neither sea nor lake.
    pub fn is_land(&self, cell: usize) -> bool {
        !matches!(self.biome[cell], Biome::Sea | Biome::Lake)
    }

    /// Whether a river runs through each cell.
    pub fn river_cells(&self) -> Vec<bool> {
        let mut wet = vec![false; self.points.len()];
        for &cell in self.rivers.iter().flatten() {
            wet[cell as usize] = true;
        }
        wet
    }

    /// Scatters sites, and evens their cells out by Lloyd's relaxation. All are level grassland so far.
    fn flat(seed: u64, options: &Options) -> Self {
        let mut random = Random::new(seed, "points");
        let mut points: Vec<Point> =
            (0..options.cells).map(|_| scatter::anywhere(BOUNDS, &mut random)).collect();
        let mut diagram = voronoi::diagram(&points, BOUNDS, Metric::Euclidean);
        let mut rounds = Vec::new();
        for _ in 0..options.relax {
            let moved = lloyd::centroids(&points, &diagram, BOUNDS);
            rounds.push(std::mem::replace(&mut points, moved));
            diagram = voronoi::diagram(&points, BOUNDS, Metric::Euclidean);
        }
        let neighbours = diagram.neighbours();
        let count = points.len();
        Self {
            rounds,
            points,
            diagram,
            neighbours,
            elevation: vec![0.0; count],
            downhill: vec![None; count],
            flow: vec![0.0; count],
            rivers: Vec::new(),
            moisture: vec![1.0; count],
            biome: vec![Biome::Grassland; count],
            villages: Villages::default(),
        }
    }

    fn cells(&self) -> std::ops::Range<usize> {
        0..self.points.len()
    }

    fn distance(&self, a: usize, b: usize) -> f64 {
        self.points[a].distance(self.points[b])
    }

    /// Each cell's distance from the nearest of the sources, walking from site to site.
    fn distances_from(&self, sources: impl Iterator<Item = usize>) -> Vec<f64> {
        dijkstra(&self.neighbours, sources, |a, b| self.distance(a, b)).cost
    }

    fn is_sea(&self, cell: usize) -> bool {
        self.biome[cell] == Biome::Sea
    }

    fn is_coast(&self, cell: usize) -> bool {
        self.neighbours[cell].iter().any(|&other| self.is_sea(other as usize))
    }

    /// The flow at which a stream counts as a river. It falls as the `amount` of rivers goes from 0 to 1.
    fn river_threshold(&self, amount: f64) -> f64 {
        let rain_on_one_cell = self.flow.iter().copied().filter(|&flow| flow > 0.0).fold(1.0, f64::min);
        let wanted = HIGHEST_RIVER_THRESHOLD * libm::pow(RIVER_THRESHOLD_RANGE, amount);
        wanted.max(SMALLEST_CATCHMENT * rain_on_one_cell)
    }

    /// A river starts where the flow first reaches a threshold, and runs downhill to the sea.
    fn trace_rivers(&mut self, amount: f64, rain: f64) {
        let threshold = self.river_threshold(amount + (rain - USUAL));
        let is_river = |cell: usize| self.flow[cell] >= threshold;
        let mut is_source: Vec<bool> =
            self.cells().map(|cell| amount > 0.0 && !self.is_sea(cell) && is_river(cell)).collect();
        // A cell that a river runs into is not a source.
        for below in self.cells().filter(|&cell| is_river(cell)).filter_map(|cell| self.downhill[cell]) {
            is_source[below as usize] = false;
        }
        let course = |source: usize| {
            std::iter::successors(Some(source as u32), |&cell| self.downhill[cell as usize]).collect()
        };
        self.rivers = self.cells().filter(|&cell| is_source[cell]).map(course).collect();
    }

    /// Ranks the land by its distance from fresh water and by the weather. A cell's moisture is its rank,
    /// so every island has both dry and wet parts. More or less rain than usual then shifts them all.
    fn spread_moisture(&mut self, seed: u64, rain: f64) {
        let has_river = self.river_cells();
        let weather_noise = GradientNoise::new(seed, "weather");
        let fresh_water = self.cells().filter(|&cell| has_river[cell] || self.biome[cell] == Biome::Lake);
        let to_water = self.distances_from(fresh_water);
        let dryness = |cell: usize| {
            let weather = weather_noise.fractal(self.points[cell] * WEATHER_FREQUENCY, WEATHER_OCTAVES);
            to_water[cell].min(MOISTURE_REACH) / DRYING_DISTANCE + weather * WEATHER_WEIGHT
        };
        let mut land: Vec<(f64, usize)> =
            self.cells().filter(|&cell| self.is_land(cell)).map(|cell| (dryness(cell), cell)).collect();
        land.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (rank, &(_, cell)) in land.iter().enumerate() {
            let share = (rank as f64 + 0.5) / land.len() as f64;
            self.moisture[cell] = (share + RAIN_WEIGHT * (rain - USUAL)).clamp(0.0, 1.0);
        }
    }

    /// Looks each land cell up in a table of cold against moisture, which is modelled on Whittaker's
    /// diagram of biomes. It is colder higher up.
    fn choose_biomes(&mut self, warmth: f64) {
        let to_sea = self.distances_from(self.cells().filter(|&cell| self.is_sea(cell)));
        for cell in self.cells() {
            if !self.is_land(cell) {
                continue;
            }
            let elevation = self.elevation[cell];
            let cold = elevation + WARMTH_WEIGHT * (USUAL - warmth);
            let is_shore = elevation < 0.06 && (self.is_coast(cell) || to_sea[cell] < BEACH_WIDTH);
            self.biome[cell] = match (cold, self.moisture[cell]) {
                (..0.36, ..0.75) if is_shore => Biome::Beach,
                (0.8.., _) => Biome::Snow,
                (0.6.., _) => Biome::Rock,
                (0.36.., ..0.4) => Biome::Shrubland,
                (0.36.., _) => Biome::Taiga,
                (_, ..0.12) => Biome::Desert,
                (_, ..0.52) => Biome::Grassland,
                (_, ..0.84) => Biome::Forest,
                _ => Biome::Rainforest,
            };
        }
    }
}
