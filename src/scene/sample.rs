//! The small picture beside each name in a legend.

use super::{Ink, Marker, PathCommand, Pen, Swatch, Theme};
use crate::geometry::Point;

/// A faint wash that reads over a whole picture would vanish in a sample, so there it is this much stronger.
const SAMPLE_STRENGTH: f64 = 1.6;

impl Swatch {
    /// Its path and its pen, in a square of 20 pixels round a centre.
    pub(crate) fn sample(self, centre: Point, theme: Theme) -> (Vec<PathCommand>, Pen) {
        let start = |x, y| PathCommand::Move(centre + Point::new(x, y));
        let line = |x, y| PathCommand::Line(centre + Point::new(x, y));
        let mut path = Vec::new();
        match self {
            Self::Mark(marker, _) => {
                marker.trace(centre, if marker == Marker::Tree { 7.0 } else { 5.5 }, &mut path)
            }
            Self::Line(_) => path.extend([start(-8.0, 4.0), line(8.0, -4.0)]),
            Self::Area(_) => path.extend([
                start(-7.0, 6.0),
                line(7.0, 6.0),
                line(7.0, -6.0),
                line(-7.0, -6.0),
                PathCommand::Close,
            ]),
            Self::Circle(_) => path.push(PathCommand::Circle(centre, 7.5)),
        }
        let (Self::Mark(_, style) | Self::Line(style) | Self::Area(style) | Self::Circle(style)) = self;
        let pen = style.pen(theme);
        let strong = |ink: Ink| Ink { opacity: (ink.opacity * SAMPLE_STRENGTH).min(1.0), ..ink };
        let width = if pen.width > 0.0 { pen.width.clamp(1.0, 3.0) } else { 0.0 };
        (path, Pen { fill: pen.fill.map(strong), stroke: pen.stroke.map(strong), width, ..pen })
    }
}
