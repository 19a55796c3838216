//! The faults of someone's triangulation, each told once and by its cause.
//!
//! A bad index, a T-junction or a triangle outside the polygon would each show in [`check`](super::check) as several
//! gaps and overlaps. They are found and set right first, and the checker sees what is left.

use std::collections::BTreeSet;

use super::check::{Fault, diagnose_within};
use super::predicates::{between, have_opposite_signs, orient};
use super::{Duplicate, Point, Triangle, ascending, corners, sides};

/// The most tests that each search for a cause may take. Past that, the faults are told as the checker sees them.
const BUDGET: usize = 50_000_000;
/// No more triangles are split once this many faults are known.
const MAX_CAUSES: usize = 1_000;

/// Triangles are named by their index in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Fault(Fault),
    /// The point is a corner on one side of this edge, and only lies on it for the triangle on the other.
    TJunction(u32, [u32; 2]),
    /// The triangle is not within the polygon.
    Outside(usize),
    /// The point was set, and is not among those handed in.
    MissingPoint(u32),
    /// A triangle uses this point, which was not set.
    ExtraPoint(u32),
}

impl From<Fault> for Finding {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

/// `outline` has the sorted sides of the polygon that should be filled. Without one, that is the convex hull.
pub fn findings(
    points: &[Point],
    given: &[Triangle],
    constraints: &[[u32; 2]],
    outline: Option<&[[u32; 2]]>,
) -> Vec<Finding> {
    let mut first: Vec<u32> = (0..points.len() as u32).collect();
    Duplicate::among(points).iter().for_each(|duplicate| first[duplicate.point as usize] = duplicate.first);
    let mut findings = Vec::new();
    // Each triangle that the checker will see, with its index among those given.
    let mut pieces: Vec<(Triangle, usize)> = Vec::new();
    for (index, triangle) in given.iter().enumerate() {
        match triangle.iter().all(|&corner| (corner as usize) < points.len()) {
            true => pieces.push((triangle.map(|corner| first[corner as usize]), index)),
            false => findings.push(Fault::NoSuchPoint(index).into()),
        }
    }
    let has_bad_index = !findings.is_empty();
    let check = |pieces: &[(Triangle, usize)]| {
        diagnose_within(points, &Vec::from_iter(pieces.iter().map(|piece| piece.0)), constraints, outline)
    };
    let mut faults = check(&pieces);
    let mut split = BTreeSet::new();
    if faults.iter().any(|fault| matches!(fault, Fault::Gap(_) | Fault::Overlap(_))) {
        if let Some(outline) = outline.filter(|outline| outline.len() * pieces.len() <= BUDGET) {
            let outside = pieces.extract_if(.., |piece| is_outside(points, piece.0, outline));
            findings.extend(outside.map(|(_, index)| Finding::Outside(index)));
        }
        split = split_at_junctions(points, &first, &mut pieces, &mut findings);
        faults = check(&pieces);
    }
    let mut wound = BTreeSet::new();
    let is_split = |piece: usize| split.contains(&pieces[piece].1);
    findings.extend(faults.into_iter().filter_map(|fault| {
        Some(Finding::Fault(match fault {
            // Nobody knows where the triangle with the bad index was meant to be.
            Fault::Gap(_) | Fault::Unused(_) if has_bad_index => return None,
            Fault::NotCounterClockwise(piece) => {
                Fault::NotCounterClockwise(Some(pieces[piece].1).filter(|&index| wound.insert(index))?)
            }
            Fault::CircleNotEmpty(piece, _) if is_split(piece) => return None,
            Fault::CircleNotEmpty(piece, point) => Fault::CircleNotEmpty(pieces[piece].1, point),
            other => other,
        }))
    }));
    findings
}

/// Whether a side of the triangle crosses the outline, or its middle is not inside.
fn is_outside(points: &[Point], triangle: Triangle, outline: &[[u32; 2]]) -> bool {
    let [a, b, c] = corners(points, triangle);
    let middle = a + ((b - a) + (c - a)) * (1.0 / 3.0);
    let splits =
        |[a, b]: [Point; 2], [c, d]: [Point; 2]| have_opposite_signs(orient(a, b, c), orient(a, b, d));
    let walls = || outline.iter().map(|&side| corners(points, side));
    let crosses =
        walls().any(|wall| sides([a, b, c]).iter().any(|&side| splits(wall, side) && splits(side, wall)));
    let is_to_the_right = |&[p, q]: &[Point; 2]| {
        (p.y > middle.y) != (q.y > middle.y) && (orient(p, q, middle) > 0.0) == (q.y > p.y)
    };
    orient(a, b, c) != 0.0 && (crosses || walls().filter(is_to_the_right).count() % 2 == 0)
}

/// Cuts a triangle in two wherever a point lies on a side that it shares with no other. Returns the given indices of those cut.
fn split_at_junctions(
    points: &[Point],
    first: &[u32],
    pieces: &mut Vec<(Triangle, usize)>,
    findings: &mut Vec<Finding>,
) -> BTreeSet<usize> {
    let mut edges: Vec<[u32; 2]> = pieces.iter().flat_map(|piece| sides(piece.0)).map(ascending).collect();
    edges.sort_unstable();
    let used: BTreeSet<u32> = edges.iter().flatten().copied().collect();
    let lone: Vec<[u32; 2]> = edges
        .chunk_by(|a, b| a == b)
        .filter(|run| run.len() == 1)
        .map(|run| run[0])
        .take(BUDGET / points.len().max(1))
        .collect();
    let mut split = BTreeSet::new();
    for edge in lone {
        if findings.len() > MAX_CAUSES {
            break;
        }
        let [a, b] = corners(points, edge);
        let is_on_edge = |&point: &u32| {
            first[point as usize] == point
                && orient(a, b, points[point as usize]) == 0.0
                && between(a, points[point as usize], b)
        };
        let mut stops: Vec<u32> = (0..points.len() as u32).filter(is_on_edge).collect();
        let has_edge = |piece: &(Triangle, usize)| {
            edge.iter().all(|end| piece.0.contains(end))
                && piece.0.iter().all(|corner| !stops.contains(corner))
        };
        let Some(place) = pieces.iter().position(has_edge).filter(|_| !stops.is_empty()) else { continue };
        let finding = |&point: &u32| {
            if used.contains(&point) { Finding::TJunction(point, edge) } else { Fault::Unused(point).into() }
        };
        findings.extend(stops.iter().map(finding));
        stops.sort_by(|&p, &q| {
            a.distance_squared(points[p as usize]).total_cmp(&a.distance_squared(points[q as usize]))
        });
        let (triangle, index) = pieces.swap_remove(place);
        let chain = [&edge[..1], &stops, &edge[1..]].concat();
        let piece = |pair: &[u32]| {
            (
                triangle
                    .map(|corner| edge.iter().position(|&end| end == corner).map_or(corner, |end| pair[end])),
                index,
            )
        };
        pieces.extend(chain.windows(2).map(piece));
        split.insert(index);
    }
    split
}
