//! Exact arithmetic on integers of any size, for the few decisions and points that rounding would spoil.

use std::cmp::Ordering;
use std::ops::{Add, Sub};

use num_bigint::{BigInt, Sign};

use super::{MIN_COORDINATE, Point};

/// The number of significant bits in an `f64`.
const MANTISSA_BITS: i32 = 53;
/// A quotient is worked out to about this many bits, well beyond a float's, before it is rounded.
const QUOTIENT_BITS: i32 = 80;

/// A point whose coordinates are integers, counted in units of some power of two.
#[derive(Clone)]
pub(super) struct IntegerPoint {
    pub x: BigInt,
    pub y: BigInt,
}

/// Converts points to integers without loss. Every float is an integer times a power of two, so the smallest
/// of those powers serves as a unit for all. Its exponent is returned too.
pub(super) fn to_integers<const N: usize>(points: [Point; N]) -> ([IntegerPoint; N], i32) {
    let split = |value: f64| {
        let (fraction, exponent) = libm::frexp(value);
        let digits = (fraction * (1u64 << MANTISSA_BITS) as f64) as i64;
        // Dropping trailing zeros keeps the integers short. The limit keeps the shift valid for the value 0.
        let zeros = digits.trailing_zeros().min(63);
        (digits >> zeros, exponent - MANTISSA_BITS + zeros as i32)
    };
    let unit = points.iter().flat_map(|p| [split(p.x).1, split(p.y).1]).min().unwrap_or(0);
    let integer = |(digits, exponent): (i64, i32)| BigInt::from(digits) << (exponent - unit);
    (points.map(|p| IntegerPoint { x: integer(split(p.x)), y: integer(split(p.y)) }), unit)
}

// Each operator of `BigInt` is a long function that is copied wherever it is used, which the wasm modules have no room for.

#[inline(never)]
fn sum(a: &BigInt, b: &BigInt) -> BigInt {
    a + b
}

#[inline(never)]
fn difference(a: &BigInt, b: &BigInt) -> BigInt {
    a - b
}

#[inline(never)]
fn product(a: &BigInt, b: &BigInt) -> BigInt {
    a * b
}

impl IntegerPoint {
    #[inline(never)]
    pub fn dot(&self, other: &Self) -> BigInt {
        sum(&product(&self.x, &other.x), &product(&self.y, &other.y))
    }

    #[inline(never)]
    pub fn cross(&self, other: &Self) -> BigInt {
        difference(&product(&self.x, &other.y), &product(&self.y, &other.x))
    }

    /// Turned a quarter turn counter-clockwise.
    #[inline(never)]
    pub fn left(&self) -> Self {
        Self { x: -&self.y, y: self.x.clone() }
    }

    /// The nearest point to `(self + direction * t) * 2^unit` that has floating-point coordinates.
    pub fn along(&self, direction: &Self, t: &Ratio, unit: i32) -> Point {
        let coordinate = |start: &BigInt, step: &BigInt| {
            rounded(sum(&product(start, &t.denominator), &product(step, &t.numerator)), &t.denominator, unit)
        };
        Point::new(coordinate(&self.x, &direction.x), coordinate(&self.y, &direction.y))
    }
}

impl Add for &IntegerPoint {
    type Output = IntegerPoint;
    #[inline(never)]
    fn add(self, other: Self) -> IntegerPoint {
        IntegerPoint { x: sum(&self.x, &other.x), y: sum(&self.y, &other.y) }
    }
}

impl Sub for &IntegerPoint {
    type Output = IntegerPoint;
    #[inline(never)]
    fn sub(self, other: Self) -> IntegerPoint {
        IntegerPoint { x: difference(&self.x, &other.x), y: difference(&self.y, &other.y) }
    }
}

/// A fraction with a positive denominator.
#[derive(Clone)]
pub(super) struct Ratio {
    pub numerator: BigInt,
    pub denominator: BigInt,
}

impl Ratio {
    /// The fraction, or `None` if the denominator is zero.
    #[inline(never)]
    pub fn new(numerator: BigInt, denominator: BigInt) -> Option<Self> {
        match denominator.sign() {
            Sign::Plus => Some(Self { numerator, denominator }),
            Sign::Minus => Some(Self { numerator: -numerator, denominator: -denominator }),
            Sign::NoSign => None,
        }
    }

    #[inline(never)]
    pub fn compare(&self, other: &Self) -> Ordering {
        product(&self.numerator, &other.denominator).cmp(&product(&other.numerator, &self.denominator))
    }
}

