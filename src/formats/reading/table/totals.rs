//! Rows that add up or average the others. A place may be called Total, and a point may be the sum of the
//! others, but hardly both.

use super::layout::Layout;
use super::rows::Row;
use crate::geometry::{Bounds, Point};

const SUM_WORDS: [&str; 13] = [
    "total",
    "totals",
    "subtotal",
    "sum",
    "sums",
    "toplam",
    "toplamlar",
    "summe",
    "zwischensumme",
    "gesamtsumme",
    "gesamt",
    "ergebnis",
    "gesamtergebnis",
];
const MEAN_WORDS: [&str; 5] = ["mean", "average", "avg", "ortalama", "mittelwert"];
/// No heading of a total is longer than this, in bytes.
const MAX_HEADING: usize = 60;
/// A sheet shows its numbers rounded, so a sum may be off by this part of itself, and a mean by this part of the
/// points' spread.
const TOLERANCE: f64 = 0.01;

/// A row that may be a total.
pub(super) struct Suspect {
    pub position: usize,
    /// Where the row starts in the text.
    pub offset: usize,
    pub heading: Heading,
}

/// What a row that may be a total is called.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Sum,
    Mean,
    /// It only lacks the other cells that the row above has.
    None,
}

/// The heading, if one of a row's cells speaks of a total.
pub(super) fn heading_of(row: &Row) -> Option<Heading> {
    let may_be_heading = |cell: &&str| cell.len() <= MAX_HEADING && cell.starts_with(char::is_alphabetic);
    let mut words =
        row.cells().filter(may_be_heading).flat_map(|cell| cell.split(|c: char| !c.is_alphabetic()));
    words.find_map(|word| {
        let is_among = |known: &[&str]| known.iter().any(|known| known.eq_ignore_ascii_case(word));
        is_among(&SUM_WORDS).then_some(Heading::Sum).or(is_among(&MEAN_WORDS).then_some(Heading::Mean))
    })
}

pub(super) fn has_only_coordinates(row: &Row, layout: &Layout) -> bool {
    row.cells().enumerate().all(|(column, cell)| cell.is_empty() || layout.columns.contains(&column))
}

/// The suspects that are the sum of the rows since the last total, of all the rows above, or, at the top of the
/// table, of all those below; and those at the foot of the table that are the mean of all above.
pub(super) fn confirmed<'a>(suspects: &'a [Suspect], points: &[Point]) -> Vec<&'a Suspect> {
    let spread = Bounds::around(points.iter().copied()).map_or(0.0, Bounds::extent);
    let mut totals = Vec::new();
    let mut suspects = suspects.iter().peekable();
    let mut all = Sum::default();
    let mut group = Sum::default();
    for (position, &point) in points.iter().enumerate() {
        let suspect = suspects.next_if(|suspect| suspect.position == position);
        let is_at_foot = position + 1 + suspects.len() == points.len();
        let is_total = |suspect: &&Suspect| {
            let below = || points[1..].iter().fold(Sum::default(), |sum, &point| sum.with(point));
            match suspect.heading {
                Heading::Sum if position == 0 => below().equals(point),
                Heading::Sum => all.equals(point) || group.equals(point),
                Heading::Mean => is_at_foot && all.has_mean(point, spread),
                Heading::None => position + 1 == points.len() && all.equals(point),
            }
        };
        if let Some(total) = suspect.filter(is_total) {
            totals.push(total);
            group = Sum::default();
        } else {
            all = all.with(point);
            group = group.with(point);
        }
    }
    totals
}

#[derive(Clone, Copy, Default)]
struct Sum {
    total: Point,
    count: usize,
}

impl Sum {
    fn with(self, point: Point) -> Self {
        Self { total: self.total + point, count: self.count + 1 }
    }

    fn equals(self, point: Point) -> bool {
        self.count > 1 && self.total.distance(point) <= TOLERANCE * point.length()
    }

    fn has_mean(self, point: Point, spread: f64) -> bool {
        self.count > 1 && (self.total * (self.count as f64).recip()).distance(point) <= TOLERANCE * spread
    }
}
