//! The picture of each step on the way to the finished diagram.

use super::building::{Building, Rings, StepKind};
use super::text;
use crate::geometry::{Circle, Point, corners};
use crate::kit::cells::{self, FRAME};
use crate::kit::drawing::{self, CIRCLE, DOT_RADIUS, MESH, NAME_SIZE};
use crate::kit::{Frame, Scene};
use crate::scene::{Role, Style, ease};

impl Building {
    pub fn picture(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        let step = self.steps[frame.step];
        let t = ease(frame.moment);
        // The finished diagram draws the box itself, over its cells.
        if !matches!(step, StepKind::End) {
            scene.rings([self.cells.bounds.corners()], FRAME);
        }
        match step {
            StepKind::Start if self.stages.summary => {}
            StepKind::Start => self.draw_cell(&mut scene, self.cell_after(0)),
            StepKind::Cut(cut) => self.draw_cut(&mut scene, cut, t),
            StepKind::CellDone => self.draw_finished_cell(&mut scene),
            StepKind::Dual => {
                self.draw_finished_cell(&mut scene);
                self.draw_dual(&mut scene, t);
            }
            StepKind::Circumcentre(index) => self.draw_circumcentre(&mut scene, index, t),
            StepKind::Joined => self.draw_joining(&mut scene, t),
            StepKind::Cell(last) => self.draw_cells_up_to(&mut scene, last),
            StepKind::End => self.draw_diagram(&mut scene, frame.state),
        }
        self.draw_sites(&mut scene, self.current_site(step));
        scene
    }

    /// The site that a step is about, if it is about one.
    fn current_site(&self, step: StepKind) -> Option<usize> {
        match step {
            StepKind::Start if self.stages.summary => None,
            StepKind::Start | StepKind::Cut(_) | StepKind::CellDone => Some(self.subject),
            StepKind::Cell(site) => Some(site),
            StepKind::Dual | StepKind::Circumcentre(_) | StepKind::Joined | StepKind::End => None,
        }
    }

    fn draw_sites(&self, scene: &mut Scene, current: Option<usize>) {
        scene.dots(self.cells.sites.clone(), Role::Ink, DOT_RADIUS + 1.0).named(text::WELL);
        let labels = self.cells.labels();
        if let Some(site) = current {
            scene.spotlight(self.cells.sites[site], Role::Current);
            scene.labels(labels.get(site).map(drawing::spotlit), Role::Ink, NAME_SIZE + 3.0);
        }
        scene.labels(labels, Role::Ink, NAME_SIZE);
    }

    fn draw_cell(&self, scene: &mut Scene, cell: Rings) {
        scene.rings(cell, MESH.filled(Role::tint(self.cells.tints[self.subject]), 1.0)).named(text::CELL);
    }

    fn draw_finished_cell(&self, scene: &mut Scene) {
        self.draw_cell(scene, self.cells.diagram.cell(self.subject).map(<[_]>::to_vec).collect());
    }

    fn draw_cut(&self, scene: &mut Scene, cut: usize, t: f64) {
        let rival = self.cuts[cut].rival;
        let pair = [self.subject, rival];
        scene.rings(self.cell_after(cut), Style::fill(Role::Rejected, 0.22 - 0.1 * t)).named(text::CUT_AWAY);
        self.draw_cell(scene, self.cell_after(cut + 1));
        let earlier = self.cuts[..cut].iter().flat_map(|other| self.bisector([self.subject, other.rival]));
        scene.lines(earlier, Style::line(Role::Waiting, 1.0).dashed());
        scene.lines([pair.map(|site| self.cells.sites[site])], Style::line(Role::Ink, 1.2).dashed());
        scene.lines(self.bisector(pair), Style::line(Role::Guide, 2.6).faded(t)).named(text::BISECTOR);
        scene.spotlight(self.cells.sites[rival], Role::Guide).named(text::RIVAL);
    }

    fn draw_circumcentre(&self, scene: &mut Scene, index: usize, t: f64) {
        let triangle = self.triangles[index];
        let circle = self.circumcircle(triangle);
        self.draw_finished_cell(scene);
        self.draw_dual(scene, 0.5);
        let style = Style::line(Role::Guide, 2.6).filled(Role::Guide, 0.15);
        scene.rings([corners(&self.cells.sites, triangle)], style);
        scene.circles([Circle { radius: circle.radius * t, ..circle }], CIRCLE);
        self.draw_vertices(scene, self.circumcentres(index + 1));
        scene.spotlight(circle.centre, Role::Rejected);
    }

    /// Grows each border from one of its ends to the other.
    fn draw_joining(&self, scene: &mut Scene, t: f64) {
        self.draw_finished_cell(scene);
        self.draw_dual(scene, 0.35);
        let grown = self.cells.diagram.borders().map(|border| {
            let [from, to] = border.ends;
            [from, from.towards(to, t)]
        });
        scene.lines(grown, Style::line(Role::Ink, 2.2)).named(cells::BORDER);
        self.draw_vertices(scene, self.circumcentres(self.triangles.len()));
    }

    fn draw_cells_up_to(&self, scene: &mut Scene, last: usize) {
        let cells = &self.cells;
        let is_made = |site: usize| site <= last || site == self.subject;
        cells.fill(scene, |site| is_made(site).then(|| cells.tints[site]), 1.0);
        let borders =
            cells.diagram.borders().filter(|border| border.sites.iter().any(|&site| is_made(site as usize)));
        scene.lines(borders.map(|border| border.ends), MESH).named(cells::BORDER);
    }

    /// The circumcentres of the first `count` triangles.
    fn circumcentres(&self, count: usize) -> Vec<Point> {
        self.triangles[..count].iter().map(|&triangle| self.circumcircle(triangle).centre).collect()
    }
}
