//! A scene as an SVG file.

use std::fmt::Write;

use crate::geometry::Point;
use crate::random::fnv1a;
use crate::scene::{self, Camera, Caption, Colour, FONT, Ink, PathCommand, Pen, Role, Scene, Surface, Theme};

/// The picture as a camera sees it, with a title for screen readers.
pub fn write<Name>(scene: &Scene<Name>, camera: &Camera, theme: Theme, title: &str) -> String {
    write_with(scene, camera, theme, title, None)
}

/// The same, with a caption underneath if one is given.
pub(crate) fn write_with<Name>(
    scene: &Scene<Name>,
    camera: &Camera,
    theme: Theme,
    title: &str,
    caption: Option<&Caption>,
) -> String {
    let width = camera.size.x;
    let height = camera.size.y + caption.map_or(0.0, Caption::height);
    let mut svg = Svg(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" stroke-linecap=\"round\" stroke-linejoin=\"round\" \
         font-family=\"{FONT}\" font-weight=\"600\" text-anchor=\"middle\">\n<title>{}</title>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n",
        escaped(title),
        Role::Ground.colour(theme),
    ));
    scene::paint(scene, camera, theme, &mut svg);
    caption.inspect(|caption| caption.paint(camera.size, theme, &mut svg));
    svg.0 + "</svg>\n"
}

/// Text as a QR code, if it fits in one.
#[cfg(feature = "files")]
pub fn qr_code(text: &str) -> Option<String> {
    let code = qrcode::QrCode::with_error_correction_level(text, qrcode::EcLevel::L).ok()?;
    Some(code.render::<qrcode::render::svg::Color>().build())
}

struct Svg(String);

impl Svg {
    fn put(&mut self, text: std::fmt::Arguments) {
        self.0.write_fmt(text).expect("a string takes any text");
    }

    fn ink(&mut self, attribute: &str, ink: Ink) {
        self.put(format_args!(" {attribute}=\"{}\"", ink.colour));
        if ink.opacity < 1.0 {
            self.put(format_args!(" {attribute}-opacity=\"{:.3}\"", ink.opacity));
        }
    }
}

impl Surface for Svg {
    fn path(&mut self, pieces: &[PathCommand], pen: &Pen) {
        self.put(format_args!("<path d=\"{}\"", scene::path_data(pieces)));
        match pen.fill {
            Some(ink) => self.ink("fill", ink),
            None => self.0.push_str(" fill=\"none\""),
        }
        if let Some(ink) = pen.stroke {
            self.ink("stroke", ink);
            self.put(format_args!(" stroke-width=\"{:.2}\"", pen.width));
            if pen.dashed {
                let [dash, gap] = pen.dashes();
                self.put(format_args!(" stroke-dasharray=\"{dash:.1} {gap:.1}\""));
            }
        }
        self.0.push_str("/>\n");
    }

    fn text(&mut self, text: &str, centre: Point, size: f64, colour: Colour, halo: Colour) {
        let Point { x, y } = centre + Point::new(0.0, 0.35 * size);
        // The halo is a clone underneath, because SVG 1.1 always paints a stroke over its fill.
        let id = format!("label-{:x}", fnv1a(format!("{x} {y} {size} {text}").as_bytes()));
        self.put(format_args!(
            "<use xlink:href=\"#{id}\" stroke=\"{halo}\" stroke-width=\"3\" stroke-opacity=\"0.8\" \
             aria-hidden=\"true\"/>\n\
             <text id=\"{id}\" x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size}\" fill=\"{colour}\">{}</text>\n",
            escaped(text),
        ));
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
