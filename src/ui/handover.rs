//! A lesson's download has no room for the studio. When a link needs it, this module leaves the document to a
//! larger build of the same app.

use std::any::Any;
use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;

use super::browser::{load_module, set_root};

thread_local! {
    static MOUNTED: RefCell<Option<Box<dyn Any>>> = const { RefCell::new(None) };
}

pub fn mount<App: IntoView + 'static>(app: fn() -> App) {
    let body = document().body().expect("the page has a body").unchecked_into();
    MOUNTED.set(Some(Box::new(leptos::mount::mount_to(body, app))));
}

/// What is shown until the studio has come.
pub fn page() -> AnyView {
    set_root("data-state", Some("busy"));
    spawn_local(async {
        match load_module("studio").await {
            // Unmounting runs each component's clean-up, so it must come before the studio's first effects.
            Ok(studio) => {
                let Some(mounted) = MOUNTED.take() else { return };
                drop(mounted);
                let show = js_sys::Reflect::get(&studio, &"show".into()).unwrap_or_default();
                show.unchecked_into::<js_sys::Function>().call0(&studio).ok();
            }
            Err(_) => {
                set_root("data-state", Some("error"));
                document().get_element_by_id("not-downloaded").map(|line| line.remove_attribute("hidden"));
            }
        }
    });
    view! {
        <div id="loading">
            <img src="favicon.svg" alt="" width="56" height="56" />
            <p id="not-downloaded" role="alert" hidden>{super::preferences::words(super::text::NOT_FETCHED)}</p>
        </div>
    }
    .into_any()
}
