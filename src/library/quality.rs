//! Meshes whose triangles are neither thin nor large.

use super::position::{as_arrays, checked_edges, checked_points, checked_rings};
use super::triangles::triangles_of;
use super::{Error, Position};
use crate::geometry::refine::{self as ruppert, MAX_ANGLE, Outline};
use crate::geometry::{Ignore, MAX_POINTS, Point, polygon, ring_sides};

/// What every triangle of a mesh is to meet. The default is an angle of 20°, and any area.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Quality {
    /// The smallest angle in degrees, from 0 to 33. Smaller ones may remain beside a corner of the input under 60°,
    /// and in a gap that is under 1e-39, or under 1e-12 of the largest coordinate.
    pub angle: f64,
    /// The largest area.
    pub area: Option<f64>,
}

impl Default for Quality {
    fn default() -> Self {
        Self::angle(20.0)
    }
}

impl Quality {
    /// No angle is under this many degrees.
    pub fn angle(degrees: f64) -> Self {
        Self { angle: degrees, area: None }
    }

    /// The same, and no area is over this.
    #[must_use]
    pub fn and_area(self, area: f64) -> Self {
        Self { area: Some(area), ..self }
    }
}

/// A refined mesh.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct QualityMesh {
    /// The given points, and after them the new ones.
    pub points: Vec<[f64; 2]>,
    /// The triangles, each counter-clockwise.
    pub triangles: Vec<[u32; 3]>,
    /// The pieces that the given edges and the outline have been split into.
    pub edges: Vec<[u32; 2]>,
}

/// A mesh of the convex hull of some points that has the given edges, split as needed, by Ruppert's algorithm.
///
/// ```
/// use tessellab::Quality;
///
/// let field = [[0, 0], [10, 0], [10, 10], [0, 10], [2, 5], [8, 5]];
/// let mesh = tessellab::refine(field, [[4, 5]], Quality::angle(30.0).and_area(1.0))?;
/// assert!(mesh.triangles.len() >= 100);
/// # Ok::<(), tessellab::Error>(())
/// ```
pub fn refine(
    points: impl IntoIterator<Item: Position>,
    edges: impl IntoIterator<Item = [usize; 2]>,
    quality: Quality,
) -> Result<QualityMesh, Error> {
    let points = checked_points(points)?;
    refined(&points, &checked_edges(edges, points.len())?, Outline::Hull, quality)
}

/// The same for a polygon, which is given as to [`fill_polygon`](super::fill_polygon).
///
/// ```
/// let corridor = [[0, 0], [20, 0], [20, 1], [0, 1]];
/// let mesh = tessellab::refine_polygon([corridor], tessellab::Quality::default())?;
/// assert_eq!((mesh.points.len(), mesh.triangles.len()), (18, 16));
/// # Ok::<(), tessellab::Error>(())
/// ```
pub fn refine_polygon(
    rings: impl IntoIterator<Item: IntoIterator<Item: Position>>,
    quality: Quality,
) -> Result<QualityMesh, Error> {
    let (points, ring_starts) = checked_rings(rings)?;
    triangles_of(&points, &ring_starts)?;
    let sides: Vec<[u32; 2]> =
        polygon::rings(&points, &ring_starts).iter().flat_map(|ring| ring_sides(ring)).collect();
    refined(&points, &sides, Outline::Rings, quality)
}

fn refined(
    points: &[Point],
    edges: &[[u32; 2]],
    outline: Outline,
    quality: Quality,
) -> Result<QualityMesh, Error> {
    let area = quality.area.unwrap_or(f64::INFINITY);
    if !(0.0..=MAX_ANGLE).contains(&quality.angle) {
        return Err(Error::BadArgument { name: "angle", expected: "from 0 to 33 degrees" });
    } else if area.is_nan() || area <= 0.0 {
        return Err(Error::BadArgument { name: "area", expected: "positive" });
    }
    let mesh = ruppert::refine(points, edges, outline, [quality.angle, area], &mut Ignore);
    let mesh = mesh.map_err(|_| Error::TooManyPoints(MAX_POINTS))?;
    Ok(QualityMesh { points: as_arrays(mesh.points), triangles: mesh.triangles, edges: mesh.segments })
}
