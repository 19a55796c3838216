//! The picture of a step, drawn from the back to the front. A `tween` runs from 0 to 1 during the step.

use super::insertion::{CircleTest, Insertion, Phase, hull_edge, is_finite};
use super::recording::{Recording, Snapshot, Stage};
use super::{SHOW_CIRCLES, SHOW_INFINITE, text};
use crate::geometry::{Circle, Point, Triangle, corners, sides};
use crate::kit::common::{self, DETAILED_POINTS};
use crate::kit::drawing::{
    self, BAD_AREA, BAD_CIRCLE, CIRCLE, DOT_RADIUS, MESH, NAME_SIZE, NEW_AREA, middle,
};
use crate::kit::{Frame, Scene, Watchable};
use crate::scene::{Marker, Role, Shape, Style, ease};

const GHOST_AREA: Style = Style::line(Role::Waiting, 1.0).dashed().filled(Role::Waiting, 0.1);
/// How far a ghost triangle is drawn, as a multiple of the input's size.
const GHOST_REACH: f64 = 1e4;

impl Recording {
    pub fn picture(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        match self.stage(frame.step) {
            Stage::Start => {
                if !self.stages.summary {
                    let preview = Shape::Edges(self.points.clone(), self.result.edges.clone());
                    scene.add(preview, Style::line(Role::Waiting, 1.0).faded(0.4)).named(text::TO_COME);
                }
                self.draw_points(&mut scene, 0, false);
            }
            Stage::Inserting(insertion, phase) => {
                self.draw_insertion(&mut scene, insertion, phase, frame);
                self.draw_points(&mut scene, insertion.point as usize, true);
            }
            Stage::End => {
                self.draw_result(&mut scene, frame);
                self.draw_points(&mut scene, self.points.len(), false);
            }
        }
        scene
    }

    /// Draws the first `placed` points in ink and the rest in grey, apart from one that is being inserted.
    fn draw_points(&self, scene: &mut Scene, placed: usize, is_inserting: bool) {
        let first_waiting = placed + usize::from(is_inserting);
        scene.dots(&self.points[first_waiting..], Role::Waiting, DOT_RADIUS).named(text::WAITING);
        scene.dots(&self.points[..placed], Role::Ink, DOT_RADIUS).named(text::PLACED);
        if is_inserting {
            scene.spotlight(self.points[placed], Role::Current).named(text::NEW_POINT);
            scene.labels(self.labels.get(placed).map(drawing::spotlit), Role::Ink, NAME_SIZE + 3.0);
        }
        scene.labels(self.labels.iter().take(placed).cloned(), Role::Ink, NAME_SIZE);
        scene.labels(self.labels.iter().skip(first_waiting).cloned(), Role::Waiting, NAME_SIZE);
    }

    fn draw_result(&self, scene: &mut Scene, frame: Frame) {
        self.draw_ghosts(scene, &self.result, frame, &[]);
        self.fill_hull(scene, &self.result);
        if frame.state.get(SHOW_CIRCLES) && self.points.len() <= DETAILED_POINTS {
            let triangles = self.result.triangulation.unsorted_triangles();
            let circles = triangles.map(|triangle| self.growing_circle(triangle, ease(frame.moment)));
            // The more circles there are, the fainter they must be to leave the mesh visible.
            let opacity = (3.0 / (self.points.len() as f64).sqrt()).clamp(0.18, 0.55);
            scene.circles(circles, Style::line(Role::Guide, 1.1).faded(opacity)).named(text::EMPTY_CIRCLE);
        }
        scene.add(Shape::Edges(self.points.clone(), self.result.edges.clone()), MESH).named(common::EDGE);
    }

    fn draw_insertion(&self, scene: &mut Scene, insertion: &Insertion, phase: Phase, frame: Frame) {
        let snapshot = self.snapshot_at(insertion, phase);
        let tween = ease(frame.moment);
        let point = self.points[insertion.point as usize];
        let bad: Vec<Triangle> = insertion.bad_at(phase).collect();
        let bad_opacity = if phase == Phase::Cavity { 1.0 - tween } else { 1.0 };
        let fan = || insertion.fan.iter().copied().filter(is_finite);

        self.draw_ghosts(scene, &snapshot, frame, &bad);
        self.fill_hull(scene, &snapshot);
        // Edges inside the cavity fade out, and the new point's edges grow with the fan.
        let (changing, resting): (Vec<_>, Vec<_>) = snapshot.edges.iter().partition(|edge| match phase {
            Phase::Cavity => {
                bad.iter().filter(|triangle| edge.iter().all(|end| triangle.contains(end))).count() == 2
            }
            Phase::Fan => edge.contains(&insertion.point),
            _ => false,
        });
        scene.add(Shape::Edges(self.points.clone(), resting.into()), MESH).named(common::EDGE);
        if bad_opacity > 0.0 {
            self.draw_bad_triangles(scene, &bad, bad_opacity);
        }

        match phase {
            Phase::Arrival => {}
            Phase::Test(index) => self.draw_test(scene, point, insertion.tests[index], tween),
            Phase::Count => {
                let finite = bad.iter().copied().filter(is_finite);
                let circles = finite.map(|triangle| self.growing_circle(triangle, tween));
                scene.circles(circles, BAD_CIRCLE).named(text::FULL_CIRCLE);
            }
            Phase::Cavity => {
                scene.add(Shape::Edges(self.points.clone(), changing.into()), MESH.faded(bad_opacity));
                // The fan that will fill the cavity has the cavity's shape, and its outer sides are the rim.
                let cavity = fan().map(|triangle| corners(&self.points, triangle));
                scene.rings(cavity, Style::fill(Role::Ground, tween));
                let rim = fan().map(|[a, b, _]| corners(&self.points, [a, b]));
                scene.lines(rim, Style::line(Role::Current, 3.5)).named(text::RIM);
            }
            Phase::Fan => {
                let grown = fan().map(|triangle| {
                    corners(&self.points, triangle).map(|corner| point.towards(corner, tween))
                });
                scene.rings(grown, NEW_AREA).named(text::NEW_TRIANGLE);
            }
        }
    }

