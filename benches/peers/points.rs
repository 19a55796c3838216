//! Triangulations, cells and samples of points.
//!
//! `triangulate` and `delaunator` both end with arrays of triangles, half-edges and the hull. `spade` ends with its own
//! mesh, and is not charged for listing it.

use std::mem::take;

use fast_poisson::Poisson2D;
use spade::{DelaunayTriangulation, Point2, Triangulation};
use tessellab::geometry::predicates::orient;
use tessellab::geometry::{Moments, Point, check, corners, poisson};
use voronoice::{BoundingBox, Voronoi, VoronoiBuilder};

use crate::inputs::{self, SQUARE, for_delaunator, for_spade};
use crate::report::{self, grouped};
use crate::timing::{call, call_on_copy, race};

const BOUNDS: [f64; 4] = [SQUARE.min.x, SQUARE.min.y, SQUARE.max.x, SQUARE.max.y];
/// For more points than this, the exact checker would take as long as the race.
const MOST_CHECKED: usize = 100_000;

fn by_spade(points: Vec<Point2<f64>>) -> DelaunayTriangulation<Point2<f64>> {
    DelaunayTriangulation::bulk_load(points).unwrap()
}

/// The seconds of ours, of `delaunator` and of `spade`.
fn delaunay_times(points: &[Point]) -> [f64; 3] {
    let delaunators = for_delaunator(points);
    let spades = for_spade(points);
    let triangles = tessellab::triangulate(points).unwrap().triangles;
    assert_eq!(triangles.len(), by_spade(spades.clone()).num_inner_faces());
    if points.len() <= MOST_CHECKED {
        assert_eq!(check::delaunay(points, &triangles, &[]), []);
    }
    race([
        call(|| tessellab::triangulate(points).unwrap()),
        call(|| delaunator::triangulate(&delaunators)),
        call_on_copy(&spades, |copy| by_spade(take(copy))),
    ])
}

pub fn delaunay_of_100_000() {
    delaunay_of_scattered_points(100_000, 2.0);
}

pub fn delaunay_of_a_million() {
    delaunay_of_scattered_points(1_000_000, 2.5);
}

fn delaunay_of_scattered_points(count: usize, target: f64) {
    for (name, points) in [("uniform", inputs::uniform(count)), ("clustered", inputs::clustered(count))] {
        let ours = tessellab::triangulate(&points).unwrap().triangles.len();
        // Being inexact, it may leave out a few points.
        assert!(ours.abs_diff(delaunator::triangulate(&for_delaunator(&points)).len()) <= count / 1000);
        let [ours, delaunator, spade] = delaunay_times(&points);
        let work = format!("Delaunay, {} {name} points", grouped(count));
        // The target is set against the faster of the two.
        report::ratio(
            &work,
            ours,
            ("`delaunator`, inexact", delaunator),
            (delaunator < spade).then_some(target),
        );
        report::ratio(&work, ours, ("`spade`", spade), (spade <= delaunator).then_some(target));
    }
}

pub fn delaunay_of_ties() {
    for (name, points) in [
        ("a 316² grid of whole numbers", inputs::grid(316, 1.0)),
        ("a 316² grid of tenths", inputs::grid(316, 0.1)),
        ("100,000 points on a circle", inputs::circle(100_000)),
    ] {
        let [ours, delaunator, spade] = delaunay_times(&points);
        let work = format!("Delaunay, {name}");
        let inexact = format!("`delaunator`, inexact: {} faults", grouped(faults_of_delaunator(&points)));
        report::ratio(&work, ours, (inexact.as_str(), delaunator), None);
        report::ratio(&work, ours, ("`spade`", spade), Some(1.0));
    }
}

