//! Takes a file that is dropped on a page of code. Unlike a lesson's `DropTarget`, it leaves text to the browser, so
//! text that is dragged or pasted into the editor is an edit like any other.

use leptos::prelude::*;
use web_sys::{Blob, DragEvent};

use crate::ui::browser::listen;
use crate::ui::preferences::words;
use crate::ui::text;

#[component]
pub fn FileDrop(take: Box<dyn Fn(Blob)>) -> impl IntoView {
    let is_hovering = RwSignal::new(false);
    listen(&window(), "dragover", move |event: DragEvent| {
        if carries_files(&event) {
            event.prevent_default();
            is_hovering.set(true);
        }
    });
    listen(&window(), "dragleave", move |_: DragEvent| is_hovering.set(false));
    listen(&window(), "drop", move |event: DragEvent| {
        is_hovering.set(false);
        if let Some(file) = event.data_transfer().and_then(|transfer| transfer.files()?.get(0)) {
            event.prevent_default();
            take(Blob::from(file));
        }
    });
    view! { <div class="drop-target" hidden=move || !is_hovering.get()>{words(text::DROP_HERE)}</div> }
}

/// The files themselves are hidden until they are dropped.
fn carries_files(event: &DragEvent) -> bool {
    event.data_transfer().is_some_and(|transfer| transfer.types().iter().any(|kind| kind == "Files"))
}
