//! What a case is, and how it is solved.

use crate::limits::JudgeLimit;
use crate::scores::Scores;
use crate::{InputError, Phrase, Point, Size};

pub trait Rules: Clone + PartialEq + 'static {
    /// The name in links and on the command line, in lower-case letters.
    const NAME: &'static str;
    /// The problem's number at its judge, which the command line takes as well as the name.
    const NUMBER: u32;
    const TITLE: &'static Phrase;
    /// The judge's range for the rows of a board.
    const SIZES: JudgeLimit;
    /// The judge's range for T, if an input holds many cases, each answered with `#t answer`.
    const CASES: Option<JudgeLimit> = None;
    /// If this is false, a program that prints a negative number is taken to have found no answer.
    const HAS_NEGATIVE_ANSWERS: bool = false;

    /// Something that happens in a step. In JSON it is an object with a `type`.
    type Event: Copy + PartialEq + 'static;
    /// Why a game ended.
    type Cause;

    /// Returns a case with nothing on its board, as near to this size as the game allows.
    fn empty(size: Size) -> Self;
    fn dimensions(&self) -> Size;
    /// The first of the judge's limits that this case is outside.
    fn outside_judge(&self) -> Option<JudgeLimit>;

    /// The first number that the judge wants, found the fastest way.
    fn answer(&self) -> Result<i64, InputError>;

    /// All the numbers that the judge wants. It prints each on a line of its own.
    fn output(&self) -> Result<Vec<i64>, InputError> {
        Ok(vec![self.answer()?])
    }

    /// Finds the answer and the details that explain it.
    fn solve(&self) -> Result<Solved<Self::Cause>, InputError> {
        Ok(Solved { output: self.output()?, scores: None, cause: None })
    }

    /// In a game where the user chooses the start, whether it can be on this cell.
    fn can_launch_from(&self, _at: Point) -> bool {
        false
    }
}

/// The cause of a game that has only one way to end, and so reports none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum NoCause {}

pub struct Solved<Cause> {
    pub output: Vec<i64>,
    /// The score of every launch, in a game that has launches.
    pub scores: Option<Scores>,
    /// Why the game ended, if there are several ways to end.
    pub cause: Option<Cause>,
}
