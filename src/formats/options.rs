//! What a user may say about how a file is to be read, and what the page shows so that they can say it.

use serde::{Deserialize, Serialize};

use crate::words::Message;

/// Choices that overrule the reader's own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReadOptions {
    /// A table's columns of x and y, from 0. The same column twice is a column of well-known text (WKT).
    pub columns: Option<[usize; 2]>,
    /// The WHATWG label of the text's encoding, such as `windows-1254`. A byte-order mark overrules it.
    pub encoding: Option<String>,
    /// How many lines at the top of a table are passed over.
    pub skipped_lines: usize,
    /// Shapes of a drawing, from 0, and what each is to be.
    pub shapes: Vec<(usize, ShapeRole)>,
}

/// What a shape of a drawing does to the polygon that is made of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ShapeRole {
    /// It adds its area.
    Filled,
    /// It takes its area away.
    Hole,
    /// It does nothing.
    Ignored,
}

impl ShapeRole {
    /// Every role.
    pub const ALL: &[Self] = &[Self::Filled, Self::Hole, Self::Ignored];

    /// Its name on the command line and in stylesheets.
    pub fn name(self) -> &'static str {
        match self {
            Self::Filled => "filled",
            Self::Hole => "hole",
            Self::Ignored => "ignored",
        }
    }
}

/// What a tool needs from a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Wanted {
    /// A polygon if the file has one, and otherwise its points.
    Anything,
    /// Points.
    Points,
    /// Points, and the lines beside them as edges that a triangulation must have.
    PointsAndBreakLines,
    /// A polygon.
    Polygon,
    /// A polygon to walk on. In a drawing, the shapes that stand on it are obstacles.
    Floor,
    /// Points with edges between them if the file has both, and otherwise a polygon.
    PolygonOrBreakLines,
    /// A polygon if the file has one, and otherwise points. To tell which, each ring ends on its first point again.
    PointsOrClosedRings,
    /// Points, whose other columns a tool gives back.
    PointsWithColumns,
    /// Points with heights and any break lines, or else a heightmap.
    Heights,
    /// A polygon to plant, with any heights, or else an island.
    Ground,
    /// A dungeon.
    Level,
    /// A PNG or a JPEG.
    Photo,
    /// A closed mesh.
    Solid,
}

/// How a file was read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Preview {
    /// The format, what it held and which columns were used. It is missing if the file was refused.
    pub summary: Option<Message>,
    pub table: Option<TablePreview>,
    pub shapes: Vec<ShapePreview>,
    /// Whether the file is text whose encoding matters.
    pub has_text: bool,
    /// Whether it is a table of lines, some of which can be skipped.
    pub has_lines: bool,
}

/// The first rows of a table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TablePreview {
    /// Each column's name, which is empty if it has none.
    pub names: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// The columns of x and y, unless the user has yet to choose them.
    pub columns: Option<[usize; 2]>,
}

/// One shape of a drawing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ShapePreview {
    /// Its place among the drawing's shapes, from 0.
    pub index: usize,
    /// Its `id`, which is empty if it has none.
    pub name: String,
    pub role: ShapeRole,
    /// Its outline as SVG path data, in a picture of the whole drawing that is 100 units square.
    pub path: String,
}
