//! Creates a puzzle on the user's board or on a random one. Each puzzle is solved before it is offered.

use gridstep_core::budget::Budget;
use gridstep_core::random::Random;
use gridstep_core::traits::{GoalKind, PuzzleDraft, PuzzleTerms, Puzzles};
use gridstep_games::view::CaseView;
use gridstep_games::{Case, GameId, ListedGame, with_case, with_game};
use serde::Serialize;

use super::solve::{is_solved, solve};
use super::{PuzzleSolution, change_search, typed_puzzle};
use crate::document::{CHANGE, Puzzle};

/// Creates a puzzle on a case. Only the terms that the goal uses are kept.
pub fn create(goal: &str, case: &Case, terms: PuzzleTerms) -> Option<Puzzle> {
    fn start<G: ListedGame>(puzzle: &Puzzle, typed: &G) -> Option<Case> {
        Some(typed.starting_board(typed_puzzle(puzzle, typed)?.goal).into())
    }
    let mut puzzle = Puzzle::new(goal, case.clone(), PuzzleTerms::default());
    let goal = puzzle.goal()?;
    puzzle.start = with_case!(case, typed => start(&puzzle, typed)).unwrap_or(puzzle.start);
    match goal.kind {
        GoalKind::Expose => puzzle.terms.mistakes = terms.mistakes,
        GoalKind::Target => puzzle.terms.target = terms.target,
        GoalKind::Change => (puzzle.terms.target, puzzle.terms.answer) = (terms.target, terms.answer),
        GoalKind::Launch | GoalKind::Guess => {}
    }
    if !goal.blocks.is_empty() {
        let (size, cells) = (case.dimensions(), CaseView::of(case).cells);
        puzzle.terms.blocks = terms.blocks;
        puzzle.terms.locked = terms.locked;
        puzzle.terms.locked.retain(|at| at.is_on_board(size) && cells[at.index(size)] == 0);
    }
    Some(puzzle)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Solvability {
    Solvable,
    Impossible,
    /// No solution was found in time.
    NotFound,
    /// The starting board already solves the puzzle.
    Trivial,
    Unplayable,
    /// A player would not be allowed to work on a board of this size.
    TooLarge,
}

/// Checks whether a puzzle is fit to share, and sets its par, which is the solver's best value. With `aims_at_par`, the
/// par also becomes the target.
pub fn verify(puzzle: &mut Puzzle, aims_at_par: bool, budget: Budget) -> Solvability {
    if super::objection(puzzle, &puzzle.start).is_some() {
        return Solvability::TooLarge;
    }
    let Some(best) = solve(puzzle, budget) else {
        return if puzzle.start.answer().is_ok() { Solvability::NotFound } else { Solvability::Unplayable };
    };
    if puzzle.goal == CHANGE.id {
        return verify_change(puzzle, &best);
    }
    let has_target = puzzle.goal().is_some_and(|goal| goal.kind == GoalKind::Target);
    if has_target {
        (puzzle.terms.par, puzzle.terms.is_par_optimal) = (best.value, best.is_optimal);
        puzzle.terms.target = if aims_at_par { best.value } else { puzzle.terms.target };
    }
    match (best.is_solved || has_target && aims_at_par, best.is_optimal) {
        (true, _) if is_solved(&puzzle.document()) => Solvability::Trivial,
        (true, _) => Solvability::Solvable,
        (false, true) => Solvability::Impossible,
        (false, false) => Solvability::NotFound,
    }
}

/// The par of such a puzzle is at first the number of changes in its author's solution. The search may improve on it.
fn verify_change(puzzle: &mut Puzzle, best: &PuzzleSolution) -> Solvability {
    let terms = &mut puzzle.terms;
    if best.is_solved && best.value <= terms.par {
        (terms.par, terms.is_par_optimal) = (best.value, best.is_optimal);
    }
    match terms.par {
        0 => Solvability::Trivial,
        par if par <= terms.target => Solvability::Solvable,
        _ if best.is_optimal => Solvability::Impossible,
        _ => Solvability::NotFound,
    }
}

/// A puzzle of difficulty 0 (easy) to 2 (hard), or `None` if time ran out first.
pub fn generate(game: GameId, difficulty: u16, seed: u64, budget: Budget) -> Option<Puzzle> {
    if with_game!(game, G => G::GOALS.is_empty()) {
        return change_search::generate(game, u32::from(difficulty.min(2)) + 1, seed, budget);
    }
    with_game!(game, G => generate_typed::<G>(difficulty.min(2), &mut Random::new(seed), budget))
}

fn generate_typed<G: ListedGame>(level: u16, random: &mut Random, budget: Budget) -> Option<Puzzle> {
    let (typed, goal) = G::GOALS.get(random.below(G::GOALS.len() as u32) as usize)?;
    while !budget.is_spent() {
        let PuzzleDraft { start, blocks, min_value } = G::draft(*typed, level, random);
        let mut puzzle = Puzzle::new(goal.id, start.into(), PuzzleTerms { blocks, ..PuzzleTerms::default() });
        // Half of the time is kept for another draft, in case this one is too easy.
        let Some(best) = solve(&puzzle, budget.share(0.5)) else { continue };
        puzzle.terms = PuzzleTerms {
            target: best.value,
            par: best.value,
            is_par_optimal: best.is_optimal,
            ..puzzle.terms
        };
        if best.value >= min_value && !is_solved(&puzzle.document()) {
            return Some(puzzle);
        }
    }
    None
}
