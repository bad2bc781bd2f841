//! Tests hunts on real programs: the listings from the page's code panel, and copies of them with one fault each.
//!
//! No result depends on the computer's speed. Each phase ends after a fixed number of runs, and a program ends its own
//! endless loop after a fixed number of steps.

mod common;

use std::fs;

use gridstep_checker::diagnosis::ids;
use gridstep_checker::hunt::judge::{Ending, Fault, RunResult};
use gridstep_checker::hunt::{Finding, Hunt, Phase};
use gridstep_classroom::link;
use gridstep_games::GameId;
use gridstep_games::text::{Options, read};
use serde_json::{Value, json};
use tempfile::TempDir;

use common::programs::{Changes, build, changed, listings};
use common::{NEWLINE, gridstep};

/// Each entry has the game, the listing, the acceptable verdicts and the changes that make the fault.
#[rustfmt::skip]
const UNCATALOGUED: &[(&str, &str, &str, Changes)] = &[
    // The cells of a larger board from the previous case remain where the wall should be.
    ("pinball", "solution.cpp", "wrong timeout", &[("int &cell = board[r][c] = 5;", "int &cell = board[r][c];\n        if (cell == 0 || cell > 5) cell = 5;")]),
    // The recursion is too deep, even with a raised limit.
    ("pinball", "solution.py", "crash", &[("def play(board, other, start, d):\n    (r, c), score = start, 0  # @start\n    while True:", "import sys\nsys.setrecursionlimit(10000)\ndef play(board, other, start, d, at=None, score=0):\n    r, c = at or start\n    if True:"), ("\n\nfor t in", "    return play(board, other, start, d, (r, c), score)\nfor t in")]),
    // These index past the last turn, use arrays that are one too small, or trip over the trailing space.
    ("snake", "solution.py", "crash", &[("if time in turns:", "if time == [x for x in turns if x >= time][0]:")]),
    ("snake", "Main.java", "crash", &[("new int[n + 2][n + 2]", "new int[101][101]")]),
    ("pinball", "Solution.java", "crash", &[("board = new int[n + 2][n + 2]", "board = new int[101][101]")]),
    ("pinball", "solution.py", "crash", &[("input().split()", "input().split(' ')")]),
    // The time counter stops before the longest game ends.
    ("snake", "solution.cpp", "wrong", &[("while (true)", "while (time < 5000)")]),
];

/// The exit status of a program that has taken more steps than any right game needs.
const STEP_LIMIT_STATUS: i32 = 99;
const STEP_LIMIT: Changes = &[
    ("    while True:", "    for fuel in range(10**9):\n        if fuel > 50000: raise SystemExit(99)"),
    ("while (true)", "for (int fuel = 0;; ++fuel > 50000 ? exit(99) : void())"),
    ("#include <", "#include <cstdlib>\n#include <"),
];

/// Builds a listing with some changes. Returns its folder and the command that runs it.
fn program(game: &str, file: &str, changes: Changes) -> (TempDir, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let mut source = changed(game, file, changes);
    if !changes.is_empty() && !file.ends_with(".java") {
        source = STEP_LIMIT.iter().fold(source, |source, (from, to)| source.replacen(from, to, 1));
    }
    fs::write(folder.path().join(file), source).unwrap();
    let command = build(&folder.path().join(file), folder.path());
    (folder, command)
}

