//! Tests that every student in an export gets their rows, whatever they have handed in.

use std::io::{Cursor, Write};

use gridstep_checker::program::GameClue::{self, Certain, Possible};
use gridstep_games::GameId::{Maze, Pinball, Snake};
use gridstep_grading::table::{Column, csv};
use gridstep_grading::{Files, Found, HandIn, Outcome, Row, choose, class_games, feedback, limits};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const PYTHON: &[u8] = b"n = int(input())\nprint(n)\n";
const JAVA: &[u8] = b"public class Main { public static void main(String[] a) { System.out.println(1); } }";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn read(files: &[(&str, &[u8])]) -> Vec<HandIn> {
    let decode = |bytes: &[u8]| {
        String::from_utf8(bytes.into()).unwrap_or_else(|_| encoding_rs::EUC_KR.decode(bytes).0.into())
    };
    let mut all = Files::new(&decode, &decode);
    for (modified, &(path, bytes)) in (0..).zip(files) {
        let parts = path.split('/').map(String::from).collect();
        all.add(Found { shown: path.into(), parts, size: bytes.len() as u64, modified }, || {
            Some(bytes.into())
        });
    }
    all.hand_ins()
}

/// Returns each student with the names of their programs, or with the reason why they have none.
fn listed(files: &[(&str, &[u8])]) -> Vec<String> {
    let line = |hand_in: HandIn| {
        let names: Vec<_> = hand_in.programs.iter().map(|program| &program.code.name[..]).collect();
        format!(
            "{}: {}",
            hand_in.student,
            hand_in.skipped.map_or(names.join(" "), |row| row.outcome.cause.en.into())
        )
    };
    read(files).into_iter().map(line).collect()
}

fn in_zip(files: &[(&str, &[u8])]) -> Vec<String> {
    listed(&[("week 3.zip", &zipped(files))])
}

/// Replaces bytes that stand in a zip file's headers.
fn patched(mut zip: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    while let Some(at) = zip.windows(from.len()).position(|window| window == from) {
        zip[at..at + to.len()].copy_from_slice(to);
    }
    zip
}

#[test]
fn each_platform_names_its_students() {
    let moodle = in_zip(&[
        ("Ann Lee_71_assignsubmission_file_/Main.java", JAVA),
        ("Ann Lee_71_assignsubmission_onlinetext_/onlinetext.html", b"<p>Sorry</p>"),
        ("Ann Lee_95_assignsubmission_file/a.py", PYTHON),
        ("Bo_3190_assignsubmission_file_b_c.py", PYTHON),
    ]);
    assert_eq!(moodle, ["Ann Lee (71): Main.java", "Ann Lee (95): a.py", "Bo: b_c.py"]);
    let canvas = in_zip(&[("leeann_71_1001_Main-1.java", JAVA), ("parkbo_LATE_2178_1002_a_b.py", PYTHON)]);
    assert_eq!(canvas, ["leeann: Main-1.java", "parkbo: a_b.py"]);
    let uploads =
        in_zip(&[("hw/Main - Ann Lee.java", JAVA), ("hw/mine - Bo.py", PYTHON), ("hw/try - Bo.py", PYTHON)]);
    assert_eq!(uploads, ["Ann Lee: Main.java", "Bo: mine.py try.py"]);
    assert_eq!(
        listed(&[("Ann - Week 3.py", PYTHON), ("Bo - Week 3.py", PYTHON)]),
        ["Ann: Week 3.py", "Bo: Week 3.py"]
    );
}

/// Returns the students, if each of these files holds a program.
fn students(paths: &[&str]) -> Vec<String> {
    let files: Vec<_> = paths.iter().map(|&path| (path, PYTHON)).collect();
    read(&files).into_iter().map(|hand_in| hand_in.student).collect()
}

