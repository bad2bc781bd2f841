//! Conversions that both WebAssembly modules need.

mod convert;
mod replay;

pub use convert::{Result, from_js, to_js, unpack};
pub use replay::Replay;
