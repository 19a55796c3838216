//! The user's other columns, on their way back out beside our own fields.

use rustc_hash::FxHashSet;

use super::State;
use crate::formats::{Columns, Wanted};
use crate::words::{Message, say, words};

/// The fields that an export may have of its own. It has `name` too if the points have names.
const OWN_FIELDS: [&str; 7] = ["index", "site", "x", "y", "area", "count", "wkt"];
const PREFIX: &str = "input_";

words! {
    RENAMED = "The exports have a field called “{0}” already, so your column is saved as “{1}”.",
        "Dışa aktarılan dosyalarda “{0}” adlı bir alan zaten var; sütununuz “{1}” adıyla kaydediliyor.";
    LEFT_OUT = "The link had no room for the points’ other columns. Open their file again to use them.",
        "Noktaların öteki sütunları bağlantıya sığmadı. Kullanmak için dosyalarını yeniden açın.";
}

impl State {
    /// The columns that its exports give back, and the name that each has there.
    pub(crate) fn columns_given_back(&self) -> Option<(&Columns, Vec<String>)> {
        let columns = self
            .extras
            .columns
            .as_ref()
            .filter(|_| self.behaviour().wanted == Some(Wanted::PointsWithColumns))?;
        let has_names = self.own.as_ref().is_some_and(|own| !own.labels.is_empty());
        // A GIS takes `Area` and `area` for one field.
        let mut taken: FxHashSet<String> = OWN_FIELDS.map(String::from).into_iter().collect();
        let mut free_name = |(place, name): (usize, String)| {
            let prefixed = format!("{PREFIX}{name}");
            let numbered = format!("{prefixed}_{}", place + 1);
            let own = Some(name).filter(|name| !(has_names && name == "name"));
            own.into_iter()
                .chain([prefixed])
                .find(|name| taken.insert(name.to_ascii_lowercase()))
                .unwrap_or(numbered)
        };
        let names = columns.names().into_iter().enumerate().map(&mut free_name).collect();
        Some((columns, names))
    }
}

pub(super) fn warn_of_columns(state: &State) -> Vec<Message> {
    let Some((columns, names)) = state.columns_given_back() else { return Vec::new() };
    let renamed = columns.names().into_iter().zip(names).filter(|(given, saved)| given != saved);
    renamed
        .take(OWN_FIELDS.len())
        .map(|(given, saved)| say!(RENAMED, given, saved))
        .chain(columns.was_left_out().then(|| LEFT_OUT.into()))
        .collect()
}
