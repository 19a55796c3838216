//! `edge-flips`: from a poor triangulation to Delaunay, one circle test at a time.

mod exercises;
mod narration;
mod picture;
mod questions;
mod recording;
mod text;

use recording::{Attempt, Recording, replay_user_flips};

use crate::geometry::corners;
use crate::geometry::flips::Flipper;
use crate::kit::axes::AXES;
use crate::kit::common::{self, DETAILED_POINTS, RANDOM};
use crate::kit::{
    Abilities, Action, Change, Declaration, Effect, Error, Key, PageOptions, Preset, Progress, State, Step,
};
use crate::kit::{Names, Takes, editing, practice, settings};
use crate::words::Message;

/// The number of flips can grow with the square of the number of points.
const MAX_POINTS: usize = 20_000;
const MAX_USER_FLIPS: usize = 500;

const PRESETS: &[Preset] = &[
    RANDOM,
    Preset { name: "four-points", label: text::FOUR_POINTS, link: "pts=0,2;4,0;8,2;4,4" },
    Preset { name: "square", label: text::SQUARE, link: "pts=0,0;4,0;4,4;0,4" },
];

/// Three numbers for each flip by the user: how many flips the algorithm made before it, and the edge's ends.
const USER_FLIPS: Key<Vec<u32>> = Key::list("flips", text::OWN_FLIPS, 3 * MAX_USER_FLIPS);

pub const TOOL: Declaration = Declaration {
    settings: settings![
        common::preset(PRESETS),
        common::seed("312", Effect::Input),
        common::count(10, MAX_POINTS),
        USER_FLIPS,
        AXES,
        practice::PRACTICE,
        practice::ANSWERS,
        practice::MARKS,
    ],
    showcase: "seed=2&n=14&step=12",
    cost,
    act,
    page_options: PageOptions {
        gives: &[Takes::Points],
        receives_results: true,
        refusal,
        ..PageOptions::USUAL
    },
    exercises: exercises::ALL,
    ..Declaration::new("edge-flips", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn cost(state: &State) -> f64 {
    (state.point_count() as f64).powi(2) / 30.0
}

fn run(state: &State, _: Progress) -> Result<Abilities, Error> {
    common::at_most(MAX_POINTS, state)?;
    Ok(Abilities::of(Recording::of(state)).exportable().quizzable().joined())
}

/// A tap on an edge flips it, and the algorithm starts again from there. Any other edit drops the user's flips.
fn act(state: &State, action: &Action) -> Option<Change> {
    if let Some((next, attempt)) = try_flip(state, action) {
        return attempt.outcome.is_ok().then(|| next.into());
    }
    let mut change = editing::act(state, action)?;
    change.state.put(USER_FLIPS, Vec::new());
    Some(change)
}

fn refusal(state: &State, action: &Action) -> Option<Message> {
    let (_, attempt) = try_flip(state, action)?;
    Some(narration::why_stuck(
        attempt.edge,
        attempt.outcome.err()?,
        Names::of(Takes::Points, state.point_count()),
    ))
}

/// Tries to flip the edge on screen that is nearest to a tap, if one is within reach. The state records the try.
fn try_flip(state: &State, action: &Action) -> Option<(State, Attempt)> {
    let Action::Tap { at, reach } = *action else { return None };
    if state.point_count() > DETAILED_POINTS {
        return None;
    }
    let recording = Recording::of(state);
    let flips_before = recording.flips_by(state.step_among(&recording.stages));
    let distance = |edge: [u32; 2]| {
        let [a, b] = corners(&recording.points, edge);
        at.distance(at.nearest_on(a, b))
    };
    let edges = recording.mesh_after(flips_before).edges();
    let in_reach = edges.into_iter().filter(|&edge| distance(edge) <= reach);
    let [from, to] = in_reach.min_by(|&a, &b| distance(a).total_cmp(&distance(b)))?;

    let mut flips = state.get(USER_FLIPS);
    flips.extend_from_slice(&[flips_before as u32, from, to]);
    let mut next = state.clone();
    next.put(USER_FLIPS, flips);
    next.step = Step::Opening;
    let attempt =
        replay_user_flips(&mut Flipper::poor(&recording.points), &next.get(USER_FLIPS)).last_attempt?;
    Some((next, attempt))
}
