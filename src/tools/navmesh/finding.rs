//! The steps: the margin, the triangles, A* and the funnel.

use super::text::{self, line};
use crate::formats::{Asset, Data, Format, Part, Record};
use crate::generate::navmesh::{self, Cutting, Journey, Navmesh, NoWay};
use crate::geometry::polygon::{self, Filled};
use crate::geometry::{Bounds, Point, corners, smallest_angle};
use crate::tools::common::{self, entry, figure};
use crate::tools::drawing::middle;
use crate::tools::{Error, Look, Narration, Note, Run, Scene, Stages, State, polygons};
use crate::words::{Argument, Message, say};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Phase {
    Room,
    Shrunk,
    Meshed,
    Search(usize),
    Corridor,
    Funnel(usize),
    End,
}

pub struct Finding {
    pub room: Filled,
    pub given: usize,
    pub radius: f64,
    pub mesh: Navmesh,
    pub ends: Option<[Point; 2]>,
    pub journey: Journey,
    pub phases: Vec<Phase>,
    /// A row of figures for each way of cutting.
    comparison: Vec<Vec<Message>>,
    warnings: Vec<Message>,
    stages: Stages,
}

/// The middles of the mesh's first and last triangle from left to right.
fn far_ends(mesh: &Navmesh) -> Option<[Point; 2]> {
    let middles = || mesh.triangles.iter().map(|&triangle| middle(&corners(&mesh.points, triangle)));
    Some([middles().min_by(|a, b| a.cmp_xy(*b))?, middles().max_by(|a, b| a.cmp_xy(*b))?])
}

impl Finding {
    pub fn of(state: &State) -> Result<Self, Error> {
        let (input, radius) = (state.input(), state.number("agent-radius"));
        let mut room = polygon::fill(&input.points, &input.ring_starts)?;
        let (mut warnings, floors) = (polygons::judge(&mut room, state)?, navmesh::shrink(&room, radius));
        let meshes = [Navmesh::of(&floors, Cutting::Delaunay)?, Navmesh::of(&floors, Cutting::Ears)?];
        let ends = far_ends(&meshes[0])
            .map(|[from, to]| [state.point("from").unwrap_or(from), state.point("to").unwrap_or(to)]);
        let journeys =
            meshes.each_ref().map(|mesh| ends.map(|[from, to]| mesh.find_path(from, to)).unwrap_or_default());
        let row = |(k, name): (usize, _)| {
            let angles = meshes[k]
                .triangles
                .iter()
                .map(|&triangle| smallest_angle(corners(&meshes[k].points, triangle)));
            let mean = angles.sum::<f64>() / meshes[k].triangles.len().max(1) as f64;
            vec![
                Message::from(name),
                entry(Argument::Degrees(mean)),
                entry(journeys[k].searched.len()),
                entry(journeys[k].length()),
            ]
        };
        let comparison = [text::DELAUNAY, text::EARS].into_iter().enumerate().map(row).collect();
        let (mesh, journey) = (meshes[state.chosen("mesh")].clone(), journeys[state.chosen("mesh")].clone());
        let stages: [Vec<Phase>; 6] = [
            vec![Phase::Room],
            vec![Phase::Shrunk],
            vec![Phase::Meshed],
            (0..journey.searched.len())
                .map(Phase::Search)
                .chain(journey.corridor.first().map(|_| Phase::Corridor))
                .collect(),
            (0..journey.funnels.len()).map(Phase::Funnel).collect(),
            vec![Phase::End],
        ];
        let lengths = stages.iter().map(Vec::len).filter(|&length| length > 0);
        warnings.extend(no_way(&journey, ends, radius).filter(|_| !room.triangles.is_empty()));
        Ok(Self {
            stages: Stages::of(lengths),
            phases: stages.concat(),
            given: input.points.len(),
            room,
            radius,
            mesh,
            ends,
            journey,
            comparison,
            warnings,
        })
    }
}

fn no_way(journey: &Journey, ends: Option<[Point; 2]>, radius: f64) -> Option<Message> {
    let Some([from, to]) = ends else { return Some(say!(text::NO_FLOOR, radius)) };
    Some(match journey.failure? {
        NoWay::StartOff => say!(text::START_OFF, from, radius),
        NoWay::GoalOff => say!(text::GOAL_OFF, to, radius),
        NoWay::Unreachable => say!(text::UNREACHABLE, radius),
    })
}

