//! The run: the flawed result beside the right one, first as they are and then with the faults marked.

use super::flawed::{self, Mistakes};
use super::text::{self, line};
use super::{CLOCKWISE, CONTAINMENT, GIANT_TRIANGLE, ORDERED_PAIRS, ROUNDED_CIRCLE};
use crate::formats::{Data, Record};
use crate::geometry::{Bounds, Point, check, delaunay, ear_clipping};
use crate::kit::common::{self, figure};
use crate::kit::drawing::{NAME_SIZE, caption};
use crate::kit::faults::Judged;
use crate::kit::{Error, Exportable, Frame, Names, Narration, Note, Scene, Stages, State, Takes, Watchable};
use crate::scene::{Role, Style};
use crate::words::{Message, Text, say};

/// The gap between the two results, as a fraction of the input's size.
const GAP: f64 = 0.25;
/// The room round them for their titles, in the same measure.
const MARGIN: f64 = 0.08;

pub struct Comparison {
    flawed: Judged,
    right: Judged,
    stages: Stages,
}

impl Comparison {
    pub fn of(state: &State) -> Result<Self, Error> {
        let points = state.input().points;
        let names = Names::of(Takes::Points, points.len());
        let unchecked = |points, triangles| Judged { points, triangles, faults: Vec::new(), names };
        let stages = Stages::of([1, 1]);
        if state.get(CLOCKWISE) {
            let filled = ear_clipping::triangulate(&points, &[])?;
            let flawed = unchecked(points.to_vec(), flawed::clip_ears(&points));
            return Ok(Self { flawed, right: unchecked(filled.points, filled.triangles), stages });
        }
        let mistakes = Mistakes {
            giant_triangle: state.get(GIANT_TRIANGLE),
            rounded_circle: state.get(ROUNDED_CIRCLE),
            containment: state.get(CONTAINMENT),
            ordered_pairs: state.get(ORDERED_PAIRS),
        };
        let triangles = flawed::bowyer_watson(&points, mistakes);
        let faults = check::diagnose(&points, &triangles, &[]);
        let faults = faults.into_iter().map(Into::into).collect();
        let flawed = Judged { points: points.to_vec(), triangles, faults, names };
        let right = unchecked(points.to_vec(), delaunay::triangulate(&points).triangles());
        Ok(Self { flawed, right, stages })
    }

    /// The box round the points, and how far the right result is moved to lie beside it.
    fn layout(&self, state: &State) -> (Bounds, Point) {
        let bounds = common::bounds_of(&self.flawed.points, state);
        (bounds, Point::new(bounds.size().x + GAP * bounds.extent(), 0.0))
    }
}

/// What a mistake does, and the line of the code that it gets wrong. Of several, only one is explained.
fn explanation(state: &State) -> Option<(Text, usize)> {
    if state.get(CLOCKWISE) {
        Some((text::WHY_CLOCKWISE, line::WINDING))
    } else if state.get(ORDERED_PAIRS) {
        Some((text::WHY_ORDERED, line::RIM))
    } else if state.get(CONTAINMENT) {
        Some((text::WHY_CONTAINMENT, line::BAD))
    } else if state.get(ROUNDED_CIRCLE) {
        Some((text::WHY_ROUNDED, line::BAD))
    } else if state.get(GIANT_TRIANGLE) {
        Some((text::WHY_GIANT, line::START))
    } else {
        None
    }
}

impl Watchable for Comparison {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, frame: Frame) -> Bounds {
        let (bounds, shift) = self.layout(frame.state);
        bounds.including(bounds.max + shift).grown(MARGIN * bounds.extent())
    }

    fn narrate(&self, frame: Frame) -> Narration {
        let Some((why, code_line)) = explanation(frame.state) else {
            return say!(text::NONE).at_line(line::FAN);
        };
        let flawed_count = self.flawed.triangles.len();
        let right_count = self.right.triangles.len();
        let message = if frame.step == 0 {
            say!(text::COUNTS, flawed_count, right_count)
        } else if flawed_count == right_count && self.flawed.faults.is_empty() {
            say!(text::LUCKY)
        } else {
            Message::from(why)
        };
        message.at_line(code_line)
    }

    fn scene(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        let (bounds, beside) = self.layout(frame.state);
        let panels = [(&self.flawed, Point::default(), text::FLAWED), (&self.right, beside, text::RIGHT)];
        for (judged, shift, title) in panels {
            let ring: Vec<Point> = self.flawed.points.iter().map(|&point| point + shift).collect();
            scene.rings(frame.state.get(CLOCKWISE).then_some(ring), Style::line(Role::Ink, 3.0));
            judged.draw(&mut scene, shift, if frame.step > 0 { &judged.faults } else { &[] });
            let top = Point::new(bounds.centre().x, bounds.max.y) + shift;
            scene.labels(
                [caption(top, Point::new(0.0, 1.0), 22.0, frame.write(title))],
                Role::Ink,
                NAME_SIZE,
            );
        }
        scene
    }

    fn notes(&self, _: Frame) -> Vec<Note> {
        vec![
            figure(text::FLAWED, say!(text::TRIANGLES, self.flawed.triangles.len())),
            figure(text::RIGHT, say!(text::TRIANGLES, self.right.triangles.len())),
        ]
    }
}

impl Exportable for Comparison {
    fn result(&self) -> Record {
        vec![
            ("points", Data::Points(self.right.points[..].into())),
            ("triangles", Data::Triangles(self.flawed.triangles.clone())),
            ("faults", self.flawed.list()),
            ("right", Data::Triangles(self.right.triangles.clone())),
        ]
    }
}
