//! What a finished run can do. Every run can be watched. Each other ability is a trait of its own, and
//! [`Abilities`] is the one place where they are joined.

use std::rc::Rc;

use super::venue::IS_PAGE;
use super::{Backdrop, Control, Frame, Narration, Note, Question, Scene, Stages, State};
use crate::formats::{Asset, FileKind, Format, Product, Record};
use crate::geometry::{Bounds, Point};
use crate::noise::Finish;
use crate::scene::Swatch;
use crate::words::{Message, Text};

/// The algorithm's work on one input, step by step.
pub trait Watchable {
    /// The steps, and how they are grouped.
    fn stages(&self) -> &Stages;
    /// The part of the plane that the picture shows.
    fn bounds(&self, frame: Frame) -> Bounds;
    /// What happens in a step. The log asks this for a hundred steps at a time, so it must be quick.
    fn narrate(&self, frame: Frame) -> Narration;
    /// The picture.
    fn scene(&self, frame: Frame) -> Scene;
    /// The figures, tables and plots that go with the picture.
    fn notes(&self, frame: Frame) -> Vec<Note>;

    /// Lines of the legend that have numbers or the user's words in them, as no layer's name can.
    fn legend(&self, _: Frame) -> Vec<(Swatch, Message)> {
        Vec::new()
    }

    /// The buttons that a step offers.
    fn controls(&self, _: Frame) -> Vec<Control> {
        Vec::new()
    }

    /// Where a step shows the input's points, if the algorithm has moved them. They are picked up there.
    fn moved_points(&self, _: Frame) -> Option<Vec<Point>> {
        None
    }

    /// The pseudocode of all its steps, if that is not the tool's own.
    fn code(&self) -> Option<Text> {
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

/// A run with a result that can be saved.
pub trait Exportable {
    /// The tool's own fields of the JSON result.
    fn result(&self) -> Record;

    /// The content of a file other than JSON, SVG and PNG. Without one, CSV and GeoJSON are made of the result.
    fn asset(&self, _: &State, _: Format) -> Option<Asset> {
        None
    }

    /// The same, where no [`Asset`] will do. It comes before anything else, even the picture of a step.
    #[cfg_attr(not(feature = "files"), allow(dead_code, reason = "the page writes no files"))]
    fn product(&self, _: &State, _: FileKind) -> Option<Product> {
        None
    }

    /// Whether the input has passed, for a tool that judges it.
    fn passed(&self) -> bool {
        true
    }
}

/// A run whose steps a student can be asked to predict.
pub trait Quizzable {
    fn questions(&self, frame: Frame) -> Vec<Question>;
}

/// A run whose scene lies over a picture that the GPU draws.
pub trait DrawnOnGpu {
    fn backdrop(&self, frame: Frame) -> Option<Backdrop>;

    /// What a texture has beyond its [`Backdrop`].
    fn finish(&self, _: Frame) -> Finish {
        Finish::default()
    }
}

/// A run and what it can do: `Abilities::of(run).exportable().quizzable().joined()`.
#[derive(Clone)]
pub struct Abilities {
    pub(super) watch: Rc<dyn Watchable>,
    pub(super) export: Option<Rc<dyn Exportable>>,
    pub(super) quiz: Option<Rc<dyn Quizzable>>,
    pub(super) gpu: Option<Rc<dyn DrawnOnGpu>>,
}

impl Abilities {
    /// Starts with a run that can only be watched.
    pub fn of<R: Watchable + 'static>(run: R) -> Joining<R> {
        let run = Rc::new(run);
        Joining { abilities: Self { watch: run.clone(), export: None, quiz: None, gpu: None }, run }
    }
}

/// The page leaves exports and exercises to the worker. It never joins them, so its download lacks their code.
pub struct Joining<R> {
    run: Rc<R>,
    abilities: Abilities,
}

impl<R: 'static> Joining<R> {
    pub fn exportable(mut self) -> Self
    where
        R: Exportable,
    {
        if !IS_PAGE {
            self.abilities.export = Some(self.run.clone());
        }
        self
    }

    pub fn quizzable(mut self) -> Self
    where
        R: Quizzable,
    {
        if !IS_PAGE {
            self.abilities.quiz = Some(self.run.clone());
        }
        self
    }

    pub fn drawn_on_gpu(mut self) -> Self
    where
        R: DrawnOnGpu,
    {
        self.abilities.gpu = Some(self.run.clone());
        self
    }

    pub fn joined(self) -> Abilities {
        self.abilities
    }
}
