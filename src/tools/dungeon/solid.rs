//! The level in 3D, with its floors lifted apart and its walls cut low, so that all of it can be seen.

use rustc_hash::FxHashMap;

use super::building::{self, Element, Face, STOREY};
use super::picture::{EXIT, START, WALKER, key_shape, lock_colour, role_look, token};
use super::steps::Steps;
use super::text;
use super::tileset::{CORRIDOR, DOOR, FLOOR, WALL_TOP};
use crate::generate::dungeon::Spot;
use crate::geometry::{Bounds, Point};
use crate::kit::drawing::caption;
use crate::kit::{Frame, Scene, orbit};
use crate::scene::{Marker, Raised, Role, Shape, Style, Swatch};
use crate::words::Message;

const WALL_HEIGHT: f64 = 0.7;
/// How far apart the floors are drawn, as a fraction of the map's shorter side.
const LIFT: f64 = 0.8;
const REACHED: u32 = 0x6cc7a6;
const STAIRS: u32 = 0xf2efe6;
/// A face's place in the order of painting is within this distance of its floor's.
const FLOOR_ORDER: f64 = 100.0;

impl Steps {
    /// The map's size, and how far apart the floors are drawn.
    fn measures(&self) -> (Point, f64) {
        let size = Point::from(self.top_floor().tiles.size.map(f64::from));
        (size, LIFT * size.x.min(size.y))
    }

    /// Half the width and half the height that the picture may need, in tiles.
    fn half_extent(&self) -> Point {
        let (size, lift) = self.measures();
        let radius = 0.44 * size.length();
        Point::new(radius, 0.62 * radius + 0.41 * lift * (self.level.floors.len() - 1) as f64)
    }

    pub fn solid_bounds(&self) -> Bounds {
        let half = self.half_extent();
        let whole = orbit::bounds(1.0).max * half.x.max(half.y).recip();
        Bounds::new(-whole.x * half.x, -whole.y * half.y, whole.x * half.x, whole.y * half.y)
    }

    /// What the colours of the rooms mean. The faces have no names of their own.
    pub fn solid_legend(&self, frame: Frame) -> Vec<(Swatch, Message)> {
        let rooms = (0..self.level.floors.len() as u32).flat_map(|floor| self.rooms_with_roles(floor, frame));
        let mut looks = Vec::from_iter(rooms.map(|(_, role)| role_look(role)));
        looks.extend(self.closed_locks(frame).next().map(|(lock, _)| (lock_colour(lock), Some(text::LOCK))));
        looks.sort_by_key(|look| look.0);
        looks.dedup_by_key(|look| look.0);
        looks
            .into_iter()
            .filter_map(|(colour, name)| Some((Swatch::Area(Style::patch(colour)), name?.into())))
            .collect()
    }

    pub fn solid_picture(&self, frame: Frame) -> Scene {
        let (size, lift) = self.measures();
        let floors = self.floors_made(self.phases[frame.step]);
        let target =
            Raised(Point::new(size.x, -size.y) * 0.5, -0.5 * lift * (self.level.floors.len() - 1) as f64);
        let mut facets = orbit::facets(frame.state, target, self.half_extent().x.max(self.half_extent().y));
        let raised = |[x, y, floor]: Spot, height: f64| {
            Raised(building::middle([x, y]), height - lift * f64::from(floor))
        };
        let is_lit = self.lit_tiles(frame);
        let closed: Vec<usize> = self.closed_locks(frame).map(|(lock, _)| lock).collect();
        for floor in 0..floors {
            let rooms = self.rooms_with_roles(floor, frame);
            let colours: FxHashMap<_, u32> = rooms
                .flat_map(|(room, role)| room.tiles(0).map(move |tile| (tile, role_look(role).0)))
                .collect();
            for Face { element, tile: tile @ [x, y], corners } in
                building::faces(&self.level, floor as usize, WALL_HEIGHT)
            {
                let colour = match element {
                    Element::Floor | Element::Corridor if is_lit([x, y, floor]) => REACHED,
                    Element::Floor => colours.get(&tile).copied().unwrap_or(FLOOR),
                    Element::Corridor => CORRIDOR,
                    Element::Wall => WALL_TOP,
                    Element::Stairs => STAIRS,
                    Element::Lock(lock) if closed.contains(&lock) => lock_colour(lock),
                    Element::Door | Element::Lock(_) => DOOR,
                };
                // Whatever stands on a floor is painted after all of the ground.
                let is_ground = matches!(element, Element::Floor | Element::Corridor);
                let nearness = if is_ground {
                    -0.5 * FLOOR_ORDER
                } else {
                    facets.nearness_on_ground(corners[0].0.towards(corners[2].0, 0.5))
                };
                let lowered = corners.map(|Raised(at, height)| Raised(at, height - lift * f64::from(floor)));
                facets.face(&lowered, colour, nearness - FLOOR_ORDER * f64::from(floor));
            }
        }
        let place =
            |spot: Spot, height: f64| (spot[2] < floors).then(|| facets.project(raised(spot, height)));
        let shafts: Vec<[Point; 2]> = self
            .level
            .stairs()
            .filter_map(|[top, bottom]| Some([place(top, 0.0)?, place(bottom, STOREY)?]))
            .collect();
        let [start, exit, walker] = [Some(self.level.start()), Some(self.level.exit()), self.walker(frame)]
            .map(|spot| place(spot?, 0.5));
        let locks =
            self.closed_locks(frame).flat_map(|(index, lock)| [(index, lock.door), (index, lock.key)]);
        let numbers = locks.filter_map(|(index, spot)| {
            Some(caption(place(spot, 1.5)?, Point::new(0.5, 1.0), 7.0, (index + 1).to_string()))
        });
        let numbers: Vec<_> = numbers.collect();
        let key = Vec::from_iter(key_shape().into_iter().map(|corner| corner * 2.6));
        for (index, lock) in self.closed_locks(frame) {
            facets.sprite(
                raised(lock.key, 1.2),
                &key,
                lock_colour(index),
                FLOOR_ORDER * (0.4 - f64::from(lock.key[2])),
            );
        }

        let mut scene = Scene::default();
        facets.add_to(&mut scene);
        scene.lines(shafts, Style::line(Role::Waiting, 1.6).dashed()).named(text::STAIRS);
        for (at, marker, role, name) in [
            (start, Marker::Dot, START, text::START),
            (exit, Marker::Diamond, EXIT, text::EXIT),
            (walker, Marker::Dot, WALKER, text::WALKER),
        ] {
            scene.add(Shape::Marks(marker, 6.0, at.as_slice().into()), token(role)).named(name);
        }
        scene.labels(numbers, Role::Ink, 13.0);
        scene
    }
}
