//! All that decides a picture: a [`Texture`], whose public types can take nothing new, and its finish.

use super::{Map, Shape, Texture};

/// How many heights are looked at for the occlusion of one pixel, in `shaders/occlusion.wgsl`.
const HORIZON_SAMPLES: f64 = 24.0;

/// One image of a material. The first five are those of [`Map`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "tools"), allow(dead_code, reason = "only a tool chooses one"))]
pub(crate) enum Channel {
    Albedo,
    Height,
    Normal,
    Roughness,
    Occlusion,
    /// The light that it gives, in sRGB.
    Emission,
    Metallic,
    Opacity,
    /// A random colour for each cell, with hard borders.
    Id,
    /// Occlusion, roughness and metallic in red, green and blue, as glTF and Unreal take them.
    Orm,
}

impl Channel {
    const MAPS: [(Self, Map); 5] = [
        (Self::Albedo, Map::Albedo),
        (Self::Height, Map::Height),
        (Self::Normal, Map::Normal),
        (Self::Roughness, Map::Roughness),
        (Self::Occlusion, Map::Occlusion),
    ];

    pub fn as_map(self) -> Option<Map> {
        Self::MAPS.get(self as usize).map(|&(_, map)| map)
    }
}

/// What stands round each site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "tools"), allow(dead_code, reason = "only a tool chooses one"))]
pub(crate) enum Form {
    Cells,
    Shingles,
    Bubbles,
}

/// Amounts are from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Finish {
    /// What is shown in place of the texture's own map.
    pub channel: Option<Channel>,
    pub form: Form,
    /// How far the cells' rims bend up.
    pub curl: f64,
    pub metallic: f64,
    pub grout_metallic: f64,
    /// Of the cells. Grout is opaque.
    pub opacity: f64,
    /// Whether occlusion comes from the heights round a place, rather than from its own.
    pub has_horizon: bool,
    /// Whether a cloud has a sky behind it, rather than nothing.
    pub has_sky: bool,
}

impl Default for Finish {
    fn default() -> Self {
        Self {
            channel: None,
            form: Form::Cells,
            curl: 0.0,
            metallic: 0.0,
            grout_metallic: 0.0,
            opacity: 1.0,
            has_horizon: false,
            has_sky: true,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Look {
    pub texture: Texture,
    pub finish: Finish,
}

impl From<&Texture> for Look {
    fn from(texture: &Texture) -> Self {
        Self { texture: texture.clone(), finish: Finish::default() }
    }
}

impl Look {
    pub fn channel(&self) -> Channel {
        self.finish.channel.unwrap_or(Channel::MAPS[self.texture.preview.map as usize].0)
    }

    /// Whether its picture has an alpha channel.
    pub fn has_alpha(&self) -> bool {
        self.channel() == Channel::Albedo
            && match self.texture.preview.shape {
                Shape::Flat => self.finish.opacity < 1.0,
                Shape::Volume => !self.finish.has_sky,
                _ => false,
            }
    }

    /// Whether its picture needs the heights round each pixel.
    pub fn shows_horizon(&self) -> bool {
        let is_lit = self.channel() == Channel::Albedo && self.texture.preview.shape != Shape::Flat;
        let has_heights = self.texture.preview.shape != Shape::Volume;
        self.finish.has_horizon
            && has_heights
            && (is_lit || matches!(self.channel(), Channel::Occlusion | Channel::Orm))
    }

    /// Roughly how many cells are visited for one pixel.
    #[cfg_attr(not(feature = "render"), expect(dead_code, reason = "only the GPU plans its work"))]
    pub fn work_per_pixel(&self) -> f64 {
        self.texture.work_per_pixel() * if self.shows_horizon() { 1.0 + HORIZON_SAMPLES } else { 1.0 }
    }
}
