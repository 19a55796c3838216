//! Changing settings and geometry: by controls, by pointers and by keys.

use super::Session;
use super::playback::Anchor;
use crate::formats::{Crs, Input};
use crate::geometry::{Point, ring_sides};
use crate::kit::practice::PRACTICE;
use crate::kit::{Action, Control, Effect, Handle, Kind, Setting, Step};

/// Changes of one setting within this many milliseconds of each other, as by a slider, are undone together.
const ONE_GESTURE: f64 = 600.0;
/// A place that is chosen on screen is rounded to about this many pixels.
const GRAIN: f64 = 2.0;

/// What the user is in the middle of.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Gesture {
    pub selected: Option<Handle>,
    pub draft: Option<Draft>,
    /// Where the keyboard taps.
    pub cursor: Option<Point>,
    /// Whether undo already has the state from before the drag in hand.
    is_dragging: bool,
    /// The setting that was last changed, and when.
    last_change: Option<(&'static str, f64)>,
}

/// A ring that is being drawn.
#[derive(Clone, PartialEq)]
pub(super) struct Draft {
    pub hole: bool,
    pub corners: Vec<Point>,
}

impl Session {
    /// Whether the geometry must stay as it is: in a locked embed, and in an exercise.
    pub fn is_locked(&self) -> bool {
        self.display.locked || self.state.is_set(PRACTICE)
    }

    pub fn selected(&self) -> Option<Handle> {
        self.gesture.selected
    }

    /// How many corners the ring that is being drawn has, if one is.
    pub fn corners_drawn(&self) -> Option<usize> {
        self.gesture.draft.as_ref().map(|draft| draft.corners.len())
    }

    pub(super) fn change(&mut self, setting: &'static Setting, text: &str) {
        let next = match self.state.changed(setting, text) {
            Ok(next) => next,
            Err(error) => return self.errors = vec![error.message()],
        };
        let starts_afresh = matches!(setting.kind, Kind::Preset(_) | Kind::Seed);
        let last_change = self.gesture.last_change.replace((setting.name, self.now));
        let goes_on = !starts_afresh
            && !self.undo.can_redo()
            && last_change.is_some_and(|(name, time)| name == setting.name && self.now <= time + ONE_GESTURE);
        if !goes_on {
            self.undo.checkpoint(&self.state);
        }
        self.address.wants_entry |= starts_afresh;
        if matches!(setting.effect, Effect::Input | Effect::Run) {
            self.jump_to(next)
        } else {
            self.go_to(next)
        }
        self.address.is_urgent = !goes_on;
    }

    pub(super) fn press(&mut self, control: &Control) {
        let (name, value) = control.assignment();
        let Some(setting) = self.state.tool.setting(name) else { return };
        self.change(setting, value);
        if let Some(step) = control.step {
            let mut next = self.state.clone();
            next.step = step;
            self.go_to(next);
        }
        self.playback.anchor = control.watch.map(Anchor::Play);
    }

    /// Replaces the geometry, and shows its result.
    pub(super) fn replace_geometry(&mut self, own: Input, crs: Option<Crs>) {
        self.undo.checkpoint(&self.state);
        self.address.wants_entry = true;
        let mut next = self.state.with_input(Some(own));
        next.set_crs(crs);
        next.step = Step::End;
        self.jump_to(next);
        self.viewpoint.fit();
    }

    pub(super) fn act(&mut self, action: &Action) {
        self.edit(action, true);
    }

    pub(super) fn drag(&mut self, action: &Action) {
        self.gesture.is_dragging |= self.edit(action, !self.gesture.is_dragging);
        self.address.is_urgent = false;
    }

    pub(super) fn release(&mut self) {
        self.gesture.is_dragging = false;
        self.address.is_urgent = true;
    }

