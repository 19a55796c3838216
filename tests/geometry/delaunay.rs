use spade::Triangulation as _;
use tessellab::geometry::check::{self, Fault};
use tessellab::geometry::delaunay::{Event, triangulate, triangulate_with};
use tessellab::geometry::{Ignore, Order, Point, Repeat, Triangle, lowest_first};

use crate::samples::{floats, mixed, points, small_integers};

fn by_spade(points: &[Point]) -> Vec<Triangle> {
    let vertices = points.iter().map(|p| spade::Point2::new(p.x, p.y)).collect();
    let peer = spade::DelaunayTriangulation::<spade::Point2<f64>>::bulk_load_stable(vertices).unwrap();
    let faces = peer.inner_faces().map(|face| lowest_first(face.vertices().map(|v| v.index() as u32)));
    let mut triangles: Vec<Triangle> = faces.collect();
    triangles.sort_unstable();
    triangles
}

#[test]
fn points_in_general_position_agree_with_spade() {
    for seed in 0..150 {
        let points = floats(seed, 3 + seed as usize);
        assert_eq!(triangulate(&points).triangles(), by_spade(&points), "seed {seed}");
    }
}

#[test]
fn distant_clusters_agree_with_spade_and_keep_their_cavities_small() {
    let cluster =
        |k: usize| Point::new(1e9, 3e8) * (k % 3 * (k % 3)) as f64 + Point::new(0.0, 1e9 * (k % 3) as f64);
    let points: Vec<Point> = floats(1, 6000).into_iter().enumerate().map(|(k, p)| p + cluster(k)).collect();
    let mut events = Vec::new();
    assert_eq!(triangulate_with(&points, Order::Spatial, &mut events).triangles(), by_spade(&points));
    let tests = events.iter().filter(|event| matches!(event, Event::Bad(_) | Event::Good(_))).count();
    assert!(tests < 12 * points.len(), "{tests} circle tests");
}

#[test]
fn ties_pass_the_checker_at_every_scale() {
    for points in mixed(150) {
        for scale in [1e-30, 1e-9, 1.0, 1e9, 1e55] {
            let scaled: Vec<Point> = points.iter().map(|&p| p * scale).collect();
            assert_eq!(check::delaunay(&scaled, &triangulate(&scaled).triangles(), &[]), [], "{scaled:?}");
        }
    }
}

#[test]
fn the_order_of_insertion_changes_nothing() {
    for points in mixed(300) {
        let expected = triangulate(&points);
        for order in [Order::Input, Order::Shuffled(1), Order::Shuffled(2)] {
            let found = triangulate_with(&points, order, &mut Ignore);
            assert_eq!(found.triangles(), expected.triangles(), "{order:?} {points:?}");
            assert_eq!(found.edges(), expected.edges());
            assert_eq!(found.hull(), expected.hull());
            assert_eq!(found.duplicates(), expected.duplicates());
        }
    }
}

#[test]
fn a_large_grid_with_repeats_uses_the_first_of_each() {
    let grid = (0..3000).map(|k| Point::new(f64::from(k % 40), f64::from(k / 40 % 50)));
    let points: Vec<Point> = grid.collect();
    let result = triangulate(&points);
    assert_eq!(check::delaunay(&points, &result.triangles(), &[]), []);
    assert_eq!(
        result.duplicates(),
        (0..1000).map(|k| Repeat { point: 2000 + k, first: k }).collect::<Vec<_>>()
    );
}

#[test]
fn replaying_the_events_gives_the_result() {
    for points in (0..100).map(small_integers) {
        let mut events = Vec::new();
        let result = triangulate_with(&points, Order::Input, &mut events);
        let mut replayed = Vec::new();
        for event in events {
            match event {
                Event::Bad(bad) => replayed.retain(|&triangle| triangle != lowest_first(bad)),
                Event::Made(made) if made.iter().all(|&v| (v as usize) < points.len()) => {
                    replayed.push(lowest_first(made));
                }
                _ => {}
            }
        }
        replayed.sort_unstable();
        assert_eq!(replayed, result.triangles());
    }
}

#[test]
fn fewer_than_three_points_give_a_hull_and_no_triangles() {
    assert_eq!(triangulate(&[]).hull(), [0u32; 0]);
    assert_eq!(triangulate(&points([(1, 1), (1, 1)])).hull(), [0]);
    let pair = triangulate(&points([(5, 1), (1, 1)]));
    assert_eq!((pair.hull(), pair.edges(), pair.triangles()), (vec![0, 1], vec![[0, 1]], vec![]));
}

#[test]
fn collinear_points_give_a_chain_and_no_triangles() {
    let line = triangulate(&points([(2, 2), (3, 3), (0, 0), (1, 1), (2, 2)]));
    assert_eq!(line.hull(), [1, 0, 3, 2]);
    assert_eq!(line.edges(), [[0, 1], [0, 3], [2, 3]]);
    assert!(line.triangles().is_empty());
}

#[test]
fn the_hull_runs_counter_clockwise_through_points_on_its_sides() {
    assert_eq!(triangulate(&points([(1, 1), (4, 0), (0, 4), (0, 0), (2, 0)])).hull(), [1, 2, 3, 4]);
}

#[test]
fn a_thin_triangle_is_not_lost() {
    assert_eq!(triangulate(&points([(0, 0), (30, 29), (61, 59)])).triangles(), [[0, 1, 2]]);
}

#[test]
fn minus_zero_repeats_zero() {
    let points = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (-0.0, -0.0)].map(|(x, y)| Point::new(x, y));
    assert_eq!(triangulate(&points).duplicates(), [Repeat { point: 3, first: 0 }]);
}

#[test]
fn the_checker_finds_each_kind_of_fault() {
    let kite = points([(0, 2), (4, 0), (8, 2), (4, 4)]);
    let faults = |triangles: &[Triangle]| check::delaunay(&kite, triangles, &[]);
    assert_eq!(faults(&[[0, 1, 3], [1, 2, 3]]), []);
    assert_eq!(faults(&[[0, 1, 2], [0, 2, 3]]), [Fault::CircleNotEmpty(0, 3)]);
    assert_eq!(check::delaunay(&kite, &[[0, 1, 2], [0, 2, 3]], &[[2, 0]]), []);
    assert_eq!(faults(&[[0, 1, 4]]), [Fault::NoSuchPoint(0)]);
    assert!(faults(&[[0, 3, 1], [1, 2, 3]]).contains(&Fault::NotCounterClockwise(0)));
    assert!(faults(&[[0, 1, 3], [1, 2, 3], [0, 1, 2]]).contains(&Fault::Overlap([0, 1])));
    assert!(faults(&[[0, 1, 3]]).contains(&Fault::Gap([3, 1])));
    assert!(faults(&[[0, 1, 3]]).contains(&Fault::Unused(2)));
}
