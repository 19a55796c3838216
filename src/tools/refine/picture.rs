//! The picture of a step, drawn from the back to the front.

use super::history::Phase;
use super::meshing::Meshing;
use super::text;
use crate::geometry::{Circle, Point, Triangle, corners, sides};
use crate::kit::drawing::{BAD_AREA, BAD_CIRCLE, CIRCLE, NEW_AREA};
use crate::kit::{Frame, Scene};
use crate::scene::{Layer, Role, Shape, Style, ease};
use crate::words::Text;

const GOOD_AREA: Style = Style::fill(Role::Tint(0), 0.7);
const SEGMENT: Style = Style::line(Role::Ink, 2.4);
const CHOSEN: Style = Style::line(Role::Current, 4.0);
/// With more vertices than this, dots would hide the edges.
const MAX_DOTS: usize = 600;

impl Meshing {
    pub fn picture(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        let step = frame.step;
        let phase = self.history.phases[step];
        let points = &self.result.points[..self.points_at(step)];
        let triangles = self.triangles_at(step);
        let is_constraining =
            matches!(phase, Phase::Input | Phase::Delaunay | Phase::Blocked(_) | Phase::Constrained(_));
        let segments =
            if phase == Phase::End { self.result.segments.clone() } else { self.history.segments.at(step) };

        if !is_constraining {
            let (poor, good): (Vec<_>, Vec<_>) =
                triangles.iter().partition(|&&triangle| self.is_poor(triangle));
            self.fill(&mut scene, &good, GOOD_AREA).named(text::GOOD);
            self.fill(&mut scene, &poor, BAD_AREA).named(text::POOR);
        }
        // In the region, a side to a lower index is drawn by the triangle across it, or as a segment.
        let is_drawn = |&[from, to]: &[u32; 2]| from < to || is_constraining;
        let edges = triangles.iter().copied().flat_map(sides).filter(is_drawn).collect();
        scene.add(Shape::Edges(points.into(), edges), Style::line(Role::Ink, 0.9).faded(0.6));
        if is_constraining {
            let style = if phase == Phase::Input { SEGMENT } else { Style::line(Role::Guide, 1.8).dashed() };
            let name = if phase == Phase::Input { text::SEGMENT } else { text::MISSING };
            let is_missing = |&[a, b]: &[u32; 2]| !segments.contains(&[a.min(b), a.max(b)]);
            scene
                .add(
                    Shape::Edges(points.into(), self.edges.iter().copied().filter(is_missing).collect()),
                    style,
                )
                .named(name);
        }
        scene.add(Shape::Edges(points.into(), segments.into()), SEGMENT).named(text::SEGMENT);
        let spotlit = self.draw_phase(&mut scene, step, ease(frame.moment));

        let (given, added) = points.split_at(self.input.points.len());
        if points.len() <= MAX_DOTS {
            scene.dots(added, Role::Guide, 2.6).named(text::ADDED);
        }
        scene.dots(given, Role::Ink, 4.0).named(text::GIVEN);
        if let Some((point, role)) = spotlit {
            scene.spotlight(point, role);
        }
        scene
    }

    fn fill<'a>(&self, scene: &'a mut Scene, triangles: &[Triangle], style: Style) -> &'a mut Layer<Text> {
        scene.rings(triangles.iter().map(|&triangle| self.shape(triangle)), style)
    }

    /// Draws what a step is about, and returns the point to mark, if any. `tween` runs from 0 to 1 during the step.
    fn draw_phase(&self, scene: &mut Scene, step: usize, tween: f64) -> Option<(Point, Role)> {
        let line = |ends: [u32; 2]| corners(&self.result.points, ends);
        let growing = |circle: Circle| [Circle { radius: circle.radius * tween, ..circle }];
        let triangles = &self.history.triangles;
        match self.history.phases[step] {
            Phase::Input | Phase::Delaunay | Phase::Region | Phase::End => None,
            Phase::Blocked(ends) => {
                self.fill(scene, &triangles.gone_at(step + 1), BAD_AREA).named(text::IN_THE_WAY);
                scene.lines([line(ends)], CHOSEN).named(text::NEXT_EDGE);
                None
            }
            Phase::Constrained(ends) => {
                self.fill(scene, &triangles.new_at(step), NEW_AREA.faded(tween)).named(text::NEW);
                scene.lines([line(ends)], CHOSEN).named(text::NEXT_EDGE);
                None
            }
            Phase::Poor(triangle, centre) => {
                self.fill(scene, &[triangle], Style::line(Role::Current, 3.0).filled(Role::Current, 0.3))
                    .named(text::CHOSEN);
                scene
                    .circles(growing(Circle::through(self.shape(triangle))), CIRCLE)
                    .named(text::CIRCUMCIRCLE);
                Some((centre, Role::Current))
            }
            Phase::Encroached(ends, by) | Phase::Threatened(ends, by) => {
                let [a, b] = line(ends);
                let circle = Circle { centre: a.towards(b, 0.5), radius: a.distance(b) / 2.0 };
                scene.circles(growing(circle), BAD_CIRCLE).named(text::DIAMETRAL_CIRCLE);
                scene.lines([[a, b]], CHOSEN).named(text::TO_SPLIT);
                Some((by, Role::Rejected))
            }
            Phase::Added(vertex) => {
                self.fill(scene, &triangles.new_at(step), Style::line(Role::Accepted, 2.4).faded(tween))
                    .named(text::NEW);
                Some((self.result.points[vertex as usize], Role::Accepted))
            }
        }
    }
}
