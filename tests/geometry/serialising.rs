//! Results and settings, through JSON and back.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tessellab::generate::{dungeon, island};
use tessellab::{Quality, cells, refine, triangulate, voronoi_noise};

use crate::samples::floats;

/// The value that its JSON reads as, which must give the same JSON again.
#[track_caller]
fn round_trip<T: Serialize + DeserializeOwned>(value: &T) -> T {
    let text = serde_json::to_string(value).unwrap();
    let read: T = serde_json::from_str(&text).unwrap();
    assert_eq!(serde_json::to_string(&read).unwrap(), text);
    read
}

#[test]
fn results_come_back_the_same() {
    let points = floats(1, 20);
    let delaunay = triangulate(&points).unwrap();
    assert_eq!(round_trip(&delaunay), delaunay);
    let mesh = refine(&points, [[0, 1]], Quality::default()).unwrap();
    assert_eq!(round_trip(&mesh), mesh);
    let noise = voronoi_noise(points[0], 3.0, 1).unwrap();
    assert_eq!(round_trip(&noise), noise);
}

#[test]
fn a_quality_comes_back_the_same_and_what_is_left_out_is_the_default() {
    for quality in [Quality::default(), Quality::angle(31.5).and_area(0.1)] {
        assert_eq!(round_trip(&quality), quality);
    }
    assert_eq!(serde_json::from_str::<Quality>(r#"{"area": 2}"#).unwrap(), Quality::default().and_area(2.0));
}

#[test]
fn cells_are_written_as_a_list_of_rings() {
    let found = cells([[1, 1], [1, 1]], [0.0, 0.0, 2.0, 3.0]).unwrap();
    assert_eq!(serde_json::to_string(&found).unwrap(), "[[[0.0,0.0],[2.0,0.0],[2.0,3.0],[0.0,3.0]],[]]");
}

#[test]
fn a_dungeon_and_its_options_come_back_the_same() {
    let options = dungeon::Options { rooms: 9, corridors: dungeon::Corridors::AStar, ..Default::default() };
    assert_eq!(round_trip(&options), options);
    let level = dungeon::generate(3, &options);
    assert_eq!(round_trip(&level).tiles.rows(), level.tiles.rows());
}

#[test]
fn an_island_and_its_options_come_back_the_same() {
    let options = island::Options { cells: 400, ..Default::default() };
    assert_eq!(round_trip(&options), options);
    let island = island::generate(3, &options);
    assert_eq!(round_trip(&island).river_cells(), island.river_cells());
}
