//! Tests the parts of a declared problem that no game in the list uses, with a small problem of its own.

use gridstep_core::problem::ProblemCase;
use gridstep_core::problem::prelude::*;
use gridstep_core::scan::CleanText;
use gridstep_core::traits::{Displaying, Notation, Rules};

/// Walks right along the top row, and starts again after the last cell, until it meets a 1. Prints that cell's column
/// and the board's side.
struct Walk;

static MOVES: Step = Step::new("move", "It is at {at}.", "{at}에 있습니다.");
const WORDS: Phrase = Phrase::new("", "");

impl Problem for Walk {
    const DECLARATION: &'static Declaration = &Declaration {
        about: About {
            name: "walk",
            number: 1,
            title: WORDS,
            topic: WORDS,
            question: WORDS,
            summary: WORDS,
            unit: WORDS,
            variables: &["column"],
            count: WORDS,
            rounds: WORDS,
            next: None,
        },
        format: Format::new(&[&[HeaderNumber::side("N", [1, 9])]]),
        look: Look {
            cells: &[CellStyle::new(0, "", "", Colour::Floor), CellStyle::new(1, "", "", Colour::Wall)],
            layers: &[],
            piece: None,
            marks: &[],
        },
        examples: &[],
    };
    const TEXTS: Texts =
        Texts { titles: &[], identifying_inputs: &[], counterexamples: "", python: "", cpp: "", java: "" };
    const MAX_STEPS: u32 = 100;
    type Rules = ();
    const RULES: () = ();

    fn solve(input: &GridInput, (): &(), show: &mut impl Recorder) -> Result<Vec<i64>, Stopped> {
        let (side, mut at) = (input.size().columns, Point::new(1, 1));
        loop {
            show.move_piece(at, Direction::Right);
            show.step(&MOVES)?;
            if input.board[at] == 1 {
                return Ok(vec![at.column.into(), side.into()]);
            }
            at.column = at.column % side + 1;
        }
    }
}

fn case(text: &str) -> ProblemCase<Walk> {
    ProblemCase::read_clean(&mut CleanText(text.as_bytes())).unwrap()
}

#[test]
fn the_answer_is_the_first_of_several_numbers() {
    let case = case("3\n0 1 0\n0 0 0\n0 0 0\n");
    assert_eq!((case.output(), case.answer()), (Ok(vec![2, 3]), Ok(2)));
    assert_eq!(
        case.record(None, usize::MAX).unwrap().unwrap().track.at,
        [Point::new(1, 1), Point::new(1, 2)]
    );
}

#[test]
fn an_input_that_would_never_end_is_refused() {
    let endless = case("2\n0 0\n1 1\n");
    assert_eq!(endless.answer(), Err(InputError::NeverEnds { steps: 100 }));
    assert!(endless.pictures(None).is_err());
}
