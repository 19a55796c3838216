//! The files of the tools that draw on the GPU, for the page and the command line alike.

use super::device::READBACK_FORMAT;
use super::material::Bake;
use super::{Gpu, GpuError, translate};
use crate::formats::png::{self, Pixels};
use crate::formats::{FileKind, Format, Part, archive, gltf};
use crate::kit::common::ANIMATED;
use crate::kit::{Backdrop, Error, Outcome, State, Step};
use crate::noise::{Channel, Finish, Look, Shape, Texture};
use crate::scene::{Role, Theme};
use crate::tools::link::{self, Display};

/// An exported page fills a window, whatever the size of the maps. Its detail suits this many pixels.
const PAGE_SIZE: u32 = 1080;

/// Told what part of a job is done. It answers whether to go on.
pub type Progress<'a> = &'a mut dyn FnMut(f64) -> bool;

/// A state's file, made ready to be written.
pub struct Export {
    backdrop: Backdrop,
    finish: Finish,
    link: Option<String>,
    size: u32,
    /// Whether a shader takes the time as an input.
    is_animated: bool,
    theme: Theme,
}

impl Export {
    /// What a GPU tool's state saves: its picture, without any aids to learning.
    pub fn of(state: &State, theme: Theme) -> Result<Self, Error> {
        let behaviour = state.behaviour();
        let mut state = (behaviour.for_export)(state);
        let no_backdrop = || Error::UnknownTool(state.tool.id.into());
        let outcome = Outcome::of(&state, &mut |_| {})?;
        let mut backdrop = outcome.backdrop(&state).ok_or_else(no_backdrop)?;
        if let Backdrop::Texture(texture) = &mut backdrop {
            texture.preview.ground = Role::Ground.colour(theme).0;
            // A material is the same at every step, so the link in its file names none.
            state.step = Step::Opening;
        }
        Ok(Self {
            backdrop,
            finish: outcome.finish(&state),
            link: link::write(Some(&state), Display::default(), link::MAX_LENGTH),
            size: (behaviour.image_size)(&state) as u32,
            is_animated: state.is_set(ANIMATED),
            theme,
        })
    }

    /// The file, if it is source code, which needs no GPU.
    pub fn source(&self, format: Format) -> Result<Option<Vec<u8>>, GpuError> {
        let Backdrop::Texture(texture) = &self.backdrop else { return Ok(None) };
        // A link is percent-encoded, so nothing in it can end the comment.
        let link = self.link.as_deref().unwrap_or_default();
        let map = self.one_map(texture);
        let space = if matches!(map.channel(), Channel::Albedo | Channel::Emission) {
            "Its colour is sRGB"
        } else {
            "Its values are linear"
        };
        let heading = format!("// Made with Tessellab, from {link}\n// {space}.\n");
        let wgsl = || translate::filled_in(&map, self.size, self.is_animated);
        let source = match format {
            Format::Wgsl => heading + &wgsl()?,
            Format::Glsl => translate::glsl_of(&wgsl()?)?.replacen('\n', &format!("\n{heading}"), 1),
            Format::Hlsl => heading + &translate::hlsl_of(&wgsl()?)?,
            Format::Html => translate::page_of(&self.look(texture), PAGE_SIZE),
            _ => return Ok(None),
        };
        Ok(Some(source.into_bytes()))
    }

    /// The file, if it is of pixels.
    pub async fn images(
        &self,
        gpu: &Gpu,
        format: Format,
        progress: Progress<'_>,
    ) -> Result<Vec<u8>, GpuError> {
        match &self.backdrop {
            Backdrop::Texture(texture) if format == Format::Zip => {
                self.material(gpu, texture, progress).await
            }
            Backdrop::Texture(texture) => self.bake(&self.one_map(texture)).picture(gpu, progress).await,
            Backdrop::Raster(raster, marked) => {
                let diagram = gpu.make_diagram(raster.clone(), *marked).await?;
                let image = gpu.image(raster.size, READBACK_FORMAT)?;
                gpu.draw_diagram(&diagram, raster.covered(), self.theme, &image);
                let bytes = Pixels::Colour.from_rgba(&gpu.read(&image).await?);
                Ok(png::write(&bytes, raster.size, Pixels::Colour, self.link.as_deref())?)
            }
        }
    }

    /// The file, of any kind that is of pixels.
    #[allow(dead_code, reason = "only the command line and the GPU module save files")]
    pub(crate) async fn pixels(
        &self,
        gpu: &Gpu,
        kind: FileKind,
        progress: Progress<'_>,
    ) -> Result<Vec<u8>, GpuError> {
        match (kind, &self.backdrop) {
            (FileKind::Preview, Backdrop::Texture(texture)) => {
                self.bake(&self.look(texture)).picture(gpu, progress).await
            }
            _ => self.images(gpu, kind.format(), progress).await,
        }
    }

    fn look(&self, texture: &Texture) -> Look {
        Look { texture: texture.clone(), finish: self.finish }
    }

    fn bake<'a>(&'a self, look: &'a Look) -> Bake<'a> {
        Bake { look, size: self.size, link: self.link.as_deref() }
    }

    /// The texture as one flat map: exactly one tile if it tiles. A volume's colour and opacity have no flat form.
    fn one_map(&self, texture: &Texture) -> Look {
        let mut look = self.look(texture);
        let is_a_cloud = texture.preview.shape == Shape::Volume
            && matches!(look.channel(), Channel::Albedo | Channel::Opacity);
        if !is_a_cloud {
            look.texture.preview.shape = Shape::Flat;
        }
        if texture.pattern.tile {
            look.texture.preview.span = 1.0;
        }
        look
    }

    /// A ZIP of every map, with a glTF square that wears them.
    async fn material(
        &self,
        gpu: &Gpu,
        texture: &Texture,
        progress: Progress<'_>,
    ) -> Result<Vec<u8>, GpuError> {
        let mut look = self.one_map(texture);
        look.texture.preview.shape = Shape::Flat;
        let mut files = self.bake(&look).all_maps(gpu, progress).await?;
        let square = Part {
            name: "tile".into(),
            positions: vec![[-0.5, -0.5, 0.0], [0.5, -0.5, 0.0], [0.5, 0.5, 0.0], [-0.5, 0.5, 0.0]],
            normals: vec![[0.0, 0.0, 1.0]; 4],
            tangents: vec![[1.0, 0.0, 0.0, 1.0]; 4],
            uvs: vec![[0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]],
            triangles: vec![[0, 1, 2], [0, 2, 3]],
            ..Part::default()
        };
        let document = gltf::Document::of(&[square]).with_material(self.finish.opacity < 1.0);
        files.push(("material.gltf".into(), document.into_text()));
        Ok(archive::write(&files)?)
    }
}
