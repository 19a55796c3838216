//! The heights of the land, and the way that water drains from it.
//!
//! The drainage comes first: a tree in which every cell leads to the sea. Each cell is then put above the
//! one that it drains to, so there is no pit for water to be caught in. The slope follows the stream power
//! law, by which land is flatter where more water flows. That carves the valleys.

use super::{DEEPEST, GradientNoise, Island};
use crate::generate::graph::{ShortestPaths, dijkstra};
use crate::random::Random;

/// How often the heights are worked out. Each pass drains along the slopes of the last, which softens ridges.
const EROSION_PASSES: usize = 3;
/// A lake slopes just enough for its water to find the way out.
const LAKE_SLOPE: f64 = 1e-3;
/// The uplift at the shore. It grows by 1 across the coastal plain.
const SHORE_UPLIFT: f64 = 0.12;
/// The width of the coastal plain, measured as the cost of the path from the sea.
const PLAIN_WIDTH: f64 = 70.0;
/// The frequency of the noise that places mountain ranges, in hills per unit of length.
const RANGE_FREQUENCY: f64 = 0.004;
const RANGE_OCTAVES: u32 = 3;
/// How strongly that noise changes the uplift.
const RANGE_CONTRAST: f64 = 2.2;
/// The slope is proportional to the flow raised to this power.
const FLOW_EXPONENT: f64 = -0.35;
/// This is added to every flow, so that the slope stays bounded on ridges, where almost nothing flows.
const BASE_FLOW: f64 = 3e-4;
/// The sea reaches its full depth at this distance from the shore.
const SHELF_WIDTH: f64 = 110.0;

impl Island {
    /// Sets each cell's elevation, the neighbour that it drains to, and its flow.
    pub(super) fn raise_land(&mut self, seed: u64, relief: f64) {
        let from_sea = self.random_paths_from_sea(seed);
        let uplift = self.uplift(seed, &from_sea.cost);
        // These are the cells of land and lake. Each always comes after the one that it drains to.
        let mut upstream_order: Vec<usize> =
            from_sea.order.iter().map(|&cell| cell as usize).filter(|&cell| !self.is_sea(cell)).collect();
        self.downhill = from_sea.predecessor;

        let mut heights: Vec<f64> = vec![0.0; self.points.len()];
        for pass in 0..EROSION_PASSES {
            if pass > 0 {
                upstream_order.sort_by(|&a, &b| f64::total_cmp(&heights[a], &heights[b]));
                self.drain_by_steepest_descent(&upstream_order, &heights);
            }
            self.accumulate_flow(&upstream_order);
            self.stack_heights(&upstream_order, &uplift, &mut heights);
        }
        self.elevation = self.elevations(&heights, relief);
    }

    /// The first drainage tree: the cheapest paths from the sea. Random hardness makes them meander.
    fn random_paths_from_sea(&self, seed: u64) -> ShortestPaths {
        let mut random = Random::new(seed, "drainage");
        let hardness: Vec<f64> = self
            .cells()
            .map(|cell| if self.is_land(cell) { random.between(0.3, 1.7) } else { LAKE_SLOPE })
            .collect();
        let sea = self.cells().filter(|&cell| self.is_sea(cell));
        dijkstra(&self.neighbours, sea, |from, to| self.distance(from, to) * hardness[to])
    }

    /// How steep each cell would be without erosion: gentle by the coast, and steep in mountain ranges.
    fn uplift(&self, seed: u64, cost_from_sea: &[f64]) -> Vec<f64> {
        let range_noise = GradientNoise::new(seed, "ranges");
        let uplift = |cell: usize| {
            if !self.is_land(cell) {
                return LAKE_SLOPE;
            }
            let inland = (cost_from_sea[cell] / PLAIN_WIDTH).min(1.0);
            let range = range_noise.fractal(self.points[cell] * RANGE_FREQUENCY, RANGE_OCTAVES);
            (SHORE_UPLIFT + inland) * libm::exp(RANGE_CONTRAST * range)
        };
        self.cells().map(uplift).collect()
    }

    /// Lets each of the cells drain to the neighbour that lies most steeply below it.
    fn drain_by_steepest_descent(&mut self, cells: &[usize], heights: &[f64]) {
        for &cell in cells {
            let slope = |&other: &u32| {
                (heights[cell] - heights[other as usize]) / self.distance(cell, other as usize)
            };
            let steepest = self.neighbours[cell].iter().copied().max_by(|a, b| slope(a).total_cmp(&slope(b)));
            self.downhill[cell] = steepest;
        }
    }

    /// Flow accumulation: each cell gets an equal share of the rain, and passes on all that reaches it.
    pub(super) fn accumulate_flow(&mut self, upstream_order: &[usize]) {
        let rain = (upstream_order.len() as f64).recip();
        self.flow.fill(0.0);
        for &cell in upstream_order.iter().rev() {
            let receiver = self.receiver(cell);
            let flow = self.flow[cell] + rain;
            self.flow[cell] = flow;
            self.flow[receiver] += flow;
        }
    }

    /// Works up from the sea, and puts each cell above its receiver by the stream power law.
    fn stack_heights(&self, upstream_order: &[usize], uplift: &[f64], heights: &mut [f64]) {
        for &cell in upstream_order {
            let receiver = self.receiver(cell);
            let flow_factor = libm::pow(self.flow[cell] + BASE_FLOW, FLOW_EXPONENT);
            heights[cell] = heights[receiver] + self.distance(cell, receiver) * uplift[cell] * flow_factor;
        }
    }

    /// The cell that a cell drains to. One that drains nowhere is its own receiver.
    fn receiver(&self, cell: usize) -> usize {
        self.downhill[cell].map_or(cell, |below| below as usize)
    }

    /// Scales the land so that its peak is at `relief`, and lets the sea deepen away from the shore.
    fn elevations(&self, heights: &[f64], relief: f64) -> Vec<f64> {
        let peak = heights.iter().copied().fold(0.0, f64::max);
        let offshore = self.distances_from(self.cells().filter(|&cell| !self.is_sea(cell)));
        let elevation = |cell: usize| {
            if self.is_sea(cell) {
                DEEPEST * (offshore[cell] / SHELF_WIDTH).min(1.0)
            } else {
                relief * (heights[cell] / peak)
            }
        };
        self.cells().map(elevation).collect()
    }
}
