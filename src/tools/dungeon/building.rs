//! A floor of a level in three dimensions, face by face, for the picture and for the exported model alike.
//!
//! A tile is a unit square. Its corner nearest the origin is at its column, and at minus its row.

use crate::generate::dungeon::{Level, Tile, TilePosition, Tiles};
use crate::geometry::{Bounds, Point, ring_sides};
use crate::scene::Raised;

/// How far apart the floors are, and how high the walls between them.
pub const STOREY: f64 = 2.0;
/// Half of a door's thickness.
const HALF_DOOR: f64 = 0.24;
const STEPS_IN_A_FLIGHT: u32 = 8;

/// What a face is part of.
#[derive(Clone, Copy, PartialEq)]
pub enum Element {
    Floor,
    Corridor,
    Wall,
    Door,
    Stairs,
    /// The locked door with this index.
    Lock(usize),
}

/// Counter-clockwise from outside, at heights above its own floor.
pub struct Face {
    pub element: Element,
    pub tile: TilePosition,
    pub corners: [Raised; 4],
}

pub fn middle([x, y]: TilePosition) -> Point {
    Point::new(f64::from(x) + 0.5, -f64::from(y) - 0.5)
}

/// Half the width and the depth of the door on a tile, which stands in line with its wall.
pub fn half_door(tiles: &Tiles, [x, y]: TilePosition) -> Point {
    let is_in_side_wall = tiles[[x - 1, y]] == Tile::Floor || tiles[[x + 1, y]] == Tile::Floor;
    if is_in_side_wall { Point::new(HALF_DOOR, 0.5) } else { Point::new(0.5, HALF_DOOR) }
}

/// The top of a box that stands on the floor, and then its sides towards the south, the east, the north and the west.
pub fn block(base: Bounds, height: f64) -> Vec<[Raised; 4]> {
    let corners = base.corners();
    let sides = ring_sides(&corners)
        .map(|[a, b]| [Raised(a, 0.0), Raised(b, 0.0), Raised(b, height), Raised(a, height)]);
    [corners.map(|corner| Raised(corner, height))].into_iter().chain(sides).collect()
}

/// All the faces of a floor. A wall has none where it meets another.
pub fn faces(level: &Level, floor: usize, wall_height: f64) -> Vec<Face> {
    let dungeon = &level.floors[floor];
    let tiles = &dungeon.tiles;
    let stairwell = (floor + 1 < level.floors.len()).then(|| flight(tiles, dungeon.exit));
    let mut faces = Vec::new();
    for tile @ [x, y] in tiles.places() {
        let base = |half: Point| Bounds { min: middle(tile) - half, max: middle(tile) + half };
        let square = base(Point::new(0.5, 0.5));
        let mut add = |element: Element, corners: [Raised; 4]| faces.push(Face { element, tile, corners });
        if tiles.is_wall(tile) {
            let beside = [[x, y + 1], [x + 1, y], [x, y.wrapping_sub(1)], [x.wrapping_sub(1), y]];
            let is_hidden = |next: TilePosition| {
                next[0] < tiles.size[0] && next[1] < tiles.size[1] && tiles.is_wall(next)
            };
            let shown = [true].into_iter().chain(beside.map(|next| !is_hidden(next)));
            block(square, wall_height)
                .into_iter()
                .zip(shown)
                .filter(|face| face.1)
                .for_each(|face| add(Element::Wall, face.0));
        } else if tiles[tile] != Tile::Solid && !stairwell.is_some_and(|well| well.contains(&tile)) {
            add(
                if tiles[tile] == Tile::Floor { Element::Floor } else { Element::Corridor },
                block(square, 0.0)[0],
            );
        }
        if tiles[tile] == Tile::Door {
            let lock = level.locks.iter().position(|lock| lock.door == [x, y, floor as u32]);
            block(base(half_door(tiles, tile)), wall_height)
                .into_iter()
                .for_each(|face| add(lock.map_or(Element::Door, Element::Lock), face));
        }
    }
    if floor > 0 {
        faces.extend(staircase(flight(tiles, dungeon.start)));
    }
    faces
}

/// The two tiles of the flight at a tile, from its top to its foot.
fn flight(tiles: &Tiles, [x, y]: TilePosition) -> [TilePosition; 2] {
    if tiles[[x - 1, y]] == Tile::Floor { [[x - 1, y], [x, y]] } else { [[x, y], [x + 1, y]] }
}

/// Steps that lead down from the floor above, towards the east.
fn staircase(tiles: [TilePosition; 2]) -> impl Iterator<Item = Face> {
    let corner = middle(tiles[0]) - Point::new(0.5, 0.5);
    (0..STEPS_IN_A_FLIGHT).flat_map(move |step| {
        let [from, to] = [step, step + 1].map(|step| f64::from(step) / f64::from(STEPS_IN_A_FLIGHT));
        let base =
            Bounds { min: corner + Point::new(2.0 * from, 0.0), max: corner + Point::new(2.0 * to, 1.0) };
        let tile = tiles[usize::from(from >= 0.5)];
        block(base, STOREY * (1.0 - from)).into_iter().map(move |corners| Face {
            element: Element::Stairs,
            tile,
            corners,
        })
    })
}
