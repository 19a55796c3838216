//! JSON values as slices of the file. Nothing is built until its meaning is known, which takes a tenth of the
//! memory of a tree, and each value knows its place.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::formats::reading::{Attribute, MAX_COLUMNS, ReadFailure, text};
use crate::formats::{Problem, coordinate, excerpt};
use crate::words::say;

/// One value of a file that is valid JSON.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub written: &'a str,
    file: &'a str,
}

/// The keys and the values of an object, in the file's order.
pub(super) struct Object<'a> {
    pub whole: Value<'a>,
    pub entries: Vec<(Cow<'a, str>, Value<'a>)>,
}

impl<'a> Object<'a> {
    /// The value of a key, in any case.
    pub fn get(&self, key: &str) -> Option<Value<'a>> {
        self.entries.iter().find(|entry| entry.0.trim().eq_ignore_ascii_case(key)).map(|entry| entry.1)
    }

    /// The first of some keys that the object has, and its value.
    pub fn first_of(&self, keys: &[&'static str]) -> Option<(&'static str, Value<'a>)> {
        keys.iter().find_map(|&key| Some((key, self.get(key)?)))
    }
}

impl<'a> Value<'a> {
    pub fn new(raw: &'a RawValue, file: &'a str) -> Self {
        Self { written: raw.get(), file }
    }

    pub fn is_list(self) -> bool {
        self.written.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.written.starts_with('{')
    }

    pub fn is_null(self) -> bool {
        self.written == "null"
    }

    /// A failure at this value, unless it has a place already.
    pub fn refuse(self, failure: impl Into<ReadFailure>) -> ReadFailure {
        failure.into().at_offset(self.file, self.written.as_ptr().addr() - self.file.as_ptr().addr())
    }

    pub fn string(self) -> Option<Cow<'a, str>> {
        let inner = self.written.strip_prefix('"')?.strip_suffix('"')?;
        if inner.contains('\\') {
            serde_json::from_str(self.written).map(Cow::Owned).ok()
        } else {
            Some(inner.into())
        }
    }

    /// A number, which may be in quotes.
    pub fn number(self) -> Option<f64> {
        self.written.trim_matches('"').trim().parse().ok()
    }

    pub fn coordinate(self) -> Result<f64, ReadFailure> {
        let number =
            self.number().ok_or_else(|| Problem::NotANumber(excerpt(self.written.trim_matches('"'))));
        number.and_then(coordinate).map_err(|problem| self.refuse(problem))
    }

    pub fn with_attribute(self, take: impl FnOnce(Attribute)) {
        take(self.string().as_deref().map_or(Attribute::Json(self.written), Attribute::Text));
    }

    pub fn object(self) -> Result<Object<'a>, ReadFailure> {
        let mut entries = Vec::new();
        self.visit(&mut |key, value| {
            let key = key.ok_or_else(|| self.refuse(Problem::WrongShape))?;
            if entries.len() == MAX_COLUMNS {
                return Err(key.refuse(say!(text::TOO_MANY_KEYS, MAX_COLUMNS)));
            }
            entries.push((key.string().unwrap_or_default(), value));
            Ok(())
        })?;
        Ok(Object { whole: self, entries })
    }

    /// Hands on each item of a list, or each value of an object.
    pub fn for_each(self, mut take: impl FnMut(Self) -> Result<(), ReadFailure>) -> Result<(), ReadFailure> {
        self.visit(&mut |_, value| take(value))
    }

    /// The first item of a list.
    pub fn first(self) -> Option<Self> {
        let items = self.written.strip_prefix('[')?;
        let raw = serde_json::Deserializer::from_str(items).into_iter::<&RawValue>().next()?.ok()?;
        Some(Self::new(raw, self.file))
    }

    fn visit(self, take: Take<'a, '_>) -> Result<(), ReadFailure> {
        let mut failure = None;
        let visitor = Members { file: self.file, take, failure: &mut failure };
        let visited = serde_json::Deserializer::from_str(self.written).deserialize_any(visitor);
        visited.map_err(|_| failure.unwrap_or_else(|| self.refuse(Problem::WrongShape)))
    }
}

/// Takes a member's key, if it has one, and its value.
type Take<'a, 'b> = &'b mut dyn FnMut(Option<Value<'a>>, Value<'a>) -> Result<(), ReadFailure>;

struct Members<'a, 'b> {
    file: &'a str,
    take: Take<'a, 'b>,
    /// serde's errors carry only text, so the cause waits here.
    failure: &'b mut Option<ReadFailure>,
}

impl<'a> Members<'a, '_> {
    fn hand_on<E: de::Error>(&mut self, key: Option<&'a RawValue>, value: &'a RawValue) -> Result<(), E> {
        (self.take)(key.map(|key| Value::new(key, self.file)), Value::new(value, self.file)).map_err(
            |failure| {
                *self.failure = Some(failure);
                E::custom("refused")
            },
        )
    }
}

impl<'a> Visitor<'a> for Members<'a, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            self.hand_on(None, item)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut entries: A) -> Result<(), A::Error> {
        while let Some((key, value)) = entries.next_entry()? {
            self.hand_on(Some(key), value)?;
        }
        Ok(())
    }
}
