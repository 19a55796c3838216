//! Ground from heights: a triangulated irregular network (TIN), the height anywhere on it, and its contours.
//!
//! ```
//! use tessellab::generate::terrain::{Interpolation, Surface};
//! use tessellab::geometry::Point;
//!
//! let points = [[0.0, 0.0], [4.0, 0.0], [4.0, 4.0], [0.0, 4.0], [2.0, 2.0]].map(Point::from);
//! let pyramid = Surface::new(&points, &[0.0, 0.0, 0.0, 0.0, 10.0], &[])?;
//!
//! assert_eq!(pyramid.height_at(Point::new(1.0, 2.0), Interpolation::Linear), Some(5.0));
//! assert_eq!(pyramid.contours(4.0)?.len(), 2);
//! # Ok::<(), tessellab::generate::terrain::TerrainError>(())
//! ```

mod contours;
mod greedy;
mod natural;

pub use contours::Contour;
#[cfg(feature = "tools")]
pub(crate) use greedy::{Insertion, simplify_with};
pub use greedy::{MAX_GRID_SIDE, Simplified, simplify};

use crate::geometry::constrained;
use crate::geometry::predicates::orient;
use crate::geometry::{
    Bounds, BoxTree, MAX_COORDINATE, MAX_POINTS, Point, Triangle, adjacency, corners, sides,
};

/// A triangle that is thinner than this fraction of its length has an area that is mostly rounding.
const SLIVER: f64 = 1e-8;

/// Why there is no terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TerrainError {
    /// There is not one height for each point or pixel.
    WrongCount,
    /// The point or pixel with this index has a coordinate or a height that is not finite, or is beyond 1e60.
    BadPoint(usize),
    /// The break line with this index names a point that does not exist.
    BadLine(usize),
    /// A grid is narrower than 2, or wider than [`MAX_GRID_SIDE`].
    BadSize,
    /// An interval is not positive, or an error is negative.
    BadTolerance,
    /// The result would have more than [`MAX_POINTS`] points.
    TooManyPoints,
}

impl std::fmt::Display for TerrainError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::WrongCount => f.write_str("there must be one height for each point or pixel"),
            Self::BadPoint(index) => {
                write!(f, "point {index} has a coordinate or a height that is not usable")
            }
            Self::BadLine(index) => write!(f, "break line {index} names a point that does not exist"),
            Self::BadSize => write!(f, "a grid's sides must be from 2 to {MAX_GRID_SIDE} pixels"),
            Self::BadTolerance => {
                f.write_str("an interval must be positive, and an error must not be negative")
            }
            Self::TooManyPoints => write!(f, "there would be more points than the limit of {MAX_POINTS}"),
        }
    }
}

impl std::error::Error for TerrainError {}

/// How the height between the points is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Interpolation {
    /// On the flat triangle that a place is in.
    Linear,
    /// From its natural neighbours (Sibson, 1981), which has no creases but along break lines.
    Natural,
}

/// Triangles between points that have heights.
#[derive(Clone, Debug)]
pub struct Surface {
    points: Vec<Point>,
    heights: Vec<f64>,
    triangles: Vec<Triangle>,
    adjacency: Vec<[Option<u32>; 3]>,
    /// The edges along break lines, sorted, each with its lower end first.
    breaks: Vec<[u32; 2]>,
    tree: BoxTree,
}

impl Surface {
    /// The Delaunay triangulation of some points, with an edge along each break line, such as a ridge or a stream. Of
    /// points at one place the first counts. Where break lines cross there is a new point, at their mean height.
    pub fn new(points: &[Point], heights: &[f64], break_lines: &[[u32; 2]]) -> Result<Self, TerrainError> {
        let is_usable = |(at, height): (&Point, &f64)| {
            [at.x, at.y, *height].iter().all(|value| value.abs() <= MAX_COORDINATE)
        };
        if points.len() != heights.len() {
            return Err(TerrainError::WrongCount);
        }
        if let Some(index) = points.iter().zip(heights).position(|point| !is_usable(point)) {
            return Err(TerrainError::BadPoint(index));
        }
        if let Some(index) =
            break_lines.iter().position(|ends| ends.iter().any(|&end| end as usize >= points.len()))
        {
            return Err(TerrainError::BadLine(index));
        }
        let points: Vec<Point> = points.iter().map(|point| point.flushed()).collect();
        let mesh = constrained::triangulate(&points, break_lines).map_err(|_| TerrainError::TooManyPoints)?;
        let mut heights = heights.to_vec();
        heights.extend(heights_on_lines(&mesh.points[points.len()..], &points, &heights, break_lines));
        Ok(Self {
            breaks: mesh.kept,
            ..Self::of_triangles(mesh.points, heights, mesh.triangulation.triangles())
        })
    }

    /// The triangles must be counter-clockwise and Delaunay.
    pub(crate) fn of_triangles(points: Vec<Point>, heights: Vec<f64>, triangles: Vec<Triangle>) -> Self {
        let tree = BoxTree::of_shapes(triangles.iter().map(|&triangle| corners(&points, triangle)));
        Self { adjacency: adjacency(&triangles), breaks: Vec::new(), tree, points, heights, triangles }
    }

