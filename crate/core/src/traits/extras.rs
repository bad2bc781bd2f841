//! What only some games have: a planner, a look-up table, and solvers worth watching.

use serde::Deserialize;

use super::Rules;
use crate::budget::Budget;
use crate::frames::Recording;
use crate::{InputError, Launch, Phrase};

pub trait Extras: Rules {
    /// Whether [`Extras::plan`] does anything.
    const PLANS: bool = false;

    /// Returns the case with the best schedule that can be found in time, such as turns that eat every apple.
    fn plan(&self, _budget: Budget) -> Option<Plan<Self>> {
        None
    }

    /// The table that the game's listings look things up in, row by row.
    fn table() -> Vec<u8> {
        Vec::new()
    }

    /// Lists the runs of the piece that a solver simulates in order to score every launch.
    fn solver_runs(&self, _method: SolverMethod) -> Result<Vec<SolverRun>, InputError> {
        Ok(Vec::new())
    }

    /// Records one of those runs, so that it can be replayed.
    fn record_solver_run(
        &self,
        _method: SolverMethod,
        _start: Launch,
    ) -> Result<Option<Recording<Self::Event>>, InputError> {
        Ok(None)
    }

    /// Returns a case on which to compare the solvers: the worst one for the plain solver, or an ordinary one.
    fn benchmark_case(size: u16, _is_worst: bool) -> Self {
        Self::empty(size.into())
    }
}

pub struct Plan<G> {
    pub case: G,
    /// Says what the plan achieves, such as "eats every apple in 12 seconds".
    pub summary: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum SolverMethod {
    /// The method that students write first.
    Plain,
    Fast,
}

/// One run of the piece that a solver simulates, and the launches that it scores with that run.
pub struct SolverRun {
    pub start: Launch,
    pub steps: u32,
    pub launches: Vec<Launch>,
}
