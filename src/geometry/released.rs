//! Earlier names of public methods, which keep older programs compiling.

use super::{Duplicate, Triangulation};

impl Triangulation {
    /// The earlier name of [`duplicates`](Self::duplicates).
    #[deprecated(note = "renamed to `duplicates`")]
    pub fn repeats(&self) -> &[Duplicate] {
        self.duplicates()
    }
}
