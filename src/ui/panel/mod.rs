//! The side panel and its tabs.

mod code;
mod export;
mod geometry;
mod learn;
mod log;
mod ramp;
mod seeds;
mod settings;

pub use code::Code;
pub use geometry::PointRow;
#[cfg(feature = "studio")]
pub use settings::fresh_seed;
pub use settings::{Choices, named_controls, roll_seed};

use leptos::html::Div;
use leptos::prelude::*;

use super::browser::bring_into_view;
use super::deck::Deck;
use super::live::Live;
use super::preferences::{Preferences, words};
use super::preview::Preview;
use super::text;
use crate::kit::Takes;
use crate::words::Text;

#[component]
pub fn Panel(live: Live, deck: Deck) -> impl IntoView {
    let display = Preferences::get().display.get_untracked();
    let is_locked = live.peek().is_locked();
    let tabs = [text::LEARN, text::SETTINGS, text::CODE, text::LOG, text::EXPORT];
    let current =
        RwSignal::new(if live.peek().state().page_options().has_gallery && !is_locked && display.card == 0 {
            text::SETTINGS
        } else {
            text::LEARN
        });
    let has_caption = RwSignal::new(false);
    let body = NodeRef::<Div>::new();
    let choose = move |tab| {
        current.set(tab);
        body.get_untracked().inspect(|body| {
            body.set_scroll_top(0);
            bring_into_view(body);
        });
    };
    let tab = move |tab: Text| {
        let selected = move || (current.get() == tab).to_string();
        view! { <button role="tab" aria-selected=selected on:click=move |_| choose(tab)>{words(tab)}</button> }
    };
    let content = move || match current.get() {
        text::LEARN => view! { <learn::Learn live deck /> }.into_any(),
        text::SETTINGS => view! {
            <settings::Settings live />
            {(live.tool.takes != Takes::Nothing).then(|| view! { <geometry::Geometry live /> })}
        }
        .into_any(),
        text::CODE => view! { <Code live opening="" /> }.into_any(),
        text::LOG => view! { <log::Log live /> }.into_any(),
        _ => view! { <export::Export live has_caption /> }.into_any(),
    };
    view! {
        <aside class="panel">
            <Preview live />
            {(live.tool.browse && !display.locked).then(|| view! { <seeds::Seeds live /> })}
            <div role="tablist">{tabs.into_iter().filter(|&tab| tab != text::SETTINGS || !display.locked).map(tab).collect_view()}</div>
            <div role="tabpanel" node_ref=body tabindex="0" aria-label=move || words(current.get())()>{content}</div>
        </aside>
    }
}
