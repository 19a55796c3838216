//! Voronoi cells inside a boundary of any shape, such as the service areas of a town.
//!
//! Most cells are far from the boundary, and are kept or dropped whole. The sides of the others go into one constrained
//! triangulation with the boundary's, and each piece between them goes to the cell that it lies in. So neighbours
//! share their corners to the bit, and the cells tile the boundary.
//!
//! ```
//! use tessellab::generate::districts::{Boundary, Districts};
//! use tessellab::geometry::{Point, polygon, voronoi::Metric};
//!
//! let bay = [[0, 0], [6, 0], [6, 4], [4, 4], [4, 1], [2, 1], [2, 4], [0, 4]];
//! let bay = polygon::fill(&bay.map(|corner| Point::from(corner.map(f64::from))), &[])?;
//! let boundary = Boundary::new(&bay).unwrap();
//! let districts = Districts::new(&[Point::new(3.0, 0.5), Point::new(3.0, 3.5)], &boundary, Metric::Euclidean)?;
//!
//! // The bay cuts the northern cell in two.
//! assert_eq!((districts.cell(1).count(), districts.area(1)), (2, 8.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use rustc_hash::FxHashMap;

use super::UnionFind;
use super::pieces::{between_constraints, inner_point, pieces, rings_round};
use crate::geometry::constrained::{self, TooManyCrossings};
use crate::geometry::nearest::Tree;
use crate::geometry::polygon::Filled;
use crate::geometry::voronoi::{self, Diagram, Metric};
use crate::geometry::{
    Bounds, BoxTree, Moments, Point, Region, ascending, clip, corners, outline_of, ring_sides, winding_number,
};

/// The diagram overhangs the boundary's box by this fraction of its size, so that borders cut right through.
const OVERHANG: f64 = 0.01;
/// A cell counts as cut if the boundary comes within this fraction of the coordinates' size, which allows for rounding.
const NEAR: f64 = 1e-12;

/// An area that is to be divided. It may be concave, have holes and be in several parts.
#[derive(Clone, Debug)]
pub struct Boundary {
    region: Region,
    sides: Vec<[Point; 2]>,
    tree: BoxTree,
}

impl Boundary {
    /// The inside of a polygon, if it has any area.
    pub fn new(polygon: &Filled) -> Option<Self> {
        let sides = outline_of(&polygon.triangles).into_iter().map(|side| corners(&polygon.points, side));
        Some(Self::with_sides(Region::of_polygon(polygon)?, sides.collect()))
    }

    /// The inside of a box.
    pub fn of_box(bounds: Bounds) -> Self {
        Self::with_sides(Region::of_box(bounds), ring_sides(&bounds.corners()).collect())
    }

    fn with_sides(region: Region, sides: Vec<[Point; 2]>) -> Self {
        Self { region, tree: BoxTree::of_shapes(sides.iter().copied()), sides }
    }

    /// The area.
    pub fn region(&self) -> &Region {
        &self.region
    }

    /// Its sides, each with the inside on its left.
    pub fn sides(&self) -> &[[Point; 2]] {
        &self.sides
    }

    /// Whether a point is inside or on the edge.
    pub fn contains(&self, point: Point) -> bool {
        self.region.contains(point) || self.passes_through(Bounds { min: point, max: point })
    }

    /// How many of some points are nearest to each site. Those outside are not counted, and a tie goes to the first site.
    pub fn count(&self, sites: &[Point], points: &[Point], metric: Metric) -> Vec<u32> {
        let tree = Tree::new(sites);
        let mut counts = vec![0; sites.len()];
        for &point in points.iter().filter(|&&point| self.contains(point)) {
            if let Some((_, site)) = tree.nearest(point, metric, f64::INFINITY) {
                counts[site as usize] += 1;
            }
        }
        counts
    }

