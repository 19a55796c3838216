//! `lloyd`: sites move to the centroids of their cells, again and again.

mod bounded;
mod exercises;
mod recording;
mod text;

use crate::formats::Wanted;
use crate::geometry::MAX_POINTS;
use crate::kit::IS_PAGE;
use crate::kit::axes::AXES;
use crate::kit::common::{self, RANDOM};
use crate::kit::districts::{self, BOUNDARY};
use crate::kit::{
    Abilities, Declaration, Effect, Error, Key, PageOptions, Preset, Progress, State, Takes, latitude,
    settings,
};

const MAX_ITERATIONS: usize = 1_000;
/// The most cells that a run makes, over all its iterations.
const MAX_CELLS: usize = 24_000_000;
/// The work of making one cell, in points triangulated.
const CELL_COST: f64 = 1.5;

const PRESETS: &[Preset] = &[
    RANDOM,
    Preset {
        name: "corner",
        label: text::CORNER,
        link: "pts=1,1;3,1;2,3;5,2;1,5;4,4;7,1;6,5;3,7;8,3;1,8;6,8&bounds=0,0,40,30&iterations=30",
    },
    Preset { name: "three-wells", label: text::THREE_WELLS, link: "pts=0,0;4,0;0,4&bounds=0,0,6,6" },
];

const ITERATIONS: Key<usize> =
    Key::whole("iterations", text::ITERATIONS, 10, 0..=MAX_ITERATIONS).slider_to(50);
const SHOW_TRAILS: Key<bool> = Key::toggle("trails", text::SHOW_TRAILS, true);

pub const TOOL: Declaration = Declaration {
    settings: settings![
        common::preset(PRESETS),
        common::seed("1", Effect::Input),
        common::count(40, MAX_POINTS),
        ITERATIONS,
        SHOW_TRAILS,
        common::BOUNDS,
        AXES,
        latitude::LATITUDE,
    ],
    wanted: Some(Wanted::PointsWithColumns),
    showcase: "n=30&iterations=20&step=end",
    cost,
    exercises: exercises::ALL,
    page_options: PageOptions {
        gives: &[Takes::Points],
        receives_results: true,
        second_files: &[BOUNDARY],
        needs_worker: has_boundary,
        is_idle: |state, setting| setting.name == common::BOUNDS.name() && has_boundary(state),
        ..PageOptions::USUAL
    },
    ..Declaration::new("lloyd", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn cost(state: &State) -> f64 {
    let diagrams = state.get(ITERATIONS) + 1;
    CELL_COST * common::cost_of_points(state) * diagrams as f64
}

fn run(state: &State, progress: Progress) -> Result<Abilities, Error> {
    common::at_most(max_sites(state.get(ITERATIONS)), state)?;
    if !IS_PAGE && let Some((boundary, warnings)) = districts::boundary_of(state)? {
        return Ok(Abilities::of(bounded::Bounded::of(state, boundary, warnings, progress)?)
            .exportable()
            .joined());
    }
    Ok(Abilities::of(recording::Recording::of(state, progress)).exportable().joined())
}

fn has_boundary(state: &State) -> bool {
    state.second(&BOUNDARY).is_some()
}

fn max_sites(iterations: usize) -> usize {
    MAX_CELLS / (iterations + 1)
}
