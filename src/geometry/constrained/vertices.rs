//! Finding a point in the mesh, and adding and removing vertices.

use std::collections::VecDeque;

use super::{Cdt, Subsegment};
use crate::geometry::mesh::{Edge, Mesh};
use crate::geometry::mesh_editor::UNMARKED;
use crate::geometry::predicates::{encircles, orient};
use crate::geometry::{INFINITY, Point, corners};

/// Few vertices have more neighbours than this, and a list of so many is quick to search.
const USUAL_DEGREE: usize = 16;

/// Where a point is.
#[derive(Clone, Copy)]
pub(crate) enum Place {
    Vertex(u32),
    Edge(Edge),
    /// Strictly inside this side's triangle.
    Triangle(Edge),
    /// Strictly beyond this side of a ghost triangle.
    Outside(Edge),
}

/// Triangles that are to make way for others.
#[derive(Clone, Default)]
pub(crate) struct Cavity {
    pub triangles: Vec<u32>,
    /// The sides round it, counter-clockwise: the half-edge just outside each, and its ends as seen from inside.
    pub rim: Vec<(Edge, [u32; 2])>,
    pending: Vec<Edge>,
    /// The polygon that a removed vertex leaves: each corner, and the half-edge outside the side that starts there.
    ring: VecDeque<(u32, Edge)>,
}

impl Cavity {
    pub fn clear(&mut self) {
        self.triangles.clear();
        self.rim.clear();
    }
}

impl Cdt {
    /// Walks from an edge to a point, in a mesh that is not flat. With constraints, a fixed rule for choosing the next
    /// side could go round in circles, so the choice is random (a *stochastic walk*).
    pub fn locate(&self, point: Point, start: Edge) -> Place {
        let mesh = &self.editor.mesh;
        let mut entry = match mesh.ends(start) {
            [INFINITY, _] => start.next(),
            [_, INFINITY] => start.previous(),
            _ => start,
        };
        let [mut a, mut b] = corners(&self.editor.points, mesh.ends(entry));
        let side = orient(a, b, point);
        if side < 0.0 || (side == 0.0 && mesh.apex(entry) == INFINITY) {
            entry = mesh.twin(entry);
            (a, b) = (b, a);
        }
        let mut is_on_entry = side == 0.0;
        let mut coins: u32 = 1;
        // The walk enters each triangle by the side ab, and the point is never on the right of that side.
        while mesh.apex(entry) != INFINITY {
            let c = self.editor.point(mesh.apex(entry));
            let next = orient(b, c, point);
            let previous = orient(c, a, point);
            coins = coins.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            if next < 0.0 && (previous >= 0.0 || coins >> 31 == 0) {
                entry = mesh.twin(entry.next());
                a = c;
            } else if previous < 0.0 {
                entry = mesh.twin(entry.previous());
                b = c;
            } else {
                return match [is_on_entry, next == 0.0, previous == 0.0] {
                    [true, true, _] => Place::Vertex(mesh.target(entry)),
                    [true, _, true] => Place::Vertex(mesh.origin(entry)),
                    [_, true, true] => Place::Vertex(mesh.apex(entry)),
                    [true, ..] => Place::Edge(entry),
                    [_, true, _] => Place::Edge(entry.next()),
                    [.., true] => Place::Edge(entry.previous()),
                    _ => Place::Triangle(entry),
                };
            }
            is_on_entry = false;
        }
        Place::Outside(entry)
    }

    /// Joins a vertex to the mesh at its place, as Bowyer and Watson do, but never through a constraint. A
    /// constraint that it lies on is split.
    pub fn insert_vertex(&mut self, vertex: u32, place: Place) {
        self.cavity.clear();
        match place {
            Place::Vertex(_) => {}
            Place::Triangle(edge) | Place::Outside(edge) => {
                self.dig(&[edge, edge.next(), edge.previous()], vertex);
                self.fill_with_fan(vertex);
            }
            Place::Edge(edge) => {
                let twin = self.editor.mesh.twin(edge);
                self.dig(&[edge.next(), edge.previous()], vertex);
                let first_half = self.cavity.rim.len();
                self.dig(&[twin.next(), twin.previous()], vertex);
                self.split_with_fan(edge, vertex, first_half);
            }
        }
    }

    /// Adds a triangle to the cavity, and spreads across some of its sides to each triangle whose circle holds a vertex.
    #[inline]
    pub fn dig(&mut self, sides: &[Edge], vertex: u32) {
        let editor = &self.editor;
        let Cavity { triangles, rim, pending, .. } = &mut self.cavity;
        let point = editor.point(vertex);
        let is_bad = |[a, b, c]: [u32; 3]| match [a, b, c] {
            [a, b, INFINITY] | [b, INFINITY, a] | [INFINITY, a, b] => {
                orient(editor.point(a), editor.point(b), point) > 0.0
            }
            _ => encircles([editor.point(a), editor.point(b), editor.point(c), point], || [a, b, c, vertex]),
        };
        triangles.push(sides[0].triangle());
        pending.extend(sides.iter().rev());
        while let Some(side) = pending.pop() {
            let outer = editor.mesh.twin(side);
            let [to, from, apex] = editor.mesh.corners(outer);
            if !editor.is_marked(side) && is_bad([to, from, apex]) {
                triangles.push(outer.triangle());
                pending.extend([outer.previous(), outer.next()]);
            } else {
                rim.push((outer, [from, to]));
            }
        }
    }

