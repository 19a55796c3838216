//! Levels with corridors that keep apart, locks and floors, judged from their rows of tiles.

use std::collections::BTreeSet;

use tessellab::generate::dungeon::{self, Corridors, Design, Dungeon, Level, Options, RoomRole, Spot, Tiles};
use tessellab::random::{Random, fnv1a};

use crate::samples::{naming, seeds};

/// The rows of every floor.
struct Map(Vec<Vec<Vec<u8>>>);

impl Map {
    fn of(level: &Level) -> Self {
        let rows = |floor: &Dungeon| floor.tiles.rows().into_iter().map(String::into_bytes).collect();
        Self(level.floors.iter().map(rows).collect())
    }

    fn at(&self, [x, y, floor]: Spot) -> u8 {
        self.0[floor as usize][y as usize][x as usize]
    }

    fn set(&mut self, [x, y, floor]: Spot, tile: u8) {
        self.0[floor as usize][y as usize][x as usize] = tile;
    }

    /// Fills in the tiles of some kinds that can be reached from a spot, and returns them.
    fn fill(&mut self, start: Spot, kinds: &[u8], stairs: &[[Spot; 2]]) -> Vec<Spot> {
        let mut filled = Vec::new();
        let mut waiting = vec![start];
        while let Some(spot) = waiting.pop() {
            if kinds.contains(&self.at(spot)) {
                self.set(spot, b'#');
                filled.push(spot);
                waiting.extend(beside(spot));
                waiting.extend(stairs.iter().filter(|ends| ends.contains(&spot)).flatten());
            }
        }
        filled
    }
}

fn beside([x, y, floor]: Spot) -> [Spot; 4] {
    Tiles::beside([x, y]).map(|[x, y]| [x, y, floor])
}

/// Each connected stretch of corridors and doors, and the rooms that it opens into.
fn passages(level: &Level) -> Vec<(Vec<Spot>, BTreeSet<u32>)> {
    let mut map = Map::of(level);
    let mut passages = Vec::new();
    for (floor, dungeon) in (0..).zip(&level.floors) {
        for [x, y] in dungeon.tiles.places() {
            if b",+".contains(&map.at([x, y, floor])) {
                let spots = map.fill([x, y, floor], b",+", &[]);
                let entrances =
                    spots.iter().flat_map(|&spot| beside(spot)).filter(|&spot| map.at(spot) == b'.');
                let rooms = entrances.map(|spot| level.room_at(spot).unwrap() as u32).collect();
                passages.push((spots, rooms));
            }
        }
    }
    passages
}

fn stairs_between_rooms(level: &Level) -> impl Iterator<Item = [u32; 2]> {
    level.stairs().map(|ends| ends.map(|end| level.room_at(end).unwrap() as u32))
}

fn settings(seed: u64) -> (Options, Design) {
    let mut random = Random::new(seed, "design");
    let mut pick = |choices: &[u32]| choices[random.below(choices.len() as u32) as usize];
    let options = Options {
        rooms: pick(&[1, 2, 3, 6, 9, 14, 14, 20]) as usize,
        size: [[0, 0], [16, 16], [60, 16], [0, 16], [45, 40]][pick(&[0, 0, 0, 0, 1, 2, 3, 4]) as usize],
        loops: f64::from(pick(&[0, 15, 50, 100])) / 100.0,
        corridors: [Corridors::LShaped, Corridors::AStar][pick(&[0, 1]) as usize],
    };
    let mut design = Design::default();
    design.apart = pick(&[0, 1]) == 1;
    design.locks = pick(&[0, 0, 0, 1, 3, 8]) as usize;
    design.floors = pick(&[1, 1, 2, 4]) as usize;
    design.room_size = pick(&[4, 5, 7, 10, 10, 10, 16, 40]);
    design.corridor_width = pick(&[1, 1, 2, 3]);
    (options, design)
}

fn for_many_levels(check: impl Fn(&Level, &Options, &Design)) {
    for seed in seeds(100) {
        let (options, design) = settings(seed);
        naming((seed, &options, &design), || {
            check(&Level::generate(seed, &options, &design), &options, &design)
        });
    }
}

#[test]
fn corridors_that_keep_apart_have_a_door_at_each_end_and_rock_all_along() {
    for_many_levels(|level, _, design| {
        if !design.apart && design.locks == 0 {
            return;
        }
        let map = Map::of(level);
        let width = design.corridor_width;
        let mut links = Vec::new();
        for (spots, rooms) in passages(level) {
            let own = BTreeSet::from_iter(spots.iter().copied());
            for &spot @ [x, y, floor] in &spots {
                let around = Vec::from_iter((0..9).map(|k| [x + k % 3 - 1, y + k / 3 - 1, floor]));
                let is_door = map.at(spot) == b'+';
                assert!(
                    is_door || around.iter().all(|&near| map.at(near) != b'.'),
                    "a shaved wall at {spot:?}"
                );
                assert!(
                    !is_door || beside(spot).iter().any(|&near| map.at(near) == b'.'),
                    "a stray door at {spot:?}"
                );
                assert!(
                    around.iter().all(|near| own.contains(near) || b"#.".contains(&map.at(*near))),
                    "a merge at {spot:?}"
                );
                let mut block =
                    (0..=width).flat_map(|down| (0..=width).map(move |across| [x + across, y + down, floor]));
                assert!(!block.all(|near| own.contains(&near)), "a doubled corridor at {spot:?}");
            }
            let locked = level.locks.iter().filter(|lock| own.contains(&lock.door)).count() as u32;
            let doors = spots.iter().filter(|&&spot| map.at(spot) == b'+').count() as u32;
            assert_eq!(doors, (2 - locked) * width + locked);
            links.push(<[u32; 2]>::try_from(Vec::from_iter(rooms)).unwrap());
        }
        let mut dug = Vec::new();
        for (index, floor) in level.floors.iter().enumerate() {
            let first = level.rooms_above(index) as u32;
            dug.extend(floor.corridors.iter().map(|corridor| corridor.rooms.map(|room| first + room)));
        }
        links.sort_unstable();
        dug.sort_unstable();
        assert_eq!(links, dug);
    });
}

