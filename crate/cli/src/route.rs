//! `gridstep route`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use gridstep_core::budget::Budget;
use gridstep_core::text::write_cases;
use gridstep_core::{Case, route};

use crate::failure::{Failure, tell};
use crate::input::Source;
use crate::words::counted;

/// For all cases together.
const MILLISECONDS: f64 = 3_000.0;

pub fn run(file: Option<PathBuf>, out: &mut dyn Write) -> Result<(), Failure> {
    let cases = Source { game: None, file }.read(false)?.document.cases;
    let started = Instant::now();
    let clock = || started.elapsed().as_secs_f64() * 1000.0;
    let budget = Budget::new(&clock, MILLISECONDS);
    let mut routed = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        let Case::Snake(setup) = case else {
            return Err(Failure::Refused("route is for Snake, and this input is Pinball".into()));
        };
        let Some(route) = route::plan_for_judge(setup, budget.share(1.0 / (cases.len() - index) as f64))
        else {
            tell(&format!("case {}: found no route that eats every apple", index + 1));
            return Err(Failure::Negative);
        };
        let quality = if route.is_optimal { "optimal" } else { "best found" };
        let limits = if route.setup.outside_judge().is_some() { "; outside the judge's limits" } else { "" };
        let (seconds, turns) = (counted(route.seconds, "second"), counted(route.turns, "turn"));
        tell(&format!("case {}: eats every apple in {seconds} with {turns} ({quality}){limits}", index + 1));
        routed.push(Case::Snake(route.setup));
    }
    Ok(out.write_all(write_cases(&routed).as_bytes())?)
}
