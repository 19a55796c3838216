//! The steps: the whole shape, the sites, the cracks, the flight, and the shards laid out.

use std::ops::Range;

use super::text::{self, line};
use super::{IMPACT, PATTERN, Pattern, SITES, STRENGTH};
use crate::generate::fracture::{self, Flight, Shard};
use crate::geometry::polygon::{self, Filled};
use crate::geometry::{Bounds, Point, Region};
use crate::kit::common::figure;
use crate::kit::{Error, Frame, Narration, Note, Scene, Stages, State, Watchable, polygons};
use crate::words::{Message, Text, say};

pub const SITES_STEP: usize = 1;
pub const CRACKS_STEP: usize = 2;
pub const FLIGHT_STEPS: Range<usize> = 3..7;
/// The time that one step of the flight covers.
pub const SECONDS_PER_STEP: f64 = 0.5;
/// The stage that runs from the sites to the end of the flight.
pub const BLOW_STAGE: usize = 1;

pub struct Breaking {
    pub shape: Filled,
    /// How many of the shape's points were given. The rest are where its edges cross.
    pub given: usize,
    area: f64,
    pub sites: Vec<Point>,
    /// The cracks of glass, which has no sites.
    pub cracks: Vec<[Point; 2]>,
    pub shards: Vec<Shard>,
    pub flight: Flight,
    warnings: Vec<Message>,
    stages: Stages,
}

impl Breaking {
    pub fn of(state: &State) -> Result<Self, Error> {
        let input = state.input();
        let mut shape = polygon::fill(&input.points, &input.ring_starts)?;
        let region = Region::of_polygon(&shape);
        let bounds = region.as_ref().map_or_else(|| state.bounds(), Region::bounds);
        // A distant impact acts like a nearer one, and its large coordinates would round the shape's away.
        let impact = bounds.grown(bounds.extent()).clamp(state.get(IMPACT).unwrap_or(bounds.centre()));
        let strength = state.get(STRENGTH);
        let seed = state.seed();
        let mut sites = Vec::new();
        let mut cracks = Vec::new();
        let mut shards = Vec::new();
        if let Some(region) = &region {
            if state.get(PATTERN) == Pattern::Glass {
                cracks = fracture::glass(bounds, impact, strength, state.get(SITES), seed);
                shards = fracture::cut(&shape, region, &cracks)?;
            } else {
                sites = fracture::sites(region, impact, strength, state.get(SITES), seed);
                shards = fracture::shatter(&shape, region, &sites)?;
            }
        }
        let mut stages = Stages::of([1, FLIGHT_STEPS.end - SITES_STEP, 1]);
        stages.flowing = true;
        Ok(Self {
            warnings: polygons::judge(&mut shape, state)?,
            given: input.points.len(),
            area: region.as_ref().map_or(0.0, Region::area),
            flight: Flight { bounds, impact, strength, seed },
            shape,
            sites,
            cracks,
            shards,
            stages,
        })
    }

    fn is_glass(&self) -> bool {
        !self.cracks.is_empty()
    }
}

impl Watchable for Breaking {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, _: Frame) -> Bounds {
        let bounds = self.flight.bounds;
        let margin = 0.07 * bounds.extent();
        bounds.grown(margin).including(Point::new(bounds.min.x, self.flight.floor()))
    }

    fn narrate(&self, frame: Frame) -> Narration {
        let count = self.shards.len();
        match frame.step {
            _ if self.given == 0 => say!(polygons::NO_POLYGON).at_line(line::SITES),
            _ if count == 0 => say!(polygons::NO_AREA).at_line(line::SITES),
            0 => say!(text::WHOLE, self.flight.impact).at_line(line::SITES),
            SITES_STEP if self.is_glass() => say!(
                text::RADIATED,
                self.cracks.iter().filter(|crack| crack[0] == self.flight.impact).count()
            )
            .at_line(line::SITES),
            CRACKS_STEP if self.is_glass() => say!(text::SNAPPED, count).at_line(line::CUT),
            SITES_STEP => say!(text::SCATTERED, self.sites.len(), self.flight.strength).at_line(line::SITES),
            CRACKS_STEP => say!(text::CRACKED, count).at_line(line::CUT),
            step if step == FLIGHT_STEPS.start => say!(text::PUSHED).at_line(line::PUSH),
            step if FLIGHT_STEPS.contains(&step) => {
                let seconds = SECONDS_PER_STEP * (step + 1 - FLIGHT_STEPS.start) as f64;
                say!(text::FALLING, seconds).at_line(line::FALL)
            }
            _ => {
                let total_area: f64 = self.shards.iter().map(|shard| shard.area).sum();
                say!(text::DONE, count, total_area, self.area).at_line(line::END)
            }
        }
    }

    fn code(&self) -> Option<Text> {
        self.is_glass().then_some(text::GLASS_CODE)
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.picture(frame)
    }

    fn notes(&self, _: Frame) -> Vec<Note> {
        let pieces: usize = self.shards.iter().map(|shard| shard.convex.len()).sum();
        let sites = (!self.is_glass()).then(|| figure(text::SITES, self.sites.len()));
        sites
            .into_iter()
            .chain([figure(text::SHARDS, self.shards.len()), figure(text::CONVEX, pieces)])
            .collect()
    }

    fn warnings(&self) -> Vec<Message> {
        self.warnings.clone()
    }
}
