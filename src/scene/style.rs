//! How shapes are painted, in roles that a theme turns into colours.

use serde::{Deserialize, Serialize};

use super::{Ink, Marker, Pen, Role, Theme};

/// How a shape is painted. Widths are in CSS pixels, unless it is [`scaling`](Self::scaling).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Style {
    /// The fill's role and opacity.
    fill: Option<(Role, f64)>,
    /// The line's role and opacity.
    stroke: Option<(Role, f64)>,
    width: f64,
    dashed: bool,
    /// Whether the width is in the input's units.
    pub(super) scales: bool,
}

impl Style {
    /// A line and no fill.
    pub const fn line(role: Role, width: f64) -> Self {
        Self { fill: None, stroke: Some((role, 1.0)), width, dashed: false, scales: false }
    }

    /// A fill of some opacity and no line.
    pub const fn fill(role: Role, opacity: f64) -> Self {
        Self { fill: Some((role, opacity)), stroke: None, width: 0.0, dashed: false, scales: false }
    }

    /// A solid mark with a rim of the ground's colour, which lifts it off the lines below.
    pub const fn solid(role: Role) -> Self {
        Self::line(Role::Ground, 1.5).filled(role, 1.0)
    }

    /// An opaque piece of a mosaic, of a colour `0xrrggbb`. A hairline of that colour closes the seams between pieces.
    pub(crate) const fn patch(colour: u32) -> Self {
        Self::line(Role::Paint(colour), 0.7).filled(Role::Paint(colour), 1.0)
    }

    /// The colour of a [`patch`](Self::patch), or of an opaque fill with no line.
    pub(super) fn patch_colour(self) -> Option<u32> {
        let Some((Role::Paint(colour), 1.0)) = self.fill else { return None };
        (self.stroke.is_none() || self == Self::patch(colour)).then_some(colour)
    }

    /// The same style with a fill.
    pub const fn filled(self, role: Role, opacity: f64) -> Self {
        Self { fill: Some((role, opacity)), ..self }
    }

    /// The same style with a dashed line.
    pub const fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    /// The same style with its line's width in the input's units, so that it grows with the zoom.
    pub const fn scaling(self) -> Self {
        Self { scales: true, ..self }
    }

    /// The same style with every opacity multiplied by a factor.
    pub fn faded(self, factor: f64) -> Self {
        let fade = |(role, opacity): (Role, f64)| (role, opacity * factor);
        Self { fill: self.fill.map(fade), stroke: self.stroke.map(fade), ..self }
    }

    /// Whether its line or its fill has one of some roles.
    pub fn uses(self, roles: &[Role]) -> bool {
        [self.fill, self.stroke].into_iter().flatten().any(|(role, _)| roles.contains(&role))
    }

    /// The actual colours in a theme.
    pub fn pen(self, theme: Theme) -> Pen {
        let ink = |(role, opacity): (Role, f64)| Ink { colour: role.colour(theme), opacity };
        Pen { fill: self.fill.map(ink), stroke: self.stroke.map(ink), width: self.width, dashed: self.dashed }
    }
}

/// The small picture that stands for a layer in the legend.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Swatch {
    /// A mark.
    Mark(Marker, Style),
    /// A short line.
    Line(Style),
    /// A small area.
    Area(Style),
    /// A small circle.
    Circle(Style),
}
