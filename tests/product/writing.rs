//! What is written, and that no output is lost or left half done.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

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
