//! Triangulating points and filling polygons.

use super::position::{checked_points, checked_rings};
use super::{Error, Position};
use crate::geometry::polygon::{self, Filled};
use crate::geometry::{Point, delaunay, sweep};
use crate::sorting::Sorting;

/// A Delaunay triangulation, in the indices of the given points. Half-edge `3 * t + k` is the side of triangle `t`
/// that starts at its corner `k`, as in `delaunator`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Delaunay {
    /// The triangles, each counter-clockwise with y up, in no particular order.
    pub triangles: Vec<[u32; 3]>,
    /// For each half-edge, the same edge in the neighbouring triangle, or [`Delaunay::NONE`] on the hull.
    pub halfedges: Vec<u32>,
    /// The points round the boundary, counter-clockwise. Points that are all on one line come in order along it.
    pub hull: Vec<u32>,
}

impl Delaunay {
    /// The twin of a half-edge on the hull.
    pub const NONE: u32 = u32::MAX;
}

/// The Delaunay triangulation of some points. Of points at one position the first is used, and points on one line
/// have no triangles.
///
/// ```
/// let square = [[0.0, 0.0], [2.0, 0.0], [2.0, 2.0], [0.0, 2.0], [1.0, 1.0]];
/// let delaunay = tessellab::triangulate(square)?;
/// assert_eq!((delaunay.triangles.len(), delaunay.hull), (4, vec![0, 1, 2, 3]));
///
/// let error = tessellab::triangulate([(0.0, 0.0), (f32::NAN, 1.0)]).unwrap_err();
/// assert!(error.to_string().starts_with("point 1: (NaN, 1.0)"));
/// # Ok::<(), tessellab::Error>(())
/// ```
pub fn triangulate(points: impl IntoIterator<Item: Position>) -> Result<Delaunay, Error> {
    checked_points(points).map(delaunay_of)
}

fn delaunay_of(points: Vec<Point>) -> Delaunay {
    let (points, indices, mesh) = delaunay::in_insertion_order(points);
    if mesh.is_flat() {
        let mut hull: Vec<(Point, u32)> = points.into_iter().zip(indices).collect();
        hull.order_by(|a, b| a.0.cmp_xy(b.0).then(a.1.cmp(&b.1)));
        hull.dedup_by_key(|point| point.0);
        return Delaunay { hull: hull.into_iter().map(|point| point.1).collect(), ..Delaunay::default() };
    }
    drop(points);
    let mut hull: Vec<u32> =
        mesh.hull_edges().into_iter().map(|edge| indices[mesh.target(edge) as usize]).collect();
    let lowest = (0..hull.len()).min_by_key(|&place| hull[place]).unwrap_or(0);
    hull.rotate_left(lowest);
    let (triangles, halfedges) = mesh.into_arrays(&indices);
    Delaunay { triangles, halfedges, hull }
}

/// Counter-clockwise triangles that fill a polygon: an outline and then its holes, each running either way. Indices
/// count on from ring to ring. Rings may touch at points, and an invalid polygon is an error.
///
/// The triangles may be thin. [`refine_polygon`](super::refine_polygon) makes good ones, and
/// [`geometry::polygon::fill`](polygon::fill) fills any polygon, valid or not, with Delaunay triangles.
///
/// ```
/// let room = [[0, 0], [8, 0], [8, 6], [0, 6]];
/// let pillar = [[3, 2], [5, 2], [5, 4], [3, 4]];
/// assert_eq!(tessellab::fill_polygon([room, pillar])?.len(), 8);
///
/// let error = tessellab::fill_polygon([[[0, 0], [2, 2], [2, 0], [0, 2]]]).unwrap_err();
/// assert_eq!(error.to_string(), "the polygon is not valid: two edges cross at (1.0, 1.0)");
/// # Ok::<(), tessellab::Error>(())
/// ```
pub fn fill_polygon(
    rings: impl IntoIterator<Item: IntoIterator<Item: Position>>,
) -> Result<Vec<[u32; 3]>, Error> {
    let (points, ring_starts) = checked_rings(rings)?;
    triangles_of(&points, &ring_starts)
}

pub(super) fn triangles_of(points: &[Point], ring_starts: &[u32]) -> Result<Vec<[u32; 3]>, Error> {
    if let Some(swept) = sweep::fill(points, ring_starts) {
        return Ok(swept.triangles);
    }
    // Only the slower way can say what is wrong, if anything is.
    let Filled { points, triangles, flaw, .. } = polygon::fill(points, ring_starts)?;
    match flaw {
        Some((flaw, at)) if !points.is_empty() => {
            Err(Error::InvalidPolygon { flaw, position: at.map(|at| points[at as usize].xy()) })
        }
        _ => Ok(triangles),
    }
}