/// Drives a hunt as the command does, but ends each phase after at most `runs` runs.
fn hunt_by_count(game: &str, file: &str, changes: Changes, runs: usize) -> Hunt {
    let (_folder, command) = program(game, file, changes);
    let mut hunt = Hunt::by_clock(GameId::from_name(game).unwrap(), 1, 1);
    while hunt.phase() != Phase::Done {
        let phase = hunt.phase();
        for _ in 0..runs {
            let Some(trial) = hunt.trials(1).pop().filter(|_| hunt.phase() == phase) else { break };
            let mut program = assert_cmd::Command::new(&command[0]);
            let exited = program.args(&command[1..]).write_stdin(trial.input.clone()).output().unwrap();
            let ending = match exited.status.code() {
                Some(0) => Ending::Finished,
                Some(STEP_LIMIT_STATUS) => Ending::TimedOut,
                _ => Ending::Crashed,
            };
            let [output, errors] =
                [exited.stdout, exited.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
            hunt.report([(trial, RunResult { ending, output, errors, milliseconds: 0 })]);
        }
        if hunt.phase() == phase {
            hunt.end_phase();
        }
    }
    hunt
}

/// Returns what a hunt finds, and asserts that the judge could give its input.
fn caught(game: &str, file: &str, changes: Changes, runs: usize) -> Finding {
    let finding = hunt_by_count(game, file, changes, runs).finding().unwrap_or_else(|| panic!("{changes:?}"));
    let input = read(&finding.input, Options { strict: true, ..Options::default() }).unwrap().input;
    assert_eq!(finding.view.cases, input.cases);
    finding
}

/// Runs `gridstep hunt` on a program that fails at once. The time limits are a whole day, so that none is reached.
fn hunt(game: &str, file: &str, changes: Changes, options: &[&str]) -> common::CommandOutput {
    let (_folder, command) = program(game, file, changes);
    let start = ["hunt", game, "--search", "86400", "--timeout", "86400"];
    let command: Vec<&str> = command.iter().map(String::as_str).collect();
    gridstep(&[&start[..], options, &["--"], &command].concat(), "")
}

#[test]
fn faults_in_no_catalogue_are_caught() {
    for &(game, file, verdicts, changes) in UNCATALOGUED {
        // Java is slow to start, and its faults here need the largest board, which cannot shrink.
        let runs = if file.ends_with(".java") { 60 } else { 150 };
        let Finding { view, fault, diagnosis, input, .. } = caught(game, file, changes, runs);
        let needs_earlier_case = view.cases.len() > 1;
        assert!(
            !needs_earlier_case || view.cases.iter().all(|case| case.size() <= 10),
            "{changes:?}: {input}"
        );
        let verdict = match fault {
            Fault::Timeout => "timeout",
            Fault::Crash => "crash",
            _ => "wrong",
        };
        assert!(verdicts.contains(verdict), "{changes:?}: {fault:?}");
        // Reading an earlier board in place of the wall is a more general form of a catalogued mistake.
        let near: &[&str] = if needs_earlier_case { &["reads-past-board"] } else { &[] };
        assert_eq!(ids(view.game, &diagnosis.suspects), near, "{changes:?}");
    }
}

#[test]
fn a_fault_of_long_games_alone_gets_its_clue() {
    let finding = caught("snake", "solution.cpp", &[("while (true)", "while (time < 300)")], 150);
    assert!(finding.clue.unwrap().en.contains("only in long games"));
}

#[test]
fn the_listings_pass() {
    for (game, file) in listings() {
        let hunt = hunt_by_count(game, &file, &[], 40);
        assert!(
            hunt.finding().is_none() && hunt.record.cases_tried >= 40,
            "{game} {file}: {:?}",
            hunt.finding()
        );
    }
}

#[test]
fn the_command_reports_a_failure_with_its_cause_and_link() {
    let result = hunt(
        "snake",
        "solution.py",
        &[("in (BODY, WALL):", "in (BODY, WALL) and (r, c) != body[-1]:")],
        &["--json", "--shrink", "86400"],
    );
    let mut report: Value = serde_json::from_str(&result.out).unwrap();
    let mut take = |field| report.as_object_mut().unwrap().remove(field).unwrap();
    let (link, input) = (take("link"), take("input"));
    assert!(take("cases").is_u64());
    let rest = json!({ "verdict": "wrong", "detail": "wrong-number", "expected": "4\n", "got": format!("5{NEWLINE}"), "stderr": "", "mistakes": ["tail-first"] });
    assert_eq!((result.status, report), (1, rest));
    let cases = read(input.as_str().unwrap(), Options::default()).unwrap().input.cases;
    assert_eq!(link::decode(link.as_str().unwrap()).unwrap().cases, cases);
}

#[test]
fn the_command_says_how_many_cases_a_right_program_passed() {
    let (_folder, command) = program("snake", "solution.py", &[]);
    let arguments = [
        "hunt",
        "snake",
        "--search",
        "0",
        "--timeout",
        "86400",
        "--jobs",
        "2",
        "--",
        &command[0],
        &command[1],
    ];
    let result = gridstep(&arguments, "");
    assert!(result.status == 0 && result.out.starts_with("no difference in 2 cases"), "{}", result.out);
}

#[test]
fn output_faults_have_their_own_words() {
    let cases: [(Changes, &str); 3] = [
        (&[("    time += 1", "    time += 1\n    print('at', r, c, '\\x1b[2J')")], "Extra output"),
        (&[("print(time)", "print('Answer:', time)")], "Wrong output format"),
        (&[("print(time)", "while True: print('x' * 9999)")], "Too much output"),
    ];
    for (changes, headline) in cases {
        let result = hunt("snake", "solution.py", changes, &["--shrink", "0"]);
        assert!(
            result.status == 1
                && result.out.starts_with(headline)
                && result.out.len() < 20_000
                && !result.out.contains('\x1b'),
            "{headline}"
        );
    }
}

#[test]
fn a_program_that_is_always_wrong_gets_a_clue_and_no_false_name() {
    let cases: [(Changes, &str); 2] = [
        (&[("print(time)", "print(1)")], "the same for every input"),
        (&[("n = int", "open('input.txt')\nn = int")], "every input"),
    ];
    for (changes, clue) in cases {
        let out = hunt("snake", "solution.py", changes, &["--jobs", "1", "--shrink", "86400"]).out;
        assert!(out.contains(clue) && out.contains("None of the known mistakes"), "{out}");
    }
}

#[test]
fn a_clue_is_given_only_where_it_applies() {
    let clue = |game, of, changes| {
        let (_folder, command) = program(of, "solution.py", changes);
        gridstep(
            &["hunt", game, "--search", "86400", "--timeout", "86400", "--", &command[0], &command[1]],
            "",
        )
        .out
    };
    let (syntax, other) =
        (clue("snake", "snake", &[("while True:", "while True")]), clue("pinball", "snake", &[]));
    assert!(syntax.contains("SyntaxError") && !syntax.contains("every input"), "{syntax}");
    assert!(other.contains("a program for Snake") && !other.contains("every input"), "{other}");
}

#[test]
fn a_time_limit_of_zero_is_rejected() {
    let result = gridstep(&["hunt", "snake", "--timeout", "0", "--", "true"], "");
    assert!(result.status == 2 && result.err.contains("no program can finish"), "{}", result.err);
}

#[test]
fn a_command_that_cannot_start_is_explained() {
    let result = gridstep(&["hunt", "snake", "--", "main.py"], "");
    assert!(result.status == 2 && result.err.contains("python3 main.py"), "{}", result.err);
}

#[cfg(unix)]
#[test]
fn nothing_outlives_a_timeout_or_an_interrupt() {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Command, Stdio};
    // The program's child holds a named pipe open, so the pipe ends exactly when every such child is gone.
    const PROGRAM: &str = "(echo started; sleep 600; echo survived) > \"$0\" & wait";
    for (timeout, is_interrupted) in [("0.5", false), ("600", true)] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
        // While this handle is open, opening the pipe never blocks and reading it never reaches the end.
        let held_open = fs::File::options().read(true).write(true).open(&path).unwrap();
        let (mut pipe, mut written) = (BufReader::new(fs::File::open(&path).unwrap()), String::new());

        let mut command = Command::new(env!("CARGO_BIN_EXE_gridstep"));
        command.args(["hunt", "snake", "--timeout", timeout, "--search", "0", "--shrink", "0", "--"]);
        let mut hunt = command.args(["sh", "-c", PROGRAM]).arg(&path).stdout(Stdio::null()).spawn().unwrap();
        if is_interrupted {
            pipe.read_line(&mut written).unwrap();
            Command::new("sh").args(["-c", &format!("kill -INT {}", hunt.id())]).status().unwrap();
        }
        assert_eq!(hunt.wait().unwrap().code(), Some(if is_interrupted { 130 } else { 1 }));
        drop(held_open);
        pipe.read_to_string(&mut written).unwrap();
        assert!(written.contains("started") && !written.contains("survived"), "{written}");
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
