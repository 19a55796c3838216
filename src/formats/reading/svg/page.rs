//! From the paths that `usvg` gives, in the page's pixels, to chains of points in the drawing's own units.

use svgtypes::{Align, AspectRatio, ViewBox};
use usvg::roxmltree::Node;
use usvg::tiny_skia_path::{self, PathSegment};
use usvg::{Size, Transform};

use crate::formats::Problem;
use crate::geometry::{Bounds, MAX_POINTS, Point};

/// A curve's chords keep within this part of its path's size.
const FLATNESS: f64 = 1e-3;
const MAX_CHORDS: f64 = 64.0;

pub(super) struct Page {
    /// The `viewBox`.
    pub bounds: Bounds,
    /// Pixels to a unit, along each axis.
    scale: Point,
    /// The pixel of the view box's top left corner.
    corner: Point,
}

impl Page {
    /// `usvg` has fitted the view box to the page as `preserveAspectRatio` says, and that is undone here.
    pub fn of(root: Node, size: Size) -> Self {
        let size = Point::new(size.width().into(), size.height().into());
        let view = root.attribute("viewBox").and_then(|view| view.parse::<ViewBox>().ok());
        let view = view.map(|view| Bounds::new(view.x, view.y, view.x + view.w, view.y + view.h));
        let bounds = view
            .filter(|view| (view.magnitude() as f32).is_finite())
            .unwrap_or(Bounds { min: Point::default(), max: size });
        let aspect: AspectRatio =
            root.attribute("preserveAspectRatio").and_then(|text| text.parse().ok()).unwrap_or_default();
        let stretched = Point::new(size.x / bounds.size().x, size.y / bounds.size().y);
        let even = if aspect.slice { stretched.x.max(stretched.y) } else { stretched.x.min(stretched.y) };
        // The part of the spare room that goes to the left, and to the top.
        let [left, top] = match aspect.align {
            Align::None => return Self { bounds, scale: stretched, corner: Point::default() },
            Align::XMinYMin => [0.0, 0.0],
            Align::XMidYMin => [0.5, 0.0],
            Align::XMaxYMin => [1.0, 0.0],
            Align::XMinYMid => [0.0, 0.5],
            Align::XMidYMid => [0.5, 0.5],
            Align::XMaxYMid => [1.0, 0.5],
            Align::XMinYMax => [0.0, 1.0],
            Align::XMidYMax => [0.5, 1.0],
            Align::XMaxYMax => [1.0, 1.0],
        };
        let spare = size - bounds.size() * even;
        Self { bounds, scale: Point::new(even, even), corner: Point::new(left * spare.x, top * spare.y) }
    }

    /// The point at a pixel, with y turned up.
    fn point_at(&self, pixel: tiny_skia_path::Point) -> Point {
        let offset = Point::new(pixel.x.into(), pixel.y.into()) - self.corner;
        Point::new(self.bounds.min.x + offset.x / self.scale.x, self.bounds.max.y - offset.y / self.scale.y)
    }

    /// A path's subpaths as chains of points. A closed one ends on its first point.
    pub fn flatten(&self, path: &usvg::Path, transform: Transform) -> Result<Vec<Vec<Point>>, Problem> {
        let Some(data) = path.data().clone().transform(transform) else { return Ok(Vec::new()) };
        let size = Bounds::around(data.points().iter().map(|&pixel| self.point_at(pixel)))
            .map_or(0.0, Bounds::extent);
        let mut chains = Vec::new();
        let mut chain = Vec::new();
        let mut count = 0;
        for segment in data.segments() {
            let controls = match segment {
                PathSegment::MoveTo(to) => {
                    count += chain.len();
                    chains.push(std::mem::replace(&mut chain, vec![self.point_at(to)]));
                    continue;
                }
                PathSegment::Close => {
                    chain.extend(chain.first().copied().filter(|first| Some(first) != chain.last()));
                    continue;
                }
                PathSegment::LineTo(to) => vec![to],
                PathSegment::QuadTo(control, to) => vec![control, to],
                PathSegment::CubicTo(first, second, to) => vec![first, second, to],
            };
            let controls = controls.into_iter().map(|pixel| self.point_at(pixel));
            let curve: Vec<Point> = chain.last().copied().into_iter().chain(controls).collect();
            chain.extend(chords(&curve, FLATNESS * size));
            if count + chain.len() > MAX_POINTS {
                return Err(Problem::TooManyPoints);
            }
        }
        chains.push(chain);
        chains.retain(|chain| chain.len() > 1);
        Ok(chains)
    }
}

/// The far ends of chords that keep within a tolerance of a Bézier curve. Wang's bound gives their number.
fn chords(curve: &[Point], tolerance: f64) -> impl Iterator<Item = Point> {
    let bend = curve.windows(3).map(|run| (run[0] + run[2] - run[1] * 2.0).length()).fold(0.0, f64::max);
    let count = ((0.75 * bend / tolerance).sqrt().ceil().min(MAX_CHORDS) as u32).max(1);
    let count = if bend > 0.0 { count } else { 1 };
    (1..count)
        .map(move |chord| de_casteljau(curve, f64::from(chord) / f64::from(count)))
        .chain(curve.last().copied())
}

fn de_casteljau(curve: &[Point], t: f64) -> Point {
    let mut points = curve.to_vec();
    for length in (1..points.len()).rev() {
        for k in 0..length {
            points[k] = points[k].towards(points[k + 1], t);
        }
    }
    points[0]
}
