//! Surfaces from scattered heights, their contours, and simplified heightmaps.

use tessellab::generate::terrain::Interpolation::{Linear, Natural};
use tessellab::generate::terrain::{self, Surface, TerrainError};
use tessellab::geometry::predicates::orient;
use tessellab::geometry::voronoi::{self, Metric};
use tessellab::geometry::{Bounds, Moments, Point, corners, outline_of, sides};
use tessellab::random::Random;

use crate::samples::{area_of, assert_close, cross, distance_to, floats, mixed, naming, points, seeds};

fn plane(at: Point) -> f64 {
    3.0 + 2.0 * at.x - 0.5 * at.y
}

fn hull_of(surface: &Surface) -> Vec<[Point; 2]> {
    outline_of(surface.triangles()).into_iter().map(|side| corners(surface.points(), side)).collect()
}

fn break_lines(sites: &[Point], random: &mut Random) -> Vec<[u32; 2]> {
    let count = if sites.is_empty() { 0 } else { random.below(2) * random.below(6) };
    (0..count).map(|_| [(); 2].map(|()| random.below(sites.len() as u32))).collect()
}

#[test]
fn both_interpolations_reproduce_a_plane_with_weights_that_are_not_negative() {
    for (seed, sites) in (0..).zip(mixed(seeds(80).end)) {
        let lines = break_lines(&sites, &mut Random::new(seed, "lines"));
        let surface =
            Surface::new(&sites, &Vec::from_iter(sites.iter().copied().map(plane)), &lines).unwrap();
        let hull = hull_of(&surface);
        let midpoints = sites.windows(2).map(|pair| pair[0].towards(pair[1], 0.5));
        for at in floats(seed + 1_000_000, 20).into_iter().chain(sites.clone()).chain(midpoints) {
            let is_inside = !hull.is_empty() && hull.iter().all(|&[a, b]| orient(a, b, at) >= 0.0);
            for interpolation in [Linear, Natural] {
                let case = (seed, at, interpolation);
                let weights = surface.weights(at, interpolation);
                assert_eq!(weights.is_some(), is_inside, "{case:?}");
                let Some(weights) = weights else { continue };
                let position = weights.iter().fold(Point::default(), |sum, &(point, weight)| {
                    sum + surface.points()[point as usize] * weight
                });
                assert!(
                    weights.iter().all(|weight| weight.1 >= 0.0) && position.distance(at) < 1e-7,
                    "{case:?}: {weights:?}"
                );
                assert!((surface.height_at(at, interpolation).unwrap() - plane(at)).abs() < 1e-6, "{case:?}");
            }
            assert_eq!(surface.height_near(at, Linear).is_some(), !hull.is_empty());
        }
    }
}

#[test]
fn a_natural_weight_is_the_area_that_a_new_site_takes_from_a_cell() {
    let bounds = Bounds::new(-300.0, -300.0, 300.0, 300.0);
    let areas = |sites: &[Point]| {
        let diagram = voronoi::diagram(sites, bounds, Metric::Euclidean);
        Vec::from_iter((0..sites.len()).map(|site| Moments::of(diagram.cell(site), sites[site]).area))
    };
    for seed in seeds(100) {
        let sites = [points([(-1, -1), (7, -1), (7, 7), (-1, 7)]), floats(seed, seed as usize % 30)].concat();
        let surface = Surface::new(&sites, &vec![0.0; sites.len()], &[]).unwrap();
        let at = floats(seed + 1_000_000, 1)[0];
        let [before, after] = [areas(&sites), areas(&[&sites[..], &[at]].concat())];
        let mut weights = vec![0.0; sites.len()];
        surface
            .weights(at, Natural)
            .unwrap()
            .into_iter()
            .for_each(|(site, weight)| weights[site as usize] += weight);
        for (site, weight) in weights.iter().enumerate() {
            assert!((weight - (before[site] - after[site]) / after[sites.len()]).abs() < 1e-7, "seed {seed}");
        }
    }
}

