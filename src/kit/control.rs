use serde::{Deserialize, Serialize};

use super::key::Spell;
use super::{Key, Step};
use crate::geometry::{Point, ring_sides};
use crate::words::Message;

/// A button that a step offers. It gives one setting a value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Control {
    pub label: Message,
    /// The setting's name and its new value. They are text only to cross from the worker.
    pub(super) assignment: [String; 2],
    /// The step to go to afterwards.
    pub step: Option<Step>,
    /// The stage of the new run to play.
    pub watch: Option<usize>,
    /// The keys that press it too, as browsers name them.
    pub keys: Vec<String>,
    /// A point, an edge or a triangle on the picture that presses it too.
    pub area: Vec<Point>,
    /// Whether it is down, if it is a toggle.
    pub pressed: Option<bool>,
}

impl Control {
    #[inline(always)]
    pub fn new<T: Spell>(label: impl Into<Message>, key: Key<T>, value: T) -> Self {
        Self::spelled(label.into(), key.name(), value.spell())
    }

    pub(super) fn spelled(label: Message, name: &str, value: String) -> Self {
        let assignment = [name.to_owned(), value];
        Self { label, assignment, step: None, watch: None, keys: Vec::new(), area: Vec::new(), pressed: None }
    }

    /// The same button, which then goes to a step.
    pub fn then_going_to(self, step: Step) -> Self {
        Self { step: Some(step), ..self }
    }

    /// The same button, which then plays a stage.
    pub fn then_playing(self, stage: usize) -> Self {
        Self { watch: Some(stage), ..self }
    }

    /// The same button, which some keys press too.
    pub fn with_keys(self, keys: &[&str]) -> Self {
        Self { keys: keys.iter().map(|&key| key.to_owned()).collect(), ..self }
    }

    /// The setting's name and its new value, as a link spells them.
    #[cfg(any(feature = "browser", test))]
    pub fn assignment(&self) -> (&str, &str) {
        (&self.assignment[0], &self.assignment[1])
    }
}

/// How far a place is from a point, an edge or a counter-clockwise triangle.
pub fn distance_to(area: &[Point], at: Point) -> f64 {
    if area.len() > 2 && ring_sides(area).all(|[a, b]| (b - a).cross(at - a) >= 0.0) {
        return 0.0;
    }
    ring_sides(area).map(|[a, b]| at.distance(at.nearest_on(a, b))).fold(f64::INFINITY, f64::min)
}
