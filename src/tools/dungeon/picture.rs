//! The picture of the finished level, as a game would show it.

use super::building::half_door;
use super::steps::{Phase, Steps};
use super::tileset::{CORRIDOR, DOOR, FLOOR, ROCK, WALL, WALL_TOP};
use super::{CIRCLES, ROLES, text};
use crate::generate::dungeon::{Lock, Room, RoomRole, Spot, Tile, TilePosition, Tiles};
use crate::geometry::{Bounds, Circle, Point};
use crate::kit::drawing::caption;
use crate::kit::{Frame, Scene};
use crate::scene::{Marker, Role, Shape, Style, ease};
use crate::words::Text;

/// On a map of more tiles than this, single flagstones and bricks are not drawn.
const MAX_DETAILED_TILES: u32 = 30_000;
/// The height of a wall's face, in tiles.
const FACE_HEIGHT: f64 = 0.55;
/// The length of a wall's shadow, in tiles.
const SHADOW_LENGTH: f64 = 0.3;
/// The mark of a flight of stairs, in tiles from its middle.
const STAIRS: [[f64; 2]; 8] =
    [[-1.2, -1.2], [1.2, -1.2], [1.2, -0.4], [0.4, -0.4], [0.4, 0.4], [-0.4, 0.4], [-0.4, 1.2], [-1.2, 1.2]];
/// How far the walker's torch shines, in tiles.
const TORCH_RADIUS: f64 = 2.4;

const DOOR_FRAME: Role = Role::Paint(0x55300f);
const FLOOD: Role = Role::Paint(0x00a583);
pub const START: Role = Role::Paint(0x00866b);
pub const EXIT: Role = Role::Paint(0xe07b00);
pub const WALKER: Role = Role::Paint(0x2464cf);
const TORCH: Role = Role::Paint(0xffe08a);

const fn paint(colour: u32) -> Style {
    Style::fill(Role::Paint(colour), 1.0)
}

/// A mark with a white rim, which shows on both floor and rock.
pub const fn token(role: Role) -> Style {
    Style::line(Role::Paint(0xffffff), 1.5).filled(role, 1.0)
}

/// The horizontal strip of a box between two fractions of its height.
fn strip([a, b, c, d]: [Point; 4], from: f64, to: f64) -> [Point; 4] {
    [a.towards(d, from), b.towards(c, from), b.towards(c, to), a.towards(d, to)]
}

/// The colour of a lock and of its key. Each has its number too.
pub fn lock_colour(lock: usize) -> u32 {
    const COLOURS: [u32; 6] = [0xd8304f, 0x2f7de1, 0xe9b416, 0x8e4fd0, 0x12a5a5, 0xe0609e];
    COLOURS[lock % COLOURS.len()]
}

/// The colour of a room's floor, and the name in the legend of a room that has a role.
pub fn role_look(role: RoomRole) -> (u32, Option<Text>) {
    match role {
        RoomRole::Start => (0xc2e0bd, Some(text::START_ROOM)),
        RoomRole::Boss => (0xe9b0a0, Some(text::BOSS_ROOM)),
        RoomRole::Key => (0xc7d3ec, Some(text::KEY_ROOM)),
        RoomRole::Treasure => (0xf5dc85, Some(text::TREASURE_ROOM)),
        _ => (FLOOR, None),
    }
}

/// The outline of a key that is one unit long.
pub fn key_shape() -> Vec<Point> {
    let bow = (1..8).map(|k| {
        Point::new(-0.27, 0.0) + Point::from_angle(f64::from(k) * std::f64::consts::FRAC_PI_4) * 0.25
    });
    let blade = [
        [-0.04, -0.07],
        [0.2, -0.07],
        [0.2, -0.26],
        [0.31, -0.26],
        [0.31, -0.07],
        [0.39, -0.07],
        [0.39, -0.26],
        [0.5, -0.26],
        [0.5, 0.07],
        [-0.04, 0.07],
    ];
    bow.chain(blade.map(Point::from)).collect()
}

