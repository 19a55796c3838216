//! What the painter needs of a canvas or an SVG file.

use super::{Colour, Haze};
use crate::decimal;
use crate::geometry::Point;

/// The fonts of every label.
pub const FONT: &str = "system-ui, -apple-system, 'Segoe UI', Roboto, 'Noto Sans', 'DejaVu Sans', sans-serif";

/// A colour with an opacity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    /// The colour.
    pub colour: Colour,
    /// From 0, transparent, to 1, opaque.
    pub opacity: f64,
}

/// What a path is filled and stroked with. Joins and ends are round; fills follow the non-zero rule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    /// The fill.
    pub fill: Option<Ink>,
    /// The line.
    pub stroke: Option<Ink>,
    /// The line's width.
    pub width: f64,
    /// Whether the line is dashed.
    pub dashed: bool,
}

impl Pen {
    /// The length of a dash and of the gap after it.
    pub fn dashes(&self) -> [f64; 2] {
        [3.0 + 1.5 * self.width, 3.0 + 2.0 * self.width]
    }
}

/// One move of the pen, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PathCommand {
    /// Lifts the pen to a point.
    Move(Point),
    /// Draws to a point.
    Line(Point),
    /// Draws back to where the pen was last put down.
    Close,
    /// A whole circle, by its centre and radius.
    Circle(Point, f64),
}

/// The commands as the `d` attribute of an SVG path.
pub fn path_data(commands: &[PathCommand]) -> String {
    let pair = |x: f64, y: f64| format!("{} {}", decimal::fixed(x, 2), decimal::fixed(y, 2));
    let written = |&command: &PathCommand| match command {
        PathCommand::Move(Point { x, y }) => format!("M{}", pair(x, y)),
        PathCommand::Line(Point { x, y }) => format!("L{}", pair(x, y)),
        PathCommand::Close => "Z".to_owned(),
        PathCommand::Circle(Point { x, y }, radius) => {
            // SVG draws a circle as two arcs. They span exactly twice the rounded radius, or a renderer
            // would bend them to fit.
            let r = (radius * 100.0).round() / 100.0;
            let left = pair(x - r, y);
            let [r, across] = [r, 2.0 * r].map(decimal::plain);
            format!("M{left}a{r} {r} 0 0 1 {across} 0a{r} {r} 0 0 1 -{across} 0Z")
        }
    };
    commands.iter().map(written).collect()
}

/// Something to draw on.
pub trait Surface {
    /// Draws a path.
    fn path(&mut self, commands: &[PathCommand], pen: &Pen);

    /// Writes text centred on a point, with a halo that keeps it legible over lines.
    fn text(&mut self, text: &str, centre: Point, size: f64, colour: Colour, halo: Colour);

    /// Shows a very large batch as a [`Haze`] that `draw` fills in, and says whether it did. A surface
    /// without pixels returns `false`, and is then given the batch as a path.
    fn haze(&mut self, _ink: Ink, _draw: &dyn Fn(&mut Haze)) -> bool {
        false
    }
}
