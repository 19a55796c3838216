//! Which shape lies in which.

use std::cell::OnceCell;

use crate::formats::Input;
use crate::geometry::{Bounds, Point, Region, polygon, signed_area};

/// Only this many of the largest shapes are tried as containers, which keeps the time linear.
pub(super) const MAX_CONTAINERS: usize = 1_000;
/// This many of a shape's corners are tried.
const CORNERS_TRIED: usize = 16;
/// A corner is moved this part of the way to its shape's middle, so that one against a wall counts as inside.
const INSET: f64 = 1e-4;

/// A shape as rings, which are filled by the even-odd rule.
pub(super) struct Shape<'a> {
    rings: Vec<&'a [Point]>,
    pub bounds: Bounds,
    /// The area inside its largest ring.
    pub size: f64,
    region: OnceCell<Option<Region>>,
}

impl<'a> Shape<'a> {
    pub fn new(rings: Vec<&'a [Point]>) -> Self {
        let bounds = Bounds::around(rings.iter().copied().flatten().copied());
        let size = rings.iter().map(|ring| signed_area(ring).abs()).fold(0.0, f64::max);
        Self {
            rings,
            bounds: bounds.unwrap_or(Bounds::new(0.0, 0.0, 0.0, 0.0)),
            size,
            region: OnceCell::new(),
        }
    }

    fn contains(&self, inner: &Self) -> bool {
        // A shape that has been drawn twice does not lie in itself.
        let may_contain = inner.size < (1.0 - INSET) * self.size
            && self.bounds.contains(inner.bounds.min)
            && self.bounds.contains(inner.bounds.max);
        if !may_contain {
            return false;
        }
        let count: usize = inner.rings.iter().map(|ring| ring.len()).sum();
        let mut corners = inner.rings.iter().copied().flatten().step_by(count / CORNERS_TRIED + 1);
        self.region().is_some_and(|region| {
            corners.all(|corner| region.contains(corner.towards(inner.bounds.centre(), INSET)))
        })
    }

    /// Whether the middle of a smaller shape lies in this one, though its ends may stick out.
    pub fn underlies(&self, other: &Self) -> bool {
        let middle = other.bounds.centre();
        other.size < self.size
            && self.bounds.contains(middle)
            && self.region().is_some_and(|region| region.contains(middle))
    }

    fn region(&self) -> Option<&Region> {
        let fill = || {
            let input = Input::of_rings(&Vec::from_iter(self.rings.iter().map(|ring| ring.to_vec())));
            Region::of_polygon(&polygon::fill(&input.points, &input.ring_starts).ok()?)
        };
        self.region.get_or_init(fill).as_ref()
    }
}

/// Each shape with the smallest that contains it, if any does. A shape comes after its container.
pub(super) fn nesting(shapes: &[Shape]) -> Vec<(usize, Option<usize>)> {
    let mut by_size: Vec<usize> =
        (0..shapes.len()).filter(|&shape| !shapes[shape].rings.is_empty()).collect();
    by_size.sort_by(|&a, &b| shapes[b].size.total_cmp(&shapes[a].size));
    let with_container = |(rank, &shape): (usize, &usize)| {
        let mut larger = by_size[..rank.min(MAX_CONTAINERS)].iter().rev().copied();
        (shape, larger.find(|&other| shapes[other].contains(&shapes[shape])))
    };
    by_size.iter().enumerate().map(with_container).collect()
}
