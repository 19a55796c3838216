//! A Voronoi diagram in pixels: the passes that make it, its check against the exact answer, and its picture.

use wgpu::TextureUsages;

use super::device::{DrawCall, PipelineKey, READBACK_FORMAT, yield_to_event_loop};
use super::{Gpu, GpuError};
use crate::geometry::Bounds;
use crate::geometry::nearest::Tree;
use crate::noise::raster::{Method, Raster, SHADER, SLICES, Uniforms};
use crate::scene::{Role, Theme};

/// The sites lie in a texture with rows of this length, because WebGL2 has no storage buffers.
const SITES_PER_ROW: usize = 1024;
/// The check yields to the browser each time that it has compared this many pixels, so the page stays alive.
const COMPARED_AT_A_TIME: usize = 1 << 16;

// The bindings of the textures in `shaders/raster.wgsl`.
const SITES_BINDING: u32 = 1;
const OWNERS_BINDING: u32 = 2;
const MISTAKES_BINDING: u32 = 3;

/// The vertices and instances of a pass that visits every pixel, by drawing one triangle over the target.
const FULL_SCREEN: [u32; 2] = [3, 1];

/// A diagram on the GPU.
pub struct Diagram {
    /// What it was made from.
    pub raster: Raster,
    /// How many pixels have a site that is not a nearest one. It is known once every site has had its turn, if there is any.
    pub wrong: Option<usize>,
    /// Each pixel's site, as a number in the bytes of its colour.
    owners: wgpu::Texture,
    /// A mask of the wrong pixels.
    mistakes: wgpu::Texture,
}

impl Drop for Diagram {
    fn drop(&mut self) {
        self.owners.destroy();
        self.mistakes.destroy();
    }
}

impl Gpu {
    /// Runs a diagram's passes and counts its wrong pixels, which are `marked` in its picture if asked.
    pub async fn make_diagram(&self, raster: Raster, marked: bool) -> Result<Diagram, GpuError> {
        let tree = Tree::new(&raster.sites);
        let mut diagram = Diagram {
            owners: self.find_owners(&raster, &tree)?,
            mistakes: self.image(raster.size, wgpu::TextureFormat::R8Unorm)?,
            wrong: None,
            raster,
        };
        let raster = &diagram.raster;
        let is_finished = raster.method == Method::Flood || raster.done >= raster.sites.len();
        if is_finished && !raster.sites.is_empty() {
            let owners = self.owners(&diagram).await?;
            let mask = mask_of_mistakes(raster, &tree, owners).await;
            diagram.wrong = Some(mask.iter().filter(|&&mark| mark > 0).count());
            if marked {
                self.upload(&diagram.mistakes, &mask);
            }
        }
        Ok(diagram)
    }

    /// Each pixel's site, counted from 1, or 0 for none.
    pub async fn owners(&self, diagram: &Diagram) -> Result<Vec<u32>, GpuError> {
        let bytes = self.read(&diagram.owners).await?;
        Ok(bytes
            .as_chunks()
            .0
            .iter()
            .map(|&[low, middle, high, _]| u32::from_le_bytes([low, middle, high, 0]))
            .collect())
    }

    /// Draws the part of a diagram that is in a box over the whole of a target.
    pub fn draw_diagram(&self, diagram: &Diagram, visible: Bounds, theme: Theme, target: &wgpu::Texture) {
        // The shader takes the colours of these three roles, and then those of the tints.
        let roles = [Role::Ground, Role::Ink, Role::Rejected];
        let role = |k: usize| roles.get(k).copied().unwrap_or_else(|| Role::tint(k - roles.len()));
        let colours = std::array::from_fn(|k| role(k).colour(theme).0);
        let uniforms = diagram.raster.uniforms_to_show(visible, target.width(), colours);
        let inputs = [(OWNERS_BINDING, &diagram.owners), (MISTAKES_BINDING, &diagram.mistakes)];
        self.raster_pass(["whole", "show"], &uniforms, &inputs, FULL_SCREEN, target, None);
    }

