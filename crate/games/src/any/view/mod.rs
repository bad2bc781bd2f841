//! What the page and the command show of a case, in a form that suits any game. It knows nothing of drawing.
//!
//! While the student has not answered a question, [`solution`] and [`replay`] leave out the answer, the best launch and
//! every later step. The page never receives them, so it cannot show them by accident.

mod question;

pub mod search;

use gridstep_core::traits::{Displaying, Extras, Pictures, Workload};
use gridstep_core::{InputError, Launch};

use crate::{Case, GameEvent, GameId, with_case, with_game};
pub use question::{
    CorrectAnswer, Prediction, Question, QuestionState, ReplayResult, VisibleSolution, replay, solution,
};
pub type Recording = gridstep_core::frames::Recording<GameEvent>;

/// A case before anything moves. See [`Displaying`].
pub struct CaseView {
    pub cells: Vec<i16>,
    pub numbers: Vec<i32>,
    pub piece: Option<Launch>,
    pub schedule: Vec<(u32, u8)>,
}

impl CaseView {
    pub fn of(case: &Case) -> Self {
        with_case!(case, typed => Self { cells: Displaying::cells(typed), numbers: typed.numbers(), piece: typed.piece(), schedule: typed.schedule() })
    }
}

/// See [`Displaying::pictures`].
pub fn trace(case: &Case, launch: Option<Launch>) -> Result<Option<Pictures>, InputError> {
    with_case!(case, typed => typed.pictures(launch))
}

pub fn workload(case: &Case) -> Workload {
    with_case!(case, typed => typed.workload())
}

/// See [`Extras::table`].
pub fn table(game: GameId) -> Vec<u8> {
    with_game!(game, G => G::table())
}
