//! A texture's WGSL: the files of `shaders/`, cut down to what its settings use.

use super::specialise::{Constants, Value, keep_only};
use super::{Channel, Feature, Form, Look, Norm, Profile, Shape, Texture};

/// The text of some files of `shaders/`, joined at compile time.
macro_rules! files {
    ($($name:literal),*) => { concat!($("\n", include_str!(concat!("../../shaders/", $name, ".wgsl"))),*) };
}

/// The WGSL that searches for the nearest sites.
pub const CELLS: &str = files!("cells");

/// The WGSL that turns their distances into a surface.
pub const MATERIAL: &str = files!("material");

/// What a shader is for.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    /// One picture, from a uniform buffer.
    Screen,
    /// All maps at once, from a uniform buffer.
    #[cfg_attr(not(feature = "render"), allow(dead_code, reason = "only the GPU bakes"))]
    AllMaps,
    /// A function of uv, whose uniforms come from a function `settings`.
    Standalone,
    /// A function of uv, and perhaps of time, whose uniforms are still to be filled in.
    #[cfg_attr(not(feature = "render"), allow(dead_code, reason = "only the GPU module exports"))]
    Export { is_animated: bool },
}

impl Texture {
    /// The WGSL with a uniform buffer and the entry points `quad` and `paint`, for a picture of some
    /// size. Most changes to a number leave it as it is, and change only the [`uniforms`](Self::uniforms).
    pub fn shader(&self, size: [u32; 2]) -> String {
        Look::from(self).shader(size)
    }

    /// The WGSL that takes uv and needs no buffer, given its uniforms as an expression.
    pub fn standalone_shader(&self, size: [u32; 2], uniforms: &str) -> String {
        let source = Look::from(self).specialised(size, Use::Standalone, files!("exported"));
        let settings = format!(
            "\nvar<private> uniforms: Uniforms;\n\nfn settings() -> Uniforms {{\n    return {uniforms};\n}}\n"
        );
        keep_only(&["quad", "paint"], &(source + &settings))
    }

    /// Whether the colour can change so sharply that one sample for each pixel would leave jagged edges.
    /// `pixel` is the width of a pixel, in cells.
    fn has_hard_lines(&self, pixel: f64) -> bool {
        let stops = self.material.ramp.stops().windows(2).filter(|pair| pair[0].colour != pair[1].colour);
        let narrowest = stops.map(|pair| pair[1].at - pair[0].at).fold(1.0, f64::min);
        let per_cell = self.pattern.feature == Feature::Cell || self.material.variation > 0.0;
        per_cell || narrowest * self.pattern.spread < 4.0 * pixel
    }
}

impl Look {
    pub fn shader(&self, size: [u32; 2]) -> String {
        keep_only(&["quad", "paint"], &self.specialised(size, Use::Screen, files!("screen")))
    }

    /// The same, but with `paint_maps` for `paint`. The shape must be flat.
    #[cfg(feature = "render")]
    pub fn shader_of_all_maps(&self, size: [u32; 2]) -> String {
        keep_only(&["quad", "paint_maps"], &self.specialised(size, Use::AllMaps, files!("screen", "maps")))
    }

    /// The WGSL that takes uv. `fill_in` is given it while it still reads `uniforms`, and must mend that.
    #[cfg(feature = "render")]
    pub fn exported_shader(
        &self,
        size: [u32; 2],
        is_animated: bool,
        fill_in: impl Fn(String) -> String,
    ) -> String {
        let source = self.specialised(size, Use::Export { is_animated }, files!("animated", "exported"));
        super::specialise::without_aliases(&keep_only(&["quad", "paint"], &fill_in(source)))
    }

    fn needs_four_samples(&self, size: [u32; 2], purpose: Use) -> bool {
        let texture = &self.texture;
        match (texture.preview.shape, self.channel()) {
            (Shape::Volume, _) => false,
            _ if purpose == Use::AllMaps || self.finish.form != Form::Cells => true,
            (Shape::Flat, Channel::Albedo | Channel::Emission) => {
                texture.has_hard_lines(texture.pixel_width(size) * texture.pattern.scale)
            }
            (Shape::Flat, channel) => channel == Channel::Normal,
            _ => true,
        }
    }

    /// Every function that could be needed, with the choices made.
    fn specialised(&self, size: [u32; 2], purpose: Use, entry_points: &str) -> String {
        let has_four_samples = self.needs_four_samples(size, purpose);
        let source = [
            files!("uniforms", "hash"),
            if self.texture.pattern.slice.is_some() { files!("solid") } else { files!("plane") },
            if has_four_samples { files!("four_samples") } else { files!("one_sample") },
            CELLS,
            files!("survey", "gradient"),
            MATERIAL,
            files!("forms", "occlusion"),
            match self.texture.preview.shape {
                Shape::Flat => files!("flat"),
                Shape::Volume => files!("turning", "volume"),
                _ => files!("turning", "lit"),
            },
            entry_points,
        ];
        let mut constants = Constants::default();
        constants.0.extend(self.choices().map(|(name, number)| (name, Value::Number(number))));
        constants.0.extend(self.switches(purpose).map(|(name, is_on)| (name, Value::Switch(is_on))));
        constants.0.push(("FOUR_SAMPLES", Value::Switch(has_four_samples)));
        constants.apply(&source.concat())
    }

