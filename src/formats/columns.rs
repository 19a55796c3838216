//! The other columns of a file of points, which follow the points through edits and links to the exports.

use std::borrow::Cow;
use std::sync::Arc;

use percent_encoding::percent_decode_str;

use crate::decimal;

/// A row of names and then a row for each point, as a link spells them: `name,beds;Mill,30;Old%20Well,`.
///
/// A cell is percent-encoded. It is a number if JSON would take it for one, and otherwise text. A leading `~` makes it
/// text in any case, and a leading `:` makes it JSON. Points that were added later have no row.
///
/// It is empty if a link had no room for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Columns(pub Arc<str>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell<'a> {
    Empty,
    Text(Cow<'a, str>),
    /// A number, or any other value but text. A link may have given it, so it need not be valid.
    Json(Cow<'a, str>),
}

impl Columns {
    /// There are none if the text has a character that a link would have escaped.
    pub fn from_link(text: &str) -> Option<Self> {
        text.bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"%,;~:.-_+".contains(&byte))
            .then(|| Self(text.into()))
    }

    #[cfg(feature = "files")]
    pub fn of<'a>(names: &[&str], rows: impl Iterator<Item = Vec<Cell<'a>>>) -> Self {
        let heading = names.iter().map(|&name| Cell::Text(name.into())).collect();
        let spelled = |row: Vec<Cell>| Vec::from_iter(row.iter().map(Cell::spelled)).join(",");
        Self(Vec::from_iter([spelled(heading)].into_iter().chain(rows.map(spelled))).join(";").into())
    }

    pub fn was_left_out(&self) -> bool {
        self.0.is_empty()
    }

    pub fn names(&self) -> Vec<String> {
        let heading = self.0.split(';').next().filter(|_| !self.was_left_out());
        heading
            .into_iter()
            .flat_map(|row| row.split(','))
            .map(|name| Cell::read(name).text().to_owned())
            .collect()
    }

    /// A row for every point, however many there are, each with a cell for every column.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Cell<'_>>> {
        let rows = self.0.split(';').skip(1).chain(std::iter::repeat(""));
        rows.map(|row| row.split(',').map(Cell::read).chain(std::iter::repeat(Cell::Empty)))
    }

    /// One column's cells for the first `count` points.
    pub fn column(&self, column: usize, count: usize) -> impl Iterator<Item = Cell<'_>> {
        self.rows().take(count).filter_map(move |mut row| row.nth(column))
    }

    pub fn without_row(&self, point: usize) -> Self {
        let mut rows: Vec<&str> = self.0.split(';').collect();
        if point + 1 < rows.len() {
            rows.remove(point + 1);
        }
        Self(rows.join(";").into())
    }
}

impl<'a> Cell<'a> {
    fn read(spelled: &'a str) -> Self {
        let decoded = |text| percent_decode_str(text).decode_utf8_lossy();
        match spelled.as_bytes().first() {
            None => Self::Empty,
            Some(b'~') => Self::Text(decoded(&spelled[1..])),
            Some(b':') => Self::Json(decoded(&spelled[1..])),
            Some(_) if is_json_number(spelled) => Self::Json(spelled.into()),
            Some(_) => Self::Text(decoded(spelled)),
        }
    }

    #[cfg(feature = "files")]
    fn spelled(&self) -> String {
        const ESCAPED: &percent_encoding::AsciiSet =
            &percent_encoding::NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');
        let encoded = percent_encoding::utf8_percent_encode(self.text(), ESCAPED);
        match self {
            Self::Empty => String::new(),
            Self::Text(text) if text.is_empty() || is_json_number(text) => format!("~{encoded}"),
            Self::Text(_) => encoded.to_string(),
            Self::Json(json) if is_json_number(json) => json.to_string(),
            Self::Json(_) => format!(":{encoded}"),
        }
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Empty => "",
            Self::Text(text) | Self::Json(text) => text,
        }
    }

    pub fn number(&self) -> Option<f64> {
        decimal::parse(self.text()).filter(|number| number.is_finite() && is_json_number(self.text()))
    }
}

/// A postcode such as 01234 is not one, and so stays text.
pub(super) fn is_json_number(text: &str) -> bool {
    let are_digits = |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let unsigned = mantissa.strip_prefix('-').unwrap_or(mantissa);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
    [whole, fraction, exponent.strip_prefix(['+', '-']).unwrap_or(exponent)].into_iter().all(are_digits)
        && (whole == "0" || !whole.starts_with('0'))
}
