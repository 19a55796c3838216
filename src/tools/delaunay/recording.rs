//! The run: a stage for each point's insertion, between the input and the result.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::insertion::{Insertion, Phase, is_finite, record};
use super::{SHOW_INFINITE, text};
use crate::formats::{Data, Record};
use crate::geometry::delaunay::{Event, triangulate, triangulate_with};
use crate::geometry::predicates::in_circle;
use crate::geometry::{Bounds, Order, Point, Triangulation, Watch, corners, smallest_angle};
use crate::kit::common::{self, DETAILED_POINTS, DETAILED_STEPS, figure};
use crate::kit::{
    Exportable, Frame, Names, Narration, Note, Progress, Scene, Stages, State, Takes, Watchable,
};
use crate::scene::Label;
use crate::words::{Argument, Message, say};

/// The stage that a step belongs to.
pub enum Stage<'a> {
    Start,
    Inserting(&'a Insertion, Phase),
    End,
}

/// The triangulation of the first `point_count` points.
pub struct Snapshot {
    point_count: usize,
    pub triangulation: Triangulation,
    pub edges: Arc<[[u32; 2]]>,
    pub triangle_count: usize,
    pub smallest_angle: Option<f64>,
}

impl Snapshot {
    fn new(points: &[Point], triangulation: Triangulation) -> Self {
        let angles =
            triangulation.unsorted_triangles().map(|triangle| smallest_angle(corners(points, triangle)));
        Self {
            point_count: points.len(),
            edges: triangulation.unsorted_edges().collect(),
            triangle_count: triangulation.unsorted_triangles().count(),
            smallest_angle: angles.reduce(f64::min),
            triangulation,
        }
    }
}

pub struct Recording {
    pub points: Arc<[Point]>,
    pub names: Names,
    pub labels: Vec<Label>,
    pub result: Rc<Snapshot>,
    /// Whether a circle of the result passes through a fourth point.
    pub has_ties: bool,
    /// One for each point, or none if the run is too large for single steps.
    pub insertions: Vec<Insertion>,
    pub stages: Stages,
    /// The snapshot that was built last. Most steps of an insertion ask for the same one.
    cached_snapshot: RefCell<Rc<Snapshot>>,
}

impl Recording {
    pub fn of(state: &State, progress: Progress) -> Self {
        let points = state.input().points;
        let detailed = points.len() <= DETAILED_POINTS;
        let mut insertions: Vec<Insertion> = Vec::new();
        let mut bad_count = 0;
        let mut tick = common::counter(points.len(), progress);
        let mut watch = Watch(|event: Event| {
            bad_count += usize::from(matches!(event, Event::Bad(_)));
            // Each bad triangle takes a step, so past the limit the events would only be thrown away.
            if detailed && bad_count <= DETAILED_STEPS {
                record(&mut insertions, event);
            } else if matches!(event, Event::Arrived(_)) {
                tick();
            }
        });
        let order = if detailed { Order::Input } else { Order::Spatial };
        let triangulation = triangulate_with(&points, order, &mut watch);

        let mut stages =
            Stages::of([1].into_iter().chain(insertions.iter().map(Insertion::steps)).chain([1]));
        if !detailed || stages.steps() > DETAILED_STEPS {
            insertions = Vec::new();
            stages = Stages::summary();
        }
        let names = Names::of(Takes::Points, points.len());
        let result = Rc::new(Snapshot::new(&points, triangulation));
        let has_ties = result.triangulation.quads().any(|quad| {
            let [a, b, c, d] = corners(&points, quad);
            in_circle(a, b, c, d) == 0.0
        });
        Self {
            labels: names.labels(&points, &result.edges),
            has_ties,
            cached_snapshot: RefCell::new(result.clone()),
            points,
            names,
            result,
            insertions,
            stages,
        }
    }

    pub fn stage(&self, step: usize) -> Stage<'_> {
        let (stage, offset) = self.stages.locate(step);
        if stage == 0 {
            return Stage::Start;
        }
        match self.insertions.get(stage - 1) {
            Some(insertion) => Stage::Inserting(insertion, insertion.phase(offset)),
            None => Stage::End,
        }
    }

    /// The mesh that a step of an insertion shows. The new point is part of it only in the last step.
    pub fn snapshot_at(&self, insertion: &Insertion, phase: Phase) -> Rc<Snapshot> {
        let is_inserted = phase == Phase::Fan || insertion.tests.is_empty();
        self.snapshot(insertion.point as usize + usize::from(is_inserted))
    }

    /// The mesh once `count` points are in. The order of insertion does not change it, so it is rebuilt in the
    /// fast order. That takes a millisecond or two, and saves storing a mesh for each point.
    fn snapshot(&self, count: usize) -> Rc<Snapshot> {
        if count == self.points.len() {
            return self.result.clone();
        }
        if self.cached_snapshot.borrow().point_count != count {
            let points = &self.points[..count];
            self.cached_snapshot.replace(Rc::new(Snapshot::new(points, triangulate(points))));
        }
        self.cached_snapshot.borrow().clone()
    }
}

impl Watchable for Recording {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, frame: Frame) -> Bounds {
        common::bounds_of(&self.points, frame.state)
    }

    fn narrate(&self, frame: Frame) -> Narration {
        self.narration(frame.step)
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.picture(frame)
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        let total = self.points.len();
        let (arrived, snapshot, bad_count) = match self.stage(frame.step) {
            Stage::Start => (0, None, 0),
            Stage::Inserting(insertion, phase) => {
                let bad_count = insertion.bad_at(phase).filter(is_finite).count();
                (insertion.point as usize + 1, Some(self.snapshot_at(insertion, phase)), bad_count)
            }
            Stage::End => (total, Some(self.result.clone()), 0),
        };
        let mut notes = vec![
            figure(common::POINT, say!(common::PART_OF, arrived, total)),
            figure(common::TRIANGLES, snapshot.as_ref().map_or(0, |snapshot| snapshot.triangle_count)),
        ];
        if let Some(angle) = snapshot.and_then(|snapshot| snapshot.smallest_angle) {
            notes.push(figure(common::SMALLEST_ANGLE, Argument::Degrees(angle)));
        }
        if bad_count > 0 {
            notes.push(figure(text::BAD_COUNT, bad_count));
        }
        if frame.state.get(SHOW_INFINITE) {
            notes.push(Note::Remark(say!(text::INFINITE_REMARK)));
        }
        notes
    }

    fn warnings(&self) -> Vec<Message> {
        common::warn_of_duplicates(self.result.triangulation.duplicates(), &self.points)
    }
}

impl Exportable for Recording {
    fn result(&self) -> Record {
        let triangulation = &self.result.triangulation;
        vec![
            ("points", Data::Points(self.points.clone())),
            ("triangles", Data::Triangles(triangulation.triangles())),
            ("hull", Data::Indices(triangulation.hull())),
        ]
    }
}
