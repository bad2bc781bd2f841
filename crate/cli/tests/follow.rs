//! Tests that `gridstep check` finds the exact step at which a seeded fault shows, in programs of different styles.

mod common;

use std::fs;

use gridstep_checker::follow::{Trail, log};
use gridstep_classroom::document::Activity;
use gridstep_classroom::{Document, link};
use gridstep_core::Mistakes;
use gridstep_games::GameId::Snake;
use gridstep_games::mistakes::compare::{ComparisonView, compare};
use gridstep_games::{text, view};
use serde_json::Value;

use common::checking::folder;
use common::gridstep;
use common::programs::{Changes, changed, student_program};

/// Returns the changed text of a listing, or of a file under `tests/programs`.
fn source(path: &str, changes: Changes) -> String {
    match path.split_once("/listings/") {
        Some((game, name)) => changed(game, name, changes),
        None => student_program(path, changes),
    }
}

/// Checks the programs, and returns the report on each with its source.
fn check(programs: &[(&str, Changes)]) -> Vec<(Value, String)> {
    let folder = tempfile::tempdir().unwrap();
    let write = |(number, &(path, changes)): (usize, &(&str, Changes))| {
        let text = source(path, changes);
        fs::write(folder.path().join(format!("{number:02} {}", path.replace('/', " "))), &text).unwrap();
        text
    };
    let sources: Vec<_> = programs.iter().enumerate().map(write).collect();
    let result = gridstep(&["check", "--json", folder.path().to_str().unwrap()], "");
    serde_json::from_str::<Vec<Value>>(&result.out).expect(&result.err).into_iter().zip(sources).collect()
}

fn opened(report: &Value) -> (Document, Mistakes, Trail) {
    let document = link::decode(report["link"].as_str().unwrap()).unwrap();
    let Activity::Simulating(simulation) = document.activity.clone() else { panic!("{report}") };
    let trail = Trail::unpack(&simulation.trail, &document.cases[..=document.selected as usize]);
    (document, simulation.mistakes, trail.unwrap_or_else(|_| panic!("not followed: {report}")))
}

/// Finds the step from the catalogue's own model of the mistake, so that the result does not depend on a recording.
fn first_differing_step(document: &Document, mistakes: &Mistakes) -> usize {
    let (case, earlier) = document.cases[..=document.selected as usize].split_last().unwrap();
    let right = view::replay(case, document.launch, None, None).unwrap().recording.unwrap().track.entered;
    let wrong = compare(earlier, case, mistakes, document.launch).unwrap().unwrap().recording.track.entered;
    right.iter().zip(&wrong).position(|(a, b)| a != b).unwrap_or(right.len().min(wrong.len()) - 1)
}

/// A program, the changes that seed its fault, the id of that mistake, the kind of departure, and part of the line to
/// blame.
type Seeded<'a> = (&'a str, Changes<'a>, &'a str, &'a str, &'a str);

fn assert_departures(seeded: &[Seeded]) {
    let reports = check(&seeded.iter().map(|each| (each.0, each.1)).collect::<Vec<_>>());
    assert_eq!(reports.len(), seeded.len());
    for ((report, source), &(_, _, mistake, kind, line)) in reports.iter().zip(seeded) {
        let (departure, (document, mistakes, trail)) = (&report["departure"], opened(report));
        assert_eq!((&report["mistakes"][0], &departure["kind"]), (&mistake.into(), &kind.into()), "{report}");
        let step = first_differing_step(&document, &mistakes);
        assert_eq!(departure["step"], step, "{report}");
        assert_eq!(departure["step"], document.step);
        assert_eq!(departure["launch"], serde_json::json!(trail.launch));
        let blamed = source.lines().nth(departure["line"].as_u64().unwrap() as usize - 1).unwrap();
        assert!(!line.is_empty() && blamed.contains(line), "{blamed} in {report}");
    }
}

