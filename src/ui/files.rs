//! The ways in for a file: dropped or pasted anywhere on the page, or chosen with a button.

use std::cell::RefCell;

use leptos::html::Input;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{Blob, ClipboardEvent, DataTransfer, DragEvent};

use super::browser::{comes_from, listen};
use super::icons::{self, Icon};
use super::live::Live;
use super::preferences::words;
use super::text;
use crate::kit::SecondFile;
use crate::session::Event;

thread_local! {
    static IN_TRANSIT: RefCell<Option<JsValue>> = const { RefCell::new(None) };
}

/// Goes to a tool's link with a file, which that tool's page then takes with [`take_carried`].
pub fn carry_to(file: JsValue, link: &str) {
    IN_TRANSIT.set(Some(file));
    window().location().set_hash(link).ok();
}

pub fn take_carried() -> Option<JsValue> {
    IN_TRANSIT.take()
}

#[component]
pub fn DropTarget(take: Box<dyn Fn(Blob)>) -> impl IntoView {
    let take = StoredValue::new_local(take);
    let receive = move |transfer: Option<DataTransfer>| transfer.and_then(content).map(&*take.read_value());
    let is_hovering = RwSignal::new(false);
    listen(&window(), "dragover", move |event: DragEvent| {
        event.prevent_default();
        is_hovering.set(true);
    });
    listen(&window(), "dragleave", move |_: DragEvent| is_hovering.set(false));
    listen(&window(), "drop", move |event: DragEvent| {
        event.prevent_default();
        is_hovering.set(false);
        if !comes_from(&event, ".second-file") {
            receive(event.data_transfer());
        }
    });
    listen(&window(), "paste", move |event: ClipboardEvent| {
        if !comes_from(&event, "input[type=text], input[type=number], textarea") {
            receive(event.clipboard_data());
        }
    });
    view! { <div class="drop-target" hidden=move || !is_hovering.get()>{words(text::DROP_HERE)}</div> }
}

fn content(transfer: DataTransfer) -> Option<Blob> {
    let file = transfer.files().and_then(|files| files.get(0));
    let text = transfer.get_data("text/plain").ok().filter(|text| !text.is_empty());
    // A spreadsheet copies its cells as text and as an image.
    let file = file
        .filter(|file| text.is_none() || !file.type_().starts_with("image/") || file.type_().contains("svg"));
    file.map(Blob::from).or_else(|| Blob::new_with_str_sequence(&js_sys::Array::of1(&text?.into())).ok())
}

#[component]
pub fn OpenFile(live: Live) -> impl IntoView {
    let picker = NodeRef::<Input>::new();
    let open = move |event| {
        let picker: web_sys::HtmlInputElement = event_target(&event);
        picker.files().and_then(|list| list.get(0)).inspect(|file| live.give_file(file));
        // On a phone, what is said of the file comes just under the picture.
        window().scroll_to_with_x_and_y(0.0, 0.0);
        // Otherwise choosing the same file again, once it is mended, would do nothing.
        picker.set_value("");
    };
    view! {
        <input type="file" hidden node_ref=picker on:change=open />
        <button class="plain open-file" title=words(text::OPEN_FILE) on:click=move |_| picker.get_untracked().iter().for_each(|picker| picker.click())>
            <Icon path=icons::FOLDER />
            <span>{words(text::OPEN_FILE)}</span>
        </button>
    }
}

/// A button for each of a tool's second files. A mesh is judged by its task, so that one goes beside the picture, and the
/// others among the settings.
pub fn second_file_places(live: Live) -> impl IntoView {
    let files = live.peek().state().page_options().second_files.iter().enumerate();
    files.map(|(place, &file)| view! { <SecondFilePlace live place file /> }).collect_view()
}

/// A button that chooses a tool's second file. One can be dropped on it too.
#[component]
fn SecondFilePlace(live: Live, place: usize, file: SecondFile) -> impl IntoView {
    let picker = NodeRef::<Input>::new();
    let open = move |event| {
        let picker: web_sys::HtmlInputElement = event_target(&event);
        picker.files().and_then(|list| list.get(0)).inspect(|file| live.give_second_file(place, file));
        picker.set_value("");
    };
    let take = move |event: DragEvent| {
        event.prevent_default();
        event.data_transfer().and_then(content).inspect(|file| live.give_second_file(place, file));
    };
    let is_given = move || live.state().extras.seconds[place].is_some();
    view! {
        <input type="file" hidden node_ref=picker on:change=open />
        <button class="second-file" title=words(file.about) aria-pressed=move || is_given().to_string() on:drop=take on:click=move |_| picker.get_untracked().iter().for_each(|picker| picker.click())>
            <Icon path=icons::FOLDER />{words(file.label)}
        </button>
        <button hidden=move || !is_given() on:click=move |_| live.send(Event::ClearSecondFile(place))>{words(text::CLEAR)}</button>
    }
}
