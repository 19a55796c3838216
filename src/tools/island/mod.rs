//! `island`: a map of Voronoi cells, with heights, rivers, biomes and villages.

mod colours;
mod files;
mod picture;
mod relief;
mod steps;
mod text;
mod wobble;

use crate::formats::Format;
use crate::geometry::Point;
use crate::kit::{
    Abilities, Action, Change, Declaration, Effect, Error, Handle, Key, PageOptions, Progress, State,
};
use crate::kit::{Takes, Timeline, common, settings};
use crate::words::Text;

const CELLS: Key<usize> = Key::whole("n", text::CELLS, 8_000, 0..=250_000).slider_to(20_000);
const RELAX: Key<usize> = Key::whole("relax", text::RELAX, 2, 0..=10).slider_to(5);
const LAND: Key<f64> = Key::number("land", text::LAND_SHARE, 0.45, 0.0..=0.9).slider(0.05..=0.7, 0.01);
const RIVERS: Key<f64> = Key::number("rivers", text::RIVERS, 0.5, 0.0..=1.0);
const VILLAGES: Key<usize> = Key::whole("villages", text::VILLAGES, 6, 0..=200).slider_to(20);
const NOISY: Key<bool> = Key::toggle("noisy", text::NOISY, true);
const SHADING: Key<bool> = Key::toggle("shading", text::SHADING, true);
const TERRITORIES: Key<bool> = Key::toggle("territories", text::TERRITORIES, true);
const HEIGHTMAP_SIZE: Key<usize> =
    Key::whole("size", text::SIZE, 1_025, 2..=8_192).slider_to(4_097).with(Effect::View);
const SELECTED: Key<Option<Point>> = Key::point("cell", text::SELECTED).with(Effect::View);

pub const GEOJSON: (Format, Text) = (Format::GeoJson, text::ABOUT_GEOJSON);
pub const HEIGHTMAP: (Format, Text) = (Format::Heightmap, text::ABOUT_HEIGHTMAP);
pub const GLTF: (Format, Text) = (Format::Gltf, text::ABOUT_GLTF);

pub const TOOL: Declaration = Declaration {
    takes: Takes::Nothing,
    settings: settings![
        common::seed("3", Effect::Run),
        CELLS,
        RELAX,
        LAND,
        RIVERS,
        VILLAGES,
        NOISY,
        SHADING,
        TERRITORIES,
        HEIGHTMAP_SIZE,
        SELECTED,
    ],
    timeline: Timeline::FromEnd,
    browse: true,
    cost: |state| 2.0 * state.get(CELLS) as f64,
    act,
    page_options: PageOptions {
        selection: &[SELECTED.name()],
        export_settings: &[HEIGHTMAP_SIZE.name()],
        ..PageOptions::USUAL
    },
    ..Declaration::new("island", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn run(state: &State, _: Progress) -> Result<Abilities, Error> {
    Ok(Abilities::of(steps::Steps::of(state)).exportable().joined())
}

/// A tap selects a cell.
fn act(state: &State, action: &Action) -> Option<Change> {
    let (Action::Tap { at, .. } | Action::Move { handle: Handle::Setting(_), to: at, .. }) = *action else {
        return None;
    };
    let mut next = state.clone();
    next.put(SELECTED, Some(at));
    Some(next.into())
}
