//! Builds and caches the listings: our own solutions, which a passing program is timed against.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use gridstep_checker::program::Program;

use super::runner::Runner;
use super::tools::Tools;

type SharedRunner = Arc<Mutex<Runner>>;

/// Each listing is built when it is first needed, and is then looked up by its source.
#[derive(Default)]
pub struct Listings(Mutex<HashMap<String, Option<SharedRunner>>>);

impl Listings {
    /// Returns `None` if the listing cannot be built here, as with a compiler that is too old for it.
    pub fn runner(&self, tools: &Tools, listing: &Program) -> io::Result<Option<SharedRunner>> {
        let mut built = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !built.contains_key(&listing.source) && tools.get(listing.language).is_ok() {
            let runner = Runner::build(tools, &listing.code())?.ok();
            built.insert(listing.source.clone(), runner.map(|runner| Arc::new(Mutex::new(runner))));
        }
        Ok(built.get(&listing.source).cloned().flatten())
    }
}
