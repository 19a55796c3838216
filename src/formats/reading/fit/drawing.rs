//! A drawing's shapes as one polygon, or as points.

use std::f64::consts::PI;

use rustc_hash::FxHashSet;

use super::polygons::{joined, of_wound_rings};
use super::roles::Reason;
use super::{Fitter, Roles};
use crate::formats::reading::svg::{Area, Drawing, Ring};
use crate::formats::reading::{Feature, Notice, PartKind, ReadFailure, Remedy, text};
use crate::formats::{Input, Problem, ReadWarning, ShapeRole, Wanted};
use crate::geometry::constrained::TooManyCrossings;
use crate::geometry::{Bounds, MAX_POINTS, Moments, Point};
use crate::words::{Message, say};

/// A mark is at most this part of the page across.
const MARK_SIZE: f64 = 0.1;
/// A ring is round if its area is within this part of that of the circle in its box.
const ROUNDNESS: f64 = 0.03;

impl Fitter<'_> {
    pub(super) fn drawing(&mut self, drawing: &Drawing) -> Result<Input, ReadFailure> {
        let count = drawing.appearances.len();
        if let Some(&(shape, _)) = self.options.shapes.iter().find(|choice| choice.0 >= count) {
            return Err(say!(text::NO_SUCH_SHAPE, shape + 1, count).into());
        }
        let roles = Roles::of(self.dataset, drawing, self.wanted, self.options);
        self.tell_reasons(&roles.reasons);
        let features: Vec<Feature> = self.dataset.features().collect();
        let role = |shape: usize| roles.reasons[shape].role();
        let used = roles.order.iter().copied().filter(|&shape| role(shape) != ShapeRole::Ignored);
        let used: Vec<(Feature, Reason)> =
            used.map(|shape| (features[shape], roles.reasons[shape])).collect();
        let wants_points = matches!(self.wanted, Wanted::Points | Wanted::PointsAndBreakLines);
        if wants_points && let Some(centres) = self.centres_of_marks(&used, drawing) {
            return Ok(Input::of_points(centres));
        }
        let area = painted(&self.layers(&used)?)?.0;
        let rounded = |ring: &[Point]| ring.iter().map(|&corner| drawing.rounded(corner)).collect();
        let input = of_wound_rings(area.rings().map(rounded).collect());
        match input.points.len() {
            0 => return Err(Problem::NoShapes.into()),
            count if count > MAX_POINTS => return Err(Problem::TooManyPoints.into()),
            count if wants_points => self.note(say!(text::CORNERS_AS_POINTS, count)),
            _ => {}
        }
        Ok(input)
    }

    fn tell_reasons(&mut self, reasons: &[Reason]) {
        type Sentence = fn(usize, usize) -> Message;
        let sentences: [(Reason, Sentence); 7] = [
            (Reason::Floor, |count, first| say!(text::FLOORS, count, first)),
            (Reason::Obstacle, |count, first| say!(text::OBSTACLES, count, first)),
            (Reason::CutOut, |count, first| say!(text::CUT_OUTS, count, first)),
            (Reason::InnerLine, |count, first| say!(text::INNER_LINES, count, first)),
            (Reason::Swallowed, |count, first| say!(text::SWALLOWED, count, first)),
            (Reason::StrayLine, |count, first| say!(text::STRAY_LINES, count, first)),
            (Reason::Invisible, |count, first| say!(text::INVISIBLE, count, first)),
        ];
        if reasons.contains(&Reason::Background) {
            self.note(Notice::with_remedy(ReadWarning::Background, Remedy::Shapes));
        }
        for (reason, sentence) in sentences {
            if let Some(first) = reasons.iter().position(|other| *other == reason) {
                let count = reasons.iter().filter(|other| **other == reason).count();
                self.note(Notice::with_remedy(sentence(count, first + 1), Remedy::Shapes));
            }
        }
    }

    /// The area of each shape with its role. Loose lines count together, for they may be the walls of one room.
    fn layers(&mut self, shapes: &[(Feature, Reason)]) -> Result<Vec<(ShapeRole, Area)>, TooManyCrossings> {
        let mut layers = Vec::new();
        let mut loose = Vec::new();
        for &(feature, reason) in shapes {
            let mut rings = Vec::new();
            for part in feature.parts() {
                let is_loose = part.kind() == PartKind::Line && part.closed_line().is_none();
                let is_chosen = matches!(reason, Reason::Chosen(_)) && part.points().len() > 2;
                if is_loose && !is_chosen { &mut loose } else { &mut rings }.push(part.points());
            }
            if !rings.is_empty() {
                layers.push((reason.role(), Area::inside(rings.into_iter(), true)?));
            }
        }
        let (closed, open): (Vec<Ring>, Vec<Ring>) =
            joined(&loose).into_iter().partition(|line| line.first() == line.last());
        let closes_all = layers.is_empty() && closed.is_empty();
        match open.len() {
            0 => {}
            count if closes_all => self.note(say!(text::OPEN_LINES_CLOSED, count)),
            count => self.note(say!(text::OPEN_LINES_LEFT_OUT, count)),
        }
        let rings = if closes_all { open } else { closed };
        if !rings.is_empty() {
            // Closed lines alone are filled by the even-odd rule, and these are closed lines like any other.
            let lines = painted(&layers)?.0;
            let all = lines.rings().chain(rings.iter().map(Vec::as_slice));
            return Ok(vec![(ShapeRole::Filled, Area::inside(all, true)?)]);
        }
        Ok(layers)
    }

    /// The centres of a drawing's dots, or of its small shapes if it has only such.
    fn centres_of_marks(&mut self, shapes: &[(Feature, Reason)], drawing: &Drawing) -> Option<Vec<Point>> {
        let parts = || {
            shapes
                .iter()
                .flat_map(|(feature, _)| feature.parts())
                .filter(|part| part.kind() != PartKind::Hole)
        };
        let rings =
            parts().filter_map(|part| if part.is_ring() { Some(part.points()) } else { part.closed_line() });
        let mut marks: Vec<Mark> = rings.filter_map(Mark::of).collect();
        let largest = MARK_SIZE * drawing.page.extent();
        let smallest_dot = marks.iter().filter(|mark| mark.is_round).map(|mark| mark.size).reduce(f64::min);
        match smallest_dot {
            // Beside dots, large circles are something else. So is one large disc by itself.
            Some(smallest) => marks.retain(|mark| mark.is_round && mark.size <= largest.max(3.0 * smallest)),
            None if marks.len() < 3 || marks.iter().any(|mark| mark.size > largest) => return None,
            None => {}
        }
        if matches!(&marks[..], [only] if only.size > largest) {
            return None;
        }
        let others = parts().count() - marks.len();
        // A dot may be drawn twice, as a fill and as a rim.
        let mut seen = FxHashSet::default();
        let centres = marks
            .iter()
            .map(|mark| drawing.rounded(mark.centre))
            .filter(|&centre| seen.insert(centre.bits()));
        let centres: Vec<Point> = centres.collect();
        self.note(say!(text::CENTRES_AS_POINTS, centres.len()));
        if others > 0 {
            self.note(say!(text::NO_DOTS, others));
        }
        Some(centres)
    }
}

