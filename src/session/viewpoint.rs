//! Which part of the plane is shown.

use super::{Session, View, Viewport};
use crate::geometry::Bounds;
use crate::kit::Action;
use crate::scene::Camera;

#[derive(Default)]
pub(super) struct Viewpoint {
    pub viewport: Option<Viewport>,
    /// The camera of the picture on screen.
    pub camera: Option<Camera>,
    framing: Framing,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Framing {
    /// Whatever the run covers.
    #[default]
    Fit,
    /// What it covered before an edit, so that the picture does not slide away under the pointer.
    Held(Bounds),
    /// Wherever the user has panned and zoomed to.
    Moved(Camera),
}

impl Viewpoint {
    pub fn fit(&mut self) {
        self.framing = Framing::Fit;
    }

    pub fn hold(&mut self, bounds: Bounds) {
        if self.framing == Framing::Fit {
            self.framing = Framing::Held(bounds);
        }
    }

    pub fn release_hold(&mut self) {
        if matches!(self.framing, Framing::Held(_)) {
            self.fit();
        }
    }

    pub fn is_on_screen(&self) -> bool {
        self.viewport.is_some_and(|viewport| viewport.is_on_screen)
    }
}

impl Session {
    pub fn camera(&self) -> Option<Camera> {
        self.viewpoint.camera
    }

    /// Whether the user has panned or zoomed.
    pub fn is_zoomed(&self) -> bool {
        matches!(self.viewpoint.framing, Framing::Moved(_))
    }

    /// How the picture is to be drawn now. There is none until the page has laid it out.
    pub(super) fn view(&self) -> Option<View> {
        let Viewport { size, pixel_ratio, theme, language, reduced_motion, flatten, .. } =
            self.viewpoint.viewport?;
        let camera = match self.viewpoint.framing {
            Framing::Fit => None,
            Framing::Held(bounds) => Some(Camera::fitting(bounds, size)),
            Framing::Moved(camera) => Some(camera),
        };
        let moment = if reduced_motion { 1.0 } else { self.playback.moment(self.now) };
        Some(View {
            camera,
            size,
            pixel_ratio,
            theme,
            language,
            moment,
            backdrop: self.state.tool.gpu,
            flatten,
        })
    }

    pub(super) fn zoom(&mut self, factor: f64) {
        if let Some(camera) = self.camera() {
            self.look_through(camera.moved(camera.size * 0.5, camera.size * 0.5, factor));
        }
    }

    pub(super) fn look_through(&mut self, camera: Camera) {
        let slide = |now: Camera| Action::Slide {
            shift: camera.centre - now.centre,
            factor: camera.scale / now.scale,
        };
        if !self.camera().is_some_and(|now| self.move_own_view(&slide(now))) {
            self.viewpoint.camera = Some(camera);
            self.viewpoint.framing = Framing::Moved(camera);
        }
    }

    pub(super) fn show_everything(&mut self) {
        self.move_own_view(&Action::Reframe);
        self.viewpoint.fit();
    }

    /// Returns whether the tool keeps its view in its settings.
    fn move_own_view(&mut self, action: &Action) -> bool {
        let Some(change) = (self.state.tool.act)(&self.state, action) else { return false };
        self.go_to(change.state);
        self.address.is_urgent = false;
        true
    }
}
