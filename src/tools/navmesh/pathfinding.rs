//! The steps: the margin, the triangles, and then Polyanya, or A* and the funnel.

use super::search::{self, Glances, why_no_path};
use super::text::{self, line};
use super::{AGENT_RADIUS, GOAL, MESH, Method, SEARCH, START};
use crate::formats::Input;
use crate::generate::navmesh::{self, Cutting, Glance, Navmesh, PathSearch, Pathfinder};
use crate::geometry::polygon::Filled;
use crate::geometry::{Bounds, Ignore, Point, corners, smallest_angle};
use crate::kit::common::{self, entry, figure};
use crate::kit::drawing::middle;
use crate::kit::{Error, Frame, Narration, Note, Scene, Stages, State, Watchable, polygons};
use crate::words::{Argument, Message, Text, say};

/// Lengths that differ by less than this fraction differ only by rounding.
const SAME_LENGTH: f64 = 1e-9;

/// What a step shows. Phases compare in the order in which they happen.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Phase {
    Room,
    Shrunk,
    Meshed,
    /// Polyanya takes the look at this index.
    Glance(usize),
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
    /// Each end that was moved onto the mesh, and where to.
    pub snaps: Vec<[Point; 2]>,
    method: Method,
    pub search: PathSearch,
    pub glances: Glances,
    /// The shortest path, if the funnel's is longer.
    pub shorter: Option<PathSearch>,
    pub trips: Option<Vec<Vec<Point>>>,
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
        let method = state.get(SEARCH);
        let (room, mut warnings) = room_of(&input, state)?;
        let floors = navmesh::shrink(&room, radius);

        // Both meshes are made and searched, because the last step compares them.
        let delaunay = Pathfinder::new(Navmesh::of(&floors, Cutting::Delaunay)?);
        let ears = Pathfinder::new(Navmesh::of(&floors, Cutting::Ears)?);
        let asked = default_ends(delaunay.mesh())
            .map(|[start, goal]| [state.get(START).unwrap_or(start), state.get(GOAL).unwrap_or(goal)]);
        let ends = asked.map(|asked| search::snapped(&delaunay, asked, state));
        let mut runs = Vec::from([delaunay, ears].map(|pathfinder| {
            let mut glances = Glances::default();
            let search = ends.map(|ends| search::find(&pathfinder, ends, method, &mut glances));
            (pathfinder, search.unwrap_or_default(), glances)
        }));
        let rows = [text::DELAUNAY, text::EARS].into_iter().zip(&runs);
        let comparison = rows
            .map(|(name, (pathfinder, search, glances))| {
                comparison_row(name, pathfinder.mesh(), search, glances)
            })
            .collect();
        let shown_row = usize::from(state.get(MESH) == Cutting::Ears);
        let (pathfinder, search, glances) = runs.swap_remove(shown_row);

        if !room.triangles.is_empty() {
            warnings.extend(why_no_path(&search, ends, radius));
        }
        let moves = asked.into_iter().flatten().zip(ends.into_iter().flatten());
        let shortest = ends
            .filter(|_| method == Method::Funnel)
            .map(|ends| search::find(&pathfinder, ends, Method::Shortest, &mut Ignore));
        let stages = phases_by_stage(&search, &glances);
        Ok(Self {
            stages: Stages::of(stages.iter().map(Vec::len).filter(|&length| length > 0)),
            phases: stages.concat(),
            given: input.points.len(),
            snaps: moves.filter(|(from, to)| from != to).map(<[Point; 2]>::from).collect(),
            shorter: shortest.filter(|shortest| shortest.length() < search.length() * (1.0 - SAME_LENGTH)),
            trips: search::trips(&pathfinder, state, &mut warnings)?,
            mesh: pathfinder.mesh().clone(),
            room,
            radius,
            method,
            ends,
            search,
            glances,
            comparison,
            shown_row,
            warnings,
        })
    }

    fn narrate_glance(&self, index: usize) -> Narration {
        let Glance { route, total, .. } = &self.glances.kept[index];
        let root = route[route.len() - 1];
        let is_new_root = route.len() > 1
            && self.glances.kept[..index].iter().all(|earlier| earlier.route.last() != Some(&root));
        if is_new_root {
            say!(text::LOOKS_BEHIND, root, *total).at_line(line::BEND)
        } else {
            say!(text::LOOKS, root, *total).at_line(line::LOOK)
        }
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
            let done = say!(text::DONE, self.search.length(), turns, self.radius);
            let more = self.shorter.iter().map(|shorter| say!(text::COULD_BE_SHORTER, shorter.length()));
            more.chain(self.snaps.iter().map(|&[from, to]| say!(text::SNAPPED, from, to)))
                .fold(done, Message::then)
        })
    }
}

