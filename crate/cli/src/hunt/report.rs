//! The result of a hunt, for people and for scripts.

use std::io::{self, Write};

use gridstep_core::GameId;
use gridstep_core::hunt::Hunt;
use gridstep_core::mistakes::diagnose::{Diagnosis, ids};
use gridstep_core::mistakes::{entries, preset, variant};
use gridstep_core::phrase::counted;
use gridstep_core::program::report::{CheckReport, Ruling};
use gridstep_core::traits::Entry;
use serde_json::{Value, json};

use crate::words::printable;

/// Every failure has the same fields, so those of a compile error are mostly empty.
pub fn json(game: GameId, report: &CheckReport, link: &str) -> Value {
    if report.verdict == Ruling::Pass {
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

pub fn text(hunt: &Hunt, report: &CheckReport, link: &str, out: &mut dyn Write) -> io::Result<()> {
    let game = hunt.record.game;
    let Some(finding) = &report.finding else {
        writeln!(out, "no difference in {}", counted(report.cases, "case"))?;
        if hunt.record.unrepeated > 0 {
            writeln!(
                out,
                "Not counted: {} that did not happen a second time.",
                counted(hunt.record.unrepeated, "failure")
            )?;
        }
        return writeln!(out, "That is no proof. Another --seed or a longer --search tries others.");
    };
    writeln!(out, "{}", finding.fault.headline().en)?;
    let input = if hunt.is_minimal {
        "Input (nothing more can be removed)"
    } else {
        "Input (a longer --shrink may make it smaller)"
    };
    for (title, text) in [(input, &finding.input), ("Expected", &finding.expected), ("Got", &finding.got)] {
        section(title, text, out)?;
    }
    if !finding.errors.is_empty() {
        section("Standard error", &finding.errors, out)?;
    }
    if let Some(clue) = &finding.clue {
        writeln!(out, "\n{}", clue.en)?;
    }
    let Diagnosis { suspects, guess, .. } = &finding.diagnosis;
    match guess {
        Some(guess) => writeln!(out, "\nThis is only a guess. {}", guess.doubt.en)?,
        None if suspects.is_empty() => writeln!(out, "\nNo catalogued mistake is consistent with this.")?,
        None => writeln!(out, "\nConsistent with:")?,
    }
    for (number, suspect) in (1..).zip(guess.as_ref().map_or(suspects, |guess| &guess.suspects)) {
        let is_preset = preset(game).is_some_and(|preset| preset.set() == *suspect);
        let names = entries(game, suspect).map(|entry| name(game, entry)).collect::<Vec<_>>().join(" + ");
        writeln!(
            out,
            "  {number}. {names}{}",
            if is_preset { " (all as in a published write-up)" } else { "" }
        )?;
        for entry in entries(game, suspect) {
            writeln!(out, "     {} {}", entry.hint.en, entry.explanation.en)?;
        }
    }
    writeln!(out, "\nSee it step by step:\n{link}")
}

fn name(game: GameId, entry: &Entry) -> String {
    match (entry.variant, variant(game, entry)) {
        ([one, other], _) => format!("{} ({one} and {other})", entry.id),
        (_, Some(variant)) => format!("{} ({})", entry.id, variant.en),
        (_, None) => entry.id.into(),
    }
}

/// Flush left, for copying.
pub fn section(title: &str, text: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n{title}:")?;
    if text.trim().is_empty() {
        return writeln!(out, "(nothing)");
    }
    text.lines().try_for_each(|line| writeln!(out, "{}", printable(line)))
}