    /// Runs the passes of the raster's method, and returns the image that holds each pixel's site.
    /// It is public for the benchmark alone.
    #[doc(hidden)]
    pub fn find_owners(&self, raster: &Raster, tree: &Tree) -> Result<wgpu::Texture, GpuError> {
        let sites = self.upload_sites(raster)?;
        let compute = if raster.method == Method::Flood { self.compute_flood() } else { None };
        let storage = if compute.is_some() { TextureUsages::STORAGE_BINDING } else { TextureUsages::empty() };
        let mut owners = self.image_with(raster.size, READBACK_FORMAT, storage)?;
        let mut spare = self.image_with(raster.size, READBACK_FORMAT, storage)?;
        let depth = self.image(raster.size, wgpu::TextureFormat::Depth32Float)?;
        let inputs = [(SITES_BINDING, &sites)];
        match raster.method {
            Method::Brute => {
                self.raster_pass(
                    ["whole", "brute"],
                    &raster.uniforms(0.0),
                    &inputs,
                    FULL_SCREEN,
                    &owners,
                    None,
                );
            }
            Method::Cones => {
                let uniforms = raster.uniforms(raster.cone_radius(tree));
                let cones = [3 * SLICES, raster.done.min(raster.sites.len()) as u32];
                self.raster_pass(["cone", "own"], &uniforms, &inputs, cones, &owners, Some(&depth));
            }
            Method::Flood => {
                // Each site first claims its own pixel, by drawing one tiny triangle.
                let uniforms = raster.uniforms(0.0);
                let specks = [3, raster.sites.len() as u32];
                self.raster_pass(["speck", "own"], &uniforms, &inputs, specks, &owners, Some(&depth));
                // A pass cannot read the image that it draws to, so two images take turns (ping-pong).
                for jump in raster.jumps().into_iter().take(raster.done) {
                    let uniforms = raster.uniforms(jump.into());
                    let inputs = [(SITES_BINDING, &sites), (OWNERS_BINDING, &owners)];
                    match compute {
                        Some(pipeline) => self.dispatch_flood(pipeline, &uniforms, &inputs, &spare),
                        None => self.raster_pass(
                            ["whole", "flood"],
                            &uniforms,
                            &inputs,
                            FULL_SCREEN,
                            &spare,
                            None,
                        ),
                    }
                    std::mem::swap(&mut owners, &mut spare);
                }
            }
        }
        sites.destroy();
        spare.destroy();
        depth.destroy();
        Ok(owners)
    }

    /// A texture with one site in each texel, padded to whole rows.
    fn upload_sites(&self, raster: &Raster) -> Result<wgpu::Texture, GpuError> {
        let mut texels: Vec<[f32; 2]> =
            raster.sites.iter().map(|site| [site.x as f32, site.y as f32]).collect();
        texels.resize(texels.len().max(1).next_multiple_of(SITES_PER_ROW), [0.0; 2]);
        let size = [SITES_PER_ROW as u32, (texels.len() / SITES_PER_ROW) as u32];
        let sites = self.image(size, wgpu::TextureFormat::Rg32Uint)?;
        self.upload(&sites, bytemuck::cast_slice(&texels));
        Ok(sites)
    }

    /// Draws once with a vertex and a fragment entry point of `shaders/raster.wgsl`.
    fn raster_pass(
        &self,
        entry_points: [&'static str; 2],
        uniforms: &Uniforms,
        textures: &[(u32, &wgpu::Texture)],
        [vertices, instances]: [u32; 2],
        target: &wgpu::Texture,
        depth: Option<&wgpu::Texture>,
    ) {
        let pipeline = &self.pipeline(PipelineKey {
            source: SHADER.into(),
            entry_points,
            topology: wgpu::PrimitiveTopology::TriangleList,
            format: target.format(),
            depth_test: depth.is_some(),
        });
        let uniforms = bytemuck::bytes_of(uniforms);
        self.draw(&DrawCall { pipeline, uniforms, textures, vertices, instances }, target, depth);
    }
}

/// Checks each pixel's site on the CPU. The mask has 255 for a wrong pixel and 0 for a right one.
async fn mask_of_mistakes(raster: &Raster, tree: &Tree, owners: Vec<u32>) -> Vec<u8> {
    let mut mask = Vec::with_capacity(raster.area());
    for (pixel, owner) in owners.into_iter().enumerate() {
        mask.push(if raster.is_wrong(tree, pixel, owner) { 255 } else { 0 });
        if (pixel + 1).is_multiple_of(COMPARED_AT_A_TIME) {
            yield_to_event_loop().await;
        }
    }
    mask
}
