//! What is written, and that no output is lost or left half done.

use std::fs;
use std::path::Path;

use base64::Engine;
use serde_json::{Value, json};
use wkt::Wkt;

use crate::cli::tessellab;
use crate::support::{result, state};

fn printed(arguments: &str, input: &str) -> String {
    let (status, out, errors) = tessellab(&Vec::from_iter(arguments.split(' ')), input);
    assert_eq!(status, 0, "{errors}");
    String::from_utf8(out).unwrap()
}

#[test]
fn the_reference_system_reaches_geojson_through_results_and_links() {
    let wells = "SRID=5254;MULTIPOINT(500000 4500000,500400 4500100,500100 4500700)";
    let relaxed = printed("lloyd --input -", wells);
    let cells: Value =
        serde_json::from_str(&printed("voronoi --input - --format geojson", &relaxed)).unwrap();
    assert_eq!(cells["crs"], json!({"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::5254"}}));
    let linked = state("#/voronoi?pts=0,0;4,0&crs=EPSG:5254");
    let link = tessellab::tools::link::write(Some(&linked), Default::default(), 8_000).unwrap();
    assert_eq!(state(&link).crs().unwrap().name(), "EPSG:5254");
    assert_eq!(linked.with_input(linked.own.clone()).crs(), None);
}

#[test]
fn the_box_round_longitudes_and_latitudes_stays_on_the_globe() {
    let bounds = |points: &str| result(&format!("#/voronoi?geographic=1&pts={points}"))["bounds"].clone();
    assert_eq!(bounds("-170,-60;0,0;170,80"), json!([-180.0, -90.0, 180.0, 90.0]));
    assert_eq!(bounds("170,0;190,10"), json!([168.0, -2.0, 192.0, 12.0]));
}

#[test]
fn points_across_the_antimeridian_are_warned_of_but_a_world_map_is_not() {
    let warns = |points: &str| {
        result(&format!("#/voronoi?geographic=1&pts={points}"))["warnings"].to_string().contains("both sides")
    };
    assert!(warns("175,-40;-176,-44") && warns("359,50;2,48"));
    assert!(!warns("175,-40;29,41;-120,35"));
}

#[test]
fn a_name_is_no_formula_however_a_spreadsheet_splits_it_and_has_a_mark_only_outside_ascii() {
    let saved = |name: &str| {
        printed(
            "lloyd --iterations 0 --input - --format csv",
            &json!([{"x": 0, "y": 0, "name": name}]).to_string(),
        )
    };
    assert_eq!(saved("Şişli;=1+1; \"@A"), "\u{feff}x,y,name\n0.0,0.0,\"Şişli;'=1+1;' \"\"@A\"\n");
    assert_eq!(saved("a=b;c"), "x,y,name\n0.0,0.0,a=b;c\n");
}

#[test]
fn no_halo_covers_a_label_in_a_reader_that_knows_only_svg_1_1() {
    let drawing = printed("delaunay --n 3 --format svg", "");
    let lines: Vec<&str> = drawing.lines().collect();
    let label = lines.iter().position(|line| line.ends_with(">A</text>")).unwrap();
    assert!(lines[label - 1].contains("stroke=") && !lines[label].contains("stroke="), "{drawing}");
}

#[test]
fn a_narrow_strip_is_warned_of_until_its_gaps_are_closed() {
    let strip = "#/poisson?poly=0,0;1000,0;1000,0.01;0,0.01&radius=1";
    assert!(result(strip)["warnings"][0].as_str().unwrap().contains("(maximal)"));
    for link in [
        &format!("{strip}&maximal=true"),
        "#/poisson",
        "#/poisson?preset=lakeside&radius=9",
        "#/poisson?radius=900",
    ] {
        assert_eq!(result(link)["warnings"], json!([]), "{link}");
    }
}

fn write_to(path: &Path, input: &str) -> (i32, String) {
    let (status, _, errors) = tessellab(&["delaunay", "--input", "-", "-o", path.to_str().unwrap()], input);
    (status, errors)
}

