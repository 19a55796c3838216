//! What a run is asked, and what it answers with: frames, stages, narration and notes.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Button, State};
use crate::words::{Argument, Language, Message, Text};

/// A picture whose layers are named for the legend.
pub type Scene = crate::scene::Scene<Text>;

/// Told now and then what part of a run is done, from 0 to 1.
pub type Progress<'a> = &'a mut dyn FnMut(f64);

/// A GPU and its canvas.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    /// The backend and the adapter.
    pub adapter: String,
    /// The canvas's width and height.
    pub pixels: [u32; 2],
}

/// One moment of a run, as it is to be shown.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    /// The settings, of which those that change only the picture may differ from the run's.
    pub state: &'a State,
    /// The step.
    pub step: usize,
    /// How far the step's tween has come, from 0 to 1.
    pub moment: f64,
    /// The language of any text in the picture.
    pub language: Language,
    /// What the GPU draws on.
    pub screen: &'a Screen,
}

impl Frame<'_> {
    /// A number or a phrase, written for the picture.
    pub(crate) fn write(&self, value: impl Into<Argument>) -> String {
        value.into().to_text(self.language)
    }
}

/// The steps of a run, grouped in stages such as one point or one iteration.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stages {
    ends: Vec<usize>,
    /// Whether the run was too large for detailed steps, and so opens on its result.
    pub summary: bool,
    /// Whether each step's movement fills its time, so that playing never rests.
    pub flowing: bool,
    /// The step that the run opens on, if the tool's timeline does not decide.
    pub opening: Option<usize>,
}

impl Stages {
    /// The last step.
    pub fn last(&self) -> usize {
        self.steps().saturating_sub(1)
    }

    /// Stages of these numbers of steps.
    pub fn of(lengths: impl IntoIterator<Item = usize>) -> Self {
        let mut stages = Self::default();
        lengths.into_iter().for_each(|length| stages.push(length));
        stages
    }

    /// The two steps of a large run: the input and the result.
    pub fn summary() -> Self {
        Self { summary: true, ..Self::of([1, 1]) }
    }

    /// Adds a stage.
    pub fn push(&mut self, length: usize) {
        self.ends.push(self.steps() + length);
    }

    /// The number of steps.
    pub fn steps(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }

    /// The number of stages.
    pub fn count(&self) -> usize {
        self.ends.len()
    }

    /// The stage of a step, and the step's place in it.
    pub fn locate(&self, step: usize) -> (usize, usize) {
        let stage = self.ends.partition_point(|&end| end <= step);
        (stage, step - self.range(stage).start)
    }

    /// The steps of a stage, or of the last if there are fewer stages.
    pub fn range(&self, stage: usize) -> Range<usize> {
        match self.ends[..self.ends.len().min(stage.saturating_add(1))] {
            [.., start, end] => start..end,
            _ => 0..self.ends.first().copied().unwrap_or(0),
        }
    }
}

/// One step in words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Narration {
    /// A sentence with the step's real numbers.
    pub message: Message,
    /// The line of the tool's code that is at work, from 0.
    pub line: usize,
}

impl Message {
    /// This sentence as the narration of a line of code.
    pub(crate) fn at_line(self, line: usize) -> Narration {
        Narration { message: self, line }
    }
}

/// Something shown beside the picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Note {
    /// A name and a value, shown with the picture.
    Figure(Message, Message),
    /// A sentence, shown with the picture.
    Remark(Message),
    /// A table.
    Table {
        /// The headings.
        head: Vec<Message>,
        /// The rows.
        rows: Vec<Vec<Message>>,
        /// The row that the step is about.
        active: Option<usize>,
    },
    /// A line chart.
    Plot {
        /// Its title.
        title: Message,
        /// The values over the whole run.
        values: Vec<f64>,
        /// The place of the value that the step has reached.
        at: usize,
    },
    /// In an exercise, how many answers were right and how many were given.
    Score([usize; 2]),
    /// A button on the picture.
    Button(Button),
}
