//! Solves a puzzle: to check it before it is shared, to set its par, and to give hints.

use gridstep_core::budget::Budget;
use gridstep_core::traits::BestAttempt;
use gridstep_core::{Phrase, phrase};
use gridstep_games::generate::Generator;
use gridstep_games::mistakes::{counterexamples, entries};
use gridstep_games::{ListedGame, with_case};
use serde::Serialize;

use super::{change_search, typed_puzzle, verdict};
use crate::Document;
use crate::document::{CHANGE, EXPOSE, Puzzle};

/// Mistakes that cancel out on this many inputs probably always do, so the search ends before its time is up.
const MAX_GENERATED_INPUTS: usize = 200;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleSolution {
    /// The best attempt found, and its value.
    #[cfg_attr(feature = "typescript", tsify(type = "Doc"))]
    pub attempt: Document,
    pub value: u32,
    /// The search proved that no attempt is better. If this attempt fails, the puzzle is impossible.
    pub is_optimal: bool,
    pub is_solved: bool,
    /// Hints that lead to the attempt. The one that gives away least comes first.
    pub hints: Vec<Phrase>,
}

/// Returns `None` if the board cannot be played.
pub fn solve(puzzle: &Puzzle, budget: Budget) -> Option<PuzzleSolution> {
    let answer = puzzle.start.answer().ok()?;
    if puzzle.goal == EXPOSE.id {
        return Some(expose(puzzle, budget));
    } else if puzzle.goal == CHANGE.id {
        return Some(change_search::solve(puzzle, budget));
    }
    with_case!(&puzzle.start, start => solve_typed(puzzle, start, answer as u32, budget))
}

pub(super) fn is_solved(attempt: &Document) -> bool {
    verdict(attempt).is_some_and(|verdict| verdict.is_solved)
}

fn solve_typed<G: ListedGame>(
    puzzle: &Puzzle,
    start: &G,
    answer: u32,
    budget: Budget,
) -> Option<PuzzleSolution> {
    let BestAttempt { attempt, value, is_optimal, hints } =
        G::best_attempt(&typed_puzzle(puzzle, start)?, answer, budget)?;
    let guessed = Puzzle { guess: attempt.guess, ..puzzle.clone() };
    let attempt = Document { launch: attempt.launch, ..guessed.attempt(attempt.case.into()) };
    Some(PuzzleSolution { is_solved: is_solved(&attempt), attempt, value, is_optimal, hints })
}

/// Tries the known counterexamples first. Several mistakes can cancel out on those, so it then tries generated cases.
fn expose(puzzle: &Puzzle, budget: Budget) -> PuzzleSolution {
    let (game, mistakes) = (puzzle.start.game(), &puzzle.terms.mistakes);
    let generated =
        Generator::new(game, 0).take(MAX_GENERATED_INPUTS).flatten().take_while(|_| !budget.is_spent());
    let found = counterexamples::smallest_for_all(game, mistakes)
        .into_iter()
        .flatten()
        .chain(generated)
        .map(|case| puzzle.attempt(case))
        .find(is_solved);
    let mut hints: Vec<Phrase> = entries(game, mistakes).map(|entry| entry.explanation.clone()).collect();
    hints.extend(
        found
            .iter()
            .map(|attempt| attempt.cases[0].dimensions())
            .map(|size| phrase!("A {size} board is enough.", "{size} 보드면 충분합니다.")),
    );
    let is_solved = found.is_some();
    PuzzleSolution {
        attempt: found.unwrap_or_else(|| puzzle.document()),
        value: 0,
        is_optimal: false,
        is_solved,
        hints,
    }
}
