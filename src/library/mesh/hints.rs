//! A vertex near any point, from which a walk to that point is short.
//!
//! It is a grid with about one cell for each vertex. Its lines are at quantiles of x and of y, so it is finer where the
//! vertices are crowded, and has no outside.

use crate::geometry::Point;

const EMPTY: u32 = u32::MAX;
/// So many vertices are sampled for each line of the grid.
const SAMPLES_PER_LINE: usize = 4;

#[derive(Clone)]
pub(super) struct Hints {
    /// The lines between the columns, and between the rows. There are as many of each.
    lines: [Vec<f64>; 2],
    cells: Vec<u32>,
    /// How many more edits it is good for.
    edits_left: usize,
}

impl Hints {
    /// A point that is NaN is no vertex. `count` is the number of the others.
    pub fn new(points: &[Point], count: usize) -> Self {
        let vertices = || (0..).zip(points).filter(|(_, point)| !point.x.is_nan());
        let side = count.isqrt().max(1);
        let sample: Vec<Point> =
            vertices().step_by((side / SAMPLES_PER_LINE).max(1)).map(|vertex| *vertex.1).collect();
        let quantiles = |along: fn(&Point) -> f64| {
            let mut values: Vec<f64> = sample.iter().map(along).collect();
            values.sort_unstable_by(f64::total_cmp);
            (1..side).map(|line| values[line * values.len() / side]).collect()
        };
        let lines = [quantiles(|point| point.x), quantiles(|point| point.y)];
        // Making it looks at removed vertices too, so they count towards how long it must last.
        let mut hints =
            Self { lines, cells: vec![EMPTY; side * side], edits_left: count.max(points.len() / 8) };
        for (vertex, &point) in vertices() {
            let cell = hints.cell_of(point);
            hints.cells[cell] = vertex;
        }
        hints.cells.chunks_mut(side).for_each(borrow_along_row);
        hints
    }

    #[inline]
    fn cell_of(&self, point: Point) -> usize {
        let column = self.lines[0].partition_point(|&line| line <= point.x);
        let row = self.lines[1].partition_point(|&line| line <= point.y);
        row * (self.lines[0].len() + 1) + column
    }

    /// Vertices, the nearer first. Some may have been removed, or never have existed.
    #[inline]
    pub fn near(&self, point: Point) -> impl Iterator<Item = u32> {
        let (before, after) = self.cells.split_at(self.cell_of(point));
        after.iter().chain(before.iter().rev()).copied()
    }

    /// Notes a vertex that is near a point, and returns whether the grid is still worth keeping.
    #[inline]
    pub fn update(&mut self, point: Point, vertex: u32) -> bool {
        let cell = self.cell_of(point);
        self.cells[cell] = vertex;
        self.edits_left = self.edits_left.saturating_sub(1);
        self.edits_left > 0
    }
}

/// Gives each empty cell the vertex of the nearest full one in its row.
fn borrow_along_row(row: &mut [u32]) {
    let mut start = 0;
    for place in 0..row.len() {
        let vertex = row[place];
        if vertex != EMPTY {
            row[if start == 0 { 0 } else { (start + place) / 2 }..place].fill(vertex);
            start = place + 1;
        } else if place > 0 {
            row[place] = row[place - 1];
        }
    }
}
