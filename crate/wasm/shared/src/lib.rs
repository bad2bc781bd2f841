//! The code that the three WebAssembly modules share, for converting values and errors to JavaScript and back.
//!
//! It depends only on the core crate, and knows nothing of any game.

mod convert;
mod panics;

pub use convert::{CoreError, Exception, Result, from_js, option_to_js, to_js};
