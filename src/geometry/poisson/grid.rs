use std::f64::consts::SQRT_2;

use super::{Options, Refusal};
use crate::geometry::{Bounds, MAX_POINTS, Point};
use crate::sorting::Sorting;

/// A full sample has about this many cells for each point.
const CELLS_PER_POINT: f64 = 2.7;
/// Below this fraction of the largest coordinate, a radius is lost in rounding.
const MIN_RELATIVE_RADIUS: f64 = 1e-11;
/// The content of a cell that has no point.
const EMPTY: u32 = u32::MAX;

/// Bridson's background grid. A cell's diagonal is at most the radius, so each holds at most one point.
pub struct Grid {
    bounds: Bounds,
    options: Options,
    /// The width and the height of a cell.
    cell: Point,
    /// The number of columns and of rows.
    counts: [i32; 2],
    /// The offsets of the cells that may hold a point within the radius, the nearest first.
    nearby: Vec<[i32; 2]>,
    /// The index of the point in each cell, row by row.
    cells: Vec<u32>,
    points: Vec<Point>,
}

impl Grid {
    /// The width and the height of a cell: r/√2, or a little less so that whole cells fill a tile.
    pub fn cell_size(bounds: Bounds, options: Options) -> Point {
        let side = options.radius / SQRT_2;
        let size = bounds.size();
        Point::from(
            [size.x, size.y].map(|length| if options.tile { length / (length / side).ceil() } else { side }),
        )
    }

    pub(super) fn new(bounds: Bounds, options: Options) -> Result<Self, Refusal> {
        let size = bounds.size();
        let cell = Self::cell_size(bounds, options);
        let count = |cells: f64| if options.tile { cells.round() } else { cells.ceil().max(1.0) };
        let counts = [count(size.x / cell.x), count(size.y / cell.y)];
        if options.radius.is_nan() || options.radius <= 0.0 {
            return Err(Refusal::RadiusTooFine);
        } else if !(size.x + size.y).is_finite()
            || counts[0] * counts[1] > CELLS_PER_POINT * MAX_POINTS as f64
        {
            return Err(Refusal::TooManyPoints);
        } else if options.radius < MIN_RELATIVE_RADIUS * bounds.magnitude() {
            return Err(Refusal::RadiusTooFine);
        } else if options.tile && size.x.min(size.y) < options.radius {
            return Err(Refusal::TileTooSmall);
        }
        let [across, up] = [cell.x, cell.y].map(|side| (options.radius / side).ceil() as i32);
        let mut nearby: Vec<[i32; 2]> =
            (-across..=across).flat_map(|x| (-up..=up).map(move |y| [x, y])).collect();
        nearby.order_by_key(|[x, y]| x * x + y * y);
        let cells = vec![EMPTY; (counts[0] * counts[1]) as usize];
        Ok(Self {
            bounds,
            options,
            cell,
            counts: counts.map(|count| count as i32),
            nearby,
            cells,
            points: Vec::new(),
        })
    }

    pub(super) fn add(&mut self, point: Point) -> u32 {
        let [column, row] = self.cell_of(point);
        let index = self.points.len() as u32;
        self.cells[(row * self.counts[0] + column) as usize] = index;
        self.points.push(point);
        index
    }

    /// A point that is nearer than the radius, if there is one.
    #[inline]
    pub(super) fn too_close(&self, point: Point) -> Option<u32> {
        let [column, row] = self.cell_of(point);
        // A point in the same cell always counts, or rounding could let two into its opposite corners.
        let occupant = self.cells[(row * self.counts[0] + column) as usize];
        if occupant != EMPTY {
            return Some(occupant);
        }
        self.near(point).find(|&(_, other)| self.within_radius(point, other)).map(|(index, _)| index)
    }

    /// Whether one point near the middle of a triangle is within the radius of all of it.
    pub(super) fn covers(&self, triangle: [Point; 3], middle: Point) -> bool {
        self.near(middle).any(|(_, other)| triangle.iter().all(|&corner| self.within_radius(corner, other)))
    }

    /// The point's copy in the box, if the box is a tile.
    #[inline]
    pub(super) fn wrapped(&self, point: Point) -> Point {
        if !self.options.tile {
            return point;
        }
        let offset = point - self.bounds.min;
        let size = self.bounds.size();
        self.bounds
            .clamp(self.bounds.min + Point::new(offset.x.rem_euclid(size.x), offset.y.rem_euclid(size.y)))
    }

    pub(super) fn into_points(self) -> Vec<Point> {
        self.points
    }

    #[inline]
    fn within_radius(&self, a: Point, b: Point) -> bool {
        a.distance_squared(b) < self.options.radius * self.options.radius
    }

    /// The points in the cells round a point, with their indices. Past the side of a tile, they are the
    /// points of the opposite side, shifted to where the next copy of the tile would have them.
    #[inline]
    fn near(&self, point: Point) -> impl Iterator<Item = (u32, Point)> {
        let [column, row] = self.cell_of(point);
        let [columns, rows] = self.counts;
        let size = self.bounds.size();
        self.nearby.iter().filter_map(move |[right, up]| {
            let mut x = column + right;
            let mut y = row + up;
            let mut shift = Point::default();
            if !(0..columns).contains(&x) || !(0..rows).contains(&y) {
                if !self.options.tile {
                    return None;
                }
                shift = Point::new(
                    f64::from(x.div_euclid(columns)) * size.x,
                    f64::from(y.div_euclid(rows)) * size.y,
                );
                x = x.rem_euclid(columns);
                y = y.rem_euclid(rows);
            }
            let index = self.cells[(y * columns + x) as usize];
            // `EMPTY` is past the end of the list, so an empty cell gives nothing.
            Some((index, *self.points.get(index as usize)? + shift))
        })
    }

    /// The column and the row of a point's cell.
    #[inline]
    fn cell_of(&self, point: Point) -> [i32; 2] {
        let offset = point - self.bounds.min;
        [
            ((offset.x / self.cell.x) as i32).clamp(0, self.counts[0] - 1),
            ((offset.y / self.cell.y) as i32).clamp(0, self.counts[1] - 1),
        ]
    }
}
