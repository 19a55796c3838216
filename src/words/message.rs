use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Language, Text, numbers};
use crate::geometry::Point;

/// A value in a sentence, written in the reader's language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Argument {
    /// A whole number, with its thousands grouped.
    Count(u64),
    /// A measurement, and the least number of significant digits to show.
    Number(f64, u8),
    /// An angle in degrees.
    Degrees(f64),
    /// A position.
    Point(Point),
    /// Text that is the same in every language, such as a point's name or what the user typed.
    Verbatim(String),
    /// A phrase of its own.
    Phrase(Message),
}

impl Argument {
    /// Two numbers that are being compared, with enough digits to show that they differ.
    pub fn apart(a: f64, b: f64) -> [Self; 2] {
        let differ = |&digits: &u8| {
            let [a, b] = [a, b].map(|value| numbers::number(value, digits, Language::English));
            a != b
        };
        let digits = (3..=15).find(differ).unwrap_or(3);
        [Self::Number(a, digits), Self::Number(b, digits)]
    }

    /// The value, written out.
    pub fn to_text(&self, language: Language) -> String {
        self.write(language, self.needs_semicolon(language))
    }

    /// Whether a position in it has a decimal comma. All the positions of a line are then written alike.
    fn needs_semicolon(&self, language: Language) -> bool {
        match self {
            Self::Point(point) => numbers::point(*point, language, false).contains(';'),
            Self::Phrase(message) => message.needs_semicolon(language),
            _ => false,
        }
    }

    fn write(&self, language: Language, has_semicolons: bool) -> String {
        match self {
            Self::Count(count) => numbers::count(*count, language),
            Self::Number(value, digits) => numbers::number(*value, *digits, language),
            Self::Degrees(angle) => numbers::degrees(*angle, language),
            Self::Point(point) => numbers::point(*point, language, has_semicolons),
            Self::Verbatim(text) => text.replace(changes_direction, "\u{fffd}"),
            Self::Phrase(message) => message.write(language, has_semicolons),
        }
    }
}

/// Whether a character turns the text after it round, which would reverse the rest of a sentence that quotes it.
fn changes_direction(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a character could change how the text round it is shown.
pub(crate) fn is_unsafe_to_quote(character: char) -> bool {
    character.is_control() || changes_direction(character)
}

macro_rules! arguments {
    ($($type:ty: $value:ident => $argument:expr;)*) => {$(
        impl From<$type> for Argument {
            fn from($value: $type) -> Self {
                $argument
            }
        }
    )*};
}

arguments! {
    usize: count => Self::Count(count as u64);
    f64: value => Self::Number(value, 3);
    Point: point => Self::Point(point);
    String: text => Self::Verbatim(text);
    &str: text => Self::Verbatim(text.to_owned());
    Message: message => Self::Phrase(message);
    Text: text => Self::Phrase(text.into());
}

/// A text with its arguments, not yet in any one language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    english: Cow<'static, str>,
    turkish: Cow<'static, str>,
    arguments: Vec<Argument>,
}

impl Message {
    /// Fills a text in.
    pub fn new(text: Text, arguments: Vec<Argument>) -> Self {
        Self { english: text.english.into(), turkish: text.turkish.into(), arguments }
    }

    /// This sentence followed by another.
    pub fn then(self, next: Self) -> Self {
        Self::new(Text::new("{0} {1}", "{0} {1}"), vec![self.into(), next.into()])
    }

    /// The same sentence with each position in it changed.
    pub fn with_points(mut self, change: &dyn Fn(Point) -> Point) -> Self {
        for argument in &mut self.arguments {
            match argument {
                Argument::Point(point) => *point = change(*point),
                Argument::Phrase(phrase) => *phrase = phrase.clone().with_points(change),
                _ => {}
            }
        }
        self
    }

    /// The same sentence, with each phrase of some text replaced by what `change` makes of its arguments.
    pub(crate) fn with_phrases(mut self, text: Text, change: &dyn Fn(&[Argument]) -> Option<Self>) -> Self {
        for argument in &mut self.arguments {
            if let Argument::Phrase(phrase) = argument
                && phrase.english == text.english
                && let Some(changed) = change(&phrase.arguments)
            {
                *phrase = changed;
            }
        }
        self
    }

