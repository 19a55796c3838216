//! Tables: CSV, TSV and columns set apart by spaces, with x and y or with WKT in each row.

mod decimal;
mod degrees;
mod header;
mod layout;
mod marks;
mod rows;
mod sample;
mod totals;

pub(super) use decimal::number_in;

use super::dataset::Grouping;
use super::notice::{ends_line, line_at};
use super::{Attribute, Dataset, Notice, PartKind, ReadFailure, text, wkt};
use crate::formats::{Problem, ReadOptions, ReadWarning, coordinate, excerpt};
use crate::words::say;
use layout::{Layout, hemispheres_follow};
use marks::{HEIGHT, Marks};
use rows::{Row, Rows, is_number};
use sample::Sample;
use totals::{Heading, Suspect};

/// How a spreadsheet, R and a database write a value that is missing.
const MISSING: [&str; 3] = ["", "NA", "NULL"];

pub(super) fn read(table: &str, options: &ReadOptions, dataset: &mut Dataset) -> Result<(), ReadFailure> {
    let line_starts = (0..table.len()).filter(|&at| ends_line(table.as_bytes(), at)).map(|end| end + 1);
    let start = [0].into_iter().chain(line_starts).nth(options.skipped_lines).unwrap_or(table.len());
    let layout = Layout::of(table, &Sample::of(table, start)?, options.columns, dataset)?;
    dataset.label_key = layout.label;
    for (column, name) in layout.names.iter().enumerate() {
        dataset.attributes.add_key(&name_or_number(name, column));
    }
    let suspects = Reader::new(table, &layout, dataset).read(&[])?;
    let totals: Vec<usize> =
        totals::confirmed(&suspects, &dataset.positions).iter().map(|total| total.offset).collect();
    if let [first, others @ ..] = &totals[..] {
        // Only the whole table shows which rows are totals, so it is read again without them.
        dataset.truncate(0);
        Reader::new(table, &layout, dataset).read(&totals)?;
        let line = line_at(table, *first);
        dataset.note(match others {
            [] => ReadWarning::Total(line).into(),
            _ => Notice::with_warning(
                say!(text::TOTALS, totals.len(), line.to_string()),
                ReadWarning::Total(line),
            ),
        });
    }
    let is_last = |suspect: &&Suspect| suspect.position + 1 == dataset.positions.len() && totals.is_empty();
    if let Some(last) = suspects.last().filter(is_last).filter(|last| last.heading != Heading::None) {
        dataset.note(say!(text::NO_TOTAL, line_at(table, last.offset).to_string()));
    }
    if dataset.positions.is_empty() { Err(Problem::NoPoints.into()) } else { Ok(()) }
}

fn name_or_number(name: &str, column: usize) -> String {
    if name.is_empty() { format!("column {}", column + 1) } else { name.to_owned() }
}

/// One pass over the rows of data.
struct Reader<'a> {
    table: &'a str,
    layout: &'a Layout,
    dataset: &'a mut Dataset,
    marks: Marks,
    /// Where the first row without coordinates starts.
    first_shapeless: Option<usize>,
}

impl<'a> Reader<'a> {
    fn new(table: &'a str, layout: &'a Layout, dataset: &'a mut Dataset) -> Self {
        Self { table, layout, dataset, marks: Marks::default(), first_shapeless: None }
    }

    /// Reads all rows but those that start at some offsets, and returns the ones that may be totals.
    fn read(mut self, left_out: &[usize]) -> Result<Vec<Suspect>, ReadFailure> {
        let layout = self.layout;
        let mut rows = Rows::new(self.table, layout.start, layout.separator);
        let mut row = Row::default();
        let mut suspects = Vec::new();
        let mut block_starts = Vec::new();
        let mut was_bare = true;
        while rows.read(&mut row)? {
            let position = self.dataset.positions.len();
            if row.follows_empty_line && position > 0 && block_starts.last() != Some(&(position as u32)) {
                block_starts.push(position as u32);
            }
            if row.is_comment
                || layout.repeats_header(&row)
                || left_out.binary_search(&row.span.start).is_ok()
            {
                continue;
            }
            self.add_row(&row)?;
            let is_bare = totals::has_only_coordinates(&row, layout);
            let heading =
                if is_bare { (!was_bare).then_some(Heading::None) } else { totals::heading_of(&row) };
            if let Some(heading) =
                heading.filter(|_| !layout.holds_wkt() && self.dataset.positions.len() > position)
            {
                suspects.push(Suspect { position, offset: row.span.start, heading });
            }
            was_bare = is_bare;
        }
        block_starts.pop_if(|start| *start as usize == self.dataset.positions.len());
        if !block_starts.is_empty() && !layout.holds_wkt() {
            self.dataset.grouping = Grouping::Blocks(block_starts);
        }
        if let Some(offset) = self.first_shapeless {
            let count = std::mem::take(&mut self.dataset.shapeless);
            let message = say!(text::EMPTY_ROWS, count, line_at(self.table, offset).to_string());
            self.dataset.note(Notice::with_warning(message, ReadWarning::Shapeless(count)));
        }
        self.marks.settle(self.table, layout, self.dataset)?;
        Ok(suspects)
    }

