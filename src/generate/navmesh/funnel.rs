//! The funnel algorithm (Lee and Preparata, 1984), also known as string pulling.
//!
//! The funnel is the wedge that can be seen through the portals so far from its *apex*, the last known
//! corner of the path. Each new portal may narrow it. When one side would cross the other, the path must
//! bend round the point that holds that other side, and this point becomes the apex.

use super::PathSearch;
use crate::geometry::Point;
use crate::geometry::predicates::orient;

const LEFT: usize = 0;
const RIGHT: usize = 1;

/// The funnel after it has looked through one portal.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Funnel {
    /// The portal's index in [`PathSearch::gates`].
    pub gate: usize,
    /// How many corners of the path are known. The last of them is the funnel's apex.
    pub corners: usize,
    /// The points that its left and its right side pass through.
    pub sides: [Point; 2],
}

impl PathSearch {
    /// Finds the shortest path through the portals, and records each step.
    pub(super) fn pull_string(&mut self, from: Point, to: Point) {
        self.path = vec![from];
        let mut wedge = Wedge::starting_at(PortalEnd { point: from, portal: 0 });
        let mut index = 0;
        while let Some(&portal) = self.gates.get(index) {
            let mut next = index + 1;
            if let Some(corner) = wedge.narrow(portal, index) {
                self.path.push(corner.point);
                wedge = Wedge::starting_at(corner);
                // The portals beyond the corner look different from there, so they are visited again.
                next = corner.portal + 1;
            }
            let sides = wedge.sides.map(|end| end.point);
            self.funnels.push(Funnel { gate: index, corners: self.path.len(), sides });
            index = next;
        }
        if wedge.apex != to {
            self.path.push(to);
        }
    }
}

/// One end of a portal, with that portal's index.
#[derive(Clone, Copy)]
struct PortalEnd {
    point: Point,
    portal: usize,
}

/// The funnel while the algorithm runs.
struct Wedge {
    apex: Point,
    /// The points that hold its left and its right side.
    sides: [PortalEnd; 2],
}

impl Wedge {
    fn starting_at(apex: PortalEnd) -> Self {
        Self { apex: apex.point, sides: [apex; 2] }
    }

    /// Moves each side in to the portal's end. If a side would cross the other, it returns the point that
    /// holds the other, which is the path's next corner.
    fn narrow(&mut self, portal: [Point; 2], index: usize) -> Option<PortalEnd> {
        // A start that lies on a portal is already through it.
        let is_in_line = orient(portal[RIGHT], portal[LEFT], self.apex) == 0.0;
        if is_in_line && portal[LEFT] != portal[RIGHT] && !portal.contains(&self.apex) {
            return None;
        }
        // The left side narrows by turning clockwise, for which `orient` is negative.
        for (side, inwards) in [(LEFT, -1.0), (RIGHT, 1.0)] {
            let point = portal[side];
            let would_widen = inwards * orient(self.apex, self.sides[side].point, point) < 0.0;
            if would_widen {
                continue;
            }
            let opposite = self.sides[1 - side];
            if inwards * orient(self.apex, opposite.point, point) <= 0.0 {
                self.sides[side] = PortalEnd { point, portal: index };
            } else {
                return Some(opposite);
            }
        }
        None
    }
}
