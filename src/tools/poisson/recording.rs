//! The sampler's events, with a stage for each turn of an active point, and the words for them.

use std::sync::Arc;

use super::text::{self, line};
use crate::formats::{Data, Record};
use crate::geometry::poisson::{self, Event, Options};
use crate::geometry::{Bounds, Point, Region, Watch};
use crate::random::Random;
use crate::tools::common::{self, DETAILED_POINTS, DETAILED_STEPS, figure};
use crate::tools::ground::{DENSITY, Ground};
use crate::tools::practice::Question;
use crate::tools::{Error, Look, Narration, Note, Progress, Run, Scene, Stages, State, polygons};
use crate::words::{Argument, Message, say};

/// A larger sample is shown by itself.
const MOST_COMPARED: usize = 20_000;

/// One step, and how things stand after it.
#[derive(Clone, Copy)]
pub struct Moment {
    /// Nothing for the step that shows the gaps.
    pub event: Option<Event>,
    pub made: usize,
    pub thrower: u32,
}

/// Uniformly random points, and the pairs that are too close among them and in the sample.
pub struct Comparison {
    pub uniform: Vec<Point>,
    pub pairs: Vec<[u32; 2]>,
    own_pairs: usize,
}

pub struct Recording {
    pub ground: Ground,
    pub options: Options,
    pub points: Arc<[Point]>,
    /// One for each step between the first and the last.
    pub moments: Vec<Moment>,
    pub comparison: Option<Comparison>,
    /// How many of the points close gaps.
    pub filled: usize,
    is_sparse: bool,
    stages: Stages,
}

impl Recording {
    pub fn of(state: &State, progress: Progress) -> Result<Self, Error> {
        let ground = Ground::of(state)?;
        let (radius, tries) = (state.number("radius"), state.number("tries") as u32);
        let options = Options { radius, tries, tile: state.is_on("tile"), maximal: state.is_on("maximal") };
        let mut tick =
            common::counter((DENSITY * ground.bounds.area() / (radius * radius)).ceil() as usize, progress);
        let (mut moments, mut filled, mut now) = (Vec::new(), 0, Moment { event: None, made: 0, thrower: 0 });
        let mut watch = Watch(|event| {
            match event {
                Event::Picked(thrower) => now.thrower = thrower,
                Event::Retired => tick(),
                Event::Filled if filled == 0 => moments.push(now),
                _ => {}
            }
            filled += usize::from(event == Event::Filled);
            now.made += usize::from(matches!(event, Event::Started | Event::Accepted | Event::Filled));
            if moments.len() <= DETAILED_STEPS {
                moments.push(Moment { event: Some(event), ..now });
            }
        });
        let sample =
            ground.region.as_ref().map(|region| poisson::sample(region, options, state.seed(), &mut watch));
        let points: Arc<[Point]> = sample.transpose()?.unwrap_or_default().into();

        let turns =
            moments.chunk_by(|_, next| !matches!(next.event, None | Some(Event::Started | Event::Picked(_))));
        let mut stages = Stages::of([1].into_iter().chain(turns.map(<[_]>::len)).chain([1]));
        if points.len() > DETAILED_POINTS || stages.steps() > DETAILED_STEPS {
            (moments, stages) = (Vec::new(), Stages::summary());
        }
        let count = state.number("uniform") as usize;
        let comparison = ground
            .region
            .as_ref()
            .filter(|_| count > 0 && !options.tile && points.len() <= MOST_COMPARED)
            .map(|region| {
                let mut random = Random::new(state.seed(), "uniform");
                let uniform: Vec<Point> = (0..count).map(|_| region.anywhere(&mut random)).collect();
                Comparison {
                    pairs: poisson::close_pairs(&uniform, radius),
                    own_pairs: poisson::close_pairs(&points, radius).len(),
                    uniform,
                }
            });
        let is_sparse = !options.maximal
            && ground.region.as_ref().is_some_and(|region| is_sparse(region, &points, options));
        Ok(Self { ground, options, points, moments, comparison, filled, is_sparse, stages })
    }

    pub fn moment(&self, step: usize) -> Option<Moment> {
        self.moments.get(step.checked_sub(1)?).copied()
    }

    /// The copy of a point that is nearest to a place. Only a tile has copies.
    pub fn nearest_copy(&self, point: Point, place: Point) -> Point {
        let (offset, size) = (place - point, self.ground.bounds.size());
        let shift = Point::new((offset.x / size.x).round() * size.x, (offset.y / size.y).round() * size.y);
        if self.options.tile { point + shift } else { point }
    }

