//! Released interfaces that the framework no longer uses itself. Each is a thin view of what it does use.

use super::key::Value;
use super::{Abilities, Backdrop, Behaviour, Control, DrawnOnGpu, Error, Exportable, Frame, Narration, Note};
use super::{Progress, Question, Quizzable, Scene, Stages, State, Step, Venue, Watchable};
use crate::formats::{Asset, Format, Record};
use crate::geometry::{Bounds, Point};
use crate::words::Message;
use serde::{Deserialize, Serialize};

/// The algorithm's work on one input, which can be looked at step by step.
pub trait Run {
    /// The steps and how they are grouped.
    fn stages(&self) -> &Stages;
    /// The part of the plane that the picture shows.
    fn bounds(&self, frame: Frame) -> Bounds;
    /// What happens in a step. The log asks this for a hundred steps at a time.
    fn narrate(&self, frame: Frame) -> Narration;
    /// The picture.
    fn scene(&self, frame: Frame) -> Scene;
    /// Figures, tables, plots and buttons to go with the picture.
    fn notes(&self, frame: Frame) -> Vec<Note>;
    /// The tool's own fields of the JSON result.
    fn result(&self) -> Record;
    /// The content of one of the tool's exports other than JSON, SVG and PNG.
    fn asset(&self, _: &State, _: Format) -> Option<Asset> {
        None
    }

    /// What a student can be asked about the run's steps.
    fn questions(&self, _: Frame) -> Vec<Question> {
        Vec::new()
    }

    /// Whether the input has passed, for a tool that judges it.
    fn passed(&self) -> bool {
        true
    }

    /// What the GPU draws behind the scene.
    fn backdrop(&self, _: Frame) -> Option<Backdrop> {
        None
    }

    /// The code that a step's line is in, if it is not the tool's own.
    fn listing(&self, _: Frame) -> Option<&'static str> {
        None
    }

    /// What the user should know about the input.
    fn warnings(&self) -> Vec<Message> {
        Vec::new()
    }
}

/// What `Tool::run` is for a tool of the catalogue.
pub(super) fn run(state: &State, progress: Progress) -> Result<Box<dyn Run>, Error> {
    Ok(Box::new(state.start(progress)?))
}

impl Run for Abilities {
    fn stages(&self) -> &Stages {
        self.watch.stages()
    }

    fn bounds(&self, frame: Frame) -> Bounds {
        self.watch.bounds(frame)
    }

    fn narrate(&self, frame: Frame) -> Narration {
        self.watch.narrate(frame)
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.watch.scene(frame)
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        with_buttons(self.watch.notes(frame), self.watch.controls(frame))
    }

    fn result(&self) -> Record {
        self.export.as_ref().map_or_else(Vec::new, |export| export.result())
    }

    fn asset(&self, state: &State, format: Format) -> Option<Asset> {
        self.export.as_ref()?.asset(state, format)
    }

    fn questions(&self, frame: Frame) -> Vec<Question> {
        self.quiz.as_ref().map_or_else(Vec::new, |quiz| quiz.questions(frame))
    }

    fn passed(&self) -> bool {
        self.export.as_ref().is_none_or(|export| export.passed())
    }

    fn backdrop(&self, frame: Frame) -> Option<Backdrop> {
        self.gpu.as_ref()?.backdrop(frame)
    }

    fn listing(&self, frame: Frame) -> Option<&'static str> {
        self.watch.listing(frame)
    }

    fn warnings(&self) -> Vec<Message> {
        self.watch.warnings()
    }
}

/// The behaviour of a `Tool` that another program has declared.
pub static FOREIGN: Behaviour = Behaviour {
    has_exercises: false,
    exercises: &[],
    group: super::Group::Lessons,
    page_options: super::PageOptions::USUAL,
    home: Venue::Page,
    start: Some(|state, progress| {
        let run = state.tool.run.ok_or_else(|| Error::UnknownTool(state.tool.id.into()))?;
        Ok(Abilities::of(ForeignRun(run(state, progress)?)).exportable().quizzable().drawn_on_gpu().joined())
    }),
    wanted: None,
    for_export: |state| {
        let mut state = state.clone();
        state.reset(&["walk", "pixel", "misses"]);
        if state.text("view") == "tiles" {
            state.set("view", "flat").ok();
        }
        state
    },
    image_size: |state| state.number("size") as usize,
    image_name: |_| "",
    more_exports: &[],
    export_warning: |_, _| None,
};

