//! Well-known text: one geometry, one to a line, or one in a table's cell.
//!
//! The `wkt` crate parses each plain geometry. Collections are opened here, because the crate has no limit on
//! their depth, gives no place for a fault, and needs the `Z` that PostGIS leaves out.

use wkt::Wkt;
use wkt::types::{Coord, Polygon};

use super::{Dataset, PartKind, ReadFailure, text};
use crate::formats::{Crs, Problem, excerpt};
use crate::geometry::MAX_POINTS;
use crate::words::say;

const COLLECTION: &str = "GEOMETRYCOLLECTION";
const KINDS: [&str; 7] =
    ["POINT", "LINESTRING", "POLYGON", "MULTIPOINT", "MULTILINESTRING", "MULTIPOLYGON", COLLECTION];
const UNSUPPORTED_KINDS: [&str; 8] = [
    "CIRCULARSTRING",
    "COMPOUNDCURVE",
    "CURVEPOLYGON",
    "MULTICURVE",
    "MULTISURFACE",
    "POLYHEDRALSURFACE",
    "TIN",
    "TRIANGLE",
];
const MAX_DEPTH: usize = 32;

/// What stands before a geometry's coordinates: `SRID=4326;POINT Z`.
struct Head<'a> {
    srid: Option<u32>,
    kind: &'static str,
    /// `Z`, `M`, `ZM` or nothing.
    dimensions: &'a str,
    is_empty: bool,
    /// The text from the opening bracket, or after `EMPTY`.
    rest: &'a str,
}

impl<'a> Head<'a> {
    fn of(written: &'a str) -> Option<Self> {
        let mut rest = written.trim_start();
        let mut srid = None;
        if let Some(after) = without_word(rest, "SRID=") {
            let (code, after) = after.split_once(';')?;
            srid = Some(code.parse().ok()?);
            rest = after.trim_start();
        }
        let (kind, after) = KINDS
            .iter()
            .chain(&UNSUPPORTED_KINDS)
            .find_map(|kind| Some((*kind, without_word(rest, kind)?)))?;
        let untagged = after.trim_start_matches(['Z', 'z']).trim_start_matches(['M', 'm']);
        let dimensions = &after[..after.len() - untagged.len()];
        let rest = untagged.trim_start();
        match without_word(rest, "EMPTY") {
            Some(rest) => Some(Self { srid, kind, dimensions, is_empty: true, rest }),
            None => rest.starts_with('(').then_some(Self { srid, kind, dimensions, is_empty: false, rest }),
        }
    }
}

fn without_word<'a>(written: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = written.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then(|| rest.trim_start())
}

fn without_separators(written: &str) -> &str {
    written.trim_start_matches(|c: char| c.is_whitespace() || c == ',' || c == ';')
}

/// The brackets that open a text, with what is between them, and the rest. It is `None` if there are none, or if they
/// never close.
fn split_brackets(written: &str) -> Option<(&str, &str)> {
    let mut depth = 1;
    let closes_all = |byte: u8| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0
    };
    let inside = written.strip_prefix('(')?.bytes().position(closes_all)?;
    Some(written.split_at(inside + "()".len()))
}

/// Whether a cell is a geometry and nothing else. A name such as `Point (north)` is not.
pub(super) fn is_geometry(cell: &str) -> bool {
    Head::of(cell).is_some_and(|head| match split_brackets(head.rest) {
        _ if head.is_empty => head.rest.is_empty(),
        Some((inside, "")) => inside.trim().contains(' ') && inside.contains(|c: char| c.is_ascii_digit()),
        _ => false,
    })
}

/// Whether a text starts as a geometry does.
pub(super) fn opens_geometry(text: &str) -> bool {
    Head::of(text).is_some()
}

/// Whether a file is geometries alone, and not a table whose first column they are.
pub(super) fn is_whole_file(content: &str) -> bool {
    let Some(head) = Head::of(content) else { return false };
    let after = if head.is_empty { head.rest } else { split_brackets(head.rest).map_or("", |split| split.1) };
    let rest_of_line = without_separators(after.split(['\r', '\n']).next().unwrap_or_default());
    rest_of_line.is_empty() || rest_of_line.starts_with(')') || Head::of(without_separators(after)).is_some()
}

