//! Manhattan and Chebyshev cells, which are not convex and have no dual triangulation to read them from.
//!
//! Put a site at the origin. Each quadrant of its Manhattan cell is then the region under a falling line made
//! of horizontal, diagonal and vertical parts. Another site, a *rival*, at (a, b) takes from the first
//! quadrant the points where `min(x, a⁺) + min(y, b⁺) > (|a| + |b|) / 2`, with a⁺ standing for max(a, 0).
//! That region is a corner with its tip cut off, and the quadrant is the lower envelope of all such regions.
//! Chebyshev distance is Manhattan distance rotated by 45°.
//!
//! When |a| = |b|, a whole region ties. That is decided exactly, and goes to the lower index.

use std::cmp::Ordering;

use super::{Border, Diagram, Metric};
use crate::geometry::nearest::{Tree, Visitor};
use crate::geometry::predicates::orient;
use crate::geometry::triangulation::distinct;
use crate::geometry::{Bounds, Point, clip, ring_sides};
use crate::sorting::Sorting;

/// The signs of x and y in each quadrant, counter-clockwise.
const QUADRANTS: [(f64, f64); 4] = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
/// A cell starts as a square that reaches this many times the extent of all the sites and the box. No two
/// sites are that far apart, so a cell that still reaches so far in the end is unbounded.
const FAR_EXTENTS: f64 = 5.0;
/// The rounding error that is allowed for in a cell's corner, relative to the largest coordinate.
const ROUNDING: f64 = 1e-14;
/// A rival is tried if it comes this near to mattering, relative to the size of a cell's first square.
const SLACK: f64 = 1e-12;

pub(super) fn diagram(sites: &[Point], bounds: Bounds, metric: Metric) -> Diagram {
    let everything = sites.iter().copied().fold(bounds, Bounds::including);
    let (order, _) = distinct(sites, Point::cmp_xy);
    // A site's rank is its position from left to right. A duplicate has none, and gets no cell.
    let mut ranks = vec![None; sites.len()];
    for (rank, &site) in order.iter().enumerate() {
        ranks[site as usize] = Some(rank);
    }
    let mut diagram = Diagram::new(sites.len());
    let far = FAR_EXTENTS * everything.extent();
    let ranked: Vec<Point> = order.iter().map(|&site| sites[site as usize]).collect();
    // The page has few sites, and no room for the tree.
    let tree = (!cfg!(all(target_arch = "wasm32", feature = "web"))).then(|| Tree::new(&ranked));
    for (site, rank) in ranks.into_iter().enumerate() {
        let cell = rank.map(|rank| Cell::among(&ranked, &order, tree.as_ref(), rank, metric, far));
        for mut ring in cell.iter().flat_map(|cell| clip::pieces(cell.ring(sites[site]), bounds)) {
            drop_collinear_corners(&mut ring);
            diagram.push_ring(site, &mut ring);
        }
        diagram.cells[site].unbounded = cell.is_some_and(|cell| cell.reach() >= far);
    }
    diagram.irregular_borders = borders(&diagram, sites.len(), ROUNDING * everything.magnitude());
    diagram
}

/// One part of a quadrant's envelope, from the end of the part before up to `x = end`. It is on the line
/// `y = level`, or on `y = level − x` if it falls.
#[derive(Clone, Copy)]
struct Segment {
    end: f64,
    level: f64,
    falls: bool,
}

impl Segment {
    fn height(self, x: f64) -> f64 {
        if self.falls { self.level - x } else { self.level }
    }
}

/// One quadrant of a cell, mirrored into positive x and y.
struct Quadrant {
    segments: Vec<Segment>,
    /// The greatest x + y in it, which is the distance from the site to its farthest point.
    reach: f64,
}

impl Quadrant {
    /// Takes away the points with x above `left`, y above `floor`, and x + y above `sum`.
    fn cut(&mut self, left: f64, floor: f64, sum: f64) {
        let width = self.segments.last().map_or(0.0, |last| last.end);
        if sum >= self.reach
            || left >= width
            || self.segments.first().is_none_or(|first| floor >= first.level)
        {
            return;
        }
        // The rival's boundary falls along x + y = sum as far as the knee, and then runs along y = floor.
        let knee = sum - floor;
        let mut start = 0.0;
        let mut lowered: Vec<Segment> = Vec::new();
        for old in &self.segments {
            // Between two of these values of x neither line bends and they do not cross, so one comparison in
            // the middle shows which is lower.
            let meeting = if old.falls { [old.level - floor, old.level] } else { [sum - old.level, sum] };
            let mut ends = [left, knee, sum, meeting[0], meeting[1], old.end];
            ends.order_by(f64::total_cmp);
            for end in ends.into_iter().filter(|&end| end <= old.end) {
                let middle = f64::midpoint(start, end);
                let rival = Segment { end, level: if end <= knee { sum } else { floor }, falls: end <= knee };
                let lower = if start >= left && rival.height(middle) < old.height(middle) {
                    rival
                } else {
                    Segment { end, ..*old }
                };
                if end > start && lower.height(start) > 0.0 {
                    // A segment on the same line as the one before replaces it.
                    lowered.pop_if(|last| (last.level, last.falls) == (lower.level, lower.falls));
                    lowered.push(lower);
                }
                start = start.max(end);
            }
        }
        self.reach =
            lowered.iter().map(|segment| segment.end + segment.height(segment.end)).fold(0.0, f64::max);
        self.segments = lowered;
    }

