//! `delaunay`: Bowyer–Watson, one point at a time.

mod constraints;
mod exercises;
mod insertion;
mod narration;
mod picture;
mod questions;
mod recording;
mod text;

use constraints::ConstrainedRecording;
use recording::Recording;

use crate::formats::Wanted;
use crate::geometry::MAX_POINTS;
use crate::kit::axes::AXES;
use crate::kit::common::{self, RANDOM};
use crate::kit::{
    Abilities, Action, Change, Declaration, Effect, Error, Key, PageOptions, Preset, Progress, State, Takes,
};
use crate::kit::{editing, latitude, practice, settings};

const PRESETS: &[Preset] = &[
    RANDOM,
    Preset { name: "four-points", label: text::FOUR_POINTS, link: "pts=0,2;4,0;8,2;4,4" },
    Preset {
        name: "circle",
        label: text::ON_A_CIRCLE,
        link: "pts=5,0;-3,4;-3,-4;3,4;-5,0;3,-4;0,5;-4,-3;4,-3;4,3;-4,3;0,-5",
    },
    Preset {
        name: "grid",
        label: text::ON_A_GRID,
        link: "pts=0,0;1,0;2,0;3,0;0,1;1,1;2,1;3,1;0,2;1,2;2,2;3,2",
    },
    Preset { name: "line", label: text::ON_A_LINE, link: "pts=0,0;6,3;2,1;8,4;4,2" },
    Preset { name: "repeats", label: text::WITH_DUPLICATES, link: "pts=0,0;6,0;3,5;6,0;3,2;0,0" },
    Preset {
        name: "kept-edges",
        label: text::WITH_CONSTRAINTS,
        link: "pts=0,3;3,0;7,1;11,2;8,5;4,6;5,2;6,4;10,6&edges=0,3;1,8",
    },
];

const SHOW_INFINITE: Key<bool> = Key::toggle("infinite", text::SHOW_INFINITE, false);
const SHOW_CIRCLES: Key<bool> = Key::toggle("circles", text::SHOW_CIRCLES, true);

pub const TOOL: Declaration = Declaration {
    wanted: Some(Wanted::PointsAndBreakLines),
    settings: settings![
        common::preset(PRESETS),
        common::seed("217", Effect::Input),
        common::count(12, MAX_POINTS),
        SHOW_INFINITE,
        SHOW_CIRCLES,
        AXES,
        latitude::LATITUDE,
        practice::PRACTICE,
        practice::ANSWERS,
        practice::MARKS,
    ],
    showcase: "seed=5&n=16&step=end",
    cost,
    act,
    page_options: PageOptions {
        gives: &[Takes::Points],
        receives_results: true,
        receives_files: true,
        ..PageOptions::USUAL
    },
    exercises: exercises::ALL,
    ..Declaration::new("delaunay", text::TITLE, text::SUMMARY, text::CODE, run)
};

/// Any constraint may cross any other, so their cost grows with the square of their number.
fn cost(state: &State) -> f64 {
    let constraints = state.own.as_ref().map_or(0, |own| own.edges.len()) as f64;
    common::cost_of_points(state) + constraints * constraints / 12.0
}

fn run(state: &State, progress: Progress) -> Result<Abilities, Error> {
    let recording = Recording::of(state, progress);
    let constraints = state.given_input().unwrap_or_default().edges;
    if constraints.is_empty() {
        Ok(Abilities::of(recording).exportable().quizzable().joined())
    } else {
        Ok(Abilities::of(ConstrainedRecording::after(recording, constraints)?).exportable().joined())
    }
}

/// Edits as usual, and plays the insertion of a point that was added, which comes last.
fn act(state: &State, action: &Action) -> Option<Change> {
    let change = editing::act(state, action)?;
    let added = matches!(action, Action::Tap { .. } | Action::Add(_));
    Some(Change { watch: added.then(|| change.state.point_count()), ..change })
}
