use tessellab::formats::{Attribute, Dataset, ReadOptions, Wanted};

use super::{assert_refused, assert_said, fit, fit_with, pairs};

const POINTS: [[f64; 2]; 3] = [[7.5, 2.0], [1.25, 9.0], [4.0, -3.5]];

/// The three points under a header, with a row made from a pattern in which `X`, `Y` and `#` stand for the
/// coordinates and the row's number.
fn table(header: &str, row: &str) -> String {
    let line = |(number, [x, y]): (u32, [f64; 2])| {
        row.replace('X', &x.to_string()).replace('Y', &y.to_string()).replace('#', &number.to_string()) + "\n"
    };
    header.to_owned() + &(1..).zip(POINTS).map(line).collect::<String>()
}

#[track_caller]
fn assert_reads(cases: &[(&str, &str, &str)]) {
    for (header, row, words) in cases {
        let file = table(header, row);
        let fitted = fit(&file, Wanted::Points);
        assert_eq!(pairs(&fitted), POINTS, "{file}");
        assert_said(&fitted, words, &file);
    }
}

#[test]
fn a_header_that_names_the_coordinates_needs_no_notice() {
    assert_reads(&[
        ("", "X,Y", ""),
        ("gbifID,decimalLatitude,decimalLongitude,year\n", "#,Y,X,1990", ""),
        ("OBJECTID,POINT_Y,POINT_X\n", "#,Y,X", ""),
        ("fid;ycoord;xcoord\n", "#;Y;X", ""),
        ("long_name,site.lat,site.long,size\n", "a,Y,X,5", ""),
        ("Latitude (deg N)\tLongitude (deg E)\tt\n", "Y\tX\t#", ""),
        ("No;Yukarı;Sağa;Kot\n", "#;Y;X;12", ""),
        ("\"\",\"X\",\"x\",\"y\"\n", "\"#\",#,X,Y", ""),
        ("Unnamed: 0,y,x\n", "#,Y,X", ""),
        ("# y x\n", "Y X", ""),
        ("# made by numpy\n# t y x\n", "# Y X", ""),
        ("# y x\n", "Y,X", ""),
        ("# y,x\n", "Y,X", ""),
        ("#y x\n", "Y X", ""),
        ("% y x\n", "Y X", ""),
        ("# x and y in metres\n", "X Y", ""),
        ("# y x\n", "# Y X", ""),
        ("#,y,x\n", "#,Y,X", ""),
        ("| y | x |\n|---|---|\n", "| Y | X |", ""),
        ("id,depth,geometry\n", "#,20,POINT (X Y)", ""),
        ("", "POINT(X Y);well #", ""),
        ("geom\n", "SRID=2154;POINT(X Y 4)", ""),
        ("name,x,y\n", "Point (north),X,Y", ""),
        ("name,x,y\n", "Point Empty — north,X,Y", ""),
    ]);
}

#[test]
fn whatever_is_guessed_or_left_out_is_said() {
    assert_reads(&[
        ("a,b\n", "X,Y", "x is column 1 (“a”) and y is column 2 (“b”)"),
        ("", "well,X,Y", "x is column 2 and y is column 3"),
        ("\"\",\"V1\",\"V2\"\n", "\"#\",X,Y", "column 2 (“V1”)"),
        (",0,1\n", "#,X,Y", "column 2 (“0”)"),
        ("\"V1\" \"V2\"\n", "\"#\" X Y", "one name fewer"),
        ("y\tx\n", "town\tY\tX", "one name fewer"),
        ("id,price_x,price_y\n", "#,X,Y", "No header says"),
        ("x,y,lon,lat\n", "X,Y,30,40", "column 3 (“lon”) and column 4 (“lat”) could be"),
        ("x,y,WKT\n", "X,Y,\"LINESTRING (0 0, 1 1)\"", "The WKT in column 3"),
        ("name,x,y\n,m,m\n", "a,X,Y", "Line 2 gives the units"),
        ("lon,lat\ndegrees_east,degrees_north\n", "X,Y", "Line 2 gives the units"),
        ("x,y\n-,-\n", "X,Y", "Line 2 gives the units"),
        ("a b\n[mm] [mm]\n", "X Y", "Line 2 gives the units"),
        ("Survey of the wells\n\nx,y\n", "X,Y", "line 1: “Survey of the wells”"),
        ("Survey,2024,5\nx,y,id\n", "X,Y,#", "line 1: “Survey,2024,5”"),
        ("3\n", "X Y", "Line 1 counts the points"),
        ("2\n3\n", "X Y", "Line 2 counts the points"),
        ("3 2 1 0\n", "# X Y 8", "Line 1 counts the points"),
        ("name,x,y\nlost,,\n", "a,X,Y", "1 row has no coordinates, and is left out, starting with line 2"),
    ]);
    let doubtful = "0,1\n2.5,3.5\n4.5,1.5\n";
    assert_said(&fit(doubtful, Wanted::Points), "“0,1”, was read as a point", doubtful);
    let mut options = ReadOptions::default();
    options.skipped_lines = 1;
    assert_eq!(pairs(&fit_with(doubtful, Wanted::Points, &options).unwrap()), [[2.5, 3.5], [4.5, 1.5]]);
}