impl Run for Finding {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, look: Look) -> Bounds {
        common::bounds_of(&self.room.points, look.state)
    }

    fn narrate(&self, look: Look) -> Narration {
        let Journey { searched, corridor, gates, funnels, path, .. } = &self.journey;
        match self.phases[look.step] {
            _ if self.given == 0 => say!(polygons::NO_POLYGON).at_line(line::SHRINK),
            Phase::Room => say!(text::ROOM, self.radius).at_line(line::SHRINK),
            Phase::Shrunk => say!(text::SHRUNK, self.radius).at_line(line::SHRINK),
            Phase::Meshed => say!(text::MESHED, self.mesh.triangles.len()).at_line(line::MESH),
            Phase::Search(index) => {
                let (_, way, guess) = searched[index];
                say!(text::SEARCHED, way, guess, way + guess).at_line(line::SEARCH)
            }
            Phase::Corridor => say!(text::FOUND, searched.len(), corridor.len()).at_line(line::SEARCH),
            Phase::Funnel(index) => match funnels[index] {
                funnel if funnel.corners > index.checked_sub(1).map_or(1, |last| funnels[last].corners) => {
                    say!(text::TURNS, path[funnel.corners - 1]).at_line(line::TURN)
                }
                funnel => say!(text::NARROWS, funnel.gate + 1, gates.len()).at_line(line::NARROW),
            },
            Phase::End => {
                let done =
                    || say!(text::DONE, self.journey.length(), path.len().saturating_sub(2), self.radius);
                no_way(&self.journey, self.ends, self.radius).unwrap_or_else(done).at_line(line::END)
            }
        }
    }

    fn scene(&self, look: Look) -> Scene {
        self.picture(look)
    }

    fn notes(&self, look: Look) -> Vec<Note> {
        let phase = self.phases[look.step];
        let mut notes = vec![figure(common::TRIANGLES, self.mesh.triangles.len())];
        notes.push(figure(
            text::SEARCHED_COUNT,
            (0..self.journey.searched.len()).filter(|&index| Phase::Search(index) <= phase).count(),
        ));
        if phase == Phase::End && !self.journey.path.is_empty() {
            let head =
                [text::MESH, text::MEAN_ANGLE, text::SEARCHED_COUNT, text::PATH].map(Message::from).into();
            notes.extend([
                figure(text::PATH, self.journey.length()),
                Note::Table { head, rows: self.comparison.clone(), active: Some(look.state.chosen("mesh")) },
            ]);
        }
        notes
    }

    fn result(&self) -> Record {
        let across = |sides: &[Option<u32>; 3]| {
            Data::List(sides.iter().map(|other| other.map_or(Data::Null, Data::from)).collect())
        };
        vec![
            ("points", Data::Points(self.mesh.points[..].into())),
            ("triangles", Data::Triangles(self.mesh.triangles.clone())),
            ("adjacency", Data::List(self.mesh.adjacency.iter().map(across).collect())),
            ("path", Data::Points(self.journey.path[..].into())),
        ]
    }

    /// The mesh lies level, with north along −z. A mesh far from the origin keeps its digits by its pivot.
    fn asset(&self, _: &State, _: Format) -> Option<Asset> {
        let bounds = Bounds::around(self.mesh.points.iter().copied());
        let origin = bounds
            .filter(|bounds| bounds.magnitude() > 100.0 * bounds.extent())
            .map_or(Point::default(), |bounds| bounds.min);
        Some(Asset::Model(vec![Part {
            name: "navmesh".into(),
            pivot: [origin.x, 0.0, 0.0 - origin.y],
            positions: self
                .mesh
                .points
                .iter()
                .map(|point| [point.x - origin.x, 0.0, origin.y - point.y].map(|along| along as f32))
                .collect(),
            normals: vec![[0.0, 1.0, 0.0]; self.mesh.points.len()],
            triangles: self.mesh.triangles.clone(),
            ..Part::default()
        }]))
    }

    fn warnings(&self) -> Vec<Message> {
        self.warnings.clone()
    }
}
