//! Voronoi cells on real places: boundaries, counts and the input's own columns.

use serde_json::{Value, json};

use crate::folder::{Folder, list};
use crate::support::{assert_tells, result, story};

/// A U with a hole, of area 69, and an islet of area 4.
const BOUNDARY: &str = "MULTIPOLYGON(((0 0,10 0,10 10,7 10,7 2.5,3 2.5,3 10,0 10,0 0),(1 1,1 2,2 2,2 1,1 1)),((12 0,14 0,14 2,12 2,12 0)))";

#[test]
fn broad_street_has_359_of_the_578_deaths_until_its_handle_is_off() {
    assert_eq!(
        result("#/voronoi?preset=soho")["counts"],
        json!([0, 1, 12, 24, 6, 61, 359, 16, 27, 64, 2, 2, 4])
    );
    assert_tells(&story("#/voronoi?preset=soho"), "Broad St gets the most: 359");
    let counts: Vec<u32> = list(&result("#/voronoi?preset=soho&closed=6")["counts"]);
    assert_eq!((counts[6], counts.iter().sum()), (0, 578));
}

#[test]
fn cells_tile_a_boundary_of_several_parts_before_and_after_relaxing() {
    let folder = Folder::new();
    folder.write("boundary.wkt", BOUNDARY);
    folder.write("sites.csv", "x,y\n1,9\n5,1\n");
    for tool in ["voronoi", "lloyd"] {
        let map = folder.json(&format!("{tool} -i sites.csv --boundary boundary.wkt --format geojson"));
        let cells: Vec<Value> = list(&map["features"]);
        let area: f64 = cells.iter().map(|cell| cell["properties"]["area"].as_f64().unwrap()).sum();
        assert!((area - 73.0).abs() < 1e-9, "{tool}: {area}");
        assert!(cells.iter().any(|cell| cell["geometry"]["type"] == "MultiPolygon"), "{tool}");
    }
}

#[test]
fn each_column_comes_out_with_its_cell_and_one_that_clashes_gains_a_prefix() {
    let folder = Folder::new();
    folder.write("shops.csv", "name,x,y,area,code,note\nA,1,1,120,007,=1+1\nB,9,1,80,12,\"a, b\"\n");
    folder.write("homes.csv", "x,y\n2,1\n3,2\n8,1\n");
    let command = "voronoi -i shops.csv --count homes.csv --bounds 0,0,10,4";
    folder.assert_warns(&format!("{command} --format geojson"), "input_area");
    assert_eq!(
        folder.json(&format!("{command} --format geojson"))["features"][0]["properties"],
        json!({"index": 0, "site": [1.0, 1.0], "name": "A", "area": 20.0, "count": 2, "input_area": 120, "code": "007", "note": "=1+1"})
    );
    let table = folder.text(&format!("{command} --format csv"));
    assert!(
        table.contains("input_area,code,note")
            && table.contains("80,12,\"a, b\"")
            && !table.contains(",=1+1"),
        "{table}"
    );
}

#[test]
fn spaces_after_commas_and_a_comma_at_each_end_of_line_change_no_column() {
    let folder = Folder::new();
    folder.write("clean.csv", "x,y,beds,ward\n1,1,120,east\n9,1,80,west\n");
    folder.write("typed.csv", "x, y, beds, ward,\n1, 1, 120, east,\n9, 1, 80, west,\n");
    let [clean, typed] =
        ["clean", "typed"].map(|name| folder.json(&format!("voronoi -i {name}.csv --format geojson")));
    assert_eq!(clean, typed);
}

#[test]
fn a_columns_numbers_are_read_by_the_tables_decimal_mark_and_codes_stay_text() {
    let folder = Folder::new();
    folder.write("comma.csv", "x;y;rate;people;Area;code\n1,5;1;0,25;1.200;NA;00501\n9;1;3;950;7;1234\n");
    folder.write("point.csv", "x,y,rate,people,Area,code\n1.5,1,0.25,\"1,200\",,00501\n9,1,3,950,7,1234\n");
    for file in ["comma", "point"] {
        let map = folder.json(&format!("voronoi -i {file}.csv --format geojson"));
        let fields = ["rate", "people", "input_Area", "code"]
            .map(|name| map["features"][0]["properties"][name].clone());
        assert_eq!(fields, [json!(0.25), json!(1200), Value::Null, json!("00501")], "{file}");
        assert_eq!(map["features"][1]["properties"]["input_Area"], 7);
    }
}

#[test]
fn a_boundarys_reference_system_reaches_the_export_and_a_file_in_another_is_warned_of() {
    let folder = Folder::new();
    let ring = [[500_000, 4_000], [500_900, 4_000], [500_000, 4_900], [500_000, 4_000]];
    let crs = json!({"type": "name", "properties": {"name": "EPSG:32635"}});
    folder.write("town.geojson", json!({"type": "Polygon", "crs": crs, "coordinates": [ring]}).to_string());
    folder.write("sites.csv", "x,y\n500100,4100\n500300,4200\n500100,4500\n");
    for command in ["lloyd --n 3", "voronoi -i sites.csv"] {
        let map = folder.json(&format!("{command} --boundary town.geojson --format geojson"));
        assert!(map["crs"].to_string().contains("32635"), "{command}");
    }
    folder.write("homes.csv", "lat,lon\n41.1,29.2\n41.2,29.1\n");
    folder.assert_warns("voronoi -i sites.csv --count homes.csv", "Convert them to one system");
}

#[test]
fn a_shading_that_cannot_be_had_is_warned_of() {
    let folder = Folder::new();
    folder.assert_warns("voronoi --shade density -o map.svg", "Give some points to count");
    folder.assert_warns("voronoi --shade column --column 2 -o map.svg", "no column 2");
}
