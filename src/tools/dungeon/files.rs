//! A level as JSON, as a map of tiles and as a model.

use super::building::{self, Element, STOREY};
use super::picture::lock_colour;
use super::steps::Steps;
use super::tileset::{self, Sprite};
use crate::formats::{Asset, Data, FileKind, Format, Model, Node, Object, Part, Product, Record, TileMap};
use crate::generate::dungeon::{Dungeon, RoomRole, Spot, Tile};
use crate::geometry::{Bounds, Point};
use crate::kit::{Exportable, State};
use crate::scene::Raised;

/// The model's parts that each floor has one node for, with the node's name, and the material's name and colour.
const ELEMENTS: [(Element, &str, &str, u32); 5] = [
    (Element::Floor, "floor", "floor", tileset::FLOOR),
    (Element::Corridor, "corridors", "corridor", tileset::CORRIDOR),
    (Element::Wall, "walls", "wall", tileset::WALL_TOP),
    (Element::Door, "doors", "door", tileset::DOOR),
    (Element::Stairs, "stairs", "stairs", tileset::WALL),
];

fn role_name(role: RoomRole) -> &'static str {
    match role {
        RoomRole::Start => "start",
        RoomRole::Boss => "boss",
        RoomRole::Key => "key",
        RoomRole::Stairs => "stairs",
        RoomRole::Treasure => "treasure",
        RoomRole::Plain => "plain",
    }
}

impl Exportable for Steps {
    fn result(&self) -> Record {
        let level = &self.level;
        let spot = |spot: Spot| Data::Indices(spot[..if self.has_floors() { 3 } else { 2 }].into());
        let rows = |floor: &Dungeon| Data::List(floor.tiles.rows().into_iter().map(Data::Text).collect());
        let locks = level
            .locks
            .iter()
            .map(|lock| Data::Record(vec![("door", spot(lock.door)), ("key", spot(lock.key))]));
        let stairs =
            level.stairs().map(|[top, bottom]| Data::Record(vec![("from", spot(top)), ("to", spot(bottom))]));
        vec![
            ("rooms", self.room_records()),
            ("edges", self.edge_records()),
            ("tiles", rows(self.top_floor())),
            ("start", spot(level.start())),
            ("exit", spot(level.exit())),
            ("connections", Data::Edges(level.connections())),
            ("roles", Data::List(self.roles.iter().map(|&role| role_name(role).into()).collect())),
            ("locks", Data::List(locks.collect())),
            ("floors", Data::List(level.floors.iter().map(rows).collect())),
            ("stairs", Data::List(stairs.collect())),
        ]
    }

    fn asset(&self, _: &State, _: Format) -> Option<Asset> {
        Some(Asset::Tiles(self.tile_map(0)))
    }

    fn product(&self, _: &State, kind: FileKind) -> Option<Product> {
        match kind.format() {
            Format::Tmx => Some(Product::Floors(
                (0..self.level.floors.len() as u32).map(|floor| self.tile_map(floor)).collect(),
            )),
            Format::Gltf | Format::Glb => Some(Product::Model(self.model())),
            _ => None,
        }
    }
}

impl Steps {
    fn has_floors(&self) -> bool {
        self.level.floors.len() > 1
    }

    fn room_records(&self) -> Data {
        let mut records = Vec::new();
        for (floor, dungeon) in (0u32..).zip(&self.level.floors) {
            for room in &dungeon.rooms {
                let fields = [("x", room.x), ("y", room.y), ("width", room.width), ("height", room.height)];
                let fields = fields.into_iter().chain(self.has_floors().then_some(("floor", floor)));
                records.push(Data::Record(fields.map(|(name, number)| (name, number.into())).collect()));
            }
        }
        Data::List(records)
    }

    fn edge_records(&self) -> Data {
        let level = &self.level;
        let edge = |[a, b]: [u32; 2], kind: &str| {
            Data::Record(vec![("a", a.into()), ("b", b.into()), ("kind", kind.into())])
        };
        let mut records = Vec::new();
        for (floor, dungeon) in level.floors.iter().enumerate() {
            for corridor in &dungeon.corridors {
                let rooms = corridor.rooms.map(|room| room + level.rooms_above(floor) as u32);
                records.push(edge(rooms, if corridor.is_loop { "loop" } else { "tree" }));
            }
        }
        let flight = |[top, bottom]: [Spot; 2]| {
            Some(edge([level.room_at(top)? as u32, level.room_at(bottom)? as u32], "stairs"))
        };
        records.extend(level.stairs().filter_map(flight));
        Data::List(records)
    }

