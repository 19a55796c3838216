//! The texture that a state's settings describe.

use super::options::{Dimensions, Green, NormKind, Occlusion, View, Walk};
use super::settings as key;
use crate::kit::State;
use crate::noise::{Feature, Finish, Form, Map, Material, Norm, Pattern, Preview, Shape, Texture};

/// The walk through a pixel shows this many cells along the picture's shorter side.
const WALK_CELLS: f64 = 5.6;

pub fn texture(state: &State) -> Texture {
    Texture { pattern: pattern(state), material: material(state), preview: preview(state) }
}

pub fn finish(state: &State) -> Finish {
    Finish {
        channel: Some(state.get(key::MAP)),
        form: state.get(key::FORM),
        curl: state.get(key::CURL),
        metallic: state.get(key::METALLIC),
        grout_metallic: state.get(key::GROUT_METALLIC),
        opacity: state.get(key::OPACITY),
        has_horizon: state.get(key::OCCLUSION) == Occlusion::Horizon,
        has_sky: state.get(key::SKY),
    }
}

/// The number of a tile's rows, if it is odd and so two rows that meet at the tile's edge are not staggered. A
/// preset's own number was chosen where that does not show.
pub fn odd_rows(state: &State) -> Option<usize> {
    let rows = state.get(key::SCALE).round().max(1.0) as usize;
    let is_staggered = state.get(key::TILE) && state.get(key::STAGGER) && state.get(key::RANDOMNESS) < 1.0;
    let keys = [key::SCALE.name(), key::STAGGER.name(), key::RANDOMNESS.name()];
    let is_own = state.given().any(|(setting, _)| keys.contains(&setting.name));
    (is_staggered && is_own && rows % 2 == 1).then_some(rows)
}

/// The length of the picture's shorter side, in units of uv.
pub fn span(state: &State) -> f64 {
    match (state.get(key::WALK), state.get(key::VIEW)) {
        (Walk::Pixel, _) => WALK_CELLS / state.get(key::SCALE),
        (_, View::Tiles) => 3.0 / state.get(key::ZOOM),
        _ => state.get(key::ZOOM).recip(),
    }
}

fn pattern(state: &State) -> Pattern {
    // The other forms have no feature, and the one that is hidden must not change them.
    let feature = if state.get(key::FORM) == Form::Cells { state.get(key::FEATURE) } else { Feature::F1 };
    let is_solid = state.get(key::DIMENSIONS) == Dimensions::Three || state.get(key::VIEW) == View::Volume;
    Pattern {
        seed: state.seed(),
        time: state.get(key::TIME),
        slice: is_solid.then(|| state.get(key::SLICE)),
        randomness: state.get(key::RANDOMNESS),
        stagger: state.get(key::STAGGER),
        scale: state.get(key::SCALE),
        stretch: state.get(key::STRETCH),
        tile: state.get(key::TILE),
        feature,
        norm: match state.get(key::METRIC) {
            NormKind::Euclidean => Norm::Euclidean,
            NormKind::Manhattan => Norm::Manhattan,
            NormKind::Chebyshev => Norm::Chebyshev,
            NormKind::Minkowski => Norm::Minkowski(state.get(key::EXPONENT)),
        },
        smoothness: state.get(key::SMOOTHNESS),
        spread: state.get(key::SPREAD) * spread_factor(feature),
        profile: state.get(key::PROFILE),
        detail: state.get(key::DETAIL),
        roughness: state.get(key::ROUGHNESS),
        lacunarity: state.get(key::LACUNARITY),
        warp: state.get(key::WARP),
        warp_scale: state.get(key::WARP_SCALE),
        invert: state.get(key::INVERT),
    }
}

/// F2, F3 and F4 are larger than F1, and would otherwise lie past the end of the ramp.
fn spread_factor(feature: Feature) -> f64 {
    match feature {
        Feature::F2 => 2.0,
        Feature::F3 => 2.5,
        Feature::F4 => 3.0,
        _ => 1.0,
    }
}

fn material(state: &State) -> Material {
    Material {
        ramp: state.get(key::RAMP),
        variation: state.get(key::VARIATION),
        grout: state.get(key::GROUT),
        grout_colour: state.get(key::GROUT_COLOUR),
        bevel: state.get(key::BEVEL),
        roundness: state.get(key::ROUNDNESS),
        relief: state.get(key::RELIEF),
        depth: state.get(key::DEPTH),
        grain: state.get(key::GRAIN),
        gloss: state.get(key::GLOSS),
        glow: state.get(key::GLOW),
        green_down: state.get(key::GREEN) == Green::Down,
    }
}

fn preview(state: &State) -> Preview {
    let show_misses = state.get(key::SHOW_MISSES);
    let shape = match state.get(key::VIEW) {
        View::Flat | View::Tiles => Shape::Flat,
        View::Lit => Shape::Plane,
        View::Sphere => Shape::Sphere,
        View::Cube => Shape::Cube,
        View::Volume => Shape::Volume,
    };
    Preview {
        map: state.get(key::MAP).as_map().unwrap_or(Map::Albedo),
        shape: if show_misses { Shape::Flat } else { shape },
        centre: [0.5 + state.get(key::X), 0.5 + state.get(key::Y)],
        span: span(state),
        turn: [state.get(key::YAW), state.get(key::PITCH)],
        ground: [0; 3],
        show_misses,
    }
}
