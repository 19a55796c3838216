//! The files of the tools that draw on the GPU, for the page and the command line alike.

use std::io::Write;

use super::device::READBACK_FORMAT;
use super::{Gpu, GpuError, translate};
use crate::formats::png::{self, Pixels};
use crate::formats::{Format, Part, archive, gltf};
use crate::kit::{Backdrop, Error, Outcome, State, Step};
use crate::noise::{Map, Shape, Texture};
use crate::scene::{Role, Theme};
use crate::tools::link::{self, Display};

/// The name of the extra normal map for engines whose green points down.
const GREEN_DOWN_NORMALS: &str = "normal-green-down";

/// Told what part of a job is done. It answers whether to go on.
pub type Progress<'a> = &'a mut dyn FnMut(f64) -> bool;

/// A state's file, made ready to be written.
pub struct Export {
    backdrop: Backdrop,
    link: Option<String>,
    size: u32,
    theme: Theme,
}

impl Export {
    /// What a GPU tool's state saves: its picture, without any aids to learning.
    pub fn of(state: &State, theme: Theme) -> Result<Self, Error> {
        let behaviour = state.behaviour();
        let mut state = (behaviour.for_export)(state);
        let no_backdrop = || Error::UnknownTool(state.tool.id.into());
        let mut backdrop = Outcome::of(&state, &mut |_| {})?.backdrop(&state).ok_or_else(no_backdrop)?;
        if let Backdrop::Texture(texture) = &mut backdrop {
            texture.preview.ground = Role::Ground.colour(theme).0;
            // A material is the same at every step, so the link in its file names none.
            state.step = Step::Opening;
        }
        Ok(Self {
            backdrop,
            link: link::write(Some(&state), Display::default(), link::MAX_LENGTH),
            size: (behaviour.image_size)(&state) as u32,
            theme,
        })
    }

    /// The file, if it is source code, which needs no GPU.
    pub fn source(&self, format: Format) -> Result<Option<Vec<u8>>, GpuError> {
        let Backdrop::Texture(texture) = &self.backdrop else { return Ok(None) };
        // A link is percent-encoded, so nothing in it can end the comment.
        let heading = format!("// Made with Tessellab, from {}\n", self.link.as_deref().unwrap_or_default());
        let source = match format {
            Format::Wgsl => heading + &translate::to_wgsl(&one_map(texture), self.size)?,
            Format::Glsl => {
                translate::to_glsl(&one_map(texture), self.size)?.replacen('\n', &format!("\n{heading}"), 1)
            }
            Format::Hlsl => heading + &translate::to_hlsl(&one_map(texture), self.size)?,
            Format::Html => translate::to_html(texture, self.size),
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
            Backdrop::Texture(texture) => self.map(gpu, &one_map(texture), progress).await,
            Backdrop::Raster(raster, marked) => {
                let diagram = gpu.make_diagram(raster.clone(), *marked).await?;
                let image = gpu.image(raster.size, READBACK_FORMAT)?;
                gpu.draw_diagram(&diagram, raster.covered(), self.theme, &image);
                let bytes = Pixels::Colour.from_rgba(&gpu.read(&image).await?);
                Ok(png::write(&bytes, raster.size, Pixels::Colour, self.link.as_deref())?)
            }
        }
    }

    /// One map as a PNG. It is drawn in bands of rows, so that it can report progress and be cancelled.
    async fn map(&self, gpu: &Gpu, texture: &Texture, progress: Progress<'_>) -> Result<Vec<u8>, GpuError> {
        let pixels = match texture.preview.map {
            Map::Albedo => Pixels::Colour,
            Map::Height => Pixels::WideGrey,
            Map::Normal => Pixels::Vector,
            Map::Roughness | Map::Occlusion => Pixels::Grey,
        };
        let size = self.size;
        let rows = Gpu::rows_at_a_time(texture, size);
        let mut bytes = Vec::new();
        let mut writer = png::start(&mut bytes, [size; 2], pixels, self.link.as_deref())?;
        let mut stream = writer.stream_writer()?;
        for top in (0..size).step_by(rows as usize) {
            if !progress(f64::from(top) / f64::from(size)) {
                return Err(GpuError::Cancelled);
            }
            let band = gpu.bake(texture, [size; 2], top..size.min(top + rows)).await?;
            stream.write_all(&pixels.from_rgba(&band))?;
        }
        stream.finish()?;
        writer.finish()?;
        Ok(bytes)
    }

    /// A ZIP of every map, with a glTF square that wears them.
    async fn material(
        &self,
        gpu: &Gpu,
        texture: &Texture,
        progress: Progress<'_>,
    ) -> Result<Vec<u8>, GpuError> {
        let mut maps = vec![
            ("albedo", Map::Albedo),
            ("normal", Map::Normal),
            ("roughness", Map::Roughness),
            ("ao", Map::Occlusion),
            ("height", Map::Height),
        ];
        // glTF wants green up, so green down is one more file.
        if texture.material.green_down {
            maps.push((GREEN_DOWN_NORMALS, Map::Normal));
        }
        let mut files = Vec::new();
        for (done, &(name, map)) in maps.iter().enumerate() {
            let mut texture = texture.clone();
            texture.preview.map = map;
            texture.preview.shape = Shape::Flat;
            texture.material.green_down = name == GREEN_DOWN_NORMALS;
            let bytes = self
                .map(gpu, &one_map(&texture), &mut |part| progress((done as f64 + part) / maps.len() as f64))
                .await?;
            files.push((format!("{name}.png"), bytes));
        }
        let square = Part {
            name: "tile".into(),
            positions: vec![[-0.5, -0.5, 0.0], [0.5, -0.5, 0.0], [0.5, 0.5, 0.0], [-0.5, 0.5, 0.0]],
            normals: vec![[0.0, 0.0, 1.0]; 4],
            tangents: vec![[1.0, 0.0, 0.0, 1.0]; 4],
            uvs: vec![[0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]],
            triangles: vec![[0, 1, 2], [0, 2, 3]],
            ..Part::default()
        };
        let document = gltf::Document::of(&[square])
            .with_maps(std::array::from_fn(|k| files[k].0.as_str()), texture.material.glow);
        files.push(("material.gltf".into(), document.into_text()));
        Ok(archive::write(&files)?)
    }
}

/// The texture as one flat map: exactly one tile if it tiles. A volume's colour has no flat form, and stays.
fn one_map(texture: &Texture) -> Texture {
    let mut texture = texture.clone();
    if texture.preview.shape != Shape::Volume || texture.preview.map != Map::Albedo {
        texture.preview.shape = Shape::Flat;
    }
    if texture.pattern.tile {
        texture.preview.span = 1.0;
    }
    texture
}
