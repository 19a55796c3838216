//! Digging from the middle of one room to the middle of another.

use rustc_hash::FxHashMap;

use super::{Corridor, Corridors, Room, Tile, TilePosition, Tiles};
use crate::generate::graph::PriorityQueue;

/// What A* pays to enter an open tile. It is the cheapest step, so corridors tend to merge.
const OPEN_COST: u32 = 4;
/// What it pays to dig through rock.
const ROCK_COST: u32 = 5;
/// A room's wall is costly, so that a corridor crosses it and does not run along it.
const WALL_COST: u32 = 20;
/// This is added for a change of direction, which keeps corridors straight.
const TURN_COST: u32 = 6;
/// The number of directions in [`Tiles::beside`].
const DIRECTIONS: u32 = 4;
/// A corridor that keeps apart goes no further than this outside the box round its two rooms.
const MAX_DETOUR: u32 = 12;

/// How corridors find their way.
#[derive(Clone, Copy, PartialEq)]
pub enum Digging {
    /// They may merge with each other.
    Freely(Corridors),
    /// By A*, with rock between each and all else, and a door at each end.
    Apart,
}

/// A map while its corridors are being dug.
pub struct Digger {
    tiles: Tiles,
    rooms: Vec<Room>,
    /// For each tile, the room whose floor or wall it is.
    owners: Vec<Option<u32>>,
    digging: Digging,
}

impl Digger {
    /// Starts with solid rock and the rooms' floors.
    pub fn new(rooms: &[Room], size: [u32; 2], digging: Digging) -> Self {
        let mut tiles = Tiles::solid(size);
        let mut owners = vec![None; size[0] as usize * size[1] as usize];
        for (index, room) in (0..).zip(rooms) {
            for position in room.tiles(1) {
                owners[tiles.index(position)] = Some(index);
            }
            for position in room.tiles(0) {
                tiles[position] = Tile::Floor;
            }
        }
        Self { tiles, rooms: rooms.to_vec(), owners, digging }
    }

    pub fn tiles(&self) -> &Tiles {
        &self.tiles
    }

    /// Digs a corridor between two rooms. Only one that keeps apart can fail to find a way.
    pub fn dig(&mut self, rooms: [u32; 2], is_loop: bool) -> Option<Corridor> {
        let ends = rooms.map(|room| self.rooms[room as usize].middle_tile());
        let is_l_shaped = self.digging == Digging::Freely(Corridors::LShaped);
        let path = if is_l_shaped { l_shape(ends) } else { self.a_star(ends, rooms)? };
        self.carve(&path);
        let cuts = path
            .iter()
            .filter(|&&position| self.tiles[position] == Tile::Floor)
            .find_map(|&position| self.other_room(position, rooms));
        Some(Corridor { rooms, is_loop, path, cuts })
    }

    /// Returns the map. A door needs a wall on both sides, so one that has lost a wall to a corridor along
    /// the room becomes part of that corridor.
    pub fn finish(mut self) -> Tiles {
        for position in self.tiles.places() {
            if self.tiles[position] == Tile::Door && !self.is_between_walls(position) {
                self.tiles[position] = Tile::Corridor;
            }
        }
        self.tiles
    }

    /// Opens the tiles along a path, with a door wherever it enters or leaves a room.
    fn carve(&mut self, path: &[TilePosition]) {
        for stretch in path.windows(3) {
            let is_by_a_room = self.tiles[stretch[0]] == Tile::Floor || self.tiles[stretch[2]] == Tile::Floor;
            match self.tiles[stretch[1]] {
                Tile::Solid | Tile::Corridor if is_by_a_room => self.tiles[stretch[1]] = Tile::Door,
                Tile::Solid => self.tiles[stretch[1]] = Tile::Corridor,
                _ => {}
            }
        }
    }

    fn is_between_walls(&self, position: TilePosition) -> bool {
        let [left, up, right, down] = Tiles::beside(position).map(|next| self.tiles[next] == Tile::Solid);
        (left && right) || (up && down)
    }

    /// The room whose floor or wall a tile is, unless it is one of the corridor's `own` two.
    fn other_room(&self, position: TilePosition, own: [u32; 2]) -> Option<u32> {
        self.owners[self.tiles.index(position)].filter(|room| !own.contains(room))
    }

