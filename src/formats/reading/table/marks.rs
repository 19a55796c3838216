//! Settling a table's decimal mark. A number like `1.234` has to wait until another has shown it.

use super::decimal::Decimal;
use super::layout::Layout;
use crate::formats::reading::notice::line_at;
use crate::formats::reading::{Dataset, ReadFailure, text};
use crate::formats::{Problem, ReadWarning};
use crate::words::say;

/// The axis of heights, after x and y.
pub(super) const HEIGHT: usize = 2;

#[derive(Default)]
pub(super) struct Marks {
    /// The decimal mark, once a number has shown it.
    known: Option<char>,
    /// For each axis, whether one of its numbers plainly groups its thousands.
    grouped: [bool; 3],
    /// For each axis, the largest size among the numbers that are not in doubt.
    largest: [f64; 3],
    doubtful: Vec<Doubtful>,
}

struct Doubtful {
    position: u32,
    /// Where its row starts in the text.
    offset: u32,
    axis: u8,
    mark: char,
}

impl Marks {
    /// Takes note of a position's number, and returns whether its mark agrees with those before it.
    pub fn admit(&mut self, number: Decimal, axis: usize, position: usize, offset: usize) -> bool {
        if let Decimal::Doubtful(_, mark) = number {
            self.doubtful.push(Doubtful {
                position: position as u32,
                offset: offset as u32,
                axis: axis as u8,
                mark,
            });
            return true;
        }
        self.largest[axis] = self.largest[axis].max(number.value().abs());
        self.grouped[axis] |= matches!(number, Decimal::Grouped(..));
        match number {
            Decimal::Marked(_, mark) | Decimal::Grouped(_, mark) if axis != HEIGHT => {
                *self.known.get_or_insert(mark) == mark
            }
            _ => true,
        }
    }

    /// Corrects the numbers whose mark has turned out to group thousands.
    pub fn settle(self, table: &str, layout: &Layout, dataset: &mut Dataset) -> Result<(), ReadFailure> {
        let usual = if layout.separator == b';' { ',' } else { '.' };
        dataset.has_decimal_commas = self.known.unwrap_or(usual) == ',';
        let mut is_told = self.grouped.contains(&true);
        for number in self.doubtful.iter().filter(|number| number.mark != self.known.unwrap_or(usual)) {
            let axis = usize::from(number.axis);
            let value = match axis {
                0 => &mut dataset.positions[number.position as usize].x,
                1 => &mut dataset.positions[number.position as usize].y,
                _ => &mut dataset.heights[number.position as usize],
            };
            let as_decimal = *value;
            let written = || format!("{as_decimal:.3}").replace('.', &number.mark.to_string());
            let line = || line_at(table, number.offset as usize);
            // 39.933 among numbers like 39,92 is a slip of the finger. It is nearer to them than 39933 is.
            let largest = self.largest[axis];
            let fits_as_decimal = largest > 0.0 && as_decimal.abs() * 1000f64.sqrt() > largest;
            let is_slip = fits_as_decimal && !self.grouped[axis];
            // Most tools have no use for heights, so a doubt about them waits for one that has.
            if axis == HEIGHT && (is_slip || (self.known.is_none() && largest == 0.0)) {
                dataset.doubtful_height.get_or_insert_with(|| ReadWarning::Doubtful(line(), written()));
                continue;
            }
            if axis != HEIGHT && self.known.is_none() {
                dataset.note(ReadWarning::Doubtful(line(), written()));
                return Ok(());
            }
            if is_slip {
                let cause = say!(text::DECIMAL_OR_THOUSANDS, written());
                let failure = ReadFailure::worded(Problem::MixedDecimals(written()), cause);
                return Err(failure.at(line(), layout.columns[axis] + 1));
            }
            *value = (as_decimal * 1000.0).round();
            let whole = value.to_string();
            if !std::mem::replace(&mut is_told, true) {
                dataset.note(say!(text::READ_AS_THOUSANDS, line().to_string(), written(), whole));
            }
        }
        Ok(())
    }
}
