//! The user's points, and the checks that they pass on their way in.

use super::Error;
use crate::geometry::{Bounds, MAX_COORDINATE, MIN_COORDINATE, Point};

/// Six half-edges for each of this many points can still be numbered in 31 bits.
pub(super) const MAX_INPUT: usize = 350_000_000;

/// A point in the plane. Arrays and pairs of `f64`, `f32` or `i32` are points, and so are the types of `mint` and
/// `glam` with the features of those names.
///
/// ```
/// struct Town { east: f64, north: f64 }
///
/// impl tessellab::Position for Town {
///     fn xy(&self) -> [f64; 2] {
///         [self.east, self.north]
///     }
/// }
///
/// let towns = [(0.0, 0.0), (4.0, 0.0), (0.0, 3.0)].map(|(east, north)| Town { east, north });
/// assert_eq!(tessellab::triangulate(&towns)?.triangles.len(), 1);
/// # Ok::<(), tessellab::Error>(())
/// ```
pub trait Position {
    /// Its x and y.
    fn xy(&self) -> [f64; 2];
}

impl<T: Position + ?Sized> Position for &T {
    #[inline]
    fn xy(&self) -> [f64; 2] {
        T::xy(self)
    }
}

macro_rules! positions {
    ($($type:ty: |$point:ident| $x:expr, $y:expr;)*) => {$(
        impl Position for $type {
            #[inline]
            fn xy(&self) -> [f64; 2] {
                let $point = self;
                [$x, $y].map(f64::from)
            }
        }
    )*};
}

macro_rules! positions_of {
    ($($number:ty),*) => {$(
        positions! {
            [$number; 2]: |p| p[0], p[1];
            ($number, $number): |p| p.0, p.1;
        }
        #[cfg(feature = "mint")]
        positions! {
            mint::Point2<$number>: |p| p.x, p.y;
            mint::Vector2<$number>: |p| p.x, p.y;
        }
    )*};
}

positions_of!(f64, f32, i32);
positions!(Point: |p| p.x, p.y;);
#[cfg(feature = "glam")]
positions! {
    glam::Vec2: |p| p.x, p.y;
    glam::DVec2: |p| p.x, p.y;
    glam::IVec2: |p| p.x, p.y;
}

#[inline]
fn is_in_range(point: Point) -> bool {
    let fits =
        |value: f64| (value == 0.0) | ((MIN_COORDINATE <= value.abs()) & (value.abs() <= MAX_COORDINATE));
    fits(point.x) & fits(point.y)
}

#[inline]
pub(super) fn checked_point(position: impl Position) -> Result<Point, Error> {
    let position = position.xy();
    Some(Point::from(position))
        .filter(|&point| is_in_range(point))
        .ok_or(Error::BadPoint { index: None, position })
}

pub(super) fn checked_points(positions: impl IntoIterator<Item: Position>) -> Result<Vec<Point>, Error> {
    let points: Vec<Point> = positions.into_iter().map(|position| position.xy().into()).collect();
    check_all(&points).map(|()| points)
}

fn check_all(points: &[Point]) -> Result<(), Error> {
    match points.iter().position(|&point| !is_in_range(point)) {
        Some(index) => Err(Error::BadPoint { index: Some(index), position: points[index].xy() }),
        None if points.len() > MAX_INPUT => Err(Error::TooManyPoints(MAX_INPUT)),
        None => Ok(()),
    }
}

/// The points of all the rings, and where each ring after the first starts.
pub(super) fn checked_rings(
    rings: impl IntoIterator<Item: IntoIterator<Item: Position>>,
) -> Result<(Vec<Point>, Vec<u32>), Error> {
    let mut points = Vec::new();
    let mut starts = Vec::new();
    for (place, ring) in rings.into_iter().enumerate() {
        starts.extend((place > 0).then_some(points.len() as u32));
        points.extend(ring.into_iter().map(|position| Point::from(position.xy())));
    }
    check_all(&points).map(|()| (points, starts))
}

pub(super) fn checked_edges(
    edges: impl IntoIterator<Item = [usize; 2]>,
    count: usize,
) -> Result<Vec<[u32; 2]>, Error> {
    let checked = |(index, ends): (usize, [usize; 2])| match ends.into_iter().find(|&point| point >= count) {
        Some(point) => Err(Error::BadEdge { index, point }),
        None => Ok(ends.map(|end| end as u32)),
    };
    edges.into_iter().enumerate().map(checked).collect()
}

pub(super) fn checked_bounds([xmin, ymin, xmax, ymax]: [f64; 4]) -> Result<Bounds, Error> {
    let bounds = Bounds::new(xmin, ymin, xmax, ymax);
    let is_good = is_in_range(bounds.min) && is_in_range(bounds.max) && xmin < xmax && ymin < ymax;
    let expected = "[xmin, ymin, xmax, ymax], each a usable coordinate, with xmin < xmax and ymin < ymax";
    is_good.then_some(bounds).ok_or(Error::BadArgument { name: "bounds", expected })
}

pub(super) fn as_arrays(points: Vec<Point>) -> Vec<[f64; 2]> {
    bytemuck::allocation::cast_vec(points)
}
