//! The exercise: which triangles does the next point make bad?

use super::insertion::{CircleTest, Insertion, is_finite};
use super::recording::Recording;
use crate::geometry::{Circle, corners, lowest_first};
use crate::kit::common::entry;
use crate::kit::practice::{self, Answer};
use crate::kit::{Frame, Question, Quizzable, Scene};
use crate::scene::{Role, Style};
use crate::sorting::Sorting;
use crate::words::{say, words};

/// More circles than this could not be told apart.
const MAX_ANSWERS: usize = 7;

words! {
    PROMPT = "{0} arrives. Which of the shaded triangles are bad? Tap each, and then press Done.",
        "{0} noktası geliyor. Gölgeli üçgenlerden hangileri kötü? Her birine dokunup Tamam’a basın.";
}

impl Quizzable for Recording {
    fn questions(&self, _: Frame) -> Vec<Question> {
        let suitable: Vec<&Insertion> =
            self.insertions.iter().filter(|insertion| makes_a_question(insertion)).collect();
        practice::spread(suitable).map(|insertion| self.question(insertion)).collect()
    }
}

impl Recording {
    fn question(&self, insertion: &Insertion) -> Question {
        let mut tests = finite_tests(insertion);
        // The search meets a bad triangle first, so its order would be a hint.
        tests.order_by_key(|test| lowest_first(test.triangle));

        let mut pointer = Scene::default();
        let areas = || tests.iter().map(|test| corners(&self.points, test.triangle));
        pointer.circles(areas().map(Circle::through), Style::line(Role::Guide, 1.0).faded(0.6));
        pointer.rings(areas(), Style::fill(Role::Guide, 0.12));

        let answer = |test: CircleTest| Answer {
            label: entry(self.names.sorted(test.triangle)),
            area: corners(&self.points, test.triangle).into(),
            right: test.is_bad,
            why: self.describe_test(insertion.point, test),
        };
        let arrival_step = self.stages.range(insertion.point as usize + 1).start;
        // The step after the last test shows all the bad triangles together.
        let count_step = arrival_step + insertion.tests.len() + 1;
        Question {
            prompt: say!(PROMPT, self.names.point(insertion.point)),
            steps: [arrival_step, count_step],
            hidden: &[],
            pointer,
            choices: tests.into_iter().map(answer).collect(),
            several: true,
        }
    }
}

/// The tests of triangles that can be seen and tapped.
fn finite_tests(insertion: &Insertion) -> Vec<CircleTest> {
    insertion.tests.iter().copied().filter(|test| is_finite(&test.triangle)).collect()
}

fn makes_a_question(insertion: &Insertion) -> bool {
    let tests = finite_tests(insertion);
    (2..=MAX_ANSWERS).contains(&tests.len()) && tests.iter().any(|test| test.is_bad)
}
