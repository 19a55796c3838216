//! Filling a valid polygon in one sweep from left to right, which also shows that it is valid. It takes
//! O(n log n) time. The triangles use every vertex, but may be thin.
//!
//! The sweep line meets the rings' sides in some order, and the gaps between them are by turns empty and filled.
//! Each filled gap has a [`Front`], from which triangles are cut as soon as they are complete. That is the
//! triangulation of monotone polygons (Garey and others, 1978), without first cutting the polygon into them.
//!
//! Two sides that cross are neighbours on the line at some time, and in the wrong order when they next meet a
//! vertex (Shamos and Hoey, 1976). So it is enough to check that each vertex lies between its neighbouring sides.

mod front;

use front::{Front, Fronts};

use super::predicates::orient;
use super::{Bounds, Point, Triangle, ring_ranges};
use crate::sorting::Sorting;

/// The sides on the line are in an array, which would be slow to change if there were more.
const MAX_ACTIVE: usize = 1 << 15;
const NONE: u32 = u32::MAX;

pub(crate) struct Swept {
    /// Each is counter-clockwise. Of vertices at one position, they use the first.
    pub triangles: Vec<Triangle>,
    /// Whether two rings share a point.
    pub touches: bool,
}

/// The triangles of a polygon, unless it is invalid or too intricate. [`super::polygon::fill`] takes any.
pub(crate) fn fill(points: &[Point], ring_starts: &[u32]) -> Option<Swept> {
    let vertices = linked_rings(points, ring_starts)?;
    let order = from_left_to_right(points, &vertices)?;
    let mut sweep = Sweep {
        points,
        vertices,
        chains: Vec::with_capacity(16),
        active: Vec::with_capacity(16),
        fronts: Fronts::new(points),
        leaving: Vec::with_capacity(4),
        rings: (0..=ring_starts.len() as u32).map(|ring| Ring { is_begun: false, group: ring }).collect(),
        touches: false,
    };
    for group in order.chunk_by(|&a, &b| points[a as u32 as usize] == points[b as u32 as usize]) {
        match group {
            &[only] if sweep.pass_along_chain(only as u32) => {}
            _ => sweep.meet(group)?,
        }
    }
    Some(Swept { triangles: sweep.fronts.triangles, touches: sweep.touches })
}

#[derive(Clone, Copy)]
struct Vertex {
    /// Those before and after it in its ring. A vertex that repeats the one before has none.
    neighbours: [u32; 2],
    ring: u32,
    /// The chain whose present side ends here.
    chain: u32,
}

fn linked_rings(points: &[Point], ring_starts: &[u32]) -> Option<Vec<Vertex>> {
    let mut vertices = vec![Vertex { neighbours: [NONE; 2], ring: 0, chain: NONE }; points.len()];
    for (ring, range) in (0..).zip(ring_ranges(ring_starts, points.len())) {
        let first = range.start;
        let last = range.rev().find(|&index| points[index] != points[first])?;
        let mut previous = first;
        // The ring is closed last, which makes the first vertex follow the one before it.
        for index in (first + 1..=last).chain([first]) {
            if points[index] != points[previous] {
                vertices[previous].neighbours[1] = index as u32;
                vertices[index].neighbours[0] = previous as u32;
                vertices[index].ring = ring;
                previous = index;
            }
        }
    }
    Some(vertices)
}

/// The vertices that are in a ring, by x, then y, then index. Each is in the low half of an entry, whose high half
/// is a coarse x that makes most comparisons cheap.
fn from_left_to_right(points: &[Point], vertices: &[Vertex]) -> Option<Vec<u64>> {
    let bounds = Bounds::around(points.iter().copied())?;
    let scale = f64::from(i32::MAX) / bounds.size().x;
    let mut order = Vec::with_capacity(points.len());
    for ((index, point), vertex) in (0..).zip(points).zip(vertices) {
        if vertex.neighbours[0] != NONE {
            order.push((((point.x - bounds.min.x) * scale) as i32 as u64) << 32 | index);
        }
    }
    order.order();
    for tie in order.chunk_by_mut(|a, b| a >> 32 == b >> 32).filter(|tie| tie.len() > 1) {
        tie.order_by(|&a, &b| points[a as u32 as usize].cmp_xy(points[b as u32 as usize]));
    }
    Some(order)
}

