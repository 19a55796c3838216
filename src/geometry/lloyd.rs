//! Lloyd's relaxation (1957): move every site to the centroid of its cell, and start again.
//!
//! The *energy*, the integral over the box of the squared distance to the nearest site, falls at every
//! iteration. The closest distance usually rises, but not always. An iteration costs one Voronoi diagram.
//! A site with no cell stays where it is, so duplicate sites come apart one at a time.

use super::voronoi::{self, Diagram};
use super::{Bounds, Moments, Point, Sink, corners, delaunay};

/// The sites before an iteration, or after the last, and how even they are.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// The sites.
    pub sites: Vec<Point>,
    /// The mean over the box of the squared distance to the nearest site.
    pub energy: f64,
    /// The distance between the closest two sites, if there are two.
    pub closest: Option<f64>,
    /// The standard deviation of the cells' areas, as a fraction of their mean.
    pub spread: f64,
}

/// The sites after some iterations, and their diagram.
pub fn relax(
    sites: &[Point],
    bounds: Bounds,
    iterations: usize,
    steps: &mut impl Sink<Round>,
) -> (Vec<Point>, Diagram) {
    let mut sites = sites.to_vec();
    let mut done = 0;
    loop {
        let triangulation = delaunay::triangulate(&sites);
        let diagram = voronoi::from_delaunay(&sites, &triangulation, bounds);
        let cells = || sites.iter().enumerate().map(|(index, &site)| Moments::of(diagram.cell(index), site));
        steps.report(|| {
            // The closest two sites are always joined by a Delaunay edge, unless they are duplicates.
            let lengths =
                triangulation.unsorted_edges().map(|edge| corners(&sites, edge)).map(|[a, b]| a.distance(b));
            let count = sites.len().max(1) as f64;
            let deviations = cells().map(|cell| cell.area * count / bounds.area() - 1.0);
            Round {
                sites: sites.clone(),
                energy: cells().map(|cell| cell.energy).sum::<f64>() / bounds.area(),
                closest: lengths.chain(triangulation.duplicates().first().map(|_| 0.0)).reduce(f64::min),
                spread: (deviations.map(|deviation| deviation * deviation).sum::<f64>() / count).sqrt(),
            }
        });
        if done == iterations {
            return (sites, diagram);
        }
        sites = centroids(&sites, &diagram, bounds);
        done += 1;
    }
}

/// One iteration: the centroid of each site's cell. A site that has no cell stays.
pub(crate) fn centroids(sites: &[Point], diagram: &Diagram, bounds: Bounds) -> Vec<Point> {
    let moved = |(index, &site): (usize, &Point)| {
        let centroid = Moments::of(diagram.cell(index), site).centroid;
        centroid.map_or(site, |centroid| bounds.clamp(centroid).flushed())
    };
    sites.iter().enumerate().map(moved).collect()
}
