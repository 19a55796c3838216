//! The geometry of the ES module. Its exports are in `js.rs`.

// Nothing here calls the library, which would otherwise be left out.
use tessellab as _;

fn main() {}
