//! What a pointer, or the keys that stand in for one, pick up and tap.

use super::Session;
use super::shaping::Draft;
use crate::geometry::Point;
use crate::kit::{Action, Handle, State, distance_to};

/// A place that is chosen on screen is rounded to about this many pixels.
const GRAIN: f64 = 2.0;
/// A tap within this part of its reach is on a point's dot, not merely near it.
const ON_THE_DOT: f64 = 0.5;

/// Something on the picture that can be picked up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Handle(Handle),
    /// A whole ring of the polygon.
    Ring(usize),
    /// The middle of a side of the selected ring, which becomes a vertex.
    Midpoint(Point),
    /// The brush of a tool that paints, which is wherever the pointer is.
    Brush,
}

/// What the user is in the middle of.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Gesture {
    pub selected: Option<Grip>,
    pub draft: Option<Draft>,
    /// Where the keyboard taps.
    pub cursor: Option<Point>,
    /// Whether the user has asked to edit a polygon on which taps otherwise do something else.
    pub wants_shaping: bool,
    /// Whether undo already has the state from before the drag in hand.
    pub is_dragging: bool,
    /// The rings that go with the drag in hand. They are fixed at its start, so that it picks up none on its way.
    pub carried_rings: Vec<usize>,
    /// The setting that was last changed, and when.
    pub last_change: Option<(&'static str, f64)>,
}

impl Gesture {
    pub fn deselect(&mut self) {
        self.selected = None;
    }
}

impl Session {
    /// What is selected, if it still exists.
    pub fn selected(&self) -> Option<Grip> {
        self.gesture.selected.filter(|&grip| self.position_of(grip).is_some())
    }

    /// Where something is shown. A ring is where its first corner is.
    pub fn position_of(&self, grip: Grip) -> Option<Point> {
        match grip {
            Grip::Handle(handle) => self.editable().position(handle),
            Grip::Ring(ring) => self.corners_of(ring).first().copied(),
            Grip::Midpoint(point) => Some(point),
            Grip::Brush => None,
        }
    }

    /// The handles in view. A polygon's vertices are among them only while it is being edited.
    fn handles(&self) -> Vec<(Handle, Point)> {
        let is_free = !self.is_locked() && self.gesture.draft.is_none() && !self.state.is_solid();
        let Some(camera) = self.camera().filter(|_| is_free) else { return Vec::new() };
        let offers_points = self.is_shaping() || !self.state.page_options().uses_taps;
        let is_offered = |handle: &(Handle, Point)| offers_points || matches!(handle.0, Handle::Setting(_));
        self.editable().handles(camera.visible()).filter(is_offered).collect()
    }

    /// What a press at a place picks up. A ring must have been selected first.
    pub fn grip(&self, at: Point, reach: f64) -> Option<Grip> {
        let is_free = !self.is_locked() && !self.is_shaping() && self.gesture.draft.is_none();
        if is_free && (self.state.page_options().paints)(&self.state) {
            return Some(Grip::Brush);
        }
        let handles = self.handles().into_iter().map(|(handle, point)| (Grip::Handle(handle), point));
        let midpoints = self.midpoints().into_iter().map(|point| (Grip::Midpoint(point), point));
        let distances = handles.chain(midpoints).map(|(grip, point)| (grip, point.distance(at)));
        let nearest = distances.filter(|near| near.1 <= reach).min_by(|a, b| a.1.total_cmp(&b.1));
        let is_on_ring =
            |grip: &Grip| matches!(*grip, Grip::Ring(ring) if self.state.ring_at(at, reach) == Some(ring));
        let ring = self.gesture.selected.filter(is_on_ring);
        // A ring whose sides are all too short to split is all corners, and could not be picked up between them.
        let corner = nearest.filter(|_| ring.is_none() || !self.midpoints().is_empty());
        corner.map(|(grip, _)| grip).or(ring)
    }

