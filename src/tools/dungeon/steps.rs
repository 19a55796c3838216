//! The making of a level, step by step.

use super::{ROOMS, making, text};
use crate::generate::dungeon::{Dungeon, Level, RoomRole, Spot, Tile, Walks};
use crate::geometry::{Bounds, Point};
use crate::kit::common::{self, figure};
use crate::kit::{Control, Error, Frame, Narration, Note, Scene, Stages, State, Watchable};
use crate::scene::Swatch;
use crate::words::{Message, say};

/// The tiles between two floors that are shown side by side.
const FLOOR_GAP: f64 = 4.0;
/// The flood fill that checks the level is shown in this many steps.
const FLOOD_STEPS: u32 = 6;
/// On a map of more columns or rows than these, the picture follows the walker in a window of half this size.
const MAX_WHOLE_MAP: [f64; 2] = [80.0, 54.0];

/// What a step shows. Phases compare in the order in which they happen.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Phase {
    Empty,
    /// The room at this index of [`Dungeon::tries`] is placed or rejected.
    Try(usize),
    Delaunay,
    /// The edge at this index is taken or skipped.
    Kruskal(usize),
    /// The corridor at this index is chosen as a loop.
    Loop(usize),
    /// The corridor at this index is dug.
    Dig(usize),
    StartAndExit,
    /// The floor with this index is added below.
    Floor(u32),
    /// The lock at this index is placed, and its key.
    Lock(usize),
    /// A step of the flood fill, from 1.
    Flood(u32),
    End,
}

pub struct Steps {
    pub level: Level,
    pub roles: Vec<RoomRole>,
    /// One for each step.
    pub phases: Vec<Phase>,
    /// The shortest walks from the start, with every key.
    pub from_start: Walks,
    pub rooms_wanted: usize,
    pub stages: Stages,
    warnings: Vec<Message>,
}

impl Steps {
    pub fn of(state: &State) -> Result<Self, Error> {
        let (level, warnings) = making::level_of(state)?;
        let stages = phases_by_stage(&level);
        Ok(Self {
            stages: Stages::of(stages.iter().map(Vec::len).filter(|&length| length > 0)),
            phases: stages.concat(),
            from_start: level.steps_from(level.start(), level.locks.len()),
            roles: level.roles(),
            rooms_wanted: state.get(ROOMS),
            level,
            warnings,
        })
    }

    /// The floor whose making is shown.
    pub fn top_floor(&self) -> &Dungeon {
        &self.level.floors[0]
    }

    fn size(&self) -> Point {
        Point::from(self.top_floor().tiles.size.map(f64::from))
    }

    /// Where a floor's map is in the plane. They lie in rows, like pages.
    pub fn box_of(&self, floor: u32) -> Bounds {
        let in_a_row = (self.level.floors.len() as f64).sqrt().ceil() as u32;
        let pitch = self.size() + Point::new(FLOOR_GAP, FLOOR_GAP);
        let min =
            Point::new(f64::from(floor % in_a_row) * pitch.x, 0.0 - f64::from(floor / in_a_row) * pitch.y);
        Bounds { min, max: min + self.size() }
    }

    /// Converts a point of a floor's map, whose rows count downwards, to the plane, where y points up.
    pub fn in_plane(&self, floor: u32, on_map: Point) -> Point {
        self.box_of(floor).min + Point::new(on_map.x, self.size().y - on_map.y)
    }

    pub fn middle_of(&self, [x, y, floor]: Spot) -> Point {
        self.in_plane(floor, Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5))
    }

    /// The centre of a room of the top floor.
    pub fn centre_of(&self, room: u32) -> Point {
        self.in_plane(0, self.top_floor().rooms[room as usize].centre())
    }

    pub fn open_tiles(&self) -> impl Iterator<Item = Spot> {
        let places =
            |(floor, dungeon): (u32, &Dungeon)| dungeon.tiles.places().map(move |[x, y]| [x, y, floor]);
        (0..).zip(&self.level.floors).flat_map(places).filter(|&spot| self.level.tile(spot) != Tile::Solid)
    }

    /// How many floors have been made by a phase.
    pub fn floors_made(&self, phase: Phase) -> u32 {
        1 + (1..self.level.floors.len() as u32).filter(|&floor| Phase::Floor(floor) <= phase).count() as u32
    }

    /// Whether a frame is in 3D. The plan of a level that is still being dug never is.
    pub fn is_solid(&self, frame: Frame) -> bool {
        frame.state.is_solid() && self.phases[frame.step] >= Phase::StartAndExit
    }

    /// How far from the start the flood has come at one of its steps.
    pub fn flood_reach(&self, step: u32) -> u32 {
        (self.from_start.all().max().unwrap_or(0) * step).div_ceil(FLOOD_STEPS)
    }

    /// How many rooms have been placed by a phase.
    pub fn rooms_placed(&self, phase: Phase) -> usize {
        let tries = self.top_floor().tries.iter().enumerate();
        tries.filter(|&(index, (_, obstacle))| Phase::Try(index) <= phase && obstacle.is_none()).count()
    }

    /// The edges that the spanning tree has by a phase.
    pub fn tree_edges(&self, phase: Phase) -> Vec<[u32; 2]> {
        let mut tree = Vec::new();
        for (index, &(edge, is_taken)) in self.top_floor().edges.iter().enumerate() {
            if is_taken && Phase::Kruskal(index) <= phase {
                tree.push(edge);
            }
        }
        tree
    }

    /// The edges that have been put back as loops by a phase.
    pub fn loop_edges(&self, phase: Phase) -> Vec<[u32; 2]> {
        let mut loops = Vec::new();
        for (index, corridor) in self.top_floor().corridors.iter().enumerate() {
            if corridor.is_loop && Phase::Loop(index) <= phase {
                loops.push(corridor.rooms);
            }
        }
        loops
    }

    pub fn pairs_of_rooms(&self) -> usize {
        let rooms = self.top_floor().rooms.len();
        rooms * (rooms - 1) / 2
    }

    pub fn distance_to_exit(&self, walks: &Walks) -> usize {
        walks.at(self.level.exit()).unwrap_or(0) as usize
    }
}

