//! The files of the corpus that `TESSELLAB_CORPUS` names, through the command line.

use std::path::PathBuf;

use serde_json::{Value, json};
use tessellab::geometry::{Bounds, Moments, Point, Triangle, corners};

use crate::cli::tessellab;

#[test]
#[cfg_attr(not(corpus), ignore = "TESSELLAB_CORPUS is not set")]
fn each_file_of_the_corpus_is_read_as_it_is_meant() {
    let folder = PathBuf::from(std::env::var_os("TESSELLAB_CORPUS").unwrap()).join("files");
    let cases: Vec<Value> =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert!(!cases.is_empty());
    for case in &cases {
        let path = folder.join(case["file"].as_str().unwrap());
        let words = case["command"].as_str().unwrap().split(' ');
        let arguments: Vec<&str> =
            words.map(|word| if word == "FILE" { path.to_str().unwrap() } else { word }).collect();
        let (status, out, warnings) = tessellab(&arguments, "");
        assert_eq!(status, 0, "{path:?}: {warnings}");
        let result: Value = serde_json::from_slice(&out).unwrap();
        for (fact, right) in case["right"].as_object().unwrap() {
            assert!(
                holds(fact, right, &result, &warnings),
                "{path:?}: {fact} is not {right} in {result}\n{warnings}"
            );
        }
    }
}

fn holds(fact: &str, right: &Value, result: &Value, warnings: &str) -> bool {
    let points = |list: &Value| {
        Vec::from_iter(
            serde_json::from_value::<Vec<[f64; 2]>>(list.clone()).unwrap().into_iter().map(Point::from),
        )
    };
    let triangles = || {
        let triangles: Vec<Triangle> = serde_json::from_value(result["triangles"].clone()).unwrap();
        let points = points(&result["points"]);
        Vec::from_iter(triangles.into_iter().map(|triangle| corners(&points, triangle)))
    };
    match fact {
        "points" => points(&result["points"]) == points(right),
        "area" => {
            json!(Moments::of(triangles().iter().map(|triangle| &triangle[..]), Point::default()).area)
                == *right
        }
        "bounds" => {
            let Bounds { min, max } = Bounds::around(triangles().concat()).unwrap();
            json!([min.x, min.y, max.x, max.y]) == *right
        }
        "path" => points(&result["path"]) == points(right),
        "path_length" => {
            let length: f64 = points(&result["path"]).windows(2).map(|leg| leg[0].distance(leg[1])).sum();
            (length - right.as_f64().unwrap()).abs() < 1e-4
        }
        "crs" => result["crs"] == *right,
        "has_edge" => result["edges"].as_array().unwrap().contains(right),
        "neighbours_include" => warnings.contains("both sides of longitude 180"),
        "note" => {
            !right.as_str().unwrap().starts_with("with the warning") || warnings.starts_with("warning: ")
        }
        _ => panic!("no check is known for “{fact}”"),
    }
}
