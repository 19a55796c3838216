//! The run: its result, and what each step says.

use std::borrow::Cow;

use super::history::{History, Phase};
use super::text::{self, line};
use super::{ANGLE, AREA, has_loose_points};
use crate::formats::{Data, Input, Record};
use crate::geometry::polygon::{self, Flaw};
use crate::geometry::predicates::orient;
use crate::geometry::refine::{self, Outline, Refinement};
use crate::geometry::{Bounds, Duplicate, Ignore, MAX_POINTS, Point, Triangle};
use crate::geometry::{corners, lowest_first, ring_sides, smallest_angle, sweep};
use crate::kit::common::{self, DETAILED_POINTS, figure};
use crate::kit::{Error, Exportable, Frame, Narration, Note, Scene, Stages, State, Watchable, polygons};
use crate::sorting::Sorting;
use crate::words::{Argument, Message, say};

/// The degrees that one bar of the histogram spans. No smallest angle is over 60°.
const BAR_WIDTH: f64 = 2.5;
const BARS: usize = 24;

pub struct Meshing {
    pub input: Input,
    /// The given edges, or the polygon's sides.
    pub edges: Vec<[u32; 2]>,
    angle: f64,
    area: f64,
    pub result: Refinement,
    pub history: History,
    warnings: Vec<Message>,
}

impl Meshing {
    pub fn of(state: &State) -> Result<Self, Error> {
        let input = state.input();
        let points = &input.points[..];
        let angle = state.get(ANGLE);
        let area = Some(state.get(AREA)).filter(|&area| area > 0.0).unwrap_or(f64::INFINITY);
        let (outline, edges, warnings) = if has_loose_points(state) {
            (
                Outline::Hull,
                input.edges.to_vec(),
                common::warn_of_duplicates(&Duplicate::among(points), points),
            )
        } else {
            let sides =
                polygon::rings(points, &input.ring_starts).iter().flat_map(|ring| ring_sides(ring)).collect();
            (Outline::Rings, sides, judge_polygon(&input, state)?)
        };
        let too_many = |_| Error::Refused(say!(text::TOO_MANY_POINTS, MAX_POINTS));
        let mut result =
            refine::refine(points, &edges, outline, [angle, area], &mut Ignore).map_err(too_many)?;
        let history = if result.points.len() <= DETAILED_POINTS {
            let mut events = Vec::new();
            refine::refine(points, &edges, outline, [angle, area], &mut events).map_err(too_many)?;
            History::of(points, &edges, &events, &result.points)
        } else {
            History::summary()
        };
        result.triangles.iter_mut().for_each(|triangle| *triangle = lowest_first(*triangle));
        result.triangles.order();
        result.segments.order();
        let mut meshing = Self { input, edges, angle, area, result, history, warnings };
        meshing.warnings.extend(meshing.shortfall());
        Ok(meshing)
    }

    pub fn shape(&self, triangle: Triangle) -> [Point; 3] {
        corners(&self.result.points, triangle)
    }

    fn area_of(&self, triangle: Triangle) -> f64 {
        let [a, b, c] = self.shape(triangle);
        orient(a, b, c) / 2.0
    }

    fn is_thin(&self, triangle: Triangle) -> bool {
        smallest_angle(self.shape(triangle)) < self.angle
    }

    pub fn is_poor(&self, triangle: Triangle) -> bool {
        // The margin is for rounding, which may differ from the algorithm's.
        self.is_thin(triangle) || self.area_of(triangle) > self.area * (1.0 + 1e-9)
    }

    pub fn triangles_at(&self, step: usize) -> Cow<'_, [Triangle]> {
        match self.history.phases[step] {
            Phase::End => self.result.triangles[..].into(),
            _ => self.history.triangles.at(step).into(),
        }
    }

    /// How many of the result's points a step has.
    pub fn points_at(&self, step: usize) -> usize {
        let phases = &self.history.phases;
        let next_added = phases[step + 1..].iter().find_map(|phase| match phase {
            Phase::Added(vertex) => Some(*vertex as usize),
            _ => None,
        });
        match phases[step] {
            Phase::Input | Phase::Delaunay | Phase::Blocked(_) | Phase::Constrained(_) => {
                self.input.points.len()
            }
            _ => next_added.unwrap_or(self.result.points.len()),
        }
    }

    fn least_angle(&self, triangles: &[Triangle]) -> Argument {
        Argument::Degrees(
            triangles.iter().map(|&triangle| smallest_angle(self.shape(triangle))).fold(60.0, f64::min),
        )
    }

    /// What is left that is poor, if anything is.
    fn shortfall(&self) -> Option<Message> {
        let poor: Vec<Triangle> =
            self.result.triangles.iter().copied().filter(|&left| self.is_poor(left)).collect();
        let place = self.shape(*poor.first()?)[0];
        Some(say!(text::SHORTFALL, poor.len(), self.least_angle(&poor), place))
    }

    fn conclusion(&self) -> Message {
        let Refinement { points, triangles, .. } = &self.result;
        if triangles.is_empty() {
            return say!(text::NOTHING_TO_MESH);
        }
        let added = points.len() - self.input.points.len();
        say!(text::DONE, added, triangles.len(), self.least_angle(triangles))
    }
}