/// Sides of one ring that follow each other from left to right. The line meets one of them at a time.
#[derive(Clone, Copy)]
struct Chain {
    /// The ends of that side.
    left: Point,
    right: Point,
    end: u32,
    /// Which of a vertex's neighbours comes next.
    direction: usize,
    below: u32,
    above: u32,
    /// The front of the gap above it, if that gap is filled.
    front: Option<Front>,
}

impl Chain {
    /// Positive if a point is above the present side.
    #[inline(always)]
    fn side(&self, point: Point) -> f64 {
        orient(self.left, self.right, point)
    }
}

struct Ring {
    is_begun: bool,
    /// Its parent in a union-find of the rings that touch.
    group: u32,
}

struct Sweep<'a> {
    points: &'a [Point],
    vertices: Vec<Vertex>,
    chains: Vec<Chain>,
    /// The chains on the line, from the bottom up. The gap above one at an even place is filled.
    active: Vec<u32>,
    fronts: Fronts<'a>,
    /// The chains that leave the present point.
    leaving: Vec<u32>,
    rings: Vec<Ring>,
    touches: bool,
}

impl Sweep<'_> {
    /// The usual case, which needs no search: a chain goes on through a vertex and touches nothing there.
    #[inline]
    fn pass_along_chain(&mut self, vertex: u32) -> bool {
        let Vertex { neighbours, chain: number, .. } = self.vertices[vertex as usize];
        let Some(&Chain { right: point, direction, below, above, front, .. }) =
            self.chains.get(number as usize)
        else {
            return false;
        };
        let next = neighbours[direction];
        let right = self.points[next as usize];
        let is_clear = point.cmp_xy(right).is_lt()
            && self.chains.get(below as usize).is_none_or(|below| below.side(point) > 0.0)
            && self.chains.get(above as usize).is_none_or(|above| above.side(point) < 0.0);
        if !is_clear {
            return false;
        }
        self.vertices[next as usize].chain = number;
        let chain = &mut self.chains[number as usize];
        (chain.left, chain.right, chain.end) = (point, right, next);
        match front {
            Some(front) => chain.front = Some(self.fronts.extend_below(front, vertex)),
            None => {
                let front = &mut self.chains[below as usize].front;
                *front = front.map(|front| self.fronts.extend_above(front, vertex));
            }
        }
        true
    }

    /// Any other case: chains begin, end or touch at the position of some vertices. `None` means a flaw.
    fn meet(&mut self, group: &[u64]) -> Option<()> {
        let vertex = group[0] as u32;
        let point = self.points[vertex as usize];
        let side = |place: usize| Some(self.chains[*self.active.get(place)? as usize].side(point));
        let first = self.active.partition_point(|&chain| self.chains[chain as usize].side(point) > 0.0);
        let end = first + (first..).take_while(|&place| side(place) == Some(0.0)).count();
        if side(first.wrapping_sub(1)).is_some_and(|side| side <= 0.0)
            || side(end).is_some_and(|side| side > 0.0)
        {
            return None;
        }
        self.find_leaving_chains(group, first..end)?;
        self.pass_fronts_on(vertex, first..end)?;
        for (place, &chain) in (first..).zip(&self.leaving) {
            let ring = self.vertices[self.chains[chain as usize].end as usize].ring as usize;
            // The outline must begin in the open, and a hole where it is filled.
            if !std::mem::replace(&mut self.rings[ring].is_begun, true)
                && (ring == 0) != place.is_multiple_of(2)
            {
                return None;
            }
        }
        self.active.splice(first..end, self.leaving.iter().copied());
        for place in first..=first + self.leaving.len() {
            let [below, above] =
                [place.wrapping_sub(1), place].map(|place| *self.active.get(place).unwrap_or(&NONE));
            self.chains.get_mut(below as usize).into_iter().for_each(|chain| chain.above = above);
            self.chains.get_mut(above as usize).into_iter().for_each(|chain| chain.below = below);
        }
        (self.active.len() <= MAX_ACTIVE).then_some(())
    }

    /// Lists the chains that leave a point, from the bottom up: new ones, and those that merely pass through it.
    fn find_leaving_chains(&mut self, group: &[u64], arriving: std::ops::Range<usize>) -> Option<()> {
        let point = self.points[group[0] as u32 as usize];
        let own_ring = self.vertices[group[0] as u32 as usize].ring;
        self.leaving.clear();
        let mut ending = arriving.len();
        for place in arriving {
            let chain = self.chains[self.active[place] as usize];
            if chain.right != point {
                ending -= 1;
                self.leaving.push(self.active[place]);
                self.join_rings(own_ring, self.vertices[chain.end as usize].ring)?;
            }
        }
        for (place, &entry) in group.iter().enumerate() {
            let Vertex { neighbours, ring, .. } = self.vertices[entry as u32 as usize];
            if place > 0 {
                self.join_rings(own_ring, ring)?;
            }
            for (direction, end) in neighbours.into_iter().enumerate() {
                let right = self.points[end as usize];
                if right.cmp_xy(point).is_lt() {
                    // A side that ends here but was not found here has crossed another.
                    ending = ending.checked_sub(1)?;
                    continue;
                }
                self.vertices[end as usize].chain = self.chains.len() as u32;
                self.leaving.push(self.chains.len() as u32);
                self.chains.push(Chain {
                    left: point,
                    right,
                    end,
                    direction,
                    below: NONE,
                    above: NONE,
                    front: None,
                });
            }
        }
        let turn =
            |a: u32, b: u32| orient(point, self.chains[a as usize].right, self.chains[b as usize].right);
        self.leaving.order_by(|&a, &b| 0f64.partial_cmp(&turn(a, b)).unwrap_or(std::cmp::Ordering::Equal));
        // Two that leave in one direction overlap.
        self.leaving.windows(2).all(|pair| turn(pair[0], pair[1]) > 0.0).then_some(())
    }

    /// Notes that two rings touch. A ring that touches itself, directly or by way of others, crosses another or cuts
    /// the inside apart.
    fn join_rings(&mut self, a: u32, b: u32) -> Option<()> {
        self.touches = true;
        let [a, b] = [a, b].map(|mut ring| {
            while self.rings[ring as usize].group != ring {
                let grandparent = self.rings[self.rings[ring as usize].group as usize].group;
                self.rings[ring as usize].group = grandparent;
                ring = grandparent;
            }
            ring
        });
        self.rings[a as usize].group = b;
        (a != b).then_some(())
    }

    /// Ends the fronts between the arriving chains, carries on those below and above them, and begins those between
    /// the leaving chains.
    fn pass_fronts_on(&mut self, vertex: u32, arriving: std::ops::Range<usize>) -> Option<()> {
        let below = self.active.get(arriving.start.wrapping_sub(1)).map(|&chain| chain as usize);
        let mut lower = below.and_then(|chain| self.chains[chain].front);
        let mut upper = None;
        if arriving.is_empty() {
            (lower, upper) = lower.map(|front| self.fronts.split(front, vertex)).unzip();
        } else {
            lower = lower.map(|front| self.fronts.extend_above(front, vertex));
            // Only the last of these is still open.
            for &chain in &self.active[arriving.clone()] {
                upper =
                    self.chains[chain as usize].front.map(|front| self.fronts.extend_below(front, vertex));
            }
        }
        if let (Some(low), Some(high), []) = (lower, upper, &self.leaving[..]) {
            lower = Some(self.fronts.merge(low, high));
        }
        below.into_iter().for_each(|chain| self.chains[chain].front = lower);
        for (place, &chain) in self.leaving.iter().enumerate() {
            self.chains[chain as usize].front = match (arriving.start + place).is_multiple_of(2) {
                true if place + 1 == self.leaving.len() => Some(upper?),
                true => Some(self.fronts.begin(vertex)),
                false => None,
            };
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::polygon;
    use crate::random::Random;

    /// The library falls back on the slower way, which would hide a valid polygon that the sweep refused.
    #[test]
    fn it_takes_exactly_the_valid_polygons() {
        let mut random = Random::new(1, "sweep");
        let mut valid = 0;
        for _ in 0..20_000 {
            let mut points = Vec::from([[0.0, 0.0], [6.0, 0.0], [6.0, 6.0], [0.0, 6.0]].map(Point::from));
            let mut ring_starts = Vec::new();
            for _ in 0..=random.below(2) {
                ring_starts.push(points.len() as u32);
                for _ in 0..3 + random.below(2) {
                    points.push([(); 2].map(|()| f64::from(random.below(7))).into());
                }
            }
            let is_valid = polygon::fill(&points, &ring_starts).unwrap().flaw.is_none();
            assert_eq!(fill(&points, &ring_starts).is_some(), is_valid, "{points:?} {ring_starts:?}");
            valid += usize::from(is_valid);
        }
        assert!(valid > 1_000, "{valid}");
    }
}
