//! A texture's numbers, as the shader reads them.

use bytemuck::{Pod, Zeroable};

use super::lattice::{cell_and_fraction, phase};
use super::{Finish, MAX_STOPS, Norm, Texture};

/// The shader's layers start with this many octaves. The warp and two layers of grain follow.
const OCTAVES: usize = 6;
const WARP_LAYER: usize = OCTAVES;
const LAYERS: usize = OCTAVES + 3;
/// How many times finer than the pattern each layer of grain is.
const GRAIN_SCALES: [f64; 2] = [5.0, 19.0];
/// A layer's weight travels in the spare fourth component of its `inside`.
const WEIGHT: usize = 3;

/// One lattice. The middle of the picture is given as a cell and a fraction inside it, because a single
/// `f32` would run out of digits far from the origin.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
struct Layer {
    cell: [i32; 4],
    inside: [f32; 4],
    density: [f32; 4],
}

/// The bytes of the uniform buffer. `shaders/uniforms.wgsl` explains the fields.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Uniforms {
    resolution: [f32; 2],
    time: f32,
    scale: f32,
    seed: u32,
    span: f32,
    corner: [f32; 2],
    randomness: f32,
    stagger: f32,
    exponent: f32,
    smoothness: f32,
    spread: f32,
    invert: f32,
    warp: f32,
    variation: f32,
    grout: f32,
    bevel: f32,
    roundness: f32,
    relief: f32,
    depth: f32,
    gloss: f32,
    glow: f32,
    green: f32,
    yaw: f32,
    pitch: f32,
    is_for_file: u32,
    metallic: f32,
    grout_metallic: f32,
    opacity: f32,
    padding: [u32; 2],
    grout_colour: [f32; 4],
    ground: [f32; 3],
    curl: f32,
    stops: [[f32; 4]; MAX_STOPS],
    layers: [Layer; LAYERS],
}

impl Uniforms {
    /// These uniforms, changed to draw the part of a baked image that starts at the pixel `corner`. A height
    /// then gets 16 bits: its high byte in red and its low byte in green.
    pub fn for_baking(self, corner: [u32; 2]) -> Self {
        Self { corner: corner.map(|pixel| pixel as f32), is_for_file: 1, ..self }
    }
}

/// An sRGB colour as the shaders take it. The `fourth` component is an opacity, or a position on a ramp.
pub(super) fn shader_colour(bytes: [u8; 3], fourth: f64) -> [f32; 4] {
    let [red, green, blue] = bytes.map(|channel| f32::from(channel) / 255.0);
    [red, green, blue, fourth as f32]
}

impl Texture {
    /// The uniforms for a picture of this width and height.
    pub fn uniforms(&self, size: [u32; 2]) -> Uniforms {
        self.uniforms_with(&Finish::default(), size)
    }

    pub(crate) fn uniforms_with(&self, finish: &Finish, size: [u32; 2]) -> Uniforms {
        let Self { pattern, material, preview } = self;
        let pixel = self.pixel_width(size);
        let mut stops = [[0.0; 4]; MAX_STOPS];
        for (slot, stop) in stops.iter_mut().zip(material.ramp.stops()) {
            *slot = shader_colour(stop.colour, stop.at);
        }
        let layers = self.layers(pixel);
        Uniforms {
            resolution: size.map(|side| side as f32),
            time: phase(pattern.time) as f32,
            scale: pattern.scale as f32,
            seed: pattern.lattice().0.seed,
            span: preview.span as f32,
            corner: [0.0; 2],
            randomness: pattern.randomness as f32,
            stagger: pattern.stagger.into(),
            exponent: if let Norm::Minkowski(exponent) = pattern.norm { exponent as f32 } else { 2.0 },
            smoothness: pattern.smoothness as f32,
            spread: pattern.spread as f32,
            invert: pattern.invert.into(),
            warp: pattern.warp as f32,
            variation: material.variation as f32,
            grout: material.grout as f32,
            bevel: material.bevel as f32,
            roundness: material.roundness as f32,
            relief: material.relief as f32,
            depth: material.depth as f32,
            gloss: material.gloss as f32,
            glow: material.glow as f32,
            green: if material.green_down { -1.0 } else { 1.0 },
            yaw: preview.turn[0].to_radians() as f32,
            pitch: preview.turn[1].to_radians() as f32,
            is_for_file: 0,
            metallic: finish.metallic as f32,
            grout_metallic: finish.grout_metallic as f32,
            opacity: finish.opacity as f32,
            padding: [0; 2],
            grout_colour: shader_colour(material.grout_colour, 1.0),
            ground: preview.ground.map(|channel| f32::from(channel) / 255.0),
            curl: finish.curl as f32,
            stops,
            layers,
        }
    }

