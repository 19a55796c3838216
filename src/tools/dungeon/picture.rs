//! The picture of the finished level, as a game would show it.

use super::steps::{Phase, Steps};
use super::tileset::{CORRIDOR, DOOR, FLOOR, ROCK, WALL, WALL_TOP};
use super::{CIRCLES, text};
use crate::generate::dungeon::{Room, Tile, TilePosition, Tiles};
use crate::geometry::{Bounds, Circle, Point};
use crate::kit::{Frame, Scene};
use crate::scene::{Marker, Role, Shape, Style, ease};

/// On a map of more tiles than this, single flagstones and bricks are not drawn.
const MAX_DETAILED_TILES: u32 = 30_000;
/// The height of a wall's face, in tiles.
const FACE_HEIGHT: f64 = 0.55;
/// The length of a wall's shadow, in tiles.
const SHADOW_LENGTH: f64 = 0.3;
/// Half of a door's thickness, in tiles.
const HALF_DOOR: f64 = 0.24;
/// How far the walker's torch shines, in tiles.
const TORCH_RADIUS: f64 = 2.4;

const DOOR_FRAME: Role = Role::Paint(0x55300f);
const FLOOD: Role = Role::Paint(0x00a583);
const START: Role = Role::Paint(0x00866b);
const EXIT: Role = Role::Paint(0xe07b00);
const WALKER: Role = Role::Paint(0x2464cf);
const TORCH: Role = Role::Paint(0xffe08a);

const fn paint(colour: u32) -> Style {
    Style::fill(Role::Paint(colour), 1.0)
}

/// A mark with a white rim, which shows on both floor and rock.
const fn token(role: Role) -> Style {
    Style::line(Role::Paint(0xffffff), 1.5).filled(role, 1.0)
}

/// The horizontal strip of a box between two fractions of its height.
fn strip([a, b, c, d]: [Point; 4], from: f64, to: f64) -> [Point; 4] {
    [a.towards(d, from), b.towards(c, from), b.towards(c, to), a.towards(d, to)]
}

impl Steps {
    pub fn picture(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        let phase = self.phases[frame.step];
        let [columns, rows] = self.level.tiles.size;
        let map = self.area(Room { x: 0, y: 0, width: columns, height: rows });
        if phase < Phase::StartAndExit {
            scene.rings([map], Style::line(Role::Waiting, 1.0));
            self.draw_plan(&mut scene, phase, ease(frame.moment));
            if frame.state.get(CIRCLES) {
                self.draw_diameter_circles(&mut scene, phase);
            }
            return scene;
        }
        scene.rings([map], paint(ROCK));
        self.draw_tiles(&mut scene);
        self.draw_doors(&mut scene);
        if let Phase::Flood(step) = phase {
            self.draw_flood(&mut scene, step, frame.moment);
        }
        let walker = self.walker(frame);
        let destination = if phase == Phase::StartAndExit { Some(self.level.exit) } else { walker };
        if let Some(destination) = destination {
            self.draw_shortest_walk(&mut scene, destination);
        }
        self.draw_tokens(&mut scene, walker);
        scene
    }

    /// The corners in the plane of a block of tiles.
    pub fn area(&self, room: Room) -> [Point; 4] {
        let corner = |x: u32, y: u32| self.in_plane(Point::new(x.into(), y.into()));
        Bounds::of_segment(corner(room.x, room.y), corner(room.x + room.width, room.y + room.height))
            .corners()
    }

    /// The corners in the plane of one tile.
    pub fn square(&self, [x, y]: TilePosition) -> [Point; 4] {
        self.area(Room { x, y, width: 1, height: 1 })
    }

    /// The wanted tiles, as one box for each unbroken run of them in a row.
    fn runs(&self, is_wanted: impl Fn(TilePosition) -> bool) -> Vec<[Point; 4]> {
        let tiles: Vec<TilePosition> = self.level.tiles.places().filter(|&tile| is_wanted(tile)).collect();
        let runs = tiles.chunk_by(|&[x, y], &next| next == [x + 1, y]);
        let area = |run: &[TilePosition]| {
            let [x, y] = run[0];
            self.area(Room { x, y, width: run.len() as u32, height: 1 })
        };
        runs.map(area).collect()
    }