#[test]
#[rustfmt::skip]
fn snakes_depart_where_their_faults_show() {
    assert_departures(&[
        ("snake/listings/solution.py", &[("side == \"D\"", "side == \"L\"")], "swapped-turns", "leaves", "@if-end"),
        ("snake/listings/solution.py", &[("board[1][1] = BODY\n", "")], "start-not-marked", "goes-on", "@if-end"),
        ("snake/listings/solution.py", &[("while True", "while time < max(turns)")], "stops-at-last-turn", "stops", "board[r][c]"),
        ("snake/habits.py", &[("head in body", "head in body[1:]")], "tail-first", "goes-on", "head in body"),
        ("snake/habits.py", &[("apples.remove(head)", "pass")], "apple-stays", "stops", "head in body"),
        ("snake/habits.py", &[("int(next(words)): next", "int(next(words)) + 1: next")], "late-turn", "leaves", "head in body"),
        ("snake/Habits.java", &[("map[tail.y][tail.x] = 0;", "")], "tail-stays", "stops", "map[y][x] == 1"),
        ("snake/Habits.java", &[("'D' ? 1 : 3", "'D' ? 3 : 1")], "swapped-turns", "leaves", "x += dx[d]"),
        ("snake/Habits.java", &[("y >= n || x >= n", "y >= n - 1 || x >= n - 1")], "last-row-is-wall", "stops", "y >= n - 1"),
        ("snake/listings/Main.java", &[("cell == BODY || ", "")], "no-body-check", "goes-on", "board[r][c]"),
        ("snake/habits.cpp", &[("board[r][c] = 2;", "board[c][r] = 2;")], "swapped-apples", "goes-on", "board[r][c] == 1"),
        ("snake/habits.cpp", &[("int d = 0;", "int d = turns[1];"), ("turns[second])", "turns[second + 1])")], "early-turn", "leaves", "board[r][c] == 1"),
    ]);
}

#[test]
#[rustfmt::skip]
fn balls_depart_where_their_faults_show() {
    assert_departures(&[
        ("pinball/listings/solution.py", &[("(2, 0, 3, 1)", "(2, 0, 3, 2)")], "table-typo", "loops", "@read"),
        ("pinball/listings/solution.py", &[("for d in range(4))", "for d in range(4) if 0 < start[0] + DR[d] <= n and 0 < start[1] + DC[d] <= n)")], "skips-wall-launch", "skips", "for d in"),
        ("pinball/looks_ahead.py", &[("if here > 5:", "if here == 10:\n                        pass\n                    elif here > 5:")], "ignores-wormhole-10", "leaves", "grid[y][x]"),
        ("pinball/looks_ahead.py", &[("1: [1, 3, 0, 2], 2: [3", "2: [1, 3, 0, 2], 1: [3")], "swapped-triangles", "leaves", "grid[y][x]"),
        ("pinball/Recursive.java", &[("roll(rowSum[cell] - r, columnSum[cell] - c, d)", "roll(r, c, d)")], "ignores-wormholes", "leaves", "map[r][c]"),
        ("pinball/Recursive.java", &[("if (cell < 0 ||", "if (cell < 0 || r == n || c == n ||")], "far-wall-ends", "stops", "r == n || c == n"),
        ("pinball/halves.cpp", &[("x = sumX[cell] - x, y = sumY[cell] - y;", "")], "ignores-wormholes", "leaves", "field[x][y]"),
        ("pinball/halves.cpp", &[("{-1, -1, 1, 0}, {1, -1, -1, 2}", "{1, -1, -1, 2}, {-1, -1, 1, 0}")], "swapped-triangles", "leaves", "field[x][y]"),
        ("pinball/looks_ahead.py", &[("first in range(4)", "first in range(3, 4)")], "one-direction", "skips", "for first"),
        ("pinball/halves.cpp", &[("if (cell == -1 || (x == sx && y == sy))", "if (cell == -1 || (x == sx && y == sy && k > 0))")], "ends-only-after-scoring", "loops", "field[x][y]"),
        // This mistake needs two cases, and the second is the one shown.
        ("pinball/listings/solution.py", &[("for t in", "ends = {}\nfor t in"), ("            end = first", "            ends.setdefault(board[r][c], []).append((r, c))\n            end = first"), ("r, c = other[r, c]", "end = ends[cell][ends[cell][0] == (r, c)]\n            r, c = end if max(end) <= n else (r, c)")], "wormholes-not-cleared", "leaves", "@read"),
    ]);
}

/// Only a failing program is followed, so each of these right programs is changed to print a wrong number.
#[test]
fn no_way_of_meeting_a_wall_is_a_departure() {
    let programs: &[(&str, Changes)] = &[
        ("pinball/listings/solution.cpp", &[("<< best", "<< best + 90")]),
        ("pinball/looks_ahead.py", &[("{best}", "{best + 90}")]),
        ("pinball/Recursive.java", &[("append(best)", "append(best + 90)")]),
        ("pinball/halves.cpp", &[("t, best)", "t, best + 90)")]),
        ("snake/habits.py", &[("print(time,", "print(time - 1,")]),
        ("snake/Habits.java", &[("append(time)", "append(time + 1)")]),
        ("snake/habits.cpp", &[("\", second)", "\", second + 1)")]),
    ];
    let reports = check(programs);
    for (report, _) in &reports {
        let trail = opened(report).2;
        assert_eq!(
            (&report["departure"]["kind"], trail.astray, trail.untried),
            (&"counts".into(), 0, 0),
            "{report}"
        );
    }
    let numbering = |index: usize| {
        Some(opened(&reports[index].0).2.numbering).map(|each| (each.first, each.is_transposed))
    };
    assert_eq!([0, 1, 3].map(numbering), [(1, false), (0, false), (0, true)].map(Some));
}

