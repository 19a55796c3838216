use serde::{Deserialize, Serialize};

use super::Format;

/// Any kind of file that can be written. [`Format`] is public and can take no new variant, so new kinds go here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FileKind {
    Plain(Format),
    /// A texture's view as it is on screen, as a PNG.
    Preview,
    /// A CSV with a row for each cell, where the plain one has a row for each point.
    CellTable,
    /// An animation of the steps from one to another, or to the last if the run is shorter.
    Gif([usize; 2]),
    /// Heights as 16-bit little-endian numbers.
    R16,
    /// A solid for printing.
    Stl,
    /// An SVG of the result alone, in the input's coordinates.
    Outlines,
}

impl From<Format> for FileKind {
    fn from(format: Format) -> Self {
        Self::Plain(format)
    }
}

#[allow(dead_code, reason = "each edge needs only some of these")]
impl FileKind {
    /// An animation of all the steps.
    pub const GIF: Self = Self::Gif([0, usize::MAX]);

    /// The format that its bytes are in, or else the nearest: for a GIF it is that of a frame.
    pub fn format(self) -> Format {
        match self {
            Self::Plain(format) => format,
            Self::Preview | Self::Gif(_) => Format::Png,
            Self::CellTable => Format::Csv,
            Self::R16 => Format::Heightmap,
            Self::Stl => Format::Obj,
            Self::Outlines => Format::Svg,
        }
    }

    pub fn media_type(self) -> &'static str {
        if matches!(self, Self::R16 | Self::Stl) {
            "application/octet-stream"
        } else {
            self.format().media_type()
        }
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain(format) => format.name(),
            Self::Preview => "preview",
            Self::Gif(_) => "gif",
            Self::R16 => "r16",
            Self::Stl => "stl",
            Self::Outlines => "outlines",
            Self::CellTable => Format::Csv.name(),
        }
    }
}
