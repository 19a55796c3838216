//! Presenting: the cards as slides beside the live picture.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::browser::{asset, comes_from, fetched, import_script, listen};
use super::deck::{Cards, Deck};
use super::keys::{belongs_to_control, key_list};
use super::live::Live;
use super::panel::{Code, named_controls};
use super::preferences::{Preferences, words};
use super::reactive::Memo;
use super::text;
use crate::course::card_file::{Card, controls, escaped};
use crate::session::Event;
use crate::words::Text;

/// The last is only for a tool's own cards.
pub const KEYS: &[(Text, Text)] = &[
    (Text::new("← →", "← →"), text::KEYS_SLIDE),
    (text::KEY_SPACE, text::KEYS_PLAY),
    (Text::new(", .", ", ."), text::KEYS_STEP),
    (Text::new("T", "T"), text::SWITCH_THEME),
    (Text::new("V", "V"), text::KEYS_NOTES),
    (Text::new("F", "F"), text::KEYS_FULL_SCREEN),
    (Text::new("Esc", "Esc"), text::KEYS_OVERVIEW),
    (Text::new("?", "?"), text::KEYS_HELP),
    (Text::new("Z", "Z"), text::KEYS_CODE),
];

pub fn toggle(is_shown: RwSignal<bool>) {
    is_shown.update(|is_shown| *is_shown ^= true);
}

/// Sets up what all slides share: the presenter's keys, and `hall.js`. `obey` is given any other key in lower case, or
/// `next` or `previous`, and says whether it has a meaning.
pub fn listen_in_the_hall(overview: RwSignal<bool>, help: RwSignal<bool>, obey: Box<dyn Fn(&str) -> bool>) {
    let preferences = Preferences::get();
    drop(import_script(&asset("hall.js")));
    listen(&window(), "keydown", move |event: KeyboardEvent| {
        let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
        // A clicker sends Page Down and Page Up, which must work even after a control has been used.
        let is_taken =
            event.default_prevented() || (belongs_to_control(&event) && !event.key().starts_with("Page"));
        if has_modifier || is_taken || comes_from(&event, "textarea") {
            return;
        }
        match event.key().to_ascii_lowercase().as_str() {
            "arrowright" | "arrowdown" | "pagedown" => _ = obey("next"),
            "arrowleft" | "arrowup" | "pageup" => _ = obey("previous"),
            "t" => preferences.switch_theme(),
            "f" if document().fullscreen_element().is_some() => document().exit_fullscreen(),
            "f" => _ = document().document_element().map(|root| root.request_fullscreen()),
            "escape" if help.get_untracked() => toggle(help),
            "escape" => toggle(overview),
            "?" => toggle(help),
            key if obey(key) => {}
            _ => return,
        }
        event.prevent_default();
    });
}

#[component]
pub fn Slides(live: Live, deck: Deck) -> impl IntoView {
    let preferences = Preferences::get();
    let [large_code, overview, help] = [false; 3].map(RwSignal::new);
    listen_in_the_hall(
        overview,
        help,
        Box::new(move |key| {
            match key {
                "next" => deck.turn_by(1),
                "previous" => deck.turn_by(-1),
                "." => live.send(Event::StepBy(1)),
                "," => live.send(Event::StepBy(-1)),
                "z" => toggle(large_code),
                _ => return false,
            }
            true
        }),
    );
    let file =
        fetched(move || Some(format!("course/{}/{}.txt", preferences.language.get().code(), live.tool.id)));
    let names =
        Memo::new(move |_| controls(file.read().as_deref().unwrap_or_default(), deck.place()).to_owned());
    let next = move || {
        let cards = deck.cards.read();
        cards.get(deck.place() + 1).map(|card| format!("<h2>{}</h2>{}", escaped(&card.title), card.html))
    };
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
        <aside class="slides" class:large-code=large_code tabindex="0" aria-label=words(text::PRESENT) data-notes=move || deck.card().notes data-next=next>
            <div class="buttons">
                <button class="plain" on:click=move |_| toggle(overview)>{words(text::KEYS_OVERVIEW)}</button>
                <button class="plain speaker">{words(text::KEYS_NOTES)}</button>
                <button class="plain" on:click=move |_| toggle(help)>{words(text::KEYBOARD)}</button>
                <button class="plain" on:click=move |_| preferences.change(&|display| display.present = false)>{words(text::STOP_PRESENTING)}</button>
            </div>
            <ol class="overview" hidden=move || !overview.get()>{titles}</ol>
            <div class="keys" hidden=move || !help.get()>{key_list(KEYS)}</div>
            <Cards deck />
            <div class="controls">{move || named_controls(live, names.read().split(','))}</div>
            <Code live opening="" />
        </aside>
    }
}
