//! Marks on code whose run has not ended. They have a key of their own, so that neither an edit nor another tab's
//! draft can clear one, and setting one writes no code.

use std::rc::Rc;

use super::Storage;
use crate::random::fnv1a;

/// So many marks of one exercise are kept.
const MAX_MARKS: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CodeHash(u64);

impl CodeHash {
    pub fn of(code: &str) -> Self {
        Self(fnv1a(code.as_bytes()))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Mark {
    hash: CodeHash,
    /// Until Run is pressed a mark holds any code, since the student may have typed on during the hang.
    holds_all: bool,
}

impl Mark {
    pub fn holds(&self, code: &str) -> bool {
        self.holds_all || self.hash == CodeHash::of(code)
    }

    fn stored(&self) -> String {
        format!("{}{:x}", if self.holds_all { "!" } else { "" }, self.hash.0)
    }

    fn from_stored(text: &str) -> Option<Self> {
        let hash = u64::from_str_radix(text.trim_start_matches('!'), 16).ok()?;
        Some(Self { hash: CodeHash(hash), holds_all: text.starts_with('!') })
    }
}

/// The stored marks of one exercise.
#[derive(Clone)]
pub struct Hangs {
    storage: Rc<Storage>,
    key: String,
}

impl Hangs {
    pub(super) fn new(storage: Rc<Storage>, draft_key: &str) -> Self {
        Self { storage, key: format!("{draft_key}.hung") }
    }

    /// The code counts as hung until [`Hangs::clear_running`], because a hang may take the whole page with it.
    pub fn mark_running(&self, hash: CodeHash) {
        let mut marks = self.all_but(hash);
        marks.insert(0, Mark { hash, holds_all: true });
        marks.truncate(MAX_MARKS);
        self.store(&marks);
    }

    pub fn clear_running(&self, hash: CodeHash) {
        self.store(&self.all_but(hash));
    }

    /// Run has been pressed on some code. Other code that hung stays marked, because undo may bring it back.
    pub(super) fn release(&self, hash: CodeHash) {
        let marks: Vec<_> =
            self.all_but(hash).into_iter().map(|mark| Mark { holds_all: false, ..mark }).collect();
        self.store(&marks);
    }

    pub(super) fn marks(&self) -> Vec<Mark> {
        self.storage.read(&self.key).unwrap_or_default().split(' ').filter_map(Mark::from_stored).collect()
    }

    fn all_but(&self, hash: CodeHash) -> Vec<Mark> {
        self.marks().into_iter().filter(|mark| mark.hash != hash).collect()
    }

    fn store(&self, marks: &[Mark]) {
        let stored: Vec<_> = marks.iter().map(Mark::stored).collect();
        self.storage.write(&self.key, &stored.join(" "));
    }
}
