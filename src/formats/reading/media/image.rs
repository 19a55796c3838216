//! A PNG or a JPEG as a photo, and a PNG as a heightmap.

use std::io::Cursor;

use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::grid::{MAX_GRID_PIXELS, media_of_grid};
use super::{Media, text};
use crate::formats::reading::ReadFailure;
use crate::formats::{Content, HeightGrid, SavedPhoto};
use crate::words::{Message, say};

const PNG: &[u8] = b"\x89PNG";
const JPEG: &[u8] = b"\xff\xd8\xff";
/// The most pixels of a photo, which is what the largest phone cameras save by default.
const MAX_PHOTO_PIXELS: usize = 64_000_000;
const MAX_SIDE: usize = 16_384;
/// A photo with a longer side than this is reduced by a whole factor.
const WORKING_SIDE: usize = 2_400;

/// Pixels as the file has them, top row first.
struct Decoded {
    size: [usize; 2],
    /// Grey, grey and alpha, RGB, or RGB and alpha.
    channels: usize,
    bytes: Vec<u8>,
    exif: Option<Vec<u8>>,
    is_animated: bool,
}

pub(super) fn is_image(bytes: &[u8]) -> bool {
    bytes.starts_with(PNG) || bytes.starts_with(JPEG)
}

/// Heightmaps are saved with 16 bits of grey, and photos hardly ever are.
#[cfg(any(feature = "worker", test))]
pub(super) fn is_wide_grey(bytes: &[u8]) -> bool {
    let is_wide_grey = |info: &png::Info| {
        info.bit_depth == png::BitDepth::Sixteen && info.color_type == png::ColorType::Grayscale
    };
    png::Decoder::new(Cursor::new(bytes)).read_header_info().is_ok_and(is_wide_grey)
}

pub(super) fn photo(bytes: &[u8]) -> Result<Media, ReadFailure> {
    let decoded = match bytes {
        _ if bytes.starts_with(PNG) => {
            decode_png(bytes, png::Transformations::normalize_to_color8(), MAX_PHOTO_PIXELS)
        }
        _ if bytes.starts_with(JPEG) => decode_jpeg(bytes),
        _ => Err(say!(text::NOT_A_PHOTO)),
    }?;
    let photo = upright(reduced(&decoded), decoded.exif.and_then(orientation).unwrap_or(1));
    let mut summary = say!(text::READ_PHOTO, photo.full_size[0], photo.full_size[1]);
    if photo.size != photo.full_size {
        summary = summary.then(say!(text::REDUCED, photo.size[0], photo.size[1]));
    }
    let notices = Vec::from_iter(decoded.is_animated.then(|| say!(text::FIRST_FRAME)));
    Ok(Media { content: Content::Photo(photo), summary, notices })
}

/// A height is the stored grey number. A pixel that is wholly transparent has none.
pub(super) fn heightmap(bytes: &[u8]) -> Result<Media, ReadFailure> {
    if bytes.starts_with(JPEG) {
        return Err(say!(text::LOSSY).into());
    }
    let Decoded { size, channels, bytes: samples, .. } =
        decode_png(bytes, png::Transformations::EXPAND, MAX_GRID_PIXELS)?;
    let pixel_length = samples.len() / (size[0] * size[1]);
    // Greys of fewer than eight bits have been stretched to fill a byte.
    let stretch = match png::Decoder::new(Cursor::new(bytes)).read_header_info() {
        Ok(info) if info.color_type == png::ColorType::Grayscale && (info.bit_depth as u8) < 8 => {
            255 / ((1 << info.bit_depth as u8) - 1)
        }
        _ => 1,
    };
    let mut heights = Vec::with_capacity(size[0] * size[1]);
    for (row, pixels) in samples.chunks(size[0] * pixel_length).enumerate().rev() {
        for (column, pixel) in pixels.chunks(pixel_length).enumerate() {
            let width = pixel_length / channels;
            let sample = |channel: usize| {
                pixel[channel * width..][..width].iter().fold(0, |sum, &byte| sum << 8 | u32::from(byte))
            };
            let is_clear = channels.is_multiple_of(2) && sample(channels - 1) == 0;
            if channels >= 3 && !is_clear && (sample(0) != sample(1) || sample(1) != sample(2)) {
                return Err(say!(text::NOT_GREY, column + 1, row + 1).into());
            }
            heights.push(if is_clear { f64::NAN } else { f64::from(sample(0) / stretch) });
        }
    }
    media_of_grid(HeightGrid { size, heights, origin: [0.0; 2], spacing: [1.0; 2] })
}

