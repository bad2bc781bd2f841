//! `gridstep-wasm-glue INPUT.wasm OUT_DIR NAME` does the job of `wasm-bindgen --target web`.
//!
//! It builds in a fraction of the time that the full tool takes to install, and the lock file keeps
//! it at exactly the version of the `wasm-bindgen` crate, which the two require of each other.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder, name] = arguments.as_slice() else {
        return Err("usage: gridstep-wasm-glue INPUT.wasm OUT_DIR NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(input).out_name(name).web(true)?.typescript(true).omit_default_module_path(true);
    // `__wbg_reset_state` makes a fresh instance, since a trap leaves the old one's memory in no known state.
    Ok(bindgen.reset_state_function(true).generate(folder)?)
}