/// A ring that may stand for a point.
struct Mark {
    centre: Point,
    size: f64,
    is_round: bool,
}

impl Mark {
    fn of(ring: &[Point]) -> Option<Self> {
        let bounds = Bounds::around(ring.iter().copied())?;
        let Moments { area, centroid, .. } = Moments::of([ring], bounds.centre());
        let circle = PI / 4.0 * bounds.extent() * bounds.extent();
        let is_round = ring.len() >= 8 && (area / circle - 1.0).abs() < ROUNDNESS;
        // The corners are rounded, so a circle's box shows its centre more exactly than its area does.
        let is_centred = is_round && centroid?.distance(bounds.centre()) < 1e-4 * bounds.extent();
        Some(Self {
            centre: if is_centred { bounds.centre() } else { centroid? },
            size: bounds.extent(),
            is_round,
        })
    }
}

/// What is left after some layers are laid on each other, and all that they cut away. Halving the list keeps the
/// time near linear, however often fills and holes take turns.
fn painted(layers: &[(ShapeRole, Area)]) -> Result<(Area, Area), TooManyCrossings> {
    let role = layers.first().map_or(ShapeRole::Filled, |layer| layer.0);
    if layers.iter().all(|layer| layer.0 == role) {
        let union = Area::union(layers.iter().map(|layer| &layer.1))?;
        return Ok(if role == ShapeRole::Filled {
            (union, Area::default())
        } else {
            (Area::default(), union)
        });
    }
    let (lower, upper) = layers.split_at(layers.len() / 2);
    let (lower_fill, lower_cut) = painted(lower)?;
    let (upper_fill, upper_cut) = painted(upper)?;
    let fill = Area::union([&lower_fill.without(&upper_cut)?, &upper_fill].into_iter())?;
    Ok((fill, Area::union([&lower_cut, &upper_cut].into_iter())?))
}
