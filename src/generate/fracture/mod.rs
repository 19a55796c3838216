//! Breaking a shape into shards, along the borders of Voronoi cells or as glass cracks.
//!
//! The shape's edges and the cracks go into one constrained triangulation, and each region between
//! them that is inside the shape is a shard. So shards share their corners to the bit and tile the shape,
//! whatever its holes and bays.

mod convex;
mod flight;
mod glass;

pub use flight::{Flight, Pose};
pub use glass::glass;

use self::convex::convex_pieces;
use super::pieces::{between_constraints, inner_point, rings_round};
use crate::geometry::constrained::{self, TooManyCrossings};
use crate::geometry::polygon::Filled;
use crate::geometry::voronoi::{self, Metric};
use crate::geometry::{Moments, Point, Region, Triangle, corners, outline_of};
use crate::random::Random;

/// How often a site is drawn round the impact before it is put anywhere in the region instead.
const TRIES_PER_SITE: usize = 30;
/// The Voronoi diagram overhangs the shape's box by this fraction of its size, so borders cut right through.
const OVERHANG: f64 = 0.01;

/// One connected piece.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Shard {
    /// Its outline, counter-clockwise, and then any holes.
    pub rings: Vec<Vec<Point>>,
    /// Its centre of mass.
    pub pivot: Point,
    /// Its area.
    pub area: f64,
    /// Convex rings that tile it, for a physics engine.
    pub convex: Vec<Vec<Point>>,
    /// Triangles that tile it.
    pub triangles: Vec<[Point; 3]>,
}

/// Random Voronoi sites in a region. At strength 0 they are spread evenly, and at 1 most are close to
/// the impact.
pub fn sites(region: &Region, impact: Point, strength: f64, count: usize, seed: u64) -> Vec<Point> {
    let mut random = Random::new(seed, "sites");
    let reach =
        region.bounds().corners().into_iter().map(|corner| corner.distance(impact)).fold(0.0, f64::max);
    (0..count).map(|_| random_site(region, impact, strength, reach, &mut random)).collect()
}

/// One site within `reach` of the impact, by rejection sampling.
fn random_site(region: &Region, impact: Point, strength: f64, reach: f64, random: &mut Random) -> Point {
    // A square root spreads points evenly over a disc, and a higher power draws them to its centre.
    let exponent = 0.5 + 1.3 * strength;
    // Keeping the sites a little way off the impact stops the shards there from being dust.
    let least_draw = 0.04 * strength;
    for _ in 0..TRIES_PER_SITE {
        let direction = Point::from_angle(random.between(0.0, std::f64::consts::TAU));
        let distance = reach * libm::pow(random.between(least_draw, 1.0), exponent);
        let site = impact + direction * distance;
        if region.contains(site) {
            return site;
        }
    }
    region.anywhere(random)
}

/// Cuts a shape into shards along the Voronoi borders of some sites. A cell gives several shards if a hole
/// or a bay divides it.
pub fn shatter(shape: &Filled, region: &Region, sites: &[Point]) -> Result<Vec<Shard>, TooManyCrossings> {
    let bounds = region.bounds().grown(OVERHANG * region.bounds().extent());
    let mut borders = voronoi::diagram(sites, bounds, Metric::Euclidean).borders().collect::<Vec<_>>();
    // A diagram promises no order for its borders, but a seed must always give the same shards.
    borders.sort_by_key(|border| border.sites);
    cut(shape, region, &Vec::from_iter(borders.into_iter().map(|border| border.ends)))
}

/// Cuts a shape into shards along some straight cracks, such as those of [`glass`].
pub fn cut(shape: &Filled, region: &Region, cracks: &[[Point; 2]]) -> Result<Vec<Shard>, TooManyCrossings> {
    let mut points = shape.points.clone();
    let mut constraints = outline_of(&shape.triangles);
    for &ends in cracks {
        let first = points.len() as u32;
        constraints.push([first, first + 1]);
        points.extend(ends);
    }
    let mesh = constrained::triangulate(&points, &constraints)?;
    // A piece is wholly inside the region or wholly outside, so one point decides.
    let is_inside =
        |piece: &Vec<Triangle>| inner_point(&mesh.points, piece).is_some_and(|at| region.contains(at));
    Ok(between_constraints(&mesh)
        .into_iter()
        .filter(is_inside)
        .map(|piece| Shard::of(&mesh.points, &piece))
        .collect())
}

impl Shard {
    fn of(points: &[Point], triangles: &[Triangle]) -> Self {
        let positions =
            |ring: Vec<u32>| ring.into_iter().map(|vertex| points[vertex as usize]).collect::<Vec<_>>();
        let rings = rings_round(points, triangles);
        let Moments { area, centroid, .. } = Moments::of(rings.iter().map(Vec::as_slice), rings[0][0]);
        Self {
            pivot: centroid.unwrap_or(rings[0][0]),
            convex: convex_pieces(points, triangles).into_iter().map(positions).collect(),
            triangles: triangles.iter().map(|&triangle| corners(points, triangle)).collect(),
            rings,
            area,
        }
    }
}
