//! Meshes as glTF 2.0.

use base64::Engine;
use serde_json::{Value, json};

use super::{Model, Part, linear_colour};

/// A collider stands this little clear of its shard. A ray tracer loses a face that lies exactly in an unseen one.
const COLLIDER_SCALE: f32 = 1.001;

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
        let meshes: Vec<Value> = parts
            .iter()
            .map(|part| json!({"name": part.name, "primitives": [document.primitive(part, 0)]}))
            .collect();
        let nodes = parts
            .iter()
            .enumerate()
            .map(|(mesh, part)| json!({"name": part.name, "mesh": mesh, "translation": part.pivot}));
        let materials = json!([{"pbrMetallicRoughness": {"metallicFactor": 0}}]);
        document.finished(Vec::from_iter(0..parts.len()), nodes.collect(), meshes, materials)
    }

    /// A scene with a node for each of a model's. Each collider is a child with a material that cannot be seen, and a name
    /// that Unreal and Godot take for a convex collider's.
    pub(crate) fn of_model(model: &Model) -> Self {
        let mut document = Self::default();
        let mut roots = Vec::new();
        let mut nodes = Vec::new();
        let mut meshes = Vec::new();
        let has_triangles = |part: &Part| !part.triangles.is_empty();
        for node in
            model.nodes.iter().filter(|node| node.surfaces.iter().any(|surface| has_triangles(&surface.0)))
        {
            let mut children = Vec::new();
            for (number, collider) in node.colliders.iter().filter(|part| has_triangles(part)).enumerate() {
                let name = format!("UCX_{}_{number:02}-convcolonly", node.name);
                let positions =
                    collider.positions.iter().map(|at| at.map(|along| along * COLLIDER_SCALE)).collect();
                let grown = Part { positions, triangles: collider.triangles.clone(), ..Part::default() };
                children.push(nodes.len());
                nodes.push(json!({"name": name, "mesh": meshes.len(), "extras": {"collider": "convex"}}));
                meshes.push(
                    json!({"name": name, "primitives": [document.primitive(&grown, model.materials.len())]}),
                );
            }
            let mut parent = json!({"name": node.name, "mesh": meshes.len(), "translation": node.pivot});
            if !children.is_empty() {
                parent["children"] = children.into();
            }
            roots.push(nodes.len());
            nodes.push(parent);
            let surfaces = node.surfaces.iter().filter(|surface| has_triangles(&surface.0));
            let primitives: Vec<Value> =
                surfaces.map(|(part, material)| document.primitive(part, *material)).collect();
            meshes.push(json!({"name": node.name, "primitives": primitives}));
        }
        let material = |&(name, colour): &(&str, u32)| {
            let [red, green, blue] = linear_colour(colour);
            json!({"name": name, "pbrMetallicRoughness": {"baseColorFactor": [red, green, blue, 1], "metallicFactor": 0}})
        };
        let unseen = json!({"name": "collider", "alphaMode": "MASK", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0]}});
        let materials = model
            .materials
            .iter()
            .map(material)
            .chain((roots.len() < nodes.len()).then_some(unseen))
            .collect();
        document.finished(roots, nodes, meshes, materials)
    }

    fn finished(
        mut self,
        roots: Vec<usize>,
        nodes: Vec<Value>,
        meshes: Vec<Value>,
        materials: Value,
    ) -> Self {
        self.json = json!({"asset": {"version": "2.0", "generator": "Tessellab"}});
        // The format allows no empty list.
        if !roots.is_empty() {
            for (key, value) in [
                ("scene", json!(0)),
                ("scenes", json!([{"nodes": roots}])),
                ("nodes", nodes.into()),
                ("meshes", meshes.into()),
                ("materials", materials),
                ("accessors", std::mem::take(&mut self.accessors).into()),
                ("bufferViews", std::mem::take(&mut self.views).into()),
                ("buffers", json!([{"byteLength": self.buffer.len()}])),
            ] {
                self.json[key] = value;
            }
        }
        self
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

    fn primitive(&mut self, part: &Part, material: usize) -> Value {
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
        json!({"attributes": attributes, "indices": indices, "material": material})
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
