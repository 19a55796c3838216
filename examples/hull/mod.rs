//! `hull`: the convex hull by gift wrapping (Jarvis, 1973). It is the tool that `docs/adding-a-tool.md` walks
//! through, and only the tests have it in their catalogue.

#[cfg(test)]
mod tests;
mod text;
mod wrapping;

use crate::kit::common::{self, RANDOM};
use crate::kit::{Abilities, Declaration, Effect, Error, Key, Preset, Progress, State, choices, settings};

/// Gift wrapping tries every point for every corner.
const MAX_POINTS: usize = 2_000;

const PRESETS: &[Preset] =
    &[RANDOM, Preset { name: "house", label: text::HOUSE, link: "pts=0,0;4,0;2,2;4,3;2,5;0,3" }];

choices! {
    /// Which way the string is wound.
    enum Direction {
        CounterClockwise = "counter-clockwise", text::COUNTER_CLOCKWISE;
        Clockwise = "clockwise", text::CLOCKWISE;
    }
}

const DIRECTION: Key<Direction> =
    Key::choice("direction", text::DIRECTION, Direction::CounterClockwise.spelling());
const FILL: Key<bool> = Key::toggle("fill", text::FILL, true);

pub const TOOL: Declaration = Declaration {
    settings: settings![
        common::preset(PRESETS),
        common::seed("1", Effect::Input),
        common::count(12, MAX_POINTS),
        DIRECTION,
        FILL
    ],
    showcase: "step=end",
    ..Declaration::new("hull", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn run(state: &State, _: Progress) -> Result<Abilities, Error> {
    common::at_most(MAX_POINTS, state)?;
    Ok(Abilities::of(wrapping::Wrapping::of(state)).exportable().joined())
}
