//! What only some games have: a planner, a look-up table, and solvers worth watching.

use serde::Deserialize;

use super::Rules;
use crate::budget::Budget;
use crate::timeline::Timeline;
use crate::{InputError, Launch, Phrase};

pub trait Extras: Rules {
    /// Whether [`Extras::plan`] does anything.
    const PLANS: bool = false;

    /// The case with its schedule rewritten to do as well as can be found in time.
    fn plan(&self, _budget: Budget) -> Option<Plan<Self>> {
        None
    }

    /// The table that the game's listings look things up in, row by row.
    fn table() -> Vec<u8> {
        Vec::new()
    }

    /// The walks that a solver makes to score every launch.
    fn solver_runs(&self, _method: SolverMethod) -> Result<Vec<SolverRun>, InputError> {
        Ok(Vec::new())
    }

    /// The way of one of those walks.
    fn record_solver_run(
        &self,
        _method: SolverMethod,
        _start: Launch,
    ) -> Result<Option<Timeline<Self::Event>>, InputError> {
        Ok(None)
    }

    /// A case to count the solvers' steps on: the plain one's worst, or an ordinary one.
    fn benchmark_case(size: u16, _is_worst: bool) -> Self {
        Self::empty(size)
    }
}

pub struct Plan<G> {
    pub case: G,
    /// What the plan achieves, as a clause.
    pub summary: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum SolverMethod {
    /// As students first write it.
    Plain,
    Fast,
}

/// One walk of a solver, and the launches that it scores.
pub struct SolverRun {
    pub start: Launch,
    pub steps: u32,
    pub launches: Vec<Launch>,
}
