//! The user's other columns, on their way back out beside our own fields.

use super::State;
use crate::formats::{Columns, Wanted};
use crate::words::{Message, say, words};

/// The fields that an export may have of its own. It has `name` too if the points have names.
const OWN_FIELDS: [&str; 7] = ["index", "site", "x", "y", "area", "count", "WKT"];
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
        let mut names: Vec<String> = Vec::new();
        for mut name in columns.names() {
            while OWN_FIELDS.contains(&&*name) || (has_names && name == "name") || names.contains(&name) {
                name.insert_str(0, PREFIX);
            }
            names.push(name);
        }
        Some((columns, names))
    }
}

pub(super) fn warn_of_columns(state: &State) -> Vec<Message> {
    let Some((columns, names)) = state.columns_given_back() else { return Vec::new() };
    let renamed = columns.names().into_iter().zip(names).filter(|(given, saved)| given != saved);
    renamed
        .map(|(given, saved)| say!(RENAMED, given, saved))
        .chain(columns.was_left_out().then(|| LEFT_OUT.into()))
        .collect()
}
