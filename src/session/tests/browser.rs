//! A browser for the native tests: a history, a clock, frames, and helpers that answer only when told to.

use crate::formats::{Files, Input};
use crate::geometry::Point;
use crate::kit::{Error, Outcome, State};
use crate::session::{
    Answer, Event, Job, Lane, Placement, Reading, Request, Response, Session, Task, Viewport,
};
use crate::tools::link::{self, Link};

const FRAME_TIME: f64 = 16.0;

pub struct Browser {
    pub session: Session,
    pub now: f64,
    pub history: Vec<String>,
    pub entry: usize,
    /// The time of each write of the address.
    pub writes: Vec<f64>,
    /// The jobs that have had no answer yet, each with the geometry that its helper held.
    pub jobs: Vec<(Lane, Job, Option<Files>)>,
    /// Jobs whose helper has been stopped. Their answers may already be on the way.
    pub abandoned: Vec<(Lane, Job, Option<Files>)>,
    /// The name of each file that was saved, and the link that it was made of.
    pub downloads: Vec<(String, String)>,
    /// The link that each result was sent to, and the link that it was made of.
    pub handed_over: Vec<(String, String)>,
    /// What a file that is dropped holds: a link, or else geometry.
    pub file: Result<Input, String>,
    pub paints: usize,
    geometry: [Option<Files>; 3],
    link_in_hand: String,
    wake_at: Option<f64>,
    awaits_frame: bool,
}

impl Browser {
    /// A browser that has opened a link and drawn it.
    pub fn at(address: &str) -> Self {
        let link = link::read(address);
        let mut browser = Self {
            session: Session::new(link.state.clone().unwrap(), link.display, Placement::Main),
            now: 0.0,
            history: vec![address.into()],
            entry: 0,
            writes: Vec::new(),
            jobs: Vec::new(),
            abandoned: Vec::new(),
            downloads: Vec::new(),
            handed_over: Vec::new(),
            file: Ok(Input::default()),
            paints: 0,
            geometry: Default::default(),
            link_in_hand: String::new(),
            wake_at: None,
            awaits_frame: false,
        };
        browser.send(Event::Open(link));
        browser.send(Event::Viewport(Viewport {
            size: Point::new(800.0, 600.0),
            pixel_ratio: 1.0,
            theme: Default::default(),
            language: Default::default(),
            is_on_screen: true,
            reduced_motion: false,
            flatten: false,
        }));
        browser.settle();
        browser
    }

    pub fn address(&self) -> &str {
        &self.history[self.entry]
    }

    pub fn send(&mut self, event: Event) {
        for request in self.session.handle(event, self.now) {
            self.obey(request);
        }
    }

    fn obey(&mut self, request: Request) {
        match request {
            Request::Send { lane, job, files: geometry } => {
                assert!(self.jobs.iter().all(|other| other.0 != lane), "a lane has one job at a time");
                let held = &mut self.geometry[lane as usize];
                *held = geometry.or(held.take());
                self.jobs.push((lane, job, held.clone()));
            }
            Request::Stop(lane) => {
                self.geometry[lane as usize] = None;
                self.abandoned.extend(self.jobs.extract_if(.., |job| job.0 == lane));
            }
            Request::Download(name) => self.downloads.push((name, self.link_in_hand.clone())),
            Request::WriteAddress { state, display, new_entry } => {
                let address = link::write(Some(&state), display, usize::MAX).unwrap();
                self.writes.push(self.now);
                if new_entry { self.push(address) } else { self.history[self.entry] = address }
            }
            Request::Navigate(link) => self.type_address(&link),
            Request::HandOver(link) => self.handed_over.push((link, self.link_in_hand.clone())),
            Request::AnimationFrame => self.awaits_frame = true,
            Request::Paint(_) => self.paints += 1,
            Request::WakeAt(time) => self.wake_at = Some(time),
            Request::KeepBitmap(_) | Request::PostResult | Request::TellHost { .. } => {}
        }
    }

    fn push(&mut self, address: String) {
        self.entry += 1;
        self.history.truncate(self.entry);
        self.history.push(address);
    }

    /// Goes to an address with no warning, as a script or the address bar does.
    pub fn type_address(&mut self, address: &str) {
        self.push(address.into());
        self.send(Event::Open(link::read(address)));
    }

    pub fn click_link(&mut self, address: &str) {
        self.send(Event::Leaving);
        self.type_address(address);
    }

    /// Back or Forward.
    pub fn go(&mut self, by: isize) {
        if let Some(entry) = self.entry.checked_add_signed(by).filter(|&entry| entry < self.history.len()) {
            self.entry = entry;
            self.send(Event::Open(link::read(self.address())));
        }
    }

    /// Lets some milliseconds pass, with their frames and timers. No helper answers.
    pub fn wait(&mut self, milliseconds: f64) {
        for _ in 0..(milliseconds / FRAME_TIME).ceil() as usize {
            self.now += FRAME_TIME;
            if self.wake_at.take_if(|time| *time <= self.now).is_some() {
                self.send(Event::Wake);
            }
            if std::mem::take(&mut self.awaits_frame) {
                self.send(Event::AnimationFrame);
            }
        }
    }

    /// Lets time pass and helpers answer until nothing more is asked for.
    pub fn settle(&mut self) {
        let start = self.now;
        while !self.jobs.is_empty() || self.wake_at.is_some() || self.awaits_frame {
            assert!(self.now < start + 600_000.0, "the session never comes to rest");
            self.answer_next();
            self.wait(FRAME_TIME);
        }
    }

    /// Lets the oldest job be done, if there is one.
    pub fn answer_next(&mut self) {
        if !self.jobs.is_empty() {
            let (_, job, geometry) = self.jobs.remove(0);
            self.answer(job, geometry);
        }
    }

    /// Lets the answers of stopped helpers arrive after all.
    pub fn answer_abandoned(&mut self) {
        for (_, job, geometry) in std::mem::take(&mut self.abandoned) {
            self.answer(job, geometry);
        }
    }

    fn answer(&mut self, Job { id, task }: Job, geometry: Option<Files>) {
        self.send(Event::Answered(Response { id, answer: Answer::Progress(0.5) }, None));
        let mut attached = None;
        let answer = match (task, self.file.clone()) {
            (Task::Show(link, view), _) => {
                let state = with_geometry(link::read(&link), geometry);
                match Outcome::of(&state, &mut |_| {}) {
                    Ok(outcome) => {
                        let report =
                            outcome.report(&state, &outcome.scene(&state, view.moment, view.language));
                        let camera = view.camera_for(report.status.bounds);
                        Answer::Shown(Box::new(report), camera)
                    }
                    Err(error) => Answer::Failed(error.message()),
                }
            }
            (Task::Export { link, .. } | Task::QrCode(link), _) => {
                self.link_in_hand = link;
                Answer::Exported
            }
            (Task::ChooseTool, _) => unreachable!("only the front page asks this"),
            (Task::Read(..), Err(link)) => Answer::Link(link),
            (Task::Read(..), Ok(input)) => {
                attached = Some(Files { own: Some(input), ..Files::default() });
                let mut reading = Box::<Reading>::default();
                reading.preview.has_text = true;
                Answer::Read(reading)
            }
        };
        self.send(Event::Answered(Response { id, answer }, attached));
    }
}

fn with_geometry(mut link: Link, files: Option<Files>) -> State {
    files.inspect(|files| link.restore(files));
    assert!(!link.errors.contains(&Error::GeometryLeftOut), "the helper has not been sent the geometry");
    link.state.unwrap()
}