#[test]
fn only_a_platforms_own_names_are_read_as_such() {
    assert_eq!(students(&["o_neil_LATE_74_1005_a.py", "bo_75_text.html"]), ["o_neil", "bo"]);
    assert_eq!(students(&["lab_3_1_ann.py", "lab_3_1_bo.py"]), ["lab_3_1_ann", "lab_3_1_bo"]);
    assert_eq!(students(&["main - Ann.py", "main(1) - Ann.py", "Bo - snake.py"]), ["Ann", "Bo"]);
    assert_eq!(
        students(&["Ann - Week 3.py", "Bo - Week 3.py", "a - Cy.py", "b - Di.py", "c - Ed.py"]),
        ["Ann", "Bo", "Cy", "Di", "Ed"]
    );
}

#[test]
fn versions_are_one_student_and_a_section_is_not() {
    assert_eq!(
        students(&["ann.py", "ann (1).py", "bo_3190.py", "bo_3190_최종.py", "main.py", "main (1).py"]),
        ["ann", "bo", "main", "main (1)"]
    );
    let versions =
        ["ann/v1.py", "ann/try2/main.py", "ann/a.py", "ann/a - Copy.py", "ann/final.py", "bo/a.py"];
    assert_eq!(students(&versions), ["ann", "bo"]);
    assert_eq!(students(&["ann(1).py", "ann(2).py", "1반_bo/a.py"]), ["ann", "ann", "1반_bo"]);
    assert_eq!(
        students(&["A반/ann.py", "A반/bo.py", "section 2/bo/main.py"]),
        ["ann", "bo (A반)", "bo (section 2)"]
    );
    assert_eq!(
        listed(&[("README.md", b"Due on Friday"), ("ann/a.py", PYTHON), ("bo/a.py", PYTHON)]).len(),
        2
    );
}

#[test]
fn a_students_tests_are_not_their_program() {
    let tests = b"import a\ndef test_one(): assert a.n";
    assert_eq!(listed(&[("ann/a.py", PYTHON), ("ann/test_a.py", tests), ("bo.py", PYTHON)])[0], "ann: a.py");
}

#[test]
fn a_classs_zip_is_no_student_whatever_its_name() {
    let zip = zipped(&[("ann.py", PYTHON), ("bo.py", PYTHON)]);
    for name in ["algorithms_2026_2_homework.zip", "Java - Week 3.zip"] {
        assert_eq!(listed(&[(name, &zip)]), ["ann: ann.py", "bo: bo.py"]);
    }
}

#[test]
fn a_path_of_thousands_of_folders_is_read() {
    assert_eq!(in_zip(&[(&format!("{}a.py", "x/".repeat(30_000)), PYTHON)]), ["x: a.py"]);
}

#[test]
fn a_platforms_id_is_not_taken_for_a_problems_number() {
    let all = read(&[
        ("parkbo_2178_1002_a.py", PYTHON),
        ("Bo_3190_assignsubmission_file_/a.py", PYTHON),
        ("5650/kim.py", PYTHON),
    ]);
    let clues: Vec<_> = all.iter().map(|hand_in| hand_in.programs[0].clue).collect();
    assert_eq!(clues, [GameClue::None, GameClue::None, Certain(Pinball)]);
}

