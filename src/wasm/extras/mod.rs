//! What the page fetches only once something is pasted or checked.

mod cases;
mod parse;
