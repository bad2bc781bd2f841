//! The methods of [`GameId`] and [`Case`]. Each passes the call on to the game's own type.

use gridstep_core::budget::Budget;
use gridstep_core::limits::{JudgeLimit, MAX_SIZE};
use gridstep_core::play::{Events, Frame};
use gridstep_core::traits::{Extras, Game, Plan, Rules};
use gridstep_core::{InputError, Launch, Phrase, Play};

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

    pub fn title(self) -> Phrase {
        with_game!(self, G => G::TITLE)
    }

    /// The judge's range for N.
    pub fn sizes(self) -> JudgeLimit {
        with_game!(self, G => G::SIZES)
    }

    /// The judge's range for T, if its inputs hold many cases.
    pub fn cases(self) -> Option<JudgeLimit> {
        with_game!(self, G => G::CASES)
    }

    pub fn has_launches(self) -> bool {
        with_game!(self, G => G::HAS_LAUNCHES)
    }

    pub fn plans(self) -> bool {
        with_game!(self, G => G::PLANS)
    }
}

impl Case {
    pub fn empty(game: GameId, size: u16) -> Self {
        with_game!(game, G => G::empty(size).into())
    }

    pub fn game(&self) -> GameId {
        fn of<G: ListedGame>(_: &G) -> GameId {
            G::ID
        }
        with_case!(self, typed => of(typed))
    }

    pub fn size(&self) -> u16 {
        with_case!(self, typed => typed.size())
    }

    /// The number that the judge wants for this case.
    pub fn answer(&self) -> Result<u32, InputError> {
        with_case!(self, typed => typed.answer())
    }

    pub fn can_launch_from(&self, at: gridstep_core::Point) -> bool {
        with_case!(self, typed => typed.can_launch_from(at))
    }

    pub fn outside_judge(&self) -> Option<JudgeLimit> {
        with_case!(self, typed => typed.outside_judge())
    }

    /// See [`Rules::start`].
    pub fn start(
        &self,
        launch: Option<Launch>,
    ) -> Result<Option<Box<dyn Play<Event = GameEvent>>>, InputError> {
        fn boxed<G: ListedGame>(_: &G, game: G::Play) -> Box<dyn Play<Event = GameEvent>> {
            Box::new(AnyPlay::<G>(game))
        }
        with_case!(self, typed => Ok(typed.start(launch)?.map(|game| boxed(typed, game))))
    }

    /// Returns the case after an edit, or `None` if the rules do not allow the edit.
    pub fn edited(&self, edit: Edit) -> Option<Self> {
        fn apply<G: ListedGame>(typed: &G, edit: Edit) -> Option<G> {
            match edit {
                Edit::Paint { from, to, value } => typed.painted(from, to, value),
                Edit::Resize(size) => (1..=MAX_SIZE).contains(&size).then(|| typed.resized(size)),
                _ => typed.edited(G::in_edit(edit)?),
            }
        }
        with_case!(self, typed => apply(typed, edit).map(Self::from))
    }

    /// See [`Extras::plan`].
    pub fn plan(&self, budget: Budget) -> Option<Plan<Self>> {
        with_case!(self, typed => typed.plan(budget).map(|plan| Plan { case: plan.case.into(), summary: plan.summary }))
    }
}

/// Wraps a game in progress so that it gives [`GameEvent`]s.
struct AnyPlay<G: ListedGame>(G::Play);

impl<G: ListedGame> Play for AnyPlay<G> {
    type Event = GameEvent;

    fn step(&mut self) -> Events<GameEvent> {
        self.0.step().into_iter().map(G::any_event).collect()
    }

    fn frame(&self) -> Frame {
        self.0.frame()
    }
}
