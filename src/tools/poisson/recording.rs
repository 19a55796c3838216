//! The sampler's events, with a stage for each turn of an active point, and the words for them.

use std::sync::Arc;

use super::text::{self, line};
use super::{MAXIMAL, RADIUS, TILE, TRIES, UNIFORM_COUNT};
use crate::formats::{Data, Record};
use crate::geometry::poisson::{self, Event, Options};
use crate::geometry::{Bounds, Point, Region, Watch};
use crate::kit::common::{self, DETAILED_POINTS, DETAILED_STEPS, figure};
use crate::kit::ground::{DENSITY, Ground};
use crate::kit::{Error, Exportable, Frame, Narration, Note, Progress, Scene, Stages, State};
use crate::kit::{Watchable, polygons};
use crate::random::Random;
use crate::words::{Argument, Message, say};

/// A sample of more points than this is shown without the uniform points beside it.
const MAX_COMPARED: usize = 20_000;

/// One step, and how things stand after it.
#[derive(Clone, Copy)]
pub struct Snapshot {
    /// What happens. The step that only shows the gaps has no event.
    pub event: Option<Event>,
    /// How many points there are so far.
    pub made: usize,
    /// The active point that was picked last.
    pub thrower: u32,
}

/// Uniformly random points, to be shown beside the sample.
pub struct Comparison {
    pub uniform: Vec<Point>,
    /// The pairs of uniform points that are closer than the radius.
    pub close_pairs: Vec<[u32; 2]>,
    /// How many such pairs the sample has. There should be none, but the figure is counted, not assumed.
    close_pairs_in_sample: usize,
}

impl Comparison {
    fn of(state: &State, region: &Region, sample: &[Point]) -> Self {
        let radius = state.get(RADIUS);
        let mut random = Random::new(state.seed(), "uniform");
        let uniform: Vec<Point> =
            (0..state.get(UNIFORM_COUNT)).map(|_| region.anywhere(&mut random)).collect();
        Self {
            close_pairs: poisson::close_pairs(&uniform, radius),
            close_pairs_in_sample: poisson::close_pairs(sample, radius).len(),
            uniform,
        }
    }
}

pub struct Recording {
    pub ground: Ground,
    pub options: Options,
    pub points: Arc<[Point]>,
    /// One for each step between the first and the last.
    pub snapshots: Vec<Snapshot>,
    pub comparison: Option<Comparison>,
    /// How many of the points close gaps. They come last.
    filled: usize,
    is_sparse: bool,
    pub stages: Stages,
}

impl Recording {
    pub fn of(state: &State, progress: Progress) -> Result<Self, Error> {
        let ground = Ground::of(state)?;
        let radius = state.get(RADIUS);
        let tries = state.get(TRIES) as u32;
        let options = Options { radius, tries, tile: state.get(TILE), maximal: state.get(MAXIMAL) };

        let expected_points = (DENSITY * ground.bounds.area() / (radius * radius)).ceil() as usize;
        let mut tick = common::counter(expected_points, progress);
        let mut snapshots = Vec::new();
        let mut filled = 0;
        let mut now = Snapshot { event: None, made: 0, thrower: 0 };
        let mut watch = Watch(|event| {
            match event {
                Event::Picked(thrower) => now.thrower = thrower,
                Event::Retired => tick(),
                // An extra step shows the gaps before the first of them is closed.
                Event::Filled if filled == 0 => snapshots.push(now),
                _ => {}
            }
            filled += usize::from(event == Event::Filled);
            now.made += usize::from(matches!(event, Event::Started | Event::Accepted | Event::Filled));
            if snapshots.len() <= DETAILED_STEPS {
                snapshots.push(Snapshot { event: Some(event), ..now });
            }
        });
        let region = ground.region.as_ref();
        let sample = region.map(|region| poisson::sample(region, options, state.seed(), &mut watch));
        let points: Arc<[Point]> = sample.transpose()?.unwrap_or_default().into();

        let mut stages = stages_of(&snapshots);
        if points.len() > DETAILED_POINTS || stages.steps() > DETAILED_STEPS {
            snapshots = Vec::new();
            stages = Stages::summary();
        }
        let is_compared = state.get(UNIFORM_COUNT) > 0 && !options.tile && points.len() <= MAX_COMPARED;
        let comparison = region.filter(|_| is_compared).map(|region| Comparison::of(state, region, &points));
        let is_sparse = !options.maximal && region.is_some_and(|region| is_sparse(region, &points, options));
        Ok(Self { ground, options, points, snapshots, comparison, filled, is_sparse, stages })
    }

    /// The snapshot of a step. The first step and the last have none.
    pub fn snapshot(&self, step: usize) -> Option<Snapshot> {
        self.snapshots.get(step.checked_sub(1)?).copied()
    }

    /// How many points were made before any gap was closed.
    pub fn thrown(&self) -> usize {
        self.points.len() - self.filled
    }

    /// The width and the height of a cell of the background grid.
    pub fn cell_size(&self) -> Point {
        poisson::Grid::cell_size(self.ground.bounds, self.options)
    }

    /// How far into the neighbouring tiles the last picture reaches.
    pub fn tile_margin(&self) -> f64 {
        let size = self.ground.bounds.size();
        0.25 * size.x.min(size.y)
    }

    /// The copy of a point that is nearest to a target. Only a tile has copies.
    pub fn nearest_copy(&self, point: Point, target: Point) -> Point {
        if !self.options.tile {
            return point;
        }
        let offset = target - point;
        let size = self.ground.bounds.size();
        point + Point::new((offset.x / size.x).round() * size.x, (offset.y / size.y).round() * size.y)
    }

