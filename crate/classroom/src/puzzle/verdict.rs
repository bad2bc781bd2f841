//! Whether an attempt solves its puzzle, and if not, why.

use gridstep_core::limits::MAX_MISTAKEN_SIZE;
use gridstep_core::traits::{Attempt, Outcome, Verdict};
use gridstep_core::{Launch, Phrase, phrase};
use gridstep_games::{Case, Listed, mistakes, with_case};

use super::posed;
use crate::Document;
use crate::document::{Activity, EXPOSE, Puzzle};

/// Why the puzzle does not allow the player's case, if it does not.
pub fn objection(puzzle: &Puzzle, case: &Case) -> Option<Verdict> {
    with_case!(&puzzle.start, start => own_objection(puzzle, start, case))
}

fn own_objection<G: Listed>(puzzle: &Puzzle, start: &G, case: &Case) -> Option<Verdict> {
    let most = MAX_MISTAKEN_SIZE;
    match (G::in_case(case), posed(puzzle, start)) {
        (Some(own), _) if puzzle.goal == EXPOSE.id => (own.size() > most).then(|| {
            Verdict::failed(phrase!(
                "Keep the board within {most}×{most}.",
                "보드는 {most}×{most} 이하여야 합니다."
            ))
        }),
        (Some(own), _) if own == start => None,
        (Some(own), Some(posed)) if own.size() == start.size() => G::objection(&posed, own),
        _ => Some(Verdict::BOARD_CHANGED),
    }
}

/// `None` for a document that is no attempt at a puzzle.
pub fn verdict(attempt: &Document) -> Option<Verdict> {
    let Activity::Trying(puzzle) = attempt.activity.task() else {
        return None;
    };
    let case = attempt.cases.get(attempt.selected as usize)?;
    if let Some(objection) = objection(puzzle, case) {
        return Some(objection);
    }
    let answer = match case.answer() {
        Ok(answer) => answer,
        Err(problem) => return Some(Verdict::failed(problem.sentence(""))),
    };
    if puzzle.goal == EXPOSE.id {
        return Some(exposure(answer, mistakes::outcome(case, &puzzle.terms.mistakes).ok()?));
    }
    with_case!(&puzzle.start, start => judge(puzzle, start, case, attempt.launch, answer))
}

fn judge<G: Listed>(
    puzzle: &Puzzle,
    start: &G,
    case: &Case,
    launch: Option<Launch>,
    answer: u32,
) -> Option<Verdict> {
    let (posed, attempt) =
        (posed(puzzle, start)?, Attempt { case: G::in_case(case)?.clone(), launch, guess: puzzle.guess });
    Some(match G::judge(&posed, &attempt, answer) {
        Ok(value) => Verdict::solved(&G::amount(posed.goal, value)),
        Err(verdict) => verdict,
    })
}

fn exposure(right: u32, mistaken: Outcome) -> Verdict {
    if mistaken == Outcome::Answer(right) {
        return Verdict::failed(phrase!(
            "Both programs answer {right} on this board.",
            "이 보드에서는 두 코드의 답이 같습니다({right})."
        ));
    }
    let mistaken: Phrase = mistaken.phrase();
    Verdict::solved(&phrase!(
        "the right answer is {right}, and the mistaken program’s is “{mistaken}”",
        "정답은 {right}, 실수한 코드의 출력은 “{mistaken}”",
        mistaken
    ))
}