    /// Returns whether the action changed anything.
    fn edit(&mut self, action: &Action, is_checkpoint: bool) -> bool {
        let Some(change) = (self.state.tool.act)(&self.state, action).filter(|_| !self.is_locked()) else {
            return false;
        };
        if is_checkpoint {
            self.undo.checkpoint(&self.state);
        }
        if let Some(status) = self.runner.shown.as_ref().map(|shown| &shown.report.status) {
            self.viewpoint.hold(status.bounds);
            let (stage, offset) = status.stages.locate(status.step);
            let stays =
                (change.state.step == Step::At(status.step)).then_some(Anchor::Stay { stage, offset });
            self.playback.anchor = change.watch.map(Anchor::Play).or(stays);
        }
        // A point that is typed may be out of sight.
        if let Action::Add(point) | Action::Move { to: point, reach: 0.0, .. } = *action
            && self.camera().is_some_and(|camera| !camera.visible().contains(point))
        {
            self.viewpoint.fit();
        }
        if !matches!(action, Action::Move { .. } | Action::Select(_)) {
            self.gesture.selected = None;
        }
        self.playback.pause();
        self.go_to(change.state);
        true
    }

    pub(super) fn tap(&mut self, at: Point, reach: f64, handle: Option<Handle>) {
        if let Some(draft) = &mut self.gesture.draft {
            let closes = draft.corners.len() >= 3 && draft.corners[0].distance(at) <= reach;
            return if closes { self.finish_ring() } else { draft.corners.push(at) };
        }
        let controls = self.controls().iter().map(|control| (control, distance_to(&control.area, at)));
        let nearest =
            controls.filter(|&(_, distance)| distance <= 2.0 * reach).min_by(|a, b| a.1.total_cmp(&b.1));
        match (nearest, handle) {
            (Some((control, _)), _) => self.press(&control.clone()),
            (None, Some(handle)) => self.act(&Action::Select(handle)),
            (None, None) => self.act(&Action::Tap { at, reach }),
        }
        self.gesture.selected = handle.filter(|_| !self.is_locked());
    }

    pub(super) fn begin_ring(&mut self, hole: bool) {
        self.gesture.selected = None;
        self.gesture.draft = Some(Draft { hole, corners: Vec::new() });
    }

    /// Closes the ring that is being drawn, if it has enough corners, and ends the drawing.
    pub(super) fn finish_ring(&mut self) {
        match self.gesture.draft.take().filter(|draft| draft.corners.len() >= 3) {
            Some(Draft { hole: true, corners }) => self.act(&Action::Hole(corners)),
            Some(Draft { hole: false, corners }) => self.act(&Action::Outline(corners)),
            None => {}
        }
    }

    pub(super) fn select_next(&mut self, forwards: bool) {
        let Some(camera) = self.camera().filter(|_| !self.is_locked()) else { return };
        let handles: Vec<Handle> = self.state.handles(camera.visible()).map(|(handle, _)| handle).collect();
        let place = handles.iter().position(|&handle| Some(handle) == self.selected());
        let next =
            place.map_or(0, |place| (place + if forwards { 1 } else { handles.len() - 1 }) % handles.len());
        self.gesture.selected = handles.get(next).copied();
    }

    pub(super) fn nudge(&mut self, pixels: Point) {
        let Some(camera) = self.camera() else { return };
        let to = (self.keyboard_position(camera.centre) + pixels * camera.scale.recip())
            .rounded(GRAIN / camera.scale);
        match self.selected() {
            Some(handle) => self.act(&Action::Move { handle, to, reach: 0.0 }),
            None => self.gesture.cursor = Some(camera.visible().clamp(to)),
        }
    }

    pub(super) fn tap_at_cursor(&mut self, pixels: f64) {
        if let Some(camera) = self.camera() {
            self.tap(self.keyboard_position(camera.centre), (pixels + GRAIN) / camera.scale, self.selected());
        }
    }

    fn keyboard_position(&self, middle: Point) -> Point {
        self.selected()
            .and_then(|handle| self.state.position(handle))
            .or(self.gesture.cursor)
            .unwrap_or(middle)
    }
}

/// How far a place is from a point, an edge or a counter-clockwise triangle.
fn distance_to(area: &[Point], at: Point) -> f64 {
    if area.len() > 2 && ring_sides(area).all(|[a, b]| (b - a).cross(at - a) >= 0.0) {
        return 0.0;
    }
    ring_sides(area).map(|[a, b]| at.distance(at.nearest_on(a, b))).fold(f64::INFINITY, f64::min)
}
