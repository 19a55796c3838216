//! The second stage: what becomes of points, lines and polygons for each kind of tool.

use tessellab::formats::{self, Wanted};
use tessellab::random::Random;

use super::{area, assert_said, fit, pairs};

const SQUARE: &str = "POLYGON((0 0,8 0,8 8,0 8,0 0))";

#[test]
fn lines_are_never_holes_and_separate_polygons_unite() {
    for (file, expected, words) in [
        (format!("{SQUARE} LINESTRING(1 1,3 1,3 3,1 1)"), 64.0, "1 line is left out"),
        (format!("MULTIPOINT(1 1,2 1,2 2) {SQUARE}"), 64.0, "3 points beside the polygon"),
        (format!("{SQUARE} POLYGON((1 1,3 1,3 3,1 1))"), 64.0, "united"),
        (format!("{SQUARE} {SQUARE}"), 64.0, "united"),
        (format!("{SQUARE} POLYGON((8 0,8 8,9 8,9 0,8 0))"), 72.0, "united"),
        (format!("{SQUARE} POLYGON((6 6,6 10,10 10,10 6,6 6))"), 76.0, "united"),
        ("POLYGON((0 0,8 0,8 8,0 8),(2 2,6 2,6 6,2 6)) POLYGON((1 3,7 3,7 4,1 4))".into(), 52.0, "united"),
        (format!("{SQUARE} POLYGON((20 0,21 0,21 1,20 1))"), 65.0, ""),
        ("LINESTRING(1 1,3 1,3 3,1 3,1 1) LINESTRING(0 0,8 0,8 8,0 8,0 0)".into(), 60.0, ""),
        (
            "MULTILINESTRING((0 0,8 0,8 8,0 8,0 0),(6 6,10 6,10 10,6 10,6 6),(1 1,2 1,2 2,1 2,1 1))".into(),
            75.0,
            "united",
        ),
        (
            "MULTILINESTRING((0 0,8 0),(0 8,8 8),(0 0,0 8),(8 8,8 0),(20 0,21 5))".into(),
            64.0,
            "1 open line beside",
        ),
        ("LINESTRING(0 0,8 0,8 8)".into(), 32.0, "1 open line was closed"),
        (
            "0 0\r\n8 0\r\n8 8\r\n0 8\r\n0 0\r\n\r\n1 1\r\n3 1\r\n3 3\r\n1 3\r\n1 1\r\n".into(),
            60.0,
            "2 blocks",
        ),
        ("x,y\n0,0\n8,0\n\n8,8\n0,8\n".into(), 64.0, ""),
        ("[[0,0],[8,0],[8,8],[0,8]]\n\n[[1,1],[3,1],[3,3],[1,3]]".into(), 60.0, ""),
    ] {
        let fitted = fit(&file, Wanted::Polygon);
        assert_eq!(area(&fitted), expected, "{file}");
        assert_said(&fitted, words, &file);
    }
}

#[test]
fn the_union_of_boxes_covers_just_the_cells_that_one_of_them_covers() {
    for seed in 0..200 {
        let mut random = Random::new(seed, "boxes");
        let mut cells = std::collections::BTreeSet::new();
        let mut file = String::new();
        for _ in 0..2 + random.below(6) {
            let [left, bottom] = [0; 2].map(|_| random.below(6));
            let [right, top] = [left, bottom].map(|start| start + 1 + random.below(4));
            cells.extend((left..right).flat_map(|x| (bottom..top).map(move |y| (x, y))));
            let [from, to] = if random.below(2) == 0 { [left, right] } else { [right, left] };
            file += &format!("POLYGON(({from} {bottom},{to} {bottom},{to} {top},{from} {top}))\n");
        }
        assert_eq!(area(&fit(&file, Wanted::Polygon)), cells.len() as f64, "{file}");
    }
}

#[test]
fn a_polygon_that_crosses_itself_is_left_for_the_tool_to_report() {
    let file = format!("{SQUARE} POLYGON((10 0,12 2,12 0,10 2))");
    let fitted = fit(&file, Wanted::Polygon);
    assert_eq!(fitted.input.points.len(), 8);
    assert_said(&fitted, "the sides of polygon 2 cross", &file);
}

#[test]
fn lines_beside_points_are_break_lines_or_are_left_out() {
    let file = "name;wkt\nridge;LINESTRING(0 0,4 1,9 0)\nwell;POINT(4 1)\nmill;POINT(5 -2)\n";
    let broken = fit(file, Wanted::PointsAndBreakLines);
    assert_eq!(pairs(&broken), [[4.0, 1.0], [5.0, -2.0], [0.0, 0.0], [9.0, 0.0]]);
    assert_eq!(broken.input.edges[..], [[2, 0], [0, 3]]);
    assert_eq!(broken.input.labels[..], ["well", "mill", "", ""]);
    let plain = fit(file, Wanted::Points);
    assert_eq!(pairs(&plain), [[4.0, 1.0], [5.0, -2.0]]);
    assert_said(&plain, "1 line is left out", file);
}

#[test]
fn the_plain_reader_makes_no_hole_of_a_line_or_of_an_overlap() {
    let (input, warnings) = formats::read(format!("{SQUARE} LINESTRING(1 1,3 1,3 3)").as_bytes()).unwrap();
    assert_eq!((input.points.len(), warnings.len()), (4, 1));
    assert_eq!(
        formats::read(format!("{SQUARE} POLYGON((1 1,3 1,3 3))").as_bytes()).unwrap().0.points.len(),
        4
    );
}

#[test]
fn an_island_among_esris_rings_stays_land_when_neighbours_unite() {
    let square = |x: u32, y: u32, side: u32| {
        format!("[[{x},{y}],[{x},{1}],[{0},{1}],[{0},{y}],[{x},{y}]]", x + side, y + side)
    };
    let feature = |rings: &[String]| format!(r#"{{"geometry": {{"rings": [{}]}}}}"#, rings.join(","));
    let [mainland, lake, island, neighbour] =
        [square(0, 0, 4), square(1, 1, 1), square(0, 9, 2), square(4, 0, 4)];
    let file =
        format!(r#"{{"features": [{}, {}]}}"#, feature(&[mainland, lake, island]), feature(&[neighbour]));
    assert_eq!(area(&fit(&file, Wanted::Polygon)), 16.0 - 1.0 + 4.0 + 16.0);
}
