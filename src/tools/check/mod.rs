//! `check`: the faults of anyone's triangulation.

mod inspection;
mod task;
mod text;

use crate::formats::Wanted;
use crate::kit::SecondFile;
use crate::kit::axes::AXES;
use crate::kit::{
    Abilities, Declaration, Error, Key, PageOptions, Preset, Progress, State, Takes, common, faults, settings,
};

const PRESETS: &[Preset] = &[
    Preset {
        name: "several",
        label: text::SEVERAL,
        link: "pts=0,2;4,0;8,2;4,4;11,5;12,0;7,8;1,7;4,6&triangles=0,1,2;0,2,3;1,5,2;2,4,5;2,4,3;3,4,6;3,6,7",
    },
    Preset {
        name: "sound",
        label: text::SOUND,
        link: "pts=0,0;6,0;7,5;1,6;3,3&triangles=0,1,4;1,2,4;2,3,4;3,0,4",
    },
    Preset {
        name: "overlap",
        label: faults::OVERLAPS,
        link: "pts=0,0;6,0;7,5;1,6;3,3&triangles=0,1,4;1,2,4;2,3,4;3,0,4;1,2,3",
    },
    Preset { name: "gap", label: faults::GAPS, link: "pts=0,0;6,0;7,5;1,6;3,3&triangles=0,1,4;2,3,4;3,0,4" },
    Preset {
        name: "winding",
        label: faults::WINDINGS,
        link: "pts=0,0;6,0;7,5;1,6;3,3&triangles=0,1,4;2,1,4;2,3,4;3,0,4",
    },
    Preset { name: "unused", label: faults::UNUSED_POINTS, link: "pts=0,0;6,0;3,5;3,2&triangles=0,1,2" },
    Preset { name: "circle", label: faults::CIRCLES, link: "pts=0,2;4,0;8,2;4,4&triangles=0,1,2;0,2,3" },
];

const REQUIRE_DELAUNAY: Key<bool> = Key::switch("delaunay", text::DELAUNAY, true);
/// For a task whose file is a plain list, which could be either.
const IS_POLYGON: Key<bool> = Key::switch("polygon", text::IS_POLYGON, false);
const TASK: SecondFile = SecondFile {
    name: "task",
    label: text::TASK,
    about: text::ABOUT_TASK,
    wanted: Wanted::PointsOrClosedRings,
};

pub const TOOL: Declaration = Declaration {
    takes: Takes::Mesh,
    settings: settings![common::preset(PRESETS), REQUIRE_DELAUNAY, IS_POLYGON, AXES],
    page_options: PageOptions {
        receives_files: true,
        has_overview: true,
        second_files: &[TASK],
        ..PageOptions::USUAL
    },
    ..Declaration::new("check", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn run(state: &State, _: Progress) -> Result<Abilities, Error> {
    Ok(Abilities::of(inspection::Inspection::of(state)?).exportable().joined())
}
