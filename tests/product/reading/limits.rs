//! Files that would take all the memory, the stack or the afternoon.

use tessellab::geometry::{Point, polygon};
use tessellab::random::Random;

use super::assert_refused;
use super::drawings::svg;

#[test]
fn a_row_has_a_limit_on_its_cells() {
    assert_refused(
        ",".repeat(1 << 20),
        "Line 1, column 16385: This row has more cells than the limit of 16,384",
    );
    assert_refused(format!("x,y\n1,2\n{}", ",".repeat(1 << 20)), "Line 3");
    assert_refused(format!("{{{}\"x\":1}}", "\"k\":1,".repeat(20_000)), "more keys than the limit");
}

#[test]
fn a_cell_has_a_limit_on_its_length_unless_it_is_wkt() {
    let long = 5 << 20;
    assert_refused(",".repeat(long), "This row has more cells than the limit");
    assert_refused(
        format!("x,y,name\n1,2,a\n3,4,{}", "a".repeat(long)),
        "Line 3, column 3: This cell is longer than the limit of 4 MB",
    );
    let polygon = format!("id,WKT\n1,\"POLYGON((0 0,4 0,{}0 3,0 0))\"\n", " ".repeat(long));
    assert_eq!(super::area(&super::fit(&polygon, tessellab::formats::Wanted::Polygon)), 6.0);
}

#[test]
fn every_kind_of_reference_counts_towards_a_drawings_depth() {
    let shape = "<rect width='9' height='9' REFERENCE/>";
    for (link, reference) in [
        (
            "<clipPath id='ID' REFERENCE><rect width='9' height='9'/></clipPath>".to_owned(),
            "clip-path='url(#NEXT)'",
        ),
        (format!("<clipPath id='ID'>{shape}</clipPath>"), "style='clip-path: url(\"#NEXT\")'"),
        (format!("<mask id='ID'>{shape}</mask>"), "mask='url(#NEXT)'"),
        (format!("<pattern id='ID' width='1' height='1'>{shape}</pattern>"), "fill='url(#NEXT)'"),
        (
            "<g REFERENCE><pattern id='ID' width='1' height='1'><path d='M0 0h9v9z'/></pattern></g>".into(),
            "fill='url(#NEXT)'",
        ),
        (format!("<marker id='ID'>{shape}</marker>"), "marker-start='url(#NEXT)'"),
        ("<linearGradient id='ID' REFERENCE/>".into(), "href='#NEXT'"),
        ("<use id='ID' REFERENCE/>".into(), "href='#NEXT'"),
        (
            "<style>#ID { clip-path: url(#NEXT) }</style><clipPath id='ID'><path d='M0 0h9v9z'/></clipPath>"
                .into(),
            "",
        ),
    ] {
        let link = link.replace("REFERENCE", reference);
        let chain = |count: usize, next: fn(usize) -> usize| {
            let links = (0..count)
                .map(|k| link.replace("ID", &format!("a{k}")).replace("NEXT", &format!("a{}", next(k))));
            svg(&links.collect::<String>())
        };
        assert_refused(chain(300, |k| k + 1), "the limit is 100 levels");
        assert_refused(chain(300, |k| k.wrapping_sub(1)), "the limit is 100 levels");
        assert_refused(chain(3, |k| (k + 1) % 3), "the limit is 100 levels");
    }
    assert_refused(svg(&"<g a='/>'>".repeat(50_000)), "the limit is 100 levels");
}

#[test]
fn copies_count_towards_a_drawings_size() {
    let doubling: String = (0..30)
        .map(|k| format!("<g id='g{k}'>{}</g>", format!("<use href='#g{}'/>", k + 1).repeat(2)))
        .collect();
    assert_refused(svg(&doubling), "more elements than the limit of 1,000,000");
    let entity = format!("<!DOCTYPE svg [<!ENTITY a '{}'>]>", "a".repeat(100_000));
    assert_refused(entity + &svg(&"&a;".repeat(10_000)), "256 MB");
}

#[test]
fn a_scribble_is_refused_in_any_format() {
    let mut random = Random::new(1, "scribble");
    let corners: Vec<Point> = (0..8_000).map(|_| Point::new(random.unit(), random.unit()) * 40.0).collect();
    assert!(polygon::fill(&corners, &[]).is_err());
    let listed: String = corners.iter().map(|corner| format!("{} {},", corner.x, corner.y)).collect();
    assert_refused(svg(&format!("<polygon points='{listed}0 0'/>")), "cross so often");
    assert_refused(format!("POLYGON(({listed}0 0)) POLYGON((0 0,1 0,0 1))"), "cross so often");
}

#[test]
fn json_has_a_limit_on_its_depth() {
    let nested = r#"{"geometries":["#.repeat(200) + &"]}".repeat(200);
    assert_refused(nested, "the limit is 128 levels");
}
