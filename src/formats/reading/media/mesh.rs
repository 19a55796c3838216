//! OBJ, STL and glTF. All the objects of a file become one mesh, each in its place.

use std::io::Cursor;

use super::{Media, text};
use crate::formats::reading::ReadFailure;
use crate::formats::{Content, SavedMesh};
use crate::generate::shatter::triangulate_face;
use crate::geometry::{Vector, ring_sides};
use crate::words::{Message, say};

pub(super) const MAX_TRIANGLES: usize = 500_000;
/// A binary STL has a header of free text, a count, and then the triangles.
const STL_HEADER: usize = 80;
const STL_TRIANGLE: usize = 50;

#[derive(Clone, Copy)]
pub(super) enum MeshFormat {
    Obj,
    BinaryStl,
    TextStl,
    Gltf,
}

/// A binary STL may begin with `solid` too, so it is known by its length. Some programs add a few bytes.
pub(super) fn format_of(bytes: &[u8]) -> Option<MeshFormat> {
    let count = bytes
        .get(STL_HEADER..)
        .and_then(<[u8]>::first_chunk)
        .map(|&count| u64::from(u32::from_le_bytes(count)));
    let (opening, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(1 << 16)]);
    let is_vertex = |line: &str| matches!(Vec::from_iter(line.split_whitespace())[..], ["v", _, _, _, ..]);
    match opening.trim_start() {
        _ if count.is_some_and(|count| {
            let spare = (bytes.len() as u64).checked_sub(STL_HEADER as u64 + 4 + count * STL_TRIANGLE as u64);
            spare.is_some_and(|spare| spare == 0 || (count > 0 && spare < STL_TRIANGLE as u64))
        }) =>
        {
            Some(MeshFormat::BinaryStl)
        }
        text if text.starts_with("glTF")
            || (text.starts_with('{')
                && (text.contains("\"asset\"") || text.contains("\"componentType\""))) =>
        {
            Some(MeshFormat::Gltf)
        }
        text if text.starts_with("solid") && text.contains("facet") => Some(MeshFormat::TextStl),
        text => text.lines().any(is_vertex).then_some(MeshFormat::Obj),
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<Media, ReadFailure> {
    let mut reader = Reader::default();
    let text = || encoding_rs::UTF_8.decode(bytes).0;
    let name = match format_of(bytes).ok_or_else(|| say!(text::NOT_A_MESH))? {
        MeshFormat::Obj => reader.add_obj(&text()).map(|()| "OBJ")?,
        // `stl_io` goes by the header, which is therefore replaced by one that cannot mislead it.
        MeshFormat::BinaryStl => {
            reader.add_stl(&[&[0; STL_HEADER], &bytes[STL_HEADER..]].concat()).map(|()| "STL")?
        }
        MeshFormat::TextStl => reader
            .add_stl(format!("solid {}", &text().trim_start()["solid".len()..]).as_bytes())
            .map(|()| "STL")?,
        MeshFormat::Gltf => reader.add_gltf(bytes).map(|()| "glTF")?,
    };
    let Reader { mesh, mut notices, materials } = reader;
    if mesh.triangles.is_empty() {
        return Err(say!(text::NO_TRIANGLES).into());
    }
    notices.extend((materials > 1).then(|| say!(text::MATERIALS_MERGED, materials)));
    Ok(Media {
        summary: say!(text::READ_MESH, name, mesh.triangles.len()),
        content: Content::Mesh(mesh),
        notices,
    })
}

#[derive(Default)]
pub(super) struct Reader {
    mesh: SavedMesh,
    pub notices: Vec<Message>,
    pub materials: usize,
}

impl Reader {
    /// An object without UVs or normals gets zeros, if another has some.
    pub fn add(&mut self, object: SavedMesh) -> Result<(), Message> {
        let mesh = &mut self.mesh;
        let offset = mesh.vertices.len();
        let total = offset + object.vertices.len();
        if mesh.triangles.len() + object.triangles.len() > MAX_TRIANGLES || total > 3 * MAX_TRIANGLES {
            return Err(say!(text::TOO_MANY_TRIANGLES, MAX_TRIANGLES));
        }
        fn append<T: Copy + Default>(all: &mut Vec<T>, more: Vec<T>, offset: usize, total: usize) {
            if !all.is_empty() || !more.is_empty() {
                all.resize(offset, T::default());
                all.extend(more);
                all.resize(total, T::default());
            }
        }
        append(&mut mesh.uvs, object.uvs, offset, total);
        append(&mut mesh.normals, object.normals, offset, total);
        mesh.triangles.extend(
            object
                .triangles
                .iter()
                .map(|triangle| triangle.map(|corner| corner.saturating_add(offset as u32))),
        );
        mesh.vertices.extend(object.vertices);
        Ok(())
    }

    fn add_obj(&mut self, file: &str) -> Result<(), ReadFailure> {
        let options = tobj::LoadOptions {
            single_index: true,
            ignore_points: true,
            ignore_lines: true,
            ..Default::default()
        };
        let load =
            |text: &str| tobj::load_obj_buf(&mut text.as_bytes(), &options, |_| Ok(Default::default()));
        let (models, _) = load(file).map_err(|error| {
            // `tobj` names no line, so the shortest beginning that fails is looked for.
            let ends: Vec<usize> = file.match_indices('\n').map(|(at, _)| at).collect();
            let line = ends.partition_point(|&end| load(&file[..end]).is_ok());
            ReadFailure::from(say!(text::BROKEN, "OBJ", error.to_string())).at(line + 1, 1)
        })?;
        let names = file.lines().filter_map(|line| line.strip_prefix("usemtl"));
        self.materials = names.collect::<std::collections::BTreeSet<_>>().len();
        for tobj::Mesh { positions, normals, texcoords, indices, face_arities, .. } in
            models.into_iter().map(|model| model.mesh)
        {
            let vertices = positions.as_chunks().0.to_vec();
            let triangles = if face_arities.is_empty() {
                indices.as_chunks().0.to_vec()
            } else {
                triangulated(&vertices, &indices, &face_arities)
            };
            // A list that only some faces use cannot be matched to the vertices.
            let uvs = texcoords.as_chunks().0.iter().filter(|_| texcoords.len() == 2 * vertices.len());
            let normals = normals.as_chunks().0.iter().filter(|_| normals.len() == 3 * vertices.len());
            let uvs = uvs.map(|&[u, v]| [u as f32, 1.0 - v as f32]).collect();
            let normals = normals.map(|normal| normal.map(|along| along as f32)).collect();
            self.add(SavedMesh { vertices, triangles, uvs, normals })?;
        }
        Ok(())
    }

    fn add_stl(&mut self, bytes: &[u8]) -> Result<(), Message> {
        let mut cursor = Cursor::new(bytes);
        let broken = |error: std::io::Error| say!(text::BROKEN, "STL", error.to_string());
        for facet in stl_io::create_stl_reader(&mut cursor).map_err(broken)? {
            let vertices = facet.map_err(broken)?.vertices.map(|vertex| vertex.0.map(f64::from)).into();
            self.add(SavedMesh { vertices, triangles: vec![[0, 1, 2]], ..SavedMesh::default() })?;
        }
        Ok(())
    }
}

/// Faces of any number of corners, which need not be convex.
fn triangulated(vertices: &[[f64; 3]], mut indices: &[u32], sizes: &[u32]) -> Vec<[u32; 3]> {
    let vertices: Vec<Vector> = vertices.iter().copied().map(Vector).collect();
    let mut triangles = Vec::new();
    for ring in sizes.iter().filter_map(|&size| indices.split_off(..size as usize)) {
        let at = |corner: u32| vertices[corner as usize];
        let normal = ring_sides(ring)
            .fold(Vector::default(), |sum, [a, b]| sum + Vector::normal_of([at(ring[0]), at(a), at(b)]));
        if ring.len() > 3 && normal.length() > 0.0 && normal.length() < 1e60 {
            triangles.extend(triangulate_face(&vertices, &[ring.to_vec()], normal));
        } else {
            triangles.extend(ring.windows(2).skip(1).map(|pair| [ring[0], pair[0], pair[1]]));
        }
    }
    triangles
}
