//! Shards as JSON, as solid meshes and as outlines.

use super::breaking::Breaking;
use super::{PAGE, THICKNESS};
use crate::formats::{Asset, Data, FileKind, Format, Model, Node, Part, Product, Record};
use crate::generate::fracture::Shard;
use crate::geometry::{Bounds, Point, ring_sides};
use crate::kit::common::COLLIDERS;
use crate::kit::spelling::written;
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
        Some(Asset::Model(self.slabs(state).collect()))
    }

    fn product(&self, state: &State, kind: FileKind) -> Option<Product> {
        match kind {
            FileKind::Outlines => Some(Product::Text(self.outlines(state.get(PAGE)))),
            FileKind::Plain(Format::Gltf | Format::Glb) => Some(Product::Model(self.model(state))),
            _ => None,
        }
    }
}

impl Breaking {
    fn thickness(&self, state: &State) -> f64 {
        state.get(THICKNESS) * self.flight.bounds.extent()
    }

    fn slabs(&self, state: &State) -> impl Iterator<Item = Part> {
        let thickness = self.thickness(state);
        (1..).zip(&self.shards).map(move |(number, shard)| slab(number, shard, self.flight.bounds, thickness))
    }

    fn model(&self, state: &State) -> Model {
        let node = |(slab, shard): (Part, &Shard)| {
            let convex = shard.convex.iter().filter(|_| state.get(COLLIDERS));
            Node {
                name: slab.name.clone(),
                pivot: slab.pivot,
                colliders: convex.map(|ring| prism(ring, shard.pivot, self.thickness(state))).collect(),
                surfaces: vec![(slab, 0)],
            }
        };
        Model {
            materials: vec![("shard", 0xffffff)],
            nodes: self.slabs(state).zip(&self.shards).map(node).collect(),
        }
    }

    /// A path for each shard. On the page of an SVG they lie over the shape that they are from. Any other shape keeps its
    /// coordinates, in a group that turns y up.
    fn outlines(&self, page: Option<Bounds>) -> String {
        let Bounds { min, max } = self.flight.bounds;
        let (view, transform) = page
            .map_or((Bounds::new(min.x, -max.y, max.x, -min.y), r#" transform="scale(1 -1)""#), |page| {
                (page, "")
            });
        let placed = |at: &Point| {
            format!("{} {}", written(at.x), written(page.map_or(at.y, |page| page.max.y - at.y)))
        };
        let path = |(number, shard): (usize, &Shard)| {
            let rings = shard
                .rings
                .iter()
                .map(|ring| format!("M{}Z", Vec::from_iter(ring.iter().map(placed)).join("L")));
            format!("<path id=\"shard-{number}\" d=\"{}\"/>\n", String::from_iter(rings))
        };
        let view_box = [view.min.x, view.min.y, view.size().x, view.size().y].map(written).join(" ");
        let width = written(self.flight.bounds.extent() / 500.0);
        let paths: String = (1..).zip(&self.shards).map(path).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{view_box}\">\n\
             <g{transform} fill=\"#a9d6e8\" stroke=\"#3f7896\" stroke-width=\"{width}\" stroke-linejoin=\"round\">\n{paths}</g>\n</svg>\n"
        )
    }
}

/// A shard as an upright slab round its own pivot. Its UVs stretch one image over the whole shape's `bounds`. Each side
/// is unfolded into the shard from its edge, so it continues the front.
fn slab(number: u32, shard: &Shard, bounds: Bounds, thickness: f64) -> Part {
    let mut part = Part {
        name: format!("shard {number}"),
        pivot: [shard.pivot.x, shard.pivot.y, 0.0],
        ..Part::default()
    };
    let corner = |at: Point, face: f64| [at.x - shard.pivot.x, at.y - shard.pivot.y, face * thickness / 2.0];
    let uv = |[x, y, _]: [f64; 3], shift: Point| {
        let at = shard.pivot + Point::new(x, y) + shift;
        [(at.x - bounds.min.x) / bounds.size().x, (bounds.max.y - at.y) / bounds.size().y]
    };
    for &[a, b, c] in &shard.triangles {
        part.add_face(&[a, b, c].map(|at| corner(at, FRONT)), |at| uv(at, Point::default()));
        part.add_face(&[c, b, a].map(|at| corner(at, BACK)), |at| uv(at, Point::default()));
    }
    for [a, b] in shard.rings.iter().flat_map(|ring| ring_sides(ring)) {
        let inwards = (b - a).left().unit();
        let side = [corner(a, FRONT), corner(a, BACK), corner(b, BACK), corner(b, FRONT)];
        part.add_face(&side, |at| uv(at, inwards * (thickness / 2.0 - at[2])));
    }
    part
}

/// A closed mesh of a convex ring, round a pivot. The front has the even vertices, and the back the odd ones.
fn prism(ring: &[Point], pivot: Point, thickness: f64) -> Part {
    let ends = |&at: &Point| {
        [FRONT, BACK]
            .map(|face| [at.x - pivot.x, at.y - pivot.y, face * thickness / 2.0].map(|along| along as f32))
    };
    let count = 2 * ring.len() as u32;
    let faces = (4..count).step_by(2).flat_map(|k| [[0, k - 2, k], [1, k + 1, k - 1]]);
    let sides = (0..count)
        .step_by(2)
        .flat_map(|k| [[k, k + 1, (k + 3) % count], [k, (k + 3) % count, (k + 2) % count]]);
    Part {
        positions: ring.iter().flat_map(ends).collect(),
        triangles: faces.chain(sides).collect(),
        ..Part::default()
    }
}
