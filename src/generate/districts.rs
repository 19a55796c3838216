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
use super::pieces::{between_constraints, inner_point, rings_round};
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
        let mut districts = Self { whole, fates: vec![Fate::Dropped; sites.len()] };
        for &(site, _) in &cut {
            districts.fates[site] = Fate::Cut(Vec::new());
        }
        districts.keep_inner_cells(boundary);
        districts.cut_cells(&cut, boundary)?;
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
        let mut owners = FxHashMap::default();
        for (site, near) in (0..).zip(&mut neighbours) {
            near.retain(|&other| is_kept(site) || is_kept(other));
        }
        for (site, fate) in (0..).zip(&self.fates) {
            let Fate::Cut(rings) = fate else { continue };
            for [a, b] in rings.iter().flat_map(|ring| ring_sides(ring)) {
                owners.insert([a.bits(), b.bits()], site);
                if let Some(&other) = owners.get(&[b.bits(), a.bits()]).filter(|&&other| other != site) {
                    neighbours[site as usize].push(other);
                    neighbours[other as usize].push(site);
                }
            }
        }
        for near in &mut neighbours {
            near.sort_unstable();
            near.dedup();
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
        for piece in between_constraints(&mesh) {
            let Some(at) = inner_point(&mesh.points, &piece).filter(|&at| boundary.region.contains(at))
            else {
                continue;
            };
            let holds =
                |cell: u32| self.whole.cell(cells[cell as usize].0).any(|ring| winding_number(ring, at) != 0);
            if let Some(cell) = tree.find(Bounds { min: at, max: at }, holds)
                && let Fate::Cut(rings) = &mut self.fates[cells[cell as usize].0]
            {
                rings.extend(rings_round(&mesh.points, &piece));
            }
        }
        Ok(())
    }
}
