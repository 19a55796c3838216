//! The generators' results and files, in the readers that engines use.

use std::process::Command;

use serde_json::Value;
use tessellab::formats::Format;
use tessellab::jobs::save;

use crate::folder::decoded;
use crate::support::{assert_tells, result, run, state, story};

fn file(link: &str, format: Format) -> Vec<u8> {
    let state = state(link);
    save(&run(&state), &state, format).unwrap().bytes
}

#[test]
fn the_tiled_crate_and_tiled_itself_read_the_dungeon() {
    let (folder, level) = (tempfile::tempdir().unwrap(), result("#/dungeon?seed=7"));
    let succeeds = |command: &mut Command| {
        assert!(command.current_dir(&folder).status().expect("the program is installed").success())
    };
    succeeds(Command::new(env!("CARGO_BIN_EXE_tessellab")).args([
        "open",
        "#/dungeon?seed=7",
        "-o",
        "level.tmx",
    ]));

    let map = tiled::Loader::new().load_tmx_map(folder.path().join("level.tmx")).unwrap();
    let tiles = map.get_layer(0).unwrap().as_tile_layer().unwrap();
    let sign = |x: u32, y: u32| match tiles
        .get_tile(x as i32, y as i32)
        .unwrap()
        .get_tile()
        .unwrap()
        .user_type
        .as_str()
    {
        "rock" | "wall" => '#',
        "corridor" => ',',
        "door" => '+',
        _ => '.',
    };
    let rows: Vec<String> = (0..map.height).map(|y| (0..map.width).map(|x| sign(x, y)).collect()).collect();
    assert_eq!(Value::from(rows.clone()), level["tiles"]);
    let objects = |name: &str| {
        map.layers()
            .find(|layer| layer.name == name)
            .unwrap()
            .as_object_layer()
            .unwrap()
            .objects()
            .map(|object| [object.x, object.y].map(|at| at as u32 / 16))
            .collect::<Vec<_>>()
    };
    assert_eq!((objects("rooms").len(), objects("doors").len()), (14, rows.concat().matches('+').count()));
    assert_eq!(
        [&Value::from(objects("start")[0]), &Value::from(objects("exit")[0])],
        [&level["start"], &level["exit"]]
    );

    let hidden = ["rooms", "doors", "start", "exit"].map(|layer| ["--hide-layer", layer]).concat();
    succeeds(
        Command::new("tmxrasterizer")
            .env("QT_QPA_PLATFORM", "offscreen")
            .args(hidden)
            .args(["level.tmx", "level.png"]),
    );
    let (image, pixels) = decoded(std::fs::read(folder.path().join("level.png")).unwrap());
    for (x, y) in
        (0..map.height).flat_map(|y| (0..map.width).map(move |x| (x, y))).filter(|&(x, y)| sign(x, y) != '.')
    {
        let red = pixels
            [(16 * y as usize + 3) * image.line_size + (16 * x as usize + 6) * image.color_type.samples()];
        assert_eq!(red < 150, sign(x, y) == '#');
    }
}

#[test]
fn rooms_that_do_not_fit_are_warned_of_and_one_room_is_a_level() {
    let warning = result("#/dungeon?rooms=50&width=30&height=30")["warnings"].to_string();
    assert!(warning.contains("of the 50 rooms found space on a map of 30 × 30"), "{warning}");
    assert_tells(&story("#/dungeon?rooms=1"), "1 room and 0 corridors");
}

#[test]
fn a_heightmap_has_sixteen_bits_with_the_shore_at_a_fifth() {
    let (island, (image, bytes)) =
        (result("#/island?n=2000"), decoded(file("#/island?n=2000&size=1001", Format::Heightmap)));
    assert_eq!(
        (image.width, image.bit_depth, image.color_type),
        (1001, png::BitDepth::Sixteen, png::ColorType::Grayscale)
    );
    for cell in (0..2000).filter(|&cell| island["biome"][cell] != "sea") {
        let [x, y] = [0, 1].map(|axis| island["points"][cell][axis].as_f64().unwrap().round() as usize);
        let level = f64::from(u16::from_be_bytes(bytes.as_chunks().0[(1000 - y) * 1001 + x])) / 65535.0;
        assert!((level - 0.2 - 0.8 * island["elevation"][cell].as_f64().unwrap()).abs() < 0.03);
    }
}

#[test]
fn the_islands_geojson_has_a_closed_polygon_for_each_cell_and_a_line_for_each_river() {
    let (island, text) =
        (result("#/island?n=900"), String::from_utf8(file("#/island?n=900", Format::GeoJson)).unwrap());
    let features = text.parse::<geojson::FeatureCollection>().unwrap().features;
    let of =
        |kind: &'static str| features.iter().filter(move |feature| feature.property("kind").unwrap() == kind);
    assert_eq!([of("cell").count(), of("river").count()], [900, island["rivers"].as_array().unwrap().len()]);
    for cell in of("cell").map(|cell| serde_json::to_value(&cell.geometry).unwrap()) {
        let ring = cell["coordinates"][0].as_array().unwrap();
        assert!(cell["type"] == "Polygon" && ring.len() > 3 && ring.first() == ring.last());
    }
}

#[test]
fn points_are_saved_as_csv_that_reads_back() {
    let table = file("#/forest", Format::Csv);
    let layers = result("#/forest")["layers"].as_array().unwrap().clone();
    let expected: Vec<Value> =
        layers.iter().flat_map(|layer| layer["points"].as_array().unwrap().clone()).collect();
    let read = tessellab::formats::read(&table).unwrap().0;
    assert_eq!(read.points.iter().map(|p| Value::from([p.x, p.y])).collect::<Vec<_>>(), expected);
    assert!(table.starts_with(b"x,y,layer\n") && table.ends_with(b",bushes\n"));
}

#[test]
fn the_navmeshs_obj_faces_up_and_its_adjacency_is_mutual() {
    let (mesh, text) = (result("#/navmesh"), String::from_utf8(file("#/navmesh", Format::Obj)).unwrap());
    let rows = |kind: &str| {
        text.lines()
            .filter_map(|line| line.strip_prefix(kind))
            .map(|rest| rest.split(' ').map(|n| n.parse().unwrap()).collect())
            .collect::<Vec<Vec<f64>>>()
    };
    let (vertices, faces) = (rows("v "), rows("f "));
    assert_eq!(faces.len(), mesh["triangles"].as_array().unwrap().len());
    for (index, face) in faces.iter().enumerate() {
        let [a, b, c] = [0, 1, 2].map(|k| &vertices[face[k] as usize - 1]);
        assert!((b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2]) > 0.0);
        for other in mesh["adjacency"][index].as_array().unwrap().iter().filter_map(Value::as_u64) {
            assert!(mesh["adjacency"][other as usize].as_array().unwrap().contains(&index.into()));
        }
    }
}

#[test]
fn an_unreachable_goal_says_why() {
    for (query, words) in [
        ("agent-radius=0.7", "no way to it is wide enough"),
        ("to=6.5,1", "The goal, (6.5, 1), is unreachable"),
        ("agent-radius=4", "No part of the room"),
    ] {
        let result = result(&format!("#/navmesh?preset=narrow-door&{query}"));
        assert!(
            result["path"].as_array().unwrap().is_empty() && result["warnings"].to_string().contains(words),
            "{result}"
        );
    }
}
