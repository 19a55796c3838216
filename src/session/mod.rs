//! One tool in use, as a state machine: [`Event`]s go in, and [`Request`]s come out. It has no DOM, no signals
//! and no clock of its own, so all of it is tested natively.
//!
//! An event only changes what is wanted. [`Session::reconcile`] then compares that with what has been run, painted
//! and written, and asks for the difference. The order in which that happens is fixed in that one function.
//!
//! The state is changed by one of these. Each does all that those above it do.
//!
//! | Method | Also |
//! | --- | --- |
//! | `set_state` | Asks for a new picture |
//! | `move_to` | Lets the address follow, and a failed run be tried again. Playing uses it |
//! | `go_to` | Clears errors and prompts, because the user has acted |
//! | `jump_to` | Pauses, and fits the view to new geometry |
//! | `replace_with` | Records a step of undo, and puts the user's work aside |

mod address;
mod cards;
#[cfg(any(feature = "studio", all(feature = "cli", test)))]
pub mod drafts;
mod editing;
mod event;
mod exporting;
mod host;
mod importing;
mod message;
mod painting;
mod playback;
mod pointing;
mod prompts;
mod queries;
mod running;
mod shaping;
#[cfg(test)]
pub mod tests;
mod undo;
mod viewpoint;

pub use event::{Event, Lane, Picture, Request, Viewport};
pub use importing::Import;
pub use message::{Answer, Job, Reading, Response, Task, View};
pub use pointing::Grip;
pub use prompts::Offer;
pub use queries::{Activity, Revisions};

use crate::formats::{Files, Input};
use crate::kit::practice::PRACTICE;
use crate::kit::{Error, State, Step};
use crate::tools::link::{Display, Link};
use crate::words::Message;

/// What a session is to the page that it is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    /// The page is this tool's: the address follows it, and a host page hears of it.
    Main,
    /// One picture among others.
    Figure,
}

pub struct Session {
    placement: Placement,
    /// What the user has asked for. The picture may still show an earlier state.
    state: State,
    display: Display,
    errors: Vec<Message>,
    /// What was guessed or left out of the file that the geometry came from.
    notices: Vec<Message>,
    undo: undo::UndoStack,
    gesture: pointing::Gesture,
    prompts: prompts::Prompts,
    cards: cards::Cards,
    viewpoint: viewpoint::Viewpoint,
    playback: playback::Playback,
    runner: running::Runner,
    painter: painting::Painter,
    address: address::Address,
    importer: importing::Importer,
    /// The first is being made, once it has an id.
    exports: Vec<exporting::Export>,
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

impl Session {
    /// A session that does nothing until its first event.
    pub fn new(state: State, display: Display, placement: Placement) -> Self {
        Self {
            placement,
            host: host::Host::new(&state),
            state,
            display,
            errors: Vec::new(),
            notices: Vec::new(),
            undo: Default::default(),
            gesture: Default::default(),
            prompts: Default::default(),
            cards: Default::default(),
            viewpoint: Default::default(),
            playback: Default::default(),
            runner: Default::default(),
            painter: Default::default(),
            address: Default::default(),
            importer: Default::default(),
            exports: Vec::new(),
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
            Event::Cards(shows) => self.take_cards(shows),
            Event::ShowCard => self.show_card(),
            Event::Undo if self.gesture.draft.is_some() => self.undo_corner(),
            Event::Redo if self.gesture.draft.is_some() => self.redo_corner(),
            Event::Undo => self.travel(undo::UndoStack::undo),
            Event::Redo => self.travel(undo::UndoStack::redo),

            Event::Change(setting, text) => self.change(setting, &text),
            Event::Press(control) => self.press(&control),
            Event::Practise(seed) => self.practise(seed),
            Event::Type(action) => self.type_in(&action),
            Event::Drag { grip, to, reach } => self.carry(grip, to, reach),
            Event::Remove(grip) => self.remove(grip),
            Event::Shaping(is_wanted) => self.set_shaping(is_wanted),
            Event::SelectRing => self.select_ring(),
            Event::Release => self.release(),
            Event::Tap { at, reach, grip } => self.tap(at, reach, grip),
            Event::BeginRing { hole } => self.begin_ring(hole),
            Event::FinishRing => self.finish_ring(),
            Event::Escape => self.escape(),
            Event::SelectNext { forwards } => self.select_next(forwards),
            Event::Nudge(pixels) => self.nudge(pixels),
            Event::TapAtCursor(pixels) => self.tap_at_cursor(pixels),
            Event::ClearGeometry => {
                self.replace_geometry(Files { own: Some(Input::default()), ..Files::default() }, None, "");
            }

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
            Event::FileCarried => self.read_carried(),
            Event::SecondFileGiven(place) => self.read_second(place),
            Event::ClearSecondFile(place) => _ = self.set_second(place, None, None),
            Event::SendTo(tool) => self.send_to(tool),
            Event::ReadAgain(options) => self.read(Some(options)),
            Event::ClosePreview => self.show_import(None),
            Event::Export { kind, has_caption } => self.export(kind, has_caption),
            Event::ResultWanted => self.export_for_host(),
            Event::Cancel => self.cancel(),
            Event::Refused(message) => self.errors = vec![message],
            Event::DismissErrors => self.errors.clear(),
            Event::Accept(offer) => self.accept(offer),
            Event::Dismiss(offer) => self.dismiss(offer),

            Event::Viewport(viewport) => self.viewpoint.viewport = Some(viewport),
            Event::AnimationFrame => self.paint(),
            Event::Wake => self.wake_at = None,
            // Each lane heeds only the job that it last sent.
            Event::Answered(Response { id, answer }, files) => match self.lane_of(id) {
                Some(Lane::Picture) => self.picture_answered(answer),
                Some(Lane::Import) => self.import_answered(answer, files),
                Some(Lane::Export) => self.export_answered(answer),
                None => {}
            },
        }
    }

