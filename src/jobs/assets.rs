//! Tables, shapes and meshes that are made of a tool's JSON result. The result already has the points' labels,
//! and is in the input's coordinates even if the run was corrected for the latitude.

use crate::formats::{Asset, Data, FileKind, Format, Geometry, Part, Record};
use crate::geometry::{Moments, Point, Triangle, corners};
use crate::kit::{Outcome, State};

/// The content of a file, for a tool that gives none of its own.
pub fn of_result(outcome: &Outcome, state: &State, kind: FileKind) -> Option<Asset> {
    match kind {
        FileKind::CellTable => Some(Asset::Features(Fields::of(&outcome.record()).cell_rows())),
        FileKind::Plain(Format::Csv) => Some(Asset::Features(Fields::of(&outcome.record()).point_rows())),
        FileKind::Plain(Format::GeoJson) => Some(Asset::Features(Fields::of(&outcome.record()).shapes())),
        FileKind::Plain(Format::Gltf | Format::Glb | Format::Obj) => {
            let record = outcome.record();
            let fields = Fields::of(&record);
            Some(Asset::Model(vec![Part::flat_mesh(state.tool.id, fields.points, fields.triangles?)]))
        }
        _ => None,
    }
}

/// The fields of a result that files are made of.
#[derive(Default)]
struct Fields<'a> {
    points: &'a [Point],
    labels: Option<&'a [Data]>,
    cells: Option<&'a [Data]>,
    triangles: Option<&'a [Triangle]>,
    counts: Option<&'a [u32]>,
}

impl<'a> Fields<'a> {
    fn of(record: &'a Record) -> Self {
        let field = |name: &str| record.iter().find(|field| field.0 == name).map(|field| &field.1);
        let list = |name: &str| match field(name) {
            Some(Data::List(items)) => Some(&items[..]),
            _ => None,
        };
        let Some(Data::Points(points)) = field("points") else { return Self::default() };
        let triangles = match field("triangles") {
            Some(Data::Triangles(triangles)) => Some(&triangles[..]),
            _ => None,
        };
        let counts = match field("counts") {
            Some(Data::Indices(counts)) => Some(&counts[..]),
            _ => None,
        };
        Self { points: &points[..], labels: list("labels"), cells: list("cells"), triangles, counts }
    }

    /// A point's label, if the points have any.
    fn label(&self, point: usize) -> Option<Data> {
        self.labels.map(|labels| labels.get(point).cloned().unwrap_or(Data::Null))
    }

    /// The same as a property.
    fn name(&self, point: usize) -> Option<(&'static str, Data)> {
        self.label(point).map(|label| ("name", label))
    }

    fn point_rows(&self) -> Vec<(Geometry, Record)> {
        let row =
            |(index, &point): (usize, &Point)| (Geometry::Point(point), Vec::from_iter(self.name(index)));
        self.points.iter().enumerate().map(row).collect()
    }

    /// Each cell with properties that fit in a table's columns.
    fn cell_rows(&self) -> Vec<(Geometry, Record)> {
        let row = |(index, cell): (usize, &Data)| {
            let site = self.points[index];
            let rings = rings_in(cell);
            let mut properties = vec![
                ("index", Data::Whole(index as u64)),
                ("x", Data::Number(site.x)),
                ("y", Data::Number(site.y)),
            ];
            properties.extend(self.name(index));
            properties.extend(self.measures(index, &rings));
            (Geometry::Areas(rings), properties)
        };
        self.cells.unwrap_or_default().iter().enumerate().map(row).collect()
    }

    /// The cells, or else the triangles, or else the points.
    fn shapes(&self) -> Vec<(Geometry, Record)> {
        match (self.cells, self.triangles) {
            (Some(cells), _) => cells.iter().enumerate().map(|(site, cell)| self.cell(site, cell)).collect(),
            (_, Some(triangles)) => triangles.iter().map(|&triangle| self.triangle(triangle)).collect(),
            _ => self.point_rows(),
        }
    }

    fn cell(&self, site: usize, cell: &Data) -> (Geometry, Record) {
        let mut properties =
            vec![("index", Data::Whole(site as u64)), ("site", Data::point(self.points[site]))];
        properties.extend(self.name(site));
        let rings = rings_in(cell);
        properties.extend(self.measures(site, &rings));
        (Geometry::Areas(rings), properties)
    }

    /// A cell's area, and how many points were counted into it.
    fn measures(
        &self,
        site: usize,
        rings: &[Vec<Point>],
    ) -> impl Iterator<Item = (&'static str, Data)> + use<> {
        let area = Moments::of(rings.iter().map(Vec::as_slice), self.points[site]).area;
        [("area", Data::Number(area))]
            .into_iter()
            .chain(self.counts.map(|counts| ("count", counts[site].into())))
    }

    fn triangle(&self, triangle: Triangle) -> (Geometry, Record) {
        let names: Option<Vec<Data>> = triangle.iter().map(|&corner| self.label(corner as usize)).collect();
        let mut properties = vec![("corners", Data::Indices(triangle.into()))];
        properties.extend(names.map(|names| ("names", Data::List(names))));
        (Geometry::Areas(vec![corners(self.points, triangle).into()]), properties)
    }
}

fn rings_in(cell: &Data) -> Vec<Vec<Point>> {
    let ring = |ring: &Data| if let Data::Points(ring) = ring { Some(ring.to_vec()) } else { None };
    if let Data::List(rings) = cell { rings.iter().filter_map(ring).collect() } else { Vec::new() }
}
