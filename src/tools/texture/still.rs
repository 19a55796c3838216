//! The material itself. The shader does all the work, so the run is one step that describes the picture.

use super::description::{finish, odd_rows, span, texture};
use super::options::{View, Walk};
use super::settings::{SCALE, VIEW, WALK};
use super::text::{self, line};
use super::{COVERING_MARGIN, PLANE};
use crate::geometry::Bounds;
use crate::kit::{Backdrop, Control, DrawnOnGpu, Frame, Narration, Note, Scene, Stages, Watchable};
use crate::noise::{Channel, Finish, Form, Shape, Texture};
use crate::scene::{Role, Style};
use crate::words::say;

pub struct Still {
    stages: Stages,
}

impl Still {
    pub fn new() -> Self {
        Self { stages: Stages::of([1]) }
    }
}

impl Watchable for Still {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, _: Frame) -> Bounds {
        PLANE
    }

    fn narrate(&self, frame: Frame) -> Narration {
        let Texture { pattern, preview, .. } = texture(frame.state);
        let feature = text::meaning(pattern.feature);
        let shows_tiles = frame.state.get(VIEW) == View::Tiles;
        let Finish { channel, form, has_horizon, .. } = finish(frame.state);
        match (preview.shape, channel.unwrap_or(Channel::Albedo)) {
            (Shape::Volume, _) => say!(text::SHOWS_VOLUME).at_line(line::MATERIAL),
            (Shape::Flat, _) if preview.show_misses => say!(text::SHOWS_MISSES).at_line(line::SEARCH),
            _ if shows_tiles && pattern.tile => say!(text::SHOWS_TILES).at_line(line::SEARCH),
            _ if shows_tiles => say!(text::SHOWS_NO_TILES).at_line(line::SEARCH),
            (_, Channel::Height) => say!(text::SHOWS_HEIGHT).at_line(line::MATERIAL),
            (_, Channel::Normal) => say!(text::SHOWS_NORMAL).at_line(line::MATERIAL),
            (_, Channel::Roughness) => say!(text::SHOWS_ROUGHNESS).at_line(line::MATERIAL),
            (_, Channel::Occlusion) if has_horizon => say!(text::SHOWS_HORIZON).at_line(line::MATERIAL),
            (_, Channel::Occlusion) => say!(text::SHOWS_AO).at_line(line::MATERIAL),
            (_, Channel::Emission) => say!(text::SHOWS_EMISSION).at_line(line::MATERIAL),
            (_, Channel::Metallic) => say!(text::SHOWS_METALLIC).at_line(line::MATERIAL),
            (_, Channel::Opacity) => say!(text::SHOWS_OPACITY).at_line(line::MATERIAL),
            (_, Channel::Id) => say!(text::SHOWS_ID).at_line(line::MATERIAL),
            (_, Channel::Orm) => say!(text::SHOWS_ORM).at_line(line::MATERIAL),
            _ if form == Form::Shingles => say!(text::SHOWS_SHINGLES).at_line(line::SEARCH),
            _ if form == Form::Bubbles => say!(text::SHOWS_BUBBLES).at_line(line::SEARCH),
            (Shape::Flat, _) => say!(text::SHOWS, feature).at_line(line::COLOUR),
            (Shape::Plane, _) => say!(text::SHOWS_LIT, feature).at_line(line::MATERIAL),
            _ if pattern.slice.is_some() => say!(text::SHOWS_SOLID).at_line(line::MATERIAL),
            _ => say!(text::SHOWS_WRAPPED).at_line(line::MATERIAL),
        }
    }

    fn scene(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        if frame.state.get(VIEW) == View::Tiles {
            let half = 0.5 / span(frame.state);
            let tile = Bounds::new(-half, -half, half, half);
            let nine_tiles = Bounds::new(-3.0 * half, -3.0 * half, 3.0 * half, 3.0 * half);
            // The shader fills the canvas, so a mask with a hole hides all but the nine tiles.
            let mask = PLANE.grown(COVERING_MARGIN).corners().to_vec();
            let hole: Vec<_> = nine_tiles.corners().into_iter().rev().collect();
            scene.rings([mask, hole], Style::fill(Role::Ground, 1.0));
            // Only the corners of the middle tile are marked, so that nothing hides its edges.
            scene.crosses(tile.corners(), Role::Current, 6.0);
        }
        scene
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        Vec::from_iter(odd_rows(frame.state).map(|rows| Note::Remark(say!(text::ODD_ROWS, rows, rows + 1))))
    }

    fn controls(&self, frame: Frame) -> Vec<Control> {
        let mend = |rows: usize| Control::new(say!(text::EVEN_ROWS, rows + 1), SCALE, rows as f64 + 1.0);
        let mut controls = vec![Control::new(text::HOW_IT_WORKS, WALK, Walk::Pixel)];
        controls.extend(odd_rows(frame.state).map(mend));
        controls
    }
}

impl DrawnOnGpu for Still {
    fn backdrop(&self, frame: Frame) -> Option<Backdrop> {
        Some(Backdrop::Texture(texture(frame.state).into()))
    }

    fn finish(&self, frame: Frame) -> Finish {
        finish(frame.state)
    }
}
