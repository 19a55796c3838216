//! Shards as JSON and as a model.

use rustc_hash::FxHashMap;

use super::breaking::Breaking;
use super::picture::{INSIDE, OUTSIDE};
use crate::formats::{Data, FileKind, Format, Model, Node, Part, Product, Record};
use crate::generate::shatter::Shard;
use crate::geometry::Vector;
use crate::kit::common::COLLIDERS;
use crate::kit::{Exportable, State};

/// A corner's place in an image, and its normal.
type Look = ([f32; 2], [f32; 3]);

impl Exportable for Breaking {
    fn result(&self) -> Record {
        let position = |at: &[f64; 3]| Data::Numbers(at.into());
        let record = |shard: &Shard| {
            let broken = (0..)
                .zip(&shard.sources)
                .filter(|(_, source)| source.is_none())
                .map(|(triangle, _)| triangle);
            Data::Record(vec![
                ("vertices", Data::List(shard.vertices.iter().map(position).collect())),
                ("triangles", Data::Triangles(shard.triangles.clone())),
                ("pivot", position(&shard.pivot)),
                ("volume", Data::Number(shard.volume)),
                ("inner", Data::Indices(broken.collect())),
            ])
        };
        vec![
            ("impact", position(&self.impact.0)),
            ("shards", Data::List(self.shards.iter().map(record).collect())),
        ]
    }

    fn product(&self, state: &State, kind: FileKind) -> Option<Product> {
        matches!(kind.format(), Format::Gltf | Format::Glb | Format::Obj).then_some(())?;
        let bounds = self.solid.bounds().map(Vector);
        let node = |(number, shard): (usize, &Shard)| Node {
            name: format!("shard {number}"),
            pivot: shard.pivot,
            surfaces: vec![(self.surface(shard, true, bounds), 0), (self.surface(shard, false, bounds), 1)],
            colliders: Vec::from_iter(state.get(COLLIDERS).then(|| collider(shard))),
        };
        let materials = vec![("outside", OUTSIDE), ("inside", INSIDE)];
        Some(Product::Model(Model { materials, nodes: (1..).zip(&self.shards).map(node).collect() }))
    }
}

impl Breaking {
    /// A shard's outer faces, or else its broken ones.
    fn surface(&self, shard: &Shard, is_outer: bool, [min, max]: [Vector; 2]) -> Part {
        let mut part = Part::default();
        let mut numbers = FxHashMap::default();
        for (index, triangle) in shard
            .triangles
            .iter()
            .enumerate()
            .filter(|&(index, _)| shard.sources[index].is_some() == is_outer)
        {
            let normal = Vector(shard.normals[index]);
            let corners = triangle.map(|vertex| {
                let at = Vector(shard.vertices[vertex as usize]);
                let flat = projected(at - min, normal, (max - min).length());
                let (uv, normal) =
                    shard.sources[index].map_or(flat, |source| self.look_of_mesh(source, at, flat));
                *numbers.entry((vertex, uv.map(f32::to_bits), normal.map(f32::to_bits))).or_insert_with(
                    || {
                        part.positions.push(from_pivot(shard, vertex));
                        part.uvs.push(uv);
                        part.normals.push(normal);
                        part.positions.len() as u32 - 1
                    },
                )
            });
            part.triangles.push(corners);
        }
        part
    }

    /// The UVs and the normal that the mesh has at a place on one of its triangles. Where it has none, it is the `flat` ones.
    fn look_of_mesh(&self, triangle: u32, at: Vector, flat: Look) -> Look {
        let mesh = &self.mesh;
        let corners = mesh.triangles[triangle as usize].map(|corner| corner as usize);
        let [a, b, c] = corners.map(|corner| Vector(mesh.vertices[corner]));
        let whole = Vector::normal_of([a, b, c]);
        let weights = [[at, b, c], [a, at, c], [a, b, at]]
            .map(|part| Vector::normal_of(part).dot(whole) / whole.dot(whole));
        let weights = if weights.iter().all(|weight| weight.is_finite()) { weights } else { [1.0, 0.0, 0.0] };
        let mix = |value: &dyn Fn(usize) -> f32| {
            (0..3).map(|k| weights[k] * f64::from(value(corners[k]))).sum::<f64>()
        };
        let uv =
            (!mesh.uvs.is_empty()).then(|| [0, 1].map(|axis| mix(&|corner| mesh.uvs[corner][axis]) as f32));
        let normal = (!mesh.normals.is_empty() && !self.solid.was_inside_out())
            .then(|| Vector([0, 1, 2].map(|axis| mix(&|corner| mesh.normals[corner][axis]))));
        let normal = normal
            .filter(|normal| normal.length().is_normal())
            .map(|normal| normal.unit().0.map(|along| along as f32));
        (uv.filter(|uv| uv.iter().all(|along| along.is_finite())).unwrap_or(flat.0), normal.unwrap_or(flat.1))
    }
}

/// UVs in a face's own plane, so that an image is not stretched and is as large as the mesh's `size`.
fn projected(at: Vector, normal: Vector, size: f64) -> Look {
    let across = normal
        .cross(Vector(std::array::from_fn(|axis| f64::from(axis == (normal.main_axis() + 1) % 3))))
        .unit();
    (
        [across, across.cross(normal)].map(|axis| (at.dot(axis) / size) as f32),
        normal.0.map(|along| along as f32),
    )
}

fn from_pivot(shard: &Shard, vertex: u32) -> [f32; 3] {
    (Vector(shard.vertices[vertex as usize]) - Vector(shard.pivot)).0.map(|along| along as f32)
}

fn collider(shard: &Shard) -> Part {
    let triangles = shard.collider();
    let mut used = triangles.concat();
    used.sort_unstable();
    used.dedup();
    Part {
        positions: used.iter().map(|&vertex| from_pivot(shard, vertex)).collect(),
        triangles: triangles
            .iter()
            .map(|triangle| triangle.map(|vertex| used.partition_point(|&other| other < vertex) as u32))
            .collect(),
        ..Part::default()
    }
}
