//! Where in a table the geometry is.

use super::degrees::{self, Hemisphere};
use super::header::{Top, counts_rows};
use super::rows::{Row, is_number};
use super::sample::Sample;
use crate::formats::reading::columns::{self, Axes, Column, title_of};
use crate::formats::reading::notice::line_at;
use crate::formats::reading::{Dataset, Notice, PREVIEW_ROWS, ReadFailure, Remedy, text, wkt};
use crate::formats::{Problem, TablePreview, excerpt};
use crate::words::say;

/// What pandas and R's readr call an index column that had no name.
const INDEX_NAMES: [&str; 3] = ["", "Unnamed: 0", "...1"];

pub(super) struct Layout {
    pub separator: u8,
    /// Where the first row of data starts in the text.
    pub start: usize,
    pub header: Option<Row>,
    /// Each column's name, which is empty if it has none.
    pub names: Vec<String>,
    /// The columns of x and y, or twice the column of WKT.
    pub columns: [usize; 2],
    /// Whether a letter for the hemisphere follows each coordinate, in a cell of its own.
    pub has_hemispheres: bool,
    pub height: Option<usize>,
    pub label: Option<usize>,
    /// A number in this column or a later one shows that the row has been split wrongly.
    pub width: usize,
}

impl Layout {
    /// Also gives the dataset its preview, and the notices of what was guessed.
    pub fn of(
        table: &str,
        sample: &Sample,
        chosen: Option<[usize; 2]>,
        dataset: &mut Dataset,
    ) -> Result<Self, ReadFailure> {
        let mut top = Top::of(table, sample)?;
        let columns = describe_columns(&top);
        let axes = match chosen {
            _ if columns.is_empty() => Err(Problem::NoPoints.into()),
            Some(chosen) => {
                // A column of WKT holds both axes, whichever it was chosen for.
                let holds_wkt = |&place: &usize| {
                    columns.get(place).is_some_and(|column| wkt::is_geometry(column.first_cell))
                };
                columns::chosen_axes(
                    chosen.into_iter().find(holds_wkt).map_or(chosen, |place| [place; 2]),
                    &columns,
                )
            }
            None => find_axes(&mut top, &columns),
        };
        if let (Ok(axes), None) = (&axes, top.header) {
            // A row with half a point is a damaged point, not a title, and must not go unnoticed.
            let is_title = |row: &&&Row| {
                !row.holds_geometry() && !axes.columns.iter().any(|&column| is_number(row.cell(column)))
            };
            top.drop_titles(table, top.data.iter().take_while(is_title).count());
            top.notices.extend(doubt_about_first_row(table, &top.data));
        }
        dataset.preview.table = preview(&columns, &top.data, axes.as_ref().ok().map(|axes| axes.columns));
        let axes = axes?;
        let first = *top.data.first().ok_or(Problem::NoPoints)?;
        let [x, y] = axes.columns;
        let has_hemispheres = hemispheres_follow(first, axes.columns).is_some();
        let is_in_degrees = |column| degrees::parse(first.cell(column)).is_some();
        dataset.claims_degrees = axes.in_degrees || has_hemispheres || (is_in_degrees(x) && is_in_degrees(y));
        top.notices.into_iter().for_each(|notice| dataset.note(notice));
        Ok(Self {
            separator: sample.separator,
            start: first.span.start,
            header: top.header.cloned(),
            names: columns.iter().map(|column| column.name.to_owned()).collect(),
            columns: axes.columns,
            has_hemispheres,
            height: columns::height_column(&columns).filter(|column| !axes.columns.contains(column)),
            label: columns::label_column(&columns, axes.columns)
                .filter(|&column| !has_hemispheres || (column != x + 1 && column != y + 1)),
            width: match top.names.len() {
                0 => first.width(),
                named if chosen.is_some() => named.max(x + 1).max(y + 1),
                named => named,
            },
        })
    }

    pub fn holds_wkt(&self) -> bool {
        self.columns[0] == self.columns[1]
    }

    /// Whether a row repeats the header, as it does where files have been joined.
    pub fn repeats_header(&self, row: &Row) -> bool {
        self.header.as_ref().is_some_and(|header| {
            !is_number(row.cell(self.columns[0]))
                && self
                    .columns
                    .iter()
                    .all(|&column| row.cell(column).eq_ignore_ascii_case(header.cell(column)))
        })
    }
}

