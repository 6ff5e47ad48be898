//! The core of Sheep and Wolves. Only [`wasm`] knows JavaScript; see `docs/architecture.md`.

pub mod cases;
pub mod edit;
pub mod game;
pub mod generate;
pub mod greedy;
#[cfg(feature = "java")]
pub mod java;
pub mod log;
pub mod node_set;
pub mod parse;
pub mod program;
pub mod search;
pub mod solve;
pub mod strategy;
pub mod timeline;
#[cfg(any(feature = "trace", feature = "java"))]
pub mod trace;
pub mod tree;
pub mod wasm;
