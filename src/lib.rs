//! The core of Sheep and Wolves. Only [`wasm`] knows JavaScript; see `docs/architecture.md`.

pub mod cases;

pub mod node_set;

pub mod tree;

pub mod wasm;
