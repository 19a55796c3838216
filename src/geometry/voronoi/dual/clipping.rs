//! The borders and cells that the box may cut.
//!
//! Each border is clipped on its own, in exact arithmetic. A clipped cell is convex, so it is then the convex
//! hull of its borders' ends and of those corners of the box that are nearest to its site.

use std::cmp::Ordering;

use num_bigint::Sign;

use super::{Dual, TOLERANCE};
use crate::geometry::exact::{self, Ratio};
use crate::geometry::mesh::Edge;
use crate::geometry::predicates::{compare_distances, in_circle, orient};
use crate::geometry::voronoi::{Border, Diagram};
use crate::geometry::{Bounds, INFINITY, Point, corners};
use crate::sorting::Sorting;

/// The cells that are not surely inside the box.
#[derive(Default)]
pub(super) struct ClippedCells {
    pub sites: Vec<u32>,
    /// The corners found so far, each with its cell's site, in no order.
    corners: Vec<(u32, Point)>,
}

/// One end of a border.
struct BorderEnd {
    /// Its position along the bisector, as in [`exact::centre_on_bisector`].
    t: Ratio,
    /// The rounded centre, if the end is one that is inside the box. Other cells already have that value.
    centre: Option<Point>,
}

impl Dual<'_> {
    /// Lists an edge's border in the diagram, and gives its ends to the clipped cells beside it.
    /// `cell_is_inside` speaks of the cell at the edge's origin.
    pub(super) fn add_border(
        &self,
        edge: Edge,
        cell_is_inside: bool,
        clipped: &mut ClippedCells,
        diagram: &mut Diagram,
    ) {
        let [site, other] = self.mesh.ends(edge);
        let needs_clipping = !self.border_is_inside(edge);
        let comes_first = (self.input_index)(site) < (self.input_index)(other);
        // Clipping is costly, so the site that comes first does it for both cells.
        if needs_clipping && !comes_first {
            return;
        }
        let Some(border) = self.border(edge) else { return };
        for end in border.ends {
            if !cell_is_inside {
                clipped.corners.push((site, end));
            }
            if needs_clipping {
                clipped.corners.push((other, end));
            }
        }
        if comes_first {
            diagram.irregular_borders.push(border);
        }
    }

    /// Shares out the corners of the box, and then puts each clipped cell's corners in order round it.
    pub(super) fn add_clipped_cells(&self, clipped: ClippedCells, diagram: &mut Diagram) {
        let mut all_corners = clipped.corners;
        for corner in self.bounds.corners() {
            all_corners.append(&mut nearest_sites(corner, self.sites, &clipped.sites));
        }
        all_corners.order_by(|a, b| a.0.cmp(&b.0).then_with(|| a.1.cmp_xy(b.1)));
        all_corners.dedup();
        let mut ring = Vec::new();
        for cell in all_corners.chunk_by(|a, b| a.0 == b.0) {
            let (site, _) = cell[0];
            ring.clear();
            convex_hull(cell, &mut ring);
            diagram.push_ring(site as usize, &mut ring);
        }
    }

    fn border_is_inside(&self, edge: Edge) -> bool {
        self.border_ends(edge).iter().all(|&end| self.inner_bounds.contains(end))
    }

    /// The part of an edge's border that is inside the box, if it has any length.
    fn border(&self, edge: Edge) -> Option<Border> {
        let [from, to] = self.border_ends(edge);
        let quad = self.mesh.quad(edge);
        let is_cocircular = || {
            let [a, b, c, d] = corners(self.sites, quad);
            in_circle(a, b, c, d) == 0.0
        };
        let span = Bounds::of_segment(from, to);
        let ends = if self.border_is_inside(edge) {
            // Two centres may round to one point and yet differ, so only the exact test can drop a border.
            if from == to && is_cocircular() {
                return None;
            }
            [from, to]
        } else if quad.contains(&INFINITY) || span.grown(TOLERANCE * span.magnitude()).meets(self.bounds) {
            self.clip_exactly(edge)?
        } else {
            return None;
        };
        Some(Border { sites: [quad[0], quad[1]], ends })
    }

    /// Clips an edge's border to the box by the method of Liang and Barsky, with no rounding until the end.
    ///
    /// The bisector of ab is the line `(a + b + direction * t) / 2`. The border is a range of `t`, which each
    /// side of the box may narrow. An end that is `None` is still at infinity.
    fn clip_exactly(&self, edge: Edge) -> Option<[Point; 2]> {
        let quad = self.mesh.quad(edge);
        // A corner at infinity is replaced by `a`. That triangle is flat, so it has no centre.
        let [a, b, c, d] =
            corners(self.sites, quad.map(|corner| if corner == INFINITY { quad[0] } else { corner }));
        let ([a, b, c, d, min, max], exponent) =
            exact::to_integers([a, b, c, d, self.bounds.min, self.bounds.max]);
        // The midpoint and the box are both doubled, which keeps them whole numbers.
        let middle = &a + &b;
        let direction = (&b - &a).left();
        let low = &(&min + &min) - &middle;
        let high = &(&max + &max) - &middle;

        let [mut from, mut to] = [(d, self.mesh.twin(edge)), (c, edge)].map(|(apex, side)| {
            let t = exact::centre_on_bisector(&a, &b, &apex)?;
            Some(BorderEnd { t, centre: self.inner_centre(side) })
        });
        for (speed, low, high) in [(&direction.x, low.x, high.x), (&direction.y, low.y, high.y)] {
            let (entry, exit) = match speed.sign() {
                // The line is parallel to these two sides, so it runs between them or misses the box.
                Sign::NoSign if low.sign() == Sign::Minus && high.sign() == Sign::Plus => continue,
                Sign::NoSign => return None,
                Sign::Plus => (low, high),
                Sign::Minus => (high, low),
            };
            for (end, limit, tighter) in
                [(&mut from, entry, Ordering::Greater), (&mut to, exit, Ordering::Less)]
            {
                let t = Ratio::new(limit, speed.clone())?;
                if end.as_ref().is_none_or(|end| t.compare(&end.t) == tighter) {
                    *end = Some(BorderEnd { t, centre: None });
                }
            }
        }
        let from = from?;
        let to = to?;
        if from.t.compare(&to.t).is_ge() {
            return None;
        }
        // Lowering the exponent by one undoes the doubling.
        Some(
            [from, to]
                .map(|end| end.centre.unwrap_or_else(|| middle.along(&direction, &end.t, exponent - 1))),
        )
    }
}