#[test]
fn a_missing_folder_is_noticed_before_the_input_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let (status, errors) = write_to(&folder.path().join("lost/mesh.json"), "");
    assert!(status == 1 && errors.contains("lost does not exist"), "{errors}");
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mesh.json");
    fs::write(&path, "marked").unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let (status, errors) = write_to(&path, "");
    assert!(status == 1 && errors.contains("read-only"), "{errors}");
    assert_eq!(fs::read_to_string(path).unwrap(), "marked");
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_is_written_through() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("real.json", folder.path().join("link.json")).unwrap();
    assert_eq!(write_to(&folder.path().join("link.json"), "0,0\n4,0\n0,3").0, 0);
    assert!(fs::read_to_string(folder.path().join("real.json")).unwrap().contains("triangles"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_run_that_is_killed_while_it_writes_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    // Past the limit on a file's size, the system kills the process.
    let script = "ulimit -c 0 -f 8; exec \"$0\" delaunay --n 5000 -o mesh.json";
    let mut shell = std::process::Command::new("bash");
    let status =
        shell.args(["-c", script, env!("CARGO_BIN_EXE_tessellab")]).current_dir(&folder).status().unwrap();
    assert_eq!((status.code(), folder.path().read_dir().unwrap().count()), (None, 0));
}

#[test]
fn a_caption_adds_the_legend_and_the_sentence_in_the_links_language_as_text() {
    let link = "#/delaunay?pts=0,0;4,0;0,3&labels=%3Cb%3E;B;C&step=end&lang=tr";
    let [plain, captioned] =
        ["", " --caption"].map(|flag| printed(&format!("open {link} --format svg{flag}"), ""));
    assert_eq!(captioned.matches("3 noktadan").count(), plain.matches("3 noktadan").count() + 1);
    assert!(captioned.matches("<text").count() > plain.matches("<text").count() + 1);
    assert!(captioned.contains("&lt;b&gt;") && !captioned.contains("<b>"));
}

#[test]
fn our_own_exports_that_cannot_be_opened_are_named_for_what_they_are() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved").display().to_string();
    for (link, format, words) in [
        ("#/texture?size=8", "zip", "a texture’s maps"),
        ("#/texture", "wgsl", "a shader"),
        ("#/texture", "glsl", "a shader"),
        ("#/texture", "hlsl", "a shader"),
        ("#/texture", "html", "a web page"),
        ("#/fracture?n=2", "gltf", "glTF"),
        ("#/fracture?n=2", "glb", "glTF"),
    ] {
        assert_eq!(tessellab(&["open", link, "--format", format, "-o", &path], "").0, 0);
        let (status, _, errors) = tessellab(&["delaunay", "--input", &path], "");
        assert!(status == 1 && errors.contains(words), "{format}: {errors}");
    }
}

fn parsed(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&printed(arguments, input)).unwrap()
}

fn rows_of(table: &str) -> Vec<csv::StringRecord> {
    csv::Reader::from_reader(table.as_bytes()).records().map(Result::unwrap).collect()
}

/// The rings of some WKT by another parser, in the form that JSON results have.
fn rings_in(text: &str) -> Value {
    let polygons = match text.parse::<Wkt<f64>>().unwrap() {
        Wkt::Polygon(polygon) => vec![polygon],
        Wkt::MultiPolygon(several) => several.polygons().to_vec(),
        other => panic!("{other:?}"),
    };
    let mut rings = Vec::new();
    for ring in polygons.iter().flat_map(|polygon| polygon.rings()) {
        let mut corners: Vec<[f64; 2]> = ring.coords().iter().map(|corner| [corner.x, corner.y]).collect();
        assert_eq!(corners.pop(), corners.first().copied(), "a ring must be closed");
        rings.push(corners);
    }
    json!(rings)
}

#[test]
fn the_table_of_cells_has_the_results_sites_and_cells_and_its_areas_fill_the_box() {
    let towns = "x,y\n29,61\n30.5,60\n27,59.5\n29,61\n31,62\n";
    for (flags, input, box_area) in [
        ("--n 40 --bounds 0,0,30,20", "", 600.0),
        ("--n 40 --bounds -8,-5,2,5 --metric manhattan", "", 100.0),
        ("--input - --bounds 26,59,32,63", towns, 24.0),
        ("--input - --bounds 26,59,32,63 --latitude", towns, 24.0),
    ] {
        let result = parsed(&format!("voronoi {flags}"), input);
        let table = printed(&format!("voronoi {flags} --format csv"), input);
        assert!(table.starts_with("index,x,y,area,WKT\n"), "{table}");
        let rows = rows_of(&table);
        assert_eq!(rows.len(), result["points"].as_array().unwrap().len());
        let mut total = 0.0;
        for (site, row) in rows.iter().enumerate() {
            let [index, x, y, area] = [0, 1, 2, 3].map(|column| row[column].parse::<f64>().unwrap());
            assert_eq!(index, site as f64);
            assert_eq!(json!([x, y]), result["points"][site], "{flags}");
            assert_eq!(rings_in(&row[4]), result["cells"][site], "{flags}");
            total += area;
        }
        assert!((total / box_area - 1.0).abs() < 1e-9, "{flags}: {total}");
    }
}