    /// Whether some of a segment is inside, and not only on the edge. It can go in or out only on the line of a side.
    fn holds_part_of(&self, [from, to]: [Point; 2]) -> bool {
        let mut stops = vec![0.0, 1.0];
        self.tree.visit(Bounds::of_segment(from, to), |side| {
            let [a, b] = self.sides[side as usize];
            let t = (b - a).cross(a - from) / (b - a).cross(to - from);
            stops.extend((0.0 < t && t < 1.0).then_some(t));
        });
        stops.sort_by(f64::total_cmp);
        let mut middles = stops.windows(2).map(|pair| from.towards(to, pair[0].midpoint(pair[1])));
        middles.any(|at| self.region.contains(at) && !self.passes_through(Bounds { min: at, max: at }))
    }

    fn passes_through(&self, bounds: Bounds) -> bool {
        let bounds = bounds.grown(NEAR * bounds.magnitude());
        self.tree.find(bounds, |side| clip::segment(self.sides[side as usize], bounds).is_some()).is_some()
    }
}

/// The part of a [`Boundary`] that is nearest to each site.
#[derive(Clone, Debug)]
pub struct Districts {
    whole: Diagram,
    fates: Vec<Fate>,
    /// The pairs of cut cells that still share a border, sorted.
    cut_neighbours: Vec<[u32; 2]>,
}

/// What the boundary does to a cell.
#[derive(Clone, Debug, PartialEq)]
enum Fate {
    Kept,
    Dropped,
    /// It leaves these rings.
    Cut(Vec<Vec<Point>>),
}

impl Districts {
    /// Divides a boundary among some sites, which need not be inside it.
    pub fn new(sites: &[Point], boundary: &Boundary, metric: Metric) -> Result<Self, TooManyCrossings> {
        let bounds = boundary.region.bounds();
        let whole = voronoi::diagram(sites, bounds.grown(OVERHANG * bounds.extent()), metric);
        let box_of = |site: usize| Bounds::around(whole.cell(site).flatten().copied());
        let cut: Vec<(usize, Bounds)> = (0..sites.len())
            .filter_map(|site| Some((site, box_of(site).filter(|&cell| boundary.passes_through(cell))?)))
            .collect();
        let mut districts =
            Self { whole, fates: vec![Fate::Dropped; sites.len()], cut_neighbours: Vec::new() };
        for &(site, _) in &cut {
            districts.fates[site] = Fate::Cut(Vec::new());
        }
        districts.keep_inner_cells(boundary);
        districts.cut_cells(&cut, boundary)?;
        districts.find_cut_neighbours(boundary);
        Ok(districts)
    }

    /// The rings of a site's cell. Each counter-clockwise outline is followed by its clockwise holes.
    pub fn cell(&self, site: usize) -> impl Iterator<Item = &[Point]> + Clone {
        let rings = if let Fate::Cut(rings) = &self.fates[site] { &rings[..] } else { &[] };
        let is_kept = self.fates[site] == Fate::Kept;
        self.whole.cell(site).filter(move |_| is_kept).chain(rings.iter().map(Vec::as_slice))
    }

    /// The area of a site's cell.
    pub fn area(&self, site: usize) -> f64 {
        Moments::of(self.cell(site), Point::default()).area
    }

    /// For each site, those that it shares a border with inside the boundary, in ascending order.
    pub fn neighbours(&self) -> Vec<Vec<u32>> {
        let mut neighbours = self.whole.neighbours();
        let is_kept = |site: u32| self.fates[site as usize] == Fate::Kept;
        for (site, near) in (0..).zip(&mut neighbours) {
            let meets_inside =
                |other: u32| self.cut_neighbours.binary_search(&ascending([site, other])).is_ok();
            near.retain(|&other| is_kept(site) || is_kept(other) || meets_inside(other));
        }
        neighbours
    }

