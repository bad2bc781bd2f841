//! Hunts real programs: the code panel's listings, and copies of them with one thing written wrong.

mod common;

use std::fs;
use std::sync::{LazyLock, Mutex};

use common::gridstep;
use common::programs::{LISTINGS, build, listing};
use gridstep_core::mistakes::Mistake;
use gridstep_core::text::{Options, read};
use gridstep_core::{Document, link};
use serde_json::Value;

type Changes = &'static [(&'static str, &'static str)];

#[rustfmt::skip]
const CATALOGUED: &[(&str, Changes)] = &[
    ("tail-first", &[("if board[r][c] in (BODY, WALL):", "if board[r][c] in (BODY, WALL) and (r, c) != body[-1]:")]),
    ("apple-stays", &[("    board[r][c] = APPLE", "    apples.add((r, c))"), ("n = int", "apples = set()\nn = int"), ("if board[r][c] != APPLE", "if (r, c) not in apples")]),
    ("zero-based-apples", &[("    board[r][c] = APPLE", "    [row[1:-1] for row in board[1:-1]][r][c]\n    board[r + 1][c + 1] = APPLE")]),
    ("swapped-apples", &[("r, c = map", "c, r = map")]),
    ("early-turn", &[("    time += 1", "    time += 1\n    d = (d + turns.pop(time, 0)) % 4")]),
    ("interval-turns", &[("turns[int(x)]", "turns[int(x) + max(turns, default=0)]")]),
    ("stops-at-last-turn", &[("while True", "while time < max(turns)")]),
    ("no-body-check", &[("in (BODY, WALL)", "== WALL")]),
    ("last-row-is-wall", &[("in (BODY, WALL)", "== BODY or not (0 < r < n and 0 < c < n)")]),
    ("swapped-turns", &[("side == \"D\"", "side == \"L\"")]),
    ("right-wrap", &[("d = (d + turns[time]) % 4", "d = 1 if (d, turns[time]) == (3, 1) else (d + turns[time]) % 4")]),
    ("left-wrap", &[("d = (d + turns[time]) % 4", "d = (d + 1) % 4 if turns[time] == 1 else max(d - 1, 0)")]),
    ("turn-kills", &[("    if time in turns:", "    if time in turns and len(body) > 1:\n        break\n    if time in turns:")]),
    ("gives-up-at-30", &[("while True", "for _ in range(30)"), ("        break", "        print(time)\n        break"), ("\nprint(time)", "")]),
    ("skips-wall-launch", &[("for d in range(4))", "for d in range(4) if 0 < start[0] + DR[d] <= n and 0 < start[1] + DC[d] <= n)")]),
    ("skips-edge-cell", &[("        cell = board", "        if not (0 < r <= n and 0 < c <= n):\n            r, c, d, score = r - DR[d], c - DC[d], (d + 2) % 4, score + 1\n            if (r, c) == start:\n                return score\n            continue\n        cell = board")]),
    ("wall-no-score", &[("score += 1", "score += 0 < r <= n and 0 < c <= n")]),
    ("wormhole-scores", &[("r, c = other[r, c]", "(r, c), score = other[r, c], score + 1")]),
    ("ignores-wormholes", &[("r, c = other[r, c]", "pass")]),
    ("half-teleport", &[("r, c = other[r, c]", "r = other[r, c][0]\n            c = other.get((r, c), (r, c))[1]")]),
    ("needs-start-direction", &[("(r, c), score = start, 0", "(r, c), score, first = start, 0, d"), ("(r, c) == start", "(r, c, d) == (*start, first)")]),
    ("ends-only-after-scoring", &[("(r, c) == start", "(r, c) == start and score > 0")]),
    ("black-hole-zeroes", &[("return score", "return 0 if cell == -1 else score")]),
    ("one-launch-per-run", &[("for d in range(4))", "for d in range(4) if board[start[0] + DR[d]][start[1] + DC[d]] != 0)")]),
    ("swapped-triangles", &[("(2, 3, 1, 0), (1, 3, 0, 2)", "(1, 3, 0, 2), (2, 3, 1, 0)")]),
];