#[test]
fn a_cells_label_stays_text_and_the_table_opens_again_as_its_sites() {
    let wells = json!([{"x": 1, "y": 1, "name": "=1+1"}, {"x": 5, "y": 1, "name": "Şişli, 2"}]).to_string();
    let table = printed("voronoi --input - --bounds 0,0,10,2 --format csv", &wells);
    let rows = rows_of(table.strip_prefix("\u{feff}").unwrap());
    assert!(table.contains("index,x,y,name,area,WKT\n"), "{table}");
    for (row, (name, area)) in rows.iter().zip([("'=1+1", 6.0), ("Şişli, 2", 14.0)]) {
        assert_eq!(&row[3], name);
        assert!((row[4].parse::<f64>().unwrap() - area).abs() < 1e-12, "{table}");
    }
    assert_eq!(parsed("voronoi --input -", &table)["points"], json!([[1.0, 1.0], [5.0, 1.0]]));
}

/// Commands that make a flat mesh, and their input.
const MESHES: [(&str, &str); 6] = [
    ("delaunay --n 30", ""),
    ("delaunay --preset kept-edges", ""),
    ("delaunay --input - --latitude", "x,y\n29,61\n30.5,60\n27,59.5\n31,62\n"),
    ("delaunay --input -", "x,y\n500000.125,4400000.25\n500004.5,4400000.25\n500001.75,4400003.125\n"),
    ("ear-clipping --preset pillar", ""),
    ("ear-clipping --preset bow-tie", ""),
];

/// Checks that a model is a result's mesh, lying level with north along −z and facing up.
#[track_caller]
fn assert_lies_level(vertices: &[[f64; 3]], faces: &[[usize; 3]], result: &Value) {
    assert!(!faces.is_empty());
    assert_eq!(json!(faces), result["triangles"]);
    let points: Vec<[f64; 2]> = serde_json::from_value(result["points"].clone()).unwrap();
    assert_eq!(vertices.len(), points.len());
    for (&[x, y, z], [east, north]) in vertices.iter().zip(points) {
        assert!((x - east).abs() < 1e-3 && y == 0.0 && (z + north).abs() < 1e-3, "{x} {y} {z}");
    }
    for [a, b, c] in faces.iter().map(|face| face.map(|corner| vertices[corner])) {
        assert!((b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2]) > 0.0);
    }
}

#[test]
fn an_obj_has_the_results_points_and_triangles() {
    for (command, input) in MESHES {
        let text = printed(&format!("{command} --format obj"), input);
        let triples = |kind: &str| -> Vec<[f64; 3]> {
            let lines = text.lines().filter_map(|line| line.strip_prefix(kind));
            lines
                .map(|rest| serde_json::from_str(&format!("[{}]", rest.replace(' ', ","))).unwrap())
                .collect()
        };
        let faces: Vec<[usize; 3]> =
            triples("f ").into_iter().map(|face| face.map(|corner| corner as usize - 1)).collect();
        assert_lies_level(&triples("v "), &faces, &parsed(command, input));
    }
}

/// The bytes behind a glTF accessor whose items have `width` components of four bytes.
fn accessed(document: &Value, accessor: &Value, width: usize) -> Vec<[u8; 4]> {
    let whole = |value: &Value| value.as_u64().unwrap() as usize;
    let encoded = document["buffers"][0]["uri"].as_str().unwrap().split_once(',').unwrap().1;
    let buffer = base64::engine::general_purpose::STANDARD.decode(encoded).unwrap();
    let accessor = &document["accessors"][whole(accessor)];
    let view = &document["bufferViews"][whole(&accessor["bufferView"])];
    let bytes = &buffer[whole(&view["byteOffset"])..][..4 * width * whole(&accessor["count"])];
    bytes.as_chunks::<4>().0.to_vec()
}

#[test]
fn a_gltfs_accessors_give_the_results_points_and_triangles() {
    for (command, input) in MESHES {
        let document = parsed(&format!("{command} --format gltf"), input);
        let primitive = &document["meshes"][0]["primitives"][0];
        let pivot: [f64; 3] = serde_json::from_value(document["nodes"][0]["translation"].clone()).unwrap();
        let vertices: Vec<[f64; 3]> = accessed(&document, &primitive["attributes"]["POSITION"], 3)
            .chunks(3)
            .map(|words| [0, 1, 2].map(|axis| pivot[axis] + f64::from(f32::from_le_bytes(words[axis]))))
            .collect();
        let faces: Vec<[usize; 3]> = accessed(&document, &primitive["indices"], 1)
            .chunks(3)
            .map(|words| [0, 1, 2].map(|corner| u32::from_le_bytes(words[corner]) as usize))
            .collect();
        assert_lies_level(&vertices, &faces, &parsed(command, input));
    }
}

#[test]
fn a_mesh_that_32_bits_cannot_hold_is_refused() {
    let (status, out, errors) =
        tessellab(&["open", "#/delaunay?pts=0,0;1e50,0;0,1e50", "--format", "glb"], "");
    assert!(status == 1 && out.is_empty() && errors.contains("32-bit"), "{errors}");
}
