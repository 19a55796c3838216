//! A dungeon of several floors, in each of its files.

use serde_json::Value;

use crate::folder::{Folder, list};

const TOWER: &str = "dungeon --preset tower";

#[test]
fn a_levels_json_opens_as_the_same_level_and_a_broken_one_is_refused() {
    let folder = Folder::new();
    for command in ["dungeon", "dungeon --preset halls", TOWER] {
        folder.bytes(&format!("{command} -o level.json"));
        assert!(folder.bytes("dungeon -i level.json") == folder.read("level.json"), "{command}");
    }
    folder.assert_warns("dungeon -i level.json --rooms 30", "This is the level in the file");
    let mut level = folder.json(TOWER);
    level["locks"][0]["key"][0] = 9_999.into();
    folder.write("broken.json", level.to_string());
    folder.assert_refuses("dungeon -i broken.json", "Item 1 of the dungeon’s “locks”");
    level["locks"][0]["key"] = level["exit"].clone();
    folder.write("broken.json", level.to_string());
    folder.assert_refuses("dungeon -i broken.json", "No walk from the start");
}

#[test]
fn the_map_has_a_group_for_each_floor_with_its_locks_keys_and_stairs() {
    let folder = Folder::new();
    let level = folder.json(TOWER);
    folder.bytes(&format!("{TOWER} -o level.tmx"));
    let map = tiled::Loader::new().load_tmx_map(folder.0.path().join("level.tmx")).unwrap();
    let spots = |name: &str| {
        let mut spots = Vec::new();
        for (floor, group) in (0..).zip(map.layers()) {
            let layer = group.as_group_layer().unwrap().layers().find(|layer| layer.name == name).unwrap();
            let objects = layer.as_object_layer().unwrap().objects();
            spots.extend(objects.map(|object| vec![object.x as u32 / 16, object.y as u32 / 16, floor]));
        }
        spots.sort();
        spots
    };
    let listed = |name: &str, fields: &[&str]| {
        let records: Vec<Value> = list(&level[name]);
        let mut spots = Vec::from_iter(
            records.iter().flat_map(|record| fields.iter().map(|field| list::<u32>(&record[field]))),
        );
        spots.sort();
        assert!(!spots.is_empty());
        spots
    };
    assert_eq!(spots("locks"), listed("locks", &["door"]));
    assert_eq!(spots("keys"), listed("locks", &["key"]));
    assert_eq!(spots("stairs"), listed("stairs", &["from", "to"]));
}

#[test]
fn the_model_has_floors_walls_and_stairs_one_storey_under_another() {
    let model = gltf::Gltf::from_slice(&Folder::new().bytes(&format!("{TOWER} --format glb"))).unwrap();
    let heights = |word: &str| {
        let nodes = model.nodes().filter(|node| node.name().unwrap().starts_with(word));
        Vec::from_iter(nodes.map(|node| node.transform().decomposed().0[1]))
    };
    let storeys = heights("floor");
    assert!(storeys.len() == 3 && storeys.is_sorted_by(|upper, lower| upper > lower), "{storeys:?}");
    assert_eq!((heights("walls"), heights("stairs").len()), (storeys, 2));
}
