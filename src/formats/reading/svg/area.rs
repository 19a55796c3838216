//! Areas of a drawing, and their union, difference and intersection, by `i_overlay`. It rounds to about a
//! billionth of an area's size, far below the six digits that a drawing is read to.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::clip::FloatClip;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::float::single::SingleFloatOverlay;
use i_overlay::string::clip::ClipRule;

use crate::geometry::constrained::TooManyCrossings;
use crate::geometry::crossings::cross_too_often;
use crate::geometry::{Point, ring_sides};

pub(in crate::formats::reading) type Ring = Vec<Point>;

/// Polygons that do not overlap, each an outline and its holes.
#[derive(Clone, Default)]
pub(in crate::formats::reading) struct Area {
    pub polygons: Vec<Vec<Ring>>,
}

impl Area {
    /// What some rings enclose, by the even-odd rule or else by the non-zero rule.
    pub fn inside<'a>(
        rings: impl Iterator<Item = &'a [Point]> + Clone,
        even_odd: bool,
    ) -> Result<Self, TooManyCrossings> {
        refuse_scribble(rings.clone())?;
        Ok(Self::of(pairs(rings).simplify_shape(if even_odd {
            FillRule::EvenOdd
        } else {
            FillRule::NonZero
        })))
    }

    pub fn union<'a>(areas: impl Iterator<Item = &'a Self> + Clone) -> Result<Self, TooManyCrossings> {
        Self::inside(areas.flat_map(Self::rings), false)
    }

    pub fn without(&self, other: &Self) -> Result<Self, TooManyCrossings> {
        self.overlay(other, OverlayRule::Difference)
    }

    pub fn within(&self, other: &Self) -> Result<Self, TooManyCrossings> {
        self.overlay(other, OverlayRule::Intersect)
    }

    /// The pieces of some open lines that lie in the area.
    pub fn cut(&self, lines: &[Vec<Point>]) -> Result<Vec<Vec<Point>>, TooManyCrossings> {
        let lines = || lines.iter().map(Vec::as_slice);
        refuse_scribble(self.rings().chain(lines()))?;
        let rule = ClipRule { invert: false, boundary_included: true };
        let pieces = pairs(lines()).clip_by(&pairs(self.rings()), FillRule::NonZero, rule);
        Ok(pieces
            .into_iter()
            .map(|piece| piece.into_iter().map(|[x, y]| Point::new(x, -y)).collect())
            .collect())
    }

    pub fn rings(&self) -> impl Iterator<Item = &[Point]> + Clone {
        self.polygons.iter().flatten().map(Vec::as_slice)
    }

    fn overlay(&self, other: &Self, rule: OverlayRule) -> Result<Self, TooManyCrossings> {
        refuse_scribble(self.rings().chain(other.rings()))?;
        Ok(Self::of(pairs(self.rings()).overlay(&pairs(other.rings()), rule, FillRule::NonZero)))
    }

    fn of(polygons: Vec<Vec<Vec<[f64; 2]>>>) -> Self {
        let ring = |ring: Vec<[f64; 2]>| ring.into_iter().rev().map(|[x, y]| Point::new(x, -y)).collect();
        Self { polygons: polygons.into_iter().map(|rings| rings.into_iter().map(ring).collect()).collect() }
    }
}

/// The overlay works with y down, as the file does. That decides which corner of a ring comes first.
fn pairs<'a>(rings: impl Iterator<Item = &'a [Point]>) -> Vec<Vec<[f64; 2]>> {
    rings.map(|ring| ring.iter().map(|point| [point.x, -point.y]).collect()).collect()
}

fn refuse_scribble<'a>(rings: impl Iterator<Item = &'a [Point]>) -> Result<(), TooManyCrossings> {
    let sides: Vec<[Point; 2]> = rings.flat_map(ring_sides).collect();
    if cross_too_often(sides.len(), &|side| sides[side]) { Err(TooManyCrossings) } else { Ok(()) }
}
