//! The run. Its first step shows every fault, and each later step shows one.

use super::task::{self, Held};
use super::text::{self, line};
use super::{IS_POLYGON, REQUIRE_DELAUNAY};
use crate::formats::Record;
use crate::geometry::check::Fault;
use crate::geometry::findings::{Finding, findings};
use crate::geometry::{Bounds, Point, corners, sides};
use crate::kit::common::{self, figure};
use crate::kit::drawing::NAME_SIZE;
use crate::kit::faults::Judged;
use crate::kit::{Error, Exportable, Frame, Names, Narration, Note, Scene, Stages, State, Takes, Watchable};
use crate::scene::{Role, Style};
use crate::words::say;

/// At most this many faults get a step of their own.
const MAX_FAULT_STEPS: usize = 1_000;
/// The points' labels keep clear of at most this many edges.
const MAX_AVOIDED_EDGES: usize = 2_000;

pub struct Inspection {
    mesh: Judged,
    /// The sides of the polygon that was set, if one was.
    outline: Option<Vec<[u32; 2]>>,
    stages: Stages,
}

impl Inspection {
    pub fn of(state: &State) -> Result<Self, Error> {
        let input = state.input();
        let Held { points, mut findings, outline } = match state.second(&super::TASK) {
            Some(set) => task::hold(&input, set, state.get(IS_POLYGON) || task::has_rings(set))?,
            None => Held {
                points: input.points.to_vec(),
                findings: findings(&input.points, &input.triangles, &input.edges, None),
                outline: None,
            },
        };
        // Any triangles that fill a polygon are right, as ear clipping's are.
        if !state.get(REQUIRE_DELAUNAY) || outline.is_some() {
            findings.retain(|finding| !matches!(finding, Finding::Fault(Fault::CircleNotEmpty(..))));
        }
        let stages = Stages::of(vec![1; 1 + findings.len().min(MAX_FAULT_STEPS)]);
        let names = Names::of(Takes::Mesh, points.len());
        Ok(Self {
            mesh: Judged { points, triangles: input.triangles.to_vec(), faults: findings, names },
            outline,
            stages,
        })
    }
}

/// The line of the code that states the rule which a fault breaks.
fn line_of(finding: Finding) -> usize {
    match finding {
        Finding::Fault(Fault::NoSuchPoint(_) | Fault::NotCounterClockwise(_)) => line::WINDING,
        Finding::Fault(Fault::Overlap(_)) => line::OVERLAP,
        Finding::Fault(Fault::Gap(_)) | Finding::TJunction(..) | Finding::Outside(_) => line::GAP,
        Finding::Fault(Fault::Unused(_)) | Finding::MissingPoint(_) | Finding::ExtraPoint(_) => line::UNUSED,
        Finding::Fault(Fault::CircleNotEmpty(..)) => line::CIRCLE,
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
            let verdict = if self.outline.is_some() {
                say!(text::FILLS_POLYGON)
            } else if frame.state.get(REQUIRE_DELAUNAY) {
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
        let walls = self.outline.iter().flatten().map(|&side| corners(points, side));
        scene.lines(walls, Style::line(Role::Guide, 5.0).faded(0.5)).named(text::TASK);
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

    fn notes(&self, frame: Frame) -> Vec<Note> {
        let task = frame.state.second(&super::TASK).map(|set| match &self.outline {
            Some(outline) => say!(text::TASK_POLYGON, outline.len()),
            None => say!(text::TASK_POINTS, set.points.len()),
        });
        let mut notes = vec![
            figure(common::COUNT_LABEL, self.mesh.points.len()),
            figure(common::TRIANGLES, self.mesh.triangles.len()),
            figure(text::FAULTS, self.mesh.faults.len()),
        ];
        notes.extend(task.map(|task| figure(text::TASK, task)));
        notes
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
