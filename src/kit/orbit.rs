//! The settings of a picture in 3D, and the drag that turns it.

use super::{Action, Change, Effect, Key, State, choices};
use crate::geometry::{Bounds, Point};
use crate::scene::{Facets, Orbit, Raised};
use crate::words::words;

/// A picture in 3D is scaled so that what it shows is about this far from its middle at most.
const RADIUS: f64 = 5.0;
/// A drag across one unit of the picture turns it by this many degrees.
const DEGREES_PER_UNIT: f64 = 16.0;

words! {
    VIEW_LABEL = "View", "Görünüm";
    MAP = "Map", "Harita";
    SOLID = "3D", "3B";
    TURN_LABEL = "Turn", "Döndürme";
    TILT_LABEL = "Tilt", "Eğim";
}

choices! {
    enum View {
        Map = "map", MAP;
        Solid = "3d", SOLID;
    }
}

/// Its control sits by the picture.
pub const VIEW: Key<View> = Key::choice("view", VIEW_LABEL, View::Map.spelling()).with(Effect::Tap);
pub const TURN: Key<f64> =
    Key::number("turn", TURN_LABEL, 25.0, -180.0..=180.0).slider(-180.0..=180.0, 1.0).with(Effect::View);
pub const TILT: Key<f64> =
    Key::number("tilt", TILT_LABEL, 35.0, 0.0..=90.0).slider(0.0..=90.0, 1.0).with(Effect::View);

/// The same key, for a tool that has a map too.
pub const fn when_solid<T>(key: Key<T>) -> Key<T> {
    const SOLID: &[&str] = &[View::Solid.spelling()];
    key.when(VIEW, SOLID)
}

impl State {
    /// Whether its tool has a map and a picture in 3D, and shows the second.
    pub(crate) fn is_solid(&self) -> bool {
        self.text(VIEW.name()) == View::Solid.spelling()
    }
}

/// A drag turns the picture. A zoom is left to the camera.
pub fn act(state: &State, action: &Action) -> Option<Change> {
    let mut next = state.clone();
    match *action {
        Action::Slide { shift, factor: 1.0 } => {
            let by = shift * DEGREES_PER_UNIT;
            let angles = Point::new((state.get(TURN) - by.x + 540.0) % 360.0 - 180.0, state.get(TILT) + by.y)
                .rounded(0.1);
            next.put(TURN, angles.x);
            next.put(TILT, angles.y.clamp(0.0, 90.0));
        }
        Action::Reframe => next.reset(&[TURN.name(), TILT.name()]),
        _ => return None,
    }
    Some(next.into())
}

/// An empty picture of what lies within some distance of a target.
pub fn facets(state: &State, target: Raised, reach: f64) -> Facets {
    Facets::new(
        Orbit { target, turn: state.get(TURN), tilt: state.get(TILT) },
        RADIUS / reach.max(f64::MIN_POSITIVE),
    )
}

/// The bounds of such a picture, if its height is to be some fraction of its width.
pub fn bounds(aspect: f64) -> Bounds {
    Bounds::new(-RADIUS, -RADIUS * aspect, RADIUS, RADIUS * aspect)
}
