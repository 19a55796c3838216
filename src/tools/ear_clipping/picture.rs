//! The picture of a step, drawn from the back to the front.

use super::recording::Recording;
use super::{TREE, text};
use crate::geometry::ear_clipping::{Event, Verdict};
use crate::geometry::{Point, Triangle, corners, outline_of, sides};
use crate::kit::drawing::{self, BAD_AREA, DOT_RADIUS, NAME_SIZE, NEW_AREA};
use crate::kit::{Frame, Scene, polygons};
use crate::scene::{Role, Style, ease};

/// With more triangles than this, only their edges are drawn.
const MAX_FILLED: usize = 20_000;

impl Recording {
    pub fn picture(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        let cut = self.cut_by(frame.step);
        let uncut = &self.filled.triangles[cut.len()..];
        self.draw_triangles(&mut scene, cut, uncut, frame);
        polygons::draw_outline(&mut scene, &self.filled, self.input.points.len());
        if frame.step > 0 {
            self.draw_remaining_outline(&mut scene, uncut);
        }
        self.draw_bridges(&mut scene, frame);
        if frame.state.get(TREE) && cut.len() <= MAX_FILLED {
            self.draw_tree(&mut scene, cut);
        }
        match self.event(frame.step) {
            Some(Event::Tested(triangle, verdict)) => self.draw_test(&mut scene, triangle, verdict, frame),
            _ => self.draw_vertices(&mut scene),
        }
        scene.labels(self.labels.clone(), Role::Ink, NAME_SIZE);
        scene
    }

    fn draw_triangles(&self, scene: &mut Scene, cut: &[Triangle], uncut: &[Triangle], frame: Frame) {
        if frame.step == self.stages.last() {
            drawing::tinted(scene, self.areas_to_fill(cut).into_iter().enumerate(), ease(frame.moment));
        } else {
            scene.rings(self.areas_to_fill(cut), Style::fill(Role::Waiting, 0.2)).named(text::CUT_OFF);
            scene.rings(self.areas_to_fill(uncut), Style::fill(Role::Guide, 0.09));
        }
        let edges = cut.iter().flat_map(|&triangle| sides(triangle));
        scene.lines(edges.map(|edge| corners(&self.filled.points, edge)), Style::line(Role::Ink, 1.0));
    }

    fn areas_to_fill(&self, triangles: &[Triangle]) -> Vec<[Point; 3]> {
        if triangles.len() > MAX_FILLED {
            return Vec::new();
        }
        triangles.iter().map(|&triangle| corners(&self.filled.points, triangle)).collect()
    }

    fn draw_remaining_outline(&self, scene: &mut Scene, uncut: &[Triangle]) {
        let outline: Vec<[Point; 2]> =
            outline_of(uncut).into_iter().map(|side| corners(&self.filled.points, side)).collect();
        // The background's colour covers the solid outline, which would otherwise show between the dashes.
        scene.lines(outline.clone(), Style::line(Role::Ground, 3.0));
        scene.lines(outline, Style::line(Role::Guide, 2.6).dashed()).named(text::UNCUT);
    }

    fn draw_bridges(&self, scene: &mut Scene, frame: Frame) {
        // All bridges come before the first test.
        let bridges = self.events.iter().take(frame.step).enumerate().map_while(|(index, event)| {
            let &Event::Bridged(ends) = event else { return None };
            let [from, to] = corners(&self.filled.points, ends);
            let grown = if index + 1 == frame.step { ease(frame.moment) } else { 1.0 };
            Some([from, from.towards(to, grown)])
        });
        scene.lines(bridges, Style::line(Role::Current, 3.0)).named(text::BRIDGE);
    }

    /// Links the triangles that share a side, and marks those with one link, which are ears.
    fn draw_tree(&self, scene: &mut Scene, triangles: &[Triangle]) {
        let points = &self.filled.points;
        let mut links = Vec::new();
        let mut inner = Vec::new();
        let mut ends = Vec::new();
        let outline = outline_of(triangles);
        for &triangle in triangles {
            let centre = drawing::middle(&corners(points, triangle));
            let before = links.len();
            for side in sides(triangle).into_iter().filter(|side| outline.binary_search(side).is_err()) {
                links.push([centre, drawing::middle(&corners(points, side))]);
            }
            if links.len() - before == 1 { &mut ends } else { &mut inner }.push(centre);
        }
        scene.lines(links, Style::line(Role::Guide, 2.6)).named(text::TREE);
        scene.dots(inner, Role::Guide, DOT_RADIUS);
        scene.dots(ends, Role::Accepted, 9.0).named(text::AN_EAR);
    }

    fn draw_vertices(&self, scene: &mut Scene) {
        scene.dots(self.input.points.clone(), Role::Ink, DOT_RADIUS);
    }

    /// Draws the candidate triangle, then the vertices, and then marks its tip and any vertex that blocks it.
    fn draw_test(&self, scene: &mut Scene, triangle: Triangle, verdict: Verdict, frame: Frame) {
        let [a, tip, c] = corners(&self.filled.points, triangle);
        // The triangle grows out of its tip.
        let [a, c] = [a, c].map(|end| tip.towards(end, ease(frame.moment)));
        if matches!(verdict, Verdict::Ear | Verdict::Last) {
            scene.rings([[a, tip, c]], NEW_AREA).named(text::AN_EAR);
        } else {
            scene.rings([[a, tip, c]], BAD_AREA).named(text::NOT_AN_EAR);
            scene.lines([[a, tip], [tip, c]], Style::line(Role::Rejected, 3.0));
            scene.lines([[a, c]], Style::line(Role::Rejected, 2.0).dashed());
        }
        self.draw_vertices(scene);

        let mut marked = Vec::new();
        if let Verdict::Blocked(by) = verdict {
            scene.spotlight(self.filled.points[by as usize], Role::Rejected).named(text::BLOCKER);
            marked.push(by);
        }
        if verdict != Verdict::Last {
            scene.spotlight(tip, Role::Current).named(text::TESTED);
            marked.push(triangle[1]);
        }
        let labels = marked.iter().filter_map(|&vertex| self.labels.get(vertex as usize));
        scene.labels(labels.map(drawing::spotlit), Role::Ink, NAME_SIZE + 3.0);
    }
}
