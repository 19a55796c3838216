//! `mistakes`: what the usual mistakes do, beside the right result.

mod comparison;
mod flawed;
mod text;

use crate::kit::{Abilities, Declaration, Error, Key, Preset, Progress, State, Timeline, common, settings};

/// The textbook programs look at every triangle for every point.
const MAX_POINTS: usize = 200;

const PRESETS: &[Preset] = &[
    Preset {
        name: "giant-triangle",
        label: text::GIANT,
        link: "giant-triangle=true&pts=0,0;9000,400;18000,0;15000,9000;4000,11000;9000,5000",
    },
    Preset {
        name: "rounded-circle",
        label: text::ON_TIES,
        link: "rounded-circle=true&pts=408,300;\
            404,306.9282032302755;\
            396,306.9282032302755;\
            392,300;\
            396,293.0717967697245;\
            404,293.0717967697245",
    },
    Preset {
        name: "rounded-line",
        label: text::ON_A_LINE,
        link: "rounded-circle=true&pts=2.2,0.4;1.1,0.2;5.5,1;3.3,0.6;4.4,0.8;0,0;2.2,4.2",
    },
    Preset {
        name: "clockwise",
        label: text::CLOCKWISE,
        link: "clockwise=true&pts=0,0;0,5;2,5;2,2;4,2;4,5;6,5;6,0",
    },
    Preset {
        name: "containment",
        label: text::CONTAINMENT,
        link: "containment=true&pts=0,0;10,0;5,8;5,1;6,4;3,3",
    },
    Preset {
        name: "ordered-pairs",
        label: text::ORDERED,
        link: "ordered-pairs=true&pts=0,2;4,0;8,2;4,5;5,2",
    },
];

const GIANT_TRIANGLE: Key<bool> = Key::switch("giant-triangle", text::GIANT, false);
const ROUNDED_CIRCLE: Key<bool> = Key::switch("rounded-circle", text::ROUNDED, false);
const CONTAINMENT: Key<bool> = Key::switch("containment", text::CONTAINMENT, false);
const ORDERED_PAIRS: Key<bool> = Key::switch("ordered-pairs", text::ORDERED, false);
/// This mistake is one of ear clipping, so it reads the points as a ring and overrides the others.
const CLOCKWISE: Key<bool> = Key::switch("clockwise", text::CLOCKWISE, false);

pub const TOOL: Declaration = Declaration {
    settings: settings![
        common::preset(PRESETS),
        GIANT_TRIANGLE,
        ROUNDED_CIRCLE,
        CONTAINMENT,
        ORDERED_PAIRS,
        CLOCKWISE,
    ],
    timeline: Timeline::FromEnd,
    ..Declaration::new("mistakes", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn run(state: &State, _: Progress) -> Result<Abilities, Error> {
    common::at_most(MAX_POINTS, state)?;
    Ok(Abilities::of(comparison::Comparison::of(state)?).exportable().joined())
}
