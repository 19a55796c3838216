//! `terrain`: a surface and its contours, from scattered heights or from a heightmap.

mod exercises;
mod files;
mod ground;
mod picture;
mod probe;
mod solid;
mod steps;
mod text;

use crate::formats::{FileKind, Format, Wanted};
use crate::generate::terrain::Interpolation;
use crate::geometry::{MAX_COORDINATE, Point};
use crate::kit::axes::AXES;
use crate::kit::orbit::{self, TILT, TURN, VIEW, when_solid};
use crate::kit::{
    Abilities, Action, Change, Declaration, Effect, Error, Key, PageOptions, Preset, Progress, State,
};
use crate::kit::{Setting, Takes, Timeline, choices, common, editing, settings};
use crate::words::Text;

const SURVEY: &str = "survey";
const RAIN: &str = "rain";
const HILLS: &str = "hills";

const PRESETS: &[Preset] = &[
    // From J. C. Davis, Statistics and Data Analysis in Geology (1973), as `topo` in the R package MASS.
    Preset {
        name: SURVEY,
        label: text::SURVEY,
        link: "pts=0.3,6.1;1.4,6.2;2.4,6.1;3.6,6.2;5.7,6.2;1.6,5.2;2.9,5.1;3.4,5.3;3.4,5.7;4.8,5.6;5.3,5;6.2,5.2;0.2,4.3;0.9,4.2;2.3,4.8;2.5,4.5;3,4.5;3.5,4.5;4.1,4.6;4.9,4.2;6.3,4.3;0.9,3.2;1.7,3.8;2.4,3.8;3.7,3.5;4.5,3.2;5.2,3.2;6.3,3.4;0.3,2.4;2,2.7;3.8,2.3;6.3,2.2;0.6,1.7;1.5,1.8;2.1,1.8;2.1,1.1;3.1,1.1;4.5,1.8;5.5,1.7;5.7,1;6.2,1;0.4,0.5;1.4,0.6;1.4,0.1;2.1,0.7;2.3,0.3;3.1,0;4.1,0.8;5.4,0.4;6,0.1;5.7,3;3.6,6&columns=z;870;793;755;690;800;800;730;728;710;780;804;855;830;813;762;765;740;765;760;790;820;855;812;773;812;827;805;840;890;820;873;875;873;865;841;862;908;855;850;882;910;940;915;890;880;870;880;960;890;860;830;705",
    },
    Preset {
        name: RAIN,
        label: text::RAIN,
        link: "pts=0,1;5,0;11,1;12,6;9,9;3,9;0,6;4,4;8,3;7,6&columns=z;12;8;5;14;26;41;30;22;10;34&probe=5.5,5.5&interpolation=natural",
    },
    Preset { name: HILLS, label: text::HILLS, link: "error=3" },
];

choices!(Interpolation {
    Linear = "linear", text::LINEAR;
    Natural = "natural", text::NATURAL;
});

const INTERVAL: Key<f64> =
    Key::number("interval", text::INTERVAL, 0.0, 0.0..=MAX_COORDINATE).slider(0.0..=50.0, 1.0);
/// It is in the file's own heights, before any scale.
const ERROR: Key<f64> = Key::number("error", text::ERROR, 1.0, 0.0..=MAX_COORDINATE).slider(0.5..=20.0, 0.5);
const SCALE: Key<f64> = Key::number("scale", text::SCALE, 1.0, 1e-12..=1e12).slider(0.01..=4.0, 0.01);
const INTERPOLATION: Key<Interpolation> =
    Key::choice("interpolation", text::INTERPOLATION, Interpolation::Linear.spelling()).with(Effect::View);
const PROBE: Key<Option<Point>> = Key::point("probe", text::PROBE).with(Effect::View);
const SHOW_MESH: Key<bool> = Key::toggle("mesh", text::SHOW_MESH, false);
const HEIGHTMAP_SIZE: Key<usize> = Key::whole("size", text::SIZE, 513, 2..=4_097).with(Effect::View);

pub const GEOJSON: (Format, Text) = (Format::GeoJson, text::ABOUT_GEOJSON);
pub const GLTF: (Format, Text) = (Format::Gltf, text::ABOUT_GLTF);
pub const HEIGHTMAP: (Format, Text) = (Format::Heightmap, text::ABOUT_HEIGHTMAP);

pub const TOOL: Declaration = Declaration {
    wanted: Some(Wanted::Heights),
    settings: settings![
        common::preset(PRESETS),
        INTERVAL,
        ERROR,
        SCALE,
        INTERPOLATION,
        PROBE,
        SHOW_MESH,
        VIEW,
        when_solid(TURN),
        when_solid(TILT),
        AXES,
        HEIGHTMAP_SIZE
    ],
    timeline: Timeline::FromEnd,
    act,
    export_warning: files::export_warning,
    more_exports: &[
        (FileKind::R16, common::ABOUT_R16),
        (FileKind::Stl, text::ABOUT_STL),
        (FileKind::Outlines, text::ABOUT_OUTLINES),
    ],
    page_options: PageOptions {
        taps_places: |_| true,
        is_idle,
        selection: &[PROBE.name()],
        export_settings: &[HEIGHTMAP_SIZE.name()],
        gives: &[Takes::Points],
        receives_results: true,
        ..PageOptions::USUAL
    },
    exercises: exercises::ALL,
    ..Declaration::new("terrain", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn run(state: &State, _: Progress) -> Result<Abilities, Error> {
    Ok(Abilities::of(steps::Steps::of(state)?).exportable().joined())
}

/// Only a heightmap is simplified, and it has no points.
fn is_idle(state: &State, setting: &Setting) -> bool {
    setting.name == ERROR.name() && state.point_count() > 0
}

/// A tap on the map asks for the height there.
fn act(state: &State, action: &Action) -> Option<Change> {
    match *action {
        Action::Slide { .. } | Action::Reframe | Action::Tap { .. } if state.is_solid() => {
            orbit::act(state, action)
        }
        Action::Tap { at, .. } => {
            let mut next = state.clone();
            next.put(PROBE, Some(at));
            Some(next.into())
        }
        _ => editing::act(state, action),
    }
}
