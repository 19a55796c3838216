//! The map: its cells, borders, rivers, roads and villages.

use std::collections::BTreeMap;

use super::colours::{self, Appearance, BIOMES};
use super::steps::{Phase, Steps};
use super::wobble::Wobble;
use super::{NOISY, SHADING, TERRITORIES, is_painting, making, text};
use crate::generate::island::{BOUNDS, Biome};
use crate::geometry::voronoi::{self, Metric};
use crate::geometry::{Bounds, Point, corners};
use crate::kit::cells::FRAME;
use crate::kit::{Frame, Scene, common, polygons};
use crate::scene::{Marker, Role, Shape, Style, ease};

/// With more cells than this, each is too small to be seen. The map then has no borders between cells and no
/// noise on them, and relaxing is not animated.
const MAX_DETAILED_CELLS: usize = 20_000;
/// A curve is drawn as this many straight lines.
const CURVE_PIECES: u32 = 4;

const CELL_BORDER: Role = Role::Paint(0x10202e);
const COAST: Style = Style::line(Role::Paint(0x274a63), 1.5).scaling();
const FRONTIER: Role = Role::Paint(0x7a2c58);
const DRAIN: Style = Style::line(Role::Paint(0x1d5f9e), 1.0);
const RIVER: Role = Role::Paint(0x4a94c6);
const ROAD_EDGE: Style = Style::line(Role::Paint(0x5b3d22), 5.0).scaling();
const ROAD_SURFACE: Style = Style::line(Role::Paint(0xf3dfae), 2.6).scaling();
const HOUSE: Style = Style::line(Role::Paint(0xfff8ea), 1.4).filled(Role::Paint(0xa8342a), 1.0);
const SELECTION: Style = Style::line(Role::Current, 3.0).filled(Role::Current, 0.3);

/// Rounds off the corner at a point of a chain, by a quadratic Bézier curve between the middles of its two lines.
fn curve([before, at, after]: [Point; 3]) -> impl Iterator<Item = [Point; 2]> {
    let point = move |k: u32| {
        let t = f64::from(k) / f64::from(CURVE_PIECES);
        before.towards(at, 0.5 + 0.5 * t).towards(at.towards(after, 0.5 * t), t)
    };
    (0..CURVE_PIECES).map(move |k| [point(k), point(k + 1)])
}

/// Each step from one cell to the next of some rivers or roads. Those that have met share theirs.
pub fn reaches(ways: &[Vec<u32>]) -> Vec<[u32; 2]> {
    let mut reaches: Vec<[u32; 2]> =
        ways.iter().flat_map(|way| way.windows(2).map(|pair| [pair[0], pair[1]])).collect();
    reaches.sort_unstable();
    reaches.dedup();
    reaches
}

impl Steps {
    pub fn picture(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        match self.phases[frame.step] {
            Phase::Points => scene.dots(self.sites_after(0), Role::Ink, 3.0).named(common::SITE),
            Phase::Cells(round) => self.draw_relaxing(&mut scene, round, frame.moment),
            phase => self.draw_map(&mut scene, phase, frame),
        }
        let outline = frame.state.input();
        if Bounds::around(outline.points.iter().copied()).is_some_and(making::is_on_the_map) {
            scene
                .rings(outline.rings(), Style::line(Role::Paint(0xffffff), 1.0).dashed().faded(0.7))
                .named(polygons::OUTLINE);
        }
        scene.rings([BOUNDS.corners()], FRAME);
        scene
    }

    fn is_detailed(&self) -> bool {
        self.island.points.len() <= MAX_DETAILED_CELLS
    }

    /// The sites after some rounds of relaxing.
    fn sites_after(&self, rounds: usize) -> &[Point] {
        self.island.rounds.get(rounds).unwrap_or(&self.island.points)
    }

    fn draw_relaxing(&self, scene: &mut Scene, round: usize, moment: f64) {
        let t = if self.is_detailed() { ease(moment) } else { 1.0 };
        let before = self.sites_after(round.saturating_sub(1));
        let after = self.sites_after(round);
        let sites: Vec<Point> = before.iter().zip(after).map(|(from, &to)| from.towards(to, t)).collect();
        let diagram = voronoi::diagram(&sites, BOUNDS, Metric::Euclidean);
        scene.lines(diagram.borders().map(|border| border.ends), Style::line(Role::Ink, 0.7));
        scene.dots(sites, Role::Ink, 2.0).named(common::SITE);
    }

    fn draw_map(&self, scene: &mut Scene, phase: Phase, frame: Frame) {
        let island = &self.island;
        let wobble = self.wobble(phase, frame);
        let all_borders = Vec::from_iter(island.diagram.borders());
        let borders = |is_wanted: &dyn Fn(usize, usize) -> bool| {
            let wanted = all_borders
                .iter()
                .filter(|border| is_wanted(border.sites[0] as usize, border.sites[1] as usize));
            Vec::from_iter(wanted.flat_map(|border| wobble.lines(border.ends)))
        };
        self.draw_legend_samples(scene, phase);
        self.draw_cells(scene, phase, phase >= Phase::Shading && frame.state.get(SHADING), &wobble);
        if phase < Phase::Borders && self.is_detailed() {
            scene.lines(borders(&|_, _| true), Style::line(CELL_BORDER, 0.5).faded(0.2));
        }
        if phase == Phase::Drainage {
            self.draw_drainage(scene, ease(frame.moment));
        }
        if phase >= Phase::Rivers {
            self.draw_rivers(scene);
        }
        scene.lines(borders(&|a, b| island.is_land(a) != island.is_land(b)), COAST);
        if phase >= Phase::Villages {
            let shows_territories = frame.state.get(TERRITORIES);
            let territory = &island.villages.territory;
            let frontiers = borders(&|a, b| {
                shows_territories && territory[a].zip(territory[b]).is_some_and(|(a, b)| a != b)
            });
            scene.lines(frontiers, Style::line(FRONTIER, 2.2).scaling().faded(0.6)).named(text::TERRITORY);
            self.draw_villages(scene, phase);
        }
        let selected = self.selected(frame).into_iter().flat_map(|cell| island.diagram.cell(cell));
        scene.rings(selected.map(|ring| wobble.ring(ring)), SELECTION).named(text::SELECTED);
    }