    /// A level with no locks and one floor has no layers for them.
    fn tile_map(&self, floor: u32) -> TileMap {
        let level = &self.level;
        let Dungeon { tiles, rooms, .. } = &level.floors[floor as usize];
        let on_floor = |things: Vec<(String, Spot)>| {
            let here = things.into_iter().filter(|(_, spot)| spot[2] == floor);
            here.map(|(name, [x, y, _])| Object { name, area: [x, y, 1, 1] }).collect::<Vec<_>>()
        };
        let numbered = |name: &str, spots: Vec<Spot>| {
            on_floor((1..).zip(spots).map(|(number, spot)| (format!("{name} {number}"), spot)).collect())
        };
        let first_room = level.rooms_above(floor as usize);
        let room_objects = |name: &dyn Fn(usize) -> Option<String>| {
            let named = (first_room..).zip(rooms).filter_map(|(index, room)| Some((name(index)?, room)));
            named
                .map(|(name, room)| Object { name, area: [room.x, room.y, room.width, room.height] })
                .collect()
        };
        let doors = tiles.places().filter(|&tile| tiles[tile] == Tile::Door).map(|[x, y]| [x, y, floor]);
        let mut layers = vec![
            ("rooms", "room", room_objects(&|room| Some(format!("room {}", room + 1)))),
            ("doors", "door", numbered("door", doors.collect())),
            ("start", "start", on_floor(vec![("start".into(), level.start())])),
            ("exit", "exit", on_floor(vec![("exit".into(), level.exit())])),
            (
                "roles",
                "role",
                room_objects(&|room| {
                    (self.roles[room] != RoomRole::Plain).then(|| role_name(self.roles[room]).into())
                }),
            ),
        ];
        if !level.locks.is_empty() {
            layers.push((
                "locks",
                "lock",
                numbered("lock", level.locks.iter().map(|lock| lock.door).collect()),
            ));
            layers.push(("keys", "key", numbered("key", level.locks.iter().map(|lock| lock.key).collect())));
        }
        if self.has_floors() {
            let ends = level
                .stairs()
                .flat_map(|[top, bottom]| [("down".to_owned(), top), ("up".to_owned(), bottom)]);
            layers.push(("stairs", "stairs", on_floor(ends.collect())));
        }
        TileMap {
            size: tiles.size,
            tiles: tiles.places().map(|[x, y]| self.sprite_at([x, y, floor]) as u8).collect(),
            kinds: tileset::KINDS,
            tile_size: tileset::TILE_SIZE,
            tileset: tileset::image(),
            layers,
        }
    }

    /// The sprites of the start and the exit are stairs up and down, and so serve between floors too.
    fn sprite_at(&self, [x, y, floor]: Spot) -> Sprite {
        let Dungeon { tiles, start, exit, .. } = &self.level.floors[floor as usize];
        match tiles[[x, y]] {
            _ if [x, y] == *start => Sprite::Start,
            _ if [x, y] == *exit => Sprite::Exit,
            Tile::Solid if tiles.is_wall([x, y]) => Sprite::Wall,
            Tile::Solid => Sprite::Rock,
            Tile::Floor => Sprite::Floor,
            Tile::Corridor => Sprite::Corridor,
            Tile::Door => Sprite::Door,
        }
    }

    /// Columns run along x and rows along z, a tile to a unit. An image repeats once in each tile.
    fn model(&self) -> Model {
        let mut materials = Vec::from(ELEMENTS.map(|(_, _, name, colour)| (name, colour)));
        materials.extend([("lock", lock_colour(0)), ("marker", lock_colour(2))]);
        let [lock_material, marker_material] = [materials.len() - 2, materials.len() - 1];
        let node = |name: String, pivot: [f64; 3], faces: Vec<[Raised; 4]>, material: usize| {
            let mut part = Part::default();
            for face in faces {
                let is_level = face[0].1 == face[2].1;
                part.add_face(&face.map(|Raised(at, height)| [at.x, height, -at.y]), |[x, y, z]| {
                    if is_level { [x, z] } else { [x + z, -y] }
                });
            }
            Node { name, pivot, surfaces: vec![(part, material)], colliders: Vec::new() }
        };
        let mut nodes = Vec::new();
        for floor in 0..self.level.floors.len() {
            let faces = building::faces(&self.level, floor, STOREY);
            let of = |element: Element| {
                faces.iter().filter(|face| face.element == element).map(|face| face.corners).collect()
            };
            let pivot = [0.0, 0.0 - STOREY * floor as f64, 0.0];
            for (material, (element, name, ..)) in ELEMENTS.into_iter().enumerate() {
                nodes.push(node(format!("{name} {}", floor + 1), pivot, of(element), material));
            }
            nodes.extend((0..self.level.locks.len()).map(|lock| {
                node(format!("lock {}", lock + 1), pivot, of(Element::Lock(lock)), lock_material)
            }));
        }
        let keys = (1..).zip(&self.level.locks).map(|(number, lock)| (format!("key {number}"), lock.key));
        for (name, [x, y, floor]) in
            [("start".to_owned(), self.level.start()), ("exit".to_owned(), self.level.exit())]
                .into_iter()
                .chain(keys)
        {
            let Point { x: east, y: north } = building::middle([x, y]);
            let marker = building::block(Bounds::new(-0.2, -0.2, 0.2, 0.2), 0.2);
            nodes.push(node(name, [east, 0.0 - STOREY * f64::from(floor), -north], marker, marker_material));
        }
        Model { materials, nodes }
    }
}
