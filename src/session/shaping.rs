//! Editing a polygon: drawing a ring, and changing the one that is selected.

use super::{Grip, Session};
use crate::geometry::{Point, ring_sides};
use crate::kit::{Action, Change, Handle, Takes, editing};

/// A side has a handle in its middle if it is this many pixels long, which keeps a finger off its ends.
const SHORTEST_SPLIT: f64 = 56.0;

/// A ring that is being drawn.
#[derive(Clone, PartialEq)]
pub(super) struct Draft {
    pub hole: bool,
    pub corners: Vec<Point>,
    /// The corners that undo has taken back, the latest last.
    pub undone: Vec<Point>,
}

impl Session {
    /// Whether the polygon's vertices and rings can be picked up.
    pub fn is_shaping(&self) -> bool {
        let has_polygon = matches!(self.state.takes(), Takes::Polygon | Takes::OptionalPolygon);
        has_polygon
            && !self.is_locked()
            && (self.gesture.wants_shaping || !self.state.page_options().uses_taps)
    }

    /// How many corners the ring that is being drawn has, if one is.
    pub fn corners_drawn(&self) -> Option<usize> {
        self.gesture.draft.as_ref().map(|draft| draft.corners.len())
    }

    pub(super) fn corners_of(&self, ring: usize) -> Vec<Point> {
        let input = self.state.input();
        input.ring_ranges().nth(ring).map_or(Vec::new(), |range| input.points[range].to_vec())
    }

    /// The middles of the selected ring's longer sides.
    pub(super) fn midpoints(&self) -> Vec<Point> {
        let (Some(Grip::Ring(ring)), Some(camera)) = (self.gesture.selected, self.camera()) else {
            return Vec::new();
        };
        let corners = self.corners_of(ring);
        let sides = ring_sides(&corners).filter(|[a, b]| a.distance(*b) * camera.scale >= SHORTEST_SPLIT);
        sides.map(|[a, b]| a.towards(b, 0.5)).collect()
    }

    pub(super) fn set_shaping(&mut self, is_wanted: bool) {
        self.gesture.wants_shaping = is_wanted;
        self.gesture.deselect();
    }

    /// Goes from the selected vertex to its whole ring.
    pub(super) fn select_ring(&mut self) {
        if let Some(Grip::Handle(Handle::Point(index))) = self.gesture.selected.filter(|_| self.is_shaping())
        {
            self.gesture.selected =
                self.state.input().ring_ranges().position(|ring| ring.contains(&index)).map(Grip::Ring);
        }
    }

    pub(super) fn reshape(&mut self, change: Option<Change>) {
        if let Some(change) = change.filter(|_| self.is_shaping()) {
            self.make(change);
        }
    }

    /// Makes a vertex of a point on a side, and selects it.
    pub(super) fn split_side(&mut self, at: Point) {
        self.reshape(editing::act(&self.state, &Action::Tap { at, reach: f64::INFINITY }));
        let index = self.state.input().points.iter().position(|&point| point == at);
        self.gesture.selected = index.map(|index| Grip::Handle(Handle::Point(index)));
    }

    pub(super) fn begin_ring(&mut self, hole: bool) {
        self.gesture.deselect();
        self.gesture.draft = Some(Draft { hole, corners: Vec::new(), undone: Vec::new() });
    }

    pub(super) fn draw_corner(&mut self, at: Point, reach: f64) {
        let Some(draft) = &mut self.gesture.draft else { return };
        let is_near = |corner: Option<&Point>| corner.is_some_and(|corner| corner.distance(at) <= reach);
        if draft.corners.len() >= 3 && is_near(draft.corners.first()) {
            self.finish_ring();
        } else if !is_near(draft.corners.last()) {
            // The second half of a double click is near the last corner, and so adds none.
            draft.corners.push(at);
            draft.undone.clear();
        }
    }

    /// Takes the last corner back. With none left, it ends the drawing.
    pub(super) fn undo_corner(&mut self) {
        let Some(draft) = &mut self.gesture.draft else { return };
        match draft.corners.pop() {
            Some(corner) => draft.undone.push(corner),
            None => self.gesture.draft = None,
        }
    }

    pub(super) fn redo_corner(&mut self) {
        if let Some(draft) = &mut self.gesture.draft {
            draft.corners.extend(draft.undone.pop());
        }
    }

    /// Closes the ring that is being drawn, if it has enough corners, and ends the drawing.
    pub(super) fn finish_ring(&mut self) {
        match self.gesture.draft.take().filter(|draft| draft.corners.len() >= 3) {
            Some(Draft { hole: true, corners, .. }) => self.act(&Action::Hole(corners)),
            Some(Draft { hole: false, corners, .. }) => self.act(&Action::Outline(corners)),
            None => {}
        }
    }
}