#[test]
fn floors_are_joined_by_stairs_and_connections_and_roles_follow_from_the_tiles() {
    for_many_levels(|level, options, design| {
        assert_eq!(level.floors.len(), design.floors);
        for floor in &level.floors {
            assert!(floor.tiles.size == level.floors[0].tiles.size && floor.start != floor.exit);
            assert!(
                !options.size.contains(&0) || floor.rooms.len() == options.rooms.max(design.floors.min(2))
            );
        }
        assert!(
            level.stairs().all(|[top, bottom]| bottom == [top[0], top[1], top[2] + 1]),
            "stairs are out of line"
        );
        let mut map = Map::of(level);
        map.fill(level.start(), b".,+", &Vec::from_iter(level.stairs()));
        assert!(map.0.concat().concat().iter().all(|&tile| tile == b'#'), "a tile cannot be reached");

        let mut pairs = BTreeSet::from_iter(stairs_between_rooms(level));
        for (_, rooms) in passages(level) {
            pairs.extend(
                rooms.iter().flat_map(|&a| rooms.iter().map(move |&b| [a, b])).filter(|[a, b]| a < b),
            );
        }
        assert_eq!(level.connections(), Vec::from_iter(pairs.iter().copied()));

        for (room, role) in level.roles().into_iter().enumerate() {
            let holds = |spot: Spot| level.room_at(spot) == Some(room);
            let uses = [
                (holds(level.start()), RoomRole::Start),
                (holds(level.exit()), RoomRole::Boss),
                (level.locks.iter().any(|lock| holds(lock.key)), RoomRole::Key),
                (level.stairs().flatten().any(holds), RoomRole::Stairs),
                (pairs.iter().filter(|pair| pair.contains(&(room as u32))).count() == 1, RoomRole::Treasure),
            ];
            assert_eq!(role, uses.iter().find(|found| found.0).map_or(RoomRole::Plain, |found| found.1));
        }
    });
}

/// What a player reaches who picks up every key on the way, but for one.
fn play(level: &Level, lost_key: Option<usize>) -> Vec<Spot> {
    let stairs = Vec::from_iter(level.stairs());
    let mut reached = Vec::new();
    loop {
        let mut map = Map::of(level);
        for (index, lock) in level.locks.iter().enumerate() {
            if lost_key == Some(index) || !reached.contains(&lock.key) {
                map.set(lock.door, b'#');
            }
        }
        let further = map.fill(level.start(), b".,+", &stairs);
        if further.len() == reached.len() {
            return reached;
        }
        reached = further;
    }
}

#[test]
fn every_lock_can_be_opened_and_none_can_be_walked_round_or_done_without() {
    for_many_levels(|level, options, design| {
        let tree_corridors = level.rooms_above(design.floors) - design.floors;
        assert!(level.locks.len() <= design.locks);
        assert!(
            options.rooms == 1 || level.locks.len() >= design.locks.min(tree_corridors.div_ceil(2)),
            "too few locks"
        );
        assert!(play(level, None).contains(&level.exit()));
        let map = Map::of(level);
        let mut taken = BTreeSet::from_iter(level.stairs().flatten().chain([level.start(), level.exit()]));
        for (index, lock) in level.locks.iter().enumerate() {
            assert_eq!([map.at(lock.door), map.at(lock.key)], *b"+.");
            assert!(taken.insert(lock.key), "key {index} lies on something else");
            assert!(!play(level, Some(index)).contains(&level.exit()), "key {index} is not needed");
            let walks = level.steps_from(level.start(), index);
            let sides_reached = beside(lock.door).iter().filter(|&&side| walks.at(side).is_some()).count();
            assert!(walks.at(lock.key).is_some() && sides_reached == 1, "lock {index}");
        }
    });
}

#[test]
fn a_plain_dungeon_is_what_it_was_before_there_were_levels() {
    let mut text = String::new();
    for seed in 0..120 {
        let options = Options {
            rooms: [1, 2, 5, 14, 40, 90, 3][seed % 7],
            size: [[0, 0], [0, 0], [60, 16], [0, 20], [45, 40]][seed % 5],
            loops: [0.15, 0.5, 1.0][seed % 3],
            corridors: [Corridors::LShaped, Corridors::AStar][seed % 2],
        };
        let Dungeon { tiles, start, exit, .. } = dungeon::generate(seed as u64, &options);
        text += &format!("{}{start:?}{exit:?}", tiles.rows().concat());
    }
    // The hash is of what the command line wrote then.
    assert_eq!(fnv1a(text.as_bytes()), 0x15b6_25c4_87be_c806);
}
