//! Runs the state: at once if it belongs on the page, and otherwise by a helper, one job at a time.

use super::{Answer, Lane, Request, Session, Task, View};
use crate::formats::Files;
use crate::kit::{Outcome, Report, State, Venue};
use crate::tools::link::{self, Display};
use crate::words::Message;

/// A job that is no longer wanted is waited for until it is this many milliseconds old. Starting another worker
/// takes about as long.
const PATIENCE: f64 = 500.0;

#[derive(Default)]
pub(super) struct Runner {
    pub shown: Option<Shown>,
    /// The helper's last job, while there is a helper.
    asked: Option<Asked>,
    /// The files that the helper holds.
    sent: Option<Files>,
    /// A state that failed and had nothing to fall back on. It is not tried again until the user acts.
    pub refused: Option<State>,
    /// Why the GPU cannot be had. Nothing runs then, but the settings can still be changed, shared and exported.
    pub no_device: Option<Message>,
}

/// The last state that ran.
pub(super) struct Shown {
    pub state: State,
    pub report: Report,
    /// The run, if it is on the page's thread.
    pub outcome: Option<Outcome>,
}

struct Asked {
    id: u32,
    state: State,
    view: View,
    /// When it was sent, if it has not been answered yet.
    waiting_since: Option<f64>,
    /// What part is done, if it is a new run rather than another picture of the last.
    progress: Option<f64>,
}

impl Runner {
    pub fn last_job(&self) -> Option<u32> {
        self.asked.as_ref().map(|asked| asked.id)
    }
}

impl Session {
    pub(super) fn run(&mut self) {
        if self.runner.refused.as_ref() == Some(&self.state) || self.runner.no_device.is_some() {
            return;
        }
        if self.state.venue() == Venue::Page {
            self.stop_running();
            self.run_here();
        } else if let Some(view) = self.view() {
            self.ask_helper(view);
        }
    }

    /// Whether the state's algorithm has run, though perhaps for another step or view.
    pub(super) fn has_run(&self) -> bool {
        self.runner.shown.as_ref().is_some_and(|shown| shown.state.same_run(&self.state))
    }

    pub(super) fn is_shown(&self) -> bool {
        self.runner.shown.as_ref().is_some_and(|shown| shown.state == self.state)
    }

    pub(super) fn run_progress(&self) -> Option<f64> {
        self.runner.asked.as_ref()?.progress
    }

    fn run_here(&mut self) {
        if self.is_shown() && self.playback.anchor.is_none() {
            return;
        }
        let earlier = self
            .runner
            .shown
            .as_mut()
            .and_then(|shown| shown.outcome.take_if(|outcome| outcome.serves(&self.state)));
        match earlier.map_or_else(|| Outcome::of(&self.state, &mut |_| {}), Ok) {
            Ok(outcome) => {
                self.go_to_anchor(outcome.stages());
                let report =
                    outcome.report(&self.state, &outcome.scene(&self.state, 1.0, Default::default()));
                self.show(Shown { state: self.state.clone(), report, outcome: Some(outcome) });
            }
            Err(error) => {
                self.fail(error.message());
                self.run();
            }
        }
    }

    fn ask_helper(&mut self, view: View) {
        if self.end_of_patience().is_some_and(|time| time <= self.now) {
            self.stop_running();
        }
        let mut is_new_run = true;
        if let Some(asked) = &self.runner.asked {
            let is_answered = asked.state == self.state && asked.view == view && self.is_shown();
            if asked.waiting_since.is_some() || (is_answered && self.playback.anchor.is_none()) {
                return;
            }
            is_new_run = !asked.state.same_run(&self.state);
        }
        let is_new = |files: &Files| *files != Files::default() && self.runner.sent.as_ref() != Some(files);
        let files = Some(self.state.files()).filter(is_new);
        self.runner.sent = files.clone().or(self.runner.sent.take());
        let task = Task::Show(link::write_without_geometry(&self.state, Display::default()), view);
        let id = self.send(Lane::Picture, task, files);
        let progress = is_new_run.then_some(0.0);
        self.runner.asked =
            Some(Asked { id, state: self.state.clone(), view, waiting_since: Some(self.now), progress });
    }

    /// When to give up on a run that is no longer wanted. The GPU's device is kept, since it holds the picture.
    pub(super) fn end_of_patience(&self) -> Option<f64> {
        let asked = self.runner.asked.as_ref()?;
        let since =
            asked.waiting_since.filter(|_| !self.state.tool.gpu && !asked.state.same_run(&self.state))?;
        Some(since + PATIENCE)
    }

    pub(super) fn stop_running(&mut self) {
        self.runner.sent = None;
        if self.runner.asked.take().is_some() {
            self.requests.push(Request::Stop(Lane::Picture));
        }
    }

    pub(super) fn picture_answered(&mut self, answer: Answer) {
        let Some(asked) = &mut self.runner.asked else { return };
        if let Answer::Progress(done) = answer {
            asked.progress = asked.waiting_since.map(|_| done);
            return;
        }
        asked.waiting_since = None;
        asked.progress = None;
        let state = asked.state.clone();
        let is_still_wanted = state.same_run(&self.state);
        match answer {
            Answer::Shown(report, camera) => {
                if is_still_wanted {
                    self.go_to_anchor(&report.status.stages);
                }
                self.requests.push(Request::KeepBitmap(camera));
                self.show(Shown { state, report: *report, outcome: None });
            }
            Answer::NoDevice(message) => {
                self.stop_running();
                self.playback.pause();
                self.runner.no_device = Some(message);
            }
            Answer::Failed(message) => {
                if !self.state.tool.gpu || self.runner.shown.is_none() {
                    self.stop_running();
                }
                if is_still_wanted {
                    self.fail(message);
                }
            }
            _ => {}
        }
    }

    fn show(&mut self, new: Shown) {
        let old = self.runner.shown.as_ref();
        if old.is_some_and(|old| {
            old.state.same_run(&new.state) && old.report.status.bounds != new.report.status.bounds
        }) {
            self.viewpoint.release_hold();
        }
        // Another frame of a tween has the same report.
        if old.is_none_or(|old| old.report != new.report) {
            self.revisions.report += 1;
        }
        self.painter.is_stale = true;
        self.runner.shown = Some(new);
    }

    fn fail(&mut self, message: Message) {
        if !self.errors.contains(&message) {
            self.errors.push(message);
        }
        if !self.retreat() {
            self.runner.refused = Some(self.state.clone());
        }
    }

    /// The last state that ran, or else the tool's opening.
    pub(super) fn fallback(&self) -> State {
        self.runner.shown.as_ref().map_or_else(|| self.state.afresh(), |shown| shown.state.clone())
    }

    /// Goes back to the fallback, and returns whether that is another run.
    pub(super) fn retreat(&mut self) -> bool {
        self.playback.anchor = None;
        self.playback.pause();
        // The link that could not be opened stays in the address bar.
        self.address.is_held |= self.runner.shown.is_none();
        self.address.wants_entry = false;
        let fallback = self.fallback();
        if fallback.same_run(&self.state) {
            return false;
        }
        if !self.state.tool.gpu {
            self.stop_running();
        }
        if fallback.own != self.state.own {
            self.notices.clear();
        }
        self.set_state(fallback);
        true
    }
}
