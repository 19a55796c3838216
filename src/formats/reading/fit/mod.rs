//! The second stage of reading: features become the geometry that a tool takes.

mod columns;
mod drawing;
mod nesting;
mod polygons;
mod results;
mod roles;

pub(super) use roles::Roles;

use rustc_hash::FxHashMap;

use super::columns::{label_rank, title_of};
use super::dataset::{Grouping, Source};
use super::{Attribute, Dataset, Feature, Notice, PartKind, ReadFailure, text};
use crate::formats::{Crs, Extras, Input, ReadOptions, ReadWarning, Wanted};
use crate::geometry::{Bounds, Point};
use crate::words::{Message, say};

/// A file's features, as a tool takes them.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[cfg_attr(not(any(feature = "cli", feature = "worker")), allow(dead_code, reason = "only those read files"))]
pub struct Fitted {
    /// The geometry.
    pub input: Input,
    /// The reference system, if the file names one.
    pub crs: Option<Crs>,
    /// The format, what was made of it, and the columns that were used.
    pub summary: Message,
    /// All that either stage guessed or left out.
    pub notices: Vec<Notice>,
    pub(crate) extras: Extras,
    /// Settings that suit the file, as in a link. A tool takes those that it has.
    pub(crate) suggestions: String,
}

impl Dataset {
    /// Makes of the features what a tool wants. Of the options, only the roles of a drawing's shapes count here.
    pub fn fit(&self, wanted: Wanted, options: &ReadOptions) -> Result<Fitted, ReadFailure> {
        let marks_rings = wanted == Wanted::PointsOrClosedRings;
        let asked = wanted;
        let wanted = match wanted {
            Wanted::PointsWithColumns => Wanted::Points,
            Wanted::Heights => Wanted::PointsAndBreakLines,
            Wanted::Photo | Wanted::Solid => return Err(crate::formats::Problem::WrongShape.into()),
            Wanted::PointsOrClosedRings
                if self.drawing.is_some() || self.parts().any(|part| part.is_ring()) =>
            {
                Wanted::Polygon
            }
            Wanted::PointsOrClosedRings => Wanted::Points,
            Wanted::PolygonOrBreakLines if self.has_break_lines() => Wanted::PointsAndBreakLines,
            Wanted::PolygonOrBreakLines => Wanted::Polygon,
            _ => wanted,
        };
        let mut fitter = Fitter {
            dataset: self,
            wanted,
            options,
            notices: self.notices.clone(),
            extras: Extras::default(),
            suggestions: String::new(),
        };
        if self.shapeless > 0 {
            fitter.note(ReadWarning::Shapeless(self.shapeless));
        }
        let mut input = match (fitter.result()?, &self.drawing, wanted) {
            (Some(input), ..) => input,
            (_, Some(drawing), _) => {
                let Bounds { min, max } = drawing.page;
                fitter.suggestions = format!("page={},{},{},{}", min.x, min.y, max.x, max.y);
                fitter.wanted = if wanted == Wanted::Ground { Wanted::Polygon } else { wanted };
                fitter.drawing(drawing)?
            }
            // Contours are lines alone, and are still to be kept as edges.
            _ if asked == Wanted::Heights && fitter.count(PartKind::Points) == 0 => {
                fitter.points_beside_lines(true)
            }
            (.., Wanted::Points | Wanted::PointsAndBreakLines) => fitter.points(),
            (.., Wanted::Anything) if !self.parts().any(|part| part.is_ring()) => fitter.every_position(),
            _ => fitter.polygon()?,
        };
        fitter.extras.columns = match asked {
            Wanted::PointsWithColumns => fitter.other_columns(&input),
            Wanted::Heights => Some(fitter.heights(&input)?),
            Wanted::Ground if !self.heights.is_empty() => Some(fitter.third_coordinates(&input)),
            _ => None,
        };
        if !self.edges.is_empty() && !matches!(wanted, Wanted::Anything | Wanted::PointsAndBreakLines) {
            fitter.note(say!(text::EDGES_UNUSED, self.edges.len()));
        }
        if input.labels.iter().any(|label| label.contains(char::REPLACEMENT_CHARACTER)) {
            fitter.note(ReadWarning::Garbled);
        }
        let is_on_the_globe =
            input.points.iter().all(|point| point.x.abs() <= 360.0 && point.y.abs() <= 90.0);
        input.geographic =
            is_on_the_globe && self.crs.as_ref().map_or(self.claims_degrees, Crs::is_geographic);
        let summary = self.summary(&input, wanted, matches!(asked, Wanted::Heights | Wanted::Ground));
        if marks_rings && wanted == Wanted::Polygon {
            let closed = |mut ring: Vec<Point>| {
                ring.extend(ring.first().copied().filter(|first| ring.last() != Some(first)));
                ring
            };
            input = Input::of_rings(&Vec::from_iter(input.rings().into_iter().map(closed)));
        }
        let Fitter { notices, extras, suggestions, .. } = fitter;
        Ok(Fitted { input, crs: self.crs.clone(), summary, notices, extras, suggestions })
    }

