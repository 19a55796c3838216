//! Drafts in the browser's storage.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use leptos::prelude::window;

use crate::session::drafts::Storage;

/// Each text is written to the page's memory, to the tab's storage and to the browser's, and read from the first
/// that has it. So two tabs keep their own code through a reload, and a frame without storage still works.
#[derive(Default)]
struct Layered(RefCell<BTreeMap<String, String>>);

thread_local! {
    static STORAGE: Rc<Layered> = Rc::default();
}

pub fn storage() -> Rc<dyn Storage> {
    STORAGE.with(|storage| storage.clone())
}

fn stores() -> impl Iterator<Item = web_sys::Storage> {
    [window().session_storage(), window().local_storage()].into_iter().flatten().flatten()
}

impl Storage for Layered {
    fn read(&self, key: &str) -> Option<String> {
        self.0
            .read(key)
            .or_else(|| stores().find_map(|store| store.get_item(&format!("tessellab.{key}")).ok()?))
    }

    fn write(&self, key: &str, text: &str) -> bool {
        self.0.write(key, text);
        stores().filter(|store| store.set_item(&format!("tessellab.{key}"), text).is_ok()).count() > 0
    }
}
