//! What a lecture's link says, beside the language and the theme.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

#[derive(Clone, Default, PartialEq)]
pub struct Route {
    /// A path, the name of a shipped lecture, or a tool, for its cards. Without one, it is the lecture that is being written.
    pub source: Option<String>,
    /// From 0.
    pub slide: usize,
    pub is_editing: bool,
    /// Whether all the slides are on one page, to be printed.
    pub is_handout: bool,
    /// The link of a picture that is to be added as a slide.
    pub addition: Option<String>,
}

impl Route {
    pub fn read(fragment: &str) -> Self {
        let query = fragment.split_once('?').unwrap_or_default().1;
        let value = |key: &str| {
            let written = query.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))?;
            Some(percent_decode_str(written).decode_utf8_lossy().into_owned())
                .filter(|value| !value.is_empty())
        };
        let source = value("src");
        Self {
            slide: value("slide")
                .and_then(|number| number.parse::<usize>().ok())
                .unwrap_or(1)
                .saturating_sub(1),
            is_editing: source.is_none() && value("edit").is_some_and(|value| value != "0"),
            is_handout: value("print").is_some_and(|value| value != "0"),
            addition: value("add"),
            source,
        }
    }

    /// Its keys, each after an `&`. An addition is made once, and so is left out.
    pub fn keys(&self) -> String {
        let source =
            self.source.as_ref().map(|source| format!("&src={}", utf8_percent_encode(source, ESCAPED)));
        let editing = if self.is_editing { "&edit=1" } else { "" };
        let handout = if self.is_handout { "&print=1" } else { "" };
        format!("{}{editing}{handout}&slide={}", source.unwrap_or_default(), self.slide + 1)
    }
}
