//! "Change at most k cells so that the answer becomes x", which suits every game.
//!
//! The puzzle's `target` is k, and its `answer` is x. Its author proves it with a solution, which the link does not hold.

use gridstep_core::phrase::counted;
use gridstep_core::traits::{PuzzleTerms, PuzzleVerdict};
use gridstep_core::{Phrase, Point, phrase};
use gridstep_games::Case;
use gridstep_games::view::CaseView;

use crate::document::{CHANGE, Puzzle};

/// The page keeps the starting board in session storage while the puzzle is set, so it has to be small.
const MAX_SIZE: u16 = 100;

/// Returns the cells that differ between two boards, or `None` if anything else differs, such as the size.
pub fn changed_cells(start: &Case, case: &Case) -> Option<Vec<Point>> {
    let (size, before, after) = (start.dimensions(), CaseView::of(start), CaseView::of(case));
    let is_rest_same = (start.game(), size, before.numbers, before.piece, before.schedule)
        == (case.game(), case.dimensions(), after.numbers, after.piece, after.schedule);
    let differs = |at: &Point| before.cells[at.index(size)] != after.cells[at.index(size)];
    is_rest_same.then(|| Point::all(size).filter(differs).collect())
}

/// Makes the puzzle that `solution` solves. It allows `most_changes`, or else as many as that solution makes.
pub fn from_solution(start: &Case, solution: &Case, most_changes: Option<u32>) -> Result<Puzzle, Phrase> {
    let mut puzzle =
        Puzzle::new(CHANGE.id, start.clone(), PuzzleTerms { target: u32::MAX, ..PuzzleTerms::default() });
    if let Some(objection) = objection(&puzzle, solution) {
        return Err(objection.reason);
    }
    let answer = solution.answer().map_err(|error| error.sentence(""))?;
    let par = count_changes(start, solution);
    puzzle.terms =
        PuzzleTerms { target: most_changes.unwrap_or(par), answer: Some(answer as i32), par, ..puzzle.terms };
    Ok(puzzle)
}

pub(super) fn count_changes(start: &Case, case: &Case) -> u32 {
    changed_cells(start, case).map_or(u32::MAX, |cells| cells.len() as u32)
}

pub(super) fn wanted_answer(puzzle: &Puzzle) -> i64 {
    puzzle.terms.answer.unwrap_or(0).into()
}

pub(super) fn amount(changes: u32) -> Phrase {
    let cells = counted(changes, "changed cell");
    phrase!("{cells}", "{changes}칸 변경")
}

pub(super) fn task(puzzle: &Puzzle) -> Phrase {
    let (most, answer) = (puzzle.terms.target, wanted_answer(puzzle));
    let cells = counted(most, "cell");
    phrase!(
        "Change at most {cells} so that the answer becomes {answer}.",
        "최대 {most}칸을 바꿔서 ‘정답 {answer}’인 보드를 만드세요."
    )
}

pub(super) fn objection(puzzle: &Puzzle, case: &Case) -> Option<PuzzleVerdict> {
    let (size, most) = (case.dimensions(), puzzle.terms.target);
    if size.longer_side() > MAX_SIZE {
        return Some(too_large(MAX_SIZE));
    }
    let Some(changed) = changed_cells(&puzzle.start, case) else {
        let reason = Phrase::new(
            "In this puzzle you can only change the values of cells.",
            "이 퍼즐에서는 칸만 바꿀 수 있습니다.",
        );
        return Some(PuzzleVerdict::failed(reason));
    };
    let (values, cells) = (case.game().paint_values(), CaseView::of(case).cells);
    if changed.iter().any(|at| !values.contains(&cells[at.index(size)])) {
        return Some(PuzzleVerdict::BOARD_CHANGED);
    }
    let cells = counted(most, "cell");
    (changed.len() > most as usize).then(|| {
        PuzzleVerdict::failed(phrase!(
            "You may change only {cells}. Undo a change to make another.",
            "{most}칸까지만 바꿀 수 있습니다. 다른 칸을 바꾸려면 먼저 실행 취소를 하세요."
        ))
    })
}

/// Judges an allowed attempt, whose case has this `answer`.
pub(super) fn verdict(puzzle: &Puzzle, case: &Case, answer: i64) -> PuzzleVerdict {
    let wanted = wanted_answer(puzzle);
    if answer == wanted {
        return PuzzleVerdict::solved(&amount(count_changes(&puzzle.start, case)));
    }
    PuzzleVerdict::failed(phrase!(
        "The answer on this board is {answer}, not {wanted}.",
        "이 보드의 정답은 {answer}, 만들어야 하는 값은 {wanted}입니다."
    ))
}

pub(super) fn too_large(most: u16) -> PuzzleVerdict {
    PuzzleVerdict::failed(phrase!(
        "The board must be no larger than {most}×{most}.",
        "보드는 {most}×{most} 이하여야 합니다."
    ))
}
