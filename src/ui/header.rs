//! The bar at the top of every page.

use leptos::prelude::*;

use super::browser::{located, on_dismissal};
use super::icons::{self, Icon, IconButton};
use super::preferences::{Preferences, words};
use super::{address, text};
use crate::kit::{Group, HAS_GPU_TOOLS, State, Tool};
use crate::tools::{TOOLS, at_its_best};
use crate::words::{Language, Text};

/// What the menu and the front page lead to.
#[derive(Clone, Copy)]
pub enum Destination {
    Tool(&'static Tool),
    /// A page of the studio: its path, its title, and a line about it.
    Studio(&'static str, Text, Text),
}

impl Destination {
    pub fn title(self) -> Text {
        match self {
            Self::Tool(tool) => tool.title,
            Self::Studio(_, title, _) => title,
        }
    }

    pub fn link(self, preferences: Preferences) -> String {
        match self {
            Self::Tool(tool) if tool.gpu && !HAS_GPU_TOOLS => {
                format!("{}&{}", preferences.link_to_page(tool.id), State::new(tool).page_options().best)
                    .trim_end_matches('&')
                    .to_owned()
            }
            Self::Tool(tool) => preferences.link_to(Some(&at_its_best(tool))),
            Self::Studio(path, ..) => preferences.link_to_page(path),
        }
    }
}

/// Each group's title, a line about it, and its pages.
pub fn destinations() -> [(Text, Text, Vec<Destination>); 3] {
    let pages = |group| {
        let tools = TOOLS.iter().copied().filter(|tool| State::new(tool).behaviour().group == group);
        tools
            .map(Destination::Tool)
            .chain(match group {
                Group::Lessons => Some(Destination::Studio(address::LABS, text::LABS, text::ABOUT_LABS)),
                Group::Generators => None,
                Group::OnTheGpu => {
                    Some(Destination::Studio(address::SHADER_LAB, text::SHADER_LAB, text::ABOUT_SHADER_LAB))
                }
            })
            .collect()
    };
    [
        (text::LESSONS, text::ABOUT_LESSONS, pages(Group::Lessons)),
        (text::GENERATORS, text::ABOUT_GENERATORS, pages(Group::Generators)),
        (text::ON_THE_GPU, text::ABOUT_GPU, pages(Group::OnTheGpu)),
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
                <img src=located("favicon.svg") alt="" width="26" height="26" />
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

/// The page's title, which opens a list of the others.
#[component]
pub fn ToolMenu(current: Text) -> impl IntoView {
    let preferences = Preferences::get();
    let open = RwSignal::new(false);
    on_dismissal(".tool-menu", (move || open.set(false)).into());
    let link = move |page: Destination| {
        view! { <a href=move || page.link(preferences) aria-current=(page.title() == current).then_some("page") on:click=move |_| open.set(false)>{words(page.title())}</a> }
    };
    let groups = destinations().map(|(title, _, pages)| view! { <div><h2>{words(title)}</h2>{pages.into_iter().map(link).collect_view()}</div> });
    view! {
        <div class="tool-menu">
            <h1>
                <button class="plain" aria-expanded=move || open.get().to_string() on:click=move |_| open.update(|open| *open ^= true)>
                    <span>{words(current)}</span>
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
