//! `stipple`: the photos that it reads, and its drawing for plotters.

use png::{BitDepth, ColorType};

use crate::folder::{Folder, list, png_of, points};

/// 32 × 16 pixels with the left half black, and an Exif tag that says to turn it a quarter clockwise.
const TURNED: &[u8] = include_bytes!("turned.jpg");

#[test]
fn a_phones_photo_stands_upright() {
    let folder = Folder::new();
    folder.write("photo.jpg", TURNED);
    let result = folder.json("stipple -i photo.jpg --n 40");
    assert_eq!(list::<f64>(&result["bounds"]), [0.0, 0.0, 16.0, 32.0]);
    assert!(points(&result["points"]).iter().all(|dot| dot.y > 15.0));
}

#[test]
fn what_is_transparent_is_paper() {
    let folder = Folder::new();
    let pixels = Vec::from_iter((0..200).flat_map(|pixel| [0, if pixel % 20 < 10 { 0 } else { 255 }]));
    folder.write("logo.png", png_of([20, 10], ColorType::GrayscaleAlpha, BitDepth::Eight, &pixels));
    let dots = points(&folder.json("stipple -i logo.png --n 30")["points"]);
    assert!(dots.len() == 30 && dots.iter().all(|dot| dot.x > 10.0));
}

#[test]
fn an_image_past_the_limit_is_refused_from_its_header_and_a_cut_one_is_named() {
    let folder = Folder::new();
    let mut header = Vec::new();
    let mut writer = png::Encoder::new(&mut header, 12_000, 12_000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0]).unwrap();
    drop(writer);
    folder.write("huge.png", header);
    folder.assert_refuses("stipple -i huge.png", "12,000 × 12,000");
    folder.write("cut.jpg", &TURNED[..TURNED.len() / 2]);
    folder.assert_refuses("stipple -i cut.jpg", "JPEG");
    folder.write("words.txt", "no picture");
    folder.assert_refuses("stipple -i words.txt", "not a PNG or a JPEG");
}

#[test]
fn the_svg_is_in_millimetres_with_a_circle_for_each_dot_in_the_results_order() {
    let folder = Folder::new();
    folder.write("photo.jpg", TURNED);
    let command = "stipple -i photo.jpg --n 40 --width 160";
    let drawing = folder.text(&format!("{command} --format svg"));
    assert!(
        drawing.contains(r#"width="160.000mm" height="320.000mm" viewBox="0 0 160.000 320.000""#),
        "{drawing}"
    );
    let circles = drawing.lines().filter(|line| line.starts_with("<circle"));
    let numbers = |line: &str| Vec::from_iter(line.split('"').filter_map(|word| word.parse::<f64>().ok()));
    let circles = Vec::from_iter(circles.map(numbers));
    let dots = points(&folder.json(command)["points"]);
    assert_eq!(circles.len(), dots.len());
    for (circle, dot) in circles.iter().zip(dots) {
        assert!((circle[0] - 10.0 * dot.x).abs() < 1e-3 && (circle[1] - (320.0 - 10.0 * dot.y)).abs() < 1e-3);
    }
    assert!(folder.text(&format!("{command} --format svg --caption")).contains("40 dots"));
}
