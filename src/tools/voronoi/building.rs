//! The run. It cuts one cell out with bisectors, and then builds the whole diagram.

use super::probe::{self, Reading};
use super::{PROBE, SELECTED, text};
use crate::formats::{Data, Record};
use crate::geometry::Moments;
use crate::geometry::voronoi::{self, Metric};
use crate::geometry::{Bounds, Circle, Duplicate, Point, Triangle, Triangulation, corners, delaunay};
use crate::kit::cells::{self, Cells, METRIC};
use crate::kit::common::{self, DETAILED_POINTS, figure};
use crate::kit::{Exportable, Frame, Narration, Note, Scene, Stages, State, Watchable};
use crate::sorting::Sorting;
use crate::words::{Message, say};

/// At most this many rivals get a step each. Any others cut the cell all at once.
pub const MAX_RIVALS: usize = 24;

/// The rings that bound one cell.
pub type Rings = Vec<Vec<Point>>;

/// What a step shows.
#[derive(Clone, Copy)]
pub enum StepKind {
    Start,
    /// The cut with this index.
    Cut(usize),
    CellDone,
    Dual,
    /// The circumcentre of the triangle with this index.
    Circumcentre(usize),
    /// The circumcentres are joined into borders.
    Joined,
    /// The cells up to this site's are made, in a metric that has no dual.
    Cell(usize),
    End,
}

/// What the bisector with one rival does to the cell that is being cut out.
pub struct Cut {
    pub rival: usize,
    /// What is left of the cell afterwards.
    remainder: Rings,
}

pub struct Building {
    pub cells: Cells,
    pub metric: Metric,
    /// The Delaunay triangulation, which only the Euclidean metric has.
    pub dual: Option<Triangulation>,
    pub selected: Option<usize>,
    /// The site whose cell is cut out: the selected one, or else the nearest to the middle of the box.
    pub subject: usize,
    /// The cuts of the subject's cell, the nearest rival first.
    pub cuts: Vec<Cut>,
    pub triangles: Vec<Triangle>,
    pub steps: Vec<StepKind>,
    pub stages: Stages,
}

impl Building {
    pub fn of(state: &State) -> Self {
        let sites = state.input().points;
        let bounds = state.bounds();
        let metric = state.get(METRIC);
        let dual = (metric == Metric::Euclidean).then(|| delaunay::triangulate(&sites));
        let diagram = match &dual {
            Some(dual) => voronoi::from_delaunay(&sites, dual, bounds),
            None => voronoi::diagram(&sites, bounds, metric),
        };
        let selected =
            state.get(SELECTED).first().map(|&site| site as usize).filter(|&site| site < sites.len());
        let subject = selected
            .or_else(|| Some(probe::nearest(&sites, metric, bounds.centre()).first()?.0))
            .unwrap_or(0);
        let mut run = Self {
            cells: Cells::new(sites, bounds, diagram),
            metric,
            dual,
            selected,
            subject,
            cuts: Vec::new(),
            triangles: Vec::new(),
            steps: vec![StepKind::Start, StepKind::End],
            stages: Stages::summary(),
        };
        if (1..=DETAILED_POINTS).contains(&run.cells.sites.len()) {
            run.cut_out_cell();
            run.plan_steps();
        }
        run
    }

    /// Cuts the subject's cell by one rival after another, until the rest are too far away to matter.
    fn cut_out_cell(&mut self) {
        let mut rivals: Vec<usize> =
            (0..self.cells.sites.len()).filter(|&site| site != self.subject).collect();
        rivals.order_by(|&a, &b| self.distance_to(a).total_cmp(&self.distance_to(b)));
        // The sites stay in input order, so that ties go the same way as in the whole diagram.
        let mut met = vec![self.subject];
        for rival in rivals.into_iter().take(MAX_RIVALS) {
            // A bisector passes halfway to the rival, so from twice the cell's radius it cannot cut.
            if self.distance_to(rival) > 2.0 * self.cell_radius() {
                break;
            }
            met.insert(met.partition_point(|&site| site < rival), rival);
            let subject_among_met = met.partition_point(|&site| site < self.subject);
            let remainder = self.diagram_of(&met).cell(subject_among_met).map(<[_]>::to_vec).collect();
            self.cuts.push(Cut { rival, remainder });
        }
    }

