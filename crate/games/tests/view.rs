mod common;

use gridstep_core::{Direction, Launch, Point};
use gridstep_games::Case;
use gridstep_games::GameId::{Pinball, Snake};
use gridstep_games::view::Question::*;
use gridstep_games::view::{
    self, CorrectAnswer, Prediction, Question, QuestionState, Recording, ReplayResult, VisibleSolution,
};
use proptest::prelude::*;

use common::*;

const BEND: &str = "3/1/1 2/2/2 D/4 D";

fn launch(row: u16, column: u16) -> Option<Launch> {
    Some(Launch { at: Point::new(row, column), direction: Direction::Right })
}

fn asked(case: &Case, launch: Option<Launch>, question: Question, step: u32, is_open: bool) -> ReplayResult {
    view::replay(case, launch, None, Some(QuestionState { question, step, is_open })).unwrap()
}

fn whole(case: &Case, launch: Option<Launch>) -> Option<Recording> {
    view::replay(case, launch, None, None).unwrap().recording
}

#[test]
fn the_best_launch_is_withheld_while_the_answer_is_asked() {
    let board = case(Pinball, "0 0 3/0 0 0/0 0 4");
    assert_eq!(asked(&board, None, Answer, 0, true).recording, None);
    assert_eq!(asked(&board, launch(1, 3), Answer, 0, true).recording, None, "no launch can be made there");
    assert_eq!(asked(&board, launch(2, 1), Answer, 0, true).recording.unwrap().track.at, [Point::new(2, 1)]);
}

#[test]
fn a_prediction_has_its_answer_and_the_step_that_shows_it() {
    let correct_answer = |case: &Case, launch, question, step| {
        let CorrectAnswer { value, shown_at } =
            asked(case, launch, question, step, false).correct_answer.unwrap();
        (value, shown_at)
    };
    let cell = |row, column| Prediction::Cell(Point::new(row, column));
    let (snake, pinball) = (case(Snake, BEND), case(Pinball, "0 6 0/0 0 0/0 0 6"));
    assert_eq!(correct_answer(&snake, None, NextCell, 2), (cell(2, 3), 3));
    assert_eq!(correct_answer(&snake, None, NextCell, 6), (cell(3, 0), 7), "the wall that it crashes into");
    assert_eq!(correct_answer(&snake, None, FinalCount, 2), (Prediction::Number(2), 7));
    assert_eq!(correct_answer(&snake, None, Answer, 2), (Prediction::Number(7), 7));
    assert_eq!(
        correct_answer(&pinball, launch(1, 1), NextCell, 0),
        (cell(3, 3), 1),
        "the wormhole's other end"
    );
    assert_eq!(correct_answer(&case(Pinball, "5 5/5 5"), None, FinalCount, 0), (Prediction::Number(0), 0));
}

#[test]
fn a_step_runs_the_listings_lines_in_order() {
    let lines = |case: &Case, launch, step: usize| {
        let Recording { track, moves, .. } = whole(case, launch).unwrap();
        let made = &moves[usize::from(track.kinds[step])];
        (made.lines.iter().map(|line| line.mark).collect::<Vec<_>>().join(" "), made.main_line.unwrap())
    };
    let (snake, pinball) = (case(Snake, BEND), case(Pinball, "0 6 0/0 0 0/0 0 6"));
    for (found, marks, main_line) in [
        (lines(&snake, None, 0), "start", "start"),
        (lines(&snake, None, 1), "tick move if-end push if-apple occupy if-turn", "push"),
        (lines(&snake, None, 2), "tick move if-end push if-apple pop free occupy if-turn turn", "turn"),
        (lines(&snake, None, 7), "tick move if-end end", "end"),
        (lines(&pinball, launch(1, 1), 1), "move read if-end if-block if-wormhole teleport", "teleport"),
        (lines(&pinball, launch(1, 1), 2), "move read if-end if-block turn score", "turn"),
        (lines(&pinball, launch(2, 1), 1), "move read if-end if-block if-wormhole", "move"),
    ] {
        assert_eq!(found, (marks.into(), main_line));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn an_open_question_gets_no_answer_and_no_later_step(input in any_input(), step in 0..12u32, kind in 0..3usize) {
        let case = &input.cases[0];
        prop_assert_eq!(view::solution(case, true), Ok(VisibleSolution::default()));
        let ReplayResult { recording, correct_answer } = asked(case, None, Question::ALL[kind], step, true);
        prop_assert_eq!(correct_answer, None);
        if let Some((cut, whole)) = recording.zip(whole(case, None)) {
            let shown = if (step as usize) < whole.track.at.len() - 1 { step as usize } else { 0 };
            prop_assert!(cut.is_cut && !whole.is_cut);
            prop_assert_eq!(&cut.track.at[..], &whole.track.at[..=shown]);
            prop_assert!((0..cut.moves.len()).all(|kind| cut.track.kinds.contains(&(kind as u16))));
        }
    }
}
