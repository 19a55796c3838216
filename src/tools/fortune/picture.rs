//! The sweep has settled exactly the part of each cell that is above its own site's parabola. So the
//! picture at any height of the line is the cells cut down to that, and needs no replay of the beach line.

use super::parabola::Parabola;
use super::recording::Recording;
use super::text;
use crate::geometry::fortune::Event;
use crate::geometry::{Circle, Point};
use crate::kit::cells::{self, FRAME};
use crate::kit::drawing::{self, BAD_CIRCLE, CIRCLE, DOT_RADIUS, MESH, NAME_SIZE};
use crate::kit::{Frame, Scene, common};
use crate::scene::{Marker, Role, Shape, Style};

/// The sweep line sticks out of the view by this fraction of the view's size.
const OVERHANG: f64 = 0.03;
/// A site on the line has a parabola with no width, which would not be seen. So the line counts as lying at
/// least this fraction of the box below each site.
const MIN_DEPTH: f64 = 1e-8;

impl Recording {
    pub fn picture(&self, frame: Frame) -> Scene {
        let view = self.cells.view();
        // Below this height the whole box is settled, so the line need not be followed further.
        let floor = view.min.y - view.size().length();
        let from = self.heights[frame.step.saturating_sub(1)].max(floor);
        let to = self.heights[frame.step].max(floor);
        let height = from + (to - from) * frame.moment;
        // An event happens only once the line has arrived, so until then the previous step is shown.
        let is_travelling = frame.moment < 1.0 && from != to;
        let step = if is_travelling { frame.step - 1 } else { frame.step };
        let reached = self.reached(step);

        let mut scene = Scene::default();
        if step == self.stages.last() {
            self.cells.draw(&mut scene);
        } else {
            self.draw_settled(&mut scene, &reached, height);
            self.draw_events(&mut scene, step, if is_travelling { 1.0 } else { frame.moment });
            let overhang = OVERHANG * view.extent();
            let ends = [view.min.x - overhang, view.max.x + overhang].map(|x| Point::new(x, height));
            scene.lines([ends], Style::line(Role::Current, 2.6)).named(text::SWEEP_LINE);
        }
        self.draw_vertices(&mut scene, step);
        self.draw_sites(&mut scene, &reached, step);
        scene
    }

    /// Marks the vertices that circle events have left in the box.
    fn draw_vertices(&self, scene: &mut Scene, step: usize) {
        let found = self.events.iter().take(step).filter_map(|event| match *event {
            Event::Circle(arcs, _) => {
                Some(self.circle(arcs).centre).filter(|&centre| self.cells.bounds.contains(centre))
            }
            _ => None,
        });
        scene
            .add(Shape::Marks(Marker::Diamond, 4.0, found.collect()), Style::solid(Role::Rejected))
            .named(cells::CORNER);
    }

    fn draw_sites(&self, scene: &mut Scene, reached: &[bool], step: usize) {
        let cells = &self.cells;
        let mut waiting = Vec::new();
        let mut passed = Vec::new();
        for (&site, &is_reached) in cells.sites.iter().zip(reached) {
            if is_reached {
                passed.push(site);
            } else {
                waiting.push(site);
            }
        }
        scene.dots(waiting, Role::Waiting, DOT_RADIUS).named(text::WAITING);
        scene.dots(passed, Role::Ink, DOT_RADIUS).named(common::SITE);
        let labels = cells.labels();
        if let Some(Event::Level(site) | Event::Site(site, ..)) = self.event(step) {
            scene.spotlight(cells.sites[site as usize], Role::Current);
            scene.labels(labels.get(site as usize).map(drawing::spotlit), Role::Ink, NAME_SIZE + 3.0);
        }
        scene.labels(labels, Role::Ink, NAME_SIZE);
    }

    fn draw_settled(&self, scene: &mut Scene, reached: &[bool], height: f64) {
        let cells = &self.cells;
        let parabola = |site: usize| {
            let depth = (cells.sites[site].y - height).max(MIN_DEPTH * cells.bounds.extent());
            reached[site].then_some(Parabola { site: cells.sites[site], depth })
        };
        let mut settled = Vec::new();
        let mut beach = Vec::new();
        for (site, parabola) in (0..reached.len()).filter_map(|site| Some((site, parabola(site)?))) {
            for (region, arcs) in cells.diagram.cell(site).map(|ring| parabola.clip_cell(ring)) {
                settled.push((cells.tints[site], region));
                beach.extend(arcs);
            }
        }
        drawing::tinted(scene, settled, 1.0);
        scene.rings([cells.bounds.corners()], FRAME);
        let borders = cells.diagram.borders().filter_map(|border| {
            let [a, b] = border.sites.map(|site| parabola(site as usize));
            // A border is equally far from its two sites, so either parabola will do once both exist.
            b.and(a)?.clip_border(border.ends)
        });
        scene.lines(borders, MESH).named(cells::BORDER);
        scene.lines(beach, Style::line(Role::Guide, 2.8)).named(text::BEACH);
    }

    fn draw_events(&self, scene: &mut Scene, step: usize, moment: f64) {
        let bottom = |circle: Circle| circle.centre - Point::new(0.0, circle.radius);
        let waiting = self.circle_events.iter().filter(|event| event.steps.contains(&step));
        let waiting: Vec<Circle> = waiting.map(|event| self.circle(event.arcs)).collect();
        scene
            .add(
                Shape::Marks(Marker::Dot, 4.0, waiting.into_iter().map(bottom).collect()),
                Style::line(Role::Guide, 1.8).filled(Role::Ground, 1.0),
            )
            .named(text::EXPECTED);
        match self.event(step) {
            Some(Event::Scheduled(arcs, _)) => {
                scene.circles(
                    [self.circle(arcs)],
                    Style::line(Role::Guide, 1.6).dashed().faded((3.0 * moment).min(1.0)),
                );
                scene.spotlight(bottom(self.circle(arcs)), Role::Guide);
            }
            Some(Event::Cancelled(arcs)) => {
                scene.circles([self.circle(arcs)], BAD_CIRCLE).named(text::CANCELLED_EVENTS);
                scene.crosses([bottom(self.circle(arcs))], Role::Rejected, 7.0);
            }
            Some(Event::Circle(arcs, _)) => {
                scene.circles([self.circle(arcs)], CIRCLE).named(text::EMPTY_CIRCLE);
                scene.spotlight(self.circle(arcs).centre, Role::Rejected);
            }
            _ => {}
        }
    }
}
