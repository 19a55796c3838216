//! Shortest paths in a graph, and the priority queue that Dijkstra's algorithm and A* share.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Gives out the cheapest item first. Of items with equal costs, the lowest comes first.
///
/// Costs must not be negative. The heap holds their bits, which sort as the numbers do only from zero up.
#[derive(Default)]
pub(super) struct PriorityQueue(BinaryHeap<Reverse<(u64, u32)>>);

impl PriorityQueue {
    pub fn push(&mut self, cost: f64, item: u32) {
        self.0.push(Reverse((cost.to_bits(), item)));
    }

    pub fn pop(&mut self) -> Option<(f64, u32)> {
        self.0.pop().map(|Reverse((cost, item))| (f64::from_bits(cost), item))
    }
}

/// The cheapest path to each node from any of the sources.
pub(super) struct ShortestPaths {
    /// The cost of each node's path. It is infinite if the node cannot be reached.
    pub cost: Vec<f64>,
    /// The node before each on its path. A source has none, nor has a node that cannot be reached.
    pub predecessor: Vec<Option<u32>>,
    /// The nodes that were reached, the cheapest first. Each comes after its predecessor.
    pub order: Vec<u32>,
}

/// Dijkstra's algorithm (1959), from several sources at once. To forbid a step, let it cost infinity.
pub(super) fn dijkstra(
    neighbours: &[Vec<u32>],
    sources: impl IntoIterator<Item = usize>,
    step_cost: impl Fn(usize, usize) -> f64,
) -> ShortestPaths {
    let mut paths = ShortestPaths {
        cost: vec![f64::INFINITY; neighbours.len()],
        predecessor: vec![None; neighbours.len()],
        order: Vec::new(),
    };
    sources.into_iter().for_each(|source| paths.cost[source] = 0.0);
    // Half of all nodes may be sources. They come first anyway, so they are spared the queue.
    let mut sources =
        Vec::from_iter((0..neighbours.len() as u32).filter(|&node| paths.cost[node as usize] == 0.0))
            .into_iter();
    let mut queue = PriorityQueue::default();
    while let Some((cost, node)) = sources.next().map(|source| (0.0, source)).or_else(|| queue.pop()) {
        // A node is queued again whenever a cheaper path to it is found, so its older entries are stale.
        if cost != paths.cost[node as usize] {
            continue;
        }
        paths.order.push(node);
        for &next in &neighbours[node as usize] {
            let new_cost = cost + step_cost(node as usize, next as usize);
            if new_cost < paths.cost[next as usize] {
                paths.cost[next as usize] = new_cost;
                paths.predecessor[next as usize] = Some(node);
                queue.push(new_cost, next);
            }
        }
    }
    paths
}
