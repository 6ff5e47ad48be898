//! A learner's own run: its format, its store, the reading of its flock, and its diagnosis.

pub mod format;
pub mod writer;
