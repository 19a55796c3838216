//! A tool's cards, which drive its picture.

use leptos::prelude::*;

use super::browser::fetched;
use super::icons::{self, IconButton};
use super::live::Live;
use super::preferences::{Preferences, spoken, words};
use super::text;
use crate::course::card_file::{Card, cards};
use crate::session::Event;
use crate::tools::link;

use crate::words::say;

/// The cards of one of the course's files, in the page's language.
pub fn cards_of(name: &'static str) -> Memo<Vec<Card>> {
    let preferences = Preferences::get();
    let file = fetched(move || Some(format!("course/{}/{name}.txt", preferences.language.get().code())));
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
    pub fn new(live: Live) -> Self {
        Self { live, preferences: Preferences::get(), cards: cards_of(live.tool.id) }
    }

    pub fn place(self) -> usize {
        self.preferences.display.get().card.min(self.cards.read().len().saturating_sub(1))
    }

    pub fn card(self) -> Card {
        self.cards.read().get(self.place()).cloned().unwrap_or_default()
    }

    /// Goes to a card, and the picture with it. Undo brings back what was there.
    pub fn turn_to(self, place: usize) {
        let Some(card) = self.cards.read_untracked().get(place).cloned() else { return };
        self.preferences.change(&|display| display.card = place);
        if let Some(link) = card.show.map(|show| link::read(&format!("{}?{show}", self.live.tool.id))) {
            self.live.send(Event::ShowCard(link));
        }
    }

    pub fn turn_by(self, change: isize) {
        self.turn_to(untrack(|| self.place()).wrapping_add_signed(change));
    }
}

#[component]
pub fn Cards(deck: Deck) -> impl IntoView {
    let count = move || deck.cards.read().len();
    view! {
        <article class="card" hidden=move || count() == 0>
            <div class="turner">
                <span>{move || spoken(&say!(text::STEP_OF, deck.place() + 1, count()))}</span>
                <button class="plain show" on:click=move |_| deck.turn_by(0)>{words(text::SHOW_CARD)}</button>
                <IconButton icon=icons::BACK label=text::PREVIOUS_CARD disabled=Signal::derive(move || deck.place() == 0) press=move || deck.turn_by(-1) />
                <IconButton icon=icons::FORWARD label=text::NEXT_CARD disabled=Signal::derive(move || deck.place() + 1 >= count()) press=move || deck.turn_by(1) />
            </div>
            <h2 aria-live="polite">{move || deck.card().title}</h2>
            <div class="prose" inner_html=move || deck.card().html></div>
        </article>
    }
}
