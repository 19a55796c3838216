//! The attributes of all features, end to end. Two million rows would not fit in memory as maps of strings.

use std::ops::Range;

use rustc_hash::FxHashMap;

/// The value of a column or a property, as the file has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attribute<'a> {
    /// A table's cell, or a JSON string.
    Text(&'a str),
    /// Any other JSON value, as JSON.
    Json(&'a str),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Attributes {
    pub names: Vec<String>,
    keys: FxHashMap<String, u32>,
    entries: Vec<Entry>,
    values: String,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    /// The place of its name, doubled, plus 1 if the value is JSON.
    tagged_key: u32,
    /// Where its value ends in `values`.
    end: u32,
}

impl Attributes {
    /// The key of a name, which is added if it is new.
    pub fn key(&mut self, name: &str) -> u32 {
        self.keys.get(name).copied().unwrap_or_else(|| self.add_key(name))
    }

    /// A key of its own, for a column whose name another may have too.
    pub fn add_key(&mut self, name: &str) -> u32 {
        let key = self.names.len() as u32;
        self.names.push(name.to_owned());
        self.keys.insert(name.to_owned(), key);
        key
    }

    pub fn push(&mut self, key: u32, value: Attribute) {
        let (Attribute::Text(written) | Attribute::Json(written)) = value;
        self.values.push_str(written);
        let tagged_key = 2 * key + u32::from(matches!(value, Attribute::Json(_)));
        self.entries.push(Entry { tagged_key, end: self.values.len() as u32 });
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn truncate(&mut self, length: usize) {
        self.entries.truncate(length);
        self.values.truncate(self.start_of(length));
    }

    /// The keys and the values of some entries.
    pub fn get(&self, entries: Range<usize>) -> impl Iterator<Item = (usize, Attribute<'_>)> {
        entries.map(|index| {
            let Entry { tagged_key, end } = self.entries[index];
            let written = &self.values[self.start_of(index)..end as usize];
            let value = if tagged_key % 2 == 1 { Attribute::Json(written) } else { Attribute::Text(written) };
            (tagged_key as usize / 2, value)
        })
    }

    fn start_of(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |before| self.entries[before].end as usize)
    }
}