/// Pairs a corner of the box with the nearest of some candidate sites, or with each of several that tie.
fn nearest_sites(corner: Point, sites: &[Point], candidates: &[u32]) -> Vec<(u32, Point)> {
    let mut nearest: Vec<(u32, Point)> = Vec::new();
    for &site in candidates {
        let against =
            |best: &(u32, Point)| compare_distances(corner, sites[site as usize], sites[best.0 as usize]);
        match nearest.first().map_or(Ordering::Less, against) {
            Ordering::Less => nearest = vec![(site, corner)],
            Ordering::Equal => nearest.push((site, corner)),
            Ordering::Greater => {}
        }
    }
    nearest
}

/// Writes the convex hull of corners that are sorted by x and y, by Andrew's monotone chain (1979).
fn convex_hull(sorted: &[(u32, Point)], ring: &mut Vec<Point>) {
    // The pass forwards makes the lower chain, and the pass backwards the upper.
    for forwards in [true, false] {
        let start = ring.len();
        for k in 0..sorted.len() {
            let corner = sorted[if forwards { k } else { sorted.len() - 1 - k }].1;
            while matches!(ring[start..], [.., a, b] if orient(a, b, corner) <= 0.0) {
                ring.pop();
            }
            ring.push(corner);
        }
        // Each chain ends at the corner where the other starts.
        ring.pop();
    }
}
