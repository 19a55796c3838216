//! The algorithm's events, grouped into one turn for each point.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use crate::formats::{Data, Record};
use crate::geometry::delaunay::{Event, triangulate, triangulate_with};
use crate::geometry::predicates::in_circle;
use crate::geometry::{
    Bounds, INFINITY, Order, Point, Triangle, Triangulation, Watch, corners, smallest_angle,
};
use crate::scene::Label;
use crate::tools::common::{self, DETAILED_POINTS, DETAILED_STEPS};
use crate::tools::practice::Question;
use crate::tools::{Look, Names, Narration, Note, Progress, Run, Scene, Stages, State, Takes};
use crate::words::Message;

/// What happened when one point arrived.
#[derive(Default)]
pub struct Turn {
    pub point: u32,
    pub repeats: Option<u32>,
    /// The triangles tested, and whether each was bad. Open triangles that stay are left out.
    pub tests: Vec<(Triangle, bool)>,
    pub fan: Vec<Triangle>,
}

impl Turn {
    /// The bad triangles among the first `count` tests.
    pub fn bad(&self, count: usize) -> impl Iterator<Item = Triangle> + Clone {
        self.tests.iter().take(count).filter(|test| test.1).map(|test| test.0)
    }

    fn steps(&self) -> usize {
        if self.tests.is_empty() { 1 } else { self.tests.len() + 4 }
    }
}

/// One step of a turn.
#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Arrival,
    Test(usize),
    Count,
    Cavity,
    Fan,
}

pub enum Place<'a> {
    Start,
    Turn(&'a Turn, Phase),
    End,
}

/// The triangulation of the first points.
pub struct Snapshot {
    count: usize,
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
            count: points.len(),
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
    pub turns: Vec<Turn>,
    stages: Stages,
    recent: RefCell<Rc<Snapshot>>,
}

impl Recording {
    pub fn of(state: &State, progress: Progress) -> Self {
        let points = state.input().points;
        let detailed = points.len() <= DETAILED_POINTS;
        let mut turns = Vec::new();
        let (mut tick, mut tests) = (common::counter(points.len(), progress), 0);
        let mut watch = Watch(|event| {
            tests += usize::from(matches!(event, Event::Bad(_)));
            match event {
                _ if detailed && tests <= DETAILED_STEPS => record(&mut turns, event),
                Event::Arrived(_) => tick(),
                _ => {}
            }
        });
        let triangulation =
            triangulate_with(&points, if detailed { Order::Input } else { Order::Spatial }, &mut watch);

        let mut stages = Stages::of([1].into_iter().chain(turns.iter().map(Turn::steps)).chain([1]));
        if !detailed || stages.steps() > DETAILED_STEPS {
            (turns, stages) = (Vec::new(), Stages::summary());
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
            recent: RefCell::new(result.clone()),
            points,
            names,
            result,
            turns,
            stages,
        }
    }

    pub fn place(&self, step: usize) -> Place<'_> {
        let (stage, offset) = self.stages.locate(step);
        let Some(turn) = stage.checked_sub(1).and_then(|index| self.turns.get(index)) else {
            return if stage == 0 { Place::Start } else { Place::End };
        };
        let phase = match offset.checked_sub(turn.tests.len()) {
            _ if offset == 0 => Phase::Arrival,
            None | Some(0) => Phase::Test(offset - 1),
            Some(1) => Phase::Count,
            Some(2) => Phase::Cavity,
            Some(_) => Phase::Fan,
        };
        Place::Turn(turn, phase)
    }

    /// The mesh once `count` points are in. The order of insertion does not change it, so it is rebuilt
    /// in the fast order, which takes a millisecond or two, and needs no keyframes.
    pub fn snapshot(&self, count: usize) -> Rc<Snapshot> {
        if count == self.points.len() {
            return self.result.clone();
        }
        if self.recent.borrow().count != count {
            let points = &self.points[..count];
            self.recent.replace(Rc::new(Snapshot::new(points, triangulate(points))));
        }
        self.recent.borrow().clone()
    }

    /// The mesh that a step of a turn shows.
    pub fn snapshot_at(&self, turn: &Turn, phase: Phase) -> Rc<Snapshot> {
        self.snapshot(turn.point as usize + usize::from(phase == Phase::Fan || turn.tests.is_empty()))
    }
}

fn record(turns: &mut Vec<Turn>, event: Event) {
    if let Event::Arrived(point) = event {
        turns.push(Turn { point, ..Turn::default() });
    }
    let Some(turn) = turns.last_mut() else { return };
    match event {
        Event::Repeats(first) => turn.repeats = Some(first),
        Event::Bad(triangle) => turn.tests.push((triangle, true)),
        Event::Good(triangle) if !triangle.contains(&INFINITY) => {
            // A triangle that touches the cavity on two sides is tested twice, and shown once.
            let again = turn.tests.iter().any(|test| triangle.iter().all(|corner| test.0.contains(corner)));
            turn.tests.extend((!again).then_some((triangle, false)));
        }
        Event::Made(triangle) => turn.fan.push(triangle),
        _ => {}
    }
}

/// The hull edge of a triangle that reaches to infinity, with the outside on its left.
pub fn hull_edge(triangle: Triangle) -> Option<[u32; 2]> {
    match triangle {
        [a, b, INFINITY] | [b, INFINITY, a] | [INFINITY, a, b] => Some([a, b]),
        _ => None,
    }
}

impl Run for Recording {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, look: Look) -> Bounds {
        common::bounds_of(&self.points, look.state)
    }

    fn narrate(&self, look: Look) -> Narration {
        self.narration(look.step)
    }

    fn scene(&self, look: Look) -> Scene {
        self.picture(look)
    }

    fn notes(&self, look: Look) -> Vec<Note> {
        self.figures(look)
    }

    fn questions(&self, look: Look) -> Vec<Question> {
        self.ask(look)
    }

    fn result(&self) -> Record {
        let triangulation = &self.result.triangulation;
        vec![
            ("points", Data::Points(self.points.clone())),
            ("triangles", Data::Triangles(triangulation.triangles())),
            ("hull", Data::Indices(triangulation.hull())),
        ]
    }

    fn warnings(&self) -> Vec<Message> {
        common::warn_of_repeats(self.result.triangulation.duplicates(), &self.points)
    }
}
