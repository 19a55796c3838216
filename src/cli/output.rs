//! Choosing a format, and making the bytes of a file in it.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::ArgMatches;

use super::Failure;
use crate::formats::png::{self, Pixels};
use crate::formats::{FileKind, Format};
use crate::gpu::export::Export;
use crate::gpu::{Gpu, GpuError};
use crate::jobs::{Saved, draw_svg, save_as};
use crate::tools::link::{self, Display};
use crate::tools::{Outcome, Progress, State, Tool};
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
    let bytes = match kind.format() {
        Format::Svg => drawing(),
        Format::Png => rasterise(&drawing(), state).map_err(|error| Failure::Input(error.to_string()))?,
        _ => return save_as(outcome, state, kind).map_err(|error| Failure::Input(error.to_string())),
    };
    Ok(Saved { bytes, companion: None })
}

fn rasterise(drawing: &[u8], state: &State) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let mut options = resvg::usvg::Options::default();
    options.fontdb_mut().load_system_fonts();
    let tree = resvg::usvg::Tree::from_data(drawing, &options)?;
    let size = [tree.size().width(), tree.size().height()].map(|side| (side * SHARPNESS) as u32);
    let mut image = resvg::tiny_skia::Pixmap::new(size[0], size[1]).ok_or("the picture is empty")?;
    resvg::render(&tree, resvg::tiny_skia::Transform::from_scale(SHARPNESS, SHARPNESS), &mut image.as_mut());
    let link = link::write(Some(state), Display::default(), link::MAX_LENGTH);
    Ok(png::write(&Pixels::Colour.from_rgba(image.data()), size, Pixels::Colour, link.as_deref())?)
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
