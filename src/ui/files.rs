//! Takes files and text that are dropped or pasted anywhere on the page.

use leptos::prelude::*;
use web_sys::{Blob, ClipboardEvent, DataTransfer, DragEvent};

use super::browser::{comes_from, listen};
use super::live::Live;
use super::preferences::words;
use super::text;

#[component]
pub fn DropTarget(live: Live) -> impl IntoView {
    let is_hovering = RwSignal::new(false);
    listen(&window(), "dragover", move |event: DragEvent| {
        event.prevent_default();
        is_hovering.set(true);
    });
    listen(&window(), "dragleave", move |_: DragEvent| is_hovering.set(false));
    listen(&window(), "drop", move |event: DragEvent| {
        event.prevent_default();
        is_hovering.set(false);
        take(live, event.data_transfer());
    });
    listen(&window(), "paste", move |event: ClipboardEvent| {
        if !comes_from(&event, "input[type=text], input[type=number], textarea") {
            take(live, event.clipboard_data());
        }
    });
    view! { <div class="drop-target" hidden=move || !is_hovering.get()>{words(text::DROP_HERE)}</div> }
}

fn take(live: Live, transfer: Option<DataTransfer>) {
    let Some(transfer) = transfer else { return };
    let file = transfer.files().and_then(|files| files.get(0));
    let text = transfer.get_data("text/plain").ok().filter(|text| !text.is_empty());
    // A spreadsheet copies its cells as text and as an image.
    let file = file
        .filter(|file| text.is_none() || !file.type_().starts_with("image/") || file.type_().contains("svg"));
    let blob =
        file.map(Blob::from).or_else(|| Blob::new_with_str_sequence(&js_sys::Array::of1(&text?.into())).ok());
    blob.inspect(|blob| live.give_file(blob));
}
