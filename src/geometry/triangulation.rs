use std::cmp::Ordering;

use super::mesh::Mesh;
use super::{INFINITY, Point, Triangle, lowest_first};
use crate::sorting::Sorting;

/// A point that stands exactly where an earlier one does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Duplicate {
    /// The index of the later point, which no triangle uses.
    pub point: u32,
    /// The index of the first point at that position.
    pub first: u32,
}

impl Duplicate {
    /// Every duplicate among some points, in input order.
    pub fn among(points: &[Point]) -> Vec<Self> {
        let (_, mut duplicates) = distinct(points, Point::cmp_xy);
        duplicates.order();
        duplicates
    }
}

/// Separates the first point at each position, sorted by `order`, from the duplicates. The sort is stable,
/// so the first is the one with the lowest index.
pub(super) fn distinct(
    points: &[Point],
    order: impl Fn(Point, Point) -> Ordering,
) -> (Vec<u32>, Vec<Duplicate>) {
    let mut sorted: Vec<u32> = (0..points.len() as u32).collect();
    let mut duplicates = Vec::new();
    sorted.order_by(|&a, &b| order(points[a as usize], points[b as usize]));
    sorted.dedup_by(|&mut point, &mut first| {
        let is_duplicate = points[point as usize] == points[first as usize];
        if is_duplicate {
            duplicates.push(Duplicate { point, first });
        }
        is_duplicate
    });
    (sorted, duplicates)
}

/// A triangulation of the convex hull of some points, in their indices.
///
/// Its lists come in a canonical order, which does not depend on how it was built.
#[derive(Clone, Debug)]
pub struct Triangulation {
    pub(crate) mesh: Mesh,
    duplicates: Vec<Duplicate>,
    point_count: usize,
}

impl Triangulation {
    pub(super) fn new(mesh: Mesh, mut duplicates: Vec<Duplicate>, point_count: usize) -> Self {
        duplicates.order();
        Self { mesh, duplicates, point_count }
    }

    /// The triangles, each counter-clockwise from its lowest index, sorted.
    pub fn triangles(&self) -> Vec<Triangle> {
        let mut triangles: Vec<Triangle> = self.unsorted_triangles().map(lowest_first).collect();
        triangles.order();
        triangles
    }

    /// The triangles, counter-clockwise, in an order that may change between releases.
    pub fn unsorted_triangles(&self) -> impl Iterator<Item = Triangle> {
        self.mesh.all_triangles().filter(|corners| !corners.contains(&INFINITY))
    }

    /// The edges, each from its lower index, sorted. Collinear points have edges but no triangles.
    pub fn edges(&self) -> Vec<[u32; 2]> {
        let mut edges: Vec<[u32; 2]> = self.unsorted_edges().collect();
        edges.order();
        edges
    }

    /// The edges, each from its lower index, in an order that may change between releases.
    pub fn unsorted_edges(&self) -> impl Iterator<Item = [u32; 2]> {
        let ends = self.mesh.edges().map(|edge| [self.mesh.origin(edge), self.mesh.target(edge)]);
        ends.filter(|&[a, b]| a < b && b != INFINITY)
    }

    /// For each edge between two triangles, one triangle's corners from that edge and the other's far
    /// corner, in an order that may change between releases.
    pub fn quads(&self) -> impl Iterator<Item = [u32; 4]> {
        let quads = self.mesh.edges().map(|edge| self.mesh.quad(edge));
        quads.filter(|quad| quad[0] < quad[1] && !quad.contains(&INFINITY))
    }

    /// The points on the boundary, those in the middle of a side included, counter-clockwise from the
    /// lowest index. Collinear points come in order along their line, from the end with the lower index.
    pub fn hull(&self) -> Vec<u32> {
        let mesh = &self.mesh;
        // A spoke runs from infinity to a point of the hull, so going round the spokes goes round the hull.
        let spokes = || mesh.edges().filter(|&edge| mesh.origin(edge) == INFINITY);
        let collinear = self.unsorted_triangles().next().is_none();
        // At the end of a line, the ghost triangles on both sides share their other corners.
        let is_end = |&spoke: &_| mesh.apex(spoke) == mesh.apex(mesh.twin(spoke));
        let Some(start) =
            spokes().filter(|spoke| !collinear || is_end(spoke)).min_by_key(|&spoke| mesh.target(spoke))
        else {
            // With no edges there is at most one distinct point.
            return (0..self.point_count.min(1) as u32).collect();
        };
        let ring = std::iter::successors(Some(start), |&spoke| {
            Some(mesh.twin(spoke).next()).filter(|&next| next != start)
        });
        // Round collinear points the ring goes out and back, so it stops once it has had every point.
        ring.map(|spoke| mesh.target(spoke)).take(self.point_count - self.duplicates.len()).collect()
    }

    /// The points that were left out because an earlier one has the same position, in input order.
    pub fn duplicates(&self) -> &[Duplicate] {
        &self.duplicates
    }
}
