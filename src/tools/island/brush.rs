//! Strokes of the brush, as a link holds them.
//!
//! Each dab is one number of ten digits: the brush (1 for sea, 2 for land, 3 for mountain), and then three digits each for
//! its radius, its x and its y.

use super::{BRUSH, STROKES, TAP, text};
use crate::generate::island::{Brush, Dab};
use crate::geometry::{Bounds, Point};
use crate::kit::{Action, State};
use crate::words::{Message, say};

/// As many as leave the link short enough to share.
pub const MAX_DABS: usize = 700;
/// The dabs of a stroke are this many radii apart.
const SPACING: f64 = 0.5;
const BRUSHES: [Brush; 3] = [Brush::Sea, Brush::Land, Brush::Mountain];
/// The places that three digits can name.
const PLACES: Bounds = Bounds::new(0.0, 0.0, 999.0, 999.0);

fn centre_of(dab: u32) -> Point {
    Point::new((dab / 1_000 % 1_000).into(), (dab % 1_000).into())
}

/// There is none if the number names no brush.
pub fn dab_of(number: u32) -> Option<Dab> {
    let brush = BRUSHES.get((number as usize / 1_000_000_000).checked_sub(1)?)?;
    Some(Dab::new(*brush, centre_of(number), (number / 1_000_000 % 1_000).into()))
}

/// The strokes with one more dab.
pub fn begun(state: &State, at: Point) -> Option<Vec<u32>> {
    with_dabs(state, state.get(STROKES), &[at])
}

/// The strokes with the last one carried on towards a place, once that is far enough for another dab.
pub fn continued(state: &State, to: Point) -> Option<Vec<u32>> {
    let dabs = state.get(STROKES);
    let from = centre_of(*dabs.last()?);
    let count = (from.distance(PLACES.clamp(to)) / (SPACING * state.get(BRUSH) as f64)) as u32;
    let places =
        Vec::from_iter((1..=count).map(|k| from.towards(PLACES.clamp(to), f64::from(k) / f64::from(count))));
    with_dabs(state, dabs, &places)
}

fn with_dabs(state: &State, mut dabs: Vec<u32>, places: &[Point]) -> Option<Vec<u32>> {
    (dabs.len() < MAX_DABS && !places.is_empty()).then_some(())?;
    // The modes of the brushes are in the order of their digits.
    let brush = state.get(TAP) as u32 * 1_000 + state.get(BRUSH) as u32;
    for at in places.iter().map(|&at| PLACES.clamp(at)) {
        dabs.push((brush * 1_000 + at.x as u32) * 1_000 + at.y as u32);
    }
    dabs.truncate(MAX_DABS);
    Some(dabs)
}

pub fn refusal(state: &State, _: &Action) -> Option<Message> {
    (state.get(STROKES).len() == MAX_DABS).then(|| say!(text::BRUSH_IS_DRY, MAX_DABS))
}
