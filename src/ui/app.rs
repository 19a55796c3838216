use leptos::prelude::*;

use super::browser::listen;
use super::front::Front;
use super::guide::Guide;
use super::lesson::Lesson;
use super::preferences::Preferences;
use super::reactive::{Memo, effect};
use super::{address, host, text};
use crate::tools::link::Link;

/// The front page, a tool or a page of the studio, whichever the address names.
#[component]
pub fn App() -> impl IntoView {
    let link = RwSignal::new(address::read());
    let preferences = Preferences::provide(link.read_untracked().display);
    // Following a link, editing the address and going back all end in this event.
    let in_studio = RwSignal::new(address::studio_page(&address::fragment()));
    let open = move |opened: Link, page: Option<&'static str>| {
        preferences.open(&opened);
        in_studio.set(page);
        link.set(opened);
    };
    listen(&window(), "popstate", move |_: web_sys::Event| {
        open(address::read(), address::studio_page(&address::fragment()))
    });
    host::follow_links(move |opened| open(opened, None));
    let studio_page = Memo::new(move |_| in_studio.get());
    let guide = Memo::new(move |_| link.read().display.guide);
    let tool = Memo::new(move |_| link.read().state.as_ref().map(|state| state.tool));
    effect(move || {
        let otherwise = match studio_page.get() {
            Some(address::LECTURE) => text::LECTURES,
            Some(address::SHADER_LAB) => text::SHADER_LAB,
            Some(address::LABS) => text::LABS,
            Some(address::HOMEWORK) => text::HOMEWORK,
            Some(_) => text::EXERCISES,
            None => text::TAGLINE,
        };
        let title = tool.get().map_or(otherwise, |tool| tool.title).get(preferences.language.get());
        document().set_title(&format!("{title} · Tessellab"));
    });
    move || {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        tool.track();
        let opened = link.get_untracked();
        match opened.state.clone() {
            #[cfg(feature = "studio")]
            _ if studio_page.get().is_some() => super::studio::page(studio_page.get(), link.read_only()),
            #[cfg(not(feature = "studio"))]
            _ if studio_page.get().is_some() => super::handover::page(),
            Some(state) => view! { <Lesson state link=opened /> }.into_any(),
            None if guide.get() => view! { <Guide /> }.into_any(),
            None => view! { <Front link=link.read_only() /> }.into_any(),
        }
    }
}
