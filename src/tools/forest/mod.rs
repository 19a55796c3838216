//! `forest`: layers of Poisson samples, beside the same plants placed at random.

mod files;
mod landscape;
mod picture;
mod planting;
mod text;

use crate::formats::Wanted;
use crate::geometry::MAX_COORDINATE;
use crate::kit::{
    Abilities, Declaration, Effect, Error, Key, PageOptions, Preset, Progress, State, Takes, Timeline,
};
use crate::kit::{common, ground, latitude, settings};
use crate::words::Text;

const PRESETS: &[Preset] = &[
    Preset { name: "field", label: text::FIELD, link: "" },
    Preset { name: "lakeside", label: text::LAKESIDE, link: ground::LAKESIDE },
];

/// The distance within a layer must be positive, whereas the gap to an earlier layer may be 0.
const MIN_RADIUS: f64 = 1e-30;

const fn distance(name: &'static str, label: Text, default: f64, least: f64) -> Key<f64> {
    Key::number(name, label, default, least..=MAX_COORDINATE).slider(8.0..=120.0, 1.0)
}

const LARGE_RADIUS: Key<f64> = distance("large", text::LARGE_RADIUS, 60.0, MIN_RADIUS);
const SMALL_RADIUS: Key<f64> = distance("small", text::SMALL_RADIUS, 30.0, MIN_RADIUS);
const SMALL_GAP: Key<f64> = distance("small-gap", text::SMALL_GAP, 40.0, 0.0);
const BUSH_RADIUS: Key<f64> = distance("bushes", text::BUSH_RADIUS, 16.0, MIN_RADIUS);
const BUSH_GAP: Key<f64> = distance("bush-gap", text::BUSH_GAP, 22.0, 0.0);
const COMPARE: Key<bool> = Key::toggle("compare", text::COMPARE, true);

pub const TOOL: Declaration = Declaration {
    takes: Takes::OptionalPolygon,
    wanted: Some(Wanted::Ground),
    settings: settings![
        common::preset(PRESETS),
        common::seed("1", Effect::Run),
        LARGE_RADIUS,
        SMALL_RADIUS,
        SMALL_GAP,
        BUSH_RADIUS,
        BUSH_GAP,
        COMPARE,
        common::BOUNDS,
        latitude::LATITUDE,
    ],
    timeline: Timeline::FromEnd,
    browse: true,
    cost: |state| ground::cost(state, state.get(BUSH_RADIUS)),
    page_options: PageOptions {
        gives: &[Takes::Points],
        receives_results: true,
        is_idle: ground::has_idle_bounds,
        lengths: &[
            LARGE_RADIUS.name(),
            SMALL_RADIUS.name(),
            SMALL_GAP.name(),
            BUSH_RADIUS.name(),
            BUSH_GAP.name(),
        ],
        usual_size: ground::USUAL_SIZE,
        ..PageOptions::USUAL
    },
    ..Declaration::new("forest", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn run(state: &State, _: Progress) -> Result<Abilities, Error> {
    Ok(Abilities::of(planting::Planting::of(state)?).exportable().joined())
}
