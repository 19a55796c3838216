use std::cmp::Ordering;
use std::ops::{Add, Mul, Neg, Sub};

/// A position or a displacement in the plane, with y up.
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[cfg_attr(any(feature = "serde", feature = "tools"), derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Point {
    /// To the right.
    pub x: f64,
    /// Upwards.
    pub y: f64,
}

impl Point {
    /// The point (x, y).
    #[inline]
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The unit vector at an angle in radians, counter-clockwise from the x axis.
    pub fn from_angle(angle: f64) -> Self {
        Self::new(libm::cos(angle), libm::sin(angle))
    }

    /// The direction in radians, from −π to π.
    pub fn angle(self) -> f64 {
        libm::atan2(self.y, self.x)
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The cross product: positive when `other` points to the left of `self`.
    #[inline]
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// The distance from the origin.
    #[inline]
    pub fn length(self) -> f64 {
        // The centre of a sliver's circle can be so far off that the square overflows.
        let length = self.dot(self).sqrt();
        if length.is_finite() { length } else { libm::hypot(self.x, self.y) }
    }

    /// The same direction with length 1. The zero vector stays as it is.
    pub fn unit(self) -> Self {
        let length = self.length();
        if length > 0.0 { self * length.recip() } else { self }
    }

    /// Turned a quarter turn counter-clockwise.
    #[inline]
    pub fn left(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The square of the Euclidean distance.
    #[inline]
    pub fn distance_squared(self, other: Self) -> f64 {
        (self - other).dot(self - other)
    }

    /// The Euclidean distance.
    #[inline]
    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    /// The point a fraction `t` of the way to `other`.
    #[inline]
    pub fn towards(self, other: Self, t: f64) -> Self {
        self + (other - self) * t
    }

    /// The nearest point of the segment from `a` to `b`.
    pub fn nearest_on(self, a: Self, b: Self) -> Self {
        if a == b {
            return a;
        }
        a.towards(b, ((self - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0))
    }

    /// Orders by x and then by y, which on any straight line is an order along it.
    #[inline]
    pub fn cmp_xy(self, other: Self) -> Ordering {
        (self.x, self.y).partial_cmp(&(other.x, other.y)).unwrap_or(Ordering::Equal)
    }

    /// The same point, with 0 for a coordinate that is too small for the predicates to be exact.
    #[inline]
    pub(crate) fn flushed(self) -> Self {
        Self::from(
            [self.x, self.y].map(|value| if value.abs() < super::MIN_COORDINATE { 0.0 } else { value }),
        )
    }

    /// Rounded to the largest power of ten that is at most `grain`, so that it is short when written.
    pub fn rounded(self, grain: f64) -> Self {
        let digits = -libm::floor(libm::log10(grain));
        let power = libm::pow(10.0, digits.abs());
        let round = |value: f64| {
            let rounded =
                if digits > 0.0 { (value * power).round() / power } else { (value / power).round() * power };
            // Adding 0 turns −0 into 0.
            if rounded.is_finite() { rounded + 0.0 } else { value }
        };
        Self::new(round(self.x), round(self.y))
    }

    /// The point as a key of a map. Adding 0 turns −0 into 0.
    pub(crate) fn bits(self) -> [u64; 2] {
        [self.x, self.y].map(|value| (value + 0.0).to_bits())
    }
}

impl From<[f64; 2]> for Point {
    fn from([x, y]: [f64; 2]) -> Self {
        Self::new(x, y)
    }
}

impl Add for Point {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Neg for Point {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}
