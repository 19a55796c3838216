//! The picture of a step, drawn from the back to the front.

use super::recording::{Attempt, Phase, Recording, flipped, halves};
use super::text;
use crate::geometry::flips::{Stuck, Test};
use crate::geometry::{Circle, Point, Triangle, Triangulation, angles, ascending, corners};
use crate::kit::drawing::{self, BAD_CIRCLE, CIRCLE, DOT_RADIUS, MESH, NAME_SIZE, caption};
use crate::kit::{Frame, Scene, common};
use crate::scene::{Role, Shape, Style, ease};
use crate::words::Argument;

/// Half the room that an angle's label needs between the two sides, in pixels.
const ANGLE_LABEL_CLEARANCE: f64 = 11.0;

/// The parts of a step that are marked above the points.
#[derive(Default)]
struct Highlights {
    /// The corner that is tested against a circle.
    far_corner: Option<u32>,
    /// The triangles whose circumcircles are shown.
    circled: Vec<Triangle>,
}

impl Recording {
    pub fn picture(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        let points = &self.points;
        let phase = self.phase(frame.step);
        let mesh = self.mesh_after(self.flips_by(frame.step));
        let edges: Vec<[u32; 2]> = mesh.unsorted_edges().collect();

        let hull: Vec<Point> = mesh.hull().iter().map(|&vertex| points[vertex as usize]).collect();
        scene.rings([hull], Style::fill(Role::Guide, 0.06));
        let moving = if let Phase::Flipped([.., c, d]) = phase { Some(ascending([c, d])) } else { None };
        let resting = edges.iter().copied().filter(|&edge| Some(edge) != moving);
        scene.add(Shape::Edges(points.clone(), resting.collect()), MESH).named(common::EDGE);
        let highlights = self.draw_phase(&mut scene, phase, &mesh, ease(frame.moment));

        scene.dots(points.clone(), Role::Ink, DOT_RADIUS);
        let labels = self.names.labels(points, &edges);
        if let Some(far) = highlights.far_corner {
            scene.spotlight(points[far as usize], Role::Current).named(text::FAR_CORNER);
            scene.labels(labels.get(far as usize).map(drawing::spotlit), Role::Ink, NAME_SIZE + 3.0);
        }
        scene.labels(labels, Role::Ink, NAME_SIZE);

        let centres: Vec<Point> =
            highlights.circled.iter().map(|&triangle| self.circumcircle(triangle).centre).collect();
        scene.dots(&centres[..], Role::Guide, 3.5).named(text::CENTRE);
        if self.is_annotated() {
            let coordinates =
                centres.iter().map(|&at| caption(at, Point::new(0.0, 1.0), 7.0, frame.write(at)));
            scene.labels(coordinates, Role::Guide, 14.0);
            for triangle in mesh.triangles() {
                self.label_angles(&mut scene, triangle, frame);
            }
        }
        scene
    }

    /// Draws what lies between the mesh and the points. `tween` runs from 0 to 1 during the step.
    fn draw_phase(&self, scene: &mut Scene, phase: Phase, mesh: &Triangulation, tween: f64) -> Highlights {
        match phase {
            Phase::Start => match self.history.last_attempt {
                Some(Attempt { outcome: Ok(test), .. }) => self.draw_test(scene, test, tween),
                Some(Attempt { edge, outcome: Err(stuck) }) => {
                    self.draw_stuck_edge(scene, edge, stuck);
                    Highlights::default()
                }
                None => Highlights::default(),
            },
            Phase::Tested(test) => self.draw_test(scene, test, tween),
            Phase::Flipped(quad) => self.draw_flip(scene, quad, tween),
            Phase::End if self.is_annotated() => {
                let circled = mesh.triangles();
                let circles = circled.iter().map(|&triangle| self.circumcircle(triangle));
                scene.circles(circles, CIRCLE).named(text::EMPTY_CIRCLE);
                Highlights { far_corner: None, circled }
            }
            Phase::End => Highlights::default(),
        }
    }

    fn draw_test(&self, scene: &mut Scene, Test { quad, illegal }: Test, tween: f64) -> Highlights {
        let [a, b, _, far] = corners(&self.points, quad);
        let triangle = halves(quad)[0];
        let circle = self.circumcircle(triangle);
        let (role, style, circle_name, edge_name) = if illegal {
            (Role::Rejected, BAD_CIRCLE, text::FULL_CIRCLE, text::ILLEGAL_EDGE)
        } else {
            (Role::Accepted, CIRCLE, text::EMPTY_CIRCLE, text::LEGAL_EDGE)
        };
        self.fill_quad(scene, quad, role);
        scene.circles([Circle { radius: circle.radius * tween, ..circle }], style).named(circle_name);
        let to_far_corner = [circle.centre, circle.centre.towards(far, tween)];
        scene.lines([to_far_corner], Style::line(Role::Guide, 1.2).dashed());
        scene.lines([[a, b]], Style::line(role, 4.0)).named(edge_name);
        Highlights { far_corner: Some(quad[3]), circled: vec![triangle] }
    }

    fn draw_flip(&self, scene: &mut Scene, quad: [u32; 4], tween: f64) -> Highlights {
        let [a, b, c, d] = corners(&self.points, quad);
        self.fill_quad(scene, quad, Role::Accepted);
        scene.lines([[a, b]], Style::line(Role::Rejected, 1.4).dashed()).named(text::OLD_EDGE);
        let turning = [a.towards(d, tween), b.towards(c, tween)];
        scene.lines([turning], Style::line(Role::Accepted, 4.0)).named(text::NEW_EDGE);
        let circled = if self.is_annotated() { halves(flipped(quad)).to_vec() } else { Vec::new() };
        let circles = circled.iter().map(|&triangle| self.circumcircle(triangle));
        scene.circles(circles, Style::line(Role::Guide, 1.4).faded(tween));
        Highlights { far_corner: None, circled }
    }

    fn draw_stuck_edge(&self, scene: &mut Scene, edge: [u32; 2], stuck: Stuck) {
        if let Stuck::NotConvex(quad) = stuck {
            self.fill_quad(scene, quad, Role::Current);
        }
        scene.lines([corners(&self.points, edge)], Style::line(Role::Current, 4.0)).named(text::STUCK);
    }

    fn fill_quad(&self, scene: &mut Scene, quad: [u32; 4], role: Role) {
        scene.rings(halves(quad).map(|triangle| corners(&self.points, triangle)), Style::fill(role, 0.16));
    }

    fn label_angles(&self, scene: &mut Scene, triangle: Triangle, frame: Frame) {
        let at = corners(&self.points, triangle);
        let label = |(k, angle): (usize, f64)| {
            let inwards = (at[(k + 1) % 3] - at[k]).unit() + (at[(k + 2) % 3] - at[k]).unit();
            // The narrower the angle, the further in its label must go to fit between the two sides.
            let gap = (ANGLE_LABEL_CLEARANCE / libm::tan(angle.to_radians() / 2.0)).clamp(14.0, 50.0);
            caption(at[k], inwards, gap, frame.write(Argument::Degrees(angle)))
        };
        scene.labels(angles(at).into_iter().enumerate().map(label), Role::Ink, 12.5);
    }
}
