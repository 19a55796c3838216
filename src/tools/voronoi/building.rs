//! The steps: one cell cut out by bisectors, and then the whole diagram.

use super::probe::{self, Reading};
use super::text::{self, line};
use crate::formats::Record;
use crate::geometry::voronoi::{self, Metric};
use crate::geometry::{Bounds, Circle, Moments, Point, Repeat, Triangle, Triangulation, corners, delaunay};
use crate::scene::{Role, Style, ease};
use crate::sorting::Sorting;
use crate::tools::cells::{self, Cells, FRAME};
use crate::tools::common::{self, DETAILED_POINTS, figure};
use crate::tools::drawing::{self, CIRCLE, DOT_RADIUS, MESH, NAME_SIZE};
use crate::tools::practice::Question;
use crate::tools::{Look, Narration, Note, Run, Scene, Stages, State};
use crate::words::{Message, say};

/// So many rivals are shown one by one. Any others cut together.
const MOST_RIVALS: usize = 24;

type Rings = Vec<Vec<Point>>;

#[derive(Clone, Copy)]
enum Place {
    Start,
    /// The cell meets this one of its rivals.
    Cut(usize),
    CellDone,
    Dual,
    Centre(usize),
    Joined,
    /// The cells up to this one are made, in a metric that has no dual.
    Cell(usize),
    End,
}

pub struct Building {
    pub cells: Cells,
    pub metric: Metric,
    pub dual: Option<Triangulation>,
    pub selected: Option<usize>,
    /// The site whose cell is cut out.
    own: usize,
    /// Its rivals, the nearest first, each with what is left of the cell after it.
    cuts: Vec<(usize, Rings)>,
    triangles: Vec<Triangle>,
    places: Vec<Place>,
    stages: Stages,
}

impl Building {
    pub fn of(state: &State) -> Self {
        let (sites, bounds, metric) = (state.input().points, state.bounds(), cells::metric(state));
        let dual = (metric == Metric::Euclidean).then(|| delaunay::triangulate(&sites));
        let diagram = match &dual {
            Some(dual) => voronoi::from_delaunay(&sites, dual, bounds),
            None => voronoi::diagram(&sites, bounds, metric),
        };
        let selected =
            state.list("cell").first().map(|&site| site as usize).filter(|&site| site < sites.len());
        let own = selected
            .or_else(|| Some(probe::nearest(&sites, metric, bounds.centre()).first()?.0))
            .unwrap_or(0);
        let mut run = Self {
            cells: Cells::new(sites, bounds, diagram),
            metric,
            dual,
            selected,
            own,
            cuts: Vec::new(),
            triangles: Vec::new(),
            places: vec![Place::Start, Place::End],
            stages: Stages::summary(),
        };
        if (1..=DETAILED_POINTS).contains(&run.cells.sites.len()) {
            run.plan_steps();
        }
        run
    }

    fn plan_steps(&mut self) {
        let mut rivals: Vec<usize> = (0..self.cells.sites.len()).filter(|&site| site != self.own).collect();
        rivals.order_by(|&a, &b| self.distance_to(a).total_cmp(&self.distance_to(b)));
        let mut met = vec![self.own];
        for rival in rivals.into_iter().take(MOST_RIVALS) {
            if self.distance_to(rival) > 2.0 * self.reach(&self.cell_after(self.cuts.len())) {
                break;
            }
            // In input order, so that ties go the same way as in the whole diagram.
            met.insert(met.partition_point(|&site| site < rival), rival);
            let cell = self
                .among(&met)
                .cell(met.partition_point(|&site| site < self.own))
                .map(<[_]>::to_vec)
                .collect();
            self.cuts.push((rival, cell));
        }
        self.triangles = self.dual.as_ref().map(Triangulation::triangles).unwrap_or_default();
        let mut stages =
            vec![vec![Place::Start], (0..self.cuts.len()).map(Place::Cut).chain([Place::CellDone]).collect()];
        match self.dual {
            Some(_) => stages.extend([
                vec![Place::Dual],
                (0..self.triangles.len()).map(Place::Centre).collect(),
                vec![Place::Joined],
            ]),
            None => stages.push(
                (0..self.cells.sites.len()).filter(|&site| site != self.own).map(Place::Cell).collect(),
            ),
        }
        stages.push(vec![Place::End]);
        self.stages = Stages::of(stages.iter().map(Vec::len).filter(|&length| length > 0));
        self.places = stages.concat();
    }

    fn among(&self, sites: &[usize]) -> voronoi::Diagram {
        voronoi::diagram(
            &sites.iter().map(|&site| self.cells.sites[site]).collect::<Vec<_>>(),
            self.cells.bounds,
            self.metric,
        )
    }

