//! A [`Session`] on the page. Components read it and send it events, and this file does what it asks.

use std::ops::Deref;
use std::rc::Rc;
use std::time::Duration;

use leptos::html::{Canvas, Div};
use leptos::prelude::guards::{Plain, ReadGuard};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};

use super::browser::{download, now};
use super::helper::Helper;
use super::picture::{Bitmap, paint_picture};
use super::{address, host};
use crate::jobs::{Parcel, pack_files, unpack_files};
use crate::kit::{HAS_GPU_TOOLS, Setting, State, Tool};
use crate::session::{Answer, Event, Job, Lane, Placement, Request, Response, Session};
use crate::tools::link::Display;

#[derive(Clone, Copy)]
pub struct Live {
    pub tool: &'static Tool,
    /// The element round the picture, and the picture's canvas.
    pub stage: NodeRef<Div>,
    pub canvas: NodeRef<Canvas>,
    session: StoredValue<Session, LocalStorage>,
    resources: StoredValue<Resources, LocalStorage>,
    /// One for each [`Topic`].
    triggers: [Trigger; 4],
}

/// What a component wants to hear of. Only what is quick to show should listen to `Anything`.
#[derive(Clone, Copy)]
pub enum Topic {
    Anything,
    State,
    /// The status and the controls.
    Report,
    Import,
}

/// What the page holds on the session's behalf.
#[derive(Default)]
struct Resources {
    /// One for each [`Lane`].
    helpers: [Option<Helper>; 3],
    bitmap: Option<Bitmap>,
    /// The file that was last given, which is read again when an option changes.
    file: JsValue,
    timer: Option<TimeoutHandle>,
    /// See [`View::flatten`](crate::session::View::flatten).
    is_flattened: bool,
    has_labels: bool,
}

type Guard = ReadGuard<Session, Plain<Session>>;

pub struct StateGuard(Guard);

impl Deref for StateGuard {
    type Target = State;

    fn deref(&self) -> &State {
        self.0.state()
    }
}

impl Live {
    pub fn new(state: State, display: Display, placement: Placement) -> Self {
        Self {
            tool: state.tool,
            stage: NodeRef::new(),
            canvas: NodeRef::new(),
            session: StoredValue::new_local(Session::new(state, display, placement)),
            resources: StoredValue::new_local(Resources::default()),
            triggers: [(); 4].map(|()| Trigger::new()),
        }
    }

    /// The session, for a view that is to follow a topic.
    pub fn watch(self, topic: Topic) -> Guard {
        self.triggers[topic as usize].track();
        self.peek()
    }

    pub fn read(self) -> Guard {
        self.watch(Topic::Anything)
    }

    /// What the session is doing, unless its component has gone.
    #[cfg(feature = "studio")]
    pub fn activity(self) -> Option<crate::session::Activity> {
        self.session.try_read_value().map(|_| self.read().activity())
    }

    pub fn state(self) -> StateGuard {
        StateGuard(self.watch(Topic::State))
    }

    /// The session, without following it. The guard must be dropped before an event is sent.
    pub fn peek(self) -> Guard {
        self.session.read_value()
    }

    pub fn send(self, event: Event) {
        self.send_with(event, &JsValue::NULL);
    }

    pub fn change(self, setting: &'static Setting, text: &str) {
        self.send(Event::Change(setting, text.to_owned()));
    }

    pub fn give_file(self, file: &JsValue) {
        self.resources.write_value().file = file.clone();
        self.send(Event::FileGiven);
    }

    pub fn give_carried_file(self, file: &JsValue) {
        self.resources.write_value().file = file.clone();
        self.send(Event::FileCarried);
    }

    pub fn give_second_file(self, place: usize, file: &JsValue) {
        self.resources.write_value().file = file.clone();
        self.send(Event::SecondFileGiven(place));
    }

    pub fn set_painting(self, is_flattened: bool, has_labels: bool) {
        let mut resources = self.resources.write_value();
        resources.is_flattened = is_flattened;
        resources.has_labels = has_labels;
    }

    /// A timer or a helper may call this after its component has gone, and then nothing happens.
    fn send_with(self, event: Event, attached: &JsValue) {
        let Some(mut session) = self.session.try_write_value() else { return };
        let before = session.revisions();
        let requests = session.handle(event, now());
        let after = session.revisions();
        drop(session);
        for request in requests {
            self.obey(request, attached);
        }
        let changed =
            [true, before.state != after.state, before.report != after.report, before.import != after.import];
        for (trigger, _) in self.triggers.iter().zip(changed).filter(|(_, changed)| *changed) {
            trigger.notify();
        }
    }

    fn obey(self, request: Request, attached: &JsValue) {
        match request {
            Request::Send { lane, job, files } => {
                self.send_job(lane, job, files.as_ref().map_or(JsValue::NULL, pack_files));
            }
            Request::Stop(lane) => self.resources.write_value().helpers[lane as usize] = None,
            Request::KeepBitmap(camera) => {
                self.resources.write_value().bitmap =
                    attached.dyn_ref().cloned().map(|image| Bitmap { image, camera });
            }
            Request::Download(name) => download(attached.unchecked_ref(), &name),
            Request::PostResult => host::post_result(attached.dyn_ref().cloned()),
            Request::TellHost { state, display, position, score } => {
                host::post_state(&state, display, position, score)
            }
            Request::WriteAddress { state, display, new_entry } => {
                address::write(Some(&state), display, new_entry)
            }
            Request::Navigate(link) => drop(window().location().set_hash(&link)),
            Request::HandOver(link) => super::files::carry_to(attached.clone(), &link),
            Request::AnimationFrame => request_animation_frame(move || self.send(Event::AnimationFrame)),
            Request::Paint(picture) => {
                let resources = self.resources.read_value();
                if let Some(canvas) = self.canvas.get_untracked() {
                    paint_picture(*picture, resources.bitmap.as_ref(), resources.has_labels, &canvas);
                }
            }
            Request::WakeAt(time) => {
                let delay = Duration::from_millis((time - now()).ceil() as u64);
                let timer = set_timeout_with_handle(move || self.send(Event::Wake), delay).ok();
                std::mem::replace(&mut self.resources.write_value().timer, timer)
                    .inspect(TimeoutHandle::clear);
            }
        }
    }

    fn send_job(self, lane: Lane, job: Job, geometry: JsValue) {
        let resources = &mut *self.resources.write_value();
        let is_on_gpu = HAS_GPU_TOOLS && self.tool.gpu && lane != Lane::Import;
        let stage = self.stage.get_untracked().filter(|_| lane == Lane::Picture && !resources.is_flattened);
        let start =
            || Helper::start(is_on_gpu, stage.map(Into::into), Rc::new(move |parcel| self.receive(parcel)));
        let attached = if lane == Lane::Import { resources.file.clone() } else { geometry };
        resources.helpers[lane as usize].get_or_insert_with(start).send(job, attached);
    }

    fn receive(self, Parcel(response, attached): Parcel<Response>) {
        if matches!(response.answer, Answer::Read(_)) {
            // Taking a million points in and sending them on to be run are a task each.
            let geometry = unpack_files(&attached);
            set_timeout(move || self.send(Event::Answered(response, geometry)), Duration::ZERO);
        } else {
            self.send_with(Event::Answered(response, None), &attached);
        }
    }
}
