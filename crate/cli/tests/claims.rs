//! Tests that what `gridstep check` says about a wrong program is true: its cause or guess, the case at fault, and a
//! small failing input.

mod common;

use gridstep_classroom::document::Activity;
use gridstep_classroom::{Document, link};
use serde_json::{Value, json};

use common::checking::{check, fields, folder};
use common::gridstep;
use common::programs::{Changes, changed, student_program};

fn pinball(changes: Changes) -> String {
    changed("pinball", "solution.py", changes)
}

fn linked(report: &Value) -> Document {
    link::decode(report["link"].as_str().unwrap()).unwrap()
}

/// Returns what `gridstep check` prints for this file.
fn printed_report(name: &str, source: &str) -> String {
    let (_folder, path) = folder(&[(name, source.as_bytes())]);
    gridstep(&["check", &path], "").out
}

#[test]
fn a_cause_that_is_not_sure_is_a_guess_with_its_count() {
    let at_wall =
        "        if not (0 < r <= n and 0 < c <= n):\n            return score\n        cell = board";
    let ends_at_any_wall = pinball(&[("        cell = board", at_wall)]);
    // This program's answers are exactly those of one that skips the launches at the wall.
    let loses_first_bounce =
        pinball(&[("return score", "return score - (not (0 < r - DR[d] <= n and 0 < c - DC[d] <= n))")]);
    for (source, doubt) in
        [(ends_at_any_wall, "This mistake explains only "), (loses_first_bounce, "seems to try that launch")]
    {
        let (_, reports) = check(&[("a.py", source.as_bytes())]);
        assert_eq!(fields(&reports, &["verdict", "mistakes"]), json!([["wrong", []]]));
        let Activity::Simulating(simulation) = linked(&reports[0]).activity else { panic!() };
        assert!(simulation.mistakes.is_empty());
        let out = printed_report("a.py", &source);
        assert!(
            out.contains("Only a guess: ") && out.contains(doubt) && !out.contains("Likely cause"),
            "{out}"
        );
    }
}

#[test]
fn a_wrong_table_entry_is_named_in_a_program_that_doubles_its_score() {
    let with_shortcut = |test: &str| {
        let shortcut =
            format!("        if {test}:\n            return 2 * score + 1\n        if 1 <= cell <= 5");
        pinball(&[("        if 1 <= cell <= 5", &shortcut), ("(1, 3, 0, 2)", "(1, 3, 0, 1)")]).replace(
            "    while True:",
            "    for fuel in range(10**9):\n        if fuel > 2000 * n: raise RecursionError",
        )
    };
    let (_, reports) = check(&[
        ("a.py", with_shortcut("not (0 < r <= n and 0 < c <= n)").as_bytes()),
        ("b.py", with_shortcut("cell == 5").as_bytes()),
        ("c.py", with_shortcut("1 <= cell <= 5 and TURN[cell][d] == (d + 2) % 4").as_bytes()),
    ]);
    assert_eq!(
        fields(&reports, &["mistakes"]),
        json!([[["table-typo"]], [["table-typo"]], [["table-typo"]]])
    );
}

#[test]
fn a_crash_in_reading_the_second_case_is_shown_there() {
    let kept = ("int cell = map[at / n]", "if (t > 1 && at == n) map[n][0] = 0; int cell = map[at / n]");
    let prints_each = (".append(\"\\n\");", ".append(\"\\n\"); System.out.print(out); out.setLength(0);");
    let python = pinball(&[("    first, other =", "    [board[0][0]][t - 1]\n    first, other =")]);
    let python_at_end =
        python.replace("    print(f", "    lines.append(f").replace("for t in", "lines = []\nfor t in")
            + "print(*lines, sep='\\n')\n";
    let java = student_program("pinball/Recursive.java", &[kept, prints_each]);
    for (name, source) in [("a.py", python), ("b.py", python_at_end), ("c.java", java)] {
        let (_, reports) = check(&[(name, source.as_bytes())]);
        assert_eq!((linked(&reports[0]).selected, &reports[0]["departure"]), (1, &Value::Null), "{name}");
        assert!(!printed_report(name, &source).contains("path follows the rules"), "{name}");
    }
}

#[test]
fn a_failure_that_is_first_seen_on_a_large_board_becomes_small() {
    let source = pinball(&[
        ("r, c = other[r, c]", "r, c = (each % 10 for each in other[r, c])"),
        ("while True", "for _ in range(999)"),
        ("\n\n\nfor t in", "\n    return score\nfor t in"),
    ]);
    let (_, reports) = check(&[("a.py", source.as_bytes())]);
    let cases = linked(&reports[0]).cases;
    assert!(cases.len() == 1 && cases[0].size() <= 12, "{}", reports[0]["input"]);
}
