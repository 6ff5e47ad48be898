//! What the page fetches only to replay or diagnose a learner's own run. `www/core/trace.js` wraps it.

mod intake;
mod replay;
mod study;
