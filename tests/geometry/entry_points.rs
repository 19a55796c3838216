//! The one-call functions, and the types of point that they take.

use tessellab::geometry::{Bounds, Moments, Point, check, ring_sides};
use tessellab::noise::{Feature, Lattice, Norm};
use tessellab::random::Random;
use tessellab::{Delaunay, Position, cells, relax, sample, triangulate, voronoi_noise};

use crate::mesh_checks::sorted;
use crate::samples::{assert_close, floats, mixed, naming};

const BOX: [f64; 4] = [0.0, 0.0, 6.0, 6.0];

fn assert_hull_runs_along_the_line(points: &[Point], hull: &[u32]) {
    let mut line: Vec<u32> = (0..points.len() as u32).collect();
    line.sort_by(|&a, &b| points[a as usize].cmp_xy(points[b as usize]));
    line.dedup_by_key(|index| points[*index as usize]);
    assert!(hull.iter().eq(&line) || hull.iter().rev().eq(&line), "{hull:?} is not {line:?}");
}

#[test]
fn the_arrays_of_a_triangulation_pass_the_checker_and_agree_with_each_other() {
    for points in mixed(200).chain([floats(0, 3000)]) {
        naming(&points, || {
            let Delaunay { triangles, halfedges, hull, .. } = triangulate(&points).unwrap();
            assert_eq!(check::delaunay(&points, &triangles, &[]), []);
            assert_eq!(halfedges.len(), 3 * triangles.len());
            if triangles.is_empty() {
                return assert_hull_runs_along_the_line(&points, &hull);
            }
            let ends = |edge: usize| [edge % 3, (edge + 1) % 3].map(|corner| triangles[edge / 3][corner]);
            let mut boundary = Vec::new();
            for (edge, &twin) in halfedges.iter().enumerate() {
                let [from, to] = ends(edge);
                if twin == Delaunay::NONE {
                    boundary.push([from, to]);
                } else {
                    assert_eq!(ends(twin as usize), [to, from]);
                    assert_eq!(halfedges[twin as usize] as usize, edge);
                }
            }
            assert_eq!(sorted(boundary), sorted(ring_sides(&hull)));
        });
    }
}

#[test]
fn cells_share_out_the_box_by_the_nearest_site() {
    for sites in mixed(60).filter(|sites| !sites.is_empty()) {
        naming(&sites, || {
            let found = cells(&sites, BOX).unwrap();
            assert_eq!((found.len(), found.iter().len()), (sites.len(), sites.len()));
            let mut total = 0.0;
            for (index, cell) in found.iter().enumerate() {
                let site = sites[index];
                let ring: Vec<Point> = cell.iter().copied().map(Point::from).collect();
                assert!(ring.is_empty() || !sites[..index].contains(&site), "duplicate {index} has a cell");
                for &corner in &ring {
                    assert!(Bounds::new(0.0, 0.0, 6.0, 6.0).contains(corner), "cell {index}");
                    let is_nearer = |&other: &Point| corner.distance(other) < corner.distance(site) - 1e-9;
                    assert!(!sites.iter().any(is_nearer), "cell {index}");
                }
                total += Moments::of([ring.as_slice()], site).area;
            }
            assert_close(total, 36.0, "area");
        });
    }
}

#[test]
fn neighbours_are_the_cells_that_share_a_side() {
    for seed in 0..30 {
        let found = cells(floats(seed, 1 + seed as usize), BOX).unwrap();
        for (site, neighbours) in found.neighbours().into_iter().enumerate() {
            let shared =
                |other: usize| found[site].iter().filter(|&corner| found[other].contains(corner)).count();
            let beside = (0..found.len()).filter(|&other| other != site && shared(other) == 2);
            let expected: Vec<u32> = beside.map(|other| other as u32).collect();
            assert_eq!(neighbours, expected, "seed {seed}, site {site}");
        }
    }
}

#[test]
fn relaxing_moves_each_site_to_the_mean_of_the_pixels_nearest_to_it() {
    let pixel = |k: i32| Point::new(f64::from(k % 200) + 0.5, f64::from(k / 200) + 0.5) * 0.03;
    for seed in 0..8 {
        let sites = floats(seed, 1 + seed as usize);
        let mut sums = vec![(Point::default(), 0.0_f64); sites.len()];
        for p in (0..200 * 200).map(pixel) {
            let nearest =
                (0..sites.len()).min_by(|&a, &b| p.distance(sites[a]).total_cmp(&p.distance(sites[b])));
            let sum = &mut sums[nearest.unwrap()];
            *sum = (sum.0 + p, sum.1 + 1.0);
        }
        let once = relax(&sites, BOX, 1).unwrap();
        assert_eq!(once.len(), sites.len());
        for (&moved, (sum, count)) in once.iter().zip(sums) {
            assert!(Point::from(moved).distance(sum * count.recip()) < 0.03, "seed {seed}: {sites:?}");
        }
        assert_eq!(relax(&once, BOX, 0).unwrap(), once, "seed {seed}");
        assert_eq!(relax(&once, BOX, 2), relax(&sites, BOX, 3), "seed {seed}");
    }
}

