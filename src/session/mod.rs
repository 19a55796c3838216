//! One tool in use, as a state machine: [`Event`]s go in, and [`Request`]s come out. It has no DOM, no signals
//! and no clock of its own, so all of it is tested natively.
//!
//! An event only changes what is wanted. [`Session::reconcile`] then compares that with what has been run, painted
//! and written, and asks for the difference. Nothing therefore depends on the order in which things are noticed.

mod address;
#[cfg(test)]
pub mod browser;
mod editing;
mod event;
mod files;
mod host;
mod message;
mod painting;
mod playback;
mod running;
#[cfg(test)]
mod tests;
mod undo;
mod viewpoint;

pub use event::{Event, Lane, Picture, Request, Viewport};
pub use files::Import;
pub use message::{Answer, Job, Reading, Response, Task, View};

use crate::formats::Input;
use crate::kit::{Control, Error, State, Status, Step};
use crate::tools::link::{Display, Link};
use crate::words::Message;

/// What a session is to the page that it is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The page is this tool's: the address follows it, and a host page hears of it.
    Main,
    /// One picture among others.
    Figure,
}

pub struct Session {
    role: Role,
    /// What the user has asked for. The picture may still show an earlier state.
    state: State,
    display: Display,
    errors: Vec<Message>,
    /// What was guessed or left out of the file that the geometry came from.
    notices: Vec<Message>,
    undo: undo::UndoStack,
    gesture: editing::Gesture,
    viewpoint: viewpoint::Viewpoint,
    playback: playback::Playback,
    runner: running::Runner,
    painter: painting::Painter,
    address: address::Address,
    files: files::Files,
    host: host::Host,
    /// Whether the address has gone on to another tool. Nothing more is then asked for.
    has_left: bool,
    revisions: Revisions,
    /// The time of the event in hand, in milliseconds.
    now: f64,
    wake_at: Option<f64>,
    last_job: u32,
    requests: Vec<Request>,
}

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
    /// A session that does nothing until its first event.
    pub fn new(state: State, display: Display, role: Role) -> Self {
        Self {
            role,
            host: host::Host::new(&state),
            state,
            display,
            errors: Vec::new(),
            notices: Vec::new(),
            undo: Default::default(),
            gesture: Default::default(),
            viewpoint: Default::default(),
            playback: Default::default(),
            runner: Default::default(),
            painter: Default::default(),
            address: Default::default(),
            files: Default::default(),
            has_left: false,
            revisions: Revisions::default(),
            now: 0.0,
            wake_at: None,
            last_job: 0,
            requests: Vec::new(),
        }
    }

    /// Takes an event that happened at some time, in milliseconds, and returns what is to be done, in order.
    pub fn handle(&mut self, event: Event, now: f64) -> Vec<Request> {
        self.now = now;
        if !self.has_left || matches!(event, Event::Open(_)) {
            self.apply(event);
        }
        if !self.has_left {
            self.reconcile();
        }
        std::mem::take(&mut self.requests)
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Open(link) => self.open_address(&link),
            Event::Leaving => self.write_address_now(),
            Event::Display(display) => self.display = display,
            Event::ShowCard(link) => {
                self.open_link(&link);
                self.viewpoint.fit();
            }
            Event::Undo => self.travel(undo::UndoStack::undo),
            Event::Redo => self.travel(undo::UndoStack::redo),

            Event::Change(setting, text) => self.change(setting, &text),
            Event::Press(control) => self.press(&control),
            Event::Act(action) => self.act(&action),
            Event::Drag(action) => self.drag(&action),
            Event::Release => self.release(),
            Event::Tap { at, reach, handle } => self.tap(at, reach, handle),
            Event::BeginRing { hole } => self.begin_ring(hole),
            Event::FinishRing => self.finish_ring(),
            Event::Escape => self.gesture = Default::default(),
            Event::SelectNext { forwards } => self.select_next(forwards),
            Event::Nudge(pixels) => self.nudge(pixels),
            Event::TapAtCursor(pixels) => self.tap_at_cursor(pixels),
            Event::ClearGeometry => self.replace_geometry(Input::default(), None),

            Event::Seek(step) => self.seek(step),
            Event::StepBy(change) => self.seek(self.position().saturating_add_signed(change)),
            Event::StageBy { forwards } => self.stage_by(forwards),
            Event::TogglePlaying => self.toggle_playing(),
            Event::Pause => self.playback.pause(),
            Event::Speed(speed) => self.playback.set_speed(speed),
            Event::SlideShown => self.slide_shown(),

            Event::Zoom(factor) => self.zoom(factor),
            Event::LookThrough(camera) => self.look_through(camera),
            Event::ShowEverything => self.show_everything(),

            Event::FileGiven => self.read(None),
            Event::ReadAgain(options) => self.read(Some(options)),
            Event::ClosePreview => self.show_import(None),
            Event::Export(format) => self.export(format),
            Event::ResultWanted => self.export_for_host(),
            Event::Cancel => self.cancel(),
            Event::Refused(message) => self.errors = vec![message],
            Event::DismissErrors => self.errors.clear(),

            Event::Viewport(viewport) => self.viewpoint.viewport = Some(viewport),
            Event::AnimationFrame => self.paint(),
            Event::Wake => self.wake_at = None,
            // Each lane heeds only the job that it last sent.
            Event::Answered(Response { id, answer }, geometry) => match self.lane_of(id) {
                Some(Lane::Picture) => self.picture_answered(answer),
                Some(Lane::Import) => self.import_answered(answer, geometry),
                Some(Lane::Export) => self.export_answered(answer),
                None => {}
            },
        }
    }

    fn reconcile(&mut self) {
        // A step of play that is due changes the state, so it comes before all that follows from the state.
        self.advance_if_due();
        self.run();
        self.ask_for_frame();
        self.tell_host();
        self.follow_with_address();
        self.start_next_export();
        self.close_stale_preview();
        let deadlines = [self.next_advance(), self.end_of_patience(), self.next_address_write()];
        let earliest = deadlines.into_iter().flatten().reduce(f64::min);
        if let Some(time) = earliest.filter(|_| earliest != self.wake_at) {
            self.wake_at = earliest;
            self.requests.push(Request::WakeAt(time));
        }
    }

    fn open_address(&mut self, link: &Link) {
        self.has_left = link.state.as_ref().is_none_or(|state| state.tool != self.state.tool);
        // The address is now that of another entry, and what was still to be written belongs to the old one.
        self.address.forget();
        if self.has_left {
            self.playback.pause();
            self.stop_running();
            return self.stop_files();
        }
        self.display = link.display;
        self.open_link(link);
        self.playback.starts_when_seen = link.display.autoplay;
    }

    /// Goes to what a link of this tool says, within the steps that it allows. Undo comes back from there.
    fn open_link(&mut self, link: &Link) {
        let Some(mut state) = link.state.clone().filter(|state| state.tool == self.state.tool) else {
            return;
        };
        if let Some([first, last]) = link.display.steps {
            state.step = Step::At(match state.step {
                Step::Opening => first,
                Step::At(step) => step.clamp(first, last),
                Step::End => last,
            });
        }
        if self.runner.shown.is_some() && state != self.state {
            self.undo.checkpoint(&self.state);
        }
        self.jump_to(state);
        self.errors = link.errors.iter().map(Error::message).collect();
        // A link with a fault stays in the address bar, to be mended by hand.
        self.address.is_held = !link.errors.is_empty();
    }

    fn travel(&mut self, way: fn(&mut undo::UndoStack, &State) -> Option<State>) {
        if let Some(state) = way(&mut self.undo, &self.state) {
            self.jump_to(state);
        }
    }

    /// Goes to a state that may have other geometry, and shows all of it if so.
    fn jump_to(&mut self, state: State) {
        if self.state.bounds() != state.bounds() || (state.own.is_none() && !self.state.same_run(&state)) {
            self.viewpoint.fit();
            self.gesture.selected = None;
            self.notices.clear();
        }
        self.playback.anchor = None;
        self.playback.pause();
        self.go_to(state);
    }

    /// Goes to a state that the user has asked for, leaving undo and the view alone.
    fn go_to(&mut self, state: State) {
        self.errors.clear();
        self.address.is_held = false;
        self.address.is_urgent = true;
        self.playback.skip_tween();
        self.runner.refused = None;
        self.set_state(state);
    }

    fn set_state(&mut self, state: State) {
        self.state = state;
        self.revisions.state += 1;
        self.painter.drawn_at = None;
    }

    fn cancel(&mut self) {
        if !self.cancel_file_job() && self.run_progress().is_some() {
            self.retreat();
        }
    }

    /// Sends a task, and returns the id that its answers will carry.
    fn send(&mut self, lane: Lane, task: Task, geometry: Option<Input>) -> u32 {
        self.last_job += 1;
        self.requests.push(Request::Send { lane, job: Job { id: self.last_job, task }, geometry });
        self.last_job
    }

    fn lane_of(&self, id: u32) -> Option<Lane> {
        (self.runner.last_job() == Some(id)).then_some(Lane::Picture).or(self.files.lane_of(id))
    }
}

/// What the page shows.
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

    pub fn errors(&self) -> &[Message] {
        &self.errors
    }

    pub fn warnings(&self) -> impl Iterator<Item = &Message> {
        self.notices.iter().chain(self.status().into_iter().flat_map(|status| &status.warnings))
    }

    pub fn can_undo(&self) -> bool {
        self.undo.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.undo.can_redo()
    }

    /// What part is done of the job that the user is waiting for, if there is one.
    pub fn progress(&self) -> Option<f64> {
        self.files.progress().or(self.run_progress())
    }

    pub fn activity(&self) -> Activity {
        match self.painter.drawn_at {
            _ if self.files.progress().is_some() => Activity::Busy,
            _ if !self.errors.is_empty() => Activity::Error,
            Some(_) => Activity::Ready,
            None => Activity::Busy,
        }
    }

    pub fn revisions(&self) -> Revisions {
        self.revisions
    }
}
