//! The bar at the top of every page.

use leptos::prelude::*;

use super::browser::{comes_from, listen};
use super::icons::{self, Icon, IconButton};
use super::preferences::{Preferences, words};
use super::text;
use crate::kit::Tool;
use crate::tools::{TOOLS, opening};
use crate::words::Language;

#[component]
pub fn Header(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let preferences = Preferences::get();
    let language = preferences.language;
    let other_language =
        move || if language.get() == Language::English { Language::Turkish } else { Language::English };
    view! {
        <header class="top">
            <a class="brand" href=move || preferences.link_to(None) aria-label="Tessellab">
                <img src="favicon.svg" alt="" width="26" height="26" />
                <span>"Tessellab"</span>
            </a>
            {children.map(|children| children())}
            <div class="switches">
                <button
                    class="plain language"
                    lang=move || other_language().code()
                    aria-label=move || text::LANGUAGE_NAME.get(other_language())
                    title=move || text::LANGUAGE_NAME.get(other_language())
                    on:click=move |_| {
                        let other = untrack(other_language);
                        preferences.change(&|display| display.language = Some(other));
                    }
                >
                    {move || other_language().code().to_ascii_uppercase()}
                </button>
                <IconButton icon=icons::THEME label=text::SWITCH_THEME press=move || preferences.switch_theme() />
            </div>
        </header>
    }
}

/// The tool's title, which opens a list of the others.
#[component]
pub fn ToolMenu(current: &'static Tool) -> impl IntoView {
    let preferences = Preferences::get();
    let open = RwSignal::new(false);
    listen(&window(), "pointerdown", move |event: web_sys::Event| {
        open.set(open.get_untracked() && comes_from(&event, ".tool-menu"));
    });
    let links = TOOLS.iter().map(|&tool| {
        let href = move || preferences.link_to(opening(tool.id).as_ref());
        view! { <a href=href aria-current=(tool == current).then_some("page") on:click=move |_| open.set(false)>{words(tool.title)}</a> }
    });
    view! {
        <div class="tool-menu">
            <h1>
                <button class="plain" aria-expanded=move || open.get().to_string() on:click=move |_| open.update(|open| *open ^= true)>
                    <span>{words(current.title)}</span>
                    <Icon path=icons::FORWARD />
                </button>
            </h1>
            <nav class="popover" hidden=move || !open.get() aria-label=words(text::TOOLS)>{links.collect_view()}</nav>
        </div>
    }
}
