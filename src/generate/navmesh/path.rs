//! Finding a path in two stages. A* (Hart, Nilsson and Raphael, 1968) finds a *corridor*: a chain of
//! triangles from the start to the goal. The sides that they share are its *portals*. The funnel algorithm
//! then finds the shortest path through those portals.
//!
//! A* has only estimates to choose the corridor by, so another way round an obstacle can be shorter.
//! [`Pathfinder`](super::Pathfinder) finds the shortest.

use super::{Funnel, Navmesh};
use crate::generate::graph::PriorityQueue;
use crate::geometry::{Point, corners, sides};

/// Why there is no path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum NoPath {
    /// The start is not on the mesh.
    StartOff,
    /// The goal is not on the mesh.
    GoalOff,
    /// No triangles lead from one to the other.
    Unreachable,
}

impl std::fmt::Display for NoPath {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::StartOff => "the start is not on the mesh",
            Self::GoalOff => "the goal is not on the mesh",
            Self::Unreachable => "no triangles lead from the start to the goal",
        })
    }
}

impl std::error::Error for NoPath {}

/// A path, and the steps of the search that found it.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PathSearch {
    /// Each triangle that A* expanded, with the distance walked to it and the estimate of what remains.
    pub searched: Vec<(u32, f64, f64)>,
    /// The triangles from the start to the goal.
    pub corridor: Vec<u32>,
    /// The corridor's portals, each as its left and its right end. The last has the goal at both ends.
    pub gates: Vec<[Point; 2]>,
    /// The steps of the funnel algorithm.
    pub funnels: Vec<Funnel>,
    /// The path, which is empty if there is none.
    pub path: Vec<Point>,
    /// Why there is no path, if there is none.
    pub failure: Option<NoPath>,
}

impl PathSearch {
    /// The path's length.
    pub fn length(&self) -> f64 {
        self.path.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
    }
}

/// The best way into a triangle that A* has found so far.
#[derive(Clone, Copy)]
struct Arrival {
    /// The distance walked from the start.
    cost: f64,
    /// The point at which the triangle is entered.
    entry: Point,
    /// The triangle that it is entered from.
    predecessor: Option<u32>,
}

impl Arrival {
    /// The distance walked, plus A*'s heuristic: the straight line to the goal.
    fn estimated_total(self, goal: Point) -> f64 {
        self.cost + self.entry.distance(goal)
    }
}

impl Navmesh {
    /// Looks for a short path between two points.
    pub fn find_path(&self, from: Point, to: Point) -> PathSearch {
        let mut search = PathSearch::default();
        match self.find_corridor(from, to, &mut search.searched) {
            Ok(corridor) => {
                search.gates = self.portals(&corridor, to);
                search.corridor = corridor;
                search.pull_string(from, to);
            }
            Err(failure) => search.failure = Some(failure),
        }
        search
    }

    /// Runs A* over the triangles, and records in `searched` each one that it expands.
    fn find_corridor(
        &self,
        from: Point,
        to: Point,
        searched: &mut Vec<(u32, f64, f64)>,
    ) -> Result<Vec<u32>, NoPath> {
        let start = self.locate(from).ok_or(NoPath::StartOff)?;
        let goal = self.locate(to).ok_or(NoPath::GoalOff)?;
        let unreached = Arrival { cost: f64::INFINITY, entry: from, predecessor: None };
        let mut best = vec![unreached; self.triangles.len()];
        let mut closed = vec![false; self.triangles.len()];
        let mut open = PriorityQueue::default();
        best[start as usize].cost = 0.0;
        open.push(0.0, start);
        while let Some((_, triangle)) = open.pop() {
            if closed[triangle as usize] {
                continue;
            }
            closed[triangle as usize] = true;
            let here = best[triangle as usize];
            searched.push((triangle, here.cost, here.entry.distance(to)));
            if triangle == goal {
                return Ok(trace_back(&best, goal));
            }
            let triangle_sides = sides(corners(&self.points, self.triangles[triangle as usize]));
            for ([a, b], across) in triangle_sides.into_iter().zip(self.adjacency[triangle as usize]) {
                let Some(next) = across.filter(|&next| !closed[next as usize]) else { continue };
                // The real path is not known yet, so assume that it crosses the side at the nearest point.
                let entry = here.entry.nearest_on(a, b);
                let cost = here.cost + here.entry.distance(entry);
                let arrival = Arrival { cost, entry, predecessor: Some(triangle) };
                if arrival.estimated_total(to) < best[next as usize].estimated_total(to) {
                    best[next as usize] = arrival;
                    open.push(arrival.estimated_total(to), next);
                }
            }
        }
        Err(NoPath::Unreachable)
    }

    /// The portals of a corridor. The goal is added as one of no width, so that the funnel closes on it.
    fn portals(&self, corridor: &[u32], goal: Point) -> Vec<[Point; 2]> {
        let portal_between = |pair: &[u32]| {
            let side = self.adjacency[pair[0] as usize].iter().position(|&other| other == Some(pair[1]))?;
            // Triangles run counter-clockwise, so to someone who leaves one, a side starts on the right.
            let [right, left] = corners(&self.points, sides(self.triangles[pair[0] as usize])[side]);
            Some([left, right])
        };
        corridor.windows(2).filter_map(portal_between).chain([[goal, goal]]).collect()
    }
}

/// The triangles from the start to the goal, found by following predecessors back from the goal.
fn trace_back(best: &[Arrival], goal: u32) -> Vec<u32> {
    let mut corridor: Vec<u32> =
        std::iter::successors(Some(goal), |&triangle| best[triangle as usize].predecessor).collect();
    corridor.reverse();
    corridor
}
