//! The dots as JSON and as a table, and the finished picture as an SVG and a PNG.

use super::relaxing::Relaxing;
use super::{Rendering, WIDTH};
use crate::decimal;
use crate::formats::{Asset, Data, FileKind, Format, Geometry, Product, Record, Samples};
use crate::geometry::{Bounds, Point};
use crate::kit::{Exportable, State, Step};
use crate::scene::{Camera, Raster};

/// The longer side of a PNG, in pixels.
const PNG_SIDE: f64 = 2_400.0;
/// It is drawn this many times as large and then reduced, which smooths the edges.
const SUPERSAMPLING: usize = 2;

impl Exportable for Relaxing {
    fn result(&self) -> Record {
        let (points, radii): (Vec<Point>, Vec<f64>) = self.dots_in_order().unzip();
        vec![
            ("points", Data::Points(points.into())),
            ("radii", Data::Numbers(radii)),
            ("bounds", Data::Bounds(Bounds { min: Point::default(), max: self.full_extent() })),
        ]
    }

    fn asset(&self, _: &State, _: Format) -> Option<Asset> {
        let row = |(at, radius)| (Geometry::Point(at), vec![("radius", Data::Number(radius))]);
        Some(Asset::Features(self.dots_in_order().map(row).collect()))
    }

    fn product(&self, state: &State, kind: FileKind) -> Option<Product> {
        // An earlier step is saved as the page draws it.
        if matches!(state.step, Step::At(step) if step < self.rounds.len()) {
            return None;
        }
        match kind {
            FileKind::Plain(Format::Svg) => Some(Product::Text(self.drawing(state.get(WIDTH)))),
            FileKind::Plain(Format::Png) => Some(self.image()),
            _ => None,
        }
    }
}

impl Relaxing {
    fn full_extent(&self) -> Point {
        Point::from(self.full_size.map(|side| side as f64))
    }

    /// A place of the photo that was worked on, in the pixels of the one in the file.
    fn enlarged(&self, at: Point) -> Point {
        let [full, worked] = [self.full_extent(), self.photo.bounds().max];
        Point::new(at.x * (full.x / worked.x), at.y * (full.y / worked.y))
    }

    /// Each dot's place and radius in those pixels, in the pen's order.
    fn dots_in_order(&self) -> impl Iterator<Item = (Point, f64)> {
        let dots = self.dots();
        let scale = self.enlarged(Point::new(1.0, 1.0)).x;
        self.tour()
            .iter()
            .map(move |&dot| (self.enlarged(dots.points[dot as usize]), scale * dots.radii[dot as usize]))
    }

    /// A unit is a millimetre. There is no background, which a cutter would cut.
    fn drawing(&self, width: f64) -> String {
        let full = self.full_extent();
        let millimetres = |pixels: f64| decimal::fixed(pixels * width / full.x, 3);
        let placed = |at: Point| [at.x, full.y - at.y].map(millimetres);
        let [across, down] = [full.x, full.y].map(millimetres);
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{across}mm\" height=\"{down}mm\" viewBox=\"0 0 {across} {down}\">\n"
        );
        if self.rendering == Rendering::Dots {
            for (at, radius) in self.dots_in_order() {
                let [x, y] = placed(at);
                svg += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{}\"/>\n", millimetres(radius));
            }
        } else {
            let sites = Vec::from_iter(self.tour().iter().map(|&dot| self.dots().points[dot as usize]));
            for (colour, ring) in self.tiles(&sites) {
                let corners =
                    Vec::from_iter(ring.into_iter().map(|corner| placed(self.enlarged(corner)).join(",")))
                        .join(" ");
                svg += &format!(
                    "<polygon points=\"{corners}\" fill=\"#{colour:06x}\" stroke=\"#{colour:06x}\" stroke-width=\"0.1\"/>\n"
                );
            }
        }
        svg + "</svg>\n"
    }

    fn image(&self) -> Product {
        let bounds = self.photo.bounds();
        let size = bounds.size() * (PNG_SIDE / bounds.extent());
        let camera =
            Camera::with_margin(bounds, Point::new(size.x.round().max(1.0), size.y.round().max(1.0)), 0.0);
        let mut raster = Raster::new(&camera, SUPERSAMPLING as f64);
        raster.paint(&self.artwork(self.dots()).layers);
        let (size, pixels) = raster.reduced(SUPERSAMPLING);
        Product::Image(size, Samples::Colour(pixels))
    }
}
