//! The worker, which the ES module loads too. `public/worker-start.js` has it listen for jobs.

// Nothing here calls the library, which would otherwise be left out.
use tessellab as _;

fn main() {
    console_error_panic_hook::set_once();
}
