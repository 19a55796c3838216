//! `island`: a map of Voronoi cells, with heights, rivers, biomes and villages.

mod brush;
mod colours;
mod files;
mod making;
mod maps;
mod picture;
mod relief;
mod solid;
mod steps;
mod text;
mod wobble;

use crate::formats::{FileKind, Format};
use crate::generate::island::Shape;
use crate::geometry::Point;
use crate::kit::orbit::{self, TILT, TURN, VIEW, View, when_solid};
use crate::kit::{
    Abilities, Action, Change, Declaration, Effect, Error, Handle, Key, PageOptions, Progress, State,
};
use crate::kit::{Takes, Timeline, choices, common, editing, settings};
use crate::words::Text;

choices!(Shape {
    Island = "island", text::TITLE;
    Archipelago = "archipelago", text::ARCHIPELAGO;
    Atoll = "atoll", text::ATOLL;
    Continent = "continent", text::CONTINENT;
});

choices! {
    /// What a tap or a drag on the map does.
    enum TapMode {
        Select = "select", text::SELECT;
        Sea = "sea", text::SEA;
        Land = "land", text::LAND;
        Mountain = "mountain", text::MOUNTAIN;
    }
}

const SHAPE: Key<Shape> = Key::choice("shape", text::SHAPE, Shape::Island.spelling());
const RAIN: Key<f64> = Key::number("rain", text::RAIN, 0.5, 0.0..=1.0);
const WARMTH: Key<f64> = Key::number("warmth", text::WARMTH, 0.5, 0.0..=1.0);
const INLAND: Key<f64> = Key::number("inland", text::INLAND, 0.0, 0.0..=1.0);
const TAP: Key<TapMode> = Key::choice("tap", text::TAP, TapMode::Select.spelling())
    .with(Effect::Tap)
    .when(VIEW, &[View::Map.spelling()]);
const BRUSH: Key<usize> = Key::whole("brush", text::BRUSH, 50, 10..=200).with(Effect::View);
/// See [`brush`].
const STROKES: Key<Vec<u32>> = Key::list("strokes", text::STROKES, brush::MAX_DABS);
const SMOOTH: Key<bool> = Key::toggle("smooth", text::SMOOTH, false);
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

pub const PACK: (Format, Text) = (Format::Zip, text::ABOUT_PACK);

pub const TOOL: Declaration = Declaration {
    takes: Takes::OptionalPolygon,
    settings: settings![
        common::seed("3", Effect::Run),
        SHAPE,
        CELLS,
        RELAX,
        LAND,
        RAIN,
        WARMTH,
        RIVERS,
        VILLAGES,
        INLAND,
        VIEW,
        when_solid(TURN),
        when_solid(TILT),
        TAP,
        BRUSH,
        STROKES,
        NOISY,
        SHADING,
        TERRITORIES,
        HEIGHTMAP_SIZE,
        SMOOTH,
        SELECTED,
    ],
    timeline: Timeline::FromEnd,
    browse: true,
    cost: |state| 2.0 * state.get(CELLS) as f64,
    act,
    more_exports: &[(FileKind::R16, common::ABOUT_R16)],
    page_options: PageOptions {
        best: "shape=continent&inland=0.5&villages=9&smooth=true",
        selection: &[SELECTED.name()],
        export_settings: &[HEIGHTMAP_SIZE.name(), SMOOTH.name()],
        page_only: &[TAP.name(), BRUSH.name()],
        uses_taps: true,
        paints: is_painting,
        refusal: brush::refusal,
        is_idle: |state, setting| {
            state.point_count() > 0 && [SHAPE.name(), LAND.name()].contains(&setting.name)
        },
        gives: &[Takes::Polygon, Takes::Points],
        receives_results: true,
        ..PageOptions::USUAL
    },
    ..Declaration::new("island", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn run(state: &State, _: Progress) -> Result<Abilities, Error> {
    Ok(Abilities::of(steps::Steps::of(state)?).exportable().joined())
}

fn is_painting(state: &State) -> bool {
    state.get(TAP) != TapMode::Select && !state.is_solid()
}

/// On the map a tap selects a cell, or paints.
fn act(state: &State, action: &Action) -> Option<Change> {
    let mut next = state.clone();
    match *action {
        Action::Slide { .. } | Action::Reframe | Action::Tap { .. } if state.is_solid() => {
            return orbit::act(state, action);
        }
        Action::Tap { at, .. } if is_painting(state) => next.put(STROKES, brush::begun(state, at)?),
        Action::Move { handle: Handle::Setting(""), to, .. } => {
            next.put(STROKES, brush::continued(state, to)?)
        }
        Action::Tap { at, .. } | Action::Move { handle: Handle::Setting(_), to: at, .. } => {
            next.put(SELECTED, Some(at))
        }
        _ => return editing::act(state, action),
    }
    Some(next.into())
}
