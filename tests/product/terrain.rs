//! `terrain`: what it reads, and what it writes.

use png::{BitDepth, ColorType};
use serde_json::{Value, json};

use crate::folder::{Folder, decoded, list, mesh_area, png_of, points};
use crate::support::{assert_tells, result, story};

/// Each vertex as x, y and height, in order.
fn vertices(result: &Value) -> Vec<[f64; 3]> {
    let heights: Vec<f64> = list(&result["heights"]);
    let mut all =
        Vec::from_iter(points(&result["points"]).iter().zip(heights).map(|(at, z)| [at.x, at.y, z]));
    all.sort_by(|a, b| a.partial_cmp(b).unwrap());
    all
}

#[test]
fn heights_are_a_named_column_or_a_third_coordinate_and_doubt_is_refused() {
    let folder = Folder::new();
    for file in [
        "x,y,z\n0,0,5\n4,0,7\n0,3,9\n",
        "id;east;north;Elevation;year\n1;0;0;5,0;1990\n2;4;0;7,0;1991\n3;0;3;9,0;1990\n",
        "0 0 5\n4 0 7\n0 3 9\n",
        "MULTIPOINT Z((0 0 5),(4 0 7),(0 3 9))",
        r#"{"type":"MultiPoint","coordinates":[[0,0,5],[4,0,7],[0,3,9]]}"#,
    ] {
        folder.write("heights", file);
        assert_eq!(
            vertices(&folder.json("terrain -i heights")),
            [[0.0, 0.0, 5.0], [0.0, 3.0, 9.0], [4.0, 0.0, 7.0]],
            "{file}"
        );
    }
    folder.write("two.csv", "x,y,rain,wind\n0,0,5,1\n4,0,7,2\n0,3,9,8\n");
    folder.assert_refuses("terrain -i two.csv", "rain, wind");
    folder.write("none.csv", "x,y\n0,0\n4,0\n0,3\n");
    folder.assert_refuses("terrain -i none.csv", "no heights");
}

#[test]
fn a_break_line_stays_an_edge() {
    let folder = Folder::new();
    folder
        .write("ridge.wkt", "GEOMETRYCOLLECTION(POINT Z(5 1 0),POINT Z(5 -1 0),LINESTRING Z(0 0 9,10 0 9))");
    let triangles: Vec<[u32; 3]> = list(&folder.json("terrain -i ridge.wkt")["triangles"]);
    assert!(
        triangles.len() == 2 && triangles.iter().all(|corners| corners.contains(&2) && corners.contains(&3))
    );
}

#[test]
fn the_top_row_of_an_image_or_a_grid_is_its_north() {
    let folder = Folder::new();
    let wide = [1_000u16, 2_000, 3_000, 60_000].map(u16::to_be_bytes).concat();
    folder.write("wide.png", png_of([2, 2], ColorType::Grayscale, BitDepth::Sixteen, &wide));
    assert_eq!(
        vertices(&folder.json("terrain -i wide.png")),
        [[0.0, 0.0, 3_000.0], [0.0, 1.0, 1_000.0], [1.0, 0.0, 60_000.0], [1.0, 1.0, 2_000.0]]
    );
    let grid =
        "ncols 2\nnrows 2\nxllcorner 100\nyllcorner 200\ncellsize 10\nNODATA_value -9999\n1 2\n3 4.5\n";
    folder.write("grid.asc", grid);
    assert_eq!(
        vertices(&folder.json("terrain -i grid.asc")),
        [[105.0, 205.0, 3.0], [105.0, 215.0, 1.0], [115.0, 205.0, 4.5], [115.0, 215.0, 2.0]]
    );
    folder.write("gap.asc", grid.replace("4.5", "-9999"));
    folder.assert_warns("terrain -i gap.asc", "1 pixel has no height");
    folder.write("short.asc", grid.replace("4.5", ""));
    folder.assert_refuses("terrain -i short.asc", "but the file has 3");
    folder.write(
        "red.png",
        png_of([2, 2], ColorType::Rgb, BitDepth::Eight, &[9, 9, 9, 200, 0, 0, 9, 9, 9, 9, 9, 9]),
    );
    folder.assert_refuses("terrain -i red.png", "must be grey");
}

