//! What the page and the command show of a case, in a form that suits any game. It knows nothing of drawing.
//!
//! While the student has not answered a question, [`solution`] and [`replay`] leave out the answer, the best launch and
//! every later step. The page never receives them, so it cannot show them by accident.

mod question;
mod recording;
pub mod search;
pub mod trace;

use gridstep_core::traits::{Displaying, Extras, Workload};

use crate::{Case, GameId, with_case, with_game};
pub use question::{
    CorrectAnswer, Prediction, Question, QuestionState, ReplayResult, VisibleSolution, replay, solution,
};
pub use recording::{Move, Recording};

/// A case before anything moves. See [`Displaying`].
pub struct CaseView {
    pub cells: Vec<i8>,
    pub schedule: Vec<(u32, u8)>,
}

impl CaseView {
    pub fn of(case: &Case) -> Self {
        with_case!(case, typed => Self { cells: Displaying::cells(typed), schedule: typed.schedule() })
    }
}

pub fn workload(case: &Case) -> Workload {
    with_case!(case, typed => typed.workload())
}

/// See [`Extras::table`].
pub fn table(game: GameId) -> Vec<u8> {
    with_game!(game, G => G::table())
}
