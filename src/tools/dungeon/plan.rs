//! The picture of a level that is still being made: its rooms, the graph over them, and its corridors.

use super::steps::{Phase, Steps};
use super::text;
use crate::generate::UnionFind;
use crate::generate::dungeon::TilePosition;
use crate::geometry::{Circle, Point};
use crate::kit::Scene;
use crate::kit::drawing::{self, BAD_AREA, NEW_AREA, caption};
use crate::scene::{Role, Style};

/// The tint of every room while the sets of Kruskal's algorithm are not being shown.
const PLAIN_TINT: usize = 8;
const REJECTED_ROOM: Style = Style::line(Role::Rejected, 2.0).dashed().filled(Role::Rejected, 0.2);

impl Steps {
    /// Draws the plan, with the step's own change the fraction `t` of the way done.
    pub fn draw_plan(&self, scene: &mut Scene, phase: Phase, t: f64) {
        let placed = self.rooms_placed(phase);
        let tree = self.tree_edges(phase);
        self.draw_dug_corridors(scene, phase);
        self.draw_rooms(scene, phase, placed, &tree);
        self.draw_graph(scene, phase, &tree);
        match phase {
            Phase::Try(index) => self.draw_tried_room(scene, index, t),
            Phase::Kruskal(index) => self.draw_examined_edge(scene, index, t),
            Phase::Dig(index) => self.draw_new_corridor(scene, index, t),
            _ => {}
        }
        self.draw_centres(scene, phase, placed);
    }

    /// The circle that has each edge of the tree as its diameter, which holds no room's centre.
    pub fn draw_diameter_circles(&self, scene: &mut Scene, phase: Phase) {
        let circle = |[a, b]: [Point; 2]| Circle { centre: a.towards(b, 0.5), radius: a.distance(b) / 2.0 };
        let circles = self.tree_edges(phase).into_iter().map(|edge| circle(self.segment(edge)));
        scene.circles(circles, drawing::CIRCLE).named(text::CIRCLES);
    }

    fn squares(&self, path: &[TilePosition]) -> Vec<[Point; 4]> {
        path.iter().map(|&tile| self.square(0, tile)).collect()
    }

    /// The line between the centres of two rooms.
    pub fn segment(&self, edge: [u32; 2]) -> [Point; 2] {
        edge.map(|room| self.centre_of(room))
    }

    fn draw_dug_corridors(&self, scene: &mut Scene, phase: Phase) {
        let mut squares: Vec<[Point; 4]> = Vec::new();
        for (index, corridor) in self.top_floor().corridors.iter().enumerate() {
            if Phase::Dig(index) < phase {
                squares.extend(self.squares(&corridor.path));
            }
        }
        scene.rings(squares, Style::fill(Role::Waiting, 0.55)).named(text::CORRIDOR);
    }

    /// While Kruskal's algorithm runs, the rooms that the tree has joined share a tint.
    fn draw_rooms(&self, scene: &mut Scene, phase: Phase, placed: usize, tree: &[[u32; 2]]) {
        let mut sets = UnionFind::new(self.top_floor().rooms.len());
        for &edge in tree {
            sets.join(edge);
        }
        let shows_sets = phase >= Phase::Delaunay && phase < Phase::Loop(0);
        let mut tint = |room: u32| if shows_sets { sets.find(room) as usize } else { PLAIN_TINT };
        let areas: Vec<[Point; 4]> =
            self.top_floor().rooms[..placed].iter().map(|&room| self.area(0, room)).collect();
        drawing::tinted(scene, (0..).zip(&areas).map(|(room, &area)| (tint(room), area)), 1.0);
        scene.rings(areas, Style::line(Role::Ink, 1.2));
    }

    /// Once digging begins, the Delaunay edges go, and the tree and the loops fade.
    fn draw_graph(&self, scene: &mut Scene, phase: Phase, tree: &[[u32; 2]]) {
        let is_digging = phase >= Phase::Dig(0);
        if phase >= Phase::Delaunay && !is_digging {
            let edges = self.top_floor().edges.iter().map(|&(edge, _)| self.segment(edge));
            scene.lines(edges, Style::line(Role::Waiting, 1.2)).named(text::DELAUNAY_EDGES);
        }
        let opacity = if is_digging { 0.35 } else { 1.0 };
        let segments = |edges: &[[u32; 2]]| edges.iter().map(|&edge| self.segment(edge)).collect::<Vec<_>>();
        scene.lines(segments(tree), Style::line(Role::Accepted, 3.0).faded(opacity)).named(text::TREE);
        let loops = segments(&self.loop_edges(phase));
        scene.lines(loops, Style::line(Role::Current, 3.0).dashed().faded(opacity)).named(text::LOOPS);
    }

    fn draw_tried_room(&self, scene: &mut Scene, index: usize, t: f64) {
        let (room, obstacle) = self.top_floor().tries[index];
        if obstacle.is_none() {
            scene.rings([self.area(0, room)], NEW_AREA.faded(t)).named(text::NEW_ROOM);
        } else {
            scene.rings([self.area(0, room)], REJECTED_ROOM.faded(t)).named(text::REJECTED);
            scene.crosses([self.in_plane(0, room.centre())], Role::Rejected, 6.0);
        }
    }

    fn draw_examined_edge(&self, scene: &mut Scene, index: usize, t: f64) {
        let (edge, is_taken) = self.top_floor().edges[index];
        let [a, b] = self.segment(edge);
        let growing = [[a, a.towards(b, t)]];
        if is_taken {
            scene.lines(growing, Style::line(Role::Accepted, 6.0)).named(text::TREE);
        } else {
            scene.lines(growing, Style::line(Role::Rejected, 3.5).dashed()).named(text::REJECTED);
        }
    }

    fn draw_new_corridor(&self, scene: &mut Scene, index: usize, t: f64) {
        let corridor = &self.top_floor().corridors[index];
        let cut_room = corridor.cuts.map(|room| self.area(0, self.top_floor().rooms[room as usize]));
        scene.rings(cut_room, BAD_AREA.faded(2.0)).named(text::CUT_ROOM);
        let dug = &corridor.path[..(corridor.path.len() as f64 * t) as usize];
        scene.rings(self.squares(dug), Style::fill(Role::Accepted, 0.8)).named(text::NEW_CORRIDOR);
    }

    /// Numbers the rooms, and marks their centres once those are the vertices of a graph.
    fn draw_centres(&self, scene: &mut Scene, phase: Phase, placed: usize) {
        let marked = if phase >= Phase::Delaunay { placed } else { 0 };
        let centres: Vec<Point> = (0..marked as u32).map(|room| self.centre_of(room)).collect();
        scene.dots(centres, Role::Ink, 3.5);
        let up_left = Point::new(-1.0, 1.0);
        let number = |room: u32| caption(self.centre_of(room), up_left, 5.0, (room + 1).to_string());
        scene.labels((0..placed as u32).map(number), Role::Ink, 13.0);
    }
}
