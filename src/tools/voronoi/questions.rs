//! The exercise: which well is nearest to a mark?

use std::ops::Range;

use super::building::Building;
use super::probe;
use crate::geometry::{Point, scatter};
use crate::kit::common::entry;
use crate::kit::practice::{self, Answer};
use crate::kit::{Frame, Question, Quizzable, Scene};
use crate::random::Random;
use crate::scene::{Marker, Role, Shape, Style};
use crate::words::{Argument, say, words};

/// The marks are chosen from this many random points.
const CANDIDATES: usize = 200;
/// A mark is worth asking about if it is a close call but no tie. This bounds the ratio of its two least
/// distances.
const CLOSE_CALL: Range<f64> = 1.06..1.35;

words! {
    PROMPT = "Someone at the orange mark wants water. Which well is nearest? Tap it.",
        "Turuncu işaretteki biri su arıyor. En yakın kuyu hangisi? Ona dokunun.";
    WHY = "{0} is {1} away and {2} is {3}, so the mark is in the cell of {0}.",
        "{0} kuyusu {1}, {2} kuyusu {3} uzakta; demek ki işaret {0} bölgesinde.";
}

impl Quizzable for Building {
    fn questions(&self, frame: Frame) -> Vec<Question> {
        if self.stages.summary {
            return Vec::new();
        }
        let mut random = Random::new(frame.state.seed(), "questions");
        let mut marks = Vec::new();
        for _ in 0..CANDIDATES {
            let at = scatter::anywhere(self.cells.bounds, &mut random);
            let nearest = probe::nearest(&self.cells.sites, self.metric, at);
            if nearest.len() > 1 && CLOSE_CALL.contains(&(nearest[1].1 / nearest[0].1)) {
                marks.push((at, nearest));
            }
        }
        practice::spread(marks).map(|(at, nearest)| self.question(at, &nearest)).collect()
    }
}

impl Building {
    /// `nearest` has the wells to choose from and their distances, the nearest first.
    fn question(&self, at: Point, nearest: &[(usize, f64)]) -> Question {
        let name = |rank: usize| self.name(nearest[rank].0);
        let answer = |rank: usize| {
            // The right answer is compared with the runner-up, and a wrong one with the right one.
            let loser = rank.max(1);
            let [best, other] = Argument::apart(nearest[0].1, nearest[loser].1);
            Answer {
                label: entry(name(rank)),
                area: vec![self.cells.sites[nearest[rank].0]],
                right: rank == 0,
                why: say!(WHY, name(0), best, name(loser), other),
            }
        };
        // In order of distance, the first answer would always be the right one.
        let ranks_in_input_order =
            (0..self.cells.sites.len()).filter_map(|site| nearest.iter().position(|other| other.0 == site));
        let mut pointer = Scene::default();
        pointer.add(Shape::Marks(Marker::Diamond, 9.0, [at].into()), Style::solid(Role::Current));
        Question {
            prompt: say!(PROMPT),
            steps: [0, self.stages.last()],
            hidden: &[Role::Current],
            pointer,
            choices: ranks_in_input_order.map(answer).collect(),
            several: false,
        }
    }
}
