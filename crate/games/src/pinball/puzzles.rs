//! Two puzzles: find the best launch, and place blocks to raise the best score.

use gridstep_core::budget::Budget;
use gridstep_core::random::Random;
use gridstep_core::traits::{
    Attempt, BestAttempt, Goal, GoalKind, PuzzleDraft, PuzzleTerms, PuzzleVerdict, Puzzles, TypedPuzzle,
};
use gridstep_core::{Launch, Phrase, Point, phrase};

use super::{Board, Cell, Layout, every_launch, orbits, placing, scatter};

#[derive(Clone, Copy, PartialEq)]
pub enum PinballGoal {
    BestLaunch,
    /// Place some of `blocks` on empty cells that are not `locked`, for a best score of `target` or more.
    PlaceBlocks,
}

use PinballGoal::*;

const SHAPES: &str = "◣◤◥◢■";

fn shape(block: u8) -> String {
    SHAPES.chars().skip(usize::from(block).saturating_sub(1)).take(1).collect()
}

impl Puzzles for Layout {
    type Goal = PinballGoal;
    const GOALS: &'static [(PinballGoal, Goal)] = &[
        (
            BestLaunch,
            Goal {
                id: "best-launch",
                code: 0,
                name: Phrase::new("Find the best launch", "최고 점수 발사 찾기"),
                kind: GoalKind::Launch,
                blocks: "",
            },
        ),
        (
            PlaceBlocks,
            Goal {
                id: "place-blocks",
                code: 1,
                name: Phrase::new("Place blocks", "블록 놓기"),
                kind: GoalKind::Target,
                blocks: SHAPES,
            },
        ),
    ];

    fn task(goal: PinballGoal, PuzzleTerms { blocks, target, .. }: &PuzzleTerms) -> Phrase {
        let blocks = blocks.iter().map(|&block| shape(block)).collect::<Vec<_>>().join(" ");
        match goal {
            BestLaunch => Phrase::new(
                "Find the launch with the best score. Drag from an empty cell to aim.",
                "점수가 가장 높은 발사를 찾으세요. 빈칸에서 발사할 방향으로 드래그하면 됩니다.",
            ),
            PlaceBlocks => phrase!(
                "Make the best launch score {target} or more. You may add these blocks to empty cells: {blocks}",
                "최고 점수를 {target}점 이상으로 만드세요. 빈칸에 놓을 수 있는 블록: {blocks}"
            ),
        }
    }

    fn amount(_goal: PinballGoal, score: u32) -> Phrase {
        phrase!("a score of {score}", "{score}점")
    }

    fn objection(
        &TypedPuzzle { goal, start, terms }: &TypedPuzzle<Self>,
        layout: &Self,
    ) -> Option<PuzzleVerdict> {
        if goal == BestLaunch {
            return Some(PuzzleVerdict::BOARD_CHANGED);
        }
        let (mut left, locked) = (terms.blocks.clone(), terms.locks(start.size()));
        for at in Point::all(start.size()).filter(|&at| start[at] != layout[at]) {
            if start[at] != Cell::Empty || locked.contains(at) {
                return Some(PuzzleVerdict::failed(phrase!(
                    "The cell {at} is locked.",
                    "{at} 칸은 잠겨 있습니다."
                )));
            }
            let Some(index) = left.iter().position(|&block| block as i8 == layout[at].value()) else {
                return Some(PuzzleVerdict::failed(Phrase::new(
                    "You have no more blocks of this kind. To move one, erase it first.",
                    "그 블록은 남아 있지 않습니다. 옮기려면 먼저 지우세요.",
                )));
            };
            left.swap_remove(index);
        }
        None
    }

    fn judge(puzzle: &TypedPuzzle<Self>, attempt: &Attempt<Self>, answer: u32) -> Result<u32, PuzzleVerdict> {
        let (score, needed) = match puzzle.goal {
            PlaceBlocks => (answer, puzzle.terms.target),
            BestLaunch => {
                let launched = Board::new(&attempt.case).ok().zip(attempt.launch);
                let (board, launch) = launched
                    .filter(|(board, launch)| board.can_launch_from(launch.at))
                    .ok_or(PuzzleVerdict::failed(Phrase::new(
                        "First choose a cell and a direction to launch the ball.",
                        "먼저 발사할 칸과 방향을 고르세요.",
                    )))?;
                (every_launch::play(&board, launch).score, answer)
            }
        };
        if score < needed {
            return Err(PuzzleVerdict::failed(phrase!(
                "That scores {score}. You need a higher score.",
                "{score}점입니다. 더 높아야 합니다."
            )));
        }
        Ok(score)
    }

    fn best_attempt(
        &TypedPuzzle { goal, start, terms }: &TypedPuzzle<Self>,
        answer: u32,
        budget: Budget,
    ) -> Option<BestAttempt<Self>> {
        if goal == BestLaunch {
            let launch = orbits::solve(&Board::new(start).ok()?).best().map(|(launch, _)| launch);
            let hints = launch.map(|launch| launch_hints(launch, answer)).unwrap_or_default();
            let attempt = Attempt { launch, ..Attempt::of(start.clone()) };
            return Some(BestAttempt { attempt, value: answer, is_optimal: true, hints });
        }
        let placing::Placement { layout, score, is_optimal } = placing::best(terms, start, budget);
        let hint = |at: Point| {
            let block = shape(layout[at].value() as u8);
            phrase!("Put {block} on {at}.", "{at}에 {block} 블록을 놓으세요.")
        };
        let hints = Point::all(start.size()).filter(|&at| layout[at] != start[at]).map(hint).collect();
        Some(BestAttempt { attempt: Attempt::of(layout), value: score, is_optimal, hints })
    }

    fn draft(goal: PinballGoal, level: u16, random: &mut Random) -> PuzzleDraft<Self> {
        let (size, min_value) =
            if goal == BestLaunch { (5 + 2 * level, [5, 9, 15]) } else { (5 + level, [7, 9, 13]) };
        let mut start = scatter::blocks(size, 25, &Cell::BLOCKS[..4], random);
        scatter::add_holes(&mut start, level.into(), level.into(), random);
        let blocks =
            (0..=level).filter(|_| goal == PlaceBlocks).map(|_| random.between(1, 4) as u8).collect();
        PuzzleDraft { start, blocks, min_value: min_value[usize::from(level)] }
    }
}

fn launch_hints(Launch { at, .. }: Launch, score: u32) -> Vec<Phrase> {
    let row = at.row;
    vec![
        phrase!("The best score is {score}.", "최고 점수는 {score}점입니다."),
        phrase!("Look in row {row}.", "{row}행을 살펴보세요."),
        phrase!("Launch from {at}.", "{at}에서 발사하세요."),
    ]
}