    pub(super) fn tap(&mut self, at: Point, reach: f64, grip: Option<Grip>) {
        if self.gesture.draft.is_some() {
            return self.draw_corner(at, reach);
        }
        let controls = self.controls().iter().map(|control| (control, distance_to(&control.area, at)));
        let nearest =
            controls.filter(|&(_, distance)| distance <= 2.0 * reach).min_by(|a, b| a.1.total_cmp(&b.1));
        let is_beside = |point: Point| point.distance(at) > ON_THE_DOT * reach;
        let is_near_miss = (self.state.page_options().taps_places)(&self.state)
            && grip.and_then(|grip| self.position_of(grip)).is_some_and(is_beside);
        match (nearest, grip) {
            (Some((control, _)), _) => self.press(&control.clone()),
            (None, Some(Grip::Handle(handle))) if !is_near_miss => {
                self.act(&Action::Select(handle));
                self.gesture.selected = grip;
            }
            (None, Some(Grip::Midpoint(point))) => {
                self.split_side(point);
                self.release();
            }
            (None, _) if self.is_shaping() => {
                self.gesture.selected = self.state.ring_at(at, reach).map(Grip::Ring)
            }
            (None, _) => {
                self.gesture.deselect();
                self.act(&Action::Tap { at, reach });
            }
        }
    }

    /// Part of a drag, which takes something from where it is to a place.
    pub(super) fn carry(&mut self, grip: Grip, to: Point, reach: f64) {
        match (grip, self.position_of(grip)) {
            (Grip::Handle(handle), _) => self.drag(&Action::Move { handle, to, reach }),
            (Grip::Ring(ring), Some(from)) => {
                if !self.gesture.is_dragging {
                    self.gesture.carried_rings = self.state.ring_and_those_within(ring);
                }
                self.reshape(self.state.with_rings_moved(&self.gesture.carried_rings, to - from));
            }
            (Grip::Ring(_), None) => {}
            (Grip::Brush, _) if self.gesture.is_dragging => {
                self.drag(&Action::Move { handle: Handle::Setting(""), to, reach })
            }
            (Grip::Brush, _) => self.drag(&Action::Tap { at: to, reach }),
            (Grip::Midpoint(point), _) => {
                // The first part of the drag makes the vertex, and selects it for the other parts.
                if !self.gesture.is_dragging {
                    self.split_side(point);
                }
                if let Some(Grip::Handle(handle)) = self.gesture.selected {
                    self.drag(&Action::Move { handle, to, reach });
                }
            }
        }
    }

    pub(super) fn remove(&mut self, grip: Grip) {
        match grip {
            Grip::Handle(Handle::Point(index)) => self.act(&Action::Delete(index)),
            Grip::Ring(ring) => {
                self.reshape(self.state.without_ring(ring));
                self.release();
                self.gesture.deselect();
            }
            _ => {}
        }
    }

    /// Ends whatever is in hand. With nothing in hand, it ends the editing of a polygon.
    pub(super) fn escape(&mut self) {
        let was_busy = self.gesture.selected.is_some() || self.gesture.draft.is_some();
        self.gesture =
            Gesture { wants_shaping: self.gesture.wants_shaping && was_busy, ..Gesture::default() };
        let mut next: State = self.state.clone();
        next.reset(self.state.page_options().selection);
        if next != self.state && !self.is_locked() {
            self.undo.checkpoint(&self.state);
            self.go_to(next);
        }
        if !was_busy {
            self.show_import(None);
        }
    }

    pub(super) fn select_next(&mut self, forwards: bool) {
        let grips: Vec<Grip> = self.handles().into_iter().map(|(handle, _)| Grip::Handle(handle)).collect();
        let place = grips.iter().position(|&grip| Some(grip) == self.selected());
        let next =
            place.map_or(0, |place| (place + if forwards { 1 } else { grips.len() - 1 }) % grips.len());
        self.gesture.selected = grips.get(next).copied();
    }

    pub(super) fn nudge(&mut self, pixels: Point) {
        let Some(camera) = self.camera() else { return };
        let to = (self.keyboard_position(camera.centre) + pixels * camera.scale.recip())
            .rounded(GRAIN / camera.scale);
        match self.selected() {
            Some(grip) => {
                self.carry(grip, to, 0.0);
                self.release();
            }
            None => self.gesture.cursor = Some(camera.visible().clamp(to)),
        }
    }

    pub(super) fn tap_at_cursor(&mut self, pixels: f64) {
        if let Some(camera) = self.camera() {
            let at = self.keyboard_position(camera.centre);
            let reach = (pixels + GRAIN) / camera.scale;
            self.tap(at, reach, self.selected());
        }
    }

    fn keyboard_position(&self, middle: Point) -> Point {
        self.selected().and_then(|grip| self.position_of(grip)).or(self.gesture.cursor).unwrap_or(middle)
    }
}
