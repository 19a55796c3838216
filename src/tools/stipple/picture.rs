//! The photo, and what is made of it.

use super::relaxing::Relaxing;
use super::{Rendering, SHOW_CELLS, SHOW_TOUR, text};
use crate::generate::stipple::Dots;
use crate::geometry::voronoi::{self, Metric};
use crate::geometry::{Bounds, Circle, Point, corners, delaunay, ring_sides};
use crate::kit::{Frame, Scene, cells};
use crate::scene::{Role, Shape, Style};

const PAPER: u32 = 0xffffff;
const INK: u32 = 0x000000;
/// The photo is shown in about this many blocks along its longer side.
const BLOCKS: usize = 240;
/// More sites than this jump from step to step, and do not glide.
const MAX_GLIDING: usize = 30_000;

impl Relaxing {
    pub fn picture(&self, frame: Frame) -> Scene {
        let mut scene = Scene::default();
        match self.dots_at(frame) {
            None => scene.patches(self.coloured(self.blocks())),
            Some(dots) => {
                scene = self.artwork(&dots);
                if frame.state.get(SHOW_CELLS) {
                    let diagram = voronoi::diagram(&dots.points, self.photo.bounds(), Metric::Euclidean);
                    scene
                        .lines(
                            diagram.borders().map(|border| border.ends),
                            Style::line(Role::Paint(0x2464cf), 0.8),
                        )
                        .named(cells::BORDER);
                }
            }
        }
        if frame.state.get(SHOW_TOUR) && frame.step == self.rounds.len() && self.rendering == Rendering::Dots
        {
            let way = self.tour().iter().map(|&dot| self.dots().points[dot as usize]).collect();
            scene.add(Shape::Path(way), Style::line(Role::Paint(0xe07b00), 1.0)).named(text::TOUR);
        }
        scene.rings([self.photo.bounds().corners()], cells::FRAME);
        scene
    }

    /// Some dots in the run's style, on paper.
    pub fn artwork(&self, dots: &Dots) -> Scene {
        let mut scene = Scene::default();
        scene.rings([self.photo.bounds().corners()], Style::patch(PAPER));
        if self.rendering == Rendering::Dots {
            let circles =
                dots.points.iter().zip(&dots.radii).map(|(&centre, &radius)| Circle { centre, radius });
            scene.circles(circles, Style::fill(Role::Paint(INK), 1.0));
        } else {
            scene.patches(self.tiles(&dots.points));
        }
        scene
    }

    /// The cells or the triangles of some sites, each with its colour.
    pub fn tiles(&self, sites: &[Point]) -> Vec<(u32, Vec<Point>)> {
        let bounds = self.photo.bounds();
        if self.rendering == Rendering::Mosaic {
            let diagram = voronoi::diagram(sites, bounds, Metric::Euclidean);
            return self.coloured((0..sites.len()).flat_map(|site| diagram.cell(site)).map(<[_]>::to_vec));
        }
        // More points along the frame let the triangles fill it.
        let along_a_side = (sites.len().isqrt() / 2).max(1);
        let frame = bounds.corners();
        let edge = ring_sides(&frame)
            .flat_map(|[a, b]| (0..along_a_side).map(move |k| a.towards(b, k as f64 / along_a_side as f64)));
        let points = Vec::from_iter(sites.iter().copied().chain(edge));
        self.coloured(
            delaunay::triangulate(&points)
                .triangles()
                .into_iter()
                .map(|triangle| corners(&points, triangle).into()),
        )
    }

    fn coloured(&self, rings: impl Iterator<Item = Vec<Point>>) -> Vec<(u32, Vec<Point>)> {
        let with_colour = |ring: Vec<Point>| {
            let [red, green, blue] = self.photo.median_colour(&ring);
            (u32::from_be_bytes([0, red, green, blue]), ring)
        };
        rings.map(with_colour).collect()
    }

    fn blocks(&self) -> impl Iterator<Item = Vec<Point>> {
        let [width, height] = self.photo.size();
        let side = width.max(height).div_ceil(BLOCKS);
        let block = move |x: usize, y: usize| {
            Bounds::new(x as f64, y as f64, (x + side).min(width) as f64, (y + side).min(height) as f64)
        };
        (0..height)
            .step_by(side)
            .flat_map(move |y| (0..width).step_by(side).map(move |x| block(x, y).corners().into()))
    }

    /// The dots on their way from the step before. The first step has none.
    fn dots_at(&self, frame: Frame) -> Option<Dots> {
        let (_, to) = &self.rounds[frame.step.checked_sub(1)?];
        let (_, from) = &self.rounds[frame.step.saturating_sub(2)];
        if frame.moment == 1.0 || to.points.len() > MAX_GLIDING {
            return Some(to.clone());
        }
        Some(Dots {
            points: from
                .points
                .iter()
                .zip(&to.points)
                .map(|(from, &to)| from.towards(to, frame.moment))
                .collect(),
            radii: from
                .radii
                .iter()
                .zip(&to.radii)
                .map(|(from, to)| from + (to - from) * frame.moment)
                .collect(),
        })
    }
}
