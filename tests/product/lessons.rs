//! The worked examples that teachers' slides refer to, and what each lesson's own actions do.

use serde_json::json;
use tessellab::geometry::Point;
use tessellab::jobs::to_svg;
use tessellab::scene::{Layer, Shape, Theme};
use tessellab::tools::{Action, Handle, Note, Outcome, State, Step};
use tessellab::words::Language;

use crate::support::{assert_tells, result, run, state, status_at, story};

fn told(state: &State) -> String {
    status_at(&run(state), state, state.step).narration().message.to_string()
}

fn after(state: &State, action: Action) -> State {
    (state.tool.act)(state, &action).unwrap().state
}

fn tap(x: f64, y: f64) -> Action {
    Action::Tap { at: Point::new(x, y), reach: 0.2 }
}

fn refusal(link: &str) -> String {
    Outcome::of(&state(link), &mut |_| {}).err().unwrap().to_string()
}

fn trace(preset: &str) -> String {
    let state = state(&format!("#/ear-clipping?preset={preset}"));
    let Some(Note::Table { rows, .. }) = status_at(&run(&state), &state, Step::End).notes.pop() else {
        panic!()
    };
    rows.iter().map(|row| format!("{} {}", row[0], row[3])).collect::<Vec<_>>().join("; ")
}

#[test]
fn the_ear_clipping_traces_are_those_of_the_worked_examples() {
    assert_eq!(trace("l-room"), "3 reflex; 4 cut 3-4-5; 5 cut 3-5-6; 6 cut 3-6-1; – last 1-2-3");
    assert_eq!(
        trace("u-room"),
        "3 reflex; 4 reflex; 5 cut 4-5-6; 6 cut 4-6-7; 7 cut 4-7-8; 8 blocked by 3; 1 cut 8-1-2; 2 cut 8-2-3; – last 3-4-8"
    );
    let fan: String = (3..10).map(|tip| format!("{tip} cut 2-{tip}-{}; ", tip + 1)).collect();
    assert_eq!(trace("star"), format!("2 reflex; {fan}– last 1-2-10"));
    assert_tells(&story("#/ear-clipping?preset=pillar"), "8 + 2 × 1 − 2 = 8 triangles");
    assert_tells(&story("#/ear-clipping?poly=0,0;0,3;3,3;3,0"), "runs clockwise");
}

#[test]
fn a_fault_of_a_polygon_is_a_warning_with_its_place_or_under_strict_a_refusal() {
    for (poly, words) in [
        ("0,0;8,5;8,0;0,5", "two edges cross at (4, 2.5)"),
        ("0,0;9,0;0,9_1,1;2,2", "ring 2 has fewer than three points at vertex 4, (1, 1)"),
        ("0,0;9,0;0,9_8,8;9,8;8,9", "ring 2 is a hole outside the outline"),
        ("0,0;2,2;4,0;4,4;2,2;0,4", "ring 1 touches itself at vertex 2"),
    ] {
        let result = result(&format!("#/ear-clipping?poly={poly}"));
        assert!(result["warnings"][0].as_str().unwrap().contains(words), "{result}");
        assert!(refusal(&format!("#/ear-clipping?strict=1&poly={poly}")).contains(words));
    }
    let flat = result("#/ear-clipping?poly=0,0;1,1;2,2");
    assert!(flat["triangles"] == json!([]) && flat["warnings"].to_string().contains("no area"));
}

#[test]
fn delaunay_keeps_given_edges_and_splits_them_where_they_cross() {
    let kept = result("#/delaunay?pts=0,2;4,0;8,2;4,4&edges=0,2");
    assert_eq!(kept["triangles"], json!([[0, 1, 2], [0, 2, 3]]));
    let split = result("#/delaunay?pts=0,2;4,0;8,2;4,4&edges=0,2;1,3");
    assert_eq!(
        (&split["points"][4], &split["edges"]),
        (&json!([4.0, 2.0]), &json!([[0, 4], [1, 4], [2, 4], [3, 4]]))
    );
}

