//! The surface as JSON, as meshes and as a heightmap, and its contours as lines.

use super::picture::CONTOUR;
use super::steps::Steps;
use super::{HEIGHTMAP_SIZE, INTERPOLATION, SCALE, SURVEY, text};
use crate::formats::{
    Asset, Content, Data, FileKind, Format, Geometry, Part, Product, Record, Samples, linear_colour,
};
use crate::generate::terrain::Contour;
use crate::geometry::{Bounds, Point, Vector, outline_of};
use crate::kit::spelling::written;
use crate::kit::{Exportable, State};
use crate::words::{Argument, Message, say};

/// The thickness of a printed block under its lowest point, as a fraction of its longer side.
const BASE: f64 = 0.02;

/// Heights that span more times the map's longer side than this are taken to be in another unit.
const STEEPEST: f64 = 3.0;

/// Tells a user whose mesh would be a spike.
pub fn export_warning(state: &State, kind: FileKind) -> Option<Message> {
    let is_mesh = kind == FileKind::Stl || matches!(kind.format(), Format::Gltf | Format::Glb | Format::Obj);
    // The page's download has no room for the code that unpacks a heightmap.
    let content = || if cfg!(feature = "files") { state.extras.content() } else { None };
    let (heights, extent) = match is_mesh.then(content)? {
        Some(Content::Grid(grid)) => {
            let [width, depth] = [0, 1].map(|axis| grid.size[axis] as f64 * grid.spacing[axis]);
            (grid.heights, width.max(depth))
        }
        _ => {
            let points = &state.own.as_ref()?.points;
            let columns = state.given_columns()?;
            let cells = columns.column(0, points.len());
            (
                cells.into_iter().filter_map(|cell| cell.number()).collect(),
                Bounds::around(points.iter().copied())?.extent(),
            )
        }
    };
    let [low, high] = [f64::min, f64::max].map(|choose| heights.iter().copied().fold(f64::NAN, choose));
    let steepness = state.get(SCALE) * (high - low) / extent;
    (steepness > STEEPEST).then(|| say!(text::SPIKE, Argument::Number(steepness, 3)))
}

impl Exportable for Steps {
    fn result(&self) -> Record {
        let ground = &self.ground;
        let contour = |contour: &Contour| {
            Data::Record(vec![
                ("height", Data::Number(contour.height)),
                ("points", Data::Points(contour.points[..].into())),
            ])
        };
        let mut record = vec![
            ("points", Data::Points(ground.surface.points().into())),
            ("heights", Data::Numbers(ground.surface.heights().into())),
            ("triangles", Data::Triangles(ground.surface.triangles().into())),
            ("interval", Data::Number(ground.interval)),
            ("contours", Data::List(ground.contours.iter().map(contour).collect())),
        ];
        record.extend(
            (!ground.break_lines.is_empty()).then(|| ("edges", Data::Edges(ground.break_lines.clone()))),
        );
        record.extend(
            ground.simplifying.as_ref().map(|simplifying| ("error", Data::Number(simplifying.error))),
        );
        record
    }

    fn asset(&self, _: &State, format: Format) -> Option<Asset> {
        let line = |contour: &Contour| {
            (Geometry::Line(contour.points.clone()), vec![("height", Data::Number(contour.height))])
        };
        Some(if format == Format::GeoJson {
            Asset::Features(self.ground.contours.iter().map(line).collect())
        } else {
            Asset::Model(vec![self.mesh()])
        })
    }

    fn product(&self, state: &State, kind: FileKind) -> Option<Product> {
        Some(match kind {
            FileKind::Stl => Product::Printable(self.block()),
            FileKind::Outlines => Product::Text(self.contour_drawing()),
            FileKind::R16 => Product::RawHeights(self.levels(state, true).1),
            FileKind::Plain(Format::Heightmap) => {
                let (size, levels) = self.levels(state, false);
                Product::Image(size, Samples::WideGrey(levels))
            }
            _ => return None,
        })
    }
}

