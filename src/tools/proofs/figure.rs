//! What every figure is made of: steps that each have a sentence, a line of a listing and a drawing.

use std::f64::consts::TAU;

use super::{TILT, TURN};
use crate::formats::{Data, Record};
use crate::geometry::{Bounds, Circle, Point, clip};
use crate::kit::drawing::{DOT_RADIUS, NAME_SIZE, caption};
use crate::kit::{Exportable, Frame, Names, Narration, Note, Scene, Stages, Watchable};
use crate::scene::{Orbit, Raised, Role, Solid, Style, ease};
use crate::words::{Argument, Message, Text, words};

/// Half the side of the square that a solid is shown in, whichever way it is turned.
const SOLID_REACH: f64 = 5.2;
/// An arrow's head, as a part of the figure's size.
const ARROW_HEAD: f64 = 0.03;

words! {
    ON_ONE_LINE = "A, B and C are on one line, so they make no triangle and no circle. Drag one of them off it.",
        "A, B ve C aynı doğru üzerinde; ne üçgen ne çember oluşur. Birini doğrunun dışına sürükleyin.";
}

/// Draws on a scene. The number is how far the step's movement has come, from 0 to 1.
type Drawing = Box<dyn Fn(&mut Scene, Frame, f64)>;

struct Step {
    narration: Narration,
    drawing: Drawing,
    /// Whether the later steps show its drawing too.
    lasts: bool,
    notes: Vec<Note>,
}

pub struct Figure {
    /// Formulas or code, which read the same in every language.
    listing: &'static str,
    pub bounds: Bounds,
    /// They are drawn and named over every step.
    points: Vec<Point>,
    /// The labels keep clear of these.
    pub edges: Vec<[u32; 2]>,
    steps: Vec<Step>,
    stages: Stages,
}

impl Figure {
    pub fn of(points: &[Point], listing: &'static str) -> Self {
        let bounds = Bounds::around(points.iter().copied()).unwrap_or(Bounds::new(
            -SOLID_REACH,
            -SOLID_REACH,
            SOLID_REACH,
            SOLID_REACH,
        ));
        Self {
            listing,
            bounds,
            points: points.to_vec(),
            edges: Vec::new(),
            steps: Vec::new(),
            stages: Stages::default(),
        }
    }

    /// The same figure with one step, which says why the points do not suit it.
    pub fn stuck(mut self, why: impl Into<Message>) -> Self {
        self.show(why.into(), 0, |_, _, _| {});
        self
    }

    /// Adds a step whose drawing goes with the next step.
    pub fn show(
        &mut self,
        message: Message,
        line: usize,
        drawing: impl Fn(&mut Scene, Frame, f64) + 'static,
    ) -> &mut Self {
        self.steps.push(Step {
            narration: message.at_line(line),
            drawing: Box::new(drawing),
            lasts: false,
            notes: Vec::new(),
        });
        self.stages.push(1);
        self
    }

    /// Adds a step whose drawing stays.
    pub fn keep(
        &mut self,
        message: Message,
        line: usize,
        drawing: impl Fn(&mut Scene, Frame, f64) + 'static,
    ) -> &mut Self {
        self.show(message, line, drawing);
        self.latest().lasts = true;
        self
    }

    /// Adds a step in 3D, which turns about a target.
    pub fn show_solid(
        &mut self,
        message: Message,
        line: usize,
        target: Raised,
        build: impl Fn(&mut Solid<Text>, Frame, f64) + 'static,
    ) -> &mut Self {
        self.show(message, line, move |scene, frame, tween| {
            let mut solid = Solid::seen_from(orbit(target, frame));
            build(&mut solid, frame, tween);
            *scene = solid.into_scene(NAME_SIZE);
        })
    }

    /// Gives the latest step something to show beside the picture.
    pub fn with(&mut self, note: Note) -> &mut Self {
        self.latest().notes.push(note);
        self
    }

    /// Makes room for a circle, or for as much of it as leaves the points large enough.
    pub fn include(&mut self, Circle { centre, radius }: Circle) {
        let limit = self.bounds.grown(self.bounds.extent());
        let Bounds { min, max } = Bounds::of_segment(centre, centre).grown(radius);
        self.bounds = self.bounds.including(limit.clamp(min)).including(limit.clamp(max));
    }

