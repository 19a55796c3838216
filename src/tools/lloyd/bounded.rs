//! The run inside a boundary. Each iteration is one step.

use std::sync::Arc;

use super::text::{self, line};
use super::{ITERATIONS, SHOW_TRAILS};
use crate::formats::Record;
use crate::generate::districts::Boundary;
use crate::geometry::voronoi::Metric;
use crate::geometry::{Bounds, Duplicate, Moments, Point};
use crate::kit::common::{self, DETAILED_POINTS, figure};
use crate::kit::districts::{self, Division};
use crate::kit::drawing::{self, DOT_RADIUS};
use crate::kit::{
    Error, Exportable, Frame, Narration, Note, Progress, Scene, Stages, State, Watchable, cells,
};
use crate::scene::{Role, Style, TINTS, ease};
use crate::words::{Argument, Message, say, words};

words! {
    START = "{0} {0|site shares|sites share} the boundary. Each will move to the centroid of its own part of it.",
        "{0} merkez sınır alanını paylaşıyor. Her biri, alanda kendisine düşen kısmın ağırlık merkezine taşınacak.";
}

pub struct Bounded {
    boundary: Boundary,
    /// The sites at each step. A large run keeps only the first and the last.
    rounds: Vec<Arc<[Point]>>,
    /// The energy before each iteration, and after the last.
    energies: Vec<f64>,
    result: Division,
    tints: Vec<usize>,
    stages: Stages,
    warnings: Vec<Message>,
}

impl Bounded {
    pub fn of(
        state: &State,
        boundary: Boundary,
        mut warnings: Vec<Message>,
        progress: Progress,
    ) -> Result<Self, Error> {
        let given = districts::sites_in(&boundary, state);
        warnings.extend(common::warn_of_duplicates(&Duplicate::among(&given), &given));
        warnings.extend(districts::warn_of_outsiders(&given, &boundary));
        let iterations = state.get(ITERATIONS);
        let energy = |division: &Division| {
            let cells =
                division.sites.iter().enumerate().map(|(site, &at)| Moments::of(division.cell(site), at));
            cells.map(|cell| cell.energy).sum::<f64>() / boundary.region().area()
        };
        let mut result = Division::new(given.clone(), &[], &boundary, Metric::Euclidean)?;
        let mut energies = vec![energy(&result)];
        let mut rounds = vec![given];
        for done in 1..=iterations {
            let sites: Arc<[Point]> = result.districts.centroids(&result.sites, &boundary).into();
            rounds.extend((sites.len() <= DETAILED_POINTS || done == iterations).then(|| sites.clone()));
            result = Division::new(sites, &[], &boundary, Metric::Euclidean)?;
            energies.push(energy(&result));
            progress(done as f64 / iterations as f64);
        }
        let stages = Stages::of(rounds.iter().map(|_| 1));
        Ok(Self {
            tints: drawing::distinct_tints(&result.neighbours()),
            boundary,
            rounds,
            energies,
            result,
            stages,
            warnings,
        })
    }

    /// How many iterations are complete at a step.
    fn done_by(&self, step: usize) -> usize {
        if step == self.stages.last() { self.energies.len() - 1 } else { step }
    }

    fn moves(&self, step: usize) -> impl Iterator<Item = [Point; 2]> {
        self.rounds[step.saturating_sub(1)]
            .iter()
            .zip(self.rounds[step].iter())
            .map(|(&from, &to)| [from, to])
    }
}

impl Watchable for Bounded {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, _: Frame) -> Bounds {
        self.rounds[0].iter().copied().fold(self.boundary.region().bounds(), Bounds::including)
    }

    fn narrate(&self, frame: Frame) -> Narration {
        match frame.step {
            _ if self.rounds[0].is_empty() => say!(cells::NO_SITES).at_line(line::START),
            0 => say!(START, self.rounds[0].len()).at_line(line::START),
            step => {
                let [before, after] = [step - 1, step].map(|step| self.energies[self.done_by(step)]);
                let [from, to] = Argument::apart(before, after);
                if after < before { say!(text::MOVED, from, to) } else { say!(text::AT_REST, after) }
                    .at_line(line::MOVE)
            }
        }
    }

    fn scene(&self, frame: Frame) -> Scene {
        let is_small = self.rounds[0].len() <= DETAILED_POINTS;
        let is_moving = is_small && frame.moment < 1.0;
        let glided =
            || self.moves(frame.step).map(|[from, to]| from.towards(to, ease(frame.moment))).collect();
        let sites: Arc<[Point]> = if is_moving { glided() } else { self.rounds[frame.step].clone() };
        let earlier = (sites != self.result.sites)
            .then(|| Division::new(sites.clone(), &[], &self.boundary, Metric::Euclidean).ok())
            .flatten();
        let division = earlier.as_ref().unwrap_or(&self.result);
        let mut scene = Scene::default();
        division.fill(&mut scene, &Vec::from_iter((0..TINTS).map(Role::tint)), |site| self.tints[site]);
        division.draw_borders(&mut scene, Role::Ink);
        districts::draw_boundary(&mut scene, &self.boundary);
        if frame.state.get(SHOW_TRAILS) && is_small {
            let trails = (1..frame.step + usize::from(!is_moving)).flat_map(|step| self.moves(step));
            scene.lines(trails, Style::line(Role::Rejected, 1.8)).named(text::TRAIL);
        }
        scene.dots(sites, Role::Ink, DOT_RADIUS).named(common::SITE);
        scene
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        let done = self.done_by(frame.step);
        vec![
            figure(text::ITERATION, say!(common::PART_OF, done, self.energies.len() - 1)),
            figure(text::ENERGY, self.energies[done]),
            common::plot(text::ENERGY, &self.energies, done),
        ]
    }

    fn moved_points(&self, frame: Frame) -> Option<Vec<Point>> {
        (self.rounds[0].len() <= DETAILED_POINTS).then(|| self.rounds[frame.step].to_vec())
    }

    fn warnings(&self) -> Vec<Message> {
        self.warnings.clone()
    }
}

impl Exportable for Bounded {
    fn result(&self) -> Record {
        self.result.record(&self.boundary)
    }
}
