//! The map: the heights, the mesh, its colours and its contours.

use super::ground::Simplifying;
use super::probe::Reading;
use super::steps::{Phase, Steps};
use super::{PROBE, RAIN, SCALE, SHOW_MESH, text};
use crate::generate::terrain::Contour;
use crate::geometry::{Bounds, Point, Triangle, Vector, corners, ring_sides, sides};
use crate::kit::common::{self, entry};
use crate::kit::drawing::caption;
use crate::kit::{Frame, Scene};
use crate::scene::{Raised, Role, Style, Swatch};
use crate::words::{Argument, Message};

/// What is drawn over the ground's light colours, in either theme.
pub const DARK_INK: Role = Role::Paint(0x2b2a28);
pub const CONTOUR: u32 = 0x6b4a2b;
/// From low to high.
const LAND: [u32; 5] = [0x7fb07a, 0xb4cc8b, 0xe8dfa2, 0xd8b183, 0xf6efe8];
const WATER: [u32; 5] = [0xf4f1dc, 0xcfe6d4, 0x9fd0d6, 0x74afd6, 0x5f8bcb];
/// The heights are drawn to span this fraction of the map's longer side.
const RELIEF: f64 = 0.2;
/// With more points in the contours than this, triangles are not cut into bands of colour.
const MAX_BANDED: usize = 60_000;
/// A heightmap is shown in about this many blocks along its longer side.
const BLOCKS: usize = 240;
/// With more points than this, their heights are not written.
const MAX_WRITTEN: usize = 80;
const MAX_CONTOUR_LABELS: usize = 40;

/// Each channel of one colour, a fraction of the way to that of another.
fn blend(from: u32, to: u32, fraction: f64) -> u32 {
    let [from, to] = [from, to].map(|colour| colour.to_be_bytes().map(f64::from));
    u32::from_be_bytes(std::array::from_fn(|k| (from[k] + (to[k] - from[k]) * fraction) as u8))
}

/// What is left of a face between two heights.
fn between(face: Vec<Raised>, low: f64, high: f64) -> Vec<Raised> {
    [(low, -1.0), (high, 1.0)].into_iter().fold(face, |face, (level, sign)| {
        let is_kept = |corner: Raised| sign * (corner.1 - level) <= 0.0;
        let kept = |[a, b]: [Raised; 2]| {
            // Both faces at a side measure it from its lower end, and so get the same corner.
            let [below, above] = if a.1 < b.1 { [a, b] } else { [b, a] };
            let crossing = (is_kept(a) != is_kept(b))
                .then(|| Raised(below.0.towards(above.0, (level - below.1) / (above.1 - below.1)), level));
            is_kept(a).then_some(a).into_iter().chain(crossing)
        };
        ring_sides(&face).flat_map(kept).collect()
    })
}

impl Steps {
    pub fn colour_at(&self, height: f64) -> u32 {
        let ramp = if self.example == Some(RAIN) { WATER } else { LAND };
        let place = self.ground.share_of(height).clamp(0.0, 1.0) * (ramp.len() - 1) as f64;
        let stop = (place as usize).min(ramp.len() - 2);
        blend(ramp[stop], ramp[stop + 1], place - stop as f64)
    }

    pub fn key(&self) -> Vec<(Swatch, Message)> {
        let [low, high] = self.ground.range;
        let line = |height: f64| {
            (
                Swatch::Area(
                    Style::line(Role::Waiting, 1.0).filled(Role::Paint(self.colour_at(height)), 1.0),
                ),
                entry(height),
            )
        };
        [low, low.midpoint(high), high].map(line).into()
    }

    /// How many times as large as the map the heights are drawn.
    pub fn exaggeration(&self) -> f64 {
        let [low, high] = self.ground.range;
        if high > low { RELIEF * self.ground.bounds.extent() / (high - low) } else { 1.0 }
    }

