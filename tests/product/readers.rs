use tessellab::formats::{self, Input};
use tessellab::geometry::Point;
use tessellab::tools::Error;

fn read(bytes: impl AsRef<[u8]>) -> Result<Input, String> {
    formats::read(bytes.as_ref())
        .map(|read| Input { labels: Default::default(), geographic: false, ..read.0 })
        .map_err(|error| Error::Read(error).to_string())
}

#[test]
fn files_as_people_save_them_read_like_a_clean_one() {
    let expected = Input::of_points([[1.5, -2.0], [3.0, 4.25], [1234.5, 0.0]].map(Point::from));
    for text in [
        "1.5,-2\n3,4.25\n1234.5,0",
        "\u{feff}x,y\r\n1.5,-2\r\n3,4.25\r\n1234.5,0\r\n\r\n",
        "Survey 2024\n\nad;Y;X\nA;-2;1,5\nB;4,25;3\n;;\nC;0;1.234,5\n",
        "sep=;\nx;y\n1,5;-2\n3;4,25\n1234,5;0",
        "1.5\t-2\r3\t4.25\r1234.5\t0\r",
        "# metres\n  1.5   -2\n  3.0   4.25\n1234.5 0\n",
        "id,lat,lon,z\n1,-2,1.5,9\n2,4.25,3,9\n3,0,\"1,234.5\",9\n",
        "```csv\nx,y\n1.5,-2\n3,4.25\n1234.5,0\n```\n",
        "MULTIPOINT ((1.5 -2), (3 4.25), (1234.5 0))",
        "point z (1.5 -2 7)\r\nPOINT(3 4.25)\r\nSRID=4326;POINT(1234.5 0)\r\n",
        r#"{"features": [{"geometry": {"coordinates": [[1.5, -2], [3, 4.25]], "type": "MultiPoint"}, "properties": null}, {"type": "Feature", "geometry": {"type": "Point", "coordinates": [1234.5, 0, 9]}}], "type": "FeatureCollection"}"#,
        "(1.5, −2)\n(3, 4.25)\n(1234.5, 0)",
        "[[1.5, -2], [3, 4.25, 7], [1.2345e3, 0]]",
        r#"[{"y": -2, "x": 1.5}, {"X": "3", "Y": 4.25, "name": "B"}, {"x": 1234.5, "y": 0}]"#,
        r#"{"tool": "delaunay", "points": [[1.5, -2], [3, 4.25], [1234.5, 0]], "hull": [0, 2, 1]}"#,
    ] {
        assert_eq!(read(text).as_ref(), Ok(&expected), "{text}");
        let utf16: Vec<u8> = format!("\u{feff}{}", text.trim_start_matches('\u{feff}'))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        assert_eq!(read(utf16).as_ref(), Ok(&expected), "UTF-16: {text}");
    }
}

#[test]
fn rings_and_edges_are_kept() {
    assert_eq!(read("[[[0,0],[9,0],[0,9]],[[1,1],[1,2],[2,1]]]").unwrap().ring_starts, [3]);
    assert_eq!(read(r#"{"edges": [[1, 0]], "points": [[0, 0], [1, 1]]}"#).unwrap().edges[..], [[1, 0]]);
}

#[test]
fn bad_input_is_refused_with_its_cause_and_place() {
    for (text, words) in [
        ("", "No points were found"),
        ("x,y\r\n1,2\r\n\r\n3,oops\r\n", "Line 4, column 2: “oops” is not a number."),
        ("1,2\n3,\n", "Line 2, column 2: A coordinate is missing"),
        ("1,2\n#N/A,4", "Line 2, column 1: “#N/A” is not a number."),
        ("PK\u{3}\u{4}", "Save As"),
        ("\0\0'\n", "export the layer as GeoJSON"),
        ("POINT(1 2)\nPOINT(3", "Line 2, column 1: This is not valid WKT"),
        ("POINT(1 1e99)", "at most 1e60"),
        (&"GEOMETRYCOLLECTION(".repeat(100_000), "nested too deeply"),
        (&"<g>".repeat(100_000), "nested too deeply"),
        (
            "<svg xmlns='http://www.w3.org/2000/svg'>\n<path></svg>",
            "not valid SVG: expected 'path' tag, not 'svg' at 2:7",
        ),
        ("<svg xmlns='http://www.w3.org/2000/svg'><text>a</text></svg>", "turned into paths"),
        ("1,oops\n3,4\n", "Line 1, column 2"),
        ("1,2\nNaN,4", "Line 2, column 1: “NaN” is not a number."),
        ("1,2\n1e61,4", "at most 1e60"),
        ("1,2,3\n4,5,6", "3 columns hold numbers"),
        ("x,y\n1,2\n3,5,4,5", "Line 3, column 3: This row has more numbers"),
        ("1,5;2\n3.5;4", "different decimal mark"),
        ("[[1, 2],\n [3, ", "Line 2, column 5: The JSON stops"),
        ("[[1, 2], [3, null]]", "“null” is not a number"),
        ("[[1, 2], [3]]", "A coordinate is missing"),
        (&"[".repeat(100_000), "nested too deeply"),
        (r#"{"points": [[0, 0]], "edges": [[0, 1]]}"#, "Edge 1 must be two indices"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains(words), "{text:.40}: {error}");
    }
}

#[test]
fn a_mark_that_may_group_thousands_is_warned_of() {
    let (input, warning) = formats::read(b"x;y\n7;1.234\n").unwrap();
    assert_eq!(
        (input.points[0].y, &warning[..]),
        (1.234, &[formats::ReadWarning::Doubtful(2, "1.234".into())][..])
    );
}

#[test]
fn a_row_of_totals_is_left_out_with_a_warning() {
    let table = "ad;x;y\nA;1,5;2\nB;4;0,25\n";
    let with = |last: &str| formats::read(format!("{table}{last}").as_bytes()).unwrap();
    for total in ["Total;5,5;2,25", "GENEL TOPLAM;5,5;2,3\n\n", "Summe:;5,50;2,25"] {
        assert_eq!(with(total), (with("").0, vec![formats::ReadWarning::Total(4)]), "{total}");
    }
    for place in ["Total;3;3", "C;5,5;2,25"] {
        assert_eq!((with(place).0.points.len(), with(place).1), (3, vec![]), "{place}");
    }
}

#[test]
fn a_cleaned_name_has_no_space_at_its_ends() {
    let labels = |name: &str| formats::read(format!("name,x,y\n{name},1,2").as_bytes()).unwrap().0.labels;
    assert_eq!(*labels("\u{1}a\u{1}b\u{1}"), ["a b"]);
    assert_eq!(*labels(&format!("{} b", "a".repeat(199))), ["a".repeat(199)]);
    assert!(labels("\u{1}").is_empty());
}

#[test]
fn a_file_past_the_limit_is_refused() {
    assert!(read(vec![0; formats::MAX_FILE_BYTES + 1]).unwrap_err().contains("256 MB"));
}

#[test]
fn more_points_than_the_limit_are_refused_in_every_format() {
    let many = |point: &str| point.repeat(2_000_001);
    for text in
        [many("1,2\n"), format!("[{}[1,2]]", many("[1,2],")), format!("MULTIPOINT({}1 2)", many("1 2,"))]
    {
        assert!(read(text).unwrap_err().contains("limit of 2,000,000"));
    }
    assert!(
        tessellab::tools::link::read(&format!("#/delaunay?pts={}", many("1,2;"))).errors[0]
            .to_string()
            .contains("limit of 2,000,000")
    );
}
