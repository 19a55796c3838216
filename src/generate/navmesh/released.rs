//! Earlier names, kept so that programs written against them still compile.

use super::{Navmesh, PathSearch};
use crate::geometry::Point;

impl Navmesh {
    /// The earlier name of [`find_path`](Self::find_path).
    #[deprecated(note = "renamed to `find_path`")]
    pub fn journey(&self, from: Point, to: Point) -> PathSearch {
        self.find_path(from, to)
    }
}