/// Game, listing, verdict, changes.
#[rustfmt::skip]
const UNCATALOGUED: &[(&str, &str, &str, Changes)] = &[
    // The wormhole table, the maximum, and a larger board are left over from the case before.
    ("pinball", "solution.py", "wrong timeout crash", &[("    first, other = {}, {}\n", ""), ("for t in", "first, other = {}, {}\nfor t in")]),
    ("pinball", "solution.cpp", "wrong", &[("    int best = 0;", "    static int best = 0;")]),
    ("pinball", "solution.cpp", "wrong timeout", &[("int &cell = board[r][c] = 5;", "int &cell = board[r][c];\n        if (cell == 0 || cell > 5) cell = 5;")]),
    // Recursion too deep, also with a raised limit.
    ("pinball", "solution.py", "crash", &[("def play(board, other, start, d):\n    (r, c), score = start, 0  # @start\n    while True:", "import sys\nsys.setrecursionlimit(10000)\ndef play(board, other, start, d, at=None, score=0):\n    r, c = at or start\n    if True:"), ("\n\nfor t in", "    return play(board, other, start, d, (r, c), score)\nfor t in")]),
    // An index past the last turn; arrays one too small; the trailing space.
    ("snake", "solution.py", "crash", &[("if time in turns:", "if time == [x for x in turns if x >= time][0]:")]),
    ("snake", "Main.java", "crash", &[("new int[n + 2][n + 2]", "new int[101][101]")]),
    ("pinball", "Solution.java", "crash", &[("board = new int[n + 2][n + 2]", "board = new int[101][101]")]),
    ("pinball", "solution.py", "crash", &[("input().split()", "input().split(' ')")]),
    // A clock that stops short of the longest game.
    ("snake", "solution.cpp", "wrong", &[("while (true)", "while (time < 5000)")]),
];

/// Hunts have time budgets, so only one runs at a time.
static TURN: Mutex<()> = Mutex::new(());

/// The interpreter itself: version managers put a slow script in front of it.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let found =
        std::process::Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    String::from_utf8(found.unwrap().stdout).unwrap().trim().into()
});

fn hunt(game: &str, file: &str, changes: Changes, options: &[&str]) -> common::Ran {
    let _turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let folder = tempfile::tempdir().unwrap();
    let source =
        changes.iter().fold(fs::read_to_string(listing(game, file)).unwrap(), |source, (from, to)| {
            assert!(source.contains(from), "{from}");
            source.replacen(from, to, 1)
        });
    fs::write(folder.path().join(file), source).unwrap();
    let command = build(&folder.path().join(file), folder.path());
    let command = command.iter().map(|word| if word == "python3" { PYTHON.as_str() } else { word });
    gridstep(
        &["hunt", game]
            .into_iter()
            .chain(options.iter().copied())
            .chain(["--"])
            .chain(command)
            .collect::<Vec<_>>(),
        "",
    )
}

/// The report of a failed hunt, and its input, which must be one that the judge could give.
fn caught(game: &str, file: &str, changes: Changes) -> (Value, Document) {
    let ran = hunt(game, file, changes, &["--json"]);
    assert_eq!(ran.status, 1, "{changes:?}: {}{}", ran.out, ran.err);
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    let input = read(report["input"].as_str().unwrap(), Options { strict: true, ..Options::default() })
        .unwrap()
        .document;
    let linked = link::decode(report["link"].as_str().unwrap()).unwrap();
    assert_eq!(linked.cases, input.cases);
    (report, linked)
}

#[test]
fn every_catalogued_mistake_is_caught_shrunk_and_named() {
    for mistake in
        Mistake::all().filter(|mistake| mistake.triangles().is_none() || *mistake == Mistake::Swapped2And3)
    {
        let &(id, changes) = CATALOGUED.iter().find(|(id, _)| *id == mistake.id()).unwrap();
        let (report, document) = caught(mistake.game().name(), "solution.py", changes);
        assert!(document.cases.len() == 1 && document.cases[0].size() <= 6, "{id}: {report}");
        assert_eq!(
            (&report["mistakes"][0], document.mistakes),
            (&Value::from(id), mistake.into()),
            "{report}"
        );
    }
}

