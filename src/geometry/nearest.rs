//! The nearest of many sites, by a k-d tree (Bentley, 1975). It is built in O(n log n) time.

use super::voronoi::Metric;
use super::{Bounds, Point};

/// A node with no more sites than this is searched one by one.
const LEAF_SIZE: usize = 8;

/// Sites, arranged to be searched.
#[derive(Clone, Debug)]
pub struct Tree {
    /// The sites with their indices. Each node owns a slice of this, and its children own the two halves.
    sites: Vec<(Point, u32)>,
    /// The box round each node's sites. The children of node `k` are `2k` and `2k + 1`.
    boxes: Vec<Bounds>,
}

impl Tree {
    /// The tree of some sites.
    pub fn new(sites: &[Point]) -> Self {
        let mut sites: Vec<(Point, u32)> = sites.iter().copied().zip(0..).collect();
        let mut boxes =
            vec![Bounds::new(0.0, 0.0, 0.0, 0.0); 2 * sites.len().div_ceil(LEAF_SIZE).next_power_of_two()];
        split(&mut sites, 1, &mut boxes);
        Self { sites, boxes }
    }

    /// The distance to a nearest site and its index, if any is nearer than `within`.
    pub fn nearest(&self, to: Point, metric: Metric, within: f64) -> Option<(f64, u32)> {
        let mut best = None;
        self.visit(to, metric, within, |distance, index| best.insert((distance, index)).0);
        best
    }

    /// Gives `found` the distance and the index of each site that is nearer than a limit, roughly the nearest first.
    /// It returns the limit from then on.
    pub(super) fn visit(
        &self,
        to: Point,
        metric: Metric,
        mut limit: f64,
        mut found: impl FnMut(f64, u32) -> f64,
    ) {
        self.search(&self.sites, 1, &|p| metric.distance(p, to), to, &mut limit, &mut found);
    }

    /// The nearer child of a node goes first, and a child is skipped if even its box is beyond the limit.
    fn search(
        &self,
        sites: &[(Point, u32)],
        node: usize,
        distance: &impl Fn(Point) -> f64,
        to: Point,
        limit: &mut f64,
        found: &mut impl FnMut(f64, u32) -> f64,
    ) {
        if sites.len() <= LEAF_SIZE {
            for &(site, index) in sites {
                if distance(site) < *limit {
                    *limit = found(distance(site), index);
                }
            }
            return;
        }
        let (low, high) = sites.split_at(sites.len() / 2);
        let [a, b] = [(low, 2 * node), (high, 2 * node + 1)]
            .map(|(half, child)| (distance(self.boxes[child].clamp(to)), half, child));
        for (gap, half, child) in if a.0 <= b.0 { [a, b] } else { [b, a] } {
            if gap < *limit {
                self.search(half, child, distance, to, limit, found);
            }
        }
    }
}

/// Records a node's box, and splits its sites at the median along the box's longer side.
fn split(sites: &mut [(Point, u32)], node: usize, boxes: &mut [Bounds]) {
    let Some(bounds) = Bounds::around(sites.iter().map(|site| site.0)) else { return };
    boxes[node] = bounds;
    if sites.len() > LEAF_SIZE {
        let middle = sites.len() / 2;
        let wide = bounds.size().x >= bounds.size().y;
        sites.select_nth_unstable_by(middle, |a, b| {
            if wide { a.0.x.total_cmp(&b.0.x) } else { a.0.y.total_cmp(&b.0.y) }
        });
        let (low, high) = sites.split_at_mut(middle);
        split(low, 2 * node, boxes);
        split(high, 2 * node + 1, boxes);
    }
}
