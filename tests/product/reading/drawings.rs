use tessellab::formats::{Dataset, Fitted, ReadOptions, ShapeRole, Wanted};
use tessellab::geometry::Bounds;

use super::{area, assert_said, fit, fit_with, pairs};

pub fn svg(body: &str) -> String {
    page("viewBox='0 0 40 40'", body)
}

fn page(attributes: &str, body: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' {attributes}>{body}</svg>")
}

fn square(corner: u32, side: u32, attributes: &str) -> String {
    format!("<rect x='{corner}' y='{corner}' width='{side}' height='{side}' {attributes}/>")
}

fn bounds(fitted: &Fitted) -> [f64; 4] {
    let Bounds { min, max } = Bounds::around(fitted.input.points.iter().copied()).unwrap();
    [min.x, min.y, max.x, max.y]
}

#[test]
fn shapes_land_where_a_browser_draws_them() {
    let tile = "<rect id='t' width='2' height='4'/>";
    for (file, expected) in [
        (
            svg(&format!("<defs>{tile}</defs><use href='#t' x='1' transform='translate(10 5) scale(2)'/>")),
            [12.0, 27.0, 16.0, 35.0],
        ),
        (
            svg(&format!(
                "<symbol id='s' viewBox='0 0 4 4'>{tile}</symbol><use href='#s' width='8' height='8' transform='translate(3)'/>"
            )),
            [3.0, 32.0, 7.0, 40.0],
        ),
        (
            page("viewBox='0 0 40 40' width='300' height='50' preserveAspectRatio='none'", tile),
            [0.0, 36.0, 2.0, 40.0],
        ),
        (
            page("viewBox='0 0 40 40' width='300' height='50' preserveAspectRatio='xMaxYMin'", tile),
            [0.0, 36.0, 2.0, 40.0],
        ),
        (
            page("viewBox='-10 -10 40 40' width='30' height='90' preserveAspectRatio='xMinYMax slice'", tile),
            [0.0, 16.0, 2.0, 20.0],
        ),
        (
            svg(&format!(
                "<clipPath id='c' transform='translate(1 1)'>{}</clipPath><g transform='scale(2)' clip-path='url(#c)'>{}</g>",
                square(0, 3, ""),
                square(2, 9, "")
            )),
            [4.0, 32.0, 8.0, 36.0],
        ),
        (
            svg(&format!(
                "<clipPath id='c' clipPathUnits='objectBoundingBox'><rect width='.5' height='1'/></clipPath>{}",
                square(10, 8, "clip-path='url(#c)'")
            )),
            [10.0, 22.0, 14.0, 30.0],
        ),
    ] {
        assert_eq!(bounds(&fit(&file, Wanted::Polygon)), expected, "{file}");
    }
}

#[test]
fn each_shape_counts_as_it_looks() {
    const LINE: &str = "fill='none' stroke='black'";
    let block = square(10, 20, "");
    let arrow = "<marker id='m' overflow='visible'><path d='M0 0h3v3z'/></marker>";
    for (body, expected, words) in [
        (format!("<path d='M20 0 40 20 20 40 0 20z'/>{}", square(0, 2, "")), 804.0, ""),
        (square(0, 40, "fill='#eee'") + &block, 400.0, "background"),
        (
            square(0, 5, "opacity='0'") + &square(0, 40, "fill='transparent'") + &block,
            400.0,
            "2 invisible shapes",
        ),
        (format!("<g opacity='0'>{}</g>{block}", square(0, 5, "")), 400.0, "1 invisible shape"),
        (format!("{arrow}<path d='M10 10h20v20H10z' style='marker:url(#m)'/>"), 400.0, ""),
        (block.clone() + &square(12, 10, "fill='white'") + &square(14, 2, ""), 304.0, "background’s colour"),
        (
            square(0, 40, "fill='navy'") + &square(10, 20, "fill='white'") + &square(12, 2, "fill='navy'"),
            396.0,
            "read as a hole",
        ),
        (square(10, 20, "fill='white'"), 400.0, ""),
        (square(12, 4, "") + &square(10, 2, "") + &square(10, 20, LINE), 380.0, "read as an outline"),
        (
            square(10, 20, "fill='white' stroke='black'") + &square(12, 4, "fill='gray'"),
            384.0,
            "read as a hole",
        ),
        (square(10, 20, LINE) + &square(12, 4, LINE), 384.0, "inside an outline"),
        (block.clone() + &square(12, 4, LINE), 400.0, "1 line beside the filled shapes"),
        (block.clone() + &square(10, 20, LINE), 400.0, "1 line beside the filled shapes"),
        (block.clone() + &square(12, 4, "fill='red'"), 400.0, "adds nothing"),
        (
            "<g stroke='black'><line x2='8'/><line x1='8' x2='8' y2='8'/><line x2='8' y2='8'/></g>".into(),
            32.0,
            "",
        ),
        (
            format!(
                "<mask id='m'>{}</mask>{}",
                square(0, 15, "fill='white'"),
                square(10, 20, "mask='url(#m)'")
            ),
            400.0,
            "masks are ignored",
        ),
    ] {
        let fitted = fit(&svg(&body), Wanted::Polygon);
        assert_eq!(area(&fitted), expected, "{body}");
        assert_said(&fitted, words, &body);
    }
}

