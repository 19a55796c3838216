//! What each shape of a drawing is meant to be, judged by how it is painted and what it lies in.

use super::nesting::{MAX_CONTAINERS, Shape, nesting};
use crate::formats::reading::svg::{Appearance, Drawing, Fill};
use crate::formats::reading::{Dataset, Feature};
use crate::formats::{ReadOptions, ShapeRole, Wanted};
use crate::geometry::Bounds;

/// A colour is white if no channel is darker than this.
const WHITE: u8 = 0xfa;
/// A background covers at least this part of the page's width and height.
const COVERAGE: f64 = 0.999;

/// Why a shape has its role.
#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    /// It is filled, and adds its area.
    Painted,
    /// It is of the paper's colour and lies over other shapes.
    CutOut,
    /// It stands on a floor.
    Obstacle,
    /// It lies inside a shape of another colour, and so adds nothing.
    Swallowed,
    /// It is a closed line round filled shapes.
    Floor,
    /// It is a line in a drawing that has only lines.
    Outline,
    /// It is a closed line inside an outline.
    InnerLine,
    /// It is a line beside or inside filled shapes.
    StrayLine,
    Invisible,
    Background,
    Chosen(ShapeRole),
}

impl Reason {
    pub fn role(self) -> ShapeRole {
        match self {
            Self::Painted | Self::Swallowed | Self::Floor | Self::Outline => ShapeRole::Filled,
            Self::CutOut | Self::Obstacle | Self::InnerLine => ShapeRole::Hole,
            Self::StrayLine | Self::Invisible | Self::Background => ShapeRole::Ignored,
            Self::Chosen(role) => role,
        }
    }
}

pub struct Roles {
    /// One for each shape.
    pub reasons: Vec<Reason>,
    /// The shapes in the order in which they are laid on each other: as drawn, but each after what it lies in.
    pub order: Vec<usize>,
}

impl Roles {
    pub(in crate::formats::reading) fn of(
        dataset: &Dataset,
        drawing: &Drawing,
        wanted: Wanted,
        options: &ReadOptions,
    ) -> Self {
        let appearances = &drawing.appearances;
        let is_visible = |shape: usize| appearances[shape].fill.is_some() || appearances[shape].is_stroked;
        let mut shapes: Vec<Shape> = dataset.features().map(closed_rings).collect();
        let mut reasons = vec![Reason::Invisible; shapes.len()];
        let visible: Vec<usize> = (0..shapes.len()).filter(|&shape| is_visible(shape)).collect();
        let background = background(&visible, &shapes, drawing, wanted);
        for (index, shape) in shapes.iter_mut().enumerate() {
            if background == Some(index) {
                reasons[index] = Reason::Background;
            } else if is_visible(index) {
                reasons[index] =
                    if appearances[index].fill.is_some() { Reason::Painted } else { Reason::Outline };
                continue;
            }
            *shape = Shape::new(Vec::new());
        }
        let mut layers: Vec<(usize, usize)> = (0..shapes.len()).map(|shape| (shape, 0)).collect();
        if !matches!(wanted, Wanted::Points | Wanted::PointsAndBreakLines) {
            let nesting = nesting(&shapes);
            let paper = background.and_then(|shape| appearances[shape].fill);
            Judge { appearances, shapes: &shapes, paper, wanted }.judge(&nesting, &mut reasons);
            for (shape, container) in nesting {
                let below =
                    container.map_or((0, 0), |container| (layers[container].0, layers[container].1 + 1));
                layers[shape] = (shape.max(below.0), below.1);
            }
        }
        for &(shape, role) in &options.shapes {
            reasons.get_mut(shape).into_iter().for_each(|reason| *reason = Reason::Chosen(role));
        }
        let mut order: Vec<usize> = (0..shapes.len()).collect();
        order.sort_by_key(|&shape| layers[shape]);
        Self { reasons, order }
    }
}

fn closed_rings(feature: Feature<'_>) -> Shape<'_> {
    let rings = feature
        .parts()
        .filter_map(|part| if part.is_ring() { Some(part.points()) } else { part.closed_line() });
    Shape::new(rings.collect())
}

fn is_white(fill: Option<Fill>) -> bool {
    matches!(fill, Some(Fill::Colour(channels)) if channels.iter().all(|&channel| channel >= WHITE))
}

/// The lowest shape, if it is a filled rectangle over the whole page and there are others.
fn background(visible: &[usize], shapes: &[Shape], drawing: &Drawing, wanted: Wanted) -> Option<usize> {
    let (&lowest, others) = visible.split_first().filter(|(_, others)| !others.is_empty())?;
    let Appearance { fill, is_stroked } = drawing.appearances[lowest];
    let bounds = shapes[lowest].bounds;
    let covers_page = bounds.size().x >= COVERAGE * drawing.page.size().x
        && bounds.size().y >= COVERAGE * drawing.page.size().y
        && shapes[lowest].size >= COVERAGE * bounds.area();
    // A floor may fill the page too. Then it can be seen, and all that is on it is an obstacle.
    let is_obstacle = |&shape: &usize| {
        let fill = drawing.appearances[shape].fill;
        fill.is_some() && !is_white(fill) && shapes[shape].size < 0.5 * bounds.area()
    };
    let is_floor =
        wanted == Wanted::Floor && (is_stroked || !is_white(fill)) && others.iter().all(is_obstacle);
    (fill.is_some() && covers_page && !is_floor).then_some(lowest)
}

struct Judge<'a> {
    appearances: &'a [Appearance],
    shapes: &'a [Shape<'a>],
    /// The background's fill, if there is one.
    paper: Option<Fill>,
    wanted: Wanted,
}

