//! `ear-clipping`: a polygon becomes triangles, one ear at a time.

mod exercises;
mod narration;
mod notes;
mod picture;
mod questions;
mod recording;
mod text;

use crate::kit::axes::AXES;
use crate::kit::common::{self, RANDOM};
use crate::kit::{Abilities, Declaration, Effect, Error, Key, PageOptions, Preset, Progress, State, Takes};
use crate::kit::{polygons, practice, settings};

const PRESETS: &[Preset] = &[
    Preset { name: "u-room", label: text::U_ROOM, link: "poly=6,5;4,5;4,2;2,2;2,5;0,5;0,0;6,0" },
    Preset { name: "l-room", label: text::L_ROOM, link: "poly=6,0;6,2;2,2;2,5;0,5;0,0" },
    Preset {
        name: "star",
        label: text::STAR,
        link: "poly=0,10;-3,4;-10,3;-5,-2;-6,-8;0,-5;6,-8;5,-2;10,3;3,4",
    },
    Preset { name: "pillar", label: text::PILLAR, link: "poly=0,0;8,0;8,6;0,6_3,2;3,4;5,4;5,2" },
    Preset {
        name: "cave",
        label: text::CAVE,
        link: "poly=0,3;2,0;6,1;9,0;13,1;15,5;12,4;11,6;14,9;10,11;7,9;4,11;1,9;3,6_6,4;6,7;9,7;8,5;9,3",
    },
    Preset { name: "bow-tie", label: text::BOW_TIE, link: "poly=0,0;8,5;8,0;0,5" },
    Preset { label: text::RANDOM, ..RANDOM },
];

/// The setting [`common::COUNT`], with the label and the range that suit a polygon.
const VERTEX_COUNT: Key<usize> = Key::whole(common::COUNT.name(), text::VERTICES, 10, 3..=5_000)
    .slider_to(40)
    .with(Effect::Input)
    .when(common::PRESET, &[RANDOM.name]);

const TREE: Key<bool> = Key::toggle("tree", text::TREE, false);

pub const TOOL: Declaration = Declaration {
    takes: Takes::Polygon,
    settings: settings![
        common::preset(PRESETS),
        common::seed("1", Effect::Input),
        VERTEX_COUNT,
        polygons::STRICT,
        TREE,
        AXES,
        practice::PRACTICE,
        practice::ANSWERS,
        practice::MARKS,
    ],
    showcase: "preset=cave&step=end",
    cost: polygons::cost,
    page_options: PageOptions {
        gives: &[Takes::Polygon],
        receives_results: true,
        receives_files: true,
        ..PageOptions::USUAL
    },
    exercises: exercises::ALL,
    ..Declaration::new("ear-clipping", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn run(state: &State, _: Progress) -> Result<Abilities, Error> {
    Ok(Abilities::of(recording::Recording::of(state)?).exportable().quizzable().joined())
}