struct ForeignRun(Box<dyn Run>);

impl Watchable for ForeignRun {
    fn stages(&self) -> &Stages {
        self.0.stages()
    }

    fn bounds(&self, frame: Frame) -> Bounds {
        self.0.bounds(frame)
    }

    fn narrate(&self, frame: Frame) -> Narration {
        self.0.narrate(frame)
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.0.scene(frame)
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        self.0.notes(frame)
    }

    fn listing(&self, frame: Frame) -> Option<&'static str> {
        self.0.listing(frame)
    }

    fn warnings(&self) -> Vec<Message> {
        self.0.warnings()
    }
}

impl Exportable for ForeignRun {
    fn result(&self) -> Record {
        self.0.result()
    }

    fn asset(&self, state: &State, format: Format) -> Option<Asset> {
        self.0.asset(state, format)
    }

    fn passed(&self) -> bool {
        self.0.passed()
    }
}

impl Quizzable for ForeignRun {
    fn questions(&self, frame: Frame) -> Vec<Question> {
        self.0.questions(frame)
    }
}

impl DrawnOnGpu for ForeignRun {
    fn backdrop(&self, frame: Frame) -> Option<Backdrop> {
        self.0.backdrop(frame)
    }
}

/// A button that changes a setting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Button {
    /// Its text.
    pub label: Message,
    /// The setting's name.
    pub setting: String,
    /// The setting's new value.
    pub value: String,
    /// The stage of the new run to play, if any.
    pub watch: Option<usize>,
    /// The keys that press it too, as browsers name them, with spaces between.
    pub keys: String,
    /// More keys of a link, which it sets afterwards.
    pub then: String,
    /// A point, an edge or a triangle on the picture that presses it too.
    pub area: Vec<Point>,
    /// Whether it is down, if it is a toggle.
    pub pressed: Option<bool>,
}

impl Button {
    /// A button with no keys, which plays nothing.
    pub fn new(label: impl Into<Message>, setting: &str, value: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            setting: setting.into(),
            value: value.into(),
            watch: None,
            keys: String::new(),
            then: String::new(),
            area: Vec::new(),
            pressed: None,
        }
    }
}

/// Some notes, and after them a button for each control.
pub(super) fn with_buttons(mut notes: Vec<Note>, controls: Vec<Control>) -> Vec<Note> {
    for Control { label, assignment: [setting, value], step, watch, keys, area, pressed } in controls {
        let then = match step {
            Some(Step::At(step)) => format!("step={step}"),
            Some(Step::End) => "step=end".to_owned(),
            Some(Step::Opening) | None => String::new(),
        };
        notes.push(Note::Button(Button {
            label,
            setting,
            value,
            watch,
            keys: keys.join(" "),
            then,
            area,
            pressed,
        }));
    }
    notes
}

/// Settings by their names. One that the tool does not have is 0, off or empty.
impl State {
    /// The value of a number.
    pub fn number(&self, name: &str) -> f64 {
        Value::read(self.text(name))
    }

    /// The value of a switch.
    pub fn is_on(&self, name: &str) -> bool {
        Value::read(self.text(name))
    }

    /// The value of a point, if it has one.
    pub fn point(&self, name: &str) -> Option<Point> {
        Value::read(self.text(name))
    }

    /// The value of a list.
    pub fn list(&self, name: &str) -> Vec<u32> {
        Value::read(self.text(name))
    }

    /// Whether the page runs this state on its own thread.
    pub fn runs_on_page(&self) -> bool {
        self.tool.run.is_some() && self.suits_the_page()
    }
}
