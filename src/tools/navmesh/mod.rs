//! `navmesh`: a room is shrunk and triangulated, and a path is found across it.

mod exercises;
mod files;
mod pathfinding;
mod picture;
mod search;
mod text;

use crate::formats::Wanted;
use crate::generate::navmesh::Cutting;
use crate::geometry::{MAX_COORDINATE, Point};
use crate::kit::axes::AXES;
use crate::kit::{
    Abilities, Action, Change, Declaration, Effect, Error, Key, PageOptions, Preset, Progress, State,
};
use crate::kit::{SecondFile, Takes, Timeline, choices, common, editing, polygons, settings};

/// With more vertices than this, the walls' margins could cross each other too often.
const MAX_VERTICES: usize = 20_000;

const PRESETS: &[Preset] = &[
    Preset {
        name: "hall",
        label: text::HALL,
        link: "poly=0,0;20,0;20,13;11,13;11,8;10,8;10,13;0,13_3,3;3,9;4.5,9;4.5,4.5;7,4.5;7,3_10,2;9.5,4.5;12.5,5.5;13.5,2.5_14,7.5;14,9;18,9;18,4;16.5,4;16.5,7.5&from=1.5,6&to=17,11.2",
    },
    Preset {
        name: "narrow-door",
        label: text::NARROW_DOOR,
        link: "poly=0,0;6,0;6,3.4;7,3.4;7,0;13,0;13,8;7,8;7,4.6;6,4.6;6,8;0,8&from=2,1.5&to=11,1.5",
    },
    Preset {
        name: "u-room",
        label: text::U_ROOM,
        link: "poly=6,5;4,5;4,2;2,2;2,5;0,5;0,0;6,0&from=1,4&to=5,4",
    },
];

choices!(Cutting {
    Delaunay = "delaunay", text::DELAUNAY;
    Ears = "ears", text::EARS;
});

choices! {
    /// The end of the path that a tap places.
    enum Endpoint {
        Start = "from", text::START;
        Goal = "to", text::GOAL;
    }
}

choices! {
    enum Method {
        Shortest = "shortest", text::SHORTEST;
        Funnel = "funnel", text::A_STAR_AND_FUNNEL;
    }
}

const PATHS: SecondFile =
    SecondFile { name: "paths", label: text::TRIPS, about: text::ABOUT_TRIPS, wanted: Wanted::Anything };

const SEARCH: Key<Method> = Key::choice("search", text::SEARCH, Method::Shortest.spelling());
const SNAP: Key<bool> = Key::switch("snap", text::SNAP, false);
const AGENT_RADIUS: Key<f64> =
    Key::number("agent-radius", text::RADIUS, 0.5, 0.0..=MAX_COORDINATE).slider(0.0..=2.0, 0.01);
const MESH: Key<Cutting> = Key::choice("mesh", text::MESH, Cutting::Delaunay.spelling());
const START: Key<Option<Point>> = Key::point("from", text::START);
const GOAL: Key<Option<Point>> = Key::point("to", text::GOAL);
const TAP: Key<Endpoint> = Key::choice("tap", text::TAP, Endpoint::Goal.spelling()).with(Effect::Tap);

pub const TOOL: Declaration = Declaration {
    takes: Takes::Polygon,
    wanted: Some(Wanted::Floor),
    settings: settings![
        common::preset(PRESETS),
        AGENT_RADIUS,
        SEARCH,
        MESH,
        SNAP,
        START,
        GOAL,
        polygons::STRICT,
        TAP,
        AXES
    ],
    timeline: Timeline::FromEnd,
    cost: polygons::cost,
    act,
    page_options: PageOptions {
        gives: &[Takes::Polygon],
        receives_results: true,
        second_files: &[PATHS],
        uses_taps: true,
        page_only: &[TAP.name()],
        lengths: &[AGENT_RADIUS.name()],
        usual_size: 20.0,
        ..PageOptions::USUAL
    },
    exercises: exercises::ALL,
    ..Declaration::new("navmesh", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn run(state: &State, _: Progress) -> Result<Abilities, Error> {
    common::at_most(MAX_VERTICES, state)?;
    Ok(Abilities::of(pathfinding::Pathfinding::of(state)?).exportable().joined())
}

/// A tap places the start or the goal, however near a wall it is.
fn act(state: &State, action: &Action) -> Option<Change> {
    let Action::Tap { at, .. } = *action else { return editing::act(state, action) };
    let key = match state.get(TAP) {
        Endpoint::Start => START,
        Endpoint::Goal => GOAL,
    };
    let mut next = state.clone();
    next.put(key, Some(at));
    Some(next.into())
}
