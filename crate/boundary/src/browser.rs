//! What the core borrows from the browser: a console and a clock. Workers and Node have both too.

use wasm_bindgen::prelude::*;
use web_sys::{Performance, console};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

/// Milliseconds for a search's budget. Unlike the date, this clock is never set back.
pub fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}

/// A panic ends in a trap, which says nothing of its cause.
#[wasm_bindgen(start, private)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| console::error_1(&panic.to_string().into())));
}
