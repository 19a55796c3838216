//! Hard inputs from other libraries, read from the folder that `TESSELLAB_CORPUS` names.

use std::path::{Path, PathBuf};

use serde_json::Value;
use tessellab::geometry::predicates::{in_circle, orient};
use tessellab::geometry::voronoi::{self, Metric};
use tessellab::geometry::{
    Bounds, Ignore, Moments, Order, Point, Triangle, check, constrained, corners, delaunay, ear_clipping,
    flips, fortune, lloyd, polygon,
};

use crate::filling::checked_fill;
use crate::polygons::assert_sound;
use crate::samples::{area_of, assert_close, naming};

struct Case {
    name: String,
    input: Value,
    expect: Value,
}

impl Case {
    fn count(&self, fact: &str) -> usize {
        self.expect[fact].as_u64().unwrap_or_else(|| panic!("{} has no {fact}", self.name)) as usize
    }

    fn number(&self, fact: &str) -> f64 {
        self.expect[fact].as_f64().unwrap_or_else(|| panic!("{} has no {fact}", self.name))
    }
}

fn read(path: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap_or_else(|error| panic!("{path:?}: {error}"))).unwrap()
}

/// The files of a folder with an `expected.json`, and the single cases of a kind.
fn cases(folder: Option<&str>, kind: Option<&str>) -> Vec<Case> {
    let root = PathBuf::from(std::env::var_os("TESSELLAB_CORPUS").expect("TESSELLAB_CORPUS is not set"));
    let mut cases = Vec::new();
    if let Some(folder) = folder.map(|folder| root.join(folder)) {
        for (name, expect) in read(&folder.join("expected.json")).as_object().unwrap() {
            cases.push(Case { name: name.clone(), input: read(&folder.join(name)), expect: expect.clone() });
        }
        assert_eq!(cases.len() + 1, folder.read_dir().unwrap().count(), "a file has no expected facts");
    }
    for path in root.join("cases").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let case = read(&path);
        if kind.is_some() && case["kind"].as_str() == kind {
            let mut expect = case["expect"].clone();
            (expect["bounds"], expect["metric"]) = (case["bounds"].clone(), case["metric"].clone());
            cases.push(Case { name: format!("{path:?}"), input: case["input"].clone(), expect });
        }
    }
    assert!(!cases.is_empty(), "the corpus has no such cases");
    cases
}

fn points_of(list: &Value) -> Vec<Point> {
    serde_json::from_value::<Vec<[f64; 2]>>(list.clone()).unwrap().into_iter().map(Point::from).collect()
}