    fn has_break_lines(&self) -> bool {
        let has = |kind: PartKind| self.parts().any(|part| part.kind() == kind);
        let is_loose = has(PartKind::Points) && has(PartKind::Line) && !has(PartKind::Outline);
        self.drawing.is_none() && (!self.edges.is_empty() || is_loose)
    }

    fn summary(&self, input: &Input, wanted: Wanted, uses_heights: bool) -> Message {
        let format = match self.source {
            Source::Table => say!(text::A_TABLE),
            Source::Json => say!(text::FORMAT, "JSON"),
            Source::Wkt => say!(text::FORMAT, "WKT"),
            Source::Svg => say!(text::FORMAT, "SVG"),
        };
        let mut summary = match wanted {
            Wanted::Level => format,
            Wanted::Polygon | Wanted::Floor | Wanted::Ground => {
                say!(text::READ_RINGS, format, input.ring_starts.len() + 1, input.points.len())
            }
            _ => say!(text::READ_POINTS, format, input.points.len()),
        };
        if let Some((table, [x, y])) =
            self.preview.table.as_ref().and_then(|table| Some((table, table.columns?)))
        {
            let title = |column: usize| title_of(column, table.names.get(column).map_or("", String::as_str));
            summary = summary.then(if x == y {
                say!(text::WKT_FROM, title(x))
            } else {
                say!(text::AXES_FROM, title(x), title(y))
            });
            if let Some(column) = self.label_key.filter(|_| !input.labels.is_empty()) {
                summary = summary.then(say!(text::NAMES_FROM, title(column)));
            }
        }
        if self.heights.is_empty() || uses_heights {
            summary
        } else {
            summary.then(say!(text::HEIGHTS_UNUSED))
        }
    }
}

struct Fitter<'a> {
    dataset: &'a Dataset,
    wanted: Wanted,
    options: &'a ReadOptions,
    notices: Vec<Notice>,
    extras: Extras,
    suggestions: String,
}