fn describe_columns<'a>(top: &Top<'a>) -> Vec<Column<'a>> {
    let mut rows: Vec<&Row> = top.data.iter().copied().filter(|row| row.holds_geometry()).collect();
    if rows.is_empty() {
        rows.clone_from(&top.data);
    }
    let Some(&first) = rows.first() else { return Vec::new() };
    let column = |place: usize| {
        let name = top.names.get(place).copied().unwrap_or_default();
        // One name that happens to be a number does not make a column of numbers, nor one gap a column of text.
        let mut cells = rows.iter().map(|row| row.cell(place)).filter(|cell| !cell.is_empty());
        let numbers = cells.clone().filter(|cell| is_number(cell)).count();
        let starts_with_number = cells.next().is_some_and(is_number);
        let is_named_axis = columns::names_an_axis(name) && numbers > 0;
        Column {
            name,
            first_cell: first.cell(place),
            holds_numbers: is_named_axis || (starts_with_number && 2 * numbers > cells.count()),
            counts_rows: counts_rows(&rows, place),
            is_index: place == 0 && top.header.is_some() && INDEX_NAMES.contains(&name),
        }
    };
    (0..first.width().max(top.names.len())).map(column).collect()
}

fn find_axes(top: &mut Top, columns: &[Column]) -> Result<Axes, ReadFailure> {
    let plain = |columns| Ok(Axes { columns, in_degrees: false });
    if top.is_node_file {
        return plain([1, 2]);
    }
    if top.may_be_short {
        return Err(ReadFailure::worded(columns::which_columns(columns), say!(text::MAYBE_SHORT_HEADER)));
    }
    let pair_among = |only_numbers: bool| {
        let names = columns.iter().enumerate().filter(|(_, column)| column.holds_numbers || !only_numbers);
        columns::named_pairs(names.map(|(place, column)| (place, column.name)))
            .first()
            .map(|pair| pair.columns)
    };
    let wkt = top.data.iter().find_map(|row| row.wkt_column());
    let lettered = top.data.iter().find(|row| row.holds_geometry()).and_then(|row| lettered_columns(row));
    match (pair_among(true), wkt, lettered.or(pair_among(false))) {
        (None, Some(wkt), _) => plain([wkt, wkt]),
        // If the named columns hold no numbers, the first of their cells is refused with its place.
        (None, None, Some(pair)) => plain(pair),
        _ => {
            let (axes, notice) = columns::choose_axes(columns)?;
            top.notices.extend(notice);
            if let Some(wkt) = wkt {
                let message =
                    say!(text::UNUSED_WKT, title_of(wkt, columns.get(wkt).map_or("", |wkt| wkt.name)));
                top.notices.push(Notice::with_remedy(message, Remedy::WktColumn));
            }
            Ok(axes)
        }
    }
}

/// The columns of longitude and latitude, if letters for the hemispheres tell them apart.
fn lettered_columns(row: &Row) -> Option<[usize; 2]> {
    let axis_of = |column: usize| {
        let cell = row.cell(column);
        // In a cell of its own, a Turkish letter is as likely to be a grade.
        let next = Some(row.cell(column + 1)).filter(|next| is_number(cell) && "NSEW".contains(next));
        degrees::parse(cell)
            .and_then(|(_, axis)| axis)
            .or(next.and_then(Hemisphere::of).map(|half| half.axis))
    };
    let only = |axis: usize| {
        let mut columns = (0..row.width()).filter(|&column| axis_of(column) == Some(axis));
        columns.next().filter(|_| columns.next().is_none())
    };
    Some([only(0)?, only(1)?])
}

/// The hemispheres in the cells after x and y, if the first is east or west and the second north or south.
pub(super) fn hemispheres_follow(row: &Row, columns: [usize; 2]) -> Option<[Hemisphere; 2]> {
    let after = |axis: usize| Hemisphere::of(row.cell(columns[axis] + 1)).filter(|half| half.axis == axis);
    Some([after(0)?, after(1)?])
}

/// A first row of whole numbers above rows of decimals may be pandas' header `0,1`, or a count.
fn doubt_about_first_row(table: &str, rows: &[&Row]) -> Option<Notice> {
    let (first, others) = rows.split_first()?;
    let whole: Vec<usize> = first.cells().map(|cell| cell.parse().ok()).collect::<Option<_>>()?;
    let may_be_header = whole.iter().copied().eq(0..whole.len());
    // The sample may end before the table does.
    let may_be_count =
        whole[0] == others.len() || (whole[0] > others.len() && others.last()?.span.end + 2 < table.len());
    let has_decimals = |row: &&Row| row.cells().any(|cell| cell.contains(['.', ',']));
    ((may_be_header || may_be_count) && others.len() > 1 && others.iter().all(has_decimals)).then(|| {
        let line = line_at(table, first.span.start).to_string();
        let message = say!(text::MAYBE_NO_POINT, line, excerpt(table[first.span.clone()].trim()));
        Notice::with_remedy(message, Remedy::SkippedLines)
    })
}

fn preview(columns: &[Column], rows: &[&Row], chosen: Option<[usize; 2]>) -> Option<TablePreview> {
    let cells = |row: &&Row| (0..columns.len()).map(|column| excerpt(row.written(column).trim())).collect();
    (!columns.is_empty()).then(|| TablePreview {
        names: columns.iter().map(|column| excerpt(column.name)).collect(),
        rows: rows.iter().take(PREVIEW_ROWS).map(cells).collect(),
        columns: chosen,
    })
}
