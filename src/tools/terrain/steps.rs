//! The steps: the heights, the mesh, the shading, one contour, and all of them.

use super::ground::Ground;
use super::probe::Reading;
use super::text::{self, line};
use super::{RAIN, SURVEY};
use crate::geometry::{Bounds, Duplicate};
use crate::kit::common::{self, PRESET, figure};
use crate::kit::{Error, Frame, Narration, Note, Scene, Stages, State, Watchable, orbit};
use crate::scene::Swatch;
use crate::words::{Message, Text, say};

/// What a step shows. Phases compare in the order in which they happen.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Phase {
    Given,
    /// The mesh before the watched insertion at this index.
    Insertion(usize),
    Meshed,
    Shaded,
    OneLevel,
    End,
}

pub struct Steps {
    pub ground: Ground,
    /// One for each step.
    pub phases: Vec<Phase>,
    /// The preset whose data this is, if any.
    pub example: Option<&'static str>,
    stages: Stages,
}

impl Steps {
    pub fn of(state: &State) -> Result<Self, Error> {
        let ground = Ground::of(state)?;
        let insertions = ground.simplifying.as_ref().map_or(0, |simplifying| simplifying.insertions.len());
        let stages = [
            vec![Phase::Given],
            (0..insertions).map(Phase::Insertion).chain([Phase::Meshed]).collect(),
            vec![Phase::Shaded],
            (!ground.contours.is_empty())
                .then_some(Phase::OneLevel)
                .into_iter()
                .chain([Phase::End])
                .collect(),
        ];
        // The user may have moved points, and the readings are still the preset's.
        let has_its_heights = |preset: &&str| {
            let mut example = state.afresh();
            example.set(PRESET.name(), preset).is_ok() && example.given_columns() == state.given_columns()
        };
        let example = [SURVEY, RAIN].into_iter().find(has_its_heights);
        Ok(Self { ground, example, stages: Stages::of(stages.iter().map(Vec::len)), phases: stages.concat() })
    }

    /// Whether a frame is in 3D, which needs triangles.
    pub fn is_solid(&self, frame: Frame) -> bool {
        frame.state.is_solid()
            && self.phases[frame.step] > Phase::Given
            && !self.ground.surface.triangles().is_empty()
    }

    /// The level whose tracing is shown.
    pub fn middle_level(&self) -> Option<f64> {
        self.ground.contours.get(self.ground.contours.len() / 2).map(|contour| contour.height)
    }

    fn conclusion(&self, frame: Frame) -> Narration {
        match Reading::of(self, frame) {
            _ if self.is_solid(frame) => say!(text::IN_SPACE, self.exaggeration()).at_line(line::SHADE),
            Some(reading) => reading.sentence().at_line(line::PROBE),
            None => say!(text::DONE, self.ground.contours.len(), self.ground.interval).at_line(line::CONTOUR),
        }
    }
}

impl Watchable for Steps {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, frame: Frame) -> Bounds {
        if self.is_solid(frame) { orbit::bounds(0.72) } else { self.ground.bounds }
    }

    fn code(&self) -> Option<Text> {
        self.ground.simplifying.as_ref().map(|_| text::GREEDY)
    }

    fn narrate(&self, frame: Frame) -> Narration {
        let Ground { surface, range: [low, high], simplifying, .. } = &self.ground;
        let [vertices, triangles] = [surface.points().len(), surface.triangles().len()];
        match (self.phases[frame.step], simplifying) {
            _ if triangles == 0 => {
                common::why_no_triangles(vertices - Duplicate::among(surface.points()).len())
                    .at_line(line::GIVEN)
            }
            (Phase::Given, Some(simplifying)) => {
                let [columns, rows] = simplifying.grid.size;
                say!(text::GIVEN_GRID, columns, rows, 2 * (columns - 1) * (rows - 1)).at_line(line::GIVEN)
            }
            (Phase::Given, None) => say!(text::GIVEN, vertices, *low, *high).at_line(line::GIVEN),
            (Phase::Insertion(index), Some(simplifying)) => {
                let insertion = &simplifying.insertions[index];
                say!(text::INSERTING, insertion.vertex, insertion.error).at_line(line::INSERT)
            }
            (Phase::Meshed, Some(simplifying)) => {
                say!(text::SIMPLIFIED, vertices, triangles, simplifying.error).at_line(line::TRIANGULATE)
            }
            (Phase::Meshed | Phase::Insertion(_), None) => {
                say!(text::TRIANGULATED, triangles).at_line(line::TRIANGULATE)
            }
            (Phase::Shaded, _) => say!(text::SHADED).at_line(line::SHADE),
            (Phase::OneLevel, _) => {
                say!(text::ONE_LEVEL, self.middle_level().unwrap_or(*low)).at_line(line::CONTOUR)
            }
            (Phase::End, _) => self.conclusion(frame),
        }
    }

    fn scene(&self, frame: Frame) -> Scene {
        if self.is_solid(frame) { self.solid_picture(frame) } else { self.picture(frame) }
    }

    fn legend(&self, frame: Frame) -> Vec<(Swatch, Message)> {
        let is_coloured = self.phases[frame.step] >= Phase::Shaded || self.ground.simplifying.is_some();
        if is_coloured { self.key() } else { Vec::new() }
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        let surface = &self.ground.surface;
        let mut notes = match (self.phases[frame.step], &self.ground.simplifying) {
            (Phase::Insertion(index), Some(simplifying)) => {
                let insertion = &simplifying.insertions[index];
                let errors = Vec::from_iter(simplifying.insertions.iter().map(|insertion| insertion.error));
                vec![
                    figure(text::VERTICES, insertion.vertex),
                    figure(common::TRIANGLES, insertion.triangles.len()),
                    common::plot(text::ERROR, &errors, index),
                ]
            }
            _ => vec![
                figure(text::VERTICES, surface.points().len()),
                figure(common::TRIANGLES, surface.triangles().len()),
            ],
        };
        notes.extend(Reading::of(self, frame).into_iter().flat_map(|reading| reading.notes()));
        notes.extend(self.example.map(|preset| {
            Note::Remark(if preset == RAIN { text::MADE_UP } else { text::SURVEY_CREDIT }.into())
        }));
        notes
    }

    fn warnings(&self) -> Vec<Message> {
        self.ground.warnings.clone()
    }
}
