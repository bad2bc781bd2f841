//! Prints the report on one program, as JSON or as text. `gridstep hunt` and `gridstep check` both use it.

use std::io::{self, Write};

use gridstep_checker::diagnosis::{Diagnosis, Guess, ids};
use gridstep_checker::hunt::Hunt;
use gridstep_checker::program::clean;
use gridstep_checker::program::report::{CheckReport, CheckVerdict, unrepeated_failures};
use gridstep_core::Phrase;
use gridstep_core::phrase::counted;
use gridstep_core::traits::MistakeEntry;
use gridstep_games::GameId;
use gridstep_games::mistakes::{entries, preset, title, titles, variant};
use serde_json::{Value, json};

use crate::locale::{in_user_language, localize};
use crate::messages::printable;

/// Returns the report as JSON. Every failure has the same fields, so for a compile error most of them are empty.
pub fn json(game: GameId, report: &CheckReport, link: &str) -> Value {
    if report.verdict == CheckVerdict::Pass {
        return json!({ "verdict": report.verdict, "cases": report.cases });
    }
    let finding = report.finding.as_ref();
    json!({
        "verdict": report.verdict,
        "detail": finding.map_or(json!(report.verdict), |finding| json!(finding.fault)["kind"].take()),
        "cases": report.cases,
        "input": finding.map_or("", |finding| &finding.input),
        "expected": finding.map_or("", |finding| &finding.expected),
        "got": finding.map_or("", |finding| &finding.got),
        "stderr": report.messages,
        "link": link,
        "mistakes": ids(game, finding.map_or(&[], |finding| &finding.diagnosis.suspects)),
    })
}

/// Which subcommand is printing the report, with the details that only that subcommand has.
#[derive(Clone, Copy)]
pub enum ReportStyle<'a> {
    /// `gridstep hunt` writes English, and refers to a mistake by its id.
    Hunt { hunt: &'a Hunt, link: &'a str },
    /// `gridstep check` writes in the user's language, and refers to a mistake by its title.
    Check { source: &'a str },
}

pub fn print(game: GameId, report: &CheckReport, style: ReportStyle, out: &mut dyn Write) -> io::Result<()> {
    let is_hunt = matches!(style, ReportStyle::Hunt { .. });
    let in_user_language = |en, ko| if is_hunt { en } else { in_user_language(en, ko) };
    opening(report, style).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    if let Some(finding) = &report.finding {
        let input_title = match style {
            ReportStyle::Hunt { hunt, .. } if hunt.is_minimal => "Input (nothing more can be removed)",
            ReportStyle::Hunt { .. } => "Input (a longer --shrink may make it smaller)",
            ReportStyle::Check { .. } => in_user_language("Input", "입력"),
        };
        section(input_title, &finding.input, out)?;
        section(in_user_language("Expected", "정답"), &finding.expected, out)?;
        section(in_user_language("Got", "내 출력"), &finding.got, out)?;
        match style {
            ReportStyle::Hunt { .. } if !finding.errors.is_empty() => {
                section("Standard error", &finding.errors, out)?;
            }
            ReportStyle::Check { source }
                if report.explanation().is_some() || report.not_followed.is_some() =>
            {
                writeln!(out, "\n{}", describe_departure(report, source).join("\n"))?;
            }
            _ => {}
        }
        if let Some(clue) = &finding.clue {
            writeln!(out, "\n{}", in_user_language(&clue.en, &clue.ko))?;
        }
        if let ReportStyle::Hunt { link, .. } = style {
            causes_by_id(game, &finding.diagnosis, out)?;
            return writeln!(out, "\nSee it step by step:\n{link}");
        }
        causes_by_title(game, &finding.diagnosis, out)?;
    }
    if !report.messages.trim().is_empty() {
        section(in_user_language("Messages", "메시지"), &report.messages, out)?;
    }
    report.cautions.iter().try_for_each(|caution| writeln!(out, "\n{}", localize(&caution.text)))
}

