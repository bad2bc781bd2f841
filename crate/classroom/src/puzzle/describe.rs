//! A puzzle in words.

use gridstep_core::phrase::quality;
use gridstep_core::traits::{Goal, GoalKind};
use gridstep_core::{Phrase, phrase};
use gridstep_games::mistakes::titles;
use gridstep_games::{ListedGame, with_case};
use serde::Serialize;

use super::{change, typed_puzzle};
use crate::document::Puzzle;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PuzzleDescription {
    pub goal: &'static Goal,
    pub task: Phrase,
    /// The solver's best value, for a goal in which one attempt can be better than another.
    pub par: Option<Phrase>,
}

/// Returns `None` if the game does not have the puzzle's goal.
pub fn describe(puzzle: &Puzzle) -> Option<PuzzleDescription> {
    let goal = puzzle.goal()?;
    if goal.kind == GoalKind::Change {
        let par = par(&change::amount(puzzle.terms.par), puzzle);
        return Some(PuzzleDescription { goal, task: change::task(puzzle), par: Some(par) });
    } else if goal.kind != GoalKind::Expose {
        return with_case!(&puzzle.start, start => describe_typed(puzzle, goal, start));
    }
    let titles = titles(puzzle.start.game(), &puzzle.terms.mistakes);
    let task = phrase!(
        "Draw a board on which a program with this mistake fails: “{titles}”.",
        "다음 실수를 한 코드의 반례를 만드세요: “{titles}”",
        titles
    );
    Some(PuzzleDescription { goal, task, par: None })
}

fn describe_typed<G: ListedGame>(
    puzzle: &Puzzle,
    goal: &'static Goal,
    start: &G,
) -> Option<PuzzleDescription> {
    let (typed, terms) = (typed_puzzle(puzzle, start)?.goal, &puzzle.terms);
    let par = par(&G::amount(typed, terms.par), puzzle);
    Some(PuzzleDescription {
        goal,
        task: G::task(typed, terms),
        par: (goal.kind == GoalKind::Target).then_some(par),
    })
}

fn par(amount: &Phrase, puzzle: &Puzzle) -> Phrase {
    let quality = quality(puzzle.terms.is_par_optimal);
    phrase!(
        "Best known result: {amount} ({quality})",
        "gridstep이 찾은 가장 좋은 결과: {amount} ({quality})",
        amount,
        quality
    )
}
