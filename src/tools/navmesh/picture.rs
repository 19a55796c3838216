//! The room, its mesh, and the search across it.

use super::pathfinding::{Pathfinding, Phase};
use super::{GOAL, START, text};
use crate::generate::navmesh::{Glance, PathSearch};
use crate::geometry::{Circle, Point, corners, outline_of, sides};
use crate::kit::{Frame, Scene, State, polygons};
use crate::scene::{Marker, Role, Shape, Style, ease};

const FLOOR: Style = Style::fill(Role::Tint(8), 0.6);
const WALKABLE: Role = Role::Tint(0);
const SEARCHED: Style = Style::fill(Role::Waiting, 0.5);
const CHEAPEST: Style = Style::line(Role::Current, 3.0).filled(Role::Current, 0.4);
const CORRIDOR: Style = Style::fill(Role::Tint(2), 1.0);
const FUNNEL: Style = Style::line(Role::Current, 2.0).filled(Role::Current, 0.3);
const AGENT: Style = Style::line(Role::Current, 1.5).filled(Role::Current, 0.2);

impl Pathfinding {
    pub fn picture(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        let phase = self.phases[frame.step];
        let floor = self.room.triangles.iter().map(|&triangle| corners(&self.room.points, triangle));
        scene.rings(floor, FLOOR).named(text::FLOOR);
        if phase >= Phase::Shrunk {
            let opacity = if phase == Phase::Shrunk { ease(frame.moment) } else { 1.0 };
            scene.rings(self.triangles(), Style::fill(WALKABLE, opacity)).named(text::WALKABLE);
        }
        self.draw_search(&mut scene, phase);
        self.draw_edges(&mut scene, phase);
        self.draw_path(&mut scene, phase);
        self.draw_ends(&mut scene, frame.state);
        scene
    }

    fn triangle(&self, index: u32) -> [Point; 3] {
        corners(&self.mesh.points, self.mesh.triangles[index as usize])
    }

    fn triangles(&self) -> impl Iterator<Item = [Point; 3]> {
        self.mesh.triangles.iter().map(|&triangle| corners(&self.mesh.points, triangle))
    }

    /// Fills the triangles that A* has expanded, or the corridor once it has found one.
    fn draw_search(&self, scene: &mut Scene, phase: Phase) {
        let PathSearch { searched, corridor, path, .. } = &self.search;
        let draw_searched = |scene: &mut Scene, count: usize| {
            let triangles = searched[..count].iter().map(|&(triangle, ..)| self.triangle(triangle));
            scene.rings(triangles, SEARCHED).named(text::SEARCHED_COUNT);
        };
        match phase {
            Phase::Search(index) => {
                draw_searched(scene, index);
                let (cheapest, ..) = searched[index];
                scene.rings([self.triangle(cheapest)], CHEAPEST).named(text::CHEAPEST);
            }
            Phase::Glance(index) => {
                let fan = |glance: &Glance| {
                    [glance.route[glance.route.len() - 1], glance.interval[1], glance.interval[0]]
                };
                let glance = &self.glances.kept[index];
                scene.rings(self.glances.kept[..index].iter().map(fan), SEARCHED).named(text::SEEN);
                scene.rings([fan(glance)], FUNNEL).named(text::VIEW);
                scene.lines([glance.interval], Style::line(Role::Ink, 3.5)).named(text::INTERVAL);
            }
            Phase::End if path.is_empty() => draw_searched(scene, searched.len()),
            Phase::Corridor | Phase::Funnel(_) | Phase::End => {
                let triangles = corridor.iter().map(|&triangle| self.triangle(triangle));
                scene.rings(triangles, CORRIDOR).named(text::CORRIDOR);
            }
            Phase::Room | Phase::Shrunk | Phase::Meshed => {}
        }
    }

    /// Draws the mesh's edges, its outline and the room's walls.
    fn draw_edges(&self, scene: &mut Scene, phase: Phase) {
        if phase >= Phase::Meshed {
            scene.lines(self.triangles().flat_map(sides), Style::line(Role::Guide, 0.7).faded(0.7));
        }
        if phase >= Phase::Shrunk {
            let outline =
                outline_of(&self.mesh.triangles).into_iter().map(|side| corners(&self.mesh.points, side));
            scene.lines(outline, Style::line(Role::Guide, 1.4));
        }
        polygons::draw_outline(scene, &self.room, self.given);
        scene.dots(&self.room.points[..self.given], Role::Ink, 4.0);
    }

    /// Draws the funnel and its portal, and as much of the path as is known.
    fn draw_path(&self, scene: &mut Scene, phase: Phase) {
        let PathSearch { gates: portals, funnels, path, .. } = &self.search;
        let known = match phase {
            Phase::Glance(index) => &self.glances.kept[index].route[..],
            Phase::Funnel(index) => {
                let funnel = funnels[index];
                let apex = path[funnel.corners - 1];
                let [left, right] = funnel.sides;
                scene.rings([[apex, right, left]], FUNNEL).named(text::FUNNEL);
                scene.lines([portals[funnel.gate]], Style::line(Role::Ink, 3.0).dashed()).named(text::PORTAL);
                &path[..funnel.corners]
            }
            Phase::End => {
                let trips = self
                    .trips
                    .iter()
                    .flatten()
                    .flat_map(|trip| trip.windows(2).map(|pair| [pair[0], pair[1]]));
                scene.lines(trips, Style::line(Role::Current, 1.6)).named(text::TRIPS);
                let shorter = self.shorter.as_ref().map(|shorter| shorter.path.clone()).unwrap_or_default();
                scene.add(Shape::Path(shorter), Style::line(Role::Guide, 2.4).dashed()).named(text::SHORTEST);
                &path[..]
            }
            _ => &[],
        };
        scene.add(Shape::Path(known.into()), Style::line(Role::Accepted, 4.0)).named(text::PATH);
    }

    fn draw_ends(&self, scene: &mut Scene, state: &State) {
        // Without a mesh, the ends that the user placed are still shown, so that they can be dragged.
        let [start, goal] = match self.ends {
            Some(ends) => ends.map(Some),
            None => [state.get(START), state.get(GOAL)],
        };
        scene.lines(self.snaps.iter().copied(), Style::line(Role::Rejected, 1.6).dashed());
        scene.crosses(Vec::from_iter(self.snaps.iter().map(|snap| snap[0])), Role::Rejected, 6.0);
        scene.circles(start.map(|centre| Circle { centre, radius: self.radius }), AGENT);
        scene.dots(start.as_slice(), Role::Current, 7.0).named(text::START);
        let role = if self.search.path.is_empty() { Role::Rejected } else { Role::Accepted };
        scene
            .add(Shape::Marks(Marker::Diamond, 8.0, goal.as_slice().into()), Style::solid(role))
            .named(text::GOAL);
    }
}
