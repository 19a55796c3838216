//! The height at a place that the user has tapped, and the weights that give it.

use super::picture::DARK_INK;
use super::steps::{Phase, Steps};
use super::{INTERPOLATION, PROBE, text};
use crate::generate::terrain::{Interpolation, Surface};
use crate::geometry::Point;
use crate::kit::common::{self, entry, figure};
use crate::kit::drawing::caption;
use crate::kit::{Frame, Note, Scene};
use crate::scene::{Marker, Role, Shape, Style};
use crate::words::{Argument, Message, say};

/// The most neighbours that the table lists.
const MAX_LISTED: usize = 12;
const TINTS: [u32; 6] = [0x8fc1ea, 0xf3a9a4, 0xc0aeea, 0xffffff, 0xf6c56f, 0x7fd6cf];

pub struct Reading<'a> {
    surface: &'a Surface,
    at: Point,
    /// Each neighbour, its weight, and the area that stands for that. There are none outside the hull.
    shares: Vec<(u32, f64, Vec<Point>)>,
    is_natural: bool,
}

impl<'a> Reading<'a> {
    pub fn of(steps: &'a Steps, frame: Frame) -> Option<Self> {
        let at = frame
            .state
            .get(PROBE)
            .filter(|_| steps.phases[frame.step] == Phase::End && !frame.state.is_solid())?;
        let surface = &steps.ground.surface;
        let interpolation = frame.state.get(INTERPOLATION);
        let weights = surface.weights(at, interpolation).unwrap_or_default();
        let stolen = surface
            .stolen_areas(at)
            .filter(|stolen| interpolation == Interpolation::Natural && stolen.len() == weights.len());
        let opposite = |k: usize| [1, 2].map(|ahead| surface.points()[weights[(k + ahead) % 3].0 as usize]);
        let area = |k: usize| {
            stolen.as_ref().map_or_else(|| [&[at], &opposite(k)[..]].concat(), |stolen| stolen[k].1.clone())
        };
        let shares =
            weights.iter().enumerate().map(|(k, &(point, weight))| (point, weight, area(k))).collect();
        Some(Self { surface, at, shares, is_natural: stolen.is_some() })
    }

    fn height(&self) -> Argument {
        Argument::Number(
            self.shares
                .iter()
                .map(|(point, weight, _)| weight * self.surface.heights()[*point as usize])
                .sum(),
            4,
        )
    }

    pub fn sentence(&self) -> Message {
        match self.shares.len() {
            0 => say!(text::OFF_THE_MESH, self.at),
            count if self.is_natural => say!(text::NATURAL_HEIGHT, self.at, self.height(), count),
            _ => say!(text::LINEAR_HEIGHT, self.at, self.height()),
        }
    }

    pub fn notes(&self) -> Vec<Note> {
        if self.shares.is_empty() {
            return Vec::new();
        }
        let row = |&(point, weight, _): &(u32, f64, _)| {
            let point = point as usize;
            vec![
                entry(self.surface.points()[point]),
                entry(Argument::Number(self.surface.heights()[point], 4)),
                percent(weight),
            ]
        };
        let head = [common::POINT, text::HEIGHT, text::WEIGHT].map(Message::from).into();
        vec![
            figure(text::HEIGHT, self.height()),
            Note::Table { head, rows: self.shares.iter().take(MAX_LISTED).map(row).collect(), active: None },
        ]
    }

    /// Each neighbour is ringed in the tint of its area.
    pub fn draw(&self, scene: &mut Scene, frame: Frame) {
        let place = |point: u32| self.surface.points()[point as usize];
        // The ground is light in either theme.
        let tint = |share: usize| Role::Paint(TINTS[share % TINTS.len()]);
        for (share, (.., area)) in self.shares.iter().enumerate() {
            scene.rings([area.clone()], Style::line(DARK_INK, 1.0).filled(tint(share), 0.8));
        }
        for (share, &(point, weight, _)) in self.shares.iter().enumerate() {
            scene.lines([[self.at, place(point)]], Style::line(DARK_INK, 0.6 + 4.0 * weight).faded(0.6));
            let ring = Shape::Marks(Marker::Dot, 7.0, [place(point)].into());
            scene.add(ring, Style::line(DARK_INK, 1.5).filled(tint(share), 1.0));
        }
        let label = |&(point, weight, _): &(u32, f64, _)| {
            caption(place(point), place(point) - self.at, 10.0, frame.write(percent(weight)))
        };
        scene.labels(self.shares.iter().map(label), Role::Ink, 15.0);
        scene.spotlight(self.at, Role::Current).named(text::PROBE);
    }
}

fn percent(weight: f64) -> Message {
    say!(text::PERCENT, (1_000.0 * weight).round() / 10.0)
}
