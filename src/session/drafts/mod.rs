//! Code that a student is writing: its undo, and the copies that outlast the page.

mod aside;
mod hangs;
mod storage;
#[cfg(test)]
pub mod tests;
mod version;

use std::rc::Rc;

use aside::Aside;
use hangs::Mark;
pub use hangs::{CodeHash, Hangs};
pub use storage::{Storage, Store};
pub use version::{Hold, Version};

/// Typing with pauses shorter than this many milliseconds is undone at once.
const BURST: f64 = 700.0;
const UNDO_STEPS: usize = 300;

/// The code of one exercise. Whatever replaces it as a whole sets the old code aside.
///
/// An edit writes it twice: to the tab's store, so that each tab keeps its own code through a reload, and to the
/// browser's, from which a new tab begins.
pub struct Draft {
    storage: Rc<Storage>,
    key: String,
    aside: Aside,
    pub hangs: Hangs,
    /// The marks as they were last read. A job that is running now has a mark too, which must hold nothing yet.
    marks: Vec<Mark>,
    /// The code that the exercise begins with.
    start: String,
    current: Version,
    undo: Vec<Version>,
    redo: Vec<Version>,
    typed_at: f64,
    /// The code that this draft may overwrite in the browser's store. Any other code there is another tab's.
    replaceable: String,
    /// The student's own code, while `current` is a link's that has not been edited.
    behind_visit: Option<Version>,
    /// Whether the last change would be lost with the tab.
    pub is_unsaved: bool,
}

impl Draft {
    pub fn open(storage: Rc<Storage>, key: String, start: String) -> Self {
        let stored = storage.read(&key).as_deref().and_then(Version::from_stored);
        let current = stored.unwrap_or_else(|| Version::free(start.clone()));
        let hangs = Hangs::new(storage.clone(), &key);
        Self {
            aside: Aside::new(storage.clone(), &key),
            marks: hangs.marks(),
            hangs,
            replaceable: current.code.clone(),
            is_unsaved: storage.read_own(&unsaved_key(&key)).is_some(),
            current,
            storage,
            key,
            start,
            undo: Vec::new(),
            redo: Vec::new(),
            typed_at: f64::NEG_INFINITY,
            behind_visit: None,
        }
    }

    pub fn code(&self) -> &str {
        &self.current.code
    }

    pub fn hold(&self) -> Option<Hold> {
        self.current
            .hold
            .or_else(|| self.marks.iter().any(|mark| mark.holds(self.code())).then_some(Hold::Hung))
    }

    pub fn is_untouched(&self) -> bool {
        self.current.code == self.start
    }

    pub fn is_stored(&self) -> bool {
        self.storage.read(&self.key).is_some()
    }

    pub fn is_visiting(&self) -> bool {
        self.behind_visit.is_some()
    }

    /// Changes the code that the exercise begins with, as a change of language does.
    pub fn set_start(&mut self, start: String) {
        if self.is_untouched() {
            self.current.code.clone_from(&start);
        }
        self.start = start;
    }

    /// Shows a link's code, unless it is the student's own. Nothing is stored until it is edited.
    pub fn visit(&mut self, code: String) {
        if code != self.current.code {
            let own = std::mem::replace(&mut self.current, Version { code, hold: Some(Hold::FromLink) });
            self.undo.push(own.clone());
            self.behind_visit = Some(own);
        }
    }

    /// Takes back code that was kept elsewhere while it was unsaved, unless the tab has a copy, which is no older.
    pub fn recover(&mut self, code: String) {
        if self.storage.read_own(&self.key).is_none() && code != self.current.code {
            self.current = Version { code, hold: Some(Hold::Recovered) };
            self.replaceable = self.current.code.clone();
            self.storage.write_own(&self.key, &self.stored());
            self.set_unsaved(true);
        }
    }

    /// Heeds the marks that have been set since the draft was opened.
    pub fn read_marks(&mut self) {
        self.marks = self.hangs.marks();
    }