/// The floor, and the warnings about its rings.
fn room_of(input: &Input, state: &State) -> Result<(Filled, Vec<Message>), Error> {
    let rings = input.rings();
    let mut room = if input.several_parts { navmesh::rooms(&rings) } else { navmesh::room(&rings) }?;
    let warnings =
        polygons::judge_by(if rings.len() > 1 { text::SOLID } else { polygons::EVEN_ODD }, &mut room, state)?;
    Ok((room, warnings))
}

/// The middles of the mesh's leftmost and rightmost triangles.
fn default_ends(mesh: &Navmesh) -> Option<[Point; 2]> {
    let middles = || mesh.triangles.iter().map(|&triangle| middle(&corners(&mesh.points, triangle)));
    Some([middles().min_by(|a, b| a.cmp_xy(*b))?, middles().max_by(|a, b| a.cmp_xy(*b))?])
}

fn comparison_row(name: Text, mesh: &Navmesh, search: &PathSearch, glances: &Glances) -> Vec<Message> {
    let angles = mesh.triangles.iter().map(|&triangle| smallest_angle(corners(&mesh.points, triangle)));
    let mean_angle = angles.sum::<f64>() / mesh.triangles.len().max(1) as f64;
    vec![
        Message::from(name),
        entry(Argument::Degrees(mean_angle)),
        entry(search.searched.len() + glances.count),
        entry(search.length()),
    ]
}

/// The phases of each stage. A stage is empty if the search failed before it.
fn phases_by_stage(search: &PathSearch, glances: &Glances) -> [Vec<Phase>; 7] {
    let mut a_star: Vec<Phase> = (0..search.searched.len()).map(Phase::Search).collect();
    if !search.corridor.is_empty() {
        a_star.push(Phase::Corridor);
    }
    [
        vec![Phase::Room],
        vec![Phase::Shrunk],
        vec![Phase::Meshed],
        (0..glances.kept.len()).map(Phase::Glance).collect(),
        a_star,
        (0..search.funnels.len()).map(Phase::Funnel).collect(),
        vec![Phase::End],
    ]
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
            Phase::Glance(index) => self.narrate_glance(index),
            Phase::Search(index) => {
                let (_, walked, estimate) = searched[index];
                say!(text::SEARCHED, walked, estimate, walked + estimate).at_line(line::SEARCH)
            }
            Phase::Corridor => say!(text::FOUND, searched.len(), corridor.len()).at_line(line::SEARCH),
            Phase::Funnel(index) => self.narrate_funnel(index),
            Phase::End => self.conclusion().at_line(line::END),
        }
    }

    fn code(&self) -> Option<Text> {
        (self.method == Method::Shortest).then_some(text::POLYANYA)
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.picture(frame)
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        let phase = self.phases[frame.step];
        let searched = match phase {
            Phase::Room | Phase::Shrunk | Phase::Meshed => 0,
            Phase::Glance(index) | Phase::Search(index) => index + 1,
            _ => self.search.searched.len() + self.glances.count,
        };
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
