//! Reads and writes the address bar and the browser's history. The session decides when.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::formats::Files;
use crate::jobs::{pack_files, unpack_files};
use crate::kit::{HAS_GPU_TOOLS, State};
use crate::tools::link::{self, Display, Link};

/// Files that no link holds are kept in the history entry, up to about this many bytes. Firefox allows 16 MB.
const MAX_KEPT: usize = 4_000_000;

/// The paths of the studio's pages, which are no tool's.
pub const SHADER_LAB: &str = "shader";
pub const LECTURE: &str = "lecture";
pub const LABS: &str = "labs";
pub const HOMEWORK: &str = "homework";
/// With this setting, a tool's link is the studio's page of that tool's exercises.
pub const EXERCISES: &str = "questions=mixed";

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The path of a link's page, if only the studio module holds that.
pub fn studio_page(link: &str) -> Option<&'static str> {
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
    let (path, keys) = fragment.split_once('?').unwrap_or((fragment, ""));
    let page = [SHADER_LAB, LECTURE, LABS, HOMEWORK].into_iter().find(|&page| page == path.trim_matches('/'));
    let on_gpu = crate::tools::find(path.trim_matches('/')).filter(|tool| tool.gpu && !HAS_GPU_TOOLS);
    page.or(on_gpu.map(|tool| tool.id)).or(keys.split('&').any(|pair| pair == EXERCISES).then_some(EXERCISES))
}

/// What the address says, with the geometry that its history entry holds.
pub fn read() -> Link {
    let mut link = link::read(&fragment());
    link.state.take_if(|_| studio_page(&fragment()).is_some());
    let kept = window().history().and_then(|history| history.state()).ok().as_ref().and_then(unpack_files);
    kept.inspect(|files| link.restore(files));
    link
}

fn size_of(Files { own, extras }: &Files) -> usize {
    let points: usize =
        extras.seconds.iter().chain([own]).flatten().map(|input| 16 * input.points.len()).sum();
    points
        + extras.columns.as_ref().map_or(0, |columns| columns.0.len())
        + extras.packed.as_ref().map_or(0, |packed| packed.0.len())
}

pub fn write(state: Option<&State>, display: Display, new_entry: bool) {
    let (fragment, kept) = match (link::write(state, display, link::MAX_LENGTH), state) {
        (None, Some(state)) => {
            let files = Some(state.files()).filter(|files| size_of(files) <= MAX_KEPT);
            (link::write_without_geometry(state, display), files.as_ref().map_or(JsValue::NULL, pack_files))
        }
        (fragment, _) => (fragment.unwrap_or_default(), JsValue::NULL),
    };
    let Ok(history) = window().history() else { return };
    // A sandboxed frame may have no history to write to, and works without.
    if new_entry {
        history.push_state_with_url(&kept, "", Some(&fragment)).ok();
    } else {
        history.replace_state_with_url(&kept, "", Some(&fragment)).ok();
    }
}
