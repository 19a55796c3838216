//! `raster-voronoi`: the diagram in pixels, made on the GPU in three ways.

mod passes;
mod text;

use crate::formats::Format;
use crate::kit::{Abilities, Declaration, Effect, Error, Key, Progress, State, Timeline};
use crate::kit::{cells, choices, common, settings};
use crate::noise::raster::Method;
use crate::words::Text;

const MAX_SITES: usize = 100_000;

choices!(Method {
    Brute = "brute", text::BRUTE;
    Cones = "cones", text::CONES;
    Flood = "flood", text::FLOOD;
});

const METHOD: Key<Method> = Key::choice("method", text::METHOD, Method::Flood.spelling());
/// The number of pixels along the longer side of the box.
const SIZE: Key<usize> = Key::whole("size", text::SIZE, 512, 8..=4096).slider_to(1024);
const MOVING: Key<bool> = Key::switch("moving", text::MOVING, false);
const SHOW_ERRORS: Key<bool> = Key::toggle("errors", text::SHOW_ERRORS, true);
const TIME: Key<f64> = common::TIME.with(Effect::View);

pub const PNG: (Format, Text) = (Format::Png, text::ABOUT_PNG);

pub const TOOL: Declaration = Declaration {
    settings: settings![
        common::seed("1", Effect::Input),
        common::count(40, MAX_SITES),
        METHOD,
        cells::METRIC,
        SIZE,
        MOVING,
        SHOW_ERRORS,
        TIME,
        common::BOUNDS,
    ],
    timeline: Timeline::FromEnd,
    clock: true,
    image_size: |state| state.get(SIZE),
    ..Declaration::new("raster-voronoi", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn run(state: &State, _: Progress) -> Result<Abilities, Error> {
    common::at_most(MAX_SITES, state)?;
    Ok(Abilities::of(passes::Passes::of(state)?).drawn_on_gpu().joined())
}
