//! Tests `gridstep check` on right and wrong programs that are written in students' coding styles.

mod common;

use std::fs;

use serde_json::json;

use common::checking::{check, fields, folder};
use common::programs::{changed, student_program};
use common::{NEWLINE, gridstep, gridstep_with};

#[test]
fn right_programs_pass_as_they_were_saved() {
    let java = student_program("snake/Habits.java", &[]).replace('\n', "\r\n");
    let python =
        format!("\u{feff}{}", student_program("snake/habits.py", &[]).replace("    ", "\u{a0} \u{a0} "));
    let (status, reports) = check(&[
        ("1 뱀.java", &encoding_rs::EUC_KR.encode(&java).0),
        ("2.py", python.as_bytes()),
        ("3.cpp", student_program("snake/habits.cpp", &[]).as_bytes()),
        ("4.java", student_program("pinball/Recursive.java", &[]).as_bytes()),
        ("5.c", student_program("pinball/from_file.c", &[]).as_bytes()),
        ("notes.txt", b"no program"),
    ]);
    let wanted = json!([
        ["java", "snake", "pass"],
        ["python", "snake", "pass"],
        ["cpp", "snake", "pass"],
        ["java", "pinball", "pass"],
        ["c", "pinball", "pass"]
    ]);
    assert_eq!((status, fields(&reports, &["language", "game", "verdict"])), (0, wanted), "{reports:?}");
    assert!(reports[0]["cases"].as_u64() > Some(2_000));
    assert!(reports[0]["cases"] == reports[1]["cases"] && reports[0]["cases"] == reports[2]["cases"]);
    assert_eq!(reports[3]["cases"], reports[4]["cases"]);
}

#[test]
fn rarer_coding_styles_pass_too() {
    let streams = "System.setIn(몸통.class.getResourceAsStream(\"in\")); System.setOut(new PrintStream(new FileOutputStream(\"out\")));";
    let java = student_program(
        "snake/Habits.java",
        &[("System.setIn(new FileInputStream(\"res/입력.txt\"));", streams)],
    );
    let python = changed(
        "snake",
        "solution.py",
        &[("n = int", "import fileinput\ninput = fileinput.input().__next__\nn = int")],
    );
    let cpp = student_program(
        "snake/habits.cpp",
        &[("int main() {", "int init() { __int64 zero = 0; turns[0] = zero; }\nint main() { init();")],
    );
    let (_folder, path) =
        folder(&[("a.java", java.as_bytes()), ("b.py", python.as_bytes()), ("c.cpp", cpp.as_bytes())]);
    let out = gridstep(&["check", &path], "").out;
    for part in [
        "3 of 3 pass",
        "a.java: Line 18 opens a file",
        "c.cpp: The function that ends on line 8 does not return a value",
    ] {
        assert!(out.contains(part), "{part} in {out}");
    }
}

#[test]
fn wrong_programs_get_their_verdicts_and_causes() {
    let java = |changes| student_program("snake/Habits.java", changes);
    let (status, reports) = check(&[
        ("1.java", java(&[("map[0][0] = 1;", "")]).as_bytes()),
        ("2.py", student_program("snake/habits.py", &[("apples.remove(head)", "pass")]).as_bytes()),
        ("3.cpp", student_program("snake/habits.cpp", &[("side == 'D'", "side == 'L'")]).as_bytes()),
        ("4.java", java(&[("time++;", "time++; while (n == 3) d += 0;")]).as_bytes()),
        (
            "5.java",
            java(&[(
                "time++;",
                "time++; while (n == 3) System.out.println(\"0123456789012345678901234567890\");",
            )])
            .as_bytes(),
        ),
        (
            "6.py",
            changed("snake", "solution.py", &[("print(time)", "while n == 3: pass\nprint(time)")]).as_bytes(),
        ),
        ("7.java", student_program("pinball/Recursive.java", &[("cell < 0 ||", "")]).as_bytes()),
    ]);
    let wanted = json!([
        ["wrong", "wrong-number", ["start-not-marked"]],
        ["wrong", "wrong-number", ["apple-stays"]],
        ["wrong", "wrong-number", ["swapped-turns"]],
        ["timeout", "timeout", []],
        ["wrong", "too-much-output", []],
        ["timeout", "timeout", []],
        ["crash", "crash", []],
    ]);
    assert_eq!((status, fields(&reports, &["verdict", "detail", "mistakes"])), (1, wanted));
    assert_eq!(fields(&reports[..1], &["expected", "got"]), json!([["4\n", format!("5{NEWLINE}")]]));
}

