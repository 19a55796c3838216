//! An ESRI ASCII grid: a few lines of names and numbers, and then the heights, top row first.

use super::image::check_size;
use super::{Media, text};
use crate::formats::reading::ReadFailure;
use crate::formats::{Content, HeightGrid, Problem, coordinate, excerpt};
use crate::words::say;

/// The most pixels of a heightmap.
pub(super) const MAX_GRID_PIXELS: usize = 4_097 * 4_097;
/// What stands for an unknown height, unless the header names another number.
const USUAL_NO_DATA: f64 = -9999.0;

pub(super) fn is_grid(bytes: &[u8]) -> bool {
    let (opening, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(64)]);
    let first = opening.split_whitespace().next().unwrap_or_default();
    first.eq_ignore_ascii_case("ncols") || first.eq_ignore_ascii_case("nrows")
}

pub(super) fn read(bytes: &[u8]) -> Result<Media, ReadFailure> {
    let (file, ..) = encoding_rs::UTF_8.decode(bytes);
    // A grid has no commas but the decimal ones that ArcGIS writes in some languages.
    let parse = |word: &str| word.parse().or_else(|_| word.replace(',', ".").parse::<f64>());
    let number = |word: &str| {
        let value = parse(word).map_err(|_| Problem::NotANumber(excerpt(word)));
        value.map_err(|problem| {
            ReadFailure::from(problem).at_offset(&file, word.as_ptr().addr() - file.as_ptr().addr())
        })
    };
    let mut words = file.split_whitespace().peekable();
    let mut header: Vec<(String, f64)> = Vec::new();
    while let Some(name) = words.next_if(|word| word.starts_with(char::is_alphabetic) && parse(word).is_err())
    {
        header.push((name.to_ascii_lowercase(), words.next().map_or(Ok(f64::NAN), number)?));
    }
    let field = |name: &str| header.iter().find(|field| field.0 == name).map(|field| field.1);
    let lacks = |name: &str| say!(text::GRID_LACKS, name);
    let count = |name: &str| {
        field(name).filter(|count| *count >= 1.0 && count.fract() == 0.0).ok_or_else(|| lacks(name))
    };
    let size = [count("ncols")? as usize, count("nrows")? as usize];
    check_size(size, MAX_GRID_PIXELS)?;

    let mut origin = [0.0; 2];
    let mut spacing = [0.0; 2];
    for (place, axis) in ["x", "y"].into_iter().enumerate() {
        let step =
            field("cellsize").or(field(&format!("d{axis}"))).filter(|step| (1e-30..1e30).contains(step));
        spacing[place] = step.ok_or_else(|| lacks("cellsize"))?;
        let corner = format!("{axis}llcorner");
        let middle =
            field(&format!("{axis}llcenter")).or(field(&corner).map(|corner| corner + spacing[place] / 2.0));
        origin[place] = coordinate(middle.ok_or_else(|| lacks(&corner))?)?;
    }
    let no_data = field("nodata_value").unwrap_or(USUAL_NO_DATA);
    let height = |word: &str| {
        let value = number(word)?;
        if value == no_data || value.is_nan() { Ok(f64::NAN) } else { Ok(coordinate(value)?) }
    };
    let heights =
        words.by_ref().take(size[0] * size[1]).map(height).collect::<Result<Vec<f64>, ReadFailure>>()?;
    let found = heights.len() + words.count();
    if found != size[0] * size[1] {
        return Err(say!(text::GRID_COUNT, size[0], size[1], found).into());
    }
    media_of_grid(HeightGrid {
        size,
        heights: heights.rchunks(size[0]).flatten().copied().collect(),
        origin,
        spacing,
    })
}

pub(super) fn media_of_grid(grid: HeightGrid) -> Result<Media, ReadFailure> {
    let unknown = grid.heights.iter().filter(|height| height.is_nan()).count();
    if grid.size.contains(&1) || unknown == grid.heights.len() {
        return Err(say!(text::TOO_NARROW).into());
    }
    Ok(Media {
        summary: say!(text::READ_GRID, grid.size[0], grid.size[1]),
        notices: Vec::from_iter((unknown > 0).then(|| say!(text::UNKNOWN_HEIGHTS, unknown))),
        content: Content::Grid(grid),
    })
}

/// An error that suits the heights: about a two-hundredth of their range, in one digit.
pub(super) fn suggestions(grid: &HeightGrid) -> String {
    let extreme = |choose: fn(f64, f64) -> f64| grid.heights.iter().copied().reduce(choose).unwrap_or(0.0);
    format!("error={:.0e}", (extreme(f64::max) - extreme(f64::min)) / 200.0)
}
