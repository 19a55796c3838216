//! The GPU module as a tool's helper. A lost device is replaced.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;

use super::browser::{now, set_root};
use super::gpu_module::{Device, load, open};
use super::helper::OnReply;
use super::text;
use crate::jobs::Parcel;
use crate::session::{Answer, Job, Response};

/// Losses of the device within this many milliseconds of each other count as one fault.
const LOSS_WINDOW: f64 = 10_000.0;
/// After this many such losses WebGPU gives way to WebGL2, and after twice as many nothing is tried.
const MAX_LOSSES: u32 = 3;

pub struct Gpu(Rc<Shared>);

struct Shared {
    host: Option<Element>,
    on_reply: OnReply,
    device: RefCell<Option<Device>>,
    reply: Closure<dyn Fn(JsValue)>,
    /// The last request and the last geometry, which a new device is given again.
    last: RefCell<Option<Parcel<Job>>>,
    /// How often the device has been lost, and when last.
    losses: Cell<(u32, f64)>,
    /// Whether the last request has had no answer yet.
    busy: Cell<bool>,
    /// Whether a lost device is waiting for the next request to be replaced.
    asleep: Cell<bool>,
}

impl Gpu {
    pub fn start(host: Option<Element>, on_reply: OnReply) -> Self {
        let shared = Rc::new_cyclic(|weak| Shared {
            reply: replier(weak.clone()),
            host,
            on_reply,
            device: RefCell::default(),
            last: RefCell::default(),
            losses: Cell::default(),
            busy: Cell::default(),
            asleep: Cell::default(),
        });
        spawn_local(connect(Rc::downgrade(&shared), 0));
        Self(shared)
    }

    pub fn send(&self, Parcel(request, attached): Parcel<Job>) {
        if let Some(device) = &*self.0.device.borrow() {
            device.screen.request(&Parcel(request.clone(), attached.clone()).pack().0, self.0.reply.as_ref());
        }
        self.0.busy.set(true);
        if self.0.asleep.take() {
            spawn_local(connect(Rc::downgrade(&self.0), 0));
        }
        let earlier = self.0.last.take().map(|last| last.1).filter(|_| attached.is_null());
        self.0.last.replace(Some(Parcel(request, earlier.unwrap_or(attached))));
    }
}

async fn connect(weak: Weak<Shared>, losses: u32) {
    let lost = weak.clone();
    let on_lost = Rc::new(move || recover(&lost));
    let opened =
        if losses < 2 * MAX_LOSSES { open(losses < MAX_LOSSES, on_lost).await } else { Err(text::GPU_LOST) };
    let Some(shared) = weak.upgrade() else { return };
    set_root("data-gpu", Some(&opened.as_ref().map_or("none".to_owned(), |device| device.screen.backend())));
    if let Some(host) = &shared.host {
        opened.as_ref().map(|device| host.prepend_with_node_1(&device.canvas)).ok();
    }
    match opened {
        Ok(device) => {
            shared
                .last
                .borrow()
                .iter()
                .for_each(|last| device.screen.request(&last.pack().0, shared.reply.as_ref()));
            shared.device.replace(Some(device));
        }
        Err(cause) => {
            let Some(last) = shared.last.take() else { return };
            // A shader's text needs the module, but no device.
            let module = if cause == text::NO_GPU { load().await.ok() } else { None };
            let answer = module.and_then(|module| Parcel::unpack(&module.without_device(&last.pack().0)));
            let refusal = Response { id: last.0.id, answer: Answer::NoDevice(cause.into()) };
            (shared.on_reply)(answer.unwrap_or(Parcel(refusal, JsValue::NULL)));
        }
    }
}

fn recover(weak: &Weak<Shared>) {
    let Some(shared) = weak.upgrade().filter(|shared| shared.device.take().is_some()) else { return };
    // Taking a context back at once would take it from another frame, which would do the same.
    if shared.host.is_none() && !shared.busy.get() {
        return shared.asleep.set(true);
    }
    let (count, when) = shared.losses.get();
    shared.losses.set((if now() < when + LOSS_WINDOW { count + 1 } else { 1 }, now()));
    spawn_local(connect(weak.clone(), shared.losses.get().0));
}

/// The function that the module calls with each reply.
fn replier(weak: Weak<Shared>) -> Closure<dyn Fn(JsValue)> {
    Closure::new(move |message: JsValue| {
        // Handling a reply may close the device, which must not happen inside its own call.
        let shared = weak.clone();
        let Some(parcel) = Parcel::<Response>::unpack(&message) else { return };
        spawn_local(async move {
            if let Some(shared) = shared.upgrade() {
                shared.busy.set(matches!(parcel.0.answer, Answer::Progress(_)));
                (shared.on_reply)(parcel);
            }
        });
    })
}