    /// One iteration of Lloyd's relaxation. Where a centroid is outside the boundary, its site goes to the nearest point
    /// of its own cell. A site with no cell stays.
    pub fn centroids(&self, sites: &[Point], boundary: &Boundary) -> Vec<Point> {
        let moved = |(index, &site): (usize, &Point)| {
            let Some(centroid) = Moments::of(self.cell(index), site).centroid else { return site };
            if self.fates[index] == Fate::Kept || boundary.contains(centroid) {
                return centroid.flushed();
            }
            let on_sides = self.cell(index).flat_map(ring_sides).map(|[a, b]| centroid.nearest_on(a, b));
            on_sides
                .min_by(|a, b| a.distance(centroid).total_cmp(&b.distance(centroid)))
                .unwrap_or(site)
                .flushed()
        };
        sites.iter().enumerate().map(moved).collect()
    }

    /// Neighbours that the boundary does not touch are on the same side of it, so one test serves them all.
    fn keep_inner_cells(&mut self, boundary: &Boundary) {
        let mut groups = UnionFind::new(self.fates.len());
        for border in self.whole.borders() {
            if border.sites.iter().all(|&site| self.fates[site as usize] == Fate::Dropped) {
                groups.join(border.sites);
            }
        }
        for site in 0..self.fates.len() {
            let first = groups.find(site as u32) as usize;
            let is_inside = if first < site {
                self.fates[first] == Fate::Kept
            } else {
                let corner = self.whole.cell(site).flatten().next();
                self.fates[site] == Fate::Dropped
                    && corner.is_some_and(|&corner| boundary.region.contains(corner))
            };
            if is_inside {
                self.fates[site] = Fate::Kept;
            }
        }
    }

    fn find_cut_neighbours(&mut self, boundary: &Boundary) {
        let is_cut = |&site: &u32| matches!(self.fates[site as usize], Fate::Cut(_));
        let borders = self.whole.borders().filter(|border| border.sites.iter().all(is_cut));
        self.cut_neighbours = borders
            .filter(|border| boundary.holds_part_of(border.ends))
            .map(|border| ascending(border.sites))
            .collect();
        self.cut_neighbours.sort_unstable();
    }

    fn cut_cells(&mut self, cells: &[(usize, Bounds)], boundary: &Boundary) -> Result<(), TooManyCrossings> {
        let cell_sides = cells.iter().flat_map(|&(site, _)| self.whole.cell(site).flat_map(ring_sides));
        let mut points = Vec::new();
        let mut numbers = FxHashMap::default();
        let mut number = |point: Point| {
            *numbers.entry(point.bits()).or_insert_with(|| {
                points.push(point.flushed());
                points.len() as u32 - 1
            })
        };
        let all_sides = boundary.sides.iter().copied().chain(cell_sides);
        let mut constraints: Vec<[u32; 2]> = all_sides.map(|side| ascending(side.map(&mut number))).collect();
        constraints.sort_unstable();
        constraints.dedup();
        let mesh = constrained::triangulate(&points, &constraints)?;

        let tree = BoxTree::new(cells.iter().map(|cell| cell.1));
        let mut shares = vec![Vec::new(); cells.len()];
        for piece in between_constraints(&mesh) {
            let Some(at) = inner_point(&mesh.points, &piece).filter(|&at| boundary.region.contains(at))
            else {
                continue;
            };
            let holds =
                |cell: u32| self.whole.cell(cells[cell as usize].0).any(|ring| winding_number(ring, at) != 0);
            if let Some(cell) = tree.find(Bounds { min: at, max: at }, holds) {
                shares[cell as usize].extend(piece);
            }
        }
        // Where rounding has made two cells overlap, the sliver between their sides joins the one that it went to.
        for (&(site, _), share) in cells.iter().zip(shares) {
            let rings =
                pieces(&share, |_| false).into_iter().flat_map(|piece| rings_round(&mesh.points, &piece));
            self.fates[site] = Fate::Cut(rings.collect());
        }
        Ok(())
    }
}
