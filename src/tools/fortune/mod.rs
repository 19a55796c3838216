//! `fortune`: the Voronoi diagram, found by a line that sweeps down the plane.

mod exercises;
mod parabola;
mod picture;
mod recording;
mod text;

use crate::geometry::MAX_POINTS;
use crate::kit::axes::AXES;
use crate::kit::common::{self, RANDOM};
use crate::kit::{
    Abilities, Declaration, Effect, Error, PageOptions, Preset, Progress, State, Takes, latitude, settings,
};

const PRESETS: &[Preset] = &[
    RANDOM,
    Preset { name: "three-wells", label: text::THREE_WELLS, link: "pts=0,0;4,0;0,4&bounds=-2,-2,8,7" },
    Preset { name: "false-alarm", label: text::FALSE_ALARM, link: "pts=1,6;5,8;9,6;5,2&bounds=-1,0,11,9" },
    Preset {
        name: "grid",
        label: text::GRID,
        link: "pts=1,1;3,1;5,1;7,1;1,3;3,3;5,3;7,3;1,5;3,5;5,5;7,5&bounds=0,0,8,6",
    },
];

pub const TOOL: Declaration = Declaration {
    settings: settings![
        common::preset(PRESETS),
        common::seed("40", Effect::Input),
        common::count(12, MAX_POINTS),
        common::BOUNDS,
        AXES,
        latitude::LATITUDE,
    ],
    showcase: "seed=8&n=16&step=42",
    cost: |state| 5.0 * common::cost_of_points(state),
    exercises: exercises::ALL,
    page_options: PageOptions { gives: &[Takes::Points], receives_results: true, ..PageOptions::USUAL },
    ..Declaration::new("fortune", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn run(state: &State, progress: Progress) -> Result<Abilities, Error> {
    Ok(Abilities::of(recording::Recording::of(state, progress)).exportable().joined())
}
