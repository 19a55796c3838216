//! Code that a student is writing: its undo, and the copies that outlast the page.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Typing with pauses shorter than this many milliseconds is undone at once.
const BURST: f64 = 700.0;
const UNDO_STEPS: usize = 300;
/// So many replaced versions of one draft are kept.
const SET_ASIDE: usize = 10;

/// Text that outlasts the page, by name.
pub trait Storage {
    fn read(&self, key: &str) -> Option<String>;
    /// Returns whether the text will outlast the page.
    fn write(&self, key: &str, text: &str) -> bool;
}

/// Storage that ends with the page.
impl Storage for RefCell<BTreeMap<String, String>> {
    fn read(&self, key: &str) -> Option<String> {
        self.borrow().get(key).cloned()
    }

    fn write(&self, key: &str, text: &str) -> bool {
        self.borrow_mut().insert(key.into(), text.into());
        false
    }
}

/// Why some code runs only on a press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// Someone else may have written it.
    FromLink,
    /// Its last run did not end.
    Hung,
}

/// Some code. Its hold stays with it through edits, undo and storage, until it is run on a press.
#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub code: String,
    pub hold: Option<Hold>,
}

impl Version {
    pub fn free(code: String) -> Self {
        Self { code, hold: None }
    }

    fn stored(&self) -> String {
        let mark = match self.hold {
            None => ' ',
            Some(Hold::FromLink) => 'L',
            Some(Hold::Hung) => 'H',
        };
        format!("{mark}{}", self.code)
    }

    fn from_stored(text: &str) -> Option<Self> {
        let (mark, code) = text.split_at_checked(1)?;
        let hold = match mark {
            " " => None,
            "L" => Some(Hold::FromLink),
            _ => Some(Hold::Hung),
        };
        Some(Self { code: code.into(), hold })
    }
}

/// The code of one exercise. Whatever replaces it as a whole sets the old code aside.
pub struct Draft {
    storage: Rc<dyn Storage>,
    key: String,
    /// The code that the exercise begins with.
    start: String,
    current: Version,
    undo: Vec<Version>,
    redo: Vec<Version>,
    typed_at: f64,
    /// Whether `current` is a link's, and has left the stored draft alone so far.
    is_visiting: bool,
    /// Whether the last change could not be stored.
    pub is_unsaved: bool,
}

impl Draft {
    pub fn open(storage: Rc<dyn Storage>, key: String, start: String) -> Self {
        let stored = storage.read(&key).as_deref().and_then(Version::from_stored);
        Self {
            current: stored.unwrap_or_else(|| Version::free(start.clone())),
            storage,
            key,
            start,
            undo: Vec::new(),
            redo: Vec::new(),
            typed_at: f64::NEG_INFINITY,
            is_visiting: false,
            is_unsaved: false,
        }
    }

    pub fn code(&self) -> &str {
        &self.current.code
    }

    pub fn hold(&self) -> Option<Hold> {
        self.current.hold
    }

    pub fn is_untouched(&self) -> bool {
        self.current.code == self.start
    }

    pub fn is_stored(&self) -> bool {
        self.storage.read(&self.key).is_some()
    }

    pub fn is_visiting(&self) -> bool {
        self.is_visiting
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
            self.undo
                .push(std::mem::replace(&mut self.current, Version { code, hold: Some(Hold::FromLink) }));
            self.is_visiting = true;
        }
    }

    pub fn set_hold(&mut self, hold: Option<Hold>) {
        self.current.hold = hold;
        self.store_with(hold);
    }

    /// Stores the code under a hold that it does not have yet, in case the page never gets to say so.
    pub fn store_with(&mut self, hold: Option<Hold>) {
        if !self.is_visiting {
            let is_usual = self.is_untouched() && hold.is_none();
            let text =
                if is_usual { String::new() } else { Version { hold, ..self.current.clone() }.stored() };
            self.is_unsaved = !self.storage.write(&self.key, &text) && !self.is_untouched();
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
        self.end_visit();
        self.set_aside(self.current.clone());
        self.checkpoint();
        self.go_to(version);
    }

    pub fn start_again(&mut self) {
        self.replace(Version::free(self.start.clone()));
    }

    pub fn has_earlier(&self) -> bool {
        self.earlier().is_some()
    }

    /// Goes to the code that was last set aside. Doing so again and again goes round all of them.
    pub fn bring_back(&mut self) {
        let Some(earlier) = self.earlier() else { return };
        self.end_visit();
        let mut aside = self.aside();
        aside.retain(|version| version.code != earlier.code);
        aside.extend((!self.is_untouched()).then(|| self.current.clone()));
        self.store_aside(&aside);
        self.checkpoint();
        self.go_to(earlier);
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
        self.end_visit();
        self.current = version;
        self.typed_at = f64::NEG_INFINITY;
        self.store_with(self.hold());
    }

    /// The link's code is about to take the stored draft's place.
    fn end_visit(&mut self) {
        if let Some(stored) = self.draft_behind_visit() {
            self.set_aside(stored);
        }
        self.is_visiting = false;
    }

    fn draft_behind_visit(&self) -> Option<Version> {
        Version::from_stored(&self.storage.read(&self.key).filter(|_| self.is_visiting)?)
    }

    fn earlier(&self) -> Option<Version> {
        self.draft_behind_visit().into_iter().chain(self.aside()).find(|version| version.code != self.code())
    }

    /// The versions that were set aside, the latest first.
    fn aside(&self) -> Vec<Version> {
        let stored = self.storage.read(&format!("{}.aside", self.key)).unwrap_or_default();
        stored.split('\0').filter_map(Version::from_stored).collect()
    }

    fn set_aside(&self, version: Version) {
        if version.code != self.start {
            let mut aside = self.aside();
            aside.retain(|other| other.code != version.code);
            aside.insert(0, version);
            aside.truncate(SET_ASIDE);
            self.store_aside(&aside);
        }
    }

    fn store_aside(&self, aside: &[Version]) {
        // A zero parts the versions, so none may be left inside one.
        let stored: Vec<_> = aside.iter().map(|version| version.stored().replace('\0', " ")).collect();
        self.storage.write(&format!("{}.aside", self.key), &stored.join("\0"));
    }
}