#[test]
fn a_loop_in_the_very_first_launch_is_not_mistaken_for_a_scan_of_the_board() {
    let (report, source) =
        &check(&[("pinball/listings/solution.cpp", &[(" || (r == sr && c == sc)", "")])])[0];
    let departure = &report["departure"];
    assert_eq!(
        (&departure["kind"], &departure["launch"]["at"]),
        (&"loops".into(), &serde_json::json!({ "row": 1, "column": 1 }))
    );
    assert!(source.lines().nth(departure["line"].as_u64().unwrap() as usize - 1).unwrap().contains("@read"));
}

#[test]
fn a_crash_is_placed_in_the_step_that_it_cuts_short() {
    let (report, source) = &check(&[(
        "snake/Habits.java",
        &[("(d + turn[time]) % 4", "(d + turn[time] % 3 - turn[time] / 3) % 4")],
    )])[0];
    let line = source.lines().position(|line| line.contains("y += dy[d]")).unwrap() + 1;
    assert_eq!(report["input"], "2\n0\n1\n1 L\n");
    assert_eq!(report["departure"], serde_json::json!({ "kind": "crashes", "step": 2, "line": line }));
}

#[test]
fn a_crash_after_the_answer_is_no_departure() {
    for (report, _) in check(&[
        ("snake/listings/solution.py", &[("print(time)", "print(time)\ninput()")]),
        ("pinball/looks_ahead.py", &[("{best}\")", "{best}\")\ninput()")]),
    ]) {
        assert_eq!((&report["verdict"], opened(&report).2.departure), (&"crash".into(), None), "{report}");
    }
}

#[test]
fn a_snake_that_gives_up_one_step_before_the_wall_and_prints_nothing_departs() {
    let cut_short: Changes = &[
        ("while True", "while time < max(max(turns), n * n + 1)"),
        ("        break", "        print(time)\n        break"),
        ("\nprint(time)", ""),
    ];
    let (report, _) = &check(&[("snake/listings/solution.py", cut_short)])[0];
    let last: u64 = report["expected"].as_str().unwrap().trim().parse().unwrap();
    let departure = &report["departure"];
    assert_eq!((&departure["kind"], &departure["step"]), (&"stops".into(), &(last - 1).into()), "{report}");
}

#[test]
fn a_program_that_cannot_be_followed_keeps_its_verdict() {
    let notices = ("print(time)", "import builtins\nprint(time + 1 + bool(builtins.gridstep))");
    let reports = check(&[
        ("pinball/from_file.c", &[("score++", "score += 2")]),
        ("snake/listings/solution.py", &[notices]),
    ]);
    for (report, _) in reports {
        assert_eq!((&report["verdict"], report.get("departure")), (&"wrong".into(), None), "{report}");
    }
}

#[test]
fn the_departure_is_printed_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("main.py");
    fs::write(&path, source("snake/habits.py", &[("head in body", "head in body[1:]")])).unwrap();
    let printed = gridstep(&["check", path.to_str().unwrap()], "").out;
    let wanted = "Second 4 is where your program first differs from the rules. \
                  What should happen: “The head hits the tail at (1, 1) before the tail has moved, so the game ends in second 4.” \
                  At line 20, your snake keeps moving.\n   20 | if head in body[1:] or";
    assert!(printed.contains(wanted), "{printed}");
}

#[test]
fn a_link_holds_a_path_only_for_its_own_cases() {
    let snake_case = |line| text::read_line(Snake, line).unwrap().remove(0);
    let snake = snake_case("3/0/1/2 D");
    let followed = log::follow(std::slice::from_ref(&snake), "@ 0 1\n@ 0 2\n@ 0 3\n3").unwrap();
    let mut view = ComparisonView::of_case(Snake, &[snake], 0);
    followed.show_in(&mut view);
    let shown = Document::from(view);
    let trail_in = |link: &str| {
        let Document { activity: Activity::Simulating(simulation), cases, .. } = link::decode(link).unwrap()
        else {
            panic!()
        };
        Trail::unpack(&simulation.trail, &cases).ok()
    };
    assert_eq!(trail_in(&link::encode(&shown)), Some(followed.trail.clone()));
    assert_eq!(trail_in("#snake/1/Y2RmYGRlZmR2lrTZ2hDFwMDCwMDIzAAkGBkYmUBMRhYAPFWjgw"), Some(followed.trail));
    let edited = Document { cases: vec![snake_case("4/0/1/2 D")], ..shown };
    assert_eq!(
        link::encode(&edited),
        link::encode(&Document { activity: Activity::Simulating(Default::default()), ..edited })
    );
}

