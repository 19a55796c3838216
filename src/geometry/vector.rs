//! Positions and directions in space.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Vector(pub [f64; 3]);

impl Vector {
    pub fn dot(self, other: Self) -> f64 {
        let [Self([a, b, c]), Self([x, y, z])] = [self, other];
        a * x + b * y + c * z
    }

    pub fn cross(self, other: Self) -> Self {
        let [Self([a, b, c]), Self([x, y, z])] = [self, other];
        Self([b * z - c * y, c * x - a * z, a * y - b * x])
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The same direction with a length of 1. A vector of no length gives the direction of y.
    pub fn unit(self) -> Self {
        if self.length() > 0.0 { self * self.length().recip() } else { Self([0.0, 1.0, 0.0]) }
    }

    pub fn towards(self, other: Self, t: f64) -> Self {
        self + (other - self) * t
    }

    /// Combines two vectors, one axis at a time.
    pub fn with(self, other: Self, combine: impl Fn(f64, f64) -> f64) -> Self {
        Self(std::array::from_fn(|axis| combine(self.0[axis], other.0[axis])))
    }

    /// The least and the greatest corner of the box round some positions.
    pub fn bounds(positions: impl IntoIterator<Item = Self>) -> [Self; 2] {
        let nothing = [Self([f64::INFINITY; 3]), Self([f64::NEG_INFINITY; 3])];
        positions.into_iter().fold(nothing, |[min, max], at| [min.with(at, f64::min), max.with(at, f64::max)])
    }

    /// A triangle's normal, whose length is twice its area.
    pub fn normal_of([a, b, c]: [Self; 3]) -> Self {
        (b - a).cross(c - a)
    }

    /// The axis along which it is longest.
    pub fn main_axis(self) -> usize {
        (0..3).max_by(|&a, &b| self.0[a].abs().total_cmp(&self.0[b].abs())).unwrap_or(0)
    }

    /// A position on a face that has some normal, in a plane in which the face runs counter-clockwise. One axis is
    /// dropped, so nothing is rounded.
    pub fn flattened(self, normal: Self) -> super::Point {
        let axis = normal.main_axis();
        let across = self.0[(axis + 1) % 3];
        super::Point::new(across * normal.0[axis].signum(), self.0[(axis + 2) % 3]).flushed()
    }

    /// The direction at an angle round the y axis, and at a height from −1 to 1.
    pub fn on_sphere(angle: f64, height: f64) -> Self {
        let level = super::Point::from_angle(angle) * (1.0 - height * height).sqrt();
        Self([level.x, height, level.y])
    }

    /// The position as a key of a map. Adding 0 turns −0 into 0.
    pub fn bits(self) -> [u64; 3] {
        self.0.map(|along| (along + 0.0).to_bits())
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.with(other, |a, b| a + b)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.with(other, |a, b| a - b)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0.map(|along| along * factor))
    }
}
