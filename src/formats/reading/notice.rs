//! What a reader says: notices about a file that it read, and the reason for refusing one.

use std::fmt;

use crate::formats::error::at_place;
use crate::formats::{Problem, ReadError, ReadWarning};
use crate::geometry::MAX_POINTS;
use crate::geometry::constrained::TooManyCrossings;
use crate::words::{Message, say};

use super::text;

/// The option with which a user can overrule a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    Columns,
    WktColumn,
    SkippedLines,
    Shapes,
}

/// Something that was guessed or left out.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    message: Message,
    remedy: Option<Remedy>,
    /// The nearest that [`read`](super::read) can say.
    warning: Option<ReadWarning>,
}

impl Notice {
    /// What was guessed or left out, in words.
    pub fn message(&self) -> &Message {
        &self.message
    }

    #[cfg(feature = "cli")]
    pub(crate) fn remedy(&self) -> Option<Remedy> {
        self.remedy
    }

    pub(super) fn with_remedy(notice: impl Into<Self>, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..notice.into() }
    }

    pub(super) fn with_warning(message: Message, warning: ReadWarning) -> Self {
        Self { warning: Some(warning), ..message.into() }
    }

    pub(super) fn into_warning(self) -> Option<ReadWarning> {
        self.warning
    }
}

impl From<Message> for Notice {
    fn from(message: Message) -> Self {
        Self { message, remedy: None, warning: None }
    }
}

impl From<ReadWarning> for Notice {
    fn from(warning: ReadWarning) -> Self {
        Self::with_warning(warning.clone().into(), warning)
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

/// Why a file was refused, and where in it.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadFailure {
    cause: Box<Message>,
    /// The nearest that [`read`](super::read) can say.
    problem: Option<Problem>,
    place: Option<(usize, usize)>,
}

impl ReadFailure {
    /// The place and the cause, in words.
    pub fn message(&self) -> Message {
        at_place(self.place, (*self.cause).clone())
    }

    /// The columns of numbers among which x and y must be chosen, if that is what failed.
    #[cfg(any(feature = "cli", feature = "worker"))]
    pub(super) fn columns_in_doubt(&self) -> Vec<usize> {
        match &self.problem {
            Some(Problem::WhichColumns(columns)) => columns.iter().map(|column| column.0).collect(),
            _ => Vec::new(),
        }
    }

    /// The line and the column, from 1. In a table a column is a cell, and elsewhere a character.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place
    }

    /// Whether choosing the columns would let the file be read.
    pub fn asks_for_columns(&self) -> bool {
        matches!(self.problem, Some(Problem::WhichColumns(_)))
    }

    /// A problem, in words that fit this file better than its own.
    pub(super) fn worded(problem: Problem, cause: Message) -> Self {
        Self { problem: Some(problem), ..cause.into() }
    }

    pub(super) fn at(self, line: usize, column: usize) -> Self {
        Self { place: Some((line, column)), ..self }
    }

    /// The same failure at a byte of the file's text, unless it has a place already.
    pub(super) fn at_offset(self, content: &str, offset: usize) -> Self {
        if self.place.is_some() {
            return self;
        }
        let line_start = content[..offset].rfind(['\n', '\r']).map_or(0, |end| end + 1);
        self.at(line_at(content, offset), content[line_start..offset].chars().count() + 1)
    }
}

/// The line, from 1, that a byte is on. Lines may end in LF, CRLF or CR.
pub(super) fn line_at(content: &str, offset: usize) -> usize {
    (0..offset).filter(|&at| ends_line(content.as_bytes(), at)).count() + 1
}

pub(super) fn ends_line(bytes: &[u8], at: usize) -> bool {
    bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
}

impl From<Message> for ReadFailure {
    fn from(cause: Message) -> Self {
        Self { cause: Box::new(cause), problem: None, place: None }
    }
}

impl From<Problem> for ReadFailure {
    fn from(problem: Problem) -> Self {
        Self::worded(problem.clone(), problem.message())
    }
}

impl From<TooManyCrossings> for ReadFailure {
    fn from(_: TooManyCrossings) -> Self {
        Self::worded(Problem::TooManyPoints, say!(text::TOO_MANY_CROSSINGS, MAX_POINTS))
    }
}

impl From<ReadFailure> for ReadError {
    fn from(failure: ReadFailure) -> Self {
        let in_words = || Problem::Malformed("input", failure.cause.to_string().trim_end_matches('.').into());
        Self { problem: failure.problem.clone().unwrap_or_else(in_words), place: failure.place }
    }
}

impl fmt::Display for ReadFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for ReadFailure {}
