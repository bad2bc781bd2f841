//! A panic ends in a WebAssembly trap, which does not say what went wrong. So the message is logged first.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
