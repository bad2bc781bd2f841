//! What a front end shows of a case, in terms that suit any game.
//!
//! While a question is open, [`solution`] and [`replay`] leave out the answer, the best launch and every
//! later step. What is never handed over cannot leak.

mod asking;
mod recording;
pub mod search;
pub mod trace;

use gridstep_core::traits::{Extras, Showing, Weight};

use crate::{Case, GameId, with_case, with_game};
pub use asking::{Asking, Played, Prediction, Question, Solution, Truth, replay, solution};
pub use recording::{Move, Recording};

/// A case before anything moves. See [`Showing`].
pub struct CaseView {
    pub cells: Vec<i8>,
    pub schedule: Vec<(u32, u8)>,
}

impl CaseView {
    pub fn of(case: &Case) -> Self {
        with_case!(case, own => Self { cells: Showing::cells(own), schedule: own.schedule() })
    }
}

pub fn weight(case: &Case) -> Weight {
    with_case!(case, own => own.weight())
}

/// See [`Extras::table`].
pub fn table(game: GameId) -> Vec<u8> {
    with_game!(game, G => G::table())
}
