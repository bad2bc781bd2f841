//! What the three WebAssembly modules share: turning values and errors into JavaScript ones, and back.

mod convert;
mod panics;

pub use convert::{CoreError, Exception, Result, from_js, maybe, to_js};
