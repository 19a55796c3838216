//! The sweep's events, and the words for them. Each event that the line reaches begins a stage.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::text::{self, line};
use crate::formats::Record;
use crate::geometry::fortune::{self, Event};
use crate::geometry::{Bounds, Circle, Duplicate, Watch, corners, voronoi};
use crate::kit::cells::{self, Cells};
use crate::kit::common::{self, DETAILED_POINTS, entry, figure};
use crate::kit::{Exportable, Frame, Narration, Note, Progress, Scene, Stages, State, Watchable};
use crate::sorting::Sorting;
use crate::words::{Message, say};

/// The table shows this many events of the queue.
const QUEUE_ROWS: usize = 6;

/// A circle event that was queued, whether it then happened or was cancelled.
pub struct CircleEvent {
    /// The sites of three consecutive arcs of the beach line. The middle arc is shrinking.
    pub arcs: [u32; 3],
    /// The height of the line at which the middle arc vanishes.
    pub height: f64,
    /// The steps for which the event is in the queue.
    pub steps: Range<usize>,
}

pub struct Recording {
    pub cells: Cells,
    /// One for each step between the first and the last.
    pub events: Vec<Event>,
    /// The height of the line at each step.
    pub heights: Vec<f64>,
    pub circle_events: Vec<CircleEvent>,
    pub stages: Stages,
    duplicates: Vec<Duplicate>,
}

impl Recording {
    pub fn of(state: &State, progress: Progress) -> Self {
        let sites = state.input().points;
        let bounds = state.bounds();
        let detailed = sites.len() <= DETAILED_POINTS;
        let mut events = Vec::new();
        let mut tick = common::counter(sites.len(), progress);
        let mut watch = Watch(|event| match event {
            _ if detailed => events.push(event),
            Event::Site(..) => tick(),
            _ => {}
        });
        let dual = fortune::sweep(&sites, &mut watch);
        let cells = Cells::new(sites.clone(), bounds, voronoi::from_delaunay(&sites, &dual, bounds));
        let mut stages = if detailed { stages_of(&events) } else { Stages::summary() };
        stages.flowing = true;
        Self {
            heights: line_heights(&events, &cells),
            circle_events: circle_events(&events),
            duplicates: dual.duplicates().to_vec(),
            cells,
            events,
            stages,
        }
    }

    /// The event of a step. The first and the last step have none.
    pub fn event(&self, step: usize) -> Option<Event> {
        self.events.get(step.checked_sub(1)?).copied()
    }

    /// The circle through the sites of three arcs.
    pub fn circle(&self, arcs: [u32; 3]) -> Circle {
        Circle::through(corners(&self.cells.sites, arcs))
    }

    /// Whether the line has reached each site by the end of a step.
    pub fn reached(&self, step: usize) -> Vec<bool> {
        let mut reached = vec![step == self.stages.last(); self.cells.sites.len()];
        for event in self.events.iter().take(step) {
            if let Event::Level(site) | Event::Site(site, ..) = *event {
                reached[site as usize] = true;
            }
        }
        reached
    }

    /// The events that the sweep knows of at a step, each with its height, the next first.
    fn queue(&self, step: usize) -> Vec<(f64, Message)> {
        let names = self.cells.names;
        let circles = self.circle_events.iter().filter(|event| event.steps.contains(&step));
        let mut queue: Vec<_> =
            circles.map(|event| (event.height, say!(text::CIRCLE_OF, names.shape(&event.arcs)))).collect();
        queue.extend(self.events.iter().skip(step).filter_map(|event| match *event {
            Event::Level(site) | Event::Site(site, ..) => {
                Some((self.cells.sites[site as usize].y, say!(text::SITE_OF, names.point(site))))
            }
            _ => None,
        }));
        queue.order_by(|a, b| b.0.total_cmp(&a.0));
        queue
    }
}

/// Queueing and cancelling belong to the stage of the event that caused them.
fn stages_of(events: &[Event]) -> Stages {
    let stages = events.chunk_by(|_, next| matches!(next, Event::Scheduled(..) | Event::Cancelled(_)));
    Stages::of([1].into_iter().chain(stages.map(<[_]>::len)).chain([1]))
}

