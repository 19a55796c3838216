//! The probe: a point that asks which wells are nearest.

use super::building::Building;
use super::{PROBE, text};
use crate::geometry::voronoi::{self, Metric};
use crate::geometry::{Circle, Point};
use crate::kit::cells::METRIC;
use crate::kit::common::{DETAILED_POINTS, figure};
use crate::kit::practice::PRACTICE;
use crate::kit::{Note, Scene, State};
use crate::scene::{Marker, Role, Shape, Style};
use crate::words::{Argument, Message, say};

/// Three sites are enough to tell a cell from a border and a border from a vertex.
const MAX_NEAREST: usize = 3;
/// The probe snaps from this fraction of the pointer's reach.
const SNAP_FRACTION: f64 = 0.7;

/// Up to three distinct sites with their distances, the nearest first. In a tie the lower index comes first.
pub fn nearest(sites: &[Point], metric: Metric, at: Point) -> Vec<(usize, f64)> {
    let mut best: Vec<(usize, f64)> = Vec::with_capacity(MAX_NEAREST + 1);
    for (site, &point) in sites.iter().enumerate() {
        let distance = metric.distance(at, point);
        if best.iter().all(|&(other, _)| sites[other] != point) {
            best.insert(best.partition_point(|other| other.1 <= distance), (site, distance));
            best.truncate(MAX_NEAREST);
        }
    }
    best
}

/// Moves a point to the nearest end of a border if one is within reach, or else onto a border that is.
pub fn snapped(state: &State, at: Point, reach: f64) -> Point {
    if reach == 0.0 || state.point_count() > DETAILED_POINTS {
        return at;
    }
    let borders: Vec<_> =
        voronoi::diagram(&state.input().points, state.bounds(), state.get(METRIC)).borders().collect();
    let closest = |candidates: Vec<Point>| {
        candidates
            .into_iter()
            .filter(|candidate| candidate.distance(at) <= SNAP_FRACTION * reach)
            .min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
    };
    let on_border =
        || closest(borders.iter().map(|border| at.nearest_on(border.ends[0], border.ends[1])).collect());
    closest(borders.iter().flat_map(|border| border.ends).collect()).or_else(on_border).unwrap_or(at)
}

/// What the probe finds where it stands.
pub struct Reading<'a> {
    run: &'a Building,
    at: Point,
    /// Two or three sites, as [`nearest`] gives them.
    nearest: Vec<(usize, f64)>,
    /// How many of them are nearest. This allows for rounding, so that a probe snapped to a border ties.
    tied: usize,
}

impl<'a> Reading<'a> {
    /// There is none with fewer than two distinct sites, or in an exercise, where it would be a hint.
    pub fn of(run: &'a Building, state: &State) -> Option<Self> {
        let at = state.get(PROBE)?;
        if !run.cells.view().contains(at) || state.get(PRACTICE) {
            return None;
        }
        let nearest = nearest(&run.cells.sites, run.metric, at);
        if nearest.len() < 2 {
            return None;
        }
        let limit = nearest[0].1 + run.rounding();
        let tied = nearest.partition_point(|&(_, distance)| distance <= limit);
        Some(Self { run, at, nearest, tied })
    }

    fn name(&self, rank: usize) -> String {
        self.run.name(self.nearest[rank].0)
    }

    fn distance(&self, rank: usize) -> f64 {
        self.nearest[rank].1
    }

    pub fn message(&self) -> Message {
        let [first, second] = Argument::apart(self.distance(0), self.distance(1));
        match self.tied {
            1 => say!(text::PROBED, self.at, self.name(0), first, self.name(1), second),
            2 => say!(text::ON_BORDER, self.at, self.name(0), self.name(1), self.distance(0)),
            _ => say!(text::ON_CORNER, self.at, self.name(0), self.name(1), self.name(2), self.distance(0)),
        }
    }

    pub fn figures(&self) -> [Note; 3] {
        let well = |rank: usize| say!(text::WELL_AT, self.name(rank), self.distance(rank));
        let difference = if self.tied > 1 { 0.0 } else { self.distance(1) - self.distance(0) };
        [figure(text::NEAREST, well(0)), figure(text::SECOND, well(1)), figure(text::DIFFERENCE, difference)]
    }

    /// Draws the metric's ball through the nearest well, and the path to each of the nearest wells.
    pub fn draw(&self, scene: &mut Scene) {
        let at = self.at;
        let radius = self.distance(0);
        let metric = self.run.metric;
        let style = Style::line(Role::Current, 1.5).filled(Role::Ground, 0.35);
        let square = |corner: Point| {
            [corner, corner.left(), -corner, -corner.left()].map(|offset| at + offset * radius)
        };
        match metric {
            Metric::Euclidean => scene.circles([Circle { centre: at, radius }], style),
            Metric::Manhattan => scene.rings([square(Point::new(1.0, 0.0))], style),
            Metric::Chebyshev => scene.rings([square(Point::new(1.0, 1.0))], style),
        };
        for (rank, &(site, _)) in self.nearest.iter().enumerate().take(self.tied.max(2)) {
            let to = self.run.cells.sites[site];
            let bend = if metric == Metric::Manhattan { Point::new(to.x, at.y) } else { at };
            let path = Shape::Path(vec![at, bend, to]);
            if rank < self.tied {
                scene.add(path, Style::line(Role::Current, 3.0)).named(text::NEAREST);
            } else {
                scene.add(path, Style::line(Role::Current, 2.0).dashed()).named(text::SECOND);
            }
        }
        scene
            .add(Shape::Marks(Marker::Diamond, 8.0, [at].into()), Style::solid(Role::Current))
            .named(text::PROBE);
    }
}
