//! Reads and writes the address bar and the browser's history. The session decides when.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::jobs::{pack_input, unpack_input};
use crate::kit::{Error, State};
use crate::tools::link::{self, Display, Link};

/// Geometry that no link holds is kept in the history entry, up to this many points. Firefox allows 16 MB.
const MAX_KEPT: usize = 250_000;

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
    page.or(keys.split('&').any(|pair| pair == EXERCISES).then_some(EXERCISES))
}

/// What the address says, with the geometry that its history entry holds.
pub fn read() -> Link {
    let mut link = link::read(&fragment());
    link.state.take_if(|_| studio_page(&fragment()).is_some());
    let kept = window().history().and_then(|history| history.state()).ok().as_ref().and_then(unpack_input);
    if let Some((state, own)) = link.state.as_mut().zip(kept) {
        state.own = Some(own);
        link.errors.retain(|error| *error != Error::GeometryLeftOut);
    }
    link
}

pub fn write(state: Option<&State>, display: Display, new_entry: bool) {
    let (fragment, kept) = match (link::write(state, display, link::MAX_LENGTH), state) {
        (None, Some(state)) => {
            let own = state.own.as_ref().filter(|own| own.points.len() <= MAX_KEPT);
            (link::write_without_geometry(state, display), own.map_or(JsValue::NULL, pack_input))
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
