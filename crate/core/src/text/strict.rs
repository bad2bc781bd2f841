//! Strict reading: the text must be what the judge would write for the cases in it.

use super::place::{Fault, lines};
use super::{outside_judge, write_cases};
use crate::limits::JudgeLimit;
use crate::problem::Item;
use crate::{Case, Document, GameId, Problem};

pub fn check(text: &str, document: &Document) -> Result<(), Fault> {
    let cases = match document.game {
        GameId::Pinball => &document.cases[..],
        GameId::Snake => &document.cases[..1],
    };
    compare(text, &write_cases(cases))?;
    let Some((index, limit)) = outside_judge(cases).next() else {
        return Ok(());
    };
    let offset = lines(text).nth(line_of(cases, index, limit)).map_or(0, |(offset, _)| offset);
    Err(Fault::at(offset, Problem::OutsideJudge { limit }).in_case(index))
}

/// Allows trailing spaces, CRLF and a missing final newline, and nothing else.
fn compare(text: &str, wanted: &str) -> Result<(), Fault> {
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
            return Err(Fault::at(offset + same, Problem::NotJudgeLayout { expected }));
        }
        offset += whole.len();
    }
    wanted
        .next()
        .map_or(Ok(()), |line| Err(Fault::at(offset, Problem::NotJudgeLayout { expected: line.into() })))
}

/// The line, counted from 0, that breaks a limit in a text with the judge's layout.
fn line_of(cases: &[Case], index: usize, limit: JudgeLimit) -> usize {
    match (&cases[index], limit.item) {
        (_, Item::CaseCount) | (Case::Snake(_), Item::Size) => 0,
        (Case::Pinball(_), _) => {
            1 + cases[..index].iter().map(|case| 1 + usize::from(case.size())).sum::<usize>()
        }
        (Case::Snake(_), Item::AppleCount) => 1,
        (Case::Snake(setup), Item::TurnCount) => 2 + setup.apples().len(),
        (Case::Snake(setup), _) => {
            3 + setup.apples().len() + setup.turns().partition_point(|turn| turn.second <= limit.max)
        }
    }
}
