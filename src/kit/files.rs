//! What a state has from the user's files.

use super::{SecondFile, State, Takes};
use crate::formats::{Crs, Extras, Files, Input, Wanted};
use crate::words::{Message, say, words};

words! {
    OTHER_SYSTEM = "{0}: the file is in {1}, but the input is in {2}. Neither has been converted.",
        "{0}: dosya {1}, girdi ise {2} sisteminde. İkisi de dönüştürülmedi.";
}

#[allow(dead_code, reason = "the page, the worker and the command line each use a part")]
impl State {
    /// Whether its tool can open a file.
    pub(crate) fn takes_a_file(&self) -> bool {
        self.tool.takes != Takes::Nothing || self.behaviour().wanted.is_some()
    }

    pub(crate) fn files(&self) -> Files {
        Files { own: self.own.clone(), extras: self.extras.clone() }
    }

    pub(crate) fn set_files(&mut self, Files { own, extras }: Files) {
        self.own = own;
        self.extras = extras;
    }

    /// Takes what a file holds as the input. The second files stay.
    pub(crate) fn set_input(&mut self, Files { own, extras }: Files) {
        self.own = own.filter(|_| self.tool.takes != Takes::Nothing);
        self.extras = Extras { seconds: std::mem::take(&mut self.extras.seconds), ..extras };
    }

    /// Each of the tool's second files that has been given.
    pub(crate) fn second_files(&self) -> impl Iterator<Item = (&'static SecondFile, &Input)> {
        let all = self.page_options().second_files.iter().zip(&self.extras.seconds);
        all.filter_map(|(file, input)| Some((file, input.as_ref()?)))
    }

    pub(crate) fn second(&self, file: &SecondFile) -> Option<&Input> {
        self.second_files().find(|given| given.0.name == file.name).map(|given| given.1)
    }

    /// The second file that is a polygon, if there is one.
    pub(super) fn boundary(&self) -> Option<&Input> {
        self.second_files().find(|given| given.0.wanted == Wanted::Polygon).map(|given| given.1)
    }

    /// Nothing is converted, so a second file must be in the input's reference system.
    pub(crate) fn warn_of_other_system(&self, file: &SecondFile, crs: Option<&Crs>) -> Option<Message> {
        let (own, other) = self.crs().zip(crs).filter(|(own, other)| own != other)?;
        Some(say!(OTHER_SYSTEM, file.label, other.name(), own.name()))
    }

    /// Takes those of some settings, spelled as in a link, that the tool has.
    pub(crate) fn take_suggestions(&mut self, suggestions: &str) {
        for (name, value) in suggestions.split('&').filter_map(|pair| pair.split_once('=')) {
            self.set(name, value).ok();
        }
    }
}
