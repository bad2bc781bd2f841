//! The code that the WebAssembly modules share, for converting values, replays and errors to JavaScript and back.
//!
//! It names no game, and knows nothing of documents or of the checker.

mod convert;
mod panics;
mod replay;

pub use convert::{CoreError, Exception, Result, from_js, option_to_js, to_js};
pub use replay::Replay;
