//! An exact checker for triangulations, which shares nothing with the algorithms but the predicates.
//!
//! Counter-clockwise triangles whose unmatched sides are exactly the sides of the convex hull cover
//! the hull once. If the two triangles at every edge then keep out of each other's circle, every circle
//! is empty (Delaunay's lemma).

use std::collections::{BTreeMap, BTreeSet};

use super::predicates::{in_circle, orient};
use super::{Duplicate, Point, Triangle, ascending, corners, sides};

/// To see whether a triangle covers a side, a point is probed at this fraction of the way along it. It is a
/// little off the middle, where other edges of a regular mesh tend to cross.
const PROBE_ALONG: f64 = 0.4375;
/// The probe is this far to the left of the side, as a fraction of the side's length.
const PROBE_OFFSET: f64 = 1e-9;
/// The most point-in-triangle tests that all the probes together may take.
const PROBE_BUDGET: usize = 50_000_000;

/// Something wrong with a triangulation. Triangles are named by their index in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The triangle names a point that does not exist.
    NoSuchPoint(usize),
    /// The triangle is clockwise or has no area.
    NotCounterClockwise(usize),
    /// Two triangles lie on the same side of this edge.
    Overlap([u32; 2]),
    /// This edge has no triangle on its left, where there should be one.
    Gap([u32; 2]),
    /// No triangle uses this point, and it is not a duplicate.
    Unused(u32),
    /// The point is strictly inside the triangle's circle.
    CircleNotEmpty(usize, u32),
}

/// Every fault that keeps the triangles from being a Delaunay triangulation of the points. The circle
/// rule is waived across the edges in `constraints`, as in a constrained triangulation.
pub fn delaunay(points: &[Point], triangles: &[Triangle], constraints: &[[u32; 2]]) -> Vec<Fault> {
    faults_within(points, triangles, constraints, None)
}

/// The same for triangles that should fill an outline, whose sides are sorted and have the inside on their left.
/// Without one, it is the convex hull.
fn faults_within(
    points: &[Point],
    triangles: &[Triangle],
    constraints: &[[u32; 2]],
    outline: Option<&[[u32; 2]]>,
) -> Vec<Fault> {
    if let Some(index) = triangles.iter().position(|t| t.iter().any(|&v| v as usize >= points.len())) {
        return vec![Fault::NoSuchPoint(index)];
    }
    let mut faults = Vec::new();
    // Each directed side maps to the triangle on its left and that triangle's third corner.
    let mut owners = BTreeMap::new();
    let mut used = vec![false; points.len()];
    for (index, &triangle) in triangles.iter().enumerate() {
        let [a, b, c] = corners(points, triangle);
        if orient(a, b, c) <= 0.0 {
            faults.push(Fault::NotCounterClockwise(index));
        }
        for (k, side) in sides(triangle).into_iter().enumerate() {
            used[side[0] as usize] = true;
            if owners.insert(side, (index, triangle[(k + 2) % 3])).is_some() {
                faults.push(Fault::Overlap(side));
            }
        }
    }

    let distinct = distinct_in_order(points);
    let hull = outline.map_or_else(|| hull_sides(points, &distinct), <[_]>::to_vec);
    if !hull.is_empty() {
        faults.extend(distinct.iter().filter(|&&v| !used[v as usize]).map(|&v| Fault::Unused(v)));
    }
    faults.extend(hull.iter().filter(|side| !owners.contains_key(*side)).map(|&side| Fault::Gap(side)));

    let mut constraints: Vec<[u32; 2]> = constraints.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
    constraints.sort_unstable();
    for (&[a, b], &(index, c)) in &owners {
        match owners.get(&[b, a]) {
            Some(_) if outline.is_some() && hull.binary_search(&[a, b]).is_ok() => {
                faults.push(Fault::Overlap([a, b]))
            }
            None if hull.binary_search(&[a, b]).is_err() => faults.push(Fault::Gap([b, a])),
            Some(&(_, d)) if c < d && constraints.binary_search(&[a, b]).is_err() => {
                let [p, q, r, s] = corners(points, [a, b, c, d]);
                if in_circle(p, q, r, s) > 0.0 {
                    faults.push(Fault::CircleNotEmpty(index, d));
                }
            }
            _ => {}
        }
    }
    faults
}

