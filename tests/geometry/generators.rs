//! What must hold of every level, island, forest, broken pane and path.

use tessellab::generate::dungeon::{self, Corridors, Dungeon, Tile};
use tessellab::generate::island::{self, Biome};
use tessellab::generate::navmesh::{self, Cutting, Navmesh, NoWay};
use tessellab::generate::{forest, fracture};
use tessellab::geometry::polygon::{self, Filled};
use tessellab::geometry::predicates::orient;
use tessellab::geometry::{Bounds, Moments, Point, Region, corners, outline_of, poisson, ring_sides};
use tessellab::random::Random;

use crate::samples::{area_of, assert_close, cross, floats, points};

fn assert_sound(level: &Dungeon, options: &dungeon::Options) {
    let rows: Vec<Vec<u8>> = level.tiles.rows().into_iter().map(String::into_bytes).collect();
    let (mut open, mut stack) = (rows.clone(), vec![level.start.map(|at| at as usize)]);
    while let Some([x, y]) = stack.pop() {
        if std::mem::replace(&mut open[y][x], b'#') != b'#' {
            stack.extend([[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]);
        }
    }
    assert!(
        open.concat().iter().all(|&tile| tile == b'#')
            && level.tiles[level.exit] == Tile::Floor
            && level.start != level.exit
    );

    // Prim's algorithm over all pairs.
    let centres: Vec<Point> = level.rooms.iter().map(|room| room.centre()).collect();
    let (mut outside, mut length): (Vec<_>, f64) =
        (centres[1..].iter().map(|&p| (p.distance(centres[0]), p)).collect(), 0.0);
    while let Some(next) = (0..outside.len()).min_by(|&a, &b| outside[a].0.total_cmp(&outside[b].0)) {
        let (step, joined) = outside.swap_remove(next);
        length += step;
        outside.iter_mut().for_each(|other| other.0 = other.0.min(other.1.distance(joined)));
    }
    assert_close(
        level.tree().map(|edge| corners(&centres, edge)).map(|[a, b]| a.distance(b)).sum(),
        length,
        "the tree",
    );

    for corridor in level.corridors.iter().filter(|_| options.corridors == Corridors::AStar) {
        let own = |place: &[u32; 2]| {
            corridor.rooms.iter().any(|&room| level.rooms[room as usize].tiles(0).any(|tile| tile == *place))
        };
        assert!(corridor.path.iter().all(|place| level.tiles[*place] != Tile::Floor || own(place)));
    }
}

#[test]
fn every_floor_tile_is_reachable_the_tree_is_shortest_and_a_star_cuts_no_room() {
    let sizes = (0..1000)
        .map(|seed| (seed, 14))
        .chain((0..60).map(|seed| (seed, 1 + seed as usize % 3)))
        .chain([(1, 1000)]);
    for (seed, rooms) in sizes {
        for corridors in [Corridors::LShaped, Corridors::AStar] {
            let options = dungeon::Options { rooms, corridors, ..Default::default() };
            let level = dungeon::generate(seed, &options);
            assert_eq!(level.rooms.len(), rooms, "seed {seed}");
            assert_sound(&level, &options);
        }
    }
}

#[test]
fn no_two_rooms_are_a_longer_walk_apart_than_the_start_and_the_exit() {
    for seed in 0..40 {
        let level = dungeon::generate(seed, &dungeon::Options { rooms: 40, ..Default::default() });
        let middles: Vec<_> = level.rooms.iter().map(|room| room.middle_tile()).collect();
        let longest_from = |&from| {
            let steps = level.tiles.steps_from(from);
            middles.iter().map(|&to| steps[level.tiles.index(to)].unwrap()).max()
        };
        let walk = level.tiles.steps_from(level.start)[level.tiles.index(level.exit)];
        assert_eq!(walk, middles.iter().filter_map(longest_from).max(), "seed {seed}");
    }
}

#[test]
fn rooms_in_a_row_or_too_many_for_their_map_still_make_a_level() {
    let mut collinear = 0;
    for seed in 0..200 {
        let options = dungeon::Options {
            rooms: 3 + seed as usize % 2 * 30,
            size: [60, 16],
            loops: 1.0,
            corridors: Corridors::AStar,
        };
        let level = dungeon::generate(seed, &options);
        collinear += usize::from(level.rooms.len() == 3 && level.edges.len() == 2);
        assert!(level.rooms.len() < 33);
        assert_sound(&level, &options);
    }
    assert!(collinear > 0);
}

#[test]
fn a_late_option_leaves_the_earlier_stages_alone() {
    let [few, many] = [(0.15, Corridors::LShaped), (0.6, Corridors::AStar)].map(|(loops, corridors)| {
        dungeon::generate(5, &dungeon::Options { loops, corridors, ..Default::default() })
    });
    assert!(
        (&few.rooms, &few.edges) == (&many.rooms, &many.edges) && few.corridors.len() < many.corridors.len()
    );
    assert!(few.corridors.iter().zip(&many.corridors).all(|(a, b)| a.rooms == b.rooms));
    let [dry, wet] = [0.2, 0.9]
        .map(|rivers| island::generate(5, &island::Options { cells: 900, rivers, ..Default::default() }));
    assert!(dry.elevation == wet.elevation && dry.rivers.len() < wet.rivers.len());
}

#[test]
fn rivers_descend_widen_and_reach_the_sea_and_roads_keep_to_the_land() {
    let sizes = (0..60)
        .map(|seed| (seed, 8_000))
        .chain((0..300).map(|seed| (seed, seed as usize)))
        .chain([(1, 250_000)]);
    for (seed, cells) in sizes {
        let island = island::generate(seed, &island::Options { cells, ..Default::default() });
        assert!(cells < 8_000 || (island.rivers.len() > 5 && island.villages.roads.len() > 2), "seed {seed}");
        for river in &island.rivers {
            assert_eq!(island.biome[river[river.len() - 1] as usize], Biome::Sea);
            for [above, below] in river.windows(2).map(|pair| [pair[0] as usize, pair[1] as usize]) {
                let fall = island.elevation[above] - island.elevation[below];
                let is_in_lake = [above, below].map(|cell| island.biome[cell]) == [Biome::Lake; 2];
                assert!(if is_in_lake { fall == 0.0 } else { fall > 0.0 }, "seed {seed}");
                assert!(island.flow[above] <= island.flow[below]);
                assert!(
                    island.neighbours[above].contains(&(below as u32)) && island.biome[above] != Biome::Sea
                );
            }
        }
        assert!(island.villages.roads.iter().flatten().all(|&cell| island.is_land(cell as usize)));
        assert!(
            island
                .elevation
                .iter()
                .chain(&island.moisture)
                .all(|value| (island::DEEPEST..=1.0).contains(value))
        );
    }
}

#[test]
fn a_forest_keeps_its_distances_within_and_between_layers() {
    let layers = [(60.0, vec![]), (30.0, vec![40.0]), (16.0, vec![26.0, 18.0])]
        .map(|(radius, gaps)| forest::Layer { radius, gaps });
    for (seed, scale) in (0..1000).map(|seed| (seed, 1.0)).chain([(1, 4.0)]) {
        let plants =
            forest::grow(&Region::of_box(Bounds::new(0.0, 0.0, 800.0 * scale, 600.0 * scale)), &layers, seed)
                .unwrap();
        for (layer, own) in layers.iter().zip(&plants) {
            assert!(own.len() > 30 && poisson::close_pairs(own, layer.radius).is_empty());
            assert!(
                plants
                    .iter()
                    .zip(&layer.gaps)
                    .all(|(others, &gap)| own.iter().all(|p| others.iter().all(|q| p.distance(*q) >= gap)))
            );
        }
    }
}

/// A room with a bay and two pillars, or for odd seeds a random ring that crosses itself.
pub fn shape(seed: u64) -> Filled {
    let room = points([
        (0, 0),
        (12, 0),
        (12, 9),
        (7, 9),
        (7, 4),
        (6, 4),
        (6, 9),
        (0, 9),
        (2, 2),
        (2, 6),
        (4, 3),
        (9, 2),
        (9, 6),
        (10, 6),
        (10, 2),
    ]);
    if seed.is_multiple_of(2) { polygon::fill(&room, &[8, 11]) } else { polygon::fill(&floats(seed, 7), &[]) }
        .unwrap()
}

#[test]
fn shards_and_their_convex_pieces_tile_the_shape() {
    let area = |rings: &[Vec<Point>]| Moments::of(rings.iter().map(Vec::as_slice), Point::default()).area;
    for (seed, count) in (0..1000)
        .map(|seed| (seed, if seed % 4 < 2 { 60 } else { 1 + seed as usize % 20 }))
        .chain([(0, 20_000)])
    {
        let shape = shape(seed);
        let region = Region::of_polygon(&shape).unwrap();
        let sites = fracture::sites(&region, Point::new(3.0, 3.0), (seed % 11) as f64 / 10.0, count, seed);
        let shards = fracture::shatter(&shape, &region, &sites).unwrap();
        assert!(shards.len() >= count, "seed {seed}");
        assert_close(
            shards.iter().map(|shard| area(&shard.rings)).sum(),
            area_of(&shape.points, &shape.triangles),
            "the shards",
        );
        for shard in &shards {
            assert_close(area(&shard.convex), area(&shard.rings), "the pieces");
            assert!(
                shard
                    .convex
                    .iter()
                    .all(|ring| ring_sides(ring).all(|[a, b]| ring.iter().all(|&p| orient(a, b, p) >= 0.0)))
            );
            assert!(
                shard.rings[1..].iter().all(|hole| area(std::slice::from_ref(hole)) < 0.0),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn shards_fly_from_their_places_and_come_to_lie_on_the_floor() {
    let (shape, impact) = (shape(0), Point::new(5.0, 2.0));
    let region = Region::of_polygon(&shape).unwrap();
    let shards = fracture::shatter(&shape, &region, &fracture::sites(&region, impact, 0.6, 40, 1)).unwrap();
    let flight = fracture::Flight { bounds: region.bounds(), impact, strength: 0.6, seed: 1 };
    for (shard, (first, last)) in
        shards.iter().zip(flight.poses(&shards, 0.0).into_iter().zip(flight.poses(&shards, 4.0)))
    {
        let lowest = last.place(shard, &shard.rings[0]).map(|corner| corner.y).fold(f64::INFINITY, f64::min);
        assert!(
            first.at == shard.pivot && last.angle != 0.0 && (-1e-9..0.1).contains(&(lowest - flight.floor())),
            "{lowest}"
        );
    }
}

fn gap([a, b]: [Point; 2], [c, d]: [Point; 2]) -> f64 {
    let ends =
        [(a, c, d), (b, c, d), (c, a, b), (d, a, b)].map(|(p, from, to)| p.distance(p.nearest_on(from, to)));
    if cross([a, b], [c, d]) { 0.0 } else { ends.into_iter().fold(f64::INFINITY, f64::min) }
}

#[test]
fn paths_keep_the_agents_radius_from_every_wall() {
    let (mut bent, mut cut_off) = (0, 0);
    for seed in 0..1000 {
        let (shape, mut random) = (shape(seed), Random::new(seed, "journeys"));
        let (radius, region) = (
            random.between(0.02, if seed % 2 == 0 { 1.2 } else { 0.3 }),
            Region::of_polygon(&shape).unwrap(),
        );
        let walls: Vec<[Point; 2]> =
            outline_of(&shape.triangles).into_iter().map(|side| corners(&shape.points, side)).collect();
        let clearance =
            |stretch: [Point; 2]| walls.iter().map(|&wall| gap(stretch, wall)).fold(f64::INFINITY, f64::min);
        let mesh = Navmesh::of(
            &navmesh::shrink(&shape, radius),
            if seed % 3 == 0 { Cutting::Ears } else { Cutting::Delaunay },
        )
        .unwrap();
        for _ in 0..8 {
            let (from, to) = (region.anywhere(&mut random), region.anywhere(&mut random));
            let journey = mesh.find_path(from, to);
            match journey.failure {
                None => assert_eq!((journey.path[0], journey.path[journey.path.len() - 1]), (from, to)),
                Some(NoWay::StartOff) => assert!(clearance([from; 2]) < 1.1 * radius, "seed {seed}"),
                Some(NoWay::GoalOff) => assert!(clearance([to; 2]) < 1.1 * radius, "seed {seed}"),
                Some(NoWay::Unreachable) => cut_off += 1,
            }
            assert!(
                journey.path.windows(2).all(|pair| clearance([pair[0], pair[1]]) >= 0.99 * radius),
                "seed {seed}"
            );
            bent += usize::from(journey.path.len() > 2);
        }
    }
    assert!(bent > 500 && cut_off > 50, "{bent} {cut_off}");
}

#[test]
fn between_whole_places_in_a_room_with_no_holes_the_path_is_the_shortest() {
    let room = polygon::fill(&points([(0, 0), (6, 0), (6, 5), (4, 5), (4, 2), (2, 2), (2, 5), (0, 5)]), &[])
        .unwrap();
    let mesh = Navmesh::of(&navmesh::shrink(&room, 0.0), Cutting::Delaunay).unwrap();
    let places: Vec<Point> = (0..42)
        .map(|k| Point::new(f64::from(k % 7), f64::from(k / 7)))
        .filter(|p| p.x != 3.0 || p.y <= 2.0)
        .collect();
    let sees = |a: Point, b: Point| {
        (0..=240)
            .map(|k| a.towards(b, f64::from(k) / 240.0))
            .all(|p| p.y < 2.0 + 1e-9 || (p.x - 3.0).abs() > 1.0 - 1e-9)
    };
    let [left, right] = [Point::new(2.0, 2.0), Point::new(4.0, 2.0)];
    for (&from, &to) in places.iter().flat_map(|from| places.iter().map(move |to| (from, to))) {
        let ways = [
            vec![from, to],
            vec![from, left, to],
            vec![from, right, to],
            vec![from, left, right, to],
            vec![from, right, left, to],
        ];
        let open = ways.iter().filter(|way| way.windows(2).all(|pair| sees(pair[0], pair[1])));
        let shortest = open
            .map(|way| way.windows(2).map(|pair| pair[0].distance(pair[1])).sum())
            .fold(f64::INFINITY, f64::min);
        assert_close(mesh.find_path(from, to).length(), shortest, &format!("{from:?} to {to:?}"));
    }
}