impl Steps {
    /// It has y up and north along −z, with smooth normals and the picture's colours.
    fn mesh(&self) -> Part {
        let surface = &self.ground.surface;
        let Bounds { min, max } = self.ground.bounds;
        let mut part = Part::flat_mesh("terrain", surface.points(), surface.triangles());
        // The examples' heights are in other units than their maps.
        let unit = match self.example {
            Some(SURVEY) => 1.0 / 50.0,
            Some(_) => self.exaggeration(),
            None => 1.0,
        };
        let mut normals = vec![Vector::default(); surface.points().len()];
        for triangle in surface.triangles() {
            let corners = triangle
                .map(|corner| self.lifted(corner))
                .map(|corner| Vector([corner.0.x, unit * corner.1, -corner.0.y]));
            triangle.iter().for_each(|&corner| {
                normals[corner as usize] = normals[corner as usize] + Vector::normal_of(corners)
            });
        }
        part.positions
            .iter_mut()
            .zip(surface.heights())
            .for_each(|(position, &height)| position[1] = (unit * height) as f32);
        part.normals = normals.into_iter().map(|normal| normal.unit().0.map(|along| along as f32)).collect();
        part.uvs = surface
            .points()
            .iter()
            .map(|at| {
                [(at.x - min.x) / (max.x - min.x), (max.y - at.y) / (max.y - min.y)].map(|along| along as f32)
            })
            .collect();
        part.colours =
            surface.heights().iter().map(|&height| linear_colour(self.colour_at(height))).collect();
        part
    }

    /// The surface with walls and a flat foot, z up, measured from the map's corner if that is far from the origin.
    fn block(&self) -> Part {
        let top = self.mesh();
        let lowest = top.positions.iter().map(|position| position[1]).fold(f32::INFINITY, f32::min);
        let foot = lowest - (BASE * self.ground.bounds.extent()) as f32;
        let count = top.positions.len() as u32;
        let upright = top.positions.iter().map(|&[x, height, south]| [x, 0.0 - south, height]);
        let positions = upright.clone().chain(upright.map(|[x, y, _]| [x, y, foot])).collect();
        let bottom = top.triangles.iter().map(|&[a, b, c]| [a + count, c + count, b + count]);
        let walls = outline_of(&top.triangles)
            .into_iter()
            .flat_map(|[a, b]| [[a, a + count, b + count], [a, b + count, b]]);
        Part {
            positions,
            triangles: top.triangles.iter().copied().chain(bottom).chain(walls).collect(),
            ..Part::default()
        }
    }

    /// North is up, the lowest point is 0 and the highest 65,535. Outside the hull it is as high as the hull's nearest place.
    /// A file with no header has to be square, or nothing could tell its size.
    fn levels(&self, state: &State, is_square: bool) -> ([usize; 2], Vec<u16>) {
        let bounds = self.ground.bounds;
        let longer = (state.get(HEIGHTMAP_SIZE) - 1) as f64;
        let size = [bounds.size().x, bounds.size().y]
            .map(|side| if is_square { 1.0 } else { side / bounds.extent() })
            .map(|share| ((longer * share).round() as usize).max(1) + 1);
        let interpolation = state.get(INTERPOLATION);
        let level = |pixel: usize| {
            let [across, down] = [(pixel % size[0], 0), (pixel / size[0], 1)]
                .map(|(k, axis)| k as f64 / (size[axis] - 1) as f64);
            let at =
                Point::new(bounds.min.x + across * bounds.size().x, bounds.max.y - down * bounds.size().y);
            let height = self.ground.surface.height_near(at, interpolation).unwrap_or(self.ground.range[0]);
            (f64::from(u16::MAX) * self.ground.share_of(height)).round() as u16
        };
        (size, (0..size[0] * size[1]).map(level).collect())
    }

    /// A group for each level, as a laser cutter wants its layers. Coordinates are from the map's top left corner.
    fn contour_drawing(&self) -> String {
        let bounds = self.ground.bounds;
        let placed =
            |at: &Point| format!("{},{}", written(at.x - bounds.min.x), written(bounds.max.y - at.y));
        let [width, height, line] = [bounds.size().x, bounds.size().y, bounds.extent() / 600.0].map(written);
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" fill=\"none\" stroke=\"#{CONTOUR:06x}\" stroke-width=\"{line}\">\n"
        );
        for level in self.ground.contours.chunk_by(|a, b| a.height == b.height) {
            svg += &format!("<g id=\"height_{0}\" data-height=\"{0}\">\n", written(level[0].height));
            for contour in level {
                svg += &format!(
                    "<polyline points=\"{}\"/>\n",
                    Vec::from_iter(contour.points.iter().map(placed)).join(" ")
                );
            }
            svg += "</g>\n";
        }
        svg + "</svg>\n"
    }
}
