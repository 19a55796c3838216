//! The files that a run is saved as, for the page and the command line alike.

use std::io;

use super::assets;
use crate::formats::gltf::Document;
use crate::formats::png::{self, Pixels};
use crate::formats::{Asset, FileKind, Format, Part, features, json, obj, svg, tmx};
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
    let format = kind.format();
    let mut bytes = Vec::new();
    let mut companion = None;
    match (outcome.asset(state, format).or_else(|| assets::of_result(outcome, state, kind)), format) {
        (None, _) => bytes = to_json(outcome),
        (Some(Asset::Features(cells)), _) if kind == FileKind::CellTable => {
            features::write_csv_of_areas(&cells, &mut bytes)?
        }
        (Some(Asset::Features(points)), Format::Csv) => features::write_csv(&points, &mut bytes)?,
        (Some(Asset::Features(shapes)), _) => features::write_geojson_in(state.crs(), shapes, &mut bytes)?,
        (Some(Asset::Model(parts)), _) if parts.iter().any(overflows) => {
            return Err(io::Error::other(Error::Refused(say!(TOO_LARGE_FOR_A_MODEL))));
        }
        (Some(Asset::Model(parts)), Format::Obj) => obj::write(&parts, &mut bytes)?,
        (Some(Asset::Model(parts)), Format::Glb) => bytes = Document::of(&parts).into_binary(),
        (Some(Asset::Model(parts)), _) => bytes = Document::of(&parts).into_text(),
        (Some(Asset::Heights(side, heights)), _) => {
            let levels: Vec<u8> = heights.into_iter().flat_map(u16::to_be_bytes).collect();
            bytes = png::write(&levels, [side; 2], Pixels::WideGrey, None)?;
        }
        (Some(Asset::Tiles(map)), _) => {
            let size = [map.kinds.len() as u32 * map.tile_size, map.tile_size];
            companion = Some((tmx::TILESET, png::write(&map.tileset, size, Pixels::Colour, None)?));
            bytes = tmx::write(&map).map_err(io::Error::other)?.into_bytes();
        }
    }
    Ok(Saved { bytes, companion })
}

/// Whether a position was too large for an `f32`.
fn overflows(part: &Part) -> bool {
    part.positions.as_flattened().iter().any(|along| along.is_infinite())
}
