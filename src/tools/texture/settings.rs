//! The panel. The shader redraws the picture for any setting, so only the choice of walk needs a new run.

use std::ops::RangeInclusive;

use super::options::{Dimensions, Green, NormKind, Occlusion, View, Walk};
use super::presets::PRESETS;
use super::text::{self, symbol};
use crate::geometry::Point;
use crate::kit::{Choice, Effect, Key, Setting, cells, common, settings};
use crate::noise::{Channel, Feature, Form, Profile, Ramp};
use crate::words::Text;

pub const MIN_ZOOM: f64 = 0.05;
pub const MAX_ZOOM: f64 = 1e4;

/// A number that changes only the picture.
const fn number(name: &'static str, label: Text, default: f64, range: RangeInclusive<f64>) -> Key<f64> {
    Key::number(name, label, default, range).with(Effect::View)
}

/// A choice that changes only the picture.
const fn choice<T: Choice>(name: &'static str, label: Text, default: &'static str) -> Key<T> {
    Key::choice(name, label, default).with(Effect::View)
}

pub const MAP: Key<Channel> = choice("map", text::MAP, Channel::Albedo.spelling());
pub const TILE: Key<bool> = Key::toggle("tile", text::TILE, false);
pub const VIEW: Key<View> = Key::choice("view", text::VIEW, View::Flat.spelling())
    .with(Effect::Tap)
    .when(WALK, &[Walk::None.spelling()]);

pub const FORM: Key<Form> = choice("form", text::FORM, Form::Cells.spelling()).under(text::PATTERN);
pub const FEATURE: Key<Feature> =
    choice("feature", text::FEATURE, Feature::F2MinusF1.spelling()).when(FORM, &[Form::Cells.spelling()]);
pub const SMOOTHNESS: Key<f64> =
    number("smoothness", text::SMOOTHNESS, 0.5, 0.0..=1.0).when(FEATURE, &[Feature::SmoothF1.spelling()]);
pub const METRIC: Key<NormKind> = choice("metric", cells::METRIC_LABEL, NormKind::Euclidean.spelling());
pub const EXPONENT: Key<f64> =
    number("exponent", text::EXPONENT, 3.0, 1.0..=8.0).when(METRIC, &[NormKind::Minkowski.spelling()]);
pub const SCALE: Key<f64> = number("scale", text::SCALE, 15.0, 0.1..=1000.0).slider(1.0..=60.0, 0.5);
pub const STRETCH: Key<f64> = number("stretch", text::STRETCH, 1.0, 0.1..=10.0).slider(0.25..=4.0, 0.01);
pub const RANDOMNESS: Key<f64> = number("randomness", text::RANDOMNESS, 1.0, 0.0..=1.0);
pub const STAGGER: Key<bool> = Key::toggle("stagger", text::STAGGER, false);
pub const DIMENSIONS: Key<Dimensions> = choice("dimensions", text::DIMENSIONS, Dimensions::Two.spelling());
pub const SLICE: Key<f64> = number("slice", text::SLICE, 0.0, -1e9..=1e9)
    .slider(0.0..=1.0, 0.001)
    .when(DIMENSIONS, &[Dimensions::Three.spelling()]);

pub const DETAIL: Key<f64> = number("detail", text::DETAIL, 0.0, 0.0..=5.0).under(text::FRACTAL);
pub const ROUGHNESS: Key<f64> = number("roughness", text::ROUGHNESS, 0.5, 0.0..=1.0);
pub const LACUNARITY: Key<f64> = number("lacunarity", text::LACUNARITY, 2.0, 1.0..=4.0);
pub const WARP: Key<f64> = number("warp", text::WARP, 0.0, 0.0..=1.0).slider(0.0..=0.15, 0.001);
pub const WARP_SCALE: Key<f64> =
    number("warp-scale", text::WARP_SCALE, 10.0, 0.1..=1000.0).slider(1.0..=60.0, 0.5);

pub const SPREAD: Key<f64> =
    number("spread", text::SPREAD, 0.6, 0.01..=4.0).slider(0.02..=2.0, 0.01).under(text::COLOUR);
pub const PROFILE: Key<Profile> = choice("profile", text::PROFILE, Profile::Smooth.spelling());
pub const INVERT: Key<bool> = Key::toggle("invert", text::INVERT, false);
pub const RAMP: Key<Ramp> = Key::ramp("ramp", text::RAMP, "0:000000;1:ffffff").with(Effect::View);
pub const VARIATION: Key<f64> = number("variation", text::VARIATION, 0.0, 0.0..=1.0);

