//! The tileset of an exported map, and the colours that it shares with the picture.

pub const ROCK: u32 = 0x23222b;
pub const WALL: u32 = 0x6b6878;
pub const WALL_TOP: u32 = 0x8d899b;
pub const FLOOR: u32 = 0xe3d5b8;
pub const CORRIDOR: u32 = 0xbba888;
pub const DOOR: u32 = 0xa5602a;
const STAIRS_UP: u32 = 0x2fae8c;
const STAIRS_DOWN: u32 = 0xe07b00;

/// The side of a tile, in pixels.
pub const TILE_SIZE: u32 = 16;
/// The width of the frame round a door or a flight of stairs, in pixels.
const FRAME: u32 = 2;
/// The depth of one stair, in pixels.
const STAIR: u32 = 3;
/// The side of a corridor's flagstone, the height of a brick and half of its length, in pixels.
const STONE: u32 = 8;

/// A kind of tile. A map stores its place in [`SPRITES`].
#[derive(Clone, Copy)]
pub enum Sprite {
    Rock,
    Floor,
    Corridor,
    Door,
    Wall,
    Start,
    Exit,
}

const SPRITES: [Sprite; 7] =
    [Sprite::Rock, Sprite::Floor, Sprite::Corridor, Sprite::Door, Sprite::Wall, Sprite::Start, Sprite::Exit];

/// Each sprite's name, and whether it stops a walker.
pub const KINDS: &[(&str, bool)] = &[
    ("rock", true),
    ("floor", false),
    ("corridor", false),
    ("door", false),
    ("wall", true),
    ("start", false),
    ("exit", false),
];

/// The sprites side by side, as RGB bytes.
pub fn image() -> Vec<u8> {
    let mut bytes = Vec::new();
    for y in 0..TILE_SIZE {
        for sprite in SPRITES {
            for x in 0..TILE_SIZE {
                bytes.extend(pixel(sprite, x, y));
            }
        }
    }
    bytes
}

/// One pixel of a sprite: flagstones, planks, bricks, or stairs that lead up or down.
fn pixel(sprite: Sprite, x: u32, y: u32) -> [u8; 3] {
    let inside = FRAME..TILE_SIZE - FRAME;
    let is_inside = inside.contains(&x) && inside.contains(&y);
    let is_between_planks = x % 4 == 1;
    // Every other course of bricks is shifted by half a brick.
    let is_mortar = y % STONE == STONE - 1 || (x + y / STONE * STONE) % (2 * STONE) == 3;
    let stair = || f64::from((y - FRAME) / STAIR);
    let (colour, brightness) = match sprite {
        Sprite::Rock => (ROCK, 1.0),
        Sprite::Corridor if x.is_multiple_of(STONE) || y.is_multiple_of(STONE) => (CORRIDOR, 0.9),
        Sprite::Corridor => (CORRIDOR, 1.0),
        Sprite::Door if !is_inside => (DOOR, 0.6),
        Sprite::Door if is_between_planks => (DOOR, 0.8),
        Sprite::Door => (DOOR, 1.0),
        Sprite::Wall if is_mortar => (WALL, 0.65),
        Sprite::Wall if y.is_multiple_of(STONE) => (WALL_TOP, 1.0),
        Sprite::Wall => (WALL, 1.0),
        Sprite::Start if is_inside => (STAIRS_UP, 1.0 - 0.14 * stair()),
        Sprite::Exit if is_inside => (STAIRS_DOWN, 1.0 - 0.26 * stair()),
        Sprite::Floor | Sprite::Start | Sprite::Exit => (FLOOR, if x == 0 || y == 0 { 0.9 } else { 1.0 }),
    };
    let [_, channels @ ..] = colour.to_be_bytes();
    channels.map(|channel| (f64::from(channel) * brightness) as u8)
}
