//! A closed mesh, and the checks that it is one.

use rustc_hash::FxHashMap;

use crate::geometry::predicates::orient;
use crate::geometry::{Bounds, BoxTree, Point, Triangle, Vector, sides};

/// The largest coordinate. A product of three then cannot overflow.
const MAX_COORDINATE: f64 = 1e30;
/// A seam is closed if its two sides are within this fraction of the mesh's size. That is about what 32 bits keep.
const SEAM: f64 = 1e-6;

/// Why some triangles are not a solid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum SolidError {
    /// The vertex with this index has a coordinate that is not finite, or is beyond 1e30.
    BadVertex(usize),
    /// The triangle with this index names a vertex that does not exist.
    BadTriangle(usize),
    /// The edge between these two positions has a triangle on one side only.
    Hole([[f64; 3]; 2]),
    /// The triangles on the two sides of this edge face opposite ways.
    Flipped([[f64; 3]; 2]),
    /// There is nothing inside.
    NoVolume,
}

impl std::fmt::Display for SolidError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::BadVertex(index) => write!(f, "vertex {index} has a coordinate that is not usable"),
            Self::BadTriangle(index) => write!(f, "triangle {index} names a vertex that does not exist"),
            Self::Hole([a, b]) => write!(f, "the mesh has a hole at the edge from {a:?} to {b:?}"),
            Self::Flipped([a, b]) => {
                write!(f, "the triangles at the edge from {a:?} to {b:?} face opposite ways")
            }
            Self::NoVolume => f.write_str("the mesh has no volume"),
        }
    }
}

impl std::error::Error for SolidError {}

/// A closed mesh of triangles.
#[derive(Clone, Debug)]
pub struct Solid {
    pub(super) vertices: Vec<Vector>,
    /// Counter-clockwise from outside.
    pub(super) triangles: Vec<Triangle>,
    /// The index that each triangle had among those given.
    pub(super) sources: Vec<u32>,
    was_inside_out: bool,
    seam_vertices: usize,
}

impl Solid {
    /// Whether the boxes of two of its separate parts overlap, hollows apart. Parts are not united, so what they share
    /// counts twice.
    #[cfg(feature = "tools")]
    pub(crate) fn has_overlapping_parts(&self) -> bool {
        const MAX_COMPARED: usize = 2_000;
        let mut sets = crate::generate::UnionFind::new(self.vertices.len());
        self.triangles.iter().flat_map(|&triangle| sides(triangle)).for_each(|side| _ = sets.join(side));
        let mut parts = std::collections::BTreeMap::new();
        for triangle in &self.triangles {
            let part = sets.find(triangle[0]);
            let origin = self.vertices[part as usize];
            let (volume, min, max) = parts.entry(part).or_insert((0.0, origin, origin));
            let corners = triangle.map(|corner| self.vertices[corner as usize]);
            *volume += Vector::normal_of(corners).dot(corners[0] - origin);
            *min = corners.into_iter().fold(*min, |min, at| min.with(at, f64::min));
            *max = corners.into_iter().fold(*max, |max, at| max.with(at, f64::max));
        }
        let boxes = Vec::from_iter(parts.into_values().filter(|part| part.0 > 0.0).take(MAX_COMPARED));
        let overlap = |(_, min, max): &(f64, Vector, Vector), (_, low, high): &(f64, Vector, Vector)| {
            (0..3).all(|axis| min.0[axis] < high.0[axis] && low.0[axis] < max.0[axis])
        };
        (0..boxes.len()).any(|part| boxes[..part].iter().any(|other| overlap(other, &boxes[part])))
    }

    /// Checks that some triangles are closed. Vertices at one position count as one, so seams of UVs and normals do no
    /// harm. A mesh whose triangles all face inwards is turned outside in.
    pub fn new(vertices: &[[f64; 3]], triangles: &[Triangle]) -> Result<Self, SolidError> {
        if let Some(index) =
            vertices.iter().position(|at| !at.iter().all(|along| along.abs() <= MAX_COORDINATE))
        {
            return Err(SolidError::BadVertex(index));
        }
        if let Some(index) = triangles
            .iter()
            .position(|corners| corners.iter().any(|&corner| corner as usize >= vertices.len()))
        {
            return Err(SolidError::BadTriangle(index));
        }
        let mut solid = Self {
            vertices: Vec::new(),
            triangles: Vec::new(),
            sources: (0..triangles.len() as u32).collect(),
            was_inside_out: false,
            seam_vertices: 0,
        };
        let mut numbers = FxHashMap::default();
        let mut number = |corner: u32| {
            let at = Vector(vertices[corner as usize]);
            *numbers.entry(at.bits()).or_insert_with(|| {
                solid.vertices.push(at);
                solid.vertices.len() as u32 - 1
            })
        };
        solid.triangles = triangles.iter().map(|corners| corners.map(&mut number)).collect();
        solid.close_seams();
        if let Some(&(ends, surplus)) = solid.unmatched_edges().first() {
            let ends = ends.map(|end| solid.vertices[end as usize].0);
            return Err(if surplus == 2 { SolidError::Flipped(ends) } else { SolidError::Hole(ends) });
        }
        if solid.volume() < 0.0 {
            solid.triangles.iter_mut().for_each(|triangle| triangle.swap(1, 2));
            solid.was_inside_out = true;
        }
        let [min, max] = solid.bounds().map(Vector);
        let has_volume = solid.volume() > f64::EPSILON * (max - min).length().powi(3);
        if has_volume { Ok(solid) } else { Err(SolidError::NoVolume) }
    }

