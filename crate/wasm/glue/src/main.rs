//! `gridstep-wasm-glue INPUT.wasm OUT_DIR NAME` does the job of `wasm-bindgen --target web`.
//!
//! It builds in a fraction of the time that the full tool takes to install. The tool must have exactly the same version
//! as the `wasm-bindgen` crate, and the lock file ensures that. This is a build step only, and knows nothing of what
//! the modules contain.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder, name] = arguments.as_slice() else {
        return Err("usage: gridstep-wasm-glue INPUT.wasm OUT_DIR NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(input).out_name(name).web(true)?.typescript(true).omit_default_module_path(true);
    // This exports `__wbg_reset_state`, which makes a fresh instance. The page needs it because a WebAssembly trap
    // leaves the old instance's memory in an unknown state.
    Ok(bindgen.reset_state_function(true).generate(folder)?)
}
