//! A browser's 2D canvas as a surface, on the page or in the worker.

use std::f64::consts::TAU;

use js_sys::Array;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, ImageBitmap, ImageData, OffscreenCanvas};

use super::paint::paint_layers;
use super::{
    Camera, Colour, FONT, Haze, Ink, Layer, PathCommand, Pen, Raster, Role, Scene, Shape, Surface, Theme,
};
use crate::geometry::Point;

/// A line of more pieces than this is stroked in batches, in less than half the time that one path takes.
const CROWDED: usize = 600;
const BATCH: usize = 48;
const MANY_PATCHES: usize = 1_500;

/// A 2D context, drawn on in CSS pixels.
///
/// Its calls throw only for numbers that make no picture, such as a negative radius, and are then skipped.
pub struct Canvas {
    context: CanvasRenderingContext2d,
    pixels: [u32; 2],
    pixel_ratio: f64,
}

impl Canvas {
    /// Takes the context of a canvas element or of an offscreen canvas, which have the same methods.
    pub fn new(context: js_sys::Object, pixels: [u32; 2], pixel_ratio: f64) -> Self {
        let context: CanvasRenderingContext2d = context.unchecked_into();
        context.set_transform(pixel_ratio, 0.0, 0.0, pixel_ratio, 0.0, 0.0).ok();
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        Self { context, pixels, pixel_ratio }
    }

    /// An offscreen canvas and its context, kept off the GPU. From a worker's accelerated canvas, WebKitGTK now and then
    /// sends the page a blank bitmap.
    pub(crate) fn in_memory([width, height]: [u32; 2]) -> Result<(OffscreenCanvas, js_sys::Object), JsValue> {
        let canvas = OffscreenCanvas::new(width, height)?;
        let options = js_sys::Object::new();
        js_sys::Reflect::set(&options, &"willReadFrequently".into(), &JsValue::TRUE)?;
        let context =
            canvas.get_context_with_context_options("2d", &options)?.ok_or(JsValue::from("no 2D context"))?;
        Ok((canvas, context))
    }

    /// Wipes the picture, and covers it with a theme's ground if one is given.
    pub fn clear(&mut self, ground: Option<Theme>) {
        let Point { x: width, y: height } = self.size();
        self.context.clear_rect(0.0, 0.0, width + 1.0, height + 1.0);
        if let Some(theme) = ground {
            self.set_fill(Ink { colour: Role::Ground.colour(theme), opacity: 1.0 });
            self.context.fill_rect(0.0, 0.0, width + 1.0, height + 1.0);
        }
    }

    /// Draws a picture that one camera saw where another would see it.
    pub fn place(&mut self, picture: &ImageBitmap, saw: &Camera, sees: &Camera) {
        let corner = sees.to_screen(saw.to_plane(Point::default()));
        let size = saw.size * (sees.scale / saw.scale);
        self.context
            .draw_image_with_image_bitmap_and_dw_and_dh(picture, corner.x, corner.y, size.x, size.y)
            .ok();
    }

    /// Paints a scene. A long run of patches in it goes by way of a [`Raster`](super::Raster).
    #[allow(dead_code, reason = "the page's own scenes are small")]
    pub(crate) fn paint_large<Name>(
        &mut self,
        scene: &Scene<Name>,
        camera: &Camera,
        theme: Theme,
        is_hurried: bool,
    ) {
        let count = |layer: &Layer<Name>| match &layer.shape {
            Shape::Rings(rings) => rings.len(),
            Shape::Circles(circles) => circles.len(),
            _ => 0,
        };
        let mut painted = 0;
        let mut start = 0;
        for run in scene.layers.chunk_by(|a, b| a.patch_colour().is_some() && b.patch_colour().is_some()) {
            if run[0].patch_colour().is_some() && run.iter().map(count).sum::<usize>() > MANY_PATCHES {
                paint_layers(&scene.layers[painted..start], camera, theme, self);
                // A sharp screen needs no smoothing, and a moving brush has no time for it.
                let mut raster = Raster::new(
                    camera,
                    self.pixel_ratio * if self.pixel_ratio < 1.75 && !is_hurried { 2.0 } else { 1.0 },
                );
                raster.paint(run);
                self.overlay(raster.pixels.as_flattened(), raster.size.map(|side| side as u32)).ok();
                painted = start + run.len();
            }
            start += run.len();
        }
        paint_layers(&scene.layers[painted..], camera, theme, self);
    }

