//! Voronoi cells inside boundaries that are concave, have holes or are in several parts.

use tessellab::generate::districts::{Boundary, Districts};
use tessellab::geometry::voronoi::Metric;
use tessellab::geometry::{Bounds, Moments, Point, polygon, ring_sides};
use tessellab::random::Random;

use crate::generators::shape;
use crate::samples::{assert_close, distance_to, encloses, floats, mixed, naming, points, rectangle, seeds};

const METRICS: [Metric; 3] = [Metric::Euclidean, Metric::Manhattan, Metric::Chebyshev];

fn boundary(seed: u64) -> Boundary {
    // A frame with an islet in its hole, and a strip beside it.
    let parts = [[0.0, 0.0, 4.0, 5.0], [0.5, 1.0, 3.5, 4.0], [1.5, 2.0, 2.0, 3.0], [5.0, 0.0, 6.0, 6.0]];
    let parts = parts.map(|[left, bottom, right, top]| rectangle(left, bottom, right, top));
    match seed % 5 {
        0 => Boundary::of_box(Bounds::new(1.0, 0.0, 4.5, 5.0)),
        1 | 2 => Boundary::new(&polygon::fill(&parts.concat(), &[4, 8, 12]).unwrap()).unwrap(),
        _ => Boundary::new(&shape(seed)).unwrap(),
    }
}

fn nearest(sites: &[Point], at: Point, metric: Metric) -> f64 {
    sites.iter().map(|&site| metric.distance(site, at)).fold(f64::INFINITY, f64::min)
}

fn sides_of(districts: &Districts, site: usize) -> Vec<[Point; 2]> {
    districts.cell(site).flat_map(ring_sides).collect()
}

fn assert_tiles(sites: &[Point], boundary: &Boundary, metric: Metric) {
    let districts = Districts::new(sites, boundary, metric).unwrap();
    let cells = Vec::from_iter((0..sites.len()).map(|site| sides_of(&districts, site)));
    let whole = if sites.is_empty() { 0.0 } else { boundary.region().area() };
    assert_close((0..sites.len()).map(|site| districts.area(site)).sum(), whole, "the cells");
    assert!((0..sites.len()).all(|site| !sites[..site].contains(&sites[site]) || cells[site].is_empty()));

    let probes = Vec::from_iter(floats(u64::MAX, 40).into_iter().map(|at| at * 1.5));
    let mut counts = vec![0; sites.len()];
    for &at in &probes {
        let owners =
            Vec::from_iter((0..sites.len()).filter(|&site| encloses(cells[site].iter().copied(), at)));
        assert_eq!(
            owners.len(),
            usize::from(!sites.is_empty() && encloses(boundary.sides().iter().copied(), at))
        );
        for site in owners {
            assert_close(metric.distance(sites[site], at), nearest(sites, at, metric), "the distance");
            counts[site] += 1;
        }
    }
    let found = boundary.count(sites, &probes, metric);
    // In the other metrics whole regions tie, and rounding decides who gets a point there.
    assert!(if metric == Metric::Euclidean {
        found == counts
    } else {
        found.iter().sum::<u32>() == counts.iter().sum::<u32>()
    });

    let touches = |a: usize, b: usize| cells[a].iter().any(|side| distance_to(&cells[b], side[0]) < 1e-9);
    for (site, neighbours) in districts.neighbours().iter().enumerate() {
        for other in (0..sites.len()).filter(|&other| other != site) {
            let is_between = |at: Point| {
                // Where a third site ties, its cell may lie between the two, too thin to be seen.
                let ties =
                    |third: usize| metric.distance(sites[third], at) < nearest(sites, at, metric) + 1e-9;
                let is_third = |&third: &usize| ![sites[site], sites[other]].contains(&sites[third]);
                distance_to(&cells[other], at) < 1e-12 && !(0..sites.len()).filter(is_third).any(ties)
            };
            let is_shared = |[a, b]: [Point; 2]| a.distance(b) > 1e-6 && is_between(a.towards(b, 0.37));
            if neighbours.contains(&(other as u32)) {
                assert!(touches(site, other) || touches(other, site), "{site} is not by {other}");
            } else {
                assert!(!cells[site].iter().copied().any(is_shared), "{site} is by {other}");
            }
        }
    }
}

#[test]
fn cells_tile_the_boundary_and_know_their_neighbours_and_their_points() {
    for (seed, sites) in (0..).zip(mixed(seeds(40).end)) {
        for metric in METRICS {
            naming((seed, metric), || assert_tiles(&sites, &boundary(seed), metric));
        }
    }
}

#[test]
fn few_sites_far_sites_and_a_full_grid_tile_it_too() {
    let grid = Vec::from_iter((0..64).map(|k| Point::new(f64::from(k % 8) - 0.5, f64::from(k / 8) - 0.5)));
    let few =
        [vec![], points([(2, 2)]), points([(-50, 70)]), points([(1, 1), (1, 1)]), points([(3, 2), (5, 2)])];
    for sites in few.into_iter().chain([grid, floats(1, 120)]) {
        for (seed, metric) in [0, 1, 4].into_iter().flat_map(|seed| METRICS.map(|metric| (seed, metric))) {
            naming((seed, metric, sites.len()), || assert_tiles(&sites, &boundary(seed), metric));
        }
    }
}

#[test]
fn a_point_on_the_edge_is_counted_and_a_tie_goes_to_the_first_site() {
    let counted = points([(0, 0), (4, 5), (6, 3), (2, 0), (7, 0), (1, 2)]);
    assert_eq!(boundary(1).count(&points([(3, 0), (1, 0)]), &counted, Metric::Euclidean), [3, 1]);
}

#[test]
fn moving_to_the_centroids_lowers_the_energy_and_keeps_the_sites_inside() {
    for seed in seeds(30) {
        let boundary = boundary(seed);
        let mut random = Random::new(seed, "sites");
        let mut sites = Vec::from_iter((0..1 + seed % 30).map(|_| boundary.region().anywhere(&mut random)));
        let mut last_energy = f64::INFINITY;
        for _ in 0..6 {
            let districts = Districts::new(&sites, &boundary, Metric::Euclidean).unwrap();
            let energy: f64 =
                (0..sites.len()).map(|site| Moments::of(districts.cell(site), sites[site]).energy).sum();
            assert!(energy <= last_energy * (1.0 + 1e-12), "seed {seed}");
            last_energy = energy;
            sites = districts.centroids(&sites, &boundary);
            assert!(sites.iter().all(|&site| boundary.contains(site)), "seed {seed}");
        }
    }
}
