//! Packs and unpacks cases. The latest case is cached, because the page makes several calls about it after each edit.

use std::cell::Cell;
use std::rc::Rc;

use gridstep_games::Case;
use gridstep_wasm_shared::Result;

thread_local! {
    static LATEST: Cell<Option<(Vec<u8>, Rc<Case>)>> = const { Cell::new(None) };
}

pub fn unpack(bytes: &[u8]) -> Result<Rc<Case>> {
    let (bytes, case) = match LATEST.take().filter(|(known, _)| known == bytes) {
        Some(latest) => latest,
        None => (bytes.to_vec(), Rc::new(Case::unpack(bytes)?)),
    };
    LATEST.set(Some((bytes, Rc::clone(&case))));
    Ok(case)
}

pub fn pack(case: Case) -> Vec<u8> {
    let bytes = case.pack();
    LATEST.set(Some((bytes.clone(), Rc::new(case))));
    bytes
}
