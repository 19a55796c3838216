//! The shape as glass, and where each shard is at each moment.

use super::breaking::{Breaking, CRACKS_STEP, FLIGHT_STEPS, SECONDS_PER_STEP, SITES_STEP};
use super::text;
use crate::generate::fracture::{Flight, Pose, Shard};
use crate::geometry::{Point, ring_sides};
use crate::kit::drawing::DOT_RADIUS;
use crate::kit::{Frame, Scene, common, polygons};
use crate::scene::{Role, Style, ease};

/// The shards take these colours in turn.
const GLASS: [u32; 5] = [0x8fc7de, 0xa9d6e8, 0x7bb8d6, 0xc2e3ef, 0x97cfd8];
const UNBROKEN: Style = Style::fill(Role::Paint(GLASS[1]), 0.85);
const CRACK: Role = Role::Paint(0x3f7896);
const SITE: Role = Role::Paint(0x23272f);
/// With more shards than this, the cracks are drawn thinner, or they would hide the glass.
const MAX_BOLD_SHARDS: usize = 1_000;
/// In the last picture each shard is moved out by this fraction of its distance from the impact.
const SPREAD: f64 = 0.1;
/// The cosine of the widest angle between a radial crack and the direction from the impact.
const RADIAL: f64 = 0.9;
/// How far the floor reaches to either side, in lengths of the shape's longer side.
const FLOOR_REACH: f64 = 9.0;

impl Breaking {
    pub fn picture(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        let bounds = self.flight.bounds;
        let floor = [-FLOOR_REACH, FLOOR_REACH]
            .map(|reach| Point::new(bounds.centre().x + reach * bounds.extent(), self.flight.floor()));
        scene.lines(FLIGHT_STEPS.contains(&frame.step).then_some(floor), Style::line(Role::Waiting, 2.0));
        self.draw_shards(&mut scene, frame);
        if frame.step == SITES_STEP {
            scene.lines(self.rays(ease(frame.moment)), Style::line(CRACK, 1.4)).named(text::RAY);
        }
        if frame.step <= CRACKS_STEP {
            polygons::draw_outline(&mut scene, &self.shape, self.given);
            scene.dots(&self.shape.points[..self.given], Role::Ink, DOT_RADIUS);
            scene.dots(self.shown_sites(frame), SITE, 2.8).named(common::SITE);
            scene.spotlight(self.flight.impact, Role::Current).named(text::IMPACT);
        }
        scene
    }

    /// The sides of glass shards that point away from the impact, as far as they have run.
    fn rays(&self, t: f64) -> Vec<[Point; 2]> {
        let Flight { bounds, impact, .. } = self.flight;
        let is_radial = |&[a, b]: &[Point; 2]| {
            (b - a).unit().dot((b - impact).unit()) > RADIAL
                && a.distance(impact) < t * bounds.size().length()
        };
        let shards = self.shards.iter().filter(|_| !self.cracks.is_empty());
        shards.flat_map(|shard| &shard.rings).flat_map(|ring| ring_sides(ring)).filter(is_radial).collect()
    }

    /// The sites, which fly out from the impact during their own step.
    fn shown_sites(&self, frame: Frame) -> Vec<Point> {
        if frame.step < SITES_STEP {
            return Vec::new();
        }
        let t = if frame.step == SITES_STEP { ease(frame.moment) } else { 1.0 };
        self.sites.iter().map(|&site| self.flight.impact.towards(site, t)).collect()
    }

    /// Draws one layer for the glass that is still whole, and one for the shards of each colour.
    fn draw_shards(&self, scene: &mut Scene, frame: Frame) {
        let mut unbroken = Vec::new();
        let mut by_colour: [Vec<Vec<Point>>; GLASS.len()] = Default::default();
        for (index, (shard, pose)) in self.shards.iter().zip(self.poses(frame)).enumerate() {
            let batch = if self.has_cracked(shard, frame) {
                &mut by_colour[index % GLASS.len()]
            } else {
                &mut unbroken
            };
            for ring in &shard.rings {
                batch.push(pose.place(shard, ring).collect::<Vec<Point>>());
            }
        }
        scene.rings(unbroken, UNBROKEN);
        let crack_width = if self.shards.len() > MAX_BOLD_SHARDS { 0.4 } else { 1.1 };
        for (rings, colour) in by_colour.into_iter().zip(GLASS) {
            let style = Style::line(CRACK, crack_width).filled(Role::Paint(colour), 0.85);
            scene.rings(rings, style).named(text::SHARD);
        }
    }

    /// Whether the cracks, which spread out from the impact during their own step, have reached a shard.
    fn has_cracked(&self, shard: &Shard, frame: Frame) -> bool {
        if frame.step != CRACKS_STEP {
            return frame.step > CRACKS_STEP;
        }
        let Flight { bounds, impact, .. } = self.flight;
        let reach = 1.2 * bounds.size().length() * ease(frame.moment);
        frame.moment == 1.0 || shard.pivot.distance(impact) <= reach
    }

    /// Where each shard is. In the last step they rise from where they fell, and are laid out a little apart.
    fn poses(&self, frame: Frame) -> Vec<Pose> {
        let steps_flown = frame.step as f64 + frame.moment - FLIGHT_STEPS.start as f64;
        let seconds = SECONDS_PER_STEP * steps_flown.clamp(0.0, FLIGHT_STEPS.len() as f64);
        if frame.step < FLIGHT_STEPS.end {
            return self.flight.poses(&self.shards, seconds);
        }
        // Once the shards have arrived, it does not matter where they fell, so the flight is not simulated.
        let fallen = self.flight.poses(&self.shards, if frame.moment < 1.0 { seconds } else { 0.0 });
        let t = ease(frame.moment);
        let rising = |(shard, fallen): (&Shard, Pose)| {
            let laid_out = shard.pivot + (shard.pivot - self.flight.impact) * SPREAD;
            Pose { at: fallen.at.towards(laid_out, t), angle: fallen.angle * (1.0 - t) }
        };
        self.shards.iter().zip(fallen).map(rising).collect()
    }
}
