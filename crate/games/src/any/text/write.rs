//! Writes cases and answers in the judges' formats.

use gridstep_core::traits::Notation;

use super::outline::{Outline, Role, line_count};
use crate::text::Expected;
use crate::{Case, GameId, with_case};

/// Writes cases of one game as an input. If the judge gives one case at a time, blank lines separate them.
pub fn write_cases(cases: &[Case]) -> String {
    write(cases, &[], false).0
}

/// As [`write_cases`], with the oddities of the judge's own files, such as a space at the end of each row.
pub fn write_like_judge(cases: &[Case]) -> String {
    write(cases, &[], true).0
}

/// Writes the judge's output for the case at `index`, with each number on a line of its own.
pub fn write_answer(game: GameId, index: usize, numbers: &[i64]) -> String {
    let prefix = if game.cases().is_some() { format!("#{} ", index + 1) } else { String::new() };
    numbers.iter().fold(prefix, |text, number| text + &number.to_string() + "\n")
}

/// Writes the judge's whole output for these cases, which must all be playable.
pub fn write_answers(cases: &[Case]) -> String {
    cases
        .iter()
        .enumerate()
        .filter_map(|(index, case)| Some(write_answer(case.game(), index, &case.output().ok()?)))
        .collect()
}

/// As [`write_cases`], with the answers that came with the cases, in a form that is read back as such.
pub fn write_with_answers(cases: &[Case], expected: &[Expected]) -> (String, Outline) {
    write(cases, expected, false)
}

fn write(cases: &[Case], expected: &[Expected], like_judge: bool) -> (String, Outline) {
    let (mut out, mut outline) = (String::new(), Outline::default());
    let mut expected = expected.iter().peekable();
    for (index, case) in cases.iter().enumerate() {
        let is_numbered = case.game().cases().is_some();
        let is_parted = !is_numbered && index > 0;
        if is_parted {
            out.push('\n');
        } else if is_numbered && index == 0 {
            out = format!("{}\n", cases.len());
            outline.extend(0, Role::CaseCount, 0, 1);
        }
        let written = with_case!(case, typed => typed.write(like_judge, &mut out));
        debug_assert!(written.is_ok(), "writing to a string cannot fail");
        outline.extend(is_parted.into(), Role::Values, index, line_count(case));

        // Numbered answers come after the whole input. Any other answer comes right after its own case.
        let is_due = !is_numbered || index + 1 == cases.len();
        while let Some(kept) = expected.next_if(|kept| is_due && kept.case as usize <= index) {
            out.push_str(if is_numbered { "" } else { "ans: " });
            out.push_str(&write_answer(case.game(), kept.case as usize, &[kept.answer]));
            outline.extend(0, Role::Answer, kept.case as usize, 1);
        }
    }
    (out, outline)
}