#[test]
fn a_folder_or_a_file_is_a_student_and_nobody_vanishes() {
    let inner = zipped(&[("project/src/Main.java", JAVA), ("project/bin/Main.class", b"\0")]);
    let large = vec![b'#'; 5_000_000];
    let rows = in_zip(&[
        ("__MACOSX/class/._ann.py", b"\0"),
        ("class/.DS_Store", b"\0"),
        ("class/README.md", b"Due on Friday"),
        ("class/1.txt", b"3\n0\n1\n2 D\n"),
        ("class/ann_3190.py", PYTHON),
        ("class/bin/Main.java", JAVA),
        ("class/cho.zip", &inner),
        ("class/dan/", b""),
        ("class/eun.pdf", b"%PDF"),
        ("class/eva.txt", b"9\n"),
        ("class/fay/main.kt", b"fun main() {}"),
        ("class/gus/a.py", &large),
        ("class/han.py", b" \r\n"),
        ("class/ian/a.7z", b"7z"),
        ("class/jin.zip", &inner[..40]),
        ("class/kai/Main.class", b"\0"),
        ("class/lou/a.cpp", b"#include \"a.h\"\nint main() {}"),
        ("class/lou/a.h", b"int f();"),
    ]);
    let wanted = [
        "ann: ann_3190.py",
        "bin: Main.java",
        "cho: Main.java",
        "dan: The folder is empty",
        "eun: eun.pdf was not opened",
        "eva: No Java",
        "fay: main.kt is in another language, Kotlin",
        "gus: a.py is too large",
        "han: han.py is empty",
        "ian: a.7z is not a zip file",
        "jin: jin.zip cannot be read",
        "kai: The folder is empty",
        "lou: a.cpp includes another",
    ];
    assert!(
        rows.len() == wanted.len() && rows.iter().zip(wanted).all(|(row, start)| row.starts_with(start)),
        "{rows:#?}"
    );
}

#[test]
fn a_folder_of_a_problem_or_of_many_programs_is_no_student() {
    assert_eq!(
        listed(&[("3190/ann/a.py", PYTHON), ("3190/bo.py", PYTHON), ("BOJ_2178/ann/src/Main.java", JAVA)]),
        ["ann: a.py", "bo: bo.py", "ann: Main.java"]
    );
    let group =
        ["A/ann.py", "A/bo.py", "A/cho.py", "A/dan/a.py", "eun/a.py", "eun/b.py"].map(|path| (path, PYTHON));
    assert_eq!(listed(&group), ["ann: ann.py", "bo: bo.py", "cho: cho.py", "dan: a.py", "eun: a.py b.py"]);
}

#[test]
fn a_program_is_found_in_a_text_a_notebook_or_a_fence() {
    let notebook = br#"{"cells": [{"cell_type": "markdown", "source": ["No code"]},
        {"cell_type": "code", "source": ["%%time\n", "n = int(input())"]}, {"cell_type": "code", "source": "print(n)"}]}"#;
    let fenced = b"# Mine\r\n- Code:\r\n  ```python\r\n  n = int(input())\r\n  print(n)\r\n  ```\r\n```\r\n3\r\n```\r\n";
    let all = read(&[("a.txt", PYTHON), ("Kim J. Lee", PYTHON), ("c.md", fenced), ("d.ipynb", notebook)]);
    let sources: Vec<_> = all.iter().map(|hand_in| hand_in.programs[0].code.source.as_bytes()).collect();
    assert_eq!(sources, [PYTHON, PYTHON, PYTHON, &[b"# %%time\n", PYTHON].concat()]);
    assert_eq!(all[1].student, "Kim J. Lee");
    let two_tries = br#"{"cells": [{"cell_type": "code", "source": "print(input())"}, {"cell_type": "code", "source": "print(input(), 1)"}]}"#;
    assert!(listed(&[("a.ipynb", two_tries)])[0].contains("several programs"));
    let others =
        listed(&[("a.md", &fenced.repeat(2)), ("b.txt", b"I could not print (it)"), ("c.ipynb", b"{")]);
    for (row, part) in others.iter().zip(["several programs", "No Java", "cannot be read"]) {
        assert!(row.contains(part), "{row}");
    }
}