#[test]
fn a_break_line_is_a_ridge_that_hides_what_is_behind_it() {
    let sites = points([(0, 0), (10, 0), (5, 1), (5, -1)]);
    let heights = [8.0, 8.0, 0.0, 2.0];
    let ridge = Surface::new(&sites, &heights, &[[0, 1]]).unwrap();
    assert_eq!(
        Surface::new(&sites, &heights, &[]).unwrap().height_at(Point::new(5.0, 0.0), Linear),
        Some(1.0)
    );
    for interpolation in [Linear, Natural] {
        assert_close(ridge.height_at(Point::new(4.0, 0.0), interpolation).unwrap(), 8.0, "the ridge");
        assert_close(ridge.height_at(Point::new(5.0, 0.5), interpolation).unwrap(), 4.0, "its side");
    }
    let crossed = Surface::new(&sites, &heights, &[[0, 1], [2, 3]]).unwrap();
    assert_eq!((crossed.points()[4], crossed.heights()[4]), (Point::new(5.0, 0.0), 4.5));
    let repeated = Surface::new(&sites, &heights, &[[0, 1], [1, 0], [2, 3]]).unwrap();
    assert_eq!(repeated.heights()[4], 4.5);
}

#[test]
fn contours_close_or_end_on_the_hull_and_never_cross() {
    for (seed, sites) in (0..).zip(mixed(seeds(80).end)) {
        let mut random = Random::new(seed, "heights");
        let heights = Vec::from_iter(sites.iter().map(|_| f64::from(random.below(5)) - 2.0));
        let surface = Surface::new(&sites, &heights, &break_lines(&sites, &mut random)).unwrap();
        let hull = hull_of(&surface);
        let interval = [1.0, 0.5, 0.7, 2.0][random.below(4) as usize];
        let contours = surface.contours(interval).unwrap();
        let mut segments = Vec::new();
        for contour in &contours {
            let ends = [contour.points[0], contour.points[contour.points.len() - 1]];
            assert!(
                ends[0] == ends[1] || ends.iter().all(|&end| distance_to(&hull, end) < 1e-12),
                "seed {seed}"
            );
            segments.extend(contour.points.windows(2).map(|pair| [pair[0], pair[1]]));
        }
        // In a sliver, contours of all heights are within rounding of each other.
        let is_clear =
            |[a, b]: [Point; 2], other| [a, b].iter().all(|&end| distance_to(&[other], end) > 1e-12);
        let cross = |a, b| cross(a, b) && is_clear(a, b) && is_clear(b, a);
        assert!(segments.iter().all(|&a| segments.iter().all(|&b| !cross(a, b))), "seed {seed}");

        for side in surface.triangles().iter().flat_map(|&triangle| sides(triangle)) {
            let [a, b] = corners(surface.points(), side);
            let [low, high] = side.map(|end| surface.heights()[end as usize]);
            for level in
                (-4..=4).map(|k| f64::from(k) * interval).filter(|&level| low < level && level < high)
            {
                let at = a.towards(b, (level - low) / (high - low));
                let mut found = contours
                    .iter()
                    .filter(|contour| contour.height == level)
                    .flat_map(|contour| &contour.points);
                let is_in_sliver = || seed % 3 == 2 || surface.points().len() > sites.len();
                assert!(found.any(|point| point.distance(at) < 1e-9) || is_in_sliver(), "seed {seed}");
            }
        }
    }
}

