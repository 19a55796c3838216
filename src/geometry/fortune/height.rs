//! The sweep's two questions, answered exactly: which event is higher, and which arc is above a site.

use std::cell::OnceCell;
use std::cmp::Ordering;

use num_bigint::BigInt;

use crate::geometry::Point;
use crate::geometry::double_double::{DoubleDouble, bottom_of_circle};
use crate::geometry::exact::{IntegerPoint, sign_with_root, to_integers};
use crate::geometry::predicates::orient;

/// A bound on the relative error of a circle's lowest point, for a triangle that is not thin.
const CIRCLE_ERROR: f64 = 32.0 * f64::EPSILON;
/// Double-double arithmetic multiplies an error by a few times `EPSILON`. This leaves a wide margin.
const DOUBLED_PRECISION: f64 = 1024.0 * f64::EPSILON;
/// A bound on the relative error in comparing the heights of two parabolas.
const PARABOLA_ERROR: f64 = 8.0 * f64::EPSILON;

/// The height of a site, or of the lowest point of a circle.
pub(super) struct Height {
    pub rounded: f64,
    /// The true height is no further than this from the rounded one.
    error: f64,
    /// The circle's points, counter-clockwise, or a site three times.
    corners: [Point; 3],
    /// The height in twice the precision, worked out at the first near tie.
    precise: OnceCell<DoubleDouble>,
}

impl Height {
    pub fn of_site(site: Point) -> Self {
        Self {
            rounded: site.y,
            error: 0.0,
            corners: [site; 3],
            precise: OnceCell::from(DoubleDouble::from(site.y)),
        }
    }

    pub fn of_circle(corners: [Point; 3]) -> Self {
        let [a, b, c] = corners;
        let u = b - a;
        let v = c - a;
        let area = orient(b, c, a);
        let area_terms = (u.x * v.y).abs() + (u.y * v.x).abs();
        // The centre of the circle is at (x, y) from `a`.
        let offset = (u * v.dot(v) - v * u.dot(u)).left();
        let x = offset.x / (2.0 * area);
        let y = offset.y / (2.0 * area);
        let radius = libm::hypot(x, y);
        // With the centre far above, y − radius would lose its digits to cancellation, so it is rearranged.
        let rounded = a.y + if y > 0.0 { -x * (x / (y + radius)) } else { y - radius };
        let size = ((u.x.abs() + u.y.abs()) * v.dot(v) + (v.x.abs() + v.y.abs()) * u.dot(u)) / area;
        // The thinner the triangle, the less of its area survives rounding. An infinite error sends every
        // comparison to exact arithmetic.
        let relative_error = CIRCLE_ERROR * (1.0 + area_terms / area);
        let error = if relative_error < 0.5 {
            relative_error * size + 2.0 * f64::EPSILON * rounded.abs()
        } else {
            f64::INFINITY
        };
        Self { rounded, error, corners, precise: OnceCell::new() }
    }

    /// The order of two heights, if double-double arithmetic is sure of it. Sites that were rounded from one circle
    /// give nothing but near ties, and whole numbers would take ten times as long over them.
    fn compare_precisely(&self, other: &Self) -> Option<Ordering> {
        let [own, others] =
            [self, other].map(|height| *height.precise.get_or_init(|| bottom_of_circle(height.corners)));
        let difference = (own + -others).high;
        let error = self.error + other.error + f64::EPSILON * (own.high.abs() + others.high.abs());
        (difference.abs() > DOUBLED_PRECISION * error).then(|| difference.total_cmp(&0.0))
    }

