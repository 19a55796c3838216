//! Cellular noise on a full-screen quad.

use super::device::{DrawCall, PipelineKey, READBACK_FORMAT};
use super::{Gpu, GpuError};
use crate::noise::{Texture, Uniforms};

/// A baked image is drawn in parts that each visit about this many cells, so that no draw stalls the GPU.
const WORK_PER_PART: f64 = 2e7;
/// The most pixels that are baked at a time, however cheap they are. It bounds the memory for reading back.
const MAX_PIXELS: u32 = 262_144;
/// The widest that a part gets. Every device can draw an image of this width.
const WIDEST_PART: u32 = 2048;

impl Gpu {
    /// Draws a texture over the whole of a target. The shader writes sRGB numbers, so the target's format
    /// must not convert them again.
    pub fn draw_texture(&self, texture: &Texture, target: &wgpu::Texture) {
        let size = [target.width(), target.height()];
        self.draw_part(texture.shader(size), &texture.uniforms(size), target);
    }

    /// How many rows of an image of some width to [`bake`](Self::bake) at a time.
    pub fn rows_at_a_time(texture: &Texture, width: u32) -> u32 {
        let pixels_per_part = (WORK_PER_PART / texture.work_per_pixel()).min(f64::from(MAX_PIXELS)) as u32;
        (pixels_per_part / width.min(WIDEST_PART)).clamp(1, MAX_PIXELS / width)
    }

    /// Some rows of an image as RGBA bytes, as [`Uniforms::for_baking`] describes.
    pub async fn bake(
        &self,
        texture: &Texture,
        size: [u32; 2],
        rows: std::ops::Range<u32>,
    ) -> Result<Vec<u8>, GpuError> {
        let uniforms = texture.uniforms(size);
        let mut parts = Vec::new();
        for left in (0..size[0]).step_by(WIDEST_PART as usize) {
            let image =
                self.image([(size[0] - left).min(WIDEST_PART), rows.len() as u32], READBACK_FORMAT)?;
            self.draw_part(texture.shader(size), &uniforms.for_baking([left, rows.start]), &image);
            parts.push(self.read(&image).await?);
            image.destroy();
        }
        Ok(join_side_by_side(&parts, rows.len()))
    }

    fn draw_part(&self, source: String, uniforms: &Uniforms, target: &wgpu::Texture) {
        let pipeline = &self.pipeline(PipelineKey {
            source,
            entry_points: ["quad", "paint"],
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            format: target.format(),
            depth_test: false,
        });
        let uniforms = bytemuck::bytes_of(uniforms);
        self.draw(&DrawCall { pipeline, uniforms, textures: &[], vertices: 4, instances: 1 }, target, None);
    }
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
