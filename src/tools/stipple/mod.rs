//! `stipple`: a photo becomes dots, a mosaic or flat triangles, by weighted Lloyd relaxation.

mod examples;
mod exercises;
mod files;
mod picture;
mod relaxing;
mod text;

use crate::formats::{Format, Wanted};
use crate::kit::{
    Abilities, Declaration, Effect, Error, Key, PageOptions, Preset, Progress, State, Takes, Timeline,
};
use crate::kit::{choices, common, settings};
use crate::words::Text;

const RAMP: &str = "ramp";

const PRESETS: &[Preset] = &[
    Preset { name: "still-life", label: text::STILL_LIFE, link: "" },
    Preset { name: RAMP, label: text::RAMP, link: "n=1500" },
];

choices! {
    /// What is made of the sites.
    enum Rendering {
        Dots = "dots", text::DOTS;
        Mosaic = "mosaic", text::MOSAIC;
        Triangles = "triangles", common::TRIANGLES;
    }
}

const ONLY_DOTS: &[&str] = &[Rendering::Dots.spelling()];

const COUNT: Key<usize> = Key::whole("n", common::COUNT_LABEL, 8_000, 1..=200_000).slider_to(30_000);
const ITERATIONS: Key<usize> = Key::whole("iterations", text::ITERATIONS, 30, 0..=200).slider_to(60);
const STYLE: Key<Rendering> = Key::choice("style", text::STYLE, Rendering::Dots.spelling());
const SHOW_CELLS: Key<bool> = Key::toggle("cells", text::SHOW_CELLS, false);
const SHOW_TOUR: Key<bool> = Key::toggle("tour", text::SHOW_TOUR, false).when(STYLE, ONLY_DOTS);
/// The width of the SVG, in millimetres.
const WIDTH: Key<f64> =
    Key::number("width", text::WIDTH, 200.0, 1.0..=1e5).slider(50.0..=600.0, 1.0).with(Effect::View);

pub const SVG: (Format, Text) = (Format::Svg, text::ABOUT_SVG);
pub const PNG: (Format, Text) = (Format::Png, text::ABOUT_PNG);

pub const TOOL: Declaration = Declaration {
    takes: Takes::Nothing,
    wanted: Some(Wanted::Photo),
    settings: settings![
        common::preset(PRESETS),
        common::seed("1", Effect::Run),
        STYLE,
        COUNT,
        ITERATIONS,
        SHOW_CELLS,
        SHOW_TOUR,
        WIDTH
    ],
    timeline: Timeline::FromEnd,
    cost: |state| (state.get(COUNT) * (state.get(ITERATIONS) + 1)) as f64,
    act: |_, _| None,
    page_options: PageOptions {
        export_settings: &[WIDTH.name()],
        gives: &[Takes::Points],
        ..PageOptions::USUAL
    },
    exercises: exercises::ALL,
    ..Declaration::new("stipple", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn run(state: &State, progress: Progress) -> Result<Abilities, Error> {
    Ok(Abilities::of(relaxing::Relaxing::of(state, progress)).exportable().joined())
}
