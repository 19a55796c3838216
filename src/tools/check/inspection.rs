//! The run. Its first step shows every fault, and each later step shows one.

use super::REQUIRE_DELAUNAY;
use super::text::{self, line};
use crate::formats::Record;
use crate::geometry::check::{self, Fault};
use crate::geometry::{Bounds, Point, sides};
use crate::kit::common::{self, figure};
use crate::kit::drawing::NAME_SIZE;
use crate::kit::faults::Judged;
use crate::kit::{Exportable, Frame, Names, Narration, Note, Scene, Stages, State, Takes, Watchable};
use crate::scene::Role;
use crate::words::say;

/// At most this many faults get a step of their own.
const MAX_FAULT_STEPS: usize = 1_000;
/// The points' labels keep clear of at most this many edges.
const MAX_AVOIDED_EDGES: usize = 2_000;

pub struct Inspection {
    mesh: Judged,
    stages: Stages,
}

impl Inspection {
    pub fn of(state: &State) -> Self {
        let input = state.input();
        let mut faults = check::diagnose(&input.points, &input.triangles, &input.edges);
        if !state.get(REQUIRE_DELAUNAY) {
            faults.retain(|fault| !matches!(fault, Fault::CircleNotEmpty(..)));
        }
        let stages = Stages::of(vec![1; 1 + faults.len().min(MAX_FAULT_STEPS)]);
        let names = Names::of(Takes::Mesh, input.points.len());
        let mesh =
            Judged { points: input.points.to_vec(), triangles: input.triangles.to_vec(), faults, names };
        Self { mesh, stages }
    }
}

/// The line of the code that states the rule which a fault breaks.
fn line_of(fault: Fault) -> usize {
    match fault {
        Fault::NoSuchPoint(_) | Fault::NotCounterClockwise(_) => line::WINDING,
        Fault::Overlap(_) => line::OVERLAP,
        Fault::Gap(_) => line::GAP,
        Fault::Unused(_) => line::UNUSED,
        Fault::CircleNotEmpty(..) => line::CIRCLE,
    }
}

impl Watchable for Inspection {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, frame: Frame) -> Bounds {
        common::bounds_of(&self.mesh.points, frame.state)
    }

    fn narrate(&self, frame: Frame) -> Narration {
        // The first step describes the first fault too.
        let Some(&fault) = self.mesh.faults.get(frame.step.saturating_sub(1)) else {
            let verdict = if frame.state.get(REQUIRE_DELAUNAY) {
                say!(text::DELAUNAY_INDEED)
            } else {
                say!(text::SOUND_INDEED)
            };
            return verdict.at_line(line::PASSED);
        };
        let message = match frame.step {
            0 if self.mesh.triangles.is_empty() => say!(text::NO_TRIANGLES),
            0 => say!(text::FOUND, self.mesh.faults.len(), self.mesh.describe(fault)),
            _ => self.mesh.describe(fault),
        };
        message.at_line(line_of(fault))
    }

    fn scene(&self, frame: Frame) -> Scene {
        let Judged { points, triangles, faults, names } = &self.mesh;
        let marked = if frame.step == 0 { &faults[..] } else { &faults[frame.step - 1..frame.step] };
        let mut scene = Scene::default();
        self.mesh.draw(&mut scene, Point::default(), marked);
        // A faulty triangle may name a point that does not exist.
        let edges: Vec<[u32; 2]> = triangles
            .iter()
            .flat_map(|&triangle| sides(triangle))
            .filter(|edge| edge.iter().all(|&end| (end as usize) < points.len()))
            .take(MAX_AVOIDED_EDGES)
            .collect();
        scene.labels(names.labels(points, &edges), Role::Ink, NAME_SIZE);
        scene
    }

    fn notes(&self, _: Frame) -> Vec<Note> {
        vec![
            figure(common::COUNT_LABEL, self.mesh.points.len()),
            figure(common::TRIANGLES, self.mesh.triangles.len()),
            figure(text::FAULTS, self.mesh.faults.len()),
        ]
    }
}

impl Exportable for Inspection {
    fn result(&self) -> Record {
        vec![("faults", self.mesh.list())]
    }

    fn passed(&self) -> bool {
        self.mesh.faults.is_empty()
    }
}