/// The numbers that the picture gives the rooms of an edge, which count from 1.
pub fn room_numbers(edge: [u32; 2]) -> [usize; 2] {
    edge.map(|room| room as usize + 1)
}

/// The phases of each stage, some of which may be empty.
fn phases_by_stage(whole: &Level) -> Vec<Vec<Phase>> {
    let level = &whole.floors[0];
    // A level that has been opened has no story.
    if level.tries.is_empty() {
        return vec![vec![Phase::End]];
    }
    // The rejections after the last room, and after the tree's last edge, are not worth watching.
    let tries = level.tries.iter().rposition(|(_, obstacle)| obstacle.is_none()).map_or(0, |last| last + 1);
    let edges = level.edges.iter().rposition(|&(_, is_taken)| is_taken).map_or(0, |last| last + 1);
    // The tree's corridors come first, and there is one fewer of them than of rooms.
    let first_loop = level.rooms.len() - 1;
    vec![
        vec![Phase::Empty],
        (0..tries).map(Phase::Try).collect(),
        vec![Phase::Delaunay],
        (0..edges).map(Phase::Kruskal).collect(),
        (first_loop..level.corridors.len()).map(Phase::Loop).collect(),
        (0..level.corridors.len()).map(Phase::Dig).collect(),
        vec![Phase::StartAndExit],
        (1..whole.floors.len() as u32).map(Phase::Floor).collect(),
        (0..whole.locks.len()).map(Phase::Lock).collect(),
        (1..=FLOOD_STEPS).map(Phase::Flood).collect(),
        vec![Phase::End],
    ]
}

impl Watchable for Steps {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, frame: Frame) -> Bounds {
        let largest = Point::from(MAX_WHOLE_MAP);
        match self.walker(frame) {
            _ if self.is_solid(frame) => self.solid_bounds(),
            Some(walker) if self.size().x > largest.x || self.size().y > largest.y => {
                let centre = self.middle_of(walker);
                let half_window = largest * 0.25;
                Bounds { min: centre - half_window, max: centre + half_window }
            }
            Some([.., floor]) => self.box_of(floor),
            None => {
                let floors = 0..self.floors_made(self.phases[frame.step]);
                floors.flat_map(|floor| self.box_of(floor).corners()).fold(self.box_of(0), Bounds::including)
            }
        }
    }

    fn narrate(&self, frame: Frame) -> Narration {
        self.narration(frame)
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.picture(frame)
    }

    fn legend(&self, frame: Frame) -> Vec<(Swatch, Message)> {
        if self.is_solid(frame) { self.solid_legend(frame) } else { Vec::new() }
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        let phase = self.phases[frame.step];
        if phase > Phase::StartAndExit
            && (self.stages.steps() == 1 || self.level.floors.len() > 1 || !self.level.locks.is_empty())
        {
            let mut notes = vec![
                figure(text::ROOMS, self.roles.len()),
                figure(text::FLOORS, self.level.floors.len()),
                figure(text::LOCKS, self.level.locks.len()),
            ];
            notes.extend(self.walker(frame).map(|_| figure(text::KEYS_HELD, self.keys_held(frame))));
            return notes;
        }
        let placed = say!(common::PART_OF, self.rooms_placed(phase), self.rooms_wanted);
        let mut notes = vec![figure(text::ROOMS, placed)];
        if phase >= Phase::Delaunay {
            notes.extend([
                figure(text::PAIRS, self.pairs_of_rooms()),
                figure(text::DELAUNAY_EDGES, self.top_floor().edges.len()),
                figure(text::TREE, self.tree_edges(phase).len()),
                figure(text::LOOPS, self.loop_edges(phase).len()),
            ]);
        }
        notes
    }

    fn controls(&self, frame: Frame) -> Vec<Control> {
        if self.phases[frame.step] == Phase::End { self.walking_controls(frame) } else { Vec::new() }
    }

    fn warnings(&self) -> Vec<Message> {
        self.warnings.clone()
    }
}
