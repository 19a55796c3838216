//! Which cells are sea, which are lake and which are land.

use super::world::Paint;
use super::{BOUNDS, Biome, GradientNoise, Island, Shape, World};
use crate::generate::graph::dijkstra;

/// The frequency of the noise that places lakes.
const LAKE_FREQUENCY: f64 = 0.008;
const LAKE_OCTAVES: u32 = 3;
/// There is a lake where its noise is above this level.
const LAKE_THRESHOLD: f64 = 0.47;
/// That noise makes lakes only on ground this far above sea level, so that they seldom open into the sea.
const LAKE_CLEARANCE: f64 = 0.15;
/// A corner this close to the map's edge counts as on it, which allows for rounding.
const EDGE_TOLERANCE: f64 = 1e-6;

impl Island {
    /// Which cells are land before any is painted: those in the outline, or else the highest.
    pub(super) fn unpainted_land(&self, seed: u64, land_fraction: f64, world: &World) -> Vec<bool> {
        world.outline.as_ref().map_or_else(
            || self.natural_land(seed, world.shape, land_fraction),
            |outline| self.points.iter().map(|&site| outline.contains(site)).collect(),
        )
    }

    /// Water that is connected to the map's edge is sea, and any other is a lake. Land is marked as grassland
    /// until the biomes are chosen.
    pub(super) fn separate_land_from_water(&mut self, is_land: &[bool], paint: &[Paint]) {
        let is_water = |cell: usize| !paint[cell].is_land.unwrap_or(is_land[cell]);
        // This is a flood fill from the edge. Only whether a cell is reached matters, and not the cost.
        let edge = self.cells().filter(|&cell| self.touches_edge(cell));
        let flood = dijkstra(&self.neighbours, edge, |_, to| if is_water(to) { 1.0 } else { f64::INFINITY });
        let biome = |cell: usize| {
            if flood.cost[cell].is_finite() {
                Biome::Sea
            } else if is_water(cell) {
                Biome::Lake
            } else {
                Biome::Grassland
            }
        };
        self.biome = self.cells().map(biome).collect();
    }

    fn natural_land(&self, seed: u64, shape: Shape, land_fraction: f64) -> Vec<bool> {
        let lake_noise = GradientNoise::new(seed, "lakes");
        let heights = shape.rough_heights(seed, &self.points);
        let sea_level = sea_level(&heights, land_fraction * shape.land_factor());
        let is_hollow = |cell: usize| {
            heights[cell] > sea_level + LAKE_CLEARANCE
                && lake_noise.fractal(self.points[cell] * LAKE_FREQUENCY, LAKE_OCTAVES) > LAKE_THRESHOLD
        };
        self.cells().map(|cell| heights[cell] > sea_level && !is_hollow(cell)).collect()
    }

    fn touches_edge(&self, cell: usize) -> bool {
        self.diagram.cell(cell).flatten().any(|&corner| !BOUNDS.grown(-EDGE_TOLERANCE).contains(corner))
    }
}

/// The level that leaves a given fraction of the heights above it.
fn sea_level(heights: &[f64], land_fraction: f64) -> f64 {
    let mut descending = heights.to_vec();
    descending.sort_by(|a, b| b.total_cmp(a));
    let land_cells = (land_fraction * descending.len() as f64) as usize;
    descending.get(land_cells).copied().unwrap_or(f64::NEG_INFINITY)
}
