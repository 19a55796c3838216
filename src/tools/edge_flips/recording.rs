//! The run: the algorithm's tests and flips, starting from the mesh that the user's own flips have left.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;
use std::sync::Arc;

use super::{USER_FLIPS, text};
use crate::formats::{Data, Record};
use crate::geometry::flips::{Flipper, Stuck, Test};
use crate::geometry::{Bounds, Circle, Point, Triangle, Triangulation, Watch};
use crate::geometry::{corners, lowest_first, smallest_angle};
use crate::kit::common::{self, DETAILED_POINTS, DETAILED_STEPS, figure};
use crate::kit::{Exportable, Frame, Names, Narration, Note, Scene, Stages, State, Takes, Watchable};
use crate::words::{Argument, Message, say};

/// With no more points than this, every angle and every circumcentre is labelled.
const MAX_ANNOTATED_POINTS: usize = 5;

/// What a step shows.
#[derive(Clone, Copy)]
pub enum Phase {
    Start,
    Tested(Test),
    /// The diagonal of this quad is flipped.
    Flipped([u32; 4]),
    End,
}

/// The user's attempt to flip an edge.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub edge: [u32; 2],
    /// The test of the edge that took its place, or why it could not be flipped.
    pub outcome: Result<Test, Stuck>,
}

/// What has happened before the run's first step.
#[derive(Default)]
pub struct History {
    /// The user's flips and the algorithm's together.
    pub flips: usize,
    pub own_flips: usize,
    /// There is none if it names no edge of the mesh.
    pub last_attempt: Option<Attempt>,
}

pub struct Recording {
    pub points: Arc<[Point]>,
    pub names: Names,
    pub history: History,
    /// One for each stage between the first and the last.
    pub tests: Vec<Test>,
    pub start: Flipper,
    pub result: Rc<Triangulation>,
    pub flip_count: usize,
    pub stages: Stages,
    /// The smallest angle before any flip and after each.
    angles: Vec<f64>,
    /// The mesh that was replayed last, with its number of flips. Every frame of a step asks for the same one.
    cached_mesh: RefCell<Option<(usize, Rc<Triangulation>)>>,
}

/// The two triangles of a quad, which is given as in [`Test::quad`].
pub fn halves([a, b, c, d]: [u32; 4]) -> [Triangle; 2] {
    [[a, b, c], [b, a, d]]
}

/// The same four corners with the other diagonal.
pub fn flipped([a, b, c, d]: [u32; 4]) -> [u32; 4] {
    [d, c, a, b]
}

impl Recording {
    pub fn of(state: &State) -> Self {
        let points = state.input().points;
        let detailed = points.len() <= DETAILED_POINTS;
        let mut start = Flipper::poor(&points);
        // Each of the user's flips may cost a whole run, which only a small input can afford.
        let user_flips = if detailed { state.get(USER_FLIPS) } else { Vec::new() };
        let history = replay_user_flips(&mut start, &user_flips);

        let mut tests: Vec<Test> = Vec::new();
        let mut flip_count = 0;
        let mut watch = Watch(|test: Test| {
            flip_count += usize::from(test.illegal);
            if tests.len() <= DETAILED_STEPS {
                tests.push(test);
            }
        });
        let mut end = start.clone();
        end.improve(usize::MAX, &mut watch);

        // A test takes one step, and its flip a second.
        let lengths = tests.iter().map(|test| 1 + usize::from(test.illegal));
        let mut stages = Stages::of([1].into_iter().chain(lengths).chain([1]));
        if !detailed || stages.steps() > DETAILED_STEPS {
            tests = Vec::new();
            stages = Stages::summary();
        }
        Self {
            names: Names::of(Takes::Points, points.len()),
            angles: smallest_angles(&points, &start.triangulation(), &tests),
            result: Rc::new(end.triangulation()),
            cached_mesh: RefCell::default(),
            points,
            history,
            tests,
            start,
            flip_count,
            stages,
        }
    }

    pub fn phase(&self, step: usize) -> Phase {
        let (stage, offset) = self.stages.locate(step);
        if stage == 0 {
            return Phase::Start;
        }
        match self.tests.get(stage - 1) {
            Some(&test) if offset == 0 => Phase::Tested(test),
            Some(test) => Phase::Flipped(test.quad),
            None => Phase::End,
        }
    }

    /// How many flips the algorithm has made by the end of a step.
    pub fn flips_by(&self, step: usize) -> usize {
        if step == self.stages.last() {
            return self.flip_count;
        }
        // Every step either begins a stage or is a flip.
        let (stage, _) = self.stages.locate(step);
        step - stage
    }