#[test]
fn a_sample_keeps_its_distance_covers_the_box_and_follows_its_seed() {
    let bounds = [-6.0, -6.0, 0.0, 0.0];
    for seed in 0..20 {
        let radius = 0.3 + 0.05 * seed as f64;
        let found = sample(bounds, radius, seed).unwrap();
        assert_eq!(found, sample(bounds, radius, seed).unwrap(), "seed {seed}");
        assert_ne!(found, sample(bounds, radius, seed + 1).unwrap(), "seed {seed}");
        let points: Vec<Point> = found.into_iter().map(Point::from).collect();
        for (index, &point) in points.iter().enumerate() {
            assert!(Bounds::new(-6.0, -6.0, 0.0, 0.0).contains(point), "seed {seed}: {point:?}");
            let is_clear = points[..index].iter().all(|other| other.distance(point) >= radius);
            assert!(is_clear, "seed {seed}: {point:?}");
        }
        for probe in floats(seed, 100) {
            assert!(
                points.iter().any(|point| point.distance(-probe) < 2.0 * radius),
                "seed {seed}: {probe:?}"
            );
        }
    }
}

fn assert_noise_matches_the_lattice(uv: [f64; 2], scale: f64, seed: u64) {
    let found = voronoi_noise(uv, scale, seed).unwrap();
    let nearby = Lattice::new(seed, 0.0).nearby([uv[0] * scale, uv[1] * scale, 0.0], Norm::Euclidean);
    for (distance, feature) in [(found.f1, Feature::F1), (found.f2, Feature::F2)] {
        let expected = nearby.feature(feature, 0.0);
        assert!(
            (f64::from(distance) - expected).abs() < 1e-5,
            "seed {seed}, {uv:?} times {scale}: {feature:?} is {distance}, not {expected}"
        );
    }
}

#[test]
fn noise_has_the_two_nearest_sites_of_the_lattice() {
    for seed in (0..100).chain([1 << 32, u64::MAX]) {
        let mut random = Random::new(seed, "noise");
        // The largest scale reaches past where the cells' numbers wrap round.
        for scale in [1.0, -8.0, 1e3, 1e11] {
            for _ in 0..100 {
                assert_noise_matches_the_lattice([0; 2].map(|_| random.between(-9.0, 9.0)), scale, seed);
            }
        }
    }
}

#[test]
fn noise_is_right_on_the_lines_between_cells() {
    let places =
        [-2.0, -1.5, -1.0, -1e-300, -0.0, 1e-300, 0.5, 1.0 - 1e-12, 1.0, 2_147_483_647.5, -2_147_483_648.0];
    for seed in 0..40 {
        for x in places {
            places.into_iter().for_each(|y| assert_noise_matches_the_lattice([x, y], 1.0, seed));
        }
    }
}

const KITE: [[i32; 2]; 4] = [[0, 2], [4, 0], [8, 2], [4, 5]];

/// A type of point, made from x and y, is read back as those.
#[track_caller]
fn assert_is_a_point<P: Position>(make: impl Fn(i16, i16) -> P) {
    assert_eq!(make(3, -7).xy(), [3.0, -7.0]);
    assert_eq!(triangulate(KITE.map(|[x, y]| make(x as i16, y as i16))), triangulate(KITE));
}

#[test]
fn arrays_and_pairs_are_points() {
    assert_is_a_point(|x, y| [x, y].map(f64::from));
    assert_is_a_point(|x, y| [x, y].map(f32::from));
    assert_is_a_point(|x, y| [x, y].map(i32::from));
    assert_is_a_point(|x, y| (f64::from(x), f64::from(y)));
    assert_is_a_point(|x, y| (f32::from(x), f32::from(y)));
    assert_is_a_point(|x, y| (i32::from(x), i32::from(y)));
}

#[test]
#[cfg(feature = "mint")]
fn the_types_of_mint_are_points() {
    assert_is_a_point(|x, y| mint::Point2 { x: f64::from(x), y: f64::from(y) });
    assert_is_a_point(|x, y| mint::Point2 { x: f32::from(x), y: f32::from(y) });
    assert_is_a_point(|x, y| mint::Point2 { x: i32::from(x), y: i32::from(y) });
    assert_is_a_point(|x, y| mint::Vector2 { x: f64::from(x), y: f64::from(y) });
    assert_is_a_point(|x, y| mint::Vector2 { x: f32::from(x), y: f32::from(y) });
    assert_is_a_point(|x, y| mint::Vector2 { x: i32::from(x), y: i32::from(y) });
}

#[test]
#[cfg(feature = "glam")]
fn the_types_of_glam_are_points() {
    assert_is_a_point(|x, y| glam::Vec2::new(x.into(), y.into()));
    assert_is_a_point(|x, y| glam::DVec2::new(x.into(), y.into()));
    assert_is_a_point(|x, y| glam::IVec2::new(x.into(), y.into()));
}
