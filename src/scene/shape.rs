//! The display list: what a picture holds, before any camera or theme is chosen.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Role, Style, Swatch};
use crate::geometry::{Circle, Point};

/// The form of a mark, which is a second cue beside its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Marker {
    /// A disc.
    Dot,
    /// An ×.
    Cross,
    /// A square on its corner.
    Diamond,
    /// A fir tree.
    Tree,
    /// A house.
    House,
}

/// Text beside a point.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// The point.
    pub at: Point,
    /// The direction in which the text should lie, if there is room.
    pub towards: Point,
    /// How far from the point, in pixels.
    pub gap: f64,
    /// The text.
    pub text: String,
}

/// A batch of things of one kind, in the input's coordinates.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Marks with a radius in pixels, which shrinks when they are crowded.
    Marks(Marker, f64, Arc<[Point]>),
    /// Marks with a radius in the input's units.
    Stamps(Marker, f64, Arc<[Point]>),
    /// Straight lines.
    Segments(Vec<[Point; 2]>),
    /// Straight lines between indexed points.
    Edges(Arc<[Point]>, Arc<[[u32; 2]]>),
    /// An open chain of lines.
    Path(Vec<Point>),
    /// Closed rings. A hole winds against its outline.
    Rings(Vec<Vec<Point>>),
    /// Circles.
    Circles(Vec<Circle>),
    /// Text, with a size in pixels. It is painted last, and left out where there is no room.
    Labels(f64, Vec<Label>),
}

/// A shape, its style, and the key under which the legend names it.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer<Name> {
    /// What is drawn.
    pub shape: Shape,
    /// How it is drawn.
    pub style: Style,
    /// Its name in the legend.
    pub name: Option<Name>,
}

impl<Name> Layer<Name> {
    /// Gives the layer a line in the legend.
    pub fn named(&mut self, name: Name) {
        self.name = Some(name);
    }

    /// The layer's picture in the legend. Labels and empty layers have none.
    fn swatch(&self) -> Option<Swatch> {
        let (swatch, count) = match &self.shape {
            Shape::Marks(marker, _, points) | Shape::Stamps(marker, _, points) => {
                (Swatch::Mark(*marker, self.style), points.len())
            }
            Shape::Segments(segments) => (Swatch::Line(self.style), segments.len()),
            Shape::Edges(_, edges) => (Swatch::Line(self.style), edges.len()),
            Shape::Path(points) => (Swatch::Line(self.style), points.len()),
            Shape::Rings(rings) => (Swatch::Area(self.style), rings.len()),
            Shape::Circles(circles) => (Swatch::Circle(self.style), circles.len()),
            Shape::Labels(..) => return None,
        };
        (count > 0).then_some(swatch)
    }
}

/// A picture: layers from the back to the front.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene<Name> {
    /// The layers.
    pub layers: Vec<Layer<Name>>,
}

impl<Name> Default for Scene<Name> {
    fn default() -> Self {
        Self { layers: Vec::new() }
    }
}

impl<Name: Copy + PartialEq> Scene<Name> {
    /// Adds a layer in front.
    pub fn add(&mut self, shape: Shape, style: Style) -> &mut Layer<Name> {
        self.layers.push(Layer { shape, style, name: None });
        let last = self.layers.len() - 1;
        &mut self.layers[last]
    }

    /// Adds solid dots.
    pub fn dots(&mut self, points: impl Into<Arc<[Point]>>, role: Role, radius: f64) -> &mut Layer<Name> {
        self.add(Shape::Marks(Marker::Dot, radius, points.into()), Style::solid(role))
    }

    /// Adds crosses.
    pub fn crosses(&mut self, points: impl Into<Arc<[Point]>>, role: Role, radius: f64) -> &mut Layer<Name> {
        self.add(Shape::Marks(Marker::Cross, radius, points.into()), Style::line(role, 2.0))
    }

    /// Adds one dot with a ring round it, for the point that a step is about.
    pub fn spotlight(&mut self, point: Point, role: Role) -> &mut Layer<Name> {
        self.add(Shape::Marks(Marker::Dot, 12.0, [point].into()), Style::line(role, 1.5).filled(role, 0.15));
        self.dots([point], role, 6.5)
    }

    /// Adds straight lines.
    pub fn lines(
        &mut self,
        segments: impl IntoIterator<Item = [Point; 2]>,
        style: Style,
    ) -> &mut Layer<Name> {
        self.add(Shape::Segments(segments.into_iter().collect()), style)
    }

    /// Adds closed rings.
    pub fn rings<Ring: Into<Vec<Point>>>(
        &mut self,
        rings: impl IntoIterator<Item = Ring>,
        style: Style,
    ) -> &mut Layer<Name> {
        self.add(Shape::Rings(rings.into_iter().map(Into::into).collect()), style)
    }

    /// Adds opaque rings, each with its colour `0xrrggbb`. Neighbours in the list that have one colour share a layer.
    pub(crate) fn patches_in_order(&mut self, mut patches: Vec<(u32, Vec<Point>)>) {
        for batch in patches.chunk_by_mut(|a, b| a.0 == b.0) {
            let style = Style::patch(batch[0].0);
            self.rings(batch.iter_mut().map(|patch| std::mem::take(&mut patch.1)), style);
        }
    }

    /// The same for rings that do not overlap, which take one layer for each colour.
    pub(crate) fn patches(&mut self, mut patches: Vec<(u32, Vec<Point>)>) {
        patches.sort_by_key(|patch| patch.0);
        self.patches_in_order(patches);
    }

    /// Adds circles.
    pub fn circles(&mut self, circles: impl IntoIterator<Item = Circle>, style: Style) -> &mut Layer<Name> {
        self.add(Shape::Circles(circles.into_iter().collect()), style)
    }

    /// Adds text. Labels that were added earlier get the first choice of room.
    pub fn labels(&mut self, labels: impl IntoIterator<Item = Label>, role: Role, size: f64) {
        self.add(Shape::Labels(size, labels.into_iter().collect()), Style::fill(role, 1.0));
    }

    /// The legend's lines, from the front to the back. Empty layers are left out, and a name appears once.
    pub fn legend(&self) -> Vec<(Swatch, Name)> {
        let mut legend: Vec<(Swatch, Name)> = Vec::new();
        for (swatch, name) in self.layers.iter().rev().filter_map(|layer| layer.swatch().zip(layer.name)) {
            if legend.iter().all(|&(_, listed)| listed != name) {
                legend.push((swatch, name));
            }
        }
        legend
    }
}