/// The float nearest to `numerator / denominator * 2^unit`, or 0 if that is too small for the predicates.
fn rounded(numerator: BigInt, denominator: &BigInt, unit: i32) -> f64 {
    let shift = QUOTIENT_BITS + denominator.bits() as i32 - numerator.bits() as i32;
    let top = numerator.magnitude() << shift.max(0);
    let bottom = denominator.magnitude() << (-shift).max(0);
    let quotient = &top / &bottom;
    // Setting the last bit if there is a remainder (a *sticky bit*) makes it round as the true quotient does.
    let digits = u128::try_from(&quotient).unwrap_or(0) | u128::from(quotient * bottom != top);
    let size = libm::scalbn(digits as f64, unit - shift);
    match numerator.sign() {
        _ if size < MIN_COORDINATE => 0.0,
        Sign::Minus => -size,
        _ => size,
    }
}

/// The sign of the in-circle determinant: 1 if `d` is inside the circle of the counter-clockwise `a`, `b` and `c`.
pub(super) fn in_circle(points: [Point; 4]) -> f64 {
    let ([a, b, c, d], _) = to_integers(points);
    let [u, v, w] = [&a - &d, &b - &d, &c - &d];
    let term = |p: &IntegerPoint, q: &IntegerPoint, r: &IntegerPoint| product(&p.dot(p), &q.cross(r));
    match sum(&sum(&term(&u, &v, &w), &term(&v, &w, &u)), &term(&w, &u, &v)).sign() {
        Sign::Plus => 1.0,
        Sign::Minus => -1.0,
        Sign::NoSign => 0.0,
    }
}

/// Where two lines meet, correctly rounded: all lines through one point give the same answer.
pub(super) fn crossing([a, b]: [Point; 2], [c, d]: [Point; 2]) -> Option<Point> {
    let ([a, b, c, d], unit) = to_integers([a, b, c, d]);
    let ab = &b - &a;
    let cd = &d - &c;
    let t = Ratio::new((&c - &a).cross(&cd), ab.cross(&cd))?;
    Some(a.along(&ab, &t, unit))
}

/// Where the circumcentre of abc lies on the bisector of ab, as the `t` in `(a + b + left(b - a) * t) / 2`.
/// It is `None` if the three points are on one line.
pub(super) fn centre_on_bisector(a: &IntegerPoint, b: &IntegerPoint, c: &IntegerPoint) -> Option<Ratio> {
    Ratio::new((c - a).dot(&(c - b)), (b - a).cross(&(c - a)))
}

/// The centre of a circle, correctly rounded: any three of its points give the same answer.
pub(super) fn circumcentre(corners: [Point; 3]) -> Option<Point> {
    let ([a, b, c], unit) = to_integers(corners);
    Some((&a + &b).along(&(&b - &a).left(), &centre_on_bisector(&a, &b, &c)?, unit - 1))
}

/// The sign of `a + b√c`, where `c` is not negative.
pub(super) fn sign_with_root(a: &BigInt, b: &BigInt, c: &BigInt) -> Ordering {
    let first = a.cmp(&BigInt::ZERO);
    let second = (b * c).cmp(&BigInt::ZERO);
    if first != second.reverse() || first == Ordering::Equal {
        return first.then(second);
    }
    // The two terms have opposite signs, so the one with the larger square decides.
    let larger = (a * a).cmp(&(b * b * c));
    if first == Ordering::Greater { larger } else { larger.reverse() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crossing_is_rounded_as_a_division_is() {
        for (numerator, denominator) in
            [(1.0, 3.0), (-2.0, 7.0), (1e40, 9.0), (5.0, 1e-3), (0.0, 11.0), (0.1, 0.7)]
        {
            let level = [Point::new(0.0, 1.0), Point::new(1.0, 1.0)];
            let found = crossing([Point::default(), Point::new(numerator, denominator)], level);
            assert_eq!(found, Some(Point::new(numerator / denominator, 1.0)));
        }
    }

    #[test]
    fn in_circle_has_the_sign_that_the_robust_crate_gives() {
        let mut random = crate::random::Random::new(1, "in circle");
        for _ in 0..2_000 {
            // Tenths are not exact in binary, so this grid has near ties as well as true ones.
            let points = [(); 4].map(|()| Point::from([(); 2].map(|()| 0.1 * f64::from(random.below(5)))));
            let [a, b, c, d] = points.map(|p| robust::Coord { x: p.x, y: p.y });
            assert_eq!(in_circle(points).partial_cmp(&0.0), robust::incircle(a, b, c, d).partial_cmp(&0.0));
        }
    }

    #[test]
    fn a_sum_with_a_root_has_the_right_sign() {
        for (a, b, c) in (-4..=4).flat_map(|a| (-3..=3).flat_map(move |b| (0..10).map(move |c| (a, b, c)))) {
            let expected = (f64::from(a) + f64::from(b) * f64::from(c).sqrt()).partial_cmp(&0.0);
            assert_eq!(Some(sign_with_root(&a.into(), &b.into(), &c.into())), expected);
        }
    }
}
