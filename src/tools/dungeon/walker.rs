//! The walk through the finished level, by taps, buttons and keys.

use super::steps::Steps;
use super::{WALKER, text};
use crate::generate::dungeon::{Tile, TilePosition, Tiles};
use crate::geometry::Point;
use crate::kit::{Action, Change, Control, Frame, Handle, State};
use crate::words::Text;

/// The label and the keys of each direction, in the order of [`Tiles::beside`].
const DIRECTIONS: [(&str, [&str; 2]); 4] = [
    ("←", ["a", "ArrowLeft"]),
    ("↑", ["w", "ArrowUp"]),
    ("→", ["d", "ArrowRight"]),
    ("↓", ["s", "ArrowDown"]),
];

/// A tap or a drag puts the walker in the middle of a tile.
pub fn act(state: &State, action: &Action) -> Option<Change> {
    let (Action::Tap { at, .. } | Action::Move { handle: Handle::Setting(_), to: at, .. }) = *action else {
        return None;
    };
    let mut next = state.clone();
    next.put(WALKER, Some(Point::new(at.x.floor() + 0.5, at.y.floor() + 0.5)));
    Some(next.into())
}

impl Steps {
    /// The open tile nearest to the walker, once the level is finished.
    pub fn walker(&self, frame: Frame) -> Option<TilePosition> {
        let at = frame.state.get(WALKER).filter(|_| frame.step == self.stages.last())?;
        let distance = |tile: TilePosition| self.middle_of(tile).distance_squared(at);
        self.open_tiles().min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }

    /// The button that starts a walk, or else those that steer and stop it.
    pub fn walking_controls(&self, frame: Frame) -> Vec<Control> {
        let move_to =
            |label: Text, tile: TilePosition| Control::new(label, WALKER, Some(self.middle_of(tile)));
        let Some(walker) = self.walker(frame) else {
            return vec![move_to(text::WALK, self.level.start).with_keys(&["w", "a", "s", "d"])];
        };
        let mut controls = Vec::new();
        for (next, (arrow, keys)) in Tiles::beside(walker).into_iter().zip(DIRECTIONS) {
            let tile = if self.level.tiles[next] == Tile::Solid { walker } else { next };
            controls.push(move_to(Text::new(arrow, arrow), tile).with_keys(&keys));
        }
        controls.push(Control::new(text::STOP, WALKER, None));
        controls
    }
}
