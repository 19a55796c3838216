//! Changing settings and geometry.

use super::Session;
use super::playback::Anchor;
use crate::formats::{Crs, Files, Input};
use crate::kit::common::{BOUNDS, SEED};
use crate::kit::practice::{ANSWERS, MARKS, PRACTICE};
use crate::kit::{Action, Change, Control, Effect, Kind, Setting, State, Step};
use crate::words::Message;

/// Changes of one setting within this many milliseconds of each other, as by a slider, are undone together.
const ONE_GESTURE: f64 = 600.0;

impl Session {
    /// Whether the geometry must stay as it is: in a locked embed, and in an exercise.
    pub fn is_locked(&self) -> bool {
        self.display.locked || self.state.is_set(PRACTICE)
    }

    /// The state that an edit starts from. Points that the algorithm has moved start afresh from where they are shown.
    pub(super) fn editable(&self) -> State {
        let shown = self.runner.shown.as_ref().filter(|_| self.has_run());
        let mut state = self.state.clone();
        if let Some(moved) = shown.and_then(|shown| shown.report.moved_points.as_deref()) {
            state.put(BOUNDS, Some(self.state.bounds()));
            state.own = Some(Input { points: moved.into(), ..self.state.input() });
            state.step = Step::At(0);
        }
        state
    }

    pub(super) fn change(&mut self, setting: &'static Setting, text: &str) {
        let starts_afresh = matches!(setting.kind, Kind::Preset(_) | Kind::Seed);
        if self.display.locked && (starts_afresh || setting.effect == Effect::Input) {
            return;
        }
        let mut next = match self.state.changed(setting, text) {
            Ok(next) => next,
            Err(error) => return self.errors = vec![error.message_for_control()],
        };
        let last_change = self.gesture.last_change.replace((setting.name, self.now));
        let goes_on = !starts_afresh
            && !self.undo.can_redo()
            && last_change.is_some_and(|(name, time)| name == setting.name && self.now <= time + ONE_GESTURE);
        if !goes_on {
            self.undo.checkpoint(&self.state);
        }
        self.address.wants_entry |= starts_afresh;
        // An exercise's own buttons change the attempt on purpose.
        if ![ANSWERS.name(), PRACTICE.name()].contains(&setting.name) {
            self.set_work_aside(&next);
        }
        let is_rescaled = setting.name == BOUNDS.name() && next.follow_shape(&self.state);
        if matches!(setting.effect, Effect::Input | Effect::Run) || next.is_solid() != self.state.is_solid() {
            self.jump_to(next)
        } else {
            self.go_to(next)
        }
        self.tell_of_rescaling(is_rescaled);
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

    /// Starts an attempt on a seed of the student's own, or, in a locked embed, on the lecturer's input.
    pub(super) fn practise(&mut self, seed: u32) {
        let setting = self.state.tool.setting(SEED.name()).filter(|_| !self.display.locked);
        let seeded = setting.and_then(|setting| self.state.changed(setting, &seed.to_string()).ok());
        let mut next = seeded.unwrap_or_else(|| self.state.clone());
        next.put(PRACTICE, true);
        next.unset(ANSWERS);
        next.unset(MARKS);
        next.step = Step::At(0);
        self.address.wants_entry = true;
        self.replace_with(next);
    }

    /// Goes to a state that has little to do with the present one. Undo comes back.
    pub(super) fn replace_with(&mut self, next: State) {
        self.undo.checkpoint(&self.state);
        self.set_work_aside(&next);
        self.gesture.draft = None;
        self.jump_to(next);
    }

    /// Replaces the geometry, and shows its result. It gives a warning if the file does not go with the others.
    pub(super) fn replace_geometry(
        &mut self,
        files: Files,
        crs: Option<Crs>,
        suggestions: &str,
    ) -> Option<Message> {
        self.undo.checkpoint(&self.state);
        self.address.wants_entry = true;
        let is_awaited = std::mem::take(&mut self.importer.is_awaited);
        let mut next = self.state.with_input(files.own.clone());
        let own = next.own.clone();
        if is_awaited {
            next = self.state.clone();
        }
        next.set_input(Files { own, ..files });
        let warning = next.take_system(crs, true);
        next.step = next.step_of_result();
        let is_rescaled = !is_awaited && next.follow_shape(&self.state);
        next.take_suggestions(if is_awaited { "" } else { suggestions });
        self.jump_to(next);
        self.tell_of_rescaling(is_rescaled);
        self.gesture.draft = None;
        self.gesture.deselect();
        self.viewpoint.fit();
        warning
    }

    pub(super) fn type_in(&mut self, action: &Action) {
        self.act(action);
        // A picture is held for a pointer's sake. Corners that are typed one by one may be of any size.
        if matches!(action, Action::Add(_)) {
            self.viewpoint.release_hold();
        }
        if let Action::Add(point) | Action::Move { to: point, .. } = *action
            && self.camera().is_some_and(|camera| !camera.visible().contains(point))
        {
            self.viewpoint.fit();
        }
    }

    /// An edit that undo takes back by itself.
    pub(super) fn act(&mut self, action: &Action) {
        self.release();
        self.edit(&self.editable(), action);
        self.release();
    }

    pub(super) fn drag(&mut self, action: &Action) {
        self.edit(&self.editable(), action);
    }

    pub(super) fn release(&mut self) {
        self.gesture.is_dragging = false;
        self.address.is_urgent = true;
    }

    /// Asks the tool what an action does, and makes that change.
    fn edit(&mut self, from: &State, action: &Action) {
        if self.is_locked() {
            return;
        }
        let Some(mut change) = (from.tool.act)(from, action) else {
            if let Some(reason) = (from.page_options().refusal)(from, action) {
                self.prompt(reason, None);
            }
            return;
        };
        if !matches!(action, Action::Move { .. } | Action::Select(_)) {
            self.gesture.deselect();
        }
        let is_new_shape = matches!(action, Action::Outline(_) | Action::Add(_));
        let is_rescaled = is_new_shape && change.state.follow_shape(from);
        self.make(change);
        self.tell_of_rescaling(is_rescaled);
    }

    /// Makes an edit, as part of a drag that lasts until the next [`release`](Self::release).
    pub(super) fn make(&mut self, change: Change) {
        if !std::mem::replace(&mut self.gesture.is_dragging, true) {
            self.undo.checkpoint(&self.state);
        }
        if let Some(status) = self.runner.shown.as_ref().map(|shown| &shown.report.status) {
            self.viewpoint.hold(status.bounds);
            let (stage, offset) = status.stages.locate(status.step);
            let stays =
                (change.state.step == Step::At(status.step)).then_some(Anchor::Stay { stage, offset });
            self.playback.anchor = change.watch.map(Anchor::Play).or(stays);
        }
        self.playback.pause();
        self.go_to(change.state);
        self.address.is_urgent = false;
    }
}