    /// Shades and crosses out the bad triangles. A bad ghost is shown by its hull edge.
    fn draw_bad_triangles(&self, scene: &mut Scene, bad: &[Triangle], opacity: f64) {
        let areas = || bad.iter().copied().filter(is_finite).map(|triangle| corners(&self.points, triangle));
        scene.rings(areas(), BAD_AREA.faded(opacity)).named(text::BAD_TRIANGLE);
        let crosses = areas().map(|area| middle(&area)).collect();
        scene.add(Shape::Marks(Marker::Cross, 5.0, crosses), Style::line(Role::Rejected, 2.0).faded(opacity));
        let facing = bad.iter().filter_map(|&triangle| Some(corners(&self.points, hull_edge(triangle)?)));
        scene.lines(facing, Style::line(Role::Rejected, 3.5).faded(opacity)).named(text::FACING_EDGE);
    }

    fn draw_test(&self, scene: &mut Scene, point: Point, test: CircleTest, tween: f64) {
        // A ghost has no circle to draw.
        if !is_finite(&test.triangle) {
            return;
        }
        let circle = self.growing_circle(test.triangle, tween);
        let (role, style, name) = if test.is_bad {
            (Role::Rejected, BAD_CIRCLE.filled(Role::Rejected, 0.05), text::FULL_CIRCLE)
        } else {
            (Role::Guide, CIRCLE, text::EMPTY_CIRCLE)
        };
        scene.circles([circle], style).named(name);
        scene.lines(sides(corners(&self.points, test.triangle)), Style::line(role, 2.6));
        scene.lines([[circle.centre, circle.centre.towards(point, tween)]], Style::line(role, 1.2).dashed());
        scene.dots([circle.centre], role, 3.5);
    }

    /// Draws each ghost triangle as the region between two rays from the ends of its hull edge.
    fn draw_ghosts(&self, scene: &mut Scene, snapshot: &Snapshot, frame: Frame, bad: &[Triangle]) {
        if !frame.state.get(SHOW_INFINITE) {
            return;
        }
        let mut ring = snapshot.triangulation.hull();
        if ring.len() < 2 {
            return;
        }
        if snapshot.triangle_count == 0 {
            // Collinear points have ghosts on both sides, so the ring goes along the chain and back.
            ring.extend(ring.clone()[1..ring.len() - 1].iter().rev());
        }
        let at = |k: usize| self.points[ring[k % ring.len()] as usize];
        let far = GHOST_REACH * self.bounds(frame).extent();
        let ray_end = |k: usize| {
            let before = (at(k) - at(k + ring.len() - 1)).unit();
            let after = (at(k + 1) - at(k)).unit();
            // Both forms bisect the corner. The first vanishes at a hairpin, and the second on a straight run.
            let outwards = if before.dot(after) > 0.0 { -(before + after).left() } else { before - after };
            at(k) + outwards.unit() * far
        };
        let region = |k: usize| {
            let beyond = at(k) - (at(k + 1) - at(k)).unit().left() * far;
            [at(k + 1), at(k), ray_end(k), beyond, ray_end(k + 1)]
        };
        let is_bad = |&k: &usize| {
            let edge = [ring[(k + 1) % ring.len()], ring[k]];
            bad.iter().any(|&triangle| hull_edge(triangle) == Some(edge))
        };
        scene.rings((0..ring.len()).map(region), GHOST_AREA).named(text::OPEN_TRIANGLE);
        scene.rings((0..ring.len()).filter(is_bad).map(region), BAD_AREA.faded(0.6));
    }

    fn fill_hull(&self, scene: &mut Scene, snapshot: &Snapshot) {
        let hull: Vec<Point> =
            snapshot.triangulation.hull().iter().map(|&index| self.points[index as usize]).collect();
        scene.rings([hull], Style::fill(Role::Guide, 0.06));
    }

    /// A triangle's circumcircle, which grows from its centre during a step.
    fn growing_circle(&self, triangle: Triangle, tween: f64) -> Circle {
        let circle = Circle::through(corners(&self.points, triangle));
        Circle { radius: circle.radius * tween, ..circle }
    }
}
