//! Tables in JSON: a list of records such as `{"x": 1, "y": 2}`, or a list for each column.

use std::borrow::Cow;

use super::Reader;
use super::value::{Object, Value};
use crate::formats::reading::columns::{self, Column};
use crate::formats::reading::{PREVIEW_ROWS, PartKind, ReadFailure, text};
use crate::formats::{Problem, TablePreview, excerpt};
use crate::geometry::MAX_POINTS;
use crate::words::say;

/// Which keys of a record hold what. Most files have the same keys in every record.
pub(super) struct Schema {
    names: Vec<String>,
    columns: [usize; 2],
    height: Option<usize>,
}

impl<'a> Reader<'_> {
    /// Adds a record as a feature of its own.
    pub(super) fn add_record(&mut self, record: &Object<'a>) -> Result<(), ReadFailure> {
        self.add_record_position(record)?;
        let [x, y] = self.schema.as_ref().map_or([0; 2], |schema| schema.columns);
        for (_, (name, value)) in
            record.entries.iter().enumerate().filter(|&(place, _)| place != x && place != y)
        {
            self.add_attribute(name, *value);
        }
        self.dataset.end_part(PartKind::Points);
        Ok(())
    }

    pub(super) fn add_record_position(&mut self, record: &Object<'a>) -> Result<(), ReadFailure> {
        let names = || record.entries.iter().map(|entry| &*entry.0);
        let preview = self.dataset.preview.table.get_or_insert_with(|| TablePreview {
            names: names().map(excerpt).collect(),
            ..TablePreview::default()
        });
        if preview.rows.len() < PREVIEW_ROWS {
            let cell = |name: &String| record.get(name).map(|value| excerpt(value.written.trim_matches('"')));
            preview.rows.push(preview.names.iter().map(|name| cell(name).unwrap_or_default()).collect());
        }
        let schema = match self.schema.take() {
            Some(schema) if names().eq(&schema.names) => schema,
            earlier => self.schema_of(record, earlier).map_err(|failure| record.whole.refuse(failure))?,
        };
        let [x, y] = schema.columns.map(|column| record.entries[column].1);
        let height = schema.height.and_then(|column| record.entries[column].1.number());
        self.schema = Some(schema);
        self.dataset
            .add_position(x.coordinate()?, y.coordinate()?, height)
            .map_err(|failure| x.refuse(failure))
    }

    fn schema_of(&mut self, record: &Object, earlier: Option<Schema>) -> Result<Schema, ReadFailure> {
        let columns: Vec<Column> = record
            .entries
            .iter()
            .map(|(name, value)| Column {
                name,
                first_cell: value.written,
                holds_numbers: value.number().is_some() || (value.is_null() && columns::names_an_axis(name)),
                counts_rows: false,
                is_index: false,
            })
            .collect();
        let names = || columns.iter().map(|column| column.name);
        let named = columns::named_pairs(names().enumerate()).first().map(|pair| pair.columns);
        let axes = match earlier {
            // A later record has the first one's keys, or else keys that say what they are. Nothing is guessed.
            Some(earlier) => {
                let [x, y] =
                    earlier.columns.map(|column| names().position(|name| name == earlier.names[column]));
                x.zip(y).map(<[usize; 2]>::from).or(named).ok_or(Problem::MissingCoordinate)?
            }
            None => self.first_axes(&columns, named)?,
        };
        let height = columns::height_column(&columns).filter(|column| !axes.contains(column));
        Ok(Schema { names: names().map(str::to_owned).collect(), columns: axes, height })
    }

    fn first_axes(
        &mut self,
        columns: &[Column],
        named: Option<[usize; 2]>,
    ) -> Result<[usize; 2], ReadFailure> {
        let chosen = self.options.columns.filter(|[x, y]| x != y);
        let axes = match (chosen, named) {
            (Some(chosen), _) => columns::chosen_axes(chosen, columns)?,
            // The value that is no number is then refused with its place.
            (None, Some(pair)) if pair.iter().any(|&column| !columns[column].holds_numbers) => {
                columns::chosen_axes(pair, columns)?
            }
            (None, None) if columns.iter().any(|column| matches!(column.name, "x" | "y" | "X" | "Y")) => {
                return Err(Problem::MissingCoordinate.into());
            }
            (None, _) if columns.iter().filter(|column| column.holds_numbers).count() < 2 => {
                return Err(Problem::WrongShape.into());
            }
            (None, _) => {
                let (axes, notice) = columns::choose_axes(columns)?;
                notice.into_iter().for_each(|notice| self.dataset.note(notice));
                axes
            }
        };
        self.dataset.claims_degrees |= axes.in_degrees;
        if let Some(preview) = &mut self.dataset.preview.table {
            preview.columns = Some(axes.columns);
        }
        Ok(axes.columns)
    }

    /// Adds a table that has a list for each column, or an object by row number, as pandas writes it.
    pub(super) fn add_columns(&mut self, table: &Object<'a>) -> Result<(), ReadFailure> {
        let mut columns = Vec::new();
        for (name, column) in table.entries.iter().filter(|(_, value)| value.is_list() || value.is_object()) {
            let mut cells = Vec::new();
            column.for_each(|cell| {
                cells.push(cell);
                if cells.len() > MAX_POINTS { Err(cell.refuse(Problem::TooManyPoints)) } else { Ok(()) }
            })?;
            columns.push((name, cells));
        }
        let names = columns.iter().map(|column| &**column.0).enumerate();
        let [x, y] = columns::named_pairs(names).first().map_or([0, 1], |pair| pair.columns);
        let [count, y_count] = [x, y].map(|column| columns[column].1.len());
        if count != y_count {
            let cause =
                say!(text::UNEVEN_COLUMNS, excerpt(columns[x].0), count, excerpt(columns[y].0), y_count);
            return Err(ReadFailure::worded(Problem::MissingCoordinate, cause));
        }
        // A list of another length, such as a bounding box, is no column.
        columns.retain(|column| column.1.len() == count);
        for row in 0..count {
            let entries = columns.iter().map(|(name, cells)| (Cow::Borrowed(&***name), cells[row])).collect();
            self.add_record(&Object { whole: table.whole, entries })?;
            self.dataset.end_feature();
        }
        Ok(())
    }

    /// Adds a table whose rows are lists, with the names of its columns beside them, as pandas writes it.
    pub(super) fn add_rows(&mut self, names: Value<'a>, rows: Value<'a>) -> Result<(), ReadFailure> {
        let mut header = Vec::new();
        names.for_each(|name| {
            header.push(name.string().unwrap_or(name.written.into()));
            self.refuse_too_wide(name, header.len())
        })?;
        rows.for_each(|row| {
            let mut entries = Vec::new();
            row.for_each(|cell| {
                let name = header.get(entries.len()).ok_or_else(|| cell.refuse(Problem::WrongShape))?;
                entries.push((name.clone(), cell));
                Ok(())
            })?;
            self.add_record(&Object { whole: row, entries })?;
            self.dataset.end_feature();
            Ok(())
        })
    }

    fn refuse_too_wide(&self, at: Value, width: usize) -> Result<(), ReadFailure> {
        let limit = crate::formats::reading::MAX_COLUMNS;
        if width > limit { Err(at.refuse(say!(text::TOO_MANY_COLUMNS, limit))) } else { Ok(()) }
    }
}