/// The warnings about a polygon. One that crosses itself may not have been meant as a polygon.
fn judge_polygon(input: &Input, state: &State) -> Result<Vec<Message>, Error> {
    if sweep::fill(&input.points, &input.ring_starts).is_some() {
        return Ok(Vec::new());
    }
    let mut filled = polygon::fill(&input.points, &input.ring_starts)?;
    let mut warnings = polygons::judge(&mut filled, state)?;
    if input.ring_starts.is_empty() && matches!(filled.flaw, Some((Flaw::Crossing, _))) {
        warnings.push(say!(text::PERHAPS_LOOSE));
    }
    Ok(warnings)
}

impl Watchable for Meshing {
    fn stages(&self) -> &Stages {
        &self.history.stages
    }

    fn bounds(&self, frame: Frame) -> Bounds {
        common::bounds_of(&self.input.points, frame.state)
    }

    fn narrate(&self, frame: Frame) -> Narration {
        let step = frame.step;
        let at = |vertex: u32| self.result.points[vertex as usize];
        let History { triangles, segments, phases, .. } = &self.history;
        match phases[step] {
            _ if self.input.points.is_empty() => say!(polygons::NO_POLYGON).at_line(line::TRIANGULATE),
            Phase::Input => {
                say!(text::INPUT, self.input.points.len(), self.edges.len(), Argument::Degrees(self.angle))
                    .at_line(line::TRIANGULATE)
            }
            Phase::Delaunay => say!(text::DELAUNAY, triangles.at(step).len()).at_line(line::TRIANGULATE),
            Phase::Blocked([from, to]) => {
                say!(text::BLOCKED, at(from), at(to), triangles.gone_at(step + 1).len())
                    .at_line(line::CONSTRAIN)
            }
            Phase::Constrained(_) => say!(text::CONSTRAINED).at_line(line::CONSTRAIN),
            Phase::Region => {
                let all = triangles.at(step);
                let poor = all.iter().filter(|&&triangle| self.is_poor(triangle)).count();
                say!(text::REGION, all.len(), poor).at_line(line::REPEAT)
            }
            Phase::Poor(triangle, centre) if self.is_thin(triangle) => {
                say!(text::THIN, self.least_angle(&[triangle]), Argument::Degrees(self.angle), centre)
                    .at_line(line::PICK)
            }
            Phase::Poor(triangle, centre) => {
                let [area, limit] = Argument::apart(self.area_of(triangle), self.area);
                say!(text::LARGE, area, limit, centre).at_line(line::PICK)
            }
            Phase::Encroached([from, to], by) => {
                say!(text::ENCROACHED, by, at(from), at(to)).at_line(line::SPLIT)
            }
            Phase::Threatened([from, to], _) => {
                say!(text::THREATENED, at(from), at(to)).at_line(line::SPLIT_INSTEAD)
            }
            Phase::Added(vertex) => {
                let counts = [triangles.gone_at(step).len(), triangles.new_at(step).len()];
                match phases[step - 1] {
                    _ if segments.gone_at(step).is_empty() => {
                        say!(text::CENTRE_ADDED, counts[0], counts[1]).at_line(line::ADD)
                    }
                    Phase::Threatened(..) => {
                        say!(text::SPLIT, at(vertex), counts[0], counts[1]).at_line(line::SPLIT_INSTEAD)
                    }
                    _ => say!(text::SPLIT, at(vertex), counts[0], counts[1]).at_line(line::SPLIT),
                }
            }
            Phase::End => self.conclusion().at_line(line::END),
        }
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.picture(frame)
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        let triangles = self.triangles_at(frame.step);
        let mut notes = vec![
            figure(text::VERTICES, self.points_at(frame.step)),
            figure(common::TRIANGLES, triangles.len()),
        ];
        if !triangles.is_empty() {
            let mut counts = vec![0.0; BARS];
            for &triangle in triangles.iter() {
                counts[((smallest_angle(self.shape(triangle)) / BAR_WIDTH) as usize).min(BARS - 1)] += 1.0;
            }
            notes.push(figure(common::SMALLEST_ANGLE, self.least_angle(&triangles)));
            let ends = [0.0, BAR_WIDTH * BARS as f64].map(Argument::Degrees);
            notes.push(common::histogram(text::HISTOGRAM, ends, counts, (self.angle / BAR_WIDTH) as usize));
        }
        if self.history.stages.summary {
            notes.push(Note::Remark(common::too_large_for_steps()));
        }
        notes
    }

    fn warnings(&self) -> Vec<Message> {
        self.warnings.clone()
    }
}

impl Exportable for Meshing {
    fn result(&self) -> Record {
        vec![
            ("points", Data::Points(self.result.points[..].into())),
            ("triangles", Data::Triangles(self.result.triangles.clone())),
            ("segments", Data::Edges(self.result.segments.clone())),
        ]
    }
}
