//! What the page says of its own accord: that work was put aside, or why a tap or a file did nothing.

use super::Session;
use crate::kit::State;
use crate::kit::practice::{ANSWERS, PRACTICE};
use crate::words::{Message, Text, say, words};

words! {
    INPUT_SET_ASIDE = "Your own input of {0} {0|point|points} has been put aside.", "{0} noktalık kendi girdiniz kenara kondu.";
    ATTEMPT_SET_ASIDE = "Your attempt has been put aside.", "Denemeniz kenara kondu.";
    BRING_BACK = "Bring it back", "Geri getir";
    RESCALED = "The distances under Settings now suit the size of this shape.", "Ayarlar’daki uzaklıklar bu şeklin boyutuna uyarlandı.";
    OVERSIZED = "The usual distances are too long for a shape this small.", "Alışılmış uzaklıklar bu kadar küçük bir şekil için çok uzun.";
    FIT_LENGTHS = "Fit them to the shape", "Şekle uyarla";
    FILE_IN_PRACTICE = "A file cannot be opened during practice.", "Alıştırma sırasında dosya açılamaz.";
    OPEN_FILE = "End the practice and open it", "Alıştırmayı bitirip aç";
    FILE_WHILE_LOCKED = "The input is locked here. Open the full page to use a file of your own.",
        "Burada girdi kilitli. Kendi dosyanızı kullanmak için tam sayfayı açın.";
}

/// No more than this many inputs and attempts are kept aside. Undo still reaches the older ones.
const MAX_SET_ASIDE: usize = 8;

/// A sentence, and perhaps a button.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub message: Message,
    pub offer: Option<Offer>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    BringBack,
    FitLengths,
    OpenFile,
}

impl Offer {
    pub fn label(self) -> Text {
        match self {
            Self::BringBack => BRING_BACK,
            Self::FitLengths => FIT_LENGTHS,
            Self::OpenFile => OPEN_FILE,
        }
    }
}

#[derive(Default)]
pub(super) struct Prompts {
    shown: Vec<Prompt>,
    /// The user's inputs and attempts that something else has replaced, each with what is said of it. The last is
    /// the one on offer.
    set_aside: Vec<(Message, State)>,
}

impl Session {
    pub fn prompts(&self) -> &[Prompt] {
        &self.prompts.shown
    }

    /// Says something, in place of the last prompt with the same offer.
    pub(super) fn prompt(&mut self, message: impl Into<Message>, offer: Option<Offer>) {
        self.prompts.shown.retain(|prompt| prompt.offer != offer);
        self.prompts.shown.push(Prompt { message: message.into(), offer });
    }

    pub(super) fn dismiss(&mut self, offer: Option<Offer>) {
        self.prompts.shown.retain(|prompt| prompt.offer != offer);
        if offer == Some(Offer::BringBack) {
            self.prompts.set_aside.clear();
        }
    }

    /// Called when the state has changed. Only an offer that still holds stays.
    pub(super) fn drop_stale_prompts(&mut self) {
        let state = &self.state;
        self.prompts.set_aside.retain(|(_, work)| !work.same_run(state));
        self.prompts.shown.retain(|prompt| match prompt.offer {
            Some(Offer::FitLengths) => state.has_oversized_default(),
            Some(Offer::BringBack | Offer::OpenFile) | None => false,
        });
        if let Some((message, _)) = self.prompts.set_aside.last() {
            self.prompt(message.clone(), Some(Offer::BringBack));
        }
    }

    pub(super) fn accept(&mut self, offer: Offer) {
        let mut next = self.state.clone();
        match offer {
            Offer::BringBack => next = self.prompts.set_aside.pop().map_or(next, |(_, work)| work),
            Offer::FitLengths => _ = next.follow_shape(&self.state),
            Offer::OpenFile => {
                next.unset(PRACTICE);
                next.unset(ANSWERS);
            }
        }
        let earlier = self.prompts.set_aside.len();
        self.replace_with(next);
        // What has just been displaced waits behind the earlier work, so that pressing again reaches all of it.
        if offer == Offer::BringBack && self.prompts.set_aside.len() > earlier {
            self.prompts.set_aside.rotate_right(1);
            self.drop_stale_prompts();
        }
        if offer == Offer::OpenFile {
            self.read(None);
        }
    }

    /// Keeps the present state one press away, if the next would lose the user's geometry or attempt.
    pub(super) fn set_work_aside(&mut self, next: &State) {
        let state = &self.state;
        let is_attempt = state.is_set(PRACTICE) && !state.text(ANSWERS.name()).is_empty();
        let is_own_input =
            state.own.as_ref().is_some_and(|own| !own.points.is_empty()) && !self.has_a_cards_input();
        let message = if is_attempt && !state.same_run(next) {
            say!(ATTEMPT_SET_ASIDE)
        } else if is_own_input && state.own != next.own {
            say!(INPUT_SET_ASIDE, state.point_count())
        } else {
            return;
        };
        if self.prompts.set_aside.len() == MAX_SET_ASIDE {
            self.prompts.set_aside.remove(0);
        }
        self.prompts.set_aside.push((message.clone(), state.clone()));
        // Back then finds the work, even after a reload.
        self.address.wants_entry = true;
        self.prompt(message, Some(Offer::BringBack));
    }

    pub(super) fn tell_of_rescaling(&mut self, is_rescaled: bool) {
        if is_rescaled {
            self.prompt(RESCALED, None);
        }
    }

    pub(super) fn offer_to_fit_lengths(&mut self) {
        if self.state.has_oversized_default() && !self.is_locked() {
            self.prompt(OVERSIZED, Some(Offer::FitLengths));
        }
    }

    pub(super) fn refuse_file(&mut self) {
        if self.display.locked {
            self.prompt(FILE_WHILE_LOCKED, None)
        } else {
            self.prompt(FILE_IN_PRACTICE, Some(Offer::OpenFile))
        }
    }
}
