//! Reading, in two stages. A format's reader gives a [`Dataset`] of plain features. [`Dataset::fit`] then makes
//! of them what a tool takes. Each stage leaves a [`Notice`] of whatever it guessed or left out.

mod attributes;
mod columns;
mod dataset;
mod fit;
#[cfg(any(feature = "cli", feature = "worker"))]
mod import;
mod json;
#[cfg_attr(
    not(any(feature = "cli", feature = "worker")),
    allow(dead_code, reason = "only these import files")
)]
pub(super) mod media;
mod notice;
mod recognise;
mod svg;
mod table;
mod text;
mod wkt;

pub use attributes::Attribute;
pub use dataset::{Dataset, Feature, FeaturePart, PartKind};
pub use fit::Fitted;
#[cfg(any(feature = "cli", feature = "worker"))]
pub(crate) use import::import;
pub(crate) use notice::Remedy;
pub use notice::{Notice, ReadFailure};

use super::{Input, MAX_FILE_BYTES, Problem, ReadError, ReadOptions, ReadWarning, Wanted, excerpt};
use crate::words::say;
use dataset::Source;

/// The most cells in a table's row, or keys in a JSON object. It is as many columns as Excel has.
const MAX_COLUMNS: usize = 16_384;
/// How many rows of a table, or records of JSON, a preview shows.
const PREVIEW_ROWS: usize = 5;

impl Dataset {
    /// Reads JSON, GeoJSON, WKT, SVG, or a table such as CSV.
    ///
    /// ```
    /// use tessellab::formats::{Attribute, Dataset, ReadOptions, Wanted};
    ///
    /// let options = ReadOptions::default();
    /// let wells = Dataset::read(b"WKT,owner\nPOINT Z (1 2 30),Mill\n", &options).unwrap();
    /// let well = wells.features().next().unwrap();
    /// assert_eq!(well.parts().next().unwrap().heights(), [30.0]);
    /// assert_eq!(well.attributes().next(), Some(("owner", Attribute::Text("Mill"))));
    /// assert_eq!(wells.fit(Wanted::Points, &options).unwrap().input.labels[..], ["Mill"]);
    /// ```
    pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Self, ReadFailure> {
        let mut dataset = Self::default();
        dataset.fill(bytes, options)?;
        Ok(dataset)
    }

    fn fill(&mut self, bytes: &[u8], options: &ReadOptions) -> Result<(), ReadFailure> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Problem::FileTooLarge.into());
        }
        recognise::refuse_binary(bytes)?;
        self.preview.has_text = true;
        let label = options.encoding.as_deref().unwrap_or("utf-8");
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| say!(text::UNKNOWN_ENCODING, excerpt(label)))?;
        let (decoded, ..) = encoding.decode(bytes);
        let content = without_fence(&decoded);
        self.source = recognise::source_of(content)?;
        match self.source {
            Source::Table => table::read(content, options, self),
            Source::Json => json::read(content, options, self),
            Source::Wkt => wkt::read(content, self),
            Source::Svg => svg::read(content, self),
        }?;
        if options.columns.is_some() && self.preview.table.is_none() {
            self.note(say!(text::NO_COLUMNS));
        }
        if options.skipped_lines > 0 && self.source != Source::Table {
            self.note(say!(text::NO_LINES));
        }
        if !options.shapes.is_empty() && self.source != Source::Svg {
            self.note(say!(text::NO_DRAWING));
        }
        Ok(())
    }
}

/// Text copied from a chat or a README comes in a fence. Its first line stays, empty, for the line numbers.
fn without_fence(content: &str) -> &str {
    let fenced = content.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    fenced.map_or(content, |inner| inner.trim_start_matches(char::is_alphanumeric))
}

/// Reads points or a polygon from JSON, GeoJSON, WKT, SVG, or a table such as CSV.
///
/// The text is UTF-8, or UTF-16 with a byte-order mark. [`Dataset::read`] takes other encodings, keeps heights
/// and attributes, and reports guesses that no [`ReadWarning`] can name.
///
/// ```
/// let (input, _) = tessellab::formats::read(b"name;y;x\nwell;1,5;2\n").unwrap();
/// assert_eq!(input.points[..], [tessellab::geometry::Point::new(2.0, 1.5)]);
/// ```
pub fn read(bytes: &[u8]) -> Result<(Input, Vec<ReadWarning>), ReadError> {
    read_columns(bytes, None)
}

/// The same, given a table's columns of x and y, from 0.
pub fn read_columns(
    bytes: &[u8],
    columns: Option<[usize; 2]>,
) -> Result<(Input, Vec<ReadWarning>), ReadError> {
    let options = ReadOptions { columns, ..ReadOptions::default() };
    let fitted = Dataset::read(bytes, &options)?.fit(Wanted::Anything, &options)?;
    Ok((fitted.input, fitted.notices.into_iter().filter_map(Notice::into_warning).collect()))
}
