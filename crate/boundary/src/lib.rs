//! Conversions that both WebAssembly modules need.

mod browser;
mod convert;
mod replay;

pub use browser::now;
pub use convert::{Result, from_js, to_js, unpack};
pub use replay::Replay;