    fn reconcile(&mut self) {
        // These two change the state, so they come before all that follows from it.
        self.show_awaited_card();
        self.advance_if_due();
        self.run();
        if self.refit_if_outgrown() {
            self.run();
        }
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
            while self.cancel_file_job() {}
            return;
        }
        self.display = link.display;
        self.open_link(link);
        // A link that names a card and nothing else opens on the card's picture.
        self.cards.is_awaited =
            link.display.card > 0 && link.errors.is_empty() && link.state == Some(self.state.afresh());
        self.playback.starts_when_seen = link.display.autoplay;
    }

    /// Goes to what a link of this tool says, within the steps that it allows. Undo comes back from there.
    fn open_link(&mut self, link: &Link) {
        let Some(mut state) = link.state.clone().filter(|state| state.tool == self.state.tool) else {
            return;
        };
        let window = state.window.take();
        let state = self.within_limits(state);
        self.gesture.draft = None;
        if self.runner.shown.is_some() && state != self.state {
            self.undo.checkpoint(&self.state);
        }
        self.jump_to(state);
        self.viewpoint.show(window);
        self.offer_to_fit_lengths();
        self.errors = link.errors.iter().map(Error::message_for_link).collect();
        // A link with a fault stays in the address bar, to be mended by hand.
        self.address.is_held = !link.errors.is_empty();
        self.importer.is_awaited = link.errors.iter().any(crate::tools::link::asks_for_file);
    }

    /// A state at the nearest step that an embed allows.
    fn within_limits(&self, mut state: State) -> State {
        if let Some([first, last]) = self.display.steps {
            state.step = Step::At(match state.step {
                Step::Opening => first,
                Step::At(step) => step.clamp(first, last),
                Step::End => last,
            });
        }
        state
    }

    fn travel(&mut self, way: fn(&mut undo::UndoStack, &State) -> Option<State>) {
        if let Some(state) = way(&mut self.undo, &self.state) {
            self.jump_to(state);
        }
    }

    /// Goes to a state that may have other geometry, and shows all of it if so.
    fn jump_to(&mut self, state: State) {
        // An exercise counts steps of its own.
        let state = if state.is_set(PRACTICE) { state } else { self.within_limits(state) };
        if self.state.bounds() != state.bounds()
            || self.state.is_solid() != state.is_solid()
            || (state.own.is_none() && !self.state.same_run(&state))
        {
            self.viewpoint.fit();
            self.gesture.deselect();
            self.notices.clear();
        }
        self.playback.anchor = None;
        self.playback.pause();
        self.go_to(state);
    }

    /// Goes to a state that the user has asked for, leaving undo and the view alone.
    fn go_to(&mut self, state: State) {
        self.errors.clear();
        self.importer.is_awaited = false;
        self.move_to(state);
        self.drop_stale_prompts();
    }

    fn move_to(&mut self, state: State) {
        self.address.is_held = false;
        self.address.is_urgent = true;
        self.playback.skip_tween();
        self.runner.refused = None;
        self.cards.is_awaited = false;
        self.set_state(state);
    }

    fn set_state(&mut self, state: State) {
        self.state = state;
        self.revisions.state += 1;
        self.painter.drawn_at = None;
    }

    fn cancel(&mut self) {
        if !self.cancel_file_job() && self.run_progress().is_some() {
            self.set_work_aside(&self.fallback());
            self.retreat();
        }
    }

    /// Returns whether there was a file to stop reading or making.
    fn cancel_file_job(&mut self) -> bool {
        self.stop_reading().is_some() || self.end_export()
    }

    /// Sends a task, and returns the id that its answers will carry.
    fn send(&mut self, lane: Lane, task: Task, files: Option<Files>) -> u32 {
        self.last_job += 1;
        self.requests.push(Request::Send { lane, job: Job { id: self.last_job, task }, files });
        self.last_job
    }

    fn lane_of(&self, id: u32) -> Option<Lane> {
        let jobs = [
            (self.runner.last_job(), Lane::Picture),
            (self.importer.job(), Lane::Import),
            (self.exports.first().and_then(|export| export.id), Lane::Export),
        ];
        jobs.into_iter().find(|&(job, _)| job == Some(id)).map(|(_, lane)| lane)
    }
}