impl Fitter<'_> {
    fn note(&mut self, notice: impl Into<Notice>) {
        self.notices.push(notice.into());
    }

    fn count(&self, kind: PartKind) -> usize {
        let parts = self.dataset.parts().filter(|part| part.kind() == kind);
        parts.map(|part| if kind == PartKind::Points { part.points().len() } else { 1 }).sum()
    }

    /// Says that the points, the lines or the polygons are left out, if there are any.
    fn leave_out(&mut self, kind: PartKind) {
        let count = self.count(kind);
        let message = match kind {
            _ if count == 0 => return,
            PartKind::Points => say!(text::POINTS_LEFT_OUT, count),
            PartKind::Line => say!(text::LINES_LEFT_OUT, count),
            PartKind::Outline | PartKind::Hole => say!(text::POLYGONS_LEFT_OUT, count),
        };
        self.note(Notice::with_warning(message, ReadWarning::Shapeless(count)));
    }

    fn points(&mut self) -> Input {
        let others = self.count(PartKind::Line) + self.count(PartKind::Outline);
        if others == 0 || self.count(PartKind::Points) == 0 {
            if others > 0 {
                self.note(say!(text::CORNERS_AS_POINTS, self.dataset.positions.len()));
            }
            return self.every_position();
        }
        let takes_break_lines = self.wanted == Wanted::PointsAndBreakLines;
        if takes_break_lines {
            self.note(say!(text::BREAK_LINES, others));
        } else {
            self.leave_out(PartKind::Line);
            self.leave_out(PartKind::Outline);
        }
        self.points_beside_lines(takes_break_lines)
    }

    /// The file's own points, and after them the vertices of its lines and rings if these are to be edges.
    fn points_beside_lines(&self, takes_break_lines: bool) -> Input {
        let label_of = self.labeller();
        let mut points: Vec<Point> = Vec::new();
        let mut labels = Vec::new();
        for feature in self.dataset.features() {
            for part in feature.parts().filter(|part| part.kind() == PartKind::Points) {
                labels.resize(points.len(), String::new());
                labels.extend(label_of(feature));
                points.extend(part.points());
            }
        }
        let mut edges = Vec::new();
        if takes_break_lines {
            // Lines share their vertices with each other and with the points, which are no duplicates for that.
            let mut indices: FxHashMap<_, u32> =
                points.iter().enumerate().rev().map(|(index, &point)| (point.bits(), index as u32)).collect();
            for line in self.dataset.parts().filter(|part| part.kind() != PartKind::Points) {
                let index_of = |&point: &Point| {
                    *indices.entry(point.bits()).or_insert_with(|| {
                        points.push(point);
                        points.len() as u32 - 1
                    })
                };
                let closing = line.points().first().filter(|_| line.is_ring());
                let vertices: Vec<u32> = line.points().iter().chain(closing).map(index_of).collect();
                edges.extend(
                    vertices.windows(2).map(|ends| [ends[0], ends[1]]).filter(|[from, to]| from != to),
                );
            }
        }
        Input { edges: edges.into(), ..Input::of_points(points).labelled(labels) }
    }

    /// Every position as a point, with the rings, edges and triangles that the file gives between them.
    fn every_position(&self) -> Input {
        let dataset = self.dataset;
        let label_of = self.labeller();
        let mut labels = Vec::new();
        let mut position = 0;
        for feature in dataset.features().take_while(|_| !dataset.attributes.names.is_empty()) {
            if let Some(label) = label_of(feature) {
                labels.resize(position, String::new());
                labels.push(label);
            }
            position += feature.parts().map(|part| part.points().len()).sum::<usize>();
        }
        let (ring_starts, several_parts) = match &dataset.grouping {
            Grouping::Rings { starts, several_parts } => (starts.clone(), *several_parts),
            Grouping::None | Grouping::Blocks(_) => (Vec::new(), false),
        };
        Input {
            ring_starts,
            several_parts,
            edges: dataset.edges[..].into(),
            triangles: dataset.triangles[..].into(),
            ..Input::of_points(&dataset.positions[..]).labelled(labels)
        }
    }

    /// A function that gives the name of a feature that is one point.
    fn labeller(&self) -> impl Fn(Feature) -> Option<String> + use<> {
        let dataset = self.dataset;
        let rank = |(key, name): (usize, &String)| match dataset.source {
            Source::Table => (dataset.label_key == Some(key)).then_some(0),
            _ => label_rank(name),
        };
        let ranks: Vec<Option<usize>> = dataset.attributes.names.iter().enumerate().map(rank).collect();
        move |feature| {
            let mut positions = feature.parts().flat_map(|part| part.points());
            positions.nth(1).is_none().then_some(())?;
            let named = feature.keyed_attributes().filter_map(|(key, value)| match value {
                Attribute::Json(other) if other.parse::<f64>().is_err() => None,
                Attribute::Text(label) | Attribute::Json(label) => Some((ranks[key]?, label)),
            });
            named.min_by_key(|(rank, _)| *rank).map(|(_, label)| label.to_owned())
        }
    }
}