    /// The given points, and then those where break lines cross.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The height of each point.
    pub fn heights(&self) -> &[f64] {
        &self.heights
    }

    /// The triangles, counter-clockwise.
    pub fn triangles(&self) -> &[Triangle] {
        &self.triangles
    }

    /// The height at a place, if that is within the hull.
    pub fn height_at(&self, at: Point, interpolation: Interpolation) -> Option<f64> {
        let weights = self.weights(at, interpolation)?;
        Some(weights.into_iter().map(|(point, weight)| weight * self.heights[point as usize]).sum())
    }

    /// The points that the height at a place is taken from, and the share of each. The shares add up to 1.
    pub fn weights(&self, at: Point, interpolation: Interpolation) -> Option<Vec<(u32, f64)>> {
        let triangle = self.locate(at)?;
        let natural = (interpolation == Interpolation::Natural).then(|| self.natural_weights(triangle, at));
        Some(natural.flatten().unwrap_or_else(|| self.linear_weights(triangle, at).into()))
    }

    /// The height at a place. Outside the hull it is that of the hull's nearest point.
    pub fn height_near(&self, at: Point, interpolation: Interpolation) -> Option<f64> {
        self.height_at(at, interpolation).or_else(|| {
            let on_side = |ends: [u32; 2]| {
                on_line(at, corners(&self.points, ends), ends.map(|end| self.heights[end as usize]))
            };
            let nearest_in = |triangle: u32| {
                sides(self.triangles[triangle as usize])
                    .map(on_side)
                    .into_iter()
                    .min_by(|a, b| a.0.total_cmp(&b.0))
            };
            let triangle = self
                .tree
                .nearest(at, |triangle| nearest_in(triangle).map_or(f64::INFINITY, |near| near.0))?;
            nearest_in(triangle).map(|(_, height)| height)
        })
    }

    fn corners_of(&self, triangle: u32) -> [Point; 3] {
        corners(&self.points, self.triangles[triangle as usize])
    }

    fn locate(&self, at: Point) -> Option<u32> {
        let holds = |triangle: u32| {
            sides(self.corners_of(triangle)).into_iter().all(|[a, b]| orient(a, b, at) >= 0.0)
        };
        self.tree.find(Bounds { min: at, max: at }, holds)
    }

    /// Barycentric coordinates: a corner's share is that of the triangle between the place and the opposite side.
    fn linear_weights(&self, triangle: u32, at: Point) -> [(u32, f64); 3] {
        let [a, b, c] = self.corners_of(triangle);
        let mut areas = [orient(b, c, at), orient(c, a, at), orient(a, b, at)];
        let opposite = [[b, c], [c, a], [a, b]];
        if opposite.iter().any(|&[from, to]| orient(a, b, c) < SLIVER * from.distance_squared(to)) {
            // In a sliver the place counts as on the nearest side.
            let nearest = opposite.map(|[from, to]| at.nearest_on(from, to));
            let gap = |side: &usize| nearest[*side].distance(at);
            let side = (0..3).min_by(|i, j| gap(i).total_cmp(&gap(j))).unwrap_or(0);
            areas[side] = 0.0;
            areas[(side + 1) % 3] = nearest[side].distance(opposite[side][1]);
            areas[(side + 2) % 3] = nearest[side].distance(opposite[side][0]);
        }
        let whole: f64 = areas.iter().sum();
        std::array::from_fn(|k| (self.triangles[triangle as usize][k], areas[k] / whole))
    }
}

/// How far a place is from a sloping line, and the line's height where it is nearest.
fn on_line(at: Point, [a, b]: [Point; 2], [from, to]: [f64; 2]) -> (f64, f64) {
    let nearest = at.nearest_on(a, b);
    (nearest.distance(at), from + (to - from) * (nearest.distance(a) / a.distance(b).max(f64::MIN_POSITIVE)))
}

/// For each crossing, the mean height of the two break lines that are nearest to it.
fn heights_on_lines(crossings: &[Point], points: &[Point], heights: &[f64], lines: &[[u32; 2]]) -> Vec<f64> {
    let tree = BoxTree::of_shapes(lines.iter().map(|&ends| corners(points, ends)));
    let height = |&at: &Point| {
        let on = |line: u32| {
            let ends = lines[line as usize];
            on_line(at, corners(points, ends), ends.map(|end| heights[end as usize]))
        };
        let first = tree.nearest(at, |line| on(line).0).unwrap_or(0);
        let [a, b] = corners(points, lines[first as usize]);
        // A line that is given twice does not cross itself.
        let is_along =
            |line: u32| corners(points, lines[line as usize]).iter().all(|&end| orient(a, b, end) == 0.0);
        let second = tree.nearest(at, |line| if is_along(line) { f64::INFINITY } else { on(line).0 });
        on(first).1.midpoint(on(second.unwrap_or(first)).1)
    };
    crossings.iter().map(height).collect()
}
