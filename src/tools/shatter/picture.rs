//! The shards in 3D, and where each is at each moment.

use std::f64::consts::TAU;

use super::breaking::{Breaking, CRACKS_STEP, FLIGHT_STEPS, ONE_SHARD_STEP, SITES_STEP};
use super::text;
use crate::generate::shatter::{Shard, Solid};
use crate::geometry::{Point, Vector};
use crate::kit::{Frame, Scene, State, common, orbit};
use crate::random::Random;
use crate::scene::{Facets, Raised, Role, Style, Swatch, ease};
use crate::words::Message;

pub const OUTSIDE: u32 = 0x4f93bd;
pub const INSIDE: u32 = 0xf0d9b0;
/// The picture has room for this many times the mesh's own radius.
const ROOM: f64 = 1.3;
/// Each shard is moved out by this fraction of its distance from the mesh's centre: when it has just cracked, and in the
/// last picture.
const CRACKED: f64 = 0.05;
const LAID_OUT: f64 = 0.38;
/// How far a shard at the impact flies, in radii of the mesh, and how far it turns, in radians.
const THROW: f64 = 1.0;
const SPIN: f64 = 5.0;
/// A face's place in the order of painting is within this distance of its shard's.
const SHARD_ORDER: f64 = 100.0;

const UP: Vector = Vector([0.0, 1.0, 0.0]);

/// How a shard has been moved from its place in the mesh.
#[derive(Clone, Copy, Default)]
struct Pose {
    shift: Vector,
    axis: Vector,
    angle: f64,
}

impl Pose {
    /// Rodrigues' formula turns a position round the pivot.
    fn place(self, shard: &Shard) -> impl Fn(Vector) -> Vector {
        let Point { x: cos, y: sin } = Point::from_angle(self.angle);
        let pivot = Vector(shard.pivot);
        move |at| {
            let arm = at - pivot;
            pivot
                + self.shift
                + arm * cos
                + self.axis.cross(arm) * sin
                + self.axis * (self.axis.dot(arm) * (1.0 - cos))
        }
    }
}

/// The mesh has y up, and z towards the viewer.
pub fn raised(Vector([x, y, z]): Vector) -> Raised {
    Raised(Point::new(x, -z), y)
}

/// The middle of a solid's box, and half of its diagonal.
fn sphere_round(solid: &Solid) -> (Vector, f64) {
    let [min, max] = solid.bounds().map(Vector);
    (min.towards(max, 0.5), (max - min).length() / 2.0)
}

pub fn view_of(solid: &Solid, state: &State) -> Facets {
    let (centre, radius) = sphere_round(solid);
    orbit::facets(state, raised(centre), ROOM * radius)
}

pub fn legend(step: usize) -> Vec<(Swatch, Message)> {
    let lines = [(OUTSIDE, text::OUTER_FACE), (INSIDE, text::INNER_FACE)]
        .map(|(colour, name)| (Swatch::Area(Style::patch(colour)), name.into()));
    lines[..if step < ONE_SHARD_STEP { 1 } else { 2 }].into()
}

impl Breaking {
    pub fn picture(&self, frame: Frame) -> Scene {
        let mut facets = view_of(&self.solid, frame.state);
        if frame.step < ONE_SHARD_STEP {
            self.add_whole(&mut facets);
        } else {
            self.add_shards(&mut facets, frame);
        }
        let t = if frame.step == SITES_STEP { ease(frame.moment) } else { 0.0 };
        let sites = self.sites.iter().filter(|_| frame.step == SITES_STEP);
        let sites =
            Vec::from_iter(sites.map(|&site| facets.project(raised(self.impact.towards(Vector(site), t)))));
        let impact = facets.project(raised(self.impact));
        let mut scene = Scene::default();
        facets.add_to(&mut scene);
        scene.dots(sites, Role::Ink, 3.2).named(common::SITE);
        if frame.step <= SITES_STEP {
            scene.spotlight(impact, Role::Current).named(text::IMPACT);
        }
        scene
    }

    fn add_whole(&self, facets: &mut Facets) {
        for &[a, b, c] in &self.mesh.triangles {
            let triangle = if self.solid.was_inside_out() { [a, c, b] } else { [a, b, c] };
            add_triangle(
                facets,
                triangle.map(|corner| Vector(self.mesh.vertices[corner as usize])),
                OUTSIDE,
                0.0,
            );
        }
    }

