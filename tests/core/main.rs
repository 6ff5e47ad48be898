//! One test program for the whole core, so that it is linked once.

mod parse;
mod support;
