//! A whole level: its floors, the stairs between them, and its locks. `design.rs` makes one.

use std::collections::{BTreeSet, VecDeque};

use super::{Dungeon, Tile, TilePosition, Tiles};

/// A tile's column and row, and its floor, from 0 at the top.
pub type Spot = [u32; 3];

/// A locked door and its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lock {
    /// The door's tile.
    pub door: Spot,
    /// The tile that the key lies on.
    pub key: Spot,
}

/// What a room is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RoomRole {
    /// The player starts here.
    Start,
    /// It has the exit.
    Boss,
    /// A key lies here.
    Key,
    /// It has stairs.
    Stairs,
    /// It is a dead end with no other use.
    Treasure,
    /// None of these.
    Plain,
}

/// Floors that lie one under another. Each floor's exit is the stairs down to the start of the next, on the same tile.
///
/// ```
/// use tessellab::generate::dungeon::{Design, Level, Options};
///
/// let mut design = Design::default();
/// (design.floors, design.locks) = (2, 3);
/// let level = Level::generate(7, &Options::default(), &design);
///
/// let can_leave = |keys| level.steps_from(level.start(), keys).at(level.exit()).is_some();
/// assert!(can_leave(3) && !can_leave(2));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Level {
    /// The floors from the top, all of one size.
    pub floors: Vec<Dungeon>,
    /// The locks, in the order in which they are opened. There are fewer than were wanted if corridors are too few.
    pub locks: Vec<Lock>,
}

/// The fewest steps from somewhere to each tile of a level.
#[derive(Clone, Debug)]
pub struct Walks {
    size: [u32; 2],
    steps: Vec<Option<u32>>,
}

impl Walks {
    /// There are none to a tile that cannot be reached.
    pub fn at(&self, spot: Spot) -> Option<u32> {
        self.steps[self.index(spot)]
    }

    /// The steps to each tile that can be reached.
    pub fn all(&self) -> impl Iterator<Item = u32> {
        self.steps.iter().flatten().copied()
    }

    fn index(&self, [x, y, floor]: Spot) -> usize {
        ((floor * self.size[1] + y) * self.size[0] + x) as usize
    }
}

impl Level {
    /// Where the player starts.
    pub fn start(&self) -> Spot {
        on_floor(self.floors[0].start, 0)
    }

    /// Where the player leaves.
    pub fn exit(&self) -> Spot {
        on_floor(self.floors[self.floors.len() - 1].exit, self.floors.len() - 1)
    }

    /// The top and the bottom of each flight of stairs.
    pub fn stairs(&self) -> impl Iterator<Item = [Spot; 2]> {
        (1..self.floors.len()).map(|floor| {
            [on_floor(self.floors[floor - 1].exit, floor - 1), on_floor(self.floors[floor].start, floor)]
        })
    }

    /// What is on a tile.
    pub fn tile(&self, [x, y, floor]: Spot) -> Tile {
        self.floors[floor as usize].tiles[[x, y]]
    }

    /// The room that a tile is in. Rooms are numbered on from floor to floor.
    pub fn room_at(&self, [x, y, floor]: Spot) -> Option<usize> {
        Some(self.rooms_above(floor as usize) + self.floors[floor as usize].room_at([x, y])?)
    }

    /// How many rooms the floors above one have.
    pub fn rooms_above(&self, floor: usize) -> usize {
        self.floors[..floor].iter().map(|above| above.rooms.len()).sum()
    }

    /// The pairs of rooms that have a walk between them through no third room, sorted. This is found from the tiles, so
    /// it has the links that crossing corridors make by chance.
    pub fn connections(&self) -> Vec<[u32; 2]> {
        let mut pairs = BTreeSet::new();
        for (index, floor) in self.floors.iter().enumerate() {
            let first = self.rooms_above(index) as u32;
            for rooms in rooms_by_passage(floor) {
                pairs.extend(
                    rooms.iter().flat_map(|&a| rooms.range(a + 1..).map(move |&b| [first + a, first + b])),
                );
            }
        }
        let rooms_at = |ends: [Spot; 2]| Some([self.room_at(ends[0])? as u32, self.room_at(ends[1])? as u32]);
        pairs.extend(self.stairs().filter_map(rooms_at));
        pairs.into_iter().collect()
    }

