//! The bar at the top of every page.

use leptos::prelude::*;

use super::browser::on_dismissal;
use super::icons::{self, Icon, IconButton};
use super::preferences::{Preferences, words};
use super::text;
use crate::kit::{Group, State, Tool};
use crate::tools::{TOOLS, at_its_best};
use crate::words::{Language, Text};

/// Each group's title, a line about it, and its tools.
pub fn grouped_tools() -> [(Text, Text, Vec<&'static Tool>); 3] {
    let tools =
        |group| TOOLS.iter().copied().filter(|tool| State::new(tool).behaviour().group == group).collect();
    [
        (text::LESSONS, text::ABOUT_LESSONS, tools(Group::Lessons)),
        (text::GENERATORS, text::ABOUT_GENERATORS, tools(Group::Generators)),
        (text::ON_THE_GPU, text::ABOUT_GPU, tools(Group::OnTheGpu)),
    ]
}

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
    on_dismissal(".tool-menu", (move || open.set(false)).into());
    let link = move |tool: &'static Tool| {
        let href = move || preferences.link_to(Some(&at_its_best(tool)));
        view! { <a href=href aria-current=(tool == current).then_some("page") on:click=move |_| open.set(false)>{words(tool.title)}</a> }
    };
    let groups = grouped_tools().map(|(title, _, tools)| view! { <div><h2>{words(title)}</h2>{tools.into_iter().map(link).collect_view()}</div> });
    view! {
        <div class="tool-menu">
            <h1>
                <button class="plain" aria-expanded=move || open.get().to_string() on:click=move |_| open.update(|open| *open ^= true)>
                    <span>{words(current.title)}</span>
                    <Icon path=icons::FORWARD />
                </button>
            </h1>
            <nav class="popover" hidden=move || !open.get() aria-label=words(text::TOOLS)>
                {groups}
                <button class="theme" on:click=move |_| preferences.switch_theme()><Icon path=icons::THEME />{words(text::SWITCH_THEME)}</button>
            </nav>
        </div>
    }
}