impl Judge<'_> {
    fn is_paper(&self, shape: usize) -> bool {
        let fill = self.appearances[shape].fill;
        if self.paper.is_none() || is_white(self.paper) {
            is_white(fill)
        } else {
            fill == self.paper && fill != Some(Fill::Varied)
        }
    }

    /// Refines the reasons, which come as `Painted` for filled shapes and `Outline` for lines.
    fn judge(&self, nesting: &[(usize, Option<usize>)], reasons: &mut [Reason]) {
        self.find_cut_outs(reasons);
        let is_filled = |shape: usize| self.appearances[shape].fill.is_some();
        let mut holds_filled = vec![false; reasons.len()];
        for &(shape, container) in nesting.iter().rev() {
            if let Some(container) = container {
                holds_filled[container] |= is_filled(shape) || holds_filled[shape];
            }
        }
        if nesting.iter().any(|&(shape, _)| is_filled(shape)) {
            reasons
                .iter_mut()
                .filter(|reason| **reason == Reason::Outline)
                .for_each(|line| *line = Reason::StrayLine);
        }
        for &(shape, container) in nesting {
            let around = container.map(|container| (container, reasons[container]));
            reasons[shape] = match (reasons[shape], around) {
                (Reason::Outline | Reason::StrayLine, Some((_, Reason::Outline | Reason::Floor))) => {
                    Reason::InnerLine
                }
                (Reason::StrayLine, None) if holds_filled[shape] => Reason::Floor,
                (
                    Reason::Painted | Reason::CutOut,
                    Some((_, Reason::Floor | Reason::Obstacle | Reason::InnerLine)),
                ) => Reason::Obstacle,
                (Reason::Painted, Some((container, Reason::Painted | Reason::Swallowed))) => {
                    self.upon(shape, container)
                }
                (Reason::Painted, None) if self.overhangs_a_floor(shape, nesting) => Reason::Obstacle,
                (reason, _) => reason,
            };
        }
    }

    /// A wall that is drawn by hand often runs a little past the edge of its floor.
    fn overhangs_a_floor(&self, shape: usize, nesting: &[(usize, Option<usize>)]) -> bool {
        let is_its_floor = |&(floor, _): &(usize, Option<usize>)| {
            let fill = self.appearances[floor].fill;
            floor < shape
                && fill.is_some()
                && fill != self.appearances[shape].fill
                && self.shapes[floor].underlies(&self.shapes[shape])
        };
        self.wanted == Wanted::Floor && nesting.iter().take(MAX_CONTAINERS).any(is_its_floor)
    }

    /// A shape of the paper's colour rubs out what was painted before it.
    fn find_cut_outs(&self, reasons: &mut [Reason]) {
        let mut painted: Option<Bounds> = None;
        for (shape, reason) in
            reasons.iter_mut().enumerate().filter(|(_, reason)| **reason == Reason::Painted)
        {
            let Bounds { min, max } = self.shapes[shape].bounds;
            if !self.is_paper(shape) {
                painted = Some(painted.unwrap_or(Bounds { min, max }).including(min).including(max));
            } else if painted.is_some_and(|ink| {
                min.x < ink.max.x && ink.min.x < max.x && min.y < ink.max.y && ink.min.y < max.y
            }) {
                *reason = Reason::CutOut;
            }
        }
    }

    /// The reason for a filled shape that lies in another.
    fn upon(&self, shape: usize, container: usize) -> Reason {
        let own = self.appearances[shape];
        let stands_out =
            shape > container && (own.is_stroked || own.fill != self.appearances[container].fill);
        // Diagram editors fill a plain box with white.
        let is_on_a_plain_box = self.is_paper(container) && self.appearances[container].is_stroked;
        match stands_out {
            true if self.wanted == Wanted::Floor || is_on_a_plain_box => Reason::Obstacle,
            true => Reason::Swallowed,
            false => Reason::Painted,
        }
    }
}