    /// The width of one pixel, in units of uv.
    pub(super) fn pixel_width(&self, size: [u32; 2]) -> f64 {
        self.preview.span / f64::from(size[0].min(size[1]))
    }

    /// The octaves, the warp and the grain, for pixels of some width in units of uv.
    fn layers(&self, pixel: f64) -> [Layer; LAYERS] {
        let pattern = &self.pattern;
        let total_weight: f64 = (0..OCTAVES).map(|octave| self.octave_weight(octave, pixel)).sum();
        std::array::from_fn(|index| {
            if index < OCTAVES {
                let density = pattern.density(self.octave_scale(index), pattern.stretch);
                self.layer(density, self.octave_weight(index, pixel) / total_weight)
            } else if index == WARP_LAYER {
                self.layer(pattern.density(pattern.warp_scale, 1.0), 0.0)
            } else {
                // The layers of grain are numbered from 1, and the finer one is fainter.
                let number = index - WARP_LAYER;
                let scale = pattern.scale * GRAIN_SCALES[number - 1];
                let weight = self.material.grain * visibility(scale, pixel) / (number as f64).sqrt();
                self.layer(pattern.density(scale, 1.0), weight)
            }
        })
    }

    fn octave_scale(&self, octave: usize) -> f64 {
        self.pattern.scale * libm::pow(self.pattern.lacunarity, octave as f64)
    }

    /// An octave's weight, where the first has 1.
    fn octave_weight(&self, octave: usize, pixel: f64) -> f64 {
        if octave == 0 {
            return 1.0;
        }
        let pattern = &self.pattern;
        let amplitude = libm::pow(pattern.roughness, octave as f64);
        let fade_in = (pattern.detail + 1.0 - octave as f64).clamp(0.0, 1.0);
        let finest_scale = self.octave_scale(octave) / pattern.stretch.min(1.0);
        amplitude * fade_in * visibility(finest_scale, pixel)
    }

    /// The layer for a lattice that has `density` cells in one unit of uv along each axis.
    fn layer(&self, density: [f64; 3], weight: f64) -> Layer {
        let pattern = &self.pattern;
        let [u, v] = self.preview.centre;
        let mut layer = Layer::zeroed();
        for (axis, uv) in [u, v, pattern.slice.unwrap_or(0.0)].into_iter().enumerate() {
            let wrapped = if pattern.tile { uv.rem_euclid(1.0) } else { uv };
            let (cell, fraction) = cell_and_fraction(wrapped * density[axis]);
            layer.cell[axis] = cell;
            layer.inside[axis] = fraction as f32;
            layer.density[axis] = (density[axis] / pattern.scale) as f32;
        }
        layer.inside[WEIGHT] = weight as f32;
        layer
    }
}

/// Fades a lattice from 1 to 0 as its cells shrink from four pixels to two. Any finer, it would alias.
fn visibility(scale: f64, pixel: f64) -> f64 {
    (2.0 - 4.0 * pixel * scale).clamp(0.0, 1.0)
}

/// Checks that a struct's fields lie where those of the same names lie in a shader.
#[cfg(test)]
macro_rules! assert_laid_out {
    ($source:expr, $type:ident: $($field:ident),*) => {{
        let module = naga::front::wgsl::parse_str($source).unwrap();
        let (_, found) = module.types.iter().find(|(_, ty)| ty.name.as_deref() == Some(stringify!($type))).unwrap();
        let naga::TypeInner::Struct { members, span } = &found.inner else { panic!("not a struct") };
        let offsets: Vec<_> = members.iter().map(|m| (m.name.as_deref().unwrap(), m.offset as usize)).collect();
        assert_eq!(offsets, [$((stringify!($field), std::mem::offset_of!($type, $field))),*]);
        assert_eq!(*span as usize, size_of::<$type>());
        assert_eq!(span % 16, 0, "WebGL2 wants a multiple of 16 bytes");
    }};
}
#[cfg(test)]
pub(super) use assert_laid_out;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_uniforms_are_laid_out_as_the_shader_reads_them() {
        let source = include_str!("../../shaders/uniforms.wgsl");
        assert_laid_out!(source, Layer: cell, inside, density);
        assert_laid_out!(source, Uniforms: resolution, time, scale, seed, span, corner, randomness, stagger,
            exponent, smoothness, spread, invert, warp, variation, grout, bevel, roundness, relief, depth, gloss,
            glow, green, yaw, pitch, is_for_file, metallic, grout_metallic, opacity,
            grout_colour, ground, curl, stops, layers);
    }
}
