//! The forest from above, lit from the upper left.

use super::planting::{LAYERS, Planting, SPECIES};
use super::text;
use crate::geometry::{Circle, Point};
use crate::kit::drawing::{NAME_SIZE, caption};
use crate::kit::{Frame, Scene};
use crate::random::Random;
use crate::scene::{Role, Style, ease};

const GRASS: Style = Style::fill(Role::Paint(0xcfdca4), 1.0);
const SHADOW: Style = Style::fill(Role::Paint(0x16301c), 0.25);
/// A detailed crown is a disc with this many smaller discs round its rim.
const LOBES: u32 = 7;
/// The angle from one lobe to the next, in radians.
const LOBE_ANGLE: f64 = 0.9;

/// A plant that is to be drawn.
struct Plant {
    at: Point,
    /// The fraction of its full size that it has grown to.
    grown: f64,
}

/// A plant's crown, with a random size and turn so that no two look alike.
struct Crown {
    centre: Point,
    radius: f64,
    turn: f64,
}

/// One coat of paint on some crowns. It is moved towards the light by `shift` radii, and scaled by `scale`.
fn coat(crowns: &[Crown], shift: f64, scale: f64, is_lobed: bool) -> Vec<Circle> {
    let mut circles = Vec::new();
    for crown in crowns {
        let centre = crown.centre + Point::new(-shift, shift) * crown.radius;
        let radius = crown.radius * scale;
        if is_lobed {
            for lobe in 0..LOBES {
                let direction = Point::from_angle(crown.turn + LOBE_ANGLE * f64::from(lobe));
                let size = 0.36 + 0.03 * f64::from(lobe % 3);
                circles.push(Circle { centre: centre + direction * (0.62 * radius), radius: size * radius });
            }
            circles.push(Circle { centre, radius: radius * 0.7 });
        } else {
            circles.push(Circle { centre, radius });
        }
    }
    circles
}

impl Planting {
    pub fn picture(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        self.ground.fill(&mut scene, Point::default(), GRASS);
        if self.landscape.soil.is_some() {
            scene
                .lines(self.landscape.rivers.clone(), Style::line(Role::Paint(0x4a94c6), 4.0).scaling())
                .named(text::RIVER);
            scene
                .lines(self.landscape.roads.clone(), Style::line(Role::Paint(0x9a7444), 4.0).scaling())
                .named(text::ROAD);
        }
        self.ground.outline(&mut scene, Point::default());
        let (stage, _) = self.stages.locate(frame.step);
        if let Some(layer) = self.layers.get(stage) {
            let zones =
                layer.gaps.iter().zip(&self.plants).flat_map(|(&radius, plants)| {
                    plants.iter().map(move |&centre| Circle { centre, radius })
                });
            scene.circles(zones, Style::fill(Role::Rejected, 0.25)).named(text::TAKEN);
        }
        if self.compared(frame).is_some() {
            self.draw_second_ground(&mut scene, frame);
        }
        // The tallest plants are drawn last, so that they overhang the others.
        for layer in (0..LAYERS).rev() {
            self.draw_layer(&mut scene, layer, &self.standing(layer, frame));
        }
        scene
    }

    /// Draws the ground of the randomly placed plants, and a title over each ground.
    fn draw_second_ground(&self, scene: &mut Scene, frame: Frame) {
        let shift = self.ground.beside();
        self.ground.fill(scene, shift, GRASS);
        self.ground.outline(scene, shift);
        let top = Point::new(self.ground.bounds.centre().x, self.ground.bounds.max.y);
        let up = Point::new(0.0, 1.0);
        let titles = [(top, text::LAYERED), (top + shift, text::RANDOM)]
            .map(|(at, title)| caption(at, up, 18.0, frame.write(title)));
        scene.labels(titles, Role::Ink, NAME_SIZE);
    }

    /// The plants of a layer that a frame shows. Those of the newest batch are still growing.
    fn standing(&self, layer: usize, frame: Frame) -> Vec<Plant> {
        let fully_grown = self.count(layer, frame.step.saturating_sub(1));
        let mut plants = Vec::new();
        for (index, &at) in self.plants[layer][..self.count(layer, frame.step)].iter().enumerate() {
            plants.push(Plant { at, grown: if index < fully_grown { 1.0 } else { ease(frame.moment) } });
        }
        if let Some(scattered) = self.compared(frame) {
            let shift = self.ground.beside();
            plants.extend(scattered[layer].iter().map(|&at| Plant { at: at + shift, grown: 1.0 }));
        }
        plants
    }

    fn draw_layer(&self, scene: &mut Scene, layer: usize, plants: &[Plant]) {
        let spacing = self.layers[layer].radius.min(self.ground.bounds.extent() / 4.0);
        let mut random = Random::new(layer as u64, "crowns");
        let mut crowns = Vec::new();
        for plant in plants {
            let radius = spacing * plant.grown * random.between(0.38, 0.5);
            let turn = random.between(0.0, 6.3);
            crowns.push(Crown { centre: plant.at, radius, turn });
        }

        let species = &SPECIES[layer];
        let is_detailed = self.scattered.is_some();
        let paint = |colour: u32| Style::fill(Role::Paint(colour), 1.0);
        if is_detailed {
            scene.circles(coat(&crowns, -0.22, 1.0, is_detailed), SHADOW);
            scene.circles(coat(&crowns, 0.0, 1.0, is_detailed), paint(species.shade));
        }
        scene.circles(coat(&crowns, 0.1, 0.82, is_detailed), paint(species.leaves)).named(species.label);
        if is_detailed {
            scene.circles(coat(&crowns, 0.24, 0.45, is_detailed), paint(species.highlight));
        }
    }
}
