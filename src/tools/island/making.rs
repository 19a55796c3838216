//! The island that a state asks for.

use std::cell::RefCell;

use super::{
    CELLS, INLAND, LAND, RAIN, RELAX, RIVERS, SHAPE, STROKES, VILLAGES, WARMTH, brush, is_painting, text,
};
use crate::formats::Input;
use crate::generate::island::{self, BOUNDS, Groundwork, Island, Options, Shape, World};
use crate::geometry::{Bounds, Point, Region, polygon};
use crate::kit::{Error, State, polygons};
use crate::words::{Message, say};

/// An outline within the map stays where it is, if it is at least this long.
const SMALLEST_OUTLINE: f64 = 150.0;
/// Any other is scaled to this length, and put in the middle.
const FITTED_OUTLINE: f64 = 880.0;

/// The island, and the warnings about its input.
pub fn island_of(state: &State) -> Result<(Island, Vec<Message>), Error> {
    let options = Options {
        cells: state.get(CELLS),
        relax: state.get(RELAX),
        land: state.get(LAND),
        rivers: state.get(RIVERS),
        villages: state.get(VILLAGES),
    };
    let (outline, warnings) = outline_of(state)?;
    let dab = |&number: &u32| {
        brush::dab_of(number).ok_or_else(|| Error::Refused(say!(text::BAD_DAB, number.to_string())))
    };
    let world = World {
        shape: state.get(SHAPE),
        outline,
        rain: state.get(RAIN),
        warmth: state.get(WARMTH),
        inland: state.get(INLAND),
        dabs: state.get(STROKES).iter().map(dab).collect::<Result<_, _>>()?,
    };
    let groundwork = if is_painting(state) {
        kept_groundwork(state, &options, &world)
    } else {
        Groundwork::new(state.seed(), &options, &world)
    };
    Ok((island::shape_world(groundwork, state.seed(), &options, &world), warnings))
}

/// A brush makes the island again at each move, but never changes its groundwork. So the last is kept.
fn kept_groundwork(state: &State, options: &Options, world: &World) -> Groundwork {
    type Recipe = (u64, Options, Shape, Input);
    thread_local!(static LAST: RefCell<Option<(Recipe, Groundwork)>> = const { RefCell::new(None) });
    let recipe = (state.seed(), options.clone(), world.shape, state.input());
    LAST.with_borrow_mut(|last| {
        last.take_if(|last| last.0 != recipe);
        last.get_or_insert_with(|| (recipe, Groundwork::new(state.seed(), options, world))).1.clone()
    })
}

fn outline_of(state: &State) -> Result<(Option<Region>, Vec<Message>), Error> {
    let input = state.input();
    let Some(around) = Bounds::around(input.points.iter().copied()) else { return Ok((None, Vec::new())) };
    let mut filled = polygon::fill(&input.points, &input.ring_starts)?;
    let mut warnings = polygons::judge(&mut filled, state)?;
    if !is_on_the_map(around) && !filled.triangles.is_empty() {
        let scale = FITTED_OUTLINE / around.extent();
        filled
            .points
            .iter_mut()
            .for_each(|point: &mut Point| *point = BOUNDS.centre() + (*point - around.centre()) * scale);
        warnings.push(say!(text::OUTLINE_FITTED, scale));
    }
    Ok((Region::of_polygon(&filled), warnings))
}

pub fn is_on_the_map(outline: Bounds) -> bool {
    BOUNDS.contains(outline.min) && BOUNDS.contains(outline.max) && outline.extent() >= SMALLEST_OUTLINE
}
