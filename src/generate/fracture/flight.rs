//! Shards as rigid bodies that fall on a floor. They do not hit each other.

use super::Shard;
use crate::geometry::{Bounds, Moments, Point};
use crate::random::Random;

/// The simulation's time step, in seconds.
const TIME_STEP: f64 = 1.0 / 120.0;
/// The acceleration of gravity. Its unit of length is the shape's size, so all shapes fall alike on screen.
const GRAVITY: f64 = 1.7;
/// The coefficient of restitution: the fraction of its speed with which a corner rebounds from the floor.
const RESTITUTION: f64 = 0.25;
/// The coefficient of friction: the largest sideways impulse, as a fraction of the upward one.
const FRICTION: f64 = 0.8;
/// The fraction of its spin that a shard keeps at each contact, so that it comes to rest.
const SPIN_KEPT: f64 = 0.96;
/// The gap between the shape and the floor, as a fraction of the shape's size.
const DROP: f64 = 0.12;
/// The speed that a blow of strength 0 gives at the impact, in sizes of the shape per second.
const WEAKEST_PUSH: f64 = 0.15;
/// The speed that a blow of strength 1 adds to that.
const PUSH_PER_STRENGTH: f64 = 0.6;
/// How quickly the push weakens with the distance from the impact.
const PUSH_FALLOFF: f64 = 3.0;
/// This is added to the direction away from the impact, so that shards fly in an arc.
const LIFT: Point = Point::new(0.0, 0.5);
/// The fastest spin for a push of 1, in radians per second.
const SPIN_PER_PUSH: f64 = 14.0;
/// The least moment of inertia in a shape of size 1. It keeps a sliver from causing a division by zero.
const LEAST_INERTIA: f64 = 1e-12;

/// Where a shard is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pose {
    /// The position of its pivot.
    pub at: Point,
    /// How far it has turned, in radians.
    pub angle: f64,
}

/// A blow to a shape.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Flight {
    /// The box round the shape.
    pub bounds: Bounds,
    /// Where it is hit.
    pub impact: Point,
    /// How hard, from 0 to 1.
    pub strength: f64,
    /// The seed for the shards' random speeds and spins.
    pub seed: u64,
}

impl Flight {
    /// The height of the floor.
    pub fn floor(&self) -> f64 {
        self.bounds.min.y - DROP * self.bounds.extent()
    }

    /// Each shard's pose, some seconds after the blow.
    pub fn poses(&self, shards: &[Shard], seconds: f64) -> Vec<Pose> {
        let mut random = Random::new(self.seed, "flight");
        shards.iter().map(|shard| self.simulate(shard, seconds, &mut random)).collect()
    }

    /// Follows one shard from the blow, by semi-implicit Euler integration: the velocity changes first,
    /// and the new velocity moves the shard.
    fn simulate(&self, shard: &Shard, seconds: f64, random: &mut Random) -> Pose {
        let gravity = GRAVITY * self.bounds.extent();
        let mut body = self.launch(shard, random);
        let mut time_left = seconds;
        while time_left > 0.0 {
            let step = time_left.min(TIME_STEP);
            body.velocity.y -= gravity * step;
            body.pose.at = body.pose.at + body.velocity * step;
            body.pose.angle += body.spin * step;
            body.collide_with_floor(shard, self.floor());
            time_left -= TIME_STEP;
        }
        body.pose
    }

    /// A shard just after the blow, which pushes it away from the impact.
    fn launch(&self, shard: &Shard, random: &mut Random) -> RigidBody {
        let speed_factor = random.between(0.7, 1.3);
        let spin_factor = random.between(-1.0, 1.0);
        let size = self.bounds.extent();
        let outwards = shard.pivot - self.impact;
        let push_at_impact = WEAKEST_PUSH + PUSH_PER_STRENGTH * self.strength;
        let push = push_at_impact * speed_factor / (1.0 + PUSH_FALLOFF * outwards.length() / size);
        let second_moment = Moments::of(shard.rings.iter().map(Vec::as_slice), shard.pivot).energy;
        RigidBody {
            pose: Pose { at: shard.pivot, angle: 0.0 },
            velocity: (outwards.unit() + LIFT) * (push * size),
            spin: SPIN_PER_PUSH * push * spin_factor,
            inertia: (second_moment / shard.area).max(LEAST_INERTIA * size * size),
        }
    }
}

/// A moving shard. Its mass is taken to be 1, so an impulse is simply a change of velocity.
struct RigidBody {
    pose: Pose,
    velocity: Point,
    /// The angular velocity, in radians per second.
    spin: f64,
    /// The moment of inertia about the pivot.
    inertia: f64,
}

impl RigidBody {
    /// If the shard's lowest corner has sunk into the floor, applies an impulse there and lifts it out.
    fn collide_with_floor(&mut self, shard: &Shard, floor: f64) {
        let outline = self.pose.place(shard, &shard.rings[0]);
        let lowest = outline.min_by(|a, b| a.y.total_cmp(&b.y)).unwrap_or(self.pose.at);
        if lowest.y < floor {
            let arm = lowest - self.pose.at;
            let impulse = self.contact_impulse(arm);
            self.velocity = self.velocity + impulse;
            self.spin = SPIN_KEPT * (self.spin + arm.cross(impulse) / self.inertia);
            self.pose.at.y += floor - lowest.y;
        }
    }

    /// The floor's impulse on a corner that lies at `arm` from the pivot.
    fn contact_impulse(&self, arm: Point) -> Point {
        let corner_velocity = self.velocity + arm.left() * self.spin;
        // An impulse off the centre also turns the shard, so the corner gives way more than the pivot does.
        let bounce = -(1.0 + RESTITUTION) * corner_velocity.y / (1.0 + arm.x * arm.x / self.inertia);
        let stop_sliding = -corner_velocity.x / (1.0 + arm.y * arm.y / self.inertia);
        // The floor can only push, and by Coulomb's law its friction is limited by that push.
        let upwards = bounce.max(0.0);
        Point::new(stop_sliding.clamp(-FRICTION * upwards, FRICTION * upwards), upwards)
    }
}

impl Pose {
    /// Where some points of a shard are in this pose.
    pub fn place<'a>(self, shard: &Shard, points: &'a [Point]) -> impl Iterator<Item = Point> + use<'a> {
        let axis = Point::from_angle(self.angle);
        let pivot = shard.pivot;
        points
            .iter()
            .map(move |&point| self.at + axis * (point.x - pivot.x) + axis.left() * (point.y - pivot.y))
    }
}