#[test]
fn a_project_is_one_program_whose_main_file_keeps_its_lines() {
    let main = b"package a;\npublic class Main { public static void main(String[] a) { new Game(); } }";
    let all = read(&[
        ("ann/src/a/Game.java", b"package a;\nimport java.util.*;\npublic class Game { Cell cell; }"),
        ("ann/src/a/Cell.java", b"package a;\nclass Cell {}"),
        ("ann/src/a/Unused.java", b"class Unused {}"),
        ("ann/src/a/Main.java", main),
        ("bo/util/board.py", b"N = 1"),
        ("bo/util/__init__.py", b""),
        ("bo/main.py", b"from util.board import N"),
        // One student's class is never lent to another.
        ("cho.java", b"class A { public static void main(String[] a) { new Node(); } }"),
        ("dan.java", b"class B { public static void main(String[] a) {} } class Node {}"),
    ]);
    let sources: Vec<_> =
        all.iter().flat_map(|hand_in| &hand_in.programs).map(|program| &program.code.source).collect();
    assert_eq!(sources.len(), 4);
    assert!(sources[0].starts_with("import java.util.*; package a;\npublic class Main"), "{}", sources[0]);
    assert!(
        sources[0].contains("class Game")
            && sources[0].contains("class Cell")
            && !sources[0].contains("Unused")
    );
    assert_eq!(
        sources[1],
        "from util.board import N\n\n\n# gridstep: this is the module util.board\nN = 1\n"
    );
    assert!(!sources[2].contains("class Node"));
}

#[test]
fn the_packages_of_a_single_project_are_no_students() {
    let main = b"class Main { public static void main(String[] a) { new Grid(); } }";
    assert_eq!(
        listed(&[("ann/src/app/Main.java", main), ("ann/src/util/Grid.java", b"class Grid {}")]),
        ["ann: Main.java"]
    );
    let python = zipped(&[("main.py", b"import util.board"), ("util/board.py", PYTHON)]);
    assert_eq!(listed(&[("bo.zip", &python)]), ["bo: main.py"]);
}

#[test]
fn a_java_project_needs_neither_its_packages_nor_its_static_imports() {
    let main = b"import static a.b.Grid.*;\nimport static a.b.Turn.LEFT;\nclass Main { void main(int count) {
        a.b.Grid g; String s; if (x > N) move(dx[count], dy, g.N, abs(1), LEFT, RIGHT); switch (t) { case LEFT: } } }";
    let grid =
        b"package a.b; class Grid { static int N = abs(2), count, dx[] = {1}; static Map<String, Cell> dy;
        Grid() {} static void move() { int x; } }";
    let all = read(&[
        ("ann/Main.java", main),
        ("ann/a/b/Grid.java", grid),
        ("ann/a/b/Turn.java", b"package a.b; enum Turn { LEFT, RIGHT }"),
    ]);
    let wanted = "  Grid g; String s; if (x > Grid.N) Grid.move(Grid.dx[count], Grid.dy, g.N, abs(1), Turn.LEFT, RIGHT); \
                  switch (t) { case LEFT: }";
    assert!(all[0].programs[0].code.source.contains(wanted), "{}", all[0].programs[0].code.source);
}

#[test]
fn names_in_a_zip_may_be_cp949_or_point_outside() {
    let zip = zipped(&[("XXXXXX\\Main.java", JAVA), ("../../bo.py", PYTHON), ("/cho.py", PYTHON)]);
    let mut rows = listed(&[("a.zip", &patched(zip, b"XXXXXX", &encoding_rs::EUC_KR.encode("김철수").0))]);
    rows.sort();
    assert_eq!(rows, ["bo: bo.py", "cho: cho.py", "김철수: Main.java"]);
}

#[test]
fn a_zip_past_a_limit_is_refused_and_inside_another_costs_only_its_own_row() {
    let nested =
        |depth| (0..depth).fold(zipped(&[("a.py", PYTHON)]), |inner, _| zipped(&[("more.zip", &inner)]));
    let odd_size = vec![b' '; 0x12345];
    let claiming =
        |size: u32| patched(zipped(&[("a.py", &odd_size)]), &0x12345u32.to_le_bytes(), &size.to_le_bytes());
    let rows = in_zip(&[
        ("a.zip", &nested(1)),
        ("b.zip", &nested(2)),
        ("c.zip", &claiming(2_000_000_000)),
        ("d.zip", &claiming(9)),
    ]);
    for (row, part) in rows.iter().zip([
        "a: a.py",
        "b: more.zip is nested too deep",
        "c: c.zip is too large when",
        "d: a.py cannot be read",
    ]) {
        assert!(row.starts_with(part), "{rows:?}");
    }
    let mut many = ZipWriter::new(Cursor::new(Vec::new()));
    (0..=limits::MAX_ENTRIES)
        .for_each(|number| many.add_directory(number.to_string(), SimpleFileOptions::default()).unwrap());
    assert!(listed(&[("a.zip", many.finish().unwrap().get_ref())])[0].contains("holds too many files"));

    let mut files = Files::new(&|_| String::new(), &|_| String::new());
    let found = Found {
        shown: "a.zip".into(),
        parts: vec!["a.zip".into()],
        size: limits::MAX_ZIP_BYTES + 1,
        modified: 0,
    };
    files.add(found, || panic!("it is not read"));
    assert!(files.hand_ins()[0].skipped.as_ref().unwrap().outcome.cause.en.contains("may have 300 MB"));
}