#[test]
fn two_likely_readings_are_asked_about_and_the_answer_is_taken() {
    for (file, columns) in [
        (table("pickup_lon,pickup_lat,dropoff_lon,dropoff_lat\n", "0,1,X,Y"), [2, 3]),
        (table("x,y,x,y\n", "0,1,X,Y"), [2, 3]),
        (table("id,a,b\n", "#,X,Y"), [1, 2]),
        (table("x y name\n", "#0 X Y a"), [1, 2]),
    ] {
        let mut options = ReadOptions::default();
        assert!(fit_with(&file, Wanted::Points, &options).unwrap_err().asks_for_columns(), "{file}");
        options.columns = Some(columns);
        assert_eq!(pairs(&fit_with(&file, Wanted::Points, &options).unwrap()), POINTS, "{file}");
    }
    assert_refused(vec!["1"; 1_002].join(","), "1,002 columns hold numbers");
}

#[test]
fn totals_are_left_out_wherever_they_stand() {
    let rows = table("id,name,x,y\n", "#,a,X,Y");
    for file in [
        format!("{rows}Sum,,12.75,7.5"),
        format!("{rows},,12.75,7.5"),
        format!("{rows}Total,,12.75,7.5\nAverage,,4.25,2.5"),
        rows.replacen('\n', "\n,Grand total,12.75,7.5\n", 1),
        rows.replacen("3,a", ",Subtotal,8.75,11\n3,a", 1) + ",Total,12.75,7.5",
    ] {
        let fitted = fit(&file, Wanted::Points);
        assert_eq!(pairs(&fitted), POINTS, "{file}");
        assert_said(&fitted, "left out", &file);
    }
    let station = format!("{rows}4,Total,1,1");
    assert_said(&fit(&station, Wanted::Points), "Line 5 is named like a total", &station);
}

#[test]
fn a_row_that_is_rated_average_is_a_point_however_far_the_origin_is() {
    let file = "lon,lat,condition\n29,41,good\n29.2,41.2,poor\n29.1,41.1,average\n29.3,41,good\n29.2,41.15,average\n";
    assert_eq!(fit(file, Wanted::Points).input.points.len(), 5);
}

#[test]
fn a_pair_that_loses_for_counting_rows_is_still_told_of() {
    let file = "x,y,lon,lat\n0,5,29,41\n1,7,30,42\n2,6,31,40\n";
    assert_said(&fit(file, Wanted::Points), "could be coordinates too", file);
}

#[test]
fn a_row_of_wkt_may_start_with_a_hash_and_its_column_may_be_chosen_for_either_axis() {
    let file = "name,x,y,WKT\na,0,0,POINT(1 2)\n#1 Well,0,1,POINT(3 4)\n";
    let mut options = ReadOptions::default();
    options.columns = Some([3, 2]);
    assert_eq!(pairs(&fit_with(file, Wanted::Points, &options).unwrap()), [[1.0, 2.0], [3.0, 4.0]]);
    assert_eq!(pairs(&fit("name,WKT\na,POINT(1 2)\n#1 Well,POINT(3 4)\n", Wanted::Points)).len(), 2);
}

