//! The border between what has been triangulated and what has not, within one filled gap.
//!
//! ```text
//!     top --------------    It runs from the left end of the side below to that of the side above. It
//!        \                  bulges to the right as far as its tip, and no ear can be cut off it.
//!         tip
//!        /
//!     bottom -----------
//! ```

use crate::geometry::predicates::orient;
use crate::geometry::{Point, Triangle};

const NONE: u32 = u32::MAX;
const DOWN: usize = 0;
const UP: usize = 1;

/// Three nodes of a linked list.
#[derive(Clone, Copy)]
pub(super) struct Front {
    bottom: u32,
    /// The one that the sweep met last.
    tip: u32,
    top: u32,
}

#[derive(Clone, Copy)]
struct Node {
    vertex: u32,
    links: [u32; 2],
}

/// The nodes of all fronts, and the triangles that have been cut off them.
pub(super) struct Fronts<'a> {
    points: &'a [Point],
    nodes: Vec<Node>,
    pub triangles: Vec<Triangle>,
}

impl<'a> Fronts<'a> {
    pub fn new(points: &'a [Point]) -> Self {
        // Holes add a few triangles, and a vertex at which a front splits or merges adds some nodes.
        let count = points.len();
        Self {
            points,
            nodes: Vec::with_capacity(2 * count),
            triangles: Vec::with_capacity(count + count / 4),
        }
    }

    pub fn begin(&mut self, vertex: u32) -> Front {
        let node = self.add(vertex, [NONE; 2]);
        Front { bottom: node, tip: node, top: node }
    }

    /// The side below has reached a vertex.
    #[inline]
    pub fn extend_below(&mut self, front: Front, vertex: u32) -> Front {
        let node = self.attach::<UP>(vertex, front.bottom);
        Front { bottom: node, tip: node, ..front }
    }

    #[inline]
    pub fn extend_above(&mut self, front: Front, vertex: u32) -> Front {
        let node = self.attach::<DOWN>(vertex, front.top);
        Front { top: node, tip: node, ..front }
    }

    /// Two sides begin at a vertex inside the gap. It can see the tip, so the front is cut there, into a lower and an
    /// upper one.
    pub fn split(&mut self, front: Front, vertex: u32) -> (Front, Front) {
        let Node { vertex: tip, links: [_, above] } = self.nodes[front.tip as usize];
        let copy = self.add(tip, [NONE, above]);
        self.nodes.get_mut(above as usize).into_iter().for_each(|node| node.links[DOWN] = copy);
        let top = if above == NONE { copy } else { front.top };
        let lower = self.extend_above(Front { top: front.tip, ..front }, vertex);
        (lower, self.extend_below(Front { bottom: copy, tip: copy, top }, vertex))
    }

    /// The sides between two fronts have ended at a vertex, which both have been extended to.
    pub fn merge(&mut self, lower: Front, upper: Front) -> Front {
        let above = self.nodes[upper.bottom as usize].links[UP];
        self.nodes[lower.top as usize].links[UP] = above;
        self.nodes[above as usize].links[DOWN] = lower.top;
        Front { top: upper.top, ..lower }
    }

    /// Puts a vertex at one end of a front, and cuts off every triangle that it can see from there, going `WAY`.
    #[inline(always)]
    fn attach<const WAY: usize>(&mut self, vertex: u32, mut near: u32) -> u32 {
        let mut node = self.nodes[near as usize];
        while let Some(&far) = self.nodes.get(node.links[WAY] as usize) {
            let triangle =
                if WAY == UP { [vertex, far.vertex, node.vertex] } else { [vertex, node.vertex, far.vertex] };
            let [a, b, c] = triangle;
            if orient(self.points[a as usize], self.points[b as usize], self.points[c as usize]) <= 0.0 {
                break;
            }
            self.triangles.push(triangle);
            near = node.links[WAY];
            node = far;
        }
        let new = self.add(vertex, if WAY == UP { [NONE, near] } else { [near, NONE] });
        self.nodes[near as usize].links[1 - WAY] = new;
        new
    }

    #[inline(always)]
    fn add(&mut self, vertex: u32, links: [u32; 2]) -> u32 {
        self.nodes.push(Node { vertex, links });
        self.nodes.len() as u32 - 1
    }
}
