use std::hint::select_unpredictable;

use super::Point;
use super::predicates::orient;

/// A circle. Its numbers are rounded: draw and measure with it, but decide with the predicates.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Circle {
    /// The centre.
    pub centre: Point,
    /// The radius.
    pub radius: f64,
}

impl Circle {
    /// The circle through three points that are not on one line.
    ///
    /// ```
    /// use tessellab::geometry::{Circle, Point};
    ///
    /// let circle = Circle::through([Point::new(0.0, 2.0), Point::new(4.0, 0.0), Point::new(8.0, 2.0)]);
    /// assert_eq!((circle.centre, circle.radius), (Point::new(4.0, 5.0), 5.0));
    /// ```
    #[inline]
    pub fn through(corners: [Point; 3]) -> Self {
        let (corner, offset) = centre_from_a_corner(corners);
        Self { centre: corner + offset, radius: offset.length() }
    }

    /// The centre of the circle through three points, without the cost of the radius.
    #[inline(always)]
    pub(super) fn centre_of(corners: [Point; 3]) -> Point {
        let (corner, offset) = centre_from_a_corner(corners);
        corner + offset
    }
}

/// A corner, and the offset from it to the circumcentre. Working from a corner keeps the precision when the
/// triangle is far from the origin. The one opposite the longest side loses least in a thin triangle.
#[inline(always)]
fn centre_from_a_corner([a, b, c]: [Point; 3]) -> (Point, Point) {
    let [ab, bc, ca] = [a.distance_squared(b), b.distance_squared(c), c.distance_squared(a)];
    // Which side is longest cannot be predicted, so the corners are rotated without a branch.
    let from_a = (bc >= ab) & (bc >= ca);
    let from_b = ca >= ab;
    let pick =
        |a: Point, b: Point, c: Point| select_unpredictable(from_a, a, select_unpredictable(from_b, b, c));
    let [a, b, c] = [pick(a, b, c), pick(b, c, a), pick(c, a, b)];
    let u = b - a;
    let v = c - a;
    let offset = (u * v.dot(v) - v * u.dot(u)).left();
    let denominator = 2.0 * orient(b, c, a);
    (a, Point::new(offset.x / denominator, offset.y / denominator))
}