#[test]
fn every_typo_in_the_table_of_turns_departs_right_after_its_block() {
    const TURNS: [[usize; 4]; 5] = [[2, 0, 3, 1], [2, 3, 1, 0], [1, 3, 0, 2], [3, 2, 0, 1], [2, 3, 0, 1]];
    let table =
        |turns: [[usize; 4]; 5]| format!("{turns:?}").replace('[', "(").replace(']', ")")[1..].to_string();
    let mut typos = Vec::new();
    for (block, way, wrong) in (0..80).map(|index| (index / 16, index / 4 % 4, index % 4)) {
        let mut turns = TURNS;
        turns[block][way] = wrong;
        typos.extend((turns != TURNS).then(|| (block + 1, table(turns))));
    }
    // The border is a block of its own here, so that a typo for block 5 does not change the walls too.
    let right = table(TURNS);
    let walls = ("d = TURN[cell][d]", "d = TURN[cell][d] if 0 < r <= n and 0 < c <= n else (d + 2) % 4");
    // Waiting out an endless loop takes seconds, so only every tenth program may have one. No right path is this long.
    let bounded =
        [("while True:", "for _ in range(4 * len(board) ** 2):"), ("@teleport\n", "\n    return 999\n")];
    let changes_of = |index: usize| -> Vec<_> {
        [(&right[..], &typos[index].1[..]), walls]
            .into_iter()
            .chain(bounded.into_iter().filter(|_| !index.is_multiple_of(10)))
            .collect()
    };
    let changes: Vec<_> = (0..typos.len()).map(changes_of).collect();
    let programs: Vec<_> = changes.iter().map(|each| ("pinball/listings/solution.py", &each[..])).collect();
    let reports = check(&programs);
    assert_eq!(reports.len(), 60);
    for ((report, _), (block, _)) in reports.iter().zip(&typos) {
        let (document, _, trail) = opened(report);
        let (case, step) =
            (&document.cases[document.selected as usize], trail.departure.unwrap().step as usize);
        let right = view::replay(case, trail.launch, None, None).unwrap().recording.unwrap().track.entered;
        let [before, own] = [step - 1, step].map(|step| trail.steps[step].entered);
        assert_eq!(view::CaseView::of(case).cells[before.index(case.size())], *block as i16, "{report}");
        assert!(before == right[step - 1] && own != right[step] && own.distance(before) == 1, "{report}");
    }
}

#[test]
#[rustfmt::skip]
fn the_blamed_line_is_the_one_that_was_seen_to_decide() {
    let programs: &[(&str, Changes, &str, &str)] = &[
        ("pinball/listings/solution.py", &[("        cell = board", "        if r > n or c > n:\n            return 0\n        cell = board"), ("            d = TURN", "            if TURN[cell][d] == (d + 2) % 4:\n                return 2 * score + 1\n            d = TURN")], "stops", "if r > n or c > n"),
        ("pinball/listings/solution.py", &[("    scores = (play(board, other, start, d) for start in empty for d in range(4))", "    scores = []\n    for r, c in empty:\n        for d in range(4):\n            outside = min(r + DR[d], c + DC[d]) < 1 or max(r + DR[d], c + DC[d]) > n\n            if outside:\n                continue\n            scores.append(play(board, other, (r, c), d))")], "skips", "if outside"),
        ("snake/listings/solution.py", &[("= 1, 1, 0, 0", "= 1, 1, 1, 0")], "leaves", "board[r][c]"),
    ];
    let reports = check(&programs.iter().map(|each| (each.0, each.1)).collect::<Vec<_>>());
    for ((report, source), (.., kind, line)) in reports.iter().zip(programs) {
        let blamed = source.lines().nth(report["departure"]["line"].as_u64().unwrap() as usize - 1).unwrap();
        assert!(report["departure"]["kind"] == *kind && blamed.contains(line), "{blamed} in {report}");
    }
}

#[test]
fn a_hang_after_the_game_blames_no_line_of_the_game() {
    let source = source("snake/listings/solution.py", &[("print(time)", "while time > 0:\n    time += 1")]);
    let (_folder, path) = folder(&[("snake.py", source.as_bytes())]);
    let printed = gridstep(&["check", &format!("{path}/snake.py")], "").out;
    let wanted = format!("the loop at line {} does not end", source.lines().count() - 1);
    assert!(printed.contains(&wanted) && !printed.contains("first differs"), "{printed}");
}

#[test]
fn a_read_in_the_arm_of_a_switch_is_followed() {
    let arm =
        [("int cell = board[r][c];", "int cell = switch (d) { case 9 -> 0; default -> board[r][c]; } % 10;")];
    let (report, _) = &check(&[("pinball/listings/Solution.java", &arm)])[0];
    assert_eq!(report["departure"]["kind"], "leaves", "{report}");
}