#[test]
fn the_probe_is_interpolated_and_the_survey_has_its_52_heights() {
    assert_eq!(list::<f64>(&result("#/terrain")["heights"]).len(), 52);
    assert_tells(&story("#/terrain?probe=3,3&interpolation=natural"), "823.1");
}

#[test]
fn the_stl_is_a_closed_block_and_the_other_files_have_the_results_contours() {
    let folder = Folder::new();
    folder.write("slope.csv", "x,y,z\n0,0,0\n10,0,4\n10,5,4\n0,5,0\n");
    let command = "terrain -i slope.csv --interval 1.5";
    let block = stl_io::read_stl(&mut std::io::Cursor::new(folder.bytes(&format!("{command} --format stl"))))
        .unwrap();
    block.validate().unwrap();
    folder.assert_warns(&format!("{command} --scale 100 --format glb"), "40 times as tall");
    let surface = folder.json(command);
    assert_eq!(mesh_area(&surface), 50.0);
    let contours: Vec<Value> = list(&surface["contours"]);
    let lines: Vec<Value> = list(&folder.json(&format!("{command} --format geojson"))["features"]);
    assert!(contours.len() >= 2 && lines.len() == contours.len());
    for (contour, line) in contours.iter().zip(&lines) {
        assert_eq!(line["geometry"], json!({"type": "LineString", "coordinates": contour["points"]}));
        let height = contour["height"].as_f64().unwrap();
        assert!(points(&contour["points"]).iter().all(|at| (at.x - 2.5 * height).abs() < 1e-12));
    }
    assert_eq!(
        folder.text(&format!("{command} --format outlines")).matches("<polyline").count(),
        lines.len()
    );
    let (image, pixels) = decoded(folder.bytes(&format!("{command} --format heightmap --size 3")));
    assert_eq!((image.width, &pixels[..6]), (3, &[0, 0, 128, 0, 255, 255][..]));
}

#[test]
fn heights_are_not_misread_in_silence() {
    let folder = Folder::new();
    let heights = |command: &str| list::<f64>(&folder.json(command)["heights"]);
    folder.write("grouped.csv", "x,y,z\n0,0,\"1,250\"\n4,0,980\n0,3,990.5\n");
    assert_eq!(heights("terrain -i grouped.csv"), [1250.0, 980.0, 990.5]);
    folder.write("doubtful.csv", "x,y,z\n0,0,\"1,250\"\n4,0,\"1,300\"\n0,3,\"1,100\"\n");
    folder.assert_warns("terrain -i doubtful.csv", "1,250");
    folder.write("numbered.txt", "1 0 0 7\n2 0 4 5\n3 3 0 -9999\n");
    assert_eq!(heights("terrain -i numbered.txt --columns 3,2"), [7.0, 5.0, -9999.0]);
    folder.assert_warns("terrain -i numbered.txt --columns 3,2", "stands for a missing one");
    let contour = |height: u32, y: u32| json!({"type": "Feature", "properties": {"ELEV": height}, "geometry": {"type": "LineString", "coordinates": [[0, y, 0], [9, y, 0]]}});
    folder.write(
        "cad.geojson",
        json!({"type": "FeatureCollection", "features": [contour(10, 0), contour(20, 1)]}).to_string(),
    );
    assert_eq!(heights("terrain -i cad.geojson"), [10.0, 10.0, 20.0, 20.0]);
    assert_eq!(folder.json("terrain -i cad.geojson")["edges"], json!([[0, 1], [2, 3]]));
    assert_eq!(folder.bytes("terrain -i cad.geojson --format r16 --size 33").len(), 2 * 33 * 33);
}
