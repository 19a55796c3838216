//! The sweep behind `fill_polygon`, against the constrained triangulation, which shares nothing with it.

use tessellab::geometry::polygon::{self, Filled};
use tessellab::geometry::predicates::orient;
use tessellab::geometry::{Point, Triangle, corners, outline_of, sides};
use tessellab::random::Random;
use tessellab::{Error, fill_polygon};

use crate::mesh_checks::sorted;
use crate::samples::{area_of, area_within, assert_close, naming, points, slanted_slots};

fn by_constraints(rings: &[Vec<Point>]) -> Filled {
    let starts: Vec<u32> =
        (1..rings.len()).map(|k| rings[..k].iter().map(Vec::len).sum::<usize>() as u32).collect();
    polygon::fill(&rings.concat(), &starts).unwrap()
}

/// The triangles of a polygon, unless it is rightly refused. Counter-clockwise triangles whose sides cancel to the
/// boundary cover the inside exactly once.
pub fn checked_fill(rings: &[Vec<Point>]) -> Option<Vec<Triangle>> {
    let expected = by_constraints(rings);
    let flaw = expected.flaw.filter(|_| !expected.points.is_empty()).map(|(flaw, _)| flaw);
    let triangles = match fill_polygon(rings) {
        Ok(triangles) => triangles,
        Err(error) => {
            assert!(
                matches!(error, Error::InvalidPolygon { flaw: found, .. } if Some(found) == flaw),
                "{error}"
            );
            return None;
        }
    };
    assert_eq!(flaw, None, "an invalid polygon was filled");
    for &triangle in &triangles {
        let [a, b, c] = corners(&expected.points, triangle);
        assert!(orient(a, b, c) > 0.0, "{triangle:?} is not counter-clockwise");
    }
    let all_sides = sorted(triangles.iter().flat_map(|&triangle| sides(triangle)));
    assert!(all_sides.windows(2).all(|pair| pair[0] != pair[1]), "two triangles overlap");
    assert_eq!(outline_of(&triangles), outline_of(&expected.triangles));
    assert_eq!(triangles.len(), expected.triangles.len());
    Some(triangles)
}

/// Checks a polygon at each quarter turn, and returns whether it is valid.
fn is_filled_at_each_turn(seed: u64, rings: &[Vec<Point>]) -> bool {
    let mut rings = rings.to_vec();
    let verdicts = [0; 4].map(|_| {
        rings.iter_mut().flatten().for_each(|point| *point = point.left());
        naming((("seed", seed), &rings), || {
            let Some(triangles) = checked_fill(&rings) else { return false };
            assert_close(area_of(&rings.concat(), &triangles), area_within(&rings), "area");
            true
        })
    });
    assert_eq!(verdicts, [verdicts[0]; 4], "seed {seed}: {rings:?}");
    verdicts[0]
}

fn on_grid(random: &mut Random, size: u32) -> Point {
    Point::new(random.below(size).into(), random.below(size).into())
}

#[test]
fn random_rings_are_tiled_if_they_are_valid_and_refused_if_not() {
    let mut valid = 0;
    for seed in 0..1500 {
        let mut random = Random::new(seed, "rings");
        let size = 3 + random.below(4);
        let mut rings: Vec<Vec<Point>> = Vec::new();
        for _ in 0..1 + random.below(2) {
            rings.push((0..3 + random.below(3)).map(|_| on_grid(&mut random, size)).collect());
        }
        valid += usize::from(is_filled_at_each_turn(seed, &rings));
    }
    assert!((100..1400).contains(&valid), "{valid} were valid");
}

/// The polygon with one more hole, one more vertex, or a ring that runs the other way.
fn changed(rings: &[Vec<Point>], random: &mut Random) -> Vec<Vec<Point>> {
    let mut rings = rings.to_vec();
    let ring = random.below(rings.len() as u32) as usize;
    match random.below(8) {
        0 => rings[ring].reverse(),
        1..=3 => {
            let corner = on_grid(random, 7);
            rings.push((0..3 + random.below(2)).map(|_| corner + on_grid(random, 4)).collect());
        }
        _ => {
            let place = random.below(rings[ring].len() as u32) as usize;
            let point = rings[ring][place] + on_grid(random, 5) - Point::new(2.0, 2.0);
            rings[ring].insert(place + 1, point);
        }
    }
    rings
}

#[test]
fn polygons_one_change_from_a_valid_one_are_judged_rightly_and_tiled() {
    let mut touching = 0;
    let mut apart = 0;
    for seed in 0..80 {
        let mut random = Random::new(seed, "changes");
        let mut rings = vec![points([(0, 0), (8, 0), (8, 8), (0, 8)])];
        for _ in 0..50 {
            let next = changed(&rings, &mut random);
            if is_filled_at_each_turn(seed, &next) {
                rings = next;
                let touches = by_constraints(&rings).touches;
                touching += usize::from(touches);
                apart += usize::from(!touches && rings.len() > 1);
            }
        }
    }
    assert!(touching > 50 && apart > 50, "{touching} had holes that touch, and {apart} holes that do not");
}

#[test]
fn rings_may_touch_at_a_point_but_not_cut_the_inside_apart() {
    let square = points([(0, 0), (8, 0), (8, 8), (0, 8)]);
    let is_valid = |holes: &[[(i32, i32); 3]]| {
        let rings: Vec<Vec<Point>> =
            std::iter::once(square.clone()).chain(holes.iter().map(|&hole| points(hole))).collect();
        is_filled_at_each_turn(0, &rings)
    };
    assert!(is_valid(&[[(0, 4), (2, 2), (2, 6)]]));
    assert!(is_valid(&[[(0, 0), (3, 1), (3, 2)], [(0, 0), (1, 3), (2, 3)]]));
    assert!(is_valid(&[[(4, 4), (6, 3), (6, 5)], [(4, 4), (2, 3), (2, 5)], [(4, 4), (3, 6), (5, 6)]]));
    assert!(!is_valid(&[[(0, 4), (4, 2), (8, 4)]]));
    assert!(!is_valid(&[[(0, 4), (2, 2), (4, 4)], [(4, 4), (6, 2), (8, 4)]]));
    assert!(!is_valid(&[[(8, 4), (10, 2), (10, 6)]]));
    assert!(!is_valid(&[[(1, 1), (7, 1), (1, 7)], [(1, 1), (3, 2), (2, 3)]]));
}

#[test]
fn a_ring_may_repeat_its_points_and_end_where_it_began() {
    let ring = points([(0, 0), (0, 0), (4, 0), (4, 0), (4, 4), (2, 4), (0, 4), (0, 0), (0, 0)]);
    assert!(is_filled_at_each_turn(0, &[ring[..8].to_vec()]));
    assert!(is_filled_at_each_turn(0, &[ring]));
}

#[test]
fn slanted_slots_are_tiled() {
    for count in [1, 7, 63] {
        assert!(is_filled_at_each_turn(0, &slanted_slots(count)), "{count} slots");
    }
}