#[test]
#[cfg_attr(not(corpus), ignore = "TESSELLAB_CORPUS is not set")]
fn point_sets_give_the_expected_triangles_with_every_circle_empty() {
    for case in cases(Some("points"), Some("points")) {
        let (name, points) = (&case.name, points_of(&case.input));
        let result = delaunay::triangulate(&points);
        let triangles = result.triangles();
        assert_eq!(triangles.len(), case.count("triangles"), "{name}");
        assert_eq!(result.hull().len(), case.count("hull"), "{name}");
        assert_eq!(points.len() - result.duplicates().len(), case.count("distinct"), "{name}");
        assert_eq!(check::delaunay(&points, &triangles, &[]), [], "{name}");
        assert_eq!(delaunay::triangulate_with(&points, Order::Input, &mut Ignore).triangles(), triangles);
        assert_eq!(fortune::sweep(&points, &mut Ignore).triangles(), triangles, "{name}");
        let mut flipper = flips::Flipper::poor(&points);
        flipper.improve(usize::MAX, &mut Ignore);
        assert_eq!(flipper.triangulation().triangles(), triangles, "{name}");
        for [a, b, c] in triangles.iter().map(|&triangle| corners(&points, triangle)) {
            let others = points.iter().filter(|&&d| d != a && d != b && d != c);
            assert!(others.into_iter().all(|&d| in_circle(a, b, c, d) <= 0.0), "{name}");
        }
        // The area of a sliver that spans dozens of orders of magnitude is lost to rounding in this sum.
        if !name.starts_with("predicates") {
            assert_close(area_of(&points, &triangles), case.number("hull_area"), name);
        }
        if let Some(expected) = case.expect.get("delaunay") {
            let mut sorted = triangles.clone();
            sorted.iter_mut().for_each(|triangle| triangle.sort_unstable());
            sorted.sort_unstable();
            assert_eq!(sorted, serde_json::from_value::<Vec<Triangle>>(expected.clone()).unwrap(), "{name}");
        }
        if let Some(sign) = case.expect["orient2d_sign"].as_f64() {
            assert!(orient(points[0], points[1], points[2]) * sign > 0.0, "{name}");
        }
        if let Some(sign) = case.expect["incircle_sign"].as_f64() {
            assert!(in_circle(points[0], points[1], points[2], points[3]) * sign > 0.0, "{name}");
        }
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "TESSELLAB_CORPUS is not set")]
fn polygons_have_their_area_at_each_quarter_turn_and_invalid_ones_a_flaw() {
    for case in cases(Some("polygons"), Some("polygon")) {
        let rings: Vec<Vec<Point>> = case.input.as_array().unwrap().iter().map(points_of).collect();
        let starts: Vec<u32> =
            (1..rings.len()).map(|k| rings[..k].iter().map(Vec::len).sum::<usize>() as u32).collect();
        let (name, mut points, valid) = (&case.name, rings.concat(), case.expect["valid"] == true);
        for _ in 0..4 {
            let filled = ear_clipping::triangulate(&points, &starts).unwrap();
            assert_eq!(filled.flaw.is_none(), valid, "{name}: {:?}", filled.flaw);
            assert_sound(&filled, name);
            let area = case.number(if valid { "area" } else { "even_odd_area" });
            assert_close(area_of(&filled.points, &filled.triangles), area, name);
            if valid {
                assert_eq!(filled.triangles.len(), case.count("triangles_all_vertices"), "{name}");
                assert_eq!(
                    (filled.touches, filled.points.len()),
                    (case.count("ring_touches") > 0, points.len()),
                    "{name}"
                );
                assert_eq!(
                    polygon::fill(&points, &starts).unwrap().triangles.len(),
                    filled.triangles.len(),
                    "{name}"
                );
            }
            points.iter_mut().for_each(|point| *point = point.left());
        }
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "TESSELLAB_CORPUS is not set")]
fn the_sweep_tiles_valid_polygons_at_each_quarter_turn_and_refuses_the_others() {
    for case in cases(Some("polygons"), Some("polygon")) {
        let mut rings: Vec<Vec<Point>> = case.input.as_array().unwrap().iter().map(points_of).collect();
        for turns in 0..4 {
            naming((&case.name, turns), || {
                let triangles = checked_fill(&rings);
                if case.expect["valid"] == true {
                    let triangles = triangles.expect("it is valid");
                    assert_eq!(triangles.len(), case.count("triangles_all_vertices"));
                    assert_close(area_of(&rings.concat(), &triangles), case.number("area"), "area");
                } else {
                    assert!(triangles.is_none() || rings.concat().is_empty(), "it is not valid");
                }
            });
            rings.iter_mut().flatten().for_each(|point| *point = point.left());
        }
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "TESSELLAB_CORPUS is not set")]
fn constrained_edges_are_kept_and_split() {
    for case in cases(Some("constrained"), None) {
        let (name, points) = (&case.name, points_of(&case.input["points"]));
        let edges: Vec<[u32; 2]> = serde_json::from_value(case.input["edges"].clone()).unwrap();
        let result = constrained::triangulate(&points, &edges).unwrap();
        let triangles = result.triangulation.triangles();
        assert_eq!(check::delaunay(&result.points, &triangles, &result.kept), [], "{name}");
        assert_close(area_of(&result.points, &triangles), case.number("hull_area"), name);
        assert_eq!(result.triangulation.hull().len(), case.count("hull"), "{name}");
        let found = (triangles.len(), result.points.len() - points.len());
        if case.count("crossing_pairs") > 0 {
            assert_eq!(
                found,
                (case.count("triangles_if_crossings_split"), case.count("new_crossing_points")),
                "{name}"
            );
        } else {
            assert_eq!(found, (case.count("triangles"), 0), "{name}");
            assert_eq!(result.kept.len(), case.count("constrained_edges_after_splitting"), "{name}");
        }
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "TESSELLAB_CORPUS is not set")]
fn voronoi_cases_have_their_areas_neighbours_and_centroids() {
    for case in cases(None, Some("voronoi")) {
        let (name, sites) = (&case.name, points_of(&case.input));
        let [xmin, ymin, xmax, ymax] = serde_json::from_value(case.expect["bounds"].clone()).unwrap();
        let (bounds, manhattan) = (Bounds::new(xmin, ymin, xmax, ymax), case.expect["metric"] == "manhattan");
        let mut diagrams = vec![voronoi::diagram(
            &sites,
            bounds,
            if manhattan { Metric::Manhattan } else { Metric::Euclidean },
        )];
        diagrams.extend(
            (!manhattan)
                .then(|| voronoi::from_delaunay(&sites, &fortune::sweep(&sites, &mut Ignore), bounds)),
        );
        for (diagram, site) in
            diagrams.iter().flat_map(|diagram| (0..sites.len()).map(move |site| (diagram, site)))
        {
            assert_close(
                Moments::of(diagram.cell(site), sites[site]).area,
                case.expect["cell_areas"][site].as_f64().unwrap(),
                name,
            );
            if !manhattan {
                assert_eq!(
                    Value::from(diagram.neighbours()[site].clone()),
                    case.expect["neighbours"][site],
                    "{name}"
                );
                let centroid: Option<[f64; 2]> =
                    serde_json::from_value(case.expect["centroids"][site].clone()).unwrap();
                let moved = lloyd::relax(&sites, bounds, 1, &mut Ignore).0[site];
                assert!(
                    moved.distance(centroid.map_or(sites[site], Point::from)) < 1e-9 * bounds.extent(),
                    "{name}"
                );
            }
        }
    }
}
