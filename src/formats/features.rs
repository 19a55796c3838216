//! Shapes with properties, as GeoJSON (RFC 7946) or as a table.

use std::io::{self, Write};

use super::{Crs, Data, Geometry, Record, json};
use crate::geometry::Point;

/// A feature collection, in the input's own coordinates.
pub fn write_geojson(features: Vec<(Geometry, Record)>, out: impl Write) -> io::Result<()> {
    write_geojson_in(None, features, out)
}

/// The same, with the `crs` member of 2008, which GDAL and QGIS still read.
pub(crate) fn write_geojson_in(
    crs: Option<&Crs>,
    features: Vec<(Geometry, Record)>,
    out: impl Write,
) -> io::Result<()> {
    let closed = |ring: &Vec<Point>| {
        Data::List(vec![Data::Points(ring.iter().chain(ring.first()).copied().collect())])
    };
    let shape =
        |kind: &str, coordinates| Data::Record(vec![("type", kind.into()), ("coordinates", coordinates)]);
    let feature = |(geometry, properties)| {
        let geometry = match geometry {
            Geometry::Point(point) => shape("Point", Data::point(point)),
            Geometry::Line(points) => shape("LineString", Data::Points(points.into())),
            Geometry::Areas(rings) => match &rings[..] {
                [] => Data::Null,
                [ring] => shape("Polygon", closed(ring)),
                _ => shape("MultiPolygon", Data::List(rings.iter().map(closed).collect())),
            },
        };
        Data::Record(vec![
            ("type", "Feature".into()),
            ("properties", Data::Record(properties)),
            ("geometry", geometry),
        ])
    };
    let mut collection = vec![("type", "FeatureCollection".into())];
    if let Some(crs) = crs {
        let properties = Data::Record(vec![("name", crs.name().into())]);
        collection.push(("crs", Data::Record(vec![("type", "name".into()), ("properties", properties)])));
    }
    collection.push(("features", Data::List(features.into_iter().map(feature).collect())));
    json::write(&collection, out)
}

/// A row for each point: x, y and its properties.
pub fn write_csv(features: &[(Geometry, Record)], out: impl Write) -> io::Result<()> {
    let mut table = start_table(features, out)?;
    table.write_record(["x", "y"].into_iter().chain(property_names(features)))?;
    for (geometry, properties) in features {
        let Geometry::Point(point) = geometry else { continue };
        let place = [point.x, point.y].map(Data::Number);
        let values = place.iter().chain(properties.iter().map(|property| &property.1));
        table.write_record(values.map(field_of).collect::<Result<Vec<_>, _>>()?)?;
    }
    table.flush()
}

/// A row for each area: its properties, and then its shape. GDAL takes a column called `WKT` for the geometry.
pub(crate) fn write_csv_of_areas(features: &[(Geometry, Record)], out: impl Write) -> io::Result<()> {
    let mut table = start_table(features, out)?;
    table.write_record(property_names(features).chain(["WKT"]))?;
    for (geometry, properties) in features {
        let Geometry::Areas(rings) = geometry else { continue };
        let fields = properties.iter().map(|property| field_of(&property.1));
        table.write_record(fields.chain([Ok(well_known_text(rings))]).collect::<Result<Vec<_>, _>>()?)?;
    }
    table.flush()
}

fn start_table<W: Write>(features: &[(Geometry, Record)], mut out: W) -> io::Result<csv::Writer<W>> {
    // Excel reads UTF-8 only after a byte-order mark, which some scripts stumble over.
    let mut values = features.iter().flat_map(|feature| &feature.1);
    if values.any(|(_, value)| matches!(value, Data::Text(text) if !text.is_ascii())) {
        out.write_all("\u{feff}".as_bytes())?;
    }
    Ok(csv::Writer::from_writer(out))
}

fn property_names(features: &[(Geometry, Record)]) -> impl Iterator<Item = &'static str> {
    features.iter().take(1).flat_map(|feature| feature.1.iter().map(|property| property.0))
}

fn field_of(value: &Data) -> serde_json::Result<String> {
    match value {
        Data::Text(text) => Ok(without_formulas(text)),
        other => serde_json::to_string(other),
    }
}

/// Separate rings as WKT, each closed by its first point.
fn well_known_text(rings: &[Vec<Point>]) -> String {
    let polygon = |ring: &Vec<Point>| {
        // Unlike `Display`, `Debug` writes a very large or small number with an exponent.
        let corners = ring.iter().chain(ring.first()).map(|corner| format!("{:?} {:?}", corner.x, corner.y));
        format!("(({}))", Vec::from_iter(corners).join(","))
    };
    match rings {
        [] => "POLYGON EMPTY".to_owned(),
        [ring] => format!("POLYGON {}", polygon(ring)),
        _ => format!("MULTIPOLYGON ({})", Vec::from_iter(rings.iter().map(polygon)).join(",")),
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
