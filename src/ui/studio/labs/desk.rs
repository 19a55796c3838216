//! A student's work on a lab, in the browser's storage.

use leptos::prelude::window;

use crate::course::labs::{CodeLanguage, Lab};
use crate::random::fnv1a;
use crate::session::drafts::{Draft, Version};
use crate::ui;
use crate::ui::studio::storage::storage;

/// Where a student's work on a lab is kept, and the seed of its tests.
#[derive(Clone)]
pub struct Desk {
    pub lab: &'static Lab,
    pub prefix: String,
    pub seed: u64,
}

impl Desk {
    fn key(&self, rest: &str) -> String {
        format!("{}.{}.{rest}", self.prefix, self.lab.id)
    }

    /// The programming language that was last written in.
    pub fn language(&self) -> CodeLanguage {
        let stored = storage().read(&self.key("language")).or_else(|| storage().read("labs.language"));
        stored.and_then(|name| CodeLanguage::named(&name)).unwrap_or(CodeLanguage::JavaScript)
    }

    pub fn choose(&self, language: CodeLanguage) {
        storage().write(&self.key("language"), language.name());
        storage().write("labs.language", language.name());
    }

    pub fn draft(&self, language: CodeLanguage) -> Draft {
        let mut draft = Draft::open(storage(), self.key(language.name()), String::new());
        if !draft.is_stored() && language == CodeLanguage::JavaScript && self.prefix == ui::address::LABS {
            // The released labs kept a student's code under this key.
            let released = window()
                .local_storage()
                .ok()
                .flatten()
                .and_then(|store| store.get_item(&format!("tessellab-lab-{}", self.lab.id)).ok()?);
            released.into_iter().for_each(|code| draft.replace(Version::free(code)));
        }
        draft
    }

    /// Whether the code that is kept is the very code that once passed.
    pub fn is_solved(&self, language: CodeLanguage) -> bool {
        self.has_passed(language, self.draft(language).code())
    }

    pub fn has_passed(&self, language: CodeLanguage, code: &str) -> bool {
        storage().read(&self.key(&format!("{}.solved", language.name())))
            == Some(fnv1a(code.as_bytes()).to_string())
    }

    pub fn note_passed(&self, language: CodeLanguage, code: &str) {
        storage()
            .write(&self.key(&format!("{}.solved", language.name())), &fnv1a(code.as_bytes()).to_string());
    }
}