    /// Whether each of the points made by a step is still active.
    pub fn active(&self, step: usize) -> Vec<bool> {
        let made = self.moment(step).map_or(0, |moment| moment.made);
        let mut active: Vec<bool> = (0..made).map(|point| point < self.points.len() - self.filled).collect();
        let retired =
            self.moments.iter().take(step).filter(|moment| made > 0 && moment.event == Some(Event::Retired));
        retired.for_each(|moment| active[moment.thrower as usize] = false);
        active
    }

    fn conclusion(&self) -> Message {
        let (count, radius) = (self.points.len(), self.options.radius);
        let told = match &self.comparison {
            _ if count == 0 => return say!(polygons::NO_AREA),
            Some(other) => say!(text::COMPARED, count, radius, other.uniform.len(), other.pairs.len()),
            None if self.options.tile => say!(text::TILED, count, radius),
            None => say!(text::DONE, count, radius),
        };
        if self.options.maximal { told.then(say!(text::NO_GAPS, self.filled)) } else { told }
    }
}

/// Whether much of a region is far from every point, as in a strip so narrow that most throws land outside it.
fn is_sparse(region: &Region, points: &[Point], options: Options) -> bool {
    /// So many random places are tried.
    const PROBES: usize = 64;
    /// A sound sample leaves gaps too, but none that is so many radii from every point.
    const FAR: f64 = 2.0;
    let mut random = Random::new(0, "probes");
    let reach = (FAR * options.radius).powi(2);
    let is_far = |probe: &Point| points.iter().all(|point| point.distance_squared(*probe) > reach);
    // A sample that is dense for its area cannot have missed much of it, and may be too large to search.
    let is_dense = points.len() as f64 > 0.8 * DENSITY * region.area() / options.radius.powi(2)
        && points.len() > MOST_COMPARED;
    !is_dense
        && !options.tile
        && (0..PROBES).map(|_| region.anywhere(&mut random)).filter(is_far).count() > PROBES / 16
}

impl Run for Recording {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, look: Look) -> Bounds {
        let bounds = self.ground.bounds;
        match (look.step == self.stages.last(), &self.comparison) {
            (true, Some(_)) => bounds.including(bounds.max + self.ground.beside()),
            (true, None) if self.options.tile => bounds.grown(0.25 * bounds.size().x.min(bounds.size().y)),
            _ => bounds,
        }
    }

    fn narrate(&self, look: Look) -> Narration {
        let Options { radius, tries, .. } = self.options;
        let Some(Moment { event, made, thrower }) = self.moment(look.step) else {
            return match look.step {
                0 if self.stages.summary => common::too_large_for_steps().at_line(line::GRID),
                0 => say!(text::START, radius, poisson::Grid::cell_size(self.ground.bounds, self.options).x)
                    .at_line(line::GRID),
                _ => self.conclusion().at_line(line::END),
            };
        };
        let (attempt, newest) = (self.stages.locate(look.step).1, self.points[made - 1]);
        match event {
            Some(Event::Started) if made == 1 => say!(text::FIRST, newest).at_line(line::FIRST),
            Some(Event::Started) => say!(text::RESTART, newest).at_line(line::FIRST),
            Some(Event::Picked(_)) => {
                say!(text::PICKED, thrower as usize + 1, radius, 2.0 * radius).at_line(line::PICK)
            }
            Some(Event::Outside(_)) => say!(text::OUTSIDE, attempt).at_line(line::TEST),
            Some(Event::TooClose(at, other)) => {
                let [distance, radius] =
                    Argument::apart(at.distance(self.nearest_copy(self.points[other as usize], at)), radius);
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

    fn scene(&self, look: Look) -> Scene {
        self.picture(look)
    }

    fn notes(&self, look: Look) -> Vec<Note> {
        if look.step < self.stages.last() {
            let active = self.active(look.step);
            return vec![
                figure(text::POINTS, active.len()),
                figure(text::ACTIVE, active.iter().filter(|&&active| active).count()),
            ];
        }
        match &self.comparison {
            None => vec![figure(text::TREES, self.points.len())],
            Some(other) => vec![
                figure(text::POISSON_TREES, self.points.len()),
                figure(text::CLOSE_PAIRS, other.own_pairs),
                figure(text::UNIFORM_TREES, other.uniform.len()),
                figure(text::CLOSE_PAIRS, other.pairs.len()),
            ],
        }
    }

    fn questions(&self, look: Look) -> Vec<Question> {
        self.ask(look)
    }

    fn result(&self) -> Record {
        vec![("points", Data::Points(self.points.clone())), ("bounds", Data::Bounds(self.ground.bounds))]
    }

    fn warnings(&self) -> Vec<Message> {
        let mut warnings = self.ground.warnings.clone();
        warnings.extend(self.is_sparse.then(|| say!(text::SPARSE, text::MAXIMAL)));
        warnings
    }
}
