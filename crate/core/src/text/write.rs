//! The judges' input and output formats.

use crate::games::with_case;
use crate::traits::Notation;
use crate::{Case, GameId};

/// Cases of one game as input. Where the judge gives one case at a time, several are parted by blank lines.
pub fn write_cases(cases: &[Case]) -> String {
    write(cases, false)
}

/// As [`write_cases`], with the oddities of the judge's own files, such as a space at the end of each row.
pub fn write_like_judge(cases: &[Case]) -> String {
    write(cases, true)
}

/// One line of output, for the case at `index`.
pub fn write_answer(game: GameId, index: usize, answer: u32) -> String {
    if game.cases().is_some() { format!("#{} {answer}\n", index + 1) } else { format!("{answer}\n") }
}

/// The whole output for some cases, all of which can be played.
pub fn write_answers(cases: &[Case]) -> String {
    cases
        .iter()
        .enumerate()
        .filter_map(|(index, case)| Some(write_answer(case.game(), index, case.answer().ok()?)))
        .collect()
}

fn write(cases: &[Case], like_judge: bool) -> String {
    let mut out = String::new();
    for (index, case) in cases.iter().enumerate() {
        match (case.game().cases(), index) {
            (Some(_), 0) => out = format!("{}\n", cases.len()),
            (None, 1..) => out.push('\n'),
            _ => {}
        }
        let written = with_case!(case, own => own.write(like_judge, &mut out));
        debug_assert!(written.is_ok(), "writing to a string cannot fail");
    }
    out
}
