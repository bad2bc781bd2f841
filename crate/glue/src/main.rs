//! `gridstep-glue INPUT.wasm OUT_DIR NAME` does the job of `wasm-bindgen --target web`.
//!
//! It builds in a fraction of the time that the full tool takes to install, and the lock file keeps
//! it at exactly the version of the `wasm-bindgen` crate, which the two require of each other.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder, name] = arguments.as_slice() else {
        return Err("usage: gridstep-glue INPUT.wasm OUT_DIR NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(input).out_name(name).web(true)?.typescript(true).omit_default_module_path(true);
    let mut output = bindgen.generate_output()?;
    snip(output.wasm_mut());
    Ok(output.emit(folder)?)
}

/// Code that only words a fault in our own program: panics, whose text nothing prints here, and the
/// numbers and strings in serde's complaints about a wrongly typed argument. Every visitor would download it.
const SNIPPED: [&str; 5] =
    ["::panicking::", "::fmt::float::", "slice_error_fail", "Unexpected", "escape_debug"];

/// Makes those functions trap at once, as a panic does in the end.
fn snip(module: &mut walrus::Module) {
    let is_snipped = |function: &&walrus::Function| {
        function.name.as_ref().is_some_and(|name| SNIPPED.iter().any(|part| name.contains(part)))
    };
    for id in module.funcs.iter().filter(is_snipped).map(walrus::Function::id).collect::<Vec<_>>() {
        if let walrus::FunctionKind::Local(function) = &mut module.funcs.get_mut(id).kind {
            let mut body = function.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    walrus::passes::gc::run(module);
}
