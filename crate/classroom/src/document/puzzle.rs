//! A puzzle as a document holds it.

use gridstep_core::Phrase;
use gridstep_core::traits::{CommonMistakes, Goal, GoalKind, PuzzleTerms, Puzzles};
use gridstep_games::{Case, GameId, with_game};
use serde::{Deserialize, Serialize};

use super::{Activity, Document};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Puzzle {
    /// The id of one of the game's [`goals`].
    pub goal: String,
    /// The board as the puzzle's author left it.
    pub start: Case,
    pub terms: PuzzleTerms,
    /// The player's answer, if the goal is to guess a number.
    pub guess: u32,
    /// The attempt is being sent back as a solution.
    pub is_handed_in: bool,
}

pub const EXPOSE: &Goal = &Goal {
    id: "expose",
    code: 5,
    name: Phrase::new("Build a counterexample", "반례 만들기"),
    kind: GoalKind::Expose,
    blocks: "",
};

pub const CHANGE: &Goal = &Goal {
    id: "change-cells",
    code: 6,
    name: Phrase::new("Change some cells", "칸 바꾸기"),
    kind: GoalKind::Change,
    blocks: "",
};

/// The kinds of puzzle that can be set on a game's boards.
pub fn goals(game: GameId) -> Vec<&'static Goal> {
    with_game!(game, G => {
        G::GOALS.iter().map(|(_, goal)| goal).chain([CHANGE]).chain(G::CATALOGUE.first().map(|_| EXPOSE)).collect()
    })
}

impl Puzzle {
    pub fn new(goal: &str, start: Case, terms: PuzzleTerms) -> Self {
        Self { goal: goal.into(), start, terms, guess: 0, is_handed_in: false }
    }

    /// Returns `None` if the game has no goal with this puzzle's id.
    pub fn goal(&self) -> Option<&'static Goal> {
        goals(self.start.game()).into_iter().find(|goal| goal.id == self.goal)
    }

    /// Returns the puzzle as a player first sees it.
    pub fn document(&self) -> Document {
        self.attempt(self.start.clone())
    }

    pub fn attempt(&self, case: Case) -> Document {
        Document { activity: Activity::Trying(self.clone()), ..Document::of(case) }
    }
}
