//! The result of a hunt, for people and for scripts.

use std::io::{self, Write};

use gridstep_core::hunt::judge::Fault;
use gridstep_core::hunt::{Clue, Finding, Hunt};
use gridstep_core::mistakes::diagnose::ids;
use gridstep_core::mistakes::{Mistake, Mistakes};
use serde_json::{Value, json};

use crate::words::counted;

pub fn json(hunt: &Hunt, finding: Option<&Finding>, link: &str, out: &mut dyn Write) -> io::Result<()> {
    let report = finding.map_or(json!({ "verdict": "pass", "cases": hunt.cases_tried }), |finding| {
        let verdict = match finding.fault {
            Fault::Timeout => "timeout",
            Fault::Crash => "crash",
            _ => "wrong",
        };
        json!({
            "verdict": verdict,
            "detail": json!(finding.fault)["kind"],
            "cases": hunt.cases_tried,
            "input": finding.input,
            "expected": finding.expected,
            "got": finding.got,
            "stderr": finding.errors,
            "link": link,
            "mistakes": ids(&finding.suspects),
        })
    });
    writeln!(out, "{report}")
}

pub fn text(hunt: &Hunt, finding: Option<&Finding>, link: &str, out: &mut dyn Write) -> io::Result<()> {
    let Some(finding) = finding else {
        let cases = counted(hunt.cases_tried, "case");
        return writeln!(
            out,
            "no difference in {cases}\nThat is no proof. Another --seed or a longer --search tries others."
        );
    };
    writeln!(out, "{}", headline(finding.fault))?;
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
    if let Some(clue) = finding.clue {
        writeln!(out, "\n{}", describe(clue))?;
    }
    writeln!(
        out,
        "\n{}",
        if finding.suspects.is_empty() {
            "No catalogued mistake is consistent with this."
        } else {
            "Consistent with:"
        }
    )?;
    let texts: Value = serde_json::from_str(include_str!("../../../../texts/mistakes.json"))?;
    for (index, &suspect) in finding.suspects.iter().enumerate() {
        let preset = if suspect == Mistakes::WRITE_UP { " (all as in a published write-up)" } else { "" };
        writeln!(
            out,
            "  {}. {}{preset}",
            index + 1,
            suspect.iter().map(name).collect::<Vec<_>>().join(" + ")
        )?;
        for mistake in suspect.iter() {
            let text = |part| texts[mistake.id()]["en"][part].as_str().unwrap_or_default();
            writeln!(out, "     {} {}", text("hint"), text("explanation"))?;
        }
    }
    writeln!(out, "\nSee it step by step:\n{link}")
}

fn headline(fault: Fault) -> &'static str {
    match fault {
        Fault::WrongNumber { .. } => "Wrong answer.",
        Fault::NoAnswer => "Wrong answer: the program ended without printing all its answers.",
        Fault::Timeout => "Timeout: the program is in an endless loop, too slow, or waiting for more input.",
        Fault::Crash => "Crash: the program ended with an error.",
        Fault::TooMuchOutput => "Too much output: the program may be printing in an endless loop.",
        Fault::DebugPrints => {
            "Extra output: the numbers are right so far, but the judge takes no debug prints."
        }
        Fault::WrongFormat => {
            "Wrong output format: the numbers are right so far, but not written as the judge wants them."
        }
    }
}

fn describe(clue: Clue) -> &'static str {
    match clue {
        Clue::EarlierCase => "It takes more than one case: something may be left over from the case before.",
        Clue::OneTooSmall => "Every answer is 1 too small: is the last move counted?",
        Clue::OneTooLarge => "Every answer is 1 too large: where does the count start?",
        Clue::EveryInput => {
            "It fails on every input. Does it read standard input, not a file, and allow a space at the end of a row?"
        }
        Clue::AfterLastTurn => {
            "The game goes on after its last turn: does the program look past the end of the list?"
        }
    }
}

fn name(mistake: Mistake) -> String {
    let pair =
        mistake.triangles().map(|[first, second]| format!(" ({} and {})", first.value(), second.value()));
    format!("{}{}", mistake.id(), pair.unwrap_or_default())
}

/// Flush left, for copying. A program's output stays text: it cannot send the terminal commands.
fn section(title: &str, text: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n{title}:")?;
    if text.trim().is_empty() {
        return writeln!(out, "(nothing)");
    }
    text.lines().try_for_each(|line| {
        writeln!(out, "{}", line.replace(|c: char| c.is_control() && c != '\t', "\u{fffd}"))
    })
}
