//! What can be wrong with a link, a file or a setting. `tools/link/errors.rs` puts it in words.

use super::Setting;
use crate::formats::ReadError;
use crate::words::Message;

/// Why a tool cannot do what was asked.
#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// No tool has this id.
    UnknownTool(String),
    /// The tool has no setting of this name.
    UnknownSetting(String),
    /// The setting does not take this value.
    BadValue(&'static Setting, String),
    /// A key that all links share, its bad value, and the values that it takes.
    BadKey(&'static str, String, &'static str),
    /// The link's point with this number, from 1, is not a pair of coordinates.
    BadPoint(usize, String),
    /// The link is of this later version.
    NewerVersion(u32),
    /// The link stands for geometry that was too large to be written in it.
    GeometryLeftOut,
    /// A file could not be read.
    Read(ReadError),
    /// The tool refuses this input, for the reason given.
    Refused(Message),
}