    fn compare_exactly(&self, other: &Self) -> Ordering {
        let [a, b, c] = self.corners;
        let [d, e, f] = other.corners;
        let ([a, b, c, d, e, f], _) = to_integers([a, b, c, d, e, f]);
        let [n1, q1, d1] = as_root([&a, &b, &c]);
        let [n2, q2, d2] = as_root([&d, &e, &f]);
        // Multiplied by d1·d2, the difference of the heights is whole + √plus − √minus.
        let whole = n1 * &d2 - n2 * &d1;
        let plus = q2 * &d1 * &d1;
        let minus = q1 * &d2 * &d2;
        // Unless whole + √plus is negative, its square can be compared with `minus`, which removes one root.
        match sign_with_root(&whole, &BigInt::from(1), &plus) {
            Ordering::Less => Ordering::Less,
            _ => sign_with_root(&(&whole * &whole + &plus - minus), &(whole * 2), &plus),
        }
    }
}

/// A height exactly, as the integers `[n, q, d]` in `(n − √q) / d`, with `d` positive.
fn as_root([a, b, c]: [&IntegerPoint; 3]) -> [BigInt; 3] {
    let u = b - a;
    let v = c - a;
    let uu = u.dot(&u);
    let vv = v.dot(&v);
    let d: BigInt = u.cross(&v) * 2;
    if d == BigInt::ZERO {
        // The three corners are one site.
        return [a.y.clone(), BigInt::ZERO, BigInt::from(1)];
    }
    let offset = IntegerPoint { x: &v.y * &uu - &u.y * &vv, y: &u.x * &vv - &v.x * &uu };
    [&a.y * &d + &offset.y, offset.dot(&offset), d]
}

impl Ord for Height {
    fn cmp(&self, other: &Self) -> Ordering {
        if (self.rounded - other.rounded).abs() > self.error + other.error {
            return self.rounded.total_cmp(&other.rounded);
        }
        // The page has few sites, and no room for the middle stage.
        let estimate = if cfg!(all(target_arch = "wasm32", feature = "web")) {
            None
        } else {
            self.compare_precisely(other)
        };
        estimate.unwrap_or_else(|| self.compare_exactly(other))
    }
}

impl PartialOrd for Height {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Height {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Height {}

/// Whether a point of the sweep line is left of where the arc of `left` meets that of `right`.
pub(super) fn is_left_of_breakpoint(p: Point, [left, right]: [Point; 2]) -> bool {
    // Two parabolas meet twice, once on each side of the lower site.
    if left.y < right.y && p.x < left.x {
        return true;
    }
    if left.y > right.y && p.x >= right.x {
        return false;
    }
    // Above p, the height of a site's parabola is its squared distance from p over twice its own height above
    // the line. The lower parabola is on the beach line. Cross-multiplying avoids the divisions.
    let first = p.distance_squared(left) * (right.y - p.y);
    let second = p.distance_squared(right) * (left.y - p.y);
    if (first - second).abs() > PARABOLA_ERROR * (first + second) {
        return first < second;
    }
    let ([p, left, right], _) = to_integers([p, left, right]);
    let left = &left - &p;
    let right = &right - &p;
    left.dot(&left) * &right.y < right.dot(&right) * &left.y
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn double_double_arithmetic_settles_circles_rounded_from_one_as_whole_numbers_do() {
        let mut random = Random::new(1, "heights");
        let mut settled = 0;
        for _ in 0..5_000 {
            let radius = 10f64.powi(random.below(40) as i32 - 20);
            let arc = 10f64.powi(-(random.below(6) as i32));
            let start = 7.0 * random.unit();
            let [first, second] = [(); 2].map(|()| {
                let on_circle = |k: f64| Point::from_angle(start + arc * (k + random.unit() / 2.0)) * radius;
                Height::of_circle([0.0, 1.0, 2.0].map(on_circle))
            });
            if let Some(order) = first.compare_precisely(&second) {
                assert_eq!(order, first.compare_exactly(&second), "{:?} {:?}", first.corners, second.corners);
                settled += 1;
            }
            let [a, b, c] = first.corners;
            assert_eq!(first.compare_precisely(&Height::of_circle([b, c, a])), None);
        }
        assert!(settled > 4_900, "{settled}");
    }
}
