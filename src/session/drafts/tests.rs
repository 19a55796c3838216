use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Draft, Hold, Storage, Store, Version};

#[derive(Default)]
pub struct MemoryStore {
    texts: RefCell<BTreeMap<String, String>>,
    /// A full store takes only a text that is no longer than the one that it replaces.
    pub is_full: Cell<bool>,
}

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn put(&self, key: &str, text: &str) -> bool {
        let fits = !self.is_full.get() || self.get(key).is_some_and(|old| text.len() <= old.len());
        if fits {
            self.texts.borrow_mut().insert(key.into(), text.into());
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}

/// A tab of a simulated browser.
#[derive(Default)]
pub struct Tab {
    pub own: Rc<MemoryStore>,
    pub browser: Rc<MemoryStore>,
}

impl Tab {
    pub fn another(&self) -> Self {
        Self { own: Rc::default(), browser: self.browser.clone() }
    }

    /// The storage of a page that has just been loaded in this tab.
    pub fn load(&self) -> Rc<Storage> {
        Rc::new(Storage::new(self.own.clone(), self.browser.clone()))
    }

    fn draft(&self) -> Draft {
        Draft::open(self.load(), "task".into(), "start".into())
    }
}

/// The code after each of some presses of "My earlier code".
fn earlier(draft: &mut Draft, presses: usize) -> Vec<String> {
    let press = |_: usize| {
        draft.bring_back();
        draft.code().to_owned()
    };
    (0..presses).map(press).collect()
}

#[test]
fn an_edit_in_an_old_tab_sets_the_newer_code_aside_and_each_tab_reloads_its_own() {
    let old_tab = Tab::default();
    let new_tab = old_tab.another();
    let mut old = old_tab.draft();
    old.type_in("old".into(), 0.0);
    old.start_again();
    let mut new = new_tab.draft();
    new.type_in("replaced".into(), 0.0);
    new.replace(Version::free("new".into()));
    old.type_in("old, edited".into(), 0.0);
    assert_eq!([old_tab.draft().code(), new_tab.draft().code()], ["old, edited", "new"]);
    assert_eq!(earlier(&mut old_tab.another().draft(), 4), ["new", "replaced", "old", "old, edited"]);
}

#[test]
fn a_press_of_run_in_an_old_tab_leaves_the_newer_code_alone() {
    let tab = Tab::default();
    let mut old = tab.draft();
    old.visit("theirs".into());
    old.type_in("theirs, edited".into(), 0.0);
    tab.another().draft().type_in("new".into(), 0.0);
    old.release();
    assert_eq!(tab.another().draft().code(), "new");
    assert_eq!(tab.draft().hold(), None);
}

#[test]
fn earlier_code_goes_round_by_age_and_a_full_list_drops_the_oldest() {
    let mut draft = Tab::default().draft();
    for number in 0..=10 {
        draft.replace(Version::free(number.to_string()));
    }
    assert_eq!(earlier(&mut draft, 3), ["9", "8", "7"]);
    draft.type_in("7, edited".into(), 0.0);
    draft.start_again();
    assert_eq!(
        earlier(&mut draft, 11),
        ["7, edited", "10", "9", "8", "7", "6", "5", "4", "3", "2", "7, edited"]
    );
}

#[test]
fn code_that_only_the_tab_could_store_is_unsaved_and_survives_a_reload() {
    let tab = Tab::default();
    let mut draft = tab.draft();
    draft.type_in("short".into(), 0.0);
    tab.browser.is_full.set(true);
    draft.type_in("much longer".into(), 0.0);
    assert!(draft.is_unsaved);
    let mut reloaded = tab.draft();
    reloaded.recover("much long".into());
    assert_eq!((reloaded.code(), reloaded.is_unsaved), ("much longer", true));
    tab.browser.is_full.set(false);
    reloaded.type_in("much longer still".into(), 0.0);
    assert!(!reloaded.is_unsaved && !tab.draft().is_unsaved);
    assert_eq!(tab.another().draft().code(), "much longer still");
}

#[test]
fn a_draft_that_cannot_be_set_aside_is_not_overwritten() {
    let tab = Tab::default();
    let mut draft = tab.draft();
    draft.type_in("mine".into(), 0.0);
    tab.browser.is_full.set(true);
    draft.start_again();
    assert_eq!(tab.another().draft().code(), "mine");
    assert_eq!(earlier(&mut tab.draft(), 1), ["mine"]);
}

#[test]
fn recovered_code_waits_for_a_press_and_costs_no_draft() {
    let tab = Tab::default();
    tab.another().draft().type_in("stored".into(), 0.0);
    let mut draft = tab.draft();
    draft.recover("unsaved".into());
    assert_eq!(draft.hold(), Some(Hold::Recovered));
    draft.type_in("unsaved, edited".into(), 0.0);
    assert_eq!(earlier(&mut draft, 1), ["stored"]);
}
