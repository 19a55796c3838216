use leptos::prelude::*;

use super::browser::set_root;
use super::deck::cards_of;
use super::header::Header;
use super::preferences::{Preferences, words};
use super::reactive::{Memo, effect};
use super::{address, text};
use crate::course::card_file::escaped;

/// The page about the whole course.
#[component]
pub fn Guide() -> impl IntoView {
    let sections = cards_of("guide", Memo::new(|_| true));
    let display = Preferences::get().display;
    effect(move || {
        // Once another page has been opened, the address is that page's.
        if display.get().guide {
            address::write(None, display.get(), false);
        }
        set_root("data-state", Some(if sections.read().is_empty() { "busy" } else { "ready" }));
    });
    let html = move || {
        sections
            .read()
            .iter()
            .map(|section| format!("<h2>{}</h2>{}", escaped(&section.title), section.html))
            .collect::<String>()
    };
    view! {
        <div class="front guide">
            <Header />
            <main>
                <h1>{words(text::GUIDE)}</h1>
                <div class="prose" inner_html=html></div>
            </main>
        </div>
    }
}
