//! A [`Lab`] on the page: its device, its clock and its address.

use std::rc::Rc;
use std::time::Duration;

use leptos::html::Div;
use leptos::prelude::guards::{Plain, ReadGuard};
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::text;
use crate::session::drafts::Hold;
use crate::shader_lab::session::Lab;
use crate::shader_lab::{Job, Reply, link};
use crate::tools::link::MAX_LENGTH;
use crate::ui::browser::{listen, now, set_root};
use crate::ui::gpu_module::{self, Device};
use crate::ui::preferences::Preferences;
use crate::ui::reactive::{Memo, effect};
use crate::ui::studio::storage::storage;
use crate::ui::{self, address};
use crate::words::{Message, Text};

/// The state of a history entry that the lab has written. An entry that a link has made has none.
const OWN_ENTRY: &str = "own";
/// The address follows the code after this long, which keeps well within Safari's limit on writes.
const ADDRESS_DELAY: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Driver {
    lab: StoredValue<Lab, LocalStorage>,
    changed: Trigger,
    connection: StoredValue<Connection, LocalStorage>,
    preferences: Preferences,
    /// The element that holds the canvas.
    pub stage: NodeRef<Div>,
    /// Why there is no device.
    pub no_device: RwSignal<Option<Text>>,
    /// What was wrong with the link, or with a file.
    pub errors: RwSignal<Vec<Message>>,
}

#[derive(Default)]
struct Connection {
    device: Option<Device>,
    is_opening: bool,
    awaits_frame: bool,
    /// Counts labs and devices, so that a reply to an earlier one is dropped.
    generation: u32,
    /// Whether the device is doing a job. The lab that sent it may have gone.
    is_working: bool,
    address_timer: Option<TimeoutHandle>,
}

fn lab_at_address(preferences: Preferences) -> (Lab, Vec<Message>) {
    let (link, errors) = link::read(&address::fragment());
    let is_own = window().history().and_then(|history| history.state()).is_ok_and(|state| state == OWN_ENTRY);
    let mut lab = Lab::open(storage(), link, is_own, preferences.language.get_untracked());
    lab.is_playing = !preferences.reduced_motion.get_untracked();
    (lab, errors)
}

impl Driver {
    pub fn new() -> Self {
        let preferences = Preferences::get();
        let (lab, errors) = lab_at_address(preferences);
        let driver = Self {
            lab: StoredValue::new_local(lab),
            changed: Trigger::new(),
            connection: StoredValue::new_local(Connection::default()),
            preferences,
            stage: NodeRef::new(),
            no_device: RwSignal::new(None),
            errors: RwSignal::new(errors),
        };
        effect(move || {
            let language = preferences.language.get();
            driver.change(|lab| lab.set_language(language));
        });
        let wanted =
            Memo::new(move |_| (driver.read().link(), driver.read().draft.hold(), preferences.display.get()));
        effect(move || {
            wanted.read();
            driver.write_address_soon();
        });
        listen(&window(), "pagehide", move |_: web_sys::Event| driver.change(|lab| lab.leave(now())));
        on_cleanup(move || {
            driver.lab.try_update_value(|lab| lab.leave(now()));
            set_root("data-gpu", None);
        });
        driver
    }

    pub fn read(self) -> ReadGuard<Lab, Plain<Lab>> {
        self.changed.track();
        self.lab.read_value()
    }

    /// Nothing happens if the page has gone.
    pub fn change(self, change: impl FnOnce(&mut Lab)) {
        if self.lab.try_update_value(change).is_some() {
            self.changed.notify();
            self.wake();
        }
    }

    /// Opens the address, after a link has been followed.
    pub fn reopen(self) {
        self.connection.write_value().address_timer.take().inspect(TimeoutHandle::clear);
        self.connection.write_value().generation += 1;
        self.lab.write_value().leave(now());
        let (opened, errors) = lab_at_address(self.preferences);
        self.errors.set(errors);
        self.change(|lab| {
            let pixels = lab.pixels;
            *lab = opened;
            lab.pixels = pixels;
        });
        self.write_address_soon();
    }

