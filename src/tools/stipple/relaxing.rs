//! The steps: the photo, the scattered sites, and the iterations.

use std::cell::OnceCell;

use super::text::{self, line};
use super::{COUNT, ITERATIONS, Rendering, STYLE, examples};
use crate::formats::{Content, SavedPhoto};
use crate::generate::stipple::{self, Dots, Options, Photo};
use crate::geometry::{Bounds, Sink};
use crate::kit::common::{self, PRESET, figure};
use crate::kit::{Frame, Narration, Note, Progress, Scene, Stages, State, Watchable};
use crate::words::{Message, say};

/// About this many of the iterations are steps, so that a long run does not keep them all.
const MAX_ROUNDS: usize = 30;
/// How dark white counts as in a mosaic, whose light parts need cells too.
const PAPER_OF_MOSAIC: f64 = 0.12;

pub struct Relaxing {
    pub photo: Photo,
    /// The size of the photo in its file.
    pub full_size: [usize; 2],
    pub rendering: Rendering,
    /// The number of iterations that were done, and the dots, for each step after the photo.
    pub rounds: Vec<(usize, Dots)>,
    tour: OnceCell<Vec<u32>>,
    stages: Stages,
}

/// Keeps the rounds that are steps.
struct Recorder<'a> {
    rounds: Vec<(usize, Dots)>,
    done: usize,
    iterations: usize,
    progress: Progress<'a>,
}

impl Sink<Dots> for Recorder<'_> {
    fn report(&mut self, dots: impl FnOnce() -> Dots) {
        if self.done.is_multiple_of(self.iterations.div_ceil(MAX_ROUNDS).max(1))
            || self.done == self.iterations
        {
            self.rounds.push((self.done, dots()));
        }
        self.done += 1;
        (self.progress)(self.done as f64 / (self.iterations + 1) as f64);
    }
}

impl Relaxing {
    pub fn of(state: &State, progress: Progress) -> Self {
        let SavedPhoto { size, pixels, full_size } = match state.extras.content() {
            Some(Content::Photo(photo)) => photo,
            _ => examples::named(state.text(PRESET.name())),
        };
        let photo = Photo::new(size, pixels).expect("the reader has checked its size");
        let rendering = state.get(STYLE);
        let paper = if rendering == Rendering::Dots { 0.0 } else { PAPER_OF_MOSAIC };
        let options = Options { count: state.get(COUNT), iterations: state.get(ITERATIONS), paper };
        let mut recorder = Recorder { rounds: Vec::new(), done: 0, iterations: options.iterations, progress };
        stipple::stipple_with(&photo, &options, state.seed(), &mut recorder);
        let mut stages =
            Stages::of([1, 1, recorder.rounds.len() - 1].into_iter().filter(|&length| length > 0));
        stages.flowing = true;
        Self { photo, full_size, rendering, rounds: recorder.rounds, tour: OnceCell::new(), stages }
    }

    pub fn dots(&self) -> &Dots {
        &self.rounds[self.rounds.len() - 1].1
    }

    /// The finished dots' indices, in the order in which a pen should draw them.
    pub fn tour(&self) -> &[u32] {
        self.tour.get_or_init(|| stipple::travelling_order(&self.dots().points))
    }
}

impl Watchable for Relaxing {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, _: Frame) -> Bounds {
        self.photo.bounds()
    }

    fn narrate(&self, frame: Frame) -> Narration {
        let count = self.dots().points.len();
        let done = match self.rendering {
            Rendering::Dots => text::DOTS_DONE,
            Rendering::Mosaic => text::MOSAIC_DONE,
            Rendering::Triangles => text::TRIANGLES_DONE,
        };
        match frame.step {
            0 => say!(text::PHOTO, self.full_size[0], self.full_size[1]).at_line(line::WEIGH),
            _ if count == 0 => say!(text::BLANK).at_line(line::SCATTER),
            step if step == self.stages.last() => Message::new(done, vec![count.into()]).at_line(line::END),
            1 => say!(text::SCATTERED, count).at_line(line::SCATTER),
            step => say!(text::MOVED, self.rounds[step - 1].0).at_line(line::MOVE),
        }
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.picture(frame)
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        let [done, all] =
            [frame.step.saturating_sub(1), self.rounds.len() - 1].map(|round| self.rounds[round].0);
        vec![
            figure(common::SITES, self.dots().points.len()),
            figure(text::ITERATION, say!(common::PART_OF, done, all)),
        ]
    }

    fn warnings(&self) -> Vec<Message> {
        Vec::from_iter(self.dots().points.is_empty().then(|| say!(text::BLANK)))
    }
}