    /// The cheapest path that keeps out of all other rooms. Turning has a cost, so a state of the search is
    /// a tile together with the direction in which it was entered.
    fn a_star(&self, [from, to]: [TilePosition; 2], rooms: [u32; 2]) -> Option<Vec<TilePosition>> {
        // No step costs less than an open tile, so the Manhattan distance at that price never overestimates.
        let heuristic = |[x, y]: TilePosition| OPEN_COST * (x.abs_diff(to[0]) + y.abs_diff(to[1]));
        // Each state that has been reached maps to its lowest cost so far and to its predecessor.
        let mut best = FxHashMap::<u32, (u32, Option<u32>)>::default();
        let mut queue = PriorityQueue::default();
        for direction in 0..DIRECTIONS {
            let state = self.state_of(from, direction);
            best.insert(state, (0, None));
            queue.push(heuristic(from).into(), state);
        }
        while let Some((_, state)) = queue.pop() {
            let position = self.position_of(state);
            if position == to {
                let backwards = std::iter::successors(Some(state), |state| best[state].1);
                let mut path: Vec<TilePosition> = backwards.map(|state| self.position_of(state)).collect();
                path.reverse();
                return Some(path);
            }
            for (direction, next) in (0..DIRECTIONS).zip(Tiles::beside(position)) {
                if self.is_outermost(next) || self.other_room(next, rooms).is_some() {
                    continue;
                }
                let is_turning = direction != state % DIRECTIONS;
                if self.digging == Digging::Apart
                    && (self.is_detour(next, rooms)
                        || !self.keeps_apart(position, next, direction, is_turning))
                {
                    continue;
                }
                let turn_cost = if is_turning { TURN_COST } else { 0 };
                let cost = best[&state].0 + self.cost_to_enter(next) + turn_cost;
                let next_state = self.state_of(next, direction);
                if best.get(&next_state).is_none_or(|known| cost < known.0) {
                    best.insert(next_state, (cost, Some(state)));
                    queue.push((cost + heuristic(next)).into(), next_state);
                }
            }
        }
        None
    }

    /// Whether a step leaves rock between the corridor and all others, and crosses a wall only squarely.
    fn keeps_apart(&self, from: TilePosition, to: TilePosition, direction: u32, is_turning: bool) -> bool {
        let is_floor = |position: TilePosition| self.tiles[position] == Tile::Floor;
        let is_wall =
            |position: TilePosition| !is_floor(position) && self.owners[self.tiles.index(position)].is_some();
        let mut around = Room { x: to[0], y: to[1], width: 1, height: 1 }.tiles(1);
        let is_clear =
            is_floor(to) || !around.any(|near| matches!(self.tiles[near], Tile::Corridor | Tile::Door));
        let is_square = !is_wall(to) || is_floor(from) || is_floor(Tiles::beside(to)[direction as usize]);
        is_clear && is_square && !(is_wall(from) && is_turning)
    }

    fn is_detour(&self, position: TilePosition, rooms: [u32; 2]) -> bool {
        let [a, b] = rooms.map(|room| self.rooms[room as usize]);
        let first = [a.x.min(b.x), a.y.min(b.y)];
        let last = [(a.x + a.width).max(b.x + b.width), (a.y + a.height).max(b.y + b.height)];
        (0..2)
            .any(|axis| position[axis] + MAX_DETOUR < first[axis] || position[axis] > last[axis] + MAX_DETOUR)
    }

    /// Packs a tile and a direction into one number, which is what the queue holds.
    fn state_of(&self, position: TilePosition, direction: u32) -> u32 {
        DIRECTIONS * self.tiles.index(position) as u32 + direction
    }

    fn position_of(&self, state: u32) -> TilePosition {
        let index = state / DIRECTIONS;
        let columns = self.tiles.size[0];
        [index % columns, index / columns]
    }

    fn is_outermost(&self, [x, y]: TilePosition) -> bool {
        let [columns, rows] = self.tiles.size;
        x == 0 || y == 0 || x + 1 == columns || y + 1 == rows
    }

    fn cost_to_enter(&self, position: TilePosition) -> u32 {
        match (self.tiles[position], self.owners[self.tiles.index(position)]) {
            (Tile::Solid, Some(_)) => WALL_COST,
            (Tile::Solid, None) => ROCK_COST,
            _ => OPEN_COST,
        }
    }
}

/// The path that goes across to the goal's column, and then up or down to its row.
fn l_shape([from, to]: [TilePosition; 2]) -> Vec<TilePosition> {
    let towards = |at: u32, goal: u32| if at < goal { at + 1 } else { at - 1 };
    let [mut x, mut y] = from;
    let mut path = vec![from];
    while x != to[0] {
        x = towards(x, to[0]);
        path.push([x, y]);
    }
    while y != to[1] {
        y = towards(y, to[1]);
        path.push([x, y]);
    }
    path
}
