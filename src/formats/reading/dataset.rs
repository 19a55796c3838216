//! Plain features: what a file holds, whatever its format and whichever tool it is for.

use std::ops::Range;

use super::attributes::{Attribute, Attributes};
use super::svg::Drawing;
use super::{Notice, ReadFailure};
use crate::formats::{Crs, Preview, Problem, SavedIsland, SavedLevel, coordinate};
use crate::geometry::{MAX_POINTS, Point};

/// A file that needs more notices than this has been misunderstood, and the first ones say how.
const MAX_NOTICES: usize = 20;

/// The features of a file, with their heights, their attributes and their reference system.
#[derive(Clone, Debug, Default)]
pub struct Dataset {
    /// Every position, part after part.
    pub(super) positions: Vec<Point>,
    /// Empty, or one for each position.
    pub(super) heights: Vec<f64>,
    /// The first height whose mark may be one of thousands.
    pub(super) doubtful_height: Option<crate::formats::ReadWarning>,
    /// Whether a table writes a half as 0,5.
    pub(super) has_decimal_commas: bool,
    /// Each part's kind, and where its positions end.
    parts: Vec<(PartKind, u32)>,
    features: Vec<FeatureEnd>,
    pub(super) attributes: Attributes,
    /// The attribute that names the points of a table, in which the reader has looked for one.
    pub(super) label_key: Option<usize>,
    pub(super) crs: Option<Crs>,
    /// Whether the format, the header or the reference system speaks of longitude and latitude.
    pub(super) claims_degrees: bool,
    pub(super) grouping: Grouping,
    pub(super) edges: Vec<[u32; 2]>,
    pub(super) triangles: Vec<[u32; 3]>,
    /// The number of features that had no geometry, and were not kept.
    pub(super) shapeless: usize,
    pub(super) source: Source,
    pub(super) drawing: Option<Drawing>,
    pub(super) origin: Option<Origin>,
    pub(super) preview: Preview,
    pub(super) notices: Vec<Notice>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Source {
    #[default]
    Table,
    Json,
    Wkt,
    Svg,
}

/// What is known of a file that is one of our own results.
#[derive(Clone, Debug)]
pub(super) enum Origin {
    /// Loose points from this tool. Joined in their order they would be a scribble.
    Points(String),
    Dungeon(SavedLevel),
    /// An island, and the outline of each of its cells.
    Island(SavedIsland, Vec<Vec<Vec<[f64; 2]>>>),
}

/// How a file of single points groups them.
#[derive(Clone, Debug, Default)]
pub(super) enum Grouping {
    #[default]
    None,
    /// In rings. Each after the first starts at one of these positions.
    Rings { starts: Vec<u32>, several_parts: bool },
    /// In blocks with empty lines between them, which may be rings or may mean nothing.
    Blocks(Vec<u32>),
}

/// Where a feature's parts and attributes end.
#[derive(Clone, Copy, Debug, Default)]
struct FeatureEnd {
    parts: u32,
    attributes: u32,
}

/// What a run of positions stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PartKind {
    /// Separate points.
    Points,
    /// A line, which is closed if it ends where it starts.
    Line,
    /// A polygon's outer ring, without a repeat of its first point.
    Outline,
    /// A hole in the last outline, likewise.
    Hole,
}

/// One row, feature or shape of a file.
#[derive(Clone, Copy, Debug)]
pub struct Feature<'a> {
    dataset: &'a Dataset,
    start: FeatureEnd,
    end: FeatureEnd,
}

/// Some points, a line or a ring of a [`Feature`].
#[derive(Clone, Copy, Debug)]
pub struct FeaturePart<'a> {
    kind: PartKind,
    points: &'a [Point],
    heights: &'a [f64],
}

impl<'a> FeaturePart<'a> {
    /// What the positions stand for.
    pub fn kind(self) -> PartKind {
        self.kind
    }

    /// The positions.
    pub fn points(self) -> &'a [Point] {
        self.points
    }

    /// The height of each position, or NaN where it has none. It is empty if the file has no heights.
    pub fn heights(self) -> &'a [f64] {
        self.heights
    }

    pub(super) fn is_ring(self) -> bool {
        matches!(self.kind, PartKind::Outline | PartKind::Hole)
    }

    /// A closed line's ring, without the repeat of its first point.
    pub(super) fn closed_line(self) -> Option<&'a [Point]> {
        let (last, ring) = self.points.split_last()?;
        (self.kind == PartKind::Line && ring.len() >= 3 && ring[0] == *last).then_some(ring)
    }
}

