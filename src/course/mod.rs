//! The course as data, with no DOM.

pub mod card_file;
