//! Delaunay triangulation by flipping edges (Lawson, 1977).
//!
//! An edge between two triangles is *illegal* if the circle of one holds the far corner of the other.
//! Flipping it to the other diagonal makes the smallest of their six angles larger, so the flipping ends,
//! and it ends in the Delaunay triangulation. It takes O(n²) flips at worst.
//!
//! Of duplicate points the first is used. Cocircular points are settled as in [`delaunay`](super::delaunay).

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::mesh::Mesh;
use super::mesh_editor::MeshEditor;
use super::predicates::orient;
use super::triangulation::distinct;
use super::{Duplicate, INFINITY, Point, Sink, Triangulation, ascending, corners};

/// An edge is tested, and flipped if it is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Test {
    /// The edge's ends, the corner on its left and the corner on its right, which has the higher index.
    pub quad: [u32; 4],
    /// Whether it is flipped.
    pub illegal: bool,
}

/// Why an edge cannot be flipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stuck {
    /// The triangulation has no such edge.
    NoSuchEdge,
    /// It is on the hull, with only one triangle.
    OnHull,
    /// Its two triangles, given as in [`Test::quad`], do not form a strictly convex shape.
    NotConvex([u32; 4]),
}

/// A triangulation whose edges can be flipped.
///
/// ```
/// use tessellab::geometry::{Ignore, Point, flips::Flipper};
///
/// let mut mesh = Flipper::poor(&[[0.0, 2.0], [4.0, 0.0], [8.0, 2.0], [4.0, 4.0]].map(Point::from));
/// assert_eq!(mesh.triangulation().triangles(), [[0, 1, 2], [0, 2, 3]]);
/// mesh.improve(usize::MAX, &mut Ignore);
/// assert_eq!(mesh.triangulation().triangles(), [[0, 1, 3], [1, 2, 3]]);
/// ```
#[derive(Clone)]
pub struct Flipper {
    editor: MeshEditor,
    duplicates: Vec<Duplicate>,
}

impl Flipper {
    /// A triangulation full of slivers: from the bottom up, each point is joined to every hull edge that it
    /// can see.
    pub fn poor(points: &[Point]) -> Self {
        let (order, duplicates) = distinct(points, |a, b| Point::new(a.y, a.x).cmp_xy(Point::new(b.y, b.x)));
        let turn = |triangle| {
            let [a, b, c] = corners(points, triangle);
            orient(a, b, c)
        };
        let collinear =
            (2..order.len()).find(|&k| turn([order[0], order[1], order[k]]) != 0.0).unwrap_or(order.len());
        let mut editor = MeshEditor::new(points.to_vec(), Mesh::of_chain(&order[..collinear], points.len()));
        for k in collinear..order.len() {
            let mesh = &editor.mesh;
            let vertex = order[k];
            let near = editor.around(order[k - 1]).flat_map(|edge| [edge, edge.previous()]);
            let mut hull = near.filter(|&edge| mesh.apex(edge) == INFINITY);
            let facing = hull.find(|&edge| turn([mesh.origin(edge), mesh.target(edge), vertex]) > 0.0);
            // The iterator borrows the editor, which is about to change.
            drop(hull);
            let sides = editor
                .split_triangle(facing.expect("the newest point sees an edge at the one before"), vertex);
            // Only edges to infinity may flip. That makes the hull convex again and leaves the slivers alone.
            editor.legalise(&mut sides.to_vec(), |ends| !ends.contains(&INFINITY));
        }
        Self { editor, duplicates }
    }

    /// Tests edges, flipping the illegal ones, until all are legal or `max_flips` have been flipped.
    pub fn improve(&mut self, mut max_flips: usize, steps: &mut impl Sink<Test>) {
        let mut suspects: VecDeque<[u32; 2]> = self.triangulation().edges().into();
        let mut queued: FxHashSet<[u32; 2]> = suspects.iter().copied().collect();
        while let Some(ends) = suspects.pop_front().filter(|_| max_flips > 0) {
            queued.remove(&ends);
            let Some(test) = self.test(ends) else { continue };
            steps.report(|| test);
            if test.illegal && self.flip(ends).is_ok() {
                max_flips -= 1;
                let [a, b, c, d] = test.quad;
                for side in [[a, c], [c, b], [b, d], [d, a]].map(ascending) {
                    if queued.insert(side) {
                        suspects.push_front(side);
                    }
                }
            }
        }
    }

    /// The circle test of an edge between two triangles.
    pub fn test(&self, ends: [u32; 2]) -> Option<Test> {
        let edge = self.editor.find_edge(ends)?;
        let [a, b, c, d] = self.editor.mesh.quad(edge);
        let quad = if c < d { [a, b, c, d] } else { [b, a, d, c] };
        (!quad.contains(&INFINITY)).then(|| Test { quad, illegal: self.editor.is_illegal(edge) })
    }

    /// Flips an edge, legal or not, and returns the ends of the new one.
    pub fn flip(&mut self, ends: [u32; 2]) -> Result<[u32; 2], Stuck> {
        let edge = self.editor.find_edge(ends).ok_or(Stuck::NoSuchEdge)?;
        match self.editor.mesh.quad(edge) {
            quad if quad.contains(&INFINITY) => Err(Stuck::OnHull),
            quad if !self.editor.can_flip(edge) => Err(Stuck::NotConvex(quad)),
            [.., c, d] => {
                self.editor.flip(edge);
                Ok(ascending([c, d]))
            }
        }
    }

    /// The triangulation as it stands.
    pub fn triangulation(&self) -> Triangulation {
        Triangulation::new(self.editor.mesh.clone(), self.duplicates.clone(), self.editor.points.len())
    }
}
