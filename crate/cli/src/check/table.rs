//! Formats the results of `gridstep check` as a table for a terminal, and as CSV for a spreadsheet.

use std::cmp::Reverse;
use std::io::{self, Write};

use gridstep_checker::diagnosis::{Diagnosis, Guess};
use gridstep_checker::hunt::judge::Fault;
use gridstep_checker::program::report::CheckVerdict;
use gridstep_classroom::csv;
use gridstep_core::Phrase;
use gridstep_games::mistakes::{entries, titles};
use unicode_width::UnicodeWidthStr;

use super::Checked;
use super::files::Submission;
use crate::locale::{in_user_language, localize};
use crate::messages::printable;
use crate::report::{self, ReportStyle, departure_line, describe_departure};

/// The summary lists at most this many causes, so that it fits under the table.
const MAX_COMMON_CAUSES: usize = 5;

fn verdict_name(verdict: CheckVerdict) -> &'static str {
    match verdict {
        CheckVerdict::Pass => in_user_language("pass", "통과"),
        CheckVerdict::Wrong => in_user_language("wrong", "오답"),
        CheckVerdict::Timeout => in_user_language("timeout", "시간 초과"),
        CheckVerdict::Crash => in_user_language("crash", "런타임 에러"),
        CheckVerdict::CompileError => in_user_language("compile-error", "컴파일 에러"),
    }
}

/// Returns the text of the cause column: the diagnosed mistake, or else whichever of the symptom, the line and the
/// guess are known.
fn cause(checked: &Checked) -> String {
    let Checked { submission, report, .. } = checked;
    let named = report.finding.as_ref().and_then(|finding| finding.diagnosis.suspects.first());
    let named = named.map(|set| localize(&titles(submission.program.game, set)).into());
    let line = report.line.or(departure_line(report));
    let line =
        line.map(|line| in_user_language(&format!("line {line}"), &format!("{line}번째 줄")).to_string());
    let known = symptom(checked).into_iter().chain(line).chain(guess(checked));
    named.unwrap_or_else(|| known.collect::<Vec<_>>().join(", "))
}

fn guess(Checked { submission, report, .. }: &Checked) -> Option<String> {
    let Diagnosis { guess, compared, .. } = &report.finding.as_ref()?.diagnosis;
    let Guess { suspects, explained, .. } = guess.as_ref()?;
    let Phrase { en, ko } = titles(submission.program.game, suspects.first()?);
    let en = format!("a guess: {en} (explains {explained} of {compared} results)");
    Some(in_user_language(&en, &format!("추측: {ko} (결과 {compared}개 중 {explained}개 일치)")).into())
}

/// Describes a failure that no mistake explains, by the start of its clue, its output fault or the name of its error.
fn symptom(Checked { report, .. }: &Checked) -> Option<String> {
    let start = |phrase: &Phrase| localize(phrase).split([':', '.']).next().map(String::from);
    let error = || {
        // The length test skips the bare words "Error" and "Exception".
        let mut words = report.messages.split(|c: char| !c.is_ascii_alphabetic());
        words
            .find(|word| {
                word.len() > "Exception".len() && (word.ends_with("Error") || word.ends_with("Exception"))
            })
            .map(String::from)
    };
    match report.finding.as_ref().map(|finding| (&finding.clue, finding.fault)) {
        Some((Some(clue), _)) => start(clue),
        Some((_, Fault::NoAnswer)) => {
            Some(in_user_language("Answers are missing", "출력되지 않은 답이 있음").into())
        }
        Some((_, fault @ (Fault::DebugPrints | Fault::WrongFormat | Fault::TooMuchOutput))) => {
            start(&fault.headline())
        }
        _ => error(),
    }
}

fn cautions(checked: &Checked) -> impl Iterator<Item = &str> {
    checked.report.cautions.iter().map(|caution| localize(&caution.text))
}

