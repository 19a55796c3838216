//! Natural-neighbour interpolation (Sibson, 1981).
//!
//! If a place were one more site, its Voronoi cell would take a piece from each cell round it. A neighbour's weight is
//! the area of its piece. The triangles whose circles hold the place are Bowyer–Watson's cavity, and the corners of the
//! pieces are their circumcentres and those of the triangles that would replace them.

use super::Surface;
use crate::geometry::predicates::{in_circle, orient};
use crate::geometry::{Circle, Point, ascending, sides, signed_area};

/// True weights reproduce the place. Beside a sliver, rounding can make them miss it by more than this fraction of
/// the neighbours' distance, and then they are not used.
const MAX_MISS: f64 = 1e-9;

impl Surface {
    /// Each natural neighbour of a place, and the piece that it would lose. There are none outside the hull, on it, on a
    /// break line, or at a point.
    pub fn stolen_areas(&self, at: Point) -> Option<Vec<(u32, Vec<Point>)>> {
        let mut pieces = self.stolen_from(self.locate(at)?, at)?;
        pieces.iter_mut().flat_map(|piece| &mut piece.1).for_each(|corner| *corner = *corner + at);
        Some(pieces)
    }

    pub(super) fn natural_weights(&self, triangle: u32, at: Point) -> Option<Vec<(u32, f64)>> {
        let pieces = self.stolen_from(triangle, at)?;
        let mut weights: Vec<(u32, f64)> =
            pieces.iter().map(|(point, ring)| (*point, signed_area(ring).abs())).collect();
        let whole: f64 = weights.iter().map(|weight| weight.1).sum();
        weights.iter_mut().for_each(|weight| weight.1 /= whole);
        let offsets = weights.iter().map(|&(point, weight)| (self.points[point as usize] - at, weight));
        let miss = offsets.clone().fold(Point::default(), |sum, (offset, weight)| sum + offset * weight);
        let reach = offsets.map(|(offset, _)| offset.length()).fold(0.0, f64::max);
        (whole.is_finite() && miss.length() <= MAX_MISS * reach).then_some(weights)
    }

    /// The pieces' corners are measured from the place, which keeps their digits far from (0, 0).
    fn stolen_from(&self, triangle: u32, at: Point) -> Option<Vec<(u32, Vec<Point>)>> {
        let centre = |corners: [Point; 3]| Circle::through(corners.map(|corner| corner - at)).centre;
        // The walk goes round the cavity, side by side. `ring` gathers the corners round the vertex that it is at.
        let mut pieces: Vec<(u32, Vec<Point>)> = Vec::new();
        let mut ring: Vec<Point> = Vec::new();
        let mut waiting = Vec::from([2, 1, 0].map(|place| (triangle, Some(place))));
        while let Some((triangle, place)) = waiting.pop() {
            ring.push(centre(self.corners_of(triangle)));
            // A triangle without a side is one that the walk comes back through.
            let Some(place) = place else { continue };
            waiting.push((triangle, None));
            let side = sides(self.triangles[triangle as usize])[place];
            let is_in_cavity = |&across: &u32| {
                let [a, b, c] = self.corners_of(across);
                in_circle(a, b, c, at) > 0.0 && self.breaks.binary_search(&ascending(side)).is_err()
            };
            if let Some(across) = self.adjacency[triangle as usize][place].filter(is_in_cavity) {
                let onwards = self.triangles[across as usize].iter().position(|&corner| corner == side[0])?;
                waiting.extend([(across, Some((onwards + 1) % 3)), (across, Some(onwards))]);
                continue;
            }
            let [a, b] = side.map(|end| self.points[end as usize]);
            (orient(a, b, at) > 0.0).then_some(())?;
            let corner = centre([a, b, at]);
            ring.push(corner);
            pieces.push((side[0], std::mem::replace(&mut ring, vec![corner])));
        }
        // The walk began in the middle of the first vertex's piece.
        pieces[0].1.append(&mut ring);
        Some(pieces)
    }
}
