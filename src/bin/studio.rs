//! The page with its studio. The plain page loads it when a link needs it, and calls `show` in `ui/studio`.

// Nothing here calls the library, which would otherwise be left out.
use tessellab as _;

fn main() {}
