//! `dungeon`: rooms, a spanning tree, loops, corridors, locks and floors.

mod building;
mod exercises;
mod files;
mod making;
mod narration;
mod picture;
mod plan;
mod questions;
mod solid;
mod steps;
mod text;
mod tileset;
mod walker;

use crate::formats::{Format, MAX_LOCKS, Wanted};
use crate::geometry::Point;
use crate::kit::axes::AXES;
use crate::kit::orbit::{TILT, TURN, VIEW, when_solid};
use crate::kit::{
    Abilities, Declaration, Effect, Error, Key, PageOptions, Preset, Progress, State, Takes, Timeline,
};
use crate::kit::{choices, common, practice, settings};
use crate::words::Text;

const PRESETS: &[Preset] = &[
    Preset { name: "classic", label: text::CLASSIC, link: "" },
    Preset { name: "keep", label: text::KEEP, link: "corridors=apart&locks=3&rooms=16&loops=0.2&roles=true" },
    Preset {
        name: "catacombs",
        label: text::CATACOMBS,
        link: "corridors=astar&rooms=70&room-size=5&loops=0.55",
    },
    Preset {
        name: "halls",
        label: text::HALLS,
        link: "corridors=apart&rooms=7&room-size=30&corridor-width=3&loops=0.4&roles=true",
    },
    Preset {
        name: "tower",
        label: text::TOWER,
        link: "corridors=apart&floors=3&rooms=5&locks=2&roles=true&view=3d",
    },
];

choices! {
    /// How corridors find their way.
    enum Digging {
        LShaped = "l", text::L_SHAPED;
        AStar = "astar", text::A_STAR;
        Apart = "apart", text::APART;
    }
}

const ROOMS: Key<usize> = Key::whole("rooms", text::ROOMS, 14, 1..=1_000).slider_to(60);
const LOOPS: Key<f64> = Key::number("loops", text::LOOP_SHARE, 0.15, 0.0..=1.0);
const CORRIDORS: Key<Digging> = Key::choice("corridors", text::CORRIDORS, Digging::LShaped.spelling());
const LOCKS: Key<usize> = Key::whole("locks", text::LOCKS, 0, 0..=MAX_LOCKS).slider_to(6);
const FLOORS: Key<usize> = Key::whole("floors", text::FLOORS, 1, 1..=12).slider_to(5);
const ROOM_SIZE: Key<usize> = Key::whole("room-size", text::ROOM_SIZE, 10, 4..=40);
const CORRIDOR_WIDTH: Key<usize> = Key::whole("corridor-width", text::CORRIDOR_WIDTH, 1, 1..=4);
const WIDTH: Key<usize> = Key::whole("width", text::WIDTH, 0, 0..=1_000).slider_to(120);
const HEIGHT: Key<usize> = Key::whole("height", text::HEIGHT, 0, 0..=1_000).slider_to(120);
const ROLES: Key<bool> = Key::toggle("roles", text::ROLES, false);
const CIRCLES: Key<bool> = Key::toggle("circles", text::CIRCLES, false);
/// Its place says its floor too, since the map shows the floors side by side.
const WALKER: Key<Option<Point>> = Key::point("walker", text::WALKER).with(Effect::View);
/// How many keys the walker has. They can only be found in their order.
const KEYS: Key<usize> = Key::whole("keys", text::KEYS_HELD, 0, 0..=MAX_LOCKS).with(Effect::View);

pub const TMX: (Format, Text) = (Format::Tmx, text::ABOUT_TMX);
pub const GLTF: (Format, Text) = (Format::Gltf, text::ABOUT_GLTF);

pub const TOOL: Declaration = Declaration {
    takes: Takes::Nothing,
    wanted: Some(Wanted::Level),
    settings: settings![
        common::preset(PRESETS),
        common::seed("7", Effect::Run),
        ROOMS,
        LOOPS,
        CORRIDORS,
        LOCKS,
        FLOORS,
        ROOM_SIZE,
        CORRIDOR_WIDTH,
        WIDTH,
        HEIGHT,
        VIEW,
        when_solid(TURN),
        when_solid(TILT),
        WALKER,
        KEYS,
        ROLES,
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
    page_options: PageOptions {
        best: "preset=keep",
        stale_after_run: &[WALKER.name(), KEYS.name()],
        is_idle: |state, setting| {
            setting.name == KEYS.name() || (setting.name == CORRIDORS.name() && state.get(LOCKS) > 0)
        },
        page_only: &[KEYS.name()],
        gives: &[Takes::Polygon],
        ..PageOptions::USUAL
    },
    exercises: exercises::ALL,
    ..Declaration::new("dungeon", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn run(state: &State, _: Progress) -> Result<Abilities, Error> {
    Ok(Abilities::of(steps::Steps::of(state)?).exportable().quizzable().joined())
}
