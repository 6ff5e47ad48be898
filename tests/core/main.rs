//! One test program for the whole core, so that it is linked once.

mod cases;
mod generate;
mod log;
mod parse;
mod solve;
mod support;
#[cfg(feature = "trace")]
mod trace;
