//! Where text is kept: in the browser's store, which all tabs share, and in the tab's own.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Text by name, such as `localStorage`.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether there was room. If not, the older text stays.
    fn put(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
}

pub struct Storage {
    /// A copy of what was put in `tab`, so that a frame without any store still works.
    page: RefCell<BTreeMap<String, String>>,
    tab: Rc<dyn Store>,
    browser: Rc<dyn Store>,
}

impl Storage {
    pub fn new(tab: Rc<dyn Store>, browser: Rc<dyn Store>) -> Self {
        Self { page: RefCell::default(), tab, browser }
    }

    pub fn read(&self, key: &str) -> Option<String> {
        self.read_own(key).or_else(|| self.read_shared(key))
    }

    /// Returns whether the text will outlast the tab. If not, the tab keeps it.
    pub fn write(&self, key: &str, text: &str) -> bool {
        let is_saved = self.write_shared(key, text);
        if is_saved {
            self.remove_own(key);
        } else {
            self.write_own(key, text);
        }
        is_saved
    }

    pub(super) fn read_shared(&self, key: &str) -> Option<String> {
        self.browser.get(key)
    }

    pub(super) fn write_shared(&self, key: &str, text: &str) -> bool {
        self.browser.put(key, text)
    }

    pub(super) fn read_own(&self, key: &str) -> Option<String> {
        let in_page = self.page.borrow().get(key).cloned();
        in_page.or_else(|| self.tab.get(key))
    }

    pub(super) fn write_own(&self, key: &str, text: &str) {
        self.page.borrow_mut().insert(key.into(), text.into());
        if !self.tab.put(key, text) {
            // After a reload, the older text would pass for the newest.
            self.tab.remove(key);
        }
    }

    pub(super) fn remove_own(&self, key: &str) {
        self.page.borrow_mut().remove(key);
        self.tab.remove(key);
    }
}
