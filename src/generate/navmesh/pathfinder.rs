//! A navmesh with the tables that make many searches on it quick.

use super::polyanya::{Glance, Search};
use super::{Navmesh, NoPath};
use crate::generate::UnionFind;
use crate::geometry::mesh::Edge;
use crate::geometry::predicates::orient;
use crate::geometry::{Bounds, BoxTree, Ignore, Point, Sink, corners, sides};

/// A point that is snapped to a wall may round to its far side. It is then moved inwards by these fractions of the way
/// to its triangle's middle, until it is on the mesh.
const NUDGES: [f64; 6] = [0.0, 1e-15, 1e-12, 1e-9, 1e-6, 1.0];

/// Finds shortest paths on a mesh. Build it once: a search then takes time and memory only for the part of the mesh
/// that it visits, and many threads may search at once.
#[derive(Clone, Debug)]
pub struct Pathfinder {
    mesh: Navmesh,
    /// One for each side of each triangle.
    sides: Vec<Side>,
    pub(super) corners: Vec<Corner>,
    /// For each triangle, the lowest that can be reached from it.
    regions: Vec<u32>,
    tree: BoxTree,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Side {
    pub origin: Point,
    /// The same side in the triangle across it. A wall has none.
    pub twin: Option<Edge>,
    /// The [`Corner`] at its origin, if that is one.
    pub corner: Option<u32>,
}

/// A vertex with more than half a turn of floor round it. A shortest path bends nowhere else.
#[derive(Clone, Copy, Debug)]
pub(super) struct Corner {
    /// Of the sides that leave it, the first and the last counter-clockwise.
    pub fan: [Edge; 2],
}

impl Pathfinder {
    /// Prepares a mesh.
    pub fn new(mesh: Navmesh) -> Self {
        let mut connected = UnionFind::new(mesh.triangles.len());
        let mut all_sides = Vec::with_capacity(3 * mesh.triangles.len());
        for (index, (&triangle, neighbours)) in (0..).zip(mesh.triangles.iter().zip(&mesh.adjacency)) {
            for ([from, to], &across) in sides(triangle).into_iter().zip(neighbours) {
                let twin = across.and_then(|across| {
                    connected.join([index, across]);
                    let place = mesh.triangles[across as usize].iter().position(|&corner| corner == to)?;
                    Some(Edge::all_of(across)[place])
                });
                all_sides.push(Side { origin: mesh.points[from as usize], twin, corner: None });
            }
        }
        let mut pathfinder = Self {
            sides: all_sides,
            corners: Vec::new(),
            regions: (0..mesh.triangles.len() as u32).map(|triangle| connected.find(triangle)).collect(),
            tree: BoxTree::of_shapes(mesh.triangles.iter().map(|&triangle| corners(&mesh.points, triangle))),
            mesh,
        };
        pathfinder.find_corners();
        pathfinder
    }

    /// The mesh.
    pub fn mesh(&self) -> &Navmesh {
        &self.mesh
    }

    /// The shortest path: its start, each corner that it bends at, and its goal. It may run along a wall, but does not
    /// squeeze between obstacles that touch.
    pub fn path(&self, from: Point, to: Point) -> Result<Vec<Point>, NoPath> {
        self.path_with(from, to, &mut Ignore)
    }

    pub(crate) fn path_with(
        &self,
        from: Point,
        to: Point,
        steps: &mut impl Sink<Glance>,
    ) -> Result<Vec<Point>, NoPath> {
        let starts = self.triangles_at(from);
        let goals = self.triangles_at(to);
        let region = |triangle: &u32| self.regions[*triangle as usize];
        if starts.is_empty() {
            Err(NoPath::StartOff)
        } else if goals.is_empty() {
            Err(NoPath::GoalOff)
        } else if !starts.iter().any(|start| goals.iter().any(|goal| region(start) == region(goal))) {
            Err(NoPath::Unreachable)
        } else {
            Search::new(self, to, goals).run(from, &starts, steps).ok_or(NoPath::Unreachable)
        }
    }

    /// The point of the mesh that is nearest to a point. An empty mesh has none.
    pub fn snap(&self, point: Point) -> Option<Point> {
        if !self.triangles_at(point).is_empty() {
            return Some(point);
        }
        let nearest_in = |triangle: u32| {
            let on_sides = sides(self.triangle(triangle)).map(|[a, b]| point.nearest_on(a, b));
            on_sides
                .into_iter()
                .min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)))
                .unwrap_or(point)
        };
        let triangle = self.tree.nearest(point, |triangle| nearest_in(triangle).distance(point))?;
        let [a, b, c] = self.triangle(triangle);
        let middle = a + ((b - a) + (c - a)) * (1.0 / 3.0);
        let nudged = NUDGES.map(|fraction| nearest_in(triangle).towards(middle, fraction));
        Some(nudged.into_iter().find(|&at| self.holds(triangle, at)).unwrap_or(a))
    }

    pub(super) fn side(&self, edge: Edge) -> &Side {
        &self.sides[edge.index()]
    }

    pub(super) fn origin(&self, edge: Edge) -> Point {
        self.side(edge).origin
    }

    fn triangle(&self, triangle: u32) -> [Point; 3] {
        Edge::all_of(triangle).map(|edge| self.origin(edge))
    }

    fn holds(&self, triangle: u32, point: Point) -> bool {
        sides(self.triangle(triangle)).into_iter().all(|[a, b]| orient(a, b, point) >= 0.0)
    }

    /// A point on a side or at a vertex is in several triangles.
    fn triangles_at(&self, point: Point) -> Vec<u32> {
        let mut found = Vec::new();
        self.tree.visit(Bounds { min: point, max: point }, |triangle| {
            found.extend(self.holds(triangle, point).then_some(triangle));
        });
        found
    }

    /// Goes round the origin of each wall, across the floor, to the wall that arrives there.
    fn find_corners(&mut self) {
        for first in (0..self.regions.len() as u32).flat_map(Edge::all_of) {
            if self.side(first).twin.is_some() {
                continue;
            }
            let fan: Vec<Edge> =
                std::iter::successors(Some(first), |edge| self.side(edge.previous()).twin).collect();
            let last = fan[fan.len() - 1];
            let [before, at, after] = [last.previous(), first, first.next()].map(|edge| self.origin(edge));
            if orient(before, at, after) < 0.0 {
                for edge in fan {
                    self.sides[edge.index()].corner = Some(self.corners.len() as u32);
                }
                self.corners.push(Corner { fan: [first, last] });
            }
        }
    }
}
