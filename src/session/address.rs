//! Keeps the address bar and the browser's history in step with the state.
//!
//! Safari throws after 100 writes in 30 seconds. Each write therefore spends credit, which comes back slowly. A
//! press of a button is written at once, so that Back finds it. A drag, a slider and a play are throttled, and so
//! never use the credit up.

use super::{Placement, Request, Session};
use crate::kit::State;
use crate::tools::link::Display;

/// One write's credit comes back in this many milliseconds. That makes 60 writes in 30 seconds.
const INTERVAL: f64 = 500.0;
/// This many writes may follow each other at once.
const BURST: f64 = 30.0;

#[derive(Default)]
pub(super) struct Address {
    written: Option<(State, Display)>,
    /// The latest that has run, if it has yet to be written.
    pending: Option<(State, Display)>,
    /// Whether the next state to run gets a history entry of its own.
    pub wants_entry: bool,
    /// Whether `pending` is such a state.
    is_new_entry: bool,
    /// Whether the last change was a single one, rather than part of a stream.
    pub is_urgent: bool,
    /// Whether the address is to stay as it is until the user does something.
    pub is_held: bool,
    last_write: Option<f64>,
    /// When all the credit will be back.
    repaid_at: f64,
}

impl Address {
    pub fn forget(&mut self) {
        *self = Self { repaid_at: self.repaid_at, ..Self::default() };
    }
}

impl Session {
    pub(super) fn follow_with_address(&mut self) {
        let address = &self.address;
        let shared = self.shared_state();
        let latest = address.pending.as_ref().or(address.written.as_ref());
        let is_known = latest.is_some_and(|(state, display)| *state == shared && *display == self.display);
        // A state that has not run may yet be refused.
        let is_settled = (self.has_run() || self.runner.no_device.is_some()) && !self.cards.is_awaited;
        if self.placement == Placement::Main && !address.is_held && is_settled {
            // An embed's entries would join its host's history, and take over the back button there.
            let wants_entry =
                std::mem::take(&mut self.address.wants_entry) && !self.display.embed && !is_known;
            if wants_entry && !self.address.is_new_entry {
                // The entry that is left behind keeps its last state.
                self.write_address_now();
                self.address.is_new_entry = true;
            }
            if !is_known {
                self.address.pending = Some((shared, self.display));
            }
        }
        if self.next_address_write().is_some_and(|time| time <= self.now) {
            self.write_address_now();
        }
    }

    pub(super) fn next_address_write(&self) -> Option<f64> {
        let address = &self.address;
        address.pending.as_ref()?;
        // Safari counts the writes of all frames together, and a host may hold many embeds.
        if self.display.embed && self.is_playing() {
            return None;
        }
        let has_credit_at = address.repaid_at - (BURST - 1.0) * INTERVAL;
        let is_urgent =
            (address.is_urgent || address.is_new_entry) && !self.is_playing() && !self.display.embed;
        let last_write = address.last_write.filter(|_| !is_urgent);
        Some(last_write.map_or(has_credit_at, |last| has_credit_at.max(last + INTERVAL)))
    }

    pub(super) fn write_address_now(&mut self) {
        let address = &mut self.address;
        let Some((state, display)) = address.pending.take() else { return };
        address.written = Some((state.clone(), display));
        address.last_write = Some(self.now);
        address.repaid_at = address.repaid_at.max(self.now) + INTERVAL;
        let new_entry = std::mem::take(&mut address.is_new_entry);
        self.requests.push(Request::WriteAddress { state, display, new_entry });
    }
}
