//! Voronoi diagrams: each site's *cell* is the part of a box that is nearer to it than to any other site.
//!
//! Of duplicate sites the first has the cell, and a region that ties goes to the lowest index. A site
//! outside the box keeps whatever part of the box is nearest to it, which may be none.
//!
//! ```
//! use tessellab::geometry::voronoi::{self, Metric};
//! use tessellab::geometry::{Bounds, Point};
//!
//! let wells = [[0.0, 0.0], [4.0, 0.0], [0.0, 4.0]].map(Point::from);
//! let diagram = voronoi::diagram(&wells, Bounds::new(0.0, 0.0, 6.0, 6.0), Metric::Euclidean);
//! let square = [[0.0, 0.0], [2.0, 0.0], [2.0, 2.0], [0.0, 2.0]].map(Point::from);
//! assert_eq!(diagram.cell(0).collect::<Vec<_>>(), [square]);
//! ```

mod dual;
mod taxicab;

use std::ops::Range;

pub use dual::from_delaunay;

use super::{Bounds, Point, ring_sides};
use crate::sorting::Sorting;

/// How distance is measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Metric {
    /// In a straight line.
    Euclidean,
    /// Along the axes: |dx| + |dy|.
    Manhattan,
    /// As a king moves: the larger of |dx| and |dy|.
    Chebyshev,
}

impl Metric {
    /// The distance between two points.
    pub fn distance(self, a: Point, b: Point) -> f64 {
        let dx = (a.x - b.x).abs();
        let dy = (a.y - b.y).abs();
        match self {
            Self::Euclidean => a.distance(b),
            Self::Manhattan => dx + dy,
            Self::Chebyshev => dx.max(dy),
        }
    }
}

/// A Voronoi edge: a segment, longer than a point, where two cells meet inside the box.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Border {
    /// The two sites, the lower index first.
    pub sites: [u32; 2],
    /// Its ends.
    pub ends: [Point; 2],
}

/// The cells of some sites, clipped to a box.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Diagram {
    cells: Vec<Cell>,
    /// The corners of all the rings, one ring after another.
    corners: Vec<Point>,
    /// Where each ring starts among the corners, and where the last ends.
    ring_starts: Vec<u32>,
    /// The site across the side that starts at each corner. It covers only the corners of the regular cells,
    /// which come first, and saves storing their borders.
    across: Vec<u32>,
    /// The borders that all other cells have with sites of higher index.
    irregular_borders: Vec<Border>,
}

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Cell {
    /// Its first ring, and the one after its last.
    rings: [u32; 2],
    unbounded: bool,
}

/// The diagram of some sites. It takes O(n log n) time for Euclidean distance. For the others it does if the
/// sites are spread out, and O(n²) if they are on a line.
pub fn diagram(sites: &[Point], bounds: Bounds, metric: Metric) -> Diagram {
    match metric {
        Metric::Euclidean => dual::diagram(sites, bounds),
        _ => taxicab::diagram(sites, bounds, metric),
    }
}

impl Diagram {
    /// By Euler's formula, a Euclidean cell has at most this many sides on average.
    const SIDES_PER_CELL: usize = 6;

    fn new(site_count: usize) -> Self {
        Self {
            cells: vec![Cell::default(); site_count],
            corners: Vec::with_capacity(Self::SIDES_PER_CELL * site_count),
            ring_starts: vec![0],
            across: Vec::new(),
            irregular_borders: Vec::new(),
        }
    }

    /// Adds a ring to a cell, starting at its leftmost corner. A ring of fewer than three corners is dropped.
    fn push_ring(&mut self, site: usize, ring: &mut Vec<Point>) {
        ring.dedup();
        if ring.len() > 1 && ring.first() == ring.last() {
            ring.pop();
        }
        if ring.len() >= 3 {
            let leftmost = (0..ring.len()).min_by(|&a, &b| ring[a].cmp_xy(ring[b])).unwrap_or(0);
            // Adding 0 turns −0 into 0.
            self.corners.extend(
                ring[leftmost..].iter().chain(&ring[..leftmost]).map(|&corner| corner + Point::default()),
            );
            self.end_ring(site);
        }
    }

    /// Makes the corners pushed since the last ring into a ring of a site's cell. A cell's rings must come
    /// one after another.
    #[inline]
    fn end_ring(&mut self, site: usize) {
        let end = self.ring_starts.len() as u32;
        let rings = &mut self.cells[site].rings;
        let is_first_ring = rings[1] == 0;
        *rings = [if is_first_ring { end - 1 } else { rings[0] }, end];
        self.ring_starts.push(self.corners.len() as u32);
    }

    /// Gives site `s` the number `numbers[s]`.
    fn renumbered(mut self, numbers: &[u32]) -> Self {
        let mut cells = vec![Cell::default(); numbers.len()];
        for (&number, cell) in numbers.iter().zip(self.cells) {
            cells[number as usize] = cell;
        }
        for site in &mut self.across {
            *site = numbers[*site as usize];
        }
        for border in &mut self.irregular_borders {
            let [a, b] = border.sites;
            border.sites = [numbers[a as usize], numbers[b as usize]];
        }
        Self { cells, ..self }
    }

    /// The range of `corners` that each ring of a site's cell takes up.
    fn spans(&self, site: usize) -> impl Iterator<Item = Range<usize>> + Clone {
        let [first, end] = self.cells[site].rings.map(|ring| ring as usize);
        self.ring_starts[first..=end].windows(2).map(|ends| ends[0] as usize..ends[1] as usize)
    }

    /// The counter-clockwise rings of a site's cell: usually one, none if it is empty, and several if the
    /// box cuts it apart.
    pub fn cell(&self, site: usize) -> impl Iterator<Item = &[Point]> + Clone {
        self.spans(site).map(|span| &self.corners[span])
    }

    /// The borders, in an order that may change between releases.
    pub fn borders(&self) -> impl Iterator<Item = Border> {
        // A regular cell's borders are its sides. Each is taken from the cell with the lower index.
        let of_cell = move |site: u32| {
            let known = self.spans(site as usize).next().filter(|span| span.end <= self.across.len());
            let span = known.unwrap_or_default();
            let sides = ring_sides(&self.corners[span.clone()]).zip(&self.across[span]);
            sides
                .filter(move |side| site < *side.1)
                .map(move |(ends, &other)| Border { sites: [site, other], ends })
        };
        (0..self.cells.len() as u32).flat_map(of_cell).chain(self.irregular_borders.iter().copied())
    }

    /// Whether a site's cell would go on for ever without the box.
    pub fn is_unbounded(&self, site: usize) -> bool {
        self.cells[site].unbounded
    }

    /// For each site, the sites that it shares a border with, in ascending order.
    pub fn neighbours(&self) -> Vec<Vec<u32>> {
        // Lists that are made in order and never grow lie side by side in memory, where a search finds them sooner.
        let corners = |site: usize| self.spans(site).map(|span| span.len()).sum();
        let mut neighbours: Vec<Vec<u32>> =
            (0..self.cells.len()).map(|site| Vec::with_capacity(corners(site))).collect();
        for Border { sites: [a, b], .. } in self.borders() {
            neighbours[a as usize].push(b);
            neighbours[b as usize].push(a);
        }
        for list in &mut neighbours {
            list.order();
            list.dedup();
        }
        neighbours
    }
}