#[test]
fn the_four_points_flip_with_every_angle_and_centre_labelled() {
    let link = "#/edge-flips?preset=four-points";
    assert_tells(&story(link), "and the radius is 5, so");
    assert_tells(
        &story(link),
        "AC is flipped to BD. The smallest angle of the two triangles goes from 26.6° to 53.1°",
    );
    for (step, language, labels) in [
        (1, Language::English, [">26.6°<", ">126.9°<", ">(4, 5)<"]),
        (2, Language::Turkish, [">53,1°<", ">63,4°<", ">(2,5; 2)<"]),
    ] {
        let state = state(&format!("{link}&step={step}"));
        let svg = String::from_utf8(to_svg(&run(&state), &state, None, Theme::Light, language)).unwrap();
        assert!(
            labels.iter().all(|label| svg.contains(label)) && svg.matches("°</text>").count() == 6,
            "{svg}"
        );
    }
}

#[test]
fn a_tapped_edge_is_flipped_and_judged() {
    let start = state("#/edge-flips?preset=four-points");
    let flipped = after(&start, tap(2.0, 2.0));
    assert!(
        told(&flipped).starts_with("You flipped AC.") && told(&flipped).ends_with("BD is legal."),
        "{}",
        told(&flipped)
    );
    assert!(told(&after(&flipped, tap(4.0, 1.0))).ends_with("AC is illegal."));
    // A refused flip changes nothing, though a link may still hold one.
    assert!((start.tool.act)(&start, &tap(2.0, 1.0)).is_none());
    assert!(
        told(&state("#/edge-flips?preset=four-points&flips=0,0,1"))
            .contains("AB cannot be flipped: it is on the hull")
    );
    assert!(
        told(&state("#/edge-flips?pts=0,0;6,0;3,6;3,2&flips=0,2,3")).contains("do not form a convex shape")
    );
    assert!(
        told(&after(&state("#/edge-flips?preset=four-points&step=end"), tap(4.0, 1.0)))
            .starts_with("You flipped BD.")
    );
}

#[test]
fn the_probe_measures_the_three_wells_and_snaps_to_borders_and_vertices() {
    let wells = state("#/voronoi?preset=three-wells");
    assert_eq!(
        told(&wells),
        "The probe at (1, 3) is 1.41 from C and 3.16 from A, so it is in the cell of C."
    );
    let dragged = |x, y, reach| {
        after(&wells, Action::Move { handle: Handle::Setting("probe"), to: Point::new(x, y), reach })
    };
    assert!(told(&dragged(2.1, 0.0, 0.2)).contains("(2, 0) is 2 from both A and B"));
    assert!(told(&dragged(2.1, 1.95, 0.2)).contains("(2, 2) is 2.83 from A, B and C alike"));
    assert_eq!(dragged(2.1, 0.0, 0.0).point("probe"), Some(Point::new(2.1, 0.0)));
    assert_tells(
        &story("#/voronoi?preset=three-wells"),
        "The circle of ABC has its centre at (2, 2), which is 2.83 from all three",
    );
}

#[test]
fn a_cell_is_selected_and_teams_follow_their_sites() {
    let selected = after(&state("#/voronoi?preset=three-wells&tap=select"), tap(5.0, 0.5));
    assert!(told(&selected).starts_with("The cell of B has 2 neighbours: A, C."));
    let teams = after(&state("#/voronoi?preset=three-wells&tap=team&teams=1,2"), tap(0.0, 5.0));
    assert_eq!(teams.list("teams"), [1, 2, 1]);
    assert!(
        status_at(&run(&teams), &teams, Step::End)
            .legend
            .iter()
            .any(|entry| entry.1.to_string() == "Front line")
    );
    assert_eq!(after(&teams, Action::Delete(0)).list("teams"), [2, 1]);
}

