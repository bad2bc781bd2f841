//! Lists the work that a game's solvers do, so that the page can replay and compare them.

use gridstep_core::traits::{Extras, SolverMethod, SolverRun};
use gridstep_core::{InputError, Launch};
use serde::Serialize;

use super::Recording;
use crate::{Case, GameId, ListedGame, with_case, with_game};

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Search {
    pub runs: Vec<SolverRunTotals>,
    /// The launches in the order they are scored, as indices into the flat list of scores.
    pub order: Vec<u32>,
}

/// One run of a solver, with the total steps taken and launches scored by the end of that run.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SolverRunTotals {
    pub start: Launch,
    pub steps: f64,
    pub scored: u32,
}

pub fn search(case: &Case, method: SolverMethod) -> Result<Search, InputError> {
    let (mut search, mut total) = (Search::default(), 0.0);
    for SolverRun { start, steps, launches } in with_case!(case, typed => typed.solver_runs(method))? {
        let index = |launch: &Launch| (4 * launch.at.index(case.size()) + launch.direction as usize) as u32;
        search.order.extend(launches.iter().map(index));
        total += f64::from(steps);
        search.runs.push(SolverRunTotals { start, steps: total, scored: search.order.len() as u32 });
    }
    Ok(search)
}

/// Records one run of a solver, so that it can be replayed.
pub fn record_solver_run(
    case: &Case,
    method: SolverMethod,
    start: Launch,
) -> Result<Option<Recording>, InputError> {
    fn record<G: ListedGame>(
        typed: &G,
        method: SolverMethod,
        start: Launch,
    ) -> Result<Option<Recording>, InputError> {
        Ok(typed.record_solver_run(method, start)?.map(|recording| recording.map_events(G::any_event)))
    }
    with_case!(case, typed => record(typed, method, start))
}

/// The steps that a solver takes on one of [`Extras::benchmark_case`]'s cases.
pub fn cost(game: GameId, method: SolverMethod, size: u16, is_worst: bool) -> Result<f64, InputError> {
    let runs = with_game!(game, G => G::benchmark_case(size, is_worst).solver_runs(method))?;
    Ok(runs.iter().map(|run| f64::from(run.steps)).sum())
}
