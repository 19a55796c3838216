//! GIFs from the command line.

use std::process::{Command, Output};

fn tessellab(arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_tessellab")).args(arguments.split(' ')).output().unwrap()
}

/// The pixels of each frame.
fn frames(arguments: &str) -> Vec<Vec<u8>> {
    let output = tessellab(arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options
        .read_info(&output.stdout[..])
        .unwrap()
        .into_iter()
        .map(|frame| frame.unwrap().buffer.into_owned())
        .collect()
}

#[test]
fn a_gif_has_a_different_frame_of_one_size_for_each_step_of_its_range() {
    let frames_of_flag = frames("refine --preset corridor --format gif --steps 3-5");
    assert_eq!(frames_of_flag.len(), 3);
    assert!(frames_of_flag.windows(2).all(|pair| pair[0] != pair[1] && pair[0].len() == pair[1].len()));
    assert!(frames("open #/refine?preset=corridor&steps=3-5 --format gif") == frames_of_flag);
    assert_eq!(frames("refine --preset corridor --format gif --steps 7-99").len(), 2);
}

#[test]
fn a_range_that_is_empty_or_too_long_is_refused_with_one_that_would_do() {
    for (arguments, advice) in [
        ("refine --preset corridor --format gif --steps 50-60", "within 0-8"),
        ("delaunay --n 100 --format gif", "such as 0-199"),
        ("delaunay --format gif --steps 9-3", "such as 3-12"),
    ] {
        let output = tessellab(arguments);
        let told = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && output.stdout.is_empty() && told.contains(advice), "{told}");
    }
}
