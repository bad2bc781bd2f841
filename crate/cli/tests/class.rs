//! Tests `gridstep check` on a class's zip file.

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Cursor, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use common::checking::{fields, folder};
use common::programs::changed;
use common::{gridstep, gridstep_with};

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn unmarked_start() -> String {
    changed("snake", "solution.py", &[("board[1][1] = BODY\n", "")])
}

#[test]
fn a_zip_becomes_a_table_a_spreadsheet_and_feedback_sheets() {
    // The module keeps a count, which must start afresh in each run.
    let imports = "from tools import counter\nimport game\n";
    let game = changed(
        "snake",
        "solution.py",
        &[("print(time)", "from tools.counter import runs\nprint(time * runs[0])")],
    );
    let java = changed("snake", "Main.java", &[("board[1][1] = BODY;", "mark(board);")]);
    let java = format!("import static tools.Marker.*; {java}");
    let zip = zipped(&[
        ("Ann_1_assignsubmission_file_/a.md", &format!("```\n{}```", unmarked_start())),
        ("Bo_2_assignsubmission_file_/game.py", &game),
        ("Bo_2_assignsubmission_file_/run.py", imports),
        ("Bo_2_assignsubmission_file_/tools/counter.py", "runs = [0]\nruns[0] += 1"),
        ("Cho_3_assignsubmission_file_/src/Main.java", &java),
        (
            "Cho_3_assignsubmission_file_/src/tools/Marker.java",
            "package tools;\nimport java.util.List;\npublic class Marker { public static void mark(int[][] a) { List<int[]> b; } }",
        ),
        ("Dan_4_assignsubmission_file_/a.py", &"#".repeat(5_000_000)),
        ("Fay_6_assignsubmission_file_/a.py", "{}[3190]"),
        ("Eun_5_assignsubmission_file_/a.py", "print(1 +"),
    ]);
    let (_folder, path) = folder(&[("class.zip", &zip)]);
    let [zip, csv, sheets] = ["class.zip", "a.csv", "sheets"].map(|name| format!("{path}/{name}"));
    let result = gridstep(&["check", "--json", "--csv", &csv, "--feedback", &sheets, &zip], "");
    let rows: Vec<Value> = serde_json::from_str(&result.out).expect(&result.err);
    let wanted = json!([
        ["Ann", "snake", "wrong", ["start-not-marked"], null],
        ["Bo", "snake", "pass", null, null],
        ["Cho", "snake", "wrong", ["start-not-marked"], null],
        ["Dan", null, "skipped", null, "a.py is too large. A program may have 200 KB."],
        ["Eun", "snake", "compile-error", [], null],
        ["Fay", "snake", "crash", [], null],
    ]);
    assert_eq!(
        (result.status, fields(&rows, &["student", "game", "verdict", "mistakes", "reason"])),
        (1, wanted)
    );
    assert!(result.err.contains("without a sandbox") && result.err.contains("/6 Bo: pass"), "{}", result.err);
    assert!(result.err.contains("Fay: crash  KeyError, line 1"), "{}", result.err);
    assert!(fs::read_to_string(csv).unwrap().contains("\"Ann\",\"Snake (3190)\"\r\n"));
    let sheet = fs::read_to_string(format!("{sheets}/Ann feedback.html")).unwrap();
    for part in [
        "prints 5, but the answer is 4",
        "<b>Never marks the starting cell.</b>",
        "Failing input",
        "<li class=\"blamed\">",
    ] {
        assert!(sheet.contains(part), "{part} in {sheet}");
    }
    assert_eq!(fs::read_dir(sheets).unwrap().count(), 6);
}

#[test]
fn an_unpacked_export_is_listed_by_student() {
    let (_folder, path) = folder(&[("leeann_71_1001_a.py", b""), ("parkbo_72_1002_a.kt", b"fun main() {}")]);
    let table = gridstep(&["check", &path], "").out;
    let first_words: Vec<_> = table.lines().take(3).filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(first_words, ["student", "leeann", "parkbo"]);
}

#[test]
fn versions_have_one_row_in_a_folder_and_a_row_each_if_they_are_given_by_name() {
    let (_folder, path) = folder(&[("ann.cpp", b"int main() {}"), ("ann_v2.cpp", b"int main() {}")]);
    let count = |paths: &[&str]| {
        let result = gridstep_with(&[("PATH", &path)], &[&["check", "--json"], paths].concat(), "");
        result.out.matches("\"skipped\"").count()
    };
    fs::write(format!("{path}/bo.cpp"), "").unwrap();
    assert_eq!(count(&[&path]), 2);
    assert_eq!(
        count(
            &["ann.cpp", "ann_v2.cpp", "bo.cpp"]
                .map(|name| format!("{path}/{name}"))
                .each_ref()
                .map(String::as_str)
        ),
        3
    );
}

#[test]
fn a_name_from_macos_is_composed_and_a_source_stays_as_it_is() {
    let apart = "\u{1100}\u{1175}\u{11b7}";
    let zip = zipped(&[(&format!("{apart}/3190.py"), &format!("print('{apart}')")), ("bo/a.py", "")]);
    let (_folder, path) = folder(&[("class.zip", &zip)]);
    let result = gridstep(&["check", "--json", &format!("{path}/class.zip")], "");
    let rows: Vec<Value> = serde_json::from_str(&result.out).expect(&result.err);
    assert_eq!(fields(&rows[1..], &["student", "got"]), json!([["김", format!("{apart}\n")]]));
}

#[test]
fn a_missing_compiler_is_a_reason_in_each_row() {
    let (_folder, path) = folder(&[("a.py", unmarked_start().as_bytes()), ("b.cpp", b"int main() {}")]);
    let result = gridstep_with(&[("PATH", &path)], &["check", &path], "");
    assert!(result.out.contains("skipped  There is no compiler for C++ on this computer."), "{}", result.out);
    assert!(result.status == 2 && result.err.contains("Python needs"), "{}", result.err);
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_finished_rows() {
    let endless = b"# 3190\nwhile True: pass";
    let (_folder, path) =
        folder(&[("a.py", unmarked_start().as_bytes()), ("b.py", endless), ("c.py", endless)]);
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridstep"));
    command.env("LC_ALL", "C").args(["check", "--json", &path]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut check = command.spawn().unwrap();
    let mut progress = BufReader::new(check.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(progress.any(|line| line.contains("a: wrong")));
    Command::new("sh").args(["-c", &format!("kill -INT {}", check.id())]).status().unwrap();
    assert!(progress.any(|line| line == "Stopped. 2 of 3 hand-ins were not checked."));
    let output = check.wait_with_output().unwrap();
    let rows: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (output.status.code(), fields(&rows, &["student", "verdict"])),
        (Some(130), json!([["a", "wrong"]]))
    );
}