    /// The counts, and the choices as numbers. Each choice's values are in the order of its Rust enum's variants.
    fn choices(&self) -> impl Iterator<Item = (&'static str, usize)> {
        let Texture { pattern, material, preview } = &self.texture;
        let metric = match pattern.norm {
            Norm::Euclidean => 0,
            Norm::Manhattan => 1,
            Norm::Chebyshev => 2,
            Norm::Minkowski(_) => 3,
        };
        let values = [
            "FIRST SECOND THIRD FOURTH SECOND_LESS_FIRST THIRD_LESS_SECOND FOURTH_LESS_THIRD SMOOTH_MIN EDGE CELL",
            "EUCLIDEAN MANHATTAN CHEBYSHEV MINKOWSKI",
            "SMOOTH LINEAR ROUND CRATER",
            "ALBEDO HEIGHT NORMAL ROUGHNESS AO EMISSION METALLIC OPACITY ID ORM",
            "CELLS SHINGLES BUBBLES",
            "FLAT PLANE SPHERE CUBE VOLUME",
        ];
        let dimensions = if pattern.slice.is_some() { 3 } else { 2 };
        let for_profile = if pattern.profile == Profile::Crater { 2 } else { 1 };
        let chosen = [
            ("FEATURE", pattern.feature as usize),
            ("METRIC", metric),
            ("PROFILE", pattern.profile as usize),
            ("MAP", self.channel() as usize),
            ("FORM", self.finish.form as usize),
            ("SHAPE", preview.shape as usize),
            // How many of the nearest sites the search must get right. With fewer, it can stop sooner.
            ("RANK", pattern.feature.sites_needed().max(for_profile)),
            ("OCTAVES", 1 + pattern.detail.clamp(0.0, 5.0).ceil() as usize),
            ("STOPS", material.ramp.stops().len()),
            ("DIMENSIONS", dimensions as usize),
            ("CORNERS", 2usize.pow(dimensions)),
            ("BLOCK", 3usize.pow(dimensions)),
            ("TALL_BLOCK", 4 * 3usize.pow(dimensions - 1)),
        ];
        values.into_iter().flat_map(|names| names.split(' ').zip(0..)).chain(chosen)
    }

    /// Each optional kind of work, and whether it is needed.
    fn switches(&self, purpose: Use) -> impl Iterator<Item = (&'static str, bool)> {
        let Texture { pattern, material, preview } = &self.texture;
        let needs_every_map = purpose == Use::AllMaps || preview.shape != Shape::Flat;
        let is_varied = material.variation > 0.0;
        let finish = self.finish;
        let channel = self.channel();
        let has_horizon = self.shows_horizon() || (finish.has_horizon && purpose == Use::AllMaps);
        let has_joints = self.texture.has_joints();
        let is_curled = finish.curl > 0.0 && has_joints;
        let has_extra_maps = needs_every_map || channel.as_map().is_none() || self.has_alpha();
        [
            ("SOLID", pattern.slice.is_some()),
            ("TILE", pattern.tile),
            ("ORDERLY", pattern.randomness < 1.0),
            ("WARP", pattern.warp > 0.0),
            ("VARIED", is_varied),
            (
                "CELLS_DIFFER",
                is_varied
                    || is_curled
                    || has_extra_maps
                    || pattern.feature == Feature::Cell
                    || pattern.profile == Profile::Crater,
            ),
            ("JOINTS", has_joints),
            ("CURL", is_curled),
            ("BORDERS", has_joints || pattern.feature == Feature::Edge),
            ("GRAIN", material.grain > 0.0),
            ("COLOURED", needs_every_map || matches!(channel, Channel::Albedo | Channel::Emission)),
            ("RAISED", needs_every_map || channel != Channel::Albedo),
            ("EXTRA_MAPS", has_extra_maps),
            ("METAL", finish.metallic > 0.0 || finish.grout_metallic > 0.0),
            ("SKY", finish.has_sky),
            ("ALPHA", self.has_alpha()),
            ("HORIZON", has_horizon),
            // Chromium's software renderer takes minutes to compile a long body inside a loop.
            ("COMPACT", has_horizon || matches!(preview.shape, Shape::Sphere | Shape::Volume)),
            ("SHOW_MISSES", preview.show_misses),
            ("BUFFERED", purpose == Use::Standalone),
            ("STILL", purpose != Use::Export { is_animated: true }),
            ("ANIMATED", purpose == Use::Export { is_animated: true }),
        ]
        .into_iter()
    }
}