/// How many faults the exact checker finds. That its triangles wind the other way is a convention, not a fault.
fn faults_of_delaunator(points: &[Point]) -> usize {
    let indices = delaunator::triangulate(&for_delaunator(points)).triangles;
    let mut triangles: Vec<[u32; 3]> =
        indices.as_chunks::<3>().0.iter().map(|triangle| triangle.map(|index| index as u32)).collect();
    let winding: f64 = triangles.iter().map(|&t| corners(points, t)).map(|[a, b, c]| orient(a, b, c)).sum();
    if winding < 0.0 {
        triangles.iter_mut().for_each(|triangle| triangle.reverse());
    }
    check::delaunay(points, &triangles, &[]).len()
}

fn by_voronoice(sites: Vec<delaunator::Point>) -> Voronoi {
    let centre = delaunator::Point { x: SQUARE.centre().x, y: SQUARE.centre().y };
    let bounds = BoundingBox::new(centre, SQUARE.extent(), SQUARE.extent());
    VoronoiBuilder::default().set_sites(sites).set_bounding_box(bounds).build().unwrap()
}

pub fn voronoi_cells() {
    let sites = inputs::uniform(100_000);
    let their_sites = for_delaunator(&sites);
    let cells = tessellab::cells(&sites, BOUNDS).unwrap();
    let voronoi = by_voronoice(their_sites.clone());
    assert_eq!(cells.len(), voronoi.cells().len());
    for cell in voronoi.iter_cells() {
        let site = cell.site();
        let ours: Vec<Point> = cells[site].iter().copied().map(Point::from).collect();
        let theirs: Vec<Point> = cell.iter_vertices().map(|p| Point::new(p.x, p.y)).collect();
        let areas = [ours, theirs].map(|ring| Moments::of([&ring[..]], sites[site]).area.abs());
        assert!((areas[0] - areas[1]).abs() < 1e-6, "cell {site}: {areas:?}");
    }
    let [ours, theirs] = race([
        call(|| tessellab::cells(&sites, BOUNDS).unwrap()),
        call_on_copy(&their_sites, |copy| by_voronoice(take(copy))),
    ]);
    report::ratio("Clipped cells, 100,000 sites", ours, ("`voronoice`", theirs), Some(2.5));
}

/// The radius at which Bridson's algorithm puts about so many points in the square.
fn radius_for(count: usize) -> f64 {
    (0.62 * SQUARE.area() / count as f64).sqrt()
}

pub fn poisson_disk() {
    let radius = radius_for(100_000);
    let ours = || tessellab::sample(BOUNDS, radius, 1).unwrap();
    let theirs = || Poisson2D::new().with_dimensions([SQUARE.extent(); 2], radius).with_seed(1).generate();
    let points: Vec<Point> = ours().into_iter().map(Point::from).collect();
    let their_count = theirs().len();
    assert!(poisson::close_pairs(&points, radius).is_empty() && points.len() > 95_000);
    let [ours, theirs] = race([call(ours), call(theirs)]);
    let per_100_000 = |seconds: f64, count: usize| seconds * 1e5 / count as f64;
    let work = format!(
        "Poisson disk, per 100,000 points ({} beside {})",
        grouped(points.len()),
        grouped(their_count)
    );
    let peer = ("`fast_poisson`", per_100_000(theirs, their_count));
    report::ratio(&work, per_100_000(ours, points.len()), peer, Some(10.0));
}

pub fn growth() {
    let sets = [100_000, 1_000_000].map(inputs::uniform);
    report::growth(
        "`triangulate`, 100,000 points",
        times_on(&sets, |points| tessellab::triangulate(points).unwrap()),
    );
    report::growth(
        "`cells`, 100,000 sites",
        times_on(&sets, |sites| tessellab::cells(sites, BOUNDS).unwrap()),
    );
    let sample = |as_many: &[Point]| tessellab::sample(BOUNDS, radius_for(as_many.len()), 1).unwrap();
    report::growth("`sample`, 100,000 points", times_on(&sets, sample));
}

fn times_on<T>([small, large]: &[Vec<Point>; 2], work: impl Fn(&[Point]) -> T) -> [f64; 2] {
    race([call(|| work(small)), call(|| work(large))])
}
