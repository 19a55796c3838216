//! A material's maps as PNG files: one of them, or all from one evaluation of its shader.

use std::io::Write;

use super::device::READBACK_FORMAT;
use super::export::Progress;
use super::noise::rows_at_a_time;
use super::{Gpu, GpuError};
use crate::formats::png::{self, Pixels};
use crate::noise::{Channel, Look, Shape};

/// A pixel of `shaders/maps.wgsl`.
const PACKED_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba32Uint;
/// The byte of a packed pixel that the albedo is multiplied by to give the emission.
const GLOW: usize = 7;

/// The name of each file of a whole material, its map, and where that starts in a packed pixel.
const MAPS: [(&str, Channel, usize); 10] = [
    ("albedo", Channel::Albedo, 0),
    ("normal", Channel::Normal, 4),
    ("roughness", Channel::Roughness, 9),
    ("ao", Channel::Occlusion, 8),
    ("height", Channel::Height, 11),
    ("emission", Channel::Emission, 0),
    ("metallic", Channel::Metallic, 10),
    ("opacity", Channel::Opacity, 3),
    ("id", Channel::Id, 13),
    ("orm", Channel::Orm, 8),
];

/// What is done to a file's three bytes, given the whole drawn pixel.
type Mend = fn([u8; 3], &[u8]) -> [u8; 3];

/// One file, and how its pixels are taken from those that the GPU draws.
#[derive(Clone, Copy)]
struct Image {
    pixels: Pixels,
    has_alpha: bool,
    /// Where its bytes start in a drawn pixel.
    start: usize,
    mend: Option<Mend>,
}

impl Image {
    fn of(channel: Channel, has_alpha: bool, start: usize) -> Self {
        let pixels = match channel {
            Channel::Albedo | Channel::Emission => Pixels::Colour,
            Channel::Height => Pixels::WideGrey,
            Channel::Normal | Channel::Id | Channel::Orm => Pixels::Vector,
            Channel::Roughness | Channel::Occlusion | Channel::Metallic | Channel::Opacity => Pixels::Grey,
        };
        Self { pixels, has_alpha, start, mend: None }
    }

    fn take_from(&self, drawn: &[u8], stride: usize) -> Vec<u8> {
        let pixels = drawn.chunks_exact(stride);
        let start = self.start;
        match (self.pixels.bytes() + usize::from(self.has_alpha), self.mend) {
            (_, Some(mend)) => gather(pixels.map(|pixel| mend(bytes_at(pixel, start), pixel))),
            (1, _) => gather::<1>(pixels.map(|pixel| bytes_at(pixel, start))),
            (2, _) => gather::<2>(pixels.map(|pixel| bytes_at(pixel, start))),
            (3, _) => gather::<3>(pixels.map(|pixel| bytes_at(pixel, start))),
            _ => gather::<4>(pixels.map(|pixel| bytes_at(pixel, start))),
        }
    }
}

fn bytes_at<const COUNT: usize>(pixel: &[u8], start: usize) -> [u8; COUNT] {
    std::array::from_fn(|k| pixel[start + k])
}

fn gather<const COUNT: usize>(pixels: impl Iterator<Item = [u8; COUNT]>) -> Vec<u8> {
    pixels.collect::<Vec<_>>().into_flattened()
}

fn glowing(albedo: [u8; 3], packed: &[u8]) -> [u8; 3] {
    albedo.map(|channel| ((u16::from(channel) * u16::from(packed[GLOW]) + 127) / 255) as u8)
}

fn green_down([red, green, blue]: [u8; 3], _: &[u8]) -> [u8; 3] {
    [red, u8::MAX - green, blue]
}

/// The square images that are to be made of a look.
pub(super) struct Bake<'a> {
    pub look: &'a Look,
    pub size: u32,
    /// The link that each file holds.
    pub link: Option<&'a str>,
}

/// One evaluation of a shader, and the files that are made of it.
struct Pass<'a> {
    shader: String,
    entry_point: &'static str,
    format: wgpu::TextureFormat,
    work_per_pixel: f64,
    compression: ::png::Compression,
    images: &'a [Image],
}

