//! Each step in words.

use super::building::{Building, MAX_RIVALS, StepKind};
use super::probe::Reading;
use super::text::{self, line};
use crate::geometry::{Circle, Moments};
use crate::kit::{Frame, Narration, State, cells, common};
use crate::words::{Message, say};

/// A sentence names at most this many neighbours.
const MAX_NAMED_NEIGHBOURS: usize = 12;
/// A cell that loses no more than this fraction of its area has changed only by rounding.
const AREA_TOLERANCE: f64 = 1e-12;

impl Building {
    pub fn narration(&self, frame: Frame) -> Narration {
        if self.cells.sites.is_empty() {
            return say!(cells::NO_SITES).at_line(line::START);
        }
        match self.steps[frame.step] {
            StepKind::Start if self.stages.summary => common::too_large_for_steps().at_line(line::START),
            StepKind::Start => say!(text::START, self.name(self.subject)).at_line(line::START),
            StepKind::Cut(cut) => self.describe_cut(cut).at_line(line::CUT),
            StepKind::CellDone => self.why_cell_is_done().at_line(line::STOP),
            StepKind::Dual => say!(text::DUAL, self.triangles.len()).at_line(line::DUAL),
            StepKind::Circumcentre(index) => {
                let triangle = self.triangles[index];
                let Circle { centre, radius } = self.circumcircle(triangle);
                say!(text::CENTRE, self.cells.names.sorted(triangle), centre, radius).at_line(line::CENTRE)
            }
            StepKind::Joined => say!(text::JOINED).at_line(line::JOIN),
            StepKind::Cell(site) => {
                say!(text::LIKEWISE, self.name(site), self.cells.neighbours[site].len()).at_line(line::CUT)
            }
            StepKind::End => self.conclusion(frame.state).at_line(line::END),
        }
    }

    fn describe_cut(&self, cut: usize) -> Message {
        let subject = self.name(self.subject);
        let rival = self.name(self.cuts[cut].rival);
        let distance = self.distance_to(self.cuts[cut].rival);
        let area_after = |cuts: usize| {
            Moments::of(self.cell_after(cuts).iter().map(Vec::as_slice), self.cells.bounds.min).area
        };
        if distance == 0.0 {
            say!(text::SAME_PLACE, subject, rival)
        } else if area_after(cut + 1) < area_after(cut) * (1.0 - AREA_TOLERANCE) {
            say!(text::CUTS, subject, rival, distance, distance / 2.0)
        } else {
            say!(text::MISSES, subject, rival, distance)
        }
    }

    fn why_cell_is_done(&self) -> Message {
        let subject = self.name(self.subject);
        if self.cuts.len() + 1 == self.cells.sites.len() || self.cuts.len() == MAX_RIVALS {
            return say!(text::ALL_MET, subject, self.cells.neighbours[self.subject].len());
        }
        let radius = self.cell_radius();
        say!(text::OUT_OF_REACH, subject, radius, 2.0 * radius)
    }

    /// The last step tells of the selected cell, or else of the probe, or else of the whole diagram.
    fn conclusion(&self, state: &State) -> Message {
        if let Some(site) = self.selected {
            return self.describe_cell(site);
        }
        if let Some(reading) = Reading::of(self, state) {
            return reading.message();
        }
        let count = self.cells.sites.len();
        if count == 1 {
            return say!(text::ALONE, self.name(0));
        }
        let unbounded = (0..count).filter(|&site| self.cells.diagram.is_unbounded(site)).count();
        say!(text::DONE, count, unbounded)
    }

    fn describe_cell(&self, site: usize) -> Message {
        if self.cells.diagram.cell(site).next().is_none() {
            return say!(text::NO_CELL, self.name(site));
        }
        let neighbours = &self.cells.neighbours[site];
        if neighbours.is_empty() {
            return say!(text::ALONE, self.name(site));
        }
        let mut names: Vec<String> =
            neighbours.iter().take(MAX_NAMED_NEIGHBOURS).map(|&other| self.name(other as usize)).collect();
        if neighbours.len() > MAX_NAMED_NEIGHBOURS {
            names.push("…".into());
        }
        say!(text::NEIGHBOURS, self.name(site), neighbours.len(), names.join(", "))
    }
}
