use leptos::prelude::*;

use super::alerts::Alerts;
use super::browser::{comes_from, listen, set_root};
use super::deck::Deck;
use super::files::DropTarget;
use super::header::{Header, ToolMenu};
use super::icons::{self, Icon, IconButton};
use super::keys::listen_to_keys;
use super::live::{Live, Topic};
use super::notes::{Figures, Legend, Remarks};
use super::panel::Panel;
use super::picture::{Overlay, Stage, Surroundings};
use super::player::Player;
use super::preferences::{Preferences, words};
use super::preview::Preview;
use super::reactive::effect;
use super::share::Share;
use super::slides::Slides;
use super::{host, text};
use crate::kit::{State, Takes};
use crate::session::{Activity, Event, Role};
use crate::tools::link::{self, Display, Link};

/// A tool's page: the picture, the player and the panel. Later links of the tool reach it through [`Preferences`].
#[component]
pub fn Lesson(state: State, link: Link) -> impl IntoView {
    let tool = state.tool;
    let preferences = Preferences::get();
    let display = preferences.display;
    let live = Live::new(state, link.display, Role::Main);
    preferences.attach(live);
    live.send(Event::Open(link));
    listen(&window(), "click", move |event: web_sys::Event| {
        if comes_from(&event, "a[href]") {
            live.send(Event::Leaving);
        }
    });
    listen(&window(), "pagehide", move |_: web_sys::Event| live.send(Event::Leaving));
    host::obey(live);
    listen_to_keys(live);
    show_on_root(live, || false);
    on_cleanup(|| set_root("data-gpu", None));

    let embed = Memo::new(move |_| display.get().embed);
    let present = Memo::new(move |_| display.get().present);
    let bare = Memo::new(move |_| embed.get() && !display.get().panel && !present.get());
    let picture = move || {
        let on = if embed.get() { Surroundings::ScrollingPage } else { Surroundings::OwnPage };
        view! { <Stage live on /> }
    };
    let full_page = move || {
        let Display { language, theme, .. } = display.get();
        link::write(Some(&live.state()), Display { language, theme, ..Display::default() }, usize::MAX)
    };
    let header = move || {
        view! {
            <Header>
                <ToolMenu current=tool />
                <div class="history">
                    <IconButton icon=icons::UNDO label=text::UNDO press=move || live.send(Event::Undo) disabled=Signal::derive(move || !live.read().can_undo()) />
                    <IconButton icon=icons::REDO label=text::REDO press=move || live.send(Event::Redo) disabled=Signal::derive(move || !live.read().can_redo()) />
                </div>
                <Share live />
            </Header>
        }
    };
    let side = move || match (bare.get(), present.get()) {
        (true, _) => ().into_any(),
        (false, true) => view! { <Slides live deck=Deck::new(live) /> }.into_any(),
        (false, false) => view! { <Panel live deck=Deck::new(live) /> }.into_any(),
    };
    let is_only_a_clock = move || live.watch(Topic::Report).has_clock() && tool.takes == Takes::Nothing;
    view! {
        <div class="lesson" class:embed=embed class:bare=bare class:present=present class:clock=is_only_a_clock>
            {move || (!embed.get() && !present.get()).then(header)}
            <main>
                <h1 class="unseen" hidden=move || !embed.get() && !present.get()>{words(tool.title)}</h1>
                <Figures live />
                <div class="picture">{picture} <Overlay live /></div>
                <Alerts live />
                {move || (bare.get() || present.get()).then(|| view! { <Preview live /> })}
                <DropTarget live />
                <Remarks live />
                <Legend live />
                <Player live />
                <a class="full-page" hidden=move || !embed.get() href=move || embed.get().then(full_page).flatten() target="_blank" rel="noopener" title=words(text::FULL_PAGE) aria-label=words(text::FULL_PAGE)>
                    <Icon path=icons::AWAY />
                </a>
            </main>
            {side}
        </div>
    }
}

/// Shows the session's state on the root element, for stylesheets, tests and host pages.
pub fn show_on_root(live: Live, has_other_errors: impl Fn() -> bool + 'static) {
    effect(move || {
        let state = match live.read().activity() {
            _ if has_other_errors() => "error",
            Activity::Busy => "busy",
            Activity::Ready => "ready",
            Activity::Error => "error",
        };
        set_root("data-state", Some(state));
    });
    effect(move || {
        let session = live.watch(Topic::Report);
        set_root("data-step", session.status().map(|status| status.step.to_string()).as_deref());
        set_root("data-steps", session.status().map(|status| status.stages.steps().to_string()).as_deref());
    });
}
