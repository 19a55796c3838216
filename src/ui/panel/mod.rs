//! The side panel and its tabs.

mod geometry;
mod ramp;
mod reading;
mod seeds;
mod settings;

pub use geometry::PointRow;
pub use reading::Pseudocode;
pub use settings::{Choices, roll_seed};

use leptos::prelude::*;

use super::deck::Deck;
use super::icons::{self, Icon};
use super::live::Live;
use super::preferences::{Preferences, words};
use super::preview::Preview;
use super::text;
use crate::formats::Format;
use crate::kit::Takes;
use crate::session::Event;
use crate::words::Text;

#[component]
pub fn Panel(live: Live, deck: Deck) -> impl IntoView {
    let display = Preferences::get().display.get_untracked();
    let is_locked = live.peek().is_locked();
    let tabs = [text::LEARN, text::SETTINGS, text::CODE, text::LOG, text::EXPORT];
    let current = RwSignal::new(
        if live.tool.gpu && live.tool.takes == Takes::Nothing && !is_locked && display.card == 0 {
            text::SETTINGS
        } else {
            text::LEARN
        },
    );
    let tab = move |tab: Text| {
        let selected = move || (current.get() == tab).to_string();
        view! { <button role="tab" aria-selected=selected on:click=move |_| current.set(tab)>{words(tab)}</button> }
    };
    let content = move || match current.get() {
        text::LEARN => view! { <reading::Learn live deck /> }.into_any(),
        text::SETTINGS => view! {
            <settings::Settings live />
            {(live.tool.takes != Takes::Nothing).then(|| view! { <geometry::Geometry live /> })}
        }
        .into_any(),
        text::CODE => view! { <reading::Code live /> }.into_any(),
        text::LOG => view! { <reading::Log live /> }.into_any(),
        _ => view! { <Export live /> }.into_any(),
    };
    view! {
        <aside class="panel">
            <Preview live />
            {(live.tool.browse && !is_locked).then(|| view! { <seeds::Seeds live /> })}
            <div role="tablist">{tabs.into_iter().filter(|&tab| tab != text::SETTINGS || !display.locked).map(tab).collect_view()}</div>
            <div role="tabpanel" tabindex="0" aria-label=move || words(current.get())()>{content}</div>
        </aside>
    }
}

#[component]
fn Export(live: Live) -> impl IntoView {
    let button = move |&(format, about): &(Format, Text)| {
        view! {
            <button class="export" on:click=move |_| live.send(Event::Export(format))>
                <Icon path=icons::SAVE />
                <b>{format.name().to_ascii_uppercase()}</b>
                <span>{words(about)}</span>
            </button>
        }
    };
    live.tool.exports.iter().map(button).collect_view()
}
