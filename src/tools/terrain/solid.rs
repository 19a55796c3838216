//! The surface in 3D, as a block with the contours on it.

use super::picture::CONTOUR;
use super::steps::{Phase, Steps};
use super::{SHOW_MESH, text};
use crate::geometry::{outline_of, ring_sides};
use crate::kit::{Frame, Scene, orbit};
use crate::scene::{Raised, Role};

const EARTH: u32 = 0xa89479;
const EDGE: u32 = 0x55524c;
/// The thickness of the block under the lowest point, and the width of a line, as fractions of the map's longer side.
const BASE: f64 = 0.03;
const LINE_WIDTH: f64 = 0.0016;
/// With more triangles than this, their edges would hide them.
const MAX_EDGED: usize = 5_000;

impl Steps {
    pub fn solid_picture(&self, frame: Frame) -> Scene {
        let phase = self.phases[frame.step];
        let bounds = self.ground.bounds;
        let [low, high] = self.ground.range;
        let exaggeration = self.exaggeration();
        let drawn = |Raised(at, height): Raised| Raised(at, exaggeration * (height - low));
        let target = drawn(Raised(bounds.centre(), low + 0.3 * (high - low)));
        let mut facets = orbit::facets(frame.state, target, 0.5 * bounds.size().length());
        let width = LINE_WIDTH * bounds.extent();

        let triangles = self.mesh_at(phase);
        let has_edges =
            (phase <= Phase::Meshed || frame.state.get(SHOW_MESH)) && triangles.len() <= MAX_EDGED;
        let bands = self.bands();
        for &triangle in triangles {
            let corners = triangle.map(|corner| drawn(self.lifted(corner)));
            let order = facets
                .nearness_on_ground(corners[0].0.towards(corners[1].0, 0.5).towards(corners[2].0, 1.0 / 3.0));
            let count = facets.count();
            let pieces = bands(triangle);
            for (piece, height) in &pieces {
                facets.face(
                    &Vec::from_iter(piece.iter().copied().map(drawn)),
                    self.colour_at(*height),
                    order,
                );
            }
            // Lines go with the triangle that they are on, so they are hidden when it is.
            if facets.count() > count {
                let level = pieces
                    .iter()
                    .flat_map(|(piece, _)| ring_sides(piece))
                    .filter(|[a, b]| a.1 == b.1 && pieces.len() > 1);
                let contours = level.filter(|[a, _]| {
                    phase == Phase::End || (phase == Phase::OneLevel && Some(a.1) == self.middle_level())
                });
                contours.for_each(|ends| facets.ribbon(ends.map(drawn), width, CONTOUR, order));
                ring_sides(&corners)
                    .filter(|_| has_edges)
                    .for_each(|ends| facets.ribbon(ends, width, EDGE, order));
            }
        }
        for ends in outline_of(triangles) {
            let [a, b] = ends.map(|end| drawn(self.lifted(end)));
            let foot = |corner: Raised| Raised(corner.0, -BASE * bounds.extent());
            facets.face(&[foot(a), foot(b), b, a], EARTH, f64::INFINITY);
        }
        let worst = match (phase, &self.ground.simplifying) {
            (Phase::Insertion(index), Some(simplifying)) => Some(simplifying.insertions[index].vertex as u32),
            _ => None,
        };
        let worst = worst.map(|vertex| facets.project(drawn(self.lifted(vertex))));
        let mut scene = Scene::default();
        facets.add_to(&mut scene);
        worst.inspect(|&at| scene.spotlight(at, Role::Rejected).named(text::WORST_PIXEL));
        scene
    }
}
