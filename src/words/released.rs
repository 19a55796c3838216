//! Released paths of things that have moved.

pub use crate::course::card_file as course;