pub(super) fn check_size([width, height]: [usize; 2], most: usize) -> Result<(), Message> {
    let fits = width.max(height) <= MAX_SIDE && width * height <= most;
    if fits { Ok(()) } else { Err(say!(text::TOO_LARGE, width, height, most, MAX_SIDE)) }
}

fn decode_png(bytes: &[u8], transformations: png::Transformations, most: usize) -> Result<Decoded, Message> {
    let broken =
        |error: png::DecodingError| say!(text::BROKEN, "PNG", error.to_string().trim_end_matches('.'));
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(transformations);
    let header = decoder.read_header_info().map_err(broken)?;
    check_size([header.width as usize, header.height as usize], most)?;
    let mut reader = decoder.read_info().map_err(broken)?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut pixels).map_err(broken)?;
    pixels.truncate(frame.buffer_size());
    Ok(Decoded {
        size: [frame.width as usize, frame.height as usize],
        channels: frame.color_type.samples(),
        bytes: pixels,
        exif: reader.info().exif_metadata.as_deref().map(<[u8]>::to_vec),
        is_animated: reader.info().is_animated(),
    })
}

fn decode_jpeg(bytes: &[u8]) -> Result<Decoded, Message> {
    let broken = |error: zune_jpeg::errors::DecodeErrors| {
        say!(text::BROKEN, "JPEG", error.to_string().trim().trim_end_matches('.'))
    };
    // The decoder's own limit is lifted so that ours, which names the size, is the one that refuses.
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let options = options.set_strict_mode(true).jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = zune_jpeg::JpegDecoder::new_with_options(Cursor::new(bytes), options);
    decoder.decode_headers().map_err(broken)?;
    let size = decoder.info().map_or([0; 2], |info| [info.width.into(), info.height.into()]);
    check_size(size, MAX_PHOTO_PIXELS)?;
    let pixels = decoder.decode().map_err(broken)?;
    let channels = pixels
        .len()
        .checked_div(size[0] * size[1])
        .filter(|&channels| channels > 0)
        .ok_or_else(|| say!(text::NOT_A_PHOTO))?;
    Ok(Decoded { size, channels, bytes: pixels, exif: decoder.exif().cloned(), is_animated: false })
}

/// Lays the picture on white, and averages it in blocks if it is large.
fn reduced(decoded: &Decoded) -> SavedPhoto {
    let &Decoded { size: full_size @ [width, height], channels, .. } = decoded;
    let factor = width.max(height).div_ceil(WORKING_SIDE);
    let size = full_size.map(|side| side.div_ceil(factor));
    let mut pixels = Vec::with_capacity(size[0] * size[1]);
    for band in decoded.bytes.chunks(factor * width * channels) {
        // For each block, the sums of red, green and blue times 255, and what they are to be divided by.
        let mut sums = vec![[0u32; 4]; size[0]];
        for row in band.chunks(width * channels) {
            for (block, sum) in row.chunks(factor * channels).zip(&mut sums) {
                for pixel in block.chunks(channels) {
                    let alpha = if channels.is_multiple_of(2) { u32::from(pixel[channels - 1]) } else { 255 };
                    for channel in 0..3 {
                        sum[channel] += u32::from(pixel[if channels < 3 { 0 } else { channel }]) * alpha
                            + 255 * (255 - alpha);
                    }
                    sum[3] += 255;
                }
            }
        }
        pixels.extend(
            sums.iter().map(|sum| [0, 1, 2].map(|channel| ((sum[channel] + sum[3] / 2) / sum[3]) as u8)),
        );
    }
    SavedPhoto { size, pixels, full_size }
}

fn orientation(exif: Vec<u8>) -> Option<u32> {
    exif::Reader::new()
        .read_raw(exif)
        .ok()?
        .get_field(exif::Tag::Orientation, exif::In::PRIMARY)?
        .value
        .get_uint(0)
}

/// Undoes the way that the camera was held, which Exif numbers from 1 to 8.
fn upright(photo: SavedPhoto, orientation: u32) -> SavedPhoto {
    let [width, height] = photo.size;
    let is_on_its_side = (5..=8).contains(&orientation);
    let turned = |[across, down]: [usize; 2]| if is_on_its_side { [down, across] } else { [across, down] };
    let size = turned(photo.size);
    let pixel = |index: usize| {
        let [x, y] = turned([index % size[0], index / size[0]]);
        let x = if matches!(orientation, 2 | 3 | 7 | 8) { width - 1 - x } else { x };
        let y = if matches!(orientation, 3 | 4 | 6 | 7) { height - 1 - y } else { y };
        photo.pixels[y * width + x]
    };
    SavedPhoto { size, pixels: (0..width * height).map(pixel).collect(), full_size: turned(photo.full_size) }
}
