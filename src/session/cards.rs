//! The pictures that a tool's cards speak of.

use super::Session;
use crate::kit::common::TIME;
use crate::kit::{Effect, Kind, Setting, State};
use crate::tools::{at_its_best, link};

#[derive(Default)]
pub(super) struct Cards {
    /// For each card, the picture that it shows, if it has one of its own. There are none until they are fetched.
    pictures: Option<Vec<Option<State>>>,
    /// Whether the card's picture is to be shown as soon as it is known.
    pub is_awaited: bool,
}

impl Session {
    /// Takes each card's settings, as in a link.
    pub(super) fn take_cards(&mut self, shows: Vec<Option<String>>) {
        let picture = |show: Option<String>| link::read(&format!("{}?{}", self.state.tool.id, show?)).state;
        self.cards.pictures = Some(shows.into_iter().map(picture).collect());
    }

    /// The present card's picture. A card without one goes on speaking of the one before.
    pub(super) fn card_picture(&self) -> Option<&State> {
        self.cards.pictures.as_ref()?.iter().take(self.display.card + 1).rev().flatten().next()
    }

    /// Shows the picture of the card that a link has opened on, once the cards have come.
    pub(super) fn show_awaited_card(&mut self) {
        if self.cards.is_awaited && self.cards.pictures.is_some() {
            self.cards.is_awaited = false;
            if let Some(picture) = self.card_picture().cloned() {
                self.jump_to(picture);
            }
        }
    }

    /// A locked embed keeps the lecturer's input, so there a card may only choose a step and a view of it.
    pub fn can_show_card(&self) -> bool {
        let keeps_input = |picture: &State| picture.same_run(&self.state) && self.resembles(picture);
        self.card_picture().is_some_and(|picture| !self.display.locked || keeps_input(picture))
    }

    pub fn is_on_cards_picture(&self) -> bool {
        self.card_picture() == Some(&self.state) && !self.has_own_view()
    }

    pub(super) fn show_card(&mut self) {
        if let Some(picture) = self.card_picture().filter(|_| self.can_show_card()).cloned() {
            self.replace_with(picture);
            self.viewpoint.fit();
        }
    }

    /// Whether the numbers on the present card are those of the picture.
    pub fn matches_card(&self) -> bool {
        // The first card is written to suit the tool's best picture too.
        let is_opening = self.display.card == 0 && self.resembles(&at_its_best(self.state.tool));
        is_opening || self.card_picture().is_none_or(|picture| self.resembles(picture))
    }

    /// Whether a state differs from the present one only in ways that change no number: its step, its time, what
    /// taps do, and which overlays are shown.
    fn resembles(&self, other: &State) -> bool {
        let is_overlay = |setting: &Setting| setting.effect == Effect::View && setting.kind == Kind::Switch;
        let counts = |setting: &&Setting| {
            setting.effect != Effect::Tap && !is_overlay(setting) && setting.name != TIME.name()
        };
        let mut settings = other.tool.settings.iter().filter(counts);
        other.own == self.state.own
            && settings.all(|setting| other.text(setting.name) == self.state.text(setting.name))
    }

    /// Whether the geometry is one that a card gives, and so no work of the user's.
    pub(super) fn has_a_cards_input(&self) -> bool {
        self.cards.pictures.iter().flatten().flatten().any(|picture| picture.own == self.state.own)
    }
}
