//! The run. Each layer is a stage: the room that is left for it, and then its plants in batches.

use super::landscape::Landscape;
use super::text::{self, line};
use super::{BUSH_GAP, BUSH_RADIUS, COMPARE, LARGE_RADIUS, SMALL_GAP, SMALL_RADIUS};
use crate::generate::forest::{self, Layer};
use crate::geometry::{Bounds, Point, Region};
use crate::kit::common::figure;
use crate::kit::ground::Ground;
use crate::kit::{Error, Frame, Narration, Note, Scene, Stages, State, Watchable, polygons};
use crate::random::Random;
use crate::words::{Message, Text, say};

pub const LAYERS: usize = 3;
/// A layer's plants appear in this many steps.
const BATCHES: usize = 5;
/// With more plants than this, each is a plain disc, and there is no comparison.
const MAX_DETAILED_PLANTS: usize = 6_000;

/// The kind of plant in a layer.
pub struct Species {
    /// Its name in files.
    pub name: &'static str,
    /// Its name on the page.
    pub label: Text,
    /// The colour of its crown's dark side.
    pub shade: u32,
    pub leaves: u32,
    pub highlight: u32,
}

pub const SPECIES: [Species; LAYERS] = [
    Species { name: "large", label: text::LARGE, shade: 0x1f5133, leaves: 0x2f7044, highlight: 0x4b9152 },
    Species { name: "small", label: text::SMALL, shade: 0x4c7f2c, leaves: 0x6fa538, highlight: 0x9cc651 },
    Species { name: "bushes", label: text::BUSHES, shade: 0x7c8a36, leaves: 0xa3ad4a, highlight: 0xd3cf6e },
];

pub struct Planting {
    pub ground: Ground,
    pub landscape: Landscape,
    pub layers: [Layer; LAYERS],
    /// The plants of each layer.
    pub plants: Vec<Vec<Point>>,
    /// The same numbers of plants in uniformly random places, unless there are too many to draw in detail.
    pub scattered: Option<Vec<Vec<Point>>>,
    pub stages: Stages,
}

impl Planting {
    pub fn of(state: &State) -> Result<Self, Error> {
        let ground = Ground::of(state)?;
        let layers = [
            Layer { radius: state.get(LARGE_RADIUS), gaps: Vec::new() },
            Layer { radius: state.get(SMALL_RADIUS), gaps: vec![state.get(SMALL_GAP)] },
            Layer { radius: state.get(BUSH_RADIUS), gaps: vec![state.get(BUSH_GAP); 2] },
        ];
        let region = ground.region.as_ref();
        let landscape = Landscape::of(state);
        let is_allowed = |at: Point| landscape.soil.as_ref().is_none_or(|soil| soil.allows(at));
        let plants = match region {
            Some(region) => forest::grow_where(region, &layers, state.seed(), is_allowed)?,
            None => vec![Vec::new(); LAYERS],
        };
        let is_detailed = plants.iter().map(Vec::len).sum::<usize>() <= MAX_DETAILED_PLANTS;
        let scattered = region.filter(|_| is_detailed).map(|region| scatter(region, &plants, state.seed()));
        let stages = Stages::of([1 + BATCHES, 1 + BATCHES, 1 + BATCHES, 1]);
        Ok(Self { ground, landscape, layers, plants, scattered, stages })
    }

    /// How many plants of a layer stand at a step.
    pub fn count(&self, layer: usize, step: usize) -> usize {
        let batches = step.saturating_sub(self.stages.range(layer).start).min(BATCHES);
        (self.plants[layer].len() * batches).div_ceil(BATCHES)
    }

    /// The randomly placed plants, if a frame shows them.
    pub fn compared(&self, frame: Frame) -> Option<&[Vec<Point>]> {
        self.scattered.as_deref().filter(|_| frame.state.get(COMPARE) && frame.step == self.stages.last())
    }

    fn conclusion(&self, frame: Frame) -> Message {
        let [large, small, bushes] = [0, 1, 2].map(|layer| self.plants[layer].len());
        let done = say!(text::DONE, large, small, bushes);
        if self.compared(frame).is_some() { done.then(say!(text::COMPARED)) } else { done }
    }
}

/// A uniformly random place for each plant.
fn scatter(region: &Region, plants: &[Vec<Point>], seed: u64) -> Vec<Vec<Point>> {
    let mut random = Random::new(seed, "uniform");
    plants.iter().map(|layer| layer.iter().map(|_| region.anywhere(&mut random)).collect()).collect()
}

impl Watchable for Planting {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, frame: Frame) -> Bounds {
        let bounds = self.ground.bounds;
        if self.compared(frame).is_some() {
            bounds.including(bounds.max + self.ground.beside())
        } else {
            bounds
        }
    }

    fn narrate(&self, frame: Frame) -> Narration {
        if self.ground.region.is_none() {
            return say!(polygons::NO_AREA).at_line(line::END);
        }
        let (layer, batch) = self.stages.locate(frame.step);
        let Some(Layer { radius, gaps }) = self.layers.get(layer) else {
            return self.conclusion(frame).at_line(line::END);
        };
        let species = SPECIES[layer].label;
        if batch > 0 {
            say!(text::BATCH, species, self.count(layer, frame.step), *radius).at_line(line::PLANT)
        } else if layer > 0 {
            say!(text::ROOM, species, gaps[0], *radius).at_line(line::EARLIER)
        } else {
            say!(text::FIRST, *radius).at_line(line::LAYER)
        }
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.picture(frame)
    }

    fn notes(&self, frame: Frame) -> Vec<Note> {
        (0..LAYERS).map(|layer| figure(SPECIES[layer].label, self.count(layer, frame.step))).collect()
    }

    fn warnings(&self) -> Vec<Message> {
        self.ground.warnings.clone()
    }
}
