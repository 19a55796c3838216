//! `fracture`: a shape breaks into Voronoi shards, which fly and fall.

mod breaking;
mod files;
mod picture;
mod text;

use crate::formats::{FileKind, Format};
use crate::geometry::{Bounds, Point};
use crate::kit::{
    Abilities, Action, Change, Declaration, Effect, Error, Key, PageOptions, Preset, Progress, State,
};
use crate::kit::{Takes, Timeline, choices, common, editing, polygons, settings};
use crate::words::Text;

const PRESETS: &[Preset] = &[
    Preset { name: "pane", label: text::PANE, link: "poly=0,0;8,0;8,6;0,6&impact=3,3.6" },
    Preset {
        name: "window",
        label: text::WINDOW,
        link: "poly=0,0;6,0;6,5;5.6,6.5;4.5,7.6;3,8;1.5,7.6;0.4,6.5;0,5_3,4;2,5;3,6.4;4,5&impact=3.4,2.2",
    },
    Preset {
        name: "arch",
        label: text::ARCH,
        link: "poly=0,0;2.5,0;2.5,2.5;3.3,3.7;4.5,4;5.7,3.7;6.5,2.5;6.5,0;9,0;9,6;0,6&impact=4,5",
    },
];

choices! {
    enum Pattern {
        Cells = "cells", text::CELLS;
        Glass = "glass", text::GLASS;
    }
}

const PATTERN: Key<Pattern> = Key::choice("pattern", text::PATTERN, Pattern::Cells.spelling());
/// The `viewBox` of the SVG that the shape is from, which the shards are saved in again.
const PAGE: Key<Option<Bounds>> = Key::bounds("page", text::PAGE).with(Effect::View);
const SITES: Key<usize> = Key::whole("n", text::SITES, 60, 1..=20_000).slider_to(300);
const IMPACT: Key<Option<Point>> = Key::point("impact", text::IMPACT);
const STRENGTH: Key<f64> = Key::number("strength", text::STRENGTH, 0.7, 0.0..=1.0);
/// The thickness of the exported shards, as a fraction of the shape's longer side.
const THICKNESS: Key<f64> = Key::number("thickness", text::THICKNESS, 0.02, 0.001..=1.0)
    .slider(0.005..=0.2, 0.005)
    .with(Effect::View);

pub const GLTF: (Format, Text) = (Format::Gltf, text::ABOUT_GLTF);

pub const TOOL: Declaration = Declaration {
    takes: Takes::Polygon,
    settings: settings![
        common::preset(PRESETS),
        common::seed("1", Effect::Run),
        PATTERN,
        SITES,
        IMPACT,
        STRENGTH,
        THICKNESS,
        common::COLLIDERS,
        PAGE,
    ],
    timeline: Timeline::FromEnd,
    browse: true,
    cost: |state| 8.0 * state.get(SITES) as f64 + polygons::cost(state),
    act,
    more_exports: &[(FileKind::Outlines, text::ABOUT_OUTLINES)],
    page_options: PageOptions {
        gives: &[Takes::Polygon],
        receives_results: true,
        best: "pattern=glass&n=110",
        uses_taps: true,
        export_settings: &[THICKNESS.name(), common::COLLIDERS.name()],
        is_idle: |_, setting| setting.name == PAGE.name(),
        ..PageOptions::USUAL
    },
    ..Declaration::new("fracture", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn run(state: &State, _: Progress) -> Result<Abilities, Error> {
    Ok(Abilities::of(breaking::Breaking::of(state)?).exportable().joined())
}

/// A tap is a blow, which is played.
fn act(state: &State, action: &Action) -> Option<Change> {
    let Action::Tap { at, .. } = *action else { return editing::act(state, action) };
    let mut next = state.clone();
    next.put(IMPACT, Some(at));
    Some(Change { state: next, watch: Some(breaking::BLOW_STAGE) })
}
