//! The browser tests run real solutions and mistakes in both programming languages. These check the judge alone.

use serde_json::json;

use super::verdict::{inputs, judge};
use super::*;
use crate::geometry::predicates::{in_circle, orient};
use crate::words::Message;

fn reply_of<F: Function>(seed: u64, function: fn(&F::Input) -> F::Output) -> Reply {
    let results: Vec<Value> = inputs::<F>(seed).iter().map(|input| json!(function(input))).collect();
    Reply { printed_at: vec![0; results.len()], results, ..Reply::default() }
}

fn is_judged_rightly<F: Function>() {
    assert!(!F::showcase().is_empty());
    for seed in 0..8 {
        let solved = judge::<F>(seed, "f", &reply_of::<F>(seed, F::solve));
        assert!(
            solved.is_solved() && solved.passed == solved.total && solved.picture != verdict::blank::<F>()
        );
        for (hint, mistake) in F::mistakes() {
            let verdict = judge::<F>(seed, "f", &reply_of::<F>(seed, mistake));
            assert_eq!(verdict.hint, Some(Message::from(hint)), "seed {seed}");
            let failure = verdict.failure.unwrap();
            assert_ne!(failure.returned, Some(failure.right));
        }
    }
    for wild in [
        json!(null),
        json!("x"),
        json!([[]]),
        json!([1e300, -1e300]),
        json!([[9e9, 1]]),
        json!([[99, 1]]),
        json!([[0, 0, 0]]),
        json!(1e30),
    ] {
        let reply = Reply { results: vec![wild; inputs::<F>(0).len()], ..Reply::default() };
        assert!(!judge::<F>(0, "f", &reply).is_solved());
    }
    assert!(!judge::<F>(0, "f", &Reply::default()).is_solved() && Reply::read("").is_unavailable());
}

#[test]
fn each_solution_passes_and_each_usual_mistake_gets_its_own_hint() {
    is_judged_rightly::<polygons::Orientation>();
    is_judged_rightly::<circles::Circumcentre>();
    is_judged_rightly::<circles::InCircle>();
    is_judged_rightly::<polygons::Ear>();
    is_judged_rightly::<meshes::Rim>();
    is_judged_rightly::<searches::Nearest>();
    is_judged_rightly::<polygons::Centroid>();
    is_judged_rightly::<searches::Fits>();
    is_judged_rightly::<kruskal::Kruskal>();
    is_judged_rightly::<meshes::BowyerWatson>();
}

#[test]
fn the_pictures_points_have_no_ties() {
    for [a, b, c, p] in <circles::InCircle as Function>::showcase() {
        assert!(orient(a, b, c) > 0.0 && in_circle(a, b, c, p) != 0.0, "{a:?} {b:?} {c:?} {p:?}");
    }
}

#[test]
fn only_what_the_top_level_and_the_failing_call_printed_is_shown() {
    let reply = Reply::read(
        r#"{"results": [1], "printed": "ü\n0\n1\n", "printedAt": [2, 4], "error": {"kind": "threw", "message": "Oh", "line": 3}}"#,
    );
    let verdict = LABS[0].judge(CodeLanguage::Python, 0, &reply);
    assert_eq!((&verdict.printed[..], verdict.traceback), ("ü\n1\n", Some(("Oh".into(), Some(3)))));
}
