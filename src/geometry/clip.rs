//! Cutting segments and rings down to a box or a half-plane. New corners are rounded.

use super::{Bounds, Point};
use crate::sorting::Sorting;

/// The part of `from..=to` for which `origin + direction * t` is in the box (Liang and Barsky, 1984).
pub fn span(
    origin: Point,
    direction: Point,
    [mut from, mut to]: [f64; 2],
    bounds: Bounds,
) -> Option<[f64; 2]> {
    let low = bounds.min - origin;
    let high = bounds.max - origin;
    for (speed, low, high) in [(direction.x, low.x, high.x), (direction.y, low.y, high.y)] {
        if speed != 0.0 {
            let at_low = low / speed;
            let at_high = high / speed;
            from = from.max(at_low.min(at_high));
            to = to.min(at_low.max(at_high));
        } else if low > 0.0 || high < 0.0 {
            return None;
        }
    }
    (from <= to).then_some([from, to])
}

/// The part of a segment that is in the box.
#[inline]
pub fn segment([a, b]: [Point; 2], bounds: Bounds) -> Option<[Point; 2]> {
    if bounds.contains(a) && bounds.contains(b) {
        return Some([a, b]);
    }
    if !bounds.meets(Bounds::of_segment(a, b)) {
        return None;
    }
    // Measuring from the nearer end keeps the precision when the other is very far away.
    let centre = bounds.centre();
    let (near, far) = if a.distance_squared(centre) <= b.distance_squared(centre) { (a, b) } else { (b, a) };
    let [from, to] = span(near, far - near, [0.0, 1.0], bounds)?.map(|t| near.towards(far, t));
    Some(if near == a { [from, to] } else { [to, from] })
}

/// The part of an endless line that is in the box.
pub fn line(through: Point, direction: Point, bounds: Bounds) -> Option<[Point; 2]> {
    Some(
        span(through, direction, [f64::NEG_INFINITY, f64::INFINITY], bounds)?
            .map(|t| through + direction * t),
    )
}

/// Cuts a ring down to where `excess`, a linear function, is at most 0 (Sutherland and Hodgman, 1974).
/// The pieces of a concave ring stay joined by edges along the cut.
pub fn ring_by(ring: &[Point], excess: impl Fn(Point) -> f64) -> Vec<Point> {
    let mut clipped = Vec::with_capacity(ring.len() + 1);
    let Some(&last) = ring.last() else { return clipped };
    // Each corner is paired with its excess.
    let mut before = (last, excess(last));
    for &corner in ring {
        let now = (corner, excess(corner));
        // Measuring from the inner end gives the same crossing whichever way a side runs.
        let (inner, outer) = if before.1 < now.1 { (before, now) } else { (now, before) };
        if inner.1 < 0.0 && outer.1 > 0.0 {
            clipped.push(inner.0.towards(outer.0, inner.1 / (inner.1 - outer.1)));
        }
        if now.1 <= 0.0 {
            clipped.push(corner);
        }
        before = now;
    }
    clipped
}

/// Cuts a ring down to a box, as [`ring_by`] does.
pub fn ring(ring: &[Point], bounds: Bounds) -> Vec<Point> {
    let ring = ring_by(ring, |p| bounds.min.x - p.x);
    let ring = ring_by(&ring, |p| p.x - bounds.max.x);
    let ring = ring_by(&ring, |p| bounds.min.y - p.y);
    ring_by(&ring, |p| p.y - bounds.max.y)
}

/// Cuts a simple counter-clockwise ring down to a box, as separate rings where it falls apart.
pub fn pieces(ring: Vec<Point>, bounds: Bounds) -> Vec<Vec<Point>> {
    // The plane is turned a quarter after each cut, so that one routine serves all four sides.
    [bounds.max.x, -bounds.min.y, -bounds.min.x, bounds.max.y].into_iter().fold(vec![ring], |rings, limit| {
        let cut = rings.iter().flat_map(|ring| pieces_left_of(ring, limit));
        cut.map(|ring| ring.into_iter().map(Point::left).collect()).collect()
    })
}

/// The parts of a ring that are on the left of the line `x = limit`.
fn pieces_left_of(ring: &[Point], limit: f64) -> Vec<Vec<Point>> {
    let Some(start) = ring.iter().position(|p| p.x >= limit) else { return vec![ring.to_vec()] };
    let on_line = |inner: Point, outer: Point| {
        let y = if outer.x == limit {
            outer.y
        } else {
            inner.towards(outer, (limit - inner.x) / (outer.x - inner.x)).y
        };
        Point::new(limit, y)
    };
    // A chain is a run of the ring from where it enters the left side to where it exits.
    let mut chains: Vec<Vec<Point>> = Vec::new();
    for [a, b] in (start..start + ring.len()).map(|k| [ring[k % ring.len()], ring[(k + 1) % ring.len()]]) {
        match (a.x < limit, b.x < limit, chains.last_mut()) {
            (false, true, _) => chains.push(vec![on_line(b, a), b]),
            (true, inside, Some(chain)) => chain.push(if inside { b } else { on_line(a, b) }),
            _ => {}
        }
    }
    // Going up the line, the inside lies between each exit and the entry of the same rank.
    let ranked = |end: fn(&[Point]) -> f64| {
        let mut order: Vec<usize> = (0..chains.len()).collect();
        order.order_by(|&a, &b| end(&chains[a]).total_cmp(&end(&chains[b])));
        order
    };
    let exits = ranked(|chain| chain[chain.len() - 1].y);
    let entries = ranked(|chain| chain[0].y);
    let mut next = vec![0; chains.len()];
    for (exit, entry) in exits.into_iter().zip(entries) {
        next[exit] = entry;
    }
    // Appending a chain empties it, so a piece ends when it comes back to its first chain.
    let joined = (0..chains.len()).map(|mut chain| {
        let mut piece = Vec::new();
        while !chains[chain].is_empty() {
            piece.append(&mut chains[chain]);
            chain = next[chain];
        }
        piece
    });
    joined.filter(|piece| !piece.is_empty()).collect()
}
