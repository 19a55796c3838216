//! The run. Each iteration is two steps: the centroids are found, and the sites glide to them.

use std::sync::Arc;

use super::text::{self, line};
use super::{ITERATIONS, MAX_ITERATIONS, SHOW_TRAILS, max_sites};
use crate::formats::Record;
use crate::geometry::lloyd::{self, Round};
use crate::geometry::voronoi::{self, Metric};
use crate::geometry::{Bounds, Duplicate, Point, Watch};
use crate::kit::cells::{self, Cells};
use crate::kit::common::{self, DETAILED_POINTS, figure};
use crate::kit::drawing::DOT_RADIUS;
use crate::kit::{Control, Exportable, Frame, Narration, Note, Progress, Scene, Stages, State, Watchable};
use crate::scene::{Role, Style, ease};
use crate::words::{Argument, Message, say};

/// A fall in energy by a smaller fraction than this is only rounding.
const ENERGY_TOLERANCE: f64 = 1e-13;
/// A fall in the closest distance by a smaller fraction than this is not worth a mention.
const DISTANCE_TOLERANCE: f64 = 1e-6;
/// More moved sites than this are not sent to the page with each picture, and cannot be picked up where they are.
const MAX_REPORTED_SITES: usize = 50_000;

pub struct Recording {
    given: Arc<[Point]>,
    /// One before each iteration and one after the last. A large run keeps only their figures, not their sites.
    rounds: Vec<Round>,
    result: Cells,
    stages: Stages,
}

impl Recording {
    pub fn of(state: &State, progress: Progress) -> Self {
        let given = state.input().points;
        let bounds = state.bounds();
        let iterations = state.get(ITERATIONS);
        let detailed = given.len() <= DETAILED_POINTS;
        let mut rounds: Vec<Round> = Vec::new();
        let mut watch = Watch(|round: Round| {
            rounds.push(if detailed { round } else { Round { sites: Vec::new(), ..round } });
            progress(rounds.len() as f64 / (iterations + 1) as f64);
        });
        let (sites, diagram) = lloyd::relax(&given, bounds, iterations, &mut watch);
        let stages =
            if detailed { Stages::of([1].into_iter().chain(vec![2; iterations])) } else { Stages::summary() };
        Self { result: Cells::new(sites.into(), bounds, diagram), given, rounds, stages }
    }

    fn iterations(&self) -> usize {
        self.rounds.len() - 1
    }

    /// How many iterations are complete at a step.
    fn done_by(&self, step: usize) -> usize {
        if step == self.stages.last() { self.iterations() } else { step / 2 }
    }

    fn shows_centroids(&self, step: usize) -> bool {
        step % 2 == 1 && !self.stages.summary
    }

    /// Where each site is in a round, and where it is in the next.
    fn moves(&self, round: usize) -> impl Iterator<Item = [Point; 2]> {
        self.rounds[round].sites.iter().zip(&self.rounds[round + 1].sites).map(|(&from, &to)| [from, to])
    }

    /// What the latest iteration achieved, or in a large run what all of them did.
    fn describe_move(&self, done: usize) -> Message {
        let before = &self.rounds[if self.stages.summary { 0 } else { done - 1 }];
        let after = &self.rounds[done];
        let message = if after.energy < before.energy * (1.0 - ENERGY_TOLERANCE) {
            let [from, to] = Argument::apart(before.energy, after.energy);
            say!(text::MOVED, from, to)
        } else {
            say!(text::AT_REST, after.energy)
        };
        let came_closer = after.closest < before.closest.map(|closest| closest * (1.0 - DISTANCE_TOLERANCE));
        if came_closer { message.then(say!(text::CLOSER)) } else { message }
    }

    /// Where the sites are drawn. `tween` runs from 0 to 1 during the step.
    fn sites_at(&self, step: usize, tween: f64) -> Arc<[Point]> {
        let done = self.done_by(step);
        if done == 0 {
            self.given.clone()
        } else if self.stages.summary {
            self.result.sites.clone()
        } else if tween < 1.0 && !self.shows_centroids(step) {
            self.moves(done - 1).map(|[from, to]| from.towards(to, tween)).collect()
        } else {
            self.rounds[done].sites[..].into()
        }
    }

    fn cells_of(&self, sites: Arc<[Point]>) -> Cells {
        let diagram = voronoi::diagram(&sites, self.result.bounds, Metric::Euclidean);
        // Every round uses the last round's tints, or cells would flicker as their neighbours change.
        Cells { tints: self.result.tints.clone(), ..Cells::new(sites, self.result.bounds, diagram) }
    }

