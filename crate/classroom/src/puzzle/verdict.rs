//! Whether an attempt solves its puzzle, and if not, why.

use gridstep_core::limits::MAX_MISTAKEN_SIZE;
use gridstep_core::traits::{Attempt, CaseOutcome, PuzzleVerdict};
use gridstep_core::{Launch, phrase};
use gridstep_games::{Case, ListedGame, mistakes, with_case};

use super::change::{self, too_large};
use super::typed_puzzle;
use crate::Document;
use crate::document::{Activity, CHANGE, EXPOSE, Puzzle};

/// Returns the reason if the puzzle does not allow the player's change to the case.
pub fn objection(puzzle: &Puzzle, case: &Case) -> Option<PuzzleVerdict> {
    if puzzle.goal == CHANGE.id {
        return change::objection(puzzle, case);
    }
    with_case!(&puzzle.start, start => typed_objection(puzzle, start, case))
}

fn typed_objection<G: ListedGame>(puzzle: &Puzzle, start: &G, case: &Case) -> Option<PuzzleVerdict> {
    match (G::in_case(case), typed_puzzle(puzzle, start)) {
        (Some(_), _) if puzzle.goal == EXPOSE.id => {
            (case.size() > MAX_MISTAKEN_SIZE).then(|| too_large(MAX_MISTAKEN_SIZE))
        }
        (Some(typed), _) if typed == start => None,
        (Some(typed), Some(typed_puzzle)) if typed.dimensions() == start.dimensions() => {
            G::objection(&typed_puzzle, typed)
        }
        _ => Some(PuzzleVerdict::BOARD_CHANGED),
    }
}

/// Judges an attempt. Returns `None` if the document is not an attempt at a puzzle.
pub fn verdict(attempt: &Document) -> Option<PuzzleVerdict> {
    let Activity::Trying(puzzle) = attempt.activity.task() else {
        return None;
    };
    let case = attempt.cases.get(attempt.selected as usize)?;
    if let Some(objection) = objection(puzzle, case) {
        return Some(objection);
    }
    let answer = match case.answer() {
        Ok(answer) => answer,
        Err(error) => return Some(PuzzleVerdict::failed(error.sentence(""))),
    };
    if puzzle.goal == EXPOSE.id {
        return Some(exposure(&case.right_outcome(), &mistakes::outcome(case, &puzzle.terms.mistakes).ok()?));
    } else if puzzle.goal == CHANGE.id {
        return Some(change::verdict(puzzle, case, answer));
    }
    with_case!(&puzzle.start, start => judge(puzzle, start, case, attempt.launch, answer as u32))
}

fn judge<G: ListedGame>(
    puzzle: &Puzzle,
    start: &G,
    case: &Case,
    launch: Option<Launch>,
    answer: u32,
) -> Option<PuzzleVerdict> {
    let (typed_puzzle, attempt) = (
        typed_puzzle(puzzle, start)?,
        Attempt { case: G::in_case(case)?.clone(), launch, guess: puzzle.guess },
    );
    Some(match G::judge(&typed_puzzle, &attempt, answer) {
        Ok(value) => PuzzleVerdict::solved(&G::amount(typed_puzzle.goal, value)),
        Err(verdict) => verdict,
    })
}

fn exposure(right: &CaseOutcome, mistaken: &CaseOutcome) -> PuzzleVerdict {
    let (is_same, right, mistaken) = (right == mistaken, right.phrase(), mistaken.phrase());
    if is_same {
        return PuzzleVerdict::failed(phrase!(
            "Both programs answer {right} on this board.",
            "이 보드에서는 두 코드의 답이 같습니다({right}).",
            right
        ));
    }
    PuzzleVerdict::solved(&phrase!(
        "the right answer is {right}, and the mistaken program’s is “{mistaken}”",
        "정답은 {right}, 실수한 코드의 출력은 “{mistaken}”",
        right,
        mistaken
    ))
}
