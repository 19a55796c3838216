//! The lectures, the homework, and the pages on which code is written. Only the `studio` module holds them.

mod editor;
mod files;
mod frame;
mod homework;
mod labs;
mod lecture;
mod package;
mod shader_lab;
mod sketch;
mod storage;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::address;
use super::browser::asset;
use crate::tools::link::Link;

const STYLESHEETS: [&str; 3] = ["studio.css", "lecture.css", "homework.css"];

/// Takes over the document, which the plain page has left empty.
#[wasm_bindgen]
pub fn show() {
    super::start();
}

/// The page that the address names, once its stylesheets have come. `opened` changes with each link that is followed.
pub fn page(path: Option<&'static str>, opened: ReadSignal<Link>) -> AnyView {
    let sheets_to_come = RwSignal::new(STYLESHEETS.len());
    let has_come = move || sheets_to_come.update(|count| *count = count.saturating_sub(1));
    let sheet = |name| view! { <link rel="stylesheet" href=asset(name) on:load=move |_| has_come() on:error=move |_| has_come() /> };
    let page = move || match path {
        Some(address::LECTURE) => view! { <lecture::LecturePage opened /> }.into_any(),
        Some(address::LABS) => view! { <labs::LabsPage opened /> }.into_any(),
        Some(address::HOMEWORK) => view! { <homework::HomeworkPage opened /> }.into_any(),
        Some(address::EXERCISES) => view! { <homework::PracticePage opened /> }.into_any(),
        _ => view! { <shader_lab::ShaderLab opened /> }.into_any(),
    };
    view! {
        {STYLESHEETS.map(sheet).collect_view()}
        {move || (sheets_to_come.get() == 0).then(page)}
    }
    .into_any()
}