pub const GROUT: Key<f64> = number("grout", text::GROUT, 0.0, 0.0..=0.5).under(text::SURFACE);
pub const GROUT_COLOUR: Key<[u8; 3]> =
    Key::colour("grout-colour", text::GROUT_COLOUR, "33302b").with(Effect::View);
pub const BEVEL: Key<f64> = number("bevel", text::BEVEL, 0.0, 0.0..=0.5);
pub const ROUNDNESS: Key<f64> = number("roundness", text::ROUNDNESS, 0.0, 0.0..=1.0);
pub const RELIEF: Key<f64> = number("relief", text::RELIEF, 1.0, -1.0..=1.0);
pub const DEPTH: Key<f64> = number("depth", text::DEPTH, 0.2, 0.0..=1.0);
pub const GRAIN: Key<f64> = number("grain", text::GRAIN, 0.0, 0.0..=1.0);
pub const GLOSS: Key<f64> = number("gloss", text::GLOSS, 0.3, 0.0..=1.0);
pub const GLOW: Key<f64> = number("glow", text::GLOW, 0.0, 0.0..=1.0);
pub const CURL: Key<f64> = number("curl", text::CURL, 0.0, 0.0..=1.0);
pub const METALLIC: Key<f64> = number("metallic", text::METALLIC, 0.0, 0.0..=1.0);
pub const GROUT_METALLIC: Key<f64> = number("grout-metallic", text::GROUT_METALLIC, 0.0, 0.0..=1.0);
pub const OPACITY: Key<f64> = number("opacity", text::OPACITY, 1.0, 0.0..=1.0);
pub const OCCLUSION: Key<Occlusion> = choice("occlusion", text::AO, Occlusion::Height.spelling());
pub const SKY: Key<bool> = Key::toggle("sky", text::SKY, true).when(VIEW, &[View::Volume.spelling()]);

pub const SIZE: Key<usize> =
    Key::whole("size", text::SIZE, 1024, 1..=8192).with(Effect::View).under(text::EXPORT);
pub const GREEN: Key<Green> = choice("green", text::GREEN, Green::Up.spelling());

pub const X: Key<f64> =
    number("x", symbol("x"), 0.0, -1e9..=1e9).slider(-2.0..=2.0, 0.01).under(text::CAMERA);
pub const Y: Key<f64> = number("y", symbol("y"), 0.0, -1e9..=1e9).slider(-2.0..=2.0, 0.01);
pub const ZOOM: Key<f64> = number("zoom", text::ZOOM, 1.0, MIN_ZOOM..=MAX_ZOOM).slider(0.25..=8.0, 0.01);
pub const YAW: Key<f64> =
    number("yaw", text::YAW, 32.0, -180.0..=180.0).slider(-180.0..=180.0, 1.0).when(VIEW, View::TURNABLE);
pub const PITCH: Key<f64> =
    number("pitch", text::PITCH, 24.0, -90.0..=90.0).slider(-90.0..=90.0, 1.0).when(VIEW, View::TURNABLE);
pub const TIME: Key<f64> = common::TIME.with(Effect::View);

pub const WALK: Key<Walk> = Key::choice("walk", text::WALK, Walk::None.spelling()).under(text::HOW_IT_WORKS);
pub const PIXEL: Key<Option<Point>> = Key::point("pixel", text::PIXEL)
    .starting_at("0.03,0.02")
    .with(Effect::View)
    .when(WALK, &[Walk::Pixel.spelling()]);
pub const SHOW_MISSES: Key<bool> = Key::toggle("misses", text::MISSES, false);

pub const SETTINGS: &[Setting] = settings![
    common::preset(PRESETS),
    common::seed("1", Effect::View),
    MAP,
    TILE,
    VIEW,
    FORM,
    FEATURE,
    SMOOTHNESS,
    METRIC,
    EXPONENT,
    SCALE,
    STRETCH,
    RANDOMNESS,
    STAGGER,
    DIMENSIONS,
    SLICE,
    DETAIL,
    ROUGHNESS,
    LACUNARITY,
    WARP,
    WARP_SCALE,
    SPREAD,
    PROFILE,
    INVERT,
    RAMP,
    VARIATION,
    GROUT,
    GROUT_COLOUR,
    BEVEL,
    ROUNDNESS,
    RELIEF,
    DEPTH,
    GRAIN,
    GLOSS,
    GLOW,
    CURL,
    METALLIC,
    GROUT_METALLIC,
    OPACITY,
    OCCLUSION,
    SKY,
    SIZE,
    GREEN,
    common::ANIMATED,
    X,
    Y,
    ZOOM,
    YAW,
    PITCH,
    TIME,
    WALK,
    PIXEL,
    SHOW_MISSES
];
