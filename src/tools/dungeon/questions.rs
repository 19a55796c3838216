//! The exercise: which edge does Kruskal's algorithm take next? Edges are named by their index, which is their
//! rank from the shortest to the longest.

use super::steps::{Phase, Steps, room_numbers};
use crate::geometry::Point;
use crate::kit::practice::{self, Answer};
use crate::kit::{Frame, Question, Quizzable, Scene, Watchable};
use crate::scene::{Role, Style};
use crate::words::{Argument, say, words};

/// The most edges that a question offers.
const MAX_OFFERED: usize = 4;
/// The most of those that are shorter than the right one, but would close a cycle.
const MAX_SKIPPED: usize = 2;

words! {
    PROMPT = "Rooms joined by green edges are in one set. Which blue edge does Kruskal take next? Tap it.",
        "Yeşil kenarlarla bağlı odalar aynı kümede. Kruskal sırada hangi mavi kenarı alır? Ona dokunun.";
    EDGE = "{0}–{1} ({2})", "{0}–{1} ({2})";
    LONGER = "That edge is {0} long, and one of only {1} still joins two different sets.",
        "O kenarın uzunluğu {0}; oysa yalnızca {1} uzunluğunda bir kenar hâlâ iki ayrı kümeyi bağlıyor.";
}

impl Quizzable for Steps {
    fn questions(&self, frame: Frame) -> Vec<Question> {
        let tree: Vec<usize> =
            (0..self.top_floor().edges.len()).filter(|&edge| self.is_taken(edge)).collect();
        practice::spread(tree).map(|taken| self.question(taken, frame)).collect()
    }
}

impl Steps {
    fn question(&self, taken: usize, frame: Frame) -> Question {
        let first_examined = (0..taken).rfind(|&edge| self.is_taken(edge)).map_or(0, |previous| previous + 1);
        // The edges that are skipped on the way to the right one are the tempting answers.
        let skipped_and_taken = first_examined.max(taken.saturating_sub(MAX_SKIPPED))..=taken;
        // An edge of equal length would be just as right, so only longer ones are offered.
        let longer =
            (taken + 1..self.top_floor().edges.len()).filter(|&edge| self.length(edge) > self.length(taken));
        let mut offered: Vec<usize> = skipped_and_taken.chain(longer).take(MAX_OFFERED).collect();
        offered.sort_by_key(|&edge| self.rooms_of(edge));

        let mut pointer = Scene::default();
        pointer.lines(offered.iter().map(|&edge| self.ends(edge)), Style::line(Role::Guide, 3.0));
        Question {
            prompt: say!(PROMPT),
            steps: [self.step_of(first_examined) - 1, self.step_of(taken)],
            hidden: &[],
            pointer,
            choices: offered.into_iter().map(|edge| self.answer(edge, taken, frame)).collect(),
            several: false,
        }
    }

    fn answer(&self, edge: usize, taken: usize, frame: Frame) -> Answer {
        let why = if edge > taken {
            let [own, best] = Argument::apart(self.length(edge), self.length(taken));
            say!(LONGER, own, best)
        } else {
            self.narrate(Frame { step: self.step_of(edge), ..frame }).message
        };
        let [a, b] = room_numbers(self.rooms_of(edge));
        Answer {
            label: say!(EDGE, a, b, self.length(edge)),
            area: self.ends(edge).into(),
            right: edge == taken,
            why,
        }
    }

    /// The step in which an edge is examined.
    fn step_of(&self, edge: usize) -> usize {
        self.phases.iter().position(|&phase| phase == Phase::Kruskal(edge)).unwrap_or(1)
    }

    fn rooms_of(&self, edge: usize) -> [u32; 2] {
        self.top_floor().edges[edge].0
    }

    fn is_taken(&self, edge: usize) -> bool {
        self.top_floor().edges[edge].1
    }

    fn ends(&self, edge: usize) -> [Point; 2] {
        self.segment(self.rooms_of(edge))
    }

    fn length(&self, edge: usize) -> f64 {
        let [a, b] = self.ends(edge);
        a.distance(b)
    }
}
