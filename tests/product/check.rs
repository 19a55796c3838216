//! `check` as a marker: each fault once and by its cause, and a submission held to its task.

use serde_json::{Value, json};

use crate::cli::tessellab;
use crate::support::{assert_tells, result, story};

const ROOM: &str = "6,5;4,5;4,2;2,2;2,5;0,5;0,0;6,0;6,5";

fn kinds(query: &str) -> Vec<String> {
    let faults = result(&format!("#/check?{query}"))["faults"].clone();
    faults.as_array().unwrap().iter().map(|fault| fault["kind"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn each_bad_index_is_named_and_hides_no_other_fault() {
    let query = "pts=0,0;6,0;7,5;1,6;3,3&triangles=0,4,1;1,2,9;2,3,4;3,0,7";
    assert_eq!(kinds(query), ["no-such-point", "no-such-point", "winding"]);
    assert_eq!(result(&format!("#/check?{query}"))["faults"][1]["index"], 7);
    assert_tells(&story(&format!("#/check?{query}")), "Triangle 2 of the list has the index 9");
}

#[test]
fn a_point_on_an_edge_is_one_t_junction() {
    let query = "pts=0,0;4,0;4,4;0,4;2,2&triangles=0,1,2;0,4,3;4,2,3";
    assert_eq!(kinds(query), ["t-junction"]);
    assert_tells(&story(&format!("#/check?{query}")), "The point E lies on the edge AC");
    assert_eq!(
        kinds("pts=0,0;6,0;6,6;0,6;2,2;4,4&triangles=0,2,1;0,4,3;4,5,3;5,2,3&delaunay=false"),
        ["t-junction", "t-junction", "winding"]
    );
}

#[test]
fn a_submission_is_held_to_the_points_that_were_set() {
    let kinds = |submission: &str| kinds(&format!("task=0,2;4,0;8,2;4,4&{submission}"));
    // Another order, six digits and a giant triangle's unused corner are all fair.
    assert!(kinds("pts=4,4;8.000004,2;4,0;0,2;0,1e5&triangles=3,2,0;2,1,0").is_empty());
    let far = "task=500000,4400000;500040,4400000;500000,4400040&pts=500001,4400001;500040,4400000;500000,4400040&triangles=0,1,2";
    assert_eq!(self::kinds(far), ["missing-point", "extra-point"]);
    assert_eq!(kinds("pts=&triangles="), ["missing-point"; 4]);
    assert_eq!(kinds("pts=0,2;4,0;4,4&triangles=0,1,2"), ["missing-point"]);
    assert_eq!(kinds("pts=0,2;4,0;8,2;4,9&triangles=0,1,3;1,2,3"), ["missing-point", "extra-point"]);
    assert_eq!(kinds("pts=0,2;4,0;8,2;4,4&triangles=0,1,2;0,2,3&edges=0,2"), ["circle"]);
}

#[test]
fn a_submission_is_held_to_the_polygon_that_was_set() {
    let listed = |triangles: &[Value]| {
        Vec::from_iter(triangles.iter().map(|triangle| triangle.to_string().replace(['[', ']'], "")))
            .join(";")
    };
    let triangles = |link: &str| result(link)["triangles"].as_array().unwrap().clone();
    let kinds =
        |triangles: &[Value]| kinds(&format!("task={ROOM}&pts={ROOM}&triangles={}", listed(triangles)));
    let right = triangles("#/ear-clipping?preset=u-room");
    assert!(kinds(&right).is_empty());
    assert_eq!(
        self::kinds("task=0,0;2,0;4,0;4,4;0,4;0,0&pts=0,0;2,0;4,0;4,4;0,4&triangles=0,2,3;0,3,4"),
        ["unused"]
    );
    assert!(kinds(&right[1..]).contains(&"gap".into()));
    assert_eq!(kinds(&[&right[..], &[json!([1, 3, 2])]].concat()), ["outside"]);
    assert_eq!(kinds(&triangles(&format!("#/delaunay?pts={ROOM}"))), ["outside", "outside"]);
}

#[test]
fn the_manuals_loop_passes_our_own_answers_and_fails_an_empty_one() {
    let folder = tempfile::tempdir().unwrap();
    let task = folder.path().join("task");
    let status = |set: &str, submission: &[u8], flags: &[&str]| {
        std::fs::write(&task, set).unwrap();
        let arguments = [&["check", "--input", "-", "--task", task.to_str().unwrap()], flags].concat();
        tessellab(&arguments, str::from_utf8(submission).unwrap()).0
    };
    let made = |tool: &str, set: &str| tessellab(&[tool, "--input", "-"], set).1;
    let pillar = "POLYGON((0 0,0 6,8 6,8 0,0 0),(3 2,3 4,5 4,5 2,3 2))";
    let list = "x,y\n6,0\n6,2\n2,2\n2,5\n0,5\n0,0\n";
    assert_eq!(status(pillar, &made("ear-clipping", pillar), &[]), 0);
    assert_eq!(status(list, &made("delaunay", list), &[]), 0);
    assert_eq!(status(list, &made("ear-clipping", list), &[]), 1);
    assert_eq!(status(list, &made("ear-clipping", list), &["--polygon"]), 0);
    assert_eq!(status("0,0\n4,0\n0,4", br#"{"points":[[0,0],[4,0],[0,4]],"triangles":[0,1,2.0]}"#, &[]), 0);
    assert_eq!(status(list, br#"{"points":[],"triangles":[]}"#, &[]), 1);
}
