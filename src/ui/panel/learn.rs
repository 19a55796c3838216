//! The Learn tab.

use leptos::prelude::*;

use super::settings::fresh_seed;
use crate::kit::practice::PRACTICE;
use crate::session::Event;
use crate::tools::{TOOLS, at_its_best};
use crate::ui::address::{EXERCISES, LABS, LECTURE};
use crate::ui::deck::{Cards, Deck};
use crate::ui::keys::{KEYS, key_list};
use crate::ui::live::Live;
use crate::ui::notes::Charts;
use crate::ui::preferences::{Preferences, spoken, words};
use crate::ui::text;
use crate::words::say;

#[component]
pub fn Learn(live: Live, deck: Deck) -> impl IntoView {
    let preferences = Preferences::get();
    let tool = live.tool;
    let practise = move |_| {
        live.send(Event::Practise(fresh_seed()));
        // On a phone the question and its answers are at the top of the page.
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    let present = move |_| {
        preferences.change(&|display| display.present = true);
        deck.turn_by(0);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    let next = TOOLS.iter().skip_while(|&&other| other != tool).nth(1);
    view! {
        <Cards deck />
        <Charts live />
        <nav class="onwards" aria-label=words(text::GUIDE)>
            <button hidden=tool.setting(PRACTICE.name()).is_none() on:click=practise>{words(text::PRACTISE)}</button>
            <button on:click=present>{words(text::PRESENT)}</button>
            <a href=move || format!("{}&src={}&print=1", preferences.link_to_page(LECTURE), tool.id)>{words(text::PRINT)}</a>
            <a hidden=!live.peek().state().behaviour().has_exercises href=move || format!("{}&practice=true&{EXERCISES}", preferences.link_to_page(tool.id))>{words(text::EXERCISES)}</a>
            <a href=move || preferences.link_to_page(LABS) + "&for=" + tool.id hidden=!tool.labs>{words(text::LABS)}</a>
            <a href=move || preferences.link_to_guide()>{words(text::GUIDE)}</a>
            <a hidden=next.is_none() href=move || preferences.link_to(next.map(|next| at_its_best(next)).as_ref())>
                {move || next.map(|next| spoken(&say!(text::NEXT_TOOL, next.title)))}
            </a>
        </nav>
        <details class="keys"><summary>{words(text::KEYBOARD)}</summary>{key_list(KEYS)}</details>
    }
}
