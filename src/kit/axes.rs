//! Axes, a grid and coordinates, for a picture that is worked by hand.

use super::drawing::{self, caption};
use super::{Key, Scene, State};
use crate::geometry::{Bounds, Point};
use crate::scene::{Role, Shape, Style};
use crate::words::{Argument, Language, words};

/// The grid has at most about this many cells along its longer side.
const MAX_CELLS: f64 = 14.0;
/// With more points than this, their coordinates would crowd the picture.
const MAX_LABELLED: usize = 12;
const NUMBER_SIZE: f64 = 12.5;

words! {
    LABEL = "Axes and coordinates", "Eksenler ve koordinatlar";
}

pub const AXES: Key<bool> = Key::toggle("axes", LABEL, false);

/// Squared paper under a part of the plane.
pub struct Grid {
    /// 1, 2 or 5 times a power of ten.
    spacing: f64,
    bounds: Bounds,
}

impl Grid {
    pub fn under(bounds: Bounds) -> Self {
        // Far from the origin, a finer grid would be lost in the rounding.
        let extent = if bounds.extent() > 0.0 { bounds.extent() } else { MAX_CELLS };
        // Whole units are easier to count than halves.
        let least = (extent.max(1e-9 * bounds.magnitude()) / MAX_CELLS).max((extent / 4.0).min(1.0));
        let power = libm::pow(10.0, libm::floor(libm::log10(least)));
        let spacing =
            power * [1.0, 2.0, 5.0].into_iter().find(|digit| digit * power >= least).unwrap_or(10.0);
        let Bounds { min, max } = bounds.grown(0.9 * spacing);
        let snapped = |p: Point| Point::new((p.x / spacing).round(), (p.y / spacing).round()) * spacing;
        Self { spacing, bounds: Bounds { min: snapped(min), max: snapped(max) } }
    }

    /// What a picture must show for the numbers to be seen.
    pub fn with_numbers(&self) -> Bounds {
        self.bounds.including(self.bounds.min - Point::new(0.4, 0.2) * self.spacing)
    }

    /// Puts the grid in a scene, and writes each point's coordinates after its name.
    pub fn add_to(&self, scene: &mut Scene, state: &State, language: Language) {
        let points = state.input().points;
        if points.len() <= MAX_LABELLED {
            drawing::extend_names(scene, state.tool.takes, points.len(), &|index| {
                Some(Argument::Point(*points.get(index)?).to_text(language))
            });
        }
        // A picture that names no points has its marks labelled instead.
        let mut marks: Vec<Point> = Vec::new();
        let mut has_labels = false;
        for layer in &scene.layers {
            match &layer.shape {
                Shape::Marks(_, _, points) => marks.extend(points.iter().take(MAX_LABELLED + 1)),
                shape => has_labels |= matches!(shape, Shape::Labels(..)),
            }
        }
        if !has_labels && marks.len() <= MAX_LABELLED {
            let label =
                |at: Point| caption(at, Point::new(0.0, 1.0), 8.0, Argument::Point(at).to_text(language));
            scene.labels(marks.into_iter().map(label), Role::Ink, NUMBER_SIZE);
        }
        self.draw(scene, language);
    }

    pub fn draw(&self, scene: &mut Scene, language: Language) {
        let Bounds { min, max } = self.bounds;
        let mut paper = Scene::default();
        let mut numbers = Vec::new();
        for (along, across) in
            [(Point::new(1.0, 0.0), Point::new(0.0, 1.0)), (Point::new(0.0, 1.0), Point::new(1.0, 0.0))]
        {
            let [first, last] = [min, max].map(|corner| (corner.dot(along) / self.spacing).round() as i64);
            for multiple in first..=last {
                let value = multiple as f64 * self.spacing;
                let ends = [min, max].map(|corner| along * value + across * corner.dot(across));
                let style = Style::line(Role::Waiting, 1.0);
                paper.lines(
                    [ends],
                    if multiple == 0 { Style::line(Role::Waiting, 1.6) } else { style.faded(0.3) },
                );
                numbers.push(caption(
                    ends[0],
                    across * -1.0,
                    5.0,
                    Argument::Number(value, 11).to_text(language),
                ));
            }
        }
        // Over the fills, which may be opaque, and under the dots.
        let place = scene
            .layers
            .iter()
            .position(|layer| matches!(layer.shape, Shape::Marks(..)))
            .unwrap_or(scene.layers.len());
        scene.layers.splice(place..place, paper.layers);
        scene.labels(numbers, Role::Waiting, NUMBER_SIZE);
    }
}