    /// Lets held code run.
    pub fn release(&mut self) {
        self.hangs.release(CodeHash::of(self.code()));
        self.read_marks();
        if self.current.hold.take().is_some() && !self.is_visiting() {
            self.storage.write_own(&self.key, &self.stored());
            // This is no edit, so it replaces no other code.
            if self.shared().is_some_and(|shared| shared.code == self.code()) {
                self.storage.write_shared(&self.key, &self.stored());
            }
        }
    }

    pub fn type_in(&mut self, code: String, now: f64) {
        // A paste or a cut is a step of its own.
        let is_keystroke = code.len().abs_diff(self.current.code.len()) <= 4;
        if !is_keystroke || now - self.typed_at > BURST {
            self.checkpoint();
        }
        self.go_to(Version { code, hold: self.hold() });
        self.typed_at = if is_keystroke { now } else { f64::NEG_INFINITY };
    }

    pub fn replace(&mut self, version: Version) {
        self.set_aside_unseen();
        self.set_aside(self.current.clone());
        self.checkpoint();
        self.go_to(version);
    }

    pub fn start_again(&mut self) {
        self.replace(Version::free(self.start.clone()));
    }

    pub fn has_earlier(&self) -> bool {
        let unseen = self.other_tabs_version().into_iter().chain(self.behind_visit.clone());
        unseen
            .chain(self.aside.versions())
            .any(|version| version.code != self.code() && version.code != self.start)
    }

    /// Goes to the next older code that was set aside. Doing so again and again goes round all of it.
    pub fn bring_back(&mut self) {
        if !self.has_earlier() {
            return;
        }
        let was_visiting = self.is_visiting();
        self.set_aside_unseen();
        // A link's code goes first in the list, so that the draft behind it comes next.
        if was_visiting || !self.aside.update(&self.current) {
            self.set_aside(self.current.clone());
        }
        if let Some(earlier) = self.aside.older_than(self.code()) {
            self.checkpoint();
            self.go_to(earlier);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(version) = self.undo.pop() {
            self.redo.push(self.current.clone());
            self.go_to(version);
        }
    }

    pub fn redo(&mut self) {
        if let Some(version) = self.redo.pop() {
            self.undo.push(self.current.clone());
            self.go_to(version);
        }
    }

    fn checkpoint(&mut self) {
        self.redo.clear();
        self.undo.push(self.current.clone());
        if self.undo.len() > UNDO_STEPS {
            self.undo.remove(0);
        }
    }

    fn go_to(&mut self, version: Version) {
        self.set_aside_unseen();
        self.current = version;
        self.typed_at = f64::NEG_INFINITY;
        self.save();
    }

    fn save(&mut self) {
        let text = self.stored();
        self.storage.write_own(&self.key, &text);
        // While the list has no room, the browser's draft may be the only lasting copy of a version in it.
        let is_saved = self.aside.flush() && self.storage.write_shared(&self.key, &text);
        if is_saved {
            self.replaceable = self.current.code.clone();
        }
        self.set_unsaved(!is_saved && !self.is_untouched());
    }

    fn set_unsaved(&mut self, is_unsaved: bool) {
        self.is_unsaved = is_unsaved;
        if is_unsaved {
            self.storage.write_own(&unsaved_key(&self.key), "1");
        } else {
            self.storage.remove_own(&unsaved_key(&self.key));
        }
    }

    /// Untouched code is stored as nothing, so that it follows the language.
    fn stored(&self) -> String {
        if self.is_untouched() && self.current.hold.is_none() { String::new() } else { self.current.stored() }
    }

    fn shared(&self) -> Option<Version> {
        Version::from_stored(&self.storage.read_shared(&self.key)?)
    }

    fn other_tabs_version(&self) -> Option<Version> {
        self.shared().filter(|shared| shared.code != self.replaceable)
    }

    /// Sets aside the stored code that the editor does not show, before a change overwrites it.
    fn set_aside_unseen(&mut self) {
        if let Some(version) = self.other_tabs_version() {
            self.replaceable.clone_from(&version.code);
            self.set_aside(version);
        }
        if let Some(version) = self.behind_visit.take() {
            self.set_aside(version);
        }
    }

    fn set_aside(&self, version: Version) {
        if version.code != self.start {
            self.aside.add(version);
        }
    }
}

fn unsaved_key(draft_key: &str) -> String {
    format!("{draft_key}.unsaved")
}
