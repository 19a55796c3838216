//! Paints only when something has changed and the picture is on screen.

use super::pointing::Gesture;
use super::{Grip, Picture, Request, Session, View};
use crate::geometry::Point;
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

    /// Lights a ring up, and puts a plus where each new vertex could go.
    fn mark_ring(&self, ring: usize, camera: Camera, scene: &mut Scene) {
        scene.rings([self.corners_of(ring)], Style::line(Role::Guide, 4.0).filled(Role::Guide, 0.12));
        let midpoints = self.midpoints();
        let arm = 4.5 / camera.scale;
        let plus = |&at: &Point| [Point::new(arm, 0.0), Point::new(0.0, arm)].map(|arm| [at - arm, at + arm]);
        scene.dots(&midpoints[..], Role::Guide, 10.0);
        scene.lines(midpoints.iter().flat_map(plus), Style::line(Role::Ground, 2.0));
    }

    fn editing_marks(&self, camera: Camera) -> Scene {
        let mut scene = Scene::default();
        if self.gesture.wants_shaping && self.is_shaping() && self.gesture.draft.is_none() {
            let handle = Style::line(Role::Guide, 2.0).filled(Role::Ground, 1.0);
            scene.add(Shape::Marks(Marker::Dot, 5.5, self.state.input().points), handle);
        }
        let mut selected = self.selected().and_then(|grip| self.position_of(grip));
        if let Some(Grip::Ring(ring)) = self.selected() {
            self.mark_ring(ring, camera, &mut scene);
            selected = None;
        }
        scene.add(
            Shape::Marks(Marker::Dot, 10.0, selected.into_iter().collect()),
            Style::line(Role::Guide, 2.5),
        );
        scene.crosses(self.gesture.cursor.filter(|_| self.selected().is_none()).as_slice(), Role::Guide, 9.0);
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
