//! What stands above a table's data: titles, a count of the points, the header and a row of units.

use super::rows::{Row, Rows, is_number};
use super::sample::{Sample, may_be_header, names_in};
use crate::formats::reading::columns::{named_pairs, words_of};
use crate::formats::reading::notice::line_at;
use crate::formats::reading::{Notice, ReadFailure, Remedy, text};
use crate::formats::{Problem, excerpt};
use crate::words::say;

const UNITS: [&str; 29] = [
    "m", "km", "cm", "mm", "um", "µm", "ft", "in", "mi", "px", "deg", "dd", "metre", "metres", "meter",
    "meters", "feet", "foot", "inch", "inches", "pixel", "pixels", "degree", "degrees", "decimal", "derece",
    "grad", "unit", "units",
];

/// The top of a table.
pub(super) struct Top<'a> {
    /// A name for each column, or none at all.
    pub names: Vec<&'a str>,
    pub header: Option<&'a Row>,
    /// The sampled rows below the top, without comments.
    pub data: Vec<&'a Row>,
    /// Whether this is a `.node` file of the program Triangle, whose columns are a number, x and y.
    pub is_node_file: bool,
    /// Whether the header may be one name short, though the data also fit it as it stands.
    pub may_be_short: bool,
    pub notices: Vec<Notice>,
}

impl<'a> Top<'a> {
    pub fn of(table: &str, sample: &'a Sample) -> Result<Self, ReadFailure> {
        let mut top = Self {
            names: Vec::new(),
            header: None,
            data: sample.rows.iter().filter(|row| !row.is_comment).collect(),
            is_node_file: false,
            may_be_short: false,
            notices: Vec::new(),
        };
        top.take_counts(table, sample.separator)?;
        top.take_header(table, sample);
        top.take_units(table);
        Ok(top)
    }

    /// Triangle, Qhull and programming contests start a file with the number of its points.
    fn take_counts(&mut self, table: &str, separator: u8) -> Result<(), ReadFailure> {
        let counts = |row: &Row| row.cells().map(|cell| cell.parse().ok()).collect::<Option<Vec<usize>>>();
        // Qhull gives the dimension first, on a line of its own.
        let lone =
            self.data.iter().take_while(|row| counts(row).is_some_and(|counts| counts.len() == 1)).count();
        let place = lone.saturating_sub(1);
        let Some((&row, below)) = self.data[place..].split_first() else { return Ok(()) };
        let (Some(counts), Some(next)) = (counts(row), below.iter().find(|row| row.holds_geometry())) else {
            return Ok(());
        };
        let is_node_file = matches!(counts[..], [_, 2, extra, marks @ (0 | 1)]
            if next.width().checked_sub(3 + marks) == Some(extra) && counts_rows(below, 0));
        if counts.len() == next.count_numbers() && !is_node_file {
            return Ok(());
        }
        let line = line_at(table, row.span.start);
        let following = count_points(Rows::new(table, row.span.end, separator))?;
        if following == counts[0] {
            self.notices.push(say!(text::COUNT_LINE, line.to_string()).into());
            self.data.drain(..=place);
            self.is_node_file = is_node_file;
        } else if counts.len() == 1 || (is_node_file && counts.len() != next.width()) {
            let cause = say!(text::WRONG_COUNT, counts[0], following);
            return Err(ReadFailure::worded(Problem::MissingCoordinate, cause).at(line, 1));
        }
        Ok(())
    }

    fn take_header(&mut self, table: &str, sample: &'a Sample) {
        let Some(header) = self.find_header(sample) else { return };
        let titles = self.data.iter().take_while(|row| row.span.start < header.span.start).count();
        self.drop_titles(table, titles);
        self.data.retain(|row| row.span.start > header.span.start);
        self.header = Some(header);
        self.names = self.names_of(header);
        self.mend_short_header();
    }

    /// Leaves out the first rows, and says so unless they only tell Excel the separator.
    pub fn drop_titles(&mut self, table: &str, count: usize) {
        let titles: Vec<&Row> =
            self.data.drain(..count).filter(|row| !row.cell(0).starts_with("sep=")).collect();
        if let Some(first) = titles.first() {
            let line = line_at(table, first.span.start).to_string();
            self.notices.push(
                say!(text::TITLES, titles.len(), line, excerpt(table[first.span.clone()].trim())).into(),
            );
        }
    }

