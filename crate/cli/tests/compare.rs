//! Tests that `gridstep check` names the first cell of a program's array that differs from the rules' board.

mod common;

use serde_json::{Value, json};

use common::checking::{check, folder};
use common::gridstep;
use common::programs::{Changes, changed};

/// Returns the report on a changed listing, and the line that it blames.
fn checked(game: &str, listing: &str, changes: Changes) -> (Value, String) {
    let (source, id) = (changed(game, listing, changes), gridstep_games::GameId::from_name(game).unwrap());
    let report = check(&[(&format!("{} {listing}", id.number()), source.as_bytes())]).1.remove(0);
    let line = report["departure"]["line"]
        .as_u64()
        .and_then(|line| source.lines().nth(line.checked_sub(1)? as usize));
    let line = line.unwrap_or_default().into();
    (report, line)
}

#[test]
fn a_wrong_value_comes_with_the_line_that_wrote_it() {
    let programs: &[(&str, &str, Changes, &str)] = &[
        ("dust", "solution.py", &[("[row[:] for row in room]", "room")], "after[nr][nc] += share"),
        ("vacuum", "solution.py", &[("(d + 3) % 4", "(d + 1) % 4")], "@clean"),
        ("vacuum", "solution.cpp", &[("(d + 3) % 4", "(d + 1) % 4")], "@clean"),
        ("shark", "Main.java", &[("[nc] > size)", "[nc] > size + 1)")], "@eat"),
        // This array is not the board: it holds the distances, in two layers.
        ("breakwall", "solution.py", &[("broken + (maze", "broken | (maze")], "distance[layer][nr][nc] ="),
    ];
    for (game, listing, changes, wanted) in programs {
        let (report, line) = checked(game, listing, changes);
        assert!(report["departure"]["kind"] == "value" && line.contains(wanted), "{line} in {report}");
    }
}

#[test]
fn a_missing_write_blames_no_line() {
    let changes: Changes = &[("    room[row][1] = 0\n", "")];
    let (report, _) = checked("dust", "solution.py", changes);
    let departure = &report["departure"];
    assert_eq!(
        [&departure["kind"], &departure["line"], &departure["cell"]["column"]],
        [&json!("value"), &json!(0), &json!(2)]
    );

    let (_folder, path) = folder(&[("17144.py", changed("dust", "solution.py", changes).as_bytes())]);
    let printed = gridstep(&["check", &format!("{path}/17144.py")], "").out;
    assert!(printed.contains("should be 0. No line has changed it, so it is still"), "{printed}");
}

#[test]
fn nothing_is_claimed_unless_an_array_was_seen_to_match() {
    // The first keeps its cells in a set, and the second gets no input right.
    for (game, changes) in [("houses", [("sorted(sizes)", "sizes")]), ("dust", [(" if dust > 0", "")])] {
        let (report, _) = checked(game, "solution.py", &changes);
        assert_eq!((&report["verdict"], report.get("departure")), (&json!("wrong"), None), "{report}");
    }
}

#[test]
fn a_board_that_is_right_throughout_is_not_blamed() {
    let (report, _) = checked("population", "solution.py", &[("print(days)", "print(min(days, 2))")]);
    assert_eq!((&report["verdict"], report.get("departure")), (&json!("wrong"), None), "{report}");
}
