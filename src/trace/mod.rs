//! A learner's own run: its format, its store, the reading of its flock, and its diagnosis.
//! Each module uses only those above it here. See `docs/traces.md`.

pub mod format;
pub mod writer;

#[cfg(feature = "trace")]
pub mod store;

#[cfg(feature = "trace")]
pub mod source;

#[cfg(feature = "trace")]
pub mod reading;

#[cfg(feature = "trace")]
pub mod calls;

#[cfg(feature = "trace")]
pub mod study;

#[cfg(feature = "trace")]
pub mod diagnosis;

#[cfg(feature = "trace")]
pub mod replay;
