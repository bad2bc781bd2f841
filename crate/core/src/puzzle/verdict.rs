//! Whether an attempt solves its puzzle, and if not, why.

use serde::Serialize;

use super::{Goal, Puzzle};
use crate::mistakes::{self, Outcome};
use crate::pinball::{Board, Cell, Layout, every_launch};
use crate::route::{Measure, Route};
use crate::{Case, Document, Point};

/// A mistaken pinball answer means playing every launch, so boards for [`Goal::Expose`] stay small.
pub const LARGEST_EXPOSING: u16 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Verdict {
    /// With this score, second, or number of seconds or turns.
    Solved {
        value: u32,
    },
    Exposed {
        right: u32,
        mistaken: Outcome,
    },
    NoLaunch,
    ScoreTooLow {
        score: u32,
    },
    TooEarly,
    TooLate,
    ApplesLeft {
        count: u32,
    },
    OverTarget {
        used: u32,
    },
    SameAnswer {
        answer: u32,
    },
    Unplayable,
    /// The rest are attempts that the puzzle does not allow.
    BoardChanged,
    Locked {
        at: Point,
    },
    NoSuchBlock,
    TooLarge {
        size: u16,
    },
}

impl Verdict {
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Solved { .. } | Self::Exposed { .. })
    }
}

/// Why the puzzle does not allow the player's case, if it does not.
pub fn objection(puzzle: &Puzzle, case: &Case) -> Option<Verdict> {
    match (puzzle.goal, &puzzle.start, case) {
        (_, start, _) if start.game() != case.game() => Some(Verdict::BoardChanged),
        (Goal::Expose, ..) => {
            (case.size() > LARGEST_EXPOSING).then_some(Verdict::TooLarge { size: LARGEST_EXPOSING })
        }
        (_, start, _) if start.size() != case.size() => Some(Verdict::BoardChanged),
        (Goal::PlaceBlocks, Case::Pinball(start), Case::Pinball(layout)) => misplaced(puzzle, start, layout),
        (Goal::EatInSeconds | Goal::EatInTurns, Case::Snake(start), Case::Snake(setup)) => {
            (start.apples() != setup.apples()).then_some(Verdict::BoardChanged)
        }
        (_, start, _) => (start != case).then_some(Verdict::BoardChanged),
    }
}

fn misplaced(puzzle: &Puzzle, start: &Layout, layout: &Layout) -> Option<Verdict> {
    let mut left = puzzle.blocks.clone();
    for at in Point::all(start.size()).filter(|&at| start[at] != layout[at]) {
        if start[at] != Cell::Empty || puzzle.locked.contains(&at) {
            return Some(Verdict::Locked { at });
        }
        match left.iter().position(|&block| block as i8 == layout[at].value()) {
            Some(index) => left.swap_remove(index),
            None => return Some(Verdict::NoSuchBlock),
        };
    }
    None
}

/// `None` for a document without a puzzle.
pub fn verdict(attempt: &Document) -> Option<Verdict> {
    let (puzzle, case) = (attempt.puzzle.as_ref()?, &attempt.cases[attempt.selected as usize]);
    if let Some(objection) = objection(puzzle, case) {
        return Some(objection);
    }
    let Ok(answer) = case.answer() else {
        return Some(Verdict::Unplayable);
    };
    let scoring = |score, needed| {
        if score >= needed { Verdict::Solved { value: score } } else { Verdict::ScoreTooLow { score } }
    };
    Some(match (puzzle.goal, case) {
        (Goal::Expose, _) => match mistakes::outcome(case, puzzle.mistakes).ok()? {
            mistaken if mistaken == Outcome::Answer(answer) => Verdict::SameAnswer { answer },
            mistaken => Verdict::Exposed { right: answer, mistaken },
        },
        (Goal::PlaceBlocks, _) => scoring(answer, puzzle.target),
        (_, Case::Pinball(layout)) => {
            let board = Board::new(layout).ok()?;
            let launch = attempt.launch.filter(|launch| board.can_launch_from(launch.at));
            launch
                .map_or(Verdict::NoLaunch, |launch| scoring(every_launch::play(&board, launch).score, answer))
        }
        (Goal::WhenItEnds, _) if puzzle.guess < answer => Verdict::TooEarly,
        (Goal::WhenItEnds, _) if puzzle.guess > answer => Verdict::TooLate,
        (Goal::WhenItEnds, _) => Verdict::Solved { value: answer },
        (goal, Case::Snake(setup)) => match Route::of(setup.clone()).map(|route| route.cost(measure(goal))) {
            Err(count) => Verdict::ApplesLeft { count },
            Ok(used) if used > puzzle.target => Verdict::OverTarget { used },
            Ok(value) => Verdict::Solved { value },
        },
    })
}

pub(super) fn measure(goal: Goal) -> Measure {
    if goal == Goal::EatInTurns { Measure::Turns } else { Measure::Seconds }
}
