//! A level as JSON and as a map of tiles.

use super::steps::Steps;
use super::tileset::{self, Sprite};
use crate::formats::{Asset, Data, Format, Object, Record, TileMap};
use crate::generate::dungeon::{Corridor, Dungeon, Room, Tile, TilePosition};
use crate::kit::{Exportable, State};

impl Exportable for Steps {
    fn result(&self) -> Record {
        let level = &self.level;
        let room = |room: &Room| {
            Data::Record(vec![
                ("x", room.x.into()),
                ("y", room.y.into()),
                ("width", room.width.into()),
                ("height", room.height.into()),
            ])
        };
        let edge = |corridor: &Corridor| {
            let [a, b] = corridor.rooms;
            let kind = if corridor.is_loop { "loop" } else { "tree" };
            Data::Record(vec![("a", a.into()), ("b", b.into()), ("kind", kind.into())])
        };
        vec![
            ("rooms", Data::List(level.rooms.iter().map(room).collect())),
            ("edges", Data::List(level.corridors.iter().map(edge).collect())),
            ("tiles", Data::List(level.tiles.rows().into_iter().map(Data::Text).collect())),
            ("start", Data::Indices(level.start.into())),
            ("exit", Data::Indices(level.exit.into())),
        ]
    }

    fn asset(&self, _: &State, _: Format) -> Option<Asset> {
        Some(Asset::Tiles(tile_map(&self.level)))
    }
}

fn tile_map(level: &Dungeon) -> TileMap {
    let tiles = &level.tiles;
    let one_tile = |name: String, [x, y]: TilePosition| Object { name, area: [x, y, 1, 1] };
    let rooms = (1..).zip(&level.rooms).map(|(number, room)| Object {
        name: format!("room {number}"),
        area: [room.x, room.y, room.width, room.height],
    });
    let doors = (1..)
        .zip(tiles.places().filter(|&tile| tiles[tile] == Tile::Door))
        .map(|(number, tile)| one_tile(format!("door {number}"), tile));
    TileMap {
        size: tiles.size,
        tiles: tiles.places().map(|tile| sprite_at(level, tile) as u8).collect(),
        kinds: tileset::KINDS,
        tile_size: tileset::TILE_SIZE,
        tileset: tileset::image(),
        layers: vec![
            ("rooms", "room", rooms.collect()),
            ("doors", "door", doors.collect()),
            ("start", "start", vec![one_tile("start".into(), level.start)]),
            ("exit", "exit", vec![one_tile("exit".into(), level.exit)]),
        ],
    }
}

fn sprite_at(level: &Dungeon, tile: TilePosition) -> Sprite {
    match level.tiles[tile] {
        _ if tile == level.start => Sprite::Start,
        _ if tile == level.exit => Sprite::Exit,
        Tile::Solid if level.tiles.is_wall(tile) => Sprite::Wall,
        Tile::Solid => Sprite::Rock,
        Tile::Floor => Sprite::Floor,
        Tile::Corridor => Sprite::Corridor,
        Tile::Door => Sprite::Door,
    }
}
