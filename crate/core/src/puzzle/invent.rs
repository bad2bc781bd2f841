//! New puzzles, each solved before it is offered.

use super::solve::solve;
use super::verdict::verdict;
use super::{Goal, Puzzle};
use crate::budget::Budget;
use crate::pinball::Cell;
use crate::random::{self, Random};
use crate::snake::Setup;
use crate::{Case, GameId};

/// A puzzle of difficulty 0 (easy) to 2 (hard), or `None` if time ran out first.
pub fn invent(game: GameId, difficulty: u16, seed: u64, budget: Budget) -> Option<Puzzle> {
    let random = &mut Random::new(seed);
    let goals: Vec<Goal> =
        Goal::ALL.into_iter().filter(|&goal| goal.suits(game) && goal != Goal::Expose).collect();
    let (goal, level) = (random.pick(&goals), difficulty.min(2));
    // The least score, time or number of turns that makes a puzzle of this difficulty.
    let least = match goal {
        Goal::BestLaunch => [5, 9, 15],
        Goal::PlaceBlocks => [7, 9, 13],
        Goal::WhenItEnds => [8, 16, 28],
        Goal::EatInSeconds => [7, 13, 20],
        Goal::EatInTurns | Goal::Expose => [2, 4, 6],
    }[usize::from(level)];
    while !budget.is_spent() {
        let mut puzzle = draft(goal, level, random);
        let Some(solving) = solve(&puzzle, budget.share(0.5)) else { continue };
        (puzzle.target, puzzle.par, puzzle.is_par_optimal) =
            (solving.value, solving.value, solving.is_optimal);
        if solving.value >= least && !verdict(&puzzle.document())?.is_solved() {
            return Some(puzzle);
        }
    }
    None
}

fn draft(goal: Goal, level: u16, random: &mut Random) -> Puzzle {
    let start = match goal {
        Goal::BestLaunch | Goal::PlaceBlocks => {
            let size = 5 + level * if goal == Goal::BestLaunch { 2 } else { 1 };
            let mut layout = random::blocks(size, 25, &Cell::BLOCKS[..4], random);
            random::add_holes(&mut layout, level.into(), level.into(), random);
            Case::Pinball(layout)
        }
        Goal::WhenItEnds | Goal::Expose => random::case(GameId::Snake, 5 + 2 * level, 15, random),
        Goal::EatInSeconds | Goal::EatInTurns => {
            let apples: Vec<_> = (0..3 + 3 * level).map(|_| random.point(5 + level)).collect();
            Case::Snake(Setup::fitting(5 + level, apples, []))
        }
    };
    let blocks =
        (0..=level).filter(|_| goal == Goal::PlaceBlocks).map(|_| random.between(1, 4) as u8).collect();
    Puzzle { blocks, ..Puzzle::new(goal, start) }
}
