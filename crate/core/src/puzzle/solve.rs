//! Solves a puzzle: to check it before it is shared, to set its par, and to give hints.

use serde::Serialize;

use super::verdict::{measure, verdict};
use super::{Goal, Puzzle, blocks};
use crate::budget::Budget;
use crate::game::Cause;
use crate::generate::Generator;
use crate::mistakes::traps;
use crate::pinball::{Board, Launch, orbits};
use crate::snake::{self, Turn};
use crate::timeline::Timeline;
use crate::{Case, Document, Point, route};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Solving {
    /// The best attempt found, and its score, second, or number of seconds or turns.
    #[cfg_attr(feature = "typescript", tsify(type = "Doc"))]
    pub attempt: Document,
    pub value: u32,
    /// No attempt is better. If this one does not solve the puzzle, the puzzle is thus impossible.
    pub is_optimal: bool,
    pub is_solved: bool,
    /// Steps towards the attempt, mildest first.
    pub hints: Vec<Hint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Hint {
    Score { score: u32 },
    Row { row: u16 },
    Cell { at: Point },
    Block { block: i8, at: Point },
    Turn { turn: Turn },
    Cause { cause: Cause },
    Position { second: u32, at: Point },
    Size { size: u16 },
}

/// `None` for a board that cannot be played.
pub fn solve(puzzle: &Puzzle, budget: Budget) -> Option<Solving> {
    let answer = puzzle.start.answer().ok()?;
    let plain = Solving {
        attempt: puzzle.document(),
        value: answer,
        is_optimal: true,
        is_solved: false,
        hints: Vec::new(),
    };
    let mut solving = match (puzzle.goal, &puzzle.start) {
        (Goal::Expose, _) => expose(puzzle, budget).unwrap_or(Solving { is_optimal: false, ..plain }),
        (Goal::PlaceBlocks, Case::Pinball(start)) => {
            let blocks::Placement { layout, score, is_optimal } = blocks::best(puzzle, start, budget);
            let placed = Point::all(start.size()).filter(|&at| layout[at] != start[at]);
            let hints = placed.map(|at| Hint::Block { block: layout[at].value(), at }).collect();
            Solving {
                attempt: puzzle.attempt(Case::Pinball(layout)),
                value: score,
                is_optimal,
                hints,
                ..plain
            }
        }
        (_, Case::Pinball(layout)) => {
            let launch = orbits::solve(&Board::new(layout).ok()?).best().map(|(launch, _)| launch);
            let hints = |Launch { at, .. }| {
                vec![Hint::Score { score: answer }, Hint::Row { row: at.row }, Hint::Cell { at }]
            };
            Solving {
                attempt: Document { launch, ..puzzle.document() },
                hints: launch.map(hints).unwrap_or_default(),
                ..plain
            }
        }
        (Goal::WhenItEnds, Case::Snake(setup)) => {
            let path = Timeline::record(&mut snake::Snake::new(setup)).at;
            let position = |second: u32| Hint::Position { second, at: path[second as usize] };
            let hints = vec![
                Hint::Cause { cause: snake::solve(setup).cause },
                position(answer / 2),
                position(answer * 4 / 5),
            ];
            Solving { attempt: Puzzle { guess: answer, ..puzzle.clone() }.document(), hints, ..plain }
        }
        (goal, Case::Snake(setup)) => {
            let route = route::plan(setup, measure(goal), budget)?;
            let hints = route.setup.turns().iter().map(|&turn| Hint::Turn { turn }).collect();
            let value = route.cost(measure(goal));
            Solving {
                attempt: puzzle.attempt(Case::Snake(route.setup)),
                value,
                is_optimal: route.is_optimal,
                hints,
                ..plain
            }
        }
    };
    solving.is_solved = verdict(&solving.attempt)?.is_solved();
    Some(solving)
}

/// Tries the traps, and then generated cases, for mistakes that cancel out on those.
fn expose(puzzle: &Puzzle, budget: Budget) -> Option<Solving> {
    let game = puzzle.start.game();
    let witnesses =
        puzzle.mistakes.iter().filter(|mistake| mistake.game() == game).filter_map(traps::witness);
    let generated = Generator::new(game, 0).take(200).flatten().take_while(|_| !budget.is_spent());
    let mut attempts = witnesses.chain(generated).map(|case| puzzle.attempt(case));
    let attempt = attempts.find(|attempt| verdict(attempt).is_some_and(|verdict| verdict.is_solved()))?;
    let hints = vec![Hint::Size { size: attempt.cases[0].size() }];
    Some(Solving { attempt, value: 0, is_optimal: false, is_solved: true, hints })
}
