//! Cellular noise on a full-screen quad.

use super::device::{DrawCall, PipelineKey, READBACK_FORMAT};
use super::{Gpu, GpuError};
use crate::noise::{Look, Texture, Uniforms};

/// A baked image is drawn in parts that each visit about this many cells, so that no draw stalls the GPU.
const WORK_PER_PART: f64 = 2e7;
/// The most pixels that are baked at a time, however cheap they are. It bounds the memory for reading back.
const MAX_PIXELS: u32 = 262_144;
/// The widest that a part gets. Every device can draw an image of this width.
const WIDEST_PART: u32 = 2048;

/// A shader, and the name of its fragment entry point.
type Fragment<'a> = (&'a str, &'static str);

impl Gpu {
    /// Draws a texture over the whole of a target. The shader writes sRGB numbers, so the target's format
    /// must not convert them again.
    pub fn draw_texture(&self, texture: &Texture, target: &wgpu::Texture) {
        self.draw_look(&texture.into(), target);
    }

    pub(super) fn draw_look(&self, look: &Look, target: &wgpu::Texture) {
        let size = [target.width(), target.height()];
        self.draw_part(
            (&look.shader(size), "paint"),
            &look.texture.uniforms_with(&look.finish, size),
            target,
        );
    }

    /// How many rows of an image of some width to [`bake`](Self::bake) at a time.
    pub fn rows_at_a_time(texture: &Texture, width: u32) -> u32 {
        rows_at_a_time(texture.work_per_pixel(), width)
    }

    /// Some rows of an image as RGBA bytes, as [`Uniforms::for_baking`] describes.
    pub async fn bake(
        &self,
        texture: &Texture,
        size: [u32; 2],
        rows: std::ops::Range<u32>,
    ) -> Result<Vec<u8>, GpuError> {
        let uniforms = texture.uniforms(size);
        self.bake_with(uniforms, (&texture.shader(size), "paint"), READBACK_FORMAT, size[0], rows).await
    }

    pub(super) async fn bake_with(
        &self,
        uniforms: Uniforms,
        fragment: Fragment<'_>,
        format: wgpu::TextureFormat,
        width: u32,
        rows: std::ops::Range<u32>,
    ) -> Result<Vec<u8>, GpuError> {
        let mut parts = Vec::new();
        for left in (0..width).step_by(WIDEST_PART as usize) {
            let image = self.image([(width - left).min(WIDEST_PART), rows.len() as u32], format)?;
            self.draw_part(fragment, &uniforms.for_baking([left, rows.start]), &image);
            parts.push(self.read(&image).await?);
            image.destroy();
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { join_side_by_side(&parts, rows.len()) })
    }

    fn draw_part(&self, (source, entry_point): Fragment, uniforms: &Uniforms, target: &wgpu::Texture) {
        let pipeline = &self.pipeline(PipelineKey {
            source: source.to_owned(),
            entry_points: ["quad", entry_point],
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            format: target.format(),
            depth_test: false,
        });
        let uniforms = bytemuck::bytes_of(uniforms);
        self.draw(&DrawCall { pipeline, uniforms, textures: &[], vertices: 4, instances: 1 }, target, None);
    }
}

pub(super) fn rows_at_a_time(work_per_pixel: f64, width: u32) -> u32 {
    let pixels_per_part = (WORK_PER_PART / work_per_pixel).min(f64::from(MAX_PIXELS)) as u32;
    (pixels_per_part / width.min(WIDEST_PART)).clamp(1, MAX_PIXELS / width)
}

/// Joins images that have the same number of rows into one, from left to right.
fn join_side_by_side(parts: &[Vec<u8>], rows: usize) -> Vec<u8> {
    let mut pieces: Vec<&[u8]> = Vec::new();
    for row in 0..rows {
        for part in parts {
            let row_length = part.len() / rows;
            pieces.push(&part[row * row_length..][..row_length]);
        }
    }
    pieces.concat()
}
