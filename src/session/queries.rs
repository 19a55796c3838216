//! What the page asks a session, in order to show it.

use super::Session;
use crate::kit::{Control, State, Status};
use crate::words::Message;

/// Counts of changes, which let the page skip work on whatever has not changed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Revisions {
    pub state: u32,
    pub report: u32,
    pub import: u32,
}

/// What the root element says of a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Busy,
    Ready,
    Error,
}

impl Session {
    pub fn state(&self) -> &State {
        &self.state
    }

    /// What the last state that ran says.
    pub fn status(&self) -> Option<&Status> {
        self.runner.shown.as_ref().map(|shown| &shown.report.status)
    }

    /// The buttons that the step offers.
    pub fn controls(&self) -> &[Control] {
        self.runner.shown.as_ref().map_or(&[], |shown| &shown.report.controls)
    }

    /// The pseudocode, if it came from the worker.
    pub fn code(&self) -> Option<&Message> {
        self.runner.shown.as_ref()?.report.code.as_ref()
    }

    pub fn errors(&self) -> &[Message] {
        &self.errors
    }

    /// Why there can be no picture, if the tool needs a GPU and there is none.
    pub fn no_device(&self) -> Option<&Message> {
        self.runner.no_device.as_ref()
    }

    pub fn warnings(&self) -> impl Iterator<Item = &Message> {
        // An empty board has no faults, and its narration says how to start.
        let is_empty = self.state.extras.packed.is_none()
            && self.state.own.as_ref().is_some_and(|own| own.points.is_empty());
        let status = self.status().filter(|_| !is_empty);
        self.notices.iter().chain(status.into_iter().flat_map(|status| &status.warnings))
    }

    pub fn can_undo(&self) -> bool {
        self.gesture.draft.is_some() || self.undo.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.gesture.draft.as_ref().map_or(self.undo.can_redo(), |draft| !draft.undone.is_empty())
    }

    pub(super) fn file_progress(&self) -> Option<f64> {
        self.importer.job().map(|_| 0.0).or(self.exports.first().map(|export| export.progress))
    }

    /// What part is done of the job that the user is waiting for, if there is one.
    pub fn progress(&self) -> Option<f64> {
        self.file_progress().or(self.run_progress())
    }

    pub fn activity(&self) -> Activity {
        match self.painter.drawn_at {
            _ if self.file_progress().is_some() => Activity::Busy,
            _ if !self.errors.is_empty() || self.runner.no_device.is_some() => Activity::Error,
            _ if self.cards.is_awaited => Activity::Busy,
            Some(_) => Activity::Ready,
            None => Activity::Busy,
        }
    }

    pub fn revisions(&self) -> Revisions {
        self.revisions
    }
}