    /// Draws each site's path from its start to where it is drawn now.
    fn draw_trails(&self, scene: &mut Scene, done: usize, sites: &[Point]) {
        let earlier = (0..done - 1).flat_map(|round| self.moves(round));
        let latest = self.rounds[done - 1].sites.iter().zip(sites).map(|(&from, &to)| [from, to]);
        scene.lines(earlier.chain(latest), Style::line(Role::Rejected, 1.8)).named(text::TRAIL);
        scene.dots(self.given.clone(), Role::Rejected, 3.2).named(text::ORIGIN);
    }

    /// Marks the centroids, which are the next round's sites, and joins each site to its own.
    fn draw_centroids(&self, scene: &mut Scene, done: usize, tween: f64) {
        let lines = self.moves(done).map(|[from, to]| [from, from.towards(to, tween)]);
        scene.lines(lines, Style::line(Role::Accepted, 1.8));
        scene.crosses(&self.rounds[done + 1].sites[..], Role::Accepted, 5.0).named(text::CENTROID);
    }
}

impl Watchable for Recording {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, _: Frame) -> Bounds {
        self.given.iter().copied().fold(self.result.bounds, Bounds::including)
    }

    fn narrate(&self, frame: Frame) -> Narration {
        let done = self.done_by(frame.step);
        if self.given.is_empty() {
            say!(cells::NO_SITES).at_line(line::START)
        } else if frame.step == 0 && self.stages.summary {
            common::too_large_for_steps().at_line(line::START)
        } else if self.shows_centroids(frame.step) {
            let furthest = self.moves(done).map(|[from, to]| from.distance(to)).fold(0.0, f64::max);
            say!(text::CENTROIDS, done + 1, furthest).at_line(line::CENTROID)
        } else if done == 0 {
            say!(text::START, self.given.len(), 100.0 * self.rounds[0].spread).at_line(line::START)
        } else {
            self.describe_move(done).at_line(line::MOVE)
        }
    }

    fn scene(&self, frame: Frame) -> Scene {
        let done = self.done_by(frame.step);
        let tween = ease(frame.moment);
        let sites = self.sites_at(frame.step, tween);
        let mut scene = Scene::default();
        if sites == self.result.sites {
            self.result.draw(&mut scene);
        } else {
            self.cells_of(sites.clone()).draw(&mut scene);
        }
        if frame.state.get(SHOW_TRAILS) && done > 0 && !self.stages.summary {
            self.draw_trails(&mut scene, done, &sites);
        }
        if self.shows_centroids(frame.step) {
            self.draw_centroids(&mut scene, done, tween);
        }
        scene.dots(sites, Role::Ink, DOT_RADIUS).named(common::SITE);
        scene
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        let done = self.done_by(frame.step);
        let round = &self.rounds[done];
        let mut notes = vec![
            figure(text::ITERATION, say!(common::PART_OF, done, self.iterations())),
            figure(text::ENERGY, round.energy),
        ];
        if let Some(closest) = round.closest {
            notes.push(figure(text::CLOSEST, closest));
        }
        notes.push(figure(text::SPREAD, say!(text::PERCENT, 100.0 * round.spread)));
        let series = |value: fn(&Round) -> f64| self.rounds.iter().map(value).collect::<Vec<_>>();
        notes.extend([
            common::plot(text::ENERGY, &series(|round| round.energy), done),
            common::plot(text::CLOSEST, &series(|round| round.closest.unwrap_or(0.0)), done),
            common::plot(text::SPREAD_PLOT, &series(|round| 100.0 * round.spread), done),
        ]);
        notes
    }

    fn moved_points(&self, frame: Frame) -> Option<Vec<Point>> {
        let have_moved = self.done_by(frame.step) > 0 && self.given.len() <= MAX_REPORTED_SITES;
        have_moved.then(|| self.sites_at(frame.step, 1.0).to_vec())
    }

    fn controls(&self, frame: Frame) -> Vec<Control> {
        let next = self.done_by(frame.step) + 1;
        // Before the last step, the run already has the next iteration and need not grow.
        let iterations = self.iterations().max(next);
        if iterations > MAX_ITERATIONS || self.given.len() > max_sites(iterations) {
            return Vec::new();
        }
        vec![Control::new(text::ONE_MORE, ITERATIONS, iterations).then_playing(next)]
    }

    fn warnings(&self) -> Vec<Message> {
        let mut warnings = common::warn_of_duplicates(&Duplicate::among(&self.given), &self.given);
        if let Some(warning) = cells::warn_of_outsiders(&self.given, self.result.bounds) {
            warnings.push(warning);
        }
        warnings
    }
}

impl Exportable for Recording {
    fn result(&self) -> Record {
        self.result.record()
    }
}