#[test]
fn faults_in_no_catalogue_are_caught() {
    for &(game, file, verdicts, changes) in UNCATALOGUED {
        let (report, document) = caught(game, file, changes);
        let is_left_over = document.cases.len() > 1;
        assert!(
            !is_left_over || document.cases.iter().all(|case| case.size() <= 10),
            "{changes:?}: {report}"
        );
        assert!(verdicts.contains(report["verdict"].as_str().unwrap()), "{changes:?}: {report}");
        assert_eq!(report["mistakes"], serde_json::json!([]), "{changes:?}");
    }
}

#[test]
fn the_listings_pass() {
    for (game, file) in LISTINGS {
        let ran = hunt(game, file, &[], &["--search", "5"]);
        assert!(ran.status == 0 && ran.out.starts_with("no difference in "), "{game} {file}: {}", ran.out);
    }
}

#[test]
fn output_faults_have_their_own_words() {
    let cases: [(Changes, &str); 3] = [
        (&[("    time += 1", "    time += 1\n    print('at', r, c, '\\x1b[2J')")], "Extra output"),
        (&[("print(time)", "print('Answer:', time)")], "Wrong output format"),
        (&[("print(time)", "while True: print('x' * 9999)")], "Too much output"),
    ];
    for (changes, headline) in cases {
        let ran = hunt("snake", "solution.py", changes, &["--shrink", "1"]);
        assert!(
            ran.status == 1
                && ran.out.starts_with(headline)
                && ran.out.len() < 20_000
                && !ran.out.contains('\x1b'),
            "{headline}"
        );
    }
}

#[test]
fn a_program_that_is_always_wrong_gets_a_clue_and_no_false_name() {
    let cases: [(Changes, &str); 2] = [
        (&[("print(time)", "print(time - 1)")], "1 too small"),
        (&[("n = int", "open('input.txt')\nn = int")], "every input"),
    ];
    for (changes, clue) in cases {
        let out = hunt("snake", "solution.py", changes, &["--jobs", "1"]).out;
        assert!(out.contains(clue) && out.contains("No catalogued mistake"), "{out}");
    }
}

#[test]
fn a_command_that_cannot_start_is_explained() {
    let ran = gridstep(&["hunt", "snake", "--", "main.py"], "");
    assert!(ran.status == 2 && ran.err.contains("python3 main.py"), "{}", ran.err);
}

#[cfg(unix)]
#[test]
fn nothing_outlives_a_timeout_or_an_interrupt() {
    use std::process::{Command, Stdio};
    for (timeout, status) in [("0.5", 1), ("600", 130)] {
        let folder = tempfile::tempdir().unwrap();
        let pids = folder.path().join("pids");
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridstep"));
        command.args(["hunt", "snake", "--timeout", timeout, "--search", "0", "--shrink", "0", "--"]);
        let mut hunt = command
            .args(["sh", "-c", "sleep 600 & echo $! >> \"$0\"; wait"])
            .arg(&pids)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        while fs::read_to_string(&pids).unwrap_or_default().is_empty() {
            std::thread::yield_now();
        }
        if status == 130 {
            Command::new("sh").args(["-c", &format!("kill -INT {}", hunt.id())]).status().unwrap();
        }
        assert_eq!(hunt.wait().unwrap().code(), Some(status));
        for pid in fs::read_to_string(&pids).unwrap().lines() {
            let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
            assert!(matches!(state.trim_ascii().first(), None | Some(b'Z')), "{pid} is still running");
        }
    }
}

#[test]
fn gen_writes_a_pack_and_overwrites_nothing() {
    for game in ["pinball", "snake"] {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name).to_str().unwrap().to_string();
        assert_eq!(gridstep(&["gen", game, "--count", "3", &path("")], "").status, 0);
        assert_eq!(gridstep(&["gen", game, "--seed", "2", &path("")], "").status, 2);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 6);
        for name in ["01", "02", "03"] {
            let solved = gridstep(&["solve", "--strict", &path(&format!("{name}.in"))], "");
            assert_eq!(solved.out, fs::read_to_string(path(&format!("{name}.out"))).unwrap());
        }
    }
}