impl<'a> Feature<'a> {
    /// Its geometry.
    pub fn parts(self) -> impl Iterator<Item = FeaturePart<'a>> {
        (self.start.parts..self.end.parts).map(move |index| self.dataset.part(index as usize))
    }

    /// The name and the value of each of its other columns or properties. Empty cells are not among them.
    pub fn attributes(self) -> impl Iterator<Item = (&'a str, Attribute<'a>)> {
        self.keyed_attributes().map(move |(key, value)| (self.dataset.attributes.names[key].as_str(), value))
    }

    pub(super) fn keyed_attributes(self) -> impl Iterator<Item = (usize, Attribute<'a>)> {
        self.dataset.attributes.get(self.start.attributes as usize..self.end.attributes as usize)
    }
}

impl Dataset {
    /// The features that have any geometry, in the file's order.
    pub fn features(&self) -> impl Iterator<Item = Feature<'_>> {
        let starts = std::iter::once(FeatureEnd::default()).chain(self.features.iter().copied());
        starts.zip(&self.features).map(|(start, &end)| Feature { dataset: self, start, end })
    }

    /// The reference system, if the file names one.
    pub fn crs(&self) -> Option<&Crs> {
        self.crs.as_ref()
    }

    /// The parts of all features.
    pub(super) fn parts(&self) -> impl Iterator<Item = FeaturePart<'_>> {
        (0..self.parts.len()).map(|index| self.part(index))
    }

    fn part(&self, index: usize) -> FeaturePart<'_> {
        let range = self.positions_of(index);
        let heights = self.heights.get(range.clone()).unwrap_or_default();
        FeaturePart { kind: self.parts[index].0, points: &self.positions[range], heights }
    }

    fn positions_of(&self, part: usize) -> Range<usize> {
        let start = part.checked_sub(1).map_or(0, |before| self.parts[before].1);
        start as usize..self.parts.get(part).map_or(self.positions.len(), |part| part.1 as usize)
    }
}

/// A reader adds positions and ends their part, adds any attributes, and ends the feature.
impl Dataset {
    pub(super) fn add_position(&mut self, x: f64, y: f64, height: Option<f64>) -> Result<(), ReadFailure> {
        if self.positions.len() == MAX_POINTS {
            return Err(Problem::TooManyPoints.into());
        }
        let point = Point::new(coordinate(x)?, coordinate(y)?);
        let height = height.filter(|height| height.is_finite());
        if height.is_some() || !self.heights.is_empty() {
            self.heights.resize(self.positions.len(), f64::NAN);
            self.heights.push(height.unwrap_or(f64::NAN));
        }
        self.positions.push(point);
        Ok(())
    }

    /// Makes a part of the positions added since the last one, if there are any.
    pub(super) fn end_part(&mut self, kind: PartKind) {
        let added = &self.positions[self.positions_of(self.parts.len())];
        if added.is_empty() {
            return;
        }
        let is_ring = matches!(kind, PartKind::Outline | PartKind::Hole);
        if is_ring && added.len() > 1 && added.first() == added.last() {
            self.positions.pop();
            self.heights.truncate(self.positions.len());
        }
        self.parts.push((kind, self.positions.len() as u32));
    }

    /// Makes a feature of the parts and attributes added since the last one. One without parts is only counted.
    pub(super) fn end_feature(&mut self) {
        let start = self.features.last().copied().unwrap_or_default();
        if start.parts as usize == self.parts.len() {
            self.attributes.truncate(start.attributes as usize);
            self.shapeless += 1;
        } else {
            let attributes = self.attributes.len() as u32;
            self.features.push(FeatureEnd { parts: self.parts.len() as u32, attributes });
        }
    }

    /// Keeps only the first features.
    pub(super) fn truncate(&mut self, count: usize) {
        self.features.truncate(count);
        let end = self.features.last().copied().unwrap_or_default();
        self.parts.truncate(end.parts as usize);
        self.attributes.truncate(end.attributes as usize);
        self.positions.truncate(self.positions_of(self.parts.len()).start);
        self.heights.truncate(self.positions.len());
    }

    /// Takes the reference system of some coordinates. Two that differ cannot be drawn in one plane.
    pub(super) fn set_crs(&mut self, crs: Crs) -> Result<(), ReadFailure> {
        if let Some(earlier) = self.crs.as_ref().filter(|earlier| **earlier != crs) {
            return Err(super::text::two_systems(earlier, &crs).into());
        }
        self.crs = Some(crs);
        Ok(())
    }

    pub(super) fn note(&mut self, notice: impl Into<Notice>) {
        let notice = notice.into();
        if self.notices.len() < MAX_NOTICES && !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}
