//! Times the job that the GPU has, and marks its code if it does not end.

use crate::session::drafts::{CodeHash, Hangs};

// Times are in milliseconds.
/// A job that takes longer than this has hung.
const PATIENCE: f64 = 15_000.0;
/// A page that is left while a job has run for longer than this was probably left because of it.
const SUSPICIOUS: f64 = 2_000.0;

/// It is kept with the device and not in the lab, because a job goes on when the student goes to another stage.
pub struct Watchdog {
    /// The marks of the stage that sent the job.
    hangs: Hangs,
    code: CodeHash,
    started_at: f64,
    is_marked: bool,
}

impl Watchdog {
    pub(super) fn start(hangs: Hangs, code: &str, now: f64) -> Self {
        Self { hangs, code: CodeHash::of(code), started_at: now, is_marked: false }
    }

    pub(super) fn elapsed(&self, now: f64) -> f64 {
        now - self.started_at
    }

    /// Marks the code once the job is slow, and returns whether it has hung.
    pub fn check(&mut self, now: f64) -> bool {
        if self.elapsed(now) > SUSPICIOUS && !self.is_marked {
            self.mark();
        }
        self.elapsed(now) > PATIENCE
    }

    /// The page or the stage is being left. A reload that merely happens to fall in a job holds nothing.
    pub fn leave(&mut self, now: f64) {
        if self.elapsed(now) > SUSPICIOUS {
            self.mark();
        } else {
            self.clear();
        }
    }

    pub(super) fn mark(&mut self) {
        self.is_marked = true;
        self.hangs.mark_running(self.code);
    }

    pub(super) fn clear(&mut self) {
        if std::mem::take(&mut self.is_marked) {
            self.hangs.clear_running(self.code);
        }
    }
}
