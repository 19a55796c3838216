//! A texture's WGSL: constants for its choices, and then the files of `shaders/` that it needs.

use super::{Feature, Map, Norm, Profile, Shape, Texture};

/// The text of some files of `shaders/`, joined at compile time.
macro_rules! files {
    ($($name:literal),*) => { concat!($("\n", include_str!(concat!("../../shaders/", $name, ".wgsl"))),*) };
}

/// The WGSL that searches for the nearest sites.
pub const CELLS: &str = files!("cells");

/// The WGSL that turns their distances into a surface.
pub const MATERIAL: &str = files!("material");

impl Texture {
    /// The WGSL with a uniform buffer and the entry points `quad` and `paint`, for a picture of some
    /// size. Most changes to a number leave it as it is, and change only the [`uniforms`](Self::uniforms).
    pub fn shader(&self, size: [u32; 2]) -> String {
        self.functions(size) + files!("screen")
    }

    /// The WGSL that takes uv and needs no buffer, given its uniforms as an expression.
    pub fn standalone_shader(&self, size: [u32; 2], uniforms: &str) -> String {
        format!(
            "{}\nfn settings() -> Uniforms {{\n    return {uniforms};\n}}\n{}",
            self.functions(size),
            files!("exported")
        )
    }

    /// Whether the colour can change so sharply that one sample for each pixel would leave jagged edges.
    /// `pixel` is the width of a pixel, in cells.
    fn has_hard_lines(&self, pixel: f64) -> bool {
        let stops = self.material.ramp.stops().windows(2).filter(|pair| pair[0].colour != pair[1].colour);
        let narrowest = stops.map(|pair| pair[1].at - pair[0].at).fold(1.0, f64::min);
        let per_cell = self.pattern.feature == Feature::Cell || self.material.variation > 0.0;
        self.preview.map == Map::Albedo && (per_cell || narrowest * self.pattern.spread < 4.0 * pixel)
    }

    /// All of the shader but its entry points and the source of its uniforms.
    fn functions(&self, size: [u32; 2]) -> String {
        let mut source = String::new();
        self.write_choices(&mut source);
        self.write_switches(&mut source, size);
        self.write_rank(&mut source);
        source += files!("uniforms", "hash");
        source += if self.pattern.slice.is_some() { files!("solid") } else { files!("plane") };
        source += CELLS;
        source += MATERIAL;
        source += match self.preview.shape {
            Shape::Flat => files!("flat"),
            Shape::Volume => files!("turning", "volume"),
            _ => files!("turning", "lit"),
        };
        source
    }

    /// WGSL has no enums, so each choice becomes a numbered constant for every value, and one more that
    /// names the chosen value. The values are listed in the order of the Rust enums' variants.
    fn write_choices(&self, source: &mut String) {
        let Self { pattern, preview, .. } = self;
        let metric = match pattern.norm {
            Norm::Euclidean => 0,
            Norm::Manhattan => 1,
            Norm::Chebyshev => 2,
            Norm::Minkowski(_) => 3,
        };
        let choices: [(&str, &str, usize); 5] = [
            ("FEATURE", "F1 F2 F3 F4 F2_F1 F3_F2 F4_F3 SMOOTH_F1 EDGE CELL", pattern.feature as usize),
            ("METRIC", "EUCLIDEAN MANHATTAN CHEBYSHEV MINKOWSKI", metric),
            ("PROFILE", "SMOOTH LINEAR ROUND CRATER", pattern.profile as usize),
            ("MAP", "ALBEDO HEIGHT NORMAL ROUGHNESS AO", preview.map as usize),
            ("SHAPE", "FLAT PLANE SPHERE CUBE VOLUME", preview.shape as usize),
        ];
        for (name, values, chosen) in choices {
            for (number, value) in values.split(' ').enumerate() {
                *source += &format!("const {value} = {number}; ");
            }
            *source += &format!("\nconst {name} = {};\n", values.split(' ').nth(chosen).unwrap_or_default());
        }
    }

    /// Writes a constant for each optional kind of work, so that the compiler drops the work not needed.
    fn write_switches(&self, source: &mut String, size: [u32; 2]) {
        let Self { pattern, material, preview } = self;
        let switches = [
            ("TILE", pattern.tile),
            ("ORDERLY", pattern.randomness < 1.0),
            ("WARP", pattern.warp > 0.0),
            ("FRACTAL", pattern.detail > 0.0),
            ("VARIED", material.variation > 0.0),
            ("JOINTS", self.has_joints()),
            ("GRAIN", material.grain > 0.0),
            ("TWO_STOPS", material.ramp.stops().len() == 2),
            (
                "FOUR_SAMPLES",
                preview.map == Map::Normal || self.has_hard_lines(self.pixel_width(size) * pattern.scale),
            ),
            ("SHOW_MISSES", preview.show_misses),
        ];
        for (name, on) in switches {
            *source += &format!("const {name} = {on};\n");
        }
    }

    /// Writes how many of the nearest sites the search must get right. With fewer, it can stop sooner.
    fn write_rank(&self, source: &mut String) {
        let for_profile = if self.pattern.profile == Profile::Crater { 2 } else { 1 };
        let needed = self.pattern.feature.sites_needed().max(for_profile);
        *source +=
            &format!("// The last of F1 to F4 that must be exact, from 0.\nconst RANK = {};\n", needed - 1);
    }
}