impl Steps {
    pub fn picture(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        let phase = self.phases[frame.step];
        if self.is_solid(frame) {
            return self.solid_picture(frame);
        }
        if phase < Phase::StartAndExit {
            scene.rings([self.box_of(0).corners()], Style::line(Role::Waiting, 1.0));
            self.draw_plan(&mut scene, phase, ease(frame.moment));
            if frame.state.get(CIRCLES) {
                self.draw_diameter_circles(&mut scene, phase);
            }
            return scene;
        }
        let is_lit = self.lit_tiles(frame);
        for floor in 0..self.floors_made(phase) {
            scene.rings([self.box_of(floor).corners()], paint(ROCK));
            self.draw_tiles(&mut scene, floor, frame);
            self.draw_doors(&mut scene, floor);
            let lit = self.runs(floor, |[x, y]| is_lit([x, y, floor]));
            scene.rings(lit, Style::fill(FLOOD, 0.5)).named(text::REACHED);
        }
        let walker = self.walker(frame);
        let [x, y] = self.top_floor().exit;
        if let Some(destination) = if phase == Phase::StartAndExit { Some([x, y, 0]) } else { walker } {
            self.draw_shortest_walk(&mut scene, destination);
        }
        self.draw_locks(&mut scene, frame);
        self.draw_tokens(&mut scene, walker, self.floors_made(phase));
        scene
    }

    /// The corners in the plane of a block of tiles.
    pub fn area(&self, floor: u32, room: Room) -> [Point; 4] {
        let corner = |x: u32, y: u32| self.in_plane(floor, Point::new(x.into(), y.into()));
        Bounds::of_segment(corner(room.x, room.y), corner(room.x + room.width, room.y + room.height))
            .corners()
    }

    /// The corners in the plane of one tile.
    pub fn square(&self, floor: u32, [x, y]: TilePosition) -> [Point; 4] {
        self.area(floor, Room { x, y, width: 1, height: 1 })
    }

