//! Greedy label placement: each label takes the first free one of eight positions round its point.

use super::{Camera, Label};
use crate::geometry::{Bounds, Point};

/// The positions in the order that they are tried, as eighths of a turn from the label's preferred direction.
const TURNS: [f64; 8] = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0];
/// Half the width of a typical character, as a fraction of the font's size.
const HALF_CHARACTER_WIDTH: f64 = 0.31;
/// Half the height of a line of text, as a fraction of the font's size.
const HALF_LINE_HEIGHT: f64 = 0.46;

/// Places labels so that they cover neither marks nor each other.
pub(super) struct LabelPlacer {
    screen: Bounds,
    /// The boxes that text must keep off.
    taken: Vec<Bounds>,
    /// The labels placed so far, without their gaps. A highlighted point asks for its label a second time
    /// with a wider gap, and should get it only once.
    written: Vec<Label>,
}

impl LabelPlacer {
    pub fn new(camera: &Camera) -> Self {
        Self {
            screen: Bounds::of_segment(Point::default(), camera.size),
            taken: Vec::new(),
            written: Vec::new(),
        }
    }

    /// Keeps text off the square round a mark.
    pub fn reserve(&mut self, centre: Point, radius: f64) {
        self.taken.push(Bounds::of_segment(centre, centre).grown(radius));
    }

    /// Takes the free position that is nearest to the label's preferred direction, and returns its centre.
    pub fn place(&mut self, label: &Label, size: f64, camera: &Camera) -> Option<Point> {
        let anchor = camera.to_screen(label.at);
        if !self.screen.contains(anchor) {
            return None;
        }
        let without_gap = Label { gap: 0.0, ..label.clone() };
        if self.written.contains(&without_gap) {
            return None;
        }
        let half = half_size(&label.text, size);
        // The angle changes sign because y points down on the screen.
        let preferred = -label.towards.angle();
        let mut candidates = TURNS.iter().map(|turn| {
            let direction = Point::from_angle(preferred + turn * std::f64::consts::FRAC_PI_4);
            let to_edge = (half.x / direction.x.abs()).min(half.y / direction.y.abs());
            let centre = anchor + direction * (label.gap + to_edge);
            Bounds { min: centre - half, max: centre + half }
        });
        let chosen = candidates.find(|&candidate| self.is_free(candidate))?;
        self.taken.push(chosen);
        self.written.push(without_gap);
        Some(chosen.centre())
    }

    fn is_free(&self, candidate: Bounds) -> bool {
        self.screen.contains(candidate.min)
            && self.screen.contains(candidate.max)
            && !self.taken.iter().any(|taken| taken.meets(candidate))
    }
}

/// Half the width and height of some text. It is estimated and not measured, so that a canvas and an SVG
/// file get the same layout.
fn half_size(text: &str, size: f64) -> Point {
    Point::new(HALF_CHARACTER_WIDTH * size * text.chars().count() as f64 + 1.0, HALF_LINE_HEIGHT * size)
}
