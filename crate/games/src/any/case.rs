//! The methods of [`GameId`] and [`Case`]. Each passes the call on to the game's own type.

use gridstep_core::budget::Budget;
use gridstep_core::declaration::Declaration;
use gridstep_core::limits::{JudgeLimit, MAX_SIZE};
use gridstep_core::traits::{
    CaseOutcome, Displaying, Editing, Extras, Following, Game, Notation, Paths, Plan, Rules,
};
use gridstep_core::{InputError, Launch, Phrase, Size};

use crate::view::Recording;
use crate::{Case, Cause, Edit, GameEvent, GameId, with_case, with_game};

/// Converts between a game's own types and the enums that cover all games. The list of games implements it.
pub trait ListedGame: Game {
    const ID: GameId;

    fn in_case(case: &Case) -> Option<&Self>;
    fn in_edit(edit: Edit) -> Option<Self::Edit>;
    fn into_case(self) -> Case;
    fn any_event(event: Self::Event) -> GameEvent;
    fn any_cause(cause: Self::Cause) -> Cause;
}

impl<G: ListedGame> From<G> for Case {
    fn from(typed: G) -> Self {
        typed.into_case()
    }
}

impl GameId {
    /// The name in links and on the command line.
    pub fn name(self) -> &'static str {
        with_game!(self, G => G::NAME)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.name() == name)
    }

    pub fn number(self) -> u32 {
        with_game!(self, G => G::NUMBER)
    }

    /// Finds the game that a user means by a name or a number.
    pub fn from_name_or_number(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.name() == text || text.parse() == Ok(game.number()))
    }

    pub fn title(self) -> Phrase {
        with_game!(self, G => G::TITLE).clone()
    }

    pub fn declaration(self) -> Option<&'static Declaration> {
        with_game!(self, G => G::DECLARATION)
    }

    /// See [`Notation::IS_DETECTED`].
    pub fn is_detected(self) -> bool {
        with_game!(self, G => G::IS_DETECTED)
    }

    pub fn has_negative_answers(self) -> bool {
        with_game!(self, G => G::HAS_NEGATIVE_ANSWERS)
    }

    /// The judge's range for the rows of a board.
    pub fn sizes(self) -> JudgeLimit {
        with_game!(self, G => G::SIZES)
    }

    /// The judge's range for T, if its inputs hold many cases.
    pub fn cases(self) -> Option<JudgeLimit> {
        with_game!(self, G => G::CASES)
    }

    /// See [`Editing::paint_values`].
    pub fn paint_values(self) -> Vec<i16> {
        with_game!(self, G => G::paint_values())
    }

    pub fn paths(self) -> Paths {
        with_game!(self, G => G::PATHS)
    }

    pub fn plans(self) -> bool {
        with_game!(self, G => G::PLANS)
    }
}

impl Case {
    pub fn empty(game: GameId, size: impl Into<Size>) -> Self {
        let size = size.into();
        with_game!(game, G => <G as Rules>::empty(size).into())
    }

    pub fn game(&self) -> GameId {
        fn of<G: ListedGame>(_: &G) -> GameId {
            G::ID
        }
        with_case!(self, typed => of(typed))
    }

    pub fn dimensions(&self) -> Size {
        with_case!(self, typed => typed.dimensions())
    }

    /// The board's longer side, as a measure of how large the case is.
    pub fn size(&self) -> u16 {
        self.dimensions().longer_side()
    }

    /// The first number that the judge wants for this case.
    pub fn answer(&self) -> Result<i64, InputError> {
        with_case!(self, typed => typed.answer())
    }

    /// All the numbers that it wants.
    pub fn output(&self) -> Result<Vec<i64>, InputError> {
        with_case!(self, typed => typed.output())
    }

    /// What a right program does with this case. A case that cannot be played has no answer.
    pub fn right_outcome(&self) -> CaseOutcome {
        CaseOutcome::of(self.output().unwrap_or_default())
    }

    pub fn can_launch_from(&self, at: gridstep_core::Point) -> bool {
        with_case!(self, typed => typed.can_launch_from(at))
    }

    pub fn outside_judge(&self) -> Option<JudgeLimit> {
        with_case!(self, typed => typed.outside_judge())
    }

    /// See [`Displaying::record`].
    pub fn record(&self, launch: Option<Launch>, last: usize) -> Result<Option<Recording>, InputError> {
        fn of<G: ListedGame>(
            typed: &G,
            launch: Option<Launch>,
            last: usize,
        ) -> Result<Option<Recording>, InputError> {
            Ok(typed.record(launch, last)?.map(|recording| recording.map_events(G::any_event)))
        }
        with_case!(self, typed => of(typed, launch, last))
    }

    /// Returns the case after an edit, or `None` if the rules do not allow the edit.
    pub fn edited(&self, edit: Edit) -> Option<Self> {
        fn apply<G: ListedGame>(typed: &G, edit: Edit) -> Option<G> {
            match edit {
                Edit::Paint { from, to, value } => typed.painted(from, to, value),
                Edit::Resize(size) => [size.rows, size.columns]
                    .iter()
                    .all(|side| (1..=MAX_SIZE).contains(side))
                    .then(|| typed.resized(size)),
                _ => typed.edited(G::in_edit(edit)?),
            }
        }
        with_case!(self, typed => apply(typed, edit).map(Self::from))
    }

    /// Says why an edit does less, or more, than the user asked for. See [`Editing::paint_remark`].
    pub fn remark_on(&self, edit: Edit) -> Option<Phrase> {
        let Edit::Paint { from, to, value } = edit else { return None };
        let size = self.dimensions();
        let mut cells = from.line_to(to).filter(|at| at.is_on_board(size));
        with_case!(self, typed => cells.find_map(|at| typed.paint_remark(at, value)))
    }

    /// See [`Extras::plan`].
    pub fn plan(&self, budget: Budget) -> Option<Plan<Self>> {
        with_case!(self, typed => typed.plan(budget).map(|plan| Plan { case: plan.case.into(), summary: plan.summary }))
    }
}
