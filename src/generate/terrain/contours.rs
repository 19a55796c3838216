//! Contour lines, traced from triangle to triangle.
//!
//! A vertex at exactly a contour's height counts as above it. Every triangle is then entered by one side and left by
//! another, or not at all. So contours may touch at such a vertex, but never cross or branch.

use super::{Surface, TerrainError};
use crate::geometry::{MAX_POINTS, Point, sides};

/// A line of equal height, with the higher ground on its left. It ends on its first point, or else both its ends are on
/// the hull.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contour {
    /// Its height.
    pub height: f64,
    /// Its corners.
    pub points: Vec<Point>,
}

/// Levels are numbered by a double, which counts exactly up to about here.
const MAX_LEVEL: f64 = 1e15;

impl Surface {
    /// The contours at every multiple of an interval, from the lowest to the highest.
    pub fn contours(&self, interval: f64) -> Result<Vec<Contour>, TerrainError> {
        if !(interval > 0.0 && interval.is_finite()) {
            return Err(TerrainError::BadTolerance);
        }
        let mut tracer = Tracer::new(self, interval).ok_or(TerrainError::TooManyPoints)?;
        let mut contours = Vec::new();
        // Those that start on the hull come first, so that all the rest are closed.
        for starts_on_hull in [true, false] {
            for triangle in 0..self.triangles.len() {
                for level in tracer.levels_in(triangle) {
                    let entry = tracer.entry(triangle, level);
                    if !starts_on_hull || self.adjacency[triangle][entry].is_none() {
                        contours.extend(tracer.trace(triangle, level));
                    }
                }
            }
        }
        contours.sort_by(|a, b| a.height.total_cmp(&b.height));
        Ok(contours)
    }
}

struct Tracer<'a> {
    surface: &'a Surface,
    interval: f64,
    /// For each vertex, the highest level that it is not below.
    bands: Vec<i64>,
    /// Whether each level has been traced through each triangle that it passes.
    is_traced: Vec<bool>,
    /// Where each triangle's levels start in that list.
    starts: Vec<usize>,
}

impl<'a> Tracer<'a> {
    /// There is none if the contours would have too many points.
    fn new(surface: &'a Surface, interval: f64) -> Option<Self> {
        let mut tracer =
            Self { surface, interval, bands: Vec::new(), is_traced: Vec::new(), starts: Vec::new() };
        for &height in &surface.heights {
            let near = Some((height / interval).round()).filter(|near| near.abs() < MAX_LEVEL)? as i64;
            tracer.bands.push(near - i64::from(tracer.height_of(near) > height));
        }
        let mut count = 0;
        for triangle in 0..surface.triangles.len() {
            tracer.starts.push(count as usize);
            let levels = tracer.levels_in(triangle);
            count = Some(count + (levels.end - levels.start)).filter(|&count| count <= MAX_POINTS as i64)?;
        }
        tracer.is_traced = vec![false; count as usize];
        Some(tracer)
    }

    /// Dividing by 10 gives 0.3 where multiplying by 0.1 would give 0.30000000000000004.
    fn height_of(&self, level: i64) -> f64 {
        let per_unit = self.interval.recip();
        if per_unit.fract() == 0.0 { level as f64 / per_unit } else { level as f64 * self.interval }
    }

    fn levels_in(&self, triangle: usize) -> std::ops::Range<i64> {
        let [a, b, c] = self.surface.triangles[triangle].map(|vertex| self.bands[vertex as usize]);
        a.min(b).min(c) + 1..a.max(b).max(c) + 1
    }

    /// The place of the side that runs downhill across a level, if `is_downhill`, or else of the one that runs uphill.
    fn side_across(&self, triangle: usize, level: i64, is_downhill: bool) -> usize {
        let crosses = |side: &[u32; 2]| {
            side.map(|end| self.bands[end as usize] >= level) == [is_downhill, !is_downhill]
        };
        sides(self.surface.triangles[triangle]).iter().position(crosses).unwrap_or(0)
    }

    fn entry(&self, triangle: usize, level: i64) -> usize {
        self.side_across(triangle, level, true)
    }

    /// Follows a level from a triangle, unless that has been done. A peak that only touches the level gives nothing.
    fn trace(&mut self, first: usize, level: i64) -> Option<Contour> {
        let height = self.height_of(level);
        let mut points = Vec::new();
        let mut next = Some(first);
        while let Some(triangle) = next {
            let slot = self.starts[triangle] + (level - self.levels_in(triangle).start) as usize;
            if std::mem::replace(&mut self.is_traced[slot], true) {
                break;
            }
            let sides = sides(self.surface.triangles[triangle]);
            if points.is_empty() {
                points.push(self.crossing(sides[self.entry(triangle, level)], height));
            }
            let exit = self.side_across(triangle, level, false);
            let [below, above] = sides[exit];
            points.push(self.crossing([above, below], height));
            next = self.surface.adjacency[triangle][exit].map(|across| across as usize);
        }
        points.dedup();
        (points.len() > 1).then_some(Contour { height, points })
    }

    /// It is measured from the higher end, so both triangles at a side get the same point.
    fn crossing(&self, ends: [u32; 2], height: f64) -> Point {
        let [above, below] =
            ends.map(|end| (self.surface.points[end as usize], self.surface.heights[end as usize]));
        above.0.towards(below.0, (above.1 - height) / (above.1 - below.1))
    }
}
