//! Homework's pages: setting it, doing it, marking it and printing it, and a round of practice.

mod exam;
mod marking;
mod practice;
mod question;
mod setting;
mod sheet;
mod student;
mod text;

pub use practice::PracticePage;

use leptos::html::Input;
use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlInputElement};

use super::files::listed;
use super::frame::{Top, followed};
use crate::course::homework::{Assignment, MAX_FILE_BYTES, link_value};
use crate::tools::link::Link;
use crate::ui::browser::set_root;
use crate::ui::preferences::{Preferences, spoken, words};
use crate::ui::{self, address};
use crate::words::{Argument, Message, Text, say};

#[component]
pub fn HomeworkPage(opened: ReadSignal<Link>) -> impl IntoView {
    let link = followed(address::HOMEWORK, opened);
    move || {
        let link = link.get();
        untrack(|| {
            let assignment = match Assignment::read(&link) {
                Ok(assignment) => assignment,
                Err(why) => return refusal(why),
            };
            set_root("data-state", Some("ready"));
            match link_value(&link, "view").as_deref() {
                _ if assignment.tasks.is_empty() => setting::page(assignment),
                Some("edit") => setting::page(assignment),
                Some("mark") => marking::page(assignment),
                Some(view @ ("exam" | "key")) => exam::page(assignment, &link, view == "key"),
                _ => student::page(assignment, &link),
            }
        })
    }
}

fn refusal(why: Message) -> AnyView {
    set_root("data-state", Some("error"));
    view! { <div class="studio homework"><Top title=ui::text::HOMEWORK /><main class="page"><p class="alert error" role="alert">{move || spoken(&why)}</p></main></div> }.into_any()
}

/// The link to one of an assignment's pages. The student's has no `view`.
fn link_to(assignment: &Assignment, view: &str) -> String {
    let view = if view.is_empty() { String::new() } else { format!("&view={view}") };
    Preferences::get().link_to_page(address::HOMEWORK) + &assignment.keys() + &view
}

fn marks(worth: f64) -> Message {
    if worth.fract() == 0.0 {
        say!(text::WORTH, worth as usize)
    } else {
        say!(text::WORTH_PART, Argument::Number(worth, 6))
    }
}

/// A file's bytes, or just enough of them to show that it is too large.
async fn bytes_of(file: &File) -> Option<Vec<u8>> {
    let start = file.slice_with_i32_and_i32(0, MAX_FILE_BYTES as i32 + 1).ok()?;
    Some(js_sys::Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}

#[component]
fn FileButton(
    label: Text,
    #[prop(optional)] is_folder: bool,
    #[prop(into)] take: Callback<(Vec<File>,)>,
) -> impl IntoView {
    let picker = NodeRef::<Input>::new();
    let open = move |event: web_sys::Event| {
        let input: HtmlInputElement = event_target(&event);
        take.run((listed(input.files()),));
        input.set_value("");
    };
    let press = move |_| {
        picker.get_untracked().inspect(|picker| {
            picker.set_webkitdirectory(is_folder);
            picker.click();
        });
    };
    view! {
        <input type="file" multiple hidden node_ref=picker on:change=open />
        <button type="button" on:click=press>{words(label)}</button>
    }
}
