//! One site's parabola, and the parts of its cell that lie above it.

use crate::geometry::{Point, clip, ring_sides};

/// A parabola is drawn as this many chords.
const CHORDS: usize = 64;
/// A border is not drawn until more than this fraction of it is settled.
const MIN_SETTLED_FRACTION: f64 = 1e-6;

/// The points that are as far from a site as from the sweep line below it.
#[derive(Clone, Copy)]
pub struct Parabola {
    pub site: Point,
    /// How far the line is below the site.
    pub depth: f64,
}

impl Parabola {
    /// A point's squared distance to the site, less that to the line. It is positive below the parabola,
    /// where nothing is settled.
    fn excess(self, point: Point) -> f64 {
        let offset = point - self.site;
        offset.x * offset.x - self.depth * (2.0 * offset.y + self.depth)
    }

    /// The settled part of a convex cell, and the chords of the beach line that bound it.
    pub fn clip_cell(self, cell: &[Point]) -> (Vec<Point>, Vec<[Point; 2]>) {
        if cell.iter().all(|&corner| self.excess(corner) <= 0.0) {
            return (cell.to_vec(), Vec::new());
        }
        // The chords cover only the stretch that can meet the cell. Its limits are measured from the site.
        let offsets = || cell.iter().map(|&corner| corner - self.site);
        let top = offsets().map(|offset| offset.y).fold(0.0, f64::max);
        let half_width = (self.depth * (2.0 * top + self.depth)).sqrt();
        let left = offsets().map(|offset| offset.x).fold(half_width, f64::min).max(-half_width);
        let right = offsets().map(|offset| offset.x).fold(-half_width, f64::max).min(half_width);
        let meets_cell = left < right;
        let sample = |k: usize| {
            let x = left + (right - left) * k as f64 / CHORDS as f64;
            self.site + Point::new(x, (x * x / self.depth - self.depth) / 2.0)
        };
        let inside_cell = |shape: Vec<Point>| {
            ring_sides(cell).fold(shape, |shape, [a, b]| clip::ring_by(&shape, |p| (p - a).cross(b - a)))
        };
        let chords = (0..CHORDS).filter(|_| meets_cell).filter_map(|k| {
            let chord = inside_cell(vec![sample(k), sample(k + 1)]);
            Some([
                chord.iter().copied().min_by(|a, b| a.cmp_xy(*b))?,
                chord.iter().copied().max_by(|a, b| a.cmp_xy(*b))?,
            ])
        });
        // Two corners above the cell close the parabola into a ring.
        let lid = [right, left].map(|x| self.site + Point::new(x, top + self.depth));
        let above_parabola = (0..=CHORDS).map(sample).chain(lid).filter(|_| meets_cell);
        (inside_cell(above_parabola.collect()), chords.collect())
    }

    /// The settled part of a border. Along it the excess is `a t² + b t + c`, so that part lies between
    /// the roots.
    pub fn clip_border(self, [from, to]: [Point; 2]) -> Option<[Point; 2]> {
        let a = (to.x - from.x) * (to.x - from.x);
        let c = self.excess(from);
        let b = self.excess(to) - a - c;
        if c <= 0.0 && a + b + c <= 0.0 {
            return Some([from, to]);
        }
        // This form keeps the root that matters when the border is upright and `a` is 0.
        let q = -(b + (b * b - 4.0 * a * c).sqrt().copysign(b)) / 2.0;
        let start = (q / a).min(c / q).max(0.0);
        let end = (q / a).max(c / q).min(1.0);
        (end - start > MIN_SETTLED_FRACTION && !q.is_nan()).then(|| [start, end].map(|t| from.towards(to, t)))
    }
}
