//! The files that a run is saved as, for the page and the command line alike.

use std::io;

use super::assets;
use crate::formats::features::{self, Layer};
use crate::formats::gltf::Document;
use crate::formats::png::{self, Pixels};
use crate::formats::{Asset, FileKind, Format, Part, Product, Samples, archive, json, obj, stl, svg, tmx};
use crate::geometry::Point;
use crate::kit::{Error, Outcome, State, Status};
use crate::scene::{Camera, Caption, Theme};
use crate::words::{Language, say, words};

words! {
    TOO_LARGE_FOR_A_MODEL = "A mesh is saved in 32-bit numbers, which end at about 3e38. Scale the coordinates down, or save JSON.",
        "Ağ, en çok yaklaşık 3e38 olabilen 32 bitlik sayılarla kaydedilir. Koordinatları küçültün ya da JSON olarak kaydedin.";
}

/// The result as JSON.
pub fn to_json(outcome: &Outcome) -> Vec<u8> {
    let mut bytes = Vec::new();
    json::write(&outcome.record(), &mut bytes).expect("memory takes any bytes");
    bytes
}

/// The size of a picture that has no camera.
const DEFAULT_SIZE: Point = Point::new(960.0, 720.0);

/// A step as SVG, titled with its narration. Without a camera it is 960 by 720, and shows the link's `window` or
/// else everything.
pub fn to_svg(
    outcome: &Outcome,
    state: &State,
    camera: Option<Camera>,
    theme: Theme,
    language: Language,
) -> Vec<u8> {
    draw_svg(outcome, state, camera, theme, language, false)
}

/// The same, with or without a caption.
pub(crate) fn draw_svg(
    outcome: &Outcome,
    state: &State,
    camera: Option<Camera>,
    theme: Theme,
    language: Language,
    has_caption: bool,
) -> Vec<u8> {
    let scene = outcome.scene(state, 1.0, language);
    let status = outcome.status(state, &scene);
    let of_window = state.window.map(|window| Camera::with_margin(window, DEFAULT_SIZE, 0.0));
    let camera = camera.or(of_window).unwrap_or_else(|| Camera::fitting(status.bounds, DEFAULT_SIZE));
    let caption = has_caption.then(|| caption_of(&status, language, camera.size.x));
    let title = status.narration().message.to_text(language);
    svg::write_with(&scene, &camera, theme, &title, caption.as_ref()).into_bytes()
}

pub(super) fn caption_of(status: &Status, language: Language, width: f64) -> Caption {
    let legend = status.legend.iter().map(|(swatch, name)| (*swatch, name.to_text(language))).collect();
    Caption::new(legend, &status.narration().message.to_text(language), width)
}