    /// The triangles of a phase.
    pub fn mesh_at(&self, phase: Phase) -> &[Triangle] {
        match (phase, &self.ground.simplifying) {
            (Phase::Insertion(index), Some(simplifying)) => &simplifying.insertions[index].triangles,
            _ => self.ground.surface.triangles(),
        }
    }

    pub fn lifted(&self, vertex: u32) -> Raised {
        Raised(self.ground.surface.points()[vertex as usize], self.ground.surface.heights()[vertex as usize])
    }

    /// A function that cuts a triangle along the contours, and gives each piece with the height of its band's middle.
    pub fn bands(&self) -> impl Fn(Triangle) -> Vec<(Vec<Raised>, f64)> {
        let interval = self.ground.interval;
        let points: usize = self.ground.contours.iter().map(|contour| contour.points.len()).sum();
        move |triangle| {
            let [a, b, c] = triangle.map(|corner| self.lifted(corner));
            let [first, last] =
                [a.1.min(b.1).min(c.1), a.1.max(b.1).max(c.1)].map(|height| (height / interval).floor());
            if !(1..=MAX_BANDED).contains(&points) {
                return vec![(vec![a, b, c], (a.1 + b.1 + c.1) / 3.0)];
            }
            let piece = |band: f64| {
                (between(vec![a, b, c], band * interval, (band + 1.0) * interval), (band + 0.5) * interval)
            };
            (0..=(last - first) as usize)
                .map(|k| piece(first + k as f64))
                .filter(|piece| piece.0.len() > 2)
                .collect()
        }
    }

    pub fn shown_contours(&self, phase: Phase) -> impl Iterator<Item = &Contour> {
        let is_shown = move |contour: &&Contour| {
            phase == Phase::End || (phase == Phase::OneLevel && Some(contour.height) == self.middle_level())
        };
        self.ground.contours.iter().filter(is_shown)
    }

    pub fn picture(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        let phase = self.phases[frame.step];
        let points = self.ground.surface.points();
        let triangles = self.mesh_at(phase);
        let is_coloured = phase >= Phase::Shaded || self.ground.simplifying.is_some();
        let ink = if is_coloured { DARK_INK } else { Role::Ink };
        match &self.ground.simplifying {
            _ if phase >= Phase::Shaded => self.draw_slopes(&mut scene),
            Some(simplifying) => self.draw_heightmap(&mut scene, simplifying, frame),
            None => {}
        }
        if phase > Phase::Given && (phase < Phase::End || frame.state.get(SHOW_MESH)) {
            let edges =
                triangles.iter().flat_map(|&triangle| sides(triangle)).map(|side| corners(points, side));
            scene
                .lines(edges, Style::line(ink, 1.0).faded(if phase >= Phase::Shaded { 0.25 } else { 0.7 }))
                .named(common::EDGE);
        }
        let break_lines = self.ground.break_lines.iter().map(|&ends| corners(points, ends));
        scene.lines(break_lines, Style::line(Role::Paint(0x2464cf), 2.2)).named(text::BREAK_LINE);
        self.draw_contours(&mut scene, phase);
        if self.ground.simplifying.is_none() {
            scene.dots(points, ink, 3.6).named(common::POINT);
        }
        if let (Phase::Insertion(index), Some(simplifying)) = (phase, &self.ground.simplifying) {
            scene
                .spotlight(points[simplifying.insertions[index].vertex], Role::Rejected)
                .named(text::WORST_PIXEL);
        }
        Reading::of(self, frame).inspect(|reading| reading.draw(&mut scene, frame));
        self.write_heights(&mut scene, phase, frame);
        scene
    }

    fn draw_slopes(&self, scene: &mut Scene) {
        let bands = self.bands();
        let exaggeration = self.exaggeration();
        let mut pieces: Vec<(u32, Vec<Point>)> = Vec::new();
        for &triangle in self.ground.surface.triangles() {
            let [a, b, c] = triangle.map(|corner| self.lifted(corner));
            let from_a = |Raised(at, height): Raised| {
                Vector([at.x - a.0.x, at.y - a.0.y, exaggeration * (height - a.1)])
            };
            let [east, north, _] = Vector::normal_of([a, b, c].map(from_a)).unit().0;
            // The sun is in the north-west. Few shades let many pieces share a layer.
            let light = (12.0 * (north - east)).round() / 40.0;
            for (ring, height) in bands(triangle) {
                let colour =
                    blend(self.colour_at(height), if light > 0.0 { 0xffffff } else { 0x39404f }, light.abs());
                pieces.push((colour, ring.into_iter().map(|corner| corner.0).collect()));
            }
        }
        scene.patches(pieces);
    }

