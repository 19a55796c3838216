//! The course as data, with no DOM.

pub mod card_file;
#[cfg(any(feature = "studio", all(feature = "cli", test)))]
#[cfg_attr(not(feature = "studio"), allow(dead_code))]
pub mod lecture;
#[cfg(any(feature = "web", test))]
pub mod listing;
// The GPU module finds loops with it, and colours nothing.
#[cfg(feature = "studio")]
pub mod scorm;
#[cfg(any(feature = "studio", feature = "web-gpu", all(feature = "cli", test)))]
#[cfg_attr(not(feature = "studio"), allow(dead_code))]
pub mod syntax;
// The command line uses only a part of these two.
#[cfg(any(feature = "studio", feature = "cli"))]
#[cfg_attr(not(feature = "studio"), allow(dead_code, unused_imports))]
pub mod homework;
#[cfg(any(feature = "studio", feature = "cli"))]
#[cfg_attr(not(feature = "studio"), allow(dead_code, unused_imports))]
pub mod labs;
