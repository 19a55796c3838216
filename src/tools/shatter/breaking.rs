//! The steps: the whole mesh, the sites, one shard, all the cracks, the flight, and the shards laid out.

use std::ops::Range;

use super::text::{self, line};
use super::{AIM, AIM_OFFSET, IMPACT, SITES, STRENGTH, examples, picture};
use crate::formats::{Content, SavedMesh};
use crate::generate::shatter::{Shard, Solid, SolidError};
use crate::geometry::{Bounds, Point, Vector};
use crate::kit::common::{self, PRESET, figure};
use crate::kit::orbit::{self, TILT, TURN};
use crate::kit::{Error, Frame, Narration, Note, Scene, Stages, State, Watchable};
use crate::scene::Swatch;
use crate::words::{Argument, Message, say};

pub const SITES_STEP: usize = 1;
pub const ONE_SHARD_STEP: usize = 2;
pub const CRACKS_STEP: usize = 3;
pub const FLIGHT_STEPS: Range<usize> = 4..7;
/// The stage that runs from the cracks to the end of the flight.
pub const BLOW_STAGE: usize = 1;
/// Where the blow falls until one is given: the place in the picture, the turn and the tilt.
const USUAL_AIM: [f64; 4] = [0.5, 0.2, 25.0, 25.0];

pub struct Breaking {
    pub mesh: SavedMesh,
    pub solid: Solid,
    pub impact: Vector,
    pub sites: Vec<[f64; 3]>,
    pub shards: Vec<Shard>,
    stages: Stages,
}

impl Breaking {
    pub fn of(state: &State) -> Result<Self, Error> {
        let mesh = match state.extras.content() {
            Some(Content::Mesh(mesh)) => mesh,
            _ => examples::named(state.text(PRESET.name())),
        };
        let solid = Solid::new(&mesh.vertices, &mesh.triangles)
            .map_err(|error| Error::Refused(why_not_solid(error)))?;
        let [min, max] = solid.bounds().map(Vector);
        let impact = state
            .get(IMPACT)
            .map_or_else(|| aimed_at(&mesh, &solid, state), Vector)
            .with(min, f64::max)
            .with(max, f64::min);
        let sites = solid.sites(impact.0, state.get(STRENGTH), state.get(SITES), state.seed());
        let mut stages = Stages::of([CRACKS_STEP, FLIGHT_STEPS.end - CRACKS_STEP, 1]);
        stages.flowing = true;
        Ok(Self { shards: solid.shatter(&sites), mesh, solid, impact, sites, stages })
    }
}

fn why_not_solid(error: SolidError) -> Message {
    let place = |at: [f64; 3]| {
        let [x, y, z] = at.map(|along| Argument::Number(along, 6));
        say!(text::PLACE, x, y, z)
    };
    match error {
        SolidError::Hole([a, b]) => say!(text::HOLE, place(a), place(b)),
        SolidError::Flipped([a, b]) => say!(text::FLIPPED, place(a), place(b)),
        SolidError::BadVertex(index) => say!(text::BAD_VERTEX, index + 1),
        SolidError::BadTriangle(index) => say!(text::BAD_TRIANGLE, index + 1),
        SolidError::NoVolume => say!(text::NO_VOLUME),
    }
}

/// The nearest place of the mesh under a tap, or else the vertex that the tap came closest to.
fn aimed_at(mesh: &SavedMesh, solid: &Solid, state: &State) -> Vector {
    let given = <[u32; 4]>::try_from(state.get(AIM))
        .map(|aim| aim.map(|number| f64::from(number) / 100.0 - AIM_OFFSET));
    let [x, y, turn, tilt] = given.unwrap_or(USUAL_AIM);
    let mut then = state.afresh();
    then.put(TURN, turn);
    then.put(TILT, tilt);
    let facets = picture::view_of(solid, &then);
    let offset = |at: Vector| facets.project(picture::raised(at)) - Point::new(x, y);
    let under_tap = |triangle: &[u32; 3]| {
        let corners = triangle.map(|corner| Vector(mesh.vertices[corner as usize]));
        let [a, b, c] = corners.map(offset);
        let areas = [b.cross(c), c.cross(a), a.cross(b)];
        let whole: f64 = areas.iter().sum();
        let is_inside = areas.iter().all(|area| area / whole >= 0.0) && whole != 0.0;
        is_inside.then(|| (0..3).fold(Vector::default(), |sum, k| sum + corners[k] * (areas[k] / whole)))
    };
    let nearness = |at: &Vector| facets.nearness(picture::raised(*at));
    let hit = mesh.triangles.iter().filter_map(under_tap).max_by(|a, b| nearness(a).total_cmp(&nearness(b)));
    let closest = || {
        mesh.vertices
            .iter()
            .copied()
            .map(Vector)
            .min_by(|&a, &b| offset(a).length().total_cmp(&offset(b).length()))
    };
    hit.or_else(closest).unwrap_or_default()
}

impl Watchable for Breaking {
    fn stages(&self) -> &Stages {
        &self.stages
    }

    fn bounds(&self, _: Frame) -> Bounds {
        orbit::bounds(0.85)
    }

    fn narrate(&self, frame: Frame) -> Narration {
        match frame.step {
            0 => say!(text::WHOLE, self.mesh.triangles.len()).at_line(line::CHECK),
            SITES_STEP => say!(text::SCATTERED, self.sites.len()).at_line(line::SITES),
            ONE_SHARD_STEP => say!(text::ONE_CELL).at_line(line::CUT),
            CRACKS_STEP => say!(text::CRACKED, self.shards.len()).at_line(line::CAP),
            step if FLIGHT_STEPS.contains(&step) => say!(text::FLYING).at_line(line::PUSH),
            _ => {
                let [parts, whole] =
                    [self.shards.iter().map(|shard| shard.volume).sum(), self.solid.volume()]
                        .map(|volume| Argument::Number(volume, 6));
                say!(text::DONE, self.shards.len(), parts, whole).at_line(line::END)
            }
        }
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.picture(frame)
    }

    fn legend(&self, frame: Frame) -> Vec<(Swatch, Message)> {
        picture::legend(frame.step)
    }

    fn notes(&self, _: Frame) -> Vec<Note> {
        let triangles: usize = self.shards.iter().map(|shard| shard.triangles.len()).sum();
        vec![
            figure(text::SITES, self.sites.len()),
            figure(text::SHARDS, self.shards.len()),
            figure(common::TRIANGLES, triangles),
        ]
    }

    fn warnings(&self) -> Vec<Message> {
        let moved = self.solid.seam_vertices();
        [
            self.solid.was_inside_out().then(|| say!(text::INSIDE_OUT)),
            self.solid.has_overlapping_parts().then(|| say!(text::OVERLAPPING)),
            (moved > 0).then(|| say!(text::SEAMS, moved)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
