//! A bounding volume hierarchy: boxes within boxes, so that a search opens only those that can hold an answer.

use super::{Bounds, Point};

/// A node with no more items than this is not split.
const LEAF_SIZE: usize = 4;

#[derive(Clone, Debug, Default)]
pub(crate) struct BoxTree {
    /// Each item's box and number. A node covers a range of these, and each of its children one half of that.
    items: Vec<(Bounds, u32)>,
    /// The box round each node. The children of node k are 2k + 1 and 2k + 2.
    nodes: Vec<Bounds>,
}

/// A node's number and its items.
type Node<'a> = (usize, &'a [(Bounds, u32)]);

fn children((node, items): Node) -> Option<[Node; 2]> {
    let (first, second) = items.split_at(items.len() / 2);
    (items.len() > LEAF_SIZE).then_some([(2 * node + 1, first), (2 * node + 2, second)])
}

impl BoxTree {
    /// The items are numbered in the order in which their boxes come.
    pub fn new(boxes: impl IntoIterator<Item = Bounds>) -> Self {
        let mut items: Vec<(Bounds, u32)> = boxes.into_iter().zip(0..).collect();
        let mut nodes = Vec::new();
        build(0, &mut items, &mut nodes);
        Self { items, nodes }
    }

    /// The same for segments or triangles.
    pub fn of_shapes<const N: usize>(shapes: impl IntoIterator<Item = [Point; N]>) -> Self {
        Self::new(shapes.into_iter().filter_map(Bounds::around))
    }

    /// The first item whose box meets a given one, and that `is_wanted`.
    pub fn find(&self, within: Bounds, mut is_wanted: impl FnMut(u32) -> bool) -> Option<u32> {
        self.find_below((0, &self.items), within, &mut is_wanted)
    }

    /// Calls a function with each item whose box meets a given one.
    pub fn visit(&self, within: Bounds, mut take: impl FnMut(u32)) {
        self.find(within, |item| {
            take(item);
            false
        });
    }

    fn find_below(&self, node: Node, within: Bounds, is_wanted: &mut impl FnMut(u32) -> bool) -> Option<u32> {
        self.nodes.get(node.0).filter(|bounds| bounds.meets(within))?;
        match children(node) {
            Some(halves) => halves.into_iter().find_map(|half| self.find_below(half, within, is_wanted)),
            None => node.1.iter().find(|item| item.0.meets(within) && is_wanted(item.1)).map(|item| item.1),
        }
    }

    /// The item that is nearest to a point, given each item's distance from it.
    pub fn nearest(&self, to: Point, distance: impl Fn(u32) -> f64) -> Option<u32> {
        let mut best = (f64::INFINITY, None);
        let gap = |node: &Node| self.nodes[node.0].clamp(to).distance(to);
        let mut waiting = Vec::from_iter((!self.items.is_empty()).then_some((0, &self.items[..])));
        while let Some(node) = waiting.pop() {
            match children(node) {
                _ if gap(&node) >= best.0 => {}
                Some([a, b]) => waiting.extend(if gap(&a) < gap(&b) { [b, a] } else { [a, b] }),
                None => {
                    for &(_, item) in node.1 {
                        if distance(item) < best.0 {
                            best = (distance(item), Some(item));
                        }
                    }
                }
            }
        }
        best.1
    }
}

/// Splits the items across the longer side of their box, until each leaf has few.
fn build(node: usize, items: &mut [(Bounds, u32)], nodes: &mut Vec<Bounds>) {
    let Some(bounds) = Bounds::around(items.iter().flat_map(|item| [item.0.min, item.0.max])) else { return };
    nodes.resize(nodes.len().max(node + 1), bounds);
    nodes[node] = bounds;
    if items.len() > LEAF_SIZE {
        let is_wide = bounds.size().x > bounds.size().y;
        let along = |item: &(Bounds, u32)| if is_wide { item.0.centre().x } else { item.0.centre().y };
        let half = items.len() / 2;
        items.select_nth_unstable_by(half, |a, b| along(a).total_cmp(&along(b)).then(a.1.cmp(&b.1)));
        let (first, second) = items.split_at_mut(half);
        build(2 * node + 1, first, nodes);
        build(2 * node + 2, second, nodes);
    } else {
        // Selection promises no order, but a search must find the same item everywhere.
        items.sort_by_key(|item| item.1);
    }
}
