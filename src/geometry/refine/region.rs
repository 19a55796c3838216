//! The mesh that refinement starts from.

use crate::geometry::constrained::{Cdt, Filter, Subsegment, TooManyCrossings};
use crate::geometry::mesh::Edge;
use crate::geometry::predicates::orient;
use crate::geometry::{Bounds, INFINITY, Point, corners};

/// What bounds the region that is meshed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outline {
    /// The edges are closed rings, which are filled by the even-odd rule.
    Rings,
    /// The convex hull of the points.
    Hull,
}

/// The constrained triangulation, and whether each of its triangles is in the region. Only constraints border that.
pub(super) fn triangulated(
    points: &[Point],
    edges: &[[u32; 2]],
    outline: Outline,
) -> Result<(Cdt, Vec<bool>), TooManyCrossings> {
    let even_odd: Filter = |part| part.count % 2 == 1;
    let mut cdt = Cdt::with_constraints(points, edges, (outline == Outline::Rings).then_some(even_odd))?;
    let inside = match outline {
        _ if cdt.editor.mesh.is_flat() => vec![false; cdt.editor.mesh.triangle_count()],
        Outline::Rings => inside_rings(&cdt),
        Outline::Hull => constrain_hull(&mut cdt),
    };
    Ok((cdt, inside))
}

fn inside_rings(cdt: &Cdt) -> Vec<bool> {
    let mesh = &cdt.editor.mesh;
    let mut inside = vec![None; mesh.triangle_count()];
    let mut reached = vec![(mesh.hull_edges()[0], false)];
    while let Some((edge, is_inside)) = reached.pop() {
        if inside[edge.triangle() as usize].replace(is_inside).is_none() {
            // Edges that rounding has bent onto each other cancel, as those that were given twice do.
            let is_border = |side: Edge| cdt.constraint(side).is_some_and(|segment| segment.count % 2 == 1);
            let across = |side: Edge| (mesh.twin(side), is_inside != is_border(side));
            reached.extend(Edge::all_of(edge.triangle()).map(across));
        }
    }
    inside.into_iter().map(|inside| inside == Some(true)).collect()
}

/// Points that are meant to be in line, such as the edge of a turned grid, leave slivers along the hull that are only
/// as wide as rounding. Those are left outside, or they would draw a swarm of tiny triangles.
fn constrain_hull(cdt: &mut Cdt) -> Vec<bool> {
    let mut inside: Vec<bool> =
        cdt.editor.mesh.all_triangles().map(|corners| !corners.contains(&INFINITY)).collect();
    let mut border: Vec<Edge> =
        cdt.editor.mesh.hull_edges().into_iter().map(|edge| cdt.editor.mesh.twin(edge)).collect();
    let mut outline = Vec::new();
    while let Some(edge) = border.pop() {
        if !inside[edge.triangle() as usize] || cdt.editor.is_marked(edge) {
            continue;
        }
        let [a, b, c] = corners(&cdt.editor.points, cdt.editor.mesh.corners(edge));
        let rounding = 16.0 * f64::EPSILON * Bounds::of_segment(a, b).magnitude() * a.distance(b);
        if orient(a, b, c) <= rounding && super::encroaches(c, [a, b]) {
            inside[edge.triangle() as usize] = false;
            border.extend([edge.next(), edge.previous()].map(|side| cdt.editor.mesh.twin(side)));
        } else {
            outline.push(edge);
        }
    }
    for edge in outline.into_iter().filter(|edge| inside[edge.triangle() as usize]) {
        cdt.constrain(edge, Subsegment::new(cdt.editor.mesh.ends(edge)));
    }
    inside
}

/// Whether two constraints meet at less than a right angle at each vertex.
pub(super) fn sharp_corners(cdt: &Cdt) -> Vec<bool> {
    let editor = &cdt.editor;
    let mut ways = Vec::new();
    let is_sharp = |vertex: u32| {
        ways.clear();
        let constraints = editor.around(vertex).filter(|&edge| editor.is_marked(edge));
        ways.extend(constraints.map(|edge| editor.point(editor.mesh.target(edge)) - editor.point(vertex)));
        ways.len() > 1 && crate::geometry::ring_sides(&ways).any(|[a, b]| a.dot(b) > 0.0)
    };
    (0..editor.points.len() as u32).map(is_sharp).collect()
}