/// The faults that [`delaunay`] finds, as a teacher would name them:
///
/// - A clockwise triangle is one fault, and causes no others at its sides.
/// - A duplicate point stands for the first point at its position.
/// - An unmatched side with a triangle over it is an overlap, not a gap.
/// - An overlap is reported only once for each edge.
pub fn diagnose(points: &[Point], triangles: &[Triangle], constraints: &[[u32; 2]]) -> Vec<Fault> {
    diagnose_within(points, triangles, constraints, None)
}

pub(super) fn diagnose_within(
    points: &[Point],
    triangles: &[Triangle],
    constraints: &[[u32; 2]],
    outline: Option<&[[u32; 2]]>,
) -> Vec<Fault> {
    if triangles.iter().flatten().any(|&corner| corner as usize >= points.len()) {
        return delaunay(points, triangles, constraints);
    }
    let mut first: Vec<u32> = (0..points.len() as u32).collect();
    for duplicate in Duplicate::among(points) {
        first[duplicate.point as usize] = duplicate.first;
    }
    let mut faults = Vec::new();
    // The triangles that have any area are turned counter-clockwise, and their given indices are remembered.
    let mut oriented = Vec::new();
    let mut given_indices = Vec::new();
    for (index, triangle) in triangles.iter().enumerate() {
        let [a, b, c] = triangle.map(|corner| first[corner as usize]);
        let turn = orient(points[a as usize], points[b as usize], points[c as usize]);
        if turn <= 0.0 {
            faults.push(Fault::NotCounterClockwise(index));
        }
        if turn != 0.0 {
            given_indices.push(index);
            oriented.push(if turn > 0.0 { [a, b, c] } else { [a, c, b] });
        }
    }
    let is_covered = |side: [u32; 2]| {
        let [a, b] = corners(points, side);
        let probe = a.towards(b, PROBE_ALONG) + (b - a).left() * PROBE_OFFSET;
        oriented.iter().any(|&triangle| {
            sides(corners(points, triangle)).into_iter().all(|[from, to]| orient(from, to, probe) > 0.0)
        })
    };
    // Each probe looks at every triangle, so in a large mesh only the first gaps are probed.
    let mut probes_left = 0..PROBE_BUDGET / oriented.len().max(1);
    faults.extend(faults_within(points, &oriented, constraints, outline).into_iter().map(
        |fault| match fault {
            Fault::Gap(side) if probes_left.next().is_some() && is_covered(side) => Fault::Overlap(side),
            Fault::CircleNotEmpty(index, point) => Fault::CircleNotEmpty(given_indices[index], point),
            other => other,
        },
    ));
    let mut reported = BTreeSet::new();
    faults.retain(|&fault| !matches!(fault, Fault::Overlap(side) if !reported.insert(ascending(side))));
    faults
}

/// The first point at each position, ordered by x and y.
fn distinct_in_order(points: &[Point]) -> Vec<u32> {
    let mut order: Vec<u32> = (0..points.len() as u32).collect();
    order.sort_by(|&a, &b| points[a as usize].cmp_xy(points[b as usize]));
    order.dedup_by_key(|v| points[*v as usize]);
    order
}

/// The counter-clockwise sides of the convex hull, sorted, by Andrew's monotone chain. A line has none.
fn hull_sides(points: &[Point], ordered: &[u32]) -> Vec<[u32; 2]> {
    let turn = |a: u32, b: u32, c: u32| orient(points[a as usize], points[b as usize], points[c as usize]);
    if ordered.windows(3).all(|run| turn(run[0], run[1], run[2]) == 0.0) {
        return Vec::new();
    }
    let mut sides = Vec::new();
    for order in [ordered.to_vec(), ordered.iter().rev().copied().collect()] {
        let mut chain = Vec::new();
        for vertex in order {
            while matches!(chain[..], [.., a, b] if turn(a, b, vertex) < 0.0) {
                chain.pop();
            }
            chain.push(vertex);
        }
        sides.extend(chain.windows(2).map(|pair| [pair[0], pair[1]]));
    }
    sides.sort_unstable();
    sides
}