pub(super) fn read(content: &str, dataset: &mut Dataset) -> Result<(), ReadFailure> {
    let mut rest = content.trim_start();
    while !rest.is_empty() {
        let offset = content.len() - rest.len();
        let after = add_geometry(rest, dataset, 0).map_err(|failure| failure.at_offset(content, offset))?;
        dataset.end_feature();
        rest = without_separators(after);
    }
    Ok(())
}

/// Adds the parts of the geometry that opens a text, and returns the rest of the text.
pub(super) fn add_geometry<'a>(
    written: &'a str,
    dataset: &mut Dataset,
    depth: usize,
) -> Result<&'a str, ReadFailure> {
    let malformed = |why: &str| ReadFailure::from(Problem::Malformed("WKT", why.into()));
    let first_line = || excerpt(written.lines().next().unwrap_or_default());
    let head = Head::of(written).ok_or_else(|| malformed(&format!("“{}” is no geometry", first_line())))?;
    if depth == MAX_DEPTH {
        return Err(ReadFailure::worded(Problem::TooDeep, say!(text::TOO_DEEP, MAX_DEPTH)));
    }
    if !KINDS.contains(&head.kind) {
        return Err(say!(text::CURVED_WKT, head.kind).into());
    }
    // PostGIS gives 0 for a system that it does not know.
    if let Some(code @ 1..) = head.srid {
        dataset.set_crs(Crs::epsg(code))?;
    }
    if head.is_empty {
        return Ok(head.rest);
    }
    if head.kind == COLLECTION {
        let mut rest = &head.rest[1..];
        while !rest.starts_with(')') {
            rest = without_separators(add_geometry(rest, dataset, depth + 1)?);
        }
        return Ok(&rest[1..]);
    }
    let (body, rest) =
        split_brackets(head.rest).ok_or_else(|| malformed("it stops before it is complete"))?;
    if body.bytes().filter(|&byte| byte == b',').count() >= MAX_POINTS {
        return Err(Problem::TooManyPoints.into());
    }
    let first_position =
        body.trim_start_matches(|c: char| c == '(' || c.is_whitespace()).split([',', ')']).next();
    let dimensions = match first_position.unwrap_or_default().split_whitespace().count() {
        3 if head.dimensions.is_empty() => "Z",
        4 if head.dimensions.is_empty() => "ZM",
        _ => head.dimensions,
    };
    add_parsed(&format!("{} {dimensions} {body}", head.kind).parse().map_err(malformed)?, dataset)?;
    Ok(rest)
}

fn add_parsed(geometry: &Wkt<f64>, dataset: &mut Dataset) -> Result<(), ReadFailure> {
    match geometry {
        Wkt::Point(point) => add_part(point.coord(), PartKind::Points, dataset),
        Wkt::MultiPoint(all) => {
            add_part(all.points().iter().filter_map(|point| point.coord()), PartKind::Points, dataset)
        }
        Wkt::LineString(line) => add_part(line.coords(), PartKind::Line, dataset),
        Wkt::MultiLineString(all) => {
            all.line_strings().iter().try_for_each(|line| add_part(line.coords(), PartKind::Line, dataset))
        }
        Wkt::Polygon(polygon) => add_polygon(polygon, dataset),
        Wkt::MultiPolygon(all) => all.polygons().iter().try_for_each(|polygon| add_polygon(polygon, dataset)),
        Wkt::GeometryCollection(all) => all.geometries().iter().try_for_each(|one| add_parsed(one, dataset)),
    }
}

fn add_polygon(polygon: &Polygon<f64>, dataset: &mut Dataset) -> Result<(), ReadFailure> {
    for (place, ring) in polygon.rings().iter().enumerate() {
        add_part(ring.coords(), if place == 0 { PartKind::Outline } else { PartKind::Hole }, dataset)?;
    }
    Ok(())
}

fn add_part<'a>(
    positions: impl IntoIterator<Item = &'a Coord<f64>>,
    kind: PartKind,
    dataset: &mut Dataset,
) -> Result<(), ReadFailure> {
    for position in positions {
        dataset.add_position(position.x, position.y, position.z)?;
    }
    dataset.end_part(kind);
    Ok(())
}
