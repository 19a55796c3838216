//! Double-double arithmetic (Dekker, 1971): a number is the sum of two floats, and so has about twice the
//! usual precision. It settles nearly cocircular points several times faster than exact arithmetic does.

use std::ops::{Add, Div, Mul, Neg};

use super::Point;

/// The error bound of [`estimate_in_circle`], relative to the magnitude of its terms. The true error is less
/// than 64 u², where u is the unit roundoff, and this is 1,024 u².
const ERROR: f64 = 256.0 * f64::EPSILON * f64::EPSILON;
/// Below this, the low halves could underflow.
const SMALLEST: f64 = 1e-200;
/// Veltkamp's constant, 2²⁷ + 1, which splits a float's 53 bits in half.
const SPLITTER: f64 = 134_217_729.0;

/// The in-circle determinant, if double-double arithmetic is sure of its sign.
pub(super) fn estimate_in_circle(corners: [Point; 3], point: Point) -> Option<f64> {
    let offset = |corner: Point| {
        [DoubleDouble::two_sum(corner.x, -point.x), DoubleDouble::two_sum(corner.y, -point.y)]
    };
    let square = |[x, y]: [DoubleDouble; 2]| x * x + y * y;
    let cross = |u: [DoubleDouble; 2], v: [DoubleDouble; 2]| u[0] * v[1] + -(u[1] * v[0]);
    let u = offset(corners[0]);
    let v = offset(corners[1]);
    let w = offset(corners[2]);
    let uu = square(u);
    let vv = square(v);
    let ww = square(w);
    let determinant = (uu * cross(v, w) + vv * cross(w, u) + ww * cross(u, v)).high;
    let size = uu.high * vv.high + ww.high * (uu.high + vv.high);
    (determinant.abs() > ERROR * size && uu.high.min(vv.high).min(ww.high).min(size) > SMALLEST)
        .then_some(determinant)
}

/// The height of the lowest point of the circle through three counter-clockwise points.
pub(super) fn bottom_of_circle([a, b, c]: [Point; 3]) -> DoubleDouble {
    let [[ux, uy], [vx, vy]] =
        [b, c].map(|p| [DoubleDouble::two_sum(p.x, -a.x), DoubleDouble::two_sum(p.y, -a.y)]);
    let uu = ux * ux + uy * uy;
    let vv = vx * vx + vy * vy;
    let area = ux * vy + -(uy * vx);
    let x = (vy * uu + -(uy * vv)) / (area + area);
    let y = (ux * vv + -(vx * uu)) / (area + area);
    DoubleDouble::from(a.y) + (y + -(x * x + y * y).sqrt())
}

#[derive(Clone, Copy)]
pub(super) struct DoubleDouble {
    pub high: f64,
    low: f64,
}

impl DoubleDouble {
    /// The exact sum of two floats: the rounded sum, and what the rounding lost (Knuth's two-sum).
    #[inline(always)]
    fn two_sum(a: f64, b: f64) -> Self {
        let high = a + b;
        let from_b = high - a;
        Self { high, low: (a - (high - from_b)) + (b - from_b) }
    }

    /// The float's root, mended by one step of Newton's method.
    fn sqrt(self) -> Self {
        let root = Self::from(self.high.sqrt());
        Self::two_sum(root.high, (self + -(root * root)).high / (2.0 * root.high))
    }
}

impl From<f64> for DoubleDouble {
    fn from(high: f64) -> Self {
        Self { high, low: 0.0 }
    }
}

/// Splits a float into two that add up to it. Each has at most 26 bits, so their products are exact.
#[inline(always)]
fn split(value: f64) -> (f64, f64) {
    let scaled = value * SPLITTER;
    let upper = scaled - (scaled - value);
    (upper, value - upper)
}

impl Add for DoubleDouble {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let Self { high, low } = Self::two_sum(self.high, other.high);
        Self::two_sum(high, low + (self.low + other.low))
    }
}

impl Mul for DoubleDouble {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        let high = self.high * other.high;
        let (a, b) = split(self.high);
        let (c, d) = split(other.high);
        // The four products of the halves are exact, so they recover what rounding `high` lost.
        let lost = a * c - high + a * d + b * c + b * d;
        Self { high, low: lost + (self.high * other.low + self.low * other.high) }
    }
}

impl Div for DoubleDouble {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        let quotient = Self::from(self.high / other.high);
        Self::two_sum(quotient.high, (self + -(quotient * other)).high / other.high)
    }
}

impl Neg for DoubleDouble {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self { high: -self.high, low: -self.low }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn it_settles_points_rounded_from_a_circle_as_exact_arithmetic_does_and_leaves_ties_alone() {
        let mut random = Random::new(1, "doubled");
        for _ in 0..20_000 {
            let mut power = |most: u32| 10f64.powi(random.below(2 * most) as i32 - most as i32);
            let radius = power(20);
            let arc = power(3);
            let away = power(3);
            let on_circle =
                |()| (Point::from_angle(1.0 + arc * random.unit()) + Point::new(away, 0.0)) * radius;
            let points = [(); 4].map(on_circle);
            let [a, b, c, d] = points.map(|p| robust::Coord { x: p.x, y: p.y });
            let estimate = estimate_in_circle([points[0], points[1], points[2]], points[3]);
            assert_eq!(estimate.map(f64::signum), Some(robust::incircle(a, b, c, d).signum()), "{points:?}");

            // The corners of any isosceles trapezium are on one circle.
            let [p, q, ..] = points;
            let mirrored = |p: Point| Point::new(-p.x, p.y);
            assert_eq!(estimate_in_circle([p, q, mirrored(p)], mirrored(q)), None, "{points:?}");
        }
    }
}
