//! The tests and flips, after any that the user has made, and the words for them.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;
use std::sync::Arc;

use super::text::{self, line};
use crate::formats::{Data, Record};
use crate::geometry::flips::{Flipper, Stuck, Test};
use crate::geometry::predicates::in_circle;
use crate::geometry::{
    Bounds, Circle, Ignore, Point, Triangle, Triangulation, Watch, corners, smallest_angle,
};
use crate::tools::common::{self, DETAILED_POINTS, DETAILED_STEPS, figure};
use crate::tools::practice::Question;
use crate::tools::{Look, Names, Narration, Note, Run, Scene, Stages, State, Takes};
use crate::words::{Argument, Message, say};

/// With no more points than this, every angle and centre is labelled.
pub const FEW: usize = 5;

#[derive(Clone, Copy)]
pub enum Place {
    Start,
    Tested(Test),
    /// The edge of this quad is flipped.
    Flipped([u32; 4]),
    End,
}

/// The edge that the user tapped last, and the test of the one that took its place.
pub type Attempt = ([u32; 2], Result<Test, Stuck>);

pub struct Recording {
    pub points: Arc<[Point]>,
    pub names: Names,
    pub attempt: Option<Attempt>,
    pub tests: Vec<Test>,
    start: Flipper,
    result: Rc<Triangulation>,
    flips: usize,
    /// The smallest angle before any flip and after each.
    angles: Vec<f64>,
    stages: Stages,
    recent: RefCell<Option<(usize, Rc<Triangulation>)>>,
}

/// The two triangles of a quad.
pub fn halves([a, b, c, d]: [u32; 4]) -> [Triangle; 2] {
    [[a, b, c], [b, a, d]]
}

/// The same four corners with the other diagonal.
pub fn turned([a, b, c, d]: [u32; 4]) -> [u32; 4] {
    [d, c, a, b]
}

impl Recording {
    pub fn of(state: &State) -> Self {
        let points = state.input().points;
        let (mut start, mut attempt) = (Flipper::poor(&points), None);
        // Each of the user's flips may cost a whole run, which only a small input can afford.
        for &[done, a, b] in
            state.list("flips").as_chunks().0.iter().filter(|_| points.len() <= DETAILED_POINTS)
        {
            start.improve(done as usize, &mut Ignore);
            attempt =
                Some(([a, b], start.flip([a, b]).and_then(|new| start.test(new).ok_or(Stuck::NoSuchEdge))));
        }
        let (mut end, mut tests, mut flips) = (start.clone(), Vec::new(), 0);
        let mut watch = Watch(|test: Test| {
            flips += usize::from(test.illegal);
            tests.extend((tests.len() <= DETAILED_STEPS).then_some(test));
        });
        end.improve(usize::MAX, &mut watch);
        let mut stages = Stages::of(
            [1].into_iter().chain(tests.iter().map(|test| 1 + usize::from(test.illegal))).chain([1]),
        );
        if points.len() > DETAILED_POINTS || stages.steps() > DETAILED_STEPS {
            (tests, stages) = (Vec::new(), Stages::summary());
        }
        Self {
            names: Names::of(Takes::Points, points.len()),
            angles: smallest_angles(&points, &start.triangulation(), &tests),
            attempt: attempt.filter(|attempt| attempt.1 != Err(Stuck::NoSuchEdge)),
            result: Rc::new(end.triangulation()),
            recent: RefCell::default(),
            points,
            tests,
            start,
            flips,
            stages,
        }
    }

    pub fn place(&self, step: usize) -> Place {
        let (stage, offset) = self.stages.locate(step);
        match stage.checked_sub(1).map(|index| self.tests.get(index)) {
            None => Place::Start,
            Some(Some(&test)) if offset == 0 => Place::Tested(test),
            Some(Some(test)) => Place::Flipped(test.quad),
            Some(None) => Place::End,
        }
    }

    /// How many flips the algorithm has made by the end of a step. Each takes a step beyond its stage's first.
    pub fn flips_by(&self, step: usize) -> usize {
        if step == self.stages.last() { self.flips } else { step - self.stages.locate(step).0 }
    }

    pub fn mesh_after(&self, flips: usize) -> Rc<Triangulation> {
        if flips == self.flips {
            return self.result.clone();
        }
        let replay = || {
            let mut flipper = self.start.clone();
            for &Test { quad: [a, b, ..], .. } in self.tests.iter().filter(|test| test.illegal).take(flips) {
                flipper.flip([a, b]).ok();
            }
            (flips, Rc::new(flipper.triangulation()))
        };
        let mut recent = self.recent.borrow_mut();
        recent.take_if(|recent| recent.0 != flips);
        recent.get_or_insert_with(replay).1.clone()
    }

    fn angle_of(&self, triangles: impl IntoIterator<Item = Triangle>) -> Option<Argument> {
        let angles = triangles.into_iter().map(|triangle| smallest_angle(corners(&self.points, triangle)));
        angles.reduce(f64::min).map(Argument::Degrees)
    }