    /// The link from its `#`, unless the code is too long for one.
    pub fn link(self) -> Option<String> {
        Some(self.read().link().write(self.preferences.display.get())).filter(|link| link.len() <= MAX_LENGTH)
    }

    fn write_address_soon(self) {
        let write = move || {
            // A link with a fault stays in the address bar, to be mended by hand.
            let may_write = self.errors.try_with_untracked(Vec::is_empty) == Some(true);
            if may_write && address::is_for_studio(&address::fragment()) {
                untrack(|| self.write_address());
            }
        };
        let timer = set_timeout_with_handle(write, ADDRESS_DELAY).ok();
        std::mem::replace(&mut self.connection.write_value().address_timer, timer)
            .inspect(TimeoutHandle::clear);
    }

    fn write_address(self) {
        let without_code =
            || link::LabLink { code: None, ..self.read().link() }.write(self.preferences.display.get());
        let state = if self.read().draft.is_visiting() { JsValue::NULL } else { OWN_ENTRY.into() };
        if let Ok(history) = window().history() {
            history.replace_state_with_url(&state, "", Some(&self.link().unwrap_or_else(without_code))).ok();
        }
    }

    fn wake(self) {
        if !std::mem::replace(&mut self.connection.write_value().awaits_frame, true) {
            request_animation_frame(move || self.advance());
        }
    }

    fn advance(self) {
        if self.connection.try_update_value(|connection| connection.awaits_frame = false).is_none() {
            return;
        }
        if self.lab.read_value().has_hung(now()) {
            return self.lose_device();
        }
        if self.connection.read_value().device.is_none() {
            return self.connect();
        }
        if !self.connection.read_value().is_working {
            let job = self.lab.write_value().next_job(now());
            job.inspect(|job| self.send(job));
            self.changed.notify();
        }
        if self.lab.read_value().is_restless() {
            self.wake();
        }
    }

    fn send(self, job: &Job) {
        let mut connection = self.connection.write_value();
        let Some(device) = &connection.device else { return };
        let answer = JsFuture::from(device.screen.lab(&postcard::to_allocvec(job).unwrap_or_default()));
        let generation = connection.generation;
        connection.is_working = true;
        spawn_local(async move {
            let bytes =
                answer.await.map(|bytes| js_sys::Uint8Array::new(&bytes).to_vec()).unwrap_or_default();
            let is_current = self.connection.try_update_value(|connection| {
                connection.is_working = false;
                connection.generation == generation
            });
            match (is_current, postcard::from_bytes(&bytes).unwrap_or(Reply::Lost)) {
                (Some(true), Reply::Lost) => self.lose_device(),
                (Some(true), reply) => self.change(|lab| lab.receive(reply, now())),
                _ => self.change(|_| {}),
            }
        });
    }

    /// A device is asked for only when there is code to run on it.
    fn connect(self) {
        let is_wanted = self.lab.read_value().draft.hold() != Some(Hold::Hung)
            && self.no_device.read_untracked().is_none();
        if !is_wanted || std::mem::replace(&mut self.connection.write_value().is_opening, true) {
            return;
        }
        spawn_local(async move {
            // The device may not be closed inside its own call.
            let on_lost = Rc::new(move || spawn_local(async move { self.lose_device() }));
            let opened = gpu_module::open(true, on_lost).await;
            let Some(mut connection) = self.connection.try_write_value() else { return };
            connection.is_opening = false;
            set_root(
                "data-gpu",
                Some(&opened.as_ref().map_or("none".into(), |device| device.screen.backend())),
            );
            match opened {
                Ok(device) => {
                    self.stage.get_untracked().map(|stage| stage.prepend_with_node_1(&device.canvas));
                    connection.device = Some(device);
                }
                Err(cause) => {
                    self.no_device.set(Some(if cause == ui::text::NO_GPU { text::NO_DEVICE } else { cause }))
                }
            }
            drop(connection);
            self.wake();
        });
    }

    fn lose_device(self) {
        let device = self.connection.try_update_value(|connection| {
            connection.generation += 1;
            connection.is_working = false;
            connection.device.take()
        });
        if device.flatten().is_some() {
            self.change(Lab::lose_device);
        }
    }
}
