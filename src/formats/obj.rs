//! Meshes as Wavefront OBJ.

use std::io::{self, Write};

use super::{Model, Part};

/// The parts' triangles, each part an object in its place.
pub fn write(parts: &[Part], mut out: impl Write) -> io::Result<()> {
    let mut first = 1;
    for part in parts {
        writeln!(out, "o {}", part.name)?;
        for position in &part.positions {
            let [x, y, z] = std::array::from_fn(|axis| part.pivot[axis] + f64::from(position[axis]));
            writeln!(out, "v {x} {y} {z}")?;
        }
        for [a, b, c] in part.triangles.iter().map(|triangle| triangle.map(|corner| corner + first)) {
            writeln!(out, "f {a} {b} {c}")?;
        }
        first += part.positions.len() as u32;
    }
    Ok(())
}

/// Each node as an object in its place, with UVs, normals and the names of its materials. It has no colliders.
pub(crate) fn write_model(model: &Model, mut out: impl Write) -> io::Result<()> {
    let mut first_position = 1;
    let mut first_corner = 1;
    for node in &model.nodes {
        writeln!(out, "o {}", node.name)?;
        // Corners at one place share their position, so that a closed mesh is closed in the file.
        let mut numbers = rustc_hash::FxHashMap::default();
        for (part, material) in node.surfaces.iter().filter(|surface| !surface.0.triangles.is_empty()) {
            let mut positions = Vec::new();
            for ((position, [u, v]), [east, up, south]) in
                part.positions.iter().zip(&part.uvs).zip(&part.normals)
            {
                let next = first_position + numbers.len();
                positions.push(*numbers.entry(position.map(f32::to_bits)).or_insert(next));
                if positions.last() == Some(&next) {
                    let [x, y, z] = std::array::from_fn(|axis| node.pivot[axis] + f64::from(position[axis]));
                    writeln!(out, "v {x} {y} {z}")?;
                }
                writeln!(out, "vt {u} {}\nvn {east} {up} {south}", 1.0 - v)?;
            }
            writeln!(out, "usemtl {}", model.materials[*material].0)?;
            for triangle in &part.triangles {
                let corner = |k: usize| format!("{}/{1}/{1}", positions[k], first_corner + k);
                writeln!(out, "f {}", triangle.map(|k| corner(k as usize)).join(" "))?;
            }
            first_corner += positions.len();
        }
        first_position += numbers.len();
    }
    Ok(())
}