    /// Stretches an image of RGBA bytes over the picture.
    fn overlay(&mut self, bytes: &[u8], [width, height]: [u32; 2]) -> Result<(), JsValue> {
        let size = self.size();
        // Putting pixels ignores what is under them, so they go by way of a second canvas.
        let (layer, context) = Self::in_memory([width, height])?;
        let context: CanvasRenderingContext2d = context.unchecked_into();
        context.put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(bytes), width)?, 0.0, 0.0)?;
        self.context.set_global_alpha(1.0);
        self.context.draw_image_with_offscreen_canvas_and_dw_and_dh(&layer, 0.0, 0.0, size.x, size.y)
    }

    fn size(&self) -> Point {
        Point::from(self.pixels.map(f64::from)) * self.pixel_ratio.recip()
    }

    fn set_line(&self, ink: Ink, width: f64, dashes: &[f64]) {
        self.context.set_global_alpha(ink.opacity);
        self.context.set_stroke_style_str(&ink.colour.to_string());
        self.context.set_line_width(width);
        self.context
            .set_line_dash(&dashes.iter().map(|&length| JsValue::from(length)).collect::<Array>())
            .ok();
    }

    /// Chromium takes longer to close a ring the more rings the path has, so those of a fill are left open,
    /// which fills the same.
    fn trace(&self, pieces: &[PathCommand], closes_rings: bool) {
        let context = &self.context;
        context.begin_path();
        for &piece in pieces {
            match piece {
                PathCommand::Move(to) => context.move_to(to.x, to.y),
                PathCommand::Line(to) => context.line_to(to.x, to.y),
                PathCommand::Close if closes_rings => context.close_path(),
                PathCommand::Close => {}
                PathCommand::Circle(centre, radius) => {
                    context.move_to(centre.x + radius, centre.y);
                    context.arc(centre.x, centre.y, radius, 0.0, TAU).ok();
                }
            }
        }
    }

    fn set_fill(&self, ink: Ink) {
        self.context.set_global_alpha(ink.opacity);
        self.context.set_fill_style_str(&ink.colour.to_string());
    }
}

impl Surface for Canvas {
    fn path(&mut self, pieces: &[PathCommand], pen: &Pen) {
        if let Some(ink) = pen.fill {
            self.set_fill(ink);
            self.trace(pieces, false);
            self.context.fill();
        }
        let Some(ink) = pen.stroke else { return };
        self.set_line(ink, pen.width, &pen.dashes()[..if pen.dashed { 2 } else { 0 }]);
        let mut rest = pieces;
        let batch = if pieces.len() > CROWDED { BATCH } else { CROWDED };
        while !rest.is_empty() {
            let starts_afresh =
                |&place: &usize| matches!(rest[place], PathCommand::Move(_) | PathCommand::Circle(..));
            let end = (batch..rest.len()).find(starts_afresh).unwrap_or(rest.len());
            self.trace(&rest[..end], true);
            self.context.stroke();
            rest = &rest[end..];
        }
    }

    fn text(&mut self, text: &str, centre: Point, size: f64, colour: Colour, halo: Colour) {
        let baseline = centre.y + 0.35 * size;
        self.context.set_font(&format!("600 {}px {FONT}", crate::decimal::plain(size)));
        self.set_line(Ink { colour: halo, opacity: 0.8 }, 3.0, &[]);
        self.context.stroke_text(text, centre.x, baseline).ok();
        self.set_fill(Ink { colour, opacity: 1.0 });
        self.context.fill_text(text, centre.x, baseline).ok();
    }

    fn haze(&mut self, ink: Ink, draw: &dyn Fn(&mut Haze)) -> bool {
        let mut haze = Haze::new(self.pixels[0] as usize, self.pixels[1] as usize, self.pixel_ratio);
        draw(&mut haze);
        self.overlay(&haze.pixels(ink), self.pixels).is_ok()
    }
}
