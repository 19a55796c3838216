//! One floor while it is being made: first its tree, and later its loops.

use super::corridors::{Digger, Digging};
use super::rooms::Layout;
use super::{Corridor, Dungeon, TilePosition, diameter};
use crate::generate::UnionFind;
use crate::geometry::{Point, delaunay};
use crate::random::Random;

pub(super) struct Draft {
    pub layout: Layout,
    edges: Vec<([u32; 2], bool)>,
    pub corridors: Vec<Corridor>,
    digger: Digger,
}

impl Draft {
    /// Kruskal's algorithm: goes through the edges from the shortest to the longest, and digs each that joins two groups
    /// of rooms that were apart. Those are the minimum spanning tree. The tree over all pairs of rooms uses only Delaunay
    /// edges, so no other pair is looked at.
    ///
    /// An edge whose corridor finds no room is forgotten. There is no draft if the rooms are then not all joined.
    pub fn with_tree(layout: Layout, size: [u32; 2], digging: Digging) -> Option<Self> {
        let centres: Vec<Point> = layout.rooms.iter().map(|room| room.centre()).collect();
        let length_squared = |&[a, b]: &[u32; 2]| centres[a as usize].distance_squared(centres[b as usize]);
        let mut candidates = delaunay::triangulate(&centres).edges();
        candidates.sort_by(|a, b| length_squared(a).total_cmp(&length_squared(b)));

        let digger = Digger::new(&layout.rooms, size, digging);
        let mut draft = Self { layout, edges: Vec::new(), corridors: Vec::new(), digger };
        let mut connected = UnionFind::new(centres.len());
        for edge in candidates {
            if connected.find(edge[0]) == connected.find(edge[1]) {
                draft.edges.push((edge, false));
            } else if let Some(corridor) = draft.digger.dig(edge, false) {
                connected.join(edge);
                draft.corridors.push(corridor);
                draft.edges.push((edge, true));
            }
        }
        (draft.corridors.len() + 1 == centres.len()).then_some(draft)
    }

    /// The start and the exit as things stand: the two rooms with the longest walk between them, or the room that is
    /// furthest from a given start.
    pub fn ends(&self, start: Option<TilePosition>) -> [TilePosition; 2] {
        let rooms = &self.layout.rooms;
        let tiles = self.digger.tiles();
        match start {
            None => diameter::furthest_apart(rooms, tiles),
            Some(start) if rooms.len() == 1 => {
                let corners = diameter::furthest_apart(rooms, tiles);
                [start, corners[usize::from(corners[0] == start)]]
            }
            Some(start) => {
                let steps = tiles.steps_from(start);
                let middles = rooms[1..].iter().map(|room| room.middle_tile());
                [start, middles.max_by_key(|&middle| steps[tiles.index(middle)]).unwrap_or(start)]
            }
        }
    }

    /// Puts back a fraction of the edges outside the tree, of those that `is_allowed`. Their order does not depend on the
    /// fraction, so raising it keeps the loops that there were.
    pub fn add_loops(&mut self, fraction: f64, random: &mut Random, is_allowed: impl Fn([u32; 2]) -> bool) {
        let mut spare: Vec<[u32; 2]> = self.edges.iter().filter(|edge| !edge.1).map(|edge| edge.0).collect();
        // This Fisher–Yates shuffle leaves the longest quarter at the end, because the long edges along the
        // hull make dull corridors.
        let shuffled = spare.len() * 3 / 4;
        for k in 0..shuffled {
            spare.swap(k, k + random.below((shuffled - k) as u32) as usize);
        }
        let wanted = (fraction * spare.len() as f64).round() as usize;
        let loops =
            spare.into_iter().filter(|&edge| is_allowed(edge)).filter_map(|edge| self.digger.dig(edge, true));
        self.corridors.extend(loops.take(wanted));
    }

    pub fn finish(self, [start, exit]: [TilePosition; 2]) -> Dungeon {
        let Self { layout: Layout { tries, rooms }, edges, corridors, digger } = self;
        Dungeon { tries, rooms, edges, corridors, tiles: digger.finish(), start, exit }
    }
}