    /// The line, straight or bent, that is equally far from two sites.
    pub fn bisector(&self, [a, b]: [usize; 2]) -> Vec<[Point; 2]> {
        self.among(&[a.min(b), a.max(b)]).borders().map(|border| border.ends).collect()
    }

    fn distance_to(&self, site: usize) -> f64 {
        self.metric.distance(self.cells.sites[self.own], self.cells.sites[site])
    }

    /// How far the furthest corner of a cell is from its site.
    fn reach(&self, cell: &Rings) -> f64 {
        cell.iter()
            .flatten()
            .map(|&corner| self.metric.distance(self.cells.sites[self.own], corner))
            .fold(0.0, f64::max)
    }

    fn cell_after(&self, cuts: usize) -> Rings {
        cuts.checked_sub(1)
            .map_or_else(|| vec![self.cells.bounds.corners().into()], |last| self.cuts[last].1.clone())
    }

    fn circle(&self, triangle: Triangle) -> Circle {
        Circle::through(corners(&self.cells.sites, triangle))
    }

    fn name(&self, site: usize) -> String {
        self.cells.names.point(site as u32)
    }

    fn narrate_cut(&self, cut: usize) -> Message {
        let (own, rival, distance) =
            (self.name(self.own), self.name(self.cuts[cut].0), self.distance_to(self.cuts[cut].0));
        let [before, after] = [cut, cut + 1].map(|cuts| {
            Moments::of(self.cell_after(cuts).iter().map(Vec::as_slice), self.cells.bounds.min).area
        });
        match () {
            _ if distance == 0.0 => say!(text::SAME_PLACE, own, rival),
            _ if after < before * (1.0 - 1e-12) => say!(text::CUTS, own, rival, distance, distance / 2.0),
            _ => say!(text::MISSES, own, rival, distance),
        }
    }

    fn conclusion(&self, state: &State) -> Message {
        let count = self.cells.sites.len();
        if let Some(own) = self.selected {
            let near = &self.cells.neighbours[own];
            let names: Vec<String> = near
                .iter()
                .take(12)
                .map(|&site| self.name(site as usize))
                .chain((near.len() > 12).then(|| "…".into()))
                .collect();
            return match self.cells.diagram.cell(own).next() {
                None => say!(text::NO_CELL, self.name(own)),
                _ if near.is_empty() => say!(text::ALONE, self.name(own)),
                _ => say!(text::NEIGHBOURS, self.name(own), near.len(), names.join(", ")),
            };
        }
        match Reading::of(self, state) {
            Some(reading) => reading.message(),
            None if count == 1 => say!(text::ALONE, self.name(0)),
            None => say!(
                text::DONE,
                count,
                (0..count).filter(|&site| self.cells.diagram.is_unbounded(site)).count()
            ),
        }
    }

    fn draw_cut(&self, scene: &mut Scene, cut: usize, t: f64) {
        let (own, rival) = (self.own, self.cuts[cut].0);
        let earlier = self.cuts[..cut].iter().flat_map(|&(other, _)| self.bisector([own, other]));
        scene.rings(self.cell_after(cut), Style::fill(Role::Rejected, 0.22 - 0.1 * t)).named(text::CUT_AWAY);
        self.draw_cell(scene, self.cell_after(cut + 1));
        scene.lines(earlier, Style::line(Role::Waiting, 1.0).dashed());
        scene.lines([[own, rival].map(|site| self.cells.sites[site])], Style::line(Role::Ink, 1.2).dashed());
        scene
            .lines(self.bisector([own, rival]), Style::line(Role::Guide, 2.6).faded(t))
            .named(text::BISECTOR);
        scene.spotlight(self.cells.sites[rival], Role::Guide).named(text::RIVAL);
    }

    fn draw_cell(&self, scene: &mut Scene, cell: Rings) {
        scene.rings(cell, MESH.filled(Role::tint(self.cells.tints[self.own]), 1.0)).named(text::CELL);
    }
}