    /// The corners of the envelope, from the y axis to the x axis.
    fn corners(&self) -> Vec<Point> {
        let mut start = 0.0;
        let mut corners = Vec::new();
        for segment in &self.segments {
            corners.extend([start, segment.end].map(|x| Point::new(x, segment.height(x))));
            start = segment.end;
        }
        corners.push(Point::new(start, 0.0));
        corners
    }
}

/// A cell round the origin, in the frame where distance is Manhattan distance.
struct Cell {
    quadrants: [Quadrant; 4],
    /// Whether that frame is rotated by 45°, as it is for Chebyshev distance.
    rotated: bool,
}

impl Cell {
    fn whole(metric: Metric, far: f64) -> Self {
        let whole =
            |_| Quadrant { segments: vec![Segment { end: far, level: far, falls: false }], reach: 2.0 * far };
        Self { quadrants: QUADRANTS.map(whole), rotated: metric == Metric::Chebyshev }
    }

    /// The cell of the site with a given rank. `sites` are in order of rank, and `indices` settle ties.
    fn among(
        sites: &[Point],
        indices: &[u32],
        tree: Option<&Tree>,
        rank: usize,
        metric: Metric,
        far: f64,
    ) -> Self {
        let mut rivals = match tree {
            Some(tree) => {
                let mut draft = Draft {
                    cell: Self::whole(metric, far),
                    site: sites[rank],
                    slack: SLACK * far,
                    rivals: Vec::new(),
                };
                tree.visit(sites[rank], metric, &mut draft);
                let rivals = draft.rivals.iter().copied();
                rivals
                    .filter(|&rival| draft.may_lose_to(Bounds::of_segment(sites[rival], sites[rival])))
                    .collect()
            }
            None => Vec::from_iter(0..sites.len()),
        };
        // Rounding depends on the order of the cuts, so it is a fixed one: outwards in order of x.
        rivals.order_by_key(|&rival| 2 * rival.abs_diff(rank) + usize::from(rival > rank));
        let mut cell = Self::whole(metric, far);
        for rival in rivals {
            cell.cut_by_rival(sites[rank], sites[rival], indices[rival] < indices[rank]);
        }
        cell
    }

    /// Takes away the points that are nearer to a rival than to the site.
    fn cut_by_rival(&mut self, site: Point, rival: Point, wins_ties: bool) {
        let Point { x, y } = rival - site;
        let Point { x: a, y: b } = self.in_own_frame(rival - site);
        let sum = f64::midpoint(a.abs(), b.abs());
        // This compares |a| with |b| exactly. Rotated, |x − y| exceeds |x + y| just when x·y is negative.
        let a_is_longer = if self.rotated {
            0f64.partial_cmp(&(x * y))
        } else {
            exact_abs_difference(rival.x, site.x).partial_cmp(&exact_abs_difference(rival.y, site.y))
        };
        for (quadrant, (east, north)) in self.quadrants.iter_mut().zip(QUADRANTS) {
            let a = (a * east).max(0.0);
            let b = (b * north).max(0.0);
            // A rival in a neighbouring quadrant takes part of this one only if its longer offset points
            // here.
            let takes_part = match (a > 0.0, b > 0.0) {
                (true, false) | (false, true) if a_is_longer == Some(Ordering::Equal) => wins_ties,
                (true, false) => a_is_longer == Some(Ordering::Greater),
                (false, true) => a_is_longer == Some(Ordering::Less),
                (both, _) => both,
            };
            if takes_part {
                quadrant.cut(sum - b, sum - a, sum);
            }
        }
    }

    fn in_own_frame(&self, offset: Point) -> Point {
        if self.rotated { Point::new(offset.x - offset.y, offset.x + offset.y) } else { offset }
    }

    fn reach(&self) -> f64 {
        self.quadrants.iter().map(|quadrant| quadrant.reach).fold(0.0, f64::max)
    }

    /// The cell's counter-clockwise outline, back in the plane's own frame.
    fn ring(&self, site: Point) -> Vec<Point> {
        let mut ring = Vec::new();
        for (quadrant, (east, north)) in self.quadrants.iter().zip(QUADRANTS) {
            let mut corners = quadrant.corners();
            if east == north {
                corners.reverse();
            }
            ring.extend(corners.into_iter().map(|p| Point::new(p.x * east, p.y * north)));
        }
        drop_collinear_corners(&mut ring);
        let rotated_back = |p: Point| if self.rotated { Point::new(p.x + p.y, p.y - p.x) * 0.5 } else { p };
        ring.into_iter().map(|p| site + rotated_back(p)).collect()
    }
}

