//! The run: the algorithm's events, with a stage for each bridge and each ear.

use crate::formats::{Data, Input, Record};
use crate::geometry::ear_clipping::{self, Event, Verdict};
use crate::geometry::polygon::Filled;
use crate::geometry::{Bounds, Triangle, Watch};
use crate::kit::common::{self, DETAILED_STEPS};
use crate::kit::{
    Error, Exportable, Frame, Names, Narration, Note, Scene, Stages, State, Watchable, polygons,
};
use crate::scene::Label;
use crate::words::Message;

pub struct Recording {
    pub input: Input,
    /// The result. Its triangles are in the order in which they were cut.
    pub filled: Filled,
    pub labels: Vec<Label>,
    /// One for each step between the first and the last.
    pub events: Vec<Event>,
    pub stages: Stages,
    warnings: Vec<Message>,
}

fn is_cut(event: &Event) -> bool {
    matches!(event, Event::Tested(_, Verdict::Ear | Verdict::Last))
}

fn ends_stage(event: &Event) -> bool {
    is_cut(event) || matches!(event, Event::Bridged(_))
}

pub fn vertex_name(vertex: u32) -> String {
    Names::Numbers.point(vertex)
}

impl Recording {
    pub fn of(state: &State) -> Result<Self, Error> {
        let input = state.input();
        let mut events: Vec<Event> = Vec::new();
        let mut watch = Watch(|event: Event| {
            if events.len() <= DETAILED_STEPS {
                events.push(event);
            }
        });
        let mut filled = ear_clipping::triangulate_with(&input.points, &input.ring_starts, &mut watch)?;

        let lengths = events.split_inclusive(ends_stage).map(<[_]>::len);
        let mut stages = Stages::of([1].into_iter().chain(lengths).chain([1]));
        if events.is_empty() || stages.steps() > DETAILED_STEPS {
            events = Vec::new();
            stages = Stages::summary();
        }
        let labels = Names::Numbers.labels(&input.points, &polygons::edges(&filled));
        let warnings = polygons::judge(&mut filled, state)?;
        Ok(Self { input, filled, labels, events, stages, warnings })
    }

    /// What happens in a step. The first and the last step have no event.
    pub fn event(&self, step: usize) -> Option<Event> {
        self.events.get(step.checked_sub(1)?).copied()
    }

    /// The triangles that have been cut by the end of a step.
    pub fn cut_by(&self, step: usize) -> &[Triangle] {
        let all = &self.filled.triangles;
        if step == self.stages.last() {
            all
        } else {
            &all[..self.events.iter().take(step).filter(|event| is_cut(event)).count()]
        }
    }

    pub fn vertex_count(&self) -> usize {
        self.filled.rings.iter().map(Vec::len).sum()
    }
}

impl Watchable for Recording {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, frame: Frame) -> Bounds {
        common::bounds_of(&self.input.points, frame.state)
    }

    fn narrate(&self, frame: Frame) -> Narration {
        self.narration(frame.step)
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.picture(frame)
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        let mut notes = self.figures(frame.step);
        if frame.step > 0 && !self.events.is_empty() {
            notes.push(self.trace(frame.step));
        }
        notes
    }

    fn warnings(&self) -> Vec<Message> {
        self.warnings.clone()
    }
}

impl Exportable for Recording {
    fn result(&self) -> Record {
        let mesh = [
            ("points", Data::Points(self.filled.points[..].into())),
            ("triangles", Data::Triangles(self.filled.triangles.clone())),
        ];
        mesh.into_iter().chain(polygons::ring_sizes(&self.input)).collect()
    }
}