    /// Each room's role.
    pub fn roles(&self) -> Vec<RoomRole> {
        let mut degrees = vec![0; self.rooms_above(self.floors.len())];
        self.connections().as_flattened().iter().for_each(|&room| degrees[room as usize] += 1);
        let mut roles: Vec<RoomRole> = degrees
            .iter()
            .map(|&degree| if degree == 1 { RoomRole::Treasure } else { RoomRole::Plain })
            .collect();
        let stairs = self.stairs().flatten().map(|spot| (spot, RoomRole::Stairs));
        let keys = self.locks.iter().map(|lock| (lock.key, RoomRole::Key));
        for (spot, role) in
            stairs.chain(keys).chain([(self.exit(), RoomRole::Boss), (self.start(), RoomRole::Start)])
        {
            self.room_at(spot).inspect(|&room| roles[room] = role);
        }
        roles
    }

    /// A breadth-first search by someone who holds the first few keys. It takes one step to use the stairs.
    pub fn steps_from(&self, start: Spot, keys: usize) -> Walks {
        let size = self.floors[0].tiles.size;
        let mut walks = Walks { size, steps: vec![None; (size[0] * size[1]) as usize * self.floors.len()] };
        let stairs: Vec<[Spot; 2]> =
            self.stairs().flat_map(|[top, bottom]| [[top, bottom], [bottom, top]]).collect();
        let is_locked = |spot: Spot| self.locks.iter().skip(keys).any(|lock| lock.door == spot);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((spot @ [x, y, floor], steps)) = queue.pop_front() {
            let index = walks.index(spot);
            let tile = self.tile(spot);
            if walks.steps[index].is_none() && tile != Tile::Solid && !(tile == Tile::Door && is_locked(spot))
            {
                walks.steps[index] = Some(steps);
                let by_stairs = stairs.iter().filter(|ends| ends[0] == spot).map(|ends| ends[1]);
                let beside = Tiles::beside([x, y]).map(|[x, y]| [x, y, floor]);
                queue.extend(beside.into_iter().chain(by_stairs).map(|next| (next, steps + 1)));
            }
        }
        walks
    }
}

pub(super) fn on_floor([x, y]: TilePosition, floor: usize) -> Spot {
    [x, y, floor as u32]
}

/// For each connected stretch of corridors and doors, the rooms that it opens into.
fn rooms_by_passage(floor: &Dungeon) -> Vec<BTreeSet<u32>> {
    let tiles = &floor.tiles;
    let mut owners = vec![None; (tiles.size[0] * tiles.size[1]) as usize];
    for (index, room) in (0..).zip(&floor.rooms) {
        room.tiles(0).for_each(|tile| owners[tiles.index(tile)] = Some(index));
    }
    let mut is_seen = vec![false; owners.len()];
    let mut passages = Vec::new();
    for first in
        tiles.places().filter(|&tile| tiles[tile] != Tile::Solid && owners[tiles.index(tile)].is_none())
    {
        let mut rooms = BTreeSet::new();
        let mut waiting = vec![first];
        while let Some(tile) = waiting.pop() {
            match owners[tiles.index(tile)] {
                _ if tiles[tile] == Tile::Solid => {}
                Some(room) => _ = rooms.insert(room),
                None if std::mem::replace(&mut is_seen[tiles.index(tile)], true) => {}
                None => waiting.extend(Tiles::beside(tile)),
            }
        }
        passages.extend((rooms.len() > 1).then_some(rooms));
    }
    passages
}
