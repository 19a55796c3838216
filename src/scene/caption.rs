//! The legend and the sentence under an exported picture.

use super::{PathCommand, Role, Style, Surface, Swatch, Theme};
use crate::geometry::Point;

// All in pixels.
const MARGIN: f64 = 16.0;
const SENTENCE_SIZE: f64 = 16.0;
const SENTENCE_LINE: f64 = 23.0;
const NAME_SIZE: f64 = 12.0;
const LEGEND_ROW: f64 = 46.0;
/// The font is not known, so a character is taken to be this part of its size wide, which suits the widest.
const CHARACTER_WIDTH: f64 = 0.64;

/// A caption that has been broken into lines. Each is centred, as a surface's text is.
pub(crate) struct Caption {
    legend: Vec<Vec<(Swatch, String)>>,
    sentence: Vec<String>,
}

fn width_of(text: &str, size: f64) -> f64 {
    (text.chars().count() + 1) as f64 * CHARACTER_WIDTH * size
}

fn entry_width((_, name): &(Swatch, String)) -> f64 {
    width_of(name, NAME_SIZE) + MARGIN
}

/// Fills each line with as many items as fit.
fn lines<T>(items: impl IntoIterator<Item = T>, room: f64, width: impl Fn(&T) -> f64) -> Vec<Vec<T>> {
    let mut lines: Vec<Vec<T>> = Vec::new();
    for item in items {
        match lines.last_mut().filter(|line| line.iter().chain([&item]).map(&width).sum::<f64>() <= room) {
            Some(line) => line.push(item),
            None => lines.push(vec![item]),
        }
    }
    lines
}

impl Caption {
    pub fn new(legend: Vec<(Swatch, String)>, sentence: &str, width: f64) -> Self {
        let room = width - 2.0 * MARGIN;
        let words = lines(sentence.split(' '), room, |word| width_of(word, SENTENCE_SIZE));
        Self {
            legend: lines(legend, room, entry_width),
            sentence: words.iter().map(|line| line.join(" ")).collect(),
        }
    }

    pub fn height(&self) -> f64 {
        self.legend.len() as f64 * LEGEND_ROW + self.sentence.len() as f64 * SENTENCE_LINE + 2.0 * MARGIN
    }

    /// The same, with empty lines to make it this high.
    #[cfg(any(feature = "cli", feature = "worker"))]
    pub fn padded_to(mut self, height: f64) -> Self {
        while self.height() < height {
            self.sentence.push(String::new());
        }
        self
    }

    /// Paints under a picture of some size, over whatever has spilled from it.
    pub fn paint(&self, picture: Point, theme: Theme, surface: &mut dyn Surface) {
        let ground = Role::Ground.colour(theme);
        let ink = Role::Ink.colour(theme);
        let bottom = picture.y + self.height();
        let corners = [[picture.x, picture.y], [picture.x, bottom], [0.0, bottom]];
        let mut band = vec![PathCommand::Move(Point::new(0.0, picture.y))];
        band.extend(corners.map(|corner| PathCommand::Line(corner.into())));
        surface.path(&band, &Style::fill(Role::Ground, 1.0).pen(theme));

        let mut top = picture.y + MARGIN / 2.0;
        for row in &self.legend {
            let mut left = (picture.x - row.iter().map(entry_width).sum::<f64>()) / 2.0;
            for entry in row {
                let middle = left + entry_width(entry) / 2.0;
                let (path, pen) = entry.0.sample(Point::new(middle, top + 10.0), theme);
                surface.path(&path, &pen);
                surface.text(&entry.1, Point::new(middle, top + 29.0), NAME_SIZE, ink, ground);
                left += entry_width(entry);
            }
            top += LEGEND_ROW;
        }
        for line in &self.sentence {
            surface.text(line, Point::new(picture.x / 2.0, top + MARGIN), SENTENCE_SIZE, ink, ground);
            top += SENTENCE_LINE;
        }
    }
}