/// A first draft of a cell, which shows which rivals matter. It keeps every tie, and so holds the true cell.
struct Draft {
    cell: Cell,
    site: Point,
    slack: f64,
    /// Those that might have mattered when they were met.
    rivals: Vec<usize>,
}

impl Draft {
    /// Whether the region of some rival in a box could touch the cell: see [`Quadrant::cut`].
    fn may_lose_to(&self, bounds: Bounds) -> bool {
        let corners = [
            bounds.min,
            bounds.max,
            Point::new(bounds.min.x, bounds.max.y),
            Point::new(bounds.max.x, bounds.min.y),
        ];
        let Some(offsets) = Bounds::around(corners.map(|corner| self.cell.in_own_frame(corner - self.site)))
        else {
            return false;
        };
        let nearest = offsets.clamp(Point::default());
        let [least_a, least_b] = [nearest.x.abs(), nearest.y.abs()];
        self.cell.quadrants.iter().zip(QUADRANTS).any(|(quadrant, (east, north))| {
            let most_a = (east * offsets.min.x).max(east * offsets.max.x);
            let most_b = (north * offsets.min.y).max(north * offsets.max.y);
            let width = quadrant.segments.last().map_or(0.0, |last| last.end);
            let height = quadrant.segments.first().map_or(0.0, |first| first.level);
            least_a + least_b <= 2.0 * quadrant.reach + self.slack
                && least_a - most_b <= 2.0 * width + self.slack
                && least_b - most_a <= 2.0 * height + self.slack
        })
    }
}

impl Visitor for Draft {
    fn wants(&self, bounds: Bounds, _: f64) -> bool {
        self.may_lose_to(bounds)
    }

    fn offer(&mut self, rival: Point, rank: u32) {
        if self.may_lose_to(Bounds::of_segment(rival, rival)) {
            self.rivals.push(rank as usize);
            self.cell.cut_by_rival(self.site, rival, false);
        }
    }
}

/// |a − b| exactly, as its rounded value and the rounding error (Knuth's two-sum). Such pairs compare as the
/// true values do.
fn exact_abs_difference(a: f64, b: f64) -> (f64, f64) {
    let rounded = a - b;
    let taken = a - rounded;
    let rest = (a - (rounded + taken)) + (taken - b);
    (rounded.abs(), rest * rounded.signum())
}

/// Drops each corner that is on one line with its neighbours, which includes duplicates and the tips of
/// spikes with no width.
fn drop_collinear_corners(ring: &mut Vec<Point>) {
    let mut k = 0;
    while k < ring.len() {
        if orient(ring[(k + ring.len() - 1) % ring.len()], ring[k], ring[(k + 1) % ring.len()]) == 0.0 {
            ring.remove(k);
            k = k.saturating_sub(1);
        } else {
            k += 1;
        }
    }
}

/// Finds where cells meet. Every side is horizontal, vertical or diagonal, so the sides are grouped by
/// direction and then by line. Two on one line make a border if they overlap by more than `rounding`.
fn borders(diagram: &Diagram, count: usize, rounding: f64) -> Vec<Border> {
    let directions = [[1.0, 0.0], [1.0, 1.0], [0.0, 1.0], [-1.0, 1.0]].map(Point::from);
    let mut sides = [const { Vec::new() }; 4];
    for (site, [a, b]) in (0..count)
        .flat_map(|site| diagram.cell(site).flat_map(ring_sides).map(move |side| (site as u32, side)))
    {
        let deviation = |k: usize| (b - a).cross(directions[k].unit()).abs();
        let k = (0..4).min_by(|&j, &k| deviation(j).total_cmp(&deviation(k))).unwrap_or(0);
        sides[k].push((site, if (b - a).dot(directions[k]) > 0.0 { [a, b] } else { [b, a] }));
    }
    let mut borders = Vec::new();
    for (mut sides, direction) in sides.into_iter().zip(directions) {
        let across = |p: Point| direction.cross(p);
        let along = |p: Point| direction.dot(p);
        sides.order_by(|a, b| across(a.1[0]).total_cmp(&across(b.1[0])));
        for line in sides.chunk_by_mut(|a, b| across(b.1[0]) - across(a.1[0]) <= rounding) {
            line.order_by(|a, b| along(a.1[0]).total_cmp(&along(b.1[0])));
            for (k, &(site, [_, end])) in line.iter().enumerate() {
                for &(other, [from, to]) in
                    line[k + 1..].iter().take_while(|side| along(side.1[0]) < along(end))
                {
                    let to = if along(to) < along(end) { to } else { end };
                    if site != other && along(to) - along(from) > rounding {
                        borders.push(Border { sites: [site.min(other), site.max(other)], ends: [from, to] });
                    }
                }
            }
        }
    }
    borders
}
