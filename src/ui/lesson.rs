use leptos::prelude::*;

use super::alerts::{Alerts, Working};
use super::browser::{closest, listen, set_root};
use super::deck::Deck;
use super::files::DropTarget;
use super::header::{Header, ToolMenu};
use super::icons::{self, IconButton};
use super::keys::listen_to_keys;
use super::live::{Live, Topic};
use super::notes::{Figures, Legend, Remarks};
use super::panel::Panel;
use super::picture::{Stage, Surroundings};
use super::player::Player;
use super::preferences::{Preferences, words};
use super::preview::Preview;
use super::reactive::{Memo, effect};
use super::share::Share;
use super::slides::Slides;
use super::toolbar::{Actions, Selection, ViewControls};
use super::{host, text};
use crate::kit::{State, Takes};
use crate::session::{Activity, Event, Placement};
use crate::tools::link::Link;

/// A tool's page: the picture, the player and the panel. Later links of the tool reach it through [`Preferences`].
#[component]
pub fn Lesson(state: State, link: Link) -> impl IntoView {
    let tool = state.tool;
    let preferences = Preferences::get();
    let display = preferences.display;
    let live = Live::new(state, link.display, Placement::Main);
    preferences.attach(live);
    live.send(Event::Open(link));
    super::files::take_carried().inspect(|file| live.give_carried_file(file));
    listen(&window(), "click", move |event: web_sys::Event| {
        if let Some(link) = closest(&event, "a[href]") {
            let leaves_tool = link.get_attribute("href").is_some_and(|href| href.starts_with('#'));
            let loses_a_file = leaves_tool && live.peek().is_exporting();
            let question = text::STILL_SAVING.get(preferences.language.get_untracked());
            if loses_a_file && window().confirm_with_message(question) == Ok(false) {
                return event.prevent_default();
            }
            live.send(Event::Leaving);
            // Followed in the frame, a link would take the place of the lecturer's input.
            if display.get_untracked().embed && display.get_untracked().locked {
                link.set_attribute("target", "_blank").ok();
            }
        }
    });
    listen(&window(), "pagehide", move |_: web_sys::Event| live.send(Event::Leaving));
    host::obey(live);
    listen_to_keys(live, false);
    show_on_root(live, || false);
    on_cleanup(|| set_root("data-gpu", None));

    let embed = Memo::new(move |_| display.get().embed);
    let present = Memo::new(move |_| display.get().present);
    let bare = Memo::new(move |_| embed.get() && !display.get().panel && !present.get());
    // A bare embed shows no cards, and needs them only to open on one's picture.
    let deck = Deck::new(live, Memo::new(move |_| !bare.get() || display.get().card > 0));
    let picture = move || {
        let on = if embed.get() { Surroundings::ScrollingPage } else { Surroundings::OwnPage };
        view! { <Stage live on /> }
    };
    let header = move || {
        view! {
            <Header>
                <ToolMenu current=tool.title />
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
        (false, true) => view! { <Slides live deck /> }.into_any(),
        (false, false) => view! { <Panel live deck /> }.into_any(),
    };
    let is_only_a_clock = move || live.watch(Topic::Report).has_clock() && tool.takes == Takes::Nothing;
    view! {
        <div class="lesson" class:embed=move || embed.get() class:bare=move || bare.get() class:present=move || present.get() class:clock=is_only_a_clock>
            {move || (!embed.get() && !present.get()).then(header)}
            <main>
                <h1 class="unseen" hidden=move || !embed.get() && !present.get()>{words(tool.title)}</h1>
                <div class="board">
                    <div class="picture">{picture}</div>
                    <div class="toolbar"><Actions live /><ViewControls live /></div>
                    <div class="facts" tabindex="0">
                        <Alerts live />
                        <Selection live />
                        <Figures live />
                        <Legend live />
                        <Remarks live />
                    </div>
                </div>
                <Player live />
                <Working live />
                {move || (bare.get() || present.get()).then(|| view! { <Preview live /> })}
                <DropTarget take=Box::new(move |file| live.give_file(&file)) />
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
