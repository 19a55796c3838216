//! The mapping between the plane and the screen.

use serde::{Deserialize, Serialize};

use crate::geometry::{Bounds, Point};

/// The margin for labels, as a fraction of the picture's shorter side.
const MARGIN_FRACTION: f64 = 0.075;
/// The widest that this margin gets, in pixels.
const WIDEST_MARGIN: f64 = 44.0;
const WIDEST_SCREEN_MARGIN: f64 = 32.0;
/// The scale for a box that has no size to fit, such as that of a single point.
const DEFAULT_SCALE: f64 = 40.0;
/// Zooming out stops at this scale, where the largest coordinates allowed are about 100 pixels from 0.
const MIN_SCALE: f64 = 1e-58;
/// Zooming in stops at this scale, where the smallest coordinates allowed are far from 0.
const MAX_SCALE: f64 = 1e46;

/// Which part of the plane a picture shows. On the screen y points down, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// The point of the plane in the middle of the picture.
    pub centre: Point,
    /// How many pixels long one unit of the plane is.
    pub scale: f64,
    /// The picture's width and height.
    pub size: Point,
}

impl Camera {
    /// Shows all of a box, with a margin for labels.
    pub fn fitting(bounds: Bounds, size: Point) -> Self {
        Self::with_margin(bounds, size, (MARGIN_FRACTION * size.x.min(size.y)).min(WIDEST_MARGIN))
    }

    /// The same with a narrower margin, for a screen, where room is short and a label can be panned into view.
    #[allow(dead_code, reason = "only the page and its helpers have a screen")]
    pub(crate) fn on_screen(bounds: Bounds, size: Point) -> Self {
        Self::with_margin(bounds, size, (MARGIN_FRACTION * size.x.min(size.y)).min(WIDEST_SCREEN_MARGIN))
    }

    /// Shows all of a box, with at least `margin` pixels free on every side.
    pub fn with_margin(bounds: Bounds, size: Point, margin: f64) -> Self {
        let scale =
            ((size.x - 2.0 * margin) / bounds.size().x).min((size.y - 2.0 * margin) / bounds.size().y);
        let scale = if scale.is_finite() && scale > 0.0 { scale } else { DEFAULT_SCALE };
        Self { centre: bounds.centre(), scale, size }
    }

    /// Where a point of the plane is on the screen.
    #[inline]
    pub fn to_screen(&self, p: Point) -> Point {
        let offset = (p - self.centre) * self.scale;
        Point::new(self.size.x / 2.0 + offset.x, self.size.y / 2.0 - offset.y)
    }

    /// Which point of the plane is under a pixel.
    pub fn to_plane(&self, pixel: Point) -> Point {
        self.centre
            + Point::new(pixel.x - self.size.x / 2.0, self.size.y / 2.0 - pixel.y) * self.scale.recip()
    }

    /// The part of the plane that is in the picture.
    pub fn visible(&self) -> Bounds {
        Bounds::of_segment(self.to_plane(Point::default()), self.to_plane(self.size))
    }

    /// Zoomed by a factor, and moved so that what was under the pixel `from` is under `to`.
    pub fn moved(self, from: Point, to: Point, factor: f64) -> Self {
        let zoomed = Self { scale: (self.scale * factor).clamp(MIN_SCALE, MAX_SCALE), ..self };
        Self { centre: self.centre + (self.to_plane(from) - zoomed.to_plane(to)), ..zoomed }
    }
}
