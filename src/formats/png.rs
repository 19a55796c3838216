//! PNG images, which carry the link that they were made from.

use png::{BitDepth, ColorType, EncodingError, Writer};

const KEYWORD: &str = "Tessellab";

/// What a pixel holds. Only a colour is marked as sRGB: readers leave unmarked data as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pixels {
    /// Three bytes of sRGB.
    Colour,
    /// Three bytes of linear data.
    Vector,
    /// One byte of linear data.
    Grey,
    /// Sixteen bits of linear data, the high byte first.
    WideGrey,
}

impl Pixels {
    /// The bytes of one pixel.
    pub fn bytes(self) -> usize {
        match self {
            Self::Colour | Self::Vector => 3,
            Self::Grey => 1,
            Self::WideGrey => 2,
        }
    }

    /// The first bytes of each pixel of an RGBA image.
    pub fn from_rgba(self, rgba: &[u8]) -> Vec<u8> {
        rgba.chunks_exact(4).flat_map(|pixel| &pixel[..self.bytes()]).copied().collect()
    }
}

/// Begins an image, whose rows can then be streamed.
pub fn start<'a>(
    out: &'a mut Vec<u8>,
    [width, height]: [u32; 2],
    pixels: Pixels,
    link: Option<&str>,
) -> Result<Writer<&'a mut Vec<u8>>, EncodingError> {
    encoder(out, [width, height], pixels, link)?.write_header()
}

/// An image whose header is still to be written.
pub(crate) fn encoder<'a>(
    out: &'a mut Vec<u8>,
    [width, height]: [u32; 2],
    pixels: Pixels,
    link: Option<&str>,
) -> Result<png::Encoder<'static, &'a mut Vec<u8>>, EncodingError> {
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(if pixels.bytes() == 3 { ColorType::Rgb } else { ColorType::Grayscale });
    encoder.set_depth(if pixels == Pixels::WideGrey { BitDepth::Sixteen } else { BitDepth::Eight });
    if pixels == Pixels::Colour {
        encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    }
    if let Some(link) = link {
        encoder.add_text_chunk(KEYWORD.into(), link.into())?;
    }
    Ok(encoder)
}

/// A whole image, with the top row first.
pub fn write(
    data: &[u8],
    size: [u32; 2],
    pixels: Pixels,
    link: Option<&str>,
) -> Result<Vec<u8>, EncodingError> {
    let mut out = Vec::new();
    let mut writer = start(&mut out, size, pixels, link)?;
    writer.write_image_data(data)?;
    writer.finish()?;
    Ok(out)
}

/// The link in an image, if the bytes are a PNG that has one.
pub fn link(bytes: &[u8]) -> Option<String> {
    let reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().ok()?;
    reader
        .info()
        .uncompressed_latin1_text
        .iter()
        .find(|chunk| chunk.keyword == KEYWORD)
        .map(|chunk| chunk.text.clone())
}
