//! Files as other programs write them: what is read, what is said about it, and what is refused.

mod corpus;
mod drawings;
mod fitting;
mod json;
mod limits;
mod tables;

use tessellab::formats::{Dataset, Fitted, ReadFailure, ReadOptions, Wanted};
use tessellab::geometry::{Moments, Point, corners, polygon};

fn fit_with(file: impl AsRef<[u8]>, wanted: Wanted, options: &ReadOptions) -> Result<Fitted, ReadFailure> {
    Dataset::read(file.as_ref(), options)?.fit(wanted, options)
}

#[track_caller]
fn fit(file: &str, wanted: Wanted) -> Fitted {
    fit_with(file, wanted, &ReadOptions::default()).unwrap_or_else(|failure| panic!("{file}: {failure}"))
}

fn pairs(fitted: &Fitted) -> Vec<[f64; 2]> {
    fitted.input.points.iter().map(|point| [point.x, point.y]).collect()
}

/// The area that a tool would fill. The polygon's sides must not cross or overlap.
#[track_caller]
fn area(fitted: &Fitted) -> f64 {
    let filled = polygon::fill(&fitted.input.points, &fitted.input.ring_starts).unwrap();
    assert!(
        !matches!(filled.flaw, Some((polygon::Flaw::Crossing | polygon::Flaw::Overlap, _))),
        "{fitted:?}"
    );
    let triangles = filled.triangles.iter().map(|&triangle| corners(&filled.points, triangle));
    triangles.map(|triangle| Moments::of([&triangle[..]], Point::default()).area).sum()
}

/// Asserts that the notices hold some words, or that there are none if the words are empty.
#[track_caller]
fn assert_said(fitted: &Fitted, words: &str, file: &str) {
    let said = fitted.notices.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    assert!(if words.is_empty() { said.is_empty() } else { said.contains(words) }, "{file}\nsaid: {said}");
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, words: &str) {
    let shown = String::from_utf8_lossy(file.as_ref()).chars().take(300).collect::<String>();
    match fit_with(&file, Wanted::Polygon, &ReadOptions::default()) {
        Ok(fitted) => panic!("{shown}\nwas read as {:?}", pairs(&fitted).first_chunk::<2>()),
        Err(failure) => assert!(failure.to_string().contains(words), "{shown}\nrefused: {failure}"),
    }
}
