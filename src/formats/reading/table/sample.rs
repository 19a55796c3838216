//! The first rows of a table, split by the separator that suits them best.

use std::cmp::Reverse;

use super::rows::{Row, Rows, is_number};
use crate::formats::reading::ReadFailure;
use crate::formats::reading::columns::named_pairs;

/// In order of preference: a comma comes late, because it may be a decimal mark.
const SEPARATORS: [u8; 5] = [b'\t', b';', b'|', b',', b' '];
const SAMPLE_ROWS: usize = 100;
/// No further row is sampled past this many bytes.
const SAMPLE_BYTES: usize = 1 << 20;

pub(super) struct Sample {
    pub separator: u8,
    /// Of a block of comments, only the last and any that may be a header are among them.
    pub rows: Vec<Row>,
}

impl Sample {
    /// Samples a table from an offset.
    pub fn of(table: &str, start: usize) -> Result<Self, ReadFailure> {
        let mut failures = Vec::new();
        let mut samples = Vec::new();
        for separator in SEPARATORS {
            let mut sample = Self { separator, rows: Vec::new() };
            failures.extend(sample.fill(table, start).err().map(|failure| (separator, failure)));
            samples.push(sample);
        }
        let best = samples.into_iter().min_by_key(Self::misfit).expect("there are separators");
        // The separator that the text is full of gives the failure that names the real cause.
        let count = |separator: u8| {
            table.bytes().skip(start).take(SAMPLE_BYTES).filter(|&byte| byte == separator).count()
        };
        match failures.into_iter().max_by_key(|&(separator, _)| count(separator)) {
            Some((_, failure)) if !best.rows.iter().any(Row::holds_geometry) => Err(failure),
            _ => Ok(best),
        }
    }

    fn fill(&mut self, table: &str, start: usize) -> Result<(), ReadFailure> {
        let mut rows = Rows::new(table, start, self.separator);
        let mut row = Row::default();
        let mut bytes = 0;
        while self.rows.len() < SAMPLE_ROWS && bytes < SAMPLE_BYTES && rows.read(&mut row)? {
            if row.is_comment {
                self.rows
                    .pop_if(|earlier| earlier.is_comment && (may_be_header(&row) || !may_be_header(earlier)));
            } else {
                bytes += row.span.len();
            }
            self.rows.push(std::mem::take(&mut row));
        }
        Ok(())
    }

    /// Least for the separator that finds a header, then the most rows with a point, then the least else in them.
    fn misfit(&self) -> (bool, Reverse<usize>, usize, bool) {
        let data = || self.rows.iter().filter(|row| row.holds_geometry());
        let has_header = self.rows.iter().any(|row| !row.is_comment && may_be_header(row));
        let is_explained = has_header || data().any(|row| row.wkt_column().is_some());
        let other_cells =
            data().flat_map(Row::cells).filter(|cell| !cell.is_empty() && !is_number(cell)).count();
        (!is_explained || data().count() == 0, Reverse(data().count()), other_cells, !has_header)
    }
}

/// Whether a row names both an x and a y.
pub(super) fn may_be_header(row: &Row) -> bool {
    row.count_numbers() < 2 && !named_pairs(names_in(row).into_iter().enumerate()).is_empty()
}

/// The names that a row would give if it were the header. `numpy.savetxt` writes its header as a comment, and
/// with whatever separator its caller typed.
pub(super) fn names_in(row: &Row) -> Vec<&str> {
    let mut names: Vec<&str> =
        (0..row.width()).map(|column| row.written(column).trim().trim_matches('"')).collect();
    if row.is_comment {
        names[0] = names[0].trim_start_matches(['#', '%', ' ']);
        if let [only] = names[..] {
            names =
                only.split([' ', ',', ';', '\t']).filter(|name| !name.is_empty()).take(SAMPLE_ROWS).collect();
        }
    }
    names
}