    /// Its arguments, if it was made of this text.
    #[cfg(feature = "web")]
    pub(crate) fn arguments_of(&self, text: Text) -> Option<&[Argument]> {
        (self.english == text.english).then_some(&self.arguments)
    }

    /// The sentence. Braces inside an argument stay as they are.
    pub fn to_text(&self, language: Language) -> String {
        self.write(language, self.needs_semicolon(language))
    }

    fn needs_semicolon(&self, language: Language) -> bool {
        self.arguments.iter().any(|argument| argument.needs_semicolon(language))
    }

    fn write(&self, language: Language, has_semicolons: bool) -> String {
        let mut rest: &str = match language {
            Language::English => &self.english,
            Language::Turkish => &self.turkish,
        };
        let mut text = String::new();
        while let Some((before, (slot, after))) =
            rest.split_once('{').and_then(|(before, open)| Some((before, open.split_once('}')?)))
        {
            text.push_str(before);
            let mut parts = slot.split('|');
            let argument = parts.next().and_then(|place| self.arguments.get(place.parse::<usize>().ok()?));
            match (argument, parts.next().zip(parts.next())) {
                (Some(Argument::Count(1)), Some((singular, _))) => text.push_str(singular),
                (_, Some((_, plural))) => text.push_str(plural),
                (Some(argument), None) => text.push_str(&argument.write(language, has_semicolons)),
                (None, None) => {}
            }
            rest = after;
        }
        text + rest
    }
}

impl From<Text> for Message {
    fn from(text: Text) -> Self {
        Self::new(text, Vec::new())
    }
}

impl std::fmt::Display for Message {
    /// In English, the language of the command line and of JSON.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.to_text(Language::English))
    }
}

#[cfg(test)]
mod tests {
    use super::super::{say, words};
    use super::*;

    words! {
        FOUND = "{0} bad {0|triangle|triangles} at {1}", "{1} konumunda {0} kötü üçgen";
    }

    #[test]
    fn english_nouns_agree_with_their_count() {
        assert_eq!(say!(FOUND, 1usize, "A").to_string(), "1 bad triangle at A");
        assert_eq!(say!(FOUND, 12_000usize, "A").to_string(), "12,000 bad triangles at A");
    }

    #[test]
    fn turkish_takes_a_decimal_comma_and_then_a_semicolon_in_points() {
        let at = |x, y| say!(FOUND, 12_000usize, Point::new(x, y)).to_text(Language::Turkish);
        assert_eq!(at(4.0, 5.0), "(4, 5) konumunda 12.000 kötü üçgen");
        assert_eq!(at(2.5, -2.0), "(2,5; −2) konumunda 12.000 kötü üçgen");
    }

    #[test]
    fn the_points_of_one_line_share_a_notation() {
        let line = say!(FOUND, 1usize, Point::new(4.0, 5.0)).then(say!(FOUND, 2usize, Point::new(2.5, 2.0)));
        assert_eq!(
            line.to_text(Language::Turkish),
            "(4; 5) konumunda 1 kötü üçgen (2,5; 2) konumunda 2 kötü üçgen"
        );
        assert_eq!(line.to_string(), "1 bad triangle at (4, 5) 2 bad triangles at (2.5, 2)");
    }

    #[test]
    fn braces_in_an_argument_stay_text() {
        assert_eq!(say!(FOUND, 2usize, "{0}").to_string(), "2 bad triangles at {0}");
    }

    #[test]
    fn numbers_that_are_compared_get_the_digits_that_tell_them_apart() {
        let written = |a, b| Argument::apart(a, b).map(|number| number.to_text(Language::English));
        assert_eq!(written(1.0, 8f64.sqrt()), ["1", "2.83"]);
        assert_eq!(written(5.0, 5.000_04), ["5", "5.00004"]);
        assert_eq!(written(1234.56, 2e-9), ["1235", "2e−9"]);
    }
}
