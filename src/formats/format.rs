use serde::{Deserialize, Serialize};

/// A kind of file that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// The result.
    Json,
    /// The step, as a drawing.
    Svg,
    /// The step, or one map of a texture, as pixels.
    Png,
    /// Points, as a table.
    Csv,
    /// Shapes with their properties, for a GIS.
    GeoJson,
    /// A map for Tiled, with its tileset.
    Tmx,
    /// Meshes, as glTF in JSON.
    Gltf,
    /// Meshes, as binary glTF.
    Glb,
    /// Meshes, as Wavefront OBJ.
    Obj,
    /// Heights, as a 16-bit PNG.
    Heightmap,
    /// Every map of a texture, with a glTF material.
    Zip,
    /// A shader for WebGPU.
    Wgsl,
    /// A fragment shader in GLSL ES 3.00.
    Glsl,
    /// A pixel shader for Direct3D.
    Hlsl,
    /// A page that runs a shader.
    Html,
}

impl Format {
    /// The extension of its files.
    pub fn extension(self) -> &'static str {
        if self == Self::Heightmap { "png" } else { self.name() }
    }

    /// The media type of its files. A phone adds `.txt` to a download that has none, or that is plain text.
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Json => "application/json",
            Self::Svg => "image/svg+xml",
            Self::Png | Self::Heightmap => "image/png",
            Self::Csv => "text/csv",
            Self::GeoJson => "application/geo+json",
            Self::Gltf => "model/gltf+json",
            Self::Glb => "model/gltf-binary",
            Self::Obj => "model/obj",
            Self::Zip => "application/zip",
            Self::Wgsl => "text/wgsl",
            Self::Html => "text/html",
            Self::Tmx | Self::Glsl | Self::Hlsl => "application/octet-stream",
        }
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Csv => "csv",
            Self::GeoJson => "geojson",
            Self::Tmx => "tmx",
            Self::Gltf => "gltf",
            Self::Glb => "glb",
            Self::Obj => "obj",
            Self::Heightmap => "heightmap",
            Self::Zip => "zip",
            Self::Wgsl => "wgsl",
            Self::Glsl => "glsl",
            Self::Hlsl => "hlsl",
            Self::Html => "html",
        }
    }
}
