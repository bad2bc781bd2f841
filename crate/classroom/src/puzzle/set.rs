//! Setting a puzzle, on somebody's board or on a random one. Each is solved before it is offered.

use gridstep_core::budget::Budget;
use gridstep_core::random::Random;
use gridstep_core::traits::{Aim, Draft, Terms};
use gridstep_games::view::CaseView;
use gridstep_games::{Case, GameId, Listed, with_case, with_game};
use serde::Serialize;

use super::posed;
use super::solve::{is_solved, solve};
use crate::document::Puzzle;

/// The puzzle with a goal on a case, and with only the terms that concern it.
pub fn pose(goal: &str, case: &Case, terms: Terms) -> Option<Puzzle> {
    fn start<G: Listed>(puzzle: &Puzzle, own: &G) -> Option<Case> {
        Some(own.posed_for(posed(puzzle, own)?.goal).into())
    }
    let mut puzzle = Puzzle::new(goal, case.clone(), Terms::default());
    let goal = puzzle.goal()?;
    puzzle.start = with_case!(case, own => start(&puzzle, own)).unwrap_or(puzzle.start);
    match goal.aim {
        Aim::Expose => puzzle.terms.mistakes = terms.mistakes,
        Aim::Target => puzzle.terms.target = terms.target,
        Aim::Launch | Aim::Guess => {}
    }
    if !goal.blocks.is_empty() {
        let (size, cells) = (case.size(), CaseView::of(case).cells);
        puzzle.terms.blocks = terms.blocks;
        puzzle.terms.locked = terms.locked;
        puzzle.terms.locked.retain(|at| at.is_on_board(size) && cells[at.index(size)] == 0);
    }
    Some(puzzle)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Vetting {
    Solvable,
    Impossible,
    /// No solution was found in time.
    NotFound,
    /// The board solves it as it stands.
    Trivial,
    Unplayable,
    /// A player would not be allowed to work on a board of this size.
    TooLarge,
}

/// Says whether a puzzle is fit to be shared, and sets its par. With `aims_at_par` that is its target too.
pub fn vet(puzzle: &mut Puzzle, aims_at_par: bool, budget: Budget) -> Vetting {
    if super::objection(puzzle, &puzzle.start).is_some() {
        return Vetting::TooLarge;
    }
    let Some(best) = solve(puzzle, budget) else {
        return if puzzle.start.answer().is_ok() { Vetting::NotFound } else { Vetting::Unplayable };
    };
    let has_target = puzzle.goal().is_some_and(|goal| goal.aim == Aim::Target);
    if has_target {
        (puzzle.terms.par, puzzle.terms.is_par_optimal) = (best.value, best.is_optimal);
        puzzle.terms.target = if aims_at_par { best.value } else { puzzle.terms.target };
    }
    match (best.is_solved || has_target && aims_at_par, best.is_optimal) {
        (true, _) if is_solved(&puzzle.document()) => Vetting::Trivial,
        (true, _) => Vetting::Solvable,
        (false, true) => Vetting::Impossible,
        (false, false) => Vetting::NotFound,
    }
}

/// A puzzle of difficulty 0 (easy) to 2 (hard), or `None` if time ran out first.
pub fn invent(game: GameId, difficulty: u16, seed: u64, budget: Budget) -> Option<Puzzle> {
    with_game!(game, G => invent_own::<G>(difficulty.min(2), &mut Random::new(seed), budget))
}

fn invent_own<G: Listed>(level: u16, random: &mut Random, budget: Budget) -> Option<Puzzle> {
    let (own, goal) = G::GOALS.get(random.below(G::GOALS.len() as u32) as usize)?;
    while !budget.is_spent() {
        let Draft { start, blocks, least } = G::draft(*own, level, random);
        let mut puzzle = Puzzle::new(goal.id, start.into(), Terms { blocks, ..Terms::default() });
        let Some(best) = solve(&puzzle, budget.share(0.5)) else { continue };
        puzzle.terms =
            Terms { target: best.value, par: best.value, is_par_optimal: best.is_optimal, ..puzzle.terms };
        if best.value >= least && !is_solved(&puzzle.document()) {
            return Some(puzzle);
        }
    }
    None
}