    fn find_header(&self, sample: &'a Sample) -> Option<&'a Row> {
        let Some(first) = self.data.iter().position(|row| row.holds_geometry()) else {
            return sample.rows.iter().find(|row| may_be_header(row));
        };
        self.named_header(sample, self.data[first])
            .or_else(|| self.header_below_titles(first))
            .or_else(|| self.numbered_header(first))
            .or_else(|| self.any_header(first))
    }

    /// A row above the first point that names its coordinates, such as `id,lon,lat` or `# x y`.
    fn named_header(&self, sample: &'a Sample, first_row: &Row) -> Option<&'a Row> {
        let above = sample.rows.iter().rev().filter(|row| row.span.start < first_row.span.start);
        let fits = |row: &&Row| {
            let names = self.names_of(row);
            let pairs = named_pairs(names.iter().copied().enumerate());
            let has_numbers_under = |shift: usize| {
                pairs
                    .iter()
                    .any(|pair| pair.columns.iter().all(|&column| is_number(first_row.cell(column + shift))))
            };
            may_be_header(row)
                && (names.len() == first_row.width()
                    || (!row.is_comment && (has_numbers_under(0) || has_numbers_under(1))))
        };
        // Units such as `degrees_east` look like names, and are the header only if there is no other.
        above.filter(fits).min_by_key(|row| is_row_of_units(row, 0..row.width()))
    }

    /// A header under a title that passed for the `first` point, such as `Survey,2024,11`. The title has no numbers
    /// in the columns of x and y.
    fn header_below_titles(&self, first: usize) -> Option<&'a Row> {
        let place = self.data.iter().position(|row| may_be_header(row)).filter(|&place| place > first)?;
        let pair = named_pairs(names_in(self.data[place]).into_iter().enumerate())[0];
        let is_point = |row: &&Row| pair.columns.iter().all(|&column| is_number(row.cell(column)));
        (!self.data[..place].iter().any(is_point)).then_some(self.data[place])
    }

    /// The header `,0,1`, which pandas writes for a frame that has no names.
    fn numbered_header(&self, first: usize) -> Option<&'a Row> {
        let first_row = self.data[first];
        let numbers = (1..first_row.width()).all(|column| first_row.cell(column).parse() == Ok(column - 1));
        let has_index = self.data[first + 1..].iter().all(|row| !row.cell(0).is_empty());
        (first_row.cell(0).is_empty() && numbers && has_index).then_some(first_row)
    }

    /// The row of text above the first point, such as `a,b`, though it names no coordinates.
    fn any_header(&self, first: usize) -> Option<&'a Row> {
        let first_row = self.data[first];
        let mut rows = self.data[..first].iter().rev().copied();
        let row = rows.clone().find(|row| !is_row_of_units(row, 0..row.width())).or(rows.next())?;
        let has_enough_names = row.width() > 1 || first_row.width() == 1;
        // A row with a number where the data have one is a damaged point.
        let is_damaged = (0..row.width()).any(|k| is_number(row.cell(k)) && is_number(first_row.cell(k)));
        (has_enough_names && !is_damaged).then_some(row)
    }

    fn names_of(&self, header: &'a Row) -> Vec<&'a str> {
        let mut names = names_in(header);
        let points: Vec<&Row> = self.data.iter().copied().filter(|row| row.holds_geometry()).collect();
        let width = points.first().map_or(0, |row| row.width());
        // In `# x y` the sign is no name, unless a column of row numbers stands under it.
        let is_a_name = width == names.len() && (header.separator != b' ' || counts_rows(&points, 0));
        if header.is_comment && names.first() == Some(&"") && !is_a_name {
            names.remove(0);
        }
        names
    }

    /// R's `write.table` starts each row with its name, and gives that column no header.
    fn mend_short_header(&mut self) {
        let width = self.names.len() + 1;
        let is_one_wider = |row: &&Row| row.width() == width && !row.cell(width - 1).is_empty();
        if self.data.is_empty() || !self.data.iter().all(is_one_wider) {
            return;
        }
        let first = self.data[0];
        let pair = named_pairs(self.names.iter().copied().enumerate()).first().map(|pair| pair.columns);
        let fits =
            |shift: usize| pair.is_none_or(|pair| pair.iter().all(|&k| is_number(first.cell(k + shift))));
        if !fits(1) {
            return;
        }
        let is_text = |column: usize| !is_number(first.cell(column));
        if !fits(0) || (is_text(0) && !is_text(width - 1)) || counts_rows(&self.data, 0) {
            self.names.insert(0, "");
            self.notices.push(Notice::with_remedy(say!(text::SHORT_HEADER), Remedy::Columns));
        } else {
            let may_be_row_name = |row: &&Row| row.cell(0).parse::<u32>().is_ok();
            self.may_be_short = pair.is_some() && is_text(width - 1) && self.data.iter().all(may_be_row_name);
        }
    }

    fn take_units(&mut self, table: &str) {
        let (Some(_), [row, next, ..]) = (self.header, &self.data[..]) else { return };
        let pair =
            named_pairs(self.names.iter().copied().enumerate()).first().map(|pair| pair.columns.to_vec());
        let columns =
            pair.unwrap_or_else(|| (0..next.width()).filter(|&k| is_number(next.cell(k))).collect());
        if is_row_of_units(row, columns.into_iter()) {
            let line = line_at(table, row.span.start).to_string();
            self.notices.push(say!(text::UNITS, line).into());
            self.data.remove(0);
        }
    }
}

fn is_row_of_units(row: &Row, columns: impl Iterator<Item = usize>) -> bool {
    let is_unit = |cell: &str| {
        let is_named = words_of(cell).first().is_some_and(|word| UNITS.contains(&&**word));
        !cell.contains(|c: char| c.is_ascii_digit())
            && (is_named || cell == "-" || cell.starts_with(['[', '(', '°']))
    };
    let cells: Vec<&str> = columns.map(|column| row.written(column).trim()).collect();
    !row.holds_geometry() && cells.iter().filter(|cell| is_unit(cell)).count() >= 2
}

/// Whether a column runs 0, 1, 2 or 1, 2, 3.
pub(super) fn counts_rows(rows: &[&Row], column: usize) -> bool {
    let runs_from =
        |first: usize| (first..).zip(rows).all(|(number, row)| row.cell(column).parse() == Ok(number));
    rows.len() > 1 && (runs_from(0) || runs_from(1))
}

fn count_points(mut rows: Rows) -> Result<usize, ReadFailure> {
    let mut row = Row::default();
    let mut count = 0;
    while rows.read(&mut row)? {
        count += usize::from(row.holds_geometry());
    }
    Ok(count)
}
