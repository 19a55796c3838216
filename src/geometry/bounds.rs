use super::Point;

/// An axis-aligned box.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(any(feature = "serde", feature = "tools"), derive(serde::Serialize, serde::Deserialize))]
pub struct Bounds {
    /// The corner with the least x and y.
    pub min: Point,
    /// The corner with the greatest x and y.
    pub max: Point,
}

impl Bounds {
    /// The box from (xmin, ymin) to (xmax, ymax).
    pub const fn new(xmin: f64, ymin: f64, xmax: f64, ymax: f64) -> Self {
        Self { min: Point::new(xmin, ymin), max: Point::new(xmax, ymax) }
    }

    /// The smallest box that holds all the points, if there are any.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        let mut points = points.into_iter();
        let first = points.next()?;
        Some(points.fold(Self { min: first, max: first }, Self::including))
    }

    /// The smallest box that holds a segment.
    pub fn of_segment(a: Point, b: Point) -> Self {
        Self { min: a, max: a }.including(b)
    }

    /// Grown just enough to hold a point.
    #[inline]
    pub fn including(self, p: Point) -> Self {
        // Plain comparisons are used because `f64::min` must handle NaN, which costs a function call in wasm.
        let least = |held: f64, new: f64| if new < held { new } else { held };
        let greatest = |held: f64, new: f64| if new > held { new } else { held };
        Self::new(
            least(self.min.x, p.x),
            least(self.min.y, p.y),
            greatest(self.max.x, p.x),
            greatest(self.max.y, p.y),
        )
    }

    /// Grown by a margin on every side.
    pub fn grown(self, margin: f64) -> Self {
        let margin = Point::new(margin, margin);
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The width and the height.
    #[inline]
    pub fn size(self) -> Point {
        self.max - self.min
    }

    /// The longer of the width and the height.
    pub fn extent(self) -> f64 {
        self.size().x.max(self.size().y)
    }

    /// The largest absolute value of any coordinate in the box, which sets how finely its points are rounded.
    pub fn magnitude(self) -> f64 {
        self.max.x.max(self.max.y).max(-self.min.x).max(-self.min.y)
    }

    /// The width times the height.
    pub fn area(self) -> f64 {
        self.size().x * self.size().y
    }

    /// The middle.
    pub fn centre(self) -> Point {
        self.min.towards(self.max, 0.5)
    }

    /// Whether a point is inside or on the boundary.
    #[inline]
    pub fn contains(self, p: Point) -> bool {
        self.min.x <= p.x && p.x <= self.max.x && self.min.y <= p.y && p.y <= self.max.y
    }

    /// Whether two boxes share any point.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    /// The nearest point of the box.
    #[inline]
    pub fn clamp(self, p: Point) -> Point {
        Point::new(p.x.max(self.min.x).min(self.max.x), p.y.max(self.min.y).min(self.max.y))
    }

    /// The corners, counter-clockwise from `min`.
    pub fn corners(self) -> [Point; 4] {
        [self.min, Point::new(self.max.x, self.min.y), self.max, Point::new(self.min.x, self.max.y)]
    }
}
