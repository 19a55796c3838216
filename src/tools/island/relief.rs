//! The island in three dimensions, as the hill shading and the exported mesh see it.

use crate::generate::island::Island;
use crate::geometry::Point;

/// The height of the highest peak, in the map's units.
pub const PEAK: f64 = 110.0;
/// These two keep the fit solvable for a cell whose neighbours lie on one line, or that has none.
const DAMPING: f64 = 1e-9;
const MIN_DETERMINANT: f64 = 1e-18;

/// The unit normal of a cell's ground, as east, north and up. It is that of the least-squares plane through the
/// cell's neighbours, with the sea counted as level.
pub fn normal(island: &Island, cell: usize) -> [f64; 3] {
    let above_sea = |cell: usize| island.elevation[cell].max(0.0);
    // These sums make the normal equations: [[xx, xy], [xy, yy]] · slope = rise.
    let mut xx = DAMPING;
    let mut xy = 0.0;
    let mut yy = DAMPING;
    let mut rise = Point::default();
    for &neighbour in &island.neighbours[cell] {
        let offset = island.points[neighbour as usize] - island.points[cell];
        xx += offset.x * offset.x;
        xy += offset.x * offset.y;
        yy += offset.y * offset.y;
        rise = rise + offset * (PEAK * (above_sea(neighbour as usize) - above_sea(cell)));
    }
    let determinant = f64::max(xx * yy - xy * xy, MIN_DETERMINANT);
    let slope = Point::new(yy * rise.x - xy * rise.y, xx * rise.y - xy * rise.x) * determinant.recip();
    let length = (1.0 + slope.dot(slope)).sqrt();
    [-slope.x, -slope.y, 1.0].map(|component| component / length)
}
