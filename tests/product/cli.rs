use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::result;

/// The exit status, the standard output and the standard error.
pub fn tessellab(arguments: &[&str], input: &str) -> (i32, Vec<u8>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tessellab"));
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), output.stdout, String::from_utf8(output.stderr).unwrap())
}

fn printed(arguments: &[&str], input: &str) -> Value {
    let (status, out, errors) = tessellab(arguments, input);
    assert_eq!(status, 0, "{errors}");
    serde_json::from_slice(&out).unwrap()
}

#[test]
fn flags_and_links_give_the_same_result_as_the_page() {
    let expected = result("#/delaunay?seed=42&n=30");
    assert_eq!(printed(&["delaunay", "--seed", "42", "--n", "30"], ""), expected);
    assert_eq!(
        printed(&["open", "https://example.org/a/#/delaunay?v=1&seed=42&n=30&step=3&lang=tr"], ""),
        expected
    );
    assert_eq!(
        (&expected["tool"], &expected["version"], &expected["warnings"]),
        (&json!("delaunay"), &json!(1), &json!([]))
    );
}

#[test]
fn repeats_on_standard_input_are_kept_and_warned_of() {
    let (status, out, errors) = tessellab(&["delaunay", "--input", "-"], "x,y\n0,0\n4,0\n0,0\n0,3\n");
    let result: Value = serde_json::from_slice(&out).unwrap();
    assert_eq!(
        (status, result["points"].as_array().unwrap().len(), &result["triangles"]),
        (0, 4, &json!([[0, 1, 3]]))
    );
    assert!(errors.starts_with("warning: 1 point repeats"), "{errors}");
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    for (arguments, expected, words) in [
        (&["delaunay", "--input", "no-such-file.csv"][..], 1, "no-such-file.csv"),
        (&["open", "#/delaunay?n=-3"], 1, "“n” cannot be “-3”"),
        (&["open", "https://example.org/"], 1, "names no tool"),
        (&["delaunay", "--n", "2000001"], 2, "2,000,000"),
        (&["delaunay", "--format", "docx"], 2, "json, svg, png"),
        (&["texture", "--size", "8193"], 2, "8,192"),
        (&["triangulate"], 2, "triangulate"),
    ] {
        let (status, out, errors) = tessellab(arguments, "");
        assert!(
            status == expected && out.is_empty() && errors.contains(words),
            "{arguments:?}: {status} {errors}"
        );
    }
}

#[test]
fn the_extension_chooses_the_format_and_a_failed_run_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mesh.svg");
    let arguments = ["delaunay", "--input", "-", "-o", path.to_str().unwrap()];
    assert_eq!(tessellab(&arguments, "0,0\n4,0\n0,3").0, 0);
    let drawing = std::fs::read_to_string(&path).unwrap();
    assert!(drawing.starts_with("<svg") && drawing.contains("3 points make 1 triangle,"));
    let (status, _, errors) = tessellab(&arguments, "0,0\n4,zero");
    assert!(status == 1 && errors.contains("standard input: Line 2, column 2"), "{errors}");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), drawing);
}

