//! A tool's folder gives a [`Declaration`], and one line of the catalogue makes an [`Entry`] of it.
//!
//! An entry has two halves: the released [`Tool`], which can take no new field, and a [`Behaviour`] with all the rest,
//! the [`PageOptions`] among it.

use super::exercise::Generator;
use super::{
    Abilities, Action, Change, Error, PageOptions, Progress, Setting, State, Takes, Timeline, Tool, Venue,
};
use super::{common, editing, released};
use crate::formats::{FileKind, Format, Wanted};
use crate::words::{Message, Text};

/// Runs a tool's algorithm.
pub type Start = fn(&State, Progress) -> Result<Abilities, Error>;

/// What a tool is. Its folder fills in what differs from [`Declaration::new`].
#[derive(Clone, Copy)]
pub struct Declaration {
    /// Its name in links and on the command line.
    pub id: &'static str,
    pub title: Text,
    /// One sentence for the front page and for `--help`.
    pub summary: Text,
    /// Its pseudocode, with a line for each value of [`Narration::line`](super::Narration::line).
    pub code: Text,
    pub run: Start,
    /// Its geometry.
    pub takes: Takes,
    /// What a file is fitted to, if `takes` does not say enough.
    pub wanted: Option<Wanted>,
    pub settings: &'static [Setting],
    /// The settings, as in a link, of its picture on the front page. A tool that the page cannot run has pictures
    /// in `public/cards/` instead.
    pub showcase: &'static str,
    pub timeline: Timeline,
    /// Whether a run of a single step is played by the setting [`TIME`](common::TIME).
    pub clock: bool,
    /// Whether it offers other seeds as thumbnails.
    pub browse: bool,
    /// Roughly how much work a run is, in points triangulated.
    pub cost: fn(&State) -> f64,
    /// What an action on the picture does, if anything.
    pub act: fn(&State, &Action) -> Option<Change>,
    /// What an image of a GPU tool shows: the state on screen, less any aids to learning.
    pub for_export: fn(&State) -> State,
    /// The side of such an image, in pixels.
    pub image_size: fn(&State) -> usize,
    /// What follows the tool's id in the name of a saved PNG, if anything does.
    pub image_name: fn(&State) -> &'static str,
    /// The files that it saves beside those of the catalogue, which have a [`Format`] each.
    pub more_exports: &'static [(FileKind, Text)],
    /// What the user should know of a file that is being saved.
    pub export_warning: fn(&State, FileKind) -> Option<Message>,
    pub page_options: PageOptions,
    /// One for each of [`KINDS`](super::exercise::KINDS), or none.
    pub exercises: &'static [Generator],
}

impl Declaration {
    /// A tool that takes points, opens on its first step, and can be edited in the usual way.
    pub const fn new(id: &'static str, title: Text, summary: Text, code: Text, run: Start) -> Self {
        Self {
            id,
            title,
            summary,
            code,
            run,
            takes: Takes::Points,
            wanted: None,
            settings: &[],
            showcase: "",
            timeline: Timeline::FromStart,
            clock: false,
            browse: false,
            cost: common::cost_of_points,
            act: editing::act,
            for_export: State::clone,
            image_size: |_| 0,
            image_name: |_| "",
            more_exports: &[],
            export_warning: |_, _| None,
            page_options: PageOptions::USUAL,
            exercises: &[],
        }
    }

    /// As much as a menu needs.
    const fn only_named(self) -> Self {
        let page_options = PageOptions { best: self.page_options.best, ..PageOptions::USUAL };
        Self { page_options, ..Self::new(self.id, self.title, self.summary, self.summary, self.run) }
    }
}

/// What the course has for a tool beside its cards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Course {
    Cards,
    Labs,
    /// Listings are the algorithm in JavaScript and Python, in `public/listings/`.
    ListingsAndLabs,
}

/// The heading that a tool is under, on the front page and in the menu.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Lessons,
    Generators,
    OnTheGpu,
}

/// A tool in the catalogue.
pub struct Entry {
    /// The part that is public, and that can no longer grow.
    pub tool: Tool,
    pub behaviour: Behaviour,
}

