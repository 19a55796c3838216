//! The tool `refine`. Its algorithm is tested in `tests/geometry/quality.rs`.

use serde_json::Value;
use tessellab::formats::{Dataset, ReadOptions, Wanted};
use tessellab::geometry::Point;
use tessellab::jobs::to_json;
use tessellab::random::Random;
use tessellab::tools::{Action, Note, Outcome, Step};

use crate::support::{assert_tells, result, run, state, status_at, story};

fn area(result: &Value) -> f64 {
    let points: Vec<[f64; 2]> = serde_json::from_value(result["points"].clone()).unwrap();
    let triangles: Vec<[usize; 3]> = serde_json::from_value(result["triangles"].clone()).unwrap();
    let corners = triangles.iter().map(|triangle| triangle.map(|corner| Point::from(points[corner])));
    corners.map(|[a, b, c]| (b - a).cross(c - a) / 2.0).sum()
}

fn refined(file: &[u8], query: &str) -> Outcome {
    let options = ReadOptions::default();
    let fitted = Dataset::read(file, &options).unwrap().fit(Wanted::PolygonOrBreakLines, &options).unwrap();
    run(&state(&format!("#/refine?{query}")).with_input(Some(fitted.input)))
}

#[test]
fn the_cards_numbers_are_those_of_the_runs() {
    let corridor = story("#/refine?preset=corridor");
    assert_tells(&corridor[3..4], "angle of 14°, which is under 20°. A vertex at its circumcentre, (4, 1)");
    assert_tells(&corridor, "4 triangles, and its smallest angle is 26.6°");
    assert_tells(&story("#/refine?angle=0"), "5.4°");
    for (angle, added) in [(20, 11), (30, 55), (33, 145)] {
        assert_tells(&story(&format!("#/refine?angle={angle}")), &format!("With {added} new vertices"));
    }
    assert_tells(&story("#/refine?preset=field")[2..3], "is missing. It passes through 4 triangles");
}

#[test]
fn the_steps_end_in_the_result_and_the_histogram_counts_each_triangle() {
    for query in
        ["angle=30&area=2", "preset=field&angle=28", "preset=wedge", "pts=0,0;4,4;4,0;0,4;9,2&edges=0,1;2,3"]
    {
        let state = state(&format!("#/refine?{query}"));
        let outcome = run(&state);
        let histogram = |step: usize| {
            let notes = status_at(&outcome, &state, Step::At(step)).notes;
            notes
                .into_iter()
                .find_map(|note| if let Note::Plot { values, .. } = note { Some(values) } else { None })
        };
        let last = outcome.stages().last();
        let triangles = result(&format!("#/refine?{query}"))["triangles"].as_array().unwrap().len();
        assert_eq!(histogram(last).unwrap().iter().sum::<f64>(), triangles as f64, "{query}");
        assert_eq!(histogram(last - 1), histogram(last), "{query}");
    }
}

#[test]
fn a_polygon_is_meshed_inside_and_points_with_edges_out_to_their_hull() {
    let l_shape = "[[0,0],[4,0],[4,2],[2,2],[2,4],[0,4]]";
    let area_of =
        |file: &[u8], query| area(&serde_json::from_slice(&to_json(&refined(file, query))).unwrap());
    let polygon = b"POLYGON((0 0,4 0,4 2,2 2,2 4,0 4,0 0))";
    for (file, query, expected) in [
        (&polygon[..], "area=0.3", 12.0),
        (b"GEOMETRYCOLLECTION(POINT(1 1),POLYGON((0 0,4 0,4 2,2 2,2 4,0 4,0 0)))", "", 12.0),
        (l_shape.as_bytes(), "", 12.0),
        (l_shape.as_bytes(), "hull", 14.0),
        (format!(r#"{{"points":{l_shape},"edges":[[0,3]]}}"#).as_bytes(), "", 14.0),
        (&to_json(&refined(polygon, "area=1")), "area=0.3", 12.0),
    ] {
        assert!((area_of(file, query) - expected).abs() < 1e-9, "{} {query}", String::from_utf8_lossy(file));
    }
}

#[test]
fn what_falls_short_or_was_guessed_is_said_and_too_many_points_are_refused() {
    let warnings = |query: &str| result(&format!("#/refine?{query}"))["warnings"].to_string();
    assert_eq!(warnings("angle=33"), "[]");
    assert!(warnings("preset=wedge").contains("angles down to 14°"));
    assert!(warnings("poly=0,0;4,4;4,0;0,4").contains("loose points"));
    let refusal = Outcome::of(&state("#/refine?area=1e-9"), &mut |_| {}).err().unwrap();
    assert!(refusal.message().to_string().contains("limit of 2,000,000"));
}

#[test]
fn a_tap_adds_to_loose_points_and_keeps_their_edges() {
    let tapped = |query: &str| {
        let state = state(&format!("#/refine?{query}"));
        (state.tool.act)(&state, &Action::Tap { at: Point::new(5.0, 9.0), reach: 0.1 })
            .map(|change| change.state.input())
    };
    let field = tapped("preset=field").unwrap();
    assert_eq!((field.points.len(), &field.edges[..]), (12, &[[4, 5]][..]));
    assert_eq!(tapped("preset=lake"), None);

    let field = state("#/refine?preset=field");
    let without_edges = (field.tool.act)(&field, &Action::Delete(4)).unwrap().state;
    assert_eq!(area(&serde_json::from_slice(&to_json(&run(&without_edges))).unwrap()).round(), 240.0);
}

#[test]
fn rounded_crossings_and_slivers_give_the_region_that_ear_clipping_fills_with_few_points() {
    let mut random = Random::new(1, "tenths");
    let mut polygons = Vec::from(
        ["0,0;0.3,0.1;0.9,0.3", "0.6,0.6;0.2,0.4;0.3,0.2;0.4,0.5", "0.6,0.5;0.3,0.3;0,0.5;0.1,0.3;0,0.1"]
            .map(String::from),
    );
    for _ in 0..400 {
        let corners =
            (0..7).map(|_| [(); 2].map(|()| (0.1 * f64::from(random.below(7))).to_string()).join(","));
        polygons.push(corners.collect::<Vec<_>>().join(";"));
    }
    for polygon in polygons {
        let [mesh, filled] =
            ["refine", "ear-clipping"].map(|tool| result(&format!("#/{tool}?poly={polygon}")));
        assert!((area(&mesh) - area(&filled)).abs() < 1e-12, "{polygon}");
        assert!(mesh["points"].as_array().unwrap().len() < 5_000, "{polygon}");
    }
}