fn rows(all: &[Checked]) -> Vec<Vec<String>> {
    let head = [
        in_user_language("file", "파일"),
        in_user_language("verdict", "결과"),
        in_user_language("cause", "원인"),
        in_user_language("link", "링크"),
    ];
    let row = |each: &Checked| {
        vec![
            each.submission.path.clone(),
            verdict_name(each.report.verdict).into(),
            cause(each),
            each.link.clone(),
        ]
    };
    std::iter::once(head.map(String::from).into()).chain(all.iter().map(row)).collect()
}

pub fn csv(all: &[Checked]) -> String {
    let mut rows = rows(all);
    rows[0].extend(
        [
            in_user_language("language", "언어"),
            in_user_language("game", "게임"),
            in_user_language("notes", "참고"),
        ]
        .map(String::from),
    );
    for (row, each) in rows[1..].iter_mut().zip(all) {
        let program = &each.submission.program;
        row.extend([
            program.language.title().into(),
            program.game.name().into(),
            cautions(each).collect::<Vec<_>>().join(" "),
        ]);
    }
    csv::write(&rows)
}

/// Prints the table, followed by the full report for a single file or a summary for several.
pub fn print(all: &[Checked], out: &mut dyn Write) -> io::Result<()> {
    let rows: Vec<Vec<String>> =
        rows(all).iter().map(|row| row.iter().map(|cell| printable(cell)).collect()).collect();
    let widths = [0, 1, 2].map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    for row in &rows {
        let padded = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{cell}{}", " ".repeat(width + 2 - cell.width())));
        writeln!(out, "{}", (padded.collect::<String>() + &row[3]).trim_end())?;
    }
    let [Checked { submission: Submission { program, .. }, report, .. }] = all else {
        return summary(all, out);
    };
    report::print(program.game, report, ReportStyle::Check { source: &program.source }, out)
}

fn summary(all: &[Checked], out: &mut dyn Write) -> io::Result<()> {
    let (passed, count) = (all.iter().filter(|each| each.report.is_pass()).count(), all.len());
    let en = format!(
        "{passed} of {count} passed. The judge’s own cases and limits were not tested, so a program that passed may still fail there."
    );
    let ko = format!(
        "{count}개 중 {passed}개 통과. 채점 서버의 실제 케이스와 제한은 확인하지 않았으므로 정답이라는 보장은 아닙니다."
    );
    writeln!(out, "\n{}", in_user_language(&en, &ko))?;
    let mut causes: Vec<(String, usize)> = Vec::new();
    for each in all.iter().filter(|each| !each.report.is_pass()) {
        for name in causes_of(each) {
            match causes.iter_mut().find(|(known, _)| *known == name) {
                Some((_, count)) => *count += 1,
                None => causes.push((name, 1)),
            }
        }
    }
    causes.sort_by_key(|(_, count)| Reverse(*count));
    if !causes.is_empty() {
        writeln!(out, "\n{}:", in_user_language("Most common causes", "가장 흔한 원인"))?;
    }
    causes
        .iter()
        .take(MAX_COMMON_CAUSES)
        .try_for_each(|(name, count)| writeln!(out, "{count:>4}  {name}"))?;
    for each in all.iter().filter(|each| each.report.explanation().is_some()) {
        let departure = describe_departure(&each.report, &each.submission.program.source);
        writeln!(out, "\n{}: {}", printable(&each.submission.path), departure.join("\n"))?;
    }
    let mut lead = "\n";
    for each in all {
        for caution in cautions(each) {
            writeln!(out, "{}{}: {caution}", std::mem::take(&mut lead), printable(&each.submission.path))?;
        }
    }
    Ok(())
}

/// Returns the causes to count in the summary. Variants and line numbers are left out, so that alike causes add up.
fn causes_of(checked: &Checked) -> Vec<String> {
    match checked.report.finding.as_ref().and_then(|finding| finding.diagnosis.suspects.first()) {
        Some(set) => {
            entries(checked.submission.program.game, set).map(|entry| localize(&entry.title).into()).collect()
        }
        None if checked.report.finding.is_none() => vec![verdict_name(checked.report.verdict).into()],
        None => Vec::from_iter(symptom(checked)),
    }
}
