//! What the WebAssembly modules share.

mod browser;
mod cases;
mod convert;
mod incoming;
mod reading;
mod replay;
mod score_map;

pub use browser::now;
pub use cases::{pack, unpack};
pub use convert::{Refusal, Result, Thrown, from_js, maybe, to_js};
pub use reading::Reading;
pub use replay::Replay;
pub use score_map::ScoreMap;

/// Smaller than the default allocator, which counts in a download.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
