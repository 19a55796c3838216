//! The sweep's events, with a stage for each that the line reaches, and the words for them.

use rustc_hash::FxHashMap;
use std::ops::Range;

use super::text::{self, line};
use crate::formats::Record;
use crate::geometry::fortune::{self, Event};
use crate::geometry::{Bounds, Circle, Repeat, Watch, corners, voronoi};
use crate::sorting::Sorting;
use crate::tools::cells::{self, Cells};
use crate::tools::common::{self, DETAILED_POINTS, entry, figure};
use crate::tools::{Look, Narration, Note, Progress, Run, Scene, Stages, State};
use crate::words::{Message, say};

/// The table shows so many events of the queue.
const QUEUE_ROWS: usize = 6;

/// A circle event, and the steps for which it is in the queue.
pub struct Expected {
    pub row: [u32; 3],
    pub height: f64,
    pub steps: Range<usize>,
}

pub struct Recording {
    pub cells: Cells,
    /// One for each step between the first and the last.
    pub events: Vec<Event>,
    /// The height of the line at each step.
    pub heights: Vec<f64>,
    pub expected: Vec<Expected>,
    repeats: Vec<Repeat>,
    stages: Stages,
}

impl Recording {
    pub fn of(state: &State, progress: Progress) -> Self {
        let (sites, bounds, mut events) = (state.input().points, state.bounds(), Vec::new());
        let (detailed, mut tick) = (sites.len() <= DETAILED_POINTS, common::counter(sites.len(), progress));
        let mut watch = Watch(|event| match event {
            _ if detailed => events.push(event),
            Event::Site(..) => tick(),
            _ => {}
        });
        let dual = fortune::sweep(&sites, &mut watch);
        let cells = Cells::new(sites.clone(), bounds, voronoi::from_delaunay(&sites, &dual, bounds));
        let lengths = events
            .chunk_by(|_, next| matches!(next, Event::Scheduled(..) | Event::Cancelled(_)))
            .map(<[_]>::len);
        let mut stages =
            if detailed { Stages::of([1].into_iter().chain(lengths).chain([1])) } else { Stages::summary() };
        stages.flowing = true;

        let (mut heights, mut expected, mut open) =
            (vec![cells.view().max.y], Vec::new(), FxHashMap::default());
        for (step, &event) in (1..).zip(&events) {
            heights.push(match event {
                Event::Level(site) | Event::Site(site, ..) => sites[site as usize].y,
                Event::Circle(_, height) => height,
                _ => heights[step - 1],
            });
            match event {
                Event::Scheduled(row, height) => {
                    open.insert(row, expected.len());
                    expected.push(Expected { row, height, steps: step..step });
                }
                Event::Cancelled(row) | Event::Circle(row, _) => {
                    open.remove(&row).into_iter().for_each(|index| expected[index].steps.end = step)
                }
                _ => {}
            }
        }
        heights.push(f64::NEG_INFINITY);
        Self { repeats: dual.duplicates().to_vec(), cells, events, heights, expected, stages }
    }

    pub fn event(&self, step: usize) -> Option<Event> {
        self.events.get(step.checked_sub(1)?).copied()
    }

    pub fn circle(&self, row: [u32; 3]) -> Circle {
        Circle::through(corners(&self.cells.sites, row))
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

    /// The events that the sweep knows of at a step, the next first.
    fn queue(&self, step: usize) -> Vec<(f64, Message)> {
        let names = self.cells.names;
        let circles = self.expected.iter().filter(|event| event.steps.contains(&step));
        let mut queue: Vec<_> =
            circles.map(|event| (event.height, say!(text::CIRCLE_OF, names.shape(&event.row)))).collect();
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

impl Run for Recording {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, _: Look) -> Bounds {
        self.cells.view()
    }

    fn narrate(&self, look: Look) -> Narration {
        let (names, count, height) = (self.cells.names, self.cells.sites.len(), self.heights[look.step]);
        match self.event(look.step) {
            None if count == 0 => say!(cells::NO_SITES).at_line(line::START),
            None if look.step > 0 => say!(text::DONE, count - self.repeats.len()).at_line(line::END),
            None if self.stages.summary => common::too_large_for_steps().at_line(line::START),
            None => say!(text::START, count).at_line(line::START),
            Some(Event::Level(site)) if look.step == 1 => {
                say!(text::FIRST, names.point(site), height).at_line(line::SITE)
            }
            Some(Event::Level(site)) => say!(text::LEVEL, names.point(site)).at_line(line::SITE),
            Some(Event::Site(site, _, split)) => {
                say!(text::SITE, names.point(site), height, names.point(split)).at_line(line::SITE)
            }
            Some(Event::Scheduled(row, at)) => {
                say!(text::SCHEDULED, names.shape(&row), names.point(row[1]), at).at_line(line::SCHEDULE)
            }
            Some(Event::Cancelled(row)) => say!(text::CANCELLED, names.shape(&row)).at_line(line::CANCEL),
            Some(Event::Circle(row, _)) => {
                let told = say!(
                    text::CIRCLE,
                    names.point(row[1]),
                    height,
                    self.circle(row).centre,
                    names.shape(&row)
                );
                if self.cells.bounds.contains(self.circle(row).centre) {
                    told
                } else {
                    told.then(say!(text::BEYOND))
                }
                .at_line(line::CIRCLE)
            }
        }
    }

    fn scene(&self, look: Look) -> Scene {
        self.picture(look)
    }

    fn notes(&self, look: Look) -> Vec<Note> {
        if self.stages.summary {
            return vec![figure(common::SITES, self.cells.sites.len())];
        }
        let count =
            |kind: fn(&Event) -> bool| self.events.iter().take(look.step).filter(|event| kind(event)).count();
        let mut notes = vec![
            figure(text::SITE_EVENTS, count(|event| matches!(event, Event::Level(_) | Event::Site(..)))),
            figure(text::CIRCLE_EVENTS, count(|event| matches!(event, Event::Circle(..)))),
            figure(text::CANCELLED_EVENTS, count(|event| matches!(event, Event::Cancelled(_)))),
        ];
        let rows: Vec<_> = self
            .queue(look.step)
            .into_iter()
            .take(QUEUE_ROWS)
            .map(|(height, name)| vec![name, entry(height)])
            .collect();
        notes.extend((!rows.is_empty()).then(|| Note::Table {
            head: vec![text::QUEUE.into(), entry("y")],
            rows,
            active: None,
        }));
        notes
    }

    fn result(&self) -> Record {
        self.cells.record()
    }

    fn warnings(&self) -> Vec<Message> {
        let sites = &self.cells.sites;
        common::warn_of_repeats(&self.repeats, sites)
            .into_iter()
            .chain(cells::warn_of_outsiders(sites, self.cells.bounds))
            .collect()
    }
}
