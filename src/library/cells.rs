//! Voronoi cells, and Lloyd's relaxation.

use super::position::{as_arrays, checked_bounds, checked_points};
use super::{Error, Position};
use crate::geometry::voronoi::{self, Diagram, Metric};
use crate::geometry::{Ignore, lloyd};

/// The Voronoi cells of some sites, clipped to a box. With `serde`, it is a list of rings.
#[derive(Clone, Debug)]
pub struct Cells {
    diagram: Diagram,
    count: usize,
}

impl Cells {
    /// The number of sites.
    pub fn len(&self) -> usize {
        self.count
    }

    /// Whether there are no sites.
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Each site's cell, in the order of the sites.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[[f64; 2]]> {
        (0..self.count).map(|site| &self[site])
    }

    /// For each site, those that it shares a border with inside the box, in ascending order.
    pub fn neighbours(&self) -> Vec<Vec<u32>> {
        self.diagram.neighbours()
    }
}

impl std::ops::Index<usize> for Cells {
    type Output = [[f64; 2]];

    /// The corners of a site's cell, counter-clockwise. It has none if the site repeats an earlier one, or if no part
    /// of the box is nearest to it.
    fn index(&self, site: usize) -> &Self::Output {
        bytemuck::cast_slice(self.diagram.cell(site).next().unwrap_or_default())
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Cells {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// The part of the box `[xmin, ymin, xmax, ymax]` that is nearest to each site.
///
/// ```
/// let cells = tessellab::cells([[0, 0], [4, 0], [0, 4]], [0.0, 0.0, 6.0, 6.0])?;
/// assert_eq!(cells[0], [[0.0, 0.0], [2.0, 0.0], [2.0, 2.0], [0.0, 2.0]]);
/// # Ok::<(), tessellab::Error>(())
/// ```
pub fn cells(sites: impl IntoIterator<Item: Position>, bounds: [f64; 4]) -> Result<Cells, Error> {
    let sites = checked_points(sites)?;
    Ok(Cells {
        diagram: voronoi::diagram(&sites, checked_bounds(bounds)?, Metric::Euclidean),
        count: sites.len(),
    })
}

/// Spreads sites evenly over the box `[xmin, ymin, xmax, ymax]`. Each iteration moves every site to its cell's centroid.
///
/// ```
/// let spread = tessellab::relax([[1.0, 1.0], [3.0, 1.0]], [0.0, 0.0, 8.0, 2.0], 50)?;
/// assert!((spread[0][0] - 2.0).abs() < 1e-9 && (spread[1][0] - 6.0).abs() < 1e-9);
/// # Ok::<(), tessellab::Error>(())
/// ```
pub fn relax(
    sites: impl IntoIterator<Item: Position>,
    bounds: [f64; 4],
    iterations: usize,
) -> Result<Vec<[f64; 2]>, Error> {
    Ok(as_arrays(lloyd::relax(&checked_points(sites)?, checked_bounds(bounds)?, iterations, &mut Ignore).0))
}
