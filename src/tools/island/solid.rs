//! The island in 3D: a block of sea with the land on it, and its rivers, roads, trees and villages.

use super::colours::{self, DEPTHS};
use super::picture::reaches;
use super::steps::{Phase, Steps};
use crate::generate::island::{BOUNDS, Biome, PEAK};
use crate::geometry::{Point, ring_sides};
use crate::kit::{Frame, Scene, orbit};
use crate::scene::{Facets, Raised};

/// The picture is made to fit what lies within this distance of the map's centre.
const REACH: f64 = 660.0;
const SEA_DEPTH: f64 = 28.0;
/// What lies on the ground is painted as if it were this many cells nearer, so that its own ground does not cover it.
const ON_TOP: f64 = 0.9;

const RIVER: u32 = 0x4a94c6;
const ROAD: u32 = 0xd9bd84;
/// The lit and the shaded half of a tree.
const FIR: [u32; 2] = [0x3c7554, 0x27533f];
const BROADLEAF: [u32; 2] = [0x4f9a48, 0x2f6e39];
const FIR_HALF: [[f64; 2]; 3] = [[0.0, 0.0], [3.2, 0.8], [0.0, 11.0]];
const BROADLEAF_HALF: [[f64; 2]; 6] =
    [[0.0, 0.0], [2.6, 1.0], [3.8, 3.6], [3.2, 6.2], [1.6, 7.7], [0.0, 8.0]];
const WALLS: ([[f64; 2]; 4], u32) = ([[-6.0, 0.0], [6.0, 0.0], [6.0, 8.0], [-6.0, 8.0]], 0xfff8ea);
const ROOF: ([[f64; 2]; 3], u32) = ([[-8.5, 8.0], [8.5, 8.0], [0.0, 17.0]], 0xa8342a);

impl Steps {
    pub fn solid_picture(&self, frame: Frame) -> Scene {
        let phase = self.phases[frame.step];
        let mut facets = orbit::facets(frame.state, Raised(BOUNDS.centre(), 0.0), REACH);
        self.add_ground(&mut facets, phase);
        self.add_details(&mut facets, phase, frame);
        let mut scene = Scene::default();
        facets.add_to(&mut scene);
        scene
    }

    fn on_ground(&self, at: Point, cell: usize) -> Raised {
        Raised(at, PEAK * self.island.elevation[cell].max(0.0))
    }

    /// Each triangle is cut in three, so that every corner's part has the colour of its own cell.
    fn add_ground(&self, facets: &mut Facets, phase: Phase) {
        let corners = BOUNDS.corners();
        for [a, b] in ring_sides(&corners) {
            facets.face(
                &[Raised(a, -SEA_DEPTH), Raised(b, -SEA_DEPTH), Raised(b, 0.0), Raised(a, 0.0)],
                DEPTHS,
                f64::INFINITY,
            );
        }
        let relief = self.relief();
        let colours = Vec::from_iter(
            (0..self.island.points.len()).map(|cell| colours::cell_colour(&self.island, cell, phase, false)),
        );
        for triangle in &relief.triangles {
            let cells = triangle.map(|corner| relief.cells[corner as usize]);
            let [a, b, c] = [0, 1, 2].map(|k| self.on_ground(relief.points[triangle[k] as usize], cells[k]));
            let middle = a.towards(b, 0.5).towards(c, 1.0 / 3.0);
            let order = facets.nearness_on_ground(middle.0);
            if cells.iter().all(|&cell| colours[cell] == colours[cells[0]]) {
                facets.face(&[a, b, c], colours[cells[0]], order);
                continue;
            }
            for (cell, [own, next, last]) in cells.into_iter().zip([[a, b, c], [b, c, a], [c, a, b]]) {
                facets.face(
                    &[own, own.towards(next, 0.5), middle, own.towards(last, 0.5)],
                    colours[cell],
                    order,
                );
            }
        }
    }

    fn add_details(&self, facets: &mut Facets, phase: Phase, frame: Frame) {
        let island = &self.island;
        let bias = ON_TOP * facets.scale() * BOUNDS.extent() / (island.points.len().max(1) as f64).sqrt();
        let site = |cell: u32| self.on_ground(island.points[cell as usize], cell as usize);
        let mut add_way = |[from, to]: [u32; 2], width: f64, colour: u32| {
            let ends = [
                site(from),
                site(from).towards(site(to), if island.is_land(to as usize) { 1.0 } else { 0.6 }),
            ];
            let order = facets.nearness_on_ground(ends[0].0).max(facets.nearness_on_ground(ends[1].0));
            facets.ribbon(ends, width, colour, order + bias);
        };
        for reach in reaches(&island.rivers)
            .into_iter()
            .filter(|reach| phase >= Phase::Rivers && island.is_land(reach[0] as usize))
        {
            add_way(reach, 1.2 + 12.0 * island.flow[reach[0] as usize].sqrt(), RIVER);
        }
        reaches(&island.villages.roads)
            .into_iter()
            .filter(|_| phase >= Phase::Roads)
            .for_each(|reach| add_way(reach, 2.6, ROAD));

        let mut add_sprite = |foot: Raised, corners: &[[f64; 2]], side: f64, colour: u32, nearer: f64| {
            let corners = Vec::from_iter(corners.iter().map(|&[x, y]| Point::new(side * x, y)));
            facets.sprite(foot, &corners, colour, facets.nearness_on_ground(foot.0) + nearer * bias);
        };
        for &(at, cell) in if phase >= Phase::Shading { self.trees(frame.state) } else { &[] } {
            let (half, colours) = if island.biome[cell] == Biome::Taiga {
                (&FIR_HALF[..], FIR)
            } else {
                (&BROADLEAF_HALF[..], BROADLEAF)
            };
            add_sprite(self.on_ground(at, cell), half, -1.0, colours[0], 1.5);
            add_sprite(self.on_ground(at, cell), half, 1.0, colours[1], 1.5);
        }
        for &cell in island.villages.cells.iter().filter(|_| phase >= Phase::Villages) {
            add_sprite(site(cell), &WALLS.0, 1.0, WALLS.1, 3.0);
            add_sprite(site(cell), &ROOF.0, 1.0, ROOF.1, 3.0);
        }
    }
}
