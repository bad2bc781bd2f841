//! Logs the message of a panic. A panic ends in a WebAssembly trap, which by itself does not say what went wrong.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
