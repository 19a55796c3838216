//! Splitting a table into rows and cells.

use std::ops::Range;

use csv_core::ReadFieldResult;

use super::{decimal, degrees};
use crate::formats::reading::notice::line_at;
use crate::formats::reading::{MAX_COLUMNS, ReadFailure, text, wkt};
use crate::words::say;

/// The longest cell that is not WKT. Each wrong separator that is tried makes one cell of a whole line.
const MAX_CELL_BYTES: usize = 4 << 20;
const FIRST_CAPACITY: usize = 256;

#[derive(Clone, Default)]
pub(super) struct Row {
    /// The cells, end to end.
    content: String,
    cells: Vec<Range<usize>>,
    /// Where the row is in the table's text.
    pub span: Range<usize>,
    pub follows_empty_line: bool,
    pub is_comment: bool,
    pub separator: u8,
}

impl Row {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// A cell as it is written. One that the row does not reach is empty.
    pub fn written(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &self.content[cell.clone()])
    }

    /// A cell, without the brackets of a point that was typed as `(1, 2)`.
    pub fn cell(&self, column: usize) -> &str {
        let mut cell = self.written(column).trim();
        if column == 0 && !cell.ends_with(')') {
            cell = cell.trim_start_matches('(');
        }
        if column + 1 == self.width() && !cell.contains('(') {
            cell = cell.trim_end_matches(')');
        }
        cell.trim_matches('"')
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|column| self.cell(column))
    }

    pub fn count_numbers(&self) -> usize {
        self.cells().filter(|cell| is_number(cell)).count()
    }

    pub fn wkt_column(&self) -> Option<usize> {
        self.cells().position(wkt::is_geometry)
    }

    /// Whether the row could be a point or a shape.
    pub fn holds_geometry(&self) -> bool {
        !self.is_comment && (self.count_numbers() >= 2 || self.wkt_column().is_some())
    }

    /// An empty row, or the line of dashes under the header of a Markdown or `psql` table.
    fn is_blank(&self) -> bool {
        let is_rule = |c: char| "-+=:|".contains(c) || c.is_whitespace();
        self.content.trim().is_empty() || (self.content.contains("---") && self.content.chars().all(is_rule))
    }

    fn starts_comment(&self) -> bool {
        let first = self.cell(0);
        if !first.starts_with(['#', '%']) {
            return false;
        }
        // A spreadsheet's error, such as #N/A or #DEĞER!, stands for a number and must not pass as a comment.
        let is_error =
            self.width() > 1 && first.len() > 1 && !first.contains(|c: char| c.is_lowercase() || c == ' ');
        // Nor must a point that is called #1.
        let is_named_point =
            self.separator != b' ' && (self.count_numbers() >= 2 || self.wkt_column().is_some());
        !is_error && !is_named_point
    }
}

pub(super) fn is_number(cell: &str) -> bool {
    decimal::parse(cell).is_some() || degrees::parse(cell).is_some()
}

/// The rows of a table that are not blank.
pub(super) struct Rows<'a> {
    table: &'a str,
    offset: usize,
    separator: u8,
    // The `csv` crate's own reader would hold a whole row before we could see how wide it is.
    parser: csv_core::Reader,
    field: Vec<u8>,
}

impl<'a> Rows<'a> {
    pub fn new(table: &'a str, offset: usize, separator: u8) -> Self {
        let parser = csv_core::ReaderBuilder::new().delimiter(separator).build();
        Self { table, offset, separator, parser, field: vec![0; FIRST_CAPACITY] }
    }

    /// Reads the next row into one whose memory is used again, and returns whether there was one.
    pub fn read(&mut self, row: &mut Row) -> Result<bool, ReadFailure> {
        row.follows_empty_line = false;
        while self.read_any(row)? {
            if !row.is_blank() {
                row.separator = self.separator;
                row.is_comment = row.starts_comment();
                return Ok(true);
            }
            row.follows_empty_line = true;
        }
        Ok(false)
    }

    fn read_any(&mut self, row: &mut Row) -> Result<bool, ReadFailure> {
        let start = self.table.len() - self.table[self.offset..].trim_start_matches(['\r', '\n']).len();
        // The parser has taken the first byte that ends the row before.
        let line_ends = &self.table.as_bytes()[self.offset.saturating_sub(1)..start];
        row.follows_empty_line |= line_ends.len() > 1 && line_ends != b"\r\n";
        row.content.clear();
        row.cells.clear();
        let place = |failure: ReadFailure, table, column| failure.at(line_at(table, start), column);
        while let Some((length, ends_row)) =
            self.read_field().map_err(|failure| place(failure, self.table, row.width() + 1))?
        {
            // Columns that are lined up with spaces have many between them.
            if length > 0 || self.separator != b' ' {
                let cell_start = row.content.len();
                row.content.push_str(&String::from_utf8_lossy(&self.field[..length]));
                row.cells.push(cell_start..row.content.len());
            }
            if row.width() > MAX_COLUMNS {
                return Err(place(say!(text::TOO_MANY_COLUMNS, MAX_COLUMNS).into(), self.table, row.width()));
            }
            if ends_row {
                row.span = start..self.offset;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Reads a cell into `field`, and returns its length and whether it is the last of its row.
    fn read_field(&mut self) -> Result<Option<(usize, bool)>, ReadFailure> {
        let mut length = 0;
        loop {
            let input = &self.table.as_bytes()[self.offset..];
            let (result, read, written) = self.parser.read_field(input, &mut self.field[length..]);
            self.offset += read;
            length += written;
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::OutputFull if length >= MAX_CELL_BYTES && !self.is_in_wkt() => {
                    return Err(say!(text::CELL_TOO_LONG, MAX_CELL_BYTES >> 20).into());
                }
                ReadFieldResult::OutputFull => self.field.resize(2 * self.field.len(), 0),
                ReadFieldResult::Field { record_end } => return Ok(Some((length, record_end))),
                ReadFieldResult::End => return Ok(None),
            }
        }
    }

    fn is_in_wkt(&self) -> bool {
        wkt::opens_geometry(String::from_utf8_lossy(&self.field[..FIRST_CAPACITY]).trim_start())
    }
}
