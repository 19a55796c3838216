//! An island as JSON, map features, a mesh and heightmaps.

use super::colours::{appearance, name_of};
use super::relief;
use super::steps::Steps;
use super::{HEIGHTMAP_SIZE, SMOOTH};
use crate::formats::{Asset, Data, FileKind, Format, Geometry, Part, Product, Record, linear_colour};
use crate::generate::island::{BOUNDS, Island, PEAK};
use crate::geometry::delaunay;
use crate::kit::{Exportable, State};

impl Exportable for Steps {
    fn result(&self) -> Record {
        let island = &self.island;
        let lists = |lists: &[Vec<u32>]| Data::List(lists.iter().cloned().map(Data::Indices).collect());
        let cells = (0..island.points.len()).map(|cell| Data::rings(island.diagram.cell(cell)));
        let biomes = island.biome.iter().map(|&biome| Data::from(name_of(biome)));
        let territory =
            island.villages.territory.iter().map(|village| village.map_or(Data::Null, Data::from));
        vec![
            ("points", Data::Points(island.points[..].into())),
            ("bounds", Data::Bounds(BOUNDS)),
            ("cells", Data::List(cells.collect())),
            ("neighbours", lists(&island.neighbours)),
            ("elevation", Data::Numbers(island.elevation.clone())),
            ("moisture", Data::Numbers(island.moisture.clone())),
            ("biome", Data::List(biomes.collect())),
            ("flow", Data::Numbers(island.flow.clone())),
            ("rivers", lists(&island.rivers)),
            ("villages", Data::Indices(island.villages.cells.clone())),
            ("territory", Data::List(territory.collect())),
            ("roads", lists(&island.villages.roads)),
        ]
    }

    fn asset(&self, state: &State, format: Format) -> Option<Asset> {
        let side = state.get(HEIGHTMAP_SIZE);
        Some(match format {
            Format::GeoJson => features(&self.island),
            Format::Csv => table(&self.island),
            Format::Heightmap => Asset::Heights(side as u32, self.levels(side, state.get(SMOOTH))),
            _ => terrain(&self.island),
        })
    }

    fn product(&self, state: &State, kind: FileKind) -> Option<Product> {
        match kind {
            FileKind::R16 => {
                Some(Product::RawHeights(self.levels(state.get(HEIGHTMAP_SIZE), state.get(SMOOTH))))
            }
            FileKind::Plain(Format::Zip) => Some(self.pack(state)),
            _ => None,
        }
    }
}

fn properties(island: &Island, cell: usize) -> Record {
    vec![
        ("biome", name_of(island.biome[cell]).into()),
        ("elevation", Data::Number(island.elevation[cell])),
        ("moisture", Data::Number(island.moisture[cell])),
    ]
}

/// A row for each cell's site.
fn table(island: &Island) -> Asset {
    let row = |cell: usize| (Geometry::Point(island.points[cell]), properties(island, cell));
    Asset::Features((0..island.points.len()).map(row).collect())
}

/// The cells, the rivers, the roads and the villages.
fn features(island: &Island) -> Asset {
    let kind = |kind: &str| ("kind", Data::from(kind));
    let line =
        |cells: &[u32]| Geometry::Line(cells.iter().map(|&cell| island.points[cell as usize]).collect());
    let mut features: Vec<(Geometry, Record)> = Vec::new();
    for cell in 0..island.points.len() {
        let mut record = vec![kind("cell")];
        record.extend(properties(island, cell));
        record.push(("village", island.villages.territory[cell].map_or(Data::Null, Data::from)));
        features.push((Geometry::Areas(island.diagram.cell(cell).map(<[_]>::to_vec).collect()), record));
    }
    for river in &island.rivers {
        features.push((line(river), vec![kind("river")]));
    }
    for road in &island.villages.roads {
        features.push((line(road), vec![kind("road")]));
    }
    for (village, &cell) in (0..).zip(&island.villages.cells) {
        let record = vec![kind("village"), ("village", Data::Whole(village))];
        features.push((Geometry::Point(island.points[cell as usize]), record));
    }
    Asset::Features(features)
}

/// The Delaunay triangles round the origin, with north along −z and the biomes as colours.
fn terrain(island: &Island) -> Asset {
    let mut part = Part {
        name: "island".into(),
        triangles: delaunay::triangulate(&island.points).triangles(),
        ..Part::default()
    };
    for (cell, &site) in island.points.iter().enumerate() {
        let at = site - BOUNDS.centre();
        let [east, north, up] = relief::normal(island, cell);
        part.positions.push([at.x, PEAK * island.elevation[cell], -at.y].map(|along| along as f32));
        part.normals.push([east, up, -north].map(|along| along as f32));
        part.uvs.push([site.x, BOUNDS.max.y - site.y].map(|along| (along / BOUNDS.extent()) as f32));
        part.colours.push(linear_colour(appearance(island.biome[cell]).colour));
    }
    Asset::Model(vec![part])
}
