//! Shapes with properties, as GeoJSON (RFC 7946) or as a table.

use std::io::{self, Write};

use serde::ser::{SerializeMap, Serializer};
use serde_json::value::RawValue;

use super::{Cell, Columns, Crs, Data, Geometry, Record};
use crate::geometry::{Point, signed_area};

/// Shapes with properties of our own, and then with the user's columns, which have a row for each shape in turn.
#[derive(Clone, Copy)]
pub(crate) struct Layer<'a> {
    pub features: &'a [(Geometry, Record)],
    /// The columns, and the name that each is to have.
    pub columns: Option<(&'a Columns, &'a [String])>,
}

/// A feature collection, in the input's own coordinates.
pub fn write_geojson(features: Vec<(Geometry, Record)>, out: impl Write) -> io::Result<()> {
    Layer { features: &features, columns: None }.write_geojson(None, out)
}

/// A row for each point: x, y and its properties.
pub fn write_csv(features: &[(Geometry, Record)], out: impl Write) -> io::Result<()> {
    Layer { features, columns: None }.write_csv_of_points(out)
}

impl<'a> Layer<'a> {
    /// It has the `crs` member of 2008, which GDAL and QGIS still read.
    pub fn write_geojson(self, crs: Option<&Crs>, mut out: impl Write) -> io::Result<()> {
        out.write_all(br#"{"type":"FeatureCollection","#)?;
        if let Some(crs) = crs {
            write!(
                out,
                r#""crs":{{"type":"name","properties":{{"name":{}}}}},"#,
                serde_json::to_string(crs.name())?
            )?;
        }
        out.write_all(br#""features":["#)?;
        for (index, ((geometry, own), cells)) in self.rows().enumerate() {
            write!(out, r#"{}{{"type":"Feature","properties":"#, if index == 0 { "" } else { "," })?;
            let mut serializer = serde_json::Serializer::new(&mut out);
            let mut properties = serializer.serialize_map(None)?;
            own.iter().try_for_each(|(name, value)| properties.serialize_entry(name, value))?;
            for (name, cell) in self.column_names().zip(cells) {
                match (&cell, serde_json::from_str::<&RawValue>(cell.text())) {
                    (Cell::Empty, _) => properties.serialize_entry(name, &Data::Null),
                    (Cell::Json(_), Ok(value)) => properties.serialize_entry(name, value),
                    _ => properties.serialize_entry(name, cell.text()),
                }?;
            }
            properties.end()?;
            out.write_all(br#","geometry":"#)?;
            serde_json::to_writer(&mut out, &geojson_of(geometry))?;
            out.write_all(b"}")?;
        }
        out.write_all(b"]}\n")
    }

    pub fn write_csv_of_points(self, out: impl Write) -> io::Result<()> {
        let mut table = self.start_table(out)?;
        table.write_record(["x", "y"].map(str::to_owned).into_iter().chain(self.headings()))?;
        for ((geometry, own), cells) in self.rows() {
            let Geometry::Point(point) = geometry else { continue };
            let place = [point.x, point.y].map(|along| field_of(&Data::Number(along)));
            table.write_record(place.into_iter().chain(fields_of(own, &cells)))?;
        }
        table.flush()
    }

    /// A row for each area: its properties, and then its shape. GDAL takes a column called `WKT` for the geometry.
    pub fn write_csv_of_areas(self, out: impl Write) -> io::Result<()> {
        let mut table = self.start_table(out)?;
        table.write_record(self.headings().chain(["WKT".to_owned()]))?;
        for ((geometry, own), cells) in self.rows() {
            let Geometry::Areas(rings) = geometry else { continue };
            table.write_record(fields_of(own, &cells).chain([well_known_text(rings)]))?;
        }
        table.flush()
    }

    fn rows(self) -> impl Iterator<Item = (&'a (Geometry, Record), Vec<Cell<'a>>)> {
        let width = self.column_names().count();
        let mut rows = self.columns.map(|(columns, _)| columns.rows());
        let mut next_row =
            move || Vec::from_iter(rows.as_mut().and_then(Iterator::next).into_iter().flatten().take(width));
        self.features.iter().map(move |feature| (feature, next_row()))
    }

    fn column_names(self) -> impl Iterator<Item = &'a str> {
        self.columns.into_iter().flat_map(|(_, names)| names).map(String::as_str)
    }

    fn headings(self) -> impl Iterator<Item = String> {
        let own =
            self.features.iter().take(1).flat_map(|feature| feature.1.iter().map(|property| property.0));
        own.chain(self.column_names()).map(without_formulas)
    }

    fn start_table<W: Write>(self, mut out: W) -> io::Result<csv::Writer<W>> {
        // Excel reads UTF-8 only after a byte-order mark, which some scripts stumble over.
        let is_ascii = |((_, own), cells): (&(Geometry, Record), Vec<Cell>)| {
            own.iter().all(|(_, value)| !matches!(value, Data::Text(text) if !text.is_ascii()))
                && cells.iter().all(|cell| cell.text().is_ascii())
        };
        if !(self.rows().all(is_ascii) && self.column_names().all(str::is_ascii)) {
            out.write_all("\u{feff}".as_bytes())?;
        }
        Ok(csv::Writer::from_writer(out))
    }
}

/// Groups rings in polygons. A clockwise ring is a hole in the outline before it.
fn polygons_of(rings: &[Vec<Point>]) -> Vec<&[Vec<Point>]> {
    rings.chunk_by(|_, next| signed_area(next) < 0.0).collect()
}

fn geojson_of(geometry: &Geometry) -> Data {
    let closed = |ring: &Vec<Point>| Data::Points(ring.iter().chain(ring.first()).copied().collect());
    let polygon = |rings: &&[Vec<Point>]| Data::List(rings.iter().map(closed).collect());
    let shape =
        |kind: &str, coordinates| Data::Record(vec![("type", kind.into()), ("coordinates", coordinates)]);
    match geometry {
        Geometry::Point(point) => shape("Point", Data::point(*point)),
        Geometry::Line(points) => shape("LineString", Data::Points(points[..].into())),
        Geometry::Areas(rings) => match &polygons_of(rings)[..] {
            [] => Data::Null,
            [only] => shape("Polygon", polygon(only)),
            several => shape("MultiPolygon", Data::List(several.iter().map(polygon).collect())),
        },
    }
}

fn fields_of<'a>(own: &'a Record, cells: &'a [Cell]) -> impl Iterator<Item = String> {
    let written = |cell: &Cell| {
        if cell.number().is_some() { cell.text().to_owned() } else { without_formulas(cell.text()) }
    };
    own.iter().map(|property| field_of(&property.1)).chain(cells.iter().map(written))
}

fn field_of(value: &Data) -> String {
    match value {
        Data::Text(text) => without_formulas(text),
        other => serde_json::to_string(other).expect("any data is JSON"),
    }
}

/// Rings as WKT, each closed by its first point.
fn well_known_text(rings: &[Vec<Point>]) -> String {
    let ring = |ring: &Vec<Point>| {
        // Unlike `Display`, `Debug` writes a very large or small number with an exponent.
        let corners = ring.iter().chain(ring.first()).map(|corner| format!("{:?} {:?}", corner.x, corner.y));
        format!("({})", Vec::from_iter(corners).join(","))
    };
    let polygon = |rings: &&[Vec<Point>]| format!("({})", Vec::from_iter(rings.iter().map(ring)).join(","));
    match &polygons_of(rings)[..] {
        [] => "POLYGON EMPTY".to_owned(),
        [only] => format!("POLYGON {}", polygon(only)),
        several => format!("MULTIPOLYGON ({})", Vec::from_iter(several.iter().map(polygon)).join(",")),
    }
}

/// Text with an apostrophe wherever a spreadsheet could begin a formula. One that splits rows at semicolons or
/// tabs does not see our quotes, so a cell may begin after either.
fn without_formulas(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for cell in text.split_inclusive([';', '\t', '\r', '\n']) {
        if cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"').starts_with(['=', '+', '-', '@'])
        {
            safe.push('\'');
        }
        safe.push_str(cell);
    }
    safe
}
