//! The browser's clock, for searches that have a time limit. Workers and Node have it too.

use wasm_bindgen::prelude::*;
use web_sys::Performance;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

/// Returns the time in milliseconds. Unlike `Date.now()`, it never goes backwards.
pub fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}