#[test]
fn what_stands_on_a_floor_is_an_obstacle() {
    let table = square(12, 4, "fill='brown'");
    assert_eq!(area(&fit(&svg(&(square(10, 20, "fill='silver'") + &table)), Wanted::Floor)), 384.0);
    assert_eq!(area(&fit(&svg(&(square(0, 40, "fill='silver'") + &table)), Wanted::Floor)), 1584.0);
}

#[test]
fn the_user_has_the_last_word_on_each_shape() {
    let file = svg(&(square(12, 4, "") + &square(10, 20, "") + &square(0, 3, "")));
    let mut options = ReadOptions::default();
    options.shapes = vec![(0, ShapeRole::Hole), (2, ShapeRole::Ignored)];
    assert_eq!(area(&fit_with(&file, Wanted::Polygon, &options).unwrap()), 384.0);
    options.shapes = vec![(3, ShapeRole::Hole)];
    assert!(fit_with(&file, Wanted::Polygon, &options).unwrap_err().to_string().contains("no shape 4"));
}

#[test]
fn dots_are_points() {
    let dots = "<circle cx='5' cy='5' r='3'/><circle cx='30.5' cy='7' r='3' fill='white' stroke='red'/>\
        <circle cx='12' cy='33' r='2' fill='none' stroke='red'/>";
    let expected = [[5.0, 35.0], [30.5, 33.0], [12.0, 7.0]];
    assert_eq!(pairs(&fit(&svg(dots), Wanted::Points)), expected);
    let chart = svg(&format!(
        "<path d='M1 1V39H39' fill='none' stroke='black'/>{dots}<circle cx='20' cy='20' r='15' fill='none' stroke='red'/>"
    ));
    assert_eq!(pairs(&fit(&chart, Wanted::Points)), expected);
    assert_said(&fit(&chart, Wanted::Points), "2 other shapes are left out", &chart);
    let squares = svg(&[4, 10, 20].map(|corner| square(corner, 2, "")).concat());
    assert_eq!(pairs(&fit(&squares, Wanted::Points)), [[5.0, 35.0], [11.0, 29.0], [21.0, 19.0]]);
    assert_said(
        &fit(&svg(&square(4, 20, "")), Wanted::Points),
        "4 corners were read as the points",
        "a square",
    );
}

#[test]
fn an_open_line_is_cut_by_its_clip_path() {
    let lines = "<path d='M0 15H40'/><path d='M0 35H40'/>";
    let file = svg(&format!(
        "<clipPath id='c'>{}</clipPath><g clip-path='url(#c)' fill='none' stroke='black'>{lines}</g>",
        square(10, 10, "")
    ));
    let dataset = Dataset::read(file.as_bytes(), &ReadOptions::default()).unwrap();
    let parts = dataset.features().flat_map(|feature| feature.parts());
    assert_eq!(Vec::from_iter(parts.flat_map(|part| part.points()).map(|point| point.x)), [10.0, 20.0]);
}

#[test]
fn a_wall_that_overhangs_its_floor_is_an_obstacle() {
    let file = svg(&(square(5, 30, "fill='grey'") + "<rect x='20' y='3' width='2' height='12'/>"));
    assert_eq!(area(&fit(&file, Wanted::Floor)), 900.0 - 20.0);
}
