//! The arcs of the beach line, from left to right: a linked list, and over it a treap to search it by.
//!
//! A treap is a search tree that keeps its nodes in heap order of random priorities, and so stays shallow.

use std::ops::{Index, IndexMut};

use crate::random::Random;

/// The positions of a node's two children.
const LEFT: usize = 0;
const RIGHT: usize = 1;

/// The index of an arc's node.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Arc(u32);

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub site: u32,
    pub before: Option<Arc>,
    pub after: Option<Arc>,
    /// The number of the circle event that is to remove the arc.
    pub circle_event: Option<u32>,
    parent: Option<Arc>,
    children: [Option<Arc>; 2],
    priority: u32,
}

pub(super) struct BeachLine {
    nodes: Vec<Node>,
    /// Nodes that can be used again.
    free: Vec<Arc>,
    root: Option<Arc>,
    random: Random,
}

impl Default for BeachLine {
    fn default() -> Self {
        Self { nodes: Vec::new(), free: Vec::new(), root: None, random: Random::new(0, "treap") }
    }
}

impl BeachLine {
    /// The sites of an arc and of its neighbours, if it has both.
    pub fn triple(&self, arc: Arc) -> Option<[u32; 3]> {
        Some([self[arc].before?, arc, self[arc].after?].map(|arc| self[arc].site))
    }

    /// Finds the arc above a point: the first whose right breakpoint has the point on its left. `is_left_of`
    /// answers that for a breakpoint, given the sites of the two arcs that meet there.
    pub fn find(&self, is_left_of: impl Fn([u32; 2]) -> bool) -> Arc {
        let mut next = self.root;
        let mut found = Arc(0);
        while let Some(arc) = next {
            if self[arc].after.is_none_or(|after| is_left_of([self[arc].site, self[after].site])) {
                found = arc;
                next = self[arc].children[LEFT];
            } else {
                next = self[arc].children[RIGHT];
            }
        }
        found
    }

    /// Adds an arc at the right end.
    pub fn push(&mut self, site: u32) {
        if self.root.is_some() {
            let last = self.find(|_| false);
            self.insert_after(last, site);
        } else {
            self.root = Some(self.add(Node { site, ..Node::default() }));
        }
    }

    /// Adds an arc on the right of another. It starts as a leaf, and rises until the heap order is restored.
    pub fn insert_after(&mut self, arc: Arc, site: u32) -> Arc {
        let after = self[arc].after;
        // Of two nodes in a row, either the first has no right child or the second has no left one.
        let (parent, side) = match after {
            Some(after) if self[arc].children[RIGHT].is_some() => (after, LEFT),
            _ => (arc, RIGHT),
        };
        let new = self.add(Node { site, before: Some(arc), after, parent: Some(parent), ..Node::default() });
        self[parent].children[side] = Some(new);
        self[arc].after = Some(new);
        if let Some(after) = after {
            self[after].before = Some(new);
        }
        while self[new].parent.is_some_and(|parent| self[parent].priority < self[new].priority) {
            self.rotate_up(new);
        }
        new
    }

    /// Removes an arc. Its children are rotated above it until it is a leaf, which can simply be cut off.
    pub fn remove(&mut self, arc: Arc) {
        while let Some(child) =
            self[arc].children.into_iter().flatten().max_by_key(|&child| self[child].priority)
        {
            self.rotate_up(child);
        }
        *self.link_to(arc) = None;
        let Node { before, after, .. } = std::mem::take(&mut self[arc]);
        if let Some(before) = before {
            self[before].after = after;
        }
        if let Some(after) = after {
            self[after].before = before;
        }
        self.free.push(arc);
    }

    /// Stores a node, and gives it a random priority.
    fn add(&mut self, node: Node) -> Arc {
        let arc = self.free.pop().unwrap_or_else(|| {
            self.nodes.push(node);
            Arc(self.nodes.len() as u32 - 1)
        });
        self[arc] = Node { priority: self.random.below(u32::MAX), ..node };
        arc
    }

    /// Rotates a node above its parent.
    fn rotate_up(&mut self, arc: Arc) {
        let Some(parent) = self[arc].parent else { return };
        let side = usize::from(self[parent].children[RIGHT] == Some(arc));
        *self.link_to(parent) = Some(arc);
        self[arc].parent = self[parent].parent.replace(arc);
        let moved = self[arc].children[1 - side].replace(parent);
        self[parent].children[side] = moved;
        if let Some(moved) = moved {
            self[moved].parent = Some(parent);
        }
    }

    /// The link that points to a node: one of its parent's children, or else the root.
    fn link_to(&mut self, arc: Arc) -> &mut Option<Arc> {
        let Some(parent) = self[arc].parent else { return &mut self.root };
        let side = usize::from(self[parent].children[RIGHT] == Some(arc));
        &mut self[parent].children[side]
    }
}

impl Index<Arc> for BeachLine {
    type Output = Node;
    fn index(&self, arc: Arc) -> &Node {
        &self.nodes[arc.0 as usize]
    }
}

impl IndexMut<Arc> for BeachLine {
    fn index_mut(&mut self, arc: Arc) -> &mut Node {
        &mut self.nodes[arc.0 as usize]
    }
}
