//! Each step in words.

use super::insertion::{CircleTest, Insertion, Phase, hull_edge, is_finite};
use super::recording::{Recording, Stage};
use super::text::{self, line};
use crate::geometry::predicates::{in_circle, orient};
use crate::geometry::{Circle, corners};
use crate::kit::{Narration, common};
use crate::words::{Argument, Message, say};

impl Recording {
    pub fn narration(&self, step: usize) -> Narration {
        match self.stage(step) {
            Stage::Start => self.introduction().at_line(line::START),
            Stage::Inserting(insertion, phase) => self.narrate_insertion(insertion, phase),
            Stage::End => self.conclusion().at_line(line::END),
        }
    }

    fn introduction(&self) -> Message {
        if self.points.is_empty() {
            common::why_no_triangles(0)
        } else if self.stages.summary {
            common::too_large_for_steps()
        } else {
            say!(text::START, self.points.len())
        }
    }

    fn narrate_insertion(&self, insertion: &Insertion, phase: Phase) -> Narration {
        let name = self.names.point(insertion.point);
        let bad = insertion.bad_at(Phase::Count).filter(is_finite).count();
        let ghosts = insertion.bad_at(Phase::Count).count() - bad;
        let made = insertion.fan.iter().copied().filter(is_finite).count();
        match phase {
            Phase::Arrival => self.describe_arrival(insertion).at_line(line::ARRIVE),
            Phase::Test(index) => {
                self.describe_test(insertion.point, insertion.tests[index]).at_line(line::TEST)
            }
            Phase::Count if ghosts == 0 => say!(text::COUNT, bad, name).at_line(line::COUNT),
            Phase::Count if bad == 0 => say!(text::COUNT_OPEN, name, ghosts).at_line(line::COUNT),
            Phase::Count => say!(text::COUNT_BOTH, bad, name, ghosts).at_line(line::COUNT),
            Phase::Cavity if ghosts == 0 => say!(text::CAVITY, made, name).at_line(line::CAVITY),
            Phase::Cavity => say!(text::OPEN_CAVITY, made, name).at_line(line::CAVITY),
            Phase::Fan => say!(text::FAN, name, made).at_line(line::FAN),
        }
    }

    fn describe_arrival(&self, insertion: &Insertion) -> Message {
        let name = self.names.point(insertion.point);
        let at = self.points[insertion.point as usize];
        match insertion.duplicate_of {
            Some(first) => say!(text::DUPLICATE, name, self.names.point(first), at),
            None if !insertion.tests.is_empty() => say!(text::ARRIVES, name, at),
            None if insertion.point == 0 => say!(text::FIRST, name, at),
            None => say!(text::COLLINEAR, name, at),
        }
    }

    pub fn describe_test(&self, point: u32, test: CircleTest) -> Message {
        let name = self.names.point(point);
        let at = self.points[point as usize];
        if let Some(edge) = hull_edge(test.triangle) {
            let [a, b] = corners(&self.points, edge);
            let edge = self.names.sorted(edge);
            return if orient(a, b, at) == 0.0 {
                say!(text::ON_HULL, name, edge)
            } else {
                say!(text::BEYOND, name, edge)
            };
        }
        let [a, b, c] = corners(&self.points, test.triangle);
        let triangle = self.names.sorted(test.triangle);
        let circle = Circle::through([a, b, c]);
        if in_circle(a, b, c, at) == 0.0 {
            return say!(text::ON_CIRCLE, name, triangle, circle.radius);
        }
        let [distance, radius] = Argument::apart(at.distance(circle.centre), circle.radius);
        if test.is_bad {
            say!(text::INSIDE, name, triangle, distance, radius)
        } else {
            say!(text::OUTSIDE, name, triangle, distance, radius)
        }
    }

    fn conclusion(&self) -> Message {
        let distinct = self.points.len() - self.result.triangulation.duplicates().len();
        let Some(angle) = self.result.smallest_angle else { return common::why_no_triangles(distinct) };
        let done = say!(text::DONE, distinct, self.result.triangle_count, Argument::Degrees(angle));
        if self.has_ties { done.then(say!(text::TIES)) } else { done }
    }
}