    /// The least and the greatest corner of the box round it.
    pub fn bounds(&self) -> [[f64; 3]; 2] {
        Vector::bounds(self.vertices.iter().copied()).map(|corner| corner.0)
    }

    /// Its volume.
    pub fn volume(&self) -> f64 {
        volume_and_centroid(&self.vertices, &self.triangles).0
    }

    /// Whether the given triangles faced inwards.
    pub fn was_inside_out(&self) -> bool {
        self.was_inside_out
    }

    /// How many vertices were moved, by no more than rounding, to close seams.
    pub fn seam_vertices(&self) -> usize {
        self.seam_vertices
    }

    pub(super) fn corners(&self, triangle: usize) -> [Vector; 3] {
        self.triangles[triangle].map(|corner| self.vertices[corner as usize])
    }

    /// A function that tells whether a position is inside: a ray from there along z leaves more often than it enters.
    pub(super) fn inside_test(&self) -> impl Fn(Vector) -> bool {
        let shadow = |at: Vector| Point::new(at.0[0], at.0[1]).flushed();
        let tree =
            BoxTree::of_shapes((0..self.triangles.len()).map(|triangle| self.corners(triangle).map(shadow)));
        move |at| {
            let mut exits = 0;
            tree.visit(Bounds { min: shadow(at), max: shadow(at) }, |triangle| {
                let corners = self.corners(triangle as usize);
                let turns = sides(corners.map(shadow)).map(|[a, b]| orient(a, b, shadow(at)));
                let ahead = Vector::normal_of(corners).dot(corners[0] - at);
                exits += i32::from(turns.iter().all(|&turn| turn > 0.0) && ahead > 0.0);
                exits -= i32::from(turns.iter().all(|&turn| turn < 0.0) && ahead < 0.0);
            });
            exits > 0
        }
    }

    /// The edges that more triangles run along one way than the other, and how many more, sorted.
    fn unmatched_edges(&self) -> Vec<([u32; 2], i32)> {
        let mut surplus = FxHashMap::<[u32; 2], i32>::default();
        for [a, b] in self.triangles.iter().flat_map(|&triangle| sides(triangle)) {
            *surplus.entry([a.min(b), a.max(b)]).or_default() += b.cmp(&a) as i32;
        }
        let mut unmatched = Vec::from_iter(
            surplus.into_iter().filter(|edge| edge.1 != 0).map(|(ends, count)| (ends, count.abs())),
        );
        unmatched.sort_unstable();
        unmatched
    }

    /// Merges the ends of open edges that differ only by rounding, as sin 0 and sin 2π do, and drops the triangles that
    /// are left with fewer than three corners.
    fn close_seams(&mut self) {
        let [min, max] = self.bounds().map(Vector);
        let tolerance = SEAM * (max - min).length();
        let mut numbers: Vec<u32> = (0..self.vertices.len() as u32).collect();
        let mut first_in_cube = FxHashMap::<[i64; 3], u32>::default();
        let mut open: Vec<u32> = self.unmatched_edges().into_iter().flat_map(|edge| edge.0).collect();
        open.sort_unstable();
        open.dedup();
        for vertex in open {
            let cube = (self.vertices[vertex as usize] - min).0.map(|along| (along / tolerance) as i64);
            let mut near =
                (0..27).map(|k| [cube[0] + k % 3 - 1, cube[1] + k / 3 % 3 - 1, cube[2] + k / 9 - 1]);
            match near.find_map(|cube| first_in_cube.get(&cube)) {
                Some(&first) => {
                    numbers[vertex as usize] = first;
                    self.seam_vertices += 1;
                }
                None => _ = first_in_cube.insert(cube, vertex),
            }
        }
        let merged = self.triangles.iter().map(|triangle| triangle.map(|corner| numbers[corner as usize]));
        (self.triangles, self.sources) =
            merged.zip(&self.sources).filter(|([a, b, c], _)| a != b && b != c && c != a).unzip();
    }
}

/// Each triangle makes a signed tetrahedron with the first corner.
pub(super) fn volume_and_centroid(vertices: &[Vector], triangles: &[Triangle]) -> (f64, Vector) {
    let origin = triangles.first().map_or(Vector::default(), |first| vertices[first[0] as usize]);
    let mut volume = 0.0;
    let mut moment = Vector::default();
    for triangle in triangles {
        let [a, b, c] = triangle.map(|corner| vertices[corner as usize] - origin);
        let part = a.dot(b.cross(c)) / 6.0;
        volume += part;
        moment = moment + (a + b + c) * (part / 4.0);
    }
    (volume, if volume == 0.0 { origin } else { origin + moment * volume.recip() })
}