    /// Joins a vertex to each side of the cavity. Afterwards `cavity.triangles` holds the triangle on each side,
    /// which has that side first.
    #[inline]
    pub fn fill_with_fan(&mut self, vertex: u32) {
        let editor = &mut self.editor;
        let added = [(); 2].map(|()| editor.add_triangle([vertex; 3]));
        self.cavity.triangles.extend(added.map(Edge::triangle));
        // The fan is a closed ring, so the first triangle is joined to the spoke that the last one will have.
        let mut spoke = added[1].next();
        for (&triangle, &(outer, [from, to])) in self.cavity.triangles.iter().zip(&self.cavity.rim) {
            let [base, inward, outward] = editor.mesh.replace(triangle, [from, to, vertex]);
            editor.attach([base], [outer]);
            editor.join(outward, spoke);
            spoke = inward;
        }
        editor.set_outgoing(vertex, Some(added[1].previous()));
    }

    /// The same for a cavity that was dug on both sides of an edge. The rim has `first_half` sides on its left.
    pub fn split_with_fan(&mut self, edge: Edge, vertex: u32, first_half: usize) {
        let constraint = self.release(edge);
        self.fill_with_fan(vertex);
        let Some(constraint) = constraint else { return };
        for place in [0, first_half] {
            let spoke = Edge::first_of(self.cavity.triangles[place]).previous();
            let end = self.editor.mesh.target(spoke);
            let ends = constraint.ends.map(|old| if old == end { end } else { vertex });
            self.constrain(spoke, Subsegment { ends, ..constraint });
        }
    }

    /// Takes a vertex out of a mesh that is not flat, with the constraints that end at it.
    ///
    /// Its triangles leave a polygon that it could see all of. Ears are cut off that, and their diagonals then flipped
    /// until they are Delaunay. With d neighbours that takes O(d²) time at worst.
    pub fn remove_vertex(&mut self, vertex: u32) {
        let mut cavity = std::mem::take(&mut self.cavity);
        cavity.clear();
        cavity.pending.extend(self.editor.around(vertex));
        let mut had_constraints = false;
        for spoke in cavity.pending.drain(..) {
            had_constraints |= self.has_constraints() && self.release(spoke).is_some();
            cavity.triangles.push(spoke.triangle());
            cavity.ring.push_back((self.editor.mesh.target(spoke), self.editor.mesh.twin(spoke.next())));
        }
        if had_constraints {
            // They may have hidden a vertex from a circle beyond the polygon.
            cavity.pending.extend(cavity.ring.iter().map(|corner| corner.1));
        }
        let mut misses = 0;
        while cavity.ring.len() > 3 && misses < cavity.ring.len() {
            misses += 1;
            if self.is_ear([0, 1, 2].map(|k| cavity.ring[k].0), vertex) {
                self.cut_ear(&mut cavity);
                misses = 0;
            }
            let first = cavity.ring.pop_front();
            cavity.ring.extend(first);
        }
        // What is left round a vertex of the hull is the new hull, and gets ghost triangles.
        cavity.ring.rotate_left(cavity.ring.iter().position(|corner| corner.0 == INFINITY).unwrap_or(0));
        while cavity.ring.len() > 3 {
            self.cut_ear(&mut cavity);
        }
        let last = [0, 1, 2].map(|k| cavity.ring[k]);
        let sides = self.editor.mesh.replace(cavity.triangles[2], last.map(|corner| corner.0));
        self.editor.attach(sides, last.map(|corner| corner.1));
        self.editor.set_outgoing(vertex, None);
        // Without constraints the polygon's sides all stay. Testing them would read far parts of the mesh, which is slow.
        let tests_all = had_constraints || cavity.triangles.len() > USUAL_DEGREE;
        let is_inside = |mesh: &Mesh, edge| cavity.triangles.contains(&mesh.twin(edge).triangle());
        self.editor.legalise_where(&mut cavity.pending, |mesh, edge| tests_all || is_inside(mesh, edge));
        let [first, second] = [cavity.triangles[0], cavity.triangles[1]];
        self.editor.drop_triangle(first.max(second));
        self.editor.drop_triangle(first.min(second));
        cavity.ring.clear();
        self.cavity = cavity;
    }

    /// A convex corner is an ear if the vertex that saw the whole polygon is not inside its triangle.
    fn is_ear(&self, triangle: [u32; 3], centre: u32) -> bool {
        !triangle.contains(&INFINITY) && {
            let [a, b, c] = corners(&self.editor.points, triangle);
            orient(a, b, c) > 0.0 && orient(a, c, self.editor.point(centre)) >= 0.0
        }
    }

    /// Makes a triangle of the ring's first three corners.
    fn cut_ear(&mut self, cavity: &mut Cavity) {
        let [a, b, c] = [0, 1, 2].map(|k| cavity.ring[k]);
        let triangle = cavity.triangles[cavity.ring.len() - 1];
        let [ab, bc, diagonal] = self.editor.mesh.replace(triangle, [a.0, b.0, c.0]);
        self.editor.attach([ab, bc], [a.1, b.1]);
        self.editor.marks[diagonal.index()] = UNMARKED;
        cavity.ring.pop_front();
        cavity.ring[0] = (a.0, diagonal);
        cavity.pending.push(diagonal);
    }
}