    fn draw_heightmap(&self, scene: &mut Scene, Simplifying { grid, .. }: &Simplifying, frame: Frame) {
        let [columns, rows] = grid.size;
        let stride = columns.max(rows).div_ceil(BLOCKS);
        let place = |column: usize, row: usize| {
            Point::from(grid.origin)
                + Point::new(
                    grid.spacing[0] * column.min(columns - 1) as f64,
                    grid.spacing[1] * row.min(rows - 1) as f64,
                )
        };
        let blocks = (0..rows)
            .step_by(stride)
            .flat_map(|row| (0..columns).step_by(stride).map(move |column| (column, row)));
        let block = |(column, row): (usize, usize)| {
            let height = Some(grid.heights[row * columns + column]).filter(|height| !height.is_nan())?;
            let square = Bounds { min: place(column, row), max: place(column + stride, row + stride) };
            Some((self.colour_at(height * frame.state.get(SCALE)), square.corners().into()))
        };
        scene.patches(blocks.filter_map(block).collect());
    }

    fn draw_contours(&self, scene: &mut Scene, phase: Phase) {
        let lines = self
            .shown_contours(phase)
            .flat_map(|contour| contour.points.windows(2).map(|pair| [pair[0], pair[1]]));
        scene
            .lines(lines, Style::line(Role::Paint(CONTOUR), if phase == Phase::OneLevel { 2.6 } else { 1.1 }))
            .named(text::CONTOUR);
        if phase == Phase::OneLevel {
            let crossings =
                Vec::from_iter(self.shown_contours(phase).flat_map(|contour| contour.points.iter().copied()));
            scene.dots(crossings, Role::Current, 4.5).named(text::CROSSING);
        }
    }

    /// The longest contours get a label, and so do the points until the map is finished.
    fn write_heights(&self, scene: &mut Scene, phase: Phase, frame: Frame) {
        let written = |height: f64| frame.write(Argument::Number(height, 6));
        let length =
            |contour: &Contour| contour.points.windows(2).map(|pair| pair[0].distance(pair[1])).sum::<f64>();
        let mut contours =
            Vec::from_iter(self.shown_contours(phase).map(|contour| (length(contour), contour)));
        contours.retain(|(length, _)| *length > 0.12 * self.ground.bounds.extent());
        contours.sort_by(|a, b| b.0.total_cmp(&a.0));
        let label = |(_, contour): &(f64, &Contour)| {
            let middle = contour.points.len() / 2;
            // Surveyors write a contour's height on its uphill side.
            let [from, to] = [contour.points[middle - 1], contour.points[middle]];
            caption(from.towards(to, 0.5), (to - from).left(), 0.0, written(contour.height))
        };
        scene.labels(contours.iter().take(MAX_CONTOUR_LABELS).map(label), Role::Ink, 12.0);
        let surface = &self.ground.surface;
        if self.ground.simplifying.is_none()
            && surface.points().len() <= MAX_WRITTEN
            && (phase < Phase::End || self.example == Some(RAIN))
        {
            // A weight is written on the far side of its point from the probe, so a height goes on the near side.
            let side = |at: Point| {
                frame
                    .state
                    .get(PROBE)
                    .map_or(Point::new(1.0, 1.0), |probe| (probe - at).left() + (probe - at))
            };
            let label = |(&at, &height): (&Point, &f64)| caption(at, side(at), 9.0, written(height));
            scene.labels(surface.points().iter().zip(surface.heights()).map(label), Role::Ink, 13.0);
        }
    }
}