/// The line starts at the top of the view, and ends infinitely far down.
fn line_heights(events: &[Event], cells: &Cells) -> Vec<f64> {
    let mut height = cells.view().max.y;
    let mut heights = vec![height];
    for &event in events {
        match event {
            Event::Level(site) | Event::Site(site, ..) => height = cells.sites[site as usize].y,
            Event::Circle(_, bottom) => height = bottom,
            Event::Scheduled(..) | Event::Cancelled(_) => {}
        }
        heights.push(height);
    }
    heights.push(f64::NEG_INFINITY);
    heights
}

/// Pairs each queueing of a circle event with the step that takes it off the queue.
fn circle_events(events: &[Event]) -> Vec<CircleEvent> {
    let mut circles: Vec<CircleEvent> = Vec::new();
    let mut in_queue: FxHashMap<[u32; 3], usize> = FxHashMap::default();
    for (step, &event) in (1..).zip(events) {
        match event {
            Event::Scheduled(arcs, height) => {
                in_queue.insert(arcs, circles.len());
                circles.push(CircleEvent { arcs, height, steps: step..step });
            }
            Event::Cancelled(arcs) | Event::Circle(arcs, _) => {
                if let Some(index) = in_queue.remove(&arcs) {
                    circles[index].steps.end = step;
                }
            }
            Event::Level(_) | Event::Site(..) => {}
        }
    }
    circles
}

impl Watchable for Recording {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, _: Frame) -> Bounds {
        self.cells.view()
    }

    fn narrate(&self, frame: Frame) -> Narration {
        let names = self.cells.names;
        let count = self.cells.sites.len();
        let height = self.heights[frame.step];
        match self.event(frame.step) {
            None if count == 0 => say!(cells::NO_SITES).at_line(line::START),
            None if frame.step > 0 => say!(text::DONE, count - self.duplicates.len()).at_line(line::END),
            None if self.stages.summary => common::too_large_for_steps().at_line(line::START),
            None => say!(text::START, count).at_line(line::START),
            Some(Event::Level(site)) if frame.step == 1 => {
                say!(text::FIRST, names.point(site), height).at_line(line::SITE)
            }
            Some(Event::Level(site)) => say!(text::LEVEL, names.point(site)).at_line(line::SITE),
            Some(Event::Site(site, _, split)) => {
                say!(text::SITE, names.point(site), height, names.point(split)).at_line(line::SITE)
            }
            Some(Event::Scheduled(arcs, bottom)) => {
                say!(text::SCHEDULED, names.shape(&arcs), names.point(arcs[1]), bottom)
                    .at_line(line::SCHEDULE)
            }
            Some(Event::Cancelled(arcs)) => say!(text::CANCELLED, names.shape(&arcs)).at_line(line::CANCEL),
            Some(Event::Circle(arcs, _)) => {
                let vertex = self.circle(arcs).centre;
                let mut message =
                    say!(text::CIRCLE, names.point(arcs[1]), height, vertex, names.shape(&arcs));
                if !self.cells.bounds.contains(vertex) {
                    message = message.then(say!(text::BEYOND));
                }
                message.at_line(line::CIRCLE)
            }
        }
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.picture(frame)
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        if self.stages.summary {
            return vec![figure(common::SITES, self.cells.sites.len())];
        }
        let count = |kind: fn(&Event) -> bool| {
            self.events.iter().take(frame.step).filter(|event| kind(event)).count()
        };
        let mut notes = vec![
            figure(text::SITE_EVENTS, count(|event| matches!(event, Event::Level(_) | Event::Site(..)))),
            figure(text::CIRCLE_EVENTS, count(|event| matches!(event, Event::Circle(..)))),
            figure(text::CANCELLED_EVENTS, count(|event| matches!(event, Event::Cancelled(_)))),
        ];
        let rows: Vec<_> = self
            .queue(frame.step)
            .into_iter()
            .take(QUEUE_ROWS)
            .map(|(height, name)| vec![name, entry(height)])
            .collect();
        if !rows.is_empty() {
            notes.push(Note::Table { head: vec![text::QUEUE.into(), entry("y")], rows, active: None });
        }
        notes
    }

    fn warnings(&self) -> Vec<Message> {
        let sites = &self.cells.sites;
        let mut warnings = common::warn_of_duplicates(&self.duplicates, sites);
        warnings.extend(cells::warn_of_outsiders(sites, self.cells.bounds));
        warnings
    }
}

impl Exportable for Recording {
    fn result(&self) -> Record {
        self.cells.record()
    }
}