    fn verdict(&self, Test { quad, illegal }: Test) -> Message {
        let ([a, b, c, d], names) = (corners(&self.points, quad), self.names);
        let (edge, triangle, far) =
            (names.sorted([quad[0], quad[1]]), names.sorted(halves(quad)[0]), names.point(quad[3]));
        let circle = Circle::through([a, b, c]);
        let [distance, radius] = Argument::apart(d.distance(circle.centre), circle.radius);
        match (in_circle(a, b, c, d) == 0.0, illegal) {
            (true, true) => say!(text::TIE_FLIPS, edge, triangle, far),
            (true, false) => say!(text::TIE_STAYS, edge, triangle, far),
            (false, true) => say!(text::ILLEGAL, edge, triangle, far, distance, radius),
            (false, false) => say!(text::LEGAL, edge, triangle, far, distance, radius),
        }
    }

    fn opening(&self) -> Option<Message> {
        let angle = self.angle_of(self.start.triangulation().unsorted_triangles())?;
        Some(match self.attempt {
            None if self.stages.summary => common::too_large_for_steps(),
            None => say!(text::START, angle),
            Some((edge, Ok(test))) => {
                say!(text::YOU_FLIPPED, self.names.sorted(edge)).then(self.verdict(test))
            }
            Some((edge, Err(Stuck::NotConvex(_)))) => say!(text::NOT_CONVEX, self.names.sorted(edge)),
            Some((edge, Err(_))) => say!(text::ON_HULL, self.names.sorted(edge)),
        })
    }
}

fn smallest_angles(points: &[Point], start: &Triangulation, tests: &[Test]) -> Vec<f64> {
    // The bits of numbers that are not negative sort as the numbers do.
    let key = |triangle| {
        Reverse(smallest_angle(corners(points, crate::geometry::lowest_first(triangle))).to_bits())
    };
    let mut made: BinaryHeap<_> = start.unsorted_triangles().map(key).collect();
    let mut gone = BinaryHeap::new();
    let least = |made: &BinaryHeap<Reverse<u64>>| made.peek().map(|key| f64::from_bits(key.0));
    let mut angles = Vec::from_iter(least(&made));
    for test in tests.iter().filter(|test| test.illegal) {
        for (new, old) in halves(turned(test.quad)).into_iter().zip(halves(test.quad)) {
            made.push(key(new));
            gone.push(key(old));
        }
        while !gone.is_empty() && gone.peek() == made.peek() {
            gone.pop();
            made.pop();
        }
        angles.extend(least(&made));
    }
    angles
}

impl Run for Recording {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, look: Look) -> Bounds {
        let tight = common::bounds_of(&self.points, look.state);
        let triangles =
            self.tests.iter().filter(|_| self.points.len() <= FEW).flat_map(|test| halves(test.quad));
        let centres = triangles.map(|triangle| Circle::through(corners(&self.points, triangle)).centre);
        centres
            .filter(|&centre| tight.grown(tight.extent() / 2.0).contains(centre))
            .fold(tight, Bounds::including)
    }

    fn narrate(&self, look: Look) -> Narration {
        let told = match self.place(look.step) {
            Place::Start => self.opening().map(|message| message.at_line(line::START)),
            Place::Tested(test) => Some(self.verdict(test).at_line(line::TEST)),
            Place::Flipped(quad) => {
                self.angle_of(halves(quad)).zip(self.angle_of(halves(turned(quad)))).map(|(before, after)| {
                    let [old, new] =
                        [[quad[0], quad[1]], [quad[2], quad[3]]].map(|edge| self.names.sorted(edge));
                    say!(text::FLIPPED, old, new, before, after).at_line(line::FLIP)
                })
            }
            Place::End => self
                .angle_of(self.result.unsorted_triangles())
                .map(|angle| say!(text::DONE, self.flips, angle).at_line(line::END)),
        };
        told.unwrap_or_else(|| {
            common::why_no_triangles(self.points.len() - self.result.duplicates().len()).at_line(line::END)
        })
    }

    fn scene(&self, look: Look) -> Scene {
        self.picture(look)
    }

    fn notes(&self, look: Look) -> Vec<Note> {
        let flips = self.flips_by(look.step);
        let mut notes = vec![figure(text::FLIPS, say!(common::PART_OF, flips, self.flips))];
        let angle = self.angle_of(self.mesh_after(flips).unsorted_triangles());
        notes.extend(angle.map(|angle| figure(common::SMALLEST_ANGLE, angle)));
        notes.extend((self.angles.len() > 1).then(|| common::plot(text::ANGLE_PLOT, &self.angles, flips)));
        notes
    }

    fn questions(&self, look: Look) -> Vec<Question> {
        self.ask(look)
    }

    fn result(&self) -> Record {
        vec![
            ("points", Data::Points(self.points.clone())),
            ("triangles", Data::Triangles(self.result.triangles())),
        ]
    }

    fn warnings(&self) -> Vec<Message> {
        common::warn_of_repeats(self.result.duplicates(), &self.points)
    }
}
