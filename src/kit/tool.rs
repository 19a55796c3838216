use super::{Action, Change, Error, Progress, Run, Setting, State};
use crate::formats::Format;
use crate::noise::Texture;
use crate::noise::raster::Raster;
use crate::words::Text;

/// What geometry a tool works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// None.
    Nothing,
    /// Points, which are seeded unless a preset or the user gives them.
    Points,
    /// Points, and triangles between them.
    Mesh,
    /// A polygon.
    Polygon,
    /// A polygon, if the user wants one.
    OptionalPolygon,
}

/// What the player moves through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timeline {
    /// Steps, opening on the first.
    FromStart,
    /// Steps, opening on the last.
    FromEnd,
}

/// Runs a tool's algorithm.
type Runner = fn(&State, Progress) -> Result<Box<dyn Run>, Error>;

/// What the GPU draws behind a scene.
#[derive(Clone, Debug, PartialEq)]
pub enum Backdrop {
    /// Cellular noise.
    Texture(Box<Texture>),
    /// A diagram in pixels, and whether its wrong pixels are marked.
    Raster(Raster, bool),
}

/// Everything that the page and the command line know about a tool.
pub struct Tool {
    /// Its name in links and on the command line.
    pub id: &'static str,
    /// Its title.
    pub title: Text,
    /// One sentence for its card and for `--help`.
    pub summary: Text,
    /// Its code panel, with a line for each value of [`Narration::line`](super::Narration::line).
    pub code: Text,
    /// Whether `public/listings/` has it in JavaScript and Python.
    pub listings: bool,
    /// Whether the labs belong with it.
    pub labs: bool,
    /// The settings that the front page draws its card from, as in a link. A tool that the page cannot run
    /// has pictures in `public/cards/` instead.
    pub showcase: &'static str,
    /// Its geometry.
    pub takes: Takes,
    /// Its settings, in the order of the panel.
    pub settings: &'static [Setting],
    /// What the player moves through.
    pub timeline: Timeline,
    /// Whether a run of a single step is played by the setting `time`, which counts seconds.
    pub clock: bool,
    /// Whether it offers other seeds as thumbnails.
    pub browse: bool,
    /// Whether it draws on the GPU.
    pub gpu: bool,
    /// The files that it saves, the usual one first, each with a line on what it is for.
    pub exports: &'static [(Format, Text)],
    /// Roughly how much work a run is, in points triangulated.
    pub cost: fn(&State) -> f64,
    /// Runs the algorithm. A wasm module has none for a tool that another module runs.
    pub run: Option<Runner>,
    /// What an action on the picture does, if anything.
    pub act: fn(&State, &Action) -> Option<Change>,
}

impl Tool {
    /// The setting of this name.
    pub fn setting(&self, name: &str) -> Option<&'static Setting> {
        self.settings.iter().find(|setting| setting.name == name)
    }
}

impl PartialEq for Tool {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl std::fmt::Debug for Tool {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.id)
    }
}
