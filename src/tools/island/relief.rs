//! The island in three dimensions, with its slopes, its triangles and its trees.

use super::steps::Steps;
use crate::generate::forest::{self, Layer, Soil};
use crate::generate::island::{BOUNDS, Biome, Island, PEAK};
use crate::geometry::nearest::Tree;
use crate::geometry::voronoi::Metric;
use crate::geometry::{Point, Region, Triangle, delaunay, ring_sides};
use crate::kit::State;
use crate::random::Random;

/// The least distance between two trees.
const TREE_SPACING: f64 = 7.0;
/// These two keep the fit solvable for a cell whose neighbours lie on one line, or that has none.
const DAMPING: f64 = 1e-9;
const MIN_DETERMINANT: f64 = 1e-18;

/// The unit normal of a cell's ground, as east, north and up. It is that of the least-squares plane through the
/// cell's neighbours, with the sea counted as level.
pub fn normal(island: &Island, cell: usize) -> [f64; 3] {
    let above_sea = |cell: usize| island.elevation[cell].max(0.0);
    // These sums make the normal equations: [[xx, xy], [xy, yy]] · slope = rise.
    let mut xx = DAMPING;
    let mut xy = 0.0;
    let mut yy = DAMPING;
    let mut rise = Point::default();
    for &neighbour in &island.neighbours[cell] {
        let offset = island.points[neighbour as usize] - island.points[cell];
        xx += offset.x * offset.x;
        xy += offset.x * offset.y;
        yy += offset.y * offset.y;
        rise = rise + offset * (PEAK * (above_sea(neighbour as usize) - above_sea(cell)));
    }
    let determinant = f64::max(xx * yy - xy * xy, MIN_DETERMINANT);
    let slope = Point::new(yy * rise.x - xy * rise.y, xx * rise.y - xy * rise.x) * determinant.recip();
    let length = (1.0 + slope.dot(slope)).sqrt();
    [-slope.x, -slope.y, 1.0].map(|component| component / length)
}

/// Triangles that cover the whole map: those between the sites, and more out to its edge.
pub struct Relief {
    pub points: Vec<Point>,
    /// The cell that each point is in.
    pub cells: Vec<usize>,
    pub triangles: Vec<Triangle>,
}

impl Steps {
    pub fn relief(&self) -> &Relief {
        self.relief.get_or_init(|| {
            let sites = &self.island.points;
            let tree = Tree::new(sites);
            let along_a_side = sites.len().isqrt().max(1);
            let corners = BOUNDS.corners();
            let edge = ring_sides(&corners).flat_map(|[a, b]| {
                (0..along_a_side).map(move |k| a.towards(b, k as f64 / along_a_side as f64))
            });
            let with_cell =
                |at: Point| Some((at, tree.nearest(at, Metric::Euclidean, f64::INFINITY)?.1 as usize));
            let (points, cells): (Vec<Point>, Vec<usize>) =
                sites.iter().copied().zip(0..).chain(edge.filter_map(with_cell)).unzip();
            Relief { triangles: delaunay::triangulate(&points).triangles(), points, cells }
        })
    }

    /// Each tree's place and its cell. Woods are dense, and open land has a few.
    pub fn trees(&self, state: &State) -> &[(Point, usize)] {
        self.trees.get_or_init(|| {
            let soil = Soil::of(&self.island);
            let layer = Layer { radius: TREE_SPACING, gaps: Vec::new() };
            let places =
                forest::grow_where(&Region::of_box(BOUNDS), &[layer], state.seed(), |at| soil.allows(at));
            let mut random = Random::new(state.seed(), "thinning");
            let cover = |cell: usize| match self.island.biome[cell] {
                Biome::Rainforest => 1.0,
                Biome::Forest | Biome::Taiga => 0.8,
                Biome::Shrubland | Biome::Grassland => 0.05,
                _ => 0.0,
            };
            let trees = places
                .unwrap_or_default()
                .concat()
                .into_iter()
                .filter_map(|at| Some((at, soil.cell_at(at)?)));
            trees.filter(|&(_, cell)| random.unit() < cover(cell)).collect()
        })
    }
}
