//! `dungeon`: rooms, a spanning tree, loops and corridors.

mod exercises;
mod files;
mod picture;
mod plan;
mod questions;
mod steps;
mod text;
mod tileset;
mod walker;

use crate::formats::Format;
use crate::generate::dungeon::Corridors;
use crate::geometry::Point;
use crate::kit::axes::AXES;
use crate::kit::{Abilities, Declaration, Effect, Error, Key, PageOptions, Progress, State, Takes, Timeline};
use crate::kit::{choices, common, practice, settings};
use crate::words::Text;

choices!(Corridors {
    LShaped = "l", text::L_SHAPED;
    AStar = "astar", text::A_STAR;
});

const ROOMS: Key<usize> = Key::whole("rooms", text::ROOMS, 14, 1..=1_000).slider_to(60);
const LOOPS: Key<f64> = Key::number("loops", text::LOOP_SHARE, 0.15, 0.0..=1.0);
const CORRIDORS: Key<Corridors> = Key::choice("corridors", text::CORRIDORS, Corridors::LShaped.spelling());
const WIDTH: Key<usize> = Key::whole("width", text::WIDTH, 0, 0..=1_000).slider_to(120);
const HEIGHT: Key<usize> = Key::whole("height", text::HEIGHT, 0, 0..=1_000).slider_to(120);
const CIRCLES: Key<bool> = Key::toggle("circles", text::CIRCLES, false);
const WALKER: Key<Option<Point>> = Key::point("walker", text::WALKER).with(Effect::View);

pub const TMX: (Format, Text) = (Format::Tmx, text::ABOUT_TMX);

pub const TOOL: Declaration = Declaration {
    takes: Takes::Nothing,
    settings: settings![
        common::seed("7", Effect::Run),
        ROOMS,
        LOOPS,
        CORRIDORS,
        WIDTH,
        HEIGHT,
        WALKER,
        CIRCLES,
        AXES,
        practice::PRACTICE,
        practice::ANSWERS,
        practice::MARKS,
    ],
    timeline: Timeline::FromEnd,
    browse: true,
    cost: |state| (state.get(ROOMS) as f64).powi(2),
    act: walker::act,
    page_options: PageOptions { stale_after_run: &[WALKER.name()], ..PageOptions::USUAL },
    exercises: exercises::ALL,
    ..Declaration::new("dungeon", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn run(state: &State, _: Progress) -> Result<Abilities, Error> {
    Ok(Abilities::of(steps::Steps::of(state)).exportable().quizzable().joined())
}