/// A file, and another that it refers to by name.
pub struct Saved {
    /// The file.
    pub bytes: Vec<u8>,
    /// The other's name and bytes.
    pub companion: Option<(&'static str, Vec<u8>)>,
}

/// The result in any format but a picture of a step.
pub fn save(outcome: &Outcome, state: &State, format: Format) -> io::Result<Saved> {
    save_as(outcome, state, format.into())
}

/// The same for any kind of file.
pub(crate) fn save_as(outcome: &Outcome, state: &State, kind: FileKind) -> io::Result<Saved> {
    if let Some(saved) = save_product(outcome, state, kind) {
        return saved;
    }
    let format = kind.format();
    let mut bytes = Vec::new();
    match outcome.asset(state, format).or_else(|| assets::of_result(outcome, state, kind)) {
        None => bytes = to_json(outcome),
        Some(Asset::Features(features)) => {
            let columns = state.columns_given_back();
            let layer = Layer {
                features: &features,
                columns: columns.as_ref().map(|(columns, names)| (*columns, &names[..])),
            };
            match format {
                _ if kind == FileKind::CellTable => layer.write_csv_of_areas(&mut bytes),
                Format::Csv => layer.write_csv_of_points(&mut bytes),
                _ => layer.write_geojson(state.crs(), &mut bytes),
            }?
        }
        Some(Asset::Model(parts)) => {
            check_range(parts.iter())?;
            match format {
                Format::Obj => obj::write(&parts, &mut bytes)?,
                Format::Glb => bytes = Document::of(&parts).into_binary(),
                _ => bytes = Document::of(&parts).into_text(),
            }
        }
        Some(Asset::Heights(side, heights)) => {
            return write(Product::Image([side as usize; 2], Samples::WideGrey(heights)), format);
        }
        Some(Asset::Tiles(map)) => return write(Product::Floors(vec![map]), format),
    }
    Ok(Saved { bytes, companion: None })
}

/// Only the page's own drawing has room for a caption, so a tool's own SVG or PNG then gives way to it.
#[cfg(any(feature = "cli", feature = "worker"))]
pub(crate) fn wants_caption(kind: FileKind, has_caption: bool) -> bool {
    has_caption && matches!(kind, FileKind::Plain(Format::Svg | Format::Png))
}

/// A file that the tool makes in a way of its own, if it does.
pub(crate) fn save_product(outcome: &Outcome, state: &State, kind: FileKind) -> Option<io::Result<Saved>> {
    Some(write(outcome.product(state, kind)?, kind.format()))
}

fn write(product: Product, format: Format) -> io::Result<Saved> {
    let mut bytes = Vec::new();
    let mut companion = None;
    match product {
        Product::Text(text) => bytes = text.into_bytes(),
        Product::Json(record) => json::write(&record, &mut bytes)?,
        Product::Table(rows) => features::write_csv(&rows, &mut bytes)?,
        Product::Model(model) => {
            check_range(model.nodes.iter().flat_map(|node| &node.surfaces).map(|surface| &surface.0))?;
            match format {
                Format::Obj => obj::write_model(&model, &mut bytes)?,
                Format::Glb => bytes = Document::of_model(&model).into_binary(),
                _ => bytes = Document::of_model(&model).into_text(),
            }
        }
        Product::Printable(part) => {
            check_range([&part].into_iter()).and_then(|()| stl::write(&part, &mut bytes))?
        }
        Product::Floors(floors) => {
            let map = &floors[0];
            let size = [map.kinds.len() as u32 * map.tile_size, map.tile_size];
            companion = Some((tmx::TILESET, png::write(&map.tileset, size, Pixels::Colour, None)?));
            bytes = tmx::write_floors(&floors).map_err(io::Error::other)?.into_bytes();
        }
        Product::Image(size, samples) => {
            let (samples, pixels) = match samples {
                Samples::Grey(levels) => (levels, Pixels::Grey),
                Samples::WideGrey(levels) => {
                    (levels.into_iter().flat_map(u16::to_be_bytes).collect(), Pixels::WideGrey)
                }
                Samples::Colour(colours) => (colours.into_flattened(), Pixels::Colour),
            };
            bytes = png::write(&samples, size.map(|side| side as u32), pixels, None)?;
        }
        Product::RawHeights(levels) => bytes = levels.into_iter().flat_map(u16::to_le_bytes).collect(),
        Product::Archive(files) => {
            let written = files.into_iter().map(|(name, file)| Ok((name, write(file, format)?.bytes)));
            bytes = archive::write(&written.collect::<io::Result<Vec<_>>>()?)?;
        }
    }
    Ok(Saved { bytes, companion })
}

/// Refuses a position that was too large for an `f32`.
fn check_range<'a>(mut parts: impl Iterator<Item = &'a Part>) -> io::Result<()> {
    let overflows = parts.any(|part| part.positions.as_flattened().iter().any(|along| along.is_infinite()));
    if overflows { Err(io::Error::other(Error::Refused(say!(TOO_LARGE_FOR_A_MODEL)))) } else { Ok(()) }
}