    /// Tells the tiles that the flood has reached, or that can be reached before a lock is opened.
    pub fn lit_tiles(&self, frame: Frame) -> Box<dyn Fn(Spot) -> bool + '_> {
        match self.phases[frame.step] {
            Phase::Lock(lock) => {
                let walks = self.level.steps_from(self.level.start(), lock);
                Box::new(move |spot| walks.at(spot).is_some())
            }
            Phase::Flood(step) => {
                let [from, to] = [step - 1, step].map(|step| f64::from(self.flood_reach(step)));
                let reach = from + (to - from) * frame.moment;
                Box::new(move |spot| {
                    self.from_start.at(spot).is_some_and(|distance| f64::from(distance) <= reach)
                })
            }
            _ => Box::new(|_| false),
        }
    }

    /// The locks that have been placed and not yet opened.
    pub fn closed_locks(&self, frame: Frame) -> impl Iterator<Item = (usize, &Lock)> {
        let opened = self.walker(frame).map_or(0, |_| self.keys_held(frame));
        let phase = self.phases[frame.step];
        self.level.locks.iter().enumerate().skip(opened).filter(move |&(lock, _)| Phase::Lock(lock) <= phase)
    }

    /// The rooms of a floor, each with the role that a frame shows.
    pub fn rooms_with_roles(&self, floor: u32, frame: Frame) -> impl Iterator<Item = (Room, RoomRole)> {
        let shows_roles = frame.state.get(ROLES) && self.phases[frame.step] == Phase::End;
        let roles = self.roles[self.level.rooms_above(floor as usize)..].iter();
        self.level.floors[floor as usize]
            .rooms
            .iter()
            .zip(roles)
            .map(move |(&room, &role)| (room, if shows_roles { role } else { RoomRole::Plain }))
    }

    /// The wanted tiles, as one box for each unbroken run of them in a row.
    fn runs(&self, floor: u32, is_wanted: impl Fn(TilePosition) -> bool) -> Vec<[Point; 4]> {
        let tiles: Vec<TilePosition> =
            self.top_floor().tiles.places().filter(|&tile| is_wanted(tile)).collect();
        let runs = tiles.chunk_by(|&[x, y], &next| next == [x + 1, y]);
        let area = |run: &[TilePosition]| {
            let [x, y] = run[0];
            self.area(floor, Room { x, y, width: run.len() as u32, height: 1 })
        };
        runs.map(area).collect()
    }

    fn draw_tiles(&self, scene: &mut Scene, floor: u32, frame: Frame) {
        let tiles = &self.level.floors[floor as usize].tiles;
        let [columns, rows] = tiles.size;
        let is_open = |tile: TilePosition| tiles[tile] != Tile::Solid;
        let is_built = |tile: TilePosition| is_open(tile) || tiles.is_wall(tile);
        // Each of these layers covers part of the one before.
        scene.rings(self.runs(floor, is_built), paint(WALL_TOP));
        scene.rings(self.runs(floor, is_open), paint(CORRIDOR)).named(text::CORRIDOR);
        scene.rings(self.runs(floor, |tile| tiles[tile] == Tile::Floor), paint(FLOOR)).named(text::ROOM);
        for (room, role) in self.rooms_with_roles(floor, frame) {
            if let (colour, Some(name)) = role_look(role) {
                scene.rings([self.area(floor, room)], paint(colour)).named(name);
            }
        }

        // The face of a wall shows where there is floor below it, and throws a shadow there.
        let faces = self.runs(floor, |[x, y]| y + 1 < rows && !is_open([x, y]) && is_open([x, y + 1]));
        scene.rings(faces.iter().map(|&face| strip(face, 0.0, FACE_HEIGHT)), paint(WALL));
        let shadows = faces.iter().map(|&face| strip(face, -SHADOW_LENGTH, 0.0));
        scene.rings(shadows, Style::fill(Role::Paint(ROCK), 0.22));

        if columns * rows <= MAX_DETAILED_TILES {
            let joints = tiles.places().filter(|&tile| is_built(tile)).map(|tile| self.square(floor, tile));
            scene.rings(joints, Style::line(Role::Paint(ROCK), 0.06).scaling().faded(0.2));
        }
    }

    fn draw_doors(&self, scene: &mut Scene, floor: u32) {
        let tiles = &self.level.floors[floor as usize].tiles;
        let door = |[x, y]: TilePosition| {
            let half = half_door(tiles, [x, y]);
            let middle = self.middle_of([x, y, floor]);
            Bounds { min: middle - half, max: middle + half }.corners()
        };
        let doors = tiles.places().filter(|&tile| tiles[tile] == Tile::Door).map(door);
        let style = Style::line(DOOR_FRAME, 0.1).scaling().filled(Role::Paint(DOOR), 1.0);
        scene.rings(doors, style).named(text::DOOR);
    }

    fn draw_locks(&self, scene: &mut Scene, frame: Frame) {
        let mut numbers = Vec::new();
        for (index, lock) in self.closed_locks(frame) {
            let style = token(Role::Paint(lock_colour(index)));
            let [door, key] = [lock.door, lock.key].map(|spot| self.middle_of(spot));
            scene.rings([Bounds { min: door, max: door }.grown(0.7).corners()], style).named(text::LOCK);
            let outline = Vec::from_iter(key_shape().into_iter().map(|corner| key + corner * 2.6));
            scene.rings(
                [outline],
                Style::line(Role::Paint(ROCK), 0.8).filled(Role::Paint(lock_colour(index)), 1.0),
            );
            numbers.extend(
                [door, key].map(|at| caption(at, Point::new(1.0, 1.0), 8.0, (index + 1).to_string())),
            );
        }
        scene.labels(numbers, Role::Ink, 13.0);
    }

    /// Traces the walk back from its destination, always to a neighbour that is nearer to the start, as far as the stairs.
    fn draw_shortest_walk(&self, scene: &mut Scene, destination: Spot) {
        let previous = |&spot @ [x, y, floor]: &Spot| {
            let distance = self.from_start.at(spot)?;
            let mut beside = Tiles::beside([x, y]).into_iter().map(|[x, y]| [x, y, floor]);
            beside.find(|&next| self.from_start.at(next).is_some_and(|other| other < distance))
        };
        let walk =
            std::iter::successors(Some(destination), previous).map(|spot| self.middle_of(spot)).collect();
        scene.add(Shape::Path(walk), Style::line(WALKER, 2.2).dashed()).named(text::WAY);
    }

    /// Marks the start, the stairs, the exit and the walker.
    fn draw_tokens(&self, scene: &mut Scene, walker: Option<Spot>, floors: u32) {
        let place = |spot: Spot| (spot[2] < floors).then(|| self.middle_of(spot));
        let stairs = self
            .level
            .stairs()
            .flatten()
            .filter_map(place)
            .map(|middle| STAIRS.map(|corner| middle + Point::from(corner)));
        scene.rings(stairs, token(Role::Paint(WALL))).named(text::STAIRS);
        let mark = |marker: Marker, radius: f64, spot: Option<Spot>| {
            Shape::Marks(marker, radius, spot.and_then(place).as_slice().into())
        };
        scene.add(mark(Marker::Dot, 7.0, Some(self.level.start())), token(START)).named(text::START);
        scene.add(mark(Marker::Diamond, 7.0, Some(self.level.exit())), token(EXIT)).named(text::EXIT);
        scene.circles(
            walker.and_then(place).map(|centre| Circle { centre, radius: TORCH_RADIUS }),
            Style::fill(TORCH, 0.3),
        );
        scene.add(mark(Marker::Dot, 6.0, walker), token(WALKER)).named(text::WALKER);
    }
}
