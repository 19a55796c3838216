//! The dungeon's grid of tiles.

use std::ops::{Index, IndexMut};

/// A tile's column and row, from the top left.
pub type TilePosition = [u32; 2];

/// What is on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Tile {
    /// Rock.
    Solid,
    /// A room's floor.
    Floor,
    /// A corridor.
    Corridor,
    /// Where a corridor passes through a room's wall.
    Door,
}

/// A map. Its outermost tiles are solid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tiles {
    /// The number of columns and of rows.
    pub size: [u32; 2],
    tiles: Vec<Tile>,
}

impl Tiles {
    pub(crate) fn solid(size: [u32; 2]) -> Self {
        Self { size, tiles: vec![Tile::Solid; size[0] as usize * size[1] as usize] }
    }

    /// A tile's index in a list that goes row by row.
    pub fn index(&self, [x, y]: TilePosition) -> usize {
        (y * self.size[0] + x) as usize
    }

    /// The position of every tile, row by row.
    pub fn places(&self) -> impl Iterator<Item = TilePosition> + use<> {
        let [columns, rows] = self.size;
        (0..rows).flat_map(move |y| (0..columns).map(move |x| [x, y]))
    }

    /// The four tiles beside one that is not outermost: left, up, right and down.
    pub fn beside([x, y]: TilePosition) -> [TilePosition; 4] {
        [[x - 1, y], [x, y - 1], [x + 1, y], [x, y + 1]]
    }

    /// Whether a tile is solid and touches one that is not, if only at a corner.
    pub fn is_wall(&self, [x, y]: TilePosition) -> bool {
        let span = |at: u32, count: u32| at.saturating_sub(1)..(at + 2).min(count);
        self[[x, y]] == Tile::Solid
            && span(y, self.size[1]).any(|y| span(x, self.size[0]).any(|x| self[[x, y]] != Tile::Solid))
    }

    /// The rows, top first: `#` is solid, `.` a room's floor, `,` a corridor and `+` a door.
    pub fn rows(&self) -> Vec<String> {
        self.tiles
            .chunks(self.size[0] as usize)
            .map(|row| row.iter().map(|&tile| ['#', '.', ',', '+'][tile as usize]).collect())
            .collect()
    }

    /// For each tile, by its [`index`](Self::index), the fewest steps to it from `start`, which must not be
    /// solid. This is a breadth-first search.
    pub fn steps_from(&self, start: TilePosition) -> Vec<Option<u32>> {
        let mut steps = vec![None; self.tiles.len()];
        let mut is_unreached: Vec<bool> = self.tiles.iter().map(|&tile| tile != Tile::Solid).collect();
        let columns = self.size[0] as usize;
        // The queue has a spare place, because each neighbour is written to it and only a new one is counted. That
        // leaves no branch to mispredict.
        let mut queue =
            vec![(self.index(start) as u32, 0); is_unreached.iter().filter(|&&is_open| is_open).count() + 2];
        is_unreached[self.index(start)] = false;
        let mut waiting = 0..1;
        while let Some(place) = waiting.next() {
            let (tile, count) = queue[place];
            let tile = tile as usize;
            steps[tile] = Some(count);
            for next in [tile - 1, tile - columns, tile + 1, tile + columns] {
                queue[waiting.end] = (next as u32, count + 1);
                waiting.end += usize::from(std::mem::take(&mut is_unreached[next]));
            }
        }
        steps
    }
}

impl Index<TilePosition> for Tiles {
    type Output = Tile;

    fn index(&self, position: TilePosition) -> &Tile {
        &self.tiles[Self::index(self, position)]
    }
}

impl IndexMut<TilePosition> for Tiles {
    fn index_mut(&mut self, position: TilePosition) -> &mut Tile {
        let index = Self::index(self, position);
        &mut self.tiles[index]
    }
}
