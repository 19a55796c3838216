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
use crate::shader_lab::history::HistoryEntry;
use crate::shader_lab::session::Lab;
use crate::shader_lab::watchdog::Watchdog;
use crate::shader_lab::{Job, Reply, link};
use crate::tools::link::MAX_LENGTH;
use crate::ui::browser::{listen, now, set_root};
use crate::ui::gpu_module::{self, Device};
use crate::ui::preferences::Preferences;
use crate::ui::reactive::{Memo, effect};
use crate::ui::studio::storage::storage;
use crate::ui::{self, address};
use crate::words::{Message, Text};

/// The address follows the code after this long, which keeps well within Safari's limit on writes.
const ADDRESS_DELAY: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Driver {
    lab: StoredValue<Lab, LocalStorage>,
    changed: Trigger,
    connection: StoredValue<Connection, LocalStorage>,
    preferences: Preferences,
    /// The element that holds the canvas.
    pub canvas_host: NodeRef<Div>,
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
    /// Counts devices, so that a reply from an earlier one is dropped.
    generation: u32,
    /// It is there while the device is doing a job. The lab that sent the job may have gone.
    watchdog: Option<Watchdog>,
    address_timer: Option<TimeoutHandle>,
}

fn lab_at_address(preferences: Preferences) -> (Lab, Vec<Message>) {
    let (link, errors) = link::read(&address::fragment());
    let state =
        window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_string());
    let entry = HistoryEntry::from_state(state.as_deref());
    let mut lab = Lab::open(storage(), link, entry, preferences.language.get_untracked());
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
            canvas_host: NodeRef::new(),
            no_device: RwSignal::new(None),
            errors: RwSignal::new(errors),
        };
        effect(move || {
            let language = preferences.language.get();
            driver.change(|lab| lab.set_language(language));
        });
        let wanted = Memo::new(move |_| {
            (driver.read().link(), driver.read().history_entry(), preferences.display.get())
        });
        effect(move || {
            wanted.read();
            driver.write_address_soon();
        });
        listen(&window(), "pagehide", move |_: web_sys::Event| driver.leave());
        on_cleanup(move || {
            driver.leave();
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
        self.leave();
        let (opened, errors) = lab_at_address(self.preferences);
        self.errors.set(errors);
        self.change(|lab| {
            let pixels = lab.pixels;
            *lab = opened;
            lab.pixels = pixels;
        });
        self.write_address_soon();
    }

    fn leave(self) {
        self.connection.try_update_value(|connection| {
            if let Some(watchdog) = &mut connection.watchdog {
                watchdog.leave(now());
            }
        });
    }

    /// The link from its `#`, unless the code is too long for one.
    pub fn link(self) -> Option<String> {
        Some(self.read().link().write(self.preferences.display.get())).filter(|link| link.len() <= MAX_LENGTH)
    }

    fn write_address_soon(self) {
        // Typing does not put the write off, because the history may be the only place that keeps the code.
        if self.connection.read_value().address_timer.is_some() {
            return;
        }
        let write = move || {
            self.connection.try_update_value(|connection| connection.address_timer = None);
            // A link with a fault stays in the address bar, to be mended by hand.
            let may_write = self.errors.try_with_untracked(Vec::is_empty) == Some(true);
            if may_write && address::studio_page(&address::fragment()) == Some(address::SHADER_LAB) {
                untrack(|| self.write_address());
            }
        };
        self.connection.write_value().address_timer = set_timeout_with_handle(write, ADDRESS_DELAY).ok();
    }

    fn write_address(self) {
        let without_code =
            || link::LabLink { code: None, ..self.read().link() }.write(self.preferences.display.get());
        let state = self.read().history_entry().state().map_or(JsValue::NULL, JsValue::from);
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
        let has_hung =
            self.connection.write_value().watchdog.as_mut().is_some_and(|watchdog| watchdog.check(now()));
        if has_hung {
            return self.lose_device();
        }
        if self.connection.read_value().device.is_none() {
            return self.connect();
        }
        if !self.is_working() {
            let next = self.lab.write_value().next_job(now());
            if let Some((job, watchdog)) = next {
                self.send(&job, watchdog);
            }
            self.changed.notify();
        }
        if self.is_working() || self.lab.read_value().needs_tick() {
            self.wake();
        }
    }

    fn is_working(self) -> bool {
        self.connection.read_value().watchdog.is_some()
    }

    fn send(self, job: &Job, watchdog: Watchdog) {
        let mut connection = self.connection.write_value();
        let Some(device) = &connection.device else { return };
        let answer = JsFuture::from(device.screen.lab(&postcard::to_allocvec(job).unwrap_or_default()));
        let generation = connection.generation;
        connection.watchdog = Some(watchdog);
        spawn_local(async move {
            let bytes =
                answer.await.map(|bytes| js_sys::Uint8Array::new(&bytes).to_vec()).unwrap_or_default();
            if self.connection.try_with_value(|connection| connection.generation) == Some(generation) {
                self.receive(postcard::from_bytes(&bytes).unwrap_or(Reply::Lost));
            }
        });
    }

    fn receive(self, reply: Reply) {
        if reply == Reply::Lost {
            return self.lose_device();
        }
        let watchdog = self.connection.write_value().watchdog.take();
        if let Some(watchdog) = watchdog {
            self.change(|lab| lab.receive(reply, watchdog, now()));
        }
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
                    self.canvas_host.get_untracked().map(|host| host.prepend_with_node_1(&device.canvas));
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
        let taken = self.connection.try_update_value(|connection| {
            connection.generation += 1;
            (connection.device.take(), connection.watchdog.take())
        });
        if let Some((Some(device), watchdog)) = taken {
            // The mark is stored first, in case closing a hung device blocks the page.
            self.change(|lab| lab.lose_device(watchdog));
            drop(device);
        }
    }
}
