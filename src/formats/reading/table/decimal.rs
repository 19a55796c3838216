//! Numbers as spreadsheets write them, with either decimal mark and with grouped thousands.

use std::borrow::Cow;

/// A number, and what its spelling tells about the file's decimal mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Decimal {
    /// It has no mark.
    Plain(f64),
    /// It shows that the decimal mark is this.
    Marked(f64, char),
    /// Like `1.234,5`, it groups its thousands and shows that the decimal mark is this.
    Grouped(f64, char),
    /// Like `1.234`, it has this value if that is the decimal mark, and a thousand times as much if not.
    Doubtful(f64, char),
}

impl Decimal {
    pub fn value(self) -> f64 {
        let (Self::Plain(value)
        | Self::Marked(value, _)
        | Self::Grouped(value, _)
        | Self::Doubtful(value, _)) = self;
        value
    }
}

/// No number is longer, not even the smallest double written out in full.
const MAX_LENGTH: usize = 1_100;

pub(super) fn parse(cell: &str) -> Option<Decimal> {
    let text = cell.trim_matches(|c: char| c.is_whitespace() || c == '\'');
    if text.len() > MAX_LENGTH {
        return None;
    }
    let text = if text.is_ascii() { Cow::Borrowed(text) } else { Cow::Owned(text.replace('−', "-")) };
    let Some(place) = text.rfind(['.', ',']) else {
        return text.parse().ok().or_else(|| ungrouped(&text)?.parse().ok()).map(Decimal::Plain);
    };
    let whole = &text[..place];
    let mark = char::from(text.as_bytes()[place]);
    let fraction = &text[place + 1..];
    if whole.contains(mark) {
        let other = if mark == '.' { ',' } else { '.' };
        return Some(Decimal::Grouped(ungrouped(&text)?.parse().ok()?, other));
    }
    if whole.contains(GROUP_MARKS) {
        return Some(Decimal::Grouped(format!("{}.{fraction}", ungrouped(whole)?).parse().ok()?, mark));
    }
    let value = if mark == '.' { text.parse() } else { text.replace(',', ".").parse() }.ok()?;
    let doubtful = fraction.len() == 3 && ungrouped(&text).is_some();
    Some(if doubtful { Decimal::Doubtful(value, mark) } else { Decimal::Marked(value, mark) })
}

/// The value of a cell in a table whose decimal mark is known. One that shows the other mark has none, nor has a code such
/// as 007.
pub(crate) fn number_in(cell: &str, has_decimal_commas: bool) -> Option<f64> {
    let is_decimal_mark = |mark: char| (mark == ',') == has_decimal_commas;
    let is_code = matches!(cell.trim().as_bytes(), [b'0', b'0'..=b'9', ..] | [b'+', ..]);
    match parse(cell).filter(|number| number.value().is_finite() && !is_code)? {
        Decimal::Doubtful(value, mark) if !is_decimal_mark(mark) => Some((value * 1000.0).round()),
        Decimal::Marked(_, mark) | Decimal::Grouped(_, mark) if !is_decimal_mark(mark) => None,
        number => Some(number.value()),
    }
}

const GROUP_MARKS: [char; 7] = ['.', ',', ' ', '\'', '’', '\u{a0}', '\u{202f}'];

/// The digits of a whole number that is properly grouped in threes.
fn ungrouped(text: &str) -> Option<String> {
    let mut groups = text.trim_start_matches(['-', '+']).split(GROUP_MARKS);
    let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let first = groups.next()?;
    let proper = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && digits(first)
        && groups.all(|group| group.len() == 3 && digits(group));
    proper.then(|| text.replace(GROUP_MARKS, ""))
}
