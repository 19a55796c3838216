//! A tool's cards, which drive its picture.

use leptos::prelude::*;

use super::browser::fetched;
use super::icons::{self, IconButton};
use super::live::Live;
use super::preferences::{Preferences, spoken, words};
use super::reactive::{Memo, effect};
use super::text;
use crate::course::card_file::{Card, cards};
use crate::session::Event;
use crate::words::say;

/// The cards of one of the course's files, in the page's language. There are none until they are wanted and have come.
pub fn cards_of(name: &'static str, are_wanted: Memo<bool>) -> Memo<Vec<Card>> {
    let preferences = Preferences::get();
    let file = fetched(move || {
        are_wanted.get().then(|| format!("course/{}/{name}.txt", preferences.language.get().code()))
    });
    Memo::new(move |_| {
        let front = preferences.link_to(None);
        let language = preferences.language.get();
        let missing = || vec![Card { title: text::NOT_FETCHED.get(language).into(), ..Card::default() }];
        file.read()
            .as_ref()
            .map_or_else(missing, |file| cards(file, language, front.split_once('?').unwrap_or_default().1))
    })
}

#[derive(Clone, Copy)]
pub struct Deck {
    live: Live,
    preferences: Preferences,
    pub cards: Memo<Vec<Card>>,
}

impl Deck {
    pub fn new(live: Live, is_wanted: Memo<bool>) -> Self {
        let cards = cards_of(live.tool.id, is_wanted);
        effect(move || {
            let shows: Vec<_> = cards.read().iter().map(|card| card.show.clone()).collect();
            if !shows.is_empty() {
                live.send(Event::Cards(shows));
            }
        });
        Self { live, preferences: Preferences::get(), cards }
    }

    pub fn place(self) -> usize {
        self.preferences.display.get().card.min(self.cards.read().len().saturating_sub(1))
    }

    pub fn card(self) -> Card {
        self.cards.read().get(self.place()).cloned().unwrap_or_default()
    }

    /// Goes to a card, and the picture with it. Undo brings back what was there.
    pub fn turn_to(self, place: usize) {
        if place < untrack(|| self.cards.read().len()) {
            self.preferences.change(&|display| display.card = place);
            self.live.send(Event::ShowCard);
        }
    }

    pub fn turn_by(self, change: isize) {
        self.turn_to(untrack(|| self.place()).wrapping_add_signed(change));
    }
}

#[component]
pub fn Cards(deck: Deck) -> impl IntoView {
    let count = move || deck.cards.read().len();
    let has_nothing_to_show =
        move || !deck.live.read().can_show_card() || deck.live.read().is_on_cards_picture();
    view! {
        <article class="card" hidden=move || count() == 0>
            <div class="turner">
                <span>{move || spoken(&say!(text::STEP_OF, deck.place() + 1, count()))}</span>
                <button class="plain show" hidden=has_nothing_to_show on:click=move |_| deck.turn_by(0)>{words(text::SHOW_CARD)}</button>
                <IconButton icon=icons::BACK label=text::PREVIOUS_CARD disabled=Signal::derive(move || deck.place() == 0) press=move || deck.turn_by(-1) />
                <IconButton icon=icons::FORWARD label=text::NEXT_CARD disabled=Signal::derive(move || deck.place() + 1 >= count()) press=move || deck.turn_by(1) />
            </div>
            <h2 aria-live="polite">{move || deck.card().title}</h2>
            <p class="stale" hidden=move || deck.live.read().matches_card()>{words(text::STALE_CARD)}</p>
            <div class="prose" inner_html=move || deck.card().html></div>
        </article>
    }
}
