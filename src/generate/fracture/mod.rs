//! Breaking a shape into Voronoi shards.
//!
//! The shape's edges and the cells' borders go into one constrained triangulation, and each region between
//! them that is inside the shape is a shard. So shards share their corners to the bit and tile the shape,
//! whatever its holes and bays.

mod convex;
mod flight;

pub use flight::{Flight, Pose};

use std::collections::BTreeMap;

use self::convex::convex_pieces;
use super::UnionFind;
use crate::geometry::constrained::{self, Constrained, TooManyCrossings};
use crate::geometry::polygon::Filled;
use crate::geometry::predicates::orient;
use crate::geometry::voronoi::{self, Metric};
use crate::geometry::{
    Moments, Point, Region, Triangle, adjacency, ascending, corners, outline_of, rings_of, sides,
};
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
    let mesh = triangulate_with_borders(shape, region, sites)?;
    let inside = connected_components(&mesh)
        .into_values()
        .filter(|component| is_inside(region, &mesh.points, component));
    Ok(inside.map(|component| Shard::of(&mesh.points, &component)).collect())
}

/// The triangulation whose constraints are the shape's outline and the borders of the sites' cells.
fn triangulate_with_borders(
    shape: &Filled,
    region: &Region,
    sites: &[Point],
) -> Result<Constrained, TooManyCrossings> {
    let mut points = shape.points.clone();
    let mut constraints = outline_of(&shape.triangles);
    let bounds = region.bounds().grown(OVERHANG * region.bounds().extent());
    let mut borders = voronoi::diagram(sites, bounds, Metric::Euclidean).borders().collect::<Vec<_>>();
    // A diagram promises no order for its borders, but a seed must always give the same shards.
    borders.sort_by_key(|border| border.sites);
    for border in borders {
        let first = points.len() as u32;
        constraints.push([first, first + 1]);
        points.extend(border.ends);
    }
    constrained::triangulate(&points, &constraints)
}

/// Groups the triangles that can reach each other without crossing a constraint. A group's key is the index
/// of its first triangle.
fn connected_components(mesh: &Constrained) -> BTreeMap<u32, Vec<Triangle>> {
    let triangles = mesh.triangulation.triangles();
    let is_constraint = |side: [u32; 2]| mesh.kept.binary_search(&ascending(side)).is_ok();
    let mut connected = UnionFind::new(triangles.len());
    for (index, (&triangle, neighbours)) in (0..).zip(triangles.iter().zip(adjacency(&triangles))) {
        for (side, across) in sides(triangle).into_iter().zip(neighbours) {
            if let Some(neighbour) = across
                && !is_constraint(side)
            {
                connected.join([index, neighbour]);
            }
        }
    }
    let mut components = BTreeMap::<u32, Vec<Triangle>>::new();
    for (index, triangle) in (0..).zip(triangles) {
        components.entry(connected.find(index)).or_default().push(triangle);
    }
    components
}

/// A component is wholly inside the region or wholly outside, so one point decides. The centroid of its
/// largest triangle is the least likely to be rounded across the outline.
fn is_inside(region: &Region, points: &[Point], component: &[Triangle]) -> bool {
    let triangles = component.iter().map(|&triangle| corners(points, triangle));
    let largest = triangles.max_by(|&[a, b, c], &[d, e, f]| orient(a, b, c).total_cmp(&orient(d, e, f)));
    largest.is_some_and(|[a, b, c]| region.contains(a + ((b - a) + (c - a)) * (1.0 / 3.0)))
}

impl Shard {
    fn of(points: &[Point], triangles: &[Triangle]) -> Self {
        let positions =
            |ring: Vec<u32>| ring.into_iter().map(|vertex| points[vertex as usize]).collect::<Vec<_>>();
        let mut rings: Vec<Vec<Point>> = rings_of(points, triangles).into_iter().map(positions).collect();
        // Holes have negative areas, so this puts the outline first.
        let area = |ring: &[Point]| Moments::of([ring], ring[0]).area;
        rings.sort_by(|a, b| area(b).total_cmp(&area(a)));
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
