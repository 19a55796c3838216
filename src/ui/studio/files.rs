//! Files that come to the studio's pages, and that leave them.

use leptos::prelude::*;
use web_sys::{Blob, BlobPropertyBag, DragEvent, File, FileList};

use crate::ui::browser::{download, listen};
use crate::ui::preferences::words;
use crate::ui::text;

/// Takes one or more dropped files. Unlike a lesson's `DropTarget`, it leaves text to the browser, so text that is
/// dragged or pasted into the editor is an edit like any other.
#[component]
pub fn FileDrop(take: Box<dyn Fn(Vec<File>)>) -> impl IntoView {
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
        let files = listed(event.data_transfer().and_then(|transfer| transfer.files()));
        if !files.is_empty() {
            event.prevent_default();
            take(files);
        }
    });
    view! { <div class="drop-target" hidden=move || !is_hovering.get()>{words(text::DROP_HERE)}</div> }
}

/// The files themselves are hidden until they are dropped.
fn carries_files(event: &DragEvent) -> bool {
    event.data_transfer().is_some_and(|transfer| transfer.types().iter().any(|kind| kind == "Files"))
}

pub fn listed(files: Option<FileList>) -> Vec<File> {
    files.iter().flat_map(|files| (0..files.length()).filter_map(|place| files.get(place))).collect()
}

pub fn save_text(text: &str, media_type: &str, name: &str) {
    save_bytes(text.as_bytes(), media_type, name);
}

pub fn save_bytes(bytes: &[u8], media_type: &str, name: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(bytes));
    if let Ok(blob) = Blob::new_with_u8_array_sequence_and_options(&parts, &options) {
        download(&blob, name);
    }
}
