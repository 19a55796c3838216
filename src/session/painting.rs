//! Paints only when something has changed and the picture is on screen.

use super::editing::Gesture;
use super::{Picture, Request, Session, View};
use crate::kit::Scene;
use crate::scene::{Camera, Marker, Role, Shape, Style};

#[derive(Default)]
pub(super) struct Painter {
    /// When the state's picture was first painted, if it has been.
    pub drawn_at: Option<f64>,
    /// Whether a run has given a picture since the last was painted.
    pub is_stale: bool,
    /// Whether the picture has ever been on screen.
    pub was_seen: bool,
    painted: Option<(View, Gesture)>,
    awaits_frame: bool,
}

impl Session {
    pub(super) fn ask_for_frame(&mut self) {
        let Some(view) = self.view().filter(|_| self.runner.shown.is_some()) else { return };
        if !self.viewpoint.is_on_screen() {
            // A clock waits for its picture, and so rests until there is someone to see it.
            if !(self.is_playing() && self.has_clock()) {
                self.mark_drawn();
            }
            return;
        }
        let painter = &self.painter;
        let is_painted =
            painter.painted.as_ref().is_some_and(|painted| painted.0 == view && painted.1 == self.gesture);
        let is_due = painter.is_stale
            || !is_painted
            || view.moment < 1.0
            || (painter.drawn_at.is_none() && self.is_shown());
        if is_due && !painter.awaits_frame {
            self.painter.awaits_frame = true;
            self.requests.push(Request::AnimationFrame);
        }
    }

    pub(super) fn paint(&mut self) {
        self.painter.awaits_frame = false;
        let (Some(view), Some(shown)) = (self.view(), &self.runner.shown) else { return };
        let camera = view.camera_for(shown.report.status.bounds);
        let scene =
            shown.outcome.as_ref().map(|outcome| outcome.scene(&shown.state, view.moment, view.language));
        self.requests.push(Request::Paint(Box::new(Picture {
            view,
            camera,
            scene,
            marks: self.editing_marks(camera),
        })));
        self.viewpoint.camera = Some(camera);
        self.painter.painted = Some((view, self.gesture.clone()));
        self.painter.is_stale = false;
        self.painter.was_seen = true;
        self.mark_drawn();
    }

    fn mark_drawn(&mut self) {
        if self.is_shown() {
            self.painter.drawn_at.get_or_insert(self.now);
        }
    }

    fn editing_marks(&self, camera: Camera) -> Scene {
        let mut scene = Scene::default();
        let selected = self.gesture.selected.and_then(|handle| self.state.position(handle));
        scene.add(
            Shape::Marks(Marker::Dot, 10.0, selected.into_iter().collect()),
            Style::line(Role::Guide, 2.5),
        );
        scene.crosses(self.gesture.cursor.filter(|_| selected.is_none()).as_slice(), Role::Guide, 9.0);
        if let Some(draft) = &self.gesture.draft {
            // A new outline will replace all that is there, so that is veiled.
            let veil = (!draft.hole).then(|| camera.visible().corners());
            scene.rings(veil, Style::fill(Role::Ground, 0.85));
            scene.rings(
                [draft.corners.clone()],
                Style::line(Role::Current, 1.0).dashed().filled(Role::Current, 0.12),
            );
            scene.add(Shape::Path(draft.corners.clone()), Style::line(Role::Current, 2.5));
            scene.dots(&draft.corners[..], Role::Current, 5.0);
            if let Some(&first) = draft.corners.first() {
                scene.spotlight(first, Role::Current);
            }
        }
        scene
    }
}