impl Run for Building {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, _: Look) -> Bounds {
        self.cells.view()
    }

    fn narrate(&self, look: Look) -> Narration {
        let (own, sides) = (self.name(self.own), |site: usize| self.cells.neighbours[site].len());
        match self.places[look.step] {
            _ if self.cells.sites.is_empty() => say!(cells::NO_SITES).at_line(line::START),
            Place::Start if self.stages.summary => common::too_large_for_steps().at_line(line::START),
            Place::Start => say!(text::START, own).at_line(line::START),
            Place::Cut(cut) => self.narrate_cut(cut).at_line(line::CUT),
            Place::CellDone
                if self.cuts.len() + 1 == self.cells.sites.len() || self.cuts.len() == MOST_RIVALS =>
            {
                say!(text::ALL_MET, own, sides(self.own)).at_line(line::STOP)
            }
            Place::CellDone => {
                let reach = self.reach(&self.cell_after(self.cuts.len()));
                say!(text::OUT_OF_REACH, own, reach, 2.0 * reach).at_line(line::STOP)
            }
            Place::Dual => say!(text::DUAL, self.triangles.len()).at_line(line::DUAL),
            Place::Centre(index) => {
                let Circle { centre, radius } = self.circle(self.triangles[index]);
                say!(text::CENTRE, self.cells.names.sorted(self.triangles[index]), centre, radius)
                    .at_line(line::CENTRE)
            }
            Place::Joined => say!(text::JOINED).at_line(line::JOIN),
            Place::Cell(site) => say!(text::LIKEWISE, self.name(site), sides(site)).at_line(line::CUT),
            Place::End => self.conclusion(look.state).at_line(line::END),
        }
    }

    fn scene(&self, look: Look) -> Scene {
        let (mut scene, cells, t, place) =
            (Scene::default(), &self.cells, ease(look.moment), self.places[look.step]);
        let centres = |count: usize| {
            self.triangles[..count].iter().map(|&triangle| self.circle(triangle).centre).collect()
        };
        let own_cell = || cells.diagram.cell(self.own).map(<[_]>::to_vec).collect();
        let mut current = None;
        if !matches!(place, Place::End) {
            scene.rings([cells.bounds.corners()], FRAME);
        }
        match place {
            Place::Start if self.stages.summary => {}
            Place::Start | Place::CellDone | Place::Cut(_) => {
                match place {
                    Place::Cut(cut) => self.draw_cut(&mut scene, cut, t),
                    Place::Start => self.draw_cell(&mut scene, self.cell_after(0)),
                    _ => self.draw_cell(&mut scene, own_cell()),
                }
                current = Some(self.own);
            }
            Place::Dual => {
                self.draw_cell(&mut scene, own_cell());
                self.draw_dual(&mut scene, t);
            }
            Place::Centre(index) => {
                let (triangle, circle) = (self.triangles[index], self.circle(self.triangles[index]));
                self.draw_cell(&mut scene, own_cell());
                self.draw_dual(&mut scene, 0.5);
                scene.rings(
                    [corners(&cells.sites, triangle)],
                    Style::line(Role::Guide, 2.6).filled(Role::Guide, 0.15),
                );
                scene.circles([Circle { radius: circle.radius * t, ..circle }], CIRCLE);
                self.draw_corners(&mut scene, centres(index + 1));
                scene.spotlight(circle.centre, Role::Rejected);
            }
            Place::Joined => {
                self.draw_cell(&mut scene, own_cell());
                self.draw_dual(&mut scene, 0.35);
                let grown = cells
                    .diagram
                    .borders()
                    .map(|border| [border.ends[0], border.ends[0].towards(border.ends[1], t)]);
                scene.lines(grown, Style::line(Role::Ink, 2.2)).named(cells::BORDER);
                self.draw_corners(&mut scene, centres(self.triangles.len()));
            }
            Place::Cell(last) => {
                let made = |site: usize| site <= last || site == self.own;
                cells.fill(&mut scene, |site| made(site).then(|| cells.tints[site]), 1.0);
                let borders = cells
                    .diagram
                    .borders()
                    .filter(|border| border.sites.iter().any(|&site| made(site as usize)));
                scene.lines(borders.map(|border| border.ends), MESH).named(cells::BORDER);
                current = Some(last);
            }
            Place::End => self.draw_diagram(&mut scene, look.state),
        }
        scene.dots(cells.sites.clone(), Role::Ink, DOT_RADIUS + 1.0).named(text::WELL);
        let labels = cells.labels();
        if let Some(site) = current {
            scene.spotlight(cells.sites[site], Role::Current);
            scene.labels(labels.get(site).map(drawing::spotlit), Role::Ink, NAME_SIZE + 3.0);
        }
        scene.labels(labels, Role::Ink, NAME_SIZE);
        scene
    }

    fn notes(&self, look: Look) -> Vec<Note> {
        let reading = Reading::of(self, look.state).filter(|_| look.step == self.stages.last());
        [figure(text::WELLS, self.cells.sites.len())]
            .into_iter()
            .chain(reading.iter().flat_map(Reading::figures))
            .collect()
    }

    fn questions(&self, look: Look) -> Vec<Question> {
        self.ask(look)
    }

    fn result(&self) -> Record {
        self.cells.record()
    }

    fn warnings(&self) -> Vec<Message> {
        let sites = &self.cells.sites;
        let repeats = self.dual.as_ref().map_or_else(|| Repeat::among(sites), |dual| dual.duplicates().to_vec());
        common::warn_of_repeats(&repeats, sites)
            .into_iter()
            .chain(cells::warn_of_outsiders(sites, self.cells.bounds))
            .collect()
    }
}