/// Returns the first lines of the report: the verdict and, for a pass, what it does not prove.
fn opening(report: &CheckReport, style: ReportStyle) -> Vec<String> {
    match (style, &report.finding) {
        (ReportStyle::Check { .. }, _) => {
            let scope = report.scope.iter().map(|note| localize(note).into());
            [format!("\n{}", localize(&report.headline))].into_iter().chain(scope).collect()
        }
        (ReportStyle::Hunt { .. }, Some(finding)) => vec![finding.fault.headline().en.into()],
        (ReportStyle::Hunt { hunt, .. }, None) => {
            let mut lines = vec![format!("no difference in {}", counted(report.cases, "case"))];
            lines.extend(unrepeated_failures(hunt.record.unrepeated).map(|note| note.en.into()));
            lines.push("This does not prove that the program is correct. To test other cases, use another --seed or a longer --search.".into());
            lines
        }
    }
}

/// Describes where the program first breaks the rules, and quotes that line of its source.
pub fn describe_departure(report: &CheckReport, source: &str) -> Vec<String> {
    let sentence = report.explanation().or(report.not_followed.as_ref());
    let quoted = report.departure_line().and_then(|line| {
        Some(format!("{line:>5} | {}", clean(source).lines().nth((line as usize).checked_sub(1)?)?.trim()))
    });
    let plain = sentence.map(unmarked);
    plain.into_iter().chain(quoted).map(|line| printable(&line)).collect()
}

/// Returns a sentence without the asterisks that mark bold text. Those between backticks belong to the program.
pub fn unmarked(sentence: &Phrase) -> String {
    let parts = localize(sentence).split('`').enumerate();
    let parts = parts.map(|(index, part)| if index % 2 == 0 { part.replace('*', "") } else { part.into() });
    parts.collect::<Vec<_>>().join("`").replace('\u{a0}', " ")
}

fn causes_by_title(game: GameId, diagnosis: &Diagnosis, out: &mut dyn Write) -> io::Result<()> {
    for entry in diagnosis.suspects.iter().take(1).flat_map(|set| entries(game, set)) {
        writeln!(
            out,
            "\n{}: {}",
            in_user_language("Likely cause", "의심되는 원인"),
            localize(&title(game, entry))
        )?;
        writeln!(out, "{} {}", localize(&entry.hint), localize(&entry.explanation))?;
    }
    let Some(Guess { suspects, doubt, .. }) = &diagnosis.guess else { return Ok(()) };
    let names: Vec<String> = suspects.iter().map(|set| localize(&titles(game, set)).into()).collect();
    writeln!(
        out,
        "\n{}: {}\n{}",
        in_user_language("Only a guess", "추측"),
        names.join(in_user_language("; or ", " 또는 ")),
        localize(doubt)
    )
}

fn causes_by_id(
    game: GameId,
    Diagnosis { suspects, guess, .. }: &Diagnosis,
    out: &mut dyn Write,
) -> io::Result<()> {
    match guess {
        Some(guess) => writeln!(out, "\nThis is only a guess. {}", guess.doubt.en)?,
        None if suspects.is_empty() => writeln!(out, "\nNone of the known mistakes explains these answers.")?,
        None => writeln!(out, "\nKnown mistakes that would give these answers:")?,
    }
    for (number, suspect) in (1..).zip(guess.as_ref().map_or(suspects, |guess| &guess.suspects)) {
        let names =
            entries(game, suspect).map(|entry| id_with_variant(game, entry)).collect::<Vec<_>>().join(" + ");
        let is_preset = preset(game).is_some_and(|preset| preset.set() == *suspect);
        let origin = if is_preset { " (the same mistakes as in a published solution)" } else { "" };
        writeln!(out, "  {number}. {names}{origin}")?;
        for entry in entries(game, suspect) {
            writeln!(out, "     {} {}", entry.hint.en, entry.explanation.en)?;
        }
    }
    Ok(())
}

fn id_with_variant(game: GameId, entry: &MistakeEntry) -> String {
    match (entry.variant, variant(game, entry)) {
        ([one, other], _) => format!("{} ({one} and {other})", entry.id),
        (_, Some(variant)) => format!("{} ({})", entry.id, variant.en),
        (_, None) => entry.id.into(),
    }
}

/// Prints a title and a block of text. The text is not indented, so that it can be copied as it is.
fn section(title: &str, text: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n{title}:")?;
    if text.trim().is_empty() {
        return writeln!(out, "(nothing)");
    }
    text.lines().try_for_each(|line| writeln!(out, "{}", printable(line)))
}
