//! The exercise: is the next edge flipped or kept?

use super::recording::{Recording, halves};
use crate::geometry::flips::Test;
use crate::geometry::{angles, corners};
use crate::kit::{Frame, Question, Quizzable, Scene, practice};
use crate::scene::{Role, Style};
use crate::words::{Argument, say, words};

words! {
    PROMPT = "The edge {0} is next. The angles opposite it are {1} and {2}. Flip it or keep it?",
        "Sırada {0} kenarı var. Karşısındaki açılar {1} ve {2}. Çevrilir mi, kalır mı?";
    FLIP = "Flip",
        "Çevir";
    KEEP = "Keep",
        "Kalsın";
}

impl Quizzable for Recording {
    fn questions(&self, _: Frame) -> Vec<Question> {
        let answers = self.tests.iter().map(|test| test.illegal).enumerate().collect();
        practice::balanced(answers).into_iter().map(|(index, _)| self.question(index)).collect()
    }
}

impl Recording {
    /// The question about one of the tests.
    fn question(&self, index: usize) -> Question {
        let Test { quad, illegal } = self.tests[index];
        let edge = [quad[0], quad[1]];
        let step = self.stages.range(index + 1).start;
        let triangles = halves(quad).map(|triangle| corners(&self.points, triangle));
        let mut pointer = Scene::default();
        pointer.rings(triangles, Style::fill(Role::Current, 0.15));
        pointer.lines([corners(&self.points, edge)], Style::line(Role::Current, 4.0));
        // In each half, the third corner is the one opposite the edge.
        let [first, second] = triangles.map(|triangle| Argument::Degrees(angles(triangle)[2]));
        Question {
            prompt: say!(PROMPT, self.names.sorted(edge), first, second),
            steps: [step; 2],
            hidden: &[Role::Rejected, Role::Accepted, Role::Guide],
            pointer,
            choices: practice::either([FLIP, KEEP], illegal, self.narration(step).message),
            several: false,
        }
    }
}
