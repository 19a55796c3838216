//! `poisson`: Bridson's sampling, beside uniformly random points.

mod exercises;
mod picture;
mod questions;
mod recording;
mod text;

use crate::geometry::MAX_COORDINATE;
use crate::kit::axes::AXES;
use crate::kit::{
    Abilities, Declaration, Effect, Error, Key, PageOptions, Preset, Progress, State, Takes, Timeline,
};
use crate::kit::{Setting, common, ground, latitude, practice, settings};

const PRESETS: &[Preset] = &[
    Preset { name: "field", label: text::FIELD, link: "" },
    Preset { name: "lakeside", label: text::LAKESIDE, link: ground::LAKESIDE },
];

const RADIUS: Key<f64> =
    Key::number("radius", text::RADIUS, 46.0, 1e-30..=MAX_COORDINATE).slider(15.0..=150.0, 1.0);
const TRIES: Key<usize> = Key::whole("tries", text::TRIES, 30, 1..=100).slider_to(60);
const MAXIMAL: Key<bool> = Key::switch("maximal", text::MAXIMAL, false);
const TILE: Key<bool> = Key::switch("tile", text::TILE, false);
const UNIFORM_COUNT: Key<usize> = Key::whole("uniform", text::UNIFORM_COUNT, 120, 0..=2_000).slider_to(500);

pub const TOOL: Declaration = Declaration {
    takes: Takes::OptionalPolygon,
    settings: settings![
        common::preset(PRESETS),
        common::seed("1", Effect::Run),
        RADIUS,
        TRIES,
        MAXIMAL,
        TILE,
        UNIFORM_COUNT,
        common::BOUNDS,
        AXES,
        latitude::LATITUDE,
        practice::PRACTICE,
        practice::ANSWERS,
        practice::MARKS,
    ],
    showcase: "radius=60&uniform=0",
    timeline: Timeline::FromEnd,
    cost,
    page_options: PageOptions {
        gives: &[Takes::Points],
        receives_results: true,
        is_idle,
        lengths: &[RADIUS.name()],
        usual_size: ground::USUAL_SIZE,
        ..PageOptions::USUAL
    },
    exercises: exercises::ALL,
    ..Declaration::new("poisson", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn run(state: &State, progress: Progress) -> Result<Abilities, Error> {
    Ok(Abilities::of(recording::Recording::of(state, progress)?).exportable().quizzable().joined())
}

/// A tile is shown among its copies, where the uniform points would be.
fn is_idle(state: &State, setting: &Setting) -> bool {
    ground::has_idle_bounds(state, setting) || (setting.name == UNIFORM_COUNT.name() && state.get(TILE))
}

/// The cost of the sample, plus that of the close pairs among the uniform points, which can be all pairs.
fn cost(state: &State) -> f64 {
    let throwing = state.get(TRIES) as f64 / 15.0;
    let closing_gaps = if state.get(MAXIMAL) { 6.0 } else { 0.0 };
    let per_point = 1.0 + throwing + closing_gaps;
    let comparing = (state.get(UNIFORM_COUNT) as f64).powi(2) / 100.0;
    ground::cost(state, state.get(RADIUS)) * per_point + comparing
}