    /// Whether each of the points made by a step is still active.
    pub fn active(&self, step: usize) -> Vec<bool> {
        let Some(Snapshot { made, .. }) = self.snapshot(step) else { return Vec::new() };
        let mut active: Vec<bool> = (0..made).map(|point| point < self.thrown()).collect();
        for snapshot in &self.snapshots[..step] {
            if snapshot.event == Some(Event::Retired) {
                active[snapshot.thrower as usize] = false;
            }
        }
        active
    }

    fn conclusion(&self) -> Message {
        let count = self.points.len();
        if count == 0 {
            return say!(polygons::NO_AREA);
        }
        let radius = self.options.radius;
        let told = match &self.comparison {
            Some(other) => say!(text::COMPARED, count, radius, other.uniform.len(), other.close_pairs.len()),
            None if self.options.tile => say!(text::TILED, count, radius),
            None => say!(text::DONE, count, radius),
        };
        if self.options.maximal { told.then(say!(text::NO_GAPS, self.filled)) } else { told }
    }
}

/// A stage for the empty grid, one for each start or turn, one for closing the gaps, and one for the result.
fn stages_of(snapshots: &[Snapshot]) -> Stages {
    let turns =
        snapshots.chunk_by(|_, next| !matches!(next.event, None | Some(Event::Started | Event::Picked(_))));
    Stages::of([1].into_iter().chain(turns.map(<[_]>::len)).chain([1]))
}

/// Whether much of a region is far from every point, as in a strip so narrow that most throws land outside it.
fn is_sparse(region: &Region, points: &[Point], options: Options) -> bool {
    /// How many random places are probed.
    const PROBES: usize = 64;
    /// The sample is sparse if more probes than this are far from every point.
    const MAX_FAR_PROBES: usize = 4;
    /// What counts as far, in radii. A sound sample leaves gaps too, but none this large.
    const FAR: f64 = 2.0;
    // A sample that is dense for its area cannot have missed much of it, and may be too large to search.
    let is_dense = points.len() as f64 > 0.8 * DENSITY * region.area() / options.radius.powi(2);
    if options.tile || (is_dense && points.len() > MAX_COMPARED) {
        return false;
    }
    let mut random = Random::new(0, "probes");
    let far_squared = (FAR * options.radius).powi(2);
    let is_far = |probe: &Point| points.iter().all(|point| point.distance_squared(*probe) > far_squared);
    (0..PROBES).map(|_| region.anywhere(&mut random)).filter(is_far).count() > MAX_FAR_PROBES
}

impl Watchable for Recording {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, frame: Frame) -> Bounds {
        let bounds = self.ground.bounds;
        let is_last = frame.step == self.stages.last();
        if is_last && self.comparison.is_some() {
            bounds.including(bounds.max + self.ground.beside())
        } else if is_last && self.options.tile {
            bounds.grown(self.tile_margin())
        } else {
            bounds
        }
    }

    fn narrate(&self, frame: Frame) -> Narration {
        let Options { radius, tries, .. } = self.options;
        let Some(Snapshot { event, made, thrower }) = self.snapshot(frame.step) else {
            return match frame.step {
                0 if self.stages.summary => common::too_large_for_steps().at_line(line::GRID),
                0 => say!(text::START, radius, self.cell_size().x).at_line(line::GRID),
                _ => self.conclusion().at_line(line::END),
            };
        };
        // A turn begins with the pick, so a step's place in its stage is the number of the try.
        let (_, attempt) = self.stages.locate(frame.step);
        let newest = self.points[made - 1];
        match event {
            Some(Event::Started) if made == 1 => say!(text::FIRST, newest).at_line(line::FIRST),
            Some(Event::Started) => say!(text::RESTART, newest).at_line(line::FIRST),
            Some(Event::Picked(_)) => {
                say!(text::PICKED, thrower as usize + 1, radius, 2.0 * radius).at_line(line::PICK)
            }
            Some(Event::Outside(_)) => say!(text::OUTSIDE, attempt).at_line(line::TEST),
            Some(Event::TooClose(candidate, other)) => {
                let neighbour = self.nearest_copy(self.points[other as usize], candidate);
                let [distance, radius] = Argument::apart(candidate.distance(neighbour), radius);
                say!(text::TOO_CLOSE, attempt, distance, other as usize + 1, radius).at_line(line::TEST)
            }
            Some(Event::Accepted) => say!(text::ACCEPTED, attempt, radius, made).at_line(line::ACCEPT),
            Some(Event::Retired) => {
                say!(text::RETIRED, thrower as usize + 1, tries as usize).at_line(line::RETIRE)
            }
            None => say!(text::GAPS, radius).at_line(line::GAPS),
            Some(Event::Filled) => say!(text::FILLED, made, newest).at_line(line::GAPS),
        }
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.picture(frame)
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        if frame.step < self.stages.last() {
            let active = self.active(frame.step);
            return vec![
                figure(text::POINTS, active.len()),
                figure(text::ACTIVE, active.iter().filter(|&&active| active).count()),
            ];
        }
        match &self.comparison {
            None => vec![figure(text::TREES, self.points.len())],
            Some(other) => vec![
                figure(text::POISSON_TREES, self.points.len()),
                figure(text::CLOSE_PAIRS, other.close_pairs_in_sample),
                figure(text::UNIFORM_TREES, other.uniform.len()),
                figure(text::CLOSE_PAIRS, other.close_pairs.len()),
            ],
        }
    }

    fn warnings(&self) -> Vec<Message> {
        let mut warnings = self.ground.warnings.clone();
        if self.is_sparse {
            warnings.push(say!(text::SPARSE, text::MAXIMAL));
        }
        warnings
    }
}

impl Exportable for Recording {
    fn result(&self) -> Record {
        vec![("points", Data::Points(self.points.clone())), ("bounds", Data::Bounds(self.ground.bounds))]
    }
}