    fn add_row(&mut self, row: &Row) -> Result<(), ReadFailure> {
        let layout = self.layout;
        self.refuse_bad_split(row)?;
        let [x, y] = layout.columns;
        if layout.holds_wkt() {
            self.add_wkt(row.cell(x)).map_err(|failure| self.placed(failure, row, x))?;
        } else if !MISSING.contains(&row.cell(x)) || !MISSING.contains(&row.cell(y)) {
            self.add_point(row)?;
        }
        for column in (0..row.width()).filter(|column| !layout.columns.contains(column)) {
            if row.written(column).is_empty() {
                continue;
            }
            let attributes = &mut self.dataset.attributes;
            for unnamed in attributes.names.len()..=column {
                attributes.add_key(&name_or_number("", unnamed));
            }
            attributes.push(column as u32, Attribute::Text(row.written(column)));
        }
        self.dataset.end_feature();
        if self.dataset.shapeless > 0 {
            self.first_shapeless.get_or_insert(row.span.start);
        }
        Ok(())
    }

    /// A decimal comma splits a number in two, and a quote that is not closed joins the rows after it.
    fn refuse_bad_split(&mut self, row: &Row) -> Result<(), ReadFailure> {
        if let Some(extra) = (self.layout.width..row.width()).find(|&column| is_number(row.cell(column))) {
            return Err(self.placed(Problem::ExtraCells, row, extra));
        }
        let separator = char::from(self.layout.separator);
        let is_a_row = |line: &str| {
            let cells = || line.split(separator).filter(|cell| separator != ' ' || !cell.is_empty());
            self.layout.columns.iter().all(|&column| cells().nth(column).is_some_and(is_number))
        };
        let holds_rows = |&column: &usize| row.written(column).split(['\r', '\n']).skip(1).any(is_a_row);
        let written = self.table[row.span.clone()].trim_end();
        if !written.contains(['\r', '\n']) || self.layout.holds_wkt() {
            return Ok(());
        }
        match (0..row.width()).find(holds_rows) {
            Some(column) => Err(self.placed(say!(text::OPEN_QUOTE), row, column)),
            None => Ok(()),
        }
    }

    fn add_wkt(&mut self, cell: &str) -> Result<(), ReadFailure> {
        match cell {
            "" => Ok(()),
            _ if wkt::add_geometry(cell, self.dataset, 0)?.trim().is_empty() => Ok(()),
            _ => Err(Problem::Malformed("WKT", "more follows the geometry".into()).into()),
        }
    }

    fn add_point(&mut self, row: &Row) -> Result<(), ReadFailure> {
        let columns = self.layout.columns;
        let mut x = self.coordinate(row, 0).map_err(|failure| self.placed(failure, row, columns[0]))?;
        let mut y = self.coordinate(row, 1).map_err(|failure| self.placed(failure, row, columns[1]))?;
        if self.layout.has_hemispheres {
            let missing = || self.placed(say!(text::NO_HEMISPHERE), row, columns[0].min(columns[1]) + 1);
            let [across, up] = hemispheres_follow(row, columns).ok_or_else(missing)?;
            x = x.copysign(across.sign);
            y = y.copysign(up.sign);
        }
        let height = self.layout.height.and_then(|column| decimal::parse(row.cell(column)));
        if let Some(height) = height {
            self.marks.admit(height, HEIGHT, self.dataset.positions.len(), row.span.start);
        }
        let added = self.dataset.add_position(x, y, height.map(|height| height.value()));
        added.map_err(|failure| self.placed(failure, row, columns[0]))?;
        self.dataset.end_part(PartKind::Points);
        Ok(())
    }

    fn coordinate(&mut self, row: &Row, axis: usize) -> Result<f64, ReadFailure> {
        let cell = row.cell(self.layout.columns[axis]);
        if let Some(number) = decimal::parse(cell) {
            if !self.marks.admit(number, axis, self.dataset.positions.len(), row.span.start) {
                return Err(Problem::MixedDecimals(excerpt(cell)).into());
            }
            return Ok(coordinate(number.value())?);
        }
        match degrees::parse(cell) {
            Some((_, Some(other))) if other != axis => {
                Err(say!(text::WRONG_AXIS, excerpt(cell), ["x", "y"][axis]).into())
            }
            Some((angle, _)) => Ok(angle),
            None if cell.is_empty() => Err(Problem::MissingCoordinate.into()),
            None => Err(Problem::NotANumber(excerpt(cell)).into()),
        }
    }

    fn placed(&self, failure: impl Into<ReadFailure>, row: &Row, column: usize) -> ReadFailure {
        failure.into().at(line_at(self.table, row.span.start), column + 1)
    }
}
