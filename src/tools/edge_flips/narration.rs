//! Each step in words.

use super::recording::{Attempt, Phase, Recording, flipped, halves};
use super::text::{self, line};
use crate::geometry::flips::{Stuck, Test};
use crate::geometry::predicates::in_circle;
use crate::geometry::{Circle, corners};
use crate::kit::{Names, Narration, common};
use crate::words::{Argument, Message, say};

pub fn why_stuck(edge: [u32; 2], stuck: Stuck, names: Names) -> Message {
    match stuck {
        Stuck::NotConvex(_) => say!(text::NOT_CONVEX, names.sorted(edge)),
        _ => say!(text::ON_HULL, names.sorted(edge)),
    }
}

impl Recording {
    pub fn narration(&self, step: usize) -> Narration {
        // There is no message where there are no triangles to measure.
        let (message, code_line) = match self.phase(step) {
            Phase::Start => (self.introduction(), line::START),
            Phase::Tested(test) => (Some(self.describe_test(test)), line::TEST),
            Phase::Flipped(quad) => (self.describe_flip(quad), line::FLIP),
            Phase::End => (self.conclusion(), line::END),
        };
        if let Some(message) = message {
            return message.at_line(code_line);
        }
        let distinct = self.points.len() - self.result.duplicates().len();
        common::why_no_triangles(distinct).at_line(line::END)
    }

    fn introduction(&self) -> Option<Message> {
        let angle = self.smallest_angle_of(self.start.triangulation().unsorted_triangles())?;
        Some(match self.history.last_attempt {
            Some(attempt) => self.describe_attempt(attempt),
            None if self.stages.summary => common::too_large_for_steps(),
            None => say!(text::START, angle),
        })
    }

    fn describe_attempt(&self, attempt: Attempt) -> Message {
        let edge = self.names.sorted(attempt.edge);
        match attempt.outcome {
            Ok(test) => say!(text::YOU_FLIPPED, edge).then(self.describe_test(test)),
            Err(stuck) => why_stuck(attempt.edge, stuck, self.names),
        }
    }

    fn describe_test(&self, Test { quad, illegal }: Test) -> Message {
        let edge = self.names.sorted([quad[0], quad[1]]);
        let triangle = self.names.sorted(halves(quad)[0]);
        let far = self.names.point(quad[3]);
        let [a, b, c, d] = corners(&self.points, quad);
        let circle = Circle::through([a, b, c]);
        let [distance, radius] = Argument::apart(d.distance(circle.centre), circle.radius);
        let is_tie = in_circle(a, b, c, d) == 0.0;
        match (is_tie, illegal) {
            (true, true) => say!(text::TIE_FLIPS, edge, triangle, far),
            (true, false) => say!(text::TIE_STAYS, edge, triangle, far),
            (false, true) => say!(text::ILLEGAL, edge, triangle, far, distance, radius),
            (false, false) => say!(text::LEGAL, edge, triangle, far, distance, radius),
        }
    }

    fn describe_flip(&self, quad: [u32; 4]) -> Option<Message> {
        let before = self.smallest_angle_of(halves(quad))?;
        let after = self.smallest_angle_of(halves(flipped(quad)))?;
        let [a, b, c, d] = quad;
        Some(say!(text::FLIPPED, self.names.sorted([a, b]), self.names.sorted([c, d]), before, after))
    }

    fn conclusion(&self) -> Option<Message> {
        let angle = self.smallest_angle_of(self.result.unsorted_triangles())?;
        Some(say!(text::DONE, self.history.flips + self.flip_count, angle))
    }
}
