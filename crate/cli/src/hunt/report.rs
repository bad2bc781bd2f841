//! The result of a hunt, for people and for scripts.

use std::io::{self, Write};

use gridstep_core::hunt::judge::Fault;
use gridstep_core::hunt::{Finding, Hunt};
use gridstep_core::mistakes::diagnose::ids;
use gridstep_core::mistakes::{entries, preset};
use gridstep_core::phrase::counted;
use gridstep_core::traits::Entry;
use serde_json::json;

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
            "mistakes": ids(hunt.game(), &finding.suspects),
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
    writeln!(out, "{}", finding.headline.en)?;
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
    writeln!(
        out,
        "\n{}",
        if finding.suspects.is_empty() {
            "No catalogued mistake is consistent with this."
        } else {
            "Consistent with:"
        }
    )?;
    for (number, suspect) in (1..).zip(&finding.suspects) {
        let is_preset = preset(hunt.game()).is_some_and(|preset| preset.set() == *suspect);
        let names = entries(hunt.game(), suspect).map(name).collect::<Vec<_>>().join(" + ");
        writeln!(
            out,
            "  {number}. {names}{}",
            if is_preset { " (all as in a published write-up)" } else { "" }
        )?;
        for entry in entries(hunt.game(), suspect) {
            writeln!(out, "     {} {}", entry.hint.en, entry.explanation.en)?;
        }
    }
    writeln!(out, "\nSee it step by step:\n{link}")
}

fn name(entry: &Entry) -> String {
    let numbers: Vec<String> = entry.variant.iter().map(u8::to_string).collect();
    if numbers.is_empty() { entry.id.into() } else { format!("{} ({})", entry.id, numbers.join(" and ")) }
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
