use super::polygon::Filled;
use super::predicates::orient;
use super::{Bounds, Point, corners, outline_of};
use crate::random::Random;

/// A polygon's box is cut into at most this many rows.
const MAX_ROWS: usize = 256;

/// A part of the plane to scatter points in: a box or a filled polygon.
#[derive(Clone, Debug)]
pub struct Region {
    bounds: Bounds,
    triangles: Vec<[Point; 3]>,
    /// For each triangle, the sum of its area and the areas of all before it.
    cumulative_area: Vec<f64>,
    /// A polygon's box is cut into rows of equal height, so that `contains` tests only a few sides. Each row
    /// lists the sides that reach into it, lower end first. A box needs no rows.
    rows: Option<Vec<Vec<[Point; 2]>>>,
}

impl Region {
    /// A box.
    pub fn of_box(bounds: Bounds) -> Self {
        let [a, b, c, d] = bounds.corners();
        Self::new(bounds, vec![[a, b, c], [a, c, d]])
    }

    /// The inside of a polygon, if it has any area.
    pub fn of_polygon(polygon: &Filled) -> Option<Self> {
        let triangles: Vec<[Point; 3]> =
            polygon.triangles.iter().map(|&triangle| corners(&polygon.points, triangle)).collect();
        let mut region = Self::new(Bounds::around(triangles.iter().flatten().copied())?, triangles);
        let outline = outline_of(&polygon.triangles);
        let mut rows = vec![Vec::new(); outline.len().isqrt().min(MAX_ROWS)];
        for [a, b] in outline.into_iter().map(|side| corners(&polygon.points, side)) {
            let side = if a.y < b.y { [a, b] } else { [b, a] };
            let [first, last] = side.map(|end| region.row(end, rows.len()));
            for row in &mut rows[first..=last] {
                row.push(side);
            }
        }
        region.rows = Some(rows);
        Some(region)
    }

    fn new(bounds: Bounds, triangles: Vec<[Point; 3]>) -> Self {
        let cumulative_area = triangles.iter().scan(0.0, |sum, &[a, b, c]| {
            *sum += orient(a, b, c) / 2.0;
            Some(*sum)
        });
        Self { bounds, cumulative_area: cumulative_area.collect(), triangles, rows: None }
    }

    /// The box round it.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Its area.
    pub fn area(&self) -> f64 {
        self.cumulative_area[self.triangles.len() - 1]
    }

    /// Triangles that cover it.
    pub fn triangles(&self) -> &[[Point; 3]] {
        &self.triangles
    }

    /// Whether a point is inside. One on a polygon's boundary may count as either.
    #[inline]
    pub fn contains(&self, p: Point) -> bool {
        // A ray from a point inside crosses the boundary an odd number of times (the even-odd rule).
        let passes_on_the_right =
            |&&[low, high]: &&[Point; 2]| low.y <= p.y && p.y < high.y && orient(low, high, p) > 0.0;
        self.bounds.contains(p)
            && self.rows.as_ref().is_none_or(|rows| {
                rows[self.row(p, rows.len())].iter().filter(passes_on_the_right).count() % 2 == 1
            })
    }

    /// A uniformly random point.
    pub fn anywhere(&self, random: &mut Random) -> Point {
        // A triangle is picked with a chance in proportion to its area.
        let area = random.unit() * self.area();
        let [a, b, c] = self.triangles[self.cumulative_area.partition_point(|&sum| sum < area)];
        let s = random.unit();
        let t = random.unit();
        // These give a point in a parallelogram, and the half outside the triangle is folded back onto it.
        let (s, t) = if s + t > 1.0 { (1.0 - s, 1.0 - t) } else { (s, t) };
        self.bounds.clamp(a + (b - a) * s + (c - a) * t)
    }

    fn row(&self, p: Point, count: usize) -> usize {
        (((p.y - self.bounds.min.y) / self.bounds.size().y * count as f64) as usize).min(count - 1)
    }
}