    pub fn mesh_after(&self, flips: usize) -> Rc<Triangulation> {
        if flips == self.flip_count {
            return self.result.clone();
        }
        let mut cached = self.cached_mesh.borrow_mut();
        if let Some((cached_flips, mesh)) = &*cached
            && *cached_flips == flips
        {
            return mesh.clone();
        }
        let mut flipper = self.start.clone();
        for &Test { quad: [a, b, ..], .. } in self.tests.iter().filter(|test| test.illegal).take(flips) {
            flipper.flip([a, b]).ok();
        }
        let mesh = Rc::new(flipper.triangulation());
        *cached = Some((flips, mesh.clone()));
        mesh
    }

    /// Whether the input is small enough to label every angle and circumcentre.
    pub fn is_annotated(&self) -> bool {
        self.points.len() <= MAX_ANNOTATED_POINTS
    }

    pub fn circumcircle(&self, triangle: Triangle) -> Circle {
        Circle::through(corners(&self.points, triangle))
    }

    pub fn smallest_angle_of(&self, triangles: impl IntoIterator<Item = Triangle>) -> Option<Argument> {
        let angles = triangles.into_iter().map(|triangle| smallest_angle(corners(&self.points, triangle)));
        angles.reduce(f64::min).map(Argument::Degrees)
    }
}

/// Makes the flips that [`USER_FLIPS`] lists.
pub fn replay_user_flips(mesh: &mut Flipper, list: &[u32]) -> History {
    let mut history = History::default();
    let (flips, _) = list.as_chunks::<3>();
    for &[flips_before, from, to] in flips {
        mesh.improve(
            flips_before as usize,
            &mut Watch(|test: Test| history.flips += usize::from(test.illegal)),
        );
        let edge = [from, to];
        let outcome = mesh.flip(edge).and_then(|new| mesh.test(new).ok_or(Stuck::NoSuchEdge));
        history.flips += usize::from(outcome.is_ok());
        history.own_flips += usize::from(outcome.is_ok());
        history.last_attempt = (outcome != Err(Stuck::NoSuchEdge)).then_some(Attempt { edge, outcome });
    }
    history
}

/// The mesh's smallest angle before any flip and after each.
///
/// A heap holds the smallest angle of every triangle made so far. A heap cannot remove from its middle, so the
/// angles of removed triangles wait in a second heap until they come to the top of the first.
fn smallest_angles(points: &[Point], start: &Triangulation, tests: &[Test]) -> Vec<f64> {
    // The bits of non-negative numbers sort as the numbers do. A fixed first corner gives a triangle the same
    // bits when it is removed as when it was made.
    let key = |triangle: Triangle| Reverse(smallest_angle(corners(points, lowest_first(triangle))).to_bits());
    let least = |made: &BinaryHeap<Reverse<u64>>| made.peek().map(|key| f64::from_bits(key.0));
    let mut made: BinaryHeap<_> = start.unsorted_triangles().map(key).collect();
    let mut removed = BinaryHeap::new();
    let mut angles = Vec::from_iter(least(&made));
    for test in tests.iter().filter(|test| test.illegal) {
        for (new, old) in halves(flipped(test.quad)).into_iter().zip(halves(test.quad)) {
            made.push(key(new));
            removed.push(key(old));
        }
        while !removed.is_empty() && removed.peek() == made.peek() {
            removed.pop();
            made.pop();
        }
        angles.extend(least(&made));
    }
    angles
}

impl Watchable for Recording {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, frame: Frame) -> Bounds {
        let tight = common::bounds_of(&self.points, frame.state);
        if !self.is_annotated() {
            return tight;
        }
        // The labelled circumcentres should be in view, unless that would make the mesh too small.
        let limit = tight.grown(tight.extent() / 2.0);
        let triangles = self.tests.iter().flat_map(|test| halves(test.quad));
        let centres = triangles.map(|triangle| self.circumcircle(triangle).centre);
        centres.filter(|&centre| limit.contains(centre)).fold(tight, Bounds::including)
    }

    fn narrate(&self, frame: Frame) -> Narration {
        self.narration(frame.step)
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.picture(frame)
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        let flips = self.flips_by(frame.step);
        let History { flips: earlier, own_flips, .. } = self.history;
        let mut notes =
            vec![figure(text::FLIPS, say!(common::PART_OF, earlier + flips, earlier + self.flip_count))];
        notes.extend((own_flips > 0).then(|| figure(text::OWN_FLIPS, own_flips)));
        let mesh = self.mesh_after(flips);
        if let Some(angle) = self.smallest_angle_of(mesh.unsorted_triangles()) {
            notes.push(figure(common::SMALLEST_ANGLE, angle));
        }
        if self.angles.len() > 1 {
            notes.push(common::plot(text::ANGLE_PLOT, &self.angles, flips));
        }
        notes
    }

    fn warnings(&self) -> Vec<Message> {
        common::warn_of_duplicates(self.result.duplicates(), &self.points)
    }
}

impl Exportable for Recording {
    fn result(&self) -> Record {
        vec![
            ("points", Data::Points(self.points.clone())),
            ("triangles", Data::Triangles(self.result.triangles())),
        ]
    }
}
