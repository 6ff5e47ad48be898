//! What every mode of the page but the checker needs.

mod game;
mod generate;
mod log;
mod painter;
mod solve;
mod tree;
