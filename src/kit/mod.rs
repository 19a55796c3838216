//! What any tool is made from: settings, state, the abilities of a run, editing and practice. Nothing here
//! names a tool, or a setting that only one tool has.

pub mod axes;
pub mod cells;
pub mod common;
pub mod districts;
pub mod drawing;
pub mod editing;
#[cfg_attr(
    not(all(feature = "cli", test)),
    allow(dead_code, unused_imports, reason = "the studio and the command line each use a part")
)]
pub mod exercise;
pub mod faults;
pub mod ground;
pub mod latitude;
pub mod orbit;
pub mod polygons;
pub mod practice;
pub mod spelling;

mod abilities;
mod columns;
mod control;
mod entry;
mod error;
mod files;
mod key;
#[cfg(any(feature = "browser", test))]
#[cfg_attr(not(feature = "web"), allow(dead_code))]
mod lengths;
mod outcome;
mod page_options;
mod released;
#[cfg(any(feature = "browser", test))]
mod rings;
mod run;
mod setting;
mod state;
mod tool;
mod venue;

pub use abilities::{Abilities, DrawnOnGpu, Exportable, Quizzable, Watchable};
pub use control::Control;
#[cfg(any(feature = "browser", test))]
pub use control::distance_to;
pub use drawing::Names;
pub use editing::{Action, Change, Handle};
pub use entry::{Behaviour, Course, Declaration, Entry, Group};
pub use error::Error;
pub use key::{Choice, Key};
pub(crate) use key::{choices, settings};
pub use outcome::{LOG_PAGE, Outcome, Report, Status};
pub use page_options::{PageOptions, SecondFile};
pub use practice::Question;
pub use released::{Button, FOREIGN, Run};
pub use run::{Frame, Narration, Note, Progress, Scene, Screen, Stages};
pub use setting::{Effect, Kind, MAX_SEED, Preset, Setting};
pub use state::{State, Step};
pub use tool::{Backdrop, Takes, Timeline, Tool};
pub use venue::Venue;
pub(crate) use venue::{HAS_GPU_TOOLS, IS_PAGE};
