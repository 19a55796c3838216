//! Islands of other shapes and climates, with strokes painted on them.

use tessellab::generate::UnionFind;
use tessellab::generate::forest::Soil;
use tessellab::generate::island::{self, BOUNDS, Biome, Brush, Dab, Island, Options, Shape, World};
use tessellab::geometry::{Point, Region, corners, polygon, scatter};
use tessellab::random::Random;

use crate::samples::{distance_to, naming, rectangle, seeds};

fn world(seed: u64, cells: usize, change: impl FnOnce(&mut World)) -> Island {
    let mut world = World::default();
    change(&mut world);
    island::generate_world(seed, &Options { cells, ..Options::default() }, &world)
}

fn cell_at(island: &Island, at: Point) -> usize {
    let distance = |cell: &usize| island.points[*cell].distance(at);
    (0..island.points.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap()
}

fn count(island: &Island, biomes: &[Biome]) -> usize {
    island.biome.iter().filter(|biome| biomes.contains(biome)).count()
}

/// The number of cells in each piece of land, the largest first.
fn land_masses(island: &Island) -> Vec<usize> {
    let mut groups = UnionFind::new(island.points.len());
    let land = Vec::from_iter((0..island.points.len() as u32).filter(|&cell| island.is_land(cell as usize)));
    for &cell in &land {
        for &next in island.neighbours[cell as usize].iter().filter(|&&next| island.is_land(next as usize)) {
            groups.join([cell, next]);
        }
    }
    let mut sizes = vec![0; island.points.len()];
    land.iter().for_each(|&cell| sizes[groups.find(cell) as usize] += 1);
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    sizes
}

fn assert_drains(island: &Island) {
    let cells = 0..island.points.len();
    let mut outflow = 0.0;
    for cell in cells.clone() {
        assert!((island::DEEPEST..=1.0).contains(&island.elevation[cell]), "cell {cell} is out of range");
        let is_in_lake = |other: u32| [island.biome[cell], island.biome[other as usize]] == [Biome::Lake; 2];
        let fall = |other: u32| island.elevation[cell] - island.elevation[other as usize];
        assert!(
            island.neighbours[cell].iter().all(|&next| !is_in_lake(next) || fall(next) == 0.0),
            "a lake slopes"
        );
        if island.biome[cell] == Biome::Sea {
            assert_eq!(island.downhill[cell], None);
            outflow += island.flow[cell];
            continue;
        }
        let below = island.downhill[cell].unwrap();
        assert!(island.neighbours[cell].contains(&below));
        assert!(fall(below) > 0.0 || is_in_lake(below), "cell {cell} falls by {}", fall(below));
        let course = std::iter::successors(Some(below), |&cell| island.downhill[cell as usize]);
        assert_eq!(island.biome[course.take(cells.len()).last().unwrap() as usize], Biome::Sea);
    }
    assert!(count(island, &[Biome::Sea]) == cells.len() || (outflow - 1.0).abs() < 1e-9);
}

#[test]
fn lakes_are_level_and_all_water_reaches_the_sea_whatever_is_painted() {
    let lakeland = island::generate(10, &Options::default());
    assert!(count(&lakeland, &[Biome::Lake]) > 1);
    assert_drains(&lakeland);
    for seed in seeds(80) {
        let mut random = Random::new(seed, "strokes");
        let cells = [3, 40, 600, 1_500][random.below(4) as usize];
        let island = world(seed, cells, |world| {
            world.shape =
                [Shape::Island, Shape::Archipelago, Shape::Atoll, Shape::Continent][seed as usize % 4];
            for _ in 0..random.below(40) {
                let brush =
                    [Brush::Sea, Brush::Land, Brush::Mountain, Brush::Mountain][random.below(4) as usize];
                world.dabs.push(Dab::new(
                    brush,
                    scatter::anywhere(BOUNDS, &mut random),
                    random.between(10.0, 200.0),
                ));
            }
        });
        naming(seed, || assert_drains(&island));
    }
}

#[test]
fn a_dab_makes_what_its_brush_says() {
    for seed in seeds(3) {
        let at = Point::new(400.0, 450.0);
        let [sea, land, mountain] = [Brush::Sea, Brush::Land, Brush::Mountain].map(|brush| {
            world(seed, 1_500, |world| {
                world.dabs = vec![Dab::new(Brush::Sea, at, 150.0), Dab::new(brush, at, 100.0)]
            })
        });
        let cell = cell_at(&sea, at);
        assert!(!sea.is_land(cell) && land.is_land(cell) && mountain.is_land(cell), "seed {seed}");
        assert!(mountain.elevation[cell] > land.elevation[cell].max(0.4), "seed {seed}");
    }
}

#[test]
fn an_archipelago_has_several_islands_and_an_atoll_a_lagoon_of_sea() {
    for seed in seeds(6) {
        let masses = land_masses(&world(seed, 4_000, |world| world.shape = Shape::Archipelago));
        assert!(masses[2] > 40 && 2 * masses[0] < masses.iter().sum(), "seed {seed}: {:?}", &masses[..8]);

        let atoll = world(seed, 4_000, |world| world.shape = Shape::Atoll);
        assert_eq!(atoll.biome[cell_at(&atoll, BOUNDS.centre())], Biome::Sea, "seed {seed}");
        let land = (0..atoll.points.len()).filter(|&cell| atoll.is_land(cell));
        let mut bearings = Vec::from_iter(
            land.map(|cell| ((atoll.points[cell] - BOUNDS.centre()).angle() * 5.0).floor() as i32),
        );
        bearings.sort_unstable();
        bearings.dedup();
        assert!(bearings.len() >= 24, "seed {seed}: the reef covers {} of 32 bearings", bearings.len());
    }
}

#[test]
fn rain_warmth_and_inland_do_what_they_say() {
    for seed in seeds(3) {
        let [dry, wet] = [0.1, 0.9].map(|rain| world(seed, 2_000, |world| world.rain = rain));
        assert!(dry.elevation == wet.elevation && dry.rivers.len() < wet.rivers.len(), "seed {seed}");
        assert!(count(&dry, &[Biome::Desert]) > count(&wet, &[Biome::Desert]), "seed {seed}");
        assert!(count(&dry, &[Biome::Rainforest]) < count(&wet, &[Biome::Rainforest]), "seed {seed}");

        let [cold, warm] = [0.0, 1.0].map(|warmth| world(seed, 2_000, |world| world.warmth = warmth));
        assert!(count(&cold, &[Biome::Snow]) > 50 && count(&warm, &[Biome::Snow]) == 0, "seed {seed}");

        for inland in [0.5, 1.0] {
            let island = world(seed, 2_000, |world| world.inland = inland);
            let is_inland = |&&cell: &&u32| {
                island.neighbours[cell as usize].iter().all(|&next| island.biome[next as usize] != Biome::Sea)
            };
            let villages = &island.villages.cells;
            let found = villages.iter().filter(is_inland).count();
            assert!(
                found as f64 >= inland * villages.len() as f64,
                "seed {seed}: {found} of {}",
                villages.len()
            );
        }
    }
}

#[test]
fn an_outline_is_the_coast_and_its_hole_is_a_lake() {
    let rings = [rectangle(150.0, 200.0, 850.0, 800.0), rectangle(400.0, 400.0, 600.0, 600.0)];
    let outline = Region::of_polygon(&polygon::fill(&rings.concat(), &[4]).unwrap()).unwrap();
    for seed in seeds(4) {
        let island = world(seed, 1_500, |world| world.outline = Some(outline.clone()));
        assert!((0..1_500).all(|cell| island.is_land(cell) == outline.contains(island.points[cell])));
        assert_eq!(island.biome[cell_at(&island, BOUNDS.centre())], Biome::Lake);
        naming(seed, || assert_drains(&island));
    }
}

#[test]
fn soil_keeps_plants_off_water_rivers_and_roads() {
    for seed in seeds(3) {
        let island = world(seed, 2_000, |_| {});
        let soil = Soil::of(&island);
        let ways = island.rivers.iter().chain(&island.villages.roads).flat_map(|way| way.windows(2));
        let ways = Vec::from_iter(ways.map(|pair| corners(&island.points, [pair[0], pair[1]])));
        let mut random = Random::new(seed, "plants");
        let plants = Vec::from_iter(
            (0..1_500).map(|_| scatter::anywhere(BOUNDS, &mut random)).filter(|&at| soil.allows(at)),
        );
        assert!(plants.len() > 100, "seed {seed}");
        for at in plants {
            let cell = cell_at(&island, at);
            assert!(soil.cell_at(at) == Some(cell) && island.is_land(cell) && distance_to(&ways, at) >= 4.0);
        }
    }
}
