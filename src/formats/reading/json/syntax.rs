//! Checks that a file is JSON or JSON Lines, and says what it is if it only looks like them.

use serde_json::value::RawValue;

use super::value::Value;
use crate::formats::Problem;
use crate::formats::reading::{ReadFailure, text};
use crate::words::say;

/// How deeply lists and objects may be nested.
pub(super) const MAX_DEPTH: usize = 128;

/// The values at the top of a file, one after another.
pub(super) fn values(file: &str) -> impl Iterator<Item = Result<Value<'_>, ReadFailure>> {
    let mut rest = file;
    std::iter::from_fn(move || {
        // GeoJSON text sequences put a record separator before each value.
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{1e}');
        let start = file.len() - rest.len();
        let mut stream = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>();
        let value = stream.next()?.map_err(|error| diagnosis(file, start, &error));
        rest = &rest[stream.byte_offset()..];
        Some(value.map(|raw| Value::new(raw, file)))
    })
}

pub(super) fn too_deep() -> ReadFailure {
    ReadFailure::worded(Problem::TooDeep, say!(text::TOO_DEEP, MAX_DEPTH))
}

pub(super) fn opens_too_deeply(file: &str) -> bool {
    file.bytes()
        .filter(|byte| !byte.is_ascii_whitespace())
        .take_while(|&byte| byte == b'[')
        .nth(MAX_DEPTH)
        .is_some()
}

fn diagnosis(file: &str, start: usize, error: &serde_json::Error) -> ReadFailure {
    let lines_before = file[start..].split_inclusive('\n').take(error.line() - 1);
    let mut offset = start + lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    while !file.is_char_boundary(offset) {
        offset -= 1;
    }
    let (before, here) = file.split_at(offset);
    let before = before.trim_end();
    let follows_number = before.ends_with(|c: char| c.is_ascii_digit() || c == '.');
    let is_at = |words: &[&str]| words.iter().any(|word| here.starts_with(word));
    // serde takes the `n` of `nan` for that of `null`, and complains of the next letter.
    let is_nan = is_at(&["NaN", "Inf", "inf"]) || (before.ends_with('n') && is_at(&["an"]));
    let cause = if error.is_eof() {
        return ReadFailure::from(Problem::CutShort).at_offset(file, offset);
    } else if is_nan {
        say!(text::NAN_IN_JSON)
    } else if is_at(&["//", "/*", "#"]) {
        say!(text::COMMENT_IN_JSON)
    } else if before.ends_with(',') && is_at(&["]", "}"]) {
        say!(text::TRAILING_COMMA)
    } else if is_at(&["(", "'", "True", "False", "None", "array(", "Point("])
        || (before.ends_with('n') && is_at(&["p."]))
    {
        say!(text::PYTHON_LITERAL)
    } else if follows_number && here.starts_with(|c: char| c.is_ascii_digit() || "-;. ".contains(c)) {
        say!(text::MATLAB_LITERAL)
    } else {
        Problem::NotJson.message()
    };
    ReadFailure::worded(Problem::NotJson, cause).at_offset(file, offset)
}
