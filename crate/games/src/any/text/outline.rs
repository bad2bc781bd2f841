//! Records what each line of a text stands for, so that the page can explain it and highlight its cells on the board.

use gridstep_core::scan::{FoundCases, Scan, lines};
use gridstep_core::traits::{Meaning, Notation};
use serde::Serialize;

use crate::{Case, with_case};

/// Consecutive lines of a text that have the same role. All numbers count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Passage {
    pub line: u32,
    pub length: u32,
    pub role: Role,
    pub case: u32,
    /// These lines stand for the lines `from..to` of the case as the judge writes it. Either each stands for one, or a
    /// single line stands for them all.
    pub from: u32,
    pub to: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    CaseCount,
    Values,
    Answer,
}

/// A text's passages, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Outline(pub Vec<Passage>);

impl Outline {
    fn add(&mut self, line: u32, role: Role, case: usize, (from, to): (u32, u32)) {
        match self.0.last_mut() {
            Some(last)
                if (last.line + last.length, last.to, last.role) == (line, from, role)
                    && last.to - last.from == last.length
                    && to == from + 1 =>
            {
                (last.length, last.to) = (last.length + 1, to);
            }
            _ => self.0.push(Passage { line, length: 1, role, case: case as u32, from, to }),
        }
    }

    /// Adds what the judge writes next, after `gap` blank lines.
    pub(super) fn extend(&mut self, gap: u32, role: Role, case: usize, length: u32) {
        let line = self.0.last().map_or(0, |last| last.line + last.length) + gap;
        self.0.push(Passage { line, length, role, case: case as u32, from: 0, to: length });
    }

    /// Returns the outline of a text in exactly the judge's layout.
    pub(super) fn of_clean(cases: &[Case]) -> Self {
        let mut outline = Self::default();
        if cases[0].game().cases().is_some() {
            outline.extend(0, Role::CaseCount, 0, 1);
        }
        for (index, case) in cases.iter().enumerate() {
            outline.extend(0, Role::Values, index, line_count(case));
        }
        outline
    }

    pub(super) fn of_scan(text: &str, scan: &Scan, found: &FoundCases<Case>) -> Self {
        let mut outline = Self::default();
        for (line, (start, content)) in (0..).zip(lines(text)) {
            let end = start + content.len();
            let [first, after] = [start, end]
                .map(|offset| scan.tokens.partition_point(|token| (token.offset as usize) < offset));
            let case = found.ends.partition_point(|&end| end <= first);
            let next_start = found.starts.get(case).copied();
            let has_answer = [&scan.answers, &found.answers].iter().any(|answers| {
                let next = answers.get(answers.partition_point(|answer| answer.offset < start));
                next.is_some_and(|answer| answer.offset < end)
            });
            if let Some(start) = next_start.filter(|&start| first.max(start) < after) {
                // Values are counted from the end of the case, because its size may be missing at the start.
                let end = found.ends[case];
                let rows_before =
                    |token: usize| scan.rows.partition_point(|&row| (row as usize) < token) as u32;
                // A row of digits may be one value or many, so if the lines match the judge's, they are counted instead.
                let has_same_lines = rows_before(end) - rows_before(start) == line_count(&found.cases[case]);
                let line_of = |token: usize| match has_same_lines {
                    true => rows_before(token + 1).saturating_sub(rows_before(start) + 1),
                    false => line_of_value(&found.cases[case], (end - token) as u32),
                };
                outline.add(
                    line,
                    Role::Values,
                    case,
                    (line_of(first.max(start)), line_of(after.min(end) - 1) + 1),
                );
            } else if has_answer {
                outline.add(line, Role::Answer, case.saturating_sub(1), (0, 1));
            } else if first < after && next_start == Some(after) && found.cases[0].game().cases().is_some() {
                outline.add(line, Role::CaseCount, case, (0, 1));
            }
        }
        outline
    }
}

pub(super) fn line_count(case: &Case) -> u32 {
    with_case!(case, typed => typed.shape()).iter().map(|&(lines, _)| lines).sum()
}

/// Returns the line that holds a value of the case. `distance` counts from the end, where the last value is 1.
fn line_of_value(case: &Case, mut distance: u32) -> u32 {
    let mut line = line_count(case);
    for (lines, width) in with_case!(case, typed => typed.shape()).into_iter().rev() {
        let passed = distance.div_ceil(width).min(lines);
        (line, distance) = (line - passed, distance.saturating_sub(passed * width));
    }
    line
}

/// Explains the lines `from..to` of a case. Lines past its end are left out.
pub fn explain(case: &Case, from: u32, to: u32) -> Vec<Meaning> {
    (from..to.min(line_count(case)))
        .map(|line| with_case!(case, typed => typed.explain(line as usize)))
        .collect()
}
