//! One test program for the whole core, so that it is linked once.

mod generate;
mod parse;
mod solve;
mod support;
