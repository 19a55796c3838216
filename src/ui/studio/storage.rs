//! The browser's stores, for drafts.

use std::rc::Rc;

use leptos::prelude::window;

use crate::session::drafts::{Storage, Store};

/// A sandboxed frame has no store.
struct WebStore(Option<web_sys::Storage>);

thread_local! {
    static STORAGE: Rc<Storage> = Rc::new(Storage::new(
        Rc::new(WebStore(window().session_storage().ok().flatten())),
        Rc::new(WebStore(window().local_storage().ok().flatten())),
    ));
}

pub fn storage() -> Rc<Storage> {
    STORAGE.with(Rc::clone)
}

/// Other sites of the same origin share the store.
fn prefixed(key: &str) -> String {
    format!("tessellab.{key}")
}

impl Store for WebStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(&prefixed(key)).ok()?
    }

    fn put(&self, key: &str, text: &str) -> bool {
        self.0.as_ref().is_some_and(|store| store.set_item(&prefixed(key), text).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(store) = &self.0 {
            store.remove_item(&prefixed(key)).ok();
        }
    }
}
