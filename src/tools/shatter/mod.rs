//! `shatter`: a closed mesh breaks into Voronoi shards, which fly apart in 3D.

mod breaking;
mod examples;
mod files;
mod picture;
mod text;

use crate::formats::{Format, Wanted};
use crate::kit::orbit::{self, TILT, TURN};
use crate::kit::{
    Abilities, Action, Change, Declaration, Effect, Error, Key, PageOptions, Preset, Progress, State,
};
use crate::kit::{Takes, Timeline, common, settings};
use crate::words::Text;

const PRESETS: &[Preset] = &[
    Preset { name: "vase", label: text::VASE, link: "tilt=20" },
    Preset { name: "block", label: text::BLOCK, link: "tilt=25" },
    Preset { name: "ring", label: text::RING, link: "" },
    Preset { name: "ball", label: text::BALL, link: "tilt=20" },
];

const SITES: Key<usize> = Key::whole("n", text::SITES, 60, 1..=2_000).slider_to(300);
const IMPACT: Key<Option<[f64; 3]>> = Key::position("impact", text::IMPACT);
const STRENGTH: Key<f64> = Key::number("strength", text::STRENGTH, 0.7, 0.0..=1.0);
/// Where the picture was tapped, and the turn and the tilt that it then had. Only the worker has the mesh, and can make an
/// impact of this.
const AIM: Key<Vec<u32>> = Key::list("aim", text::AIM, 4);

/// An aim's numbers are in hundredths, and have this added so that none is negative.
const AIM_OFFSET: f64 = 200.0;

pub const GLTF: (Format, Text) = (Format::Gltf, text::ABOUT_GLTF);

pub const TOOL: Declaration = Declaration {
    takes: Takes::Nothing,
    wanted: Some(Wanted::Solid),
    settings: settings![
        common::preset(PRESETS),
        common::seed("1", Effect::Run),
        SITES,
        IMPACT,
        STRENGTH,
        AIM,
        TURN,
        TILT,
        common::COLLIDERS
    ],
    timeline: Timeline::FromEnd,
    cost: |state| 100.0 * state.get(SITES) as f64,
    act,
    page_options: PageOptions {
        export_settings: &[common::COLLIDERS.name()],
        page_only: &[AIM.name()],
        ..PageOptions::USUAL
    },
    ..Declaration::new("shatter", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn run(state: &State, _: Progress) -> Result<Abilities, Error> {
    Ok(Abilities::of(breaking::Breaking::of(state)?).exportable().joined())
}

/// A tap is a blow, which is played. A drag turns the picture.
fn act(state: &State, action: &Action) -> Option<Change> {
    let Action::Tap { at, .. } = *action else { return orbit::act(state, action) };
    let mut next = state.clone();
    next.unset(IMPACT);
    next.put(
        AIM,
        [at.x, at.y, state.get(TURN), state.get(TILT)]
            .map(|number| (100.0 * (number + AIM_OFFSET)) as u32)
            .into(),
    );
    Some(Change { state: next, watch: Some(breaking::BLOW_STAGE) })
}
