//! How the page treats a tool, beyond what its settings and its run say.

use super::{Action, Setting, State, Takes};
use crate::formats::Wanted;
use crate::words::{Message, Text};

/// A tool fills in what differs from [`PageOptions::USUAL`]. A list holds the `name()` of each of its keys.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "only the page reads all of it")]
pub struct PageOptions {
    /// The settings, as in a link, that the front page and the menu open it on.
    pub best: &'static str,
    /// Whether a file that is dropped on the front page opens here, if it holds what the tool takes.
    pub receives_files: bool,
    /// Whether its presets are offered as pictures, which are in `public/examples/`.
    pub has_gallery: bool,
    /// Whether a tap on its polygon has a meaning of its own. Editing the polygon is then a mode.
    pub uses_taps: bool,
    /// Whether a tool that takes a polygon has loose points just now, which are edited as such.
    pub has_loose_points: fn(&State) -> bool,
    /// Whether a tap just now asks about a place, so that one beside a point must not select the point.
    pub taps_places: fn(&State) -> bool,
    /// Why an action does nothing, if the user might expect otherwise.
    pub refusal: fn(&State, &Action) -> Option<Message>,
    /// Whether a setting has no effect just now, for a reason that [`Key::when`](super::Key::when) cannot give.
    pub is_idle: fn(&State, &Setting) -> bool,
    /// The settings that hold what is selected, which Escape clears.
    pub selection: &'static [&'static str],
    /// The settings that mean nothing once the algorithm has run anew.
    pub stale_after_run: &'static [&'static str],
    /// The settings of its files. The Export tab shows them, and they outlast a change of preset.
    pub export_settings: &'static [&'static str],
    /// The settings that only work the page, such as what a tap does. `--help` lists them apart.
    pub page_only: &'static [&'static str],
    /// The settings that are distances in the plane.
    pub lengths: &'static [&'static str],
    /// The longer side of the shape that their defaults and sliders were chosen for.
    pub usual_size: f64,
    /// Whether its first step sums up the result, so that a file opens there and not on the last.
    pub has_overview: bool,
    pub second_files: &'static [SecondFile],
    /// Whether a drag on the picture paints just now. The tool then gets a tap where it begins, and after that moves of
    /// a setting with no name.
    pub paints: fn(&State) -> bool,
    /// Whether a tool that is at home on the page needs code that only the worker has.
    pub needs_worker: fn(&State) -> bool,
    /// What other tools can take its result as.
    pub gives: &'static [Takes],
    /// Whether other tools offer to send their results here.
    pub receives_results: bool,
}

/// Geometry that a tool takes beside its input.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "the page and the command line each read a part")]
pub struct SecondFile {
    /// Its key in links, and its flag.
    pub name: &'static str,
    pub label: Text,
    pub about: Text,
    pub wanted: Wanted,
}

impl PageOptions {
    pub const USUAL: Self = Self {
        best: "",
        receives_files: false,
        has_gallery: false,
        uses_taps: false,
        has_loose_points: |_| false,
        taps_places: |_| false,
        refusal: |_, _| None,
        is_idle: |_, _| false,
        selection: &[],
        stale_after_run: &[],
        export_settings: &[],
        page_only: &[],
        lengths: &[],
        usual_size: 1.0,
        has_overview: false,
        second_files: &[],
        paints: |_| false,
        needs_worker: |_| false,
        gives: &[],
        receives_results: false,
    };
}

impl State {
    pub(crate) fn page_options(&self) -> &'static PageOptions {
        &self.behaviour().page_options
    }

    /// The step that shows what became of the input.
    #[cfg(any(feature = "cli", feature = "browser", test))]
    pub(crate) fn step_of_result(&self) -> super::Step {
        if self.page_options().has_overview { super::Step::Opening } else { super::Step::End }
    }

    /// The kind of geometry that it has.
    pub(crate) fn takes(&self) -> Takes {
        if (self.page_options().has_loose_points)(self) { Takes::Points } else { self.tool.takes }
    }

    /// Whether a setting's control would do anything.
    #[cfg(any(feature = "web", test))]
    pub(crate) fn heeds(&self, setting: &Setting) -> bool {
        self.applies(setting) && !(self.page_options().is_idle)(self, setting)
    }
}