#[test]
fn the_sweep_cancels_a_false_alarm_and_ends_in_the_cells_of_voronoi() {
    assert_tells(&story("#/fortune?preset=false-alarm"), "was a false alarm");
    for query in ["seed=5&n=200", "pts=0,0;1,0;2,0;0,1;1,1;2,1"] {
        let [swept, dual] = ["fortune", "voronoi"].map(|tool| result(&format!("#/{tool}?{query}")));
        assert_eq!((&swept["cells"], &swept["neighbours"]), (&dual["cells"], &dual["neighbours"]));
    }
}

#[test]
fn the_sweep_draws_the_same_wherever_an_unseen_site_is() {
    let cells = |x: u32| {
        let state = state(&format!("#/fortune?pts=2,8;7,7;4,5;{x},4&bounds=0,0,10,10&step=3"));
        let svg =
            String::from_utf8(to_svg(&run(&state), &state, None, Theme::Light, Language::English)).unwrap();
        svg.lines().find(|line| line.contains("fill=\"none\" stroke=\"#23272f\"")).unwrap().to_owned()
    };
    assert_eq!(cells(1), cells(8));
}

#[test]
fn one_more_iteration_is_offered_at_every_step_of_lloyd() {
    let state = state("#/lloyd?iterations=2");
    for (step, expected) in [(Step::At(0), ("2", 1)), (Step::At(2), ("2", 2)), (Step::End, ("3", 3))] {
        let Some(Note::Button(button)) = status_at(&run(&state), &state, step).notes.pop() else { panic!() };
        assert_eq!((button.value.as_str(), button.watch.unwrap()), expected);
    }
}

#[test]
fn poisson_opens_on_the_classroom_comparison_and_shows_its_gaps() {
    let opening = told(&state("#/poisson"));
    assert!(opening.contains("no two are closer than 46. Of 120 uniformly random ones"), "{opening}");
    assert_tells(&story("#/poisson?maximal=true&radius=120&tries=4"), "Random throws missed these gaps");
}

#[test]
fn each_lesson_refuses_what_is_past_its_limit() {
    for (link, words) in [
        ("#/edge-flips?n=20001", "from 0 to 20,000"),
        ("#/voronoi?n=20001&metric=manhattan", "at most 20,000 points"),
        ("#/lloyd?n=100000&iterations=999", "at most 24,000 points"),
        ("#/poisson?radius=0.01", "limit of 2,000,000 points"),
        ("#/poisson?radius=700&tile=true", "at least as wide"),
    ] {
        let errors = tessellab::tools::link::read(link).errors;
        let error = errors.first().map_or_else(|| refusal(link), ToString::to_string);
        assert!(error.contains(words), "{link}: {error}");
    }
}

#[test]
fn poisson_labels_each_point_that_a_sentence_names() {
    let mut state = state("#/poisson?radius=200&tries=4&maximal=true");
    let outcome = run(&state);
    let mut named = 0;
    for step in 0..outcome.stages().steps() {
        state.step = Step::At(step);
        let sentence = status_at(&outcome, &state, state.step).narration().message.to_string().to_lowercase();
        let after_point =
            sentence.split("point ").skip(1).filter_map(|rest| rest.split([' ', ',', '.']).next());
        for number in after_point.filter(|word| word.parse::<u32>().is_ok()) {
            let is_its_label = |layer: &Layer<_>| matches!(&layer.shape, Shape::Labels(_, labels) if labels.iter().any(|label| label.text == number));
            assert!(
                outcome.scene(&state, 1.0, Language::English).layers.iter().any(is_its_label),
                "{sentence}"
            );
            named += 1;
        }
    }
    assert!(named > 20, "{named}");
}

#[test]
fn a_probe_outside_the_box_is_explained() {
    let is_explained = |probe: &str| {
        let state = state(&format!("#/voronoi?preset=three-wells&probe={probe}"));
        let notes = status_at(&run(&state), &state, Step::End).notes;
        notes.iter().any(
            |note| matches!(note, Note::Remark(remark) if remark.to_string().contains("outside the box")),
        )
    };
    assert!(is_explained("90,1") && !is_explained("1,1"));
}
