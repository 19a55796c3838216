//! Where a tool runs in the browser. This file alone decides it.

use super::State;
use super::latitude::LATITUDE;
use super::practice::PRACTICE;

/// Whether this build is the page's module.
pub const IS_PAGE: bool = cfg!(all(target_arch = "wasm32", feature = "web"));
/// Whether this build knows the settings of the GPU's tools. The page has no room for them, and hands over to the studio.
pub const HAS_GPU_TOOLS: bool = !IS_PAGE || cfg!(feature = "studio");

/// A run that costs more than triangulating this many points goes to the worker.
const MAX_PAGE_COST: f64 = 5_000.0;
/// So does a run of more points than this. Without a GPU, drawing them takes longer than a frame.
const MAX_PAGE_POINTS: usize = 50;

/// One of the three wasm modules. Each holds only its own tools' code, which keeps a lesson's download small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    /// The page's own thread. A tool that is at home here goes to the worker when its input is large.
    Page,
    Worker,
    Gpu,
}

impl Venue {
    /// Whether this build holds the code of the tools that are at home here.
    pub(super) const fn is_in_this_build(self) -> bool {
        match self {
            _ if !cfg!(all(target_arch = "wasm32", feature = "browser")) => true,
            Self::Page => !cfg!(feature = "web-gpu"),
            Self::Worker => cfg!(feature = "worker"),
            Self::Gpu => cfg!(feature = "web-gpu"),
        }
    }
}

impl State {
    /// Where this state runs.
    #[cfg(any(feature = "browser", test))]
    pub(crate) fn venue(&self) -> Venue {
        match self.behaviour().home {
            Venue::Page if !self.suits_the_page() => Venue::Worker,
            home => home,
        }
    }

    pub(super) fn suits_the_page(&self) -> bool {
        let needs_worker_code =
            self.is_set(LATITUDE) || self.is_set(PRACTICE) || (self.page_options().needs_worker)(self);
        !needs_worker_code && self.point_count() <= MAX_PAGE_POINTS && (self.tool.cost)(self) <= MAX_PAGE_COST
    }
}