    fn plan_steps(&mut self) {
        self.triangles = self.dual.as_ref().map(Triangulation::triangles).unwrap_or_default();
        let cutting = (0..self.cuts.len()).map(StepKind::Cut).chain([StepKind::CellDone]);
        let mut stages = vec![vec![StepKind::Start], cutting.collect()];
        if self.dual.is_some() {
            stages.push(vec![StepKind::Dual]);
            stages.push((0..self.triangles.len()).map(StepKind::Circumcentre).collect());
            stages.push(vec![StepKind::Joined]);
        } else {
            let others = (0..self.cells.sites.len()).filter(|&site| site != self.subject);
            stages.push(others.map(StepKind::Cell).collect());
        }
        stages.push(vec![StepKind::End]);
        self.stages = Stages::of(stages.iter().map(Vec::len).filter(|&length| length > 0));
        self.steps = stages.concat();
    }

    /// The diagram of only some of the sites.
    fn diagram_of(&self, sites: &[usize]) -> voronoi::Diagram {
        let points: Vec<Point> = sites.iter().map(|&site| self.cells.sites[site]).collect();
        voronoi::diagram(&points, self.cells.bounds, self.metric)
    }

    /// The line, straight or bent, that is equally far from two sites.
    pub fn bisector(&self, [a, b]: [usize; 2]) -> Vec<[Point; 2]> {
        self.diagram_of(&[a.min(b), a.max(b)]).borders().map(|border| border.ends).collect()
    }

    /// How far a site is from the subject.
    pub fn distance_to(&self, site: usize) -> f64 {
        self.metric.distance(self.cells.sites[self.subject], self.cells.sites[site])
    }

    /// How far the subject is from the furthest corner that the cuts have left of its cell.
    pub fn cell_radius(&self) -> f64 {
        self.cell_after(self.cuts.len())
            .iter()
            .flatten()
            .map(|&corner| self.metric.distance(self.cells.sites[self.subject], corner))
            .fold(0.0, f64::max)
    }

    /// The subject's cell after a number of cuts. Before any, it is the whole box.
    pub fn cell_after(&self, cuts: usize) -> Rings {
        match cuts {
            0 => vec![self.cells.bounds.corners().into()],
            _ => self.cuts[cuts - 1].remainder.clone(),
        }
    }

    pub fn circumcircle(&self, triangle: Triangle) -> Circle {
        Circle::through(corners(&self.cells.sites, triangle))
    }

    pub fn name(&self, site: usize) -> String {
        self.cells.names.point(site as u32)
    }
}

impl Watchable for Building {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, _: Frame) -> Bounds {
        self.cells.view()
    }

    fn narrate(&self, frame: Frame) -> Narration {
        self.narration(frame)
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.picture(frame)
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        let reading = Reading::of(self, frame.state).filter(|_| frame.step == self.stages.last());
        let mut notes = vec![figure(text::WELLS, self.cells.sites.len())];
        if let Some(reading) = reading {
            notes.extend(reading.figures());
        }
        if let Some(probe) = frame.state.get(PROBE).filter(|&probe| !self.cells.view().contains(probe)) {
            notes.push(Note::Remark(say!(text::PROBE_OUTSIDE, probe)));
        }
        notes
    }

    fn warnings(&self) -> Vec<Message> {
        let sites = &self.cells.sites;
        let duplicates = match &self.dual {
            Some(dual) => dual.duplicates().to_vec(),
            None => Duplicate::among(sites),
        };
        let mut warnings = common::warn_of_duplicates(&duplicates, sites);
        warnings.extend(cells::warn_of_outsiders(sites, self.cells.bounds));
        warnings
    }
}

impl Exportable for Building {
    fn result(&self) -> Record {
        let area = |site: usize| Moments::of(self.cells.diagram.cell(site), Point::default()).area;
        [self.cells.record(), vec![("areas", Data::Numbers((0..self.cells.sites.len()).map(area).collect()))]]
            .concat()
    }
}
