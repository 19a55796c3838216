//! Meshes as glTF 2.0.

use base64::Engine;
use serde_json::{Value, json};

use super::Part;

const FLOAT: u32 = 5126;
const UNSIGNED_INT: u32 = 5125;
const VERTICES: u32 = 34962;
const INDICES: u32 = 34963;

/// A glTF document and its one buffer.
#[derive(Default)]
pub struct Document {
    json: Value,
    buffer: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
}

impl Document {
    /// A scene with a node for each part that has triangles, all of one matte material.
    pub fn of(parts: &[Part]) -> Self {
        let mut document = Self::default();
        let parts: Vec<&Part> = parts.iter().filter(|part| !part.triangles.is_empty()).collect();
        let meshes: Vec<Value> = parts.iter().map(|part| document.mesh(part)).collect();
        let nodes = parts
            .iter()
            .enumerate()
            .map(|(mesh, part)| json!({"name": part.name, "mesh": mesh, "translation": part.pivot}));
        document.json = json!({"asset": {"version": "2.0", "generator": "Tessellab"}});
        // The format allows no empty list.
        if !parts.is_empty() {
            for (key, value) in [
                ("scene", json!(0)),
                ("scenes", json!([{"nodes": Vec::from_iter(0..parts.len())}])),
                ("nodes", nodes.collect()),
                ("meshes", meshes.into()),
                ("materials", json!([{"pbrMetallicRoughness": {"metallicFactor": 0}}])),
                ("accessors", std::mem::take(&mut document.accessors).into()),
                ("bufferViews", std::mem::take(&mut document.views).into()),
                ("buffers", json!([{"byteLength": document.buffer.len()}])),
            ] {
                document.json[key] = value;
            }
        }
        document
    }

    /// Gives the material images beside the file: albedo, normal, roughness and occlusion. A part `glow` of
    /// the albedo is emitted.
    pub fn with_maps(mut self, files: [&str; 4], glow: f64) -> Self {
        self.json["images"] = files.map(|uri| json!({"uri": uri})).into_iter().collect();
        self.json["textures"] = (0..4).map(|source| json!({"source": source})).collect();
        // Roughness is read from green and metal from blue, so a grey image serves once metal is 0.
        self.json["materials"][0] = json!({
            "name": "material",
            "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicRoughnessTexture": {"index": 2}, "metallicFactor": 0},
            "normalTexture": {"index": 1},
            "occlusionTexture": {"index": 3},
            "emissiveTexture": {"index": 0},
            "emissiveFactor": [glow, glow, glow],
        });
        self
    }

    /// The same with a whole material, from `albedo.png`, `normal.png`, `orm.png` and `emission.png`. glTF takes
    /// the opacity from the albedo's alpha.
    #[cfg(feature = "render")]
    pub(crate) fn with_material(self, is_clear: bool) -> Self {
        let mut document = self.with_maps(["albedo.png", "normal.png", "orm.png", "emission.png"], 1.0);
        let material = &mut document.json["materials"][0];
        material["pbrMetallicRoughness"]["metallicFactor"] = 1.into();
        material["occlusionTexture"]["index"] = 2.into();
        material["emissiveTexture"]["index"] = 3.into();
        if is_clear {
            material["alphaMode"] = "BLEND".into();
        }
        document
    }

    /// The `.gltf` file, with its buffer inside.
    pub fn into_text(mut self) -> Vec<u8> {
        if !self.buffer.is_empty() {
            let encoded = base64::engine::general_purpose::STANDARD.encode(&self.buffer);
            self.json["buffers"][0]["uri"] = format!("data:application/octet-stream;base64,{encoded}").into();
        }
        self.json.to_string().into_bytes()
    }

    /// The `.glb` file.
    pub fn into_binary(self) -> Vec<u8> {
        let mut text = self.json.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let chunk = |kind: &[u8; 4], data: &[u8]| [&(data.len() as u32).to_le_bytes(), kind, data].concat();
        let body = [
            chunk(b"JSON", &text),
            if self.buffer.is_empty() { Vec::new() } else { chunk(b"BIN\0", &self.buffer) },
        ]
        .concat();
        [b"glTF", &2u32.to_le_bytes(), &(12 + body.len() as u32).to_le_bytes(), &body[..]].concat()
    }

    fn mesh(&mut self, part: &Part) -> Value {
        let mut attributes = json!({});
        for (name, width, values) in [
            ("POSITION", 3, part.positions.as_flattened()),
            ("NORMAL", 3, part.normals.as_flattened()),
            ("TANGENT", 4, part.tangents.as_flattened()),
            ("TEXCOORD_0", 2, part.uvs.as_flattened()),
            ("COLOR_0", 3, part.colours.as_flattened()),
        ] {
            if !values.is_empty() {
                let accessor = json!({"componentType": FLOAT, "type": format!("VEC{width}"), "count": values.len() / width});
                attributes[name] =
                    self.add(values.iter().map(|value| value.to_le_bytes()), VERTICES, accessor).into();
            }
        }
        for (key, choose) in [("min", f32::min as fn(f32, f32) -> f32), ("max", f32::max)] {
            let extreme = part
                .positions
                .iter()
                .copied()
                .reduce(|a, b| std::array::from_fn(|axis| choose(a[axis], b[axis])));
            self.accessors[attributes["POSITION"].as_u64().unwrap_or(0) as usize][key] = json!(extreme);
        }
        let indices = part.triangles.as_flattened();
        let accessor = json!({"componentType": UNSIGNED_INT, "type": "SCALAR", "count": indices.len()});
        let indices = self.add(indices.iter().map(|index| index.to_le_bytes()), INDICES, accessor);
        json!({"name": part.name, "primitives": [{"attributes": attributes, "indices": indices, "material": 0}]})
    }

    fn add(&mut self, words: impl Iterator<Item = [u8; 4]>, target: u32, mut accessor: Value) -> usize {
        let start = self.buffer.len();
        self.buffer.extend(words.flatten());
        accessor["bufferView"] = self.views.len().into();
        self.views.push(json!({"buffer": 0, "byteOffset": start, "byteLength": self.buffer.len() - start, "target": target}));
        self.accessors.push(accessor);
        self.accessors.len() - 1
    }
}
