//! Which part of the plane is shown. The page's [`Viewport`] is the room on screen, the user's [`Viewpoint`] says
//! what to show there, and a [`View`] joins the two for whoever draws.

use super::{Session, View, Viewport};
use crate::geometry::{Bounds, Point};
use crate::kit::spelling::{joined, parse_bounds};
use crate::kit::{Action, State, Step};
use crate::scene::Camera;

/// The corners of a window in a link are rounded to this part of a pixel.
const WINDOW_GRAIN: f64 = 0.05;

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
    /// What a link says was on its sender's screen.
    Window(Bounds),
}

impl Viewpoint {
    pub fn fit(&mut self) {
        self.framing = Framing::Fit;
    }

    /// Shows a link's window, or else everything.
    pub fn show(&mut self, window: Option<Bounds>) {
        self.framing = window.map_or(Framing::Fit, Framing::Window);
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
        matches!(self.viewpoint.framing, Framing::Moved(_) | Framing::Window(_))
    }

    /// Whether the tool keeps its view in its settings, as a texture does.
    pub fn has_own_view(&self) -> bool {
        (self.state.tool.act)(&self.state, &Action::Reframe).is_some()
    }

    /// Whether zooming would change the picture.
    pub fn can_zoom(&self, factor: f64) -> bool {
        let change = (self.state.tool.act)(&self.state, &Action::Slide { shift: Point::default(), factor });
        self.runner.no_device.is_none() && change.is_none_or(|change| change.state != self.state)
    }

    /// The state as a link gives it, with what the user has zoomed in on.
    pub fn shared_state(&self) -> State {
        let mut state = self.state.clone();
        state.window = match self.viewpoint.framing {
            Framing::Fit | Framing::Held(_) => None,
            Framing::Window(window) => Some(window),
            Framing::Moved(camera) => {
                let Bounds { min, max } = camera.visible();
                let [min, max] = [min, max].map(|corner| corner.rounded(WINDOW_GRAIN / camera.scale));
                // A window that no link could be read back with is left out.
                parse_bounds(&joined(&[min.x, min.y, max.x, max.y]))
            }
        };
        // A link with a card and nothing else would open on the card's picture.
        let is_bare = state.given().next().is_none() && state.own.is_none() && state.step == Step::Opening;
        if is_bare
            && self.display.card > 0
            && self.card_picture().is_some_and(|picture| *picture != self.state)
        {
            state.step = Step::At(self.position());
        }
        state
    }

    /// Lets go of a picture that is held, once the pointer has let go and the run no longer fits. Returns whether it did.
    pub(super) fn refit_if_outgrown(&mut self) -> bool {
        let (Framing::Held(held), Some(status), Some(viewport)) =
            (self.viewpoint.framing, self.status(), self.viewpoint.viewport)
        else {
            return false;
        };
        let visible = Camera::on_screen(held, viewport.size).visible();
        let fits = visible.contains(status.bounds.min) && visible.contains(status.bounds.max);
        let is_outgrown = !fits && self.has_run() && !self.gesture.is_dragging;
        if is_outgrown {
            self.viewpoint.fit();
        }
        is_outgrown
    }

    /// How the picture is to be drawn now. There is none until the page has laid it out.
    pub(super) fn view(&self) -> Option<View> {
        let Viewport { size, pixel_ratio, theme, language, reduced_motion, flatten, .. } =
            self.viewpoint.viewport?;
        let camera = match self.viewpoint.framing {
            Framing::Fit => None,
            Framing::Held(bounds) => Some(Camera::on_screen(bounds, size)),
            Framing::Moved(camera) => Some(camera),
            Framing::Window(window) => Some(Camera::with_margin(window, size, 0.0)),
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
            self.address.is_urgent = false;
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
