//! An island as JSON, map features, a heightmap and a mesh.

use super::HEIGHTMAP_SIZE;
use super::colours::appearance;
use super::relief::{self, PEAK};
use super::steps::Steps;
use crate::formats::{Asset, Data, Format, Geometry, Part, Record};
use crate::generate::island::{BOUNDS, DEEPEST, Island};
use crate::geometry::{Bounds, Point, corners, delaunay};
use crate::kit::{Exportable, State};

/// A pixel this little outside a triangle counts as inside, so that rounding leaves no holes along its sides.
const WEIGHT_TOLERANCE: f64 = 1e-9;

impl Exportable for Steps {
    fn result(&self) -> Record {
        let island = &self.island;
        let lists = |lists: &[Vec<u32>]| Data::List(lists.iter().cloned().map(Data::Indices).collect());
        let cells = (0..island.points.len()).map(|cell| Data::rings(island.diagram.cell(cell)));
        let biomes = island.biome.iter().map(|&biome| Data::from(appearance(biome).name));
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
        Some(match format {
            Format::GeoJson => features(&self.island),
            Format::Csv => table(&self.island),
            Format::Heightmap => heightmap(&self.island, state.get(HEIGHTMAP_SIZE) as u32),
            _ => terrain(&self.island),
        })
    }
}

fn properties(island: &Island, cell: usize) -> Record {
    vec![
        ("biome", appearance(island.biome[cell]).name.into()),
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

/// Rasterises the Delaunay triangles, from the deepest sea at 0 to the highest peak at 65,535.
fn heightmap(island: &Island, side: u32) -> Asset {
    let mut levels = vec![0; (side * side) as usize];
    let scale = f64::from(side - 1) / BOUNDS.extent();
    let in_pixels = |site: Point| Point::new(site.x, BOUNDS.max.y - site.y) * scale;
    for triangle in delaunay::triangulate(&island.points).triangles() {
        let [a, b, c] = corners(&island.points, triangle).map(in_pixels);
        let Bounds { min, max } = Bounds::of_segment(a, b).including(c);
        for y in min.y.ceil() as u32..=max.y as u32 {
            for x in min.x.ceil() as u32..=max.x as u32 {
                let Some(weights) = barycentric([a, b, c], Point::new(x.into(), y.into())) else { continue };
                let elevation: f64 = weights
                    .into_iter()
                    .zip(triangle)
                    .map(|(weight, cell)| weight * island.elevation[cell as usize])
                    .sum();
                let level = f64::from(u16::MAX) * (elevation - DEEPEST) / (1.0 - DEEPEST);
                levels[(y * side + x) as usize] = level.round() as u16;
            }
        }
    }
    Asset::Heights(side, levels)
}

/// The barycentric coordinates of a point, if it is in a triangle.
fn barycentric([a, b, c]: [Point; 3], at: Point) -> Option<[f64; 3]> {
    let twice_area = (b - a).cross(c - a);
    let weights = [(b, c), (c, a), (a, b)].map(|(from, to)| (from - at).cross(to - at) / twice_area);
    weights.iter().all(|&weight| weight >= -WEIGHT_TOLERANCE).then_some(weights)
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
        let [_, colour @ ..] = appearance(island.biome[cell]).colour.to_be_bytes();
        part.positions.push([at.x, PEAK * island.elevation[cell], -at.y].map(|along| along as f32));
        part.normals.push([east, up, -north].map(|along| along as f32));
        part.uvs.push([site.x, BOUNDS.max.y - site.y].map(|along| (along / BOUNDS.extent()) as f32));
        part.colours.push(colour.map(linear_from_srgb));
    }
    Asset::Model(vec![part])
}

/// glTF's vertex colours are linear. No biome is dark enough to need the straight part of the sRGB curve.
fn linear_from_srgb(channel: u8) -> f32 {
    libm::pow((f64::from(channel) / 255.0 + 0.055) / 1.055, 2.4) as f32
}