#[test]
fn blocks_that_cannot_all_be_rings_are_said_to_be_joined() {
    let file = "0,0\n9,0\n0,9\n\n1,1\n2,1\n1,2\n\n5,5\n";
    assert_said(&fit(file, Wanted::Polygon), "read as a single ring", file);
}

#[test]
fn degrees_are_read_with_their_hemispheres() {
    for file in [
        "23.5°S,46.75°W\n10°N,3°E",
        "23° 30' S;46° 45' W\n10° N;3° E",
        "lon,lat\nW 46°45′00″,S 23°30′\n3°,10°",
        "23.5° S 46.75° W\n10° N 3° E",
        "lat,ns,lon,ew\n23.5,S,46.75,W\n10,N,3,E",
        "enlem;boylam\n23,5°G;46,75°B\n10°K;3°D",
        "23.5S 46.75W\n10.0N 3.0E",
    ] {
        let fitted = fit(file, Wanted::Points);
        assert_eq!(pairs(&fitted), [[-46.75, -23.5], [3.0, 10.0]], "{file}");
        assert!(fitted.input.geographic && fitted.input.labels.is_empty(), "{file}");
    }
    assert_refused("lon,lat\n10°N,3°E", "Line 2, column 1: “10°N” cannot be x");
    assert_refused("lon,lat\n3°E,-10°S", "is not a number");
}

#[test]
fn a_point_among_decimal_commas_is_never_a_thousand_in_silence() {
    assert_refused(
        "x;y\n32,85;39,92\n32,9;39.933\n",
        "Line 3, column 2: “39.933” has a different decimal mark",
    );
    let grouped = "x;y\n950;5,5\n1.020;3,5\n";
    let fitted = fit(grouped, Wanted::Points);
    assert_eq!(pairs(&fitted), [[950.0, 5.5], [1020.0, 3.5]]);
    assert_said(&fitted, "Line 3: “1.020” was read as 1020", grouped);
    assert_said(&fit("x;y\n1.234,5;1\n2.000;2\n", Wanted::Points), "", "plainly grouped");
}

#[test]
fn damage_is_refused_with_its_place() {
    assert_refused("x,y,name\n1,2,\"Bob\n3,4,Al\n5,6,Jo\n", "Line 2, column 3: A quote opens here");
    assert_refused("5\n1 2\n3 4\n", "it says 5 and 2 follow");
    assert_refused("x,y\nNA,5\n1,2\n", "Line 2, column 1: “NA” is not a number");
    let with_gap = "x,y\nNA,NA\n1,2\n";
    assert_said(&fit(with_gap, Wanted::Points), "line 2", with_gap);
    assert_refused("id,wkt\n1,POINT(1 2)\n2,POINT(1 b)\n", "Line 3, column 2: This is not valid WKT");
    assert_refused("x,y\n1,2\n3,\u{202e}cba", "“\u{fffd}cba” is not a number");
}

#[test]
fn a_named_encoding_keeps_the_letters() {
    let file = b"ad;x;y\n\xdei\xfeli;1;2\nA\xf0r\xfd;3;4\n";
    let mut options = ReadOptions::default();
    assert_said(&fit_with(file, Wanted::Points, &options).unwrap(), "--encoding", "windows-1254");
    options.encoding = Some("windows-1254".into());
    let fitted = fit_with(file, Wanted::Points, &options).unwrap();
    assert_eq!((&fitted.input.labels[..], fitted.notices.len()), (&["Şişli".into(), "Ağrı".into()][..], 0));
}

#[test]
fn heights_and_every_other_column_are_kept() {
    let file = "no;x;y;Z (m);note\n7;1;2;;\"a;b\"\n8;3;4;12,5;\n";
    let dataset = Dataset::read(file.as_bytes(), &ReadOptions::default()).unwrap();
    let heights: Vec<f64> = dataset.features().map(|row| row.parts().next().unwrap().heights()[0]).collect();
    assert!(heights[0].is_nan() && heights[1] == 12.5);
    let first: Vec<_> = dataset.features().next().unwrap().attributes().collect();
    assert_eq!(first, [("no", Attribute::Text("7")), ("note", Attribute::Text("a;b"))]);
}
