//! The steps: the margin, the triangles, A* and the funnel.

use super::text::{self, line};
use super::{AGENT_RADIUS, GOAL, MESH, START};
use crate::generate::navmesh::{self, Cutting, Navmesh, NoPath, PathSearch};
use crate::geometry::polygon::{self, Filled};
use crate::geometry::{Bounds, Point, corners, smallest_angle};
use crate::kit::common::{self, entry, figure};
use crate::kit::drawing::middle;
use crate::kit::{Error, Frame, Narration, Note, Scene, Stages, State, Watchable, polygons};
use crate::words::{Argument, Message, Text, say};

/// What a step shows. Phases compare in the order in which they happen.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Phase {
    Room,
    Shrunk,
    Meshed,
    /// A* expands the triangle at this index of [`PathSearch::searched`].
    Search(usize),
    Corridor,
    /// The funnel is at this index of [`PathSearch::funnels`].
    Funnel(usize),
    End,
}

pub struct Pathfinding {
    pub room: Filled,
    /// How many of the room's points were given. The rest are where its walls cross.
    pub given: usize,
    pub radius: f64,
    pub mesh: Navmesh,
    /// The start and the goal, unless the agent fits nowhere.
    pub ends: Option<[Point; 2]>,
    pub search: PathSearch,
    /// One for each step.
    pub phases: Vec<Phase>,
    /// A row of figures for each way of triangulating.
    comparison: Vec<Vec<Message>>,
    /// The row of the mesh that is shown.
    shown_row: usize,
    warnings: Vec<Message>,
    stages: Stages,
}

impl Pathfinding {
    pub fn of(state: &State) -> Result<Self, Error> {
        let input = state.input();
        let radius = state.get(AGENT_RADIUS);
        let mut room = polygon::fill(&input.points, &input.ring_starts)?;
        let mut warnings = polygons::judge(&mut room, state)?;
        let floors = navmesh::shrink(&room, radius);

        // Both meshes are made and searched, because the last step compares them.
        let delaunay = Navmesh::of(&floors, Cutting::Delaunay)?;
        let ears = Navmesh::of(&floors, Cutting::Ears)?;
        let ends = default_ends(&delaunay)
            .map(|[start, goal]| [state.get(START).unwrap_or(start), state.get(GOAL).unwrap_or(goal)]);
        let search_on =
            |mesh: &Navmesh| ends.map(|[start, goal]| mesh.find_path(start, goal)).unwrap_or_default();
        let delaunay_search = search_on(&delaunay);
        let ears_search = search_on(&ears);
        let comparison = vec![
            comparison_row(text::DELAUNAY, &delaunay, &delaunay_search),
            comparison_row(text::EARS, &ears, &ears_search),
        ];
        let (shown_row, mesh, search) = match state.get(MESH) {
            Cutting::Delaunay => (0, delaunay, delaunay_search),
            Cutting::Ears => (1, ears, ears_search),
        };

        if !room.triangles.is_empty() {
            warnings.extend(why_no_path(&search, ends, radius));
        }
        let stages = phases_by_stage(&search);
        Ok(Self {
            stages: Stages::of(stages.iter().map(Vec::len).filter(|&length| length > 0)),
            phases: stages.concat(),
            given: input.points.len(),
            room,
            radius,
            mesh,
            ends,
            search,
            comparison,
            shown_row,
            warnings,
        })
    }

    fn narrate_funnel(&self, index: usize) -> Narration {
        let PathSearch { gates, funnels, path, .. } = &self.search;
        let funnel = funnels[index];
        // Before the first portal, the start is the only known corner.
        let corners_before = if index == 0 { 1 } else { funnels[index - 1].corners };
        if funnel.corners > corners_before {
            say!(text::TURNS, path[funnel.corners - 1]).at_line(line::TURN)
        } else {
            say!(text::NARROWS, funnel.gate + 1, gates.len()).at_line(line::NARROW)
        }
    }

    fn conclusion(&self) -> Message {
        why_no_path(&self.search, self.ends, self.radius).unwrap_or_else(|| {
            let turns = self.search.path.len().saturating_sub(2);
            say!(text::DONE, self.search.length(), turns, self.radius)
        })
    }
}

