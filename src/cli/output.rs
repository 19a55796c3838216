//! Choosing a format, and making the bytes of a file in it.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::ArgMatches;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::Failure;
use crate::formats::png::{self, Pixels};
use crate::formats::{FileKind, Format, svg};
use crate::gpu::export::Export;
use crate::gpu::{Gpu, GpuError};
use crate::jobs::{Saved, animation, draw_svg, save_as, save_product, wants_caption};
use crate::scene::{Camera, Caption};
use crate::tools::link::{self, Display};
use crate::tools::{Outcome, Progress, Scene, State, Tool};
use crate::words::is_unsafe_to_quote;

/// The pixels of a PNG for each unit of its drawing.
const SHARPNESS: f32 = 2.0;

/// Writes a line to standard error. If that is closed, there is nowhere left to complain.
pub fn tell(kind: &str, message: &dyn std::fmt::Display) {
    // A file's name may hold anything.
    writeln!(io::stderr(), "{kind}: {}", message.to_string().replace(is_unsafe_to_quote, "\u{fffd}")).ok();
}

/// The format that `--format` names, else the output's extension, else the tool's first.
pub fn kind(state: &State, flags: &ArgMatches) -> Result<FileKind, Failure> {
    let tool = state.tool;
    let extension = || Some(flags.get_one::<PathBuf>("output")?.extension()?.to_string_lossy().into_owned());
    let asked = flags.get_one::<String>("format").cloned().or_else(extension);
    let fits = |kind: &FileKind| asked.as_ref().is_none_or(|asked| asked.eq_ignore_ascii_case(kind.name()));
    let refusal = || {
        Failure::Usage(format!(
            "{} writes {}, not “{}”.",
            tool.id,
            names(tool),
            asked.as_deref().unwrap_or_default()
        ))
    };
    state.exports().map(|export| export.0).find(fits).ok_or_else(refusal)
}

/// The formats that a tool writes.
fn names(tool: &'static Tool) -> String {
    State::new(tool).exports().map(|export| export.0.name()).collect::<Vec<_>>().join(", ")
}

pub fn render(
    outcome: &Outcome,
    state: &State,
    display: Display,
    kind: FileKind,
    has_caption: bool,
) -> Result<Saved, Failure> {
    let theme = display.theme.unwrap_or_default();
    let drawing = || draw_svg(outcome, state, None, theme, display.language.unwrap_or_default(), has_caption);
    if !wants_caption(kind, has_caption)
        && let Some(saved) = save_product(outcome, state, kind)
    {
        return saved.map_err(|error| Failure::Input(error.to_string()));
    }
    let bytes = match kind.format() {
        Format::Svg => drawing(),
        Format::Png => rasterise(&drawing(), state).map_err(|error| Failure::Input(error.to_string()))?,
        _ => return save_as(outcome, state, kind).map_err(|error| Failure::Input(error.to_string())),
    };
    Ok(Saved { bytes, companion: None })
}

fn with_fonts() -> usvg::Options<'static> {
    let mut options = usvg::Options::default();
    options.fontdb_mut().load_system_fonts();
    options
}

fn pixels_of(
    drawing: &[u8],
    options: &usvg::Options,
    scale: f32,
) -> Result<Pixmap, Box<dyn std::error::Error>> {
    let tree = usvg::Tree::from_data(drawing, options)?;
    let [width, height] = [tree.size().width(), tree.size().height()].map(|side| (side * scale) as u32);
    let mut image = Pixmap::new(width, height).ok_or("the picture is empty")?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut image.as_mut());
    Ok(image)
}

fn rasterise(drawing: &[u8], state: &State) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let image = pixels_of(drawing, &with_fonts(), SHARPNESS)?;
    let link = link::write(Some(state), Display::default(), link::MAX_LENGTH);
    let size = [image.width(), image.height()];
    Ok(png::write(&Pixels::Colour.from_rgba(image.data()), size, Pixels::Colour, link.as_deref())?)
}

/// A GIF of some steps.
pub fn animate(
    outcome: &Outcome,
    state: &State,
    display: Display,
    steps: [usize; 2],
    progress: Progress,
) -> Result<Vec<u8>, Failure> {
    let options = with_fonts();
    let paint = |scene: &Scene, camera: &Camera, caption: &Caption| {
        let drawing = svg::write_with(scene, camera, display.theme.unwrap_or_default(), "", Some(caption));
        pixels_of(drawing.as_bytes(), &options, 1.0).ok().map(Pixmap::take)
    };
    Ok(animation::gif(
        outcome,
        state,
        steps,
        state.window,
        display.language.unwrap_or_default(),
        &paint,
        progress,
    )?)
}

/// The file of a tool that draws on the GPU.
pub fn bake(state: &State, display: Display, kind: FileKind, progress: Progress) -> Result<Vec<u8>, Failure> {
    let export = Export::of(state, display.theme.unwrap_or_default())?;
    let mut go_on = |done| {
        progress(done);
        true
    };
    let mut file = || -> Result<_, GpuError> {
        export
            .source(kind.format())?
            .map_or_else(|| pollster::block_on(export.pixels(&Gpu::native()?, kind, &mut go_on)), Ok)
    };
    file().map_err(|error| Failure::Input(error.to_string()))
}
