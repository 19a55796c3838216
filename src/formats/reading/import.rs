//! Reading a file for the page or the command line, which also show how it was read.

use std::fmt::Write;

use super::columns::title_of;
use super::dataset::Source;
use super::fit::Roles;
use super::{Attribute, Dataset, Feature, Fitted, Notice, ReadFailure, Remedy, text};
use crate::formats::{Preview, ReadOptions, ShapePreview, Wanted, excerpt};
use crate::geometry::Bounds;
use crate::words::say;

const PREVIEW_SHAPES: usize = 200;
/// A shape's preview has at most about this many corners.
const PREVIEW_CORNERS: usize = 400;

/// Both stages, and the preview, which a file that is refused has too.
pub(crate) fn import(
    bytes: &[u8],
    options: &ReadOptions,
    wanted: Wanted,
) -> (Result<Fitted, ReadFailure>, Preview) {
    if let Some(result) = super::media::read(bytes, wanted) {
        let summary = result.as_ref().ok().map(|fitted| fitted.summary.clone());
        return (result, Preview { summary, ..Preview::default() });
    }
    let mut dataset = Dataset::default();
    let mut result = dataset.fill(bytes, options);
    // Where heights are wanted, three columns of numbers are an XYZ file.
    if let (Wanted::Heights, Err(failure)) = (wanted, &result)
        && let [x, y, _] = failure.columns_in_doubt()[..]
    {
        dataset = Dataset::default();
        result = dataset.fill(bytes, &ReadOptions { columns: Some([x, y]), ..options.clone() });
        let guess = say!(text::GUESSED_COLUMNS, title_of(x, ""), title_of(y, ""));
        dataset.notices.push(Notice::with_remedy(guess, Remedy::Columns));
    }
    let shapes = if result.is_ok() { preview_shapes(&dataset, wanted, options) } else { Vec::new() };
    let result = result.and_then(|()| dataset.fit(wanted, options));
    let summary = result.as_ref().ok().map(|fitted| fitted.summary.clone());
    let has_text = dataset.preview.has_text
        && dataset.origin.is_none()
        && !matches!(dataset.source, Source::Svg | Source::Wkt);
    (
        result,
        Preview {
            summary,
            shapes,
            has_text,
            has_lines: has_text && dataset.source == Source::Table,
            ..dataset.preview
        },
    )
}

/// The largest shapes of a drawing, in the drawing's order.
fn preview_shapes(dataset: &Dataset, wanted: Wanted, options: &ReadOptions) -> Vec<ShapePreview> {
    let (Some(drawing), Some(view)) = (&dataset.drawing, Bounds::around(dataset.positions.iter().copied()))
    else {
        return Vec::new();
    };
    let roles = Roles::of(dataset, drawing, wanted, options);
    let size = |feature: &Feature| {
        Bounds::around(feature.parts().flat_map(|part| part.points()).copied()).map_or(0.0, Bounds::extent)
    };
    let mut shapes: Vec<(f64, usize, Feature)> =
        dataset.features().enumerate().map(|(index, feature)| (size(&feature), index, feature)).collect();
    shapes.sort_by(|a, b| b.0.total_cmp(&a.0));
    shapes.truncate(PREVIEW_SHAPES);
    shapes.sort_by_key(|shape| shape.1);
    let preview = |(_, index, feature): (f64, usize, Feature)| {
        let name = match feature.attributes().next() {
            Some((_, Attribute::Text(id))) => excerpt(id),
            _ => String::new(),
        };
        ShapePreview { index, name, role: roles.reasons[index].role(), path: path_data(feature, view) }
    };
    shapes.into_iter().map(preview).collect()
}

fn path_data(feature: Feature, view: Bounds) -> String {
    let stride = feature.parts().map(|part| part.points().len()).sum::<usize>() / PREVIEW_CORNERS + 1;
    let mut data = String::new();
    for part in feature.parts().take(PREVIEW_CORNERS) {
        let points = part.points();
        for (place, &point) in points.iter().step_by(stride.min(points.len() / 8 + 1)).enumerate() {
            let at = (point - view.centre()) * (100.0 / view.extent());
            write!(data, "{}{:.1} {:.1}", if place == 0 { 'M' } else { 'L' }, 50.0 + at.x, 50.0 - at.y).ok();
        }
        data += if part.is_ring() || part.closed_line().is_some() { "Z" } else { "" };
    }
    data
}

#[cfg(any(feature = "worker", test))]
impl Dataset {
    /// What the file is most likely meant as: points, a polygon, or, if it has triangles, anything.
    pub(crate) fn meant_as(&self) -> Wanted {
        let has = |kind: super::PartKind| self.parts().any(|part| part.kind() == kind);
        if matches!(self.origin, Some(super::dataset::Origin::Dungeon(_))) {
            return Wanted::Level;
        }
        let is_polygon = match &self.drawing {
            Some(drawing) => !self.is_drawing_of_dots(drawing.appearances.len()),
            None if matches!(self.grouping, super::dataset::Grouping::Rings { .. }) => true,
            None => has(super::PartKind::Outline) && !has(super::PartKind::Points),
        };
        match is_polygon {
            true => Wanted::Polygon,
            false if self.triangles.is_empty() => Wanted::Points,
            false => Wanted::Anything,
        }
    }

    /// Read for points, a drawing of dots gives one for most of its shapes. Other drawings give all their corners,
    /// which are more, or the few dots that they have.
    fn is_drawing_of_dots(&self, shape_count: usize) -> bool {
        let count = self.fit(Wanted::Points, &ReadOptions::default()).map(|fitted| fitted.input.points.len());
        count.ok().is_none_or(|count| shape_count < 2 * count && count <= shape_count)
    }
}
