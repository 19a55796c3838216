//! The connected parts of what a cell has cut out.

use super::faces::{fan, rings_of, triangulate_face};
use super::hull::convex_hull;
use super::piece::Piece;
use super::pinches::part_pinched_edges;
use super::solid::volume_and_centroid;
use crate::generate::UnionFind;
use crate::geometry::{Triangle, Vector};

/// A part with less volume than this, as a fraction of the cube of its piece's size, is where a cut only grazed.
const DUST: f64 = 1e-18;

/// One closed piece of a solid.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shard {
    /// The index of the site whose cell it is in.
    pub site: usize,
    /// Its vertices, where they were in the solid.
    pub vertices: Vec<[f64; 3]>,
    /// Its triangles, counter-clockwise from outside.
    pub triangles: Vec<Triangle>,
    /// For each triangle, the solid's triangle that it is a part of. One on a broken face has none.
    pub sources: Vec<Option<u32>>,
    /// For each triangle, the unit normal of its face. That of a sliver could not be found from its corners.
    pub normals: Vec<[f64; 3]>,
    /// Its centre of mass.
    pub pivot: [f64; 3],
    /// Its volume.
    pub volume: f64,
}

/// A triangle, its source and its normal.
pub(super) type Facet = (Triangle, Option<u32>, [f64; 3]);

impl Shard {
    /// Triangles between its vertices that make their convex hull, for a physics engine. With more than 250 vertices,
    /// only those that lie furthest out in 250 directions are used.
    pub fn collider(&self) -> Vec<Triangle> {
        convex_hull(&Vec::from_iter(self.vertices.iter().copied().map(Vector)))
    }

    pub(super) fn all_of(piece: &Piece, site: usize) -> Vec<Self> {
        let mut facets: Vec<Facet> = Vec::new();
        for (face, edges) in piece.faces() {
            let rings = rings_of(edges);
            let facet = |triangle| (triangle, face.source, face.normal.unit().0);
            if face.source.is_some() {
                facets.extend(rings.iter().flat_map(|ring| fan(ring)).map(facet));
            } else {
                facets.extend(triangulate_face(&piece.vertices, &rings, face.normal).into_iter().map(facet));
            }
        }
        let mut vertices = piece.vertices.clone();
        part_pinched_edges(&mut vertices, &mut facets);
        let mut connected = UnionFind::new(vertices.len());
        for &([a, b, c], ..) in &facets {
            connected.join([a, b]);
            connected.join([a, c]);
        }
        let lowest: Vec<u32> = (0..vertices.len() as u32).map(|vertex| connected.find(vertex)).collect();
        let shell_of = |facet: &Facet| lowest[facet.0[0] as usize];
        facets.sort_by_key(shell_of);
        let [min, max] = Vector::bounds(vertices.iter().copied());
        let least_volume = DUST * (max - min).length().powi(3);
        let shells = facets
            .chunk_by(|a, b| shell_of(a) == shell_of(b))
            .map(|shell| Self::of(&vertices, shell, site))
            .filter(|shell| shell.volume.abs() > least_volume);
        let (mut shards, hollows): (Vec<Self>, Vec<Self>) = shells.partition(|shell| shell.volume > 0.0);
        // A bubble that no cut has opened belongs to the smallest shard round it.
        for hollow in hollows {
            let around = shards.iter_mut().filter(|shard| shard.box_holds(&hollow));
            if let Some(shard) = around.min_by(|a, b| a.volume.total_cmp(&b.volume)) {
                shard.absorb(hollow);
            }
        }
        shards
    }

    fn of(all_vertices: &[Vector], facets: &[Facet], site: usize) -> Self {
        let mut used: Vec<u32> = facets.iter().flat_map(|facet| facet.0).collect();
        used.sort_unstable();
        used.dedup();
        let vertices: Vec<Vector> = used.iter().map(|&vertex| all_vertices[vertex as usize]).collect();
        let renumbered =
            |facet: &Facet| facet.0.map(|corner| used.partition_point(|&other| other < corner) as u32);
        let triangles: Vec<Triangle> = facets.iter().map(renumbered).collect();
        let (volume, Vector(pivot)) = volume_and_centroid(&vertices, &triangles);
        Self {
            site,
            vertices: vertices.into_iter().map(|vertex| vertex.0).collect(),
            triangles,
            sources: facets.iter().map(|facet| facet.1).collect(),
            normals: facets.iter().map(|facet| facet.2).collect(),
            pivot,
            volume,
        }
    }

    fn box_holds(&self, other: &Self) -> bool {
        let [[min, max], [low, high]] =
            [self, other].map(|shard| Vector::bounds(shard.vertices.iter().copied().map(Vector)));
        (0..3).all(|axis| min.0[axis] <= low.0[axis] && high.0[axis] <= max.0[axis])
    }

    fn absorb(&mut self, other: Self) {
        let offset = self.vertices.len() as u32;
        self.volume += other.volume;
        self.pivot = Vector(self.pivot).towards(Vector(other.pivot), other.volume / self.volume).0;
        self.vertices.extend(other.vertices);
        self.triangles.extend(other.triangles.iter().map(|triangle| triangle.map(|corner| corner + offset)));
        self.sources.extend(other.sources);
        self.normals.extend(other.normals);
    }
}
