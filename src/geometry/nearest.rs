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
        let mut nearest = Nearest { to, metric, distance: within, index: None };
        self.visit(to, metric, &mut nearest);
        Some((nearest.distance, nearest.index?))
    }

    /// Offers sites to a visitor, roughly the nearest to a point first.
    pub(super) fn visit(&self, to: Point, metric: Metric, visitor: &mut impl Visitor) {
        self.search(&self.sites, 1, &|bounds| metric.distance(bounds.clamp(to), to), visitor);
    }

    /// The nearer child of a node goes first, and a child is skipped if the visitor wants nothing in its box.
    fn search(
        &self,
        sites: &[(Point, u32)],
        node: usize,
        gap_to: &impl Fn(Bounds) -> f64,
        visitor: &mut impl Visitor,
    ) {
        if sites.len() <= LEAF_SIZE {
            return sites.iter().for_each(|&(site, index)| visitor.offer(site, index));
        }
        let (low, high) = sites.split_at(sites.len() / 2);
        let [a, b] = [(low, 2 * node), (high, 2 * node + 1)]
            .map(|(half, child)| (gap_to(self.boxes[child]), half, child));
        for (gap, half, child) in if a.0 <= b.0 { [a, b] } else { [b, a] } {
            if visitor.wants(self.boxes[child], gap) {
                self.search(half, child, gap_to, visitor);
            }
        }
    }
}

pub(super) trait Visitor {
    /// Whether a site in a box, which is `gap` away, could matter.
    fn wants(&self, bounds: Bounds, gap: f64) -> bool;

    fn offer(&mut self, site: Point, index: u32);
}

struct Nearest {
    to: Point,
    metric: Metric,
    distance: f64,
    index: Option<u32>,
}

impl Visitor for Nearest {
    fn wants(&self, _: Bounds, gap: f64) -> bool {
        gap <= self.distance
    }

    fn offer(&mut self, site: Point, index: u32) {
        let distance = self.metric.distance(site, self.to);
        if distance < self.distance || (distance == self.distance && Some(index) < self.index) {
            self.distance = distance;
            self.index = Some(index);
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
