//! Shards as JSON and as solid meshes.

use super::THICKNESS;
use super::breaking::Breaking;
use crate::formats::{Asset, Data, Format, Part, Record};
use crate::generate::fracture::Shard;
use crate::geometry::{Bounds, Point, ring_sides};
use crate::kit::{Exportable, State};

/// The two faces of a slab, as signs of z.
const FRONT: f64 = 1.0;
const BACK: f64 = -1.0;

impl Exportable for Breaking {
    fn result(&self) -> Record {
        let rings = |rings: &[Vec<Point>]| Data::rings(rings.iter().map(Vec::as_slice));
        let record = |shard: &Shard| {
            Data::Record(vec![
                ("rings", rings(&shard.rings)),
                ("pivot", Data::point(shard.pivot)),
                ("convex", rings(&shard.convex)),
            ])
        };
        vec![
            ("impact", Data::point(self.flight.impact)),
            ("shards", Data::List(self.shards.iter().map(record).collect())),
        ]
    }

    fn asset(&self, state: &State, _: Format) -> Option<Asset> {
        let bounds = self.flight.bounds;
        let thickness = state.get(THICKNESS) * bounds.extent();
        let slabs = (1..).zip(&self.shards).map(|(number, shard)| slab(number, shard, bounds, thickness));
        Some(Asset::Model(slabs.collect()))
    }
}

/// A shard as an upright slab round its own pivot. Its UVs stretch one image over the whole shape's `bounds`.
fn slab(number: u32, shard: &Shard, bounds: Bounds, thickness: f64) -> Part {
    let mut part = Part {
        name: format!("shard {number}"),
        pivot: [shard.pivot.x, shard.pivot.y, 0.0],
        ..Part::default()
    };
    // Triangles share no vertices, so that each is shaded flat.
    let mut add_triangle = |corners: [(Point, f64); 3], normal: [f64; 3]| {
        let first = part.positions.len() as u32;
        part.triangles.push([first, first + 1, first + 2]);
        for (at, face) in corners {
            let position = [at.x - shard.pivot.x, at.y - shard.pivot.y, face * thickness / 2.0];
            let uv = [(at.x - bounds.min.x) / bounds.size().x, (bounds.max.y - at.y) / bounds.size().y];
            part.positions.push(position.map(|along| along as f32));
            part.normals.push(normal.map(|along| along as f32));
            part.uvs.push(uv.map(|along| along as f32));
        }
    };
    for &[a, b, c] in &shard.triangles {
        add_triangle([(a, FRONT), (b, FRONT), (c, FRONT)], [0.0, 0.0, FRONT]);
        add_triangle([(c, BACK), (b, BACK), (a, BACK)], [0.0, 0.0, BACK]);
    }
    for [a, b] in shard.rings.iter().flat_map(|ring| ring_sides(ring)) {
        let outwards = (a - b).left().unit();
        let normal = [outwards.x, outwards.y, 0.0];
        add_triangle([(a, FRONT), (a, BACK), (b, BACK)], normal);
        add_triangle([(a, FRONT), (b, BACK), (b, FRONT)], normal);
    }
    part
}
