//! The ways in which a lecture leaves the page.

use leptos::prelude::*;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::source::Source;
use super::text;
use crate::ui::address::LECTURE;
use crate::ui::browser::{bundled, on_dismissal};
use crate::ui::preferences::{Preferences, words};
use crate::ui::studio::package::{Contents, PackageButtons};

const FILE: &str = "lecture.md";

fn contents(source: Source, preferences: Preferences) -> Contents {
    let markdown = source.text.get().and_then(Result::ok).unwrap_or_default();
    let mut files = Vec::from_iter(source.shown_images.get_value());
    files.push((
        FILE.into(),
        format!("data:text/markdown;charset=utf-8,{}", utf8_percent_encode(&markdown, NON_ALPHANUMERIC)),
    ));
    Contents {
        name: LECTURE,
        title: markdown.lines().find_map(|line| line.strip_prefix("# ")).unwrap_or("Tessellab").to_owned(),
        link: format!("#/{LECTURE}?v=1&lang={}&src={FILE}", preferences.language.get().code()),
        files,
        has_python: false,
        quizzes: source.lecture.read().slides.iter().map(|slide| slide.question_count()).sum(),
    }
}

#[component]
pub fn SaveMenu(source: Source) -> impl IntoView {
    let preferences = Preferences::get();
    let is_open = RwSignal::new(false);
    on_dismissal(".save-menu", (move || is_open.set(false)).into());
    view! {
        <div class="save-menu" hidden=bundled(FILE).is_some()>
            <button class="plain" aria-expanded=move || is_open.get().to_string() on:click=move |_| *is_open.write() ^= true>{words(text::TAKE_AWAY)}</button>
            <div hidden=move || !is_open.get()>
                <PackageButtons contents={move |_| untrack(|| contents(source, preferences))} errors=source.errors />
            </div>
        </div>
    }
}
