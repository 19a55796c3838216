//! What a student's shader needs from whoever runs it.

use serde::{Deserialize, Serialize};

use super::Inputs;

/// A fragment shader of this name is drawn once, into the texture that the others may sample.
pub const BAKE: &str = "bake";
/// That texture's side, in pixels.
pub const BAKED_SIZE: u32 = 512;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Interface {
    pub fields: Vec<Field>,
    pub bindings: Vec<Binding>,
    /// The bytes of one buffer that holds all the uniforms.
    pub size: u32,
    /// The names of the entry points.
    pub vertex: String,
    pub fragment: String,
    pub quad: Quad,
    /// A vertex shader to follow the code, if that has none.
    pub supplement: String,
}

/// How the vertex shader covers the screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Quad {
    /// The locations that it reads from a buffer. The first is given a corner, and any other that corner's uv.
    pub locations: Vec<u32>,
    pub vertices: u32,
    pub is_strip: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Binding {
    pub group: u32,
    pub binding: u32,
    pub resource: Resource,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Resource {
    /// A part of the buffer, in bytes.
    Uniforms {
        offset: u32,
        size: u32,
    },
    Baked,
    Sampler,
}

/// A number, vector or matrix among the uniforms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub name: String,
    /// Where it is in the buffer, in bytes.
    pub offset: u32,
    pub scalar: Scalar,
    pub role: Role,
    /// Its numbers until the student changes them.
    pub default: Vec<f64>,
    /// Whether the code names it anywhere but in its declaration.
    pub is_used: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Scalar {
    Float,
    Signed,
    Unsigned,
}

/// Where a field's numbers come from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Role {
    Resolution,
    Time,
    Mouse,
    /// A slider for each number, and its ends.
    Sliders([f64; 2]),
    /// A colour picker, and a slider for alpha if there is one.
    Colour,
    /// Always the default.
    Fixed,
}

impl Field {
    /// Its numbers for a picture of some size.
    pub fn numbers(&self, inputs: &Inputs, pixels: [u32; 2]) -> Vec<f64> {
        let [width, height] = pixels.map(f64::from);
        let given = match self.role {
            Role::Resolution => &[width, height, 1.0][..],
            Role::Time => &[inputs.seconds],
            Role::Mouse => &[inputs.mouse[0] * width, inputs.mouse[1] * height],
            Role::Sliders(_) | Role::Colour => inputs.values.get(&self.name).map_or(&[][..], Vec::as_slice),
            Role::Fixed => &[],
        };
        self.default.iter().enumerate().map(|(place, default)| *given.get(place).unwrap_or(default)).collect()
    }

    pub fn has_control(&self) -> bool {
        self.is_used && matches!(self.role, Role::Sliders(_) | Role::Colour)
    }
}

impl Interface {
    pub fn uses(&self, role: Role) -> bool {
        self.fields.iter().any(|field| field.role == role && field.is_used)
    }

    pub fn bakes(&self) -> bool {
        self.bindings.iter().any(|binding| binding.resource == Resource::Baked)
    }

    /// The bindings of each group. A group that the shader skips is empty.
    pub fn groups(&self) -> Vec<Vec<&Binding>> {
        let count = self.bindings.iter().map(|binding| binding.group + 1).max().unwrap_or(0);
        (0..count)
            .map(|group| self.bindings.iter().filter(|binding| binding.group == group).collect())
            .collect()
    }

    /// The contents of the buffer.
    pub fn bytes(&self, inputs: &Inputs, pixels: [u32; 2]) -> Vec<u8> {
        let mut words = vec![0; self.size as usize / 4];
        for field in &self.fields {
            for (word, number) in
                words[field.offset as usize / 4..].iter_mut().zip(field.numbers(inputs, pixels))
            {
                *word = match field.scalar {
                    Scalar::Float => (number as f32).to_bits(),
                    Scalar::Signed => number as i32 as u32,
                    Scalar::Unsigned => number as u32,
                };
            }
        }
        words.into_iter().flat_map(u32::to_le_bytes).collect()
    }
}
