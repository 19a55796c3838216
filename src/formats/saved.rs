//! A dungeon's and an island's JSON result, when they are read again.

use serde::{Deserialize, Serialize};

use crate::generate::dungeon::{Corridor, Dungeon, Level, Lock, Room, Spot, Tile, Tiles};
use crate::generate::island::Biome;
use crate::words::{Message, say, words};

/// The most tiles in all the floors of a level that is read.
const MAX_TILES: usize = 32_000_000;
/// Each lock costs a walk of the whole level.
pub(crate) const MAX_LOCKS: usize = 20;

/// Each biome's name in files.
pub(crate) const BIOME_NAMES: [(Biome, &str); 11] = [
    (Biome::Sea, "sea"),
    (Biome::Lake, "lake"),
    (Biome::Beach, "beach"),
    (Biome::Desert, "desert"),
    (Biome::Grassland, "grassland"),
    (Biome::Forest, "forest"),
    (Biome::Rainforest, "rainforest"),
    (Biome::Shrubland, "shrubland"),
    (Biome::Taiga, "taiga"),
    (Biome::Rock, "rock"),
    (Biome::Snow, "snow"),
];

words! {
    UNEVEN_ROWS = "Row {0} of floor {1} of the dungeon is not as long as the first, or the floors differ in size.",
        "Zindanın {1}. katında {0}. satır ilk satırla aynı uzunlukta değil ya da katların boyutları farklı.";
    BAD_TILE = "The dungeon’s tile in column {0} and row {1} of floor {2} must be one of # . , + and on the map’s edge it must be #.",
        "Zindanın {2}. katında {0}. sütun ve {1}. satırdaki karo # . , + işaretlerinden biri, haritanın kenarındaysa # olmalı.";
    BAD_PART = "Item {1} of the dungeon’s “{0}” does not fit its tiles.", "Zindanın “{0}” alanı, {1}. öğede karolarıyla uyuşmuyor.";
    OUT_OF_REACH = "No walk from the start reaches the key or the exit in column {0} and row {1} of floor {2}.",
        "{2}. katın {0}. sütun ve {1}. satırındaki anahtara ya da çıkışa girişten yürüyerek varılamıyor.";
    TOO_MANY_TILES = "The dungeon has more tiles than the limit of {0}.", "Zindanda {0} sınırından çok karo var.";
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SavedLevel {
    rooms: Vec<SavedRoom>,
    edges: Vec<SavedEdge>,
    tiles: Vec<String>,
    #[serde(default)]
    floors: Vec<Vec<String>>,
    start: Vec<u32>,
    exit: Vec<u32>,
    #[serde(default)]
    locks: Vec<SavedLock>,
    #[serde(default)]
    stairs: Vec<SavedStairs>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedRoom {
    x: u16,
    y: u16,
    width: u16,
    height: u16,
    #[serde(default)]
    floor: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedEdge {
    a: usize,
    b: usize,
    kind: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedLock {
    door: Vec<u32>,
    key: Vec<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedStairs {
    from: Vec<u32>,
    to: Vec<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SavedIsland {
    pub points: Vec<[f64; 2]>,
    pub elevation: Vec<f64>,
    pub biome: Vec<String>,
    pub rivers: Vec<Vec<u32>>,
    pub roads: Vec<Vec<u32>>,
}

impl SavedIsland {
    /// There are none unless each cell has a known one.
    pub fn biomes(&self) -> Option<Vec<Biome>> {
        let named = |name: &String| BIOME_NAMES.iter().find(|known| known.1 == name).map(|known| known.0);
        self.biome
            .iter()
            .map(named)
            .collect::<Option<Vec<_>>>()
            .filter(|biomes| biomes.len() == self.points.len())
    }
}

impl SavedLevel {
    /// Whether `tiles` and the first of `floors` differ, as after an edit by hand. `tiles` is the one that counts.
    #[cfg(feature = "files")]
    pub fn has_two_first_floors(&self) -> bool {
        self.floors.first().is_some_and(|first| *first != self.tiles)
    }

    /// The level, without the story of its making.
    pub fn level(&self) -> Result<Level, Message> {
        let all_rows: Vec<&Vec<String>> =
            [&self.tiles].into_iter().chain(self.floors.iter().skip(1)).collect();
        let size = [self.tiles.first().map_or(0, String::len), self.tiles.len()];
        if size[0].saturating_mul(size[1]).saturating_mul(all_rows.len()) > MAX_TILES {
            return Err(say!(TOO_MANY_TILES, MAX_TILES));
        }
        let floors = all_rows.iter().enumerate().map(|(floor, rows)| empty_floor(rows, size, floor));
        let mut level = Level { floors: floors.collect::<Result<_, _>>()?, locks: Vec::new() };
        self.add_rooms(&mut level)?;
        self.add_ways(&mut level)?;
        let goals = level.locks.iter().map(|lock| lock.key).chain([level.exit()]);
        for (keys, goal @ [x, y, floor]) in goals.enumerate() {
            level
                .steps_from(level.start(), keys)
                .at(goal)
                .ok_or_else(|| say!(OUT_OF_REACH, x as usize + 1, y as usize + 1, floor as usize + 1))?;
        }
        Ok(level)
    }

    fn add_rooms(&self, level: &mut Level) -> Result<(), Message> {
        let mut last_floor = 0;
        for (index, saved) in self.rooms.iter().enumerate() {
            let [x, y, width, height] = [saved.x, saved.y, saved.width, saved.height].map(u32::from);
            let fits = |floor: &&mut Dungeon| {
                let [columns, rows] = floor.tiles.size;
                x.min(y).min(width).min(height) > 0
                    && x + width < columns
                    && y + height < rows
                    && saved.floor >= last_floor
            };
            let floor = level
                .floors
                .get_mut(saved.floor)
                .filter(fits)
                .ok_or_else(|| say!(BAD_PART, "rooms", index + 1))?;
            floor.rooms.push(Room { x, y, width, height });
            last_floor = saved.floor;
        }
        for (index, edge) in self.edges.iter().enumerate().filter(|(_, edge)| edge.kind != "stairs") {
            let rooms =
                self.rooms.get(edge.a).zip(self.rooms.get(edge.b)).filter(|(a, b)| a.floor == b.floor);
            let floor = rooms.ok_or_else(|| say!(BAD_PART, "edges", index + 1))?.0.floor;
            let rooms = [edge.a, edge.b].map(|room| (room - level.rooms_above(floor)) as u32);
            level.floors[floor].corridors.push(Corridor {
                rooms,
                is_loop: edge.kind == "loop",
                path: Vec::new(),
                cuts: None,
            });
        }
        Ok(())
    }

    /// The start, the stairs, the exit and the locks.
    fn add_ways(&self, level: &mut Level) -> Result<(), Message> {
        let spot = |numbers: &[u32], part: &str, index: usize| {
            let spot: Option<Spot> = match *numbers {
                [x, y] => Some([x, y, 0]),
                _ => numbers.try_into().ok(),
            };
            let [columns, rows] = level.floors[0].tiles.size;
            let is_open = |&spot @ [x, y, floor]: &Spot| {
                x < columns
                    && y < rows
                    && (floor as usize) < level.floors.len()
                    && level.tile(spot) != Tile::Solid
            };
            spot.filter(is_open).ok_or_else(|| say!(BAD_PART, part, index + 1))
        };
        if self.stairs.len() >= level.floors.len() {
            return Err(say!(BAD_PART, "stairs", level.floors.len()));
        }
        if self.locks.len() > MAX_LOCKS {
            return Err(say!(BAD_PART, "locks", MAX_LOCKS + 1));
        }
        let mut ends = vec![spot(&self.start, "start", 0)?];
        for (index, stairs) in self.stairs.iter().enumerate() {
            ends.extend([spot(&stairs.from, "stairs", index)?, spot(&stairs.to, "stairs", index)?]);
        }
        ends.push(spot(&self.exit, "exit", 0)?);
        let lock = |(index, lock): (usize, &SavedLock)| {
            Ok(Lock { door: spot(&lock.door, "locks", index)?, key: spot(&lock.key, "locks", index)? })
        };
        let locks = self.locks.iter().enumerate().map(lock).collect::<Result<_, Message>>()?;
        level.locks = locks;
        for (index, floor) in level.floors.iter_mut().enumerate() {
            match ends.get(2 * index..2 * index + 2) {
                Some(&[start, exit]) if [start[2], exit[2]] == [index as u32; 2] => {
                    floor.start = [start[0], start[1]];
                    floor.exit = [exit[0], exit[1]];
                }
                _ => return Err(say!(BAD_PART, "stairs", index.max(1))),
            }
        }
        Ok(())
    }
}

/// A floor that has only its tiles.
fn empty_floor(rows: &[String], [width, height]: [usize; 2], floor: usize) -> Result<Dungeon, Message> {
    let mut tiles = Tiles::solid([width as u32, height as u32]);
    for y in 0..height.max(rows.len()) {
        let row = rows.get(y).filter(|row| row.chars().count() == width && y < height);
        for (x, symbol) in row.ok_or_else(|| say!(UNEVEN_ROWS, y + 1, floor + 1))?.chars().enumerate() {
            let is_inner = x > 0 && y > 0 && x + 1 < width && y + 1 < height;
            tiles[[x as u32, y as u32]] = match symbol {
                '#' => Tile::Solid,
                '.' if is_inner => Tile::Floor,
                ',' if is_inner => Tile::Corridor,
                '+' if is_inner => Tile::Door,
                _ => return Err(say!(BAD_TILE, x + 1, y + 1, floor + 1)),
            };
        }
    }
    Ok(Dungeon {
        tries: Vec::new(),
        rooms: Vec::new(),
        edges: Vec::new(),
        corridors: Vec::new(),
        tiles,
        start: [0; 2],
        exit: [0; 2],
    })
}