/// The middles of the mesh's leftmost and rightmost triangles.
fn default_ends(mesh: &Navmesh) -> Option<[Point; 2]> {
    let middles = || mesh.triangles.iter().map(|&triangle| middle(&corners(&mesh.points, triangle)));
    Some([middles().min_by(|a, b| a.cmp_xy(*b))?, middles().max_by(|a, b| a.cmp_xy(*b))?])
}

fn comparison_row(name: Text, mesh: &Navmesh, search: &PathSearch) -> Vec<Message> {
    let angles = mesh.triangles.iter().map(|&triangle| smallest_angle(corners(&mesh.points, triangle)));
    let mean_angle = angles.sum::<f64>() / mesh.triangles.len().max(1) as f64;
    vec![
        Message::from(name),
        entry(Argument::Degrees(mean_angle)),
        entry(search.searched.len()),
        entry(search.length()),
    ]
}

/// The phases of each stage. A stage is empty if the search failed before it.
fn phases_by_stage(search: &PathSearch) -> [Vec<Phase>; 6] {
    let mut a_star: Vec<Phase> = (0..search.searched.len()).map(Phase::Search).collect();
    if !search.corridor.is_empty() {
        a_star.push(Phase::Corridor);
    }
    [
        vec![Phase::Room],
        vec![Phase::Shrunk],
        vec![Phase::Meshed],
        a_star,
        (0..search.funnels.len()).map(Phase::Funnel).collect(),
        vec![Phase::End],
    ]
}

/// Why there is no path, if there is none.
fn why_no_path(search: &PathSearch, ends: Option<[Point; 2]>, radius: f64) -> Option<Message> {
    let Some([start, goal]) = ends else { return Some(say!(text::NO_FLOOR, radius)) };
    Some(match search.failure? {
        NoPath::StartOff => say!(text::START_OFF, start, radius),
        NoPath::GoalOff => say!(text::GOAL_OFF, goal, radius),
        NoPath::Unreachable => say!(text::UNREACHABLE, radius),
    })
}

impl Watchable for Pathfinding {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, frame: Frame) -> Bounds {
        common::bounds_of(&self.room.points, frame.state)
    }

    fn narrate(&self, frame: Frame) -> Narration {
        let PathSearch { searched, corridor, .. } = &self.search;
        match self.phases[frame.step] {
            _ if self.given == 0 => say!(polygons::NO_POLYGON).at_line(line::SHRINK),
            Phase::Room => say!(text::ROOM, self.radius).at_line(line::SHRINK),
            Phase::Shrunk => say!(text::SHRUNK, self.radius).at_line(line::SHRINK),
            Phase::Meshed => say!(text::MESHED, self.mesh.triangles.len()).at_line(line::MESH),
            Phase::Search(index) => {
                let (_, walked, estimate) = searched[index];
                say!(text::SEARCHED, walked, estimate, walked + estimate).at_line(line::SEARCH)
            }
            Phase::Corridor => say!(text::FOUND, searched.len(), corridor.len()).at_line(line::SEARCH),
            Phase::Funnel(index) => self.narrate_funnel(index),
            Phase::End => self.conclusion().at_line(line::END),
        }
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.picture(frame)
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        let phase = self.phases[frame.step];
        let searched = (0..self.search.searched.len()).filter(|&index| Phase::Search(index) <= phase).count();
        let mut notes = vec![
            figure(common::TRIANGLES, self.mesh.triangles.len()),
            figure(text::SEARCHED_COUNT, searched),
        ];
        if phase == Phase::End && !self.search.path.is_empty() {
            let head =
                [text::MESH, text::MEAN_ANGLE, text::SEARCHED_COUNT, text::PATH].map(Message::from).into();
            notes.push(figure(text::PATH, self.search.length()));
            notes.push(Note::Table { head, rows: self.comparison.clone(), active: Some(self.shown_row) });
        }
        notes
    }

    fn warnings(&self) -> Vec<Message> {
        self.warnings.clone()
    }
}
