//! JSON and WKT.

use tessellab::formats::{Attribute, Dataset, PartKind, ReadOptions, Wanted};

use super::{assert_refused, assert_said, fit, pairs};

#[test]
fn every_usual_layout_gives_the_same_points() {
    for (file, words) in [
        (r#"{"name": ["a", "b"], "y": [2, 4], "x": [1, 3], "bbox": [0, 0, 9, 9]}"#, ""),
        (r#"{"lon": {"0": 1, "1": 3}, "lat": {"0": 2, "1": 4}}"#, ""),
        (r#"{"columns": ["y", "x"], "index": [0, 1], "data": [[2, 1], [4, 3]]}"#, ""),
        (r#"{"schema": {}, "data": [{"index": 0, "x": 1, "y": 2}, {"index": 1, "x": 3, "y": 4}]}"#, ""),
        ("{\"x\": 1, \"y\": 2}\r\n{\"y\": 4, \"id\": 9, \"x\": 3}\r\n", ""),
        ("[1, 2]\n[3, 4]\n", ""),
        (
            "\u{1e}{\"geometry\": {\"coordinates\": [1, 2]}}\n\u{1e}{\"geometry\": {\"coordinates\": [3, 4]}}\n",
            "",
        ),
        (r#"[{"stop_lat": 2, "stop_lon": 1, "points": 7}, {"stop_lat": 4, "stop_lon": 3, "points": 0}]"#, ""),
        (r#"[{"location": {"lat": 2, "lng": 1}}, {"location": {"lat": 4, "lng": 3}}]"#, ""),
        (
            r#"{"features": [{"attributes": {}, "geometry": {"x": 1, "y": 2}}, {"geometry": {"x": 3, "y": 4}}]}"#,
            "",
        ),
        (r#"{"type": "MultiPoint", "coordinates": [[1, 2, 30, 0], [3, 4, 31, 1]]}"#, ""),
        ("[[1, 2, 30, 0], [3, 4]]", "four numbers"),
        (r#"[{"a": 1, "b": 2}, {"a": 3, "b": 4}]"#, "x is column 1 (“a”)"),
        ("[[1, 2, 5], [3, 4, 6]]", "two points with heights"),
        ("POINT(1 2 30)\nPOINT(3 4 31 0)", ""),
        ("POINTM(1 2 30), MULTIPOINT Z ((3 4 5))", ""),
        ("GEOMETRYCOLLECTION(POINT(1 2 9),GEOMETRYCOLLECTION(POINT EMPTY,POINT(3 4 9)))", ""),
        ("POINT EMPTY\nPOINT(1 2)\nPOLYGON Z EMPTY\nPOINT(3 4)", "2 features have no geometry"),
    ] {
        let fitted = fit(file, Wanted::Points);
        assert_eq!(pairs(&fitted), [[1.0, 2.0], [3.0, 4.0]], "{file}");
        assert_said(&fitted, words, file);
    }
    let columns = fit("[[1, 2, 3, 4, 5], [6, 7, 8, 9, 0]]", Wanted::Points);
    assert_eq!(pairs(&columns)[4], [5.0, 0.0]);
    assert_said(&columns, "the first was read as x", "two lists");
}

#[test]
fn what_is_not_read_is_named_for_what_it_is() {
    for (file, words) in [
        (
            r#"<?xml version="1.0"?><kml xmlns="http://www.opengis.net/kml/2.2"><Placemark/></kml>"#,
            "This is KML",
        ),
        ("<gpx><wpt lat='1' lon='2'/></gpx>", "This is GPX"),
        ("<!DOCTYPE html><p>Not found<br>", "This is HTML"),
        (r#"{"type": "Topology", "objects": {}, "arcs": [[[0, 0], [1, 1]]]}"#, "This is TopoJSON"),
        ("  0\nSECTION\n  2\nHEADER\n", "This is DXF"),
        ("%PDF-1.7\n1 0 obj", "This is PDF"),
        ("[(1, 2), (3, 4)]", "Line 1, column 2: This is a Python literal"),
        ("[{'x': 1, 'y': 2}]", "Python literal"),
        ("(1, 2), (3, 4), (5, 0)", "Python or MATLAB literal"),
        ("points = [\n1, 2,\n3, 4]", "Python or MATLAB literal"),
        ("array([[1, 2],\n [3, 4]])", "Python or MATLAB literal"),
        ("[1 2; 3 4; 5 0]", "MATLAB literal"),
        ("[[1. 2.]\n [3. 4.]]", "NumPy array"),
        ("[[1, 2],\n [NaN, 4]]", "Line 2, column 3: JSON has no NaN"),
        ("[[1, -Infinity]]", "JSON has no NaN or Infinity"),
        ("[[1, nan]]", "JSON has no NaN"),
        ("// wells\n[[1, 2]]", "JSON has no comments"),
        ("[[1, 2], [3, 4],]", "no comma before a closing bracket"),
        ("CIRCULARSTRING(0 0, 1 1, 2 0)", "CIRCULARSTRING is not read"),
        ("[[1, 2, 3, 4], [5, 6, 7, 8]]", "may be two points, or the x and the y of four"),
        (r#"{"x": [1, 2, 3], "y": [1, 2]}"#, "“x” has 3 values and “y” has 2"),
        (r#"[{"x": 1, "y": 2}, {"id": 2, "x": 3}]"#, "Line 1, column 20: A coordinate is missing"),
        ("SRID=4326;POINT(1 2)\nSRID=32635;POINT(3 4)", "mixes two reference systems"),
    ] {
        assert_refused(file, words);
    }
}

#[test]
fn features_keep_their_parts_heights_properties_and_reference_system() {
    let file = r#"{"type": "FeatureCollection", "crs": {"type": "EPSG", "properties": {"code": 5254}}, "features": [
        {"type": "Feature", "id": 4, "properties": {"use": "a\"b", "floors": [1, 2]}, "geometry": {"type": "GeometryCollection", "geometries": [
            {"coordinates": [[0, 0, 5], [1, 1, 6]], "type": "LineString"},
            {"type": "Polygon", "coordinates": [[[0,0],[9,0],[0,9],[0,0]], [[1,1],[1,2],[2,1],[1,1]]]}]}}]}"#;
    let dataset = Dataset::read(file.as_bytes(), &ReadOptions::default()).unwrap();
    let feature = dataset.features().next().unwrap();
    let parts: Vec<_> = feature.parts().map(|part| (part.kind(), part.points().len())).collect();
    assert_eq!(parts, [(PartKind::Line, 2), (PartKind::Outline, 3), (PartKind::Hole, 3)]);
    assert_eq!(feature.parts().next().unwrap().heights(), [5.0, 6.0]);
    assert_eq!(
        Vec::from_iter(feature.attributes()),
        [
            ("id", Attribute::Json("4")),
            ("use", Attribute::Text("a\"b")),
            ("floors", Attribute::Json("[1, 2]"))
        ]
    );
    assert_eq!(dataset.crs().unwrap().name(), "urn:ogc:def:crs:EPSG::5254");
    assert!(
        !fit(file, Wanted::Polygon).input.geographic,
        "small numbers in a projected system are no degrees"
    );
}
