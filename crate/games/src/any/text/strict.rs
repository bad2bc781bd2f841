//! Strict reading: the text must be what the judge would write for the cases in it.

use gridstep_core::InputError;
use gridstep_core::item::InputItem;
use gridstep_core::limits::JudgeLimit;
use gridstep_core::scan::{ScanError, lines};
use gridstep_core::traits::Notation;

use super::{Input, write_cases};
use crate::{Case, with_case};

pub fn check(text: &str, input: &Input) -> Result<(), ScanError> {
    let cases = if input.game.cases().is_some() { &input.cases[..] } else { &input.cases[..1] };
    compare(text, &write_cases(cases))?;
    let Some((index, limit)) = outside_judge(cases).next() else {
        return Ok(());
    };
    let offset = lines(text).nth(line_of(cases, index, limit)).map_or(0, |(offset, _)| offset);
    Err(ScanError::at(offset, InputError::OutsideJudge { limit }).in_case(index))
}

/// Allows trailing spaces, CRLF and a missing final newline, and nothing else.
fn compare(text: &str, wanted: &str) -> Result<(), ScanError> {
    /// An error quotes at most this many characters of the expected line, which may have a thousand values.
    const SHOWN: usize = 40;
    let mut wanted = wanted.lines();
    let mut offset = 0;
    for whole in text.split_inclusive('\n') {
        let line =
            whole.strip_suffix("\r\n").or(whole.strip_suffix('\n')).unwrap_or(whole).trim_end_matches(' ');
        let expected = wanted.next();
        if expected != Some(line) {
            let expected = expected.unwrap_or_default();
            let same = line.bytes().zip(expected.bytes()).take_while(|(a, b)| a == b).count();
            let more = if expected.len() > SHOWN { "…" } else { "" };
            let expected = [&expected[..expected.len().min(SHOWN)], more].concat();
            return Err(ScanError::at(offset + same, InputError::NotJudgeLayout { expected }));
        }
        offset += whole.len();
    }
    wanted.next().map_or(Ok(()), |line| {
        Err(ScanError::at(offset, InputError::NotJudgeLayout { expected: line.into() }))
    })
}

/// The line, counted from 0, that breaks a limit in a text with the judge's layout.
fn line_of(cases: &[Case], index: usize, limit: JudgeLimit) -> usize {
    if limit.item == InputItem::CASE_COUNT {
        return 0;
    }
    let count_line = usize::from(cases[index].game().cases().is_some());
    let before = write_cases(&cases[..index]).lines().count().max(count_line);
    before + with_case!(&cases[index], typed => typed.line_outside(limit))
}

/// The cases that are outside the judge's limits, each with its index and the first limit it breaks.
pub fn outside_judge(cases: &[Case]) -> impl Iterator<Item = (usize, JudgeLimit)> {
    cases.iter().enumerate().filter_map(|(index, case)| {
        let too_many = case.game().cases().and_then(|limit| limit.broken_by(index + 1));
        Some((index, too_many.or_else(|| case.outside_judge())?))
    })
}
