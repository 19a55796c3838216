//! A closed solid of flat faces, which a plane can cut.
//!
//! A face is only a set of directed edges, so it may be concave, have holes or be in parts. It is not cut into
//! triangles until the end.

use rustc_hash::FxHashMap;

use super::Solid;
use crate::geometry::{Vector, ascending, ring_sides, sides};

/// A cut keeps this far from every vertex, as a fraction of the coordinates' size. That is well beyond rounding.
const BERTH: f64 = 2.5e-13;

/// What is behind it is kept.
#[derive(Clone, Copy)]
pub(super) struct Plane {
    pub point: Vector,
    pub normal: Vector,
}

impl Plane {
    /// The six sides of a box.
    pub fn round_box([min, max]: [Vector; 2]) -> [Self; 6] {
        std::array::from_fn(|side| {
            let (point, sign) = if side < 3 { (min, -1.0) } else { (max, 1.0) };
            Self {
                point,
                normal: Vector(std::array::from_fn(|axis| if axis == side % 3 { sign } else { 0.0 })),
            }
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Face {
    pub normal: Vector,
    /// The given triangle that it is a part of. A cap has none.
    pub source: Option<u32>,
    /// Where its edges end in the piece's list.
    end: u32,
}

#[derive(Clone, Default)]
pub(super) struct Piece {
    pub vertices: Vec<Vector>,
    /// Each has its face on its left, seen from outside.
    edges: Vec<[u32; 2]>,
    faces: Vec<Face>,
}

impl Piece {
    pub fn of_solid(solid: &Solid) -> Self {
        let mut piece = Self { vertices: solid.vertices.clone(), ..Self::default() };
        for (index, (&triangle, &source)) in solid.triangles.iter().zip(&solid.sources).enumerate() {
            piece.edges.extend(sides(triangle));
            piece.end_face(Vector::normal_of(solid.corners(index)), Some(source));
        }
        piece
    }

    pub fn of_box(bounds: [Vector; 2]) -> Self {
        // Bit k of a corner's number chooses its end along axis k. The rings are in the order of `Plane::round_box`.
        let corner = |number: usize| Vector(std::array::from_fn(|axis| bounds[number >> axis & 1].0[axis]));
        let rings = [[0, 4, 6, 2], [0, 1, 5, 4], [0, 2, 3, 1], [1, 3, 7, 5], [2, 6, 7, 3], [4, 5, 7, 6]];
        let mut piece = Self { vertices: (0..8).map(corner).collect(), ..Self::default() };
        for (ring, plane) in rings.iter().zip(Plane::round_box(bounds)) {
            piece.edges.extend(ring_sides(ring));
            piece.end_face(plane.normal, None);
        }
        piece
    }

    pub fn face_count(&self) -> usize {
        self.faces.len()
    }

    pub fn faces(&self) -> impl Iterator<Item = (&Face, &[[u32; 2]])> {
        let starts = std::iter::once(0).chain(self.faces.iter().map(|face| face.end));
        self.faces
            .iter()
            .zip(starts)
            .map(|(face, start)| (face, &self.edges[start as usize..face.end as usize]))
    }

    /// What is behind all of some planes.
    pub fn within(&self, planes: &[Plane]) -> Self {
        let cut =
            |so_far: Option<Self>, &plane: &Plane| so_far.as_ref().unwrap_or(self).cut(plane).or(so_far);
        planes.iter().fold(None, cut).unwrap_or_else(|| self.clone())
    }

    /// What is behind a plane, unless that is everything.
    ///
    /// Where a face's edges leave and come back, a new edge joins them along the plane. The same edges, reversed, are
    /// the cap.
    pub fn cut(&self, plane: Plane) -> Option<Self> {
        let heights = self.heights_above(plane)?;
        let mut kept = Self::default();
        let mut keep = |(&at, &height): (&Vector, &f64)| {
            (height <= 0.0).then(|| {
                kept.vertices.push(at);
                kept.vertices.len() as u32 - 1
            })
        };
        let numbers: Vec<Option<u32>> = self.vertices.iter().zip(&heights).map(&mut keep).collect();

        // Both faces at an edge get the same new vertex.
        let mut crossings = FxHashMap::default();
        let mut crossing = |edge: [u32; 2], vertices: &mut Vec<Vector>| {
            *crossings.entry(ascending(edge)).or_insert_with(|| {
                let [a, b] = edge.map(|end| end as usize);
                vertices
                    .push(self.vertices[a].towards(self.vertices[b], heights[a] / (heights[a] - heights[b])));
                vertices.len() as u32 - 1
            })
        };
        let mut cap = Vec::new();
        let mut exits: Vec<u32> = Vec::new();
        let mut entries: Vec<u32> = Vec::new();
        for (face, edges) in self.faces() {
            for &edge in edges {
                match edge.map(|end| numbers[end as usize]) {
                    [Some(from), Some(to)] => kept.edges.push([from, to]),
                    [Some(from), None] => {
                        exits.push(crossing(edge, &mut kept.vertices));
                        kept.edges.push([from, exits[exits.len() - 1]]);
                    }
                    [None, Some(to)] => {
                        entries.push(crossing(edge, &mut kept.vertices));
                        kept.edges.push([entries[entries.len() - 1], to]);
                    }
                    [None, None] => {}
                }
            }
            if exits.len() > 1 {
                // Along the line in which the plane meets the face, exits and entries come in pairs.
                let line = face.normal.cross(plane.normal);
                let along = |vertex: &u32| (kept.vertices[*vertex as usize] - plane.point).dot(line);
                exits.sort_by(|a, b| along(a).total_cmp(&along(b)));
                entries.sort_by(|a, b| along(a).total_cmp(&along(b)));
            }
            for (exit, entry) in exits.drain(..).zip(entries.drain(..)) {
                kept.edges.push([exit, entry]);
                cap.push([entry, exit]);
            }
            kept.end_face(face.normal, face.source);
        }
        kept.edges.append(&mut cap);
        kept.end_face(plane.normal, None);
        Some(kept)
    }

    /// The height of each vertex, unless none is above the plane.
    ///
    /// A plane through vertices would leave fins of no thickness and edges of no length, so it steps back until it is
    /// clear of them. It steps forwards instead if that saves an outer face and makes no fin.
    fn heights_above(&self, plane: Plane) -> Option<Vec<f64>> {
        let mut heights: Vec<f64> =
            self.vertices.iter().map(|&at| (at - plane.point).dot(plane.normal)).collect();
        let berth = BERTH * self.vertices.iter().map(|at| at.dot(*at)).fold(0.0, f64::max).sqrt();
        let is_near = |height: &f64| height.abs() < berth;
        heights.iter().find(|&&height| height > berth)?;
        if heights.iter().any(is_near) {
            let mut in_plane = self
                .faces()
                .filter(|(_, edges)| edges.iter().all(|edge| is_near(&heights[edge[0] as usize])))
                .filter(|(face, _)| face.source.is_some())
                .map(|(face, _)| face.normal.dot(plane.normal))
                .peekable();
            let is_forwards = in_plane.peek().is_some() && in_plane.all(|facing| facing > 0.0);
            let step = if is_forwards { -2.0 * berth } else { 2.0 * berth };
            while heights.iter().any(is_near) {
                heights.iter_mut().for_each(|height| *height += step);
            }
        }
        Some(heights)
    }

    /// Makes a face of the edges added since the last one, if there are any.
    fn end_face(&mut self, normal: Vector, source: Option<u32>) {
        let end = self.edges.len() as u32;
        if end > self.faces.last().map_or(0, |last| last.end) {
            self.faces.push(Face { normal, source, end });
        }
    }
}
