//! The walk through the finished level, by taps, buttons and keys.

use super::steps::Steps;
use super::{KEYS, WALKER, text};
use crate::generate::dungeon::{Spot, Tile, Tiles};
use crate::geometry::Point;
use crate::kit::{Action, Change, Control, Frame, Handle, State, orbit};
use crate::words::{Message, Text, say};

/// The label and the keys of each direction, in the order of [`Tiles::beside`].
const DIRECTIONS: [(&str, [&str; 2]); 4] = [
    ("←", ["a", "ArrowLeft"]),
    ("↑", ["w", "ArrowUp"]),
    ("→", ["d", "ArrowRight"]),
    ("↓", ["s", "ArrowDown"]),
];

/// The key that takes a key or the stairs.
const USE: &str = "e";

/// On the map, a tap or a drag puts the walker in the middle of a tile.
pub fn act(state: &State, action: &Action) -> Option<Change> {
    if state.is_solid() {
        return orbit::act(state, action);
    }
    let (Action::Tap { at, .. } | Action::Move { handle: Handle::Setting(_), to: at, .. }) = *action else {
        return None;
    };
    let mut next = state.clone();
    next.put(WALKER, Some(Point::new(at.x.floor() + 0.5, at.y.floor() + 0.5)));
    Some(next.into())
}

impl Steps {
    pub fn keys_held(&self, frame: Frame) -> usize {
        frame.state.get(KEYS).min(self.level.locks.len())
    }

    /// Of the tiles that the walker's keys lead to, the nearest to its place, once the level is finished.
    pub fn walker(&self, frame: Frame) -> Option<Spot> {
        let at = frame.state.get(WALKER).filter(|_| frame.step == self.stages.last())?;
        let walks = self.level.steps_from(self.level.start(), self.keys_held(frame));
        let distance = |spot: Spot| self.middle_of(spot).distance_squared(at);
        self.open_tiles()
            .filter(|&spot| walks.at(spot).is_some())
            .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }

    /// How far it is to the next key, or else to the exit.
    pub fn tell_of_walk(&self, walker: Spot, frame: Frame) -> Message {
        let keys = self.keys_held(frame);
        let walks = self.level.steps_from(walker, keys);
        match self.level.locks.get(keys).map(|lock| walks.at(lock.key).unwrap_or(0) as usize) {
            Some(0) => say!(text::AT_KEY, keys + 1),
            Some(steps) => say!(text::SEEKING_KEY, keys + 1, steps),
            None => say!(text::WALKING, self.distance_to_exit(&walks)),
        }
    }

    /// The button that starts a walk, or else those that steer it, take a key, use the stairs and stop.
    pub fn walking_controls(&self, frame: Frame) -> Vec<Control> {
        let move_to = |label: Text, spot: Spot| Control::new(label, WALKER, Some(self.middle_of(spot)));
        let Some(walker @ [x, y, floor]) = self.walker(frame) else {
            return vec![move_to(text::WALK, self.level.start()).with_keys(&["w", "a", "s", "d"])];
        };
        let keys_held = self.keys_held(frame);
        let locks = &self.level.locks[keys_held..];
        let mut controls = Vec::new();
        for ([x, y], (arrow, keys)) in Tiles::beside([x, y]).into_iter().zip(DIRECTIONS) {
            let next = [x, y, floor];
            let is_blocked =
                self.level.tile(next) == Tile::Solid || locks.iter().any(|lock| lock.door == next);
            controls.push(
                move_to(Text::new(arrow, arrow), if is_blocked { walker } else { next }).with_keys(&keys),
            );
        }
        if locks.first().is_some_and(|lock| lock.key == walker) {
            controls.push(Control::new(text::TAKE_KEY, KEYS, keys_held + 1).with_keys(&[USE]));
        }
        for [top, bottom] in self.level.stairs() {
            controls.extend((walker == top).then(|| move_to(text::GO_DOWN, bottom).with_keys(&[USE])));
            controls.extend((walker == bottom).then(|| move_to(text::GO_UP, top).with_keys(&[USE])));
        }
        controls.push(Control::new(text::STOP, WALKER, None));
        controls
    }
}
