//! A game's own kinds of puzzle. "Change some cells" and "Expose a mistake" suit every game, so the classroom crate
//! implements those.

use serde::{Deserialize, Serialize};

use super::Rules;
use crate::budget::Budget;
use crate::grid::PointSet;
use crate::random::Random;
use crate::{Launch, Mistakes, Phrase, Point, phrase};

pub trait Puzzles: Rules {
    type Goal: Copy;
    const GOALS: &'static [(Self::Goal, Goal)];

    /// The board that a puzzle set on this case starts from.
    fn starting_board(&self, _goal: Self::Goal) -> Self {
        self.clone()
    }

    /// What the player is asked to do.
    fn task(goal: Self::Goal, terms: &PuzzleTerms) -> Phrase;

    /// Words an attempt's value with its unit, such as "12 seconds".
    fn amount(goal: Self::Goal, value: u32) -> Phrase;

    /// Checks a changed case of the same size. Returns the reason if the puzzle does not allow that change.
    fn objection(puzzle: &TypedPuzzle<Self>, case: &Self) -> Option<PuzzleVerdict>;

    /// Judges an allowed attempt, whose case has this `answer`. Returns its value if it solves the puzzle, and else the
    /// reason.
    fn judge(puzzle: &TypedPuzzle<Self>, attempt: &Attempt<Self>, answer: u32) -> Result<u32, PuzzleVerdict>;

    /// Searches for the best attempt until the budget is spent. `answer` is that of the puzzle's starting board.
    fn best_attempt(puzzle: &TypedPuzzle<Self>, answer: u32, budget: Budget) -> Option<BestAttempt<Self>>;

    /// Makes a random puzzle of level 0 (easy) to 2 (hard). The caller solves it to see whether it is good enough.
    fn draft(goal: Self::Goal, level: u16, random: &mut Random) -> PuzzleDraft<Self>;
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Goal {
    pub id: &'static str,
    /// The number that links store. It must differ from the game's other goals, and from 5 and 6, which
    /// all games share.
    #[serde(skip)]
    pub code: u32,
    pub name: Phrase,
    pub kind: GoalKind,
    /// The symbols of the blocks, from 1 on, that the player may be given to place.
    pub blocks: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum GoalKind {
    /// Find the launch that gives the hidden answer.
    Launch,
    /// Name the hidden answer.
    Guess,
    /// Change the case so that it reaches a target. Attempts have a value, so one can be better than another.
    Target,
    /// Change a few cells so that the answer becomes a given number.
    Change,
    /// Build a case on which some mistakes give the wrong outcome.
    Expose,
}

/// A puzzle's settings besides its board. Each goal uses only some of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleTerms {
    pub target: u32,
    /// The answer that the board must be given, in a puzzle of [`GoalKind::Change`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<i32>,
    /// The numbers of the blocks that the player is given. Each entry can be placed once.
    pub blocks: Vec<u8>,
    #[serde(with = "points")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    pub locked: Vec<Point>,
    pub mistakes: Mistakes,
    /// The best that the solver reached when the puzzle was set, and whether it proved that optimal.
    pub par: u32,
    pub is_par_optimal: bool,
}

/// Serialises points as four bytes each: row, then column, lowest byte first. A million JavaScript objects would take
/// seconds to create.
mod points {
    use serde::{Deserializer, Serializer};

    use crate::Point;

    pub fn serialize<S: Serializer>(points: &[Point], serializer: S) -> Result<S::Ok, S::Error> {
        let pairs: Vec<_> = points.iter().map(|at| [at.row, at.column].map(u16::to_le_bytes)).collect();
        serializer.serialize_bytes(pairs.as_flattened().as_flattened())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Point>, D::Error> {
        let bytes: Vec<u8> = serde_bytes::deserialize(deserializer)?;
        let pairs = bytes.as_chunks().0.as_chunks().0.iter().map(|pair| pair.map(u16::from_le_bytes));
        Ok(pairs.map(|[row, column]| Point::new(row, column)).collect())
    }
}

impl PuzzleTerms {
    /// The locked cells of a board of this size.
    pub fn locks(&self, size: u16) -> PointSet {
        PointSet::of(size, self.locked.iter().copied().filter(|at| at.is_on_board(size)))
    }
}

pub struct TypedPuzzle<'a, G: Puzzles> {
    pub goal: G::Goal,
    pub start: &'a G,
    pub terms: &'a PuzzleTerms,
}

pub struct Attempt<G> {
    pub case: G,
    pub launch: Option<Launch>,
    pub guess: u32,
}

impl<G> Attempt<G> {
    pub fn of(case: G) -> Self {
        Self { case, launch: None, guess: 0 }
    }
}

pub struct BestAttempt<G> {
    pub attempt: Attempt<G>,
    pub value: u32,
    pub is_optimal: bool,
    /// Hints that lead to the attempt. The one that gives away least comes first.
    pub hints: Vec<Phrase>,
}

pub struct PuzzleDraft<G> {
    pub start: G,
    pub blocks: Vec<u8>,
    /// A puzzle whose best attempt has a lower value is too easy for its level.
    pub min_value: u32,
}

/// Whether an attempt solves its puzzle, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleVerdict {
    pub is_solved: bool,
    pub reason: Phrase,
}

impl PuzzleVerdict {
    pub const BOARD_CHANGED: Self = Self::failed(Phrase::new(
        "This puzzle does not allow that change to the board.",
        "이 퍼즐에서는 보드를 그렇게 바꿀 수 없습니다.",
    ));

    pub const fn failed(reason: Phrase) -> Self {
        Self { is_solved: false, reason }
    }

    pub fn solved(how: &Phrase) -> Self {
        Self { is_solved: true, reason: phrase!("Solved: {how}.", "성공! {how}입니다.", how) }
    }
}