    /// Of two Voronoi cells, the one whose site is nearer can never be behind the other. So whole shards are painted in the
    /// order of their sites.
    fn add_shards(&self, facets: &mut Facets, frame: Frame) {
        let poses = self.poses(frame);
        let nearness = |index: usize| {
            facets.nearness(raised(Vector(self.sites[self.shards[index].site]) + poses[index].shift))
        };
        let mut order = Vec::from_iter((0..self.shards.len()).map(|index| (nearness(index), index)));
        order.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (rank, (_, index)) in order.into_iter().enumerate() {
            let shard = &self.shards[index];
            let vertices =
                Vec::from_iter(shard.vertices.iter().copied().map(Vector).map(poses[index].place(shard)));
            for (triangle, source) in shard.triangles.iter().zip(&shard.sources) {
                let colour = if source.is_some() { OUTSIDE } else { INSIDE };
                add_triangle(
                    facets,
                    triangle.map(|corner| vertices[corner as usize]),
                    colour,
                    SHARD_ORDER * rank as f64,
                );
            }
        }
    }

    fn poses(&self, frame: Frame) -> Vec<Pose> {
        let (centre, radius) = sphere_round(&self.solid);
        let t = ease(frame.moment);
        let from_impact = |shard: &Shard| (Vector(shard.pivot) - self.impact).length() / radius;
        // The shard to draw out is the largest of those nearest the impact. It goes to the viewer's right.
        let mut nearest =
            Vec::from_iter(self.shards.iter().filter(|shard| shard.volume < 0.5 * self.solid.volume()));
        nearest.sort_by(|a, b| from_impact(a).total_cmp(&from_impact(b)));
        nearest.truncate((4 * nearest.len() / 5).max(1));
        let example = nearest.into_iter().max_by(|a, b| a.volume.total_cmp(&b.volume));
        let facets = view_of(&self.solid, frame.state);
        let rightness = |axis: [f64; 3]| {
            facets.project(raised(centre + Vector(axis) * radius)).x - facets.project(raised(centre)).x
        };
        let right = Vector([rightness([1.0, 0.0, 0.0]), 0.0, rightness([0.0, 0.0, 1.0])]).unit();
        let flown = ((frame.step as f64 + frame.moment - FLIGHT_STEPS.start as f64)
            / FLIGHT_STEPS.len() as f64)
            .clamp(0.0, 1.0);
        // Shards slow down, as they would in air.
        let flown = flown * (2.0 - flown);
        let mut random = Random::new(frame.state.seed(), "flight");
        let mut pose = |shard: &Shard| {
            let outwards = Vector(shard.pivot) - centre;
            let push = random.between(0.6, 1.2) / (1.0 + 2.0 * from_impact(shard));
            let axis = Vector::on_sphere(random.between(0.0, TAU), random.between(-1.0, 1.0));
            let away = ((Vector(shard.pivot) - self.impact).unit() + outwards.unit() * 1.3).unit();
            let flying = Pose {
                shift: outwards * CRACKED + away * (THROW * radius * push * flown),
                axis,
                angle: SPIN * push * flown,
            };
            match frame.step {
                ONE_SHARD_STEP if example.is_some_and(|example| std::ptr::eq(example, shard)) => {
                    // Its outside turns nearly away from the viewer, which shows its caps.
                    let angle = Point::new(outwards.dot(UP.cross(right)), outwards.dot(right)).angle() - 0.5;
                    Pose { shift: right * ((radius - outwards.dot(right)) * t), axis: UP, angle: angle * t }
                }
                ONE_SHARD_STEP => Pose::default(),
                CRACKS_STEP => Pose { shift: outwards * (CRACKED * t), ..Pose::default() },
                step if FLIGHT_STEPS.contains(&step) => flying,
                _ => Pose {
                    shift: flying.shift.towards(outwards * LAID_OUT, t),
                    axis,
                    angle: flying.angle * (1.0 - t),
                },
            }
        };
        self.shards.iter().map(&mut pose).collect()
    }
}

fn add_triangle(facets: &mut Facets, corners: [Vector; 3], colour: u32, order: f64) {
    let middle = (corners[0] + corners[1] + corners[2]) * (1.0 / 3.0);
    facets.face(&corners.map(raised), colour, order + facets.nearness(raised(middle)));
}