    /// The bending of the borders, which sets in during its own step. It would slow a brush down.
    fn wobble(&self, phase: Phase, frame: Frame) -> Wobble {
        let is_noisy = phase >= Phase::Borders
            && frame.state.get(NOISY)
            && self.is_detailed()
            && !is_painting(frame.state);
        let amount = match phase {
            _ if !is_noisy => 0.0,
            Phase::Borders => ease(frame.moment),
            _ => 1.0,
        };
        Wobble::new(frame.state.seed(), self.island.points.len(), amount)
    }

    /// Hides one cell of each biome under the map, so that the legend shows the biome's unshaded colour.
    fn draw_legend_samples(&self, scene: &mut Scene, phase: Phase) {
        for Appearance { biome, label, colour, .. } in BIOMES.into_iter().rev() {
            let known_from =
                if matches!(biome, Biome::Sea | Biome::Lake) { Phase::Lakes } else { Phase::Biomes };
            if phase >= known_from {
                let first = self.island.biome.iter().position(|&other| other == biome);
                let rings = first.into_iter().flat_map(|cell| self.island.diagram.cell(cell));
                scene.rings(rings, Style::fill(Role::Paint(colour), 1.0)).named(label);
            }
        }
    }

    /// Fills the cells, in one layer for each colour.
    fn draw_cells(&self, scene: &mut Scene, phase: Phase, is_shaded: bool, wobble: &Wobble) {
        let island = &self.island;
        let mut by_colour = BTreeMap::<u32, Vec<Vec<Point>>>::new();
        for cell in 0..island.points.len() {
            let colour = colours::cell_colour(island, cell, phase, is_shaded);
            by_colour
                .entry(colour)
                .or_default()
                .extend(island.diagram.cell(cell).map(|ring| wobble.ring(ring)));
        }
        for (colour, rings) in by_colour {
            scene.rings(rings, Style::patch(colour));
        }
    }

    /// The cell that water runs to, or the same cell if it is in the sea.
    fn downhill(&self, cell: u32) -> u32 {
        self.island.downhill[cell as usize].unwrap_or(cell)
    }

    fn draw_drainage(&self, scene: &mut Scene, t: f64) {
        let sites = &self.island.points;
        let drains = (0..sites.len() as u32)
            .map(|cell| corners(sites, [cell, self.downhill(cell)]))
            .filter(|[from, to]| from != to)
            .map(|[from, to]| [from, from.towards(to, t)]);
        scene.lines(drains, DRAIN).named(text::DOWNHILL);
    }

    /// Draws the rivers, in one layer for each width.
    fn draw_rivers(&self, scene: &mut Scene) {
        let island = &self.island;
        let mut by_width = BTreeMap::<u32, Vec<[Point; 2]>>::new();
        for [upstream, cell] in reaches(&island.rivers) {
            let [before, at, after] = corners(&island.points, [upstream, cell, self.downhill(cell)]);
            let lines: Vec<[Point; 2]> = if island.is_land(cell as usize) {
                curve([before, at, after]).collect()
            } else if island.is_land(upstream as usize) {
                // A river ends at the shore, half way to the site of a cell of water.
                vec![[before.towards(at, 0.45), before.towards(at, 0.6)]]
            } else {
                continue;
            };
            let width = (3.0 + 36.0 * island.flow[upstream as usize].sqrt()) as u32;
            by_width.entry(width).or_default().extend(lines);
        }
        for (width, lines) in by_width {
            scene.lines(lines, Style::line(RIVER, 0.45 * f64::from(width)).scaling()).named(text::RIVER);
        }
    }

    fn draw_villages(&self, scene: &mut Scene, phase: Phase) {
        let sites = &self.island.points;
        let villages = &self.island.villages;
        let mut roads: Vec<[Point; 2]> = Vec::new();
        if phase == Phase::Roads {
            for road in &villages.roads {
                // Doubling the first and the last cell makes the curve reach the villages.
                let cells = [&road[..1], &road[..], &road[road.len() - 1..]].concat();
                for three in cells.windows(3) {
                    roads.extend(curve(corners(sites, [three[0], three[1], three[2]])));
                }
            }
        }
        scene.lines(roads.clone(), ROAD_EDGE).named(text::ROAD);
        scene.lines(roads, ROAD_SURFACE);
        let houses = villages.cells.iter().map(|&cell| sites[cell as usize]).collect();
        scene.add(Shape::Marks(Marker::House, 8.0, houses), HOUSE).named(text::VILLAGE);
    }
}
