//! The box or polygon that points are scattered over.

use super::common::BOUNDS;
use super::{Error, Scene, Setting, State, polygons};
use crate::formats::Input;
use crate::geometry::poisson::Refusal;
use crate::geometry::polygon::{self, Filled};
use crate::geometry::{Bounds, MAX_POINTS, Point, Region, corners};
use crate::scene::{Layer, Role, Style};
use crate::words::{Message, Text, say, words};

pub const LAKESIDE: &str = "poly=40,160;190,20;470,0;730,70;800,290;700,520;430,600;170,560;0,380_280,240;270,350;380,410;520,370;550,260;420,190";

/// A Bridson sample has about this many points in a square whose side is the radius.
pub const DENSITY: f64 = 0.65;

words! {
    TOO_DENSE = "A radius this small would give more than the limit of {0} points in the box round this area. Choose a larger one.",
        "Bu kadar küçük bir yarıçap, alanı çevreleyen kutuda {0} nokta sınırını aşar. Daha büyük bir yarıçap seçin.";
    TOO_FINE = "The radius is too small for coordinates this large: it is lost in their rounding.",
        "Yarıçap bu kadar büyük koordinatlar için çok küçük: yuvarlama içinde kayboluyor.";
    TILE_TOO_SMALL = "A tile must be at least as wide and as high as the radius.", "Bir karonun eni de boyu da en az yarıçap kadar olmalı.";
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(match refusal {
            Refusal::TooManyPoints => say!(TOO_DENSE, MAX_POINTS),
            Refusal::RadiusTooFine => say!(TOO_FINE),
            Refusal::TileTooSmall => say!(TILE_TOO_SMALL),
        })
    }
}

const MAX_SHOWN_HANDLES: usize = 300;

/// The longer side of the default box.
pub const USUAL_SIZE: f64 = 800.0;

/// An outline takes the place of the box.
pub fn has_idle_bounds(state: &State, setting: &Setting) -> bool {
    setting.name == BOUNDS.name() && state.point_count() > 0
}

/// The cost of filling a state's ground with points of some radius.
pub fn cost(state: &State, radius: f64) -> f64 {
    let size = state
        .given_input()
        .and_then(|input| Bounds::around(input.points.iter().copied()))
        .unwrap_or_else(|| state.bounds())
        .size();
    polygons::cost(state) + DENSITY * (size.x / radius + 1.0) * (size.y / radius + 1.0)
}

pub struct Ground {
    /// Nothing, if the polygon has no area.
    pub region: Option<Region>,
    pub bounds: Bounds,
    pub warnings: Vec<Message>,
    polygon: Option<(Input, Filled)>,
}

impl Ground {
    pub fn of(state: &State) -> Result<Self, Error> {
        let Some(input) = state.given_input().filter(|input| !input.points.is_empty()) else {
            let bounds = state.bounds();
            return Ok(Self {
                region: Some(Region::of_box(bounds)),
                bounds,
                warnings: Vec::new(),
                polygon: None,
            });
        };
        let mut filled = polygon::fill(&input.points, &input.ring_starts)?;
        let region = Region::of_polygon(&filled);
        let bounds = region.as_ref().map_or_else(|| state.bounds(), Region::bounds);
        Ok(Self {
            region,
            bounds,
            warnings: polygons::judge(&mut filled, state)?,
            polygon: Some((input, filled)),
        })
    }

    /// Fills the area, moved by some distance.
    pub fn fill<'a>(&self, scene: &'a mut Scene, shift: Point, style: Style) -> &'a mut Layer<Text> {
        let triangles = self.region.iter().flat_map(Region::triangles);
        scene.rings(triangles.map(|triangle| triangle.map(|corner| corner + shift)), style)
    }

    /// Draws the edge, moved by some distance. Where it really is, a polygon shows its handles and faults.
    pub fn outline(&self, scene: &mut Scene, shift: Point) {
        let style = Style::line(Role::Waiting, 1.2);
        match &self.polygon {
            None => drop(scene.rings([self.bounds.corners().map(|corner| corner + shift)], style)),
            Some((input, filled)) if shift == Point::default() => {
                polygons::draw_outline(scene, filled, input.points.len());
                // On a long coast the handles would hide the line.
                scene.dots(
                    &input.points
                        [..if input.points.len() > MAX_SHOWN_HANDLES { 0 } else { input.points.len() }],
                    Role::Ink,
                    4.0,
                );
            }
            Some((_, filled)) => {
                let sides = polygons::edges(filled)
                    .into_iter()
                    .map(|edge| corners(&filled.points, edge).map(|end| end + shift));
                scene.lines(sides, style);
            }
        }
    }

    /// How far a second copy is moved to lie beside the first.
    pub fn beside(&self) -> Point {
        Point::new(self.bounds.size().x + 0.1 * self.bounds.extent(), 0.0)
    }
}
