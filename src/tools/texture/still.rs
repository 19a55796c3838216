//! The material itself. The shader does all the work, so the run is one step that describes the picture.

use super::description::{span, texture};
use super::options::{View, Walk};
use super::settings::{VIEW, WALK};
use super::text::{self, line};
use super::{COVERING_MARGIN, PLANE};
use crate::geometry::Bounds;
use crate::kit::{Backdrop, Control, DrawnOnGpu, Frame, Narration, Note, Scene, Stages, Watchable};
use crate::noise::{Map, Shape, Texture};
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
        match (preview.shape, preview.map) {
            (Shape::Volume, _) => say!(text::SHOWS_VOLUME).at_line(line::MATERIAL),
            (Shape::Flat, _) if preview.show_misses => say!(text::SHOWS_MISSES).at_line(line::SEARCH),
            _ if shows_tiles && pattern.tile => say!(text::SHOWS_TILES).at_line(line::SEARCH),
            _ if shows_tiles => say!(text::SHOWS_NO_TILES).at_line(line::SEARCH),
            (_, Map::Height) => say!(text::SHOWS_HEIGHT).at_line(line::MATERIAL),
            (_, Map::Normal) => say!(text::SHOWS_NORMAL).at_line(line::MATERIAL),
            (_, Map::Roughness) => say!(text::SHOWS_ROUGHNESS).at_line(line::MATERIAL),
            (_, Map::Occlusion) => say!(text::SHOWS_AO).at_line(line::MATERIAL),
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

    fn notes(&self, _: Frame) -> Vec<Note> {
        Vec::new()
    }

    fn controls(&self, _: Frame) -> Vec<Control> {
        vec![Control::new(text::HOW_IT_WORKS, WALK, Walk::Pixel)]
    }
}

impl DrawnOnGpu for Still {
    fn backdrop(&self, frame: Frame) -> Option<Backdrop> {
        Some(Backdrop::Texture(texture(frame.state).into()))
    }
}
