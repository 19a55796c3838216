//! The exercise: is a candidate accepted?

use super::recording::Recording;
use crate::geometry::poisson::Event;
use crate::geometry::{Circle, Point};
use crate::kit::{Frame, Question, Quizzable, Scene, Watchable, practice};
use crate::scene::{Marker, Role, Shape, Style};
use crate::words::{say, words};

words! {
    PROMPT = "A candidate lands on the blue mark, and its circle has a radius of {0}. Is it accepted?",
        "Bir aday mavi işarete düşüyor; çemberinin yarıçapı {0}. Kabul edilir mi?";
    ACCEPT = "Accept", "Kabul";
    REJECT = "Reject", "Ret";
}

/// A throw that lands inside the region.
struct Candidate {
    at: Point,
    is_accepted: bool,
}

impl Recording {
    fn candidate(&self, step: usize) -> Option<Candidate> {
        let snapshot = self.snapshot(step)?;
        match snapshot.event? {
            Event::TooClose(at, _) => Some(Candidate { at, is_accepted: false }),
            Event::Accepted => Some(Candidate { at: self.points[snapshot.made - 1], is_accepted: true }),
            _ => None,
        }
    }

    /// The question about a frame's step, if it has a candidate.
    fn question(&self, frame: Frame) -> Option<Question> {
        let Candidate { at, is_accepted } = self.candidate(frame.step)?;
        let mut pointer = Scene::default();
        pointer.circles([Circle { centre: at, radius: self.options.radius }], Style::line(Role::Guide, 1.6));
        pointer.add(Shape::Marks(Marker::Diamond, 8.0, [at].into()), Style::solid(Role::Guide));
        Some(Question {
            prompt: say!(PROMPT, self.options.radius),
            steps: [frame.step; 2],
            hidden: &[Role::Rejected, Role::Accepted, Role::Guide],
            pointer,
            choices: practice::either([ACCEPT, REJECT], is_accepted, self.narrate(frame).message),
            several: false,
        })
    }
}

impl Quizzable for Recording {
    fn questions(&self, frame: Frame) -> Vec<Question> {
        // Late in a run nearly every throw misses, which would give the answer away.
        let early_steps = 1..self.snapshots.len() / 4;
        let throws = early_steps.filter_map(|step| Some((step, self.candidate(step)?.is_accepted)));
        let chosen = practice::balanced(throws.collect());
        chosen.into_iter().filter_map(|(step, _)| self.question(Frame { step, ..frame })).collect()
    }
}