/// All else that the framework knows of a tool.
#[allow(dead_code, reason = "the page, the GPU module and the command line each read only some of it")]
pub struct Behaviour {
    pub group: Group,
    pub home: Venue,
    /// A wasm module has none for a tool that another module runs.
    pub start: Option<Start>,
    pub wanted: Option<Wanted>,
    pub for_export: fn(&State) -> State,
    pub image_size: fn(&State) -> usize,
    pub image_name: fn(&State) -> &'static str,
    pub more_exports: &'static [(FileKind, Text)],
    pub export_warning: fn(&State, FileKind) -> Option<Message>,
    pub page_options: PageOptions,
    pub has_exercises: bool,
    /// Of the wasm modules, only the studio holds their code.
    pub exercises: &'static [Generator],
}

impl State {
    /// The files that its tool saves, the usual one first, each with a line on what it is for.
    #[allow(dead_code, reason = "only the page and the command line offer files")]
    pub(crate) fn exports(&self) -> impl Iterator<Item = (FileKind, Text)> + use<> {
        let plain = self.tool.exports.iter().map(|&(format, about)| (format.into(), about));
        let animation = (!self.tool.gpu).then_some((FileKind::GIF, common::ABOUT_GIF));
        plain.chain(self.behaviour().more_exports.iter().copied()).chain(animation)
    }
}

impl Entry {
    /// `exports` are the files that it saves, the usual one first, each with a line on what it is for.
    pub const fn new(
        group: Group,
        tool: Declaration,
        home: Venue,
        exports: &'static [(Format, Text)],
        course: Course,
    ) -> Self {
        let (tool, exports) = match home {
            Venue::Gpu if !super::HAS_GPU_TOOLS => (tool.only_named(), &[] as &[_]),
            _ => (tool, exports),
        };
        let Declaration {
            id,
            title,
            summary,
            code,
            takes,
            settings,
            showcase,
            timeline,
            clock,
            browse,
            cost,
            act,
            ..
        } = tool;
        let Declaration {
            run,
            wanted,
            for_export,
            image_size,
            image_name,
            more_exports,
            export_warning,
            page_options,
            exercises,
            ..
        } = tool;
        let is_here = home.is_in_this_build();
        // The worker sends it with each report.
        let code = if !is_here && matches!(home, Venue::Worker) { summary } else { code };
        Self {
            tool: Tool {
                id,
                title,
                summary,
                code,
                takes,
                settings,
                showcase,
                timeline,
                clock,
                browse,
                cost,
                act,
                exports,
                listings: matches!(course, Course::ListingsAndLabs),
                labs: matches!(course, Course::Labs | Course::ListingsAndLabs),
                gpu: matches!(home, Venue::Gpu),
                run: if is_here { Some(released::run) } else { None },
            },
            behaviour: Behaviour {
                group,
                home,
                start: if is_here { Some(run) } else { None },
                wanted,
                for_export,
                image_size,
                image_name,
                more_exports,
                export_warning,
                page_options,
                has_exercises: !exercises.is_empty(),
                exercises: if cfg!(all(target_arch = "wasm32", not(feature = "studio"))) {
                    &[]
                } else {
                    exercises
                },
            },
        }
    }
}

/// A state's behaviour follows from its tool, so it adds nothing to a comparison or to a dump.
impl PartialEq for Behaviour {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::fmt::Debug for Behaviour {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.home.fmt(f)
    }
}

impl State {
    /// What a file is fitted to for this tool.
    #[cfg(any(feature = "cli", feature = "browser", test))]
    pub(crate) fn wanted(&self) -> Wanted {
        self.behaviour().wanted.unwrap_or(match self.tool.takes {
            Takes::Points => Wanted::Points,
            Takes::Polygon | Takes::OptionalPolygon => Wanted::Polygon,
            Takes::Mesh | Takes::Nothing => Wanted::Anything,
        })
    }

    /// Runs the tool.
    pub(super) fn start(&self, progress: Progress) -> Result<Abilities, Error> {
        let start = self.behaviour().start.ok_or_else(|| Error::UnknownTool(self.tool.id.into()))?;
        start(self, progress)
    }
}
