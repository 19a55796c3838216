//! Angles as maps write them: `23°N`, `W 0.5`, `41°01'12.5"N`.

use super::decimal;

const DEGREE_SIGNS: [char; 3] = ['°', 'º', '˚'];
const MINUTE_AND_SECOND_SIGNS: [char; 6] = ['\'', '′', '’', '"', '″', '”'];

/// The half of the globe that a letter names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Hemisphere {
    /// 0 for east and west, 1 for north and south.
    pub axis: usize,
    pub sign: f64,
}

impl Hemisphere {
    /// Turkish maps write K, G, D and B.
    pub fn of(letter: &str) -> Option<Self> {
        let (axis, sign) = match letter {
            "E" | "D" => (0, 1.0),
            "W" | "B" => (0, -1.0),
            "N" | "K" => (1, 1.0),
            "S" | "G" => (1, -1.0),
            _ => return None,
        };
        Some(Self { axis, sign })
    }
}

/// An angle in degrees, with its sign, and the axis that its letter names.
pub(super) fn parse(cell: &str) -> Option<(f64, Option<usize>)> {
    let leading = cell.split_at_checked(1).and_then(|(letter, rest)| Some((Hemisphere::of(letter)?, rest)));
    let trailing = cell
        .split_at_checked(cell.len().checked_sub(1)?)
        .and_then(|(rest, letter)| Some((Hemisphere::of(letter)?, rest)));
    let lettered = leading.or(trailing);
    let angle = lettered.map_or(cell, |(_, rest)| rest).trim();
    let hemisphere = lettered.map(|(hemisphere, _)| hemisphere);
    // Without a degree sign, `3B` is a room and `S1.2` a sample. Only `41.02N` can be nothing but an angle.
    let is_plainly_an_angle = cell.ends_with(['N', 'S', 'E', 'W']) && angle.contains(['.', ',']);
    if !angle.contains(DEGREE_SIGNS) && !is_plainly_an_angle {
        return None;
    }
    let is_negative = angle.starts_with(['-', '−']);
    if is_negative && hemisphere.is_some() {
        return None;
    }
    let is_sign = |c: char| DEGREE_SIGNS.contains(&c) || MINUTE_AND_SECOND_SIGNS.contains(&c) || c == ' ';
    let mut numbers = angle.split(is_sign).filter(|number| !number.is_empty());
    let mut size = decimal::parse(numbers.next()?)?.value().abs();
    for (parts_of_a_degree, number) in [60.0, 3_600.0].into_iter().zip(&mut numbers) {
        let parts = decimal::parse(number)?.value();
        size += (0.0..=60.0).contains(&parts).then_some(parts / parts_of_a_degree)?;
    }
    let sign = hemisphere.map_or(if is_negative { -1.0 } else { 1.0 }, |hemisphere| hemisphere.sign);
    numbers.next().is_none().then_some((sign * size, hemisphere.map(|hemisphere| hemisphere.axis)))
}
