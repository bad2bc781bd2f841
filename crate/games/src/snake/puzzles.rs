//! Three puzzles: say when the game ends, and eat every apple in few seconds or in few turns.

use gridstep_core::budget::Budget;
use gridstep_core::phrase::counted;
use gridstep_core::random::Random;
use gridstep_core::timeline::Timeline;
use gridstep_core::traits::{
    Attempt, BestAttempt, Generating, Goal, GoalKind, PuzzleDraft, PuzzleTerms, PuzzleVerdict, Puzzles,
    TypedPuzzle,
};
use gridstep_core::{Phrase, phrase};

use super::route::{self, Measure, Route};
use super::{Setup, Snake, SnakeCause, Turn};

#[derive(Clone, Copy, PartialEq)]
pub enum SnakeGoal {
    WhenItEnds,
    /// Choose turns that eat every apple at a cost of at most `target`.
    Eat(Measure),
}

use SnakeGoal::*;

impl Puzzles for Setup {
    type Goal = SnakeGoal;
    const GOALS: &'static [(SnakeGoal, Goal)] = &[
        (
            WhenItEnds,
            Goal {
                id: "when-it-ends",
                code: 2,
                name: Phrase::new("Predict when the game ends", "끝나는 시각 맞히기"),
                kind: GoalKind::Guess,
                blocks: "",
            },
        ),
        (
            Eat(Measure::Seconds),
            Goal {
                id: "eat-in-seconds",
                code: 3,
                name: Phrase::new("Eat every apple in time", "시간 안에 사과 다 먹기"),
                kind: GoalKind::Target,
                blocks: "",
            },
        ),
        (
            Eat(Measure::Turns),
            Goal {
                id: "eat-in-turns",
                code: 4,
                name: Phrase::new("Eat every apple with few turns", "최소 방향 전환으로 사과 다 먹기"),
                kind: GoalKind::Target,
                blocks: "",
            },
        ),
    ];

    /// In the puzzles about eating, the turns are removed, because the player has to find them.
    fn starting_board(&self, goal: SnakeGoal) -> Self {
        if goal == WhenItEnds { self.clone() } else { self.with_turns([]) }
    }

    fn task(goal: SnakeGoal, terms: &PuzzleTerms) -> Phrase {
        let most = Self::amount(goal, terms.target);
        match goal {
            WhenItEnds => Phrase::new("In which second does this game end?", "이 게임은 몇 초에 끝날까요?"),
            Eat(Measure::Seconds) => phrase!(
                "Steer the snake to eat every apple within {most}.",
                "뱀을 조종해 {most} 안에 사과를 모두 먹으세요.",
                most
            ),
            Eat(Measure::Turns) => phrase!(
                "Steer the snake to eat every apple with at most {most}.",
                "{most} 안에 사과를 모두 먹으세요.",
                most
            ),
        }
    }

    fn amount(goal: SnakeGoal, value: u32) -> Phrase {
        let (seconds, turns) = (counted(value, "second"), counted(value, "turn"));
        match goal {
            WhenItEnds => phrase!("second {value}", "{value}초"),
            Eat(Measure::Seconds) => phrase!("{seconds}", "{value}초"),
            Eat(Measure::Turns) => phrase!("{turns}", "방향 전환 {value}번"),
        }
    }

    fn objection(puzzle: &TypedPuzzle<Self>, setup: &Self) -> Option<PuzzleVerdict> {
        (puzzle.goal == WhenItEnds || puzzle.start.apples() != setup.apples())
            .then_some(PuzzleVerdict::BOARD_CHANGED)
    }

    fn judge(puzzle: &TypedPuzzle<Self>, attempt: &Attempt<Self>, answer: u32) -> Result<u32, PuzzleVerdict> {
        Err(PuzzleVerdict::failed(match puzzle.goal {
            WhenItEnds if attempt.guess < answer => {
                Phrase::new("The snake lives longer than that.", "게임은 그보다 늦게 끝납니다.")
            }
            WhenItEnds if attempt.guess > answer => {
                Phrase::new("The snake crashes before that.", "뱀은 그 전에 부딪힙니다.")
            }
            WhenItEnds => return Ok(answer),
            Eat(measure) => match Route::of(attempt.case.clone()).map(|route| route.cost(measure)) {
                Ok(used) if used <= puzzle.terms.target => return Ok(used),
                Ok(used) => {
                    let used = Self::amount(puzzle.goal, used);
                    phrase!(
                        "The snake eats every apple, but it needs {used}, which is over the limit.",
                        "사과는 다 먹었지만 목표를 넘었습니다({used}).",
                        used
                    )
                }
                Err(left) => {
                    let apples = counted(left, "apple");
                    phrase!("The snake crashes with {apples} left.", "사과 {left}개를 남기고 부딪힙니다.")
                }
            },
        }))
    }

    fn best_attempt(
        &TypedPuzzle { goal, start, .. }: &TypedPuzzle<Self>,
        answer: u32,
        budget: Budget,
    ) -> Option<BestAttempt<Self>> {
        let Eat(measure) = goal else {
            let attempt = Attempt { guess: answer, ..Attempt::of(start.clone()) };
            return Some(BestAttempt {
                attempt,
                value: answer,
                is_optimal: true,
                hints: ending_hints(start, answer),
            });
        };
        let route = route::plan(start, measure, budget)?;
        let hint = |&Turn { second, side }: &Turn| {
            let side = side.phrase();
            phrase!(
                "Turn {side} after second {second}.",
                "{second}초가 끝나면 {side}으로 방향을 바꾸세요.",
                side
            )
        };
        let (hints, value) = (route.setup.turns().iter().map(hint).collect(), route.cost(measure));
        Some(BestAttempt { attempt: Attempt::of(route.setup), value, is_optimal: route.is_optimal, hints })
    }

    fn draft(goal: SnakeGoal, level: u16, random: &mut Random) -> PuzzleDraft<Self> {
        let start = if goal == WhenItEnds {
            Self::random((5 + 2 * level).into(), 15, random)
        } else {
            Self::fitting(5 + level, (0..3 + 3 * level).map(|_| random.point(5 + level)), [])
        };
        let min_value = match goal {
            WhenItEnds => [8, 16, 28],
            Eat(Measure::Seconds) => [7, 13, 20],
            Eat(Measure::Turns) => [2, 4, 6],
        };
        PuzzleDraft { start, blocks: Vec::new(), min_value: min_value[usize::from(level)] }
    }
}

fn ending_hints(setup: &Setup, answer: u32) -> Vec<Phrase> {
    let path = Timeline::record(&mut Snake::new(setup)).track.at;
    let position = |second: u32| {
        let at = path[second as usize];
        phrase!("After second {second} the head is on {at}.", "{second}초에 머리는 {at}에 있습니다.")
    };
    let cause = match super::solve(setup).cause {
        SnakeCause::Body => {
            Phrase::new("The game ends when the snake hits its body.", "뱀이 자기 몸에 부딪혀서 끝납니다.")
        }
        SnakeCause::Tail => {
            Phrase::new("The game ends when the snake hits its tail.", "뱀이 자기 꼬리에 부딪혀서 끝납니다.")
        }
        _ => Phrase::new("The game ends when the snake hits the wall.", "뱀이 벽에 부딪혀서 끝납니다."),
    };
    vec![cause, position(answer / 2), position(answer * 4 / 5)]
}
