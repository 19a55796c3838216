//! The page's end of a worker.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use web_sys::{Event, MessageEvent, WorkerOptions, WorkerType};

use super::browser::{Listener, asset, bundled};
use super::helper::{OnReply, failure};
use super::text;
use crate::jobs::{BUILD, Parcel};
use crate::session::Job;
use crate::words::Text;

const START: &str = "worker-start.js";

/// Dropping it ends the worker, which is how a job is cancelled.
pub struct Worker {
    shared: Rc<Shared>,
    _listeners: Option<[Listener; 2]>,
}

struct Shared {
    /// A sandboxed frame may not be allowed one.
    worker: Option<web_sys::Worker>,
    on_reply: OnReply,
    /// Jobs sent before the worker listens, which it would miss.
    waiting: RefCell<Option<Vec<Parcel<Job>>>>,
    /// The job that a failure of the worker itself is the answer to.
    last_id: Cell<u32>,
}

impl Worker {
    pub fn start(on_reply: OnReply) -> Self {
        let options = WorkerOptions::new();
        options.set_type(if bundled(START).is_some() { WorkerType::Classic } else { WorkerType::Module });
        let worker = web_sys::Worker::new_with_options(&asset(START), &options).ok();
        let shared = Rc::new(Shared {
            worker,
            on_reply,
            waiting: RefCell::new(Some(Vec::new())),
            last_id: Cell::new(0),
        });
        let [for_messages, for_errors] = [shared.clone(), shared.clone()];
        let Some(worker) = &shared.worker else {
            leptos::prelude::queue_microtask(move || for_errors.fail(text::WORKER_FAILED));
            return Self { shared, _listeners: None };
        };
        let _listeners = Some([
            Listener::new(worker, "message", move |event| for_messages.receive(&event)),
            Listener::new(worker, "error", move |_: Event| for_errors.fail(text::WORKER_FAILED)),
        ]);
        Self { shared, _listeners }
    }

    pub fn send(&self, parcel: Parcel<Job>) {
        self.shared.last_id.set(parcel.0.id);
        match &mut *self.shared.waiting.borrow_mut() {
            Some(waiting) => waiting.push(parcel),
            None => self.shared.post(&parcel),
        }
    }
}

impl Shared {
    fn receive(&self, event: &MessageEvent) {
        // The worker's first message is its build.
        match (event.data().as_string(), Parcel::unpack(&event.data())) {
            (Some(build), _) if build == BUILD => {
                self.waiting.take().iter().flatten().for_each(|parcel| self.post(parcel))
            }
            (Some(_), _) => self.fail(text::OUTDATED),
            (None, Some(parcel)) => (self.on_reply)(parcel),
            (None, None) => self.fail(text::WORKER_FAILED),
        }
    }

    fn post(&self, parcel: &Parcel<Job>) {
        let (message, moved) = parcel.pack();
        self.worker.as_ref().map(|worker| worker.post_message_with_transfer(&message, &moved));
    }

    fn fail(&self, cause: Text) {
        (self.on_reply)(failure(self.last_id.get(), cause));
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.shared.worker.as_ref().inspect(|worker| worker.terminate());
    }
}