#[test]
fn a_student_gets_one_row_for_each_problem() {
    let files = ["ann/old/3190.py", "ann/3190.py", "ann/3190.txt", "ann/b.py", "ann/c.py", "bo.py"]
        .map(|path| (path, if path.contains("3190") { PYTHON } else { b"print(input())" }));
    let games = class_games(&[Certain(Snake), Certain(Snake), Certain(Maze), Possible(Pinball)]);
    assert_eq!(games, [Snake, Maze]);
    let ann = &read(&files)[0];
    let choices = choose(ann, &games);
    let chosen: Vec<_> =
        choices.iter().map(|each| (&ann.programs[each.program].file[..], each.game, each.is_guess)).collect();
    assert_eq!(chosen, [("ann/3190.py", Some(Snake), false), ("ann/c.py", Some(Maze), true)]);
    assert_eq!(choices[0].notes[0].en, "3190.py counts, so old/3190.py was not checked.");
}

#[test]
fn a_newer_version_counts_even_if_only_the_older_shows_its_problem() {
    let newer = [PYTHON, b"a = 1\nb = 2\nprint(1)"].concat();
    let files = [
        ("ann/3190.py", &newer[..newer.len() - 3]),
        ("ann/b.py", &newer),
        ("ann/main.py", b"print()"),
        ("bo.py", PYTHON),
    ];
    let ann = &read(&files)[0];
    let [choice] = &choose(ann, &[Snake])[..] else { panic!("one row") };
    assert_eq!((&ann.programs[choice.program].file[..], choice.is_guess), ("ann/b.py", false));
}

#[test]
fn a_students_text_stays_text_in_the_table_and_in_the_sheets() {
    let all =
        read(&[("=1+<b>.py", b"input() # </ol><script>"), ("a/Main.java", JAVA), ("A/Main.java", JAVA)]);
    let row = |hand_in: &HandIn| {
        Row::new(
            hand_in,
            &choose(hand_in, &[Snake])[0],
            Outcome { link: "#snake/1/x".into(), ..Outcome::default() },
        )
    };
    let rows: Vec<_> = all.iter().map(row).collect();
    let table =
        csv(&rows[..1], &[Column::Student, Column::Problem, Column::Link], "https://a.example/", |each| {
            &each.en
        });
    assert!(table.ends_with("\"'=1+<b>\",\"Snake (3190)\",\"https://a.example/#snake/1/x\"\r\n"), "{table}");

    let sheets = feedback::sheets(&rows, "http://127.0.0.1:5173/", |each| &each.en);
    let names: Vec<_> = sheets.iter().map(|sheet| &sheet.0).collect();
    assert_eq!(names, ["_1__b_ feedback.html", "a feedback.html", "A (2) feedback.html"]);
    assert!(
        sheets[0].1.contains("&lt;script&gt;")
            && !sheets[0].1.contains("<b>")
            && !sheets[0].1.contains("127.0")
    );
    assert!(
        feedback::sheets(&rows, "https://a.example/", |each| &each.en)[0]
            .1
            .contains("href=\"https://a.example/#snake")
    );
}
