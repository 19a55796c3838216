//! Breaking a closed mesh into Voronoi shards, in three dimensions.
//!
//! A Voronoi cell is what is left of space after a cut along the bisecting plane of each neighbour. A shard is the mesh
//! after the same cuts, each of which is closed with a flat cap. A cut only rewires edges, so a shard is closed whatever
//! the rounding, and convex or not makes no difference.
//!
//! A plane that passes through a vertex is moved aside by about 1e-12 of the coordinates' size. If it runs along outer
//! faces that look both ways, those become broken faces.
//!
//! ```
//! use tessellab::generate::shatter::Solid;
//!
//! let corners = [[0.0, 0.0, 0.0], [6.0, 0.0, 0.0], [0.0, 6.0, 0.0], [0.0, 0.0, 6.0]];
//! let solid = Solid::new(&corners, &[[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]])?;
//! let shards = solid.shatter(&solid.sites([1.0, 1.0, 1.0], 0.7, 20, 1));
//!
//! assert_eq!(shards.len(), 20);
//! assert!((shards.iter().map(|shard| shard.volume).sum::<f64>() - 36.0).abs() < 1e-9);
//! # Ok::<(), tessellab::generate::shatter::SolidError>(())
//! ```

mod faces;
mod hull;
mod piece;
mod pinches;
mod shard;
mod solid;

#[cfg(feature = "files")]
pub(crate) use faces::triangulate_face;
pub use shard::Shard;
pub use solid::{Solid, SolidError};

use std::f64::consts::TAU;

use crate::geometry::Vector;
use crate::random::Random;
use piece::{Piece, Plane};

/// How often a site is drawn round the impact before it is put on the surface instead.
const TRIES_PER_SITE: usize = 200;
/// A box that only saves work is this much larger than what it holds, as a fraction of the solid's size.
const CLEARANCE: f64 = 1e-3;
/// A cell is cut by this many of the nearest sites before the others are looked at.
const NEAREST_FIRST: usize = 24;
/// A piece with fewer faces than this is not worth trimming to a box.
const FEW_FACES: usize = 200;

/// A site's Voronoi cell, within the box round the solid.
struct Cell {
    site: usize,
    planes: Vec<Plane>,
    bounds: [Vector; 2],
}

impl Solid {
    /// Random Voronoi sites inside. At strength 0 they are spread evenly, and at 1 most are close to the impact.
    pub fn sites(&self, impact: [f64; 3], strength: f64, count: usize, seed: u64) -> Vec<[f64; 3]> {
        let mut random = Random::new(seed, "sites");
        let [min, max] = self.bounds().map(Vector);
        let impact = Vector(impact).with(min, f64::max).with(max, f64::min);
        let reach = (impact - min).with(max - impact, f64::max).length();
        let inside = self.inside_test();
        let mut site = |_| {
            // Drawing a site anywhere and pulling it towards the impact suits a thin plate as well as a ball.
            for _ in 0..TRIES_PER_SITE {
                let anywhere = min + Vector([(); 3].map(|()| random.unit())).with(max - min, |a, b| a * b);
                let pull = libm::pow(((anywhere - impact).length() / reach).max(0.05), 1.5 * strength);
                let site = impact.towards(anywhere, pull * random.between(1.0 - 0.6 * strength, 1.0));
                if inside(site) {
                    return site.0;
                }
            }
            let [a, b, c] = self.corners(random.below(self.triangles.len() as u32) as usize);
            let nudge = Vector::on_sphere(random.between(0.0, TAU), random.between(-1.0, 1.0));
            (a.towards(b, random.unit()).towards(c, random.unit()) + nudge * (CLEARANCE * reach)).0
        };
        (0..count).map(&mut site).collect()
    }

    /// The shards of each site's cell, in the order of the sites. A cell gives several if a hollow divides it. A site
    /// that repeats an earlier one, or is not finite, gives none.
    pub fn shatter(&self, sites: &[[f64; 3]]) -> Vec<Shard> {
        let sites: Vec<Vector> = sites.iter().copied().map(Vector).collect();
        let [min, max] = self.bounds().map(Vector);
        let clearance = Vector([CLEARANCE * (max - min).length(); 3]);
        let space = Piece::of_box([min - clearance, max + clearance]);
        let mut cells: Vec<Cell> =
            (0..sites.len()).filter_map(|site| Cell::of(site, &sites, &space)).collect();
        let mut shards = Vec::new();
        cut_out(&Piece::of_solid(self), &mut cells, clearance, &mut shards);
        shards.sort_by_key(|shard| shard.site);
        shards
    }
}

impl Cell {
    fn of(site: usize, sites: &[Vector], space: &Piece) -> Option<Self> {
        let own = sites[site];
        if !own.length().is_finite() || sites[..site].contains(&own) {
            return None;
        }
        let distances = sites.iter().map(|&other| (other - own).length()).zip(0..);
        let mut others: Vec<(f64, usize)> =
            distances.filter(|other| other.0 > 0.0 && other.0.is_finite()).collect();
        let by_distance = |a: &(f64, usize), b: &(f64, usize)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1));
        let mut cell = space.clone();
        let mut planes = Vec::new();
        while !others.is_empty() {
            let count = others.len().min(NEAREST_FIRST);
            others.select_nth_unstable_by(count - 1, by_distance);
            others[..count].sort_by(by_distance);
            for (_, other) in others.drain(..count) {
                let plane =
                    Plane { point: own.towards(sites[other], 0.5), normal: (sites[other] - own).unit() };
                if let Some(smaller) = cell.cut(plane) {
                    cell = smaller;
                    planes.push(plane);
                }
            }
            // A site more than twice as far off as the cell's furthest corner cannot cut it.
            let radius = cell.vertices.iter().map(|&corner| (corner - own).length()).fold(0.0, f64::max);
            others.retain(|other| other.0 <= 2.0 * radius);
        }
        (!cell.vertices.is_empty()).then(|| Self { site, planes, bounds: Vector::bounds(cell.vertices) })
    }
}

/// Halves the cells again and again, and trims the piece to the box round each half. A cell then cuts only the part of
/// the mesh that is near it.
fn cut_out(piece: &Piece, cells: &mut [Cell], clearance: Vector, shards: &mut Vec<Shard>) {
    let bounds_of = |cells: &[Cell]| Vector::bounds(cells.iter().flat_map(|cell| cell.bounds));
    if cells.len() <= 1 || piece.face_count() < FEW_FACES {
        for cell in cells {
            shards.extend(Shard::all_of(&piece.within(&cell.planes), cell.site));
        }
        return;
    }
    let [min, max] = bounds_of(cells);
    let axis = (max - min).main_axis();
    let middle = |cell: &Cell| (cell.bounds[0] + cell.bounds[1]).0[axis];
    cells.sort_by(|a, b| middle(a).total_cmp(&middle(b)));
    let (first, second) = cells.split_at_mut(cells.len() / 2);
    for half in [first, second] {
        let [min, max] = bounds_of(half);
        cut_out(
            &piece.within(&Plane::round_box([min - clearance, max + clearance])),
            half,
            clearance,
            shards,
        );
    }
}
