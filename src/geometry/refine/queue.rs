//! The poor triangles, roughly in order of their shortest side. Taking the smallest first needs the fewest vertices.

use crate::geometry::Triangle;
use crate::geometry::mesh::{Edge, Mesh};

/// A stack for each binary exponent of the squared length.
#[derive(Default)]
pub(super) struct PoorTriangles {
    stacks: Vec<Vec<(Edge, Triangle)>>,
    /// All the stacks before this one are empty.
    first: usize,
}

impl PoorTriangles {
    /// Takes a triangle's shortest side, its corners from that side, and the square of that side's length.
    #[inline]
    pub fn push(&mut self, shortest: Edge, corners: Triangle, length_squared: f64) {
        let exponent = (length_squared.to_bits() >> (f64::MANTISSA_DIGITS - 1)) as usize;
        if self.stacks.len() <= exponent {
            self.stacks.resize_with(exponent + 1, Vec::new);
        }
        self.stacks[exponent].push((shortest, corners));
        self.first = self.first.min(exponent);
    }

    /// The shortest side of the next triangle that is still in the mesh.
    #[inline]
    pub fn pop(&mut self, mesh: &Mesh) -> Option<Edge> {
        loop {
            match self.stacks.get_mut(self.first)?.pop() {
                Some((shortest, corners)) if mesh.corners(shortest) == corners => return Some(shortest),
                Some(_) => {}
                None => self.first += 1,
            }
        }
    }
}
