//! The steps of a small run, and which triangles and segments each of them has.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::geometry::constrained::{self, Cdt, Subsegment};
use crate::geometry::refine::Event;
use crate::geometry::{INFINITY, Point, Triangle, ascending, lowest_first};
use crate::kit::Stages;

/// What a step shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Input,
    Delaunay,
    /// Triangles are in the way of this given edge. They go in the next step.
    Blocked([u32; 2]),
    Constrained([u32; 2]),
    /// The mesh that refinement starts from.
    Region,
    /// This triangle is to go, by adding this centre.
    Poor(Triangle, Point),
    /// This segment is to be split, because of a vertex at this point.
    Encroached([u32; 2], Point),
    /// The same, because of a centre, which is not added.
    Threatened([u32; 2], Point),
    Added(u32),
    End,
}

/// Things that come and go, each with the steps in which it is there.
#[derive(Default)]
pub struct Lifetimes<T> {
    all: Vec<(T, Range<usize>)>,
    /// The places of those that have not gone.
    living: FxHashMap<T, usize>,
}

impl<T: Copy + Eq + std::hash::Hash> Lifetimes<T> {
    fn begin(&mut self, thing: T, step: usize) {
        self.living.insert(thing, self.all.len());
        self.all.push((thing, step..usize::MAX));
    }

    fn end(&mut self, thing: T, step: usize) {
        self.living.remove(&thing).inspect(|&place| self.all[place].1.end = step);
    }

    fn end_all(&mut self, step: usize) {
        self.living.drain().for_each(|(_, place)| self.all[place].1.end = step);
    }

    fn matching(&self, test: impl Fn(&Range<usize>) -> bool) -> Vec<T> {
        self.all.iter().filter(|(_, steps)| !steps.is_empty() && test(steps)).map(|found| found.0).collect()
    }

    pub fn at(&self, step: usize) -> Vec<T> {
        self.matching(|steps| steps.contains(&step))
    }

    pub fn new_at(&self, step: usize) -> Vec<T> {
        self.matching(|steps| steps.start == step)
    }

    pub fn gone_at(&self, step: usize) -> Vec<T> {
        self.matching(|steps| steps.end == step)
    }
}

#[derive(Default)]
pub struct History {
    /// One for each step.
    pub phases: Vec<Phase>,
    pub stages: Stages,
    pub triangles: Lifetimes<Triangle>,
    pub segments: Lifetimes<[u32; 2]>,
}

impl History {
    /// The input and the result alone.
    pub fn summary() -> Self {
        Self { phases: vec![Phase::Input, Phase::End], stages: Stages::summary(), ..Self::default() }
    }

    /// `events` are those of refining the given points and edges, which has ended with `all_points`.
    pub fn of(points: &[Point], edges: &[[u32; 2]], events: &[Event], all_points: &[Point]) -> Self {
        let mut history = Self::default();
        history.add_stage(Phase::Input);
        history.insert_constraints(points, edges);
        let step = history.add_stage(Phase::Region);
        history.triangles.end_all(step);
        history.segments.end_all(step);
        history.replay(events, all_points);
        history.add_stage(Phase::End);
        history
    }

    /// Adds a step that ends a stage, and returns it.
    fn add_stage(&mut self, last: Phase) -> usize {
        self.phases.push(last);
        self.stages.push(self.phases.len() - self.stages.steps());
        self.phases.len() - 1
    }

    /// Shows how the edges go into the Delaunay triangulation, as far as the first two that cross.
    fn insert_constraints(&mut self, points: &[Point], edges: &[[u32; 2]]) {
        let mut cdt = Cdt::new(points);
        let start = self.add_stage(Phase::Delaunay);
        for triangle in cdt.editor.mesh.all_triangles().filter(|corners| !corners.contains(&INFINITY)) {
            self.triangles.begin(lowest_first(triangle), start);
        }
        let edges = edges.iter().map(|edge| edge.map(|end| cdt.vertex_of(end)));
        let (present, missing): (Vec<_>, Vec<_>) =
            edges.partition(|&ends| cdt.editor.find_edge(ends).is_some());
        for ends in present.into_iter().chain(missing) {
            if cdt.editor.mesh.is_flat() || cdt.first_obstacle(ends).is_some() {
                return;
            }
            let mut events = Vec::new();
            cdt.insert_constraint(Subsegment::new(ends), &mut events).ok();
            let mut step = start;
            if events.iter().any(|event| matches!(event, constrained::Event::Crossed(_))) {
                self.phases.push(Phase::Blocked(ends));
                step = self.add_stage(Phase::Constrained(ends));
            }
            for event in events {
                match event {
                    constrained::Event::Crossed(triangle) => self.triangles.end(lowest_first(triangle), step),
                    constrained::Event::Made(triangle) => self.triangles.begin(lowest_first(triangle), step),
                    constrained::Event::Fixed(ends) => self.segments.begin(ascending(ends), step),
                }
            }
        }
    }

    fn replay(&mut self, events: &[Event], points: &[Point]) {
        let mut centre = None;
        let mut split = None;
        for &event in events {
            let step = self.phases.len() - 1;
            match event {
                Event::Segment(ends) => self.segments.begin(ascending(ends), step),
                Event::Poor(triangle, at) => {
                    centre = Some(at);
                    self.phases.push(Phase::Poor(triangle, at));
                }
                Event::Encroached(ends, at) => {
                    split = Some(ends);
                    let is_by_centre = centre == Some(at);
                    self.phases.push(if is_by_centre {
                        Phase::Threatened(ends, at)
                    } else {
                        Phase::Encroached(ends, at)
                    });
                }
                Event::Added(vertex) => {
                    let step = self.add_stage(Phase::Added(vertex));
                    centre.take_if(|centre| *centre == points[vertex as usize]);
                    if let Some(ends) = split.take() {
                        self.segments.end(ascending(ends), step);
                        ends.into_iter().for_each(|end| self.segments.begin(ascending([end, vertex]), step));
                    }
                }
                Event::Removed(triangle) => self.triangles.end(lowest_first(triangle), step),
                Event::Made(triangle) => self.triangles.begin(lowest_first(triangle), step),
            }
        }
    }
}
