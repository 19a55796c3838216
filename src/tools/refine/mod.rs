//! `refine`: Ruppert's algorithm adds vertices until no triangle is thin or large.

mod history;
mod meshing;
mod picture;
mod text;

use crate::formats::Wanted;
use crate::geometry::MAX_COORDINATE;
use crate::geometry::refine::MAX_ANGLE;
use crate::kit::{Abilities, Action, Change, Declaration, Error, Key, PageOptions, Preset, Progress, State};
use crate::kit::{Setting, Takes, Timeline, common, editing, polygons, settings};

const PRESETS: &[Preset] = &[
    Preset {
        name: "lake",
        label: text::LAKE,
        link: "poly=0,4;3,1;7,2;9,0;15,1;16,3;20,4;21,8;18,9;17.5,9.5;17.5,12;12,13;9,11;8.5,11;6,13;2,11;3,8_11,5;11,7;12,8;14,7;14,6;13.5,5.7;13,5",
    },
    Preset { name: "corridor", label: text::CORRIDOR, link: "poly=0,0;8,0;8,2;0,2" },
    Preset { name: "wedge", label: text::WEDGE, link: "poly=0,0;20,0;20,9;12,9;12,3&angle=28" },
    Preset {
        name: "field",
        label: text::FIELD,
        link: "pts=0,0;20,0;20,12;0,12;2,4;18,8;7,3;8,8;12,4;13,9;13.5,9.5&edges=4,5",
    },
];

const ANGLE: Key<f64> = Key::number("angle", text::ANGLE, 20.0, 0.0..=MAX_ANGLE).slider(0.0..=MAX_ANGLE, 0.5);
/// 0 stands for no limit.
const AREA: Key<f64> = Key::number("area", text::AREA, 0.0, 0.0..=MAX_COORDINATE).slider(0.0..=8.0, 0.05);
const HULL: Key<bool> = Key::switch("hull", text::HULL, false);

pub const TOOL: Declaration = Declaration {
    takes: Takes::Polygon,
    wanted: Some(Wanted::PolygonOrBreakLines),
    settings: settings![common::preset(PRESETS), ANGLE, AREA, HULL, polygons::STRICT],
    timeline: Timeline::FromEnd,
    act,
    page_options: PageOptions {
        gives: &[Takes::Polygon],
        receives_results: true,
        best: "angle=30&area=2",
        has_loose_points,
        is_idle,
        ..PageOptions::USUAL
    },
    ..Declaration::new("refine", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn has_loose_points(state: &State) -> bool {
    state.get(HULL) || has_edges(state)
}

fn has_edges(state: &State) -> bool {
    state.given_input().is_some_and(|input| !input.edges.is_empty())
}

/// Points that have edges are loose, whatever the switch says.
fn is_idle(state: &State, setting: &Setting) -> bool {
    setting.name == HULL.name() && has_edges(state)
}

fn run(state: &State, _: Progress) -> Result<Abilities, Error> {
    Ok(Abilities::of(meshing::Meshing::of(state)?).exportable().joined())
}

/// A polygon that is drawn takes the place of loose points. They stay loose when their last edge goes.
fn act(state: &State, action: &Action) -> Option<Change> {
    let mut change = editing::act(state, action)?;
    if matches!(action, Action::Outline(_)) {
        change.state.unset(HULL);
    } else if has_loose_points(state) {
        change.state.put(HULL, true);
    }
    Some(change)
}