#[test]
fn textures_and_scenes_are_written_as_png_with_their_links() {
    for (arguments, width, link) in [
        (&["texture", "--seed", "5", "--size", "48"][..], 48, "#/texture?v=1&seed=5&size=48"),
        (&["open", "#/raster-voronoi?n=9", "--size", "32"], 32, "#/raster-voronoi?v=1&n=9&size=32"),
        (&["voronoi", "--format", "png"], 1920, "#/voronoi?v=1&step=end"),
    ] {
        let (status, out, errors) = tessellab(arguments, "");
        assert_eq!((status, tessellab::formats::png::link(&out).as_deref()), (0, Some(link)), "{errors}");
        let mut reader = png::Decoder::new(std::io::Cursor::new(out)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        assert_eq!(reader.next_frame(&mut pixels).unwrap().width, width);
        assert!(pixels.chunks(3).collect::<std::collections::BTreeSet<_>>().len() > 8);
    }
}

#[test]
fn without_an_adapter_a_texture_says_so_and_its_shader_is_still_written() {
    let run = |format| {
        Command::new(env!("CARGO_BIN_EXE_tessellab"))
            .args(["texture", "--format", format])
            .env("WGPU_BACKEND", "noop")
            .output()
            .unwrap()
    };
    let (image, shader) = (run("png"), run("wgsl"));
    assert!(
        image.status.code() == Some(1)
            && String::from_utf8_lossy(&image.stderr).contains("No GPU adapter was found")
    );
    assert!(shader.status.success() && String::from_utf8_lossy(&shader.stdout).contains("fn voronoi_noise"));
}

#[test]
fn check_passes_our_own_result_and_fails_homework_with_a_fault() {
    let own = String::from_utf8(tessellab(&["delaunay", "--n", "500"], "").1).unwrap();
    assert_eq!(printed(&["check", "--input", "-"], &own)["faults"], json!([]));
    let (status, out, errors) = tessellab(
        &["check", "--input", "-"],
        r#"{"points": [[0,2],[4,0],[8,2],[4,4]], "triangles": [[0,1,2],[0,2,3]]}"#,
    );
    assert!(status == 1 && errors.contains("D is 1 from the centre"), "{errors}");
    assert_eq!(serde_json::from_slice::<Value>(&out).unwrap()["faults"][0]["kind"], "circle");
}

#[test]
fn columns_can_be_chosen_and_a_closed_pipe_is_no_panic() {
    let (status, _, errors) = tessellab(&["delaunay", "--input", "-"], "1,2,3\n");
    assert!(status == 1 && errors.contains("--columns 2,3"), "{errors}");
    assert_eq!(
        printed(&["delaunay", "--input", "-", "--columns", "3,2"], "1,2,3\n")["points"],
        json!([[3.0, 2.0]])
    );
    let mut command = Command::new(env!("CARGO_BIN_EXE_tessellab"));
    let mut child = command
        .args(["delaunay", "--n", "20000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

/// A subcommand's help, with single spaces, as its layout depends on the longest flag.
fn help(subcommand: &str) -> String {
    let (status, out, errors) = tessellab(&[subcommand, "--help"], "");
    assert_eq!(status, 0, "{errors}");
    Vec::from_iter(String::from_utf8(out).unwrap().split_whitespace()).join(" ")
}

#[test]
fn help_lists_every_setting_and_names_its_value() {
    for tool in tessellab::tools::TOOLS {
        let help = help(tool.id);
        for setting in tool.settings {
            let is_listed = |value: &str| help.contains(&format!("--{}{value}", setting.name));
            assert!(is_listed(" <") || is_listed("[=<true|false>]"), "{}: {help}", setting.name);
        }
        for fault in ["VALUE", "up to 1 whole", ": one of:"] {
            assert!(!help.contains(fault), "{fault}: {help}");
        }
    }
    assert!(
        help("texture")
            .contains("--exponent <NUMBER> Exponent, with --metric minkowski: a number from 1 to 8")
    );
}

#[test]
fn help_has_each_flag_under_its_heading() {
    let help = help("voronoi");
    let mut rest = help.as_str();
    for words in [
        "Input: -i, --input <FILE>",
        "--n <INTEGER> Points: a whole number from 0 to 2,000,000 [default: 12]",
        "Reading a file: --columns <X,Y>",
        "Settings: --metric <METRIC> Distance: euclidean, manhattan or chebyshev [default: euclidean]",
        "--column",
        "--latitude",
        "Picture: --dual",
        "--cell <INTEGER> Selected cell: one whole number",
        "Output: -o, --output <FILE>",
        "The format: json, svg, png, geojson, csv or gif",
        "Controls of the web page: --tap <TAP>",
        "--practice",
    ] {
        rest = rest.split_once(words).unwrap_or_else(|| panic!("“{words}” is not in its place: {help}")).1;
    }
}

#[test]
fn the_pages_own_flags_are_listed_apart_and_change_no_result() {
    let help = help("texture");
    let (files, page) = help.split_once("Controls of the web page:").unwrap();
    assert!(files.contains("Pattern: --form <FORM>") && files.contains("--view <VIEW>"), "{help}");
    assert!(["--walk", "--pixel", "--misses"].iter().all(|flag| page.contains(flag)), "{help}");
    assert_eq!(printed(&["voronoi", "--tap", "team", "--practice", "--marks", "1"], ""), result("#/voronoi"));
}
