//! `texture`: materials of cellular noise, drawn by a fragment shader.

mod description;
mod options;
mod pipeline_walk;
mod pixel_search;
mod pixel_walk;
mod presets;
mod settings;
mod still;
mod text;

use options::{View, Walk};
use pipeline_walk::PipelineWalk;
use pixel_walk::PixelWalk;
use settings::{
    BEVEL, CURL, GREEN, GROUT, MAP, MAX_ZOOM, MIN_ZOOM, PITCH, PIXEL, SHOW_MISSES, SIZE, TILE, VIEW, WALK, X,
    Y, YAW, ZOOM,
};
use still::Still;

use crate::formats::{FileKind, Format};
use crate::geometry::{Bounds, Point};
use crate::kit::common::ANIMATED;
use crate::kit::{
    Abilities, Action, Change, Declaration, Error, Handle, Key, PageOptions, Progress, Setting, State, Takes,
};
use crate::words::{Message, Text, say};

/// The scene's plane: its unit is the picture's shorter side, and its origin the middle.
const PLANE: Bounds = Bounds::new(-0.5, -0.5, 0.5, 0.5);
/// With this margin, the plane covers a canvas of any shape.
const COVERING_MARGIN: f64 = 50.0;
/// A drag along the whole of the picture's shorter side turns a shape by this many degrees.
const DEGREES_PER_SIDE: f64 = 160.0;

pub const EXPORTS: &[(Format, Text)] = &[
    (Format::Png, text::ABOUT_PNG),
    (Format::Zip, text::ABOUT_ZIP),
    (Format::Wgsl, text::ABOUT_WGSL),
    (Format::Glsl, text::ABOUT_GLSL),
    (Format::Hlsl, text::ABOUT_HLSL),
    (Format::Html, text::ABOUT_HTML),
];

pub const TOOL: Declaration = Declaration {
    takes: Takes::Nothing,
    settings: settings::SETTINGS,
    clock: true,
    cost: |_| 0.0,
    act,
    for_export,
    image_size: |state| state.get(SIZE),
    image_name: |state| state.get(MAP).spelling(),
    more_exports: &[(FileKind::Preview, text::ABOUT_PREVIEW)],
    export_warning,
    page_options: PageOptions {
        best: "preset=cobblestone",
        has_gallery: true,
        is_idle,
        export_settings: &[SIZE.name(), GREEN.name(), ANIMATED.name()],
        page_only: &[WALK.name(), PIXEL.name(), SHOW_MISSES.name()],
        ..PageOptions::USUAL
    },
    ..Declaration::new("texture", text::TITLE, text::SUMMARY, text::CODE, run)
};

fn run(state: &State, _: Progress) -> Result<Abilities, Error> {
    Ok(match state.get(WALK) {
        Walk::None => Abilities::of(Still::new()).drawn_on_gpu().joined(),
        Walk::Pixel => Abilities::of(PixelWalk::new()).drawn_on_gpu().joined(),
        Walk::Pipeline => Abilities::of(PipelineWalk::new()).drawn_on_gpu().joined(),
    })
}

/// A file holds the material itself: no walk through the shader, no marks, and one tile rather than nine.
fn for_export(state: &State) -> State {
    let mut plain = state.clone();
    plain.unset(WALK);
    plain.unset(PIXEL);
    plain.unset(SHOW_MISSES);
    if plain.get(VIEW) == View::Tiles {
        plain.put(VIEW, View::Flat);
        // The marked square is one unit of uv, however far the view is zoomed.
        plain.unset(ZOOM);
    }
    plain
}

fn export_warning(state: &State, kind: FileKind) -> Option<Message> {
    let odd_rows = description::odd_rows(state).map(|rows| say!(text::ODD_ROWS, rows, rows + 1));
    odd_rows
        .or_else(|| (kind == Format::Zip.into() && !state.get(TILE)).then(|| say!(text::NO_TILE, text::TILE)))
}

/// Whether the picture is a shape in space. Misses are always marked on the flat pattern.
fn shows_a_solid(state: &State) -> bool {
    state.get(WALK) != Walk::Pixel && !state.get(SHOW_MISSES) && state.get(VIEW).can_be_turned()
}

fn is_idle(state: &State, setting: &Setting) -> bool {
    // Nine tiles stay nine tiles when misses are marked, so that view needs its way back.
    let view_is_idle = state.get(SHOW_MISSES) && state.get(VIEW) != View::Tiles;
    (setting.name == VIEW.name() && view_is_idle)
        || (setting.name == CURL.name() && state.get(GROUT) == 0.0 && state.get(BEVEL) == 0.0)
        || (setting.name == ZOOM.name() && state.get(WALK) == Walk::Pixel)
        || ([YAW.name(), PITCH.name()].contains(&setting.name) && !shows_a_solid(state))
}

/// A drag turns a shape and pans anything else. In the walk through a pixel, a tap chooses the pixel.
fn act(state: &State, action: &Action) -> Option<Change> {
    let in_pixel_walk = state.get(WALK) == Walk::Pixel;
    let drag_turns = shows_a_solid(state);
    let mut next = state.clone();
    match *action {
        Action::Slide { shift, factor: 1.0 } if drag_turns => turn(&mut next, shift),
        Action::Slide { shift, factor } => {
            if !drag_turns && shift != Point::default() {
                pan(&mut next, shift);
            }
            // The walk through a pixel always shows the same number of cells.
            if !in_pixel_walk {
                zoom(&mut next, factor);
            }
        }
        Action::Reframe => {
            next.unset(X);
            next.unset(Y);
            next.unset(ZOOM);
            next.unset(YAW);
            next.unset(PITCH);
        }
        Action::Tap { at, .. } | Action::Move { handle: Handle::Setting(_), to: at, .. } if in_pixel_walk => {
            next.put(PIXEL, Some(at));
        }
        _ => return None,
    }
    Some(next.into())
}

fn turn(state: &mut State, shift: Point) {
    let yaw = (state.get(YAW) - DEGREES_PER_SIDE * shift.x + 180.0).rem_euclid(360.0) - 180.0;
    let pitch = (state.get(PITCH) + DEGREES_PER_SIDE * shift.y).clamp(-90.0, 90.0);
    put_rounded(state, YAW, yaw, 0.1);
    put_rounded(state, PITCH, pitch, 0.1);
}

fn pan(state: &mut State, shift: Point) {
    let span = description::span(state);
    let x = state.get(X) + shift.x * span;
    let y = state.get(Y) + shift.y * span;
    // This is finer than a pixel on most screens.
    let grain = span / 2000.0;
    put_rounded(state, X, x, grain);
    put_rounded(state, Y, y, grain);
}

fn zoom(state: &mut State, factor: f64) {
    let zoom = (state.get(ZOOM) * factor).clamp(MIN_ZOOM, MAX_ZOOM);
    put_rounded(state, ZOOM, zoom, zoom / 1000.0);
}

/// Drops the digits of a value that are finer than `grain`, so that links stay short.
#[inline(always)]
fn put_rounded(state: &mut State, key: Key<f64>, value: f64, grain: f64) {
    state.put(key, Point::new(value, 0.0).rounded(grain).x);
}
