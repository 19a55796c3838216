//! What every tool owes the player.

use std::sync::OnceLock;

use tessellab::geometry::Point;
use tessellab::jobs::to_svg;
use tessellab::scene::{Camera, Theme};
use tessellab::tools::{
    Action, Error, Handle, Kind, Note, Outcome, Progress, State, Step, TOOLS, Takes, Tool,
};
use tessellab::words::Language;

use crate::support::{result, run, state, status_at};

const AWKWARD: [&str; 9] = [
    "",
    "1,1",
    "1,1;1,1;1,1",
    "0,0;3,1",
    "0,0;2,2;1,1;3,3",
    "0,0;1,0;1,1;0,1;0,0",
    "0,0;4,4;4,0;0,4",
    "1e60,0;-1e60,1e-42;0,1e60;1e-42,1e-42",
    "500000.001,4400000.002;500000.004,4400000.001;500000.002,4400000.005",
];

/// The defaults, each preset, switch and choice, and degenerate geometry.
fn states_of(tool: &'static Tool) -> Vec<State> {
    let mut queries = vec![String::new(), tool.showcase.to_owned()];
    for setting in tool.settings {
        queries.extend(setting.choices().iter().map(|choice| format!("{}={}", setting.name, choice.0)));
        queries.extend(
            (setting.kind == Kind::Switch).then(|| format!("{}={}", setting.name, setting.default != "true")),
        );
    }
    if tool.takes != Takes::Nothing {
        queries.extend(AWKWARD.map(|points| format!("pts={points}")));
    }
    let small = match tool.id {
        "island" => "&n=600",
        "stipple" => "&n=200&iterations=3",
        "shatter" => "&n=12",
        "terrain" => "&error=12",
        _ => "",
    };
    queries.iter().map(|query| state(&format!("#/{}?{query}{small}", tool.id))).collect()
}

#[test]
fn sixty_steps_of_each_run_have_a_sentence_in_both_languages_a_line_of_code_and_a_picture() {
    for mut state in TOOLS.iter().flat_map(|tool| states_of(tool)) {
        let outcome = match Outcome::of(&state, &mut |_| {}) {
            Err(Error::Refused(_)) if state.own.is_some() || state.is_on("latitude") => continue,
            outcome => outcome.unwrap(),
        };
        let (steps, lines) =
            (outcome.stages().steps(), state.tool.code.get(Language::English).lines().count());
        assert_eq!(state.tool.code.get(Language::Turkish).lines().count(), lines);
        for step in (0..steps).step_by(steps / 60 + 1).chain([steps - 1]) {
            state.step = Step::At(step);
            let status = outcome.status(&state, &outcome.scene(&state, 0.4, Language::Turkish));
            let [english, turkish] = [Language::English, Language::Turkish]
                .map(|language| status.narration().message.to_text(language));
            assert!(
                english != turkish && !english.contains("NaN") && !english.contains('{'),
                "{english} in {state:?}"
            );
            assert!(
                status.narration().line
                    < status.listing.as_ref().map_or(lines, |listing| listing.lines().count()),
                "{state:?}"
            );
            let svg =
                String::from_utf8(to_svg(&outcome, &state, None, Theme::Light, Language::English)).unwrap();
            assert!(!svg.contains("NaN") && !svg.contains("inf "), "{state:?}");
        }
    }
}

#[test]
fn a_step_past_the_end_shows_the_last() {
    let state = state("#/delaunay");
    let outcome = run(&state);
    assert_eq!(status_at(&outcome, &state, Step::At(1 << 30)).step, outcome.stages().steps() - 1);
}

#[test]
fn tiny_coordinates_are_read_as_zero_with_a_warning() {
    let result = result("#/delaunay?pts=1,1;1e-300,5;7,0");
    assert_eq!(result["points"][1][0], 0.0);
    assert!(result["warnings"][0].as_str().unwrap().contains("read as 0, the first in point 2"));
}

#[test]
fn deleting_a_point_keeps_the_edges_between_the_others() {
    let before = state("#/delaunay?pts=0,0;4,0;4,4;0,4&edges=0,1;1,3;2,3");
    let after = (before.tool.act)(&before, &Action::Delete(1)).unwrap().state;
    assert_eq!(after.own, state("#/delaunay?pts=0,0;4,4;0,4&edges=1,2").own);
}

#[test]
fn the_nearest_point_within_reach_is_picked() {
    let state = state("#/delaunay?pts=0,0;1,0");
    let visible = Camera::fitting(state.bounds(), Point::new(400.0, 300.0)).visible();
    assert_eq!(state.pick(Point::new(0.6, 0.0), 0.7, visible), Some(Handle::Point(1)));
    assert_eq!(state.pick(Point::new(0.6, 0.0), 0.3, visible), None);
}

#[test]
fn every_default_preset_and_condition_is_one_that_a_link_could_give() {
    for tool in TOOLS {
        for setting in tool.settings {
            assert_eq!(setting.admit(setting.default).as_deref(), Ok(setting.default), "{}", tool.id);
            if let Kind::Preset(presets) = setting.kind {
                presets.iter().for_each(|preset| _ = state(&format!("#/{}?{}", tool.id, preset.link)));
            }
            if let Some((other, values)) = setting.condition {
                assert!(
                    values.iter().all(|value| tool.setting(other).unwrap().admit(value).is_ok()),
                    "{setting:?}"
                );
            }
        }
    }
}

#[test]
fn own_points_can_be_practised_on_with_the_latitude_corrected() {
    let state = state("#/voronoi?pts=10,60;13,60;11.5,61;11.5,59&latitude=true&practice=true");
    let notes = status_at(&run(&state), &state, Step::At(0)).notes;
    // The answers are tapped where the wells are drawn, not where the corrected run has them.
    let is_first_well = |note: &Note| matches!(note, Note::Button(button) if button.area.first().is_some_and(|at| at.distance(Point::new(10.0, 60.0)) < 1e-9));
    assert!(notes.iter().any(is_first_well), "{notes:?}");
}

#[test]
fn another_program_can_still_declare_a_tool_and_run_ours_by_hand() {
    static OWN: OnceLock<Tool> = OnceLock::new();
    let delaunay = tessellab::tools::find("delaunay").unwrap();
    let run_delaunay = |_: &State, progress: Progress| {
        let state = state("#/delaunay?preset=four-points");
        state.tool.run.unwrap()(&state, progress)
    };
    let own = State::new(OWN.get_or_init(|| Tool { id: "own", run: Some(run_delaunay), ..*delaunay }));
    let record = run(&own).record();
    assert_eq!(record[0].1, "own".into());
    assert_eq!(record[1..], run(&state("#/delaunay?preset=four-points")).record()[1..]);
}
