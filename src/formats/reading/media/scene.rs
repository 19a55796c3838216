//! The meshes of a glTF scene, each in its place.

use base64::Engine;
use gltf::accessor::{DataType, Dimensions};

use super::mesh::{MAX_TRIANGLES, Reader};
use super::text;
use crate::formats::SavedMesh;
use crate::geometry::Vector;
use crate::words::{Message, say};

impl Reader {
    pub fn add_gltf(&mut self, bytes: &[u8]) -> Result<(), Message> {
        let file = validated(bytes).map_err(|cause| say!(text::BROKEN, "glTF", cause))?;
        let buffer = |buffer: gltf::Buffer| match buffer.source() {
            gltf::buffer::Source::Bin => file.blob.clone(),
            gltf::buffer::Source::Uri(uri) => {
                base64::engine::general_purpose::STANDARD.decode(uri.split_once(";base64,")?.1).ok()
            }
        };
        let buffers: Vec<Vec<u8>> =
            file.buffers().map(buffer).collect::<Option<_>>().ok_or_else(|| say!(text::OUTER_BUFFER))?;
        let scene = file.default_scene().or(file.scenes().next());
        let mut waiting: Vec<_> =
            scene.iter().flat_map(gltf::Scene::nodes).map(|node| (node, Placement::NONE)).collect();
        waiting.reverse();
        let mut is_seen = vec![false; file.nodes().len()];
        let mut left_out = 0;
        let mut is_posed = false;
        let mut materials = std::collections::BTreeSet::new();
        while let Some((node, above)) = waiting.pop() {
            // A node has one parent, unless the file is broken.
            if std::mem::replace(&mut is_seen[node.index()], true) {
                continue;
            }
            let placement = above.then(node.transform().matrix());
            waiting.extend(node.children().map(|child| (child, placement)));
            for primitive in node.mesh().iter().flat_map(gltf::Mesh::primitives) {
                is_posed |= node.skin().is_some() || primitive.morph_targets().len() > 0;
                let is_unseen = primitive.material().alpha_mode() == gltf::material::AlphaMode::Mask
                    && primitive.material().pbr_metallic_roughness().base_color_factor()[3] == 0.0;
                match placement.of(&primitive, &buffers) {
                    // The colliders of our own files are of a material that cannot be seen.
                    _ if is_unseen => {}
                    Some(object) => {
                        materials.insert(primitive.material().index());
                        self.add(object)?
                    }
                    None => left_out += 1,
                }
            }
        }
        self.materials = materials.len();
        self.notices.extend((left_out > 0).then(|| say!(text::NOT_TRIANGLES, left_out as usize)));
        self.notices.extend(is_posed.then(|| say!(text::REST_POSE)));
        Ok(())
    }
}

/// The crate's own validation takes a few things on trust, so those are checked before it.
fn validated(bytes: &[u8]) -> Result<gltf::Gltf, String> {
    const GLB_HEADER: u32 = 12;
    if let Some(&[.., a, b, c, d]) = bytes.first_chunk::<12>().filter(|header| header.starts_with(b"glTF"))
        && u32::from_le_bytes([a, b, c, d]) < GLB_HEADER
    {
        return Err("its header gives too short a length".into());
    }
    let gltf::Gltf { document, blob } =
        gltf::Gltf::from_slice_without_validation(bytes).map_err(|error| error.to_string())?;
    let root = document.into_json();
    let mut used =
        root.meshes.iter().flat_map(|mesh| &mesh.primitives).flat_map(|part| part.attributes.values());
    if let Some(index) = used.find(|index| index.value() >= root.accessors.len()) {
        return Err(format!("it has no accessor {index}"));
    }
    let document = gltf::Document::from_json(root).map_err(|error| error.to_string())?;
    let is_broken = |accessor: &gltf::Accessor| {
        let stride = accessor.view().and_then(|view| view.stride());
        stride.is_some_and(|stride| stride < accessor.size())
            || accessor.sparse().is_some_and(|sparse| sparse.count() == 0)
    };
    match document.accessors().position(|accessor| is_broken(&accessor)) {
        Some(index) => Err(format!("accessor {index} has a wrong stride or count")),
        None => Ok(gltf::Gltf { document, blob }),
    }
}

/// Where a node puts its mesh: the images of the three axes, and of the origin.
#[derive(Clone, Copy)]
struct Placement([Vector; 4]);

impl Placement {
    const NONE: Self =
        Self([Vector([1.0, 0.0, 0.0]), Vector([0.0, 1.0, 0.0]), Vector([0.0, 0.0, 1.0]), Vector([0.0; 3])]);

    fn apply(self, weights: [f32; 4]) -> Vector {
        self.0
            .into_iter()
            .zip(weights)
            .fold(Vector::default(), |sum, (column, weight)| sum + column * weight.into())
    }

    fn then(self, columns: [[f32; 4]; 4]) -> Self {
        Self(columns.map(|column| self.apply(column)))
    }

    fn of(self, primitive: &gltf::Primitive, buffers: &[Vec<u8>]) -> Option<SavedMesh> {
        // The crate takes an accessor's type on trust.
        let is = |accessor: Option<gltf::Accessor>, dimensions: Dimensions, types: &[DataType]| {
            let fits = |accessor: &gltf::Accessor| (1..=3 * MAX_TRIANGLES).contains(&accessor.count());
            accessor.filter(fits).is_some_and(|accessor| {
                accessor.dimensions() == dimensions && types.contains(&accessor.data_type())
            })
        };
        let has = |semantic, dimensions| is(primitive.get(&semantic), dimensions, &[DataType::F32]);
        let has_indices =
            is(primitive.indices(), Dimensions::Scalar, &[DataType::U8, DataType::U16, DataType::U32]);
        let is_plain =
            primitive.mode() == gltf::mesh::Mode::Triangles && (has_indices || primitive.indices().is_none());
        (is_plain && has(gltf::Semantic::Positions, Dimensions::Vec3)).then_some(())?;

        let reader = primitive.reader(|buffer| buffers.get(buffer.index()).map(Vec::as_slice));
        let vertices: Vec<[f64; 3]> =
            reader.read_positions()?.map(|[x, y, z]| self.apply([x, y, z, 1.0]).0).collect();
        let indices: Vec<u32> = if has_indices {
            reader.read_indices()?.into_u32().collect()
        } else {
            (0..vertices.len() as u32).collect()
        };
        let [x, y, z, _] = self.0;
        let handedness = x.dot(y.cross(z)).signum();
        let for_normals = Self([y.cross(z), z.cross(x), x.cross(y), Vector::default()]);
        let normal = |[x, y, z]: [f32; 3]| {
            (for_normals.apply([x, y, z, 0.0]).unit() * handedness).0.map(|along| along as f32)
        };
        let normals = has(gltf::Semantic::Normals, Dimensions::Vec3).then(|| reader.read_normals()).flatten();
        let has_uvs = is(
            primitive.get(&gltf::Semantic::TexCoords(0)),
            Dimensions::Vec2,
            &[DataType::U8, DataType::U16, DataType::F32],
        );
        let uvs = has_uvs.then(|| reader.read_tex_coords(0)).flatten();
        Some(SavedMesh {
            vertices,
            triangles: indices
                .as_chunks()
                .0
                .iter()
                .map(|&[a, b, c]| if handedness < 0.0 { [a, c, b] } else { [a, b, c] })
                .collect(),
            uvs: uvs.into_iter().flat_map(|uvs| uvs.into_f32()).collect(),
            normals: normals.into_iter().flatten().map(normal).collect(),
        })
    }
}
