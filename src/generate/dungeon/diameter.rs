//! The two rooms that are the longest walk apart, which is the diameter of their graph.
//!
//! A room's *eccentricity* is the longest walk from it. Searching from every room would be slow, but by the triangle
//! inequality one search bounds the eccentricity of all. A few searches, by turns from a room that may be on the rim
//! and from one that may be in the middle, rule out the rest (Takes and Kosters, 2011).

use std::cmp::Reverse;

use super::{Room, TilePosition, Tiles};

/// The middles of those two rooms, the first such pair if several tie. A lone room gives its opposite corners.
pub(super) fn furthest_apart(rooms: &[Room], tiles: &Tiles) -> [TilePosition; 2] {
    if let [Room { x, y, width, height }] = *rooms {
        return [[x, y], [x + width - 1, y + height - 1]];
    }
    let mut lower = vec![0; rooms.len()];
    let mut upper = vec![u32::MAX; rooms.len()];
    // The room that is furthest from each one that has been searched from.
    let mut furthest = vec![None; rooms.len()];
    let mut wants_middle = false;
    loop {
        let rim = first_greatest(&upper);
        if let Some(end) = furthest[rim] {
            return [rim, end].map(|room: usize| rooms[room].middle_tile());
        }
        let unsearched = (0..rooms.len()).filter(|&room| furthest[room].is_none());
        let source =
            if wants_middle { unsearched.min_by_key(|&room| lower[room]).unwrap_or(rim) } else { rim };
        wants_middle = !wants_middle;

        let steps = tiles.steps_from(rooms[source].middle_tile());
        let walks: Vec<u32> =
            rooms.iter().map(|room| steps[tiles.index(room.middle_tile())].unwrap_or(0)).collect();
        let end = first_greatest(&walks);
        furthest[source] = Some(end);
        for (room, &walk) in walks.iter().enumerate() {
            lower[room] = lower[room].max(walk).max(walks[end] - walk);
            upper[room] = upper[room].min(walks[end] + walk);
        }
    }
}

fn first_greatest(values: &[u32]) -> usize {
    (0..values.len()).min_by_key(|&place| Reverse(values[place])).unwrap_or(0)
}
