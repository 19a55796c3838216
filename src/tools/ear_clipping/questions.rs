//! The exercise: is the next vertex an ear?

use super::recording::{Recording, vertex_name};
use crate::geometry::ear_clipping::{Event, Verdict};
use crate::geometry::{Triangle, corners};
use crate::kit::{Frame, Names, Question, Quizzable, Scene, practice};
use crate::scene::{Role, Style};
use crate::words::{say, words};

words! {
    PROMPT = "Vertex {0} is next, with the triangle {1}. Is it an ear?",
        "Sırada {0} köşesi ve {1} üçgeni var. Bu bir kulak mı?";
    YES = "An ear",
        "Kulak";
    NO = "Not an ear",
        "Kulak değil";
}

impl Quizzable for Recording {
    fn questions(&self, _: Frame) -> Vec<Question> {
        let tests = (1..=self.events.len()).filter_map(|step| {
            let (_, is_ear) = self.ear_test(step)?;
            Some((step, is_ear))
        });
        practice::balanced(tests.collect()).into_iter().filter_map(|(step, _)| self.question(step)).collect()
    }
}

impl Recording {
    /// The triangle that a step tests, and whether it is an ear. The last triangle is not tested.
    fn ear_test(&self, step: usize) -> Option<(Triangle, bool)> {
        match self.event(step)? {
            Event::Tested(triangle, verdict) if verdict != Verdict::Last => {
                Some((triangle, verdict == Verdict::Ear))
            }
            _ => None,
        }
    }

    fn question(&self, step: usize) -> Option<Question> {
        let (triangle, is_ear) = self.ear_test(step)?;
        let tip = triangle[1];
        let mut pointer = Scene::default();
        pointer.rings(
            [corners(&self.filled.points, triangle)],
            Style::line(Role::Current, 2.6).filled(Role::Current, 0.15),
        );
        pointer.spotlight(self.filled.points[tip as usize], Role::Current);
        Some(Question {
            prompt: say!(PROMPT, vertex_name(tip), Names::Numbers.shape(&triangle)),
            steps: [step - 1, step],
            hidden: &[Role::Rejected, Role::Accepted, Role::Current],
            pointer,
            choices: practice::either([YES, NO], is_ear, self.narration(step).message),
            several: false,
        })
    }
}
