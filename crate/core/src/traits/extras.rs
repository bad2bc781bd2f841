//! What only some games have: a planner, a look-up table, and solvers worth watching.

use serde::Deserialize;

use super::Rules;
use crate::budget::Budget;
use crate::timeline::Timeline;
use crate::{Launch, Phrase, Problem};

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
    fn walks(&self, _method: Method) -> Result<Vec<Walk>, Problem> {
        Ok(Vec::new())
    }

    /// The way of one of those walks.
    fn walk(&self, _method: Method, _start: Launch) -> Result<Option<Timeline<Self::Event>>, Problem> {
        Ok(None)
    }

    /// A case to count the solvers' steps on: the plain one's worst, or an ordinary one.
    fn yardstick(size: u16, _is_worst: bool) -> Self {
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
pub enum Method {
    /// As students first write it.
    Plain,
    Fast,
}

/// One walk of a solver, and the launches that it scores.
pub struct Walk {
    pub start: Launch,
    pub steps: u32,
    pub launches: Vec<Launch>,
}
