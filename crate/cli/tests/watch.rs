//! Tests that `gridstep watch` shows what real programs do to their arrays, and nothing else.

mod common;

use gridstep_checker::recording::{End, Recording};
use gridstep_classroom::link;
use serde_json::{Value, json};

use common::checking::folder;
use common::programs::student_program;
use common::{CommandOutput, gridstep};

const INPUT: &str = "2 3\n1 2 6\n4 5 6\n";

fn watch(options: &[&str], name: &str, source: &str, input: &str) -> CommandOutput {
    let (_folder, path) = folder(&[(name, source.as_bytes())]);
    gridstep(&[&["watch"], options, &[&format!("{path}/{name}")]].concat(), input)
}

fn watched(name: &str, source: &str) -> (Value, CommandOutput) {
    let result = watch(&["--json"], name, source, INPUT);
    (serde_json::from_str(&result.out).expect(&result.err), result)
}

fn array<'a>(json: &'a Value, name: &str) -> &'a Value {
    let found = json["arrays"].as_array().unwrap().iter().find(|array| array["name"] == name);
    found.unwrap_or_else(|| panic!("no {name} in {json}"))
}

#[test]
fn every_way_of_writing_a_cell_is_seen_with_its_line() {
    for name in ["writes.py", "writes.cpp", "writes.c", "Writes.java"] {
        let source = student_program(&format!("watch/{name}"), &[]);
        let (json, result) = watched(name, &source);
        assert_eq!((result.status, json["output"].as_str().unwrap().trim()), (0, "30"), "{name}");
        assert_eq!(array(&json, "grid")["cells"], json!([[2, 1, 3], [9, 7, 8]]), "{name}");
        assert_eq!(array(&json, "letters")["cells"], json!([["#", "."], [".", "S"]]), "{name}");
        assert_eq!(array(&json, "seen")["cells"][1], json!([[false, false], [false, false], [false, true]]));
        assert_eq!(array(&json, "letters")["lines"][0], json!([0, 0]), "{name}");

        let mut count = 0;
        for (line, text) in (1..).zip(source.lines()) {
            let comment = text.split_once("  // ").or(text.split_once("  # ")).unwrap_or_default().1;
            for element in comment.split_whitespace() {
                let (own, indices) = element.split_once('[').unwrap();
                let pointer = format!("/lines/{}", indices.replace("][", "/").replace(']', ""));
                assert_eq!(array(&json, own).pointer(&pointer), Some(&json!(line)), "{element} in {name}");
                count += 1;
            }
        }
        assert_eq!(count, 8, "{name}");
    }
}

#[test]
fn a_crash_and_an_endless_loop_keep_what_came_before() {
    let programs = [
        ("a.py", "a = [[0, 0], [0, 0]]\na[1][0] = 5\nEND", "a[2][0] = 1", "while True: pass"),
        (
            "a.cpp",
            "int a[2][2];\nint main() { a[1][0] = 5;\nEND }",
            "__builtin_trap();",
            "for (volatile int i = 0;; i = i + 1) {}",
        ),
        (
            "Main.java",
            "class Main { static int[][] a = new int[2][2];\npublic static void main(String[] x) { a[1][0] = 5;\nEND } }",
            "a[2][0] = 1;",
            "while (a[1][0] > 0) {}",
        ),
    ];
    for (name, source, crash, endless) in programs {
        for (end, statement) in [("crashed", crash), ("endless", endless)] {
            let (json, result) = watched(name, &source.replace("END", statement));
            let wanted = json!({ "name": "a", "cells": [[0, 0], [5, 0]], "lines": [[0, 0], [2, 0]] });
            assert_eq!((result.status, &json["end"], array(&json, "a")), (1, &json!(end), &wanted), "{name}");
        }
    }
}

#[test]
fn a_long_run_is_whole_up_to_the_limit_and_says_where_it_is_cut() {
    let source = "int a[3][3];\nint main() {\n  for (int i = 1; i <= COUNT; i++)\n    a[1][1] = i;\n}";
    let (json, _) = watched("a.c", &source.replace("COUNT", "999999"));
    assert_eq!((&json["end"], &array(&json, "a")["cells"][1][1]), (&json!("finished"), &json!(999_999)));
    let (json, result) = watched("a.c", &source.replace("COUNT", "2000000"));
    assert_eq!((&json["end"], &array(&json, "a")["cells"][1][1]), (&json!("cut"), &json!(1_000_000)));
    assert!(result.err.contains("cut after 1000000 changes, at line 3"), "{}", result.err);
}

#[test]
fn nothing_is_shown_if_the_copy_prints_something_else() {
    let (json, result) = watched("a.py", "import os\na = [[1, 2], [3, 4]]\nprint(os.urandom(16))");
    assert_eq!((result.status, &json["arrays"]), (1, &json!([])));
    assert!(result.err.contains("behaved differently"), "{}", result.err);
}

#[test]
fn a_program_without_a_grid_or_with_an_error_says_so() {
    let result = watch(&[], "a.py", "print(input())", INPUT);
    assert!(
        result.status == 0 && result.out.contains("2 3") && result.err.contains("No two-dimensional array")
    );
    let result = watch(&[], "a.py", "print(", INPUT);
    assert!(result.status == 2 && result.err.contains("SyntaxError"), "{}", result.err);
}

#[test]
fn frames_are_printed_and_the_link_holds_no_source() {
    let source =
        "a = [[0, 0], [0, 0]]\nfor day in range(3):  # my secret\n    a[day % 2][1] += 1\nprint('done')";
    let result = watch(&[], "a.py", source, "");
    let wanted = "Round 2 of the loop at line 2 starts. 1 cell of `a` changed.\n  a\n   0  1*\n   0  0\n";
    assert!(result.out.contains(wanted) && result.out.contains("Output:\ndone"), "{}", result.out);
    let packed = link::decode_recording(result.out.lines().last().unwrap()).unwrap();
    assert!(!String::from_utf8_lossy(&packed).contains("secret"));
    let recording = Recording::unpack(&packed).unwrap();
    assert_eq!((recording.end, recording.history(1).count()), (End::Finished, 3));
}

#[test]
fn saving_writes_the_link_but_never_over_a_source() {
    let (_folder, path) = folder(&[("a.py", b"a = [[1, 2], [3, 4]]")]);
    let (source, saved) = (format!("{path}/a.py"), format!("{path}/run.gridstep.txt"));
    assert_eq!(gridstep(&["watch", "--save", &saved, &source], "").status, 0);
    assert!(link::decode_recording(&std::fs::read_to_string(saved).unwrap()).is_ok());
    assert_eq!(gridstep(&["watch", "--save", &source, &source], "").status, 2);
    assert_eq!(std::fs::read_to_string(source).unwrap(), "a = [[1, 2], [3, 4]]");
}
