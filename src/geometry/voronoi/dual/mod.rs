//! Euclidean cells, read off the Delaunay triangulation, of which the Voronoi diagram is the *dual*.
//!
//! The circumcentre of each triangle is a corner of three cells. Each edge gives a border on its bisector,
//! between the centres of its two triangles. So a cell inside the box is the ring of centres round its site.
//!
//! Most cells are *regular*: they are well inside the box and have no side that is very short or nearly
//! vertical, so their rounded centres can be copied as they are. The *irregular* ones get more care. Their
//! borders are clipped exactly, so neighbours are exact, and cells share their corners to the bit.

mod clipping;

use std::hint::select_unpredictable;

use clipping::ClippedCells;

use super::Diagram;
use crate::geometry::mesh::{Edge, Mesh};
use crate::geometry::{Bounds, Circle, INFINITY, Point, Triangle, Triangulation, corners, delaunay, exact};
use crate::sorting::Sorting;

/// The relative error that is allowed for in a rounded centre.
const TOLERANCE: f64 = 1e-9;
/// The square of a few rounding errors, relative to the size of a coordinate.
const ROUNDING_SQUARED: f64 = 1e-30;

/// The Euclidean diagram of some sites, given their Delaunay triangulation.
pub fn from_delaunay(sites: &[Point], triangulation: &Triangulation, bounds: Bounds) -> Diagram {
    from_mesh(sites, &triangulation.mesh, bounds, &|site| site)
}

/// The Euclidean diagram of some sites. It is worked out with the sites numbered in order of insertion,
/// which keeps neighbours close together in memory.
pub(super) fn diagram(sites: &[Point], bounds: Bounds) -> Diagram {
    let (sites, indices, mesh) = delaunay::in_insertion_order(sites);
    from_mesh(&sites, &mesh, bounds, &|site| indices[site as usize]).renumbered(&indices)
}

/// `input_index` gives each vertex's index in the input. It settles ties, so that the result does not depend
/// on how the mesh is numbered.
fn from_mesh(sites: &[Point], mesh: &Mesh, bounds: Bounds, input_index: &dyn Fn(u32) -> u32) -> Diagram {
    let mut dual = Dual::new(sites, mesh, bounds, input_index);
    let mut diagram = Diagram::new(sites.len());
    let Classification { regular, irregular } = dual.classify_cells();
    dual.add_regular_cells(&regular, &mut diagram);
    let clipped = dual.add_irregular_cells(&irregular, &mut diagram);
    dual.add_clipped_cells(clipped, &mut diagram);
    diagram
}

/// Which cells are regular, and where the walk round each site starts.
struct Classification {
    /// For each site with a regular cell, the outgoing edge whose triangle gives the cell's leftmost corner.
    regular: Vec<Option<Edge>>,
    /// One outgoing edge for each of the other sites.
    irregular: Vec<Edge>,
}

/// A Delaunay mesh with its circumcentres, which are the vertices of the Voronoi diagram.
struct Dual<'a> {
    sites: &'a [Point],
    mesh: &'a Mesh,
    input_index: &'a dyn Fn(u32) -> u32,
    bounds: Bounds,
    /// The bounds, shrunk a little. If a rounded centre is in here, the true centre is inside the bounds.
    inner_bounds: Bounds,
    /// The circumcentre of each triangle, which is NaN for a triangle that reaches to infinity.
    centres: Vec<Point>,
}

impl<'a> Dual<'a> {
    fn new(sites: &'a [Point], mesh: &'a Mesh, bounds: Bounds, input_index: &'a dyn Fn(u32) -> u32) -> Self {
        let circumcentre = |triangle: Triangle| {
            if triangle.contains(&INFINITY) {
                return Point::new(f64::NAN, f64::NAN);
            }
            let [a, b, c] = corners(sites, triangle);
            let [ab, bc, ca] = [a.distance_squared(b), b.distance_squared(c), c.distance_squared(a)];
            let centre = if ab == bc || bc == ca || ca == ab {
                // With two equal sides, the rounding would depend on which corner the mesh has first.
                let mut ring = [a, b, c];
                ring.rotate_left((0..3).min_by_key(|&k| input_index(triangle[k])).unwrap_or(0));
                Circle::centre_of(ring)
            } else {
                Circle::centre_of([a, b, c])
            };
            // Adding 0 turns −0 into 0.
            centre + Point::default()
        };
        let inner_bounds =
            bounds.grown(-TOLERANCE * bounds.extent() - 4.0 * f64::EPSILON * bounds.magnitude());
        let centres = mesh.all_triangles().map(circumcentre).collect();
        Self { sites, mesh, input_index, bounds, inner_bounds, centres }
    }

    /// Sorts the cells into regular and irregular. On the way, it corrects centres that nearly coincide.
    fn classify_cells(&mut self) -> Classification {
        let mesh = self.mesh;
        let (mut regular, mut irregular) = self.find_leftmost_corners();
        self.refine_close_centres(&irregular);
        // One irregular corner makes a cell irregular, and one edge from its site is enough.
        let mut unseen = vec![true; self.sites.len()];
        irregular.retain(|&edge| unseen.get_mut(mesh.origin(edge) as usize).is_some_and(std::mem::take));
        for &edge in &irregular {
            regular[mesh.origin(edge) as usize] = None;
        }
        Classification { regular, irregular }
    }