impl Bake<'_> {
    /// The look's own picture: a map, or a lit shape.
    pub async fn picture(&self, gpu: &Gpu, progress: Progress<'_>) -> Result<Vec<u8>, GpuError> {
        let channel = match (self.look.texture.preview.shape, self.look.channel()) {
            (Shape::Flat, channel) | (Shape::Volume, channel @ Channel::Opacity) => channel,
            _ => Channel::Albedo,
        };
        let pass = Pass {
            shader: self.look.shader([self.size; 2]),
            entry_point: "paint",
            format: READBACK_FORMAT,
            work_per_pixel: self.look.work_per_pixel(),
            compression: Default::default(),
            images: &[Image::of(channel, self.look.has_alpha(), 0)],
        };
        Ok(self.run(gpu, pass, progress).await?.remove(0))
    }

    /// Every map of a flat look, with its name.
    pub async fn all_maps(
        &self,
        gpu: &Gpu,
        progress: Progress<'_>,
    ) -> Result<Vec<(String, Vec<u8>)>, GpuError> {
        let is_clear = self.look.finish.opacity < 1.0;
        let image = |(name, channel, start)| {
            let image = Image::of(channel, is_clear && channel == Channel::Albedo, start);
            (name, Image { mend: (channel == Channel::Emission).then_some(glowing), ..image })
        };
        let (mut names, mut images): (Vec<&str>, Vec<Image>) = MAPS.into_iter().map(image).unzip();
        // glTF wants green up, so green down is one more file.
        if self.look.texture.material.green_down {
            names.push("normal-green-down");
            images.push(Image { mend: Some(green_down), ..images[1] });
        }
        let mut occluded = self.look.clone();
        occluded.finish.channel = Some(Channel::Occlusion);
        let pass = Pass {
            shader: self.look.shader_of_all_maps([self.size; 2]),
            entry_point: "paint_maps",
            format: PACKED_FORMAT,
            work_per_pixel: occluded.work_per_pixel(),
            // Ten images at the usual level would take several times as long as their drawing.
            compression: ::png::Compression::Fast,
            images: &images,
        };
        let files = self.run(gpu, pass, progress).await?;
        Ok(names.into_iter().map(|name| format!("{name}.png")).zip(files).collect())
    }

    /// Draws in bands of rows, so that the job can report its progress and be cancelled.
    async fn run(&self, gpu: &Gpu, pass: Pass<'_>, progress: Progress<'_>) -> Result<Vec<Vec<u8>>, GpuError> {
        let size = self.size;
        let mut files = vec![Vec::new(); pass.images.len()];
        let mut writers = Vec::new();
        for (image, file) in pass.images.iter().zip(&mut files) {
            let mut encoder = png::encoder(file, [size; 2], image.pixels, self.link)?;
            encoder.set_compression(pass.compression);
            if image.has_alpha {
                encoder.set_color(::png::ColorType::Rgba);
            }
            writers.push(encoder.write_header()?);
        }
        let mut streams =
            writers.iter_mut().map(|writer| writer.stream_writer()).collect::<Result<Vec<_>, _>>()?;
        let uniforms = self.look.texture.uniforms_with(&self.look.finish, [size; 2]);
        let fragment = (pass.shader.as_str(), pass.entry_point);
        let rows = rows_at_a_time(pass.work_per_pixel, size);
        for top in (0..size).step_by(rows as usize) {
            if !progress(f64::from(top) / f64::from(size)) {
                return Err(GpuError::Cancelled);
            }
            let band = top..size.min(top + rows);
            let pixel_count = band.len() * size as usize;
            let drawn = gpu.bake_with(uniforms, fragment, pass.format, size, band).await?;
            for (image, stream) in pass.images.iter().zip(&mut streams) {
                stream.write_all(&image.take_from(&drawn, drawn.len() / pixel_count))?;
            }
        }
        streams.into_iter().try_for_each(|stream| stream.finish())?;
        writers.into_iter().try_for_each(|writer| writer.finish())?;
        Ok(files)
    }
}
