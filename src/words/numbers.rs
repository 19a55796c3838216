//! Numbers as each language writes them.

use super::Language;
use crate::decimal;
use crate::geometry::Point;

pub fn count(count: u64, language: Language) -> String {
    let mut text = count.to_string();
    for place in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(place, if language == Language::Turkish { '.' } else { ',' });
    }
    text
}

/// Rounded to `digits` significant digits, but never to less than a whole number.
pub fn number(value: f64, digits: u8, language: Language) -> String {
    let exponent = if value == 0.0 { 0 } else { libm::floor(libm::log10(value.abs())) as i32 };
    let text = if (-5..15).contains(&exponent) {
        let decimals = (i32::from(digits) - 1 - exponent).max(0) as usize;
        trimmed(&decimal::fixed(value + 0.0, decimals)).to_owned()
    } else {
        let text = decimal::scientific(value, Some(usize::from(digits) - 1));
        text.split_once('e')
            .map_or(text.clone(), |(mantissa, power)| format!("{}e{power}", trimmed(mantissa)))
    };
    let text = text.replace('-', "−");
    if language == Language::Turkish { text.replace('.', ",") } else { text }
}

pub fn degrees(angle: f64, language: Language) -> String {
    let digits = if angle >= 100.0 { 4 } else { 2 + u8::from(angle >= 10.0) };
    number(angle, digits, language) + "°"
}

/// Each coordinate keeps two decimals however large it is, so survey points can be told apart.
/// A decimal comma calls for a semicolon between them, which `has_semicolon` asks for in any case.
pub fn point(point: Point, language: Language, has_semicolon: bool) -> String {
    let [x, y] = [point.x, point.y].map(|value| {
        let whole_digits = libm::log10(value.abs().max(1.0)) as u8 + 1;
        number(value, if whole_digits > 12 { 4 } else { (whole_digits + 2).max(4) }, language)
    });
    let separator = if has_semicolon || x.contains(',') || y.contains(',') { ';' } else { ',' };
    format!("({x}{separator} {y})")
}

fn trimmed(text: &str) -> &str {
    if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { text }
}
