//! `gridstep route` replaces the turns of each case with a route that eats every apple.

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use gridstep_classroom::Document;
use gridstep_core::budget::Budget;
use gridstep_games::GameId;
use gridstep_games::text::write_cases;

use crate::error::{CommandError, print_to_stderr};
use crate::input::Source;

/// The search time for all cases together. A longer time may find better routes, but keeps the user waiting.
const SEARCH_MILLISECONDS: f64 = 3_000.0;

pub fn run(file: Option<PathBuf>, out: &mut dyn Write) -> Result<(), CommandError> {
    let (Document { game, cases, .. }, _) = Source { game: None, file }.read(false)?;
    if !game.plans() {
        let planned: Vec<_> =
            GameId::ALL.into_iter().filter(|game| game.plans()).map(|game| game.title().en).collect();
        return Err(CommandError::Message(format!(
            "route is for {}, and this input is {}",
            planned.join(" and "),
            game.title().en
        )));
    }
    let started = Instant::now();
    let clock = || started.elapsed().as_secs_f64() * 1000.0;
    let budget = Budget::new(&clock, SEARCH_MILLISECONDS);
    let mut routed = Vec::new();
    for (index, case) in cases.iter().enumerate() {
        let Some(plan) = case.plan(budget.share(1.0 / (cases.len() - index) as f64)) else {
            print_to_stderr(&format!("case {}: found no route that eats every apple", index + 1));
            return Err(CommandError::BadResult);
        };
        let limits = if plan.case.outside_judge().is_some() { "; outside the judge's limits" } else { "" };
        print_to_stderr(&format!("case {}: {}{limits}", index + 1, plan.summary.en));
        routed.push(plan.case);
    }
    Ok(out.write_all(write_cases(&routed).as_bytes())?)
}