    fn draw_tiles(&self, scene: &mut Scene) {
        let tiles = &self.level.tiles;
        let [columns, rows] = tiles.size;
        let is_open = |tile: TilePosition| tiles[tile] != Tile::Solid;
        let is_built = |tile: TilePosition| is_open(tile) || tiles.is_wall(tile);
        // Each of these layers covers part of the one before.
        scene.rings(self.runs(is_built), paint(WALL_TOP));
        scene.rings(self.runs(is_open), paint(CORRIDOR)).named(text::CORRIDOR);
        scene.rings(self.level.rooms.iter().map(|&room| self.area(room)), paint(FLOOR)).named(text::ROOM);

        // The face of a wall shows where there is floor below it, and throws a shadow there.
        let faces = self.runs(|[x, y]| y + 1 < rows && !is_open([x, y]) && is_open([x, y + 1]));
        scene.rings(faces.iter().map(|&face| strip(face, 0.0, FACE_HEIGHT)), paint(WALL));
        let shadows = faces.iter().map(|&face| strip(face, -SHADOW_LENGTH, 0.0));
        scene.rings(shadows, Style::fill(Role::Paint(ROCK), 0.22));

        if columns * rows <= MAX_DETAILED_TILES {
            let joints = tiles.places().filter(|&tile| is_built(tile)).map(|tile| self.square(tile));
            scene.rings(joints, Style::line(Role::Paint(ROCK), 0.06).scaling().faded(0.2));
        }
    }

    fn draw_doors(&self, scene: &mut Scene) {
        let tiles = &self.level.tiles;
        let door = |[x, y]: TilePosition| {
            let is_in_side_wall = tiles[[x - 1, y]] == Tile::Floor || tiles[[x + 1, y]] == Tile::Floor;
            let half = if is_in_side_wall { Point::new(HALF_DOOR, 0.5) } else { Point::new(0.5, HALF_DOOR) };
            let middle = self.middle_of([x, y]);
            Bounds { min: middle - half, max: middle + half }.corners()
        };
        let doors = tiles.places().filter(|&tile| tiles[tile] == Tile::Door).map(door);
        let style = Style::line(DOOR_FRAME, 0.1).scaling().filled(Role::Paint(DOOR), 1.0);
        scene.rings(doors, style).named(text::DOOR);
    }

    fn draw_flood(&self, scene: &mut Scene, step: u32, moment: f64) {
        let from = f64::from(self.flood_reach(step - 1));
        let to = f64::from(self.flood_reach(step));
        let reach = from + (to - from) * moment;
        let is_wet = |tile: TilePosition| {
            self.distance_from_start(tile).is_some_and(|distance| f64::from(distance) <= reach)
        };
        scene.rings(self.runs(is_wet), Style::fill(FLOOD, 0.5)).named(text::REACHED);
    }

    /// Traces the walk back from its destination, always to a neighbour that is nearer to the start.
    fn draw_shortest_walk(&self, scene: &mut Scene, destination: TilePosition) {
        let previous = |&tile: &TilePosition| {
            let distance = self.distance_from_start(tile)?;
            let is_nearer =
                |&next: &TilePosition| self.distance_from_start(next).is_some_and(|other| other < distance);
            Tiles::beside(tile).into_iter().find(is_nearer)
        };
        let walk =
            std::iter::successors(Some(destination), previous).map(|tile| self.middle_of(tile)).collect();
        scene.add(Shape::Path(walk), Style::line(WALKER, 2.2).dashed()).named(text::WAY);
    }

    /// Marks the start, the exit and the walker.
    fn draw_tokens(&self, scene: &mut Scene, walker: Option<TilePosition>) {
        let start = self.middle_of(self.level.start);
        let exit = self.middle_of(self.level.exit);
        let walker = walker.map(|tile| self.middle_of(tile));
        scene.add(Shape::Marks(Marker::Dot, 7.0, [start].into()), token(START)).named(text::START);
        scene.add(Shape::Marks(Marker::Diamond, 7.0, [exit].into()), token(EXIT)).named(text::EXIT);
        scene.circles(walker.map(|centre| Circle { centre, radius: TORCH_RADIUS }), Style::fill(TORCH, 0.3));
        scene
            .add(Shape::Marks(Marker::Dot, 6.0, walker.as_slice().into()), token(WALKER))
            .named(text::WALKER);
    }
}