    /// The length of an arrow's head.
    pub fn head(&self) -> f64 {
        ARROW_HEAD * self.bounds.extent()
    }

    fn latest(&mut self) -> &mut Step {
        self.steps.last_mut().expect("a step has been added")
    }
}

impl Watchable for Figure {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, _: Frame) -> Bounds {
        self.bounds
    }

    fn narrate(&self, frame: Frame) -> Narration {
        self.steps[frame.step].narration.clone()
    }

    fn scene(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        // Labels that come first get the first choice of room.
        scene.labels(Names::Letters.labels(&self.points, &self.edges), Role::Ink, NAME_SIZE);
        for earlier in self.steps[..frame.step].iter().filter(|step| step.lasts) {
            (earlier.drawing)(&mut scene, frame, 1.0);
        }
        (self.steps[frame.step].drawing)(&mut scene, frame, ease(frame.moment));
        scene.dots(&self.points[..], Role::Ink, DOT_RADIUS);
        scene
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        self.steps[frame.step].notes.clone()
    }

    fn listing(&self, _: Frame) -> Option<&'static str> {
        Some(self.listing)
    }
}

impl Exportable for Figure {
    fn result(&self) -> Record {
        let sentences = self.steps.iter().map(|step| Data::Text(step.narration.message.to_string()));
        vec![("points", Data::Points(self.points[..].into())), ("steps", Data::List(sentences.collect()))]
    }
}

/// The view that the user has turned to.
pub fn orbit(target: Raised, frame: Frame) -> Orbit {
    Orbit { target, turn: frame.state.get(TURN), tilt: frame.state.get(TILT) }
}

/// A number of a sum that is done by hand.
pub fn number(value: f64) -> Argument {
    Argument::Number(value, 4)
}

/// The same, in brackets if it is negative, as a factor or a later term is written.
pub fn factor(value: f64) -> Argument {
    const BRACKETED: Text = Text::new("({0})", "({0})");
    if value < 0.0 { crate::words::say!(BRACKETED, number(value)).into() } else { number(value) }
}

pub fn letter(index: usize) -> String {
    Names::Letters.point(index as u32)
}

/// Green for a positive amount, and red for a negative one.
pub fn sign_role(value: f64) -> Role {
    if value < 0.0 { Role::Rejected } else { Role::Accepted }
}

pub fn arrow(scene: &mut Scene, [from, to]: [Point; 2], head: f64, style: Style) {
    let back = (from - to).unit() * head.min(from.distance(to));
    scene.lines(
        [[from, to], [to, to + back + back.left() * 0.45], [to, to + back - back.left() * 0.45]],
        style,
    );
}

/// Marks a constructed point, and writes beside it.
pub fn mark(scene: &mut Scene, at: Point, role: Role, text: String) {
    scene.dots([at], role, 4.5);
    scene.labels([caption(at, Point::new(1.0, 1.0), 7.0, text)], role, NAME_SIZE - 1.0);
}

/// Writes at a place, as near to it as there is room.
pub fn write_at(scene: &mut Scene, at: Point, role: Role, text: String) {
    scene.labels([caption(at, Point::new(0.0, 1.0), -NAME_SIZE / 2.0, text)], role, NAME_SIZE);
}

/// The part of a box that is to the left of the line from `a` to `b`.
pub fn left_of([a, b]: [Point; 2], bounds: Bounds) -> Vec<Point> {
    clip::ring_by(&bounds.corners(), |p| (p - a).cross(b - a))
}

/// The corners of a regular polygon that stands for a circle.
pub fn round(Circle { centre, radius }: Circle, count: u32) -> Vec<Point> {
    (0..count).map(|k| centre + Point::from_angle(TAU * f64::from(k) / f64::from(count)) * radius).collect()
}

/// The circle through `a` and `b` whose centre is some way along from one place on their bisector to another.
pub fn sliding(a: Point, [from, to]: [Point; 2], part: f64) -> Circle {
    let centre = from.towards(to, part);
    Circle { centre, radius: centre.distance(a) }
}