#[test]
fn messages_point_at_the_authors_own_lines() {
    let (_, reports) = check(&[
        ("a.java", student_program("snake/Habits.java", &[("time++;", "time++")]).as_bytes()),
        ("b.java", student_program("snake/Habits.java", &[("y >= n ||", "")]).as_bytes()),
        ("c.py", student_program("snake/habits.py", &[("while True:", "while True")]).as_bytes()),
        ("d.py", student_program("snake/habits.py", &[("del body[0]", "del body[9]")]).as_bytes()),
        ("e.cpp", student_program("snake/habits.cpp", &[("second++", "secnd++")]).as_bytes()),
        ("f.cpp", student_program("snake/habits.cpp", &[("int main", "int solve")]).as_bytes()),
    ]);
    assert!(reports[4]["stderr"].as_str().unwrap().contains("\n\t\tsecnd++;"));
    let wanted = [
        ("compile-error", "a.java:32: error: ';' expected\n\t\t\ttime++"),
        ("crash", "at 백준_3190_뱀.main(b.java:35)"),
        ("compile-error", "\"c.py\", line 17"),
        ("crash", "\"d.py\", line 26"),
        ("compile-error", "e.cpp:21:"),
        ("compile-error", "no function named main"),
    ];
    for (report, (verdict, place)) in reports.iter().zip(wanted) {
        let messages = report["stderr"].as_str().unwrap();
        assert!(
            report["verdict"] == verdict && messages.contains(place) && !messages.contains("ridstep"),
            "{report}"
        );
    }
}

#[test]
fn a_class_gets_a_table_its_commonest_causes_and_a_spreadsheet() {
    let wrong = changed("snake", "solution.py", &[("board[1][1] = BODY\n", "")]);
    let right = student_program("snake/habits.cpp", &[]);
    let (folder, path) =
        folder(&[("=1+1.py", wrong.as_bytes()), ("가나.py", wrong.as_bytes()), ("ok.cpp", right.as_bytes())]);
    let csv = folder.path().join("results.csv");
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_gridstep"));
    let result = command
        .current_dir(&path)
        .env("LC_ALL", "C")
        .args(["check", "--csv", "results.csv", "=1+1.py", "ok.cpp", "가나.py"])
        .output()
        .unwrap();
    let out = String::from_utf8(result.stdout).unwrap();
    for part in [
        "file     verdict  cause",
        "가나.py  wrong    Never marks the starting cell  http",
        "1 of 3 pass",
        "   2  Never marks",
        "ok.cpp: Line 9 opens a file",
    ] {
        assert!(out.contains(part), "{part} in {out}");
    }
    assert!(String::from_utf8(result.stderr).unwrap().contains("3/3"));
    assert!(
        fs::read_to_string(csv)
            .unwrap()
            .contains("\r\n\"'=1+1.py\",\"wrong\",\"Never marks the starting cell\",\"http")
    );

    let korean = gridstep_with(&[("LC_ALL", "ko_KR.UTF-8")], &["check", &format!("{path}/ok.cpp")], "").out;
    assert!(
        korean.contains("통과")
            && korean.contains("확인하지 않았으므로")
            && korean.contains("C++ 예시 코드는"),
        "{korean}"
    );
}

#[test]
fn what_cannot_be_checked_is_bad_usage() {
    let (_folder, path) = folder(&[("a.py", b"print(1)"), ("b.kt", b"fun main() {}")]);
    let (python, kotlin) = (format!("{path}/a.py"), format!("{path}/b.kt"));
    for (variables, arguments, said) in [
        (&[][..], &[&*python][..], "--game"),
        (&[], &[&*kotlin], "gridstep hunt"),
        (&[], &["nowhere.py"], "cannot read nowhere.py"),
        (&[], &["--game", "snake", "--csv", &python, &python], "would overwrite"),
        (&[("PATH", &*path)], &["--game", "snake", &python], "Python needs"),
    ] {
        let result = gridstep_with(variables, &[&["check"], arguments].concat(), "");
        assert!(result.status == 2 && result.err.contains(said), "{}", result.err);
    }
    assert_eq!(fs::read(python).unwrap(), b"print(1)");
}
