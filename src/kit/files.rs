//! What a state has from the user's files.

use super::{SecondFile, State, Takes};
use crate::formats::{Crs, Extras, Files, Input, Wanted};
use crate::geometry::Bounds;
use crate::words::{Message, say, words};

words! {
    OTHER_SYSTEM = "This file is in {0}, but the other is in {1}. Neither has been converted.",
        "Bu dosya {0}, öteki ise {1} sisteminde. İkisi de dönüştürülmedi.";
    APART = "One file is in degrees of longitude and latitude, and the other lies far from it. Convert them to one system.",
        "Dosyalardan biri boylam ve enlem derecesiyle verilmiş, öteki ondan çok uzakta. İkisini aynı sisteme dönüştürün.";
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

    pub(super) fn has_second_files(&self) -> bool {
        self.extras.seconds.iter().any(Option::is_some)
    }

    /// Takes the reference system of a file that has just been opened. Nothing is converted, so it warns of a file that is
    /// not in the same one as the others.
    pub(crate) fn take_system(&mut self, crs: Option<Crs>, is_input: bool) -> Option<Message> {
        let known = self.crs().cloned();
        let clash = known.as_ref().zip(crs.as_ref()).filter(|(known, new)| known != new);
        let warning = clash.map(|(known, new)| say!(OTHER_SYSTEM, new.name(), known.name()));
        self.set_crs(if is_input { crs.or(known) } else { known.or(crs) });
        let own = self.own.as_ref().filter(|own| own.points.len() > 2);
        let is_apart = |second: &Input| {
            own.is_some_and(|own| own.geographic != second.geographic && !overlap(own, second))
        };
        warning.or_else(|| self.extras.seconds.iter().flatten().any(is_apart).then(|| APART.into()))
    }

    /// Takes those of some settings, spelled as in a link, that the tool has.
    pub(crate) fn take_suggestions(&mut self, suggestions: &str) {
        for (name, value) in suggestions.split('&').filter_map(|pair| pair.split_once('=')) {
            self.set(name, value).ok();
        }
    }
}

fn overlap(a: &Input, b: &Input) -> bool {
    let [a, b] = [a, b].map(|input| Bounds::around(input.points.iter().copied()));
    a.zip(b).is_none_or(|(a, b)| {
        a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y
    })
}
