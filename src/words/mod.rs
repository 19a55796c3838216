//! Languages, number formats and messages.
//!
//! A [`Text`] holds one sentence in every language. `{0}` stands for the first argument, and
//! `{0|point|points}` for a word that agrees with it in number. The compiler checks that the languages use
//! the same arguments, and that a message is given exactly those.

mod message;
mod numbers;
mod released;

pub(crate) use message::is_unsafe_to_quote;
pub use message::{Argument, Message};
pub use released::course;

use serde::{Deserialize, Serialize};

/// A language of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Turkish.
    Turkish,
}

impl Language {
    /// The code used in links and in HTML.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Turkish => "tr",
        }
    }

    /// The language of a tag such as `tr` or `en-GB`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split('-').next()?;
        [Self::English, Self::Turkish].into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

/// One piece of text in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    english: &'static str,
    turkish: &'static str,
}

impl Text {
    /// Pairs two translations. In a constant, an empty one or a difference in arguments fails the build.
    pub const fn new(english: &'static str, turkish: &'static str) -> Self {
        assert!(!english.is_empty() && !turkish.is_empty(), "a translation is missing");
        assert!(arguments_in(english) == arguments_in(turkish), "the translations use different arguments");
        Self { english, turkish }
    }

    /// The text as written, for one that takes no arguments.
    pub fn get(self, language: Language) -> &'static str {
        match language {
            Language::English => self.english,
            Language::Turkish => self.turkish,
        }
    }

    /// Whether the text uses exactly the first `count` arguments.
    pub const fn takes(self, count: usize) -> bool {
        arguments_in(self.english) == (1 << count) - 1
    }
}

/// A bit for each argument that a template uses.
const fn arguments_in(template: &str) -> u32 {
    let mut rest = template.as_bytes();
    let mut used = 0;
    while let [first, tail @ ..] = rest {
        if let (b'{', [digit @ b'0'..=b'9', ..]) = (*first, tail) {
            used |= 1 << (*digit - b'0');
        }
        rest = tail;
    }
    used
}

/// Declares texts: `NAME = "English", "Türkçe";`.
macro_rules! words {
    ($($name:ident = $english:literal, $turkish:literal;)*) => {
        $(pub(crate) const $name: $crate::words::Text = $crate::words::Text::new($english, $turkish);)*
    };
}

/// Makes a [`Message`] of a text and its arguments.
macro_rules! say {
    ($text:path $(, $argument:expr)* $(,)?) => {{
        const { assert!($text.takes(<[&str]>::len(&[$(stringify!($argument)),*])), "wrong number of arguments") };
        $crate::words::Message::new($text, vec![$($crate::words::Argument::from($argument)),*])
    }};
}

pub(crate) use {say, words};
