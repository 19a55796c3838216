//! The making of an island, a stage at a time.

use std::cell::OnceCell;

use super::colours::appearance;
use super::relief::Relief;
use super::text::{self, line};
use super::{SELECTED, STROKES, is_painting, making};
use crate::generate::island::{BOUNDS, Biome, Island};
use crate::geometry::{Bounds, Point};
use crate::kit::common::figure;
use crate::kit::{Control, Error, Frame, Narration, Note, Scene, Stages, State, Watchable, orbit};
use crate::words::{Message, say};

/// What a step shows. Phases compare in the order in which they happen.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Phase {
    Points,
    /// The cells after this many iterations of relaxing.
    Cells(usize),
    Land,
    Lakes,
    Elevation,
    Drainage,
    Rivers,
    Moisture,
    Biomes,
    Borders,
    Shading,
    Villages,
    Roads,
}

pub struct Steps {
    pub island: Island,
    /// One for each step.
    pub phases: Vec<Phase>,
    stages: Stages,
    warnings: Vec<Message>,
    // Only the picture in 3D and the exports need these.
    pub relief: OnceCell<Relief>,
    pub trees: OnceCell<Vec<(Point, usize)>>,
}

impl Steps {
    pub fn of(state: &State) -> Result<Self, Error> {
        let (island, warnings) = making::island_of(state)?;
        let stages = [
            vec![Phase::Points],
            (0..=island.rounds.len()).map(Phase::Cells).collect(),
            vec![Phase::Land, Phase::Lakes],
            vec![Phase::Elevation],
            vec![Phase::Drainage, Phase::Rivers],
            vec![Phase::Moisture],
            vec![Phase::Biomes],
            vec![Phase::Borders, Phase::Shading],
            vec![Phase::Villages, Phase::Roads],
        ];
        Ok(Self {
            island,
            warnings,
            relief: OnceCell::new(),
            trees: OnceCell::new(),
            stages: Stages::of(stages.iter().map(Vec::len)),
            phases: stages.concat(),
        })
    }

    /// Whether a frame is in 3D, which it cannot be before the land has heights.
    pub fn is_solid(&self, frame: Frame) -> bool {
        frame.state.is_solid() && self.phases[frame.step] >= Phase::Elevation
    }

    /// The cell that the user has tapped, once there is a map to tap.
    pub fn selected(&self, frame: Frame) -> Option<usize> {
        let at = frame.state.get(SELECTED)?;
        if !BOUNDS.contains(at) || self.phases[frame.step] < Phase::Land {
            return None;
        }
        let sites = &self.island.points;
        let distance = |cell: usize| sites[cell].distance_squared(at);
        (0..sites.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }

    fn cells_of(&self, biome: Biome) -> usize {
        self.island.biome.iter().filter(|&&other| other == biome).count()
    }

    fn land_cells(&self) -> usize {
        self.island.points.len() - self.cells_of(Biome::Sea) - self.cells_of(Biome::Lake)
    }

    /// The counts of the things that have been made by a phase.
    fn island_figures(&self, phase: Phase) -> Vec<Note> {
        let island = &self.island;
        let counts = [
            (Phase::Points, text::CELLS, island.points.len()),
            (Phase::Land, text::LAND, self.land_cells()),
            (Phase::Rivers, text::RIVERS, island.rivers.len()),
            (Phase::Villages, text::VILLAGES, island.villages.cells.len()),
        ];
        let mut notes = Vec::new();
        for (known_from, name, count) in counts {
            if phase >= known_from {
                notes.push(figure(name, count));
            }
        }
        notes
    }

    fn cell_figures(&self, cell: usize) -> Vec<Note> {
        let island = &self.island;
        let mut notes = vec![
            Note::Figure(say!(text::CELL_NUMBER, cell + 1), appearance(island.biome[cell]).label.into()),
            figure(text::ELEVATION, island.elevation[cell]),
            figure(text::MOISTURE, island.moisture[cell]),
            figure(text::FLOW, say!(text::PERCENT, 100.0 * island.flow[cell])),
        ];
        if let Some(village) = island.villages.territory[cell] {
            notes.push(figure(text::VILLAGE, village as usize + 1));
        }
        notes
    }
}

impl Watchable for Steps {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, frame: Frame) -> Bounds {
        if self.is_solid(frame) { orbit::bounds(0.66) } else { BOUNDS }
    }

    fn narrate(&self, frame: Frame) -> Narration {
        let Island { points, rivers, villages, .. } = &self.island;
        match self.phases[frame.step] {
            Phase::Points => say!(text::POINTS, points.len()).at_line(line::POINTS),
            Phase::Cells(0) => say!(text::FIRST_CELLS).at_line(line::CELLS),
            Phase::Cells(round) => say!(text::RELAXED, round).at_line(line::CELLS),
            _ if self.land_cells() == 0 => say!(text::ALL_SEA).at_line(line::LAND),
            Phase::Land if frame.state.point_count() > 0 => {
                say!(text::OUTLINED, self.land_cells()).at_line(line::LAND)
            }
            Phase::Land => say!(text::LAND_RISES, self.land_cells()).at_line(line::LAND),
            Phase::Lakes => say!(text::FLOODED, self.cells_of(Biome::Sea), self.cells_of(Biome::Lake))
                .at_line(line::LAKES),
            Phase::Elevation => say!(text::RAISED).at_line(line::ELEVATION),
            Phase::Drainage => say!(text::DRAINED).at_line(line::RIVERS),
            Phase::Rivers => say!(text::RIVERS_RUN, rivers.len()).at_line(line::RIVERS),
            Phase::Moisture => say!(text::MOISTENED).at_line(line::MOISTURE),
            Phase::Biomes => say!(text::COVERED).at_line(line::BIOMES),
            Phase::Borders => say!(text::WOBBLED).at_line(line::DRAW),
            Phase::Shading => say!(text::SHADED).at_line(line::DRAW),
            Phase::Villages => say!(text::SETTLED, villages.cells.len()).at_line(line::VILLAGES),
            Phase::Roads if is_painting(frame.state) => say!(text::PAINTING).at_line(line::VILLAGES),
            Phase::Roads if frame.state.is_solid() => {
                say!(text::IN_SPACE, self.trees(frame.state).len()).at_line(line::VILLAGES)
            }
            Phase::Roads => {
                say!(text::DONE, villages.roads.len(), villages.cells.len()).at_line(line::VILLAGES)
            }
        }
    }

    fn scene(&self, frame: Frame) -> Scene {
        if self.is_solid(frame) { self.solid_picture(frame) } else { self.picture(frame) }
    }

    fn controls(&self, frame: Frame) -> Vec<Control> {
        let has_strokes = is_painting(frame.state) && !frame.state.get(STROKES).is_empty();
        Vec::from_iter(has_strokes.then(|| Control::new(text::WIPE, STROKES, Vec::new())))
    }

    fn warnings(&self) -> Vec<Message> {
        self.warnings.clone()
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        match self.selected(frame) {
            Some(cell) => self.cell_figures(cell),
            None => self.island_figures(self.phases[frame.step]),
        }
    }
}
