//! GeoJSON, and what is laid out like it: Esri's JSON, and the layers and shards of our own results.

use super::value::{Object, Value};
use super::{Reader, syntax};
use crate::formats::reading::recognise::unsupported;
use crate::formats::reading::{PartKind, ReadFailure, text};
use crate::formats::{Crs, Problem};
use crate::words::say;

/// Keys whose value is a list of features.
pub(super) const COLLECTION_KEYS: [&str; 3] = ["features", "layers", "shards"];
/// Keys whose value is a feature's geometry.
pub(super) const GEOMETRY_KEYS: [&str; 8] =
    ["geometry", "geometries", "coordinates", "rings", "paths", "points", "position", "location"];
/// Keys whose value holds a feature's attributes.
const ATTRIBUTE_KEYS: [&str; 2] = ["properties", "attributes"];
const FORMAT_KEYS: [&str; 4] = ["type", "bbox", "crs", "spatialReference"];

/// The key and the value of an object's geometry, unless it is a plain record.
pub(super) fn geometry_of<'a>(object: &Object<'a>) -> Option<(&'static str, Value<'a>)> {
    // A record may have a `location` that is a town, or `points` that it has scored.
    let is_geometry = |key: &str, value: Value| match key {
        "geometry" | "coordinates" => value.is_list() || value.is_object() || value.is_null(),
        "position" | "location" => (value.is_list() || value.is_object()) && !super::has_axes(object),
        _ => value.is_list(),
    };
    GEOMETRY_KEYS
        .iter()
        .find_map(|&key| Some((key, object.get(key).filter(|&value| is_geometry(key, value))?)))
}

impl<'a> Reader<'_> {
    /// Adds a feature, or all those of a collection.
    pub(super) fn add_features(&mut self, object: &Object<'a>, depth: usize) -> Result<(), ReadFailure> {
        self.take_system(object)?;
        if let Some((_, list)) = object.first_of(&COLLECTION_KEYS).filter(|(_, list)| list.is_list()) {
            return list.for_each(|item| self.add_item(item, depth + 1));
        }
        let Some((geometry_key, _)) = geometry_of(object) else {
            let is_feature = object.first_of(&ATTRIBUTE_KEYS).is_some() && !super::has_axes(object);
            if !is_feature {
                self.add_record(object)?;
            }
            self.dataset.end_feature();
            return Ok(());
        };
        self.add_geometry(object, depth)?;
        for (key, value) in &object.entries {
            if ATTRIBUTE_KEYS.contains(&&**key) && value.is_object() {
                value.object()?.entries.iter().for_each(|(name, value)| self.add_attribute(name, *value));
            } else if !key.eq_ignore_ascii_case(geometry_key) && !FORMAT_KEYS.contains(&&**key) {
                self.add_attribute(key, *value);
            }
        }
        self.dataset.end_feature();
        Ok(())
    }

    /// Adds an item of a collection: an object, or a polygon as a bare list of rings.
    pub(super) fn add_item(&mut self, item: Value<'a>, depth: usize) -> Result<(), ReadFailure> {
        if depth > syntax::MAX_DEPTH {
            return Err(item.refuse(syntax::too_deep()));
        }
        if item.is_object() {
            return self.add_features(&item.object()?, depth);
        }
        self.add_coordinates(item, "", depth)?;
        self.dataset.end_feature();
        Ok(())
    }

    fn add_geometry(&mut self, object: &Object<'a>, depth: usize) -> Result<(), ReadFailure> {
        if depth > syntax::MAX_DEPTH {
            return Err(object.whole.refuse(syntax::too_deep()));
        }
        self.take_system(object)?;
        let kind = object.get("type").and_then(Value::string).unwrap_or_default();
        match geometry_of(object) {
            Some(("geometries", list)) => list.for_each(|one| self.add_geometry(&one.object()?, depth + 2)),
            Some((_, inner)) if inner.is_object() => self.add_geometry(&inner.object()?, depth + 1),
            Some(("paths", lines)) => self.add_coordinates(lines, "MultiLineString", depth),
            Some((_, coordinates)) => self.add_coordinates(coordinates, &kind, depth),
            None => {
                self.add_record_position(object)?;
                self.dataset.end_part(PartKind::Points);
                Ok(())
            }
        }
    }

    /// The depth of the lists tells a point from a polygon, so only lines need their `kind`.
    fn add_coordinates(&mut self, list: Value<'a>, kind: &str, depth: usize) -> Result<(), ReadFailure> {
        if depth > syntax::MAX_DEPTH {
            return Err(list.refuse(syntax::too_deep()));
        }
        let part_kind = match kind {
            "LineString" | "MultiLineString" => PartKind::Line,
            "Polygon" | "MultiPolygon" => PartKind::Outline,
            _ => PartKind::Points,
        };
        match super::nesting(list) {
            _ if list.is_null() || list.written.bytes().all(|byte| b"[], \t\r\n".contains(&byte)) => {}
            0 => return Err(list.refuse(Problem::WrongShape)),
            1 => {
                self.add_position(list)?;
                self.dataset.end_part(PartKind::Points);
            }
            2 if kind != "Polygon" || list.first().is_some_and(|first| first.first().is_some()) => {
                self.add_part(list, part_kind)?;
            }
            3 if part_kind == PartKind::Line => list.for_each(|line| self.add_part(line, PartKind::Line))?,
            2 | 3 => {
                let mut kind = PartKind::Outline;
                list.for_each(|ring| self.add_part(ring, std::mem::replace(&mut kind, PartKind::Hole)))?;
            }
            _ => list.for_each(|polygon| self.add_coordinates(polygon, kind, depth + 1))?,
        }
        Ok(())
    }

    fn add_part(&mut self, positions: Value<'a>, kind: PartKind) -> Result<(), ReadFailure> {
        positions.for_each(|position| self.add_position(position))?;
        self.dataset.end_part(kind);
        Ok(())
    }

    /// Takes what an object says of its coordinates.
    pub(super) fn take_system(&mut self, object: &Object<'a>) -> Result<(), ReadFailure> {
        match object.get("type").and_then(Value::string).as_deref() {
            Some("Topology") => return Err(unsupported("TopoJSON")),
            // GeoJSON is in longitude and latitude unless it says otherwise.
            Some(_) if geometry_of(object).is_some() => self.dataset.claims_degrees = true,
            _ => {}
        }
        let Some((_, system)) =
            object.first_of(&["crs", "spatialReference"]).filter(|found| !found.1.is_null())
        else {
            return Ok(());
        };
        match crs_of(system) {
            Some(crs) => self.dataset.set_crs(crs).map_err(|failure| system.refuse(failure))?,
            None => self.dataset.note(say!(text::CRS_NOT_KEPT)),
        }
        Ok(())
    }
}

fn crs_of(system: Value) -> Option<Crs> {
    let named = |name: Value| Crs::named(&name.string()?);
    if !system.is_object() {
        return named(system);
    }
    let system = system.object().ok()?;
    let details = system.get("properties").and_then(|properties| properties.object().ok()).unwrap_or(system);
    let code = details.first_of(&["latestWkid", "wkid", "code"]).and_then(|(_, code)| code.number());
    details.get("name").and_then(named).or(code.map(|code| Crs::epsg(code as u32)))
}