    /// Looks at each centre once. Returns, for each site, the edge at its cell's leftmost corner, and also
    /// the sides of all the triangles whose centres cannot be corners of a regular cell.
    fn find_leftmost_corners(&self) -> (Vec<Option<Edge>>, Vec<Edge>) {
        let mesh = self.mesh;
        let everything = self.sites.iter().copied().fold(self.bounds, Bounds::including);
        // A border that is wider than this in x cannot be short, so most need no call to `is_short`.
        let min_width = 6.0 * TOLERANCE * everything.magnitude();
        // A centre that is leftmost in no cell writes to a spare slot, which avoids an unpredictable branch.
        let spare_slot = self.sites.len();
        let mut starts = vec![None; spare_slot + 1];
        let mut irregular = Vec::new();
        for (triangle, &centre) in (0..).zip(&self.centres) {
            let sides = Edge::all_of(triangle);
            // Three borders leave the centre, one across each side. These are their extents in x.
            let widths = sides.map(|side| self.centre(mesh.twin(side)).x - centre.x);
            let [first, second, third] = widths.map(|width| width > 0.0);
            let rightwards = u8::from(first) + u8::from(second) + u8::from(third);
            if !self.inner_bounds.contains(centre)
                || widths.iter().any(|width| width.abs() <= min_width)
                || rightwards == 3
            {
                irregular.extend(sides);
                continue;
            }
            // If two borders run to the right, the centre is the leftmost corner of the cell between them.
            // That cell's site is opposite the remaining side, whose number (0, 1 or 2) the shift gives.
            let side = sides[usize::from(first) << usize::from(second)];
            let slot = select_unpredictable(rightwards == 2, mesh.apex(side) as usize, spare_slot);
            starts[slot] = Some(side.previous());
        }
        (starts, irregular)
    }

    /// Works out both ends of each very short border exactly, so that triangles which share a circle get the
    /// very same centre.
    fn refine_close_centres(&mut self, edges: &[Edge]) {
        let mesh = self.mesh;
        let mut triangles: Vec<u32> = edges
            .iter()
            .filter(|&&edge| self.is_short(edge))
            .flat_map(|&edge| [edge.triangle(), mesh.twin(edge).triangle()])
            .collect();
        triangles.order();
        triangles.dedup();
        for triangle in triangles {
            let points = corners(self.sites, mesh.corners(Edge::first_of(triangle)));
            if let Some(centre) = exact::circumcentre(points) {
                self.centres[triangle as usize] = centre;
            }
        }
    }

    /// Copies the ring of centres round each site that has a regular cell.
    fn add_regular_cells(&self, starts: &[Option<Edge>], diagram: &mut Diagram) {
        diagram.across.reserve(Diagram::SIDES_PER_CELL * self.sites.len());
        for site in self.mesh.vertices_by_locality(self.sites.len()) {
            let Some(start) = starts[site as usize] else { continue };
            for edge in self.mesh.around(start) {
                diagram.corners.push(self.centre(edge));
                diagram.across.push(self.mesh.apex(edge));
            }
            diagram.end_ring(site as usize);
        }
    }

    /// Adds the borders of the irregular cells, and the rings of those that are well inside the box.
    /// The rest are returned, because their corners are not all known until every border has been clipped.
    fn add_irregular_cells(&self, starts: &[Edge], diagram: &mut Diagram) -> ClippedCells {
        let mesh = self.mesh;
        let mut clipped = ClippedCells::default();
        let mut ring = Vec::new();
        for &start in starts {
            let site = mesh.origin(start);
            let around = || mesh.around(start);
            let cell_is_inside = around().all(|edge| self.inner_centre(edge).is_some());
            for edge in around().filter(|&edge| mesh.target(edge) != INFINITY) {
                self.add_border(edge, cell_is_inside, &mut clipped, diagram);
            }
            if cell_is_inside {
                ring.clear();
                ring.extend(around().filter_map(|edge| self.inner_centre(edge)));
                diagram.push_ring(site as usize, &mut ring);
            } else {
                clipped.sites.push(site);
                diagram.cells[site as usize].unbounded = around().any(|edge| mesh.target(edge) == INFINITY);
            }
        }
        // A lone site has no edge, so the loop misses it. Its cell is the whole box.
        if mesh.triangle_count() == 0 && !self.sites.is_empty() {
            diagram.cells[0].unbounded = true;
            clipped.sites.push(0);
        }
        clipped
    }

    /// The centre of the triangle on the left of an edge.
    #[inline(always)]
    fn centre(&self, edge: Edge) -> Point {
        self.centres[edge.triangle() as usize]
    }

    /// The same centre, if it is surely inside the box.
    fn inner_centre(&self, edge: Edge) -> Option<Point> {
        Some(self.centre(edge)).filter(|&centre| self.inner_bounds.contains(centre))
    }

    /// The ends of an edge's border before clipping: the centres on the edge's right and on its left.
    #[inline(always)]
    fn border_ends(&self, edge: Edge) -> [Point; 2] {
        [self.centre(self.mesh.twin(edge)), self.centre(edge)]
    }

    /// Whether an edge's border is so short that its length may be nothing but rounding error. Of two twins,
    /// only the one from the lower index says so.
    fn is_short(&self, edge: Edge) -> bool {
        let [from, to] = self.border_ends(edge);
        let [a, b] = self.mesh.ends(edge);
        a < b && {
            let site = self.sites[a as usize];
            let radius_squared = from.distance_squared(site);
            let error_squared = TOLERANCE * TOLERANCE * radius_squared + ROUNDING_SQUARED * site.dot(site);
            from.distance_squared(to) <= error_squared
        }
    }
}
