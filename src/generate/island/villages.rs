//! Villages, the land that each can reach soonest, and the roads between them.

use super::{Biome, Island};
use crate::generate::UnionFind;
use crate::generate::graph::{ShortestPaths, dijkstra};
use crate::random::Random;

/// Climbing or descending one unit of elevation is as tiring as walking this far on the level.
const CLIMB_COST: f64 = 400.0;
/// A river makes a cell as much more appealing as lying this much lower would.
const RIVER_APPEAL: f64 = 0.5;
/// The same for a cell on the coast.
const COAST_APPEAL: f64 = 0.1;
/// The most that chance adds to a cell's appeal.
const RANDOM_APPEAL: f64 = 0.6;
/// A cell is inland if it is this fraction as far from the sea as any that people can live on.
const INLAND: f64 = 0.35;
/// The least distance between villages is this times the square root of each one's share of the map.
const SPACING: f64 = 750.0;

/// Where people live.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Villages {
    /// Each village's cell.
    pub cells: Vec<u32>,
    /// For each cell of the island, the village that is the easiest walk from it.
    pub territory: Vec<Option<u32>>,
    /// Each road's cells, from one village to another. The roads join all villages that share a piece of
    /// land, and form no loop.
    pub roads: Vec<Vec<u32>>,
}

impl Villages {
    /// Founds up to `wanted` villages, divides the land among them and joins them by roads.
    pub(super) fn settle(island: &Island, wanted: usize, inland: f64, random: &mut Random) -> Self {
        let cells = choose_cells(island, wanted, inland, random);
        let sources = cells.iter().map(|&cell| cell as usize);
        let walks = dijkstra(&island.neighbours, sources, |from, to| walking_cost(island, from, to));
        let territory = territories(&cells, &walks);
        let crossings = border_crossings(island, &walks, &territory);
        let roads = build_roads(cells.len(), crossings, &walks);
        Self { cells, territory, roads }
    }
}

/// Takes the most appealing cells, but skips any that is too close to one already taken. People like low
/// land by a river or the sea. The first to choose are the share that must live `inland`.
fn choose_cells(island: &Island, wanted: usize, inland: f64, random: &mut Random) -> Vec<u32> {
    let has_river = island.river_cells();
    let habitable = island.cells().filter(|&cell| island.is_land(cell) && island.biome[cell] != Biome::Snow);
    let appeal = |cell: usize| {
        RIVER_APPEAL * f64::from(has_river[cell]) + COAST_APPEAL * f64::from(island.is_coast(cell))
            - island.elevation[cell]
    };
    let mut candidates: Vec<(f64, usize)> =
        habitable.map(|cell| (appeal(cell) + RANDOM_APPEAL * random.unit(), cell)).collect();
    candidates.sort_by(|a, b| b.0.total_cmp(&a.0));

    let share_of_map = candidates.len() as f64 / island.points.len() as f64 / wanted.max(1) as f64;
    let spacing = SPACING * share_of_map.sqrt();
    let mut chosen: Vec<u32> = Vec::new();
    let mut settle = |count: usize, spacing: f64, is_allowed: &dyn Fn(usize) -> bool| {
        for &(_, cell) in &candidates {
            if chosen.len() < count
                && is_allowed(cell)
                && chosen.iter().all(|&other| island.distance(cell, other as usize) >= spacing)
            {
                chosen.push(cell as u32);
            }
        }
    };
    if inland > 0.0 {
        let to_sea = island.distances_from(island.cells().filter(|&cell| island.is_sea(cell)));
        let furthest = candidates.iter().map(|&(_, cell)| to_sea[cell]).fold(0.0, f64::max);
        let is_inland = |cell: usize| to_sea[cell] >= INLAND * furthest && !island.is_coast(cell);
        // There is less room inland, so those villages move closer together until all have a place.
        for closeness in [1.0, 0.75, 0.5, 0.25] {
            settle((inland * wanted as f64).round() as usize, closeness * spacing, &is_inland);
        }
    }
    settle(wanted, spacing, &|_| true);
    chosen
}

/// The effort of a step between neighbouring cells. Water cannot be walked on.
fn walking_cost(island: &Island, from: usize, to: usize) -> f64 {
    if island.is_land(to) {
        island.distance(from, to) + CLIMB_COST * (island.elevation[from] - island.elevation[to]).abs()
    } else {
        f64::INFINITY
    }
}

/// Gives each cell to the village that its cheapest walk starts from. This is a Voronoi diagram on a graph.
fn territories(villages: &[u32], walks: &ShortestPaths) -> Vec<Option<u32>> {
    let mut territory: Vec<Option<u32>> = vec![None; walks.cost.len()];
    for (village, &cell) in (0..).zip(villages) {
        territory[cell as usize] = Some(village);
    }
    for &cell in &walks.order {
        if let Some(predecessor) = walks.predecessor[cell as usize] {
            territory[cell as usize] = territory[predecessor as usize];
        }
    }
    territory
}

/// A step from one village's territory into another's.
struct Crossing {
    /// The cost of the whole walk from one village to the other by way of this step.
    cost: f64,
    cells: [usize; 2],
    villages: [u32; 2],
}

/// Every crossing, once, the cheapest first. The minimum spanning tree of the villages needs no other roads
/// than those through a crossing (Mehlhorn, 1988).
fn border_crossings(island: &Island, walks: &ShortestPaths, territory: &[Option<u32>]) -> Vec<Crossing> {
    let mut crossings: Vec<Crossing> = Vec::new();
    for from in island.cells() {
        for &neighbour in &island.neighbours[from] {
            let to = neighbour as usize;
            if let (Some(a), Some(b)) = (territory[from], territory[to])
                && a < b
            {
                let cost = walks.cost[from] + walking_cost(island, from, to) + walks.cost[to];
                crossings.push(Crossing { cost, cells: [from, to], villages: [a, b] });
            }
        }
    }
    crossings.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    crossings
}

/// Kruskal's algorithm: builds a road through each crossing whose villages are not yet connected.
fn build_roads(village_count: usize, crossings: Vec<Crossing>, walks: &ShortestPaths) -> Vec<Vec<u32>> {
    let walk_home = |cell: usize| {
        std::iter::successors(Some(cell as u32), |&cell| walks.predecessor[cell as usize]).collect::<Vec<_>>()
    };
    let mut connected = UnionFind::new(village_count);
    let mut roads = Vec::new();
    for Crossing { cells: [from, to], villages, .. } in crossings {
        if connected.join(villages) {
            let mut road = walk_home(from);
            road.reverse();
            road.extend(walk_home(to));
            roads.push(road);
        }
    }
    roads
}
