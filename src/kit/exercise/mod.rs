//! Exercises for homework and exams. Each has a small input of its own, with whole coordinates, and is worked by hand.
//!
//! A seed gives the same exercise for ever, since marks are worked out again from the answers alone.
//! `course/homework/tests.rs` holds a digest of them.

mod board;
mod form;

pub use board::{Board, PAPER, general_points, grid_point, is_clear_of_circle, simple_polygon};
pub use form::{Choice, Form, Picking, Response};

use super::axes::Grid;
use super::drawing::{DOT_RADIUS, NAME_SIZE};
use super::{Names, Scene};
use crate::geometry::{Bounds, Point};
use crate::random::Random;
use crate::scene::{Label, Role};
use crate::words::{Language, Message, Text, say, words};

words! {
    TAPPING = "Tap the picture", "Resme dokunun";
    TYPING = "Type a number", "Bir sayı yazın";
    WHOLE_STAGE = "Carry out a stage", "Bir aşamayı yürütün";
    LIST = "{0}, {1}", "{0}; {1}";
    PLACED = "{0} {1}", "{0} {1}";
    NOTHING = "none", "yok";
}

/// Tries to make an exercise. It gives up on an input that is trivial, or too close to call by hand.
pub type Generator = fn(&mut Random) -> Option<Exercise>;

/// What each of a tool's generators asks for, in their order.
pub const KINDS: [Text; 3] = [TAPPING, TYPING, WHOLE_STAGE];

pub struct Exercise {
    pub prompt: Message,
    pub form: Form,
    /// How the answer is reached, with the numbers.
    pub why: Message,
    board: Board,
    /// What is drawn over the board once the answer may be seen.
    solution: Scene,
}

/// How much an exercise's picture shows.
#[derive(Clone, Copy)]
pub struct Showing<'a> {
    pub response: &'a Response,
    pub has_solution: bool,
    /// A small picture has room only for the points' letters.
    pub has_coordinates: bool,
    pub language: Language,
}

impl Exercise {
    pub fn generate(generator: Generator, mut random: Random) -> Self {
        loop {
            if let Some(exercise) = generator(&mut random) {
                return exercise;
            }
        }
    }

    pub fn bounds(&self) -> Bounds {
        Grid::under(self.board.bounds).with_numbers()
    }

    /// The points and their coordinates, in words.
    pub fn coordinates(&self) -> Message {
        listed(self.placed_points())
    }

    pub fn placed_points(&self) -> impl Iterator<Item = Message> {
        self.board.points.iter().enumerate().map(|(index, &point)| say!(PLACED, letter(index), point))
    }

    pub fn scene(&self, showing: Showing) -> Scene {
        let Board { points, marked_from, edges, scene, bounds } = &self.board;
        let mut scene = scene.clone();
        if showing.has_solution {
            scene.layers.extend(self.solution.layers.iter().cloned());
            self.form.draw(&mut scene, &self.form.right_response(), Role::Accepted);
        }
        if !showing.has_solution || self.form.mark(showing.response) < 1.0 {
            self.form.draw(&mut scene, showing.response, Role::Current);
        }
        let (plain, marked) = points.split_at(*marked_from);
        scene.dots(plain, Role::Ink, DOT_RADIUS);
        scene.add(board::diamonds(marked), crate::scene::Style::solid(Role::Guide));
        let written = |label: Label| match showing.has_coordinates {
            true => Label { text: say!(PLACED, label.text, label.at).to_text(showing.language), ..label },
            false => label,
        };
        scene.labels(Names::Letters.labels(points, edges).into_iter().map(written), Role::Ink, NAME_SIZE);
        Grid::under(*bounds).draw(&mut scene, showing.language);
        scene
    }
}

pub fn letter(index: usize) -> String {
    Names::Letters.point(index as u32)
}

/// Some phrases with commas between them.
pub fn listed(items: impl IntoIterator<Item = Message>) -> Message {
    items.into_iter().reduce(|list, next| say!(LIST, list, next)).unwrap_or(NOTHING.into())
}

/// Some sentences, one after another.
pub fn told(sentences: impl IntoIterator<Item = Message>) -> Message {
    sentences.into_iter().reduce(Message::then).unwrap_or(NOTHING.into())
}

/// The place of the least of some values, if no other is less than `margin` above it.
pub fn clear_least(values: &[f64], margin: f64) -> Option<usize> {
    let least = (0..values.len()).min_by(|&a, &b| values[a].total_cmp(&values[b]))?;
    (values.iter().filter(|&&value| value < values[least] + margin).count() == 1).then_some(least)
}

/// A whole number in a range, both ends included.
pub fn whole(random: &mut Random, least: i32, most: i32) -> f64 {
    f64::from(least + random.below((most - least + 1) as u32) as i32)
}

pub fn places(points: &[Point]) -> std::ops::Range<usize> {
    0..points.len()
}
