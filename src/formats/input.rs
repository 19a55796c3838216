use std::ops::Range;
use std::sync::Arc;

use super::{Problem, excerpt};
use crate::geometry::{MAX_COORDINATE, Point, ring_ranges, ring_starts};

/// The geometry that a tool is given: points, which may be joined by edges or grouped in rings.
#[derive(Clone, Debug, Default)]
pub struct Input {
    /// Every point, ring after ring.
    pub points: Arc<[Point]>,
    /// Pairs of indices that a triangulation must keep as edges.
    pub edges: Arc<[[u32; 2]]>,
    /// Triangles that someone has made of the points, for checking. Their indices may be wrong.
    pub triangles: Arc<[[u32; 3]]>,
    /// The index at which each ring after the first starts.
    pub ring_starts: Vec<u32>,
    /// A name for each point, which may be empty, or none at all.
    pub labels: Arc<[String]>,
    /// Whether the polygon has several outlines, so that a later ring need not be a hole in the first.
    pub several_parts: bool,
    /// Whether the coordinates seem to be longitude and latitude.
    pub geographic: bool,
}

impl Input {
    /// Points alone, which a tool that wants a polygon takes as one ring.
    pub fn of_points(points: impl Into<Arc<[Point]>>) -> Self {
        Self { points: points.into(), ..Self::default() }
    }

    /// A polygon, with its outline first.
    pub fn of_rings(rings: &[Vec<Point>]) -> Self {
        Self { ring_starts: ring_starts(rings), ..Self::of_points(rings.concat()) }
    }

    /// With names for its points, unless all are empty. A name keeps its first 200 characters, and loses
    /// those that no page or XML file can hold.
    pub fn labelled(self, labels: Vec<String>) -> Self {
        let clean = |label: &String| {
            let unfit = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
            let kept: String = label.replace(unfit, " ").trim_start().chars().take(200).collect();
            kept.trim_end().to_owned()
        };
        let mut labels: Vec<String> = labels.iter().take(self.points.len()).map(clean).collect();
        labels.resize(if labels.iter().all(String::is_empty) { 0 } else { self.points.len() }, String::new());
        Self { labels: labels.into(), ..self }
    }

    /// The indices of each ring.
    pub fn ring_ranges(&self) -> impl Iterator<Item = Range<usize>> {
        ring_ranges(&self.ring_starts, self.points.len())
    }

    /// The points of each ring.
    pub fn rings(&self) -> Vec<Vec<Point>> {
        self.ring_ranges().map(|range| self.points[range].to_vec()).collect()
    }
}

impl PartialEq for Input {
    fn eq(&self, other: &Self) -> bool {
        // States are compared at every step, and nearly always share their million points.
        (Arc::ptr_eq(&self.points, &other.points) || self.points == other.points)
            && (Arc::ptr_eq(&self.labels, &other.labels) || self.labels == other.labels)
            && (self.several_parts, self.geographic) == (other.several_parts, other.geographic)
            && self.edges == other.edges
            && self.triangles == other.triangles
            && self.ring_starts == other.ring_starts
    }
}

/// Admits a number as a coordinate, if the predicates can handle its size.
pub fn coordinate(value: f64) -> Result<f64, Problem> {
    match value.abs() {
        size if size <= MAX_COORDINATE => Ok(value),
        size if size.is_nan() => Err(Problem::NotANumber("NaN".to_owned())),
        _ => Err(Problem::TooLarge(excerpt(&crate::decimal::scientific(value, None)))),
    }
}
