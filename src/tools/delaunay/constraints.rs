//! A run with constraints, which are edges that the result must have. It is Bowyer–Watson, followed by one
//! more step that inserts them all. It has no exercise.

use std::sync::Arc;

use super::recording::Recording;
use super::text::{self, line};
use crate::formats::{Data, Record};
use crate::geometry::constrained::{self, Constrained};
use crate::geometry::{Bounds, Point, corners};
use crate::kit::common::{self, figure};
use crate::kit::drawing::{DOT_RADIUS, MESH, NAME_SIZE};
use crate::kit::{Error, Exportable, Frame, Narration, Note, Scene, Stages, Watchable};
use crate::scene::{Role, Shape, Style};
use crate::words::{Message, say};

pub struct ConstrainedRecording {
    /// Every step but the last.
    unconstrained: Recording,
    /// The constraints as they were given. The result has them split where they cross or meet a point.
    constraints: Arc<[[u32; 2]]>,
    result: Constrained,
    stages: Stages,
}

impl ConstrainedRecording {
    pub fn after(unconstrained: Recording, constraints: Arc<[[u32; 2]]>) -> Result<Self, Error> {
        let result = constrained::triangulate(&unconstrained.points, &constraints)?;
        let mut stages = unconstrained.stages.clone();
        stages.push(1);
        Ok(Self { unconstrained, constraints, result, stages })
    }

    /// The points that were added where constraints cross.
    fn crossings(&self) -> &[Point] {
        &self.result.points[self.unconstrained.points.len()..]
    }

    fn is_before_constraints(&self, frame: Frame) -> bool {
        frame.step < self.stages.last()
    }

    fn picture_of_result(&self) -> Scene {
        let Constrained { points, triangulation, kept: constraints } = &self.result;
        let mut scene = Scene::default();
        let mesh = Shape::Edges(points[..].into(), triangulation.unsorted_edges().collect());
        scene.add(mesh, MESH).named(common::EDGE);
        let segments = constraints.iter().map(|&edge| corners(points, edge));
        scene.lines(segments, Style::line(Role::Current, 3.5)).named(text::CONSTRAINTS);
        scene.dots(self.unconstrained.points.clone(), Role::Ink, DOT_RADIUS);
        scene.dots(self.crossings(), Role::Accepted, DOT_RADIUS).named(text::CROSSING);
        scene.labels(self.unconstrained.labels.clone(), Role::Ink, NAME_SIZE);
        scene
    }
}

impl Watchable for ConstrainedRecording {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, frame: Frame) -> Bounds {
        self.unconstrained.bounds(frame)
    }

    fn narrate(&self, frame: Frame) -> Narration {
        if self.is_before_constraints(frame) {
            return self.unconstrained.narrate(frame);
        }
        let mut message = say!(text::CONSTRAINED, self.constraints.len());
        if !self.crossings().is_empty() {
            message = message.then(say!(text::SPLIT, self.crossings().len()));
        }
        message.at_line(line::CONSTRAIN)
    }

    fn scene(&self, frame: Frame) -> Scene {
        if !self.is_before_constraints(frame) {
            return self.picture_of_result();
        }
        let mut scene = self.unconstrained.scene(frame);
        let pending = Shape::Edges(self.unconstrained.points.clone(), self.constraints.clone());
        scene.add(pending, Style::line(Role::Current, 2.0).dashed()).named(text::PENDING_CONSTRAINT);
        scene
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        if self.is_before_constraints(frame) {
            return self.unconstrained.notes(frame);
        }
        let triangles = self.result.triangulation.unsorted_triangles().count();
        vec![figure(common::TRIANGLES, triangles), figure(text::CONSTRAINTS, self.result.kept.len())]
    }

    fn warnings(&self) -> Vec<Message> {
        let mut warnings = self.unconstrained.warnings();
        if let Some(&first) = self.crossings().first() {
            warnings.push(say!(text::CROSSED, self.crossings().len(), first));
        }
        warnings
    }
}

impl Exportable for ConstrainedRecording {
    fn result(&self) -> Record {
        let Constrained { points, triangulation, kept: constraints } = &self.result;
        vec![
            ("points", Data::Points(points[..].into())),
            ("triangles", Data::Triangles(triangulation.triangles())),
            ("hull", Data::Indices(triangulation.hull())),
            ("edges", Data::Edges(constraints.clone())),
        ]
    }
}