fn assert_simplified(grid: &[f64], size: [usize; 2], max_error: f64) {
    let mesh = terrain::simplify(grid, size, max_error).unwrap();
    let vertices = Vec::from_iter(mesh.pixels.iter().map(|pixel| Point::from(pixel.map(f64::from))));
    assert_eq!(area_of(&vertices, &mesh.triangles), ((size[0] - 1) * (size[1] - 1)) as f64);
    for [a, b] in
        outline_of(&mesh.triangles).into_iter().map(|side| side.map(|end| mesh.pixels[end as usize]))
    {
        assert!((0..2).any(|axis| a[axis] == b[axis] && [0, size[axis] - 1].contains(&(a[axis] as usize))));
    }
    let mut worst: f64 = 0.0;
    for &triangle in &mesh.triangles {
        let [a, b, c] = corners(&vertices, triangle);
        assert!(orient(a, b, c) > 0.0);
        for (index, height) in grid.iter().enumerate() {
            let at = Point::new((index % size[0]) as f64, (index / size[0]) as f64);
            let areas = [[b, c], [c, a], [a, b]].map(|[from, to]| (to - from).cross(at - from));
            if areas.iter().all(|&area| area >= 0.0) {
                let sum: f64 = (0..3).map(|k| areas[k] * mesh.heights[triangle[k] as usize]).sum();
                worst = worst.max((sum / orient(a, b, c) - height).abs());
            }
        }
    }
    assert!(worst <= max_error + 1e-9 && (worst - mesh.error).abs() < 1e-9, "{worst}, not {}", mesh.error);
}

#[test]
fn no_pixel_is_further_from_a_simplified_heightmap_than_the_error() {
    for seed in seeds(300) {
        let mut random = Random::new(seed, "heightmap");
        let size = [(); 2].map(|()| [2, 2, 3, 5, 8, 13, 17, 30][random.below(8) as usize]);
        let height = |index: usize| {
            let at = Point::new((index % size[0]) as f64, (index / size[0]) as f64);
            match seed % 5 {
                0 => random.between(-5.0, 5.0),
                1 => f64::from(random.below(8) / 6),
                2 => 4.0 * (at.x / 5.0).sin() * (at.y / 3.0).cos(),
                3 if index != 1 && random.below(3) == 0 => f64::NAN,
                3 => random.unit(),
                _ => plane(at) * (seed % 2) as f64 / 3.0,
            }
        };
        let grid = Vec::from_iter((0..size[0] * size[1]).map(height));
        let max_error = [0.0, 0.1, 0.5, 3.0][random.below(4) as usize];
        naming(seed, || assert_simplified(&grid, size, max_error));
        assert!(
            seed % 5 < 4 || terrain::simplify(&grid, size, max_error).unwrap().triangles.len() == 2,
            "seed {seed}"
        );
    }
}

#[test]
fn bad_input_is_refused_with_its_index() {
    let sites = points([(0, 0), (1, 0), (0, 1)]);
    assert_eq!(Surface::new(&sites, &[0.0; 2], &[]).err(), Some(TerrainError::WrongCount));
    assert_eq!(Surface::new(&sites, &[0.0, f64::NAN, 0.0], &[]).err(), Some(TerrainError::BadPoint(1)));
    assert_eq!(Surface::new(&sites, &[0.0; 3], &[[0, 1], [1, 3]]).err(), Some(TerrainError::BadLine(1)));
    let slope = Surface::new(&sites, &[0.0, 1.0, 2.0], &[]).unwrap();
    for interval in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(slope.contours(interval), Err(TerrainError::BadTolerance));
    }
    assert_eq!(slope.contours(1e-9), Err(TerrainError::TooManyPoints));
    assert_eq!(slope.height_at(Point::new(f64::NAN, 0.0), Natural), None);

    assert_eq!(terrain::simplify(&[0.0; 3], [1, 3], 1.0), Err(TerrainError::BadSize));
    assert_eq!(terrain::simplify(&[0.0; 3], [2, 2], 1.0), Err(TerrainError::WrongCount));
    assert_eq!(terrain::simplify(&[0.0; 4], [2, 2], -1.0), Err(TerrainError::BadTolerance));
    assert_eq!(
        terrain::simplify(&[0.0, 0.0, f64::INFINITY, 0.0], [2, 2], 1.0),
        Err(TerrainError::BadPoint(2))
    );
    assert_eq!(terrain::simplify(&[f64::NAN; 4], [2, 2], 1.0), Err(TerrainError::BadPoint(0)));
}
