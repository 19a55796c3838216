//! Presenting: the cards as slides beside the live picture.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::browser::{comes_from, listen};
use super::deck::{Cards, Deck};
use super::keys::key_list;
use super::live::Live;
use super::panel::Pseudocode;
use super::preferences::{Preferences, words};
use super::text;
use crate::course::card_file::Card;
use crate::session::Event;
use crate::words::Text;

const KEYS: &[(Text, Text)] = &[
    (Text::new("← →", "← →"), text::KEYS_SLIDE),
    (text::KEY_SPACE, text::KEYS_PLAY),
    (Text::new(", .", ", ."), text::KEYS_STEP),
    (Text::new("T", "T"), text::SWITCH_THEME),
    (Text::new("Z", "Z"), text::KEYS_CODE),
    (Text::new("S", "S"), text::KEYS_NOTES),
    (Text::new("F", "F"), text::KEYS_FULL_SCREEN),
    (Text::new("Esc", "Esc"), text::KEYS_OVERVIEW),
    (Text::new("?", "?"), text::KEYS_HELP),
];

#[component]
pub fn Slides(live: Live, deck: Deck) -> impl IntoView {
    let preferences = Preferences::get();
    let [large_code, notes, overview, help] = [false; 4].map(RwSignal::new);
    let toggle = |shown: RwSignal<bool>| shown.update(|shown| *shown ^= true);
    listen(&window(), "keydown", move |event: KeyboardEvent| {
        if event.ctrl_key()
            || event.meta_key()
            || event.alt_key()
            || comes_from(&event, "input[type=number], input[type=text]")
        {
            return;
        }
        match event.key().to_ascii_lowercase().as_str() {
            // A clicker sends Page Down and Page Up.
            "arrowright" | "arrowdown" | "pagedown" => deck.turn_by(1),
            "arrowleft" | "arrowup" | "pageup" => deck.turn_by(-1),
            "." => live.send(Event::StepBy(1)),
            "," => live.send(Event::StepBy(-1)),
            "t" => preferences.switch_theme(),
            "z" => toggle(large_code),
            "s" => toggle(notes),
            "f" if document().fullscreen_element().is_some() => document().exit_fullscreen(),
            "f" => _ = document().document_element().map(|root| root.request_fullscreen()),
            "escape" if help.get_untracked() => toggle(help),
            "escape" => toggle(overview),
            "?" => toggle(help),
            _ => return,
        }
        event.prevent_default();
    });
    let titles = move || {
        let entry = |(place, card): (usize, &Card)| {
            let go = move |_| {
                deck.turn_to(place);
                overview.set(false);
            };
            view! { <li><button aria-current=(place == deck.place()).then_some("step") on:click=go>{card.title.clone()}</button></li> }
        };
        deck.cards.read().iter().enumerate().map(entry).collect_view()
    };
    view! {
        <aside class="slides" class:large-code=large_code tabindex="0" aria-label=words(text::PRESENT)>
            <div class="buttons">
                <button class="plain" on:click=move |_| toggle(overview)>{words(text::KEYS_OVERVIEW)}</button>
                <button class="plain" on:click=move |_| toggle(help)>{words(text::KEYBOARD)}</button>
                <button class="plain" on:click=move |_| preferences.change(&|display| display.present = false)>{words(text::STOP_PRESENTING)}</button>
            </div>
            <ol class="overview" hidden=move || !overview.get()>{titles}</ol>
            <div class="keys" hidden=move || !help.get()>{key_list(KEYS)}</div>
            <Cards deck />
            <p class="notes" hidden=move || !notes.get()>{move || deck.card().notes}</p>
            <Pseudocode live />
        </aside>
    }
}
