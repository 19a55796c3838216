//! Closed rings, and the regions inside them.

use std::ops::Range;

use super::predicates::orient;
use super::{Point, Triangle, sides};
use crate::sorting::Sorting;

/// The indices of each ring among `count` points, given where each ring after the first starts.
pub fn ring_ranges(ring_starts: &[u32], count: usize) -> impl Iterator<Item = Range<usize>> {
    let starts = ring_starts.iter().map(|&start| start as usize);
    std::iter::once(0).chain(starts.clone()).zip(starts.chain([count])).map(|(from, to)| from..to)
}

/// The index at which each ring after the first starts, once they are put in one list.
pub(crate) fn ring_starts<T>(rings: &[Vec<T>]) -> Vec<u32> {
    let ends = rings.iter().scan(0, |end, ring| {
        *end += ring.len() as u32;
        Some(*end)
    });
    ends.take(rings.len().saturating_sub(1)).collect()
}

/// A ring's area, which is negative if it runs clockwise.
pub(crate) fn signed_area(ring: &[Point]) -> f64 {
    Moments::of([ring], Point::default()).area
}

/// How often a ring winds counter-clockwise round a point.
pub(crate) fn winding_number(ring: &[Point], point: Point) -> i32 {
    let crossing = |[a, b]: [Point; 2]| match (a.y <= point.y, b.y <= point.y) {
        (true, false) => i32::from(orient(a, b, point) > 0.0),
        (false, true) => -i32::from(orient(a, b, point) < 0.0),
        _ => 0,
    };
    ring_sides(ring).map(crossing).sum()
}

/// The sides of a ring, the closing one last.
pub fn ring_sides<T: Copy>(ring: &[T]) -> impl Iterator<Item = [T; 2]> + Clone {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

/// The boundary of some triangles: the sides that have no triangle across them, sorted.
pub fn outline_of(triangles: &[Triangle]) -> Vec<[u32; 2]> {
    let mut all: Vec<[u32; 2]> = triangles.iter().flat_map(|&triangle| sides(triangle)).collect();
    all.order();
    all.iter().copied().filter(|&[a, b]| all.binary_search(&[b, a]).is_err()).collect()
}

/// A region's area, its centroid and its second moment about a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moments {
    /// The signed area, to which a clockwise ring adds a negative amount.
    pub area: f64,
    /// The centre of the area, if there is any.
    pub centroid: Option<Point>,
    /// The integral of the squared distance from the given point.
    pub energy: f64,
}

impl Moments {
    /// The moments of the region inside some rings, about a point.
    pub fn of<'a>(rings: impl IntoIterator<Item = &'a [Point]>, about: Point) -> Self {
        let mut all = rings.into_iter().flat_map(ring_sides).peekable();
        // Measuring from one of the region's own corners keeps the precision, however far off `about` is.
        let origin = all.peek().map_or(about, |side| side[0]);
        let mut area = 0.0;
        let mut first = Point::default();
        let mut second = 0.0;
        // Each side makes a signed triangle with the origin, as in the shoelace formula.
        for [a, b] in all.map(|side| side.map(|corner| corner - origin)) {
            let part = a.cross(b) / 2.0;
            area += part;
            first = first + (a + b) * (part / 3.0);
            second += (a.dot(a) + a.dot(b) + b.dot(b)) * part / 6.0;
        }
        // The parallel axis theorem moves the second moment from the origin to `about`.
        let shift = origin - about;
        Self {
            area,
            centroid: (area > 0.0).then(|| origin + Point::new(first.x / area, first.y / area)),
            energy: second + 2.0 * shift.dot(first) + shift.dot(shift) * area,
        }
    }
}

/// The rings round some triangles, with the inside on their left. Where parts only touch, a ring keeps to
/// its own part.
pub fn rings_of(points: &[Point], triangles: &[Triangle]) -> Vec<Vec<u32>> {
    let outline = outline_of(triangles);
    // Where several sides leave one vertex, the ring takes the one that makes the smallest interior angle.
    let following = |side: usize| {
        let [from, at] = outline[side];
        let first = outline.partition_point(|other| other[0] < at);
        let back = points[from as usize] - points[at as usize];
        let inner_angle = |&next: &usize| {
            let out = points[outline[next][1] as usize] - points[at as usize];
            libm::atan2(out.cross(back), out.dot(back)).rem_euclid(std::f64::consts::TAU)
        };
        (first..outline.len())
            .take_while(|&next| outline[next][0] == at)
            .min_by(|a, b| inner_angle(a).total_cmp(&inner_angle(b)))
    };
    let mut used = vec![false; outline.len()];
    let rings = (0..outline.len()).map(|start| {
        let sides = std::iter::successors(Some(start), |&side| following(side));
        sides
            .take_while(|&side| !std::mem::replace(&mut used[side], true))
            .map(|side| outline[side][0])
            .collect::<Vec<_>>()
    });
    rings.filter(|ring| !ring.is_empty()).collect()
}

/// For each side of each triangle, the triangle across it.
pub fn adjacency(triangles: &[Triangle]) -> Vec<[Option<u32>; 3]> {
    let mut owners: Vec<([u32; 2], u32)> = triangles
        .iter()
        .zip(0..)
        .flat_map(|(&triangle, index)| sides(triangle).map(|side| (side, index)))
        .collect();
    owners.order();
    let across =
        |[a, b]: [u32; 2]| Some(owners[owners.binary_search_by_key(&[b, a], |owner| owner.0).ok()?].1);
    triangles.iter().map(|&triangle| sides(triangle).map(across)).collect()
}
